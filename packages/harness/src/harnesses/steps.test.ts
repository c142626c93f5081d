import { expect, it } from "vitest";
import { Steps, stepsText } from "./steps.ts";

it("joins stretches of output, and keeps the order of steps", () => {
  const steps = new Steps();
  for (const text of ["a", "b\n"]) steps.record({ kind: "output", text });
  steps.record({ kind: "tool-call", id: "1", tool: "shell", input: "ls" });
  steps.record({ kind: "tool-result", id: "1", output: "none\n", isError: true });
  expect(steps.list()).toHaveLength(3);
  expect(stepsText(steps.list())).toBe("ab\n[call shell]\nls\n\n[error]\nnone\n\n");
});

it("cuts long fields, and replaces what Postgres can't store", () => {
  const steps = new Steps();
  steps.record({ kind: "tool-call", id: "\0\ud800", tool: "t".repeat(9000), input: `<${"😀".repeat(500_000)}>` });
  const [{ id, tool, input }] = steps.list();
  expect(id).toBe("\uFFFD\uFFFD");
  expect(tool.length).toBeLessThan(250);
  expect(input).toMatch(/^<😀.*\n\[934466 characters left out\]\n.*😀>$/u);
  expect(input.isWellFormed()).toBe(true);
});

it.each([100, 50_000])("keeps the start and the end of many steps of %i characters", (length) => {
  const steps = new Steps();
  const count = length === 100 ? 12_000 : 200;
  for (let at = 1; at <= count; at++) steps.record({ kind: "reasoning", text: `${at}`.padEnd(length) });
  const list = steps.list();
  expect([list[0].text.trim(), list.at(-1).text.trim()]).toEqual(["1", `${count}`]);
  expect(list.filter(({ text }) => text.includes("left out"))).toHaveLength(1);
  expect(JSON.stringify(list).length).toBeLessThan(1_100_000);
});
