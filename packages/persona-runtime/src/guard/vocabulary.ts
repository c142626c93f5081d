import { stemSet } from "../offline-listener/words.ts";

/** Words that a voice may add, drop or swap anywhere, because no fact turns on them. */
export const LIGHT_WORDS = stemSet(`a an the it that this these those there here is are am be do does
  has have to of for in on at as and but so then also too just really actually simply very quite
  well now though however which get got please sorry oh ah`);

/** Words that say the same thing, by the first of each group. */
export const SAME_AS: ReadonlyMap<string, string> = new Map(
  [
    "we i me us our my ours mine",
    "he him his",
    "she her",
    "they them their",
    "you your yours",
    "was were",
    "will would",
    "not never",
    "until till",
    "each per every",
    "ok okay",
  ].flatMap((group) => group.split(" ").map((word, _, [first = word]): [string, string] => [word, first])),
);

/** Pleasantries that are spelt with a negation, an approval or a time, and mean none of them. */
export const COURTESIES =
  /\b((do not|don't) hesitate|(good|great|fair) (questions?|morning|afternoon|evening|to hear from you)|feel free|have a (good|great|lovely|nice) (day|one)|all the best|best (wishes|regards)|good luck|take care(?=[.!,]|$)|I'm afraid(?! so))\b/gi;

/** "As for the roof," names the subject, and says nothing of it. */
export const LEAD_IN =
  /^\W*((and|now|so) )?(as for|as to|about|regarding|speaking of|on) (the|your|our|his|her|my)( \p{L}+){1,3}\W*$/iu;

/** Outside a released line, these would answer the agent's question or endorse its claim. */
export const ASSENT =
  stemSet(`yes yeah yep yup aye correct right exactly precisely indeed absolutely definitely certainly
  sure course true agreed confirm confirmed spot bingo ok good great perfect fine`);

export const NEGATIONS = stemSet("no not nope nah none nothing nobody neither nor without hardly wrong false");

export const CALENDAR_WORDS =
  stemSet(`monday tuesday wednesday thursday friday saturday sunday january february march april
  may june july august september october november december today tonight tomorrow yesterday noon midday midnight morning
  afternoon evening day week weekend fortnight month year hour minute spring summer autumn winter
  first second third fourth fifth half quarter couple dozen double twice`);

/** A clause of small talk needs one of these, or "I think so" and "as you say" would be small talk. */
export const PLEASANTRIES = stemSet(`hi hello hey hiya dear greetings welcome bye goodbye cheers regards sincerely
  thanks thank appreciate grateful apologies apologise apologize pardon excuse ha haha hmm um anyway anyhow
  happy glad pleased delighted pleasure mate folks ask question query enquiry inquiry answer information detail
  help helpful assist assistance let explain clarify anything else if shout holler touch contact reach forward
  honestly frankly basically briefly gist rundown summary useful handy reference`);

/** All that a voice may say of its own. It is a closed list, so it can hold no name, date or figure. */
export const SMALL_TALK: ReadonlySet<string> = new Set([
  ...PLEASANTRIES,
  ...stemSet(`we you can will lovely nice kind kindly warm reply message text note call ring out back need hear from with about
  when what how whenever whatever hope know tell clear look wonder interest curious mind something any other further
  more want like wish drop line chat talk thing bit little quick short up give patience wait always ever`),
]);

/** "It is", "we do", "you've got it" and "I hope so" agree, with no word that says so. */
export const BARE_ASSENT =
  /\b(it|that|there|we|I|you)('(s|re|ve|m)|( \w+ly)? (is|are|am|do|does|did|has|have|will|would|can|got))( (got|do|be))?( (it|that))?\W*$|\w (so|to)\W*$/i;

/** "I'll call you back" would have the agent wait for something that isn't coming. */
export const PROMISE = /\b(I|we)('ll| will)\b(?! be (happy|glad))|\blet (me|us) (get|look|ask|call|ring)\b/i;
