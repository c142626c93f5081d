import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as kit from "./index.ts";

test("whatever the reference lists as an export is one", () => {
  const reference = readFileSync(new URL("../../../docs/task-kit.md", import.meta.url), "utf8");
  const rows = [...reference.matchAll(/^\| Export .*\n.*\n((?:\|.*\n)+)/gm)].flatMap(([, table]) =>
    table.trim().split("\n"),
  );
  const names = rows.flatMap((row) => [...row.split("|")[1].matchAll(/`(\w+)[`(]/g)].map(([, name]) => name));
  expect(names.length).toBeGreaterThan(30);
  expect(names.filter((name) => !(name in kit))).toEqual([]);
});
