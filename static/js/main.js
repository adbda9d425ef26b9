// Sends the page's own forms with fetch, and shows the server's answer in place.
import { beginGuard, isGuarded } from "./guard.js";
import { listenForKeys } from "./keys.js";
import { closeMenu, showMenuValues } from "./menu.js";
import { announce, notify, swap, words } from "./page.js";
import { showPreferences } from "./preferences.js";
import { reveal, skipReveal } from "./reveal.js";
import { play, wakeSound } from "./sound.js";

const TIMEOUT_MS = 30000;

let sending = false;
let queued = null;
let pressSkipped = false;

const formFor = (action) => document.querySelector(`form[data-action=${action}]`);

for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, (event) => {
    const isTail = event.repeat || (isGuarded() && event.target.closest?.(".controls")
      && (type === "pointerdown" || /^([rh ]|Enter)$/i.test(event.key)));
    if (!isTail) pressSkipped = skipReveal();
  }, true);
}

addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  const { action, confirm: question } = form.dataset;
  if (isGuarded() && form.closest(".controls")) return;
  // A press that skips the computer's turn may roll, but must not give the new turn away.
  const skipped = skipReveal() || pressSkipped;
  pressSkipped = false;
  if (skipped && action !== "roll") return;
  if (sending) queued = form.closest(".controls") && action;
  else if (form.isConnected && (!question || confirm(question))) send(form);
});

async function send(form) {
  const pressedAt = performance.now();
  const before = { ...document.querySelector("main").dataset };
  sending = true;
  wakeSound();
  const answer = await post(form);
  const after = answer.page?.querySelector("main[data-id]")?.dataset;
  if (before.id === "menu" && after?.id === "board") await closeMenu();
  const next = queued;
  sending = false;
  queued = null;

  if (!after) return notify(answer.page?.getElementById("apology")?.textContent ?? words("offline"));
  if (answer.redirected) history.replaceState(null, "", answer.url.pathname);
  const refused = answer.url.searchParams.has("notice");
  const moved = !refused && after.stamp !== before.stamp;
  if (moved && answer.page.querySelector("[data-replay]")) reveal(answer.page, show);
  else show(answer.page, moved);

  if (after.turnKey !== before.turnKey) beginGuard(pressedAt);
  else if (next && moved) send(formFor(next));
}

async function post(form) {
  try {
    const response = await fetch(form.action, {
      method: "POST",
      body: new URLSearchParams(new FormData(form)),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return { page, url: new URL(response.url), redirected: response.redirected };
  } catch {
    return {};
  }
}

function show(page, withSound) {
  swap(page);
  document.title = page.title;
  announce(["notice", "announcer"].map((id) => page.getElementById(id).textContent).join(" "));
  if (withSound) play(document.querySelector(".event:last-child")?.dataset.cue);
}

addEventListener("swapped", () => {
  showPreferences();
  showMenuValues();
});
addEventListener("pageshow", (event) => event.persisted && location.reload());
document.documentElement.classList.add("scripted");
dispatchEvent(new Event("swapped"));
listenForKeys();
