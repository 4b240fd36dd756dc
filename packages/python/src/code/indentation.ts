import { indentUnit } from "@codemirror/language";
import type { Extension, Text } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

const SPACES = 4;

function usesTabs(doc: Text): boolean {
  for (const line of doc.iterLines()) if (/^\s+\S/.test(line)) return line.startsWith("\t");
  return false;
}

function withoutTabs(indent: string): string {
  const width = [...indent].reduce((at, letter) => at + (letter === "\t" ? SPACES - (at % SPACES) : 1), 0);
  return " ".repeat(width);
}

/** Python refuses a mix of tabs and spaces, which nobody can see. So what is typed or pasted follows the file. */
export const indentation: Extension = [
  indentUnit.compute(["doc"], ({ doc }) => (usesTabs(doc) ? "\t" : " ".repeat(SPACES))),
  EditorView.clipboardInputFilter.of((text, { doc }) =>
    usesTabs(doc) ? text : text.replace(/^[ \t]+/gm, withoutTabs),
  ),
];
