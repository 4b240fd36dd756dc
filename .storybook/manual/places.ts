import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { root } from "../../scripts/run.mjs";

export interface Place {
  /** The page's id. That of its one story ends in `--page`. */
  readonly id: string;
  readonly title: string;
  /** The story's name. It is the end of the title, so that the sidebar has one row for both. */
  readonly name: string;
}

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

function titleOf(parts: readonly string[], heading: string): readonly string[] {
  const [first = "", second] = parts;
  if (first === "README") return ["Guides", "Overview"];
  if (first === "tutorial") return ["Tutorial"];
  if (first === "reference") return ["Reference", second === "README" ? "Overview" : heading.replace("gridplay-", "")];
  return ["Guides", second ? capitalised(first) : "Project", heading];
}

/** Where a Markdown file stands in the Storybook. Its path gives its id, and its first heading its name. */
export function placeOf(file: string): Place {
  const parts = relative(root, file)
    .replace(/^docs.|\.md$/g, "")
    .split(/[\\/]/);
  const heading = /^# (.*)/m.exec(readFileSync(file, "utf8"))?.[1] ?? parts.join(" ");
  const title = titleOf(parts, heading.replaceAll("`", "").replaceAll("/", "-"));
  // The sidebar indents a row rightly only if its id starts with its section's.
  const id = (title[0] === "Guides" ? ["guides", ...parts] : parts).join("-").toLowerCase().replaceAll(".", "-");
  return { id, title: title.join("/"), name: title.at(-1) ?? "" };
}
