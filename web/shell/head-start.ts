// The page's first script. It asks for the words and the wasm while the rest of the page is still on its way.
import { download } from "./download";
import { firstFiles, look } from "./first-files";
import { preferredLanguage } from "./language";

const language = preferredLanguage();
document.documentElement.dataset.look = look;
for (const file of firstFiles) void download(file.replace("*", language));
