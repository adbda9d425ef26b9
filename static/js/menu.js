// Small comforts for the setup menu.
const FADE_MS = 150;

export function showMenuValues() {
  const slider = document.querySelector(".slider");
  if (slider) slider.querySelector("b").textContent = slider.querySelector("input").value;
}

export async function closeMenu() {
  const veil = document.querySelector(".veil");
  if (!veil || matchMedia("(prefers-reduced-motion)").matches) return;
  veil.classList.add("leaving");
  await new Promise((resolve) => setTimeout(resolve, FADE_MS));
}

export function startMenu() {
  addEventListener("input", showMenuValues);
  addEventListener("change", offerName);
  addEventListener("click", cancel);
  addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Escape" && !isComposing) document.getElementById("cancel")?.click();
  });
}

// A computer needs no name, so "Player 2" makes way for its own.
function offerName({ target }) {
  const name = target.matches("select") && target.closest(".player").querySelector("input");
  if (name && ["", name.dataset.default].includes(name.value)) {
    name.value = target.value === "human" ? name.dataset.default : "";
  }
}

async function cancel(event) {
  if (event.target.id !== "cancel") return;
  event.preventDefault();
  await closeMenu();
  location.assign(event.target.href);
}
