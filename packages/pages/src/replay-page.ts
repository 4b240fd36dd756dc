import type { GameRecord } from "gridplay/engines";
import { findGame } from "gridplay/games";
import { escapeHtml, escapeScript } from "./escape.ts";
import { pageHead } from "./page-head.ts";

const STYLES = `
body { margin: 0; background: light-dark(#f7f6f2, #0e1116); font-family: system-ui, sans-serif; }
main { max-width: max(46rem, 112vh); margin: 0 auto; padding: clamp(8px, 2vw, 20px); }
h1 { margin: 0 0 0.6em; font-size: 1.1rem; }
@media (min-width: 640px) and (min-height: 480px) {
  main { box-sizing: border-box; display: flex; flex-direction: column; height: 100dvh; max-width: max(48rem, 124vh); }
}
`;

/**
 * One HTML page that replays a record with no network and no other file.
 * @param script The text of the element's classic bundle, `dist/element/gridplay.js`.
 */
export function replayPage(record: GameRecord, script: string): string {
  const title = `${findGame(record.game).title}: a replay`;
  return `${pageHead(title, STYLES)}
<body>
<main>
<h1>${escapeHtml(title)}</h1>
<gridplay-board step="0" record='${escapeHtml(JSON.stringify(record))}'>The replay needs JavaScript.</gridplay-board>
</main>
<script>${escapeScript(script)}</script>
</body>
</html>
`;
}
