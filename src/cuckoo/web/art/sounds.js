// Every sound is synthesized from a few voices: nothing to download. Times are in seconds.
// `python -m bench sounds` measures them all.

/** @typedef {{step?: number, beat?: number}} Timing */
/** @typedef {{level?: number, bend?: number, attack?: number, hold?: number, type?: OscillatorType}} Timbre */

/** The sound that is being scheduled: when it starts, and its own fader.
 * @type {{start: number, fader: GainNode, noise: AudioBuffer}} */
let cue;

/** Plays a source through an envelope that rises and dies away.
 * @type {(source: AudioScheduledSourceNode, last: AudioNode, at: number, length: number, timbre: Timbre) => void} */
const strike = (source, last, at, length, { level = 1, attack = 0.005, hold = 0 }) => {
  const envelope = new GainNode(source.context, { gain: 0 });
  const start = cue.start + at;
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(level, start + attack);
  if (hold) envelope.gain.linearRampToValueAtTime(level * 0.8, start + attack + hold);
  envelope.gain.exponentialRampToValueAtTime(level / 30, start + length - 0.01);
  envelope.gain.linearRampToValueAtTime(0, start + length);
  last.connect(envelope).connect(cue.fader);
  source.start(start);
  source.stop(start + length);
};

/** @type {(at: number, hertz: number, length: number, timbre?: Timbre) => void} */
export const tone = (at, hertz, length, timbre = {}) => {
  const { context } = cue.fader;
  const { type = "triangle", bend = 1 } = timbre;
  const source = new OscillatorNode(context, { type, frequency: hertz });
  source.frequency.setValueAtTime(hertz, cue.start + at);
  source.frequency.exponentialRampToValueAtTime(hertz * bend, cue.start + at + length);
  const mellow = new BiquadFilterNode(context, { type: "lowpass", frequency: 1500 + hertz * 2 });
  strike(source, source.connect(mellow), at, length, timbre);
};

/** @type {(at: number, hertz: number, length: number, level?: number, attack?: number) => void} */
export const puff = (at, hertz, length, level = 1, attack = 0.005) => {
  const { context } = cue.fader;
  // Identical puffs in a row would buzz.
  const playbackRate = 1 + Math.random() / 10;
  const source = new AudioBufferSourceNode(context, {
    buffer: cue.noise,
    loop: true,
    playbackRate,
  });
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency: hertz });
  strike(source, source.connect(filter), at, length, { level: level * 2, attack });
};

/** @param {number} semitones Above the C over middle C. */
export const note = (semitones) => 523.25 * 2 ** (semitones / 12);

/** @type {(gap: number, length: number, ...semitones: number[]) => void} */
const tune = (gap, length, ...semitones) => {
  for (const [i, pitch] of semitones.entries()) tone(i * gap, note(pitch), length);
};

/** Rich in overtones, so that a low note still carries on a phone.
 * @type {(at: number, semitones: number, length: number, bend?: number) => void} */
export const horn = (at, semitones, length, bend = 1) =>
  tone(at, note(semitones), length, { type: "sawtooth", attack: 0.03, hold: length * 0.45, bend });

/** Phone speakers have no bass, so the ring and the click of the wood carry the blow.
 * @type {(at: number, hertz: number, length: number, level?: number) => void} */
export const wood = (at, hertz, length, level = 1) => {
  tone(at, hertz, length, { level: level * 0.6, bend: 0.7 });
  tone(at, hertz * 2.7, length * 0.8, { level, bend: 0.9 });
  puff(at, hertz * 5, length / 2, level * 0.5);
};

/** Those that take a beat build up through it. Without one they fit the briskest pace.
 * @satisfies {Record<string, (timing: Timing) => void>} */
