// A round's page: the player's table and opponent, or the names to find themselves among.
import { t } from "../kit/words";
import { part, root, say, sayOf, shell } from "./parts";
import type { Seat } from "./reader";

export function showSeat(seat: Seat | null, choose: (name: string) => void): void {
  root().classList.toggle("in-a-round", Boolean(seat));
  part("seat").hidden = !seat?.player;
  part("roll").hidden = !seat || Boolean(seat.player);
  if (!seat) return;
  say("table", seat.table ? t("event-table", { table: seat.table }) : t("event-bye"));
  sayOf("opponent", seat.opponent, (name) => t("event-against", { name }));
  sayOf("seat-fleet", seat.opponent && seat.fleet, (fleet) => t("event-you-fly", { fleet }));
  sayOf("player", seat.player, (name) => t("event-you-are", { name }));
  part("not-me").onclick = () => choose("");
  const name = (textContent: string) =>
    Object.assign(document.createElement("button"), {
      textContent,
      className: "button",
      dir: "auto",
      onclick: () => choose(textContent),
    });
  // Drawn again, the names would count as new to the tap guard.
  if (!part("names").firstChild) part("names").append(...seat.names.map(name));
  shell.countDownTo(seat.starts ?? 0);
}
