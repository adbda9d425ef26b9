// Shows the computers' turns a roll at a time. Every roll and score comes from the server's list.
import { announce, swap, words } from "./page.js";
import { play } from "./sound.js";

const ROLL_MS = 650;
const RESULT_MS = 1300;

let timer;
let finish = null;

export function reveal(page, show) {
  if (matchMedia("(prefers-reduced-motion)").matches) return show(page, true);
  const turns = [...page.querySelectorAll("[data-replay]")].reverse();
  const frames = framesOf(turns);
  finish = () => show(page, true);
  swap(rewound(page, turns));
  const own = document.querySelector(".event");
  if (own) {
    announce(own.lastElementChild.textContent);
    play(own.dataset.cue);
  }
  const advance = () => {
    const { value: pause, done } = frames.next();
    if (done) skipReveal();
    else timer = setTimeout(advance, pause);
  };
  timer = setTimeout(advance, own ? RESULT_MS : ROLL_MS);
}

// Jumps to the end. Returns whether there was anything to skip.
export function skipReveal() {
  const end = finish;
  finish = null;
  clearTimeout(timer);
  end?.();
  return Boolean(end);
}

// A copy of the answer as things stood before the computers played.
function rewound(page, turns) {
  const copy = page.cloneNode(true);
  const stage = copy.querySelector(".stage");
  copy.querySelector("main").classList.add("revealing");
  stage.lastElementChild.remove();
  if (turns.length === copy.querySelectorAll(".turns > li").length) stage.replaceChildren();
  stage.removeAttribute("data-last-roll");
  stage.dataset.id += " rewound";
  for (const { dataset } of turns) {
    const seat = seatOf(copy, dataset.replay);
    seat.classList.remove("stung");
    seat.querySelector(".flying")?.remove();
    if (seat.hasAttribute("data-winner")) {
      seat.removeAttribute("data-winner");
      seat.querySelector(".turn").replaceWith(copy.querySelector(".turn:has(b)").cloneNode(true));
    }
    setScore(seat, dataset.from, 0);
  }
  setActive(copy, turns[0].dataset);
  if (copy.querySelector(".controls[data-id=over]")) {
    // The buttons of a finished game would tell, so the ones on show stay a little longer.
    const wasPlaying = document.querySelector("[data-action=roll]");
    for (const part of [".controls", ".tools"]) {
      const buttons = copy.querySelector(part);
      if (wasPlaying) buttons.replaceWith(document.querySelector(part).cloneNode(true));
      else buttons.classList.add("spoiler");
    }
  }
  return copy;
}

// Draws each frame, and yields how long to leave it up.
function* framesOf(turns) {
  for (const turn of turns) {
    const { replay, from, to, kind, ending } = turn.dataset;
    const seat = seatOf(document, replay);
    setActive(document, turn.dataset);
    for (const roll of turn.querySelectorAll("[data-at]")) {
      setStage("roll", diceOf(roll.textContent), words("skip"));
      if (kind !== "bust" || roll.nextSibling) setScore(seat, from, roll.dataset.at);
      play("roll");
      yield ROLL_MS;
    }
    if (turn === turns.at(-1)) return;
    setStage(kind, ending);
    setScore(seat, to, 0);
    play(kind);
    yield RESULT_MS;
  }
}

const seatOf = (root, number) => root.querySelector(`[data-seat="${number}"]`);

function setActive(root, { replay, status }) {
  for (const seat of root.querySelectorAll("[data-seat]")) {
    seat.ariaCurrent = seat.dataset.seat === replay || null;
  }
  root.querySelector(".status").textContent = status;
}

function setScore(seat, total, turnTotal) {
  const [held, atStake] = seat.querySelectorAll("rect");
  seat.querySelector(".total b").textContent = seat.dataset.total = total;
  seat.querySelector(".turn b").textContent = seat.dataset.turn = turnTotal;
  held.setAttribute("width", total);
  atStake.setAttribute("x", total);
  atStake.setAttribute("width", turnTotal);
}

function setStage(kind, ...content) {
  const event = create("div", { className: `event ${kind}` });
  event.append(...content);
  document.querySelector(".stage").replaceChildren(event);
}

function diceOf(faces) {
  const folder = document.querySelector(".stage").dataset.dice;
  const dice = create("p", { className: "dice" });
  dice.append(...faces.split("+").map((alt) => create("img", { alt, src: `${folder}${alt}.svg` })));
  return dice;
}

const create = (tag, properties) => Object.assign(document.createElement(tag), properties);
