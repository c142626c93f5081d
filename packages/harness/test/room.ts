import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { shortTempFolder } from "../src/workspace.ts";

export function scratchFolder() {
  const folder = mkdtempSync(join(shortTempFolder(), "room-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function writeProgram(text, name = "agent") {
  const path = join(scratchFolder(), name);
  writeFileSync(path, text, { mode: 0o755 });
  return path;
}

/** A server on a unix socket, to stand behind a door. */
export async function serveDoor(onConnection) {
  const path = join(scratchFolder(), "door.sock");
  const server = createServer({ allowHalfOpen: true }, (socket) => onConnection(socket.on("error", () => {})));
  onTestFinished(() => void server.close());
  await once(server.listen(path), "listening");
  return path;
}

/** Two doors that each say their name, and then echo. */
export async function echoingDoors() {
  const echo = (name) =>
    serveDoor((socket) => {
      socket.write(`${name}:`);
      socket.pipe(socket);
    });
  return { world: await echo("world"), gateway: await echo("gateway") };
}

/** Its `laptop` prints the path of the world's socket. */
export async function openTestRoom(sandbox, plan = {}) {
  const laptop = ({ socket }) => `#!/bin/sh\necho ${socket}\n`;
  const room = await sandbox.open({ request: "The request\n", network: "none", doors: { world: "" }, laptop, ...plan });
  onTestFinished(() => room.close());
  async function run(program, args = [], { stop = new AbortController().signal, ...launch } = {}) {
    const printed = { stdout: "", stderr: "" };
    const onOutput = (chunk, stream) => (printed[stream] += chunk);
    return { ending: await room.run({ program, args, onOutput, ...launch }, stop), ...printed };
  }
  return { room, run, sh: (script, options?) => run("sh", ["-c", script], options) };
}

/** For `node -e`: sends N bytes through a door on each of M connections, and prints what kinds of answer came back. */
export const KNOCK = `
const [door, connections, bytes] = process.argv.slice(1);
const address = door.startsWith("http") ? { host: "127.0.0.1", port: new URL(door).port } : { path: door };
const knock = async () => {
  const sent = require("crypto").randomBytes(Number(bytes));
  const back = await require("stream/consumers").buffer(require("net").connect(address).end(sent));
  const name = back.subarray(0, back.indexOf(":") + 1);
  return name + String(back.subarray(name.length).equals(sent));
};
Promise.all(Array.from({ length: Number(connections) }, knock)).then((all) => console.log([...new Set(all)].join()));`;

/** A `sleep` that can be told from every other on this machine. */
export function markedSleep() {
  const command = `sleep 600.${String(Math.random()).slice(2, 12)}`;
  const count = () =>
    spawnSync("ps", ["-A", "-o", "args="], { encoding: "utf8" })
      .stdout.split("\n")
      .filter((line) => line.trim() === command).length;
  return { command, count };
}
