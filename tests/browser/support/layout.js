// What can be measured of a screen's layout.
import { inBothLanguages } from "./german.js";
import { expect } from "./test.js";

/** What runs past the screen's edge, lies on something else, or scrolls sideways. */
export const clashes = (page) =>
  page.evaluate(() => {
    const scope = document.querySelector("dialog[open]") ?? document.querySelector(".view:not([hidden])");
    const boxes = [...scope.querySelectorAll("button, a.button, input:not([type=file]), h1, h2, [role=timer]")]
      .filter((node) => node.checkVisibility())
      .map((node) => ({ node, box: node.getBoundingClientRect(), layer: node.closest(".dock, .sheet > .bar") }));
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    const isApart = (a, b) => a.layer === b.layer && !a.node.contains(b.node) && !b.node.contains(a.node);
    const scrollsSideways = (node) =>
      getComputedStyle(node).overflowX === "auto" && node.scrollWidth > node.clientWidth;
    const scrollers = [...scope.querySelectorAll("div, main")].filter(scrollsSideways).map((node) => ({ node }));
    return boxes
      .filter((a) => a.box.right > innerWidth + 1 || boxes.some((b) => isApart(a, b) && overlap(a.box, b.box)))
      .concat(scrollers)
      .map(({ node }) => node.outerHTML.slice(0, 120));
  });

/** The words on screen that are drawn smaller than 12 px. In a picture, that depends on its scale too. */
export const smallPrint = (page) =>
  page.evaluate(() => {
    const hasWords = (node) => [...node.childNodes].some((child) => child instanceof Text && child.data.trim());
    const scale = (node) => Math.hypot(node.getScreenCTM?.().a ?? 1, node.getScreenCTM?.().b ?? 0);
    return [...document.querySelectorAll("body :not(script, style, title)")]
      .filter((node) => hasWords(node) && node.checkVisibility())
      .filter((node) => parseFloat(getComputedStyle(node).fontSize) * scale(node) < 11.95)
      .map((node) => node.outerHTML.slice(0, 120));
  });

export const expectTidy = (page) =>
  inBothLanguages(page, async () => {
    expect(await clashes(page)).toEqual([]);
    expect(await smallPrint(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
  });
