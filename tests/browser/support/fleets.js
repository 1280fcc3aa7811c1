// A player's fleet, as they bring it in.
import { dialog, enter, expect, field, tap } from "./test.js";

/** Pastes a list on the screen that asks for one. */
export async function pasteFleet(page, list) {
  await field(page, "Fleet list or link").fill(list);
  await tap(page, "Check fleet");
}

/** A phone's first fleet is its usual one. */
export async function becomeOwner(page, name, list) {
  await page.goto("#/fleet");
  await pasteFleet(page, list);
  await enter(page, "Your name", name);
}

/** Fills in the form for one card, and adds it. */
export async function addCard(page, name, sp, skill) {
  await field(page, "Name").fill(name);
  await field(page, "SP").fill(String(sp));
  if (skill) await field(page, "Skill").fill(String(skill));
  await tap(page, "Add it");
  await expect(field(dialog(page), "Name")).toHaveValue("");
}
