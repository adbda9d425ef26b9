// Turns clicks, taps and keys into presses, and does what the machine says of each.

const SETTINGS = "#mute, #more, .tools__keys";
const KEYS = { r: "[data-key=R]", h: "[data-key=H]", m: "#mute" };
const NAVIGATION = /^(Tab|Shift|Control|Alt.*|Meta|Arrow.*|Page.*|Home|End|F\d+)$/;
const CLICK_LAG_MS = 150;

export function listenForPresses(machine, { send, skip, miss, keysAreOn, signal }) {
  let finger = null;
  let submitter = null; // Safari 15 does not say which button sent a form.

  function allows(kind, event, button) {
    // A screen reader clicks with no finger or key going down first.
    const verdict = machine.judge(kind, finger ?? machine.begin(event.timeStamp), button);
    if (verdict === "skip") skip();
    if (kind === "face") miss(verdict === "drop");
    if (verdict !== "act") event.preventDefault();
    return verdict === "act";
  }

  function down(event) {
    if (!event.repeat) finger = machine.begin(event.timeStamp, event.type === "keydown");
  }

  function up() {
    const lifted = finger;
    setTimeout(() => {
      if (finger === lifted) finger = null;
    }, CLICK_LAG_MS);
  }

  function keepFocus(event) {
    if (machine.state === "changed-hands") event.preventDefault();
  }

  function submit(event) {
    // The browser sends this one itself, as the whole page changes language.
    if (submitter.matches("[data-native]")) return;
    event.preventDefault();
    const kind = event.target.dataset.action === "coach" ? "coach" : kindOf(submitter, "move");
    if (allows(kind, event, submitter)) send(event.target, submitter);
  }

  function click(event) {
    submitter = event.target.closest("[type=submit]");
    if (submitter) return;
    const kind = event.target.closest(SETTINGS) ? "setting" : kindOf(event.target, "else");
    if (!allows(kind, event, event.target)) event.stopPropagation();
  }

  function key(event) {
    const { target, repeat } = event;
    const typing = target.matches("input:not([type=checkbox], .pad__face), select");
    if (repeat && event.key === "Enter") event.preventDefault();
    if (event.ctrlKey || event.metaKey || event.altKey || typing) return;
    const button = keysAreOn() && document.querySelector(KEYS.h) && buttonFor(event);
    const clicks = /^( |Enter)$/.test(event.key) && target.matches("button, a, input, summary");
    if (button) {
      event.preventDefault(); // Otherwise Firefox may start to search for the letter.
      if (!repeat) button.click();
    } else if (machine.state === "revealing" && !repeat && !clicks && !NAVIGATION.test(event.key)) {
      allows("else", event);
    }
  }

  const early = { capture: true, signal };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, down, early);
  for (const type of ["pointerup", "pointercancel", "keyup"]) addEventListener(type, up, early);
  addEventListener("mousedown", keepFocus, { signal });
  addEventListener("submit", submit, { signal });
  addEventListener("click", click, early);
  addEventListener("keydown", key, { signal });
}

function kindOf(target, otherwise) {
  return target.matches(".pad__face") ? "face" : otherwise;
}

// A digit presses the second of two dice once the first has been chosen.
function buttonFor(event) {
  const face = /^[1-6]$/.exec(event.key) ?? /^Digit([1-6])$/.exec(event.code);
  const die = document.querySelector(".pad :checked") ? "die2" : "die1";
  const selector = face ? `[name=${die}][value="${face[1] ?? face[0]}"]` : KEYS[letterOf(event)];
  return selector && document.querySelector(selector);
}

// On a layout with no Latin letters, a key counts as the letter at its position on a US keyboard.
function letterOf({ key = "", code }) {
  const latin = /^[ -~\p{Script=Latin}]$|^Dead$/u.test(key);
  return (latin ? key : code.replace("Key", "")).toLowerCase();
}
