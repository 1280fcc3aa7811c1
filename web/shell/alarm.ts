// Sound and vibration. Every alarm is on the screen too, since phones can refuse both.
import { redraw } from "./dom";
import { pref } from "./prefs";

let audio: AudioContext | undefined;
let wanted = false;
/** When the last tone ends, by the audio's own clock. */
let soundsUntil = 0;

/** Browsers keep a page silent until it has been tapped. */
export const canSound = (): boolean => navigator.userActivation?.hasBeenActive !== false;
let couldSound = canSound();

/** Making it holds the page up for as long as a tap should take, so it is made while the first finger is still down. */
function prepare(): AudioContext | undefined {
  if (pref("mute") || !("AudioContext" in window)) return;
  return (audio ??= new AudioContext());
}

const wake = (): Promise<void> | undefined =>
  prepare()
    ?.resume()
    .catch(() => {});

/** Phones play sound only after a tap. Any tap will do, so the one that starts a clock is the last that is needed. */
function unlock(): void {
  // Idle, it would keep the sound hardware on. An unlocked context may start again by itself.
  void wake()?.then(() => (wanted || (audio?.currentTime ?? 0) < soundsUntil ? undefined : audio?.suspend()));
  if (couldSound !== (couldSound = canSound())) redraw.emit();
}

/** Whether a clock is running that may sound an alarm. */
export function expectAlarms(on: boolean): void {
  if (on && !wanted && canSound()) void wake();
  wanted = on;
}

export function vibrate(times: number): void {
  if (canSound()) navigator.vibrate?.(Array.from({ length: times * 2 }, (_, step) => (step % 2 ? 100 : 200)));
}

export function playTones(beeps: number): void {
  if (audio?.state !== "running") return;
  for (let beep = 0; beep < beeps; beep++) {
    const start = audio.currentTime + beep * 0.3;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: beep % 2 ? 1175 : 880 });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.8, start).exponentialRampToValueAtTime(0.01, start + 0.25);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop((soundsUntil = start + 0.25));
  }
}

addEventListener("pointerdown", prepare, { once: true });
addEventListener("click", unlock);
addEventListener("keydown", () => wanted && unlock());
// Back from the background, iOS can call a context running that is mute until it is stopped and started.
document.addEventListener("visibilitychange", () => {
  if (wanted && !document.hidden) audio?.suspend().then(wake, () => {});
});
