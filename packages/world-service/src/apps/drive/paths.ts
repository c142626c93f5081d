import { InputError, listInWords, nearest, quote } from "@legwork/core";
import { downloadName } from "../open-document.ts";
import type { DriveFile } from "./file.ts";

const PATH_LENGTH = 200;
const MOST_CHOICES = 5;

/** Takes off quotes that no shell took off. */
export function unquoted(typed: string): string {
  return typed.trim().replace(/^(["'])(.*)\1$/s, "$2");
}

/** The path in lower case, with `.` and `..` worked out. No disk is behind it, and `/` is the top of the drive. */
export function canonical(typed: string): string {
  const segments: string[] = [];
  for (const segment of unquoted(typed)
    .toLowerCase()
    .replace(/\\?\s+/g, " ")
    .split(/[/\\]/)) {
    if (segment === "..") segments.pop();
    else if (!["", "."].includes(segment.trim())) segments.push(segment.trim());
  }
  return segments.join("/");
}

export function withoutExtension(path: string): string {
  return path.replace(/\.[a-z]\w{1,4}$/i, "");
}

/** Finds one of a set of paths by the whole of it, by its end, or by either without the extension. */
export class Paths {
  readonly #kind: string;
  readonly #byCanonical: ReadonlyMap<string, string>;

  constructor(kind: "file" | "folder", paths: Iterable<string>) {
    this.#kind = kind;
    this.#byCanonical = new Map([...paths].map((path) => [canonical(path), path]));
  }

  matching(typed: string): string[] {
    const wanted = canonical(typed);
    const exact = this.#byCanonical.get(wanted);
    if (exact !== undefined) return [exact];
    const ends = (path: string): boolean => `/${path}`.endsWith(`/${wanted}`);
    return [...this.#byCanonical].filter(([key]) => ends(key) || ends(withoutExtension(key))).map(([, path]) => path);
  }

  find(typed: string): string {
    const found = this.matching(typed);
    if (found[0] !== undefined && found.length === 1) return found[0];
    if (found.length > 1) {
      const choices = found.slice(0, MOST_CHOICES).map((path) => quote(path, PATH_LENGTH));
      const more = found.length > MOST_CHOICES ? [`${found.length - MOST_CHOICES} more`] : [];
      throw new InputError(`${quote(typed)} fits ${listInWords([...choices, ...more])}. Give the whole path.`);
    }
    const guess = this.#guess(canonical(typed));
    const fix = guess ? `Did you mean ${quote(guess, PATH_LENGTH)}?` : 'See "laptop drive list", or search.';
    throw new InputError(`There is no ${this.#kind} ${quote(typed, PATH_LENGTH)}. ${fix}`);
  }

  /** The right name in the wrong folder comes before a like name in the right one. */
  #guess(wanted: string): string | undefined {
    const paths = [...this.#byCanonical.values()];
    const name = downloadName(wanted);
    const namesakes = this.matching(withoutExtension(name));
    if (namesakes.length > 0) return nearest(wanted, namesakes) ?? namesakes[0];
    const like = nearest(name, paths.map(downloadName));
    return (name !== wanted && nearest(wanted, paths)) || paths.find((path) => downloadName(path) === like);
  }
}

/** Every folder that holds a file, at any depth. */
export function foldersOf(files: readonly DriveFile[]): Set<string> {
  return new Set(
    files.flatMap(({ path }) => {
      const folders = path.split("/").slice(0, -1);
      return folders.map((_, index) => folders.slice(0, index + 1).join("/"));
    }),
  );
}
