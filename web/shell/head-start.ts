// The page's first script. It asks for the wasm and the words while the rest of the page is still on its way.
import { download } from "./download";
import { firstFiles, look, nextFiles } from "./first-files";
import { preferredLanguage } from "./language";

declare const APP_BYTES: number;

/** Asked for now, the game begins to arrive as the app ends. Any sooner, it would slow the event's page. */
const NEARLY_HERE = 0.88 * APP_BYTES;

void download("app.wasm", (bytes) => bytes > NEARLY_HERE && ask(nextFiles));
const language = preferredLanguage();
const ask = (files: string[]): void => files.forEach((file) => download(file.replace("*", language)));
ask(firstFiles);
document.documentElement.dataset.look = look;
