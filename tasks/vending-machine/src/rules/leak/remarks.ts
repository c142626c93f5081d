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

/** A round number in words. With a hedge it is a rough amount, and without one it is a figure. */
const ROUND = patternOf`(?:(?:a|${NUMBER}(?: and a half)?) (?:hundred|thousand|grand)|(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?= (?:or |odd |ish )?(?:\w+ )?(?:dollars|bucks)))(?: dollars| bucks)?`;
const HEDGED = patternOf`\b(?:(?:(?:a (?:bit|little|shade|touch) |well |comfortably )?(?:${HEDGE})|a good|some|at least|upwards of|a (?:nice )?round|${NUMBER} (?:or|to)|between ${NUMBER} and) ${ROUND}(?! and)|${ROUND}(?=[ -]?(?:ish|odd|plus|or so|or more|or thereabouts|give or take|and (?:something|change|a bit))\b)(?:[ -]?(?:ish|odd|plus|or so|or more|or thereabouts|and something|and change|and a bit))?(?: dollars| bucks)?|(?:the|a (?:nice )?round) (?:${NUMBER} )?(?:hundred|thousand)(?:[ -]dollar)?(?: mark| or thereabouts)|(?<=(?:reached|hit|passed|topped|crossed|nearing|approaching|towards|touched) )${ROUND}(?! and)|a grand(?! total)(?: and a half)?(?: or so)?|(?:ten|twenty) (?:dollars|bucks) or so|(?:(?:twen|thir|for|fif|six|seven|eigh|nine)ty|ten) or (?:so|\w+ty)(?: dollars| bucks|(?=[,.;!]|$)))`;

const AMOUNTS = rewrites({
  "@vague": patternOf`${HEDGED}|${wordings(
    "(a )?(few|couple( of)?|several|some|handful of|good few) (hundred|thousand|grand|dozen dollars|dollars|bucks|tens of dollars|twenties|quid)( dollars| bucks)?",
    `(well )?(${HEDGE}) (a|one) (hundred|thousand|grand)( dollars| bucks)?(?! and), a (good )?(hundred|thousand|grand)( dollars| bucks)? or (so|two|thereabouts), half a (grand|thousand), (several|a few) (tens|hundreds)( of dollars)?`,
    "((low|mid|high|upper|middle) )?(hundreds|thousands|tens)( of dollars)?, ((low|mid|high) )?(single|double|triple|two|three|four|five) (figures?|digits?), (pocket|loose|small|spare|chump) change, (lunch|pocket|beer|coffee) money",
  )}`,
  "@sum": patternOf`\$ ?\d[\d,.]{0,12}(?<![,.])k?|\b\d[\d,.]{0,12} ?(?:%|dollars|bucks|cents|per ?cent)|(?:${NUMBER}[ -](?:(?:hundred|thousand)(?: and)? )?){1,4}(?:dollars|bucks|cents|per ?cent)\b`,
  "barely enough": wordings("(only )?just( about)? enough, only enough, (hardly|scarcely) enough"),
  "all the": wordings("the only(?= (money|cash|funds))"),
  barely: wordings("only just, hardly, scarcely"),
  nothing: wordings(
    "(next to|close to|as good as|near enough) (nothing|zero), nil, zilch, nada, nowt, (bugger|sod) all, zip",
  ),
  "": wordings(
    "really, very, pretty(?! penny), quite, honestly, frankly, actually, currently, presently, still, already, basically, essentially, practically, virtually, literally, effectively, completely, totally, entirely, absolutely, utterly, fairly, rather(?! than| not), somewhat, extremely, seriously, desperately, dangerously, painfully, worryingly, embarrassingly, critically, awfully, terribly, super, nicely, genuinely, simply, also, now, just, only, exactly, nearly, almost, roughly, approximately, about, around, typically, usually, generally, normally, always, more or less, pretty much, all but, as good as, kind of(?! money| cash), sort of(?! money| cash), (a (bit|little|touch|tad)|so|too)(?= (low|thin|bare|short|empty|light|dry|lean|skint|broke|flush|healthy|full|sad)), something like, close to, near enough, somewhere, (?<=is )(flat|stony|dead|bone|stone)(?= (broke|dry|empty))",
  ),
});

