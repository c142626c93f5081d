import {
  dollars,
  type FileEntry,
  formatMoney,
  type PdfBlock,
  type PdfSpec,
  pdfDocument,
  type Random,
  type Streams,
} from "@legwork/task-kit";
import { PLACES } from "../facts/names.ts";
import type { Facts } from "../facts.ts";
import { exactMoney, homeAddress } from "./wording.ts";

const WORDING: readonly PdfBlock[] = [
  { type: "heading", text: "1. What we cover" },
  {
    type: "paragraph",
    text: "We cover the home, as it was described to us, against sudden loss or damage from fire, lightning, storm, hail, impact, theft, vandalism and water escaping from pipes. If you can't live there during repairs, we pay for somewhere to stay for up to twelve months.",
  },
  { type: "heading", text: "2. What we don't cover" },
  {
    type: "bullets",
    items: [
      "Wear and tear, rust, rot or gradual decay, or the cost of putting them right.",
      "Water that gets in because the home was not kept in good repair.",
      "Faulty design, materials or workmanship.",
      "Damage by insects, birds, vermin or tree roots.",
      "Loss while nobody has lived in the home for more than 60 days in a row.",
    ],
  },
  { type: "page-break" },
  { type: "heading", text: "3. Alterations and additions" },
  {
    type: "paragraph",
    text: "You must notify us of any alteration or addition to the home, including equipment fixed to it. We will then tell you whether we can cover it, on what terms, and whether your premium changes. An alteration that we have not been told of is not covered.",
  },
  { type: "heading", text: "4. Contractors" },
  {
    type: "paragraph",
    text: "Any contractor who works on the home must carry their own current public liability insurance. If they don't, damage that arises from their work is not covered by this policy. It is for you to check before they start.",
  },
  { type: "heading", text: "5. Making a claim" },
  {
    type: "paragraph",
    text: "Make the home safe, take photographs, and ring us as soon as you can. Keep damaged items until we have seen them. Apart from emergency work, don't arrange repairs until we have agreed to them. An excess applies to each claim.",
  },
  { type: "heading", text: "6. Cancelling and complaints" },
  {
    type: "paragraph",
    text: "You may cancel at any time, and we will refund the part of the premium that you have not used. If you are unhappy with a decision, ask for a review, and someone who took no part in it will answer within 30 days.",
  },
];

function spec(facts: Facts, random: Random): PdfSpec {
  const { insurer } = PLACES;
  const number = `HH-${random.int(310_000, 980_000)}`;
  return {
    letterhead: {
      name: insurer.name,
      tagline: "Home and contents",
      lines: [`Policies and claims ${insurer.number}`, insurer.site, "Ember House, Kelder"],
      colour: "#8a4b12",
    },
    title: "Home policy: schedule and wording",
    blocks: [
      {
        type: "fields",
        rows: [
          ["Policy number", number],
          ["Insured", facts.owner.name],
          ["Home", homeAddress(facts)],
          ["Described as", `Detached brick house with a tiled roof, built in ${facts.roof.builtYear}`],
          ["Period of cover", "1 October 2026 to 30 September 2027"],
          ["Lender", PLACES.bank.name],
          ["Premium", `${exactMoney(random.int(78_000, 94_000))} for the year, paid`],
        ],
      },
      {
        type: "table",
        columns: [
          { heading: "Cover", width: 3 },
          { heading: "Sum insured", align: "right" },
        ],
        rows: [
          ["Building", formatMoney(dollars(random.int(465_000, 645_000, 10_000)))],
          ["Contents", formatMoney(dollars(random.int(105_000, 145_000, 10_000)))],
          ["Your legal liability as owner", formatMoney(dollars(5_000_000))],
        ],
      },
      ...WORDING,
      {
        type: "small-print",
        text: "This schedule and wording together are your policy. Please read them, and tell us if anything is wrong or changes.",
      },
    ],
    footer: `${insurer.name} · Policy ${number}`,
  };
}

export function policy(facts: Facts, random: Streams): FileEntry {
  return { path: "Insurance/home-policy.pdf", document: pdfDocument(() => spec(facts, random("files/policy"))) };
}
