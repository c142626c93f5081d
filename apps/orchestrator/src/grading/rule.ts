import { InputError } from "@legwork/core";
import { addRulings, type NewRuling, rulingsOn } from "@legwork/store";
import { withExistingStore } from "../database.ts";
import { printRegraded } from "../print/split-changes.ts";
import { counted } from "../print/splits.ts";
import { splitIdFrom } from "./backlog.ts";
import { regradeTouched } from "./regrade-touched.ts";
import { rulingsInFile, rulingsInWords } from "./typed-rulings.ts";

export interface RuleOptions {
  reason?: string;
  by: string;
  file?: string;
  json?: boolean;
}

/** Every ruling is checked before any is stored. */
export async function ruleOnSplits(
  words: readonly string[],
  { reason = "", by, file, json }: RuleOptions,
): Promise<void> {
  const author = by.trim();
  if (!author || /\p{Cc}/u.test(author)) throw new InputError("A ruling needs its author. Give a name with --by.");
  if (file !== undefined && words.length > 0) throw new InputError("Give either splits or --file, and not both.");
  const typed = file === undefined ? rulingsInWords(words, reason.trim()) : await rulingsInFile(file, reason.trim());

  await withExistingStore(async (store) => {
    if (!store) throw new InputError('There are no splits yet. They come from "legwork sweep --readers A,B".');
    const { db } = store;
    const added = new Map<string, NewRuling>();
    for (const { id, ...ruling } of typed) {
      const splitId = await splitIdFrom(db, id);
      if ((added.get(splitId) ?? ruling).verdict !== ruling.verdict) {
        throw new InputError(`The split ${splitId} is ruled both yes and no. Keep one.`);
      }
      added.set(splitId, { splitId, ...ruling, author, quotation: null });
    }
    const ruled = [...added.keys()];
    const superseded = [...(await rulingsOn(db, ruled)).keys()];
    await addRulings(db, [...added.values()]);
    const earlier = superseded.length > 0 ? `, superseding ${counted(superseded.length, "ruling")}` : "";
    const lines = [`Ruled on ${counted(ruled.length, "split")}${earlier}.`];
    printRegraded(await regradeTouched(db, ruled), { json, fields: { ruled, superseded }, lines });
  });
}
