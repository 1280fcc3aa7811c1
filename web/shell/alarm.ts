// Sound and vibration. Every alarm is on the screen too, since phones can refuse both.
import { pref } from "./prefs";

let audio: AudioContext | undefined;
let wanted = false;

/** Phones play sound only after a tap, and take that back when they lock. */
function unlock(): void {
  if (!wanted || pref("mute") || !("AudioContext" in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** Whether a game is open that may sound an alarm. */
export function expectAlarms(on: boolean): void {
  wanted = on;
}

export function alarm(beeps: number): void {
  if (pref("mute")) return;
  if (navigator.userActivation?.hasBeenActive !== false) {
    navigator.vibrate?.(Array.from({ length: beeps * 2 }, (_, step) => (step % 2 ? 100 : 200)));
  }
  if (audio?.state !== "running") return;
  for (let beep = 0; beep < beeps; beep++) {
    const start = audio.currentTime + beep * 0.3;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: beep % 2 ? 1175 : 880 });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.8, start).exponentialRampToValueAtTime(0.01, start + 0.25);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.25);
  }
}

addEventListener("click", unlock, { capture: true });
