// Decides what every press does. It touches neither the page nor the network.

const QUICKEST_MS = 350;

// A press is on a `move` button, the `coach` switch, a `setting` such as Mute, or anything `else`.
const VERDICTS = {
  ready: { move: "act", coach: "act", setting: "act", else: "act" },
  sending: { move: "drop", coach: "drop", setting: "act", else: "act" },
  revealing: { move: "skip", coach: "act", setting: "act", else: "skip" },
  "changed-hands": { move: "drop", coach: "drop", setting: "act", else: "drop" },
};

export class Machine {
  state = "ready";
  changes = 0;
  #lastPress = -Infinity;
  #guard = null;
  #onChange;

  constructor(onChange) {
    this.#onChange = onChange;
  }

  enter(state) {
    clearTimeout(this.#guard?.timer);
    this.#guard = null;
    this.state = state;
    this.changes += 1;
    this.#onChange(state);
  }

  // What lies under the finger has changed: the buttons alone, or `everywhere`.
  // A guard that `renews` lasts for as long as the presses keep coming.
  changeHands(guard) {
    this.enter("changed-hands");
    this.#guard = { ...guard, timer: setTimeout(() => this.enter(guard.next), guard.ms) };
  }

  // `begunAt` is the value of `changes` when the finger or the key went down.
  judge(kind, time, begunAt) {
    if (kind === "move" && this.#guard?.renews) this.changeHands(this.#guard);
    const beside = kind !== "move" && this.#guard?.everywhere === false;
    const state = beside ? this.#guard.next : this.state;
    if (kind === "move" || kind === "coach") {
      const tooSoon = time - this.#lastPress < QUICKEST_MS;
      this.#lastPress = time;
      if (tooSoon) return "drop";
    }
    if (kind === "move" && begunAt !== this.changes) return "drop";
    return VERDICTS[state][kind];
  }
}
