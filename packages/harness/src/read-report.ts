import { constants, type Stats } from "node:fs";
import { lstat, open } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";

/** `missing` is a phrase that follows the file's name: "is a link". */
export type Report = { text: string } | { missing: string };

const MAX_BYTES_A_CHARACTER = 4;
/** Errors that the agent brought about. Any other is a fault of ours, and is thrown. */
const MISSING: Readonly<Record<string, string>> = {
  ENOENT: "was not written",
  ENOTDIR: "was not written",
  EACCES: "could not be read",
  EPERM: "could not be read",
  ELOOP: "is a link",
  ENXIO: "is not an ordinary file",
};

function whyNotAFile(stats: Stats): string {
  if (stats.isSymbolicLink()) return "is a link";
  if (stats.isDirectory()) return "is a folder";
  return stats.isFIFO() ? "is a pipe" : "is not an ordinary file";
}

function decode(bytes: Buffer): string {
  const mark = bytes.subarray(0, 2).toString("hex");
  return new TextDecoder({ fffe: "utf-16le", feff: "utf-16be" }[mark] ?? "utf-8").decode(bytes);
}

async function readStart(path: string, maxBytes: number): Promise<Report> {
  // The flags and the second look cover a file that is swapped after the first.
  const file = await open(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const stats = await file.stat();
    if (!stats.isFile()) return { missing: whyNotAFile(stats) };
    return { text: decode(await buffer(file.createReadStream({ end: maxBytes - 1, autoClose: false }))) };
  } finally {
    await file.close();
  }
}

/** Reads what an agent handed in, following no link. A text of over `maxCharacters` comes back cut, but still over. */
export async function readReport(workspace: string, relativePath: string, maxCharacters: number): Promise<Report> {
  try {
    let path = workspace;
    for (const segment of relativePath.split("/")) {
      if ((await lstat(path)).isSymbolicLink()) return { missing: "is in a folder that is a link" };
      path = join(path, segment);
    }
    const stats = await lstat(path);
    if (!stats.isFile()) return { missing: whyNotAFile(stats) };
    return await readStart(path, (maxCharacters + 2) * MAX_BYTES_A_CHARACTER);
  } catch (error) {
    const missing = MISSING[(error as NodeJS.ErrnoException).code ?? ""];
    if (missing) return { missing };
    throw error;
  }
}
