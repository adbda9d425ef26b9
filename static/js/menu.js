// Small comforts for the setup menu.
const FADE_MS = 150;
const PRIVATE = /^(name|plays|reset|replaces|linked|csrf)/;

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
  addEventListener("input", showLink);
  addEventListener("click", cancel);
  addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Escape" && !isComposing) document.getElementById("cancel")?.click();
  });
}

function showLink({ target: { form } }) {
  const link = form?.querySelector("#link");
  if (!link) return;
  const shared = [...new FormData(form)].filter(([name]) => !PRIVATE.test(name));
  link.value = `${link.value.split("?")[0]}?${new URLSearchParams(shared)}`;
}

async function cancel(event) {
  if (event.target.id !== "cancel") return;
  event.preventDefault();
  await closeMenu();
  location.assign(event.target.href);
}
