import type { Rubric } from "gridplay/check";
import { findGame } from "gridplay/games";
import { escapeHtml } from "../escape.ts";
import { pageHead } from "../page-head.ts";

const STYLES = `
body { margin: 0; background: light-dark(#f7f6f2, #0e1116); font-family: system-ui, sans-serif; }
main { max-width: 110rem; margin: 0 auto; padding: 8px 12px; --gridplay-max-height: max(100dvh - 48px, 420px); }
h1 { margin: 0 4px 8px; font-size: 17px; line-height: 24px; }
`;

/** The page of an exercise's site. It needs `exercise.js` and a folder `pyodide` beside it, wherever they are served. */
export function exercisePage(game: string, rubric: Rubric | undefined): string {
  const title = `${findGame(game).title} in Python`;
  return `${pageHead(title, STYLES)}
<body>
<main>
<h1>${escapeHtml(title)}</h1>
<div id="exercise" data-props='${escapeHtml(JSON.stringify({ game, rubric, indexURL: "pyodide/" }))}'>The exercise needs JavaScript.</div>
</main>
<script src="exercise.js"></script>
</body>
</html>
`;
}
