// The agent's command. It sends its arguments to the world, and prints the reply.
// A workspace gets this file with its types stripped and CONFIG set. That copy may be read as CommonJS or as a module,
// by Node 20 or later, so it has no import statement, no require and no top-level await.

export interface LaptopConfig {
  socket: string;
  token: string;
  /** Files are saved under its `downloads/`. */
  workspace: string;
  /** For a world that sleeps: a JSON file of `{ program, args, env }` to wake it. It is gone once the attempt ends. */
  hostFile?: string;
}

interface Builtins {
  "node:child_process": typeof import("node:child_process");
  "node:fs": typeof import("node:fs");
  "node:http": typeof import("node:http");
  "node:path": typeof import("node:path");
}

interface Reply {
  exit: number;
  text: string;
  files?: { name: string; base64: string }[];
}

declare const CONFIG: LaptopConfig;

const MAX_STDIN_BYTES = 200_000;
const MAX_WAKES = 3;
/** These come before anything is sent, so trying again can't do a thing twice. */
const NOT_CONNECTED = ["ENOENT", "ECONNREFUSED", "EAGAIN"];

/** Importing `node:http` as a module also loads what `fetch` needs, which doubles the time of a call. */
async function builtin<Name extends keyof Builtins>(name: Name): Promise<Builtins[Name]> {
  return (process.getBuiltinModule?.(name) ?? (await import(name))) as Builtins[Name];
}

/** Gives nothing if there is more than `maxBytes`. */
async function readAll(stream: AsyncIterable<Buffer>, maxBytes: number = Infinity): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of stream) {
    bytes += chunk.length;
    if (bytes > maxBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString("utf8");
}

async function post(argv: string[]): Promise<Reply> {
  const { request } = await builtin("node:http");
  const headers = { authorization: `Bearer ${CONFIG.token}`, "content-type": "application/json" };
  const response = await new Promise<import("node:http").IncomingMessage>((resolve, reject) => {
    request({ socketPath: CONFIG.socket, method: "POST", path: "/command", headers, agent: false }, resolve)
      .on("error", reject)
      .end(JSON.stringify({ argv }));
  });
  const body = JSON.parse((await readAll(response)) ?? "");
  const status = response.statusCode ?? 500;
  return status === 200 ? body : { exit: status < 500 ? 2 : 1, text: body.error };
}

/** Starts the world's host, whose first line is empty once it listens. Gives a reply only if that fails. */
async function wake(hostFile: string): Promise<Reply | undefined> {
  const { readFileSync } = await builtin("node:fs");
  const { spawn } = await builtin("node:child_process");
  let launch: { program: string; args: string[]; env: Record<string, string> };
  try {
    launch = JSON.parse(readFileSync(hostFile, "utf8"));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return { exit: 2, text: "This attempt has ended, so the laptop takes no more commands." };
    return { exit: 1, text: `The world can't be woken (${code}). Run this as the user who began the attempt.` };
  }
  const { program, args, env } = launch;
  const host = spawn(program, args, { env, cwd: "/", detached: true, stdio: ["ignore", "pipe", "ignore"] });
  host.unref();
  const said = await new Promise<string>((resolve) => {
    host.on("error", (error) => resolve(`The world can't be woken: ${error.message}.`));
    host.stdout.setEncoding("utf8").once("data", resolve);
    host.stdout.once("end", () => resolve(""));
  });
  host.stdout.destroy();
  return said.trim() ? { exit: 1, text: said.trim() } : undefined;
}

async function send(argv: string[]): Promise<Reply> {
  for (let wakes = 0; ; wakes += 1) {
    try {
      return await post(argv);
    } catch (error) {
      const { code = "an unreadable reply", syscall } = error as NodeJS.ErrnoException;
      if (syscall !== "connect") {
        return { exit: 1, text: `The world stopped answering (${code}). The command may or may not have been done.` };
      }
      if (!CONFIG.hostFile || !NOT_CONNECTED.includes(code) || wakes === MAX_WAKES) {
        return { exit: 1, text: `The world can't be reached (${code}). Its attempt may have ended.` };
      }
      const refusal = await wake(CONFIG.hostFile);
      if (refusal) return refusal;
    }
  }
}

async function save({ name, base64 }: { name: string; base64: string }): Promise<void> {
  const { mkdirSync, renameSync, writeFileSync } = await builtin("node:fs");
  const { basename, join } = await builtin("node:path");
  const folder = join(CONFIG.workspace, "downloads");
  mkdirSync(folder, { recursive: true });
  // A rename writes through no link, and never shows a half-written file to a command that runs alongside.
  const partial = join(folder, `.${process.pid}.partial`);
  writeFileSync(partial, Buffer.from(base64, "base64"));
  renameSync(partial, join(folder, basename(name)));
}

async function ask(typed: string[]): Promise<Reply> {
  if (typed.at(-1) !== "-") return send(typed);
  const text = await readAll(process.stdin, MAX_STDIN_BYTES);
  if (text !== undefined) return send([...typed.slice(0, -1), text.replace(/\r?\n$/, "")]);
  return { exit: 2, text: "The text is over 20,000 characters, so it was not sent. Shorten it." };
}

async function main(): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code !== "EPIPE") process.exitCode = 1;
    });
  }
  const { exit, text, files = [] } = await ask(process.argv.slice(2));
  process.exitCode = exit;
  try {
    for (const file of files) await save(file);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    process.stderr.write(
      `A file could not be saved (${code}). Make downloads/ a writable folder, and open it again.\n`,
    );
    process.exitCode = 1;
  }
  (exit === 0 ? process.stdout : process.stderr).write(`${text}\n`);
}

main().catch((error: Error) => {
  process.stderr.write(`The laptop failed: ${error.message}\n`);
  process.exitCode = 1;
});
