import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { checkProgram } from "./check-program.ts";
import { createWorkspace } from "./workspace.ts";

function program(content, mode) {
  const workspace = createWorkspace("");
  onTestFinished(workspace.remove);
  writeFileSync(join(workspace.bin, "agent"), content, { mode });
  return join(workspace.bin, "agent");
}

test.each([
  ["#!/bin/sh\n", 0o644, /chmod \+x/],
  ["#!/bin/sh\r\n", 0o755, /Windows line endings/],
  ["#!/no/such/shell -e\n", 0o755, /needs "\/no\/such\/shell"/],
])("%j is refused", (content, mode, message) => {
  expect(() => checkProgram(program(content, mode))).toThrow(message);
});

test("a script will do, but not its folder or a missing file", () => {
  const path = program("#!/usr/bin/env sh\n", 0o755);
  expect(() => checkProgram(path)).not.toThrow();
  expect(() => checkProgram(join(path, ".."))).toThrow(/not a file/);
  expect(() => checkProgram(`${path}2`)).toThrow(/doesn't exist/);
});
