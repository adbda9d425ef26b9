import assert from "node:assert/strict";
import { afterEach, beforeEach, describe, mock, test } from "node:test";
import { Machine, REST_MS } from "../../static/js/machine.js";

const KINDS = ["move", "face", "coach", "setting", "else"];
const LONG_MS = 5000;

let machine;
let states;

beforeEach(() => {
  mock.timers.enable({ apis: ["setTimeout", "Date"] });
  states = [];
  machine = new Machine((state) => states.push(state));
});
afterEach(() => mock.timers.reset());

const wait = (ms) => mock.timers.tick(ms);
const down = (byKey = false) => machine.begin(Date.now(), byKey);

// The verdict on a press that goes down and comes up at this moment.
function press(kind = "move", { button = kind, byKey } = {}) {
  return machine.judge(kind, down(byKey), button);
}

// The verdicts on a first press, and on one more after each of `gaps`.
function presses(gaps, kind, options) {
  return [0, ...gaps].map((gap) => {
    wait(gap);
    return press(kind, options);
  });
}

function changeHands(guard) {
  machine.changeHands({ ms: 550, everywhere: false, next: "ready", ...guard });
}

describe("each state", () => {
  for (const [state, verdicts] of Object.entries({
    ready: ["act", "act", "act", "act", "act"],
    sending: ["drop", "drop", "drop", "act", "act"],
    revealing: ["skip", "skip", "act", "act", "skip"],
  })) {
    KINDS.forEach((kind, index) => {
      test(`${state} says ${verdicts[index]} to a press of the kind ${kind}`, () => {
        machine.enter(state);
        assert.equal(press(kind), verdicts[index]);
      });
    });
  }

  test("a press that began before the answer came is dropped", () => {
    machine.enter("sending");
    const early = down();
    machine.enter("ready");
    assert.equal(machine.judge("move", early, "roll"), "drop");
  });
});

describe("a change of hands", () => {
  for (const next of ["ready", "revealing"]) {
    test(`gives way to ${next} on time`, () => {
      changeHands({ next });
      wait(549);
      assert.deepEqual(states, ["changed-hands"]);
      wait(1);
      assert.deepEqual(states, ["changed-hands", next]);
    });
  }

  test("is called off by any other state", () => {
    changeHands();
    machine.enter("sending");
    wait(LONG_MS);
    assert.equal(machine.state, "sending");
  });

  for (const [everywhere, verdicts] of [
    [false, ["drop", "drop", "act", "act", "act"]],
    [true, ["drop", "drop", "drop", "act", "drop"]],
  ]) {
    test(`guards ${everywhere ? "all but the settings" : "only the moves"}`, () => {
      const judged = KINDS.map((kind) => {
        wait(LONG_MS);
        changeHands({ everywhere });
        return press(kind);
      });
      assert.deepEqual(judged, verdicts);
    });
  }

  test("drops a press that began during it, however late the finger lifts", () => {
    changeHands({ everywhere: true });
    const early = down();
    wait(LONG_MS);
    assert.equal(machine.judge("else", early, "link"), "drop");
  });

  test("drops a run of taps until the finger rests", () => {
    changeHands();
    const verdicts = presses([REST_MS - 1, REST_MS - 1, REST_MS]);
    assert.deepEqual(verdicts, ["drop", "drop", "drop", "act"]);
  });

  test("lets a run of taps go on to skip a computer's turn", () => {
    changeHands({ next: "revealing" });
    assert.deepEqual(presses([600]), ["drop", "skip"]);
  });
});

describe("quick presses", () => {
  for (const [name, gaps, verdicts, kind, options] of [
    ["a slow double click is one press", [519], "act drop"],
    ["two deliberate clicks both count", [520], "act act"],
    ["brisk rolling loses only its second press", [400, 400, 400], "act drop act act"],
    ["no rhythm makes the quickest clicks count", [349, 349], "act drop drop"],
    ["a key is never a double click", [350, 349], "act act drop", "move", { byKey: true }],
    ["equal faces count unless the finger bounced", [280, 279], "act act drop", "face"],
    ["a setting takes every press", [0, 0], "act act act", "setting"],
  ]) {
    test(name, () => assert.equal(presses(gaps, kind, options).join(" "), verdicts));
  }

  test("different faces count however quickly they come", () => {
    const verdicts = [2, 5].map((button) => press("face", { button }));
    assert.deepEqual(verdicts, ["act", "act"]);
  });
});
