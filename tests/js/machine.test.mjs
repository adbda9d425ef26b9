import assert from "node:assert/strict";
import { afterEach, beforeEach, describe, mock, test } from "node:test";
import { Machine } from "../../static/js/machine.js";

const KINDS = ["move", "coach", "button", "setting", "else"];
const LONG_MS = 5000;

let machine;
let states;

beforeEach(() => {
  mock.timers.enable({ apis: ["setTimeout", "Date"] });
  states = [];
  machine = new Machine((state) => states.push(state));
});
afterEach(() => mock.timers.reset());

const pass = (ms) => mock.timers.tick(ms);
const down = () => machine.begin(Date.now());

// The verdict on a press of Roll after each of `gaps`.
function rolls(gaps) {
  return gaps.map((gap) => {
    pass(gap);
    return machine.judge("move", down());
  });
}

describe("each state", () => {
  for (const [state, verdicts] of Object.entries({
    ready: "act act act act act",
    sending: "drop drop drop act act",
    resting: "drop act act act act",
    arriving: "drop drop drop act drop",
    revealing: "skip act skip act skip",
  })) {
    test(`${state} says: ${verdicts}`, () => {
      machine.enter(state);
      assert.equal(KINDS.map((kind) => machine.judge(kind, down())).join(" "), verdicts);
    });
  }
});

describe("a wait", () => {
  for (const next of ["ready", "revealing"]) {
    test(`gives way to ${next} on time`, () => {
      machine.stay("resting", 700, next);
      pass(699);
      assert.deepEqual(states, ["resting"]);
      pass(1);
      assert.deepEqual(states, ["resting", next]);
    });
  }

  test("that a slow answer has used up is no wait", () => {
    machine.stay("resting", -20);
    assert.deepEqual(states, ["ready"]);
  });

  test("is called off by any other state", () => {
    machine.stay("resting", 700);
    machine.enter("sending");
    pass(LONG_MS);
    assert.equal(machine.state, "sending");
  });

  test("is never made longer by the presses that it drops", () => {
    machine.stay("resting", 700);
    assert.deepEqual(rolls([300, 300, 99, 1]), ["drop", "drop", "drop", "act"]);
  });
});

describe("a press is judged by how it began", () => {
  for (const [state, kind, verdict] of [
    ["sending", "move", "drop"],
    ["resting", "move", "drop"],
    ["arriving", "else", "drop"],
    ["revealing", "else", "drop"],
    ["resting", "else", "act"],
  ]) {
    test(`${state}, then ready: ${verdict} for the kind ${kind}`, () => {
      machine.enter(state);
      const early = down();
      machine.enter("ready");
      assert.equal(machine.judge(kind, early), verdict);
    });
  }

  test("a slow press on a ready button counts", () => {
    const slow = down();
    pass(LONG_MS);
    assert.equal(machine.judge("move", slow), "act");
  });

  test("a finger that was down while another made a move makes no second one", () => {
    const held = down();
    machine.enter("sending");
    machine.enter("ready");
    assert.equal(machine.judge("move", held), "drop");
  });
});
