// The page's own words, in the browser's language. strings.js is made from the [web] table of each strings file.
import strings from "./strings.js";

const baseOf = (code) => code.split(/[-_]/)[0].toLowerCase();
export const language = navigator.languages
    .map((wish) => Object.keys(strings).find((code) => baseOf(code) === baseOf(wish)))
    .find(Boolean) ?? "en";

export const words = {...strings.en, ...strings[language]};

export function translatePage() {
    document.documentElement.lang = language.replace("_", "-");
    for (const element of document.querySelectorAll("[data-words]")) element.textContent = words[element.dataset.words];
    document.getElementById("progress").setAttribute("aria-label", words.loading);
    document.querySelector("meta[name=description]").content = words.description;
}
