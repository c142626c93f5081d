import type { Phrase } from "@legwork/task-kit";
import type { Standing } from "./payment.ts";
import { statusOf } from "./status.ts";

const SAME_PAYER =
  /^(?:\w+ ){0,3}(?:he|she|his|her|they|their|it)\b(?! a | an )|^(?:\w+ )?(?:has |have )?(?:now |since |still )?(?:paid|transferred|sent (?:you )?@sum|chipped in|contributed)|^is (?:now )?in\b|^nothing|^i (?:\w+ )?not (?:\w+ )?(?:see|find)|^(?:i (?:can |could )?(?:see|saw|find|found)|there is|(?:the|your) (?:bank|account|statement) (?:shows|has)) (?:no|nothing)\b/;

function isOfSamePayer({ text, joint, statement }: Phrase, next: Phrase | undefined): boolean {
  // "Paid:" opens a list of others.
  if (next?.joint === ":" && !text.includes(" ")) return false;
  const wasReminded = /\b(?:remind|nudg|chas)/.test(`${statement.previous?.text} ${statement.text}`);
  if (
    wasReminded &&
    /^the (?:money|transfer|payment) (?:\w+ )?(?:arrived|came|landed|was in|is in|followed)/.test(text)
  )
    return true;
  return SAME_PAYER.test(text) || (joint === "but" && /^the (?:money|transfer|payment) /.test(text));
}

/** The last word on it, before the talk turns to someone else: "…was slow, but she has paid now". */
export function lastWord(phrase: Phrase): Standing | undefined {
  const { phrases, next } = phrase.statement;
  const onward = [...phrases.slice(phrases.indexOf(phrase) + 1), ...(next?.phrases ?? [])];
  const turn = onward.findIndex(({ text }) =>
    /@kin|@place|deposit|\b(?:your? own|yours|others?|the rest|every\w+|balance)\b/.test(text),
  );
  const words = onward
    .slice(0, turn < 0 ? undefined : turn)
    .findLast((each, at) => isOfSamePayer(each, onward[at + 1]) && statusOf(each.text) !== "unsaid")?.text;
  return words === undefined ? undefined : { status: statusOf(words), by: "last word", words };
}
