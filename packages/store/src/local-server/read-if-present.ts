import { readFileSync } from "node:fs";

/** A file's text, or "" if it isn't there. ESRCH is how /proc says so of a process that is just ending. */
export function readIfPresent(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ESRCH") return "";
    throw error;
  }
}
