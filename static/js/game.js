// Takes a press to the server, and its answer to the page.
import { startKeepingAwake, stayAwake } from "./awake.js";
import { Machine } from "./machine.js";
import { closeMenu, showMenuValues, startMenu } from "./menu.js";
import { announce, notify, patch, words } from "./page.js";
import { preferences, showPreferences, startPreferences } from "./preferences.js";
import { listenForPresses } from "./presses.js";
import { Reveal } from "./reveal.js";
import { submit } from "./server.js";
import { play, wakeSound } from "./sound.js";

const PATIENCE_MS = 2000;
const GUARD_MS = 550;
const ENDING_GUARD_MS = 900;

const root = document.documentElement;
const mainOf = (page) => ({ ...page.querySelector("main").dataset });
let machine;
let reveal = null;

async function send(form, button) {
  button.classList.add("is-pressed");
  root.dataset.pressed = form.dataset.action;
  machine.enter("sending");
  reveal?.pause();
  wakeSound();
  const patience = setTimeout(() => notify(words("waiting")), PATIENCE_MS);
  const { page, notice, apology } = await submit(
    form,
    button.getAttribute("formaction") ?? form.action,
  );
  clearTimeout(patience);
  if (page && mainOf(page).id === "board") await closeMenu();
  button.classList.remove("is-pressed");
  delete root.dataset.pressed;

  if (reveal && (!page || mainOf(page).stamp === mainOf(document).stamp)) resumeReveal(page);
  else if (page) arrive(page);
  else machine.enter("ready");
  if (notice || apology) notify(apology ?? words(notice));
}

function arrive(page) {
  const [before, after] = [mainOf(document), mainOf(page)];
  const opening = page.querySelector("template[data-ms]");
  const moved = after.stamp !== before.stamp && !page.querySelector("[data-notice]");
  const newGame = after.game !== before.game || after.id !== before.id;
  reveal = null;
  if (opening && !matchMedia("(prefers-reduced-motion)").matches) {
    patch(page.getElementById("top")); // The frames of the reveal draw everything below the header.
    reveal = new Reveal(page, { play, finish: endReveal });
    reveal.step();
    dress();
  } else {
    show(page, moved);
  }
  if (after.id === "board") history.replaceState(null, "", after.home);
  if (newGame) scrollTo(0, 0);
  if (newGame || after.turnKey !== before.turnKey) changeHands(newGame);
  else machine.enter("ready");
}

// Goes on with a reveal that was paused while the coach was switched on or off.
function resumeReveal(page) {
  if (page) {
    reveal.page = page;
    patch(page.getElementById("coach-switch"));
  }
  notify("");
  machine.enter("revealing");
  reveal.step();
}

function endReveal() {
  reveal.pause();
  show(reveal.page, true);
  reveal = null;
  changeHands(true);
}

function changeHands(everywhere) {
  const over = "over" in mainOf(document);
  const ms = over ? ENDING_GUARD_MS : GUARD_MS;
  machine.changeHands({ ms, everywhere, renews: over, next: reveal ? "revealing" : "ready" });
  document.querySelector("[autofocus]")?.focus({ preventScroll: true });
}

function show(page, withSound) {
  patch(page.getElementById("page"));
  document.title = page.title;
  announce(["notice", "announcer"].map((id) => page.getElementById(id).textContent).join(" "));
  if (withSound) play(document.getElementById("stage")?.dataset.cue);
  if (document.activeElement === document.body) document.querySelector("[autofocus]")?.focus();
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
    button.ariaDisabled = reveal || state === "changed-hands" ? "true" : null;
  }
}

export function start() {
  machine = new Machine(showState);
  startPreferences();
  startMenu();
  startKeepingAwake();
  listenForPresses(machine, { send, skip: endReveal, keysAreOn: () => preferences.keys });
  addEventListener("pageshow", ({ persisted }) => {
    // Back must not show an old board, and must not empty the menu.
    if (persisted && mainOf(document).id === "board") location.reload();
    else dress();
  });
  root.classList.add("scripted");
  dress();
  machine.enter("ready");
}
