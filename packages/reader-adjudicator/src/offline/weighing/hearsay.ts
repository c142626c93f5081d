import { earlierSentences } from "../mentions.ts";
import type { Clause, Sentence } from "../sentences.ts";
import { vocabulary } from "../vocabulary.ts";

const PASSES_ON = vocabulary(
  "says, said, claims, claimed, according to, told (me|us|you), tells, reads, recommends, suggests, advises, urges, maintains, insists",
  "reckons, argues, advertises, describes, calls its, was keen, would like you, wants you, reply, replied, brochure, leaflet, website",
);
const GIVES_NO_VIEW = vocabulary(
  "no (recommendations?|views?|opinions?|conclusions?|verdict|advice|call), without comment, not my (own )?(findings|views?|advice), unverified",
  "not ~ (formed|reached) ~ (opinion|view|conclusion), only a record, for reference, (pass|passing) ~ on, next update",
);

function isInQuotationMarks({ sentence, start, text }: Clause): boolean {
  const lead = earlierSentences(sentence).join(" ") + sentence.text.slice(0, start + text.length / 2);
  return lead.split('"').length % 2 === 0;
}

/** Features which show that a clause gives someone else's view. The weights say how far each can be trusted. */
export function hearsayIn(clause: Clause): string[] {
  const { sentence, start, text } = clause;
  const signs = {
    "in the sentence": PASSES_ON.test(sentence.text.slice(0, start + text.length)),
    "in the label": PASSES_ON.test(sentence.labels[0] ?? ""),
    "just before": PASSES_ON.test(sentence.previous?.text ?? ""),
    quoted: isInQuotationMarks(clause),
  };
  return Object.entries(signs).flatMap(([sign, isThere]) => (isThere ? [`hearsay ${sign}`] : []));
}

export function disclaimsAView(sentences: readonly Sentence[]): boolean {
  return sentences.some(({ text }) => GIVES_NO_VIEW.test(text));
}
