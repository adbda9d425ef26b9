// A button with `data-copy` puts the text of the box with that id on the clipboard.
const SHOWN_MS = 2500;

export function startCopying() {
  for (const button of document.querySelectorAll("[data-copy]")) {
    const label = button.textContent;
    button.addEventListener("click", async () => {
      const { copy, done, failed } = button.dataset;
      button.textContent = (await copied(document.getElementById(copy))) ? done : failed;
      setTimeout(() => button.replaceChildren(label), SHOWN_MS);
    });
  }
}

export async function copied(box, text = box.value) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    box.focus({ preventScroll: true });
    box.select(); // Plain HTTP, as on a classroom's network, has no clipboard API.
    return document.execCommand("copy");
  }
}
