// Steps through a replay in place. The focus stays where it is, and the board stays in view.
import { patch } from "../page.js";

// The address of the move to show next. Presses move it on at once, however slow the answers are.
let wanted = null;
let isFetching = false;

export function startStepping() {
  if (!document.getElementById("replay")) return;
  addEventListener("click", (event) => {
    const link = event.target.closest("[data-step]");
    if (!link || isModified(event)) return;
    event.preventDefault();
    if (link.dataset.step) stepBy(Number(link.dataset.step));
    else goTo(new URL(link.href));
  });
  addEventListener("keydown", (event) => {
    const onward = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!onward || isModified(event)) return;
    event.preventDefault();
    stepBy(document.dir === "rtl" ? -onward : onward);
  });
}

function isModified({ altKey, ctrlKey, metaKey, shiftKey }) {
  return altKey || ctrlKey || metaKey || shiftKey;
}

function stepBy(moves) {
  const { address, number, first, last } = document.getElementById("replay").dataset;
  const query = wanted?.searchParams;
  const from = query ? query.get("move") - query.has("before") : Number(number);
  const move = from + moves;
  if (move < Number(first) || move > Number(last)) return;
  goTo(new URL(`${address}?move=${move}${moves < 0 ? "&back=y" : ""}`, location));
}

async function goTo(address) {
  wanted = address;
  if (isFetching) return;
  isFetching = true;
  let shown = null;
  while (shown !== wanted) {
    shown = wanted;
    await show(shown);
  }
  wanted = null;
  isFetching = false;
}

async function show(address) {
  try {
    const page = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
    patch(page.getElementById("replay"));
    document.title = page.title;
    document.querySelector(".languages__list").replaceWith(page.querySelector(".languages__list"));
  } catch {
    location.assign(address); // Let the browser say what is wrong.
    return;
  }
  document.querySelector(".scene").scrollIntoView({ block: "nearest" });
  try {
    history.replaceState(null, "", address);
  } catch {
    // Safari refuses after 100 calls in 30 seconds. The address catches up at a later step.
  }
}
