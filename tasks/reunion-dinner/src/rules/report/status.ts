import { cuesOf } from "./cues.ts";
import { blind } from "./mask.ts";

export type Status = "paid" | "unpaid" | "unsaid";

const DONE =
  /\b(?:(?<=(?:has|have|'s|i|@kin|she|he|they) (?:\w+ )?)(?:paid|transferred|settled|banked|sent(?= (?:his |her |their |you |the remaining |the outstanding )?(?:@sum|share)))|(?<=^(?:and |then |\w+ly )?)(?:paid|sent|transferred)(?= (?:his |her |their |you |the )?(?:@sum|share))|came (?:in|through)|arrived|landed|cleared|went (?:on|through))\b/;
const UNDOES = /\b(?:not|no|nothing|none|nobody|neither|yet|if|once|unless|would|will)\b|[✗☐]/;

/** What a few words say of a payment, taken by themselves. */
export function statusOf(words: string): Status {
  const plain = blind(words);
  const done = DONE.exec(plain);
  // "Her share came through tonight" is not undone by what follows its verb, as "paid nothing" is.
  if (
    done &&
    !UNDOES.test(plain.slice(done.index).split(/ (?:that|which|where) /)[0] ?? "") &&
    !/@sum0\b/.test(words) &&
    statusBy(plain.slice(0, done.index)) !== "unpaid"
  )
    return "paid";
  return /@sum0\b/.test(words) ? "unpaid" : statusBy(plain);
}

function statusBy(plain: string): Status {
  const cues = cuesOf(plain);
  const isUnpaid = (["not", "owed", "supposed", "absent"] as const).some((cue) => cues.includes(cue));
  return isUnpaid ? "unpaid" : cues.includes("paid") ? "paid" : "unsaid";
}
