import { InputError, quote } from "@legwork/core";
import { once, tableDocument } from "@legwork/documents";
import type { App, Context } from "../../app.ts";
import { Opened } from "../../events.ts";
import { shortened } from "../open-document.ts";
import { hitLines, NOTHING_FOUND, queryOf } from "../search.ts";
import { choosePart, splitChoice } from "./choice.ts";
import type { DriveFile } from "./file.ts";
import { folderLines, searcher } from "./listing.ts";
import { type DrivePart, partsOf } from "./parts.ts";
import { canonical, foldersOf, Paths, withoutExtension } from "./paths.ts";
import { savedNames } from "./saved-names.ts";

/** Prints or saves one part. No copy holds more than that part, since the rest isn't evidence yet. */
function body(context: Context<null>, part: DrivePart, saveAs: string): string {
  if (part.kind === "scan") return `Saved the scan as ${context.download(saveAs, part.document)}`;
  const text = part.document.text().trimEnd();
  if (part.kind !== "sheet") return text;
  const workbook = context.download(saveAs, part.document);
  // What counts as shown has been printed: an agent may have nothing that reads a workbook.
  const start = part.shows?.length || part.traps?.length ? undefined : shortened(text);
  if (start === undefined) return `${text}\n\nSaved this sheet as ${workbook}`;
  const csv = context.download(`${withoutExtension(saveAs)}.csv`, tableDocument(part.rows));
  return `${start}\n\nSaved the whole sheet as ${workbook} and as ${csv}`;
}

/** Says what else the file holds, and how to get it. */
function rest(file: DriveFile, part: DrivePart): string[] {
  const parts = partsOf(file);
  if (parts.length === 1) return [];
  const command = `laptop drive open ${JSON.stringify(file.path)}`;
  if (part.kind === "page") {
    const next = parts.indexOf(part) + 2;
    return [next > parts.length ? "This is the last page." : `Next page: ${command} --page ${next}`];
  }
  const others = parts.flatMap((each) => (each.kind === "sheet" && each !== part ? [quote(each.name)] : []));
  return [`Other sheets: ${others.join(", ")}. Open one with: ${command} --sheet ${others[0]}`];
}

export function driveApp(files: readonly DriveFile[]): App<null> {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const paths = once(() => new Paths("file", byPath.keys()));
  const folders = once(() => new Paths("folder", foldersOf(files)));
  const names = once(() => savedNames(files));
  const search = once(() => searcher(files));
  const isOnly = (these: Paths, those: Paths, typed: string): boolean =>
    those.matching(typed).length === 0 && these.matching(typed).length > 0;
  return {
    name: "drive",
    initial: () => null,
    commands: {
      list: {
        usage: "[FOLDER]",
        about: "List the folders and files at the top of the shared drive, or in one folder",
        run(_context, args) {
          const typed = args.join(" ");
          if (canonical(typed) === "") return folderLines(files, "").join("\n") || "The drive is empty.";
          if (isOnly(paths(), folders(), typed)) {
            throw new InputError(`${quote(typed)} is a file. Read it with "laptop drive open".`);
          }
          return folderLines(files, folders().find(typed)).join("\n");
        },
      },
      search: {
        usage: "WORDS",
        about: "Search the drive's paths and text (a scan is found by its path alone)",
        run(_context, args) {
          const query = queryOf(args);
          return hitLines(search()(query)).join("\n") || NOTHING_FOUND;
        },
      },
      open: {
        usage: "PATH [--page N | --sheet NAME]",
        about: "Print one page or sheet of a file, or save a scan under downloads/",
        run(context, args) {
          const { typed, choice } = splitChoice(paths(), args);
          if (canonical(typed) === "") throw new InputError("The path is missing.");
          if (isOnly(folders(), paths(), typed)) {
            throw new InputError(`${quote(typed)} is a folder. See its files with "laptop drive list".`);
          }
          const file = byPath.get(paths().find(typed)) as DriveFile;
          const part = choosePart(file, choice);
          const parts = partsOf(file);
          const where = parts.length > 1 ? { part: part.label } : {};
          context.emit(Opened, { app: "drive", address: file.path, ...where });
          context.show(part.shows ?? [], parts.length > 1 ? `${file.path}, ${part.label}` : file.path);
          const position = {
            page: `${part.label} of ${parts.length}`,
            sheet: `${part.label} (${parts.indexOf(part) + 1} of ${parts.length})`,
            scan: part.label,
          }[part.kind];
          const heading = `${file.path} | modified ${file.modified} | ${position}`;
          return [heading, body(context, part, names().get(part) ?? ""), ...rest(file, part)].join("\n\n");
        },
      },
    },
  };
}
