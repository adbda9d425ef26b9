// Takes a press to the server, and its answer to the page.
import { startKeepingAwake, stayAwake } from "./awake.js";
import { startForgetting } from "./forgetting.js";
import { AFTER_HAND_OVER_MS, AFTER_MOVE_MS, Machine } from "./machine.js";
import { closeMenu, showMenuValues, startMenu } from "./menu.js";
import { apply, factsOf, notify, patch, words } from "./page.js";
import { preferences, showPreferences, startPreferences } from "./preferences.js";
import { listenForPresses } from "./presses.js";
import { Reveal } from "./reveal.js";
import { submit } from "./server.js";
import { play, wakeSound } from "./sound.js";

const PATIENCE_MS = 2000;

const root = document.documentElement;
const listeners = new AbortController();
let machine;
let reveal = null;
// Finishes the press that is under way without the script, should the script fail.
let fallBack = null;
// Whether the last tap on a die's face was dropped. An answer that arrives must not hide that.
let missed = false;

async function send(form, button, pressedAt) {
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
  else if (page) arrive(page, form.dataset.action, pressedAt);
  else machine.enter("ready");
  if (notice || apology || missed) notify(apology ?? words(notice ?? "missed"));
  if (!reveal) fallBack = null;
}

export function isBusy() {
  return Boolean(reveal) || machine.state === "sending";
}

// What has happened on another phone. Unless it is a move, it must not spoil a press on this one.
export function showNews(page) {
  const [before, after] = [factsOf(document), factsOf(page)];
  if (after.stamp === before.stamp && after.way === before.way) show(page, false);
  else arrive(page, "news", -Infinity);
  if ("ourTurn" in after && !("ourTurn" in before)) play("turn");
}

function miss(isMissed) {
  if (isMissed || missed) notify(isMissed ? words("missed") : "");
  missed = isMissed;
}

function arrive(page, action, pressedAt) {
  const [before, after] = [factsOf(document), factsOf(page)];
  const header = page.getElementById("top");
  // Parts are of no use on a page that another tab has put out of date. Another way to play has
  // styles and a script of its own.
  const isOutdated = !header && after.settings !== before.settings;
  if (isOutdated || after.way !== before.way) return location.replace(after.home ?? before.home);
  const moved = after.stamp !== before.stamp && !page.querySelector("[data-notice]");
  const newGame = after.game !== before.game || after.id !== before.id;
  reveal = null;
  document.querySelector(".pad :checked")?.form.reset();
  if (page.querySelector("template[data-ms]") && !matchMedia("(prefers-reduced-motion)").matches) {
    if (header) patch(header); // The frames of the reveal draw everything below the header.
    reveal = new Reveal(page, { play, finish: endReveal });
    reveal.step();
    dress();
  } else {
    show(page, moved);
  }
  if (after.id === "board" && location.pathname + location.search !== after.home) {
    history.replaceState(null, "", after.home);
  }
  if (newGame) {
    scrollTo(0, 0);
    document.querySelector(".moves")?.scrollIntoView({ block: "nearest" }); // For a large font.
  }
  // Entries of real dice are taken back one after another, with a button that stays where it is.
  const isRewinding = action === "undo" && !("over" in before) && document.querySelector(".pad");
  const hasPassed = !isRewinding && (newGame || after.turnKey !== before.turnKey);
  const left = pressedAt + AFTER_MOVE_MS - performance.now();
  if (after.id !== "board") machine.enter("ready");
  else if (after.restMs && action !== "undo") handOver("resting", Number(after.restMs));
  else if (hasPassed) handOver(newGame || reveal ? "arriving" : "resting");
  else machine.stay(/^(roll|undo)$/.test(action) ? "resting" : "arriving", left);
}

// Goes on with a reveal that was paused while the coach was switched on or off.
function resumeReveal(page) {
  if (page) {
    reveal.page = page;
    patch(page.getElementById("coach-switch"));
  }
  fallBack = () => location.reload();
  notify("");
  machine.stay("arriving", AFTER_MOVE_MS, "revealing");
  reveal.step();
}

function endReveal() {
  reveal.pause();
  show(reveal.page, true);
  reveal = fallBack = null;
  if (missed) notify(words("missed"));
  handOver("arriving");
}

function handOver(state, ms = AFTER_HAND_OVER_MS) {
  machine.stay(state, ms, reveal ? "revealing" : "ready");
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
  for (const button of document.querySelectorAll(":is(.moves, .class__buttons) :is(a, button)")) {
    if (state === "ready") button.removeAttribute("aria-disabled");
    else button.setAttribute("aria-disabled", "true");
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
  startForgetting();
  const keysAreOn = () => preferences.keys || !document.getElementById("keys");
  listenForPresses(machine, { send, skip: endReveal, miss, keysAreOn, signal });
  addEventListener("toggle", showOpened, { capture: true, signal });
  addEventListener("pagehide", () => {
    const { id, way, home } = factsOf(document);
    if (way !== "class") sessionStorage.setItem("pig-board", id === "menu" ? id : home);
  });
  addEventListener("pageshow", ({ persisted }) => {
    // Back must not show an old board, and must not empty the menu.
    if (persisted && factsOf(document).id === "board") location.reload();
    else dress();
  });
  root.classList.add("scripted");
  dress();
  // The tap that led here from another of our pages may be the first of several.
  const isLedHere = document.referrer.startsWith(location.origin);
  if (isLedHere && factsOf(document).id === "board") handOver("arriving");
  else machine.enter("ready");
}
