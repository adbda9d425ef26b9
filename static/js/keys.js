// R rolls, H holds and M mutes, while a game is being played.
import { preferences } from "./preferences.js";

const BUTTONS = { r: "[data-key=R]", h: "[data-key=H]", m: "#mute" };

export function listenForKeys() {
  addEventListener("keydown", (event) => {
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    const typing = event.target.matches("input:not([type=checkbox]), select, textarea");
    const selector = BUTTONS[event.key?.toLowerCase()];
    const playing = document.querySelector(BUTTONS.r);
    if (preferences.keys && playing && selector && !event.repeat && !modified && !typing) {
      document.querySelector(selector).click();
    }
  });
}
