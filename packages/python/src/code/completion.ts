import { autocompletion, type CompletionContext, type CompletionResult, ifNotIn } from "@codemirror/autocomplete";
import { globalCompletion, localCompletionSource } from "@codemirror/lang-python";
import type { Extension } from "@codemirror/state";

const MEMBER = /(?:\.|\bdef +)([A-Za-z_]\w*)/g;

/** After a dot, where CodeMirror offers nothing: the attributes and methods that the file names elsewhere. */
function members(context: CompletionContext): CompletionResult | null {
  const typed = context.matchBefore(/\.\w*/);
  if (!typed) return null;
  const elsewhere = [...`${context.state.doc}`.matchAll(MEMBER)].filter(({ index }) => index !== typed.from);
  const names = new Set(elsewhere.map(([, name]) => name as string));
  return { from: typed.from + 1, options: [...names].map((label) => ({ label })), validFor: /^\w*$/ };
}

/** Offers the file's own names and Python's. None is chosen until an arrow key does so, so that Enter still ends a line. */
export const completion: Extension = autocompletion({
  override: [
    localCompletionSource,
    globalCompletion,
    ifNotIn(["String", "FormatString", "Comment", "Number"], members),
  ],
  selectOnOpen: false,
  icons: false,
});
