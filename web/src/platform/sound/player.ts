/** Plays the sounds that Python renders. A sound that cannot play at once is dropped. */
import { ofThisEdition } from "../api/edition";
import { NAMES, type SoundName } from "./names";

export type { SoundName };

/** Events that let a page start audio. For a finger that is the end of a touch, not its start. */
const GESTURES = ["mousedown", "pointerup", "touchend", "click", "keydown"];
/** These sounds are in one musical key, so their pitch is never varied. */
const TUNED = /^(bell-\d|win|loss|draw)$/;
const PITCH_SPREAD = 0.04;
/** Copies of a sound that start closer than this are heard as one, only louder. */
const SAME_MOMENT_SECONDS = 0.025;
const BELLS = 8;
const STEPS_PER_OCTAVE = 5;
const LONGEST_CASCADE = 15;

interface Speaker {
  context: AudioContext;
  limiter: AudioNode;
  voices: Set<AudioBufferSourceNode>;
  lastStart: Map<SoundName, number>;
}

// A decoded buffer belongs to no context, so it outlives the one that decoded it.
const buffers = new Map<SoundName, AudioBuffer>();
const loading = new Set<SoundName>();
let speaker: Speaker | undefined;
let muted = false;
let tapped = false;

/** Plays a sound now, or not at all. Never throws. */
export function play(name: SoundName): void {
  if (TUNED.test(name)) {
    start(name, 1);
  } else if (speaker) {
    const now = speaker.context.currentTime;
    if (now - (speaker.lastStart.get(name) ?? -Infinity) < SAME_MOMENT_SECONDS) return;
    if (start(name, 1 + PITCH_SPREAD * (2 * Math.random() - 1))) speaker.lastStart.set(name, now);
  }
}

/**
 * Rings the bell for a cascade's wave, counted from 1. Past the last bell, lower ones are raised by
 * octaves.
 */
export function bell(wave: number): void {
  const step = Math.min(wave, LONGEST_CASCADE);
  const octaves = Math.max(0, Math.ceil((step - BELLS) / STEPS_PER_OCTAVE));
  start(`bell-${step - octaves * STEPS_PER_OCTAVE}` as SoundName, 2 ** octaves);
}

/** Muting stops all sounds and releases the audio device. */
export function setMuted(value: boolean): void {
  muted = value;
  if (muted) release();
  else if (tapped) wake();
}

/**
 * Call once at startup. The first gesture loads the sounds, and later ones resume suspended audio.
 */
export function listenForTaps(): void {
  for (const gesture of GESTURES) {
    window.addEventListener(gesture, onGesture, { capture: true, passive: true });
  }
}

function onGesture(): void {
  tapped = true;
  if (!muted) wake();
}

function wake(): void {
  // Safari can leave an interrupted context silent for good, so it is replaced like a closed one.
  const state = speaker?.context.state;
  if (state !== "running" && state !== "suspended") release();
  try {
    speaker ??= connect();
  } catch {
    return; // No Web Audio, or no device for now. The next tap tries again.
  }
  if (speaker.context.state !== "running") resume(speaker);
  for (const name of NAMES) void load(name, speaker.context);
}

function connect(): Speaker {
  const context = new AudioContext();
  const limiter = new DynamicsCompressorNode(context, {
    threshold: -6,
    knee: 0,
    ratio: 20,
    attack: 0,
    release: 0.15,
  });
  limiter.connect(context.destination);
  return { context, limiter, voices: new Set(), lastStart: new Map() };
}

function resume(sleeper: Speaker): void {
  // Whatever was sounding when the phone locked would otherwise finish now.
  for (const voice of sleeper.voices) voice.disconnect();
  sleeper.voices.clear();
  sleeper.context.resume().catch(() => {
    if (speaker === sleeper) release();
  });
}

function release(): void {
  speaker?.context.close().catch(() => {}); // It rejects if it was closed already.
  speaker = undefined;
}

async function load(name: SoundName, context: AudioContext): Promise<void> {
  if (buffers.has(name) || loading.has(name)) return;
  loading.add(name);
  try {
    const response = await fetch(ofThisEdition(`sounds/${name}.wav`));
    if (response.ok) buffers.set(name, await context.decodeAudioData(await response.arrayBuffer()));
  } catch {
    // The game goes on without this sound, and the next tap asks for it again.
  } finally {
    loading.delete(name);
  }
}

/** Returns whether the sound began. */
function start(name: SoundName, playbackRate: number): boolean {
  const buffer = buffers.get(name);
  if (!buffer || speaker?.context.state !== "running") return false;
  const { context, limiter, voices } = speaker;
  try {
    const voice = new AudioBufferSourceNode(context, { buffer, playbackRate });
    voice.onended = () => voices.delete(voice);
    voice.connect(limiter);
    voice.start();
    voices.add(voice);
    return true;
  } catch {
    return false; // A failing audio device must not stop the move that asked for the sound.
  }
}
