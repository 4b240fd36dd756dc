const KEY = "gridplay-botclean-draft";

/** A bot that works, and leaves much to improve. */
export const STARTER = `// board[r][c] is "d" (dirt), "b" (you),
// "-" (clean) or "o" (out of sight).
function nextMove(posr, posc, board) {
  const r = board.findIndex((row) => row.includes("d"));
  if (r < 0) return posr < 4 ? "DOWN" : "UP";
  const c = board[r].indexOf("d");
  console.log("The first dirt is at", r, c);
  if (r < posr) return "UP";
  if (r > posr) return "DOWN";
  if (c < posc) return "LEFT";
  if (c > posc) return "RIGHT";
  return "CLEAN";
}`;

/** The student's code from their last visit. */
export function loadDraft(): string {
  try {
    return localStorage.getItem(KEY) ?? STARTER;
  } catch {
    return STARTER;
  }
}

export function saveDraft(code: string): void {
  try {
    localStorage.setItem(KEY, code);
  } catch {
    // Where storage is blocked, the code lasts as long as the page.
  }
}
