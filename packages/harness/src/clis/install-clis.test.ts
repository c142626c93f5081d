import { mkdirSync, readdirSync, readFileSync, rmSync, utimesSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { execa } from "execa";
import { expect, it, vi } from "vitest";
import { scratchFolder, writeProgram } from "../../test/room.ts";
import { installClis, installedClis } from "./install-clis.ts";

const INSTALL = `
test -f package-lock.json
mkdir -p node_modules/.bin node_modules/@anthropic-ai/claude-code
touch node_modules/.bin/codex node_modules/.bin/kimi
echo 'require("fs").writeFileSync("node_modules/.bin/claude", "")' > node_modules/@anthropic-ai/claude-code/install.cjs`;

function withNpm(script) {
  return { PATH: `${dirname(writeProgram(`#!/bin/sh -e\n${script}\n`, "npm"))}:/usr/bin:/bin` };
}

it("installs once, under the home", async () => {
  const home = scratchFolder();
  const options = { env: withNpm(INSTALL), onStart: vi.fn() };
  expect(installedClis(home, {})).toBeUndefined();
  const [first, second] = await Promise.all([installClis(home, options), installClis(home, options)]);
  expect([second, await installClis(home, options), installedClis(home, {})]).toEqual([first, first, first]);
  expect(dirname(first)).toBe(join(home, "clis"));
  expect(options.onStart).toHaveBeenCalledOnce();
  rmSync(join(first, "node_modules/.bin/kimi"));
  await expect(installClis(home, options)).rejects.toThrow(/damaged. Remove that folder/);
});

it("leaves one whole install when two processes race, and clears away one that was killed", async () => {
  const home = scratchFolder();
  mkdirSync(join(home, "clis/unfinished-old"), { recursive: true });
  utimesSync(join(home, "clis/unfinished-old"), 0, 0);
  const meeting = scratchFolder();
  const env = withNpm(`touch ${meeting}/$$; until [ $(ls ${meeting} | wc -l) -eq 2 ]; do sleep 0.05; done${INSTALL}`);
  const script = "import(process.argv[1]).then((m) => m.installClis(process.argv[2])).then(console.log)";
  const module = new URL("install-clis.ts", import.meta.url).href;
  const run = () => execa(process.execPath, ["-e", script, module, home], { env, extendEnv: false });
  const [first, second] = await Promise.all([run(), run()]);
  expect(first.stdout).toBe(second.stdout);
  expect(readdirSync(join(home, "clis"))).toEqual([basename(first.stdout)]);
}, 30_000);

it("leaves nothing when npm fails or is missing, and says why in a line", async () => {
  const home = scratchFolder();
  const env = withNpm("echo 'npm error code ENOTFOUND' >&2; echo more >&2; exit 1");
  await expect(installClis(home, { env })).rejects.toThrow(/^[^\n]*ENOTFOUND[^\n]*LEGWORK_CLIS\.$/);
  await expect(installClis(home, { env: { PATH: home } })).rejects.toThrow(/ENOENT/);
  expect(readdirSync(join(home, "clis"))).toEqual([]);
});

it("takes a ready folder from LEGWORK_CLIS, and refuses one that isn't", async () => {
  const ready = await installClis(scratchFolder(), { env: withNpm(INSTALL) });
  const home = scratchFolder();
  expect(await installClis(home, { env: { LEGWORK_CLIS: ready } })).toBe(ready);
  expect(readdirSync(home)).toEqual([]);
  expect(() => installedClis(home, { LEGWORK_CLIS: home })).toThrow(/lacks the agent CLIs/);
});

it("locks the pinned versions, and names no registry", () => {
  const read = (name) => JSON.parse(readFileSync(new URL(`../../../../infra/clis/${name}`, import.meta.url), "utf8"));
  const { packages } = read("package-lock.json");
  for (const [name, version] of Object.entries(read("package.json").dependencies)) {
    expect(packages[`node_modules/${name}`]).toMatchObject({ version, integrity: expect.any(String) });
  }
  expect(Object.values(packages).filter(({ resolved }) => resolved)).toEqual([]);
});
