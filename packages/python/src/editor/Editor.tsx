import { type ReactElement, useEffect, useRef, useState } from "react";
import { Button, Style, useStableCallback } from "#react";
import { CodeEditor } from "../code/CodeEditor.tsx";
import { DraftMenu } from "../drafts/DraftMenu.tsx";
import type { Draft } from "../drafts/use-draft.ts";
import type { Code } from "../runner/jobs.ts";
import { type Culprit, type Marks, useIsStale, useWorkspace } from "../workspace-context.ts";
import editorSheet from "./editor.css.generated.ts";
import { downloadSolution, downloadText } from "./hand-in.ts";
import { type Rival, type Taken, takeFiles } from "./take-files.ts";
import { useFileDrop } from "./use-file-drop.ts";
import { useSaveKey } from "./use-save-key.ts";
import { WhichFile } from "./WhichFile.tsx";

interface EditorProps {
  readonly draft: Draft;
  readonly marks: Marks | undefined;
  /** Each new object moves the cursor. */
  readonly cursor: Culprit | undefined;
  readonly nonce: string | undefined;
  readonly isChecking: boolean;
  readonly onCheck: () => void;
  /** Gets the name of the file on show. */
  readonly onRun: (name: string) => void;
}

const HELP = "Ctrl+Enter checks, Ctrl+F finds. Esc and then Tab leaves the editor.";
const LEGEND = "The shaded lines ran in that call.";
const STEPPING = "The outlined line is where the call has got to. The shaded one just ran.";
const SUPPLIED = "This file is supplied. You can read it, but not change it.";
const SAVED = "Your code is saved in this browser as you type. Download gives you the file.";
const NOT_SAVED = "This browser does not let the page save your code. Download it before you leave.";

/** The student's files: the editor, and the ways in and out of it. */
export function Editor({ draft, marks, cursor, nonce, isChecking, onCheck, onRun }: EditorProps): ReactElement {
  const { exercise } = useWorkspace();
  const { fileName } = exercise;
  const { files } = draft;
  const all: Code = { ...files, ...exercise.starter, ...files };
  const [chosen, setChosen] = useState(fileName);
  const name = chosen in all ? chosen : fileName;
  const isOwn = name in files;
  const [news, setNews] = useState<{ readonly text: string; readonly files: Code; readonly marks?: Marks }>();
  const [question, setQuestion] = useState<Taken["question"]>();
  const picker = useRef<HTMLInputElement>(null);

  const areMarksStale = useIsStale(marks?.files);
  const shown = areMarksStale ? undefined : marks;
  const legend = shown?.current ? STEPPING : shown?.ran?.length ? LEGEND : HELP;
  const markedFile = (marks?.culprit ?? marks?.current ?? marks?.ran?.[0])?.file;
  useEffect(() => {
    if (markedFile !== undefined) setChosen(markedFile);
  }, [markedFile]);
  const [followed, setFollowed] = useState(cursor);
  if (cursor && cursor !== followed) {
    setFollowed(cursor);
    setChosen(cursor.file);
  }

  const tell = (text: string): void => setNews({ text, files, marks });

  function replace(next: Code, text: string): void {
    draft.replace(next);
    const isLost = Object.entries(files).some(([each, old]) => old !== next[each] && old !== draft.start[each]);
    setNews({ text: isLost ? `${text} The code from before is under Drafts.` : text, files: next, marks });
  }

  const take = useStableCallback((taken: Taken) => {
    setQuestion(taken.question);
    const [first] = Object.keys(taken.files);
    if (!first) return tell(taken.news.join(" "));
    replace({ ...files, ...taken.files }, taken.news.join(" "));
    setChosen(first);
  });
  const open = async (given: readonly File[]): Promise<void> => take(await takeFiles(given, exercise));
  const drop = useFileDrop(open);
  useSaveKey(drop.ref, () => tell(SAVED));

  function answer(meant: Rival | undefined): void {
    const unwanted = question?.rivals.filter((rival) => rival !== meant).map(({ file }) => file);
    if (meant) void open(question?.given.filter((file) => !unwanted?.includes(file)) ?? []);
    setQuestion(undefined);
    tell("");
    drop.ref.current?.querySelector<HTMLElement>('[data-command="open"]')?.focus();
  }

  function remove(): void {
    const { [name]: _, ...rest } = files;
    replace(rest, `Removed ${name}.`);
  }

  return (
    <div ref={drop.ref} className="gp-py-pane gp-py-editor" data-is-target={drop.isOver}>
      <div className="gp-py-bar">
        {Object.keys(all).length > 1 ? (
          <select aria-label="File" value={name} onChange={({ target }) => setChosen(target.value)}>
            {Object.keys(all).map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        ) : (
          <b>{name}</b>
        )}
        {isOwn && name !== fileName && <Button command="remove" label="Remove" onClick={remove} />}
        <Button command="open" label="Open…" onClick={() => picker.current?.click()} />
        <input
          ref={picker}
          type="file"
          accept=".py,.ipynb,.zip"
          multiple
          hidden
          onChange={({ target }) => {
            void open([...(target.files ?? [])]);
            target.value = "";
          }}
        />
        <Button command="download" label="Download" onClick={() => tell(downloadSolution(files, fileName))} />
        <DraftMenu draft={draft} onChoose={replace} />
        <Button command="run-script" label="Run" onClick={() => onRun(name)} />
        <Button command="check" label="Check" primary disabled={isChecking} onClick={onCheck} />
        {question && <WhichFile rivals={question.rivals} onAnswer={answer} />}
      </div>
      {/* The student's own stay in the page, each with its undo history. */}
      {[...Object.keys(files), ...(isOwn ? [] : [name])].map((each) => (
        <CodeEditor
          key={`${each} ${each in files}`}
          {...{ name: each, text: all[each] as string, marks, cursor, nonce, onCheck }}
          isShown={each === name}
          onChange={each in files ? draft.edit : undefined}
        />
      ))}
      <p className="gp-py-foot">
        <span role="status" className={draft.isSaved ? undefined : "gp-alert"}>
          {draft.isSaved ? news?.files === files && news.marks === marks && news.text : NOT_SAVED}
        </span>
        <span className="gp-muted">
          {isOwn ? legend : `${SUPPLIED} `}
          {!isOwn && (
            <button type="button" className="gp-py-link" onClick={() => downloadText(name, all[name] as string)}>
              Save a copy
            </button>
          )}
        </span>
      </p>
      <Style {...editorSheet} />
    </div>
  );
}