const SOUNDS = {
  deal() {
    for (let i = 0; i < 6; i++) puff(i * 0.08, 2600 + i * 200, 0.08);
  },
  knock() {
    wood(0.09, 280, 0.1);
    wood(0.27, 260, 0.12);
  },
  /** Climbs a major scale for two octaves: any higher would be shrill. */
  swap({ step = 0 }) {
    puff(0, 1800, 0.22, 0.3, 0.06);
    const degree = Math.min(step, 14);
    tone(0.05, note(Math.floor((degree * 12 + 5) / 7)), 0.35, { level: 1 - degree / 60 });
  },
  block() {
    wood(0, 190, 0.36);
    puff(0, 900, 0.25, 0.7);
    wood(0.11, 260, 0.1, 0.6);
    puff(0.2, 3200, 0.05, 0.5);
  },
  deflect() {
    tone(0, 440, 0.16, { bend: 2.5 });
    tone(0.11, 1100, 0.35, { bend: 0.45 });
  },
  drumroll({ beat = 0.9 }) {
    const roll = beat * 0.75;
    for (let at = 0; at < roll - 0.04; at += 0.045) puff(at, 1500, 0.09, 0.15 + (0.5 * at) / roll);
    wood(roll, 220, 0.22);
  },
  /** A breath drawn in, and cut off by the flip. */
  hush: ({ beat = 0.69 }) => puff(0, 2400, beat * 0.95, 1, beat * 0.75),
  flip() {
    puff(0, 2200, 0.12);
    wood(0.1, 380, 0.1);
  },
  lose() {
    tone(0, 1100, 0.5, { bend: 0.4 });
    for (const [i, at] of [0.42, 0.58, 0.68, 0.74].entries()) wood(at, 520, 0.06, 0.7 - i / 7);
  },
  chime: () => tune(0.07, 0.7, 7, 12, 16),
  tick: () => tone(0, 1400, 0.06),
  join: () => tune(0.08, 0.25, 2, 7),
  react: () => tone(0, 600, 0.14, { bend: 2.2 }),
  /** A falling major third, with the breath of a clock's bellows. */
  cuckoo() {
    tone(0, note(7), 0.3, { attack: 0.03 });
    tone(0.24, note(3), 0.5, { attack: 0.03 });
    puff(0, note(19), 0.15, 0.2);
    puff(0.24, note(15), 0.2, 0.2);
  },
  /** Two drums, and the whistle of a showdown at noon. */
  duel() {
    for (const at of [0, 0.28]) wood(at, 190, 0.3);
    for (const [i, pitch] of [9, 14, 9, 14].entries()) tone(0.6 + i * 0.09, note(pitch), 0.16);
    for (const pitch of [-10, -3, 5]) horn(1, pitch, 1);
  },
  /** A heartbeat that quickens. */
  suspense({ beat = 0.84 }) {
    for (const [i, share] of [0, 0.4, 0.7].entries()) {
      wood(beat * share, 190, 0.12, 0.6 + i / 5);
      wood(beat * share + 0.11, 220, 0.12, 0.4 + i / 5);
    }
  },
  /** On tiptoe, and then caught. */
  bluff() {
    tune(0.11, 0.12, 0, 3, 6);
    for (const pitch of [1, 7]) horn(0.38, pitch, 0.55, 1.06);
  },
  crack() {
    for (const at of [0, 0.05, 0.08]) puff(at, 3400 - at * 12000, 0.04);
    wood(0.14, 620, 0.09);
    tone(0.2, 900, 0.2, { bend: 0.5, level: 0.7 });
  },
  /** A slide whistle, a soft landing, and a bow. */
  fall() {
    tone(0, 1900, 0.62, { bend: 0.3, attack: 0.3, level: 0.6 });
    wood(0.6, 200, 0.2);
    for (const [i, pitch] of [7, 4, 5, 7].entries()) tone(0.8 + i * 0.13, note(pitch), 0.2);
    for (const pitch of [-5, 4, 12]) tone(1.35, note(pitch), 0.65, { level: 0.6 });
  },
  free_ride() {
    tune(0.07, 0.3, 0, 4, 7, 12);
    tone(0.32, note(12), 0.5, { bend: 1.5, attack: 0.08 });
  },
  announce() {
    horn(0, 2, 0.14);
    horn(0.13, 7, 0.5);
  },
  quip() {
    for (const at of [0, 0.09]) tone(at, 1500 + at * 3000, 0.08, { bend: 1.4 });
  },
  /** The same for every face. */
  face: () => tone(0, 1000, 0.12, { bend: 0.65 }),
  podium() {
    for (const [i, pitch] of [-5, 0, 4, 7].entries()) horn(i * 0.13, pitch, 0.22);
    horn(0.62, 4, 0.16);
    for (const pitch of [0, 7, 12]) horn(0.78, pitch, 0.6);
    puff(0.78, 6000, 0.6, 0.4);
  },
};

/** @typedef {keyof typeof SOUNDS | import("./answer-sounds.js").AnswerSound} SoundName */

/** Each sound's fader in decibels, which brings it to the loudness of its kind.
 * @type {Record<string, number>} */
export const MIX = {
  tick: -11,
  react: -13,
  face: -13,
  quip: -16,
  hush: -21,
  join: -13,
  chime: -18,
  deal: -10,
  knock: -10,
  swap: -11,
  deflect: -12,
  drumroll: -10,
  flip: -9,
  announce: -16,
  suspense: -9,
  lose: -13,
  crack: -11,
  fall: -13.5,
  free_ride: -15,
  cuckoo: -9,
  block: -8,
  bluff: -15,
  duel: -16,
  podium: -16,
};

/** @type {Record<string, (timing: Timing) => void>} */
const repertoire = { ...SOUNDS };

/** @type {<Name extends string>(sounds: Record<Name, (timing: Timing) => void>, mix: Record<Name, number>) => void} */
export function learnSounds(sounds, mix) {
  Object.assign(repertoire, sounds);
  Object.assign(MIX, mix);
}

/** Closer than this, repeats of a sound would only add up to a louder one. */
const SHORTEST_REPEAT = 0.06;

/** Gives a function that plays a sound at a time on the context's clock, live or offline.
 * @param {BaseAudioContext} context */
export function band(context) {
  const limiter = new DynamicsCompressorNode(context, {
    threshold: -6,
    knee: 3,
    ratio: 20,
    attack: 0,
  });
  limiter.connect(context.destination);
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.getChannelData(0).set(noise.getChannelData(0).map(() => Math.random() * 2 - 1));
  /** @type {Map<SoundName, number>} */
  const started = new Map();

  /** @type {(name: SoundName, start: number, timing: Timing) => void} */
  return (name, start, timing) => {
    if (start - (started.get(name) ?? -1) < SHORTEST_REPEAT) return;
    started.set(name, start);
    cue = { start, noise, fader: new GainNode(context, { gain: 10 ** (MIX[name] / 20) }) };
    cue.fader.connect(limiter);
    repertoire[name](timing);
  };
}
