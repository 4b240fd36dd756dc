import { resolve } from "node:path";
import { expect, test } from "vitest";
import { inEmptyFolder, write } from "../test-support/run.ts";
import { resolveCommand } from "./command.ts";

inEmptyFolder();

test("an argument that names a file still names it in another folder, and other words are left alone", async () => {
  for (const file of ["bot.py", "data/w.txt", "run/x", "classes/Bot.class"]) write(file, "");
  const words = ["run", "bot.py", "--weights=data/w.txt", "-cp", "classes", ".", "out.txt", "", "-v"];
  const { args } = await resolveCommand(["sh", ...words], process.cwd());
  const weights = `--weights=${resolve("data/w.txt")}`;
  expect(args).toEqual([
    "run",
    resolve("bot.py"),
    weights,
    "-cp",
    resolve("classes"),
    resolve("."),
    "out.txt",
    "",
    "-v",
  ]);
});

test("a version manager's shim is asked once for its Python", async () => {
  write("real/python3", "", 0o755);
  write("shims/python3", '#!/bin/sh\necho "$(pwd)/real/python3"\n', 0o755);
  expect((await resolveCommand(["shims/python3"], process.cwd())).file).toBe(resolve("real/python3"));
});

test("a program that cannot be run is refused with the way to run it", async () => {
  write("bot.py", "");
  await expect(resolveCommand(["bot.py"], ".")).rejects.toThrow('as in "python3 bot.py"');
  await expect(resolveCommand(["no-such-program"], ".")).rejects.toThrow("there is no such program");
});
