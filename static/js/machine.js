// Decides what every press does. It touches neither the page nor the network.

const QUICKEST_MS = 350;
// Systems count two clicks within half a second as a double click.
const DOUBLE_CLICK_MS = 520;
// A gap that is at least this share of the gap before it keeps up a rhythm.
const STEADY = 0.85;
// Equal faces of real dice are entered one after the other, but never as quickly as this.
const BOUNCE_MS = 280;
// A run of taps has ended once the finger has rested for this long.
export const REST_MS = 900;

// A press is on a `move` button, a die's `face`, the `coach` switch, a `setting` such as Mute, or
// anything `else`.
const VERDICTS = {
  ready: { move: "act", face: "act", coach: "act", setting: "act", else: "act" },
  sending: { move: "drop", face: "drop", coach: "drop", setting: "act", else: "act" },
  revealing: { move: "skip", face: "skip", coach: "act", setting: "act", else: "skip" },
};

export class Machine {
  state = "ready";
  #changes = 0;
  #last = { time: -Infinity, gap: Infinity, button: null };
  #guard = null;
  #onChange;

  constructor(onChange) {
    this.#onChange = onChange;
  }

  enter(state) {
    clearTimeout(this.#guard?.timer);
    this.#guard = null;
    this.state = state;
    this.#changes += 1;
    this.#onChange(state);
  }

  // What lies under the finger has changed: the buttons alone, or `everywhere`. Presses there are
  // dropped for `ms`, and then the state is `next`.
  changeHands(guard) {
    this.enter("changed-hands");
    this.#guard = { ...guard, timer: setTimeout(() => this.enter(guard.next), guard.ms) };
  }

  // A press is judged by how things stood when the finger or the key went down.
  begin(time, byKey) {
    return { time, byKey, changes: this.#changes, guard: this.#guard };
  }

  judge(kind, press, button) {
    const guard = this.#guard ?? press.guard;
    const moves = kind === "move" || kind === "face";
    const isRepeat = (moves || kind === "coach") && this.#repeats(kind, press, button);
    if (guard && kind !== "setting" && (moves || guard.everywhere)) {
      // A run of taps is dropped to its end, unless it may be meant to skip a computer's turn.
      if (guard.next === "ready") this.changeHands({ ...guard, ms: REST_MS });
      return "drop";
    }
    if (isRepeat || (moves && press.changes !== this.#changes)) return "drop";
    return VERDICTS[this.#guard?.next ?? this.state][kind];
  }

  // Whether a press is only the rest of the one before it. Brisk rolling is as quick as a double
  // click, and is told from one by its rhythm.
  #repeats(kind, { time, byKey }, button) {
    const [last, gap] = [this.#last, time - this.#last.time];
    this.#last = { time, gap, button };
    if (kind === "face") return button === last.button && gap < BOUNCE_MS;
    const isDouble = !byKey && button === last.button && gap < DOUBLE_CLICK_MS;
    return gap < QUICKEST_MS || (isDouble && gap < STEADY * last.gap);
  }
}
