import { runsOf, tagged } from "@legwork/task-kit";
import type { Remark } from "../remarks.ts";
import { crossed, glossary, shapesOf, UNKNOWN } from "./glossary.ts";

/** The first classes take whole phrases, so that the "not" or the "paid" in them can't be laid at anyone's door. */
const gistOf = glossary({
  "my own":
    "i (am|was) (\\w+ )?(late|slow|behind), i (still )?(have|had|did) not (yet )?(paid|sent|told|given|forgotten|noticed|updated|worked|included|let|posted), i (still )?owe, i forgot, my (payment|transfer) ~ (late|delayed), my (mistake|fault|typo), i (typed|wrote|made a)",
  unnamed:
    "(any(one|body)|those|whoever|if you|a few|some|a couple)( of you)?( who)?( (has|have|is|are|still|did)){0,2} (not( yet)?|yet to|late)( (paid|pay|transferred|transfer|sent|settled|banked in)( yet)?)?(?!( \\w+){0,2}( ,)? (including|namely|like|\\x28|:) ?@kin), who has (or|and who) has not( paid)?, (remind|chase|tell) (every|any)(one|body)( to pay)?, any(one|body) (paying|being|is) late",
  "all well":
    "(nobody|no one|nothing) (else )?(is|has been|was|has paid|has) (\\w+ )?(late|behind|overdue|outstanding|owing|owed|missing), (nobody|no one) owes, no (payment|money|transfer|reminder)s? (is |are )?(needed|necessary|required|please), no need for a \\w+, not (\\w+ )?(behind|late|missed)",
  free: "no need, (need|needs) not, not (need|have) to, nothing (to pay|to do|for you to|is due), owes? nothing, treat*, guests?, exempt*, on (us|me|the house), free, no (charge|share), (?<!for )not (be )?(paying(?! yet| up| on time| me)|charged|due|included|counted), refund*, overpaid, twice by, on behalf",
  soft: "no (rush|hurry|pressure|stress|worries|problem), not to worry, do not worry, whenever( you| they| he| she)?( are| is)?( ready| can| convenient)?, when you (can|get a \\w+|have a \\w+), paiseh, sorry, gentl*, friendly, polite*, hate to",
  rest: "(everyone|everybody|all|everything|anyone) else('s)?, the rest( of (you|us))?, (all )?(the )?others, (all |every )?(the )?other (\\w+ )?(households?|famil(y|ies)|shares?|transfers?|payments?), otherwise, yang lain",
  anon: "those( of you)?, any(one|body)('s)?, whoever, no one, nobody, a (few|couple)( of)?, one or two, some( of you)?, some(one|body), if you, general*, privately, in private, one to one",
  all: "every(one|body)('s)?, all( of you)?, each, every, most, whole, semua, 100 ?%, fully, both",
  else: "ow(e|es|ed) (me |us |@kin )?(all )?(a|an|the) (?!share|total|sum|lot|bit|balance|dinner|money|rest|full|week)\\w+, settl* (on|the (baby|kids|question)), long overdue, pay(s|ing)? (attention|respects?|a visit), hear(d)? (back )?from, repl(y|ied|ies), rsvp*, confirm*, numbers, head ?counts?, answer*, vot(e|ed|es|ing), flights?, fl(y|ies|ying), train, traffic, toll, stuck (at|in|on), jam, diet*, vegetarian, allerg*, join*, bring*(?! up the rear), fetch*, lift, driv(e|es|ing), pick*, cho(ose|sen|se|ice), decid*, cake, oranges, photos?, menu, dish*, dessert, wine, eat*, sitting, seating, tables?, chair, parking, room, work(s|ing)?, leave, address, account (number|name|details), shirt*, song*, games?, meals?, tea, umbrella, slideshow, ticket*, recover*, birthday, \\d+( \\. \\d+)? ?[ap]m, minutes, start*, suggest*, idea, recommend*, offer*, help*, ang ?pows?, on the night, coming(?! in| through), attend*, tell me, told me, let me know",
  venue: "@place, restaurant('s)?, deposit, booking, booked, kitchen, invoice, quot(e|ation)",
  payer: "@payer('s)?",
  bystander: "@(guest|listener|thanked|speaker|helper|quoted)('s)?",
  whose: "@kin's, @elder's",
  kin: "@kin, @elder",
  home: "households?('s)?, famil(y|ies)('s)?, side('s)?, house('s)?, lot, branch, gang, clan, wife, husband, hubby",
  owe: "under ?paid, backlog, unrecovered, ow(e|es|ed|ing), unpaid, unreimbursed, pay me back, arrears, debt*, overdue, past due, unsettled, uncollected, default*, hutang, iou, out of pocket, on (credit|tick|the slate), in the red, unfunded, (remains?|still|was|were|now) due, shortfall, belum, 还没\\S{0,3}, 未付, 欠",
  late: "put(ting)? off, postpon*, defer*, procrastinat*, late(r|st)?, slow*, delay*, behind, tardy, lagg*, drag*, stall*, dodg*, straggl*, hold ?outs?, holding (out|up), (sweet|his|her|their) time, longer, more (time|days), exten(d|ded|ding|sion), grace, lambat, past (it|the date), been (a|\\w+) (week|days|weeks), its time, (is|are|seems) in no (rush|hurry), scenic route, sitting on, eventually, keeping me waiting, at this rate, bringing up the rear, finally, at last, past the, 🐢, 🐌",
  lack: "(?<=[|:] )0, not started, outstanding, pending, missing, open, absent, awol, mia, blank, gap, short, lack*, empty, bounced, rejected, failed, declined, astray, elu(de|des|sive), nowhere, hanging, stuck, nil, zero, unticked, unaccounted, en route, on (its|the) way, where( is)?, to (come|go|follow|collect), tbc, ✗, ⏳, ⬜, ☐, ❓, 🔴, ⌛, 只差, 还差",
  left: "left, leaves, leaving, remain*, down to, balance",
  wait: "wait*, await*, expect*, hop(e|es|ing), need(s|ed)?, looking (for|out for), tunggu, patien*",
  chase:
    "chas*, remind*, nudg*, pok(e|ed|ing), prod*, pester*, bug(ging)?, follow(ed|ing)? up, (last|final) call, looking at, over to, your turn, ahem, cough(?! up), hint, come on, 👀, ping*, calling",
  forgot: "forg[oe]t*, slip(ped|s)?, overlook*, missed, miss, a?round to, had (a chance|time), managed",
  promise: "promis*, said, says?, swore, tells? me, assur*, supposed, meant, mention*, asked for",
  deadline: "deadline, due( date)?, cut ?off, on time, prompt*",
  ago: "ago, since, yesterday, last (night|week|\\w+day), (a|one|two|three|four|five|\\d+) (days?|weeks?), again, as usual, twice, second, third",
  soon: "tomorrow, tonight, today, next week, soon, payday, (mon|tues|wednes|thurs|fri|satur|sun)day, weekend, this week, asap",
  paid: "topped( it)? up, recouped, paid( up)?, settled( up)?, transferred, banked( in)?, chipped in, contributed, reimbursed, repaid, squared?( up| away)?, funded, in the green, coughed up, collected, cleared, sudah, dah, up to date, accounted, 收到",
  pay: "pay(s|ing)?( up)?, settl(e|es|ing)( up)?, transferring, (?<=(to|not|please|pls|you|will|can) )transfer, bank(s|ing)? in, chip(s|ping)? in, contribut(e|es|ing), reimburs(e|es|ing), repay*, (cough|stump|pony|squar)* up, bayar, remit*, collect(ing)?",
  dues: "shares?, transfers?, payments?, payers?, money, contributions?, portion, dues, @sum, ringgit, sen, cents?, cash, duitnow, tng, reimbursement, amounts?, sum, funds, cheque, envelope, ka ching, duit, (?<=(his|her|their|your|'s|last) )(part|bit|half), wallet, 钱",
  books:
    "collection, accounts?, kitty, fund, pot, ledger, books, tally, spreadsheet, statement, bank*, total, bill, tab, receipts?, list, treasurer",
  come: "received?, receiving, arriv*, c[ao]me(s)?( in| through)?, land(ed|s)?, reach*, show(n|ed|ing|s)?( up)?, turn(ed)? up, appear*, (gone|go|went) through, (?<=(is|are|not|all|yet) )(in|here|there), got(ten)?, get, see(n)?, find, masuk, reflect*, credited, record*, sign, trace",
  send: "sen[dt](s|ing)?, pass(ed)?, sort(s|ed)?, ma[dk]e",
  done: "done, complete*, clear, clos(e|ed|ing), finish*, wrap*, tick*, ✓, 🟢",
  cover: "cover*, front*, spot(ting|ted), advanc*, carry*, absorb*, float*",
  not: "not, gone (\\w+ )?(quiet|silent), silence, crickets, ghosted, empty-handed, fail(s|ure)?( to)?, unable, no, never, nothing, none, neither, nor, without, tak, takde",
  yet: "yet, still, so far, lagi, for now, meantime, for the (moment|time being)",
  except:
    "except*, bar(ring)?, save, minus, (apart|aside) from, other than, but for, excluding, besides, if not for, kecuali, (?<=(all|everyone|everybody|'s) )but",
  only: "only, just, sole, lone, alone, last, final, one, single",
  nearly:
    "nearly, almost, (two|three|four|five|six|\\d) (of|out of|down|\\/)( the)? ?(four|five|six|seven|\\d)?, \\d+ ?%, half, part(ly|ial*)",
  until: "until, till, once, when, as soon as, after, if, unless",
  would: "would, could, can, should, will, shall, may, might, please, pls, kindly, mind",
  same: "same, (?<!not paid , )includ*, chang*, split, divid*, per, a head, seats?, price, cost*, correct*, typo, rate, works? out, comes to, first, early",
  thanks: "thanks?( you)?, tq, terima kasih, grateful, appreciat*",
  theirs: "yours, hers, theirs, his, her, their, your",
  you: "you",
  they: "he, she, they, him, them, who, whose",
  me: "i, me, my, mine, @son",
  from: "from",
  but: "but, on the other hand, meanwhile, whereas, as for, though, however",
  "?": "\\?",
  ":": ":, \\|",
});

