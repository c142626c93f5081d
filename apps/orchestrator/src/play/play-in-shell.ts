import { mkdtempSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { InputError, printableText, quote } from "@legwork/core";
import { shortTempFolder } from "@legwork/harness";
import { execa } from "execa";
import { withStore } from "../database.ts";
import type { AttemptRecord } from "../print/attempt.ts";
import { finishPlay } from "./finish-play.ts";
import { type PlayPlan, startPlay } from "./start-play.ts";

const KEPT_FROM_THE_PLAYER = /^(DATABASE_URL|LEGWORK_\w+|NODE_COMPILE_CACHE|OLDPWD|PG[A-Z_]+)$/;

async function findShell(): Promise<string> {
  const shell = process.env.SHELL || "/bin/sh";
  const { exitCode } = await execa(shell, ["-c", "exit 0"], { reject: false, stdio: "ignore" });
  if (exitCode !== 0) throw new InputError(`The shell ${quote(shell)} doesn't start. Set SHELL to one that does.`);
  return shell;
}

async function runShell(shell: string, folder: string, output: NodeJS.WriteStream): Promise<void> {
  const own = Object.entries(process.env).filter(([name]) => !KEPT_FROM_THE_PLAYER.test(name));
  const env = { ...Object.fromEntries(own), PATH: [folder, process.env.PATH].join(delimiter), PWD: folder };
  // Ctrl-C is meant for whatever runs in the shell.
  const ignore = (): void => {};
  process.on("SIGINT", ignore);
  await execa(shell, { cwd: folder, env, extendEnv: false, stdio: ["inherit", output, "inherit"], reject: false });
  process.off("SIGINT", ignore);
}

/** A detached play in a temporary folder, with a shell in it. If this is cut short, the folder stays for `finish`. */
export async function playInShell(plan: PlayPlan, output: NodeJS.WriteStream): Promise<AttemptRecord> {
  const shell = await findShell();
  return withStore(async (store) => {
    const folder = mkdtempSync(join(shortTempFolder(), "legwork-play-"));
    const { id } = await startPlay(store, plan, folder);
    output.write(`${printableText(plan.request)}\n`);
    console.error(`Attempt ${id}, in ${folder}. Type exit to hand in your report.`);
    await runShell(shell, folder, output);
    const record = await finishPlay(store, id);
    rmSync(folder, { recursive: true, force: true });
    return record;
  });
}
