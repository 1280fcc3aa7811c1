import { HOUSES } from "../../browser/support/games.js";
import { longEvening } from "../../browser/support/long-games.js";
import { invite } from "../../browser/support/phones.js";
import { openSave } from "../../browser/support/storage.js";
import { button, test } from "../../browser/support/test.js";
import { compareSizes, timeStart, timeTapUntil } from "./compare.js";

test.use({ withRelay: true });

compareSizes("entries in an evening", [200, 2000], {
  prepare: (host, entries) => openSave(host, longEvening(entries)),
  async run(context, _, turn) {
    const [address, stranger] = [await invite(context.pages()[0]), await context.browser().newContext()];
    const offer = { selector: ".seat-offer", text: HOUSES[turn] };
    const [phone, seats] = await timeStart(stranger, address, [offer], { link: true });
    const seated = await timeTapUntil(button(phone, HOUSES[turn]), { selector: ".house-band" });
    await stranger.close();
    return { "A cold invitation, until it offers the Houses": seats, "Taking one": seated };
  },
});
