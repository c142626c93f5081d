// What the local server's tests share: throwaway homes, real commands, and a look at the server's processes.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import postgres from "postgres";
import { onTestFinished } from "vitest";
import { attachLocalServer, type LocalServer } from "./index.ts";

type Address = Omit<LocalServer, "release">;

/** A home that doesn't exist yet, inside a folder that is closed to other users. */
export function newHome(): string {
  const parent = mkdtempSync(join(tmpdir(), "legwork-test-"));
  onTestFinished(() => rmSync(parent, { recursive: true, force: true, maxRetries: 5 }));
  return join(parent, "home");
}

export async function attach(home: string): Promise<LocalServer> {
  const server = await attachLocalServer(home);
  onTestFinished(server.release);
  return server;
}

/** The first value that the statement gives. */
export async function query({ host, port, user, database }: Address, statement: string): Promise<unknown> {
  const sql = postgres({ host, port, user, database, max: 1 });
  try {
    return (await sql.unsafe(statement).values())[0]?.[0];
  } finally {
    await sql.end({ timeout: 1 });
  }
}

const COMMAND = `
  import { attachLocalServer } from ${JSON.stringify(new URL("./index.ts", import.meta.url).href)};
  const server = await attachLocalServer(process.argv[1]);
  console.log(JSON.stringify(server));
  process.stdin.resume().on("end", server.release);`;

/** Another process, in a group of its own, that holds the server until its stdin ends. */
export function startCommand(home: string, env = process.env): { child: ChildProcess; attached: Promise<Address> } {
  const child = spawn(process.execPath, ["--input-type=module", "-e", COMMAND, home], { detached: true, env });
  onTestFinished(() => void child.kill("SIGKILL"));
  const errors = text(child.stderr);
  const attached = new Promise<Address>((resolve, reject) => {
    createInterface(child.stdout).once("line", (line) => resolve(JSON.parse(line)));
    child.once("exit", async () => reject(new Error(await errors)));
  });
  return { child, attached };
}

export function dataPath(home: string, name = ""): string {
  return join(home, "postgres", "data", name);
}

export function postmasterPid(home: string): number {
  return Number.parseInt(readFileSync(dataPath(home, "postmaster.pid"), "utf8"), 10);
}

export function keeperPid(home: string): number {
  return Number(processField(postmasterPid(home), "ppid"));
}

/** A zombie doesn't count: in a container, nothing may ever collect it. */
export function isRunning(pid: number): boolean {
  return /^[^Z]/.test(processField(pid, "stat"));
}

function processField(pid: number, field: string): string {
  const table = execFileSync("ps", ["-A", "-o", "pid=", "-o", `${field}=`], { encoding: "utf8" });
  return new RegExp(`^ *${pid} +(\\S+)`, "m").exec(table)?.[1] ?? "";
}
