// Takes a press to the server, and its answer to the page.
import { startKeepingAwake, stayAwake } from "./awake.js";
import { Machine, REST_MS } from "./machine.js";
import { closeMenu, showMenuValues, startMenu } from "./menu.js";
import { apply, factsOf, notify, patch, words } from "./page.js";
import { preferences, showPreferences, startPreferences } from "./preferences.js";
import { listenForPresses } from "./presses.js";
import { Reveal } from "./reveal.js";
import { submit } from "./server.js";
import { play, wakeSound } from "./sound.js";

const PATIENCE_MS = 2000;
const GUARD_MS = 550;

const root = document.documentElement;
const listeners = new AbortController();
let machine;
let reveal = null;
// Finishes the press that is under way without the script, should the script fail.
let fallBack = null;
// Whether the last tap on a die's face was dropped. An answer that arrives must not hide that.
let missed = false;

async function send(form, button) {
  fallBack = () => button.click();
  missed = false;
  button.classList.add("is-pressed");
  root.dataset.pressed = form.dataset.action;
  machine.enter("sending");
  reveal?.pause();
  wakeSound();
  const patience = setTimeout(() => notify(words("waiting")), PATIENCE_MS);
  const { page, notice, apology } = await submit(form, button).finally(() =>
    clearTimeout(patience),
  );
  if (page && factsOf(page).id === "board") {
    fallBack = () => location.replace(factsOf(page).home);
    await closeMenu();
  }
  button.classList.remove("is-pressed");
  delete root.dataset.pressed;

  if (reveal && (!page || factsOf(page).stamp === factsOf(document).stamp)) resumeReveal(page);
  else if (page) arrive(page, form.dataset.action);
  else machine.enter("ready");
  if (notice || apology || missed) notify(apology ?? words(notice ?? "missed"));
  if (!reveal) fallBack = null;
}

function miss(isMissed) {
  if (isMissed || missed) notify(isMissed ? words("missed") : "");
  missed = isMissed;
}

function arrive(page, action) {
  const [before, after] = [factsOf(document), factsOf(page)];
  const header = page.getElementById("top");
  // Parts are of no use on a page that another tab has put out of date. Another way to play has
  // styles and a script of its own.
  const isOutdated = !header && after.settings !== before.settings;
  if (isOutdated || after.way !== before.way) return location.replace(after.home);
  const moved = after.stamp !== before.stamp && !page.querySelector("[data-notice]");
  const newGame = after.game !== before.game || after.id !== before.id;
  reveal = null;
  document.querySelector(".pad :checked")?.form.reset();
  if (page.querySelector("template[data-ms]") && !matchMedia("(prefers-reduced-motion)").matches) {
    if (header) patch(header); // The frames of the reveal draw everything below the header.
    reveal = new Reveal(page, { play, finish: () => endReveal(GUARD_MS) });
    reveal.step();
    dress();
  } else {
    show(page, moved);
  }
  if (after.id === "board" && location.pathname + location.search !== after.home) {
    history.replaceState(null, "", after.home);
  }
  if (newGame) scrollTo(0, 0);
  // A bust comes as a surprise, and the finger may be on its way to Roll again.
  const ms = action === "roll" && !reveal ? REST_MS : GUARD_MS;
  // Entries of real dice are taken back one after another, with a button that stays where it is.
  const isRewinding = action === "undo" && !("over" in before) && document.querySelector(".pad");
  if (!isRewinding && (newGame || after.turnKey !== before.turnKey)) changeHands(ms, newGame);
  else machine.enter("ready");
}

// Goes on with a reveal that was paused while the coach was switched on or off.
function resumeReveal(page) {
  if (page) {
    reveal.page = page;
    patch(page.getElementById("coach-switch"));
  }
  fallBack = () => location.reload();
  notify("");
  machine.enter("revealing");
  reveal.step();
}

function endReveal(guardMs) {
  reveal.pause();
  show(reveal.page, true);
  reveal = fallBack = null;
  changeHands(guardMs, true);
}

function changeHands(ms, everywhere) {
  const next = reveal ? "revealing" : "ready";
  machine.changeHands({ ms: "over" in factsOf(document) ? REST_MS : ms, everywhere, next });
  document.querySelector("[autofocus]")?.focus({ preventScroll: true });
}

function show(page, withSound) {
  apply(page);
  if (withSound) play(document.getElementById("stage")?.dataset.cue);
  if (document.activeElement.matches("body, details:not([open]) *:not(summary)")) {
    document.querySelector("[autofocus]")?.focus();
  }
  dress();
}

function dress() {
  showPreferences();
  showMenuValues();
  stayAwake(Boolean(document.getElementById("roll")));
}

function showState(state) {
  root.dataset.state = state;
  for (const button of document.querySelectorAll(".moves button")) {
    if (reveal || state === "changed-hands") button.setAttribute("aria-disabled", "true");
    else button.removeAttribute("aria-disabled");
  }
}

// On a small phone, More would open below the edge of the screen.
function showOpened({ target }) {
  if (target.matches(".tools__more[open]")) target.scrollIntoView({ block: "nearest" });
}

// After any fault in the script, the page is left to its plain forms.
function stepAside() {
  listeners.abort();
  root.classList.remove("scripted", "keys");
  delete root.dataset.pressed;
  reveal?.pause();
  reveal = null;
  machine.enter("ready");
  fallBack?.();
}

export function start() {
  const { signal } = listeners;
  machine = new Machine(showState);
  for (const type of ["error", "unhandledrejection"]) addEventListener(type, stepAside, { signal });
  startPreferences();
  startMenu(signal);
  startKeepingAwake();
  const keysAreOn = () => preferences.keys;
  const skip = () => endReveal(REST_MS);
  listenForPresses(machine, { send, skip, miss, keysAreOn, signal });
  addEventListener("toggle", showOpened, { capture: true, signal });
  addEventListener("pageshow", ({ persisted }) => {
    // Back must not show an old board, and must not empty the menu.
    if (persisted && factsOf(document).id === "board") location.reload();
    else dress();
  });
  root.classList.add("scripted");
  dress();
  // The tap that led here from another of our pages may be the first of several.
  const isLedHere = document.referrer.startsWith(location.origin);
  if (isLedHere && factsOf(document).id === "board") changeHands(GUARD_MS, true);
  else machine.enter("ready");
}
