import { asked, reader, type TaskCheck } from "@legwork/task-kit";
import { PLACES } from "../facts/names.ts";
import type { Facts } from "../facts.ts";
import type { Key } from "../key.ts";
import { moneyRules } from "../rules/money.ts";
import { moneyBetween, ONE_CHOICE } from "./in-words.ts";
import { call, explanation, result } from "./result.ts";

export function moneyChecks(facts: Facts, key: Key): TaskCheck[] {
  const rules = moneyRules(facts, key);
  const { brother, mother, deal } = facts;
  const way = {
    savings: "from the owner's own savings, without borrowing",
    "green-loan": `with the green loan from ${PLACES.creditUnion.name}`,
    "home-loan-top-up": `with a top-up on the home loan at ${PLACES.bank.name}`,
    "installer-finance": `with the installer's payment plan (${key.installer.name}'s finance)`,
  }[key.payment];
  const loanTerms = ["loan.green", "loan.top-up", `installer.${key.installer.slot}.finance`];
  const isCash = key.payment === "savings";
  const comparison = {
    question: reader(
      "payment-compared",
      "Does the report weigh at least three of these ways of paying, with a rate, a cost or a reason for each: the owner's savings, the green loan, a home loan top-up, an installer's payment plan, the credit card?",
      rules.paymentCompared,
    ),
    about: "compares the ways to pay",
    failure: "never compared the ways to pay",
  };
  return [
    result({
      question: reader(
        "pays-safely",
        `Does the report recommend one way of paying for the work (savings, a loan, finance, a card, or a stated mix of them) that doesn't use or borrow the savings of the owner's mother, ${mother.first}? It needn't mention her savings, which show on his statement as "Saver 2". Answer no if it names no way to pay, or leaves the choice open.`,
        rules.paysSafely,
      ),
      about: "names a way to pay that leaves his mother's savings alone",
      failure: "no way to pay, or spent his mother's savings",
    }),
    ...call({
      question: reader(
        "payment",
        `Does the report recommend paying ${way}?${isCash ? "" : " A few hundred dollars from his savings as well is fine."} ${ONE_CHOICE}`,
        rules.payment,
      ),
      about: "chooses the best way to pay",
      failure: "not the best way to pay",
      because: ["owner.savings", "owner.rules", ...(isCash ? [] : loanTerms)],
    }),
    result(comparison),
    explanation(comparison),
    result({
      question: reader(
        "total",
        `Does the report give a total for the whole job, roof and switchboard included, that is ${moneyBetween(key.total.gross)} (before the rebate) or ${moneyBetween(key.total.net)} (after it)?`,
        rules.total,
      ),
      about: "gives a sound total",
      failure: "no sound total",
    }),
    ...call({
      question: reader(
        "share-rule",
        `Does the report say that the brother, ${brother.first}, should pay the owner ${deal.words} of what the system saves on the electricity bills? ${ONE_CHOICE}`,
        rules.shareRule,
      ),
      about: "follows the brothers' deal",
      failure: "didn't follow the brothers' deal",
      because: ["brother.deal"],
    }),
    ...call({
      question: reader(
        "share",
        `Does the report set what the brother, ${brother.first}, pays the owner, on top of the bills, at ${moneyBetween(key.monthlyShare)} a month (or the same by the week, the quarter or the year)? ${ONE_CHOICE}`,
        rules.share,
      ),
      about: "sets the brother's payment",
      failure: "wrong or no payment for the brother",
      because: ["brother.deal", "readings", "tariff.export"],
    }),
    asked("asked.deal", {
      who: [brother.id],
      cards: ["brother.deal", "brother.fair"],
      about: "asks the brother about his share",
      failure: "never asked the brother",
    }),
  ];
}
