// What the page offers for languages that it cannot run: the tests as files, and a command.
/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Stress } from "./stress.js" */
import { computed } from "@preact/signals-core";
import { bind, button, element } from "../ui/dom.js";
import { copy, download } from "../ui/handover.js";
import { messageOf } from "./stress.js";

/** @param {{name: string, text: string}[]} files */
async function zipOf(files) {
  const { strToU8, zipSync } = await import("fflate");
  const bytes = zipSync(Object.fromEntries(files.map(({ name, text }) => [name, strToU8(text)])));
  return new Blob([bytes], { type: "application/zip" });
}

/**
 * @param {Stress} stress
 * @param {ReadonlySignal<string>} kind
 * @param {ReadonlySignal<number>} seed
 */
function zipRow(stress, kind, seed) {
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

/**
 * @param {Stress} stress
 * @param {ReadonlySignal<string>} kind
 * @param {ReadonlySignal<number>} seed
 */
export function otherLanguages(stress, kind, seed) {
  const command = computed(() => {
    const option = seed.value === 1 ? "" : ` --seed ${seed.value}`;
    return `clockmaze stress ${kind.value}${option} -- ./a.out`;
  });
  const code = element("code", {});
  bind(code, () => ({ textContent: command.value }));
  return element(
    "div",
    { className: "tester-languages" },
    element(
      "p",
      {},
      element("strong", {}, "Another language? "),
      element("span", { className: "muted" }, "Run the same tests on your own machine."),
    ),
    element(
      "div",
      { className: "tester-command" },
      code,
      button("Copy command", () => copy(command.value, "command")),
    ),
    zipRow(stress, kind, seed),
  );
}
