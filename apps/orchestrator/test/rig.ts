// What the commands' tests share: a folder with a tiny task in it, a database, and a way to run `legwork`.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { openStore, type Store, sql } from "@legwork/store";
import { execa } from "execa";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { isLookUp, lookUp } from "./look-up.ts";

const MAIN = fileURLToPath(new URL("../src/main.ts", import.meta.url));
const COMPILE_CACHE = fileURLToPath(new URL("../../../node_modules/.cache/node", import.meta.url));
export const TINY_TASK = readFileSync(new URL("tiny-task.ts", import.meta.url), "utf8");

/** Does all of the tiny task. */
export const SOLVE = `
laptop files open Notes/gate.txt | tail -n 1 > output/report.md
echo 'How many tins of paint are left?' | laptop phone message ann -
laptop phone wait 6
`;

function newFolder() {
  return realpathSync(mkdtempSync(join(tmpdir(), "legwork-test-")));
}

function remove(folder) {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** One home for a file's tests. Holding its server open spares each command a start and a stop. */
export function sharedDatabase() {
  const folder = newFolder();
  const home = join(folder, "home");
  let store: Store;
  beforeAll(async () => {
    store = await openStore({ url: undefined, home });
  });
  afterAll(async () => {
    await store.close();
    remove(folder);
  });
  return {
    home,
    query: async (text) => [...(await store.db.execute(sql.raw(text)))],
    url() {
      const socketFolder = readFileSync(join(home, "postgres", "address"), "utf8")
        .trim()
        .split("\n")
        .at(-1);
      return `postgres://legwork:hunter2@/postgres?host=${socketFolder}`;
    },
  };
}

/** A test's own folder, whose catalogue holds just the tiny task. With no `home` given, it has one that isn't made yet. */
export function newRig(home?: string) {
  const folder = newFolder();
  onTestFinished(() => remove(folder));
  const path = (name) => join(folder, name);
  const write = (name, content, mode = 0o644) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content, { mode });
    return path(name);
  };
  write("tasks/tiny/index.ts", TINY_TASK);
  // Every sweep with a sandbox asks Python for its PDF readers, which is slow, and the tiny task has no PDF.
  write("bin/python3", "#!/bin/sh\n", 0o755);
  const env = {
    PATH: `${path("bin")}:${process.env.PATH}`,
    LEGWORK_HOME: home ?? path("home"),
    LEGWORK_CATALOGUE: path("tasks"),
    LEGWORK_POSTGRES_BIN: process.env.LEGWORK_POSTGRES_BIN,
    NODE_COMPILE_CACHE: COMPILE_CACHE,
  };
  const run = (args, options = {}) => {
    const all = { cwd: folder, extendEnv: false, reject: false, ...options, env: { ...env, ...options.env } };
    const words = typeof args === "string" ? args.split(" ") : args;
    const command = execa(process.execPath, ["--disable-warning=ExperimentalWarning", MAIN, ...words], all);
    onTestFinished(() => void command.kill("SIGKILL"));
    return command;
  };
  return {
    folder,
    home: env.LEGWORK_HOME,
    path,
    write,
    run,
    script: (name, body) => write(name, `#!/bin/sh\n${body}\n`, 0o755),
    lines: (name) => (existsSync(path(name)) ? readFileSync(path(name), "utf8").split("\n").filter(Boolean) : []),
    look: (args) => lookUp(args, env.LEGWORK_HOME),
    async json(args, options?) {
      if (!options && isLookUp(args)) return JSON.parse(await lookUp(`${args} --json`, env.LEGWORK_HOME));
      const { stdout, stderr, exitCode } = await run(`${args} --json`, options);
      expect(exitCode, stderr).toBe(0);
      return JSON.parse(stdout);
    },
  };
}

/**
 * For a test that races a real clock, as `test(name, TIMED, (context) => …)`. Its limits are short, to be quick, and
 * are multiplied by `slack(context)`, so that on a machine too busy for them its second run has five times as long.
 */
export const TIMED = { retry: 1, timeout: 180_000 };

export function slack({ task }): number {
  return task.result?.retryCount ? 5 : 1;
}

export function expectBadInput({ exitCode, stdout, stderr }, message) {
  expect({ exitCode, stdout, stderr }).toEqual({ exitCode: 2, stdout: "", stderr: expect.stringMatching(message) });
  expect(stderr).not.toContain("\n");
}

/** A zombie doesn't count: in a container, nothing may ever collect it. */
export function processes() {
  const table = execFileSync("ps", ["-A", "-ww", "-o", "pid=", "-o", "stat=", "-o", "args="], { encoding: "utf8" });
  const rows = [...table.matchAll(/^ *(\d+) +([^Z\s]\S*) +(.*)$/gm)];
  return rows.map(([, pid, , args]) => ({ pid: Number(pid), args }));
}

export function isRunning(pid) {
  return processes().some((each) => each.pid === Number(pid));
}
