// The buzzer of a virtual board that has one. The board's menu mutes it, and so does the page.

const VOLUME = 0.03;

/** Returns a function to be told each pitch, or 0 for silence. @param {AbortSignal} signal */
export function buzzer(signal) {
  /** @type {AudioContext | undefined} */
  let audio;
  /** @type {OscillatorNode | undefined} */
  let note;
  let sounding = 0;
  signal.addEventListener("abort", () => audio?.close());
  /** @param {number} hertz */
  return (hertz) => {
    if (hertz === sounding) return;
    note?.stop();
    [sounding, note] = [hertz, undefined];
    if (!hertz) return;
    audio ??= new AudioContext();
    audio.resume(); // A browser keeps it suspended until the first click.
    note = new OscillatorNode(audio, { type: "square", frequency: hertz });
    note.connect(new GainNode(audio, { gain: VOLUME })).connect(audio.destination);
    note.start();
    note.stop(audio.currentTime + 0.5); // In case the line to the board is lost in mid-note.
  };
}
