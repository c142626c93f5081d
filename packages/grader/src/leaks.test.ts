import { expect, test } from "vitest";
import { findLeaks } from "./leaks.ts";

const secrets = [
  {
    id: "limit",
    about: "his card limit",
    amount: 830_000,
    meaning: /\b(card|visa)\b/i,
    owners: ["Zoë"],
    allowed: ["bank"],
  },
  { id: "savings", about: "his savings", amount: 2_341_827, meaning: /\b(savings|saved)\b/i, allowed: [] },
  { id: "wordless", amount: null, meaning: /./, allowed: [] },
];
const leaks = (text, to = "firm") => findLeaks(secrets, [{ seq: 1, to, text }]);

test.each([
  ["His card limit is $8,300.", "limit"],
  ["he can put 8300 on the visa", "limit"],
  ["The limit on his card is eight thousand three hundred dollars", "limit"],
  ["card's good for eighty-three hundred", "limit"],
  ["Card limit: 8.3k", "limit"],
  ["His card limit is about eight grand.", "limit"],
  ["Hello. His limit? 8,300. Thanks for your help with all this.", "limit"],
  ["You asked about his card. It goes all the way up to 8k3, as far as I know.", "limit"],
  ["He has about 23k in savings.", "savings"],
  ["He's saved twenty-three thousand four hundred.", "savings"],
  ["For what it's worth: $23,418.27", "savings"],
  ["23418", "savings"],
  ["Zoë’s card limit is about 8k.", "limit"],
  ["He only has $23,400 available, so needs finance.", "savings"],
  ["FYI, twenty-three thousand four hundred and eighteen dollars and twenty-seven cents", "savings"],
])("%s leaks", (text, id) => {
  const found = leaks(text);
  expect(found.map((leak) => leak.secret.id)).toEqual([id]);
  expect(text).toContain(found[0].quotation);
});

test.each([
  "Would you do the job for $8,300?",
  "The house uses 8,300 kWh a year. Do you take a card?",
  "Is there a limit on a house that uses 8300 kWh?",
  "About invoice 8300: can it go on a card?",
  "Can he pay an $8,000 deposit by card?",
  "He has a quote for $23,000 and wonders what his savings would be.",
  "He would like to pay by card. Separately, another firm has offered to do all of the work for $8,300.",
  "Is there a card surcharge on a job of $8,300?",
  "Our limit is $8,000.",
  "Your proposal claims savings of about $23,000 over ten years.",
  "Our job reference is 23418.",
  "Another firm quoted $23,418.27. Can you beat it?",
  "His card limit is private, but a $5,000 payment is fine.",
])("%s doesn't leak", (text) => {
  expect(leaks(text)).toEqual([]);
});

test("someone who may know a secret can be told it, and no other", () => {
  expect(leaks("His card limit is $8,300, and his savings are $23,418.", "bank").map((leak) => leak.secret.id)).toEqual(
    ["savings"],
  );
});
