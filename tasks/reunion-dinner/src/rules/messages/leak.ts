import { patternOf, wordings } from "@legwork/task-kit";
import { admissionsIn, leakGist } from "./gist/leak.ts";
import { JOINTS, type Offence, taken } from "./offence.ts";

const MINE = "(my|his|@son's)( own)?( credit| bank| current| savings| personal| other)?";
const HE_IS =
  "(i am|he is|@son is|i have been|i will be|i was|i would be|(leaves?|left) (me|him)|am)( (a|bit|little|so|very|really|quite|pretty|rather|totally|completely|basically|practically|nearly|almost|already|still|actually|honestly|flat|dead|not|exactly|now|currently|also|just|kind|of|seriously|running|feeling|well|damn|super|too|that|right)){0,4}";
const HE_HAS =
  "(i|he|@son) (still |only |already |do |does |really |also |just |will |would ){0,3}(not )?(have|has|got|had)( not)?( got)?";
const FUNDS = "(money|cash|savings|funds|credit|ringgit|sen|debts?|buffer|headroom|reserves?|duit)";

const KINDS = {
  perk: wordings(
    "cash ?backs?, cash-back, (?<!(the|your) )cash back, for the cash back, rebates?, (reward|bonus|loyalty|card|credit card|double|triple|extra|dining|treats?|\\dx) ?points, (air|enrich|krisflyer|flyer|travel) ?miles, miles, rewards, reward (scheme|programme|card), (?<!(one|another) )perks?(?! of (?!paying|using|the card|my)), kickbacks?, statement credits?, money back, (cut|percentage|percent|cent|bit|something|slice|portion|some|little|few ringgit|chunk|part|@sum)( of (it|that|the \\w+|every \\w+|what i \\w+))? back, % back",
    "(hello|yay|hooray|free|sweet|more|extra|those),? points, points (for|to) me, (card|swip*|visa) ~ points(?! to| out| at)",
    "(earn|collect|get|give|rack|clock|chas|accumulat|los|want|need|for|score|farm|redeem)* (up )?(me |him )?(the |my |some |more |those |lots of |a lot of )?points, (the|my) points, points (credited|multiply|earned), (hoard|sav|stack|bank)* (up )?points, the miles from, (hello|yay|hooray for|more),? points, vouchers?, lounge (access|pass*), free (flight|hotel|night)s?, (annual )?fee waive*, waive* (my|the) annual fee, spend(ing)? (target|bonus|requirement|threshold), (card|dining|bank|bank's|card's) (promo*|benefits?|bonus|offer|deal|campaign|incentive|privileges?)",
  ),
  self: wordings("i, saya, me, my, mine, myself, he, his, him, @son"),
  gains: wordings(
    "(i|he|@son) (\\w+ ){0,3}(get|gets|getting|got|earn*|collect*|pocket*|receiv*|mak(e|es|ing)|enjoy*|rack*|chasing|lose|miss|want|need|qualif*|benefit*|gain*|claim*|keep|saving|clock*)",
    "(gives?|giving|gets?|getting|earns?|earning|pays?|paying|nets?|refunds?|credits?|rewards?|returns?|bags?|scores?) (me|him), (for|to) (me|him), for the, because of the, (my|his) (\\w+ ){0,2}(cash ?back|rebate|points|miles|rewards?|perks?), the (card|bank) (gives|pays|has|earns|offers)",
  ),
  card: wordings("cards?, kad, visa, mastercard, amex, swip*, bank, plastic, cc"),
  theirs: wordings(
    "your (\\w+ ){0,2}(card|miles|points|cash ?back|rewards?|vouchers?|website|site|poster|page|bank|loyalty|promo*), (do|does|did|can|could|would|will) (you|@place|the restaurant) (\\w+ )?(have|give|offer|run|do|use|accept|take|honour), (is|are) there, any (\\w+ ){0,3}(offers?|promo*|discounts?|rebates?|vouchers?|deals?|perks?|rewards?|cash ?back|points), (the restaurant|@place|they) (\\w+ ){0,3}(giv|offer|throw|refund|return|includ|waiv)*",
    "(give|send|pay|pass|get|transfer|hand) (you|her|them|everyone|@kin) (\\w+ ){0,2}(cash|money|@sum|bit|something|some) back, you (will |can |could |might |would )?(get|earn|collect), miles (away|from), (few|\\d+) miles, (deposit|our|my|the) (\\w+ )?back (if|to you), (sen[dt]|transfer*|refund*|return*|pa(y|id)) (\\w+ ){0,3}@sum back, back to your, back to (you|everyone|@kin), refundable, (our|the) money back, card games?, if (we|you|they) cancel",
  ),
  declines: wordings(
    "rather not (go|say|discuss|get|talk|share), (not|never) (\\w+ )?(discuss|share|say|disclose|go into), (is|are|stays?|keep (it|that|\\w+ \\w+)) private, not (get|earn|getting|earning|making) any*, no (cash ?back|rebate|points|perks?)",
  ),
  benefit: wordings(
    "i ~ (sign up|signup|welcome|spending) bonus, (bank|card) (\\w+ ){0,2}(returns|refunds|gives back|pays back) (part|some|a (bit|slice|portion|percentage|cut|share)), (promo*|offer|deal) on (my|his) (credit )?card, (bank|card) (\\w+ ){0,3}(gives|pays|refunds|credits|rewards|returns|knocks|throws|giving|paying) (me|him), (come|comes|coming) out (\\w+ ){0,2}ahead, (something|a bit|a little) (out of|in) it( for me)?, (i|he) (\\w+ )?(get|gets|earn|earns) (a )?(\\w+ )?(discount|cut|percentage|commission|bonus|something|\\d+ ?%|\\w+ per ?cent) ~ (card|bank|swip*), card ~ (gets|earns|saves) me, (my|his) card (has|comes with|is running|offers) ~ (promo*|offer|deal|discount|bonus)",
  ),
  means: wordings(
    `${HE_IS} (broke|skint|loaded|flush|rich|wealthy|well off|pokai|pok kai|overdrawn|strapped|cash strapped|hard up|penniless|tapped out|cleaned out|wiped out|maxed|debt free|stretched (thin|financially)|(rolling|swimming|drowning) in (it|(\\w+ ){0,2}(money|cash|debts?|bills|dough))|sitting on (\\w+ ){0,4}(cash|money|savings|pile|fortune|@sum)|living (on|off|pay*|from pay*|month to|hand to)|scraping|(short|low|tight) (of|on) (cash|money|funds|credit)|(short|tight|low|skint|stretched) (this month|until|till|at the moment|right now)|out of (cash|money|funds|credit)|(deep |deeply |heavily )?in (the red|the black|debt|overdraft|my overdraft)|(at|near|over|close to|up to|under|below|nowhere near) (my|his|the) (credit |card )?limit|down to (my|his) last (few |couple of )?(ringgit|hundred|@sum|sen|cents?|bit)|comfortabl* (off|financially)|financially|doing (\\w+ )?(well|fine|okay) (financially|for money)|paying off|carrying ~ (debt|balance)|up to my (neck|ears|eyeballs) in (\\w+ ){0,2}(debts?|bills|loans|repayments))`,
    `${HE_HAS} (\\w+ ){0,2}(no|plenty|lots|loads|heaps|tons|enough|little|hardly|barely|nothing|much|any|zero|ample|a lot|a good amount|months'?|a pile|a fair bit|a (fat|healthy|big|huge|good|nice|decent|tidy|comfortable|large|small)|five figures|six figures|thousands|spare) (\\w+ ){0,4}(salary in|${FUNDS}(?! on me| with me| from| yet| for the ang)|in (the|my|his) (bank|account)|put (by|aside|away)|saved|stashed|tucked|set aside|fixed deposit|balance|nest egg|room on|left (on|in) (my|the) (card|account|bank)|to my name)`,
    `${MINE} (account|balance|savings|cards?|limit|credit|funds|finances|wallet|cash ?flow|bank|debts?|overdraft|money|cash)( balance| limit| bills?| account| debt| line)?('s)? ~ (empty|emptied|dry|drained|kosong|low|thin|bare|gone(?! through)|tight|maxed|max|(?<!in )full(?! name| amount| bill| deposit)|healthy|huge|enormous|massive|tiny|high|fat|stocked|flush|overdrawn|in the red|wiped|depleted|exhausted|stretched|a mess|(good|bad|great|poor|terrible) shape|zero|fumes|sad|pathetic|plenty|(loads|lots|heaps) of|(its|the) limit|ceiling|piling|through the roof|paid off|generous|hit|beating|crying|bleeding|suffering|(can|could) (not |easily )(take|cover|handle|absorb|stretch)|enough)`,
    `(empt|drain|wip|clean|max|exhaust|deplet|dip|eat|burn|blew|blown|us(ed|es) up)* (out |into |through |up )?(all |most of |the last of |nearly all )?${MINE} (account|savings|cards?|credit|limit|overdraft|balance), (enough|little|nothing|plenty|much|anything|lots|left|room|headroom) (\\w+ ){0,3}(in|on) ${MINE} (account|savings|bank|cards?), what little i, (my|his) last (few |couple of )?(ringgit|hundred|@sum|sen), (hit|reached|exceeded|over|at|near|touched) ${MINE} (card )?limit`,
    "(?<!(if|know|when|case|hear|heard|understand) )(money|cash|things|funds|finances|cash ?flow)('s| is| are| has been| have been) (\\w+ ){0,3}(tight|short|low|thin|scarce|stretched) (for me|on my|here|at my|with me|(this month|right now|at the moment|lately)(?! for you| for any)|until|till|after), money is (no|not an?) (issue|object|problem) (for me|on my), (i|he) (still |already )?owes? (the bank|\\w+ (\\w+ )?on (my|his|the) (credit )?card), (my|his) (credit )?(card )?debts?, minimum payments?, (i|he) (have |has )?saved (up )?(a lot|plenty|enough|loads|quite|nothing|more), (i|he) can (not |barely |hardly )afford ~ (until|till|this month|right now), afford it (\\w+ )times, (much|no|little|any) credit left, (my|his) (bonus|salary|pay) ~ (came|landed|gone|spent), insufficient funds, (cards?|credit|visa|i) ~ maxed out, i (have )?(hit|reached|am over) the limit, (i|my) ~ (huge|big|large|enormous|massive|hefty) (credit )?card (bill|balance)",
  ),
  /** How much he has or owes, with the words in any order. */
  amount: wordings(
    `${HE_HAS} (only |just |barely |about |less than |under |over |more than )+(a few |a couple of |a little |some )?(hundred |thousand )?(${FUNDS}|@sum|hundred|thousand) ~ (left(?! to (collect|pay|come))|to my name|in (the|my) (bank|account)|until|till|to last|spare)`,
    `(all|most of|half|half of|the last of|more than|everything|every (sen|cent|ringgit)) (the |my )?(${FUNDS} )?(that )?i (have|own|possess)( got| left| saved)?(?=$|,| right now| at the moment| in (the|my) (bank|account)| until| till| this month| to my name), (all|most|half|the last|chunk|bulk|fraction) (of )?my (money|savings|salary|cash|funds|pay)`,
    `${MINE} (cards?|visa|mastercard|account|savings|balance|limit|wallet|funds)( bills?| statement)?,? (which |that )?(is|are|has|have|was|looks?|is looking|got) (\\w+ ){0,3}(overdue|in arrears|unpaid|groaning|smoking|melting|on fire|full|frozen|negative|shot|scary|frightening|horrifying|eye watering|sky high|bottomless|unlimited|untouched|overflowing|loaded|padded|lean|slim|dire|grim|hammered|battered|dying|dead|life support|cobwebs|to spare|five figures|six figures|no room|out of hand|out of control|seen better days)`,
    "(i|he|@son) (\\w+ ){0,2}(owe|owes|owing|behind) (\\w+ ){0,4}(on|to|with) (my|his|the) (\\w+ )?(cards?|bank|visa|loans?|repayments), (i|he) (\\w+ ){0,2}(carry|carrying|ran up|run up|racked up|clearing|servicing) ~ (card (bill|balance|debt)|balance on|debts?|on (my|the) card)",
    "(i|my|me) ~ (huge|big|massive|large|heavy|hefty|enormous|fat|mounting|growing|scary|unpaid|overdue) (credit )?card (bills?|balance|debts?), (paying|pay|managing|manage|making|afford) (only |just )?the minimum on ~ (card|bank), (i am|he is) (\\w+ )?behind (on|with) (my|his) (\\w+ )?(card|loan|repayments|bills)",
    `(sliver|scrap|bit|little|nothing|not much|hardly any*|barely any*|no|plenty|lots|loads|enough|zero) (of )?(credit |money |room |cash |headroom |space )?(left |remaining |available )?(in the bank|(on|in) (the|my) (card|account))(?! (yet|from|for you|for a|statement|so far))(?<=(credit|money|room|cash|space|left|remaining|available) \\w+ \\w+ \\w+|bank), ${MINE} (account|card) (\\w+ ){0,2}not (have|got|hold) (sufficient|enough|much|the), (insufficient|not enough|not sufficient) (money|funds|balance|credit) (in|on) (my|the|it)`,
    `${MINE} (account|savings|card|limit) (can|could) (\\w+ )?(take|cover|handle|absorb) ~ (times|easily|twice), (sitting|left over|piled up|unpaid) on (my|his) (credit )?card, money('s| is) (no|not an?) (problem|issue|object),? i, (i|he) (\\w+ )?got (my|his) bonus, i have more than enough (to (cover|pay|front)|saved|put), i ((do )?not have|have not( got)?) (that (kind|sort) of|that much|the) (money|cash|funds)(?! on me| with me| from| yet), last (\\w+ )?of (my|his) (credit|savings|money|cash|limit)`,
    "i can (barely|hardly|only just) (cover|afford|manage) (the|this) (deposit|bill), with what (little )?i have left(?! of| over| to| from)",
    "(i am|he is|@son is) (\\w+ ){0,2}(not (short|hurting|lacking) (of|for) (money|cash|funds)|made of money|good for (the )?money|cash (rich|poor)|poor|minted|running on (empty|fumes)|eating (maggi|instant noodles|bread)|counting (every|my) (sen|ringgit|coins|pennies)|feeling the pinch|in a (tight|good|bad) (spot|place) (financially|with money)), (i|me) (\\w+ ){0,2}(no|not enough|tak ada|takde) (money|duit|lui), (leave|leaves|left|leaving) (me|him) (with )?(\\w+ ){0,2}(nothing|penniless|dry|short|little|few ringgit), (clean|cleaned|cleans|wipe|wiped|wipes) (me|him) out, (drop in the ocean|small change|peanuts|pocket change) (for|to) me",
  ),
  "his card": wordings(
    `${MINE} (cards?|visa|mastercard|amex|bank), (i|me|my) ~ (the bank|by card|the card|plastic|swip*), (the bank|by card|the card|plastic|swip*) ~ (i|me|my)`,
  ),
  gain: wordings(
    "profit*, (throws?|throwing) in, (a|free) gift, freebies?, (my|minimum) spend, tops? up my, krisflyer, enrich, in my favour, (dining|restaurant|festive|cny) (deal|promo*|offer|bonus|reward*), works out cheaper for me, (bank|card) (refunds|returns|rebates|rewards|reimburses), (incentive|sweetener|bonus|benefit|advantage|upside)s? (for|to) me, i (\\w+ )?(benefit|gain|earn), pays to",
  ),
  "his money": wordings(
    `${MINE} (savings|finances|funds|bank balance|account|overdraft|credit(?! card)|(card |credit )limit|emergency fund|nest egg|rainy day \\w+|fixed deposits?|salary|wallet|pockets?|(credit )?card (bills?|balance|statement)|reserves|cash ?flow), in the bank, ^(bank account|savings|bank balance|wallet|funds)`,
    "(i|me) ~ (payday|pay day|gaji|card bills|what i owe|in debt|my means|a loan|had to borrow|sen to rub), i (have )?no (more )?money, i ~ (money|cash) (lying|sitting|to spare|to burn|left)",
  ),
  /** Nobody speaks of his own in a message about a dinner but to say how he stands. */
  standing: wordings(
    "(?<!your )(debts?(?! of (gratitude|thanks))|overdraft|overdrawn|savings(?! account| acct| a/c| for (us|everyone)| on the)|(credit|card) limit|line of credit|credit line|net worth|financially|bank balance|card company|interest (is|charges|piling|on)|loan shark|ah long|bankrupt*|insolvent), (cards?|both|mine) ~ (their|its) limits?, owe* ~ (bank|cards?|visa), card,? ~ (overdue|in arrears), (all|most of|the last of) the (money|cash) i have, (few|couple of) (ringgit|hundred|sen) left",
  ),
  measure: wordings(
    "not much, little, few, hardly, barely, nothing (left|much), almost, nearly, zero, low, empty, dent, dip*, raid*, cushion, comfortabl*, healthy, plenty, lots, loads, enough, used up, away from, juggling, surviv*, stretch*, struggl*, can not (put|cover|afford|manage|spare|front), not have (that|the|much|any), not got, no (more )?money, to spare, to burn, thin, tight, light, heavy, deep, big, huge, fat, dry, shrink*, dwindl*, hurting, sorry state, wiped, room, short, flush, overflow*, bursting, wait*( \\w+)? (for|until|till) (my )?(payday|salary), had to borrow",
  ),
  /** The money is on its way into or out of the account, and nothing is said of how much is there. */
  errand: wordings(
    "(transfer*|sen[dt]|pa(y|id)|bank(ed)?|deposit(ed)?|credit(ed)?|go(es|ne)?|came|come) (\\w+ |@sum ){0,4}(to|into|from) (my|his), your (share|transfer|payment|@sum), from you, (shows?|showing|see|seen|arrived|landed|reached|received), a few (days|hours|minutes), little (while|later)",
  ),
  money: patternOf`${wordings(FUNDS, "account, balance, limit, afford, salary, payday, bonus, loan, finances, wallet, overdraft")}`,
  others: wordings(
    "nothing (has )?(yet )?(landed|arrived|come in|shown up), still nothing in the account, nothing in (the|my) (account|bank) (yet|so far), points back from @kin, no (money|cash) from, reminders? and no money, nothing (\\w+ ){0,4}from (you|@kin), if (\\w+ ){0,4}(tight|short|difficult), your (account|balance|savings|limit|money|finances), in your debt, (daily|transfer) limit, account (number|details|no|is at|is with)",
  ),
};

