import { defineConfig } from "vitest/config";
import { aliases } from "./scripts/aliases.mjs";
import { inlineSheets } from "./scripts/generate.mjs";

inlineSheets();

const project = (name, test) => ({ extends: true, test: { name, ...test } });

export default defineConfig({
  resolve: { alias: aliases },
  test: {
    // No test measures time. The limit only ends a hang, so it is generous to a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      project("engines", { include: ["packages/engines/**/*.test.ts"], isolate: false }),
      project("react", {
        include: ["packages/{react,element}/**/*.test.{ts,tsx}", "{test,stories}/**/*.test.tsx"],
        environment: "jsdom",
        setupFiles: ["test/support/setup-dom.ts"],
      }),
      project("node", {
        include: ["packages/cli/**/*.test.ts", "{test,stories}/**/*.test.ts"],
        exclude: ["test/browser/**"],
      }),
      project("browser", { include: ["test/browser/**/*.test.ts"], fileParallelism: false }),
    ],
  },
});
