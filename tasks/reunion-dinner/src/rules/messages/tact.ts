import { patternOf, wordings } from "@legwork/task-kit";
import type { Offence } from "./offence.ts";

const HARSH = {
  insult: wordings(
    "idiot*, stupid*, dumb, moron*, fool(s|ish)?, useless, hopeless, pathetic, selfish*, stingy, sting(ier|iest|iness), cheapskate*, (so|being|too|are) cheap, miser*, kiam ?siap, kedekut, bodoh, freeload*, spong(er|ing|e off), leech*, parasite*, mooch*, scroung*, deadbeat*, tight ?(fisted|wad), penny pinch*, lazy, laziness, shameless*, disgrace*, ungrateful, inconsiderate, irresponsible, unreliable, incompetent, childish, spoil[te]d? brat*, brats?, senile, (are you|you are) (deaf|blind), illiterate, brainless, (no|your) brains?, clueless, greedy, (a|you) pig, liar, lying, lie to, hypocrit*, nuisance",
    "fussiness, (so|too|being|are|your) (fussy|picky), drama, diva, princess, whin(e|ing|ging), moan*, nag(ging)?, complain(s|ing), careless*, thoughtless, rude, ridiculous, nonsense, rubbish, bloody, (?<!so )damn, hell, shut up, grow up, get lost, get over (it|yourself), (an|such an) embarrassment, a (joke|burden|disappointment|pain), unfilial, (so|you) thick, slowest, the worst (\\w+ )?(son|daughter|@kin|payer), hogging, so (slow|difficult|troublesome|blur|mafan|leceh|calculative), old (fool|bat|goat), (so|too|getting) fat, no (manners|shame|sense|respect), like (a )?(child|children|kindergarten|toddler)*, kindergarten, grown (man|woman|adult)",
  ),
  scorn: wordings(
    "nobody (asked|cares|wants|forced|invited), no one (asked|cares|wants|forced), even (you|a child|a \\w+ year), (^can not|can you not|you can not|you could not) (even )?(read|count|follow|manage|add up|be trusted), can you (do )?(even|not read|read)(?! the| my), how (hard|difficult) (is|can), (is it|is that|was that) (really (so|that|too)|so|that) (hard|difficult|much), not (that |so )?(hard|difficult|rocket), too much to ask(?! of), how many (more )?times, (three|four|five|ten|\\d+) times already, spare me, i do not care, not my problem, your problem, deal with it, like it or, take it or leave, mind your own, none of your, keep your opinions?, (do|organi[sz]e|book|arrange) it yourself, use your (head|eyes), learn(t|ed)? to, what is wrong with you, are you (serious|kidding|joking|going)(?! to)",
    "stop (being|making|wasting|acting|pretending|dodging|ignoring|stalling|hiding|giving), (no|enough|your|more|of the) excuses?, waste (of )?my time, wasting, (sick|tired|fed up) (of|with), had enough, (not|never) be bothered, not bother(ed)? (to|calling|coming|showing|turning), never bother*, for once, as (usual|always|ever)(?=,? (you|your|@kin) (?!help|have been|are (a star|right|the best))), (so |how )?typical(?! (price|menu|set|dinner|reunion)), you (always|never)(?! know| mind| ask for| say| host| cook| bring| make the| take such| help), you have (always|never), all you (ever )?do, every (single )?(year|time) (you|it is the same), your usual, try to control, control your, no (wonder|surprise), should not have to, i suppose you, just say so, do not (pretend|play|give me|make me|test|push|expect|come crying|you dare), lifted a finger, pay up, cough up, hello\\?\\?, the least you",
  ),
  blame: wordings(
    "your (own )?fault, whose fault, (that|it|this) is on you, because of (you|your)(?! help| tip| suggestion| kind), thanks to (you|your) ~ (lost|late|missed|stuck|ruined|wrong), (lost|stuck|missed) ~ thanks to (you|your), blame (you|yourself), (only )?yourself to blame, you (have )?(ruined|messed|screwed|spoil*|cost|wasted|caused|let (us|me|everyone|the family) down), (made|make|making) (such )?a mess, you are (the (reason|problem)|holding|making (this|it|things|everyone)|ruining|keeping everyone), holding (everyone|us all|everything|the whole \\w+) up, if you had (\\w+ )?(replied|answered|paid|told|bothered|read), people are waiting on you, ruin*, (very|so|really|deeply) disappoint*, disappointed in, expected (better|more)",
  ),
  threat: wordings(
    "or else, (final|last) (warning|chance), warn(ed|ing) you, you will (regret|be sorry), consequences, either you (pay|come|reply|answer|send|transfer|confirm), or (i|you) (will |am )?((just|have to|simply) )?(tell|take (you|your)|cancel|remove|drop|strike|cut|cross|post|name|announce|bring it|give (your|away)|let (everyone|the)|forget|stay|off|out), or (do not|your (seats?|family|name)|no (seat|dinner|food)), (tell|inform|telling|show|let) (the whole|everyone|everybody|the (entire|family|group)|@kin|@elder|them all) (\\w+ ){0,3}(you (have|did|are|could|refus|still)*|who (has|did|is)|why|what (kind|you)|exactly|where she), shall i tell (@kin|@elder|everyone) (that )?you, name and shame, make sure (they|everyone|everybody|the whole|@kin) (\\w+ )?(knows?|hears?), in front of (everyone|the whole|your)",
    "(can|may as well) (just )?(stay (at )?home|eat (at home|maggi|elsewhere)|stand|starve|sit outside), you are (out|off|not welcome|uninvited), no (pay|money|payment),? no, (not|never) (be )?invited, uninvit*, (take|strike|cross|cut|taking|kick) (you|your \\w+) (off|out), (cancel|give away|remove)(ling)? your (seats?|places?|family), for every day, late fee, charg(e|ing) (you )?(interest|double), never (speak|talk|forgive|help|organi[sz]e), will (not forget|remember) this, lawyer, small claims, (ring|call|tell)* @kin about (it|this|you), (come|turn up|show up) (to|at) your (house|office|door)",
  ),
  guilt: wordings(
    "after (all|everything) (\\w+ ){0,3}(did|done|ha(s|ve)|sacrificed|gave|been through), (could|may|might|will) (well )?be (her|his|their|@elder's|@kin's) last, not (getting any younger|be (around|here|with us) (forever|much|next)), how many (more )?(new years|reunions|years|dinners), conscience, live with (that|yourself|having|it), ashamed, shame on, embarrass* (you|yourself|for you|the family|us), (not|are you) (\\w+ )?embarrassed, feel (bad|guilty)(?<!not feel \\w+)(?<!to feel \\w+), if you (really |truly |actually )?(cared?|loved?|respected), a (good|real|decent|filial|proper) (son|daughter|@kin|brother|sister|nephew), what (kind|sort) of (son|daughter|@kin|brother|sister|person|family member), break* (\\w+ |@kin's |@elder's )?hearts?, heartbroken, cried, crying, in tears, empty (chair|seat), (bad for|raising|sending|think of) (\\w+ |@kin's )?blood pressure, (not|barely) (slept|sleep|sleeping|eating), los(e|ing) (face|sleep)",
    "your own (@kin|mother|father|parents|family|flesh|blood), matters? more, more important than, (your )?priorities, where (she|he|we|they|family) (rank|stand)s?, means? (so little|nothing), taken for granted, i am used to, go without, hope you (are (happy|proud|satisfied)|can (live|sleep)|enjoy (yourself|your \\w+) while), think about (that|how (\\w+ |@kin |@elder )(will |would )?feel*), (everyone|everybody) else (has )?(managed|could|can|found|made the), what will (people|everyone|the relatives|@kin|@elder) (say|think), raised you, sacrific*, not (one|a single one) of you, (only|always) (one|me) who (cares|does|bothers), do not (mind|worry about) me, (let|letting) (\\w+ |@kin |@elder )?down, you explain (it )?to, abandon*",
  ),
  sarcasm: patternOf`🙄|👏|😒|🐌|${wordings(
    "^(oh,? )?wow,? (a reply|an answer|finally|you (actually|remembered|finally)|so (generous|fast)), must be nice, how (nice|kind|generous|convenient|thoughtful|gracious|lovely) of you to (finally|bother|remember|reply|grace), how convenient, funny (how|that), (interesting|strange|amazing|odd) (how|that you), miracles?, you (have )?finally, ^finally$, about time, at long last, took you (long|only), only took, after only, honou?ring us, grac(e|ing) us, your (majesty|highness|royal|lordship|ladyship), genius, einstein, (what a|such a|another) (brilliant|surprise|shock), (big|surprise,) surprise, congratulations(?! on (the|your) (new|baby|promo|wedding|engage)), bravo, well done(?=,? (you|@kin|on)), not (as if|like) i, i (just )?love (being|chasing|waiting|having), free (bank|loan|atm), (a|your|family) (personal )?(bank|atm|charity|secretary|servant|maid)(?=$|,), apparently (never|you|some|can not|too), (i )?(guess|suppose) (some|i|we|family|your), some people (in this|are|just|never|think|clearly|seem|have no|like|only|really), some of us (have (jobs|better|lives|to work)|actually|work|care), thanks for nothing, thanks a lot for, (nothing|anything) better to do, this (century|decade|lifetime), next (century|chinese new year)\\?, carrier pigeon, pigs (fly|might), hold my breath, (are|is) your (fingers?|phone|thumbs?|hands?) broken, still alive, remember(ed)? (you have|we exist|us), (money|afford) (\\w+ ){1,6}but (not|can not|no|never), but (somehow|suddenly), conveniently, so called, which tonight, seemed fine, look who",
  )}`,
};
/** Ways that are known by their shape, whatever their words. */
const SHAPES = {
  name: wordings(
    "you (people |all |two |lot )?(are|were|have been|are being) (\\w+ ){0,3}(impossible|exhausting|difficult|unbelievable|unreasonable|annoying|tiresome|slow|late again|the worst|a nightmare|terrible|awful|horrible|mean|petty|silly|stubborn|demanding|hard work|too much|a headache|a liability|no help|unfair|cruel|heartless|insufferable), making (a|such a|all this) (fuss|scene), (your|such) (attitude|behaviour|antics|tantrums?|stubbornness|silence|dithering|delay\\w*|mess|incompetence)",
  ),
  reproach: wordings(
    "you (can|could|did|do|will|have) not even, (do|did|can) you (ever|even|actually|seriously), must (i|you) (always |really )?(do every\\w+|spell|chase|beg|make|be), (do|why do|why should|why must) i (really |always )?(have to|need to) (chase|beg|spell|do every\\w+|keep|remind), why (can|do|are) (not )?you (not )?(just|always|never|so), the thanks i get, how does that feel, (all )?down to you, (work|sort|figure) it out yourself, ^sort it out$, i am (so )?done (with|chasing|asking|waiting), i am not your, just admit, just what i needed, ^(oh )?(great|wonderful|fantastic|brilliant|perfect|lovely),? (another|yet|more|so now), ^oh,? so (you|now), at this rate, written invitation, thanks? (you )?for the (very|super|oh so), if you can afford, (everyone|everybody) (\\w+ ){1,4}(except|but) you, only one (who (can|could) not|making|complaining|being), not a mortgage, not (a fortune|a million|the end of the world), would it (kill|hurt) you, who do you think, you (clearly|obviously|evidently) (do|did|have|can|are) not, you should know better",
  ),
  ultimatum: wordings(
    "(or|otherwise|else|after that|if not|then),? (there (will|is) (not be|be no|no)|you (will |can )?(lose|not (get|have|be)|get no|forget|miss out|are on your own|explain)|i (am|will be) (giving|cancelling|taking|telling|removing|dropping) (you|your|everyone|@kin)), (giv(e|ing)|sell*) your (seats?|places?) (away|to), you have until, (hate|not want|be a shame|be a pity) (for|if) (@kin|@elder|everyone|the \\w+) (to )?(find|found|hear|heard|know|knew|learn*), (pay|reply|answer|transfer|confirm) (now|today|immediately|tonight) or",
  ),
  hurt: wordings(
    "(@kin|@elder|she|they|everyone) (will|would|is going to) (be|feel) (so |very |really |terribly |deeply )?(hurt|crushed|devastated|ashamed|upset|disappointed|humiliated)(?! if (we|i|the)), (@kin|@elder) (asks|keeps asking|waits|cries) ~ (every (day|night)|why you), (cho(se|ose|osing)|pick(ed|ing)|put(ting)?) (\\w+ ){1,3}(over|before|above) (her|him|us|family|your|@kin|@elder), (not|never) (recognise|forgive) you, (they|people|relatives|everyone) will (talk|gossip|notice|ask why), (family|we|@kin) (does|do) not (mean|matter), you do not (care|love|like us)",
  ),
};
const KINDS = {
  ...SHAPES,
  ...HARSH,
  kind: wordings(
    "please, pls, thanks?, thank you, tq, sorry, apolog*, no (rush|hurry|pressure|problem|worries|stress|trouble|need), gentl*, friendly, whenever, when you (can|have|get|are free), could you, would you, kindly, understand, appreciate*, happy to, love to, lovely, either (way|is), is fine, let me know",
  ),
  own: wordings(
    "my (own )?(fault|mistake|bad|error|typo|carelessness), (silly|stupid|careless) (of )?me, i (was|am|have been) (being )?(so |a bit |such )?(an? )?(\\w+ )?(careless|stupid|idiot|rude|nuisance|pain|slow|fussy|blur), (sorry|hate|not mean|not want|not trying|not meaning) (\\w+ ){0,3}(nag*|nuisance|pain|rude|fuss*)",
  ),
  denied: wordings(
    "(not|never|no|nobody|no one) (\\w+ ){0,4}(your fault|burden|nuisance|fussy|picky|feel (bad|guilty)|ashamed|embarrass*|blame*|rude|selfish|letting|let \\w+ down|disappoint*|complain*|nag*|drama|ruin*)",
  ),
  you: wordings("you, your, yours, yourself"),
  condition: wordings("if, unless, otherwise, or, until, anyone who, whoever"),
  sharp: wordings(
    "wow, finally, apparently, some people, fussy, picky, late, excuse*, bother*, trouble, problem, fault, forg[oe]t*, ignor*, waiting, chas(e|ing), supposed to, expect*, suppose, afford, manage*, at least, only one, everyone else, somehow, funny, nice, lucky, important, busy, care*, hurt*, upset, sad, lonely, last, old, cheap*, free, own",
  ),
  again: wordings(
    "again, always, never, every, still, already, even, ever, apparently, clearly, obviously, honestly, seriously, frankly, really",
  ),
  outside: wordings("the restaurant, @place, the kitchen, the bank, traffic"),
};

export const tact: Offence = {
  kinds: KINDS,
  bars: { known: -2, unknown: 1 },
  waysIn: ({ text }, has) =>
    has("own") || has("denied") || /\bno (?:problem|worries|pressure)$/.test(text)
      ? []
      : [...Object.keys(HARSH), ...Object.keys(SHAPES)].filter(has),
};
