// What the bundle's wasm makes of a link. The files of those names in `src` write it.
import type { Listing } from "../shell/storage/listing";

export type Game = "mission" | "council";

export interface Bill {
  game: Game;
  name: string;
  pairing: string;
  summary: string;
  players: string;
  note: string;
  occasion: { date: { day: number } | { local: number } | { instant: number } | null; place: string };
  faults: string[];
  restrictions: string[];
  rules: string[];
  settings: string[];
  rulings: string;
  hasCheckIn: boolean;
}

export interface WayIn {
  fresh: Listing | null;
  refusal: string | null;
  begun: string | null;
  wayBack: "offered" | "first" | "atOnce";
  clock: string | null;
  hasNewClock: boolean;
}

export interface Seat {
  names: string[];
  player: string | null;
  table: number | null;
  opponent: string | null;
  fleet: string | null;
  starts: number | null;
}

export interface Page {
  bill: Bill;
  wayIn: WayIn | null;
  seat: Seat | null;
  hasUsualFleet: boolean;
}

export interface Link {
  mark(): string;
  /** A `Page`, as JSON. It throws the cause if the link has no page on this phone. */
  page(stored: string, chosen?: string): string;
  calendar(): string | undefined;
  rememberPlayer(): void;
  shareClock(id: string): void;
}

export interface Reader {
  /** It throws the cause if the link cannot be read. */
  read(address: string): Link;
}
