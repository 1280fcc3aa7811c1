// A round's page: the player's table and opponent, or the names to find themselves among.
import { part, root, say, shell } from "./parts";
import type { Seat } from "./reader";

export function showSeat(seat: Seat | null, choose: (name: string) => void): void {
  root().classList.toggle("in-a-round", Boolean(seat));
  part("seat").hidden = !seat?.player;
  part("roll").hidden = !seat || Boolean(seat.player);
  if (!seat) return;
  say("table", seat.table ? `Table ${seat.table}` : "You have the bye");
  say("opponent", seat.opponent);
  say("seat-fleet", seat.opponent && seat.fleet);
  say("player", seat.player);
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
