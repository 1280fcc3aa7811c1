// The home screen and the banners are plain HTML, so they need no wasm. This fills in what changes.
import { path } from "./destination";
import { element, redraw, write } from "./dom";
import { offlineState, offlineStatus, reloadIfSafe, update, updateIsWaiting } from "./offline";
import { exportAll } from "./storage/export";
import { liveGames, liveGamesChanged } from "./storage/slots";
import { storageProblem } from "./storage/turns";
import { t, word } from "./words";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

function showLiveGames(): void {
  for (const cue of element("home").hidden ? [] : document.querySelectorAll<HTMLElement>(".cue[data-slot]")) {
    const game = liveGames.get(cue.dataset.slot ?? "");
    const lead = t(game ? (game.finished ? "home-last-game" : "home-continue") : "home-play");
    // Format 1 stored its status in English, and a game gets a new one when it is played or listed.
    write(cue.id, game?.facts ? `${lead} · ${word(game.status)}` : lead);
  }
}

function showSigns(): void {
  const isLost = !element("home").hidden && path() !== "";
  element("unknown-route").hidden = !isLost;
  write("unknown-route", isLost ? t("home-no-page", { address: `#${path().slice(0, 40)}` }) : "");
  showLiveGames();
  write("offline", offlineStatus());
  element("offline").classList.toggle("ready", offlineState() === "ready");
  // Updating reloads, which would lose a game that only this page holds.
  element("update").hidden = !updateIsWaiting() || Boolean(storageProblem());
  element("unsaved").hidden = !storageProblem();
  const problem = storageProblem();
  write("unsaved-cause", problem ? t(problem) : "");
}

export function wireHome(): void {
  redraw.listen(showSigns);
  liveGamesChanged.listen(showLiveGames);
  element("update").onclick = update;
  element("reload").onclick = reloadIfSafe;
  for (const button of document.querySelectorAll<HTMLElement>("[data-export]")) button.onclick = exportAll;
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    const install = element("install");
    install.hidden = false;
    install.onclick = () => void (event as InstallPrompt).prompt().finally(() => (install.hidden = true));
  });
}
