// Decides what every press does. It touches neither the page nor the network.
//
// There is one rule: a press counts if its button looked ready when the finger went down.

// Longer than the gap in a double click, and shorter than the gaps of brisk rolling.
export const AFTER_MOVE_MS = 350;
// Long enough to notice that the turn has passed, with a finger already on its way to Roll.
export const AFTER_HAND_OVER_MS = 700;

// A press is on a `move` such as Roll or a die's face, the `coach` switch, another `button`, a
// `setting` such as Mute, or anything `else`. The styles dim whatever a state would not act on.
const VERDICTS = {
  ready: { move: "act", coach: "act", button: "act", setting: "act", else: "act" },
  sending: { move: "drop", coach: "drop", button: "drop", setting: "act", else: "act" },
  resting: { move: "drop", coach: "act", button: "act", setting: "act", else: "act" },
  arriving: { move: "drop", coach: "drop", button: "drop", setting: "act", else: "drop" },
  revealing: { move: "skip", coach: "act", button: "skip", setting: "act", else: "skip" },
};

export class Machine {
  state = "ready";
  #changes = 0;
  #timer;
  #onChange;

  constructor(onChange) {
    this.#onChange = onChange;
  }

  enter(state) {
    clearTimeout(this.#timer);
    this.state = state;
    this.#changes += 1;
    this.#onChange(state);
  }

  // Stays in `state` for `ms`, whatever is pressed meanwhile.
  stay(state, ms, next = "ready") {
    this.enter(ms > 0 ? state : next);
    if (ms > 0) this.#timer = setTimeout(() => this.enter(next), ms);
  }

  // To be called when a finger or a key goes down.
  begin(time) {
    return { time, state: this.state, changes: this.#changes };
  }

  judge(kind, press) {
    const verdict = VERDICTS[press.state][kind];
    if (press.changes === this.#changes) return verdict;
    // The page has changed under the finger, so a move would be made on a board that it never saw.
    const stillActs = verdict === "act" && VERDICTS[this.state][kind] === "act";
    return stillActs && kind !== "move" ? "act" : "drop";
  }
}
