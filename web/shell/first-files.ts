// Guesses from the address which files the first screen needs. The app's router has the last word.
import { filesOf } from "./parts";

const [, word = ""] = /^#\/(\w*)/.exec(location.hash) ?? [];
const [, game = "mission"] = /[?&;]game=(council|desk)/.exec(location.hash.toLowerCase()) ?? [];
const own = ["mission", "council", "fleet", "desk"].includes(word) ? word : "";
const isEvent = ["event", "round"].includes(word);
const part = word === "join" ? ({ council: "houses", desk: "room" }[game] ?? "opponent") : own;

export const look = own || (isEvent || word === "join" ? game : "home");
export const style = isEvent ? "event" : own;
/** With `*` for the language. */
export const firstFiles = [...(style ? [`${style}.css`] : []), ...filesOf("app"), ...filesOf(part)];
/** The game that an event's page leads to. */
export const nextFiles = isEvent && game !== "desk" ? [...filesOf(game), `${game}.css`] : [];
