// What the bundle's wasm makes of a link. `src/bill.rs` and `src/way_in.rs` write it.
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
  calendar: string | null;
  faults: string[];
  restrictions: string[];
  rules: string[];
  settings: string[];
  rulings: string;
}

export interface WayIn {
  fresh: Listing | null;
  refusal: string | null;
  begun: string | null;
  wayBack: "offered" | "first" | "atOnce";
  ends: number | null;
  timeLeft: string | null;
  hasNewClock: boolean;
}

export interface Page {
  bill: Bill;
  wayIn: WayIn;
  hasUsualFleet: boolean;
}

export interface Reader {
  /** A `Page`, as JSON. It throws the cause if the link has no page. */
  read(link: string, stored: string): string;
  shareClock(id: string, ends: number): void;
}
