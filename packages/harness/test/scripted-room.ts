import { HARNESSES, Steps } from "../src/index.ts";

/** A room that runs nothing. It keeps what it is given, and prints these lines. */
export function scriptedRoom({ lines = [], stderr = "", ending = "finished" }) {
  const room = {
    launches: [],
    files: {},
    inside: {
      folder: "/work",
      home: "/home/agent",
      gatewayUrl: "http://127.0.0.1:9",
      cliBin: "/clis/node_modules/.bin",
    },
    async writeHomeFile(path, text) {
      room.files[path] = text;
    },
    async run({ onOutput, ...launch }) {
      room.launches.push(launch);
      const text = lines.map((line) => (typeof line === "string" ? line : JSON.stringify(line))).join("\n");
      onOutput(Buffer.from(text), "stdout");
      onOutput(Buffer.from(stderr), "stderr");
      return ending;
    },
  };
  return room;
}

/** The steps that it gives leave out the request. */
export async function playScripted(harness, { answered = 0, refusedFor, login, protocols = ["chat"], ...script }) {
  const room = scriptedRoom(script);
  const steps = new Steps();
  const told = { answered: () => answered, refusedFor: () => refusedFor };
  const model = login ? undefined : { name: "model-1", protocols, token: "try-token", ...told };
  const job = { request: "Do it.", room, model, login, stop: new AbortController().signal, record: steps.record };
  const reason = await HARNESSES[harness].play(job);
  return { reason, steps: steps.list().slice(1), launch: room.launches[0], files: room.files };
}
