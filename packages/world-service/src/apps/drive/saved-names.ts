import { downloadName } from "../open-document.ts";
import type { DriveFile } from "./file.ts";
import { type DrivePart, partsOf } from "./parts.ts";
import { withoutExtension } from "./paths.ts";

/**
 * What each sheet and scan is called under `downloads/`. A sheet of several adds its name to the file's, and files
 * that share a name are called by their whole paths, so that nothing is saved over something else.
 */
export function savedNames(files: readonly DriveFile[]): Map<DrivePart, string> {
  const saved = files.filter((file) => !("pages" in file));
  const stemOf = ({ path }: DriveFile): string => withoutExtension(downloadName(path)).toLowerCase();
  const namesakes = Map.groupBy(saved, stemOf);
  const names = new Map<DrivePart, string>();
  for (const file of saved) {
    const name = namesakes.get(stemOf(file))?.length === 1 ? downloadName(file.path) : file.path;
    const parts = partsOf(file);
    for (const part of parts) {
      const suffix = part.kind === "sheet" && `${parts.length > 1 ? ` - ${part.name}` : ""}.xlsx`;
      names.set(part, (suffix ? withoutExtension(name) + suffix : name).replace(/[/\\]/g, " - "));
    }
  }
  return names;
}
