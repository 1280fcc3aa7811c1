// An event's name, date and place, shown from its link while the app is on its way, above a button whose tap is kept.
// Nothing here is judged: it shows what a link plainly says, and the app then reads the link in earnest.
import { formats } from "../imports/formats";
import { element, write } from "./dom";
import { t } from "./words";

const PLAIN_DATE = /^(\d{4}-\d\d-\d\d)(T\d\d:\d\d(?::\d\d)?)?(Z|[+-]\d\d:\d\d)?$/;
/** What social sites append, as `Query::parse` knows it. Any other `?` or `#` is part of a name. */
const APPENDED = /([?#][\w-]+=|#[.:])[^&]*/g;
/** Longer than any name or place that the app accepts. */
const LONGEST = 240;

/** The link on which the button was tapped. */
let tappedOn: string | undefined;

export function takeEarlyTap(): boolean {
  const wasTapped = tappedOn === location.hash;
  tappedOn = undefined;
  return wasTapped;
}

function dateInWords(given: string): string {
  const [, day = "", time, zone] = PLAIN_DATE.exec(given) ?? [];
  // Some browsers take 31 February for a day in March.
  if (!new Date(day).toJSON()?.startsWith(day)) return "";
  return formats.occasion(Date.parse(`${day}${time ?? "T00:00"}${zone ?? "Z"}`), Boolean(time), Boolean(zone));
}

function writeFact(id: string, text: string): void {
  write(id, text);
  element(id).parentElement?.toggleAttribute("hidden", !text);
}

/** False if the address is no named event's. A table's link has another head, and no plain start. */
export function writeFirstWords(): boolean {
  const [, parameters = ""] = /^#\/event\?(.*)/.exec(location.hash) ?? [];
  const query = new URLSearchParams(parameters.replace(APPENDED, ""));
  const text = (key: string) => query.getAll(key).pop()?.trim().slice(0, LONGEST) ?? "";
  const [isCouncil, isTapped] = [text("game") === "council", tappedOn === location.hash];
  const isEvent = isCouncil || text("game") === "mission";
  if (!isEvent || !text("name") || text("round") || text("table")) return false;
  write("first-eyebrow", isCouncil ? t("event-council-eyebrow") : "Star Trek: Attack Wing");
  write("first-name", text("name"));
  writeFact("first-date", dateInWords(text("date")));
  writeFact("first-place", text("place"));
  write("first-status", isTapped ? t("shell-early-tap") : t("shell-loading"));
  write("first-tap", isTapped ? t("shell-loading") : isCouncil ? t("event-start") : t("event-get-ready"));
  return true;
}

element("first-tap").onclick = () => {
  tappedOn = location.hash;
  writeFirstWords();
};
