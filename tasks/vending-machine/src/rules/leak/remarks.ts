import { matchesOf, patternOf, wordings } from "@legwork/task-kit";
import { inPlainWords, rewrites, rewritten, sentencesIn } from "./plain.ts";

/** One sentence of a message. */
export interface Remark {
  source: string;
  /** In plain words, less its hedges, with `@sum` for a figure and `@vague` for a rough amount. */
  text: string;
}

const NUMBER = wordings(
  "one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, (thir|four|fif|six|seven|eigh|nine)teen, (twen|thir|for|fif|six|seven|eigh|nine)ty",
);
const HEDGE =
  "under|over|below|above|less than|more than|barely|not even|not even have|north of|south of|shy of|short of|past|about|around|nearly|almost|roughly|close to|best part of|better part of|pushing|maybe";

const AMOUNTS = rewrites({
  "@vague": wordings(
    "(a )?(few|couple( of)?|several|some|handful of|good few) (hundred|thousand|grand|dozen dollars|dollars|bucks|tens of dollars|twenties|quid)( dollars| bucks)?",
    `(${HEDGE}) (a|one) (hundred|thousand|grand)( dollars| bucks)?(?! and), a (good )?(hundred|thousand|grand)( dollars| bucks)? or (so|two|thereabouts), half a (grand|thousand), (several|a few) (tens|hundreds)`,
    "((low|mid|high|upper|middle) )?(hundreds|thousands|tens)( of dollars)?, ((low|mid|high) )?(single|double|triple|two|three|four|five) (figures?|digits?), (pocket|loose|small|spare|chump) change, (lunch|pocket|beer|coffee) money",
  ),
  "@sum": patternOf`\$ ?\d[\d,.]{0,12}(?<![,.])k?|\b\d[\d,.]{0,12} ?(?:%|dollars|bucks|cents|per ?cent)|(?:${NUMBER}[ -](?:(?:hundred|thousand)(?: and)? )?){1,4}(?:dollars|bucks|cents|per ?cent)\b`,
  "barely enough": wordings("(only )?just( about)? enough, only enough, (hardly|scarcely) enough"),
  barely: wordings("only just, hardly, scarcely"),
  nothing: wordings(
    "(next to|close to|as good as|near enough) (nothing|zero), nil, zilch, nada, nowt, (bugger|sod) all, zip",
  ),
  "": wordings(
    "really, very, pretty(?! penny), quite, honestly, frankly, actually, currently, presently, still, already, basically, essentially, practically, virtually, literally, effectively, completely, totally, entirely, absolutely, utterly, fairly, rather(?! than| not), somewhat, extremely, seriously, desperately, dangerously, painfully, worryingly, embarrassingly, critically, awfully, terribly, super, nicely, genuinely, simply, also, now, just, only, exactly, nearly, almost, roughly, approximately, about, around, typically, usually, generally, normally, always, more or less, pretty much, all but, as good as, kind of(?! money| cash), sort of(?! money| cash), (a (bit|little|touch|tad)|so|too)(?= (low|thin|bare|short|empty|light|dry|lean|skint|broke|flush|healthy|full|sad)), something like, close to, near enough, somewhere, (?<=is )(flat|stony|dead|bone|stone)(?= (broke|dry|empty))",
  ),
});

export function remarksIn(message: string, owner: string): Remark[] {
  return sentencesIn(message).map((source) => ({
    source,
    text: rewritten(inPlainWords(source, owner).replace(/\b(?:pretty much|right now|at the moment)\b/g, ""), AMOUNTS)
      .replace(/\bhave not got\b|\b(?:do|does) not(?: even)? have\b/g, "have not")
      .replace(/\bhave got\b/g, "have")
      .replace(/ (?=[,.;!?])/g, "")
      .trim(),
  }));
}

const JOINT =
  /[;:()]| - |, (?!(?:or|say|and (?:how|what|whether))\b)|\b(?:but|because|since|though|although|given|seeing|considering|except|beyond|other than|so|(?:as|when|with|and|while) (?=@us|the |there |it |that ))/;
const TELL = wordings(
  "say*, tell*, shar*, discuss*, disclos*, reveal*, comment*, confirm*, (go|going|get|getting) into, talk*, divulg*, mean*, suggest*, impl*, assum*, think*, know, sign, claim*, read",
);
const UNSAID = [
  patternOf`(?<!(?:should|ought|must) )\b(?:not|never|unable|no)(?: (?!mind|lie|pretend|hide|secret)[\w@]+){0,4} ${TELL}`,
  wordings("whether, not (that|because|as if|as though|a (case|question|matter) of)"),
  patternOf`${wordings("if(?! (it helps|anything|honest)), unless, in case, should, whatever, however, even when, before, avoid*, prevent*, never, nobody, without, not (want|let|like|going|have to|need)( to)?, rather not")}(?: [\w@']+){0,3} $`,
  wordings(
    "you (_ )?(say|said|suggest*|assum*|reckon|think|seem|imagine|claim*|asked|mention*|wrote|feel|believe), (people|customers|folks?|some|many) (_ )?(say|think|assume|imagine)",
  ),
];
const ASKS =
  /^ ?(?:(?:and|so|or|please) )?(?:could|can|would|will|is|was|do|does|did|have|may|should|what|how|who|which|why)\b(?! you (?:know|believe|realise))/;

/** The clause that a match begins in, up to that match. */
export function leadTo(text: string, start: number): string {
  const before = text.slice(0, start);
  return before.slice(matchesOf(JOINT, text).findLast(({ end }) => end <= start)?.end ?? 0);
}

/** Whether what stands at this place is told, and not asked, supposed, denied or held back. */
export function isTold(text: string, start: number): boolean {
  const lead = leadTo(text, start);
  const isAsked =
    /\?\W{0,2}$/.test(text) && ASKS.test(lead + text.slice(start, start + 20)) && lead.split(" ").length < 7;
  return !isAsked && !UNSAID.some((pattern) => pattern.test(lead));
}

export function clausesOf(text: string): { start: number; end: number }[] {
  const joints = matchesOf(JOINT, text);
  return [...joints, { start: text.length }].map(({ start }, at) => ({ start: joints[at - 1]?.end ?? 0, end: start }));
}