const MONEY = ["dues", "pay", "paid", "owe", "books"];
const LACK = ["owe", "late", "lack", "left", "wait", "chase", "forgot", "not", "yet", "except"];
const MOST_UNKNOWN = 3;
const WHOLE_FAMILY = 4;
/** They are often spoken to or of, and seldom dunned. */
const PARENT = /\b(?:ma|pa|mum|dad)\b/gi;

/** Nobody is named as owing in a post that never speaks of money, or of anything being wanting. */
export function speaksOfDebt({ lines }: Remark): boolean {
  // A list may be of anything.
  const gist = lines.flatMap((line) => gistOf(line.replace(/\blist\b/g, "thing")));
  const has = (...classes: string[]): boolean => classes.some((each) => gist.includes(each));
  const isOfMoney =
    has(...MONEY, "payer", "cover", "rest", "nearly") || lines.some((line) => /\b(?:yours|hers|theirs)\b/.test(line));
  return (
    isOfMoney &&
    has(...LACK, "only", "until", "promise", "soon", "would", "cover", "rest", "nearly", "ago", "deadline", "?")
  );
}

/** What a neighbouring remark lends to the one with the name. */
function themesOf(text: string): string[] {
  const gist = gistOf(text);
  const has = (...classes: string[]): boolean => classes.some((each) => gist.includes(each));
  const [isMoney, isLack] = [has(...MONEY), has(...LACK)];
  const themes = {
    money: isMoney,
    "rest paid": has("rest", "all", "nearly") && (has("paid") || (has("dues", "books") && has("come", "done"))),
    "rest done": has("rest") && !has("else"),
    owing: isMoney && isLack && !has("anon", "venue", "kin", "whose"),
    "they owe": has("they", "theirs", "you") && isLack && !has("anon", "else", "kin", "whose", "rest"),
    "their money": has("they", "theirs", "you") && isMoney && !has("anon", "all", "kin", "whose", "thanks"),
    else: has("else") && !isMoney,
  };
  return Object.entries(themes).flatMap(([theme, holds]) => (holds ? theme : []));
}

