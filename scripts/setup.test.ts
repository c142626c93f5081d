import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";

vi.setConfig({ testTimeout: 30_000 });

// The real launcher, in a clone whose npm and pnpm are scripts, on a machine whose Node says that it is 20.
const FAKE_PNPM = `#!/bin/sh
echo install >>installs; echo chatter; cat >/dev/null
[ -e offline ] && { echo "no route to the registry"; exit 1; }
[ -e hang ] && { touch node_modules/half-built; sleep 30; }
sleep 0.3
mkdir -p node_modules/node/bin
[ -e no-scripts ] || ln -sf "$REAL_NODE" node_modules/node/bin/node`;
const FAKE_NPM = `#!/bin/sh
mkdir -p "$3/node_modules/.bin" && cp fake-pnpm "$3/node_modules/.bin/pnpm"`;
const FAKE_NODE = `#!/bin/sh
case $1 in --version) echo "$NODE_VERSION" ;; -p) exec "$REAL_NODE" "$@" ;; *) echo "the machine's node" ;; esac`;
const MAIN = `
const input: string = require("node:fs").readFileSync(0, "utf8");
console.log(JSON.stringify({ cwd: process.cwd(), args: process.argv.slice(2), input, pid: process.pid }));
process.exitCode = Number(process.env.EXIT_CODE ?? 0);`;

function newClone() {
  const outside = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "legwork-test-")));
  onTestFinished(() => fs.rmSync(outside, { recursive: true, force: true }));
  const path = (name) => join(outside, "a clone", name);
  const write = (name, content = "") => {
    fs.mkdirSync(dirname(path(name)), { recursive: true });
    fs.writeFileSync(path(name), content, { mode: 0o755 });
  };
  for (const name of ["legwork", "scripts/setup.sh"])
    write(name, fs.readFileSync(join(import.meta.dirname, "..", name)));
  write("package.json", '{ "packageManager": "pnpm@12.0.0", "dependencies": { "node": "24.0.0" } }');
  write("pnpm-lock.yaml", "first");
  write("apps/orchestrator/src/main.ts", MAIN);
  write("fake-pnpm", FAKE_PNPM);
  write("bin/npm", FAKE_NPM);
  write("bin/node", FAKE_NODE);
  fs.symlinkSync("a clone/legwork", join(outside, "link"));

  const start = (args = [], env = {}) =>
    spawn("./link", args, {
      cwd: outside,
      detached: true,
      env: { PATH: `${path("bin")}:/usr/bin:/bin`, REAL_NODE: process.execPath, NODE_VERSION: "v20.1.0", ...env },
    });
  const run = async (args = [], env = {}) => {
    const child = start(args, env);
    child.stdin.on("error", () => {}).end("typed");
    const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
    return { stdout, stderr, code, pid: child.pid };
  };
  const installs = () => fs.readFileSync(path("installs"), "utf8").trim().split("\n").length;
  return { outside, path, write, start, run, installs };
}

test("installs, then becomes the orchestrator with the caller's folder, arguments, input and exit code", async () => {
  const clone = newClone();
  const args = ["two words", "", "$HOME", "*"];
  const { stdout, stderr, code, pid } = await clone.run(args, { EXIT_CODE: "2" });
  expect(JSON.parse(stdout)).toEqual({ cwd: clone.outside, args, input: "typed", pid });
  expect(stderr).toMatch(/^legwork: Installing.*\n$/);
  expect(code).toBe(2);
});

test("installs once for commands that start together, and again only when the lockfile changes", async () => {
  const clone = newClone();
  const together = await Promise.all([clone.run(), clone.run(), clone.run()]);
  expect(together.map(({ code }) => code)).toEqual([0, 0, 0]);
  expect((await clone.run()).stderr).toBe("");
  expect(clone.installs()).toBe(1);

  clone.write("pnpm-lock.yaml", "second");
  expect((await clone.run()).code).toBe(0);
  expect(clone.installs()).toBe(2);
});

test("prefers the machine's Node when it is new enough, and refuses one too old to install with", async () => {
  const clone = newClone();
  expect((await clone.run([], { NODE_VERSION: "v18.0.0" })).stderr).toContain("Node 20 or later");
  expect((await clone.run([], { NODE_VERSION: "v24.0.0" })).stdout).toBe("the machine's node\n");
});

test("throws away what a killed install left", async () => {
  const clone = newClone();
  clone.write("hang");
  const killed = clone.start();
  await expect.poll(() => fs.existsSync(clone.path("node_modules/half-built")), { timeout: 10_000 }).toBe(true);
  process.kill(-killed.pid, "SIGKILL");
  fs.rmSync(clone.path("hang"));

  expect((await clone.run()).code).toBe(0);
  expect(fs.existsSync(clone.path("node_modules/half-built"))).toBe(false);
});

test.each([
  ["offline", /no route to the registry\nlegwork: The install failed/],
  ["no-scripts", /legwork: The install left no working Node/],
])("says why an install failed (%s), and tries again next time", async (fault, message) => {
  const clone = newClone();
  clone.write(fault);
  expect(await clone.run()).toMatchObject({ code: 1, stdout: "", stderr: expect.stringMatching(message) });
  fs.rmSync(clone.path(fault));
  expect((await clone.run()).code).toBe(0);
});
