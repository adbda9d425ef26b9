// When the turn passes, the rest of a double click or a held key must not act for the next player.
const AFTER_PRESS_MS = 500;
const AFTER_ANSWER_MS = 300;

let timer = null;
let clicksSpent = false;

export const isGuarded = () => timer !== null;

export function beginGuard(pressedAt) {
  clearTimeout(timer);
  clicksSpent = true;
  timer = setTimeout(() => {
    timer = null;
    showGuard();
  }, Math.max(pressedAt + AFTER_PRESS_MS - performance.now(), AFTER_ANSWER_MS));
  showGuard();
}

function showGuard() {
  for (const button of document.querySelectorAll(".controls button")) {
    button.ariaDisabled = isGuarded() || null;
  }
}

addEventListener("swapped", showGuard);

// A double click can be set to be slower than the guard. The browser counts it all the same.
addEventListener("click", (event) => {
  if (event.detail < 2) clicksSpent = false;
  else if (clicksSpent && event.target.closest(".controls")) event.preventDefault();
});

addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});
