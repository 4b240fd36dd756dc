import { javascript } from "@codemirror/lang-javascript";
import { syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { type Extension, Prec, type Text } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";
import { type ReactElement, useEffect, useRef } from "react";
import type { Fault } from "./student-bot.ts";

interface CodeEditorProps {
  readonly label: string;
  /** The text to begin with. Another text needs another `key`. */
  readonly defaultCode: string;
  /** Marked on its line. */
  readonly fault: Fault | undefined;
  readonly onChange: (code: string) => void;
  /** Ctrl+Enter, or Cmd+Enter. */
  readonly onRun: () => void;
}

function diagnosticsFor(fault: Fault | undefined, text: Text): Diagnostic[] {
  if (!fault?.line) return [];
  const { from, to } = text.line(Math.min(fault.line, text.lines));
  return [{ from, to, severity: "error", message: fault.message }];
}

/** CodeMirror for JavaScript. Tab is left to the page, so the keyboard is never trapped. */
export function CodeEditor(props: CodeEditorProps): ReactElement {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(undefined);
  const latest = useRef(props);
  useEffect(() => {
    latest.current = props;
  });

  useEffect(() => {
    function run(): boolean {
      latest.current.onRun();
      return true;
    }
    const extensions: Extension[] = [
      basicSetup,
      javascript(),
      // Plain class names, so that the stylesheet can colour them for light and dark.
      syntaxHighlighting(classHighlighter),
      lintGutter(),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": latest.current.label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && latest.current.onChange(`${state.doc}`)),
      Prec.highest(keymap.of([{ key: "Mod-Enter", run }])),
    ];
    const view = new EditorView({ doc: latest.current.defaultCode, extensions, parent: host.current ?? undefined });
    editor.current = view;
    return () => view.destroy();
  }, []);

  useEffect(() => {
    const view = editor.current;
    view?.dispatch(setDiagnostics(view.state, diagnosticsFor(props.fault, view.state.doc)));
  }, [props.fault]);

  return <div ref={host} className="code-editor" />;
}
