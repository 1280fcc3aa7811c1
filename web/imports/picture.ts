// Paints for src/picture.rs, and passes the result on. It is a canvas, since the page's policy allows no made-up image.
declare const chaosShell: typeof import("../shell/main").chaosShell;

/** The side of the box that icons are drawn in. */
const ICON = 24;

export class Picture {
  private readonly pen: CanvasRenderingContext2D;
  private readonly style: CSSStyleDeclaration;

  /** Throws if the browser has no memory left for a canvas. */
  constructor(canvas: HTMLCanvasElement, width: number, height: number) {
    const pen = Object.assign(canvas, { width, height }).getContext("2d");
    if (!pen) throw new Error("No canvas");
    this.pen = Object.assign(pen, { lineCap: "round", lineJoin: "round" });
    this.style = getComputedStyle(canvas);
  }

  private resolved(colour: string): string {
    return colour.startsWith("--") ? this.style.getPropertyValue(colour) : colour;
  }

  line(words: string, x: number, y: number, size: number, face: string, align: string, colour: string): void {
    Object.assign(this.pen, { font: font(this.style, face, size), textAlign: align, fillStyle: this.resolved(colour) });
    // The marks let the text's own first letter say which way it runs.
    this.pen.fillText(`\u2068${words}\u2069`, x, y);
  }

  block(x: number, y: number, width: number, height: number, radius: number, colour: string): void {
    this.pen.fillStyle = this.resolved(colour);
    this.pen.beginPath();
    this.pen.roundRect(x, y, width, height, radius);
    this.pen.fill();
  }

  fill(path: string, colour: string): void {
    this.pen.fillStyle = this.resolved(colour);
    this.pen.fill(new Path2D(path));
  }

  stroke(path: string, lineWidth: number, colour: string): void {
    Object.assign(this.pen, { lineWidth, strokeStyle: this.resolved(colour) }).stroke(new Path2D(path));
  }

  glow(x: number, y: number, radius: number, colour: string): void {
    // The pen spells an opaque colour as #rrggbb. Fading to plain `transparent` would pass through grey.
    this.pen.fillStyle = this.resolved(colour);
    const light = this.pen.createRadialGradient(x, y, 0, x, y, radius);
    light.addColorStop(0, this.pen.fillStyle);
    light.addColorStop(1, this.pen.fillStyle.startsWith("#") ? `${this.pen.fillStyle}00` : "transparent");
    this.pen.fillStyle = light;
    this.pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  shape(path: string, x: number, y: number, size: number, colour: string): void {
    this.pen.setTransform(size / ICON, 0, 0, size / ICON, x, y);
    this.fill(path, colour);
    this.pen.resetTransform();
  }

  outline(path: string, x: number, y: number, size: number, colour: string): void {
    this.pen.setTransform(size / ICON, 0, 0, size / ICON, x, y);
    this.stroke(path, 2, colour);
    this.pen.resetTransform();
  }

  icon(name: string, x: number, y: number, size: number, colour: string): void {
    for (const part of document.getElementById(`i-${name}`)?.children ?? []) {
      this.outline(pathOf(part), x, y, size, colour);
      if (part.getAttribute("fill") === "currentColor") this.shape(pathOf(part), x, y, size, colour);
    }
  }

  setOpacity(opacity: number): void {
    this.pen.globalAlpha = opacity;
  }
}

function font(style: CSSStyleDeclaration, face: string, size: number): string {
  const family = face === "display" ? style.getPropertyValue("--display") : style.fontFamily;
  return `${face === "body" ? 400 : 700} ${size}px ${family}`;
}

const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

/** It measures in the page's own faces, which its picture has too. */
export function widthInPicture(words: string, size: number, face: string): number {
  ruler.font = font(getComputedStyle(document.body), face, size);
  return ruler.measureText(words).width;
}

function pathOf(part: Element): string {
  const [x = 0, y = 0, r = 0] = ["cx", "cy", "r"].map((name) => Number(part.getAttribute(name)));
  return part.getAttribute("d") ?? `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
}

/** Not `toBlob`: Safari forgets the tap while that works, and then refuses to share. */
function fileOf(canvas: HTMLCanvasElement, name: string): File {
  const text = atob(canvas.toDataURL().split(",")[1] ?? "");
  // `Uint8Array.from` takes many times as long as this loop.
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  if (!bytes.length) throw new Error("No picture");
  return new File([bytes], name, { type: "image/png" });
}

export function canSharePictures(): boolean {
  return navigator.canShare?.({ files: [new File([], "picture.png", { type: "image/png" })] }) ?? false;
}

/** Closing the share sheet rejects too, as does a second tap while it is open. Neither is a fault. */
export async function sharePicture(canvas: HTMLCanvasElement, name: string): Promise<void> {
  await navigator.share({ files: [fileOf(canvas, name)] }).catch((error: Error) => {
    if (!["AbortError", "InvalidStateError"].includes(error.name)) throw error;
  });
}

export function savePicture(canvas: HTMLCanvasElement, name: string): void {
  chaosShell.download(name, fileOf(canvas, name), "image/png");
}
