import { expect, it } from "vitest";
import { Lines } from "./lines.ts";

function linesOf(chunks) {
  const found = [];
  const lines = new Lines((line) => found.push(line));
  for (const chunk of chunks) lines.add(Buffer.from(chunk));
  lines.flush();
  return found;
}

it("finds the same lines wherever the chunks end", () => {
  const bytes = Buffer.from("café ✓\n\ntwo\nlast");
  for (let at = 0; at <= bytes.length; at++) {
    expect(linesOf([bytes.subarray(0, at), bytes.subarray(at)])).toEqual(["café ✓", "two", "last"]);
  }
});

it("holds only the start of an endless line", () => {
  const found = linesOf([...Array(20).fill("x".repeat(2 ** 20)), "\nnext\n"]);
  expect(found.map((line) => line.length)).toEqual([2 ** 24, 4]);
});
