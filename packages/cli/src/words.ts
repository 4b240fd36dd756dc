/** A score, with no more digits than mean anything. */
export function rounded(score: number): number {
  return Number(score.toFixed(4));
}

/** Each line of `text`, moved to the right. */
export function indent(text: string, spaces = 2): string {
  return text.replace(/^(?=.)/gm, " ".repeat(spaces));
}

/** A player's name or a program's output must not be able to move the cursor or retitle the window. */
export function inert(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .replace(/[^\P{Cc}\n\t]/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
