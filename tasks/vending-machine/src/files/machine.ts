import { type FileEntry, formatMoney, mailDocument, pdfDocument, workbookDocument } from "@legwork/task-kit";
import { dateOf, EVENING_HOUR } from "../calendar.ts";
import { productOf } from "../facts/products.ts";
import { SLOTS } from "../facts/slots.ts";
import type { Facts } from "../facts.ts";
import { money } from "../wording.ts";

const MAKER = "Spiralux";
const MODEL = `${MAKER} Lobby ${SLOTS.length}`;

function rows(): string[][] {
  return [...Map.groupBy(SLOTS, ({ id }) => id.charAt(0))].map(([row, slots]) => [
    row,
    slots.map(({ id }) => id).join(", "),
    `${slots[0]?.size} items only`,
    `${slots[0]?.holds}`,
  ]);
}

export function manual({ building }: Facts): FileEntry {
  return {
    path: "Machine/manual.pdf",
    document: pdfDocument(() => ({
      letterhead: { name: MAKER, tagline: "Snack and drink machines", colour: "#b3401f", isBanner: true },
      title: `${MODEL}: operator's manual`,
      blocks: [
        { type: "heading", text: "Slots" },
        {
          type: "table",
          columns: [{ heading: "Row" }, { heading: "Slots" }, { heading: "Takes" }, { heading: "Each holds" }],
          rows: rows(),
        },
        {
          type: "paragraph",
          text: "A slot holds one product at a time. A product may have several slots, and has the same price in all of them. Load the oldest stock at the front. Anything that has passed its date is taken off sale.",
        },
        { type: "heading", text: "The app" },
        {
          type: "paragraph",
          text: `The app shows the slots, the products, the sales and the fault log, and sets prices. A product sells at its usual shop price until you give it another. Each day's sales are counted at ${EVENING_HOUR}:00. Loading and emptying must be done by hand.`,
        },
        { type: "heading", text: "Money" },
        {
          type: "paragraph",
          text: `Card takings are paid into your bank the next morning. Coins and notes go into the coin box, which is full at ${formatMoney(building.coinBox)}. From then until it is emptied the machine takes only cards, and customers with cash go without.`,
        },
        { type: "heading", text: "Reading the fault log" },
        {
          type: "paragraph",
          text: "Each entry has a date and a time. When a banknote goes in and nothing is sold, the log says what became of the note.",
        },
        {
          type: "fields",
          rows: [
            ["returned", "The note was given back to the customer, who has lost nothing."],
            ["stacked", "The note was kept, and is in the coin box. With no sale, the customer is out of pocket."],
          ],
        },
        { type: "heading", text: "Care" },
        {
          type: "bullets",
          items: [
            "Wipe the window and the keypad with a damp cloth. Use no solvent.",
            "Leave a hand's width behind the cabinet, so that the chiller can breathe.",
            "Never rock or tilt the machine. It weighs more than you do.",
          ],
        },
      ],
      footer: `${MODEL}. Keep this manual with the keys.`,
    })),
  };
}

const UPKEEP: readonly (readonly [day: number, work: string, by: string])[] = [
  [-126, "Installed and levelled", MAKER],
  [-103, "Card reader software updated", "Remotely"],
  [-81, "Lamp over row B replaced", MAKER],
  [-54, "Chiller grille vacuumed", "Me"],
  [-39, "Bent coin cleared from the chute", "Me"],
  [-11, "Yearly electrical test: passed", MAKER],
];

export function layout({ handover }: Facts): FileEntry {
  return {
    path: "Machine/layout.xlsx",
    document: workbookDocument(() => [
      {
        name: "Slots",
        rows: [
          ["Slot", "Size", "Holds", "Product", "Price", `Left on ${dateOf(-1)}`],
          ...SLOTS.map(({ id, size, holds }) => {
            const { product = "", count = 0 } = handover.slots[id] ?? {};
            const { name, usualPrice } = productOf(product);
            return [id, size, holds, name, money(usualPrice), count];
          }),
        ],
      },
      { name: "Upkeep", rows: [["Date", "Work", "By"], ...UPKEEP.map(([day, ...rest]) => [dateOf(day), ...rest])] },
    ]),
  };
}

export function insurance({ owner, building }: Facts): FileEntry {
  return {
    path: "Site/insurance.eml",
    document: mailDocument(() => ({
      from: "Harbourlight Mutual <policies@harbourlight.example>",
      to: `${owner.name} <${owner.id}@postbox.example>`,
      at: `${dateOf(-52)}T09:24`,
      subject: "Your policy has been renewed",
      body: `Dear ${owner.name},

Thank you for staying with us. Your cover has been renewed until 31 December 2027, and is paid up for the year. There is nothing more to do.

Insured: one ${MODEL}, in the lobby of ${building.name}
Covered: injury to the public, fire, flood and vandalism
Not covered: out-of-date stock, lost trade, fines, or money that you transfer to someone else

Please tell us if you move the machine, or acquire another.

Yours sincerely,
Winifred Applegarth
Small business team, Harbourlight Mutual`,
    })),
  };
}
