// The page's first script. It asks for the words and the wasm while the rest of the page is still on its way.
import { destination } from "./destination";
import { preferredLanguage } from "./language";

declare const BUILD: string;
declare global {
  var headStart: Map<string, Promise<Response>>;
}

const { bundle } = destination();
const words = `.${preferredLanguage()}.txt`;
globalThis.headStart = new Map();
for (const name of [`shell${words}`, ...(bundle ? [`${bundle}.wasm`, bundle + words] : [])]) {
  const download = fetch(`${BUILD}/${name}`);
  headStart.set(name, download);
  // The shell reports a failure when it takes the download over.
  download.catch(() => {});
}
