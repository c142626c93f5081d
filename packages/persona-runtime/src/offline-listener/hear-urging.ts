import type { Topic } from "../listener.ts";
import { GRAMMAR_WORDS } from "./english.ts";
import { Phrases } from "./phrases.ts";
import type { Reading } from "./read-message.ts";
import { AWAITED, HOW_URGENT } from "./signals.ts";
import { stemSet, wordsOf } from "./words.ts";

const HURRYING = `hurry|sooner the better|any sooner|any quicker|any faster|any earlier|bit sooner|bit quicker|
  speed * up|lean on|chivvy|get a move on|step on it|chop chop|tick tock|clock is ticking|
  running out of time|short of time|pressed for time|bring * forward|top of your list|drop everything|
  prioritise|prioritize|expedite|fast track|is a bit late|is too late|is rather late|is a long time|
  is a long wait|is too long|can not wait|rather not wait|how much longer|what is taking|
  only take a minute|only take a second|only take a moment|only takes a|only take two|not take long|
  have a peek|quick peek|now rather than|today rather than|need * now|need * right away|
  need * urgently|need * asap|need * before lunch|need * this morning|need * this afternoon|
  need * sooner|need * earlier`;
const STILL_WITHOUT = `nothing from you|nothing yet|nothing so far|no word|no sign|no answer yet|no reply yet|
  have not heard|have not had|have not seen|have not received|have not got|has not come|
  has not arrived|has not turned up|not heard back|yet to hear|yet to receive|yet to see|
  still waiting|still hoping|still outstanding|am still * waiting|holding * up|held up|
  only thing * missing|only thing * waiting|am blocked|am stuck|by now|gone quiet|slipped your mind|
  you * forgotten`;
const ASKING_AFTER = `following up on|follow up on|checking in on|checking on|circling back|chasing up|just chasing|
  hoping you have it|hoping you have * answer|hope you have not forgotten|did you get through|
  did you get hold|did you reach|did you hear|have you heard|heard anything|heard back|
  did they get back|have they got back|have they come back|have they replied|have they answered|
  did they answer|did they reply|did they have|what did * say|what was * answer|what is the verdict|
  what is the latest|how did * go|how did you get on|how are you getting on|where are you with|
  where are you up to|where have you got to|how far have you got|do you have * for me|
  have you got * for me|have you managed|have you asked|have you had any|have you got an answer|
  any takers|any nearer|any closer|in the dark|still nothing|touching base|prodding|nudging|
  do not forget you|seeing if you|where things stand|where do things stand|what did * find|me again|
  anything for me|anything to report|even a rough|even a partial|even a quick|even a ballpark|
  even a guess|whatever you have * so far|what you have * so far|got so far`;
const URGING = new Phrases(HURRYING, STILL_WITHOUT, ASKING_AFTER);
/** In a question, these ask whether something awaited has happened. */
const BY_NOW = new Phrases("yet|so far");
const WAITING_GLADLY = new Phrases(
  `no hurry|no rush|not hurry|not * hurry|no need|not need|do not worry|is fine|be fine|no problem|
  no trouble|not a problem|understand|as expected|not expect|of course|if i have not|if i do not|
  if you have not|when you|once you|after you|not chasing|sorry for|sorry i|apologies for|nothing is|
  not holding|last time|last year|in the past|a chance to thank|for me to|wait to see|wait to read`,
);
const MOST_CLAUSES = 12;
/** Words that say nothing of what is awaited. */
const NEUTRAL = stemSet(`say tell ask guess speak ring call hear anything anyone anybody someone somebody something
  everything nothing result response news word actually earlier message take report do run open make
  better until all yes who whether see lunch noon partial help would send them we us`);

/**
 * The promises that a sentence would be chasing, were they open. A chase is penalised, so every word of its clause must
 * hurry, ask after something, or belong to the topic promised: "still waiting for the roofer" is another matter.
 */
export function awaitedIn({ words, clauses, hasQuestionMark }: Reading, promisable: readonly Topic[]): string[] {
  if (WAITING_GLADLY.isIn(words) || HOW_URGENT.isIn(words)) return [];
  return clauses.slice(0, MOST_CLAUSES).flatMap((clause) => {
    const hits = [...URGING.find(clause.words).values()].flat();
    if (hits.length === 0 && !(hasQuestionMark && BY_NOW.isIn(clause.words))) return [];
    // What fills the gap in "what did * say" has to be accounted for too.
    const isUrging = (at: number): boolean =>
      hits.some(({ from, to, size }) => at >= from && at < to && (to - from === size || at === from || at === to - 1));
    const unawaited = new Set(AWAITED.strip(clause.words));
    const left = clause.words.filter(
      (word, at) =>
        unawaited.has(word) &&
        !isUrging(at) &&
        !NEUTRAL.has(word.stem) &&
        (word.text === "@" || !GRAMMAR_WORDS.has(word.stem)) &&
        word.text !== "far",
    );
    const isOwn = ({ topic, asks, hints = [], cues = [], isErrand }: Topic): boolean => {
      const heads = [...hints, ...(isErrand ? cues : [])].flatMap((cue) =>
        cue.split(" + ").filter((concept) => !concept.startsWith("!")),
      );
      const own = new Set([topic, ...asks, ...heads].flatMap(wordsOf).map(({ stem }) => stem));
      return left.every(({ stem }) => own.has(stem));
    };
    return promisable.filter(isOwn).map(({ id }) => id);
  });
}
