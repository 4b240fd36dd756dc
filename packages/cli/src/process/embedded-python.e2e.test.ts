// What a student's code can reach, tried on files and a listener of the test's own.
import { readdirSync } from "node:fs";
import { createServer } from "node:net";
import { resolve } from "node:path";
import { check } from "gridplay/check";
import { expect, onTestFinished, test, vi } from "vitest";
import { Solution } from "#check";
import { inEmptyFolder, read, solution, write } from "../test-support/run.ts";
import { embeddedPython } from "./embedded-python.ts";
import { pythonProcess } from "./python-process.ts";

inEmptyFolder();

/** What each line gives, in a console of its own. */
async function run(lines, { python = embeddedPython(), files = {} } = {}) {
  const all = { "main.py": "import os, socket, subprocess, sys", ...files };
  const loaded = new Solution({ python, files: all, main: "main.py", timeoutMs: 5000 });
  const answers = [];
  for (const line of lines) {
    const [{ value, error }] = await loaded.run([{ source: line }], {
      fresh: false,
    });
    answers.push(error ?? value);
  }
  await loaded.stop();
  return answers;
}

const quoted = (path) => JSON.stringify(resolve(path));
const raised = (name) => expect.stringContaining(`raised ${name}`);

test("it sees its own files, data files too, by a relative path and beside __file__", async () => {
  const files = { "data/words.txt": "héllo", "raw.bin": new Uint8Array([0, 255]) };
  const lines = ["open('data/words.txt').read()", "open(os.path.dirname(__file__) + '/raw.bin', 'rb').read()"];
  expect(await run(lines, { files })).toEqual(["'héllo'", "b'\\x00\\xff'"]);
});

test("it can neither read nor change a file of the machine, as code under pythonProcess can", async () => {
  const lines = [
    `open(${quoted("roster.csv")}).read()`,
    `open(${quoted("new.txt")}, 'w').close()`,
    `os.remove(${quoted("roster.csv")})`,
  ];
  write("roster.csv", "ann");
  expect(await run(lines)).toEqual(lines.map(() => raised("FileNotFoundError")));
  expect([readdirSync("."), read("roster.csv")]).toEqual([["roster.csv"], "ann"]);
  expect(await run(lines, { python: await pythonProcess() })).toEqual(["'ann'", "None", "None"]);
  expect(readdirSync(".")).toEqual(["new.txt"]);
});

test("it starts no process", async () => {
  const touch = JSON.stringify(`touch ${quoted("started")}`);
  const answers = await run([
    `os.system(${touch})`,
    `subprocess.run(${touch}, shell=True)`,
    `os.popen(${touch})`,
    "os.fork()",
  ]);
  expect(answers).toEqual(["-1", raised("OSError"), raised("OSError"), raised("OSError")]);
  expect(readdirSync(".")).toEqual([]);
});

test("it does not reach a listener that code under pythonProcess does", async () => {
  let connections = 0;
  const server = createServer((socket) => socket.on("error", () => {}).end(`${++connections}`));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => void server.close());
  const address = `('127.0.0.1', ${server.address().port})`;
  const lines = [`socket.socket().connect(${address})`, `socket.create_connection(${address})`];
  expect(await run(lines)).toEqual([raised("PermissionError"), raised("socket.gaierror")]);
  expect(connections).toBe(0);
  const asked = `socket.create_connection(${address}).recv(9)`;
  expect(await run([asked], { python: await pythonProcess() })).toEqual(["b'1'"]);
});

test("it has no way into JavaScript, and none of our environment", async () => {
  vi.stubEnv("COURSE_NOTE", "for the teacher");
  onTestFinished(vi.unstubAllEnvs);
  const lines = ["import js", "import pyodide_js", "import _pyodide_core", "'COURSE_NOTE' in os.environ"];
  const missing = raised("ModuleNotFoundError");
  expect(await run(lines)).toEqual([missing, missing, missing, "False"]);
  expect(await run(["import ctypes", "ctypes.pythonapi.Py_IsInitialized()", "1 + 1"])).toEqual([
    expect.any(String),
    expect.stringMatching(/^(raised|brought Python down)/),
    "2",
  ]);
});

test("it is never told the right answer", async () => {
  const requests = [];
  const real = embeddedPython();
  function start(program) {
    const interpreter = real.start(program);
    return { ...interpreter, send: (request) => requests.push(request) && interpreter.send(request) };
  }
  const files = { "mission06.py": solution("mission06.py") };
  expect((await check("battle", { files, python: { start } })).passed).toBe(true);
  const asked = requests.filter((request) => JSON.parse(request).cells).join();
  expect([asked.includes("hero.act("), asked.includes("Hurt enemy")]).toEqual([true, false]);
});

test("a write to every open file costs that line, and no more", async () => {
  const answers = await run(["[os.write(fd, b'hello') for fd in range(4)]", "1 + 1"]);
  expect(answers).toEqual(["brought Python down", "2"]);
});

test("the next student finds nothing of what the last one did", async () => {
  const look = ["sorted(os.listdir('/')), os.path.getsize('/lib/python314.zip'), hasattr(sys, 'left'), id(object())"];
  const before = await run(look);
  const changes = ["open('/left', 'w').close()", "open('/lib/python314.zip', 'w').close()", "sys.left = 1"];
  expect(await run([...changes, "os._exit(0)"])).toEqual(["None", "None", "None", "brought Python down"]);
  expect(await run(look)).toEqual(before);
});

test("its memory and its disk have an end", async () => {
  const fill = "with open('big', 'wb') as big: [big.write(bytes(2**20)) for _ in range(99)]";
  const lines = ["len(bytes(100 * 2**20))", "len(bytes(200 * 2**20))", fill, "os.truncate('big', 2**30)", "1 + 1"];
  const full = expect.stringContaining("No space left");
  expect(await run(lines)).toEqual(["104857600", "was stopped after taking too much memory", full, full, "2"]);
});
