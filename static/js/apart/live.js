// Waits for what happens on the other phones, and shows it.
import { isBusy, showNews } from "../game.js";
import { factsOf } from "../page.js";
import { pageIn } from "../server.js";
import { wakeSound } from "../sound.js";

// A server that cannot keep a request waiting is asked this often, and one that fails less so.
const AGAIN_MS = 400;
const AFTER_FAILING_MS = 2000;
const WHILE_HIDDEN_MS = 15_000;
// In one's own turn, nearly all news would be of one's own presses.
const IN_OUR_TURN_MS = 2500;
// After this long with no news and no touch, the page stops asking, so that a free host can sleep.
const ABANDONED_MS = 10 * 60_000;

const root = document.documentElement;
let lastSign = Date.now();
let wake = () => {};

export async function startListening() {
  for (const type of ["pointerdown", "keydown", "visibilitychange", "online", "pageshow"]) {
    addEventListener(type, notice, true);
  }
  addEventListener("click", wakeSound);
  keep();
  for (;;) {
    const [asked, began] = [factsOf(document), Date.now()];
    root.toggleAttribute("data-dozing", began - lastSign > ABANDONED_MS);
    if ("dozing" in root.dataset) await rest();
    else if (isBusy() || !asked.news) await rest(50);
    else if ("ourTurn" in asked && began - lastSign < IN_OUR_TURN_MS) await rest(100);
    else await rest((await ask(asked)) - (Date.now() - began));
  }
}

// Resolves to the least time from this question to the next.
async function ask({ news, wait }) {
  const leaving = new AbortController();
  const isOutdated = () => isBusy() || factsOf(document).news !== news;
  const watch = setInterval(() => isOutdated() && leaving.abort(), 100);
  wake = () => leaving.abort(); // A phone that slept may have lost the connection unawares.
  try {
    const headers = { "Pig-Answer": "parts", "Pig-Wait": wait };
    const response = await fetch(news, { headers, signal: leaving.signal });
    const page = response.ok && pageIn(await response.text());
    if (!(page || response.status === 204)) return AFTER_FAILING_MS;
    if (page && !isOutdated()) receive(page);
    return document.hidden ? WHILE_HIDDEN_MS : page && factsOf(page).news !== news ? 0 : AGAIN_MS;
  } catch {
    return leaving.signal.aborted ? 0 : AFTER_FAILING_MS;
  } finally {
    clearInterval(watch);
  }
}

function receive(page) {
  if (factsOf(page).news !== factsOf(document).news) lastSign = Date.now();
  showNews(page);
  keep(page);
}

// Opening a link or hearing news keeps nothing by itself, as a chat's preview does that too.
function keep(page = document) {
  const form = page.querySelector("[data-action=keep]");
  if (!form) return;
  const body = new URLSearchParams(new FormData(form));
  fetch(form.getAttribute("action"), { method: "POST", body, redirect: "manual" }).catch(() => {});
}

function notice({ type }) {
  const isBack = !/^(pointer|key)down$/.test(type) || "dozing" in root.dataset;
  if (document.hidden) return;
  lastSign = Date.now();
  if (isBack) wake();
}

function rest(ms) {
  return new Promise((resolve) => {
    wake = resolve;
    if (ms !== undefined) setTimeout(resolve, ms);
  });
}
