// The shell: all that must work before the wasm or after a crash, and what only JavaScript can do.
// web/src/kit/shell.rs declares the same functions for Rust, and tsc checks that the two agree.
import "./taps";
import { canSound, expectAlarms, playTones, vibrate } from "./alarm";
import { keepAwake, wakeLockRefused } from "./awake";
import { borrowLanguage, language, languageChanged, languages, setLanguage } from "./catalogs";
import { connectionLost } from "./database";
import * as disk from "./disk";
import { announce, appAddress, isFramed, moved, redraw } from "./dom";
import * as exported from "./export";
import { holdForRefusedFields } from "./fields";
import * as files from "./files";
import { takeEarlyTap } from "./first-words";
import { canInstall, install } from "./install";
import { downloadFiles, loadApp, textPage } from "./loading";
import { hasBothGames, offlineState, prepareOffline, update, updateIsWaiting } from "./offline";
import { pref, prefsStartingWith, remember, setPref } from "./prefs";
import { invitationAddress, relayAddress } from "./relay";
import { arrive, crash, show } from "./views";
import { locale, word } from "./words";

export const chaosShell = {
  ...{ show, arrive, takeEarlyTap, crash, downloadFiles, textPage, appAddress, isFramed },
  ...{ prepareOffline, offlineState, hasBothGames, updateIsWaiting, update, canInstall, install },
  ...{ keepAwake, wakeLockRefused, expectAlarms, canSound, vibrate, playTones, announce },
  ...{ pref, prefsStartingWith, remember, setPref },
  ...{ word, language, locale, languages, setLanguage, borrowLanguage },
  ...{ relayAddress, invitationAddress },
  ...disk,
  ...exported,
  ...files,
  moved: moved.emit,
  onRedraw: redraw.listen,
  onLanguage: languageChanged.listen,
  onConnectionLost: connectionLost.listen,
};
Object.assign(globalThis, { chaosShell });

holdForRefusedFields();
void loadApp();
