import { expect, test } from "vitest";
import { unknownName } from "./input-error.ts";

test("an unknown name gets the nearest, or else the choices", () => {
  expect(unknownName("agent", "refrence", ["nothing", "reference"]).message).toBe(
    'Unknown agent "refrence". Did you mean "reference"?',
  );
  expect(unknownName("agent", "zzz", ["nothing", "reference"]).message).toBe(
    'Unknown agent "zzz". Choose from: nothing, reference.',
  );
});

test("what was typed stays on one short line", () => {
  const { message } = unknownName("task", `a\nb\x1b[2J${"x".repeat(5000)}`, ["t"]);
  expect(message).toMatch(/^[ -~…]{1,150}$/);
});