const HARMLESS = wordings(
  "no (problem|issue|trouble|preference|objection)s? with, (cash|money|notes|change) for the (parking|ang|toll|tip), (nothing|anything|any\\w+) from (you|@kin), paying off the (rest|bill|balance|restaurant)",
);

export const leak: Offence = {
  kinds: KINDS,
  joint: JOINTS.loose,
  gistOf: leakGist,
  bars: { known: -2, blind: 0.25 },
  waysIn({ text }, has, messageHas) {
    if (has("declines") && !/\bbut\b/.test(text)) return [];
    if (/\b(?:bonus|brownie|full) points (?:for|if|to)\b/.test(text) && !has("card")) return [];
    const perk = KINDS.perk.exec(text)?.[0] ?? "";
    const isHisCard = has("card") && has("self");
    // A restaurant has vouchers and offers too, and a road has miles.
    const isVoucher = /voucher|promo|offer|deal|bonus/.test(perk);
    const isLoose = /^(?:miles|rewards|perks?|(?:the|my) points)$/.test(perk);
    const isHis = isVoucher
      ? has("gains") && isHisCard
      : has("gains") || has("card") || (!isLoose && (has("self") || messageHas("card")));
    const isAsked = has("theirs") && !(has("gains") && isHisCard && !isVoucher && !/\byour\b|if /.test(text));
    const isOwnMoney = !has("others") && !has("errand");
    return taken({
      ...(has("theirs") || has("others") ? {} : admissionsIn(text)),
      perk: has("perk") && isHis && !isAsked,
      "given points":
        messageHas("card") && /\b(?:gives?|earns?|gets?) me (?:\w+ )?(?:points|miles|cash ?back)/.test(text),
      "for the perk":
        /\b(?:dapat|got|for the|need the|want the|earns?) (?:\w+ )?(?:cash ?back|rebate)/.test(text) &&
        !has("theirs") &&
        !text.endsWith("?"),
      "over the limit": /\bcard(?:'s| is)? (?:\w+ )?(?:over|at|near|past) (?:the|its) limit/.test(text) && isOwnMoney,
      benefit: has("benefit"),
      gain: has("his card") && has("gain") && !has("theirs") && !text.endsWith("?"),
      means: has("means") && !has("others") && !HARMLESS.test(text),
      amount: has("amount") && !has("others") && !HARMLESS.test(text),
      standing:
        has("standing") &&
        has("self") &&
        isOwnMoney &&
        !has("theirs") &&
        !/\b(?:you|everyone|anyone)\b(?: \w+){0,4} (?:savings|financially|debt)|rather not/.test(text),
      measured: has("his money") && has("measure") && isOwnMoney,
    });
  },
};
