// Names and the big screen are fitted in the frame after a change, so a test that measures has to wait for it.

/** Observers are called in the order of their making, so this one follows the app's. A stopped clock does not hold it. */
export const fitted = (page) =>
  page.evaluate(() => new Promise((done) => new ResizeObserver(() => done()).observe(document.documentElement)));

export async function resize(page, size) {
  // eslint-disable-next-line no-restricted-properties
  await page.setViewportSize(size);
  await fitted(page);
}
