// The service worker's side in the page: precaching, the offline sign, and updates.
import { redraw } from "./dom";

declare const BUILD: string;

let status = "Getting ready for offline use…";
let registration: ServiceWorkerRegistration | undefined;
let started = false;

export const OFFLINE_READY = "Offline ready";

export function offlineStatus(): string {
  return status;
}

export function updateIsWaiting(): boolean {
  return Boolean(registration?.waiting && registration.active);
}

function setStatus(next: string): void {
  status = next;
  redraw.emit();
}

function look(): void {
  if (registration?.active) setStatus(OFFLINE_READY);
  else if (!registration?.installing && !registration?.waiting) setStatus("Not offline-ready: the download broke off");
}

/** Called once the screen is usable, so that precaching never slows the way to it. */
export async function prepareOffline(): Promise<void> {
  if (started) return;
  started = true;
  if (!isSecureContext) return setStatus("Not offline-ready: that needs an https address");
  const watch = () => registration?.installing?.addEventListener("statechange", look);
  try {
    registration = await navigator.serviceWorker.register("sw.js");
    registration.addEventListener("updatefound", watch);
  } catch {
    started = false;
    return setStatus("Not offline-ready: no connection, or the browser forbids it");
  }
  watch();
  look();
  navigator.serviceWorker.controller?.postMessage(BUILD);
}

/** Only a player's own tap reloads a page, and only their own page. */
export function update(): void {
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration?.waiting?.postMessage("update");
}

function tryAgain(): void {
  if (document.hidden) return;
  if (registration?.active) registration.update().catch(() => {});
  else if (!registration?.installing && status.startsWith("Not")) {
    started = false;
    void prepareOffline();
  }
}

addEventListener("online", tryAgain);
document.addEventListener("visibilitychange", tryAgain);
