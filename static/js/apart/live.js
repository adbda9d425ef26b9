// Waits for what happens on the other phones, and shows it.
import { isBusy, showNews } from "../game.js";
import { listen } from "../live/listening.js";
import { factsOf } from "../page.js";
import { pageIn } from "../server.js";
import { wakeSound } from "../sound.js";

// In one's own turn, nearly all news would be of one's own presses.
const IN_OUR_TURN_MS = 2500;
const ABANDONED_MS = 10 * 60_000;

export function startListening() {
  addEventListener("click", wakeSound);
  keep(document);
  return listen({ question, isBusy, receive, abandonedMs: ABANDONED_MS });
}

function question() {
  const facts = factsOf(document);
  return { ...facts, quietMs: "ourTurn" in facts ? IN_OUR_TURN_MS : 0 };
}

function receive(text) {
  const page = pageIn(text);
  if (!page) return false;
  showNews(page);
  keep(page);
  return true;
}

// Opening a link or hearing news keeps nothing by itself, as a chat's preview does that too.
function keep(page) {
  const form = page.querySelector("[data-action=keep]");
  if (!form) return;
  const body = new URLSearchParams(new FormData(form));
  fetch(form.getAttribute("action"), { method: "POST", body, redirect: "manual" }).catch(() => {});
}
