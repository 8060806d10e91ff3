// Testing outside the page: the command to run, how to install it, and the tests as files.
/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Language } from "./languages/types.js" */
/** @import { Stress } from "./stress.js" */
import { bind, button, element } from "../ui/dom.js";
import { copy, download } from "../ui/handover.js";
import { messageOf } from "./stress.js";

// The files that `clockmaze stress` can build for itself.
const BUILT_AT_HOME = /\.(c|cpp|py|js|ts|java|rs|go|php|rb)$/;

/** @type {(kind: string, language: Language, seed: number) => string} */
export function homeCommand(kind, { file }, seed) {
  const option = seed === 1 ? "" : ` --seed ${seed}`;
  if (BUILT_AT_HOME.test(file)) return `clockmaze stress ${kind} ${file}${option}`;
  return `clockmaze stress ${kind}${option} -- ./your-program`;
}

/** @param {string} text */
export const code = (text) => element("code", { translate: false }, text);

/** @param {{name: string, text: string}[]} files */
async function zipOf(files) {
  const { strToU8, zipSync } = await import("fflate");
  const bytes = zipSync(Object.fromEntries(files.map(({ name, text }) => [name, strToU8(text)])));
  return new Blob([bytes], { type: "application/zip" });
}

/**
 * @typedef {object} Subject
 * @property {Stress} stress
 * @property {ReadonlySignal<string>} kind
 * @property {ReadonlySignal<number>} seed
 * @property {ReadonlySignal<string>} command
 * @property {ReadonlySignal<Language>} language
 */

/** @param {Subject} subject */
function zipRow({ stress, kind, seed }) {
  const about = "Numbered .in and .out files.";
  const status = element("span", { className: "muted", ariaLive: "polite" }, about);
  let busy = false;
  const save = async () => {
    if (busy) return;
    busy = true;
    status.textContent = "Making the tests…";
    const name = `${kind.value}-tests.zip`;
    try {
      download(name, await zipOf(await stress.suite(kind.value, seed.value)));
      status.textContent = about;
    } catch (error) {
      status.textContent = `Python could not make the tests (${messageOf(error)}).`;
    }
    busy = false;
  };
  return element("div", { className: "row" }, button("Download tests (.zip)", save), status);
}

/** @param {Subject} subject */
export function atHome(subject) {
  const { command } = subject;
  const line = code("");
  bind(line, () => ({ textContent: command.value }));
  const install = ["Install Clockmaze with ", code("pip install ."), " in a copy of its source"];
  return element(
    "div",
    { className: "tester-section" },
    element(
      "p",
      {},
      element("strong", {}, "On your own machine. "),
      element("span", { className: "muted" }, ...install, " (Python 3.11 or later), then run:"),
    ),
    element(
      "div",
      { className: "tester-command" },
      line,
      button("Copy command", () => copy(command.value, "command")),
    ),
    zipRow(subject),
  );
}
