// Getting things out of the app, and into it.
import { guardDownload, guardPrint } from "./guest";

export function download(name: string, content: string | Blob, type: string): void {
  guardDownload(typeof content === "string" ? content : undefined, () => {
    const href = URL.createObjectURL(new Blob([content], { type }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 10_000);
  });
}

/** The chosen file's bytes, or its size alone if that is over the limit, or undefined if it cannot be read. */
export async function readChosenFile(input: HTMLInputElement, limit: number): Promise<Uint8Array | number | undefined> {
  const file = input.files?.[0];
  try {
    return file && (file.size > limit ? file.size : new Uint8Array(await file.arrayBuffer()));
  } catch {
    return undefined;
  } finally {
    // Choosing the same file again must count as a change.
    input.value = "";
  }
}

export { copy } from "./clipboard";

export function print(): void {
  guardPrint(() => window.print());
}

export function canShare(): boolean {
  return "share" in navigator;
}

/** False if the browser refused. Closing the share sheet rejects too, and is no fault. */
export function share(text: string): Promise<boolean> {
  return navigator.share({ text }).then(
    () => true,
    (error: Error) => error.name === "AbortError",
  );
}
