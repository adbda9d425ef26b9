// Sends a form, and finds out the truth when no answer comes.
import { factsOf } from "./page.js";

const ANSWER_MS = 30000; // The server may wait 25 s for its solver.
const CHECK_MS = 5000;

let inDoubt = false;

// Resolves to a `page` to show, a `notice` to give (one of the page's words) or an `apology`.
export async function submit(form, button) {
  const { home, moment } = factsOf(document);
  const offline = !navigator.onLine && !inDoubt;
  const body = new URLSearchParams(new FormData(form));
  if (button.name) body.append(button.name, button.value);
  const address = button.getAttribute("formaction") ?? form.action;
  const headers = { "Pig-Answer": "parts" };
  const page = await load(address, ANSWER_MS, { method: "POST", body, headers });
  const apology = page?.getElementById("apology")?.textContent;
  if (apology) return { apology };
  if (page) {
    const counted = inDoubt && page.querySelector("[data-notice=stale]");
    inDoubt = false;
    return counted ? { page, notice: "counted" } : { page };
  }

  const board = await load(home, CHECK_MS);
  const now = board?.getElementById("moment")?.dataset.moment;
  if (now === undefined && offline) return { notice: "failed" };
  inDoubt = now === undefined;
  if (inDoubt) return { notice: "unsure" };
  return now === moment ? { notice: "failed" } : { page: board, notice: "counted" };
}

// One of our own pages, or null. A proxy's error page is not one.
async function load(address, ms, request = {}) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), ms);
  const text = await fetch(address, { ...request, signal: patience.signal })
    .then((response) => response.text())
    .catch(() => "");
  clearTimeout(timer);
  return pageIn(text);
}

export function pageIn(text) {
  const page = new DOMParser().parseFromString(text, "text/html");
  return page.querySelector("#page main, #moment") && page;
}
