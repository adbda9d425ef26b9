// Keeps the screen on during a game, where the browser allows it.
const ABANDONED_MS = 10 * 60 * 1000;

let wanted = false;
let lock = null;
let timer;

// The browser takes the lock away whenever the page is hidden.
export function startKeepingAwake() {
  document.addEventListener("visibilitychange", () => {
    release();
    stayAwake(wanted);
  });
}

export function stayAwake(playing) {
  wanted = playing;
  clearTimeout(timer);
  if (!playing || document.hidden) return release();
  lock ??= navigator.wakeLock?.request("screen").catch(() => {
    lock = null; // The browser refused, as it does on a low battery. The next move asks again.
  });
  timer = setTimeout(release, ABANDONED_MS);
}

function release() {
  lock?.then((held) => held?.release());
  lock = null;
}
