import { InputError, nearest, quote } from "@legwork/core";
import type { App } from "../app.ts";
import { openDocument, type Source } from "./open-document.ts";

export interface FileEntry extends Source {
  /** As `Bills/2026-04.pdf`. */
  path: string;
}

/** The path in lower case, with `.` and `..` worked out. No disk is behind it. */
function resolve(typed: string): string {
  const outside = new InputError(`${quote(typed)} is outside the files. Give a path as "laptop files list" prints it.`);
  if (/^(\/.|~)/.test(typed)) throw outside;
  const segments: string[] = [];
  for (const segment of typed.toLowerCase().split(/[/\\]/)) {
    if (segment === ".." && segments.pop() === undefined) throw outside;
    if (!["", ".", ".."].includes(segment)) segments.push(segment);
  }
  return segments.join("/");
}

export function filesApp(files: readonly FileEntry[]): App<null> {
  const paths = files.map((file) => file.path).sort();
  const under = (folder: string): string[] =>
    paths.filter((path) => folder === "" || path.toLowerCase().startsWith(`${folder}/`));
  const missing = (kind: string, typed: string, known: readonly string[]): InputError => {
    const guess = nearest(typed, known);
    const fix = guess ? `Did you mean ${quote(guess)}?` : 'See "laptop files list".';
    return new InputError(`There is no ${kind} ${quote(typed)}. ${fix}`);
  };
  return {
    name: "files",
    initial: () => null,
    commands: {
      list: {
        usage: "[FOLDER]",
        about: "List the files, in every folder or in one",
        run(_context, args) {
          const found = under(resolve(args.join(" ")));
          const folders = paths.map((path) => path.split("/").slice(0, -1).join("/")).filter(Boolean);
          if (found.length === 0 && args.length > 0) throw missing("folder", args.join(" "), folders);
          return found.join("\n") || "There are no files.";
        },
      },
      open: {
        usage: "PATH",
        about: "Print a file, or save a PDF, photo or long table under downloads/",
        run(context, args) {
          const typed = args.join(" ");
          if (!typed) throw new InputError("The path is missing.");
          const wanted = resolve(typed);
          const file = files.find((each) => each.path.toLowerCase() === wanted);
          if (file) return openDocument(context, "files", file.path, file);
          if (under(wanted).length > 0) throw new InputError(`${quote(typed)} is a folder. Open a file in it.`);
          throw missing("file", typed, paths);
        },
      },
    },
  };
}
