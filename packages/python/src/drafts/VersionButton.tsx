import type { ReactElement } from "react";
import { counted } from "#engines";
import type { Code } from "../runner/jobs.ts";
import { previewOf } from "./versions.ts";

interface VersionButtonProps {
  readonly command: string;
  readonly title: string;
  readonly files: Code;
  /** What it is to be told from. */
  readonly others: readonly Code[];
  readonly onClick: () => void;
}

export const timeOf = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });

const sizeOf = (files: Code): string => counted(Object.values(files).join("\n").trimEnd().split("\n").length, "line");

/** A version of the code to choose, with its size and a preview. */
export function VersionButton({ command, title, files, others, onClick }: VersionButtonProps): ReactElement {
  return (
    <button type="button" className="gp-button gp-py-version" data-command={command} onClick={onClick}>
      <span>
        {title}, {sizeOf(files)}
      </span>{" "}
      <code>{previewOf(files, others)}</code>
    </button>
  );
}
