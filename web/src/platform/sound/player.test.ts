import { afterEach, beforeEach, expect, type Mock, test, vi } from "vitest";
import { NAMES } from "./names";

let contexts: FakeContext[];
let voices: FakeNode[];
let fetch: Mock;
let player: typeof import("./player");

class FakeContext {
  state = "suspended";
  currentTime = 0;
  destination = {};
  constructor() {
    contexts.push(this);
  }
  async resume() {
    // Mimics Safari's worst case: only a context in the "suspended" state can resume.
    await null;
    if (this.state === "suspended") this.state = "running";
  }
  async close() {
    if (this.state === "closed") throw new Error("already closed");
    this.state = "closed";
  }
  async decodeAudioData(url) {
    return { url };
  }
}

class FakeNode {
  constructor(context, options) {
    Object.assign(this, { context }, options);
  }
  connect(output) {
    this.output = output;
  }
  disconnect() {
    this.output = undefined;
  }
  start() {
    voices.push(this);
  }
}

function broken() {
  throw new Error("no audio device");
}

/** Every fake answers in microtasks, so one turn of the event loop settles them all. */
const settle = () => new Promise((resolve) => setImmediate(resolve));
const heard = () => voices.map((voice) => voice.buffer.url);

async function tap(gesture = "pointerup") {
  window.dispatchEvent(new Event(gesture));
  await settle();
}

beforeEach(async () => {
  contexts = [];
  voices = [];
  fetch = vi.fn(async (url) => ({ ok: true, arrayBuffer: async () => url }));
  vi.stubGlobal("fetch", fetch);
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("AudioContext", FakeContext);
  vi.stubGlobal("AudioBufferSourceNode", FakeNode);
  vi.stubGlobal("DynamicsCompressorNode", FakeNode);
  vi.resetModules();
  player = await import("./player");
  player.listenForTaps();
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test("no audio is created, fetched or queued before the first gesture", async () => {
  player.setMuted(false);
  player.play("deal");
  expect(contexts).toEqual([]);
  expect(fetch).not.toHaveBeenCalled();
  await tap();
  expect(voices).toEqual([]);
});

test("the events of one tap make one context and fetch each sound once", async () => {
  await Promise.all(["pointerup", "touchend", "click"].map((gesture) => tap(gesture)));
  await tap("keydown");
  expect(contexts).toHaveLength(1);
  expect(fetch.mock.calls.flat()).toEqual(NAMES.map((name) => `sounds/${name}.wav`));
});

test.each(["suspended", "interrupted", "closed"])(
  "audio that was %s comes back on the next tap or key, every time",
  async (state) => {
    await tap();
    for (const gesture of ["touchend", "keydown", "mousedown", "touchend"]) {
      voices = [];
      Object.assign(contexts.at(-1), { state, currentTime: contexts.at(-1).currentTime + 1 });
      player.play("flip");
      await tap(gesture);
      player.play("knock");
      expect(heard()).toEqual(["sounds/knock.wav"]);
      expect(contexts.filter((context) => context.state !== "closed")).toEqual([voices[0].context]);
    }
    expect(fetch).toHaveBeenCalledTimes(NAMES.length);
  },
);

test("a context that refuses to resume is replaced", async () => {
  await tap();
  Object.assign(contexts[0], { state: "suspended", resume: async () => broken() });
  await tap();
  await tap();
  player.play("knock");
  expect(voices[0].context).toBe(contexts[1]);
});

test("a sound cut off by a locked phone does not finish on waking", async () => {
  await tap();
  player.play("win");
  contexts[0].state = "suspended";
  await tap();
  expect(voices[0].output).toBeUndefined();
});

test.each([
  ["a lost connection", async () => broken()],
  ["an error status", async () => ({ ok: false, arrayBuffer: async () => "an error page" })],
  ["a body cut short", async () => ({ ok: true, arrayBuffer: async () => broken() })],
])("after %s the next tap fetches that sound alone", async (_, failure) => {
  fetch.mockImplementationOnce(failure);
  await tap();
  player.play("knock");
  expect(voices).toEqual([]);
  await tap();
  player.play("knock");
  expect(heard()).toEqual(["sounds/knock.wav"]);
  expect(fetch).toHaveBeenCalledTimes(NAMES.length + 1);
});

test("muted, nothing is made or fetched; the tap that unmutes is enough", async () => {
  player.setMuted(true);
  await tap();
  expect(contexts).toEqual([]);
  expect(fetch).not.toHaveBeenCalled();
  player.setMuted(false);
  await settle();
  player.bell(1);
  expect(heard()).toEqual(["sounds/bell-1.wav"]);
});

test("muting closes the context, and taps leave it closed", async () => {
  await tap();
  player.setMuted(true);
  await tap();
  player.play("knock");
  player.bell(1);
  expect(voices).toEqual([]);
  expect(contexts.map((context) => context.state)).toEqual(["closed"]);
});

test.each(["AudioContext", "AudioBufferSourceNode"])("a failing %s is silent", async (part) => {
  vi.stubGlobal(part, broken);
  await tap();
  player.play("knock");
  player.bell(1);
  expect(voices).toEqual([]);
});

test("fifteen waves climb the pentatonic scale", async () => {
  const scale = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26, 28, 31, 33];
  await tap();
  for (let wave = 1; wave <= 15; wave++) player.bell(wave);
  const semitones = voices.map(
    ({ buffer, playbackRate }) => scale[buffer.url.match(/\d/) - 1] + 12 * Math.log2(playbackRate),
  );
  expect(semitones).toEqual(scale);
});

test("an invalid wave number rings nothing", async () => {
  await tap();
  for (const wave of [0, -1, 1.5, Number.NaN]) player.bell(wave);
  expect(voices).toEqual([]);
});

test("percussion varies a little in pitch, and tuned sounds never", async () => {
  await tap();
  vi.spyOn(Math, "random").mockReturnValueOnce(0).mockReturnValue(1);
  for (const name of ["knock", "plinth", "bell-3", "win"]) player.play(name);
  expect(voices.map((voice) => voice.playbackRate)).toEqual([0.96, 1.04, 1, 1]);
});

test("tiles that flip together sound once, through the limiter", async () => {
  await tap();
  player.play("flip");
  player.play("flip");
  contexts[0].currentTime += 0.05;
  player.play("flip");
  expect(voices).toHaveLength(2);
  for (const { output } of voices) {
    expect(output).toMatchObject({ ratio: 20, output: contexts[0].destination });
  }
});
