import { z } from "zod";
import { type Answer, InvalidAnswer } from "../reader.ts";
import { findQuotation } from "./quotation.ts";

const MAX_REASON_LENGTH = 1000;
const STRING = /"(?:[^"\\]|\\.)*"(\s*:)?/gs;
const ANSWER_KEY = /"answer"\s*:/gi;
const BARE_ANSWER = /^[\s*]*(?:(?:final )?(?:answer|verdict)[\s*]*:[\s*]*)?(yes|no)[\s*.!]*$/gim;

const replySchema = z.object({
  answer: z
    .string()
    .transform((word) => word.trim().toLowerCase().replace(/\.$/, ""))
    .pipe(z.enum(["yes", "no"])),
  quotation: z.string().nullish(),
  reason: z.string().nullish(),
});

/** The JSON object that a reply ends with. One that is followed by more words may only be an echo of the text. */
function lastObject(reply: string): { before: string; source: string; value: object } | undefined {
  const body = reply.replace(/```$/, "");
  for (const { index } of body.matchAll(/\{\s*"/g)) {
    try {
      return { before: body.slice(0, index), source: body.slice(index), value: JSON.parse(body.slice(index)) };
    } catch {
      // This brace was part of the preamble.
    }
  }
  return undefined;
}

function withoutThinking(before: string): string {
  const after = before.split(/<\/think(?:ing)?>/i).at(-1) ?? "";
  if (/^\s*<think(?:ing)?>/i.test(after)) throw new InvalidAnswer("it ended before its thinking did");
  return after;
}

function hasRepeatedKey(source: string): boolean {
  const keys = [...source.matchAll(STRING)].flatMap(([token, colon]) =>
    colon ? [String(JSON.parse(token.slice(0, -colon.length))).toLowerCase()] : [],
  );
  return new Set(keys).size < keys.length;
}

function fieldsOf(reply: string): z.infer<typeof replySchema> {
  if (reply === "") throw new InvalidAnswer("it was empty");
  const found = lastObject(reply);
  if (!found) {
    const bare = replySchema.safeParse({ answer: withoutThinking(reply) }).data;
    if (bare) return bare;
    throw new InvalidAnswer("it did not end with one whole JSON object");
  }
  const preamble = withoutThinking(found.before);
  const lowered = Object.entries(found.value).map(([key, value]) => [key.toLowerCase(), value]);
  const fields = replySchema.safeParse(Object.fromEntries(lowered)).data;
  if (!fields) throw new InvalidAnswer('its "answer" was not yes or no, or another field was not text');
  const isContradicted = [...preamble.matchAll(BARE_ANSWER)].some(([, word]) => word?.toLowerCase() !== fields.answer);
  if (isContradicted || preamble.match(ANSWER_KEY) || hasRepeatedKey(found.source)) {
    throw new InvalidAnswer("it held more than one answer");
  }
  return fields;
}

/** The one verdict in a model's reply. The error's message holds none of the reply, so the model can be shown it. */
export function parseReply(reply: string, text: string): Answer {
  const fields = fieldsOf(reply.trim());
  const reason = fields.reason?.trim().slice(0, MAX_REASON_LENGTH);
  const given = reason ? { reason } : {};
  if (fields.answer === "no") return { answer: "no", quotation: null, ...given };
  if (!fields.quotation?.trim()) throw new InvalidAnswer("it said yes without a quotation");
  const quotation = findQuotation(text, fields.quotation);
  if (quotation === undefined) throw new InvalidAnswer("its quotation is not in the text");
  return { answer: "yes", quotation, ...given };
}
