// Saves as files. This needs no wasm, so it works after a crash.
import { type Listing, type Parts, readIndex, readSave } from "./disk";
import { download } from "./files";
import { pref, prefsStartingWith } from "./prefs";
import { sayWhatIsLacking } from "./shortfall";
import { t } from "./words";

/** The rules read files of up to 50 MB, so a larger archive is written in parts. */
const PART_BYTES = 49_000_000;
const ARCHIVE = { format: "chaos-companion", version: 3, kind: "archive" };
/** A connection that was lost is usually back within these. */
const PAUSES_MS = [200, 400, 800];
/** So many saves are read side by side. */
const BATCH = 25;

const FAILED = "failed";

/** What the disk has not taken yet, as the keeper crate holds it. */
const unsaved = (): { listing: Listing; entries: string[] }[] =>
  prefsStartingWith("unsaved.").flatMap((text) => {
    const copy = parsed(text) as { listing?: Listing; entries: string[] } | null;
    return copy?.listing ? [{ listing: copy.listing, entries: copy.entries }] : [];
  });

function downloadSave(label: string, save: object): void {
  const name = `chaos-companion-${label}-${new Date().toISOString().slice(0, 10)}.json`;
  download(name, JSON.stringify(save), "application/json");
}

/** A record that is no longer JSON goes along as text, so that it cannot spoil the rest. */
function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function whole({ head, entries, hasGap }: Parts): { kind?: string; log: unknown[] } {
  const fields = parsed(head);
  // A lost record must read as damage, not as a shorter game.
  const log = [...entries.map(parsed), ...(hasGap ? ["a stored entry is missing"] : [])];
  return { ...(typeof fields === "object" ? fields : { head }), log };
}

async function patiently<T>(read: () => Promise<string>, pauses = PAUSES_MS): Promise<T | typeof FAILED> {
  try {
    return JSON.parse(await read());
  } catch {
    if (!pauses.length) return FAILED;
    await new Promise((resolve) => setTimeout(resolve, pauses[0]));
    return patiently(read, pauses.slice(1));
  }
}

async function open(id: string, copies = unsaved(), pauses = PAUSES_MS): Promise<Parts | null | typeof FAILED> {
  const copy = copies.find(({ listing }) => listing.id === id);
  if (copy) return { head: copy.listing.head, entries: copy.entries, hasGap: false };
  return patiently(() => readSave(id), pauses);
}

export async function exportGame(id: string): Promise<void> {
  const parts = await open(id);
  if (parts === FAILED) return sayWhatIsLacking(t("shell-export-unread"), () => exportGame(id));
  if (!parts) return sayWhatIsLacking(t("shell-export-gone"), () => exportGame(id));
  const save = whole(parts);
  downloadSave(save.kind ?? "save", save);
}

/** What gives the games their meaning on this phone. The rules' `Belongings` reads it. */
function belongings(): object {
  const [name, ...formerNames] = pref("owner-names").split("\n");
  const fleet = pref("owner-fleet-deleted") ? "" : pref("owner-fleet").split("\n")[0];
  const eventFleets = listIn("event-fleets")
    .filter(Array.isArray)
    .flatMap(([event, kept, isDeleted]) => (isDeleted ? [] : [{ event, fleet: String(kept).split("\n")[0] }]));
  const diary = [...pref("events").matchAll(/^(\d+) (.*)$/gm)].map(([, at, link]) => ({ opened: Number(at), link }));
  const [title, events, same, best] = listIn("season");
  return { owner: { name, formerNames, fleet, eventFleets, events: diary }, season: { title, events, same, best } };
}

function listIn(key: string): unknown[] {
  const list = parsed(pref(key));
  return Array.isArray(list) ? list : [];
}

function downloadArchive(saves: object[]): void {
  let [part, games, bytes] = [1, [] as object[], 0];
  const write = () => {
    downloadSave(part > 1 ? `all-part-${part}` : "all", { ...ARCHIVE, ...belongings(), games });
    [part, games, bytes] = [part + 1, [], 0];
  };
  for (const save of saves) {
    const size = new TextEncoder().encode(`${JSON.stringify(save)},`).length;
    if (games.length && bytes + size > PART_BYTES) write();
    games.push(save);
    bytes += size;
  }
  write();
}

export async function exportAll(): Promise<void> {
  const index = await patiently<[unknown, Record<string, string>]>(() => readIndex("null"));
  const isWhole = index !== FAILED;
  const stored: Listing[] = Object.values(isWhole ? index[1] : {}).map((text) => JSON.parse(text));
  const byId = new Map([...stored, ...unsaved().map(({ listing }) => listing)].map((it) => [it.id, it]));
  const wanted = [...byId.values()].filter((it) => !it.deleted && !it.draft).sort((a, b) => b.updatedAt - a.updatedAt);
  const saves: object[] = [];
  let pauses = PAUSES_MS;
  for (let at = 0; at < wanted.length; at += BATCH) {
    const copies = unsaved();
    const batch = await Promise.all(wanted.slice(at, at + BATCH).map(({ id }) => open(id, copies, pauses)));
    // Once storage is down, waiting for each of the other batches would take minutes.
    pauses = batch.at(-1) === FAILED ? [] : PAUSES_MS;
    for (const parts of batch) if (parts !== FAILED && parts) saves.push(whole(parts));
  }
  const count = saves.length;
  if (isWhole && count === wanted.length) return downloadArchive(saves);
  const lack = isWhole ? t("shell-export-short", { count, all: wanted.length }) : t("shell-export-unlisted", { count });
  sayWhatIsLacking(lack, exportAll, count ? () => downloadArchive(saves) : undefined);
}
