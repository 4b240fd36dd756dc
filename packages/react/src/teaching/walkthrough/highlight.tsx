import type { ReactNode } from "react";

// A cell is a line or two of Python or TypeScript, for which these four kinds of token are enough.
const TOKEN =
  /(\/\/.*|\/\*[\s\S]*?\*\/|#(?: .*|$))|("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`)|\b(\d+(?:\.\d+)?|[Tt]rue|[Ff]alse|None|null)\b|(?<!\.)\b(const|let|new|for|of|in|while|if|else|def|class|function|return|yield|import|export|default|from|type)\b/gm;
const KINDS = ["comment", "string", "number", "keyword"];

/** Code with a class on each comment, string, number and keyword. The text itself is unchanged. */
export function highlight(code: string): ReactNode[] {
  // `split` gives each plain stretch, followed by the four groups of the token after it.
  return code.split(TOKEN).map((text, index) => {
    const kind = KINDS[(index % (KINDS.length + 1)) - 1];
    if (!(text && kind)) return text;
    return (
      // biome-ignore lint/suspicious/noArrayIndexKey: a token is its place in the code
      <span key={index} className={`gp-walk-${kind}`}>
        {text}
      </span>
    );
  });
}
