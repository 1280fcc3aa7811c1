import { readFile } from "node:fs/promises";

/**
 * Saves the picture from its open sheet, and decodes the file.
 * @param {import("@playwright/test").Page} page
 */
export async function savedPicture(page) {
  const arriving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save picture" }).click();
  const download = await arriving;
  const bytes = await readFile(await download.path());
  const decoded = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const { width, height } = image;
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const counts = new Map();
    for (const pixel of new Uint32Array(pen.getImageData(0, 0, width, height).data.buffer)) {
      counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
    }
    const spelled = (pixel) => `rgb(${pixel & 255}, ${(pixel >> 8) & 255}, ${(pixel >> 16) & 255})`;
    return { width, height, colours: [...counts].filter(([, count]) => count > 200).map(([pixel]) => spelled(pixel)) };
  }, bytes.toString("base64"));
  /** `colours` are those that cover more than a speck. */
  return { name: download.suggestedFilename(), bytes, ...decoded };
}
