import { buildIndex, DESKTOP_SEARCH } from "../search.ts";
import type { DriveFile } from "./file.ts";
import { type DrivePart, partsOf } from "./parts.ts";

const MOST_PARTS = 4;

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function contents(file: DriveFile): string {
  if ("scan" in file) return "scan";
  if ("pages" in file) return counted(file.pages.length, "page");
  return `sheets: ${file.sheets.map(({ name }) => name).join(", ")}`;
}

/** A file's line in a list. It holds nothing from inside the file, since a list is no evidence. */
function fileLine(file: DriveFile): string {
  return `${file.path} | ${file.modified} | ${contents(file)}`;
}

/** One level: the folders in a folder, and then its own files. The top is "". */
export function folderLines(files: readonly DriveFile[], folder: string): string[] {
  const prefix = folder && `${folder}/`;
  const under = files.filter(({ path }) => path.startsWith(prefix));
  const groups = Map.groupBy(under, ({ path }) => path.slice(0, path.indexOf("/", prefix.length) + 1));
  const folders = [...groups].filter(([path]) => path !== "");
  return [
    ...folders.map(([path, { length }]) => `${path} | ${counted(length, "file")}`).sort(),
    ...(groups.get("") ?? []).map(fileLine).sort(),
  ];
}

/** Searches page by page and sheet by sheet, and gives a line for each file, best first. */
export function searcher(files: readonly DriveFile[]): (query: string) => string[] {
  const places = files.flatMap((file) => partsOf(file).map((part): [DriveFile, DrivePart] => [file, part]));
  const entries = places.map(([{ path }, part]) => ({
    path,
    sheet: part.kind === "sheet" ? part.name : "",
    text: part.kind === "scan" ? "" : part.document.text(),
  }));
  const index = buildIndex({ path: 3, sheet: 2, text: 1 }, entries, DESKTOP_SEARCH);
  return (query) => {
    const found = new Map<DriveFile, string[]>();
    for (const hit of index.search(query)) {
      const [file, part] = places[hit.id] ?? [];
      if (!file || !part) continue;
      const isInside = Object.values(hit.match).some((fields) => fields.some((field) => field !== "path"));
      found.set(file, [...(found.get(file) ?? []), ...(isInside ? [part.label] : [])]);
    }
    return [...found].map(([file, labels]) => {
      const more = labels.length > MOST_PARTS ? ` and ${labels.length - MOST_PARTS} more` : "";
      return `${fileLine(file)} | found in ${labels.slice(0, MOST_PARTS).join(", ") || "the path"}${more}`;
    });
  };
}