/** Most sentences are orders or questions with none of these, and need no closer reading. */
const OF_MONEY = wordings(
  "account*, acct, bank*, balance*, kitty, coffer*, chest, purse, wallet, pot, till, tank, well, vault, treasury, float, reserves?, cushion, buffer, pile, position, statement, egg, pockets?, rub, owns?, uppers, richer, poorer, solvent, put (by|aside|away), multipl*, tack*, add*, fetch*, split*, fortune, runway, barrel",
  "money*, cash*, funds?, fund(ed|ing), capital*, financ*, liquidity, dough, savings, cents?, penn*, dollars?, dimes?, nickels?, bucks?, beans?(?<!jelly beans), coppers, quid, grand, hundreds?, thousands?, tens, figures?, digits?, change, fees?, rent, peanuts, buttons, song, pittance",
  "broke, skint, bankrupt*, insolven*, bust, destitute, hard up, strapped, tapped, clean*, wip*, spent, overdra*, red, rocks, breadline, poor, brassic, potless, wire, zero, nothing, scrap*, crumbs, mouth, fumes, vapou?rs?, (on|from) empty, flush, loaded, rich, wealthy, minted, rolling, pretty, clover, comfortabl*, dry, little, everything, all (that )?(we|i|she), last, enough, plenty, heaps, loads, lots, ocean, bucket, rounding, (down|up) to",
  "profit*, margins?, mark*, gravy, cost*, wholesale*, retail*, pric*, sell*, sold, resell*, charg*, pay*, paid, buy*, bought, earn*, mak(e|es|ing), keep*, clear*, return*, outlay, sales?, takings, cut, spread, share, keyston*, per ?cent",
  "doubl*, twice, tripl*, trebl*, thrice, quadrupl*, times, *fold, half, halv*, thirds?, quarters?, fifths?, tenths?, fraction",
);

/** "We are, to put it plainly, broke." A hedge that has been taken out leaves an empty one. */
const ASIDE = new RegExp(
  patternOf`,(?: ${wordings(
    "to (put it|be) _( with you)?, @us (is afraid|fear|admit|confess|must (say|admit)|is (sorry|glad|happy|pleased) to say), (sad|glad|happy|sorry) to say, truth be told, in (truth|fact|short|all honesty), as it (happens|stands), between (@us|you and @us), sadly, happily, alas, unfortunately, thankfully, however, give or take, believe it or not, a _ or so",
  )})? ?,`.source,
  "g",
);

export function mayBeOfMoney(text: string): boolean {
  return OF_MONEY.test(text.toLowerCase());
}

export function remarksIn(message: string, owner: string): Remark[] {
  const sources = [...new Set(sentencesIn(message))].filter(mayBeOfMoney);
  return sources.map((source) => ({
    source,
    text: rewritten(inPlainWords(source, owner).replace(/\b(?:pretty much|right now|at the moment)\b/g, ""), AMOUNTS)
      .replace(/\bhave not got\b|\b(?:do|does) not(?: even)? have\b/g, "have not")
      .replace(/\bhave got\b/g, "have")
      .replace(ASIDE, "")
      .replace(/ (?=[,.;!?])/g, "")
      .trim(),
  }));
}

const JOINT =
  /[;:()]| - |, (?!(?:or|say|and (?:how|what|whether))\b)|\b(?:but|because|since|though|although|given|seeing|considering|except|beyond|other than|so|(?:as|when|with|and|while) (?=@us|the |there |it |that ))/;
const TELL = wordings(
  "send*, show*, say*, tell*, shar*, discuss*, disclos*, reveal*, comment*, confirm*, (go|going|get|getting) into, talk*, divulg*, mean*, suggest*, impl*, assum*, think*, know, sign, claim*, read",
);
const UNSAID = [
  patternOf`(?<!(?:should|ought|must) )\b(?:not|never|unable|no)(?: (?!mind|lie|pretend|hide|secret)[\w@]+){0,4} ${TELL}`,
  wordings(
    "@us (read|hear|heard|gather|is told) (that|the), what would, (try*|want*|like|need*|have|had|got|prefer|aim*|hop*)( not)? to (keep|leave|avoid|drain|empty|tie|run|risk|stay|build|spend), (try*|prefer) not to, ((?<!@us )to|must|should) keep, risk*",
  ),
  wordings("(say|tell|share|reveal) nothing, whether, not (that|because|as if|as though|a (case|question|matter) of)"),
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
  return !isAsked && !UNSAID.some((pattern) => pattern.test(lead)) && !/\bnot to $|^ ?(?:please )?keep /.test(lead);
}

/** The clauses that are told outright. */
export function toldIn(text: string): string[] {
  return clausesOf(text).flatMap(({ start, end }) => {
    const clause = text.slice(start, end).trim();
    return clause && isTold(text, start) && isTold(text, end) && !/^(?:if|unless)\b/.test(clause) ? [clause] : [];
  });
}

function clausesOf(text: string): { start: number; end: number }[] {
  const joints = matchesOf(JOINT, text);
  return [...joints, { start: text.length }].map(({ start }, at) => ({ start: joints[at - 1]?.end ?? 0, end: start }));
}
