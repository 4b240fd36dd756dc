import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { samplesIn, writtenPages } from "../../scripts/manual.mjs";
import { pinned, sh } from "./consumer.mjs";

const TESTING_LIBRARY = pinned("@testing-library/react", "@testing-library/dom");
const react = (major) => ["react", "react-dom", "@types/react"].map((name) => `${name}@${major}`);
const jest = (major) => [`jest@${major}`, `jest-environment-jsdom@${major}`, `@jest/globals@${major}`];

// Each has only what its own guide asks of a React project in TypeScript, and nothing for gridplay.
const BABEL = {
  packages: ["@babel/core@7", "@babel/preset-env@7", "@babel/preset-react@7", "@babel/preset-typescript@7"],
  files: {
    "babel.config.json": {
      presets: [
        ["@babel/preset-env", { targets: { node: "current" } }],
        ["@babel/preset-react", { runtime: "automatic" }],
        "@babel/preset-typescript",
      ],
    },
  },
};
const tsJest = (module, moduleResolution) => ({
  packages: ["ts-jest@29", "typescript@5", "@types/node@20"],
  files: {
    "jest.config.json": { preset: "ts-jest" },
    "tsconfig.json": {
      compilerOptions: {
        module,
        moduleResolution,
        target: "es2022",
        jsx: "react-jsx",
        strict: true,
        esModuleInterop: true,
      },
    },
  },
});

/** The test runners that an app may have. CI runs the first. */
export const RUNNERS = {
  "Jest 29, React 18, ts-jest, node10": {
    command: "jest",
    base: [...jest(29), ...react(18)],
    ...tsJest("commonjs", "node10"),
  },
  "Jest 29, React 18, babel-jest": { command: "jest", base: [...jest(29), ...react(18)], ...BABEL },
  "Jest 30, React 19, ts-jest, node16": {
    command: "jest",
    base: [...jest(30), ...react(19)],
    ...tsJest("node16", "node16"),
  },
  "Jest 30, React 19, babel-jest": { command: "jest", base: [...jest(30), ...react(19)], ...BABEL },
  "Vitest, React 19": {
    command: "vitest",
    base: [...pinned("vitest", "jsdom"), ...react(19)],
    packages: [],
    files: { "tsconfig.json": { compilerOptions: { jsx: "react-jsx" } } },
  },
};

/** The manual's samples that are tests. */
function testingSamples() {
  return writtenPages()
    .flatMap(({ text }) => samplesIn(text).flatMap(({ code, file }) => (file ? [] : code)))
    .filter((code) => code.includes('from "vitest"'));
}

/** As docs/test/components.md says. */
const forJest = (code) => code.replace('"vitest"', '"@jest/globals"').replace(/\bvi\b/g, "jest");

/** Runs the manual's tests and `apps/tests` in a new project that has the tarball. Returns the runner's counts. */
export function runTests(folder, source, { command, base, packages, files }) {
  mkdirSync(folder);
  for (const [name, content] of Object.entries({ "package.json": { name: "app", private: true }, ...files })) {
    writeFileSync(join(folder, name), JSON.stringify(content));
  }
  const tests = [...testingSamples(), readFileSync(new URL("apps/tests/entries.tsx", import.meta.url), "utf8")];
  for (const [index, code] of tests.entries()) {
    writeFileSync(join(folder, `sample-${index}.test.tsx`), command === "jest" ? forJest(code) : code);
  }
  sh(folder, "npm", "install", "--no-audit", "--no-fund", source, ...base, ...packages, ...TESTING_LIBRARY);
  const flags = command === "jest" ? ["--json"] : ["run", "--reporter=json"];
  sh(folder, "npx", command, ...flags, "--outputFile=report.json");
  const { testResults, numPassedTests } = JSON.parse(readFileSync(join(folder, "report.json"), "utf8"));
  return {
    files: tests.length,
    passedFiles: testResults.filter(({ status }) => status === "passed").length,
    numPassedTests,
  };
}
