import { delimiter, isAbsolute, join } from "node:path";
import { canStart } from "./porter/programs.ts";

/** A sandbox's own program, which is then started without our PATH. */
export function findProgram(name: "bwrap" | "docker" | "podman"): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder));
  return folders.map((folder) => join(folder, name)).find(canStart);
}
