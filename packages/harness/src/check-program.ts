import { accessSync, closeSync, constants, existsSync, openSync, readSync, statSync } from "node:fs";
import { InputError, quote } from "@legwork/core";

function firstLine(path: string): string {
  const buffer = Buffer.alloc(256);
  const descriptor = openSync(path, "r");
  try {
    return buffer.toString("utf8", 0, readSync(descriptor, buffer)).split("\n")[0] ?? "";
  } finally {
    closeSync(descriptor);
  }
}

function isAllowed(path: string, mode: number): boolean {
  try {
    accessSync(path, mode);
    return true;
  } catch {
    return false;
  }
}

/** Refuses a program that could never start. Found later, it would look like an agent that did nothing. */
export function checkProgram(path: string): void {
  const named = `The agent ${quote(path, 500)}`;
  if (!existsSync(path)) throw new InputError(`${named} doesn't exist. Give the path of a program, with no arguments.`);
  if (!statSync(path).isFile()) throw new InputError(`${named} is not a file. Give the path of a program.`);
  if (!isAllowed(path, constants.X_OK)) throw new InputError(`${named} is not executable. Run chmod +x on it.`);
  const line = isAllowed(path, constants.R_OK) ? firstLine(path) : "";
  if (/^\uFEFF#!|^#!.*\r$/.test(line)) {
    throw new InputError(
      `${named} has Windows line endings or a BOM, so it can't start. Save it as plain UTF-8 with LF.`,
    );
  }
  const interpreter = /^#!\s*(\/\S+)/.exec(line)?.[1];
  if (interpreter && !isAllowed(interpreter, constants.X_OK)) {
    throw new InputError(`${named} needs ${quote(interpreter)}, which is missing. Install it, or mend the #! line.`);
  }
}
