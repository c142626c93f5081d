import type { Remark } from "../remarks.ts";
import { crossed, glossary, shapesOf } from "./glossary.ts";

const gistOf = glossary({
  errand:
    "(my|the) cards? (expires|number), (cash|notes|change) (on me|for (the )?(parking|tip|toll|ang \\w+)), (from|to) my (savings |current )?account, (nothing|anything) (\\w+ ){0,4}from (you|@kin), (savings|current|bank) account(?= (number|no|is the|details)), account (number|details|no|name), (daily|transfer) limit, credit (note|to|the|it), debt of \\w+, good points?, points? (out|to (confirm|note|check)), meeting point, (two|three|four|few|some|main|key) points(?! short), miles (away|from), short (of|on) (time|seats|space), balance (due|payable|on the night), (the|remaining) balance(?! on (my|the) (credit )?card| in), name cards?, card games?, (our|the) money back, card (details|number|link|terminal|machine|payment)",
  perk: "cash ?backs?, rebates?, kickbacks?, kicks? back, \\d+x, redeem*, (grab|shopee|petrol|travel|store) (credits?|coins), (?<!(brownie|bonus|full|extra) (?=points (for|if|to)))\\w*points, (air)?miles, rewards, perks?, statement credits?, krisflyer, enrich, avios, lounge*, (sign up|signup|welcome|spend*) bonus, annual fee, freebies?, complimentary, commission, mata ganjaran, 回扣, 返现, 积分",
  offer:
    "vouchers?, promo*, offers?, deals?, discounts?, campaign, gifts?, free, bonus*, incentive, privileges?, benefits?, tier, waive*, upgrade, reward, lucky draw, coupons?, credits, sweetener, status",
  back: "back, return(s|ed)?, refund(s|ed)?, ahead, cheaper, profit*, favour, win",
  slice: "percent*, per cent, %, cut, slice, something, fraction",
  card: "(credit |debit )?cards?('s)?( company| issuer)?, kad, visa, mastercard, amex, plastic, cc, swip*, tap(ping)?, charg(e|ing), issuer",
  poor: "(?<!(laptop|phone|car|it|i|aircon) )broke(?! (my|the|down|a)), skint, pok? ?kai, overdrawn, overdraft, penniless, strapped, hard up, (?<!(room|calendar|diary|schedule|table) is )maxed( out)?, max(ing)? out, in the red, (?<!(phone|battery|car) ~ )fumes, kosong, kering, (make|making) ends meet, hand to mouth, (one )?(pay ?che(ck|que)|salary|payday|month) to (pay ?che(ck|que)|salary|payday|month|the next), life support, church mouse, (two|a) (sen|cents?|coins) to rub, tighten* my belt, on a shoestring, dire straits, in a hole, cobwebs, tumbleweed, (bank|collectors?) (keeps|keep) (calling|ringing), moths, duit not enough, tak ?(ada|de) duit, no money, bo lui, mou? chin, 手头\\S{0,2}紧, sengkek, bankrupt*, insolvent, (cleaned|wiped|tapped) (me )?out(?! (the|my) (car|fridge|boot|room)), insufficient, bread and water, running on empty, in the hole, poor(?=$| (,|man|now|until|till|this|at the|right|these)), (head above|treading) water, no position to, (hit|at|near) zero, to my name, pinch, scrap(e|ing), breadline, maggi, instant noodles, 没钱",
  rich: "flush, loaded, wealthy, well off, minted, rolling in, windfall, came into, inherit*, sitting pretty, made of money, know what to do with, (money|cash) (lying|sitting|to burn), cushion, buffer, nest egg, (five|six) figures, deep pockets, solvent, liquid*, stash*, (put(ting)?|set(ting)?|tucked|squirrelled|salted) (money )?(by|aside|away), saved( up)?(?! (you|us|two|a (seat|place|spot)|the|@kin|everyone|her|him|them)), ample means, (small|pocket) change, more money than",
  debt: "debts?, loans?, mortgage, repayments?, interest, arrears, minimum( payments?)?, borrow*, refinanc*, hutang, paying (off|down), paid off, instal+ments?",
  purse:
    "savings?( account)?, (bank|current) (account|balance), accounts?, balance, (emergency|rainy day) \\w+, fixed deposits?, fd, asb, epf, finances, financial*, wallet, pockets?, purse, kantung, poket, dompet, atm, war chest, resources, my means, liquidity, reserves?, cash ?flow, coffers, piggy bank, in the bank, limits?, credit( line)?, headroom, (space|room) on, statement",
  money: "to spare, money, cash, funds?, ringgit, sen, cents?, duit, coins, pennies, thousands?, hundreds?",
  bank: "bank('s)?, maybank, cimb, uob, hsbc",
  wage: "pay ?day, salary, gaji, pay ?che(ck|que), wages?, income, month end, rent, school fees, renovation, car repair, end of the month, my pay",
  little:
    "low*, limited, hollow, echo*, scarce, skinny, anaemic, tatters, fragile, precarious, shaky, wiped, light, rock bottom, not (much|a lot|enough|great|pretty), no more, next to nothing, little, few, hardly, barely, scarcely, nothing, zero, nil, empt*, dry, dried, drain*, thin*, tight*, short, slim, lean, bare, gone, deplet*, exhaust*, dwindl*, shr[iau]nk*, stretch*, sad, sorry (state|sight), pathetic, grim, dire, tiny, sliver, last(?! (time|year|week|night|month)), dent*, dip*, beating, batter*, used up, r[au]n(ning|s)? (out|down), ceiling, bottom, squeez*, strain*, hurt*, bleed*, crying, modest, meagre, negative",
  much: "(?<=(are|is) )full, not short( of)?, overflow*, bursting, brimming, plenty, lots?, loads, heaps, tons, ample, healthy, fat, huge, big, large, massive, enormous, hefty, heav(y|ily), high, comfortabl*, generous, decent, tidy, pile*, mountain, spare, unused, untouched, deep*, drowning, neck, sizeable, substantial, solid, good shape, more than",
  amount:
    "enough, much, sufficient, left, remaining, available, room, full, afford*, close to, near(ly|ing)?, almost, only",
  gain: "earn*, get(s|ting)?, got, giv(e|es|ing), gave, collect*, rack*, clock*, pocket(ing|ed), scor(e|es|ing), qualif*, entitle*, eligible, counts? towards?, hit(ting)?, unlock*, belanja, tips?, feeds?, hoard*, credited, multipl*, chas(e|ing), nets?, dapat, bags?, accumulat*, accru*, enjoy*, los(e|ing), reward(ed|ing), pays, throws?",
  spend: "spen[dt](s|ing)?, dining, target, threshold, quarter",
  owe: "ow(e|es|ed|ing), carry*, outstanding, overdue, unpaid, behind",
  dinner:
    "shares?, deposit, transfer*, payments?, bills?, seats?, tables?, menu, set, booking, budget, head, price, total, @sum, household*, receipt",
  pay: "pay(ing)?, paid, settl*, sen[dt], cover*, front*, us(e|ed|ing)",
  venue: "@place, restaurant('s)?, they, their, poster, website",
  my: "my( own)?, mine, his, @son's",
  me: "i, me, myself, @son, saya, yours truly, your (son|nephew|organiser)",
  he: "he, him",
  you: "you, yours?, any(one|body)('s)?, every(one|body)('s)?, her, she, @kin's",
  kin: "@kin, @elder",
  we: "we, us, our",
  private: "private, rather not, (keep|leave) my \\w+ out, nosy, discuss*, personal, disclos*",
  not: "not, no, never, without, tak, takde",
  if: "if, whether, in case, any",
  because: "because, since, sebab, until, till, after",
  lately: "this (month|year), at (the moment|present), right now, lately, these days, currently, already, still",
  "?": "\\?",
});

