// Saved games of every kind. Entries are opaque text here: only the rules read them.
// This lives outside the wasm bundles so that games outlast a change of bundle, or a crash, even without storage.
import { result, type Stores, transact } from "./database";
import { redraw, signal } from "./dom";

/** A deleted game can be brought back for this long. */
const GRACE_MS = 24 * 60 * 60 * 1000;

/** A game's record in the `games` store. */
export interface Card {
  id: string;
  kind: string;
  /** The save without its log, as JSON. */
  head: string;
  title: string;
  status: string;
  finished: boolean;
  updatedAt: number;
  deleted?: boolean;
}

/** Another tab changed this game, or this slot. */
export const changes = signal<[id: string, slot: string]>();
const otherTabs = "BroadcastChannel" in globalThis ? new BroadcastChannel("chaos-companion") : undefined;
otherTabs?.addEventListener("message", ({ data }) => changes.emit(data.id, data.slot));

/** Games and slots that storage would not take. */
const unsaved = new Map<string, Save>();
const unsavedSlots = new Map<string, string>();
let failure = "";

/** Why games are only in memory. Empty while storage works. */
export function storageProblem(): string {
  return failure;
}

function report(error?: unknown): void {
  const name = error instanceof Error ? error.name : "";
  const cause = { QuotaExceededError: "is full", SecurityError: "is blocked" }[name] ?? "has failed";
  const next = error ? `Storage ${cause}.` : unsaved.size ? failure : "";
  if (next === failure) return;
  failure = next;
  redraw.emit();
}

let queue: Promise<unknown> = Promise.resolve();

/** Storage work runs in the order that it was asked for, so a read sees every earlier write. */
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/** A failure is reported, and answered with undefined. */
function attempt<T>(mode: IDBTransactionMode, work: (stores: Stores) => T | Promise<T>): Promise<T | undefined> {
  return transact(mode, work).catch((error) => void report(error));
}

const entriesOf = (id: string) => IDBKeyRange.bound([id, 0], [id, Infinity]);

/** One tab's hold on one game. */
export class Save {
  /** How many entries are safe. Those after it lost to another tab, or still wait, and must be decided again. */
  accepted: number;
  private stored: number;
  private outdated = false;

  constructor(
    public card: Card,
    private entries: string[],
    /** The slot that the game takes with its first write. */
    private slot = "",
  ) {
    this.accepted = this.stored = entries.length;
  }

  get id(): string {
    return String(this.card.id);
  }

  text(): string {
    return `${String(this.card.head).slice(0, -1)},"log":[${this.entries.join(",")}]}`;
  }

  append(entries: string[], summary: string): void {
    this.entries = this.entries.concat(entries);
    this.card = { ...this.card, ...JSON.parse(summary), updatedAt: Date.now(), deleted: false };
    const [card, upTo] = [this.card, this.entries.length];
    void inTurn(() => this.write(card, upTo));
  }

  private async write(card: Card, upTo: number): Promise<void> {
    // A later append writes this one's entries too, so quick taps share one transaction.
    if (this.outdated || card !== this.card) return;
    const { id } = card;
    try {
      await transact("readwrite", ({ games, entries, slots }) => {
        for (let at = this.stored; at < upTo; at++) entries.add(this.entries[at], [id, at]);
        games.put(card);
        if (this.slot && (unsavedSlots.get(this.slot) ?? id) === id) slots.put(id, this.slot);
      });
      otherTabs?.postMessage({ id, slot: this.slot });
      if (unsavedSlots.get(this.slot) === id) unsavedSlots.delete(this.slot);
      [this.stored, this.slot] = [upTo, ""];
      unsaved.delete(id);
      report();
    } catch (error) {
      if (error instanceof Error && error.name === "ConstraintError" && !unsaved.has(id)) {
        this.outdated = true;
        return changes.emit(id, "");
      }
      unsaved.set(id, this);
      report(error);
    }
    this.accepted = upTo;
  }
}

/** Begins a save, which its first append writes. A slot, if named, then points to it. */
export function createSave(slot: string, head: string): Save {
  const { id, kind } = JSON.parse(head);
  if (slot) unsavedSlots.set(slot, id);
  void navigator.storage?.persist?.().catch(() => {});
  return new Save({ id, kind, head, title: "", status: "", finished: false, updatedAt: 0 }, [], slot);
}

