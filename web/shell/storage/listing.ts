// A game's record in the `games` store. The keeper crate's `Listing` writes it, and format 1 had only the first fields.
export interface Listing {
  id: string;
  kind: string;
  /** The save without its log, as JSON. */
  head: string;
  title: string;
  status: string;
  /** The title and the status are messages. Format 1 stored English. */
  facts?: boolean;
  finished: boolean;
  updatedAt: number;
  deleted?: boolean;
  deletedAt?: number;
  slot?: string | null;
  draft?: boolean;
  clock?: Countdown | null;
}

export interface Countdown {
  endsAt: number;
  mostLeft?: number;
  warnings: { left: number; words: string }[];
}
