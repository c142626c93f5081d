import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { InputError, quote } from "@legwork/core";
import type { YesOrNo } from "@legwork/grader";
import { decodeText } from "../decode-text.ts";

/** A ruling as it was typed, whose id may be only the start of one. */
export interface TypedRuling {
  id: string;
  verdict: YesOrNo;
  reason: string;
}

function verdictIn(word: string | undefined): YesOrNo | undefined {
  return (["yes", "no"] as const).find((each) => each === word?.toLowerCase());
}

export function rulingsInWords(words: readonly string[], reason: string): TypedRuling[] {
  const verdict = verdictIn(words.at(-1));
  const ids = words.slice(0, -1).flatMap((word) => word.split(/[\s,]+/).filter(Boolean));
  if (!verdict || ids.length === 0) {
    throw new InputError('Give one or more splits and then yes or no, as "legwork rule 3fa9c1 yes", or give --file.');
  }
  if (!reason) throw new InputError("A ruling needs a reason. Give it with --reason.");
  return ids.map((id) => ({ id, verdict, reason }));
}

/** A line is `ID yes|no [REASON]`. Comments, and lines that are still `ID ?`, are passed over. */
export async function rulingsInFile(path: string, fallbackReason: string): Promise<TypedRuling[]> {
  const named = quote(path, 500);
  const bytes = await (path === "-" ? buffer(process.stdin) : readFile(path)).catch(({ code }) => {
    throw new InputError(`The file ${named} can't be read (${code}). Make one with "legwork splits --worksheet".`);
  });
  const lines = decodeText(bytes, `The file ${named}`).split("\n");
  const typed = lines.flatMap((line, at): TypedRuling[] => {
    const [, id = "", word = "", rest] = /^(\S*)\s*(\S*)\s*(.*)$/s.exec(line.trim()) ?? [];
    if (id === "" || id.startsWith("#") || (word === "?" && !rest)) return [];
    const where = `Line ${at + 1} of ${named}`;
    if (word.startsWith("?")) throw new InputError(`${where} has words after its "?". Take out the "?" or the words.`);
    const verdict = verdictIn(word.replace(/[,:;.]$/, ""));
    const reason = rest || fallbackReason;
    if (!verdict) throw new InputError(`${where} is no ruling. Write it as: ID yes|no REASON.`);
    if (!reason) throw new InputError(`${where} has no reason. Add one, or give --reason for all such lines.`);
    return [{ id, verdict, reason }];
  });
  if (typed.length === 0)
    throw new InputError(`The file ${named} has no rulings. Put yes or no in the place of a "?".`);
  return typed;
}
