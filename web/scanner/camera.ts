// The camera, for the kit's camera.rs. The build puts this in the script of each bundle that scans, and in no other.
import type { Answer } from "./worker";

const PAUSE_MS = 120;
const LONGEST_SIDE = 1280;

const newDecoder = () => new Worker(new URL("scanner-worker.js", import.meta.url), { type: "module" });

function decode(decoder: Worker, frame: ImageData): Promise<Answer> {
  return new Promise((resolve) => {
    decoder.onmessage = ({ data }) => resolve(data);
    decoder.onerror = () => resolve({ fault: "missing" });
    decoder.postMessage(frame, [frame.data.buffer]);
  });
}

function grab(video: HTMLVideoElement, canvas: HTMLCanvasElement): ImageData | undefined {
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context || !video.videoWidth || document.hidden) return undefined;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
  canvas.width = video.videoWidth * scale;
  canvas.height = video.videoHeight * scale;
  context.drawImage(video, 0, 0, canvas.width, canvas.height);
  return context.getImageData(0, 0, canvas.width, canvas.height);
}

/** Shows the camera in `video`, and reports each frame's code, or "" for none. It returns the way to stop. */
export function scan(video: HTMLVideoElement, seen: (text: string) => void, failed: (why: string) => void): () => void {
  let stream: MediaStream | undefined;
  let decoder: Worker | undefined;
  let stopped = false;

  function stop(): void {
    stopped = true;
    stream?.getTracks().forEach((track) => track.stop());
    decoder?.terminate();
  }

  /** Ends when it is stopped, or with a code for why it cannot go on, which the kit words. */
  async function watch(): Promise<string | undefined> {
    if (!navigator.mediaDevices) return "insecure";
    stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: LONGEST_SIDE } });
    await Object.assign(video, { muted: true, playsInline: true, srcObject: stream }).play();
    const canvas = document.createElement("canvas");
    while (!stopped) {
      if (!stream.active) return "stopped";
      // iOS can leave the picture paused after the app was in the background.
      if (video.paused && !document.hidden) await video.play();
      const frame = grab(video, canvas);
      const { text = "", fault }: Answer = frame ? await decode((decoder ??= newDecoder()), frame) : {};
      if (fault === "missing") return fault;
      if (fault) decoder = void decoder?.terminate();
      if (!stopped) seen(text);
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  }

  void watch()
    .catch((error) => String(error.name))
    .then((why) => {
      if (why && !stopped) failed(why);
      stop();
    });
  return stop;
}
