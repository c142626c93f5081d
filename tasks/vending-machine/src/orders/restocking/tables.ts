import { anywhere } from "./patterns.ts";

const WANTED = anywhere("new|load|put|to|with|after|action|instructions?|replacement|change|target|in");
const PASSED_OVER =
  anywhere(`current(?:ly)?|now|old|was|from|before|present|existing|out|remove|replac(?:es|ing)|left|sold|sales|
  price|cost|sell|stock|storeroom|capacity|size|holds|why|reason|expir\\w+|supplier`);
const COUNT = anywhere("qty|quantity|count|units|amount|number|many|max|limit");

const LIMIT =
  /\b(?:max\w*|only|just|limit|cap|at most|up to) \d+\W*$|^\d+ (?:only|max)|^(?:leave|keep|empty|top|refill)/i;

export function cellsOf(line: string): string[] | undefined {
  const cells = line
    .trim()
    .replace(/^\||\|$/g, "")
    .split(/\||\t/)
    .map((cell) => cell.replace(/[*`]/g, "").trim());
  return cells.length > 1 && (line.match(/[a-h]\d\b/gi)?.length ?? 0) <= (line.trim().startsWith("|") ? 12 : 1)
    ? cells
    : undefined;
}

export const isRule = (line: string): boolean => /^[\s|:+=-]+$/.test(line);

/** A head of "Now" or "Left" and no other is a report of how things stand. */
function isPassedOver(head: string): boolean {
  const plain = head.toLowerCase();
  return (
    PASSED_OVER.test(plain) && (/price|cost|in (?:stock|store|there|slot|machine)/.test(plain) || !WANTED.test(plain))
  );
}

/** A table's row as the lines of a list: one, or one for each column if the columns are days or slots. */
export function linesOfRow(
  cells: readonly string[],
  heads: readonly string[],
  isDay: (head: string) => boolean,
): string[] {
  const [first = "", ...rest] = cells;
  if (heads.length > 1 && heads.slice(1).every((head) => /^(?:(?:slot|col(?:umn)?) )?\d$/i.test(head)))
    return rest.map((cell, at) => `${first.at(-1)}${at + 1}: ${cell}`);
  if (heads.some((head) => /^[a-d]\d$/i.test(head))) return cells.map((cell, at) => `${heads[at]}: ${cell}`);
  if (heads.slice(1).some(isDay))
    return rest.flatMap((cell, at) =>
      /\w/.test(cell) && isDay(heads[at + 1] ?? "") ? `${heads[at + 1]}: ${first}: ${cell}` : [],
    );
  const kept = cells
    .map((cell, at) => ({ cell, head: heads[at] ?? "" }))
    .filter(({ cell, head }) => /\w/.test(cell) && !isPassedOver(head));
  const isSlot = ({ cell }: { cell: string }): boolean => /^(?:(?:slots? )?[a-z]\d|row [a-z]\b)/i.test(cell);
  const isAction = ({ cell }: { cell: string }): boolean => /^(?:replace|swap|change|switch|new|load)$/i.test(cell);
  const isProse = ({ cell, head }: { cell: string; head: string }): boolean =>
    /note|comment/i.test(head) && !LIMIT.test(cell);
  const said = kept
    .filter((each) => !isAction(each) && !isProse(each))
    .filter((each) => !isSlot(each))
    .map(({ cell, head }) => (COUNT.test(head.toLowerCase()) ? cell.replace(/^(?=\d)/, "qty ") : cell));
  const slots = kept.filter(isSlot).map(({ cell }) => cell);
  if (said.length === 0) return [];
  return [slots.length > 0 ? `${slots.join(", ")}: ${said.join(", ")}` : said.join(", ")];
}
