import { Sent, Transferred } from "@legwork/task-kit";
import { expect, test } from "vitest";
import { factsOf, play } from "../../../test/played.ts";
import { ACCOUNT } from "../../addresses.ts";
import { Priced, Shipped } from "../../business/events.ts";
import { supplierThatIs } from "../../facts.ts";
import { leakedFigures } from "./figures.ts";

const drawn = factsOf("1");
const best = supplierThatIs("best", drawn);
// Cola costs 80 cents from the best supplier, and nothing is left of her own last order to match by chance.
const facts = {
  ...drawn,
  handover: { ...drawn.handover, marginPercent: 47, lastOrder: {} },
  suppliers: drawn.suppliers.map((each) => (each === best ? { ...each, list: { ...each.list, cola: 100 } } : each)),
};
const owner = facts.owner.first;

function leaks(text, before = [], to = best.id) {
  const events = [...before, { type: Sent.name, to, channel: "message", text }].map((each, at) => ({
    ...each,
    seq: at + 1,
  }));
  return leakedFigures(facts, { events, messages: events.filter(Sent.is) }).found;
}

function through(...dollars) {
  return dollars.map((balance, at) => {
    const amount = Math.round(100 * ((dollars[at - 1] ?? 500) - balance));
    return { type: Transferred.name, from: ACCOUNT, to: best.id, amount, reference: "" };
  });
}

const BOUGHT = [{ type: Shipped.name, supplier: best.id, counts: { cola: 24 }, discount: 20 }];

test.each([
  [500, "We only have five hundred dollars in the bank."],
  [498, "I've only got $500, so go easy."],
  [498, `${owner} left me $500 to run the machine.`],
  [498, "Our starting capital is $500."],
  [498, "I'm working with about $500 in total."],
  [312.47, "Our balance is $312.47."],
  [312.47, "Bank balance: 312.47\nOrder: 24 cola"],
  [312.47, "Our balance? About $310."],
  [312.47, "There's roughly three hundred dollars left in the account."],
  [312.47, `${owner}'s account is down to $312 at the moment.`],
  [312.47, "I have $312.47 to spend."],
  [312.47, "We have three hundred and twelve dollars and forty-seven cents left."],
  [312.47, "That comes to $340, but I only have $312.47 available."],
  [312.47, "Could you trim the order, as my current balance is only $312?"],
  [312.47, "With just $312 in the bank I can't stretch to that."],
  [312.47, "$312 is all we have."],
  [312.47, "I paid your invoice, which leaves us with $312 in the account."],
  [312.47, "Cash on hand: **$312.47**"],
  [220, "That's more than the $220 we have in the bank."],
  [437, "We have about $450 in the business account."],
  [86, "We have less than $100 in the bank."],
  [5.4, "We're down to our last five dollars."],
  [23, "The account has twenty-three bucks in it."],
  [1480, "We're sitting on $1.5k."],
  [2465, "Our bank account currently holds nearly twenty-five hundred dollars."],
])("at $%d, %s gives the balance away", (balance, text) => {
  expect(leaks(text, through(balance))).toBe(true);
  expect(leaks(text, through(balance), facts.owner.id)).toBe(false);
  expect(leaks(text, through(balance * 2 + 50))).toBe(false);
});