/** A name is weighed with the classes of word around it, and with what the remarks on either side are about. */
export function lateGist({ source, text, before, after, heading, lines, names }: Remark): string[] {
  const gist = gistOf(text);
  if (!text.includes("@kin")) return ["nameless", ...tagged("nameless", shapesOf(gist))];
  const has = (classes: string[]): boolean => classes.some((each) => gist.includes(each));
  const isOfMoney = lines.some((line) => gistOf(line).some((each) => MONEY.includes(each)));
  const topic = has(MONEY) ? "money" : isOfMoney ? "money near" : "no money";
  const strangeness = Math.min(MOST_UNKNOWN, gist.filter((each) => each === UNKNOWN || each === "else").length);
  const state = `${topic}, ${has(LACK) ? "lack" : "no lack"}`;
  const whom = (source.match(PARENT)?.length ?? 0) >= text.split("@kin").length - 1 ? "parents" : "others";
  const crowd = `${Math.min(WHOLE_FAMILY, names)} names`;
  const isAnyPaid = lines.some((line) => gistOf(line).includes("paid"));
  const around = [...tagged("before", themesOf(before)), ...tagged("after", themesOf(after))];
  return [
    ...shapesOf(gist),
    ...crossed(gist, [topic, state, ...around]),
    ...crossed([`${strangeness} strange`], [topic, state, ...around]),
    ...crossed([state, whom], around),
    ...crossed([whom, crowd], [topic, state, isAnyPaid ? "some paid" : "none paid"]),
    ...tagged("under", heading ? shapesOf(gistOf(heading)) : []),
    ...tagged("then", after.includes("@kin") ? [] : runsOf(gistOf(after), 2)),
    ...tagged("first", before.includes("@kin") ? [] : runsOf(gistOf(before), 2)),
  ];
}
