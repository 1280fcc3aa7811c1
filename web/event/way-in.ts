// The page's buttons: a new game, or the way back to the one that this link began.
import { part, say, shell } from "./parts";
import type { Game, Reader, WayIn } from "./reader";

export type Stored = Awaited<ReturnType<typeof shell.gamesOf>>[number];

interface Visit {
  game: Game;
  stored: Stored[];
  /** Reads the link again, since the page may have lain open for hours. */
  read(): WayIn;
  reader: Reader;
}

type Offer = [label: string, onclick: () => void];

const START = { mission: "Get ready to play", council: "Start the game" };

function start(visit: Visit): void {
  const wayIn = visit.read();
  const { fresh, ends } = wayIn;
  if (!fresh) return showWayIn(visit, wayIn);
  if (ends) visit.reader.shareClock(fresh.id, ends);
  shell.makeLive(visit.game, fresh.id);
  shell.beginSave(visit.game, JSON.stringify(fresh));
  shell.replace(`#/${visit.game}`);
}

function goOn({ game, reader }: Visit, { id }: Stored, ends?: number | null): void {
  if (ends) reader.shareClock(id, ends);
  shell.makeLive(game, id);
  shell.replace(`#/${game}`);
}

function wayBack(visit: Visit, begun: Stored, { hasNewClock, ends }: WayIn): Offer {
  if (begun.finished) return ["See how it ended", () => shell.go(`#/${visit.game}?id=${begun.id}`)];
  if (hasNewClock) return ["Go on, with the round's clock", () => goOn(visit, begun, ends)];
  return ["Return to this event's game", () => goOn(visit, begun)];
}

function offer(name: string, offered: Offer | undefined | false): void {
  const [label, onclick] = offered || [];
  say(name, label).onclick = onclick ?? null;
}

function showGame(name: string, game: Stored | undefined): void {
  part(name).hidden = !game;
  say(`${name}-title`, game?.title);
  say(`${name}-status`, game && `${game.status} · ${shell.dateAndTime(game.updatedAt)}`);
}

export function showWayIn(visit: Visit, wayIn: WayIn): void {
  const { game, stored } = visit;
  const begun = stored.find(({ id }) => id === wayIn.begun);
  if (begun && wayIn.wayBack === "atOnce") return shell.replace(`#/${game}`);
  const fresh = (label: string): Offer | undefined => (wayIn.fresh ? [label, () => start(visit)] : undefined);
  const back = begun && wayBack(visit, begun, wayIn);
  const isBackFirst = wayIn.wayBack === "first";
  offer("main", isBackFirst ? back : fresh(START[game]));
  offer("other", isBackFirst ? fresh("Start a new game instead") : back);
  offer("own-clock", begun && wayIn.hasNewClock && ["Go on, with its own clock", () => goOn(visit, begun)]);
  showGame("begun", begun);
  const other = stored.find((other) => other.kind === game && other.live && !other.finished && other !== begun);
  showGame("live", other);
  part<HTMLAnchorElement>("go-on").href = `#/${game}`;
  say("refusal", begun ? "" : wayIn.refusal);
  say("clock", wayIn.timeLeft && `All tables share one clock, with ${wayIn.timeLeft} left.`);
}
