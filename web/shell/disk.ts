// The keeper crate's `Disk`, in IndexedDB. Heads and entries are opaque text here: only the rules read them.
import { entriesOf, result, type Stores, transact } from "./database";

/** The fields of a record in `games` that matter here. */
export interface Listing {
  id: string;
  head: string;
  slot?: string | null;
  updatedAt: number;
  deleted?: boolean;
  draft?: boolean;
}

export interface Parts {
  head: string;
  entries: string[];
  hasGap: boolean;
}

interface Change {
  listing: Listing;
  expects: { count: number; last: string | null };
  from: number;
  entries: string[];
}

/** All work so far, and the writes among it. */
let queue: Promise<unknown> = Promise.resolve();
let writes = queue;

/** A read sees every earlier write, and answers come in the order that they were asked for, in JSON. */
function inTurn(mode: IDBTransactionMode, work: (stores: Stores) => Promise<unknown>): Promise<string> {
  const done = (mode === "readonly" ? writes : queue).then(() => transact(mode, work)).then(JSON.stringify);
  const settled = (queue = Promise.allSettled([queue, done]).then(() => {}));
  if (mode !== "readonly") writes = settled;
  return settled.then(() => done);
}

const listingOf = ({ games }: Stores, id: string): Promise<Listing | undefined> => result(games.get(id));

/** The slots, with the listings of their games and of the others, or with every listing for `null`. */
export const readIndex = (others: string): Promise<string> =>
  inTurn("readonly", async (stores) => {
    const [keys, ids] = await Promise.all([result(stores.slots.getAllKeys()), result<string[]>(stores.slots.getAll())]);
    const wanted: string[] | null = JSON.parse(others);
    const listings = await (wanted
      ? Promise.all([...ids, ...wanted].map((id) => listingOf(stores, id)))
      : result<Listing[]>(stores.games.getAll()));
    // Each is a text of its own, so that a damaged one cannot hide the others.
    const records = listings.flatMap((listing) => (listing ? [[listing.id, JSON.stringify(listing)]] : []));
    return [Object.fromEntries(ids.map((id, at) => [keys[at], String(id)])), Object.fromEntries(records)];
  });

export const readSave = (id: string): Promise<string> =>
  inTurn("readonly", async (stores): Promise<Parts | null> => {
    const [listing, texts, last] = await Promise.all([
      listingOf(stores, id),
      result<unknown[]>(stores.entries.getAll(entriesOf(id))),
      result(stores.entries.openKeyCursor(entriesOf(id), "prev")),
    ]);
    if (!listing && !last) return null;
    const hasGap = Boolean(last) && (last?.key as [string, number])[1] !== texts.length - 1;
    return { head: String(listing?.head ?? ""), entries: texts.map(String), hasGap };
  });

export function writeSave(json: string, claimJson: string): Promise<string> {
  const [{ listing, expects, from, entries: texts }, claim]: [Change, string] = [
    JSON.parse(json),
    JSON.parse(claimJson),
  ];
  const { id, slot } = listing;
  if (!from) void navigator.storage?.persist?.().catch(() => {});
  return inTurn("readwrite", async ({ games, entries, slots }) => {
    const [count, last, live] = await Promise.all([
      result(entries.count(entriesOf(id))),
      result(entries.openCursor(entriesOf(id), "prev")),
      slot && result<string | undefined>(slots.get(slot)),
    ]);
    if (count !== expects.count || (last && String(last.value)) !== expects.last) return "unexpected";
    if (from < count) entries.delete(entriesOf(id, from));
    texts.forEach((text, at) => entries.add(text, [id, from + at]));
    games.put(listing);
    if (!slot || live === id || claim === "never" || (claim === "ifEmpty" && live)) return "written";
    slots.put(id, slot);
    return "tookSlot";
  });
}

export const setSlot = (slot: string, id: string): Promise<string> =>
  inTurn("readwrite", async (stores) => Boolean((await listingOf(stores, id)) && stores.slots.put(id, slot)));

/** A patch that names a time of change holds only for the listing of that time. */
export const patchListing = (id: string, json: string): Promise<string> =>
  inTurn("readwrite", async (stores) => {
    const listing = await listingOf(stores, id);
    const patched = { ...listing, ...JSON.parse(json) };
    return Boolean(listing && patched.updatedAt === listing.updatedAt && stores.games.put(patched));
  });

export const removeSave = (id: string): Promise<string> =>
  inTurn("readwrite", async ({ games, entries }) => Boolean(games.delete(id) && entries.delete(entriesOf(id))));