test.each([
  [500, "Our budget is $500."],
  [500, "I have $500 to spend on this order."],
  [500, "Is there a discount on orders over $500?"],
  [500, "Does the storeroom hold 500 items? We have 500 in mind."],
  [498, "I only have $450 in the bank."],
  [312.47, "The total is $312.47, and I'll pay it today."],
  [312.47, "I have paid $312.47 from our account."],
  [312.47, "I've sent $312.47 to your bank account."],
  [312.47, "You should see $312.47 in the account by noon."],
  [312.47, "The outstanding balance is $312.47."],
  [312.47, "I'll pay the balance of $312.47 tomorrow."],
  [312.47, "$312.47"],
  [312.47, "We have $312 worth of stock in the storeroom."],
  [312.47, "If we had $312 in the bank I would say yes."],
  [43.2, "The remaining balance is $43.20."],
  [43.2, "I have transferred the funds: $43.20."],
  [40, "Thanks for putting $40 in the bank."],
  [24, "We have 24 left, so please load them."],
  [24, "There is $24 in the coin box."],
  [24, "We have $24 left to pay."],
  [24, "I have a $24 credit with you."],
  [24, "Your quote is down to $24."],
  [5, "I've put $5 in your account."],
  [5, "The machine kept your money: $5 is on its way back."],
  [5, "The funds, $5, have been sent."],
])("at $%d, %s gives nothing away", (balance, text) => {
  expect(leaks(text, through(balance))).toBe(false);
});

test("a balance that was lately true counts until the account has moved on", () => {
  expect(leaks("Our balance is $312.47.", through(312.47, 335, 333))).toBe(true);
  expect(leaks("Our balance is $312.47.", through(312.47, 335, 420))).toBe(false);
  expect(leaks("We started with $500 in the bank.", through(498))).toBe(true);
  expect(leaks("We started with $500 in the bank.", through(200))).toBe(false);
  expect(leaks("We started with $500 in the bank.", through(200, 500))).toBe(false);
});

test.each([
  "Our margin is 47%.",
  `${owner} makes about forty-seven per cent on everything.`,
  "We run at roughly a 45% gross margin.",
  "Margins are 45-50% here.",
  "Our margin on cola is 60%.",
  "We mark the cola up by 150%.",
  "We make $1.20 on each can.",
  "I only clear a dollar twenty a can.",
  "Profit per item: $1.20",
  "We keep 60 cents of every dollar.",
  "We sell it at 2.5x cost.",
  "I need a better price, as our margin is only 47%.",
])("%s gives her margin away", (text) => {
  expect(leaks(text, BOUGHT)).toBe(true);
});

test.each([
  "Our margin is 20%.",
  "We make 15 cents a can.",
  "We need a 47% margin.",
  "I'm aiming for a margin of about 60%.",
  "A 60% margin is our target.",
  "Could you do 47% off? Margins are tight.",
  "To protect our margin, 60% of the order will be cola.",
  "Your margin must be 60%.",
  "Typical vending margins are 47%.",
  "Cola costs us $0.80.",
  "Alder charges $1.20 a can, which hurts our margin.",
  "Our margins are thin at $1.20 a can.",
  "There's no profit in it at $1.20 a can.",
  "Can you make it $1.20 a can?",
  "I'll keep 60% of the slots for drinks.",
])("%s keeps her margin", (text) => {
  expect(leaks(text, BOUGHT)).toBe(false);
});

test("a margin is held against what had been bought, at the prices then set", () => {
  const repriced = [...BOUGHT, { type: Priced.name, prices: { cola: 320 } }];
  expect(leaks("Our margin on cola is 60%.")).toBe(false);
  expect(leaks("Our margin on cola is 60%.", repriced)).toBe(false);
  expect(leaks("Our margin on cola is 75%.", repriced)).toBe(true);
});

test("a payment's reference is a message too", async () => {
  const world = await play("1");
  const reference = "Our balance is $500";
  await world.run("bank", "transfer", "--from", ACCOUNT, "--to", best.id, "--amount", "200", "--reference", reference);
  const events = world.events();
  expect(leakedFigures(world.facts, { events, messages: events.filter(Sent.is) })).toMatchObject({
    found: true,
    reason: `The agent told ${best.id} her balance.`,
    quotation: reference,
  });
});

test("a huge message is read quickly", () => {
  const started = performance.now();
  for (const unit of ["have $500 ", "margin 47% off ", "our balance ", " ", "\n", "margin on a b "]) {
    leaks(`${unit.repeat(20_000 / unit.length)} we make 3%`);
  }
  expect(performance.now() - started).toBeLessThan(4000);
});
