import { preferences } from "./preferences.js";

// A wave, then notes of [start, length, first pitch, last pitch], in seconds and hertz.
const SOUNDS = {
  roll: ["square", [0, 0.03, 520, 180], [0.06, 0.03, 680, 220], [0.13, 0.05, 440, 140]],
  hold: ["sine", [0, 0.12, 660, 660], [0.09, 0.3, 990, 990]],
  bust: ["sawtooth", [0, 0.14, 190, 120], [0.16, 0.35, 160, 60]],
  turn: ["sine", [0.5, 0.15, 880, 880], [0.68, 0.3, 1175, 1175]],
  loss: ["triangle", [0, 0.25, 392, 392], [0.22, 0.25, 330, 330], [0.44, 0.6, 262, 262]],
  win: [
    "triangle",
    [0, 0.2, 523, 523],
    [0.13, 0.2, 659, 659],
    [0.26, 0.2, 784, 784],
    [0.4, 0.7, 1047, 1047],
  ],
};

let audio;

// Browsers only let sound start during a press, which is over by the time the server answers.
export function wakeSound() {
  if (preferences.muted || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {}); // A phone refuses during a call, and the game is then silent.
}

export function play(cue) {
  if (preferences.muted || !audio || !SOUNDS[cue]) return;
  const [type, ...notes] = SOUNDS[cue];
  for (const [delay, length, from, to] of notes) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type });
    const volume = new GainNode(audio);
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
