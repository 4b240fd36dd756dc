// The ways in which people and programs write a grid or a Santa board.

const lines = (rows, between, after = "") => rows.map((row) => row.join(between) + after).join("\n");
const each = (rows, write) => rows.map((row) => row.map(write));
const numbers = (length, from = 0) => Array.from({ length }, (_, index) => index + from);
const wrapped = (row, width) =>
  numbers(Math.ceil(row.length / width))
    .map((part) => row.slice(part * width, (part + 1) * width).join(" "))
    .join("\n  ");

export const GRID_LAYOUTS = {
  tabs: (rows) => lines(rows, "\t"),
  "a tab after each cell": (rows) => lines(rows, "\t", "\t"),
  spaces: (rows) => lines(rows, "  "),
  commas: (rows) => lines(rows, ","),
  "commas and spaces": (rows) => lines(rows, ", "),
  semicolons: (rows) => lines(rows, ";"),
  "a sep line": (rows) => `sep=;\n${lines(rows, ";")}`,
  digits: (rows) => lines(rows, ""),
  quotes: (rows) =>
    lines(
      each(rows, (cell) => `"${cell}"`),
      ",",
    ),
  "decimal commas": (rows) =>
    lines(
      each(rows, (cell) => `${cell},00`),
      ";",
    ),
  savetxt: (rows) =>
    lines(
      each(rows, (cell) => `${cell}.000000000000000000e+00`),
      " ",
    ),
  JSON: (rows) => JSON.stringify(rows),
  "indented JSON": (rows) => JSON.stringify(rows, null, 2),
  "a list a line": (rows) => rows.map((row) => `[${row.join(", ")}]`).join("\n"),
  pprint: (rows) => `[${rows.map((row) => `[${row.join(",\n  ")}]`).join(",\n ")}]`,
  NumPy: (rows) =>
    `[${each(rows, (cell) => `${cell}.`)
      .map((row) => `[${wrapped(row, 5)}]`)
      .join("\n ")}]`,
  "an array's repr": (rows) => `array(${JSON.stringify(rows).replaceAll("],", "],\n  ")}, dtype=int8)`,
  MATLAB: (rows) => `A = [${rows.map((row) => row.join(" ")).join("; ")}];`,
  "C's braces": (rows) => `int grid[9][9] = {\n${rows.map((row) => `  {${row.join(", ")}},`).join("\n")}\n};`,
  to_csv: (rows) => lines([["", ...numbers(rows[0].length)], ...rows.map((row, y) => [y, ...row])], ","),
  "a printed DataFrame": (rows) =>
    lines([["", ...numbers(rows[0].length)], ...rows.map((row, y) => [y, ...row])], "  "),
  "write.csv": (rows) =>
    lines(
      [['""', ...numbers(rows[0].length, 1).map((x) => `"V${x}"`)], ...rows.map((row, y) => [`"${y + 1}"`, ...row])],
      ",",
    ),
  Markdown: (rows) =>
    rows.map((row, y) => `| ${row.join(" | ")} |${y ? "" : `\n${"|---".repeat(row.length)}|`}`).join("\n"),
};

const tableOf = ({ xsize, ysize, players, stations }) => [[xsize, ysize], players, ...stations.map(Object.values)];

function spreadsheet(board, between, write = String) {
  const rows = tableOf(board);
  const width = Math.max(...rows.map((row) => row.length));
  return lines(
    each(rows, write).map((row) => [...row, ...Array(width - row.length).fill("")]),
    between,
  );
}

function byHand(board, quote, label = "") {
  const [size, players, ...stations] = tableOf(board);
  const names = players.map((name) => (name.includes(" ") ? quote(name) : name));
  return [size.join(" "), label + names.join(" "), ...stations.map((station) => station.join(","))].join("\n");
}

export const BOARD_LAYOUTS = {
  "the handout's": (board) => byHand(board, (name) => `"${name}"`),
  "a word processor's": (board) => byHand(board, (name) => `“${name}”`, "Players: "),
  commas: (board) => spreadsheet(board, ","),
  semicolons: (board) => spreadsheet(board, ";"),
  tabs: (board) => spreadsheet(board, "\t"),
  quotes: (board) => spreadsheet(board, ",", (cell) => `"${cell}"`),
  lists: (board) =>
    tableOf(board)
      .map((row) => JSON.stringify(row).replaceAll(",", ", "))
      .join("\n"),
};

/** What may come around any of them. */
export const WRAPPINGS = {
  none: (text) => text,
  Notepad: (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}\r\n`, "utf16le"),
  "a comment": (text) => `# saved on Monday, 3 May\n${text}\n\n# the end`,
  "a title": (text) => (text.startsWith("sep=") ? text : `Second try\n\n${text}`),
  "a fence": (text) => `\`\`\`\n${text}\n\`\`\`\n`,
};
