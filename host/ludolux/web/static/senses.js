// Sounds, a vibration and speech, each with a switch that this browser remembers; and staying awake.

import { h, memory } from "./dom.js";

const SWITCHES = {
  sound: { label: "Sounds", usual: true, works: "AudioContext" in window },
  vibration: { label: "Vibrate on your turn", usual: true, works: "vibrate" in navigator },
  speech: { label: "Speak the moves", usual: false, works: "speechSynthesis" in window },
};
/** Notes, in hertz. */
const TUNES = { move: [392], turn: [523, 784], refusal: [196, 147], win: [523, 659, 784, 1047] };
const NOTE_S = 0.11;
const MOST_SPOKEN = 3; // Of moves that come at once, as they do after a phone has slept.

/** @typedef {keyof typeof SWITCHES} Sense */

/** @type {Record<string, string>} */
const chosen = memory ?? {};
/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow none of these until the page has been touched. @param {Sense} sense */
export function isOn(sense) {
  const { usual, works } = SWITCHES[sense];
  const touched = navigator.userActivation?.hasBeenActive ?? true;
  return works && touched && (chosen[sense] ? chosen[sense] === "on" : usual);
}

function wakeAudio() {
  if (!isOn("sound")) return;
  audio ??= new AudioContext();
  audio.resume();
}

/** @param {number[]} notes */
function sound(notes) {
  if (!(audio && isOn("sound"))) return;
  for (const [at, frequency] of notes.entries()) {
    const start = audio.currentTime + at * NOTE_S;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 2 * NOTE_S);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE_S);
  }
}

function vibrate() {
  if (isOn("vibration")) navigator.vibrate([90, 60, 90]);
}

/** New words cut off old ones, so that speech never falls behind. @param {string} words */
function speak(words) {
  if (!(words && isOn("speech"))) return;
  const speech = new SpeechSynthesisUtterance(words);
  speech.lang = "en";
  const voices = speechSynthesis.getVoices(); // Any but a local one sends the names to its maker.
  speech.voice = voices.find((one) => one.localService && one.lang.startsWith("en")) ?? null;
  speechSynthesis.cancel();
  speechSynthesis.speak(speech);
}

/** @param {Sense} sense @param {() => void} sample */
function senseSwitch(sense, sample) {
  const { label, usual, works } = SWITCHES[sense];
  const checked = chosen[sense] ? chosen[sense] === "on" : usual;
  const box = h("input", { type: "checkbox", role: "switch", checked });
  box.addEventListener("change", () => {
    chosen[sense] = box.checked ? "on" : "off";
    if (sense === "speech") speechSynthesis.cancel();
    wakeAudio();
    sample();
  });
  return works && h("label", box, label);
}

/** A browser lets the lock go whenever the page is hidden.
 * @param {AbortSignal} [signal] */
function stayAwake(signal) {
  async function lock() {
    const held = await navigator.wakeLock?.request("screen").catch(() => null);
    if (signal?.aborted) held?.release();
    else signal?.addEventListener("abort", () => held?.release());
  }
  document.addEventListener("visibilitychange", () => document.hidden || lock(), { signal });
  lock();
}

/** The switches, and what to call at each change of the game.
 * @param {AbortSignal} [signal] @param {boolean} [hasBuzzer] Does the board make its own sounds? */
export function senses(signal, hasBuzzer) {
  const element = h(
    "fieldset.senses",
    { "aria-label": "Sound, vibration and speech" },
    senseSwitch("sound", () => sound(TUNES.turn)),
    senseSwitch("vibration", vibrate),
    senseSwitch("speech", () => speak("The moves will be spoken.")),
  );
  for (const type of ["pointerup", "keydown"]) addEventListener(type, wakeAudio, { signal });
  if (matchMedia("(pointer: coarse)").matches) stayAwake(signal); // A laptop may sleep as it likes.
  /** @type {{game: Sent.Game, turn: number | null, refusal: string} | undefined} */
  let before;

  /** `turn` is the seat to move, if it is played from here.
   * @param {Sent.Game} game @param {number | null} turn @param {string} refusal */
  function follow(game, turn, refusal) {
    const last = before ?? { game, turn, refusal }; // What is there on opening is no news.
    before = { game, turn, refusal };
    const moves = newMoves(last.game, game);
    const won = moves.length > 0 && game.scene.finished;
    const yours = turn !== null && turn !== last.turn;
    const refused = refusal && refusal !== last.refusal;
    const usual = [...(moves.length ? TUNES.move : []), ...(yours ? TUNES.turn : [])];
    if (!hasBuzzer) sound(won ? TUNES.win : refused ? TUNES.refusal : usual);
    if (yours) vibrate();
    const told = moves.slice(-MOST_SPOKEN).map((move) => move.told);
    speak([...told, ...(won ? [`${game.scene.status}.`] : [])].join(" "));
  }
  return { element, follow };
}

/** A take-back brings none, and nor does a new name. @param {Sent.Game} old @param {Sent.Game} game */
function newMoves(old, game) {
  const last = old.moves.at(-1) ?? { number: 0, line: "" };
  return game.moves.filter(
    ({ number, line }) =>
      number > last.number || (number === last.number && line.startsWith(`${last.line} `)),
  );
}