async function read(id: string | undefined): Promise<Save | undefined> {
  if (id === undefined) return undefined;
  const fromStorage = async ({ games, entries }: Stores) => {
    const [card, texts, last] = await Promise.all([
      result<Card | undefined>(games.get(id)),
      result<string[]>(entries.getAll(entriesOf(id))),
      result(entries.openKeyCursor(entriesOf(id), "prev")),
    ]);
    // A lost record must read as damage, not as a shorter game.
    const hasGap = last && (last.key as [string, number])[1] !== texts.length - 1;
    return card && new Save(card, hasGap ? [...texts, '"a stored entry is missing"'] : texts);
  };
  return unsaved.get(id) ?? attempt("readonly", fromStorage);
}

async function idIn(slot: string): Promise<string | undefined> {
  return unsavedSlots.get(slot) ?? attempt("readonly", ({ slots }) => result<string | undefined>(slots.get(slot)));
}

export function openSave(id: string): Promise<Save | undefined> {
  return inTurn(() => read(id));
}

/** The live game of a slot, such as "mission". */
export function currentSave(slot: string): Promise<Save | undefined> {
  return inTurn(async () => {
    const save = await read(await idIn(slot));
    return save?.card.deleted ? undefined : save;
  });
}

/** The same, without reading its log. */
export function currentCard(slot: string): Promise<Card | undefined> {
  return inTurn(async () => {
    const id = await idIn(slot);
    if (id === undefined) return undefined;
    const card = unsaved.get(id)?.card ?? (await attempt("readonly", ({ games }) => result<Card>(games.get(id))));
    return card?.deleted ? undefined : card;
  });
}

export function makeCurrent(slot: string, id: string): void {
  void inTurn(async () => {
    unsavedSlots.set(slot, id);
    if (unsaved.has(id) || !(await attempt("readwrite", ({ slots }) => slots.put(id, slot)))) return;
    unsavedSlots.delete(slot);
    otherTabs?.postMessage({ id, slot });
  });
}

export function setDeleted(id: string, deleted: boolean): void {
  void inTurn(async () => {
    const change = { deleted, updatedAt: Date.now() };
    Object.assign(unsaved.get(id)?.card ?? {}, change);
    await attempt("readwrite", async ({ games }) => {
      const card = await result<Card | undefined>(games.get(id));
      if (card) games.put({ ...card, ...change });
    });
    otherTabs?.postMessage({ id, slot: "" });
  });
}

/** Every game, newest first. Games that were deleted long enough ago go for good. */
export function cards(): Promise<Card[]> {
  const isGone = (card: Card) => card.deleted && Date.now() - card.updatedAt > GRACE_MS;
  return inTurn(async () => {
    const stored = (await attempt("readonly", ({ games }) => result<Card[]>(games.getAll()))) ?? [];
    for (const { id } of stored.filter(isGone)) {
      await attempt("readwrite", ({ games, entries }) => [games.delete(id), entries.delete(entriesOf(id))]);
    }
    const kept = stored.filter((card) => !isGone(card) && !unsaved.has(card.id));
    return [...kept, ...[...unsaved.values()].map((save) => save.card)].sort((a, b) => b.updatedAt - a.updatedAt);
  });
}

/** The cards as the bundles read them. A damaged record must not hide the others, so each field is forced to type. */
export async function listGames(): Promise<string> {
  const listed = (await cards()).map(({ id, kind, title, status, finished, deleted, updatedAt }) => ({
    id: String(id),
    kind: String(kind),
    title: String(title),
    status: String(status),
    finished: Boolean(finished),
    deleted: Boolean(deleted),
    when: new Date(updatedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
  }));
  return JSON.stringify(listed);
}

/** The id of the unfinished game that an event link began, by the link's digest. */
export async function gameOfLink(digest: string): Promise<string | undefined> {
  const began = (card: Card) => String(card.head).includes(`"link":${JSON.stringify(digest)}`);
  return (await cards()).find((card) => began(card) && !card.finished && !card.deleted)?.id;
}

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}
