// A look-up loads no task and starts no program, so it can run in the test's own process, which spares it a start.
import pLimit from "p-limit";
import { vi } from "vitest";
import { buildProgram } from "../src/program.ts";

const oneAtATime = pLimit(1);

export function isLookUp(args: string): boolean {
  return /^(results|show|sweeps|splits)\b/.test(args) && !/--(adjudicator|question)/.test(args);
}

/** Gives what it printed, and throws if it failed. */
export function lookUp(args: string, home: string): Promise<string> {
  return oneAtATime(async () => {
    let printed = "";
    vi.stubEnv("LEGWORK_HOME", home).stubEnv("DATABASE_URL", "");
    const write = vi.spyOn(process.stdout, "write").mockImplementation((text) => {
      printed += text;
      return true;
    });
    try {
      await buildProgram().parseAsync(args.split(" "), { from: "user" });
      if (process.exitCode) throw new Error(`"${args}" would exit ${process.exitCode}.`);
      return printed;
    } finally {
      write.mockRestore();
      vi.unstubAllEnvs();
    }
  });
}
