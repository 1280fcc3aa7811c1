// The page's buttons: a new game, or the way back to the one that this link began.
import { part, say, shell } from "./parts";
import type { Game, Page, Reader, WayIn } from "./reader";

export type Stored = Awaited<ReturnType<typeof shell.gamesOf>>[number];

interface Visit {
  stored: Stored[];
  /** Reads the link again, since the page may have lain open for hours. */
  read(): Page;
  reader: Reader;
}

type Offer = [label: string, onclick: () => void];

const START = { mission: "Get ready to play", council: "Start the game" };

function start(visit: Visit): void {
  const page = visit.read();
  const [{ game }, fresh] = [page.bill, page.wayIn?.fresh];
  if (!fresh) return showWayIn(visit, page);
  visit.reader.sit(fresh.id, true);
  shell.beginSave(game, JSON.stringify(fresh));
  shell.replace(`#/${game}`);
}

function goOn({ reader }: Visit, game: Game, { id }: Stored, sharesClock = false): void {
  reader.sit(id, sharesClock);
  shell.makeLive(game, id);
  shell.replace(`#/${game}`);
}

function wayBack(visit: Visit, game: Game, begun: Stored, { hasNewClock }: WayIn): Offer {
  if (begun.finished) return ["See how it ended", () => shell.go(`#/${game}?id=${begun.id}`)];
  if (hasNewClock) return ["Go on, with the round's clock", () => goOn(visit, game, begun, true)];
  return ["Return to this event's game", () => goOn(visit, game, begun)];
}

function offer(name: string, offered: Offer | undefined | null | false): void {
  const [label, onclick] = offered || [];
  say(name, label).onclick = onclick ?? null;
}

function showGame(name: string, game: Stored | undefined): void {
  part(name).hidden = !game;
  say(`${name}-title`, game?.title);
  say(`${name}-status`, game && `${game.status} · ${shell.dateAndTime(game.updatedAt)}`);
}

export function showWayIn(visit: Visit, { bill: { game }, wayIn, seat }: Page): void {
  const { stored } = visit;
  const begun = stored.find(({ id }) => id === wayIn?.begun);
  if (wayIn?.wayBack === "atOnce") return shell.replace(`#/${game}`);
  const fresh = (label: string): Offer | undefined => (wayIn?.fresh ? [label, () => start(visit)] : undefined);
  const back = begun && wayIn && wayBack(visit, game, begun, wayIn);
  const isBackFirst = wayIn?.wayBack === "first";
  offer("main", isBackFirst ? back : fresh(START[game]));
  // A round's table plays one game, and the menu has a new one if that must be.
  offer("other", isBackFirst ? !seat && fresh("Start a new game instead") : back);
  offer("own-clock", begun && wayIn?.hasNewClock && ["Go on, with its own clock", () => goOn(visit, game, begun)]);
  showGame("begun", begun);
  const isInTheWay = (other: Stored) => other.kind === game && other.live && !other.finished && other !== begun;
  showGame("live", wayIn ? stored.find(isInTheWay) : undefined);
  part<HTMLAnchorElement>("go-on").href = `#/${game}`;
  say("refusal", begun ? "" : wayIn?.refusal);
  say("clock", wayIn?.clock);
}
