// The home screen and the banners are plain HTML, so they need no wasm. This fills in what changes.
import { path } from "./destination";
import { element, redraw } from "./dom";
import { wireGuest } from "./guest";
import { offlineState, offlineStatus, prepareOffline, reloadIfSafe, update, updateIsWaiting } from "./offline";
import { exportAll } from "./storage/export";
import { liveGames, liveGamesChanged } from "./storage/slots";
import { storageProblem } from "./storage/turns";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

function showLiveGames(): void {
  for (const cue of element("home").hidden ? [] : document.querySelectorAll<HTMLElement>(".cue[data-slot]")) {
    const game = liveGames.get(cue.dataset.slot ?? "");
    cue.textContent = game ? `${game.finished ? "Last game" : "Continue"} · ${game.status}` : "Play";
  }
}

export function showHome(): void {
  const unknown = element("unknown-route");
  unknown.hidden = path() === "";
  unknown.textContent = `There is no page at “#${path().slice(0, 40)}”. Your games are as you left them.`;
  showLiveGames();
  void prepareOffline();
}

function showSigns(): void {
  element("offline").textContent = offlineStatus();
  element("offline").classList.toggle("ready", offlineState() === "ready");
  // Updating reloads, which would lose a game that only this page holds.
  element("update").hidden = !updateIsWaiting() || Boolean(storageProblem());
  element("unsaved").hidden = !storageProblem();
  element("unsaved-cause").textContent = storageProblem();
}

export function wireHome(): void {
  redraw.listen(showSigns);
  liveGamesChanged.listen(showLiveGames);
  wireGuest();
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
