// German has the longest words, so layouts are checked in it too. The screen changes language where it stands.
import { expect } from "@playwright/test";
import { nodesIn, readCatalog } from "../../../scripts/lib/catalogs.js";
import { fitted } from "./window.js";

/** `LAYOUT_LANGUAGE=fr` tries another in its place. */
export const CHECKED = process.env.LAYOUT_LANGUAGE ?? "de";

function phrasesIn(language) {
  const texts = [...readCatalog(language).catalog.values()].flatMap(({ message }) => nodesIn(message, "TextElement"));
  return texts.map(({ value }) => value.trim());
}

let onlyEnglish, longPhrases;

/** Whether a text is a message of the English catalog, or holds a long piece of one. */
function isEnglish(text) {
  if (!onlyEnglish) {
    const german = phrasesIn(CHECKED).join(" ");
    onlyEnglish = new Set(phrasesIn("en").filter((phrase) => /\p{L}{3}/u.test(phrase) && !german.includes(phrase)));
    longPhrases = [...onlyEnglish].filter((phrase) => phrase.split(" ").length > 3);
  }
  return onlyEnglish.has(text) || longPhrases.some((phrase) => text.includes(phrase));
}

/** All that the screen shows or says. A live region only repeats what was said before. */
const textsOn = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("body :not(script, style, [aria-live] *)")]
      .filter((node) => node.checkVisibility() && node.closest("[lang]") === document.documentElement)
      .flatMap((node) => [
        ...[...node.childNodes].filter((child) => child instanceof Text).map(({ data }) => data.trim()),
        ...["aria-label", "placeholder"].map((name) => node.getAttribute(name)),
      ])
      .filter(Boolean),
  );

/** Words that break in the middle, or run out of their button. */
const cutWords = (page) =>
  page.evaluate(() => {
    const scope = document.querySelector("dialog[open]") ?? document.body;
    const texts = [...scope.querySelectorAll(":not(script, style, textarea, option, [aria-live] *)")]
      .filter((node) => node.checkVisibility() && node.clientWidth !== 1)
      .flatMap((node) => [...node.childNodes].filter((child) => child instanceof Text));
    return texts.flatMap((text) => {
      const { textOverflow, webkitLineClamp } = getComputedStyle(text.parentElement);
      const mayShorten = textOverflow === "ellipsis" || webkitLineClamp !== "none";
      const frame = text.parentElement.closest("button, a.button, .tiles a")?.getBoundingClientRect();
      return [...text.data.matchAll(/(?<![\p{L}\u00ad])\p{L}{4,}(?![\p{L}\u00ad])/gu)]
        .filter(({ 0: word, index }) => {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          const [first, ...rest] = [...range.getClientRects()].filter(({ width }) => width > 1);
          const sticksOut = first && frame && (first.right > frame.right + 1 || first.left < frame.left - 1);
          return !mayShorten && (sticksOut || rest.some(({ top }) => Math.abs(top - first.top) > 4));
        })
        .map(([word]) => word);
    });
  });

export async function speak(page, code) {
  await page.evaluate((code) => chaosShell.setLanguage(code), code);
  await fitted(page);
}

/** Runs a check with the screen in German, where no English may be left, and turns it back. */
export async function inGerman(page, check) {
  const [english, whole] = [await textsOn(page), await page.evaluate(() => document.body.textContent)];
  await speak(page, CHECKED);
  const left = async () => (await textsOn(page)).filter((text) => english.includes(text) && isEnglish(text));
  const patience = { message: "English that is left", timeout: 5000, intervals: [20, 50, 100] };
  await expect.configure({ soft: true }).poll(left, patience).toEqual([]);
  // At large text sizes a word has to break somewhere.
  if (await page.evaluate(() => getComputedStyle(document.documentElement).fontSize === "16px")) {
    const own = (await cutWords(page)).filter((word) => !whole.includes(word));
    expect.soft(own, "German words that are cut").toEqual([]);
  }
  await check();
  await speak(page, "en");
}

export async function inBothLanguages(page, check) {
  await check();
  await inGerman(page, check);
}
