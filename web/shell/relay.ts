// Where this site's relay is. The host says so in relay.json, which is read once a screen could offer an invitation.
import { appAddress, redraw } from "./dom";
import { RETRY_MS, SILENCE_MS } from "./download";
import { pref, remember } from "./prefs";

type Answer = { relay?: string; invitations?: string };

/** Copies of the app under other paths share this origin's preferences. */
const KEY = `relay ${appAddress()}`;
const NONE = "none";

let asked = false;
let invitations: string | undefined;

async function ask(): Promise<void> {
  try {
    const address = `${appAddress()}relay.json`;
    const response = await globalThis.fetch(address, { cache: "no-store", signal: AbortSignal.timeout(SILENCE_MS) });
    if (response.status >= 500) throw new Error(`relay.json answered ${response.status}`);
    const isAnswer = response.ok && !response.headers.get("content-type")?.includes("html");
    const answer: Answer = isAnswer ? await response.json() : {};
    remember(KEY, answer.relay ? new URL(answer.relay, address).href.replace(/^http/, "ws") : NONE);
    invitations = answer.invitations;
    redraw.emit();
  } catch {
    // With no signal, the last visit's answer will do.
    if (!pref(KEY)) setTimeout(ask, RETRY_MS);
  }
}

function askOnce(): void {
  if (!asked) void ask();
  asked = true;
}

/** Empty if this site has no relay. Until the host answers, it is the last visit's answer, if there was one. */
export function relayAddress(): string | undefined {
  askOnce();
  return pref(KEY) === NONE ? "" : pref(KEY) || undefined;
}

/** The app's address as other phones reach it, which `localhost` is not. */
export function invitationAddress(): string {
  askOnce();
  return invitations ?? appAddress();
}
