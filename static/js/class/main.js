// Lets a presenter's clicker, or the keys that it imitates, run the class game.

const CLICKER = /^( |PageDown|ArrowRight|ArrowDown)$/;

function buttonFor({ key, code, target }) {
  if (key.toLowerCase() === "n" || code === "KeyN") {
    return document.querySelector("[data-action=next_round] button");
  }
  const isForAnother = key === " " && target.matches("button:not([data-clicker]), summary, input");
  const isClicker = (CLICKER.test(key) || code === "KeyR") && !isForAnother;
  return isClicker ? document.querySelector("[data-clicker]") : null;
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const button = buttonFor(event);
  if (button) event.preventDefault();
  // A key that is held down must not play the whole round.
  if (!event.repeat) button?.click();
});
