// Lets a keyboard or a presenter's clicker run the class game, no faster than a class can sit down.

const SITTING_MS = 1500;
// A teacher who throws real dice sets the pace, so only a double press is dropped.
const ENTERING_MS = 500;
const CLICKER = /^( |PageDown|ArrowRight|ArrowDown)$/;

const screen = document.querySelector(".class");
const isEntering = Boolean(screen.querySelector(".pad"));
let isReady = false;

function pause() {
  const setReady = (ready) => {
    isReady = ready;
    screen.classList.toggle("class--waiting", !ready);
  };
  setReady(false);
  setTimeout(setReady, isEntering ? ENTERING_MS : SITTING_MS, true);
}

function buttonFor({ key, code, target }) {
  const face = /^[1-6]$/.test(key) ? key : /^Digit([1-6])$/.exec(code)?.[1];
  const die = screen.querySelector(".pad :checked") ? "die2" : "die1";
  if (face) return screen.querySelector(`[name=${die}][value="${face}"]`);
  if (key.toLowerCase() === "n" || code === "KeyN") {
    return screen.querySelector("[data-action=next_round] button");
  }
  const isForAnother = key === " " && target.matches("button:not([data-clicker]), summary");
  const isClicker = (CLICKER.test(key) || code === "KeyR") && !isForAnother;
  return isClicker ? screen.querySelector("[data-clicker]") : null;
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const button = buttonFor(event);
  // A key that is held down must not play the whole round.
  if (button || (event.repeat && event.key === "Enter")) event.preventDefault();
  if (!event.repeat) button?.click();
});

addEventListener("submit", (event) => {
  if (isReady) pause();
  else event.preventDefault();
});

addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.reload(); // Back must not show an old round.
});

pause();
document.documentElement.classList.add("scripted");
