// Measures for src/kit/names.rs, which decides. A name is measured when it or its box changes, and at no other time.

/** `others` has a name on each line. It gives the type's size in tenths, and then the lines. */
type Fit = (name: string, others: string, width: number, lines: number, size: number) => string[];

/** Sizes in the page are rounded. */
const SLACK = 0.5;
/** Made for the first name that does not fit as it is. A browser that is short of memory gives none. */
let pen: CanvasRenderingContext2D | null;
let letterSpacing = 0;

export const widthOf = (text: string): number => (pen?.measureText(text).width ?? 0) + letterSpacing * text.length;

const nameIn = (room: Element): string => room.getAttribute("name") ?? "";

/** Nothing for a name that stands whole on one line, as most do. */
function fitOf(room: Element, { width, height }: DOMRectReadOnly, others: string, fit: Fit): string[] {
  const whole = room.nextElementSibling as Element;
  const style = getComputedStyle(whole);
  const leading = parseFloat(style.lineHeight);
  if (!width || (whole.scrollWidth <= whole.clientWidth && whole.scrollHeight < 1.5 * leading)) return [];
  pen ??= document.createElement("canvas").getContext("2d");
  if (!pen) return [];
  pen.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  letterSpacing = parseFloat(style.letterSpacing) || 0;
  const shown = (name: string) => (style.textTransform === "uppercase" ? name.toUpperCase() : name);
  return fit(shown(nameIn(room)), shown(others), width + SLACK, (height + SLACK) / leading, parseFloat(style.fontSize));
}

export function fitNamesBy(fit: Fit): void {
  const resizes = new ResizeObserver((entries) => {
    const others = [...document.querySelectorAll("name-room")].map(nameIn).join("\n");
    // All are measured before any is changed, so that the page is laid out once.
    const fits = entries.map(({ target, contentRect }) => ({ target, fit: fitOf(target, contentRect, others, fit) }));
    for (const { target, fit } of fits) {
      if (!fit.length && !target.hasAttribute("data-shown")) continue;
      target.setAttribute("data-tenths", fit[0] ?? "");
      target.setAttribute("data-shown", fit.slice(1).join("\n"));
    }
  });
  class NameRoom extends HTMLElement {
    static observedAttributes = ["name"];
    connectedCallback() {
      resizes.observe(this);
    }
    disconnectedCallback() {
      resizes.unobserve(this);
    }
    attributeChangedCallback() {
      resizes.unobserve(this);
      if (this.isConnected) resizes.observe(this);
    }
  }
  customElements.define("name-room", NameRoom);
}
