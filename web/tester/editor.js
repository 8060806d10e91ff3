// The code editor. It lives in a shadow root, where CodeMirror needs no inline <style>.
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { editorLook } from "./editor-look.js";

const BLAMED = Decoration.line({ class: "cm-blamed" });
/** @type {import("@codemirror/state").StateEffectType<number>} */
const blame = StateEffect.define();

/** The line at fault, which stays marked until the next edit. */
const blamedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const line = effects.find((effect) => effect.is(blame))?.value;
    if (line === undefined) return docChanged ? Decoration.none : marks;
    return Decoration.set(line ? BLAMED.range(newDoc.line(line).from) : []);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * Takes over an insertion of several lines, or over a selection. The browser's own is slow, may be
 * reindented, and makes inline styles that the page's policy refuses.
 * @param {InputEvent} event
 * @param {EditorView} view
 */
function insertExactly(event, view) {
  const { inputType, data, cancelable } = event;
  if (inputType !== "insertText" || !cancelable || !data) return false;
  // In a shadow root Chromium gives no target, but alone has a selection there.
  const selection = /** @type {Partial<Document>} */ (view.root).getSelection?.();
  const range = event.getTargetRanges()[0] ?? (selection?.rangeCount && selection.getRangeAt(0));
  if (!range || (range.collapsed && !data.includes("\n"))) return false;
  const from = view.posAtDOM(range.startContainer, range.startOffset);
  const to = view.posAtDOM(range.endContainer, range.endOffset);
  const insert = view.state.toText(data);
  view.dispatch({
    changes: { from, to, insert },
    selection: { anchor: from + insert.length },
    scrollIntoView: true,
  });
  return true;
}

/**
 * @typedef {object} EditorHooks
 * @property {(text: string) => void} changed
 * @property {() => void} submitted
 * @property {(pasted: string) => boolean} replacesAll whether a paste takes the text's place
 */

export class Editor {
  #view;
  #extensions;

  /**
   * @param {HTMLElement} host
   * @param {string} label
   * @param {EditorHooks} hooks
   */
  constructor(host, label, hooks) {
    const submit = () => {
      hooks.submitted();
      return true;
    };
    this.#extensions = [
      // Tab is left alone, so that it moves on as it does from any other control.
      keymap.of([{ key: "Mod-Enter", run: submit }, ...defaultKeymap, ...historyKeymap]),
      history(),
      lineNumbers(),
      pythonLanguage,
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      placeholder("Paste Python that reads standard input and prints."),
      blamedLine,
      editorLook,
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && hooks.changed(this.text)),
      EditorView.domEventHandlers({
        beforeinput: insertExactly,
        paste: ({ clipboardData }) => {
          const pasted = clipboardData?.getData("text/plain") ?? "";
          if (!hooks.replacesAll(pasted)) return false;
          this.replace(pasted);
          return true;
        },
      }),
    ];
    const root = host.attachShadow({ mode: "open" });
    this.#view = new EditorView({ root, parent: root });
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  get focused() {
    return this.#view.hasFocus;
  }

  /**
   * Starts afresh, with nothing to undo.
   * @param {string} text
   */
  open(text) {
    this.#view.setState(EditorState.create({ doc: text, extensions: this.#extensions }));
  }

  /**
   * An edit like any other, which can be undone.
   * @param {string} text
   */
  replace(text) {
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert: text },
      selection: { anchor: 0 },
      annotations: isolateHistory.of("full"),
      scrollIntoView: true,
    });
  }

  /** @param {number} line counted from 1; 0 takes the mark away */
  mark(line) {
    const { doc } = this.#view.state;
    this.#view.dispatch({ effects: blame.of(Math.min(line, doc.lines)) });
    if (!line) return;
    // Only the editor scrolls: the page should stay on the result.
    const { top } = this.#view.lineBlockAt(doc.line(Math.min(line, doc.lines)).from);
    this.#view.scrollDOM.scrollTop = top - this.#view.scrollDOM.clientHeight / 2;
  }

  /** @param {number} line */
  goTo(line) {
    const { doc } = this.#view.state;
    const { to } = doc.line(Math.min(line, doc.lines));
    this.#view.focus();
    this.#view.dispatch({ selection: { anchor: to }, scrollIntoView: true });
  }
}
