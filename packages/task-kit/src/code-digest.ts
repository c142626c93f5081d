import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { GRADER_SOURCE } from "@legwork/grader";
import { OFFLINE_READER_SOURCE } from "@legwork/reader-adjudicator";

const CODE_OR_DATA = /^(?!.*\.test\.).*\.([mc]?[jt]s|json|[ct]sv)$/;

function addFolder(hash: ReturnType<typeof createHash>, url: URL, recursive: boolean): void {
  const folder = fileURLToPath(url);
  const names = existsSync(folder) ? readdirSync(folder, { recursive, encoding: "utf8" }) : [];
  for (const name of names.filter((each) => CODE_OR_DATA.test(each)).sort()) {
    const path = join(folder, name);
    if (statSync(path, { throwIfNoEntry: false })?.isFile()) hash.update(`${name}\0`).update(readFileSync(path));
  }
}

/**
 * A script or a rule is a closure, which can't be hashed, so this takes the files that it may come from: the code and
 * data at the top of the task's folder and under its `src/`, the grader, and the offline reader's toolkit.
 */
export function codeDigestOf(taskFolder: URL): string {
  const hash = createHash("sha256");
  addFolder(hash, taskFolder, false);
  for (const folder of [new URL("src/", taskFolder), GRADER_SOURCE, OFFLINE_READER_SOURCE])
    addFolder(hash, folder, true);
  return hash.digest("hex");
}
