// Hands a game's link to the share sheet, or else to the clipboard.
import { copied } from "../study/copy.js";

const SHOWN_MS = 4000;

async function send(link) {
  const { send: turn, invite, box, done, failed } = link.dataset;
  const text = `${turn ?? invite} ${link.href}`; // Copy on iOS's share sheet takes only this.
  try {
    await navigator.share({ text });
  } catch (error) {
    if (error.name === "AbortError") return; // The person closed the sheet.
    const top = scrollY;
    const isCopied = await copied(document.getElementById(box), text);
    if (isCopied) scrollTo(0, top); // Selecting the box may have scrolled to it.
    say(link.querySelector("span"), isCopied ? done : failed);
  }
}

function say(label, words) {
  if (label.hidden) return;
  const note = Object.assign(document.createElement("span"), { textContent: words });
  label.hidden = true;
  label.after(note);
  setTimeout(() => {
    note.remove();
    label.hidden = false;
  }, SHOWN_MS);
}

addEventListener("click", (event) => {
  const link = event.target.closest("a[data-send], a[data-invite]");
  if (!link || event.defaultPrevented) return;
  event.preventDefault();
  send(link);
});

// Whoever takes a seat wants to see the board.
addEventListener("submit", ({ target }) => {
  if (/^(seat|without)/.test(target.dataset.action)) scrollTo(0, 0);
});

if (document.querySelector("[data-news]") && document.documentElement.matches("[data-state]")) {
  import("./live.js").then(({ startListening }) => startListening());
}
