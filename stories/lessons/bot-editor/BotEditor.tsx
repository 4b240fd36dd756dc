import { type BotCleanVariant, botclean, botcleanBot } from "gridplay/engines/botclean";
import { BotCleanBoard, Compare } from "gridplay/react";
import { type ReactElement, useEffect, useState } from "react";
import { CodeEditor } from "./CodeEditor.tsx";
import { loadDraft, STARTER, saveDraft } from "./draft.ts";
import { createStudentBot, describeFault, type Fault, type StudentBot } from "./student-bot.ts";

/** One press of Run. The board and the comparison each have a worker, since they play at the same time. */
interface Attempt {
  readonly number: number;
  readonly watched: StudentBot;
  readonly compared: StudentBot;
}

const VARIANTS: readonly BotCleanVariant[] = ["stochastic", "classic", "large", "partial"];
const SEED = 2;
const GAMES = 30;

/** An editor for `nextMove`, a board on which it runs, and its score beside the built-in bots'. */
export function BotEditor(): ReactElement {
  const [code, setCode] = useState(loadDraft);
  const [resets, setResets] = useState(0);
  const [variant, setVariant] = useState<BotCleanVariant>("classic");
  const [attempt, setAttempt] = useState<Attempt>();
  const [fault, setFault] = useState<Fault>();
  const options = { variant };

  useEffect(
    () => () => {
      attempt?.watched.stop();
      attempt?.compared.stop();
    },
    [attempt],
  );

  function run(): void {
    const number = (attempt?.number ?? 0) + 1;
    setFault(undefined);
    setAttempt({ number, watched: createStudentBot(code, setFault), compared: createStudentBot(code) });
  }

  function edit(next: string): void {
    setCode(next);
    saveDraft(next);
  }

  function reset(): void {
    if (code !== STARTER && !confirm("Replace your code with the first version?")) return;
    edit(STARTER);
    setResets(resets + 1);
    setFault(undefined);
    setAttempt(undefined);
  }

  return (
    <>
      <div className="columns">
        <div className="bot-editor">
          <CodeEditor
            key={resets}
            label="Your bot's code"
            defaultCode={code}
            fault={fault}
            onChange={edit}
            onRun={run}
          />
          <div className="bot-editor-bar">
            <button type="button" className="bot-editor-run" onClick={run}>
              Run
            </button>
            <select
              aria-label="Game to play"
              value={variant}
              onChange={(event) => setVariant(event.target.value as BotCleanVariant)}
            >
              {VARIANTS.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
            <button type="button" onClick={reset}>
              Reset the code
            </button>
          </div>
          <p role="alert" className="bot-editor-fault">
            {fault && describeFault(fault)}
          </p>
        </div>
        <BotCleanBoard
          key={attempt?.number}
          options={options}
          seed={SEED}
          seats={attempt && { 1: attempt.watched.bot }}
          playAs={[]}
          controls={!!attempt}
          style={{ "--gridplay-max-height": "max(46vh, 280px)" }}
          labels={{
            board: "Your bot",
            stopped: ({ stopped, message }) =>
              stopped === "error" ? "Stopped: see the message under your code." : message,
          }}
        />
      </div>
      {attempt && !fault && (
        <Compare
          key={attempt.number}
          engine={botclean}
          board={BotCleanBoard}
          options={options}
          bots={{ Nearest: botcleanBot("nearest"), Planner: botcleanBot("planner"), Yours: attempt.compared.bot }}
          games={GAMES}
          autoRun={false}
          labels={{ compare: "Your bot against ours", measure: "Your score against ours" }}
        />
      )}
    </>
  );
}
