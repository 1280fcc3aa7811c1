import { holdSave, writeSave } from "./saves";

/** Stores a game that has no entries and no keeper yet. If storage will not take it, it is held for its bundle's. */
export function beginSave(keeper: string, json: string): void {
  void writeSave(json, 0, undefined, 0, []).then((isWritten) => isWritten || holdSave(keeper, json, []));
}
