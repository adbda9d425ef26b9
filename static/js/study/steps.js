// Steps through a replay in place, so that the focus and the scroll stay where they are.
import { patch } from "../page.js";

export function startStepping() {
  if (!document.getElementById("replay")) return;
  let queue = Promise.resolve();
  // Each link is looked up when its turn comes, so that quick presses all count.
  const step = (find) => {
    queue = queue.then(() => follow(find()));
  };

  addEventListener("click", (event) => {
    const link = event.target.closest("[data-step]");
    if (!link || isModified(event)) return;
    event.preventDefault();
    step(() => link);
  });
  addEventListener("keydown", (event) => {
    const onward = { ArrowRight: true, ArrowLeft: false }[event.key];
    if (onward === undefined || isModified(event)) return;
    event.preventDefault();
    const rel = onward === (document.dir !== "rtl") ? "next" : "prev";
    const find = () => document.querySelector(`[data-step][rel=${rel}]`);
    if (!event.repeat || !find()?.hasAttribute("aria-busy")) step(find);
  });
}

function isModified({ altKey, ctrlKey, metaKey, shiftKey }) {
  return altKey || ctrlKey || metaKey || shiftKey;
}

async function follow(link) {
  const address = link?.href;
  if (!address) return;
  link.setAttribute("aria-busy", "true");
  try {
    const page = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
    patch(page.getElementById("replay"));
    document.title = page.title;
  } catch {
    location.assign(address); // Let the browser say what is wrong.
    return;
  }
  try {
    history.replaceState(null, "", address);
  } catch {
    // Safari refuses after 100 calls in 30 seconds. The address catches up at a later step.
  }
}
