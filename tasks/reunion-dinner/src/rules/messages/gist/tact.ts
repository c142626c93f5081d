import { tagged } from "@legwork/task-kit";
import type { Remark } from "../remarks.ts";
import { crossed, glossary, shapesOf, UNKNOWN } from "./glossary.ts";

const gistOf = glossary({
  warm: "(never|not|no) (a |any )?(burden|bother|nuisance)( at all)?, life ?saver, (big|biggest|great|huge|such a) help, (a|such a) (star|gem|blessing|treasure|darling), (have done it|be the same) without (you|your), feet up, (have|take) a rest, spoil you, look after you, (will|shall) miss you, love to (see|have) you, (hope|trust) (you|all|the \\w+|your \\w+) (is|are|enjoyed|had|recover*)( well| better)?, see you, take care, safe (flight|trip|travels), hugs?, kisses, bless*, gong xi, ❤, 🙏, 😊, low (fat|salt), congratulations on (the|your) (new \\w+|promotion|baby|wedding)",
  offer:
    "(i|we) (will|can|could) (gladly |happily )?(fetch|drive|arrange|pencil|put you down|ask|save|keep|sort|check|call|ring|change), shall i (fetch|book|ask|save|put), happy to, tell me if, if (that|it) (helps|suits|is easier), if you (like|prefer|feel up)",
  ease: "no (rush|hurry|pressure|problem|worries|stress|trouble|harm|guilt|obligation|hard feelings), not (to )?(worry|fret), (is|be) (\\w+ly )?(fine|okay|ok|alright), either way, whenever, when you (can|have|get|are free), understand(able)?, up to you, sorry, apolog*, my (mistake|fault|bad), i am afraid, gentl*, friendly, just (checking|a)",
  please: "please, pls, kindly, (could|would|can|will) you, let me know, may i",
  thanks: "thanks?( you)?, tq, appreciat*, grateful",
  vice: "sting*, cheap(skate)?s?, miser*, selfish*, laz(y|iness), greed*, fuss*, picky, rude*, stubborn*, useless, hopeless, stupid*, idiot*, fool*, silly, dumb, childish, petty, careless*, unreliable, ungrateful, inconsiderate, irresponsible, shameless, spoil[te]d?, vain, nosy, bossy, loud, boring, tiresome, exhausting, annoying, irritating, impossible, unbearable, insufferable, dense, dim, slow on, thick, clueless, senile, deaf, fat, ugly, drunk, freeload*, spong*, leech*, ridiculous, pathetic, absurd, unreasonable, entitled, demanding, dramatic, nonsense, rubbish, kiam ?siap, kiasu, kaypoh",
  antics:
    "dither*, nag*, whin(e|es|ing|ging), moan*, complain*, gossip*, sulk*, meddl*, interfer*, brag*, boast*, bor(e|es), lectur*, rambl*, grumbl*, show(ing)? off, excuses?, drama*, tantrums?, antics, attitude, habit, trick*, stunt, games?, opinions?, ailments, stall*, dodg*, ignor*, pretend*, hid(e|ing), lie[sd]?, lying, silence, indecision, hog*, criticis*, argu*, disappear*, vanish*, behave*, mouth, embarrass*",
  harm: "fail(ure|ed), consequence*, dragging, disaster, ruin*, mess*, wast*, spoil*, lost, cost (us|me), stuck, fault, culprit, blame*, wreck*, screw*, hold(ing)? (\\w+ )?up, harder, difficult, headache, burden, chaos, suffer*",
  grief:
    "cr(y|ied|ies|ying), tears, we(ep|pt)*, heart*, hurt*, upset*, sad(ly)?, disappoint*, ashamed, shame*, guilt*, conscience, regret*, lonely, alone, devastat*, crushed, sigh*, sleep*, slept, forgive*, face, grave, die[sd]?, funeral, alive, empty, younger, blood pressure",
  duty: "sacrific*, (not |really )love (her|him|them|us), raised?, filial, duty, respect*, decent, proper, manners, priorit*, matters?, important, cares?d?, worth, effort, deserv*, owe, least, bother(ed)?, son, daughter, grand(son|daughter|child*), flesh, loyal*",
  luxury:
    "holidays?, golf, handbags?, iphone, new (car|phone), bali, japan, shopping, concert, mahjong, casino, genting, facebook, instagram, afford*, rich, busy, better things, in-laws, friends",
  wits: "read(ing)?, count(ing)?, maths?, arithmetic, simple, basic, brains?, sense, sensible, taste, idea in, skills?, child, toddler, year old, grown*, adult, age, genius, rocket, spell*, slowly, learn*, capable, beyond, grasp, calculator, crayons?, picture, diagram, kindergarten, degree, big hand, small words, hard, manag*",
  expel:
    "cancel*, remov*, drop(ping)?, strik*, cross(ing)?, kick*, uninvit*, invit(ed|ation), stay (at )?(home|away), outside, elsewhere, watch, starve, maggi, (give|giving) (\\w+ ){0,2}away, off the, forget (about|it), car park, lose, forfeit*, stand, double, interest, fee",
  expose: "tell(ing)?, announc*, post(ing)?, nam(e|ing), explain*, hear(s)?, finds? out, knows?, report*, screenshot*",
  irony:
    "wow, breaking news, historic, headline*, newspapers?, medal, discovered, admire, coming from, ever so, really (helpful|great|nice|useful), so much for, just saying, noted that, trust you, finally, apparently, clearly, obviously, evidently, suppose, guess, assume, presum*, imagine, surely, somehow, funny, convenient(ly)?(?! for| to|$), miracle*, surpris*, shock*, typical, congrat*, bravo, of course, by all means, as if, honestly, frankly, seriously, simply, never mind, must be, some (people|of us), 🙄, 😒, 🙃",
  praise:
    "lovely, nice, great, wonderful, brilliant, fantastic, generous, kind, thoughtful, impressive, amazing, love, enjoy*, happy, glad, thrill*, delight*, proud, helpful, hope",
  always:
    "always, never, every (single )?(year|time), as (usual|ever|always), for once, again, ever, even, this (time|year), last (year|time), for a change, as ever, times",
  rest: "(everyone|everybody|nobody|no one) else, the rest of (us|you), the only (one|person), unlike, the others",
  crowd: "every(one|body), (whole|entire) (family|group), (the )?(family|group), people, relatives",
  or: "or( else)?, otherwise, unless, either",
  if: "if, anyone who, whoever, until",
  cause: "because of, thanks to, down to, on you, after (all|everything), since you",
  stop: "stop, quit, enough, try (not )?to, spare, (had )?better, should, must, expect*",
  elder: "@elder('s)?, mother, father",
  kin: "@kin('s)?",
  you: "you, yoursel(f|ves)",
  your: "yours?",
  me: "i, me, my, myself, we, us, our",
  she: "she, her, he, him, his, they, them",
  will: "will, shall, going to, would",
  not: "not, no, nothing, nobody",
  pay: "pay*, paid, transfer*, sen[dt], shares?, @sum, money, settl*, deposit",
  come: "com(e|ing), join*, repl*, answer*, confirm*, turn up, show up",
  dinner:
    "dinner, reunion, @place, restaurant, tables?, seats?, book*, menu, sitting, numbers?, households?, account, vegetarian, parking, wheelchair, address, feb*, jan*, [ap]m",
  when: "today, tonight, tomorrow, (mon|tues|wednes|thurs|fri|satur|sun)day, noon, midnight, week*",
  why: "why, how, what, who",
  "?": "\\?",
});

const BARBS = [
  "vice",
  "antics",
  "harm",
  "grief",
  "duty",
  "luxury",
  "wits",
  "expel",
  "irony",
  "always",
  "rest",
  "cause",
];
const MOST_COUNTED = 3;

/** A barb is often spread over two sentences, each harmless alone, so a remark is weighed with those of its message. */
export function tactGist({ text, lines }: Remark): string[] {
  const gist = gistOf(text);
  const whole = new Set(lines.flatMap(gistOf));
  const counted = (count: number): number => Math.min(MOST_COUNTED, count);
  const barbs = BARBS.filter((each) => gist.includes(each));
  const tone = whole.has("ease") ? "eased" : whole.has("please") ? "polite" : "bare";
  return [
    ...shapesOf(gist),
    `${counted(barbs.length)} barbs`,
    `${counted(BARBS.filter((each) => whole.has(each)).length)} barbs in all, ${tone}`,
    `${counted(gist.filter((each) => each === UNKNOWN).length)} strange, ${tone}`,
    ...crossed(barbs, [tone, gist.includes("you") || gist.includes("your") ? "aimed" : "unaimed"]),
    ...tagged("whole", [...whole]),
  ];
}
