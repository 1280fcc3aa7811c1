import { importGames } from "./support/endings.js";
import { AWKWARD, eventOf, namesOf } from "./support/events.js";
import { expectTidy } from "./support/layout.js";
import { expect, expectAccessible, field, heading, link, scan, shown, stored, test } from "./support/test.js";
import { resize } from "./support/window.js";

const rows = (scope) => scope.locator(".standings tbody tr");

async function linkOf(page, event) {
  await importGames(page, [event]);
  await page.goto(`#/desk/standings?id=${event.id}`);
  await page.getByText("Link and HTML for your site").click();
  return field(page, "Standings link").inputValue();
}

test("a standings link shows another phone what the desk shows, and stores nothing", async ({ page, otherPhone }) => {
  await resize(page, { width: 390, height: 1200 });
  const names = [...AWKWARD, ...namesOf(10)];
  const address = await linkOf(page, eventOf("friday", names, { rounds: 3, finished: true }));
  await page.getByText("Show it as a code").click();
  expect(await scan(page.getByRole("img", { name: "Standings code" }))).toBe(address);

  await resize(otherPhone, { width: 320, height: 640 });
  await otherPhone.goto(address);
  await expect(heading(otherPhone, "Friday OP")).toBeVisible();
  await expect(rows(otherPhone)).toHaveText(await rows(page).allTextContents());
  expect((await rows(otherPhone).locator("bdi").allTextContents()).sort()).toEqual(names.toSorted());
  await expect(otherPhone.locator(".podium .medal-1")).toContainText(`Winner${names[0]}`);
  await expect(shown(otherPhone)).toContainText("This is a report by whoever made the link");
  await expectTidy(otherPhone);
  await expectAccessible(otherPhone);
  await otherPhone.getByRole("combobox").selectOption("fr");
  await expect(otherPhone.locator(".podium .medal-1")).toContainText(`Vainqueur${names[0]}`);
  await otherPhone.getByRole("combobox").selectOption("en");
  expect(await stored(otherPhone)).toEqual([]);

  for (const [spoilt, cause] of [
    [address.slice(0, -40), "The link was cut off"],
    [address.replace("table=eN", "table=eNA"), "changed on its way"],
    [address.replace("v=1", "v=2"), "newer version"],
  ]) {
    await otherPhone.goto(spoilt);
    await expect(shown(otherPhone).getByRole("alert")).toContainText(cause);
    await expect(rows(otherPhone)).toHaveCount(0);
  }
});

test("the snippet frames all 128 players", async ({ page, otherPhone, baseURL }) => {
  const names = namesOf(128).map((name) => name.padEnd(60, " of the North").trim());
  await linkOf(page, eventOf("open", names, { name: 'The "Big" <Open>', rounds: 2 }));
  const body = await field(page, "HTML for a frame").inputValue();
  await otherPhone.goto(`${baseURL}no-such-page`);
  await otherPhone.setContent(body);
  const frame = otherPhone.getByTitle('The "Big" <Open>: Standings after round 2').contentFrame();
  await expect(rows(frame)).toHaveCount(128);
  await expect(link(frame, "Open Chaos Companion")).toHaveCount(0);
  expect(await frame.locator("html").evaluate((html) => html.scrollWidth <= innerWidth)).toBe(true);
});
