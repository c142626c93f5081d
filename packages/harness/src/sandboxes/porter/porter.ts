// The one program of ours in a room. It carries the doors and the runs over its stdio, and ends when that closes.
// It has no more rights than the agent, who may kill it or speak in its name. Usage: porter SCRATCH_FOLDER DOOR...
import { once } from "node:events";
import { type AddressInfo, createServer, type Server, type Socket } from "node:net";
import { join } from "node:path";
import { type Started, signalGroup, startProgram, whatIsMissing } from "./programs.ts";
import {
  BEAT_MS,
  Connections,
  type Door,
  decoder,
  encode,
  type LaunchBody,
  MAX_CONNECTIONS_A_DOOR,
  type Send,
} from "./wire.ts";

const [scratch = "", ...doors] = process.argv.slice(2);
const send: Send = (kind, id, body) => void process.stdout.write(encode(kind, id, body));
const connections = new Connections(send, (socket) => socket.destroySoon());
const runs = new Map<number, Started>();
const groups = new Set<number>();
let lastConnection = 0;

function openDoor(door: Door): Server {
  const waiting: Socket[] = [];
  let carried = 0;
  function admit(): void {
    const socket = carried < MAX_CONNECTIONS_A_DOOR ? waiting.shift() : undefined;
    if (!socket) return;
    carried += 1;
    lastConnection += 1;
    send("open", lastConnection, door);
    connections.add(lastConnection, socket);
    socket.on("close", () => {
      carried -= 1;
      admit();
    });
  }
  const server = createServer({ allowHalfOpen: true, pauseOnConnect: true, noDelay: true }, (socket) => {
    waiting.push(socket);
    admit();
  });
  server.maxConnections = 512;
  return server;
}

/** A group is forgotten as soon as it is empty, since its number may be used again. */
function beat(): void {
  for (const group of groups) if (!signalGroup(group, 0)) groups.delete(group);
  send("beat", 0, [...groups].join(" "));
}

async function run(id: number, launch: LaunchBody): Promise<void> {
  const missing = whatIsMissing(launch);
  if (missing !== undefined) return send("missing", id, missing.slice(0, 500));
  // Said first, so that nothing the program does can pass for a failed start.
  send("started", id);
  try {
    const started = startProgram(id, launch, scratch, send);
    runs.set(id, started);
    if (started.group) groups.add(started.group);
    beat();
    send("ended", id, await started.ended);
  } catch (error) {
    // Such as arguments that are too long, or a full disk. A shell reports these in the same way.
    const { code, message } = error as NodeJS.ErrnoException;
    send(launch.mergeOutput ? "stdout" : "stderr", id, `The program could not run: ${code ?? message.slice(0, 200)}\n`);
    send("ended", id, "exit 126");
  }
  runs.delete(id);
}

// An agent that tidies up with `pkill node` doesn't mean us.
process.title = "porter";
process.on("exit", () => {
  for (const group of groups) signalGroup(group, "SIGKILL");
});
process.stdout.setMaxListeners(0).on("error", () => process.exit());

await once(openDoor("world").listen(join(scratch, "world.sock")), "listening");
const gateway = doors.includes("gateway") ? openDoor("gateway").listen(0, "127.0.0.1") : undefined;
if (gateway) await once(gateway, "listening");
send("ready", gateway ? (gateway.address() as AddressInfo).port : 0);
setInterval(beat, BEAT_MS);

const decode = decoder(Infinity);
process.stdin.on("close", () => process.exit()).on("end", () => process.exit());
process.stdin.on("data", (chunk: Buffer) => {
  for (const frame of decode(chunk)) {
    if (frame.kind === "launch") void run(frame.id, JSON.parse(frame.body.toString()));
    else if (frame.kind === "stop") runs.get(frame.id)?.stop();
    else connections.take(frame);
  }
});
