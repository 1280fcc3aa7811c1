// The shell: everything that must work before, between and without the wasm bundles.
// web/kit/src/shell.rs declares the same functions for Rust, and tsc checks that the two agree.
import "./taps";
import { keepAwake, wakeLockRefused } from "./awake";
import { borrowLanguage, language, languageChanged } from "./catalogs";
import { countDownTo, showClockOf, ticks } from "./clocks";
import { path } from "./destination";
import { announce, redraw } from "./dom";
import { draft, keepDraft } from "./drafts";
import { holdForRefusedFields } from "./fields";
import * as files from "./files";
import { wireHome } from "./home";
import { languages, setLanguage } from "./language-menu";
import { offlineStatus } from "./offline";
import { applyTheme, pref, remember, setPref } from "./prefs";
import {
  appAddress,
  back,
  closePanel,
  fragment,
  go,
  isFramed,
  moved,
  openPanel,
  panel,
  parameter,
  replace,
} from "./route";
import * as exported from "./storage/export";
import { findGame, gamesOf, listGames, relist, setDeleted } from "./storage/lists";
import { beginSave } from "./storage/begin";
import * as saves from "./storage/saves";
import { makeLive, readLiveGames } from "./storage/slots";
import { changes } from "./storage/turns";
import { clockJumps, now } from "./time";
import { activeBundle, arrive, crash, exportsOf, showView, viewReady } from "./views";
import { fillWords, locale, t, word } from "./words";

export const chaosShell = {
  ...{ keepAwake, wakeLockRefused, announce, offlineStatus, pref, remember, setPref },
  ...{ appAddress, back, closePanel, fragment, go, isFramed, openPanel, panel, parameter, path, replace },
  ...{ findGame, listGames, makeLive, readLiveGames, relist, setDeleted },
  ...{ clockJumps, now, showClockOf },
  ...saves,
  ...exported,
  ...{ activeBundle, arrive, crash, viewReady },
  ...{ draft, keepDraft },
  ...files,
  ...{ borrowLanguage, language, languages, word },
  onLanguage: languageChanged.listen,
  onRedraw: redraw.listen,
  onChange: changes.listen,
  onTick: ticks.listen,
};
/** With what only TypeScript uses. */
export const wholeShell = {
  ...chaosShell,
  beginSave,
  countDownTo,
  exportsOf,
  gamesOf,
  fillWords,
  locale,
  setLanguage,
  t,
};
Object.assign(globalThis, { chaosShell: wholeShell });

applyTheme();
wireHome();
holdForRefusedFields();
moved.listen(showView);
// Timers sleep in a hidden page, so clocks are drawn afresh on return.
document.addEventListener("visibilitychange", () => redraw.emit());
showView();
void readLiveGames();
