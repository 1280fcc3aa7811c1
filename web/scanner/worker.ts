// Answers each camera frame with what the decoder made of it.

export interface Answer {
  /** The code's text, if the frame held one. */
  text?: string;
  fault?: "crashed" | "missing";
}

async function load(): Promise<(pixels: Uint8ClampedArray, width: number, height: number) => string | undefined> {
  const beside = (file: string) => new URL(file, import.meta.url).href;
  const glue = await import(beside("scanner.js"));
  await glue.default({ module_or_path: beside("scanner.wasm") });
  return glue.readCode;
}

const loading = load().catch(() => undefined);

async function answer({ data, width, height }: ImageData): Promise<Answer> {
  const readCode = await loading;
  try {
    return readCode ? { text: readCode(data, width, height) } : { fault: "missing" };
  } catch {
    return { fault: "crashed" };
  }
}

addEventListener("message", async ({ data }) => postMessage(await answer(data)));
