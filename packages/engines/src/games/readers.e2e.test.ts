import { runInNewContext } from "node:vm";
import { GridplayError, isLink, parseLink, parseRecord } from "gridplay/engines";
import { games } from "gridplay/games";
import { expect, test } from "vitest";
import { HOSTILE_TEXTS } from "../../../../test/support/hostile-texts.mjs";

// At this length a linear reader takes a fraction of a second, and a quadratic one a minute or more.
const LENGTH = 400_000;
// It only ends a hang, and unlike a test's own limit it can stop a regular expression.
const PATIENCE = { timeout: 20_000 };

const READERS = [
  ...games.flatMap(({ engine, readFile }) => (readFile ? [[engine.id, readFile]] : [])),
  ...Object.entries({ isLink, parseLink, parseRecord }),
];

function finishes(read, text) {
  try {
    runInNewContext("read(text)", { read, text }, PATIENCE);
    return true;
  } catch (thrown) {
    return thrown instanceof GridplayError || thrown.message;
  }
}

test.each(READERS)("the reader %s is no slower than linear", (_, read) => {
  for (const [name, write] of HOSTILE_TEXTS) expect([name, finishes(read, write(LENGTH))]).toEqual([name, true]);
});
