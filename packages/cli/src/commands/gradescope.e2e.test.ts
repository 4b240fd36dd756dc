import { mkdirSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { pack, sh } from "../../../../test/package/consumer.mjs";
import { fromRoot, inEmptyFolder, read, solution, write } from "../test-support/run.ts";

inEmptyFolder();

test("the manual's two scripts grade a submission from the packed tarball, which holds no solution", () => {
  const autograder = resolve("autograder");
  for (const name of ["setup.sh", "run_autograder"]) {
    const [, script] = new RegExp(`\`${name}\`:\\n\\n\`\`\`bash\\n(.*?)\`\`\``, "s").exec(
      read(fromRoot("docs/teach/grading.md")),
    );
    write(`autograder/source/${name}`, script.replaceAll("/autograder", `"${autograder}"`), 0o755);
  }
  mkdirSync("autograder/results");
  pack(resolve("autograder/source"));
  sh(autograder, "source/setup.sh");
  const run = () => {
    sh(autograder, "source/run_autograder");
    return JSON.parse(read("autograder/results/results.json"));
  };

  write("autograder/submission/hw/Quoridor.py", solution("Quoridor.py", [" or fence in self._fences", ""]));
  const { score, tests } = run();
  const total = (key) => tests.reduce((sum, each) => sum + each[key], 0);
  expect([score, total("score"), total("max_score")]).toEqual([106, 106, 100]);
  expect(tests.filter(({ status }) => status !== "passed")).toMatchObject([
    {
      score: 0,
      max_score: 4,
      status: "failed",
      output: expect.stringContaining("q = QuoridorGame()"),
      output_format: "text",
    },
  ]);

  rmSync("autograder/submission/hw", { recursive: true });
  write("autograder/submission/essay.pdf", "%PDF");
  expect(run()).toMatchObject({ score: 0, output: expect.stringContaining("essay.pdf") });

  write("autograder/submission/work.rar", "Rar!");
  expect(run()).toMatchObject({ score: 0, output: expect.stringMatching(/^Not graded.*work\.rar/) });

  // The command cannot even start, so it writes nothing.
  rmSync("autograder/source/node_modules/.bin/gridplay");
  expect(run()).toMatchObject({ score: 0, output: expect.stringContaining("did not finish") });

  const search = (text) => sh(autograder, "sh", "-c", 'grep -rlF -- "$0" source/node_modules/gridplay || true', text);
  expect(search("def place_fence")).not.toBe("");
  expect(["self._targets(", "closest_to_sighting", "randomPointNear", "find_dirt"].map(search)).toEqual([
    "",
    "",
    "",
    "",
  ]);
});
