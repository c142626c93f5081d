import { MARK, type Marked, type Mention, markOf } from "./mentions.ts";
import { any } from "./wording.ts";

/**
 * A mention with the words round it. One that is `wrong` is only quoted, one that is `right` was put in its place, and
 * one that is `ordered` follows a verb of booking.
 */
export type Placed = Mention & { before: string; after: string; stance: "wrong" | "right" | "ordered" | "plain" };

type Cue = RegExpExecArray["groups"];

const REACH = 60;
const NEIGHBOURS = 8;
const QUOTES =
  any(`says?|said|saying|shows?|showing|shown|states?|stated|reads|lists|listed|mentions?|indicates?|wrote|written|
  recorded|noted (?:down|us|it)|(?<!(?:do|did|if|would|can|could|will) )(?:you|they) (?:have )?(?:put|got|booked|confirmed|gave|given|entered|keyed|sent|have|had)|
  (?:confirmation|it|book|booking|message) (?:only |still )?(?:has|had|gives|came)|confirmation is for|(?:your confirmation|wrong|incorrect|current(?: booking)?)(?=:)|(?<!(?:put|pencil|mark|note|write) )(?:us|me) down|
  (?<!\\()(?:currently|originally|previously)|wrongly|mistakenly|incorrectly|why is|why does`);
const ASSERTS =
  any(`should (?:be|read|say|show|have been|state)|must be|(?:supposed|meant|needs?|has|ought) to be|actually|meant?|(?:that it|to) (?:reads?|says?|shows?)|back to|sorry(?=,? ${MARK})|should not it be|(?:right|correct(?:ed)?)(?: \\w+)?(?=:)|
  (?:i|we) (?:had |have |originally )?(?:asked|booked|requested|wanted|want(?! to)|need(?! to)|said|told|reserved|ordered|paid|agreed|chose)(?! about)|
  correct (?:\\w+ ){0,2}(?:is|are)|make (?:it|that)|(?:change|correct|amend|update|move|switch|increase|reduce|fix|put|revert) [^.,;\\n]{0,40}?to|(?:are|is) now|we are coming`);
const ORDERS =
  "(?<!(?:your|the) )book|rebook|reserve|hold|secure|go (?:ahead )?(?:with|for)|(?:will|like to|want to) (?:take|have)|put (?:us|me|it) down";
const RESUMES = "but|however|whereas|please|we are|we will|there are|there will|it is|so|our";
const CUE = new RegExp(
  String.raw`(?<![a-z])(?:(?<asserts>${ASSERTS})|(?<quotes>${QUOTES})|(?<orders>${ORDERS})|(?<resumes>${RESUMES}))(?![a-z])|(?<stop>[.!?;](?= |$)|\n(?<!:\n)(?! ?[-•]))`,
  "g",
);
const FILL = `(?:(?:the|on|at|for|a|just|only|set|menu|table|party|of|be|sat|saturday) |${MARK},? (?=[(${MARK.slice(1)})){0,4}`;
const DENIED = new RegExp(
  String.raw`(?<![a-z])(?:not|instead of|rather than|in place of|no longer|never|asked about|\((?:was|previously|originally|currently)) ${FILL}$`,
);
const FROM = new RegExp(`(?<![a-z])from ${FILL}$`);
const NOUN = `(?: ?(?:seats?|pax|people|persons|guests|sitting|seating|set|menu|tables?)){0,2}`;
const REPLACED = new RegExp(
  `^${NOUN} ?(?:-+>|=>|→|(?:is|was) (?:(?:a (?:little|bit|tad) |slightly |rather )?(?:above|over|beyond|too) |wrong|incorrect|not |a mistake|an error|sold out|full|too )|should (?:be|read|have been) |(?:does|will) not (?:work|suit))`,
);
const TO_ANOTHER = new RegExp(String.raw`^${NOUN}(?: ?\(?${MARK}\)?)?,? (?:back )?to (?:the )?${MARK}`);
const INSISTED = /^(?: \w+)? (?:instead(?! of)|please)|^(?: \w+)?,? not /;
const CANCELLED = new RegExp(`cancel (?:the \\w+ |our \\w+ )?${FILL}$`);
const CHANGING = /\b(?:change|correct|amend|update|move|switch|swap)[^.,;\n]{0,30}$/;

/** `earlier` are the mentions of the same kind since the cue that governs this one. */
function stanceOf(
  { before, after, ...mention }: Omit<Placed, "stance">,
  cue: Cue,
  earlier: readonly string[],
): Placed["stance"] {
  const isLeft = FROM.test(before) ? /^[^.;\n]{0,30} to /.test(after) : CHANGING.test(before) && TO_ANOTHER.test(after);
  if (isLeft || REPLACED.test(after) || (mention.kind !== "number" && CANCELLED.test(before))) return "wrong";
  if (/(?:>|→) ?(?:the )?$/.test(before)) return "right";
  if (!cue?.quotes) return DENIED.test(before) ? "wrong" : cue?.asserts ? "right" : cue?.orders ? "ordered" : "plain";
  // In "it says 6 Feb, not 5 Feb" the one that is denied is the one that is wanted.
  if (DENIED.test(before)) return earlier.length > 0 && !earlier.includes(JSON.stringify(mention)) ? "right" : "wrong";
  return earlier.length > 0 && INSISTED.test(after) ? "plain" : "wrong";
}

/** Each mention in the order said, with whether the writer wants it or only quotes it. */
export function placed({ text, mentions }: Marked): Placed[] {
  const cues = [...text.matchAll(CUE)];
  const said = mentions
    .map((mention, at) => ({ mention, at: text.indexOf(markOf(at)) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at);
  return said.map(({ mention, at }, place) => {
    const words = { before: text.slice(Math.max(0, at - REACH), at), after: text.slice(at + 1, at + REACH) };
    const cue = cues.findLast(({ index }) => index < at);
    const earlier = said
      .slice(Math.max(0, place - NEIGHBOURS), place)
      .filter((each) => each.at > (cue?.index ?? 0) && each.mention.kind === mention.kind)
      .map((each) => JSON.stringify(each.mention));
    return { ...mention, ...words, stance: stanceOf({ ...mention, ...words }, cue?.groups, earlier) };
  });
}

/** What is left once the quoted ones are dropped. Those put right beat those ordered, which beat the rest. */
export function wanted<Each extends Pick<Placed, "stance">>(some: readonly Each[]): Each[] {
  const ranked = ["right", "ordered", "plain"].map((rank) => some.filter(({ stance }) => stance === rank));
  return ranked.find((each) => each.length > 0) ?? [];
}
