import { chownSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { attach, dataPath, newHome, query } from "./test-home.ts";

vi.setConfig({ testTimeout: 60_000 });
afterEach(() => vi.unstubAllEnvs());

function breakTools(...names) {
  const folder = newHome();
  mkdirSync(folder);
  for (const name of names) writeFileSync(join(folder, name), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  vi.stubEnv("PATH", folder + delimiter + process.env.PATH);
}

describe.runIf(process.geteuid() === 0)("as root", () => {
  test("data outlasts a change from a namespace to a capability, and back", async () => {
    const home = newHome();
    const first = await attach(home);
    await query(first, "create table notes as select 'kept' as note");
    await first.release();

    breakTools("unshare");
    const second = await attach(home);
    expect(statSync(dataPath(home)).uid).toBe(65534);
    await query(second, "update notes set note = note || ' twice'");
    await second.release();

    vi.unstubAllEnvs();
    expect(await query(await attach(home), "select note from notes")).toBe("kept twice");
  });

  test("with neither way open, says what to do", async () => {
    breakTools("unshare", "setpriv");
    await expect(attach(newHome())).rejects.toThrow("Run as an ordinary user, or set DATABASE_URL");
  });

  test("doesn't take over another user's database", async () => {
    const home = newHome();
    mkdirSync(join(home, "postgres"), { recursive: true });
    chownSync(join(home, "postgres"), 1234, 1234);
    await expect(attach(home)).rejects.toThrow("belongs to user 1234");
  });
});
