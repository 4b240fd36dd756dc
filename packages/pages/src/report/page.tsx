import { findGame } from "gridplay/games";
import { renderToStaticMarkup } from "react-dom/server";
import { exerciseSheet, resultsSheet } from "#python/faults";
import { Frame, Style } from "#react";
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
  const body = renderToStaticMarkup(
    <Frame name="report" label="Report" className="gp-py-root">
      <Style {...exerciseSheet} />
      <Style {...resultsSheet} />
      <div className="gp-part gp-py gp-report">
        {isOne ? (
          <StudentReport student={{ ...reports, anchor: "student" }} exercise={exercise} />
        ) : (
          <ClassReport reports={reports} exercise={exercise} />
        )}
      </div>
    </Frame>,
  );
  return `${pageHead(`${exercise}: ${isOne ? reports.name : "the class"}`, reportSheet.css)}
<body>
<main>${body}</main>
${body.includes(' data-island="') ? `<script>${escapeScript(script)}</script>` : ""}
</body>
</html>
`;
}
