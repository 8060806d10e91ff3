// The tab "Test my program".
/** @import { Findings, Progress } from "./stress.js" */
import { computed, effect, signal, untracked } from "@preact/signals-core";
import { showFailure } from "../app/actions.js";
import { spec } from "../app/document.js";
import { button, element } from "../ui/dom.js";
import { otherLanguages } from "./languages.js";
import { Program } from "./program.js";
import { resultView } from "./result.js";
import { Settings } from "./settings.js";
import { inconclusive, Stress } from "./stress.js";

class Tester {
  #stress = new Stress();
  #settings = new Settings();
  #program = new Program(this.#stress, () => this.#run());
  #progress = signal(/** @type {Progress | null} */ (null));
  #findings = signal(/** @type {Findings | null} */ (null));
  /** @type {Map<string, Findings | null>} by kind */
  #lastFindings = new Map();
  #stopper = new AbortController();
  #container;

  /** @param {HTMLElement} container */
  constructor(container) {
    this.#container = container;
    const kind = computed(() => spec.value.name);
    effect(() => {
      const name = kind.value;
      untracked(() => this.#switchTo(name));
    });
    container.append(
      element(
        "div",
        { className: "tester" },
        this.#program.node,
        this.#controls(),
        resultView(this.#progress, this.#findings, (line) => this.#program.editor.goTo(line)),
        this.#earlierFailures(),
        otherLanguages(this.#stress, kind, this.#settings.seed),
      ),
    );
  }

  #controls() {
    const run = button("Run tests", () => this.#run(), "primary");
    const stop = button("Stop", () => this.#stopper.abort());
    const running = computed(() => this.#progress.value !== null);
    effect(() => {
      const [on, off] = running.value ? [stop, run] : [run, stop];
      on.disabled = false;
      // A disabled button would drop the keyboard's place.
      if (document.activeElement === off) on.focus({ preventScroll: true });
      off.disabled = true;
    });
    return element("div", { className: "row tester-controls" }, run, stop, this.#settings.node);
  }

  #earlierFailures() {
    const promise = element("span", {}, "Inputs that failed before will run first.");
    const forget = button("Forget", () => this.#program.draft.value.forgetFailures(), "quiet");
    const node = element("p", { className: "muted tester-earlier" }, promise, forget);
    effect(() => {
      node.hidden = this.#program.draft.value.failures.value.length === 0;
    });
    return node;
  }

  /** @param {string} kind */
  #switchTo(kind) {
    this.#stopper.abort();
    const ended = this.#progress.value && inconclusive("stopped, as the puzzle changed");
    this.#lastFindings.set(this.#program.draft.value.kind, ended ?? this.#findings.value);
    this.#findings.value = ended ?? this.#lastFindings.get(kind) ?? null;
    this.#program.switchTo(kind);
  }

  async #run() {
    if (this.#progress.value || !this.#settings.node.reportValidity()) return;
    const { editor } = this.#program;
    const program = editor.text;
    if (!program.trim()) {
      this.#findings.value = inconclusive("there is no program to run yet");
      return;
    }
    const draft = this.#program.draft.value;
    const plan = {
      kind: draft.kind,
      seed: this.#settings.seed.value,
      timeLimit: this.#settings.timeLimit.value,
      earlier: draft.failures.value,
    };
    this.#stopper = new AbortController();
    this.#findings.value = null;
    this.#progress.value = { label: "Starting Python…", progress: 0 };
    editor.mark(0);
    const findings = await this.#stress.test(program, plan, this.#stopper.signal, (progress) => {
      this.#progress.value = progress;
    });
    this.#progress.value = null;
    const { failure, result } = findings;
    if (failure && result === "failed") draft.addFailures([failure.input, failure.original]);
    if (draft === this.#program.draft.value) this.#present(findings, program);
  }

  /**
   * @param {Findings} findings
   * @param {string} program the text that was tested
   */
  #present(findings, program) {
    const { editor } = this.#program;
    this.#findings.value = findings;
    if (editor.text === program) editor.mark(findings.line);
    // Someone who has moved to another tab is using the board for something else.
    if (findings.failure && this.#container.offsetParent) {
      showFailure(findings.failure.input, findings.failure.actual);
    }
  }
}

/** @param {HTMLElement} container */
export function mountTester(container) {
  new Tester(container);
}
