import { findGame } from "gridplay/games";
import { renderToStaticMarkup } from "react-dom/server";
import { exerciseSheet, resultsSheet } from "#python/faults";
import { Frame, StyleContext } from "#react";
import { escapeScript } from "../escape.ts";
import { pageHead } from "../page-head.ts";
import { ClassReport } from "./ClassReport.tsx";
import type { NamedReport } from "./named-report.ts";
import reportSheet from "./report.css.generated.ts";
import { StudentReport } from "./StudentReport.tsx";

/**
 * One HTML page with a student's report or a class's, which needs no network and no other file.
 * It can be read with no script. The script adds the boards, the files and the sorting.
 * @param script The text of `dist/pages/report.js`.
 */
export function reportPage(reports: NamedReport | readonly NamedReport[], script: string): string {
  const isOne = "name" in reports;
  const game = (isOne ? reports : reports[0])?.game;
  const exercise = game === undefined ? "gridplay" : findGame(game).title;
  const sheets = new Map<string, string>();
  const body = renderToStaticMarkup(
    <StyleContext.Provider value={{ adopt: ({ id, css }) => sheets.set(id, css) }}>
      <Frame name="report" label="Report" className="gp-py-root">
        <div className="gp-part gp-py gp-report">
          {isOne ? (
            <StudentReport student={{ ...reports, anchor: "student" }} exercise={exercise} />
          ) : (
            <ClassReport reports={reports} exercise={exercise} />
          )}
        </div>
      </Frame>
    </StyleContext.Provider>,
  );
  const styles = [...sheets.values(), exerciseSheet.css, resultsSheet.css, reportSheet.css].join("");
  return `${pageHead(`${exercise}: ${isOne ? reports.name : "the class"}`, styles)}
<body>
<main>${body}</main>
${body.includes(' data-island="') ? `<script>${escapeScript(script)}</script>` : ""}
</body>
</html>
`;
}
