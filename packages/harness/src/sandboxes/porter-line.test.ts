import { PassThrough } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { serveDoor } from "../../test/room.ts";
import { ROOM_LOST } from "../sandbox.ts";
import { encode } from "./porter/wire.ts";
import { PorterLine } from "./porter-line.ts";

/** A run that has started, with the test speaking as the porter. Nothing reads what we send. */
function startRun(world = "") {
  const stdio = { stdin: new PassThrough(), stdout: new PassThrough() };
  const line = new PorterLine(stdio, { world }, () => {});
  onTestFinished(() => line.cut());
  const stop = new AbortController();
  const printed = [];
  const ending = line.run(
    { program: "agent", args: [], onOutput: (chunk) => printed.push(`${chunk}`) },
    {},
    stop.signal,
  );
  const say = (...frames) => stdio.stdout.write(Buffer.concat(frames));
  say(encode("started", 1));
  return { say, stop, ending, printed };
}

function fakeTimers() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
}

test("frames may arrive a byte at a time", async () => {
  const { say, ending, printed } = startRun();
  for (const byte of Buffer.concat([encode("stdout", 1, "héllo"), encode("ended", 1, "exit 3")])) say(Buffer.of(byte));
  expect([await ending, printed]).toEqual(["exit 3", ["héllo"]]);
});

test.each([
  ["plain text", [Buffer.from("this is not a frame")]],
  ["a huge frame", [encode("stdout", 1, "x".repeat(300_000)).subarray(0, 9)]],
  ["an ending of its own", [encode("ended", 1, "time cap")]],
  ["a failed start after the start", [encode("missing", 1, "agent")]],
  ["a door that it wasn't given", [encode("open", 1, "gateway")]],
  ["a door with no name", [encode("open", 1, "constructor")]],
  ["one connection twice", [encode("open", 1, "world"), encode("open", 1, "world")]],
  ["too many connections", Array.from({ length: 65 }, (_, id) => encode("open", id, "world"))],
  ["data out of turn", [encode("open", 1, "world"), encode("data", 1, "a"), encode("data", 1, "b")]],
])("a porter that sends %s ends the run, and is no fault", async (_, frames) => {
  const { say, ending } = startRun(await serveDoor((socket) => socket.destroy()));
  say(...frames);
  expect(await ending).toBe(ROOM_LOST);
});

test("a porter that asks for more without reading is cut off", async () => {
  const world = await serveDoor((socket) => {
    const fill = () => socket.write(Buffer.alloc(2 ** 20), (error) => error || fill());
    fill();
  });
  const { say, ending } = startRun(world);
  say(encode("open", 1, "world"));
  let isOver = false;
  void ending.then(() => (isOver = true));
  while (!isOver) await new Promise((resolve) => setImmediate(resolve, say(encode("taken", 1))));
  expect(await ending).toBe(ROOM_LOST);
}, 30_000);

test("a porter is given up after a minute of silence, and not while it beats", async () => {
  fakeTimers();
  const { say, ending } = startRun();
  for (let beats = 0; beats < 3; beats += 1) {
    await vi.advanceTimersByTimeAsync(50_000);
    say(encode("beat", 0));
  }
  expect(await Promise.race([ending, "running"])).toBe("running");
  await vi.advanceTimersByTimeAsync(62_000);
  expect(await ending).toBe(ROOM_LOST);
});

test("a run stops though the porter ignores the order", async () => {
  fakeTimers();
  const { stop, ending } = startRun();
  stop.abort();
  await vi.advanceTimersByTimeAsync(10_000);
  expect(await ending).toBe("stopped");
});
