// Hands a game's link to the share sheet, or else to the clipboard.
import { copied } from "../study/copy.js";

const SHOWN_MS = 4000;

async function send(link) {
  const { send: message, box, done, failed } = link.dataset;
  const text = `${message} ${link.href}`; // Copy, on the share sheet of iOS, takes only the text.
  try {
    await navigator.share({ text });
  } catch (error) {
    if (error.name === "AbortError") return; // The person closed the sheet.
    const top = scrollY;
    const isCopied = await copied(document.getElementById(box), text);
    if (isCopied) scrollTo(0, top); // Selecting the box may have scrolled to it.
    say(link.querySelector("span"), isCopied ? done : failed);
  }
}

function say(label, words) {
  if (label.hidden) return;
  const note = Object.assign(document.createElement("span"), { textContent: words });
  label.hidden = true;
  label.after(note);
  setTimeout(() => {
    note.remove();
    label.hidden = false;
  }, SHOWN_MS);
}

addEventListener("click", (event) => {
  const link = event.target.closest("a[data-send]");
  if (!link || event.defaultPrevented) return;
  event.preventDefault();
  send(link);
});

addEventListener("submit", ({ target }) => {
  if (target.dataset.action === "here") scrollTo(0, 0);
});

// Opening a link changes nothing by itself, as a chat's preview opens it too.
const keep = document.querySelector("[data-action=keep]");
if (keep) {
  const body = new URLSearchParams(new FormData(keep));
  fetch(keep.action, { method: "POST", body, redirect: "manual" }).catch(() => {
    keep.parentElement.classList.remove("no-script");
  });
}
