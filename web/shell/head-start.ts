// The page's first script. It asks for the wasm while the rest of the page is still on its way.
import { destination } from "./destination";

declare const BUILD: string;
declare global {
  var headStart: { bundle: string; wasm: Promise<Response> } | undefined;
}

const { bundle } = destination();
if (bundle) {
  globalThis.headStart = { bundle, wasm: fetch(`${BUILD}/${bundle}.wasm`) };
  // The shell reports a failure when it takes the download over.
  headStart?.wasm.catch(() => {});
}
