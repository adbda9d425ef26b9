// The mute and the key switch. They belong to the browser, so they stay out of the game's cookie.
const STORE = "pig-preferences";

export const preferences = { muted: false, keys: true };

export function startPreferences() {
  try {
    Object.assign(preferences, JSON.parse(localStorage.getItem(STORE)));
  } catch {
    // Storage is blocked or damaged: the defaults stand.
  }
  addEventListener("click", toggle);
}

export function showPreferences() {
  document.documentElement.classList.toggle("keys", preferences.keys);
  document.getElementById("mute")?.setAttribute("aria-pressed", preferences.muted);
  const keys = document.getElementById("keys");
  if (keys) keys.checked = preferences.keys;
}

function toggle({ target }) {
  if (target.closest("#mute")) preferences.muted = !preferences.muted;
  else if (target.id === "keys") preferences.keys = target.checked;
  else return;
  showPreferences();
  try {
    localStorage.setItem(STORE, JSON.stringify(preferences));
  } catch {
    // The choice still holds until the page is closed.
  }
}
