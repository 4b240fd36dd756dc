import { strToU8, zipSync } from "fflate";
import { download } from "#react";
import type { Code } from "../runner/jobs.ts";

export const downloadText = (name: string, text: string): void =>
  download(name, new Blob([text], { type: "text/x-python" }));

/** Downloads all of the student's own files, as one zip if there are several. Returns a sentence that says so. */
export function downloadSolution(files: Code, main: string): string {
  const names = Object.keys(files);
  if (names.length === 1) {
    downloadText(main, files[main] as string);
    return `Downloaded ${main}.`;
  }
  const zipName = main.replace(/\.py$/, ".zip");
  const zip = zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
  download(zipName, new Blob([zip as Uint8Array<ArrayBuffer>], { type: "application/zip" }));
  return `Downloaded ${zipName}, which holds ${new Intl.ListFormat("en").format(names)}. Hand in all of them.`;
}
