import type { RuleResult } from "gridplay/check";
import type { ReactElement, ReactNode } from "react";
import { faultOf, fileFaults, groupBy, rounded } from "#check";
import { counted } from "#engines";
import type { Row } from "./ClassTable.tsx";
import { CommonFaults } from "./CommonFaults.tsx";
import { Island } from "./islands.tsx";
import { faultAnchor, isUntried, type NamedReport, rowAnchor, type Student } from "./named-report.ts";
import { StudentReport } from "./StudentReport.tsx";

interface ClassProps {
  readonly students: readonly Student[];
}

function medianScore(students: readonly Student[]): number {
  const scores = students.map(({ score }) => score).sort((one, other) => one - other);
  const middle = (scores.length - 1) / 2;
  return rounded(((scores[Math.floor(middle)] ?? 0) + (scores[Math.ceil(middle)] ?? 0)) / 2);
}

function rowOf(student: Student, columns: readonly RuleResult[]): Row {
  const { anchor, name, notes, score, extraScore, error, rules } = student;
  return {
    id: rowAnchor(student),
    href: `#${anchor}`,
    name,
    remark: notes.length > 0 ? counted(notes.length, "note") : undefined,
    score: error ? undefined : score,
    extraScore,
    excuse: isUntried(student) ? (error ? "No grade yet" : "Could not be run") : undefined,
    cells: columns.map((column) => {
      const result = rules.find(({ id }) => id === column.id);
      const hasFault = result?.status === "failed" && faultOf(student, result);
      return { status: result?.status ?? "off", href: hasFault ? `#${faultAnchor(student, result)}` : undefined };
    }),
  };
}

function WhoFailedWhat({ students }: ClassProps): ReactElement {
  const on = students[0]?.rules.filter(({ status }) => status !== "off") ?? [];
  const rules = [...groupBy(on, ({ part }) => part).values()].flat();
  const columns = rules.map(({ id, part, title }) => ({ id, part, title }));
  return <Island name="ClassTable" props={{ columns, rows: students.map((student) => rowOf(student, rules)) }} />;
}

function Reasons({ students }: ClassProps): ReactElement {
  return (
    <dl>
      {students.map((student) => (
        <div key={student.anchor} className="gp-report-common">
          <dt>{linkTo(student)}</dt>
          <dd>{fileFaults(student).map(({ message }) => `${message} `)}</dd>
        </div>
      ))}
    </dl>
  );
}

function linkTo(student: Student | undefined, lead?: string): ReactNode {
  return (
    student && (
      <a href={`#${student.anchor}`}>
        {lead}
        <bdi>{student.name}</bdi>
      </a>
    )
  );
}

function Overview({ students, exercise }: ClassProps & { readonly exercise: string }): ReactElement {
  const graded = students.filter(({ error }) => !error);
  const ungraded = students.filter(({ error }) => error);
  const [tried, unrun] = [graded.filter((student) => !isUntried(student)), graded.filter(isUntried)];
  const figures = Object.entries({
    [ungraded.length > 0 ? "Median of the graded" : "Median"]:
      graded[0] && `${medianScore(graded)} of ${graded[0].maxScore}`,
    "With no fault": `${graded.filter(({ passed }) => passed).length}`,
    "Not graded": ungraded.length,
  }).filter(([, value]) => value);
  const sections = [
    { id: "common", title: "The commonest faults", about: tried, content: <CommonFaults graded={tried} /> },
    {
      id: "unrun",
      title: "No points, since nothing could be run",
      about: unrun,
      content: <Reasons students={unrun} />,
    },
    { id: "ungraded", title: "Not graded", about: ungraded, content: <Reasons students={ungraded} /> },
    { id: "table", title: "Who failed what", about: students, content: <WhoFailedWhat students={students} /> },
  ].filter(({ about }) => about.length > 0);
  return (
    <div className="gp-report-class">
      <header className="gp-report-card">
        <p className="gp-muted">{exercise}</p>
        <h1>A class of {counted(students.length, "student")}</h1>
        <dl className="gp-report-figures">
          {figures.map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>
                <b>{value}</b>
              </dd>
            </div>
          ))}
        </dl>
        <nav aria-label="Sections" className="gp-report-row">
          {sections.map(({ id, title }) => (
            <a key={id} href={`#${id}`}>
              {title}
            </a>
          ))}
        </nav>
      </header>
      {sections.map(({ id, title, content }) => (
        <section key={id} id={id} tabIndex={-1} className="gp-report-card">
          <h2>{title}</h2>
          {content}
        </section>
      ))}
    </div>
  );
}

/** The class's overview, then each student's report. The styles show only the one that the address points into. */
export function ClassReport(props: {
  readonly reports: readonly NamedReport[];
  readonly exercise: string;
}): ReactElement {
  const { reports, exercise } = props;
  const students = reports.map((report, index): Student => ({ ...report, anchor: `student-${index + 1}` }));
  return (
    <>
      <Overview students={students} exercise={exercise} />
      {students.map((student, index) => (
        <StudentReport key={student.anchor} student={student} exercise={exercise}>
          <nav aria-label="Class" className="gp-report-row">
            <a href={`#${rowAnchor(student)}`}>Back to the class</a>
            <b>
              <bdi>{student.name}</bdi>
            </b>
            {linkTo(students[index - 1], "Previous: ")}
            {linkTo(students[index + 1], "Next: ")}
          </nav>
        </StudentReport>
      ))}
    </>
  );
}
