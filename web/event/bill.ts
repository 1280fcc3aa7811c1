// What the event is: its name, date and place, and what is played.
import { locale } from "../kit/words";
import { list, part, root, say, shell } from "./parts";
import type { Bill, Link } from "./reader";

function inWords(date: NonNullable<Bill["occasion"]["date"]>): string {
  const at = new Date("day" in date ? date.day : "local" in date ? date.local : date.instant);
  return at.toLocaleString(locale(), {
    weekday: "short",
    day: "numeric",
    month: "short",
    year: at.getUTCFullYear() === new Date().getFullYear() ? undefined : "numeric",
    ...("day" in date ? {} : { hour: "numeric", minute: "2-digit" }),
    // A time with no zone is the venue's, and must read the same wherever the phone is.
    ...("instant" in date ? { timeZoneName: "short" } : { timeZone: "UTC" }),
  });
}

export function showBill(bill: Bill, link: Link): void {
  const { game, occasion } = bill;
  for (const own of root().querySelectorAll<HTMLElement>("[data-game]"))
    own.toggleAttribute("hidden", own.dataset.game !== game);
  for (const name of ["name", "pairing", "summary", "players", "note"] as const) say(name, bill[name]);
  for (const name of ["restrictions", "rules", "settings"] as const) list(name, bill[name]);
  part("check-in").hidden = !bill.hasCheckIn;
  say("date", occasion.date && inWords(occasion.date));
  say("place", occasion.place);
  say("faults", bill.faults.join(" "));
  part("calendar").onclick = () => shell.download(`${bill.name}.ics`, link.calendar() ?? "", "text/calendar");
}
