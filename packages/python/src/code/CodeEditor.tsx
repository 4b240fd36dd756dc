import { isolateHistory } from "@codemirror/commands";
import { EditorView } from "@codemirror/view";
import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Style, useFocusEffect, useStableCallback } from "#react";
import type { Culprit, Marks } from "../workspace-context.ts";
import codeSheet from "./code.css.generated.ts";
import { extensionsFor } from "./extensions.ts";
import { lineNow } from "./line-now.ts";
import { type LineMarks, lineAt, setMarks } from "./marks.ts";

interface CodeEditorProps {
  readonly name: string;
  readonly text: string;
  readonly marks: Marks | undefined;
  readonly cursor: Culprit | undefined;
  readonly nonce: string | undefined;
  readonly isShown: boolean;
  /** Without it the file can only be read. */
  readonly onChange: ((name: string, text: string) => void) | undefined;
  readonly onCheck: () => void;
}

/** What another text has done says nothing of this one, but the stepper's line is still followed. */
function marksIn(marks: Marks | undefined, name: string, text: string): LineMarks {
  const earlier = marks?.files[name] ?? text;
  const current = marks?.current?.file === name ? lineNow(earlier, text, marks.current.line) : undefined;
  if (marks?.files[name] !== text) return { current, ran: [] };
  const { line, error } = (marks.culprit?.file === name && marks.culprit) || {};
  return {
    current,
    ran: marks.ran?.flatMap((each) => (each.file === name ? each.line : [])) ?? [],
    culprit: line,
    error,
  };
}

/** Brings a line into the editor's view. CodeMirror's own way would move the page too, away from the board. */
function reveal(view: EditorView, line: number): void {
  view.requestMeasure({
    read: () => view.lineBlockAt(lineAt(view.state.doc, line).from),
    write({ top, bottom }) {
      const { scrollTop, clientHeight } = view.scrollDOM;
      if (top < scrollTop || bottom > scrollTop + 0.9 * clientHeight)
        view.scrollDOM.scrollTop = top - 0.55 * clientHeight;
    },
  });
}

/** CodeMirror for one file. */
export function CodeEditor({
  name,
  text,
  marks,
  cursor,
  nonce,
  isShown,
  onChange,
  onCheck,
}: CodeEditorProps): ReactElement {
  const host = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  // The text as both sides last knew it, so that neither tells the other of its own change.
  const agreed = useRef(text);
  const hear = useStableCallback((now: string) => {
    if (now === agreed.current) return;
    agreed.current = now;
    // The next key may ask for a check, which must be of this text.
    flushSync(() => onChange?.(name, now));
  });
  // A line that a view names is counted in the code that the view tells of.
  const placeNow = useStableCallback((line: number) => lineNow(marks?.files[name] ?? text, text, line));
  const isReadOnly = !onChange;

  useEffect(() => {
    const extensions = [
      extensionsFor({ name, nonce, isReadOnly, onCheck }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && hear(`${state.doc}`)),
    ];
    const created = new EditorView({ doc: agreed.current, extensions, parent: host.current ?? undefined });
    setView(created);
    return () => created.destroy();
  }, [name, nonce, isReadOnly, onCheck, hear]);

  // Not a passive effect, which may run after the next key, and would put an older text back.
  useLayoutEffect(() => {
    if (!view || text === agreed.current) return;
    agreed.current = text;
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: text },
      selection: { anchor: 0 },
      scrollIntoView: true,
      effects: setMarks.of({ ran: [] }),
      annotations: isolateHistory.of("full"),
    });
  }, [text, view]);

  useEffect(() => {
    if (!view) return;
    const own = marksIn(marks, name, agreed.current);
    const line = own.culprit ?? own.current ?? own.ran[0];
    view.dispatch({ effects: setMarks.of(own) });
    if (line && isShown) reveal(view, line);
  }, [view, marks, name, isShown]);

  useFocusEffect(() => {
    if (!view || cursor?.file !== name) return;
    const { from, to } = lineAt(view.state.doc, placeNow(cursor.line));
    const anchor = from + view.state.sliceDoc(from, to).search(/\S|$/);
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    view.focus();
  }, [view, cursor, name, placeNow]);

  return (
    <div className="gp-py-code" hidden={!isShown}>
      <div ref={host} />
      <Style {...codeSheet} />
    </div>
  );
}
