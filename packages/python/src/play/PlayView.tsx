import { type ReactElement, useMemo, useState } from "react";
import { Button, useClock } from "#react";
import { Warnings } from "../parts/Warnings.tsx";
import { Replay } from "../replay/Replay.tsx";
import type { PlaySetup, Step } from "../runner/jobs.ts";
import { useJob } from "../runner/use-job.ts";
import { culpritOf, useIsStale, useMarks, useWorkspace } from "../workspace-context.ts";

const DEFAULT_DELAY_MS = 500;
const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The student's code runs the board. */
export function PlayView({ isOpen }: { readonly isOpen: boolean }): ReactElement {
  const { exercise, gameView, files, runner } = useWorkspace();
  const { choice, start, intro, delayMs } = gameView;
  const job = useJob(runner, "play", exercise.game);
  const { done } = job;
  const [setup, setSetup] = useState<PlaySetup>({
    seed: 1,
    choice: Object.keys(choice?.options ?? {})[0] ?? "",
    actions: [],
  });
  const steps = useMemo(
    (): readonly Step[] =>
      done?.answer.items.length ? done.answer.items : start ? [{ call: "# no move yet", state: start }] : [],
    [done, start],
  );
  const [chosen, goTo] = useState(0);
  const at = Math.max(0, Math.min(chosen, steps.length - 1));
  const clock = useClock({ step: at, last: steps.length - 1, onStep: goTo }, delayMs ?? DEFAULT_DELAY_MS);
  if (clock.isPlaying && !isOpen) clock.pause();
  const problem = steps.at(-1)?.problem;

  async function play(changes: Partial<PlaySetup>): Promise<void> {
    if (job.isRunning) return;
    const next = { ...setup, ...changes };
    setSetup(next);
    const { items = [] } = (await job.start(files, next))?.answer ?? {};
    // A game that goes wrong opens where it does.
    const opensAtEnd = !!start || !!items.at(-1)?.problem;
    goTo(opensAtEnd ? items.length - 1 : 0);
    if (opensAtEnd || prefersStillness()) clock.pause();
    else clock.play();
  }

  /** The game goes on from the step that is shown, without the move that went wrong. */
  function act(action: string): void {
    const kept = steps[at]?.problem ? at - 1 : at;
    void play({ actions: [...setup.actions.slice(0, Math.max(0, kept)), action] });
  }

  const marks = useMemo(() => {
    if (!done) return undefined;
    const { problem: ofFile, leftOut } = done.answer;
    const shown = ofFile ?? steps[at]?.problem ?? leftOut?.[0];
    return { files: done.files, ran: steps[at]?.ran, culprit: culpritOf(shown) };
  }, [done, steps, at]);
  useMarks(isOpen ? marks : undefined);

  const isStale = useIsStale(done?.files);
  const told = <Warnings failure={job.failure} problem={done?.answer.problem ?? problem} noted={done?.answer} />;
  return (
    <div className="gp-py-view">
      <div className="gp-py-tools">
        <Button
          command="run"
          label={start ? "Replay my moves" : "Play a game"}
          primary={!start || isStale}
          disabled={!!start && !setup.actions.length}
          onClick={() => play({})}
        />
        <Button command="new-game" label="New game" onClick={() => play({ seed: setup.seed + 1, actions: [] })} />
        {choice && (
          <select
            aria-label={choice.label}
            value={setup.choice}
            onChange={({ target }) => setSetup({ ...setup, choice: target.value })}
          >
            {Object.entries(choice.options).map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
        )}
        <span className="gp-muted" role="status">
          {isStale ? "The code has changed since." : done && !start && `Seed ${done.order.seed}`}
          <span className="gp-unseen">{start ? `${steps[at]?.call} ${steps[at]?.result ?? ""}` : ""}</span>
        </span>
      </div>
      {(start || !done) && <p className="gp-muted">{intro}</p>}
      {steps.length === 0 && told}
      {steps.length > 0 && (
        <Replay
          Board={gameView.Board}
          steps={steps}
          at={at}
          onStep={clock.goTo}
          playback={clock}
          onAction={start ? act : undefined}
          told={told}
        />
      )}
    </div>
  );
}
