// The app as a guest: in another site's frame, or in the browser inside another app. Few visits are, so what a guest
// needs is in web/guest, and loads only for them.
import type { Guards } from "../guest/guest";
import { need } from "./catalogs";
import { copy } from "./clipboard";
import { importBuilt } from "./download";
import { isFramed, moved } from "./route";

const NAMED_APPS = /FBAN|FBAV|FB_IAB|Instagram|musical_ly|Bytedance|Snapchat|LinkedInApp|MicroMessenger|\bLine\//;

function isInsideAnApp(): boolean {
  const agent = navigator.userAgent;
  // On an iPhone only web views leave Safari out of their name, and an app on the Home Screen is one of those.
  const isInstalled = "standalone" in navigator && navigator.standalone === true;
  const isWebView =
    agent.includes("; wv)") || (/iPhone|iPad/.test(agent) && !agent.includes("Safari/") && !isInstalled);
  return isWebView || NAMED_APPS.test(agent);
}

export const host = { copy, isInsideAnApp, onMove: moved.listen };

let guards: Guards | undefined;

export async function receiveGuest(): Promise<void> {
  if (!isFramed() && !isInsideAnApp()) return;
  const [guest] = await Promise.all([importBuilt<typeof import("../guest/guest")>("guest"), need("guest.*.txt")]);
  guards ??= guest.wireGuest(host);
}

/** A file that is text can be copied instead. */
export function guardDownload(fileText: string | undefined, download: () => void): void {
  if (guards) guards.download(fileText, download);
  else download();
}

export function guardPrint(print: () => void): void {
  if (guards) guards.print(print);
  else print();
}
