import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const PLATFORM = ["apps", "packages"].map((room) => fileURLToPath(new URL(`../../../../${room}/`, import.meta.url)));
const FRAME = /(file:\/\/\/[^\n]*?|\/[^\n]*?):(\d+)(?::\d+)?\)?$/;
const MOST_PLACES = 3;

/**
 * The innermost line of a task's own that an error came through, as `src/facts.ts:12`. A line that only awaited it, as a
 * baseline awaits a person's model, is not to blame.
 */
export function placeOfError(error: unknown, taskFolder: URL): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const folder = fileURLToPath(taskFolder);
  for (const frame of (error.stack ?? "").split("\n").filter((line) => !/^\s+at async /.test(line))) {
    const [, location = "", line] = FRAME.exec(frame) ?? [];
    const path = location.startsWith("file:") ? fileURLToPath(location) : location;
    const isOurs = PLATFORM.some((room) => path.startsWith(room) && !folder.startsWith(room));
    const within = path.slice(folder.length);
    if (path.startsWith(folder) && !isOurs && !within.includes("node_modules/")) return `${within}:${line}`;
  }
  return placeOfError(error.cause, taskFolder);
}

/** Where an id stands between quotation marks in a task's source. One that is put together in code isn't found. */
export function placeOfId(id: string, taskFolder: URL): string | undefined {
  const folder = fileURLToPath(taskFolder);
  const quoted = new RegExp(`["'\`]${RegExp.escape(id)}["'\`]`);
  const places = globSync("{*,src/**/*}.{ts,js}", { cwd: folder, exclude: ["**/*.test.*"] })
    .sort()
    .flatMap((file) =>
      readFileSync(join(folder, file), "utf8")
        .split("\n")
        .flatMap((line, at) => (quoted.test(line) ? `${file}:${at + 1}` : [])),
    );
  const more = places.length > MOST_PLACES ? ` and ${places.length - MOST_PLACES} more` : "";
  return places.length > 0 ? `${places.slice(0, MOST_PLACES).join(", ")}${more}` : undefined;
}
