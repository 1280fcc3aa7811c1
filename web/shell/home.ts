// The home screen and the banners are plain HTML, so they need no wasm. This fills in what changes.
import { path } from "./destination";
import { element, redraw } from "./dom";
import { exportAll } from "./files";
import { OFFLINE_READY, offlineStatus, prepareOffline, update, updateIsWaiting } from "./offline";
import { appAddress, go, isFramed } from "./route";
import { changes, currentCard, storageProblem } from "./store";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

async function showLiveGame(slot: string): Promise<void> {
  const card = await currentCard(slot);
  element(`${slot}-status`).textContent = !card
    ? "Play"
    : `${card.finished ? "Last game" : "Continue"} · ${card.status}`;
}

export function showHome(): void {
  const unknown = element("unknown-route");
  unknown.hidden = path() === "";
  unknown.textContent = `There is no page at “#${path().slice(0, 40)}”. Your games are as you left them.`;
  void showLiveGame("mission");
  void showLiveGame("council");
  void prepareOffline();
}

function showSigns(): void {
  element("offline").textContent = offlineStatus();
  element("offline").classList.toggle("ready", offlineStatus() === OFFLINE_READY);
  element("update").hidden = !updateIsWaiting();
  element("unsaved").hidden = !storageProblem();
  element("unsaved-cause").textContent = storageProblem();
  // A frame has storage of its own, so a game in it leaves by hand-over.
  const game = /^\/(mission|council)$/.exec(path())?.[1];
  const way = element("full-app");
  way.setAttribute("href", game ? `#/send?game=${game}` : appAddress() + location.hash);
  if (game) way.removeAttribute("target");
  else way.setAttribute("target", "_blank");
  way.hidden = path() === "/send";
}

/** An installed app has no address bar, and on an iPhone links open outside it. */
function openPastedLink(event: Event): void {
  event.preventDefault();
  const input = element<HTMLInputElement>("link");
  const fragment = /#\/\S*/.exec(input.value)?.[0];
  element("link-error").textContent = fragment ? "" : "That is no Chaos Companion link: it has no “#/” in it.";
  if (!fragment) return;
  input.value = "";
  go(fragment);
}

export function wireHome(): void {
  redraw.listen(showSigns);
  changes.listen(() => element("home").hidden || showHome());
  element("framed").hidden = !isFramed();
  element("open-link").onsubmit = openPastedLink;
  element("update").onclick = update;
  element("reload").onclick = () => location.reload();
  for (const button of document.querySelectorAll<HTMLElement>("[data-export]")) button.onclick = exportAll;
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    const install = element("install");
    install.hidden = false;
    install.onclick = () => void (event as InstallPrompt).prompt().finally(() => (install.hidden = true));
  });
}
