// The editor's styles. The page's sheets stop at its shadow root, but their variables pass through.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const theme = EditorView.theme({
  "&": { height: "100%", color: "var(--ink)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5" },
  ".cm-content": { caretColor: "var(--ink)", padding: "8px 0" },
  ".cm-gutters": { background: "var(--sunken)", color: "var(--muted)", border: "none" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "2.4em", padding: "0 8px" },
  ".cm-placeholder": { color: "var(--muted)" },
  ".cm-blamed": {
    background: "color-mix(in srgb, var(--bad) 14%, transparent)",
    boxShadow: "inset 3px 0 var(--bad)",
  },
});

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.meta], color: "var(--code-keyword)" },
  { tag: [tags.string, tags.escape], color: "var(--code-string)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--code-number)" },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName))],
    color: "var(--code-name)",
  },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

export const editorLook = [theme, syntaxHighlighting(colours)];
