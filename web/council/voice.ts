// Speaks the council's calls for src/sitting/voice.rs. Only a voice on the device itself is used, so no word leaves it.
import { language, locale, t, word } from "../kit/words";
import type { Alarm } from "../shell/alarm";

const speech = globalThis.speechSynthesis as SpeechSynthesis | undefined;
/** The sector is the JSON of its name, once the compass is read. */
let council: { sector?: string; needed: number } | undefined;

function ownVoice(): SpeechSynthesisVoice | undefined {
  // Android writes "de_DE".
  const speaksOurs = ({ lang }: SpeechSynthesisVoice) => lang.toLowerCase().split(/[-_]/)[0] === language();
  const voices = speech?.getVoices().filter((voice) => voice.localService && speaksOurs(voice)) ?? [];
  return voices.find((voice) => voice.default) ?? voices.find(({ lang }) => lang === locale()) ?? voices[0];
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
  if (!sector) return t("voice-read-compass");
  return needed > 0 ? t("voice-need", { needed }) : t("voice-contained");
}

const hasVoice = (): boolean => Boolean(ownVoice());

const tryVoice = (): void => void say(t("voice-trial"));

function followCouncil(sector: string | undefined, needed: number): void {
  const before = council;
  council = { sector, needed };
  if (!before) {
    if (!sector) say(`${t("voice-breaking-point")} ${standing(council)}`);
  } else if (sector && sector !== before.sector) {
    say(`${t("voice-crisis", { sector: word(sector) })} ${standing(council)}`);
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
  const words =
    secondsLeft > 0 ? `${t("voice-seconds", { seconds: secondsLeft })} ${standing(council)}` : t("voice-time-up");
  if (say(words, playTones)) event.preventDefault();
});

// Browsers list their voices only some time after they are first asked.
ownVoice();
