import { findGame } from "gridplay/games";
import { type ReactElement, useEffect, useState } from "react";
import { EXERCISES, type Exercise } from "#check";
import { Drafts } from "../../packages/python/src/drafts/storage.ts";
import { likeliestExercises } from "../../packages/python/src/editor/take-files.ts";
import { storyAddress } from "../support/StoryLink.tsx";

/** Whether a file is Python, by its name or by its lines. */
export const isPython = (name: string, text: string): boolean =>
  /\.py(\.txt)?$/i.test(name) || /^(def|class) \w+.*:\s*$/m.test(text);

/** Makes the text this tab's draft, beside the earlier ones, and opens the exercise. False if it cannot be stored. */
function sendTo({ game, fileName }: Exercise, text: string): boolean {
  const drafts = new Drafts(game, fileName);
  drafts.open();
  const isSaved = drafts.replace({ [fileName]: text });
  if (isSaved) open(storyAddress(`exercises--${game}`), "_top");
  return isSaved;
}

/** Sends a student's Python to its exercise, and asks which that is if it cannot tell. Nothing is run. */
export function PythonFile({ name, text }: { readonly name: string; readonly text: string }): ReactElement {
  const [isRefused, setIsRefused] = useState(false);
  useEffect(() => {
    const named = EXERCISES.filter(({ fileName }) => fileName.toLowerCase() === name.toLowerCase());
    const [only, another] = named.length ? named : likeliestExercises(text);
    setIsRefused(!!only && !another && !sendTo(only, text));
  }, [name, text]);
  return (
    <div role="alert" className="open-problem open-question open-row">
      <strong>{name} is Python. Which exercise is it for?</strong>
      {EXERCISES.map((exercise) => (
        <button key={exercise.game} type="button" onClick={() => setIsRefused(!sendTo(exercise, text))}>
          {findGame(exercise.game).title}
        </button>
      ))}
      {isRefused && (
        <p>This browser does not let the page store it. Open the exercise under Exercises, and drop the file there.</p>
      )}
    </div>
  );
}
