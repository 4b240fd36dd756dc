import { countColumn, type Extension, type Range } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

const HANG = 2;
const DEEPEST = 28;

function decorate({ state, viewport }: EditorView): DecorationSet {
  const ranges: Range<Decoration>[] = [];
  for (let at = viewport.from; at <= viewport.to; at = state.doc.lineAt(at).to + 1) {
    const { from, text } = state.doc.lineAt(at);
    const depth = Math.min(DEEPEST, countColumn(text, state.tabSize, text.search(/\S|$/)));
    ranges.push(Decoration.line({ attributes: { style: `--gp-py-hang: ${depth + HANG}ch` } }).range(from));
  }
  return Decoration.set(ranges);
}

/** A long line goes on further in than it began. At the margin it would look like the end of a block. */
export const hangingIndent: Extension = EditorView.decorations.of(decorate);
