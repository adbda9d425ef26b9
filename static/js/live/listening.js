// Asks the server for news, again and again, for as long as anyone is there to see it.

// A server that cannot keep a request waiting is asked this often, and one that fails less so.
const AGAIN_MS = 400;
const AFTER_FAILING_MS = 2000;
const WHILE_HIDDEN_MS = 15_000;

const root = document.documentElement;
let lastSign = performance.now();
let wake = () => {};

// `page` has:
// - `question()`, which gives the address `news`, any header `wait`, and `quietMs`, the time after
//   a touch for which it is not worth asking;
// - `isBusy()`, and `receive(text)`, which shows an answer and says whether it was one of ours;
// - `abandonedMs`. After that long with no news and no touch it stops, so that a free host can sleep.
export async function listen(page) {
  for (const type of ["pointerdown", "keydown", "visibilitychange", "online", "pageshow"]) {
    addEventListener(type, notice, true);
  }
  for (;;) {
    const [asked, began] = [page.question(), performance.now()];
    root.toggleAttribute("data-dozing", began - lastSign > page.abandonedMs);
    if ("dozing" in root.dataset) await rest();
    else if (page.isBusy() || !asked.news) await rest(50);
    else if (began - lastSign < asked.quietMs) await rest(100);
    else await rest((await ask(page, asked)) - (performance.now() - began));
  }
}

// Resolves to the least time from this question to the next.
async function ask(page, { news, wait }) {
  const leaving = new AbortController();
  const isOutdated = () => page.isBusy() || page.question().news !== news;
  const watch = setInterval(() => isOutdated() && leaving.abort(), 100);
  wake = () => leaving.abort(); // A phone that slept may have lost the connection unawares.
  try {
    // After a failure the server is not asked to wait, so that the page soon knows it is back.
    const mayWait = wait && !("unheard" in root.dataset);
    const headers = { "Pig-Answer": "parts", ...(mayWait && { "Pig-Wait": wait }) };
    const response = await fetch(news, { headers, signal: leaving.signal });
    const text = await response.text();
    if (isOutdated()) return 0;
    if (response.status !== 204 && !(response.ok && page.receive(text))) return failed();
    root.removeAttribute("data-unheard");
    const isNews = page.question().news !== news || page.isBusy();
    if (isNews) lastSign = performance.now();
    return document.hidden ? WHILE_HIDDEN_MS : isNews && wait ? 0 : AGAIN_MS;
  } catch {
    return leaving.signal.aborted ? 0 : failed();
  } finally {
    clearInterval(watch);
  }
}

function failed() {
  root.setAttribute("data-unheard", "");
  return AFTER_FAILING_MS;
}

function notice({ type }) {
  const isBack = !/^(pointer|key)down$/.test(type) || "dozing" in root.dataset;
  if (document.hidden) return;
  lastSign = performance.now();
  if (isBack) wake();
}

function rest(ms) {
  return new Promise((resolve) => {
    wake = resolve;
    if (ms !== undefined) setTimeout(resolve, ms);
  });
}
