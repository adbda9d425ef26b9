// Steps through the frames in which the server has drawn the computers' turns.
import { announce, patch } from "./page.js";

export class Reveal {
  #frames;
  #timer;
  #play;
  #finish;

  // `page` is the board to show once the last frame has been played.
  constructor(page, { play, finish }) {
    this.page = page;
    this.#frames = [...page.querySelectorAll("template[data-ms]")];
    this.#play = play;
    this.#finish = finish;
  }

  step() {
    const frame = this.#frames.shift();
    if (!frame) return this.#finish();
    const { ms, say, title } = frame.dataset;
    for (const part of frame.content.children) patch(part);
    if (title) document.title = title;
    if (say) announce(say);
    this.#play(document.getElementById("stage").dataset.cue);
    this.#timer = setTimeout(() => this.step(), ms);
  }

  pause() {
    clearTimeout(this.#timer);
  }
}
