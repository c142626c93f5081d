import { InputError, quote, unknownName } from "@legwork/core";
import type { DriveFile } from "./file.ts";
import { type DrivePart, partsOf } from "./parts.ts";
import { type Paths, unquoted } from "./paths.ts";

/** The page or sheet that was asked for. */
export interface Choice {
  flag: "page" | "sheet";
  value: string;
}

const FLAG = /(?:^| )--([a-z][^ =]*)=?/i;
const LONGEST_SHEET_WORDS = 12;

/** Splits `PATH [--page N | --sheet NAME]`, in either order. Neither a path nor a name needs quotes. */
export function splitChoice(paths: Paths, args: readonly string[]): { typed: string; choice?: Choice } {
  const [before = "", name, after = "", second] = args.join(" ").replace(/\s+/g, " ").split(FLAG, 4);
  if (name === undefined) return { typed: before.trim() };
  const flag = name.toLowerCase();
  if (flag !== "page" && flag !== "sheet") throw unknownName("option", `--${name}`, ["--page", "--sheet"]);
  if (second !== undefined) throw new InputError("Give one --page or one --sheet.");
  const words = after.trim().split(" ");
  if (words[0] === "") throw new InputError(`--${flag} needs ${flag === "page" ? "a number" : "a name or a number"}.`);
  if (before.trim()) return { typed: before.trim(), choice: { flag, value: unquoted(after) } };
  // With the flag first, its value ends where a path begins.
  const fits = words
    .slice(0, LONGEST_SHEET_WORDS)
    .findIndex((_, index) => index > 0 && paths.matching(words.slice(index).join(" ")).length > 0);
  const given = (args[0]?.includes("=") ? args[0] : (args[1] ?? "")).trim().split(/\s+/).length;
  const count = fits > 0 ? fits : given;
  return { typed: words.slice(count).join(" "), choice: { flag, value: unquoted(words.slice(0, count).join(" ")) } };
}

export function choosePart(file: DriveFile, choice: Choice | undefined): DrivePart {
  const parts = partsOf(file);
  const [first] = parts;
  if (!first) throw new Error(`The drive file "${file.path}" has no page or sheet.`);
  if (!choice) return first;
  const { flag, value } = choice;
  const numbered = /^\d+$/.test(value) ? parts[Number(value) - 1] : undefined;
  if ("scan" in file) throw new InputError(`This is a scan, which is saved whole. Leave out --${flag}.`);
  if ("pages" in file) {
    if (flag === "page" && numbered) return numbered;
    const cause = flag === "page" ? `There is no page ${quote(value)}.` : "This file has pages, not sheets.";
    throw new InputError(`${cause} Give --page ${parts.length > 1 ? `1 to ${parts.length}` : "1, its only one"}.`);
  }
  const names = file.sheets.map(({ name }) => name);
  if (flag === "page") {
    throw new InputError(`This file has sheets, not pages. Give --sheet and one of: ${names.join(", ")}.`);
  }
  const plain = (name: string): string => name.trim().replace(/\s+/g, " ").toLowerCase();
  const part = parts[names.findIndex((name) => plain(name) === plain(value))] ?? numbered;
  if (!part) throw unknownName("sheet", value, names);
  return part;
}
