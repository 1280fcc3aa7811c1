// Speaks the council's calls for src/sitting/voice.rs. Only a voice on the device itself is used, so no word leaves it.
import type { Alarm } from "../shell/alarm";

const speech = globalThis.speechSynthesis as SpeechSynthesis | undefined;
let council: { sector: string; needed: number } | undefined;

function ownVoice(): SpeechSynthesisVoice | undefined {
  const voices = speech?.getVoices().filter(({ localService, lang }) => localService && /^en\b|^en_/i.test(lang)) ?? [];
  return voices.find((voice) => voice.default) ?? voices.find(({ lang }) => lang === navigator.language) ?? voices[0];
}

/** Whether there was a voice to say it. A call is only true now, so it cuts off the one before. */
function say(words: string, onFailure?: () => void): boolean {
  const voice = ownVoice();
  if (!voice) return false;
  const call = Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang });
  call.onerror = ({ error }) => error !== "interrupted" && error !== "canceled" && onFailure?.();
  speech?.cancel();
  speech?.speak(call);
  return true;
}

function standing({ sector, needed }: NonNullable<typeof council>): string {
  if (!sector) return "Read the compass.";
  return needed > 0 ? `Need ${needed}.` : "Contained.";
}

const hasVoice = (): boolean => Boolean(ownVoice());

const tryVoice = (): void => void say("I will call the time.");

/** The sector is empty until the compass is read. */
function followCouncil(sector: string, needed: number): void {
  const before = council;
  council = { sector, needed };
  if (!before) {
    if (!sector) say("Breaking Point. Read the compass.");
  } else if (sector && sector !== before.sector) {
    say(`${sector} crisis. ${standing(council)}`);
  } else if (!needed !== !before.needed) {
    say(standing(council));
  }
}

function leaveCouncil(): void {
  council = undefined;
}

export const calls = { hasVoice, tryVoice, followCouncil, leaveCouncil };

addEventListener("alarm", (event) => {
  const { slot, secondsLeft, playTones } = (event as CustomEvent<Alarm>).detail;
  if (!council || slot !== "council") return;
  const words = secondsLeft > 0 ? `${secondsLeft} seconds. ${standing(council)}` : "Time is up.";
  if (say(words, playTones)) event.preventDefault();
});

// Browsers list their voices only some time after they are first asked.
ownVoice();
