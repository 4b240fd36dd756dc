import { rulesOf } from "gridplay/check";
import { expect, test } from "vitest";
import { EXERCISES } from "#check";
import { checkColumns } from "./csv-row.ts";

test.each(EXERCISES.map(({ game }) => game))("no two columns of %s's table have one name", (game) => {
  const columns = checkColumns(rulesOf(game).map((rule) => ({ ...rule, on: true })));
  expect(columns).toEqual([...new Set(columns)]);
});
