import { expect, test, vi } from "vitest";
import { openTestRoom, writeProgram } from "../../test/room.ts";
import { testRoomContract } from "../../test/room-contract.ts";
import { none } from "./none.ts";

vi.setConfig({ testTimeout: 60_000 });

testRoomContract(none);

test("a program runs in place, beside its other files", async () => {
  const program = writeProgram('#!/bin/sh\necho "$0"\n');
  const { room, run } = await openTestRoom(none, { program });
  expect((await run(room.inside.program)).stdout).toBe(`${program}\n`);
});

test("a child that left the group doesn't hold up the run or the room", async () => {
  const { room, run } = await openTestRoom(none);
  const leave = `const child = require("child_process").spawn("sleep", ["50"], { detached: true, stdio: "inherit" }); child.unref(); console.log(String(child.pid))`;
  const { stdout } = await run("node", ["-e", leave]);
  await room.close();
  expect(stdout).toMatch(/^\d+\n$/);
  expect(process.kill(Number(stdout))).toBe(true);
});
