// Texts that make a careless reader go back over what it has read: a start, a long run, and an end that disappoints.

const STARTS = ["", "type", "3 3\n", "3,3\nA,B\n", "0 0\n", "[[", "e2 ", "#record=", '{"format":'];
const RUNS = [
  " ",
  "\t",
  ",",
  ";",
  ", ",
  "\n",
  '"',
  '" ',
  "'a ",
  "“a,",
  "(",
  "[",
  "[0]",
  "{",
  "#",
  " #1",
  "/",
  "|-",
  "&",
  "a",
  "a ",
  "0",
  "0 ",
  "0,0;",
  ".",
  "=",
  "&a;",
];
const END = "x\u2028y";

/** Each as its name, and a function of its length. */
export const HOSTILE_TEXTS = STARTS.flatMap((start) =>
  RUNS.map((run) => [JSON.stringify([start, run]), (length) => start + run.repeat(length / run.length) + END]),
);