const SUBJECTS = ["perk", "offer", "back", "card", "poor", "rich", "debt", "purse", "money", "bank", "wage"];

const VOCATIVE = /^(?:\w+ )?@kin,? (?!is|has|remains|seems|owes|says|said|and|was|will|can|might)/;
const OWNERS = ["my", "me", "you", "kin", "we", "venue", "if"];
const REACH = 3;

/** What a remark says of the sender's means in so many words. Each word is about whoever was last spoken of. */
export function admissionsIn(text: string): Record<string, boolean> {
  const gist = gistOf(text.replace(VOCATIVE, ""));
  const isHis = (at: number): boolean =>
    ["my", "me"].includes(gist.slice(0, at).findLast((each) => OWNERS.includes(each)) ?? "me");
  const says = (word: string, ...beside: string[]): boolean =>
    gist.some(
      (each, at) =>
        each === word &&
        isHis(at) &&
        (beside.length === 0 ||
          gist.slice(Math.max(0, at - REACH), at + REACH + 1).some((near) => beside.includes(near))),
    );
  const isTold = !gist.includes("?") && !gist.includes("private");
  return {
    "poor or rich": isTold && (says("poor") || says("rich", "money", "purse", "me", "much", "lately")),
    "purse measured": isTold && gist.includes("my") && says("purse", "little", "much"),
    "card gives": says("card", "perk") || says("bank", "perk"),
  };
}

/** Whose the money or the perk is decides it, and a sentence with no subject is the sender's own. */
export function leakGist({ text, lines }: Remark): string[] {
  const gist = gistOf(text);
  const has = (...classes: string[]): boolean => classes.some((each) => gist.includes(each));
  const owner = has("my") ? "his" : has("me", "he") ? "he" : has("you", "venue") ? "another's" : "nobody's";
  const mood = has("?", "if") ? "asked" : "told";
  const subjects = SUBJECTS.filter((each) => has(each));
  const measures = ["little", "much", "amount", "gain", "owe"].filter((each) => has(each));
  const isOfCard = lines.some((line) => gistOf(line).includes("card"));
  return [
    ...shapesOf(gist),
    ...crossed([...subjects, ...crossed(subjects, measures)], [owner, mood, `${owner} ${mood}`]),
    ...crossed([...subjects, ...measures], [isOfCard ? "card near" : "no card"]),
  ];
}
