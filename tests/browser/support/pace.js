/**
 * Runs in the page. Playwright clicks faster than any hand, and the app would take that for double taps. So each press
 * is stamped a minute late, as if the player had stopped to think. `finger.js` sets `isHurried` for its own touches.
 */
export function stampLater() {
  Object.defineProperty(UIEvent.prototype, "timeStamp", {
    // A pop-up runs this twice.
    configurable: true,
    get() {
      const thought = ["pointerdown", "touchstart"].includes(this.type) && !window.isHurried ? 60_000 : 0;
      return Reflect.get(Event.prototype, "timeStamp", this) + thought;
    },
  });
}

/** Runs in the page. Such a player also waits for an event's whole page, however slow the machine is. */
function skipFirstWords() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("#first-words { display: none }");
  document.adoptedStyleSheets = [sheet];
}

/** Makes every tap in a context's pages and frames an unhurried one, with no waiting. */
export async function unhurry(context) {
  await context.addInitScript(stampLater);
  await context.addInitScript(skipFirstWords);
  return context;
}
