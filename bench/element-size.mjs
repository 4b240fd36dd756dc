// The size of the custom element's bundle, beside the same code bundled with React.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { bundleElement } from "../scripts/bundle-element.mjs";

const folder = mkdtempSync(join(tmpdir(), "gridplay-size-"));
const kB = (bytes) => `${(bytes.length / 1000).toFixed(1)} kB`;
for (const renderer of ["preact", "react"]) {
  await bundleElement({ folder, renderer });
  const bytes = readFileSync(join(folder, "gridplay.js"));
  console.log(`${renderer}: ${kB(bytes)} minified, ${kB(gzipSync(bytes, { level: 9 }))} gzipped`);
}
rmSync(folder, { recursive: true });
