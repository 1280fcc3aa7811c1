// Which language the page starts in: the one that was chosen on this device, else the browser's first that we speak.
declare const LANGUAGE_CODES: string[];

export const LANGUAGE_KEY = "chaos-companion.language";

function chosen(): string {
  try {
    return localStorage.getItem(LANGUAGE_KEY) ?? "";
  } catch {
    return "";
  }
}

export function preferredLanguage(): string {
  const codes = [chosen(), ...navigator.languages].map((tag) => tag.toLowerCase().split("-")[0] ?? "");
  return codes.find((code) => LANGUAGE_CODES.includes(code)) ?? "en";
}
