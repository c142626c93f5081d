import { formatMoney, pdfDocument, type Random } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { type Draft, letter, thread } from "./draft.ts";
import { desk, writers } from "./writers.ts";

function insuranceRenewal(facts: Facts, random: Random): Draft {
  const { owner, insurer, bakery } = facts;
  const by = writers(facts);
  const premium = formatMoney(random.int(5200, 6900, 20) * 100);
  const policy = `CP-${random.int(400_000, 499_999)}`;
  const document = pdfDocument(() => ({
    letterhead: { name: insurer.name, tagline: "Cover for people who make things", colour: "#1d4e89", isBanner: true },
    title: "Renewal schedule",
    blocks: [
      {
        type: "fields",
        rows: [
          ["Insured", bakery.name],
          ["Policy", policy],
          ["Period", "1 October 2026 to 30 September 2027"],
        ],
      },
      {
        type: "table",
        columns: [
          { heading: "Cover", width: 3 },
          { heading: "Limit", align: "right" },
          { heading: "Excess", align: "right" },
        ],
        rows: [
          ["Public and product liability", "$5,000,000", "$500"],
          ["Employer's liability", "$10,000,000", "None"],
          ["Plant and fittings", "$420,000", "$750"],
          ["Stock, on or off the premises", "$60,000", "$250"],
        ],
      },
      { type: "callout", text: `Annual premium ${premium}`, detail: "Taken in twelve instalments." },
    ],
  }));
  return thread(
    `Renewal of policy ${policy}`,
    ["09-07", "09-23"],
    letter(
      by.insurer,
      by.owner,
      `Dear ${owner.first},\n\nYour schedule for the coming year is attached. The premium is ${premium}. Please let me know of any change to the premises or the business.`,
      { attachments: [{ name: "Renewal schedule.pdf", document }] },
    ),
    letter(by.ownerInFull, by.insurer, "No changes, except that we are all a year older. Please renew."),
  );
}

/** The landlord, the accountant, the council and the bank. */
export function officeThreads(facts: Facts, random: Random): Draft[] {
  const { owner, town, bookkeeper, landlord } = facts;
  const by = writers(facts);
  const [leaking, reviewed] = random.shuffle(facts.shops).map(({ name }) => name);
  const council = desk(`${town} Council`, "food.safety@council.example", "Environmental Health");
  const bank = desk("Tollgate Bank", "business@tollgatebank.example", "Tollgate Business Banking");
  const crook = desk("Supplier Payments", "payments@secure-remittance.example", "Finance Dept");
  const rise = random.int(8, 12);
  return [
    insuranceRenewal(facts, random),
    thread(
      `Gutter at ${leaking}`,
      ["09-14", "10-30"],
      letter(
        by.ownerInFull,
        by.landlord,
        `Dear ${landlord.person.first},\n\nThe gutter over our door at ${leaking} empties itself on each customer as they leave. This is the third time that I have written.`,
      ),
      letter(
        by.landlord,
        by.owner,
        "Dear Madam,\n\nWe acknowledge your communication, the contents of which have been noted. We would refer you to clause 14(b), under which gutters fall to the tenant.",
      ),
      letter(by.ownerInFull, by.landlord, "Clause 14(b) is about drains. Gutters are 14(c), and they are yours."),
      letter(
        by.landlord,
        by.owner,
        "Dear Madam,\n\nWithout admission, a contractor attended this morning and removed a tennis ball.",
      ),
    ),
    thread(
      `Rent review: ${reviewed}`,
      ["10-05", "11-04"],
      letter(
        by.landlord,
        by.owner,
        `Dear Madam,\n\nThe rent of the above premises falls to be reviewed on 25 March next. Our client proposes an increase of ${rise}%. We should be obliged by your observations before the end of January.`,
      ),
      letter(
        by.owner,
        by.accountant,
        `${facts.accountant.person.first}, my observations aren't printable. What do you think?`,
      ),
      letter(
        by.accountant,
        by.owner,
        `There are two empty units in that row. Offer ${rise - 6}% in January, and expect to settle a little above it. Nothing need be done before then.`,
      ),
    ),
    thread(
      "Accounts to 31 March",
      ["08-17", "09-30"],
      letter(
        by.accountant,
        by.owner,
        `Dear ${owner.first},\n\nThe accounts are ready to sign. It was a sound year. I have one query: $${random.int(340, 480, 20)} described in your own hand as "goat".`,
        { cc: by.bookkeeper },
      ),
      letter(by.bookkeeper, by.accountant, 'I believe that the word is "grout". The receipt is from the tiler.', {
        cc: by.owner,
      }),
      letter(by.ownerInFull, by.accountant, "It is. I'll come in and sign."),
    ),
    thread(
      "Result of your food hygiene inspection",
      ["08-10", "10-09"],
      letter(
        council,
        by.owner,
        "Dear Food Business Operator,\n\nFollowing our unannounced visit, your bakehouse has been rated 5 (very good). The officer noted a cracked tile by the hand basin, and commended your allergen records. Your sticker will follow by post. No further visit is due for eighteen months.",
      ),
      letter(by.owner, by.everyone, "Five again! That is all of you, every day, when nobody is looking. Thank you."),
    ),
    thread(
      "Changes to your business account",
      ["08-10", "11-05"],
      letter(
        bank,
        by.owner,
        `Dear ${owner.name},\n\nFrom 1 February our ${town} branch will open on three days a week, to serve you better. Coin may be ordered online. The monthly fee for your account rises from $12 to $${random.int(14, 16)}.\n\nWe will never ask for your password.`,
      ),
    ),
    thread(
      "URGENT: updated bank details",
      ["08-24", "11-04"],
      letter(
        crook,
        by.owner,
        "Dear valued costumer,\n\nDue to audit our bank is changed. Kindly remit all outstanding flour invoice to the new account today to avoid interruption. Reply for details.",
      ),
      letter(by.owner, by.bookkeeper, `${bookkeeper.first}, I take it that this isn't the mill?`),
      letter(
        by.bookkeeper,
        by.owner,
        "It is not. I rang them to be sure, and have blocked the sender. I never change a payee on the strength of a mail.",
      ),
    ),
    thread(
      "Fire drill",
      ["09-01", "10-23"],
      letter(
        by.rota,
        by.owner,
        `${owner.first}, we had the drill, and everyone was at the yard gate in ${random.pick(["three", "four"])} minutes. ${facts.breadLead.first} brought the sourdough starter, and says that it counts as staff. The extinguishers have been checked, and it's all in the log.`,
      ),
    ),
  ];
}
