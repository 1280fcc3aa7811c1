// The page's first script. It asks for the words and the wasm while the rest of the page is still on its way.
import { download } from "./download";
import { preferredLanguage } from "./language";
import { filesOf } from "./parts";

// Only a guess. The app's router says what the address needs.
const [, word = ""] = /^#\/(\w*)/.exec(location.hash) ?? [];
const own = ["mission", "council", "fleet", "desk"].includes(word) ? word : "";
const [, game = "mission"] = /[?&;]game=(council|desk)/.exec(location.hash.toLowerCase()) ?? [];
const part = word === "join" ? ({ council: "houses", desk: "room" }[game] ?? "opponent") : own;
document.documentElement.dataset.look = own || (["event", "round", "join"].includes(word) ? game : "home");
for (const file of [...filesOf("app"), ...filesOf(part)]) void download(file.replace("*", preferredLanguage()));
