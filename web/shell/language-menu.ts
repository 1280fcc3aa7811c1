// The page's language: its first loading, and <language-menu>, which changes it on any screen.
import { known, language, languageChanged, need, speak } from "./catalogs";
import { element, redraw } from "./dom";
import { Replaced, RETRY_MS } from "./download";
import { receiveGuest } from "./guest";
import { remember } from "./prefs";
import { fillWords, t } from "./words";

/** Every language's code and name, as JSON. */
export const languages = (): string => JSON.stringify(Object.entries(known).map(([code, { name }]) => [code, name]));

export async function setLanguage(code: string): Promise<void> {
  await speak(code);
  remember("language", language());
}

/** The globe is for whoever cannot read the label. */
const MARKUP = `<label class="field"><svg class="icon" aria-hidden="true"><use href="#i-globe"/></svg><span data-words="shell-language"></span><select></select></label>`;

class LanguageMenu extends HTMLElement {
  connectedCallback(): void {
    this.innerHTML = MARKUP;
    const select = this.querySelector("select") as HTMLSelectElement;
    const trouble = Object.assign(document.createElement("p"), { className: "error" });
    trouble.setAttribute("role", "alert");
    for (const [lang, { name }] of Object.entries(known)) select.add(Object.assign(new Option(name, lang), { lang }));
    select.value = language();
    select.onchange = async () => {
      trouble.remove();
      await setLanguage(select.value).catch((error: unknown) => {
        select.value = language();
        trouble.textContent = t(error instanceof Replaced ? "shell-crash-replaced" : "shell-language-needs-signal");
        this.append(trouble);
      });
    };
    fillWords(this);
  }
}

function show(): void {
  document.documentElement.lang = language();
  document.body.classList.remove("wordless");
  element("wordless").hidden = true;
  fillWords(document);
  for (const select of document.querySelectorAll<HTMLSelectElement>("language-menu select")) select.value = language();
  for (const trouble of document.querySelectorAll("language-menu .error")) trouble.remove();
}

/** Nothing shows until the shell has its words, so this keeps trying. */
async function loadOwnWords(): Promise<void> {
  try {
    await Promise.all([need("shell.*.txt"), receiveGuest()]);
  } catch (error) {
    Object.assign(element("wordless"), { hidden: false, textContent: known[language()]?.waiting });
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return error instanceof Replaced ? location.reload() : loadOwnWords();
  }
  languageChanged.emit();
  redraw.emit();
}

customElements.define("language-menu", LanguageMenu);
languageChanged.listen(show);
export const ownWords = loadOwnWords();
