import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { completion } from "./completion.ts";
import { hangingIndent } from "./hanging-indent.ts";
import { indentation } from "./indentation.ts";
import { lineMarks } from "./marks.ts";

/** What an editor is for. */
export interface EditorSetup {
  readonly name: string;
  readonly nonce: string | undefined;
  readonly isReadOnly: boolean;
  readonly onCheck: () => void;
}

/** Tab indents for one who is writing. For one who is only tabbing through the page, or has pressed Esc, it moves on. */
function tabForWriters(): Extension {
  let isWriting = false;
  return [
    keymap.of([
      { key: "Tab", run: (view) => isWriting && indentMore(view), shift: (view) => isWriting && indentLess(view) },
    ]),
    EditorView.domEventObservers({
      keydown({ key, ctrlKey, metaKey }) {
        if (key !== "Tab" && key !== "Shift" && !(key === "Enter" && (ctrlKey || metaKey)))
          isWriting = key !== "Escape";
      },
      mouseup() {
        isWriting = true;
      },
      blur() {
        isWriting = false;
      },
    }),
  ];
}

export function extensionsFor({ name, nonce, isReadOnly, onCheck }: EditorSetup): Extension {
  function check(): boolean {
    onCheck();
    return true;
  }
  return [
    lineNumbers(),
    history(),
    bracketMatching(),
    indentOnInput(),
    indentation,
    name.endsWith(".py") ? [pythonLanguage, isReadOnly ? [] : completion] : [],
    search({ top: true, literal: true }),
    // Plain class names, so that our sheet can colour them for light and dark.
    syntaxHighlighting(classHighlighter),
    lineMarks,
    // The supplied files are written for a wider editor, and wrapped they are harder to read than scrolled.
    isReadOnly ? [] : [EditorView.lineWrapping, hangingIndent],
    EditorView.cspNonce.of(nonce ?? ""),
    EditorView.contentAttributes.of({ "aria-label": name, tabindex: "0" }),
    EditorState.readOnly.of(isReadOnly),
    tabForWriters(),
    keymap.of([
      { key: "Mod-Enter", run: check },
      { key: "Ctrl-Enter", run: check },
      ...defaultKeymap,
      ...historyKeymap,
      ...searchKeymap,
    ]),
  ];
}
