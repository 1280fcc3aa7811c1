// An event link's page: it reads the link whenever that or the device's games change, and draws what it says.
import { showBill } from "./bill";
import { showFleet } from "./fleet";
import markup from "./page.html";
import { part, root, say, shell } from "./parts";
import type { Page, Reader } from "./reader";
import { showSeat } from "./seat";
import { showWayIn, type Stored } from "./way-in";

/** The link that is drawn, or on its way. Empty on any other screen. */
let link = "";
let page: Page | undefined;
/** The name that was tapped in a round's list. */
let chosen: string | undefined;

const readGames = (): Promise<Stored[]> => shell.gamesOf("mission", "council");

// This script arrives well before its wasm, so what is slow the first time is done while that is on its way.
let gamesAtFirst: Promise<Stored[]> | undefined = readGames();
// The build's own text, never a user's.
const template = Object.assign(document.createElement("template"), { innerHTML: markup });
new Intl.DateTimeFormat(undefined, { weekday: "short", month: "short" });
shell.onRedraw(() => shell.activeBundle() === "event" || (gamesAtFirst = undefined));

async function draw(reader: Reader): Promise<void> {
  const wanted = link;
  const stored = await (gamesAtFirst ?? readGames());
  gamesAtFirst = undefined;
  if (link !== wanted) return;
  const read = (): Page => JSON.parse(reader.read(link, JSON.stringify(stored), chosen));
  if (!root().firstChild) root().append(template.content.cloneNode(true));
  try {
    page = read();
    part("page").hidden = false;
    showBill(page.bill);
    void showFleet(page);
    showSeat(page.seat, (name) => {
      chosen = name;
      void draw(reader);
    });
    showWayIn({ stored, read, reader }, page);
  } catch (cause) {
    if (typeof cause !== "string") throw cause;
    say("unreadable", cause);
  }
  shell.viewReady("event");
}

export function open(reader: Reader): void {
  const follow = () => {
    const now = shell.activeBundle() === "event" ? shell.fragment() : "";
    if (now === link) return void (page && showFleet(page));
    [link, page, chosen] = [now, undefined, undefined];
    root().replaceChildren();
    if (link) void draw(reader);
  };
  shell.onRedraw(follow);
  shell.onChange(() => link && void draw(reader));
  follow();
}
