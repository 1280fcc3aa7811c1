// Loads the app, and later each section's styles, words and wasm. A load that failed can be tried again.
import start from "app";
import { known, language, languageChanged, need, wordsOf } from "./catalogs";
import { connectEarly } from "./database";
import { element, redraw } from "./dom";
import { download, downloadText, type Outcome, outcomeOf, RETRY_MS } from "./download";
import { firstFiles, style } from "./first-files";
import { receiveGuest } from "./guest";
import { prepareOffline, update } from "./offline";
import { filesOf } from "./parts";
import { addStyles, crashInBrowser, showBeforeApp, showMeanwhile } from "./views";
import { compiled } from "./wasm";
import { fillWords } from "./words";

/** From the start of navigation: files that take longer are coming over the network, and a start that does is stuck. */
const [PROMPT_FILES_MS, PROMPT_START_MS] = [400, 1500];

const until = (time: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, time - performance.now()));
const downloadAll = (files: string[]): Promise<unknown> =>
  Promise.allSettled(files.map((file) => download(file.replace("*", language()))));

const downloadPart = (part: string): Promise<unknown> =>
  Promise.all(filesOf(part).map((file) => (file.includes("*") ? need(file) : download(file))));

/** Either name may be empty. */
export function downloadFiles(style: string, part: string): Promise<Outcome> {
  const styled = style && downloadText(`${style}.css`).then((text) => addStyles(style, text));
  return outcomeOf(Promise.all([styled, downloadPart(part)]));
}

export const textPage = (name: string): string => wordsOf().files.get(`${name}.*.txt`) ?? "";

async function keepTrying(work: () => Promise<unknown>, failed: (outcome: Outcome) => void): Promise<void> {
  for (let outcome; (outcome = await outcomeOf(work())) !== "whole";) {
    failed(outcome);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

function showWords(): void {
  document.documentElement.lang = language();
  document.body.classList.remove("wordless");
  element("wordless").hidden = true;
  fillWords(document);
}

/** Gives the player something to read, unless the app is about to be there. */
async function bridgeTheWait(): Promise<void> {
  const haveCome = await Promise.race([downloadAll(firstFiles), until(PROMPT_FILES_MS)]);
  if (haveCome) await until(PROMPT_START_MS);
  if (style === "event") await Promise.race([downloadFiles(style, ""), until(performance.now() + PROMPT_START_MS)]);
  showMeanwhile(style);
}

export async function loadApp(): Promise<void> {
  connectEarly();
  for (const file of firstFiles) if (file.endsWith(".wasm")) void compiled(file);
  showBeforeApp("splash");
  await keepTrying(
    () => need("shell.*.txt"),
    (outcome) => {
      Object.assign(element("wordless"), { hidden: false, textContent: known[language()]?.waiting });
      if (outcome !== "replaced") return;
      prepareOffline();
      setTimeout(update, RETRY_MS);
    },
  );
  receiveGuest();
  languageChanged.listen(showWords);
  showWords();
  redraw.emit();
  void bridgeTheWait();
  await keepTrying(() => downloadPart("app"), showBeforeApp);
  await start({ module_or_path: compiled("app.wasm") }).catch(crashInBrowser);
}
