// The page's buttons: a new game, or the way back to the one that this link began.
import { formats } from "../kit/formats";
import { t, word } from "../kit/words";
import { part, say, shell } from "./parts";
import type { Game, Link, Page, WayIn } from "./reader";

export type Stored = Awaited<ReturnType<typeof shell.gamesOf>>[number];

interface Visit {
  stored: Stored[];
  link: Link;
  /** The page as it is now, since it may have lain open for hours. */
  pageNow(): Page;
}

type Offer = [label: string, onclick: () => void];

function start(visit: Visit): void {
  const page = visit.pageNow();
  const [{ game }, fresh] = [page.bill, page.wayIn?.fresh];
  if (!fresh) return showWayIn(visit, page);
  visit.link.rememberPlayer();
  visit.link.shareClock(fresh.id);
  shell.beginSave(game, JSON.stringify(fresh));
  shell.replace(`#/${game}`);
}

function goOn({ link }: Visit, game: Game, { id }: Stored, sharesClock = false): void {
  link.rememberPlayer();
  if (sharesClock) link.shareClock(id);
  shell.makeLive(game, id);
  shell.replace(`#/${game}`);
}

function wayBack(visit: Visit, game: Game, begun: Stored, { hasNewClock }: WayIn): Offer {
  if (begun.finished) return [t("event-see-result"), () => shell.go(`#/${game}?id=${begun.id}`)];
  if (hasNewClock) return [t("event-go-on-shared-clock"), () => goOn(visit, game, begun, true)];
  return [t("event-return"), () => goOn(visit, game, begun)];
}

function offer(name: string, offered: Offer | undefined | null | false): void {
  const [label, onclick] = offered || [];
  say(name, label).onclick = onclick ?? null;
}

function showGame(name: string, game: Stored | undefined): void {
  part(name).hidden = !game;
  say(`${name}-title`, game && word(game.title));
  say(`${name}-status`, game && `${word(game.status)} · ${formats.dateAndTime(game.updatedAt)}`);
}

export function showWayIn(visit: Visit, { bill: { game }, wayIn, seat }: Page): void {
  const { stored } = visit;
  const begun = stored.find(({ id }) => id === wayIn?.begun);
  if (wayIn?.wayBack === "atOnce") return shell.replace(`#/${game}`);
  const fresh = (label: string): Offer | undefined => (wayIn?.fresh ? [label, () => start(visit)] : undefined);
  const back = begun && wayIn && wayBack(visit, game, begun, wayIn);
  const isBackFirst = wayIn?.wayBack === "first";
  offer("main", isBackFirst ? back : fresh(game === "mission" ? t("event-get-ready") : t("event-start")));
  // A round's table plays one game, and the menu has a new one if that must be.
  offer("other", isBackFirst ? !seat && fresh(t("event-new-game-instead")) : back);
  offer("own-clock", begun && wayIn?.hasNewClock && [t("event-go-on-own-clock"), () => goOn(visit, game, begun)]);
  showGame("begun", begun);
  const isInTheWay = (other: Stored) => other.kind === game && other.live && !other.finished && other !== begun;
  showGame("live", wayIn ? stored.find(isInTheWay) : undefined);
  part<HTMLAnchorElement>("go-on").href = `#/${game}`;
  say("refusal", begun ? "" : wayIn?.refusal);
  say("clock", wayIn?.clock);
}
