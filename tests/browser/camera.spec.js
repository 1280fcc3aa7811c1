// The decoder, the browser's own detector, and the choice of camera.
import { PNG } from "pngjs";
import { frame, seeded } from "../bench/scanner-frames.js";
import { shippedReader } from "../bench/scanner-worker.js";
import { printed, WITH_THREE_CAMERAS } from "./support/camera.js";
import { createEvent, pair, PLAYERS } from "./support/desk.js";
import { button, expect, expectAccessible, shown, tap, test } from "./support/test.js";

test.use(WITH_THREE_CAMERAS);

const FOREIGN = "https://example.org/menu";
const video = (page) => page.locator("video");
const cameraOn = (page) => video(page).evaluate(({ srcObject }) => srcObject?.active && srcObject.getTracks()[0].label);
const expectCamera = (page, number) => expect.poll(() => cameraOn(page)).toBe(`fake_device_${number}`);
const ourFiles = (host) => host.requests.filter((path) => /scanner.*\.(js|wasm)$/.test(path));

test.describe("our decoder", () => {
  test.beforeEach(({ page }) => page.goto("icon.svg"));

  for (const inverted of [false, true]) {
    test(`reads 9 in 10 frames at 2.5 px a module, ${inverted ? "inverted" : "plain"}`, async ({ page, host }) => {
      const read = shippedReader(page, host);
      let right = 0;
      for (let seed = 500; seed < 510; seed++) {
        const far = frame(seed, { pixels: 2.5, inverted });
        if ((await read(far)).text === far.text) right++;
      }
      expect(right).toBeGreaterThanOrEqual(9);
    });
  }

  test("reads a code that fills the frame", async ({ page, host }) => {
    const near = frame(500, { pixels: 20, bytes: 40 });
    expect((await shippedReader(page, host)(near)).text).toBe(near.text);
  });

  test("reads the middle one of several codes", async ({ page, host }) => {
    const codes = ["left", "middle", "right"].map((text) => PNG.sync.read(printed(text)));
    const side = codes[0].width;
    const grey = Uint8Array.from({ length: 3 * side * side }, (_, at) => {
      const [x, y] = [at % (3 * side), Math.floor(at / (3 * side))];
      return codes[Math.floor(x / side)].data[4 * (y * side + (x % side))];
    });
    expect((await shippedReader(page, host)({ grey, width: 3 * side, height: side })).text).toBe("middle");
  });

  test("finds nothing, and does not crash, in noise of any size", async ({ page, host }) => {
    const [read, between] = [shippedReader(page, host), seeded(1)];
    for (const width of [1, 2, 47, 127, 128, 641]) {
      for (const height of [1, 85, 128, 480]) {
        const grey = Uint8Array.from({ length: width * height }, () => between(0, 256));
        expect(await read({ grey, width, height })).toEqual({ time: expect.any(Number) });
      }
    }
  });
});

test.describe("with the camera allowed", () => {
  test.use({ permissions: ["camera"] });

  test("the camera is asked for 1920 by 1080 pixels, and the decoder gets them all", async ({ page }) => {
    await page.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (frame, transfer) {
        window.frameSize = [frame.width, frame.height];
        postMessage.call(this, frame, transfer);
      };
    });
    await page.goto("#/scan");
    await expect.poll(() => page.evaluate(() => window.frameSize)).toEqual([1920, 1080]);
  });

  test("the cameras are offered in turn, and the choice holds at the desk", async ({ page }) => {
    await page.goto("#/scan");
    await expectCamera(page, 0);
    const first = await video(page).evaluateHandle((video) => video.srcObject);
    await tap(page, "Switch camera");
    await expectCamera(page, 1);
    expect(await first.evaluate(({ active }) => active)).toBe(false);
    await expectAccessible(page);
    await page.reload();
    await expectCamera(page, 1);

    await createEvent(page, PLAYERS.slice(0, 2));
    await pair(page, 1);
    await tap(page, "Scan a result");
    await expectCamera(page, 1);
    for (const next of [2, 0]) {
      await tap(page, "Switch camera");
      await expectCamera(page, next);
    }
  });

  test("a chosen camera that is gone gives way to another, and a lone camera has no switch", async ({ page }) => {
    await page.addInitScript(() => {
      localStorage.setItem("chaos-companion.camera", "unplugged");
      const all = navigator.mediaDevices.enumerateDevices.bind(navigator.mediaDevices);
      navigator.mediaDevices.enumerateDevices = async () =>
        (await all()).filter(({ label }) => !/fake_device_[12]/.test(label));
    });
    await page.goto("#/scan");
    await expectCamera(page, 0);
    await expect(button(page, "Switch camera")).toBeHidden();
  });

  test("a busy camera is named as the cause, and the next is offered", async ({ page }) => {
    await page.goto("#/scan");
    await expectCamera(page, 0);
    await page.evaluate(() => {
      navigator.mediaDevices.getUserMedia = async () => {
        delete navigator.mediaDevices.getUserMedia;
        throw new DOMException("", "NotReadableError");
      };
    });
    await tap(page, "Switch camera");
    await expect(shown(page).getByRole("alert")).toContainText("Another app is using the camera.");
    await tap(page, "Switch camera");
    await expectCamera(page, 2);
  });

  /** Runs in the page. The camera films a plain colour, and the detector finds `text` in white alone. */
  function standIns({ colour = "#fff", formats = ["qr_code"], text, fails }) {
    navigator.mediaDevices.getUserMedia = async () => {
      const canvas = document.createElement("canvas");
      const picture = Object.assign(canvas.getContext("2d"), { fillStyle: colour });
      setInterval(() => picture.fillRect(0, 0, canvas.width, canvas.height), 100);
      return canvas.captureStream();
    };
    window.BarcodeDetector = class {
      static getSupportedFormats = async () => formats;
      async detect(canvas) {
        if (fails) throw new DOMException("", "NotSupportedError");
        // A neighbouring code comes first, and the one that is aimed at lies in the middle.
        const codes = [
          { rawValue: "the next table's code", boundingBox: new DOMRect(0, 0, 40, 40) },
          { rawValue: text, boundingBox: new DOMRect(canvas.width / 2 - 20, canvas.height / 2 - 20, 40, 40) },
        ];
        return canvas.getContext("2d").getImageData(0, 0, 1, 1).data[1] > 200 ? codes : [];
      }
    };
  }

  for (const [kind, colour] of Object.entries({ plain: "#fff", inverted: "#000" })) {
    test(`the browser's detector reads the middle ${kind} code, without ours`, async ({ page, host, baseURL }) => {
      await page.addInitScript(standIns, { colour, text: `${baseURL}#/history` });
      await page.goto("#/scan");
      await expect(page).toHaveURL(/#\/history$/);
      expect(ourFiles(host)).toEqual([]);
    });
  }

  for (const [kind, detector] of Object.entries({ "knows no QR codes": { formats: [] }, fails: { fails: true } })) {
    test(`ours takes over from a detector that ${kind}`, async ({ page, host }) => {
      await page.addInitScript(standIns, { ...detector, text: FOREIGN });
      await page.goto("#/scan");
      await expect.poll(() => ourFiles(host)).toContainEqual(expect.stringContaining("scanner.wasm"));
      await expect(video(page)).toBeVisible();
      await expect(shown(page).getByRole("alert")).toBeHidden();
    });
  }

  test("a decoder that does not load is named as the cause", async ({ page, host }) => {
    host.unreachable = /scanner\.wasm/;
    await page.goto("#/scan");
    await expect(shown(page).getByRole("alert")).toContainText("The code reader did not load.");
  });
});
