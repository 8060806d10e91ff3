// The visitor's program: the editor, the draft behind it, and the starter.
/** @import { Stress } from "./stress.js" */
import { signal } from "@preact/signals-core";
import { spec } from "../app/document.js";
import { bind, button, element } from "../ui/dom.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.js";

const LABEL = "Your program";
const READS_INPUT = /\binput\b|\bstdin\b|\bopen\(0/;
const COMMAND_KEY = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";
const KEYS = `${COMMAND_KEY}+Enter runs · ${COMMAND_KEY}+] indents · ${COMMAND_KEY}+[ unindents`;
const UNSAVED = "This browser will not keep the draft, so keep a copy of your own.";
const NO_STARTER = "The starter needs Python, which did not load. Check your connection.";

export class Program {
  draft = signal(new Draft(spec.peek().name));
  editor;
  node;
  /** @type {Map<string, Draft>} by kind */
  #drafts = new Map();
  /** @type {Set<string>} */
  #starters = new Set();
  #starterFailed = signal(false);
  #stress;

  /**
   * @param {Stress} stress
   * @param {() => void} submitted
   */
  constructor(stress, submitted) {
    this.#stress = stress;
    const host = element("div", { className: "tester-editor" });
    this.editor = new Editor(host, LABEL, {
      changed: (text) => this.draft.value.write(text),
      submitted,
      // A whole program pasted over an untouched starter is meant to take its place.
      replacesAll: (pasted) => this.#starters.has(this.editor.text) && READS_INPUT.test(pasted),
    });
    const keys = element("p", { className: "muted tester-keys" }, KEYS);
    this.node = element("div", {}, this.#heading(), host, keys, this.#warning());
  }

  /** @param {string} kind */
  async switchTo(kind) {
    const draft = this.#drafts.get(kind) ?? new Draft(kind);
    this.#drafts.set(kind, draft);
    this.draft.value = draft;
    this.editor.open(draft.program ?? "");
    const starter = await this.#starterOf(draft);
    // Someone already in the editor is about to paste or type.
    if (starter && draft.program === null && !this.editor.focused) this.editor.open(starter);
  }

  #heading() {
    const subject = element("span", { className: "muted" });
    const back = button("Previous draft", () => this.#bringBack(), "quiet");
    bind(subject, () => ({ textContent: ` in Python, for ${spec.value.title}` }));
    bind(back, () => ({ hidden: this.draft.value.setAside.value.length === 0 }));
    return element(
      "div",
      { className: "tester-heading" },
      element("p", {}, element("strong", {}, LABEL), subject),
      back,
      button("Use starter", () => this.#useStarter(), "quiet"),
    );
  }

  #warning() {
    const node = element("p", { className: "tester-warning" });
    bind(node, () => ({
      hidden: this.draft.value.saved.value && !this.#starterFailed.value,
      textContent: this.draft.value.saved.value ? NO_STARTER : UNSAVED,
    }));
    return node;
  }

  /**
   * Null if Python does not load, or if the visitor has gone on to another kind.
   * @param {Draft} draft
   */
  async #starterOf(draft) {
    const starter = await this.#stress.starter(draft.kind).catch(() => null);
    this.#starterFailed.value = starter === null;
    if (starter) this.#starters.add(starter);
    return draft === this.draft.value ? starter : null;
  }

  /** The editor's text, unless there is nothing of the visitor's in it. */
  #ownWork() {
    const { text } = this.editor;
    return text.trim() && !this.#starters.has(text) ? text : null;
  }

  async #useStarter() {
    const starter = await this.#starterOf(this.draft.value);
    if (!starter) return;
    const work = this.#ownWork();
    if (work) this.draft.value.putAside(work);
    this.editor.replace(starter);
  }

  #bringBack() {
    this.editor.replace(this.draft.value.takeBack(this.#ownWork()));
    this.editor.goTo(1);
  }
}
