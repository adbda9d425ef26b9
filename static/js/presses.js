// Turns clicks, taps and keys into presses, and does what the machine says of each.

const SETTINGS = "#mute, #more, .tools__keys";
const MOVES = ".moves *, .stage button, .class__buttons *";
const KEYS = { r: "[data-key=R]", h: "[data-key=H]", m: "#mute" };
const NAVIGATION = /^(Tab|Shift|Control|Alt.*|Meta|Arrow.*|Page.*|Home|End|F\d+)$/;
const CLICK_LAG_MS = 150;

export function listenForPresses(machine, { send, skip, miss, keysAreOn, signal }) {
  let finger = null;
  let submitter = null; // Safari 15 does not say which button sent a form.

  // Gives the press, if it counts.
  function counted(event, target) {
    // A screen reader clicks with no finger or key going down first.
    const press = finger ?? machine.begin(event.timeStamp);
    const verdict = machine.judge(kindOf(target), press);
    if (verdict === "skip") skip();
    if (target.matches(".pad__face")) miss(verdict !== "act");
    if (verdict === "act") return press;
    event.preventDefault();
  }

  function down(event) {
    if (!event.repeat) finger = machine.begin(event.timeStamp);
  }

  function up() {
    const lifted = finger;
    setTimeout(() => {
      if (finger === lifted) finger = null;
    }, CLICK_LAG_MS);
  }

  function keepFocus(event) {
    if (finger && machine.judge(kindOf(event.target), finger) === "drop") event.preventDefault();
  }

  function submit(event) {
    // The browser sends this one itself, as the whole page changes language.
    if (submitter.matches("[data-native]")) return;
    event.preventDefault();
    const press = counted(event, submitter);
    if (press) send(event.target, submitter, press.time);
  }

  function click(event) {
    submitter = event.target.closest("[type=submit]");
    if (!submitter && !counted(event, event.target)) event.stopPropagation();
  }

  function key(event) {
    const { target, repeat } = event;
    const typing = target.matches("input:not([type=checkbox], .pad__face), select");
    if (repeat && event.key === "Enter") event.preventDefault();
    if (event.ctrlKey || event.metaKey || event.altKey || typing) return;
    const button = keysAreOn() && document.getElementById("roll") && buttonFor(event);
    const clicks = /^( |Enter)$/.test(event.key) && target.matches("button, a, input, summary");
    if (button) {
      event.preventDefault(); // Otherwise Firefox may start to search for the letter.
      if (!repeat) button.click();
    } else if (machine.state === "revealing" && !repeat && !clicks && !NAVIGATION.test(event.key)) {
      counted(event, document.body);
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

function kindOf(target) {
  if (target.closest(SETTINGS)) return "setting";
  if (target.matches(MOVES)) return "move";
  if (target.closest("[data-action=coach]")) return "coach";
  return target.closest("[type=submit]") ? "button" : "else";
}

// A digit presses the second of two dice once the first has been chosen.
function buttonFor(event) {
  const face = /^[1-6]$/.exec(event.key) ?? /^Digit([1-6])$/.exec(event.code);
  const isHalfEntered = document.querySelector(".pad :checked");
  if (event.key === "Backspace") return isHalfEntered?.form.querySelector("[type=reset]");
  const die = isHalfEntered ? "die2" : "die1";
  const selector = face ? `[name=${die}][value="${face[1] ?? face[0]}"]` : KEYS[letterOf(event)];
  return selector && document.querySelector(selector);
}

// On a layout with no Latin letters, a key counts as the letter at its position on a US keyboard.
function letterOf({ key = "", code }) {
  const latin = /^[ -~\p{Script=Latin}]$|^Dead$/u.test(key);
  return (latin ? key : code.replace("Key", "")).toLowerCase();
}
