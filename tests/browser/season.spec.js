import { importGames } from "./support/endings.js";
import { eventOf } from "./support/events.js";
import { speak } from "./support/german.js";
import { expectTidy } from "./support/layout.js";
import {
  button,
  dialog,
  downloaded,
  enter,
  expect,
  expectAccessible,
  field,
  heading,
  link,
  tap,
  test,
} from "./support/test.js";

const table = (page) => page.locator(".standings tbody tr");

test("chosen events add up to a table that is remembered, and leaves as a link and a CSV", async ({
  page,
  otherPhone,
}) => {
  const week = (number, names) =>
    eventOf(`week${number}`, names, {
      name: `Week ${number}`,
      rounds: 1,
      finished: true,
      points: () => 100,
      plan: { occasion: { date: { day: Date.UTC(2027, 2, number * 7) } } },
    });
  await importGames(page, [
    week(1, ["Ada Quill", "Bo", "Zoe", "Di"]),
    week(2, ["Ada Q.", "ZOË", "Bo", "Ed"]),
    week(3, ["Gus", "Hana"]),
  ]);
  await page.goto("#/desk/standings?id=week3");
  await link(page, "Season table").click();
  await page.getByLabel("Week 1 March 7, 2027").check();
  await page.getByLabel("Week 2 March 14, 2027").check();
  await expect(table(page)).toHaveCount(6);
  await page.getByLabel("“Ada Quill” is “Ada Q.”").check();
  await enter(page, "Season name", "Spring League");
  const expected = [
    "1Ada Q. 2 events2–0200",
    "2=ZOË 2 events1–1150",
    "2=Bo 2 events1–1150",
    "4=Di 1 event0–150",
    "4=Ed 1 event0–150",
  ];
  await page.reload();
  await expect(table(page)).toHaveText(expected);
  await expectTidy(page);
  await expectAccessible(page);
  expect(await downloaded(page, () => tap(page, "Export CSV"))).toContain('\r\n1,"no","Ada Q.",2,0,0,200,2,1,1\r\n');

  await page.getByText("Link and HTML for your site").click();
  await otherPhone.goto(await field(page, "Standings link").inputValue());
  await expect(heading(otherPhone, "Spring League")).toBeVisible();
  await expect(table(otherPhone)).toHaveText(expected);
  await expect(otherPhone.getByText("Week 2, March 14, 2027")).toBeVisible();

  await page.getByLabel("“Ada Quill” is “Ada Q.”").uncheck();
  await expect(table(page)).toHaveCount(6);
});

test("links, codes and CSV are the same in every language, and the text for a chat follows it", async ({ page }) => {
  await importGames(page, [eventOf("unnamed", ["Ada", "Bo", "Zoë"], { name: "", rounds: 2, open: 1 })]);
  const shared = (scope, route) =>
    scope
      .locator("textarea.shared")
      .evaluateAll((areas, route) => areas.map((area) => area.value).find((text) => text.includes(route)), route);
  const published = async () => [
    await shared(page, "#/standings?"),
    await downloaded(page, () => button(page, /CSV/).click()),
  ];
  const expectOneIn = async (read) => {
    const english = await read();
    expect(english).not.toContain(undefined);
    for (const language of ["de", "fr", "es"]) {
      await speak(page, language);
      expect(await read()).toEqual(english);
    }
  };

  await page.goto("#/desk/standings");
  await expect(field(page, "Standings")).toHaveValue(/^Event\nStandings during round 2\n/);
  await expectOneIn(published);
  await expect(field(page, "Clasificación")).toHaveValue(
    /^Evento\nClasificación durante la ronda 2\n.*puntos de flota/,
  );

  await speak(page, "en");
  await link(page, "Season table").click();
  await page.getByRole("checkbox").check();
  await expect(table(page)).toHaveCount(3);
  await expectOneIn(published);

  await speak(page, "en");
  await page.goto("#/desk");
  await tap(page, "Round's code");
  await dialog(page).getByText("Send it as a link").click();
  await expect(field(page, "Link for a chat")).toBeVisible();
  await expectOneIn(async () => [await shared(dialog(page), "#/round?")]);
});
