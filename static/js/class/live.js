// Keeps the one part of a page that follows the class up to date, and sends a pupil's presses.
import { listen } from "../live/listening.js";
import { patch } from "../page.js";

// A teacher may talk for a long while with nobody touching anything.
const ABANDONED_MS = 60 * 60_000;
const ANSWER_MS = 10_000;

const part = () => document.querySelector("[data-follows]");
let isSending = false;

function question() {
  const { follows, wait } = part()?.dataset ?? {};
  return { news: follows, wait, quietMs: 0 };
}

function receive(text) {
  const answer = new DOMParser().parseFromString(text, "text/html").getElementById(part().id);
  if (!answer) return false;
  const [before, after] = [part(), answer].map((each) => each.dataset.activity);
  patch(answer);
  // A pupil who has scrolled down must not miss the start of a round or of an experiment.
  if (after && after !== before && !document.activeElement.matches("input")) scrollTo(0, 0);
  return true;
}

async function send(button) {
  const { form, name, value } = button;
  const body = new URLSearchParams(new FormData(form));
  if (name) body.append(name, value);
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), ANSWER_MS);
  isSending = true;
  button.classList.add("is-pressed");
  const headers = { "Pig-Answer": "parts" };
  const text = await fetch(form.action, { method: "POST", body, headers, signal: patience.signal })
    .then((response) => response.text())
    .catch(() => "");
  clearTimeout(timer);
  button.classList.remove("is-pressed");
  isSending = false;
  if (receive(text)) return;
  part().querySelector(".notice").textContent = document.getElementById("failed").textContent;
}

addEventListener("click", (event) => {
  const button = event.target.closest("[data-in-place] [type=submit]");
  if (!button) return;
  event.preventDefault();
  if (!isSending) send(button);
});

if (part()) listen({ question, receive, isBusy: () => isSending, abandonedMs: ABANDONED_MS });
