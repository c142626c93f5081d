import type { DriveFile, Random, Streams, TableRow, Tells, WorldDate } from "@legwork/task-kit";

/** A file that has yet to be given its randomness. Each draws from a stream named by its path, and only when opened. */
export type Filed = (random: Streams) => DriveFile;

export type Rows = readonly TableRow[];
type Page = string | ((random: Random) => string);

/** A document. A page that costs something to make, or draws figures, is a function. */
export function paper(path: string, modified: WorldDate, ...pages: Page[]): Filed {
  return (random) => ({
    path,
    modified,
    pages: pages.map((page, at) => ({
      text: () => (typeof page === "string" ? page : page(random(`drive ${path} ${at}`))),
    })),
  });
}

/** A workbook. Its sheets are built together, in the order of `names`, so that one can sum up the others. */
export function workbook(
  path: string,
  modified: WorldDate,
  names: readonly string[],
  build: (random: Random) => Rows[],
): Filed {
  return (random) => {
    let built: Rows[] | undefined;
    const rowsAt = (at: number): Rows => {
      built ??= build(random(`drive ${path}`));
      const rows = built[at];
      if (!rows) throw new Error(`${path} names ${names.length} sheets and builds ${built.length}.`);
      return rows;
    };
    return { path, modified, sheets: names.map((name, at) => ({ name, rows: () => rowsAt(at) })) };
  };
}

/** Marks what every page or sheet of a file tells. */
export function telling(tells: Tells, filed: Filed): Filed {
  const marked = <Part extends Tells>(parts: readonly Part[]): Part[] => parts.map((part) => ({ ...part, ...tells }));
  return (random) => {
    const file = filed(random);
    if ("pages" in file) return { ...file, pages: marked(file.pages) };
    return "sheets" in file ? { ...file, sheets: marked(file.sheets) } : { ...file, ...tells };
  };
}

/** An old file, which differs from the fact as it stands today. */
export function stale(correctedBy: string, filed: Filed): Filed {
  return telling({ traps: [{ kind: "stale", correctedBy }] }, filed);
}
