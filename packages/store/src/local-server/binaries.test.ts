import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { InputError } from "@legwork/core";
import { afterEach, expect, test, vi } from "vitest";
import { embeddedFolder, findBinaries } from "./binaries.ts";
import { attach, dataPath, newHome, query } from "./test-home.ts";

vi.setConfig({ testTimeout: 60_000 });
afterEach(() => vi.unstubAllEnvs());

function folderClaiming(version) {
  const folder = newHome();
  mkdirSync(folder);
  for (const name of ["postgres", "initdb"]) {
    writeFileSync(join(folder, name), `#!/bin/sh\necho "${name} (PostgreSQL) ${version}"\n`, { mode: 0o755 });
  }
  return folder;
}

test("takes the first recent server for a new cluster, and the matching one for an old cluster", () => {
  const [old, first, second] = ["12.4", "41.2 (Homebrew)", "42.1"].map(folderClaiming);
  vi.stubEnv("LEGWORK_POSTGRES_BIN", undefined);
  vi.stubEnv("PATH", [old, first, second].join(delimiter));
  expect(findBinaries(undefined)).toBe(first);
  expect(findBinaries(42)).toBe(second);
});

test("never looks past LEGWORK_POSTGRES_BIN", () => {
  vi.stubEnv("LEGWORK_POSTGRES_BIN", newHome());
  expect(() => findBinaries(undefined)).toThrow(/LEGWORK_POSTGRES_BIN is .* no working postgres/);
  vi.stubEnv("LEGWORK_POSTGRES_BIN", folderClaiming("12.4"));
  expect(() => findBinaries(undefined)).toThrow(/needs Postgres 14 or later, but LEGWORK_POSTGRES_BIN has 12/);
});

test("a cluster of another major version is refused in one line, untouched", async () => {
  const home = newHome();
  mkdirSync(dataPath(home), { recursive: true });
  writeFileSync(dataPath(home, "PG_VERSION"), "99\n");
  const error = await attach(home).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(/^The local database was made by Postgres 99 .*LEGWORK_POSTGRES_BIN.*$/);
  expect(readdirSync(dataPath(home))).toEqual(["PG_VERSION"]);
});

test("the binaries from npm run a server", async () => {
  expect(embeddedFolder()).toBeDefined();
  vi.stubEnv("LEGWORK_POSTGRES_BIN", embeddedFolder());
  const server = await attach(newHome());
  expect(await query(server, "show server_version")).toMatch(/^18\.\d+$/);
  await query(server, "do $$ begin perform 1; end $$");
});
