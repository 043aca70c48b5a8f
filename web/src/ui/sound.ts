// Every cue is synthesised: plucked strings on a pentatonic scale, wood, drum and paper.

import { language } from "../i18n";
import { stored } from "../storage";

export const muted = stored("muted", false);
export const voice = stored("voice", false);

let context: AudioContext | undefined;

/** Sound is a nicety, so nothing that a browser does with it may reach the game. */
function attempt(work: () => void): void {
  try {
    work();
  } catch {}
}

// Browsers start audio only from a gesture, and iOS suspends it again after an interruption.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () =>
    attempt(() => {
      if (muted.peek()) return;
      context ??= new AudioContext();
      if (context.state !== "running") context.resume().catch(() => {});
    }),
  );
}

function fade(audio: AudioContext, at: number, length: number, volume: number): GainNode {
  const gain = audio.createGain();
  gain.gain.setValueAtTime(0, at);
  gain.gain.linearRampToValueAtTime(volume, at + 0.004);
  gain.gain.exponentialRampToValueAtTime(0.0001, at + length);
  gain.connect(audio.destination);
  return gain;
}

type Sound = (audio: AudioContext, now: number) => void;

const tone =
  (from: number, to: number, length: number, volume: number, delay = 0): Sound =>
  (audio, now) => {
    const at = now + delay;
    const wave = audio.createOscillator();
    wave.type = "triangle";
    wave.frequency.setValueAtTime(from, at);
    wave.frequency.exponentialRampToValueAtTime(to, at + length);
    wave.connect(fade(audio, at, length, volume));
    wave.start(at);
    wave.stop(at + length);
  };

const noise =
  (from: number, to: number, length: number, volume: number, delay = 0): Sound =>
  (audio, now) => {
    const at = now + delay;
    const source = audio.createBufferSource();
    const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * length), audio.sampleRate);
    const samples = buffer.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
    source.buffer = buffer;
    const band = audio.createBiquadFilter();
    band.type = "bandpass";
    band.frequency.setValueAtTime(from, at);
    band.frequency.exponentialRampToValueAtTime(to, at + length);
    source.connect(band).connect(fade(audio, at, length, volume));
    source.start(at);
  };

/** Notes as semitones above D4, `gap` seconds apart. */
const pluck = (notes: number[], gap: number): Sound[] =>
  notes.flatMap((note, index) => {
    const pitch = 293.66 * 2 ** (note / 12);
    return [
      tone(pitch, pitch, 0.9, 0.13, index * gap),
      tone(pitch * 2, pitch * 2, 0.25, 0.04, index * gap),
    ];
  });

const CUES = {
  tap: [tone(900, 600, 0.05, 0.08)],
  deal: [0, 1, 2, 3, 4, 5].map((index) => noise(2500, 4500, 0.07, 0.2, index * 0.07)),
  play: [noise(1800, 900, 0.09, 0.4), tone(190, 110, 0.09, 0.2)],
  take: [noise(1500, 3800, 0.14, 0.25), ...pluck([7], 0)],
  pass: [tone(330, 260, 0.07, 0.16), tone(300, 230, 0.07, 0.12, 0.11)],
  bid: pluck([0, 7], 0.08),
  combo: pluck([7, 9, 12, 16, 19], 0.07),
  skill: [noise(900, 6000, 0.4, 0.12), ...pluck([19, 24], 0.1)],
  bomb: [tone(130, 35, 0.7, 0.5), noise(700, 70, 0.8, 0.9)],
  rocket: [
    noise(300, 5000, 0.45, 0.4),
    tone(130, 35, 0.7, 0.5, 0.4),
    noise(700, 70, 0.8, 0.9, 0.4),
  ],
  plane: [noise(400, 3000, 0.7, 0.45)],
  warn: [tone(880, 870, 0.12, 0.1), tone(880, 870, 0.12, 0.1, 0.17)],
  tick: [tone(1200, 1000, 0.04, 0.07)],
  chat: [tone(700, 1050, 0.09, 0.08)],
  turn: pluck([12, 19], 0.1),
  win: pluck([0, 4, 7, 9, 12, 16, 19, 24], 0.085),
  lose: pluck([9, 7, 4, -3], 0.2),
};

export type Cue = keyof typeof CUES;

export function sound(cue: Cue): void {
  const audio = context;
  // A suspended context would save the cues up and play them all at once.
  if (muted.peek() || audio?.state !== "running") return;
  attempt(() => {
    for (const part of CUES[cue]) part(audio, audio.currentTime);
  });
}

/** Says it in the browser's own voice, if the player has switched that on. */
export function speak(text: string): void {
  if (muted.peek() || !voice.peek()) return;
  attempt(() => {
    const words = new SpeechSynthesisUtterance(text);
    words.lang = language.peek() === "zh" ? "zh-CN" : "en-GB";
    words.rate = 1.15;
    speechSynthesis.cancel();
    speechSynthesis.speak(words);
  });
}
