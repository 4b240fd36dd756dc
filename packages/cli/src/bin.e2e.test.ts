import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { isBuiltin } from "node:module";
import { resolve } from "node:path";
import { build } from "esbuild";
import { execa } from "execa";
import { expect, test } from "vitest";
import { expectAllEnded, fromRoot, inEmptyFolder, pidsIn, read, write } from "./test-support/run.ts";

inEmptyFolder();

const BIN = fromRoot("dist/cli/src/bin.js");
const start = (line, options = {}) => execa(process.execPath, [BIN, ...line.split(" ")], { reject: false, ...options });

test("the built command and gridplay/node import only the package's own dependencies, and carry the others' licences", async () => {
  const { metafile } = await build({
    entryPoints: [BIN, fromRoot("dist/cli/src/index.js")],
    outdir: "unused",
    ...{ bundle: true, write: false, metafile: true, platform: "node", format: "esm", packages: "external" },
  });
  const imports = Object.values(metafile.outputs).flatMap((output) => output.imports.map(({ path }) => path));
  const { dependencies } = JSON.parse(read(fromRoot("package.json")));
  expect([...new Set(imports.filter((path) => !isBuiltin(path)))]).toEqual(Object.keys(dependencies));
  expect(read(fromRoot("dist/cli/LICENSES.txt"))).toMatch(/^commander: .*^execa: /ms);
});

test.each([
  ["SIGINT", "judge botclean -j 2 --timeout 600 -- python3 a.py", 4],
  ["SIGHUP", "judge santa -j 2 --timeout 600 -- python3 a.py", 4],
  ["SIGTERM", "check santa a.py --timeout 600", 2],
])("%s during `gridplay %s` leaves no process and no scratch folder", async (signal, line, count) => {
  const pids = JSON.stringify(resolve("pids"));
  const sleeper = "subprocess.Popen(['sleep', '600'], start_new_session=sys.platform == 'linux')";
  const report = `open(${pids}, 'a').write('%d %d ' % (os.getpid(), child.pid))`;
  write("a.py", `import os, subprocess, sys\nchild = ${sleeper}\n${report}\nchild.wait()`);
  mkdirSync("tmp");
  const command = start(line, { env: { TMPDIR: resolve("tmp") } });
  await expect.poll(() => pidsIn("pids").length, { timeout: 60_000 }).toBe(count);
  command.kill(signal);
  expect((await command).signal).toBe(signal);
  await expectAllEnded("pids", count);
  expect(readdirSync("tmp")).toEqual([]);
});

test("Ctrl-C at a person's prompt still saves the game", async () => {
  const command = start("play quoridor --human 1,2 --record a.json");
  command.stdin.write("e2\n");
  command.stdout.on("data", (chunk) => `${chunk}`.includes("moves to e2") && command.kill("SIGINT"));
  expect([(await command).exitCode, JSON.parse(read("a.json")).actions]).toEqual([130, ["e2"]]);
});

test("a reader that stops early costs neither an error nor the record", async () => {
  const command = start("play botclean --seed 1 --record a.json");
  command.stdout.destroy();
  const { exitCode, stderr } = await command;
  expect([exitCode, stderr, existsSync("a.json")]).toEqual([0, "", true]);
});

test("a file may come from standard input", async () => {
  const { exitCode, stdout } = await start("play santa - --seed 1", { input: "2 4\nMia Ali\n" });
  expect([exitCode, stdout]).toEqual([0, expect.stringMatching(/^Board of size 2x4/)]);
});
