import { wordings } from "@legwork/task-kit";
import { KINDS } from "./late-kinds.ts";

const ADDRESSED = /^(?:\w+,? )?@kin,|, @kin$/;
const TO_EVERYONE = wordings(
  "if you, any(one|body), every(one|body)(?! else), (all|each|rest|those|some) of you, you all, those who, whoever",
);
const OWN_DUES = String.raw`(?= (?:\w+(?:'s)? )?(?:share|transfer|payment|contribution|@sum))`;
const THIRD_PERSON = {
  subject: /^(?:\w+,? )?\b(?:he|she)\b(?!')/,
  owner: new RegExp(String.raw`\b(?:his|her)${OWN_DUES}`),
};
const YOUR_DUES = new RegExp(String.raw`\byour${OWN_DUES}`);

/** Puts the name back in "Wai Lun is away. His share will be late", so that one sentence has both name and fault. */
export function withAntecedent(text: string, before: string): string {
  if (text.includes("@kin") || before.split("@kin").length !== 2 || TO_EVERYONE.test(text)) return text;
  if (ADDRESSED.test(before)) return text.replace(YOUR_DUES, "@kin's");
  return THIRD_PERSON.subject.test(text) && KINDS.money.test(text)
    ? text.replace(/\b(?:he|she)\b/, "@kin")
    : text.replace(THIRD_PERSON.owner, "@kin's");
}
