import { holdSave, writeSave } from "./saves";
import { makeLive } from "./slots";

/** Makes a game live that has no entries and no keeper yet. If storage fails, it is held for the bundle of its slot's name. */
export function beginSave(slot: string, json: string): void {
  makeLive(slot, JSON.parse(json).id);
  void writeSave(json, 0, undefined, 0, []).then((isWritten) => isWritten || holdSave(slot, json, []));
}
