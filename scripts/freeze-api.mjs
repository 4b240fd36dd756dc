// Run after the build of a release. It writes what the release's manual and reference promise to test/api/<version>.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readPublicApi } from "../test/support/public-api.mjs";
import { samplesIn, writtenPages } from "./manual.mjs";
import { root } from "./run.mjs";

const FOR_CONTRIBUTORS = /(architecture|contributing|performance)\.md$/;
const userPages = writtenPages().filter(({ path }) => !FOR_CONTRIBUTORS.test(path));

const names = readPublicApi().map(({ entry, name, members }) => [entry, name, ...members].join(" "));

// A sample that imports a file beside its page would depend on a file that goes on changing.
const samples = userPages.flatMap(({ path, text }) =>
  samplesIn(text)
    .filter(({ source }) => !/ from "\./.test(source))
    .map(({ language, source }) => `From ${path}:\n\n\`\`\`${language}\n${source}\`\`\``),
);

const folder = join(root, "test/api", JSON.parse(readFileSync(join(root, "package.json"), "utf8")).version);
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, "names.txt"), `${names.sort().join("\n")}\n`);
writeFileSync(join(folder, "samples.md"), `${samples.join("\n\n")}\n`);
