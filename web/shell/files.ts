// Getting things out of the app, and into it. Exports need no wasm, so they work after a crash.
import { cards, openSave } from "./store";

/** The rules read files of up to 50 MB, so a larger archive is written in parts. */
const PART_BYTES = 49_000_000;

export function download(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

function downloadSave(label: string, text: string): void {
  download(`chaos-companion-${label}-${new Date().toISOString().slice(0, 10)}.json`, text, "application/json");
}

export async function exportGame(id: string): Promise<void> {
  const save = await openSave(id);
  if (save) downloadSave(save.card.kind, save.text());
}

/** A save that is no longer JSON goes in as a string, so that it cannot spoil the rest. */
function archived(text: string): string {
  try {
    JSON.parse(text);
    return text;
  } catch {
    return JSON.stringify(text);
  }
}

export async function exportAll(): Promise<void> {
  let [part, games, bytes] = [1, [] as string[], 0];
  const write = () => {
    const archive = `{"format":"chaos-companion","version":1,"kind":"archive","games":[\n${games.join(",\n")}\n]}`;
    downloadSave(part > 1 ? `all-part-${part}` : "all", archive);
    [part, games, bytes] = [part + 1, [], 0];
  };
  for (const card of await cards()) {
    const save = card.deleted ? undefined : await openSave(card.id);
    if (!save) continue;
    const text = archived(save.text());
    const { size } = new Blob([text, ",\n"]);
    if (games.length && bytes + size > PART_BYTES) write();
    games.push(text);
    bytes += size;
  }
  write();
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

export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export function canShare(): boolean {
  return "share" in navigator;
}

export function share(text: string): void {
  // Closing the share sheet rejects, and is no fault.
  navigator.share({ text }).catch(() => {});
}
