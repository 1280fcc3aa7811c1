// The shell's words, for a bundle's TypeScript. Importing them from the shell would bundle a second copy.
import type { wholeShell } from "../shell/main";

export const shell = (globalThis as unknown as { chaosShell: typeof wholeShell }).chaosShell;
export const { fillWords, language, locale, onLanguage, t, word } = shell;
