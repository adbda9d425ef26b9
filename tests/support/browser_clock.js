// Runs before a page's own scripts, and puts its timers and its sense of time in a test's hands.
// browser_clock.py is the other half.
(isStopped) => {
  const PATIENCE_MS = 20_000;
  const FURTHEST_MS = 60_000;
  const real = {
    now: performance.now.bind(performance),
    setTimeout: setTimeout.bind(window),
    clearTimeout: clearTimeout.bind(window),
    fetch: fetch.bind(window),
    timeStamp: Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get,
  };
  const timers = new Map();
  let [skipped, lastId, alarm, requests, tapIsDueBy] = [0, 0, 0, 0, 0];

  const shifted = (time) => (isStopped ? 0 : time) + skipped;
  const now = () => shifted(real.now());
  const earliest = () => [...timers.values()].sort((one, other) => one.at - other.at)[0];
  const pause = (ms) => new Promise((resolve) => real.setTimeout(resolve, ms));

  function wind() {
    real.clearTimeout(alarm);
    const next = earliest();
    if (next && !isStopped) alarm = real.setTimeout(() => fire(next), next.at - now());
  }

  function skipTo(time) {
    skipped += Math.max(0, time - now());
    wind();
  }

  function fire({ id, at, callback }) {
    timers.delete(id);
    skipTo(at);
    try {
      callback();
    } catch (error) {
      reportError(error);
    }
  }

  // What is on its way takes no time by this clock, however busy the machine is.
  async function settle() {
    const deadline = real.now() + PATIENCE_MS;
    await pause(0);
    while (requests || real.now() < tapIsDueBy) {
      if (real.now() > deadline) throw new Error("A request was never answered.");
      await pause(4);
    }
  }

  performance.now = now;
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      return shifted(real.timeStamp.call(this));
    },
  });

  window.setTimeout = (callback, ms, ...values) => {
    // A timer with no delay only gives way to other work, and axe needs those to run.
    if (!(ms > 0)) return real.setTimeout(callback, 0, ...values);
    const id = --lastId;
    timers.set(id, { id, at: now() + Number(ms), callback: () => callback(...values) });
    wind();
    return id;
  };
  window.clearTimeout = (id) => (timers.delete(id) ? wind() : real.clearTimeout(id));

  window.fetch = async (...request) => {
    const lag = testClock.lags.shift();
    const arrival = lag && new Promise((resolve) => setTimeout(resolve, lag));
    requests += 1;
    try {
      const response = await real.fetch(...request);
      const text = await response.text();
      response.text = async () => text;
      return Promise.resolve(arrival).then(() => response);
    } finally {
      requests -= 1;
    }
  };

  // The browser makes a click of a tap a moment after the finger has lifted.
  const expectClick = (ms) => () => {
    tapIsDueBy = real.now() + ms;
  };
  if (isStopped) addEventListener("touchend", expectClick(1000), true);
  addEventListener("click", expectClick(0), true);

  window.testClock = {
    lags: [],

    async advance(ms) {
      await settle();
      const end = now() + ms;
      while (earliest()?.at <= end) {
        fire(earliest());
        await settle();
      }
      skipTo(end);
    },

    jump: (ms) => skipTo(now() + ms),

    async advanceUntil(selector, text) {
      const isShown = () =>
        [...document.querySelectorAll(selector)].some((each) => each.textContent.includes(text));
      const [deadline, end] = [real.now() + PATIENCE_MS, now() + FURTHEST_MS];
      for (await settle(); !isShown(); await settle()) {
        if (real.now() > deadline) throw new Error(`Time never brought ${selector} ${text}`);
        if (earliest()?.at <= end) fire(earliest());
        else await pause(10);
      }
    },
  };
}
