import { decodeText, messageOf } from "gridplay/engines";
import { EXERCISES, type Exercise, findMainFile, isNotebook, notebookCode } from "#check";
import type { Code } from "../runner/jobs.ts";
import { unpack } from "./unpack.ts";

/** One of several different files that would get the same name. */
export interface Rival {
  readonly file: File;
  readonly text: string;
}

/** What has become of some files that were handed to the editor. */
export interface Taken {
  /** By the names that they now have. */
  readonly files: Code;
  /** A sentence for each. */
  readonly news: readonly string[];
  /** Nothing is taken until the student has chosen one of the rivals. `given` has all the files, out of their zips. */
  readonly question?: { readonly rivals: readonly Rival[]; readonly given: readonly File[] };
}

const MOST_MIB = 1;
// A notebook holds its pictures too.
const MOST_NOTEBOOK_MIB = 16;

/** A browser numbers a second download, and a text editor adds its own ending. A notebook becomes its code. */
const plainName = (name: string): string =>
  name
    .replace(/\.txt$/i, "")
    .replace(/\.ipynb$/i, ".py")
    .replace(/ ?\(\d+\)(?=\.py$)/i, "")
    .replace(/\.py$/i, ".py");

async function read(file: File, exercise: Exercise): Promise<string> {
  const name = plainName(file.name);
  if (!name.endsWith(".py")) throw new Error("Only .py files, notebooks and a zip of them are taken.");
  if (name in (exercise.modules ?? {})) throw new Error("The check always uses its own.");
  const [mostMib, textOf] = isNotebook(file.name.replace(/\.txt$/i, ""))
    ? [MOST_NOTEBOOK_MIB, notebookCode]
    : [MOST_MIB, decodeText];
  if (file.size > mostMib * 2 ** 20) throw new Error(`It is larger than ${mostMib} MiB.`);
  return textOf(new Uint8Array(await file.arrayBuffer()));
}

/** The exercises that a text looks most like a solution of. */
export function likeliestExercises(text: string): Exercise[] {
  const shares = EXERCISES.map(({ signs }) => signs.filter((sign) => sign.test(text)).length / signs.length);
  return EXERCISES.filter((_, index) => shares[index] && shares[index] === Math.max(...shares));
}

function mainOf(exercise: Exercise, files: Code): string | undefined {
  const name = findMainFile(exercise, files);
  if (!name || name.toLowerCase() === exercise.fileName.toLowerCase()) return name;
  return likeliestExercises(files[name] as string).includes(exercise) ? name : undefined;
}

function rivalsAmong(all: readonly Rival[]): Rival[] | undefined {
  const nameOf = ({ file }: Rival): string => plainName(file.name).toLowerCase();
  return all
    .map((one) => all.filter((other) => nameOf(other) === nameOf(one)))
    .find((namesakes) => new Set(namesakes.map(({ text }) => text)).size > 1);
}

/** Reads files that were dropped or chosen. The one that holds a solution gets the handout's name, and the others are its modules. */
export async function takeFiles(handed: readonly File[], exercise: Exercise): Promise<Taken> {
  const readable: Rival[] = [];
  const refusals: string[] = [];
  async function orLeaveOut(file: File, work: () => Promise<unknown>): Promise<void> {
    await work().catch((thrown) => refusals.push(`${file.name} was left out. ${messageOf(thrown)}`));
  }
  const given: File[] = [];
  for (const file of handed) await orLeaveOut(file, async () => given.push(...(await unpack(file))));
  for (const file of given)
    await orLeaveOut(file, async () => readable.push({ file, text: await read(file, exercise) }));
  const rivals = rivalsAmong(readable);
  if (rivals)
    return { files: {}, news: ["Nothing is opened until you choose a version."], question: { rivals, given } };
  const texts: Code = Object.fromEntries(readable.map(({ file, text }) => [plainName(file.name), text]));
  const { fileName } = exercise;
  const main = mainOf(exercise, texts);
  const modules = Object.keys(texts).filter((name) => name !== main && name !== fileName);
  const files = Object.fromEntries(modules.map((name) => [name, texts[name] as string]));
  const news = [
    ...(main ? [`Opened ${main}${main === fileName ? "" : ` as ${fileName}`}.`] : []),
    ...(main !== fileName && fileName in texts
      ? [`The other ${fileName} was left out, since it holds no solution.`]
      : []),
    ...modules.map(
      (name) =>
        `Added ${name} for ${fileName} to import${main ? "" : ", since it holds no solution of this exercise"}.`,
    ),
    ...refusals,
  ];
  return { files: main ? { [fileName]: texts[main] as string, ...files } : files, news };
}
