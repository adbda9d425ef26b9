// Small comforts for the setup menu.
const FADE_MS = 150;

export function showMenuValues() {
  const slider = document.querySelector(".slider");
  if (slider) slider.querySelector("b").textContent = slider.querySelector("input").value;
}

export async function closeMenu() {
  if (matchMedia("(prefers-reduced-motion)").matches) return;
  document.querySelector(".veil").classList.add("leaving");
  await new Promise((resolve) => setTimeout(resolve, FADE_MS));
}

addEventListener("input", showMenuValues);

// A computer needs no name, so "Player 2" makes way for its own.
addEventListener("change", ({ target }) => {
  const name = target.matches("select") && target.closest(".player").querySelector("input");
  if (name && ["", name.dataset.default].includes(name.value)) {
    name.value = target.value === "human" ? name.dataset.default : "";
  }
});

addEventListener("keydown", ({ key, isComposing }) => {
  if (key === "Escape" && !isComposing) document.getElementById("cancel")?.click();
});

addEventListener("click", async (event) => {
  if (event.target.id !== "cancel") return;
  event.preventDefault();
  await closeMenu();
  location.assign(event.target.href);
});
