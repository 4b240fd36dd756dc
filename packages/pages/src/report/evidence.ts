import type { CheckReport, CheckSetup } from "gridplay/check";
import { GridplayError } from "gridplay/engines";
import {
  type CellResult,
  checkRules,
  codeOf,
  DEFAULT_TIMEOUT_MS,
  findExercise,
  findMainFile,
  isNotebook,
  type Marked,
  Solution,
  Unusable,
} from "#check";
import { tracingOf } from "#python/faults";

/** What a written report shows beside that which a check tells. */
export interface Evidence {
  /** The text of each of the student's files that a fault names or runs. */
  readonly files: Readonly<Record<string, string>>;
  /** What each call of a finding gave, printed and ran, by its rule's id. */
  readonly traces: Readonly<Record<string, readonly CellResult[]>>;
}

const UTF_16: Readonly<Record<string, string>> = { "255,254": "utf-16le", "254,255": "utf-16be" };

/** Unlike `decodeText`, it refuses nothing and ends lines where Python does, since a broken file too has its line marked. */
function textOf(path: string, content: string | Uint8Array): string {
  if (isNotebook(path)) return codeOf(path, content);
  const text =
    typeof content === "string" ? content : new TextDecoder(UTF_16[content.slice(0, 2).join()]).decode(content);
  return text.replace(/\r\n?/g, "\n");
}

async function tracesOf(game: string, findings: readonly Marked[], setup: CheckSetup): Promise<Evidence["traces"]> {
  const exercise = findExercise(game);
  const { files, main = findMainFile(exercise, files) ?? "", timeoutMs = DEFAULT_TIMEOUT_MS } = setup;
  const solution = new Solution({ ...exercise, ...setup, main, timeoutMs });
  const traces: Record<string, CellResult[]> = {};
  try {
    for (const { result, rerun } of findings) {
      if (!rerun) continue;
      const { cells, ...limit } = tracingOf(rerun);
      traces[result.id] = await solution.run(cells, limit);
    }
  } catch (thrown) {
    // The grade stands, and a fault is whole without its shaded lines.
    if (!(thrown instanceof Unusable || thrown instanceof GridplayError)) throw thrown;
  } finally {
    await solution.stop();
  }
  return traces;
}

/** A check for a written report. It runs each finding's calls once more, as the exercise's page does. */
export async function checkWithEvidence(
  game: string,
  setup: CheckSetup,
): Promise<CheckReport & { evidence: Evidence }> {
  const marked: Marked[] = [];
  const report = await checkRules(game, setup, (each) => marked.push(each));
  const findings = marked.filter(({ result }) => !result.follows);
  const traces = await tracesOf(game, findings, setup);
  const lines = [
    ...report.parts.flatMap(({ faults }) => faults.map(({ source }) => source)),
    ...Object.values(traces).flatMap((results) => results.flatMap(({ ran }) => ran)),
  ];
  const named = Object.entries(setup.files).filter(([path]) => lines.some((line) => line?.file === path));
  const files = Object.fromEntries(named.map(([path, content]) => [path, textOf(path, content)]));
  return { ...report, evidence: { traces, files } };
}
