// Lets a presenter's clicker, or the keys that it imitates, run the class game or a lesson.

const ONWARD = /^( |PageDown|ArrowRight|ArrowDown)$/;
const BACK = /^(PageUp|ArrowLeft|ArrowUp)$/;

function buttonFor({ key, code, target }) {
  if (key.toLowerCase() === "n" || code === "KeyN") {
    return document.querySelector("[data-action=next_round] button");
  }
  if (BACK.test(key)) return document.querySelector("a[rel=prev]");
  const isForAnother = key === " " && target.matches("button:not([data-clicker]), summary, input");
  const isOnward = (ONWARD.test(key) || code === "KeyR") && !isForAnother;
  return isOnward ? document.querySelector("[data-clicker], a[rel=next]") : null;
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const button = buttonFor(event);
  if (button) event.preventDefault();
  // A key that is held down must not play the whole round.
  if (!event.repeat) button?.click();
});
