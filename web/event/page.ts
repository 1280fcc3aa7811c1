// An event link's page. It reads the link once, and draws whenever the device's games or the language change.
import { fillWords, locale, onLanguage } from "../kit/words";
import { showBill } from "./bill";
import { showFleet } from "./fleet";
import markup from "./page.html";
import { part, root, say, shell } from "./parts";
import type { Link, Page, Reader } from "./reader";
import { showSeat } from "./seat";
import { showWayIn, type Stored } from "./way-in";

/** The link that is drawn, or on its way. Empty on any other screen. */
let address = "";
let link: Link | undefined;
let page: Page | undefined;
/** The name that was tapped in a round's list. */
let chosen: string | undefined;

const readGames = (): Promise<Stored[]> => shell.gamesOf("mission", "council");

// This script arrives well before its wasm, so what is slow the first time is done while that is on its way.
let gamesAtFirst: Promise<Stored[]> | undefined = readGames();
// The build's own text, never a user's.
const template = Object.assign(document.createElement("template"), { innerHTML: markup });
new Intl.DateTimeFormat(locale(), { weekday: "short", month: "short" });
shell.onRedraw(() => shell.activeBundle() === "event" || (gamesAtFirst = undefined));

function copyOfTemplate(): Node {
  const copy = template.content.cloneNode(true) as DocumentFragment;
  fillWords(copy);
  return copy;
}

function show(link: Link, stored: Stored[], redraw: () => void): void {
  const mark = link.mark();
  const ownGames = JSON.stringify(stored.filter(({ head }) => head.includes(mark)));
  const pageNow = (): Page => JSON.parse(link.page(ownGames, chosen));
  page = pageNow();
  part("page").hidden = false;
  showBill(page.bill, link);
  void showFleet(page);
  showSeat(page.seat, (name) => {
    chosen = name;
    // Anyone else is remembered as they go to their table, but the bye has no such button.
    if (!pageNow().seat?.table) link.rememberPlayer();
    redraw();
  });
  showWayIn({ stored, link, pageNow }, page);
}

async function draw(reader: Reader): Promise<void> {
  const wanted = address;
  const stored = await (gamesAtFirst ?? readGames());
  gamesAtFirst = undefined;
  if (address !== wanted) return;
  if (!root().firstChild) root().append(copyOfTemplate());
  try {
    show((link ??= reader.read(address)), stored, () => void draw(reader));
  } catch (cause) {
    if (typeof cause !== "string") throw cause;
    part("page").hidden = true;
    say("unreadable", cause);
  }
  shell.viewReady("event");
}

export function open(reader: Reader): void {
  const redraw = () => address && void draw(reader);
  const follow = () => {
    const now = shell.activeBundle() === "event" ? shell.fragment() : "";
    if (now === address) return void (page && showFleet(page));
    [address, link, page, chosen] = [now, undefined, undefined, undefined];
    root().replaceChildren();
    redraw();
  };
  shell.onRedraw(follow);
  shell.onChange(redraw);
  onLanguage(redraw);
  follow();
}
