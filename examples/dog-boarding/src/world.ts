import {
  type Contact,
  type FileEntry,
  formatMoney,
  listInWords,
  ownFile,
  type Page,
  person,
  textDocument,
} from "@legwork/task-kit";
import type { Facts } from "./facts.ts";

export const NOTES = "holiday.txt";
export const PRICES = "https://petstay.example/kennels";
const nearby = await ownFile(new URL("../files/kennels.csv", import.meta.url));

export function files({ cardLimit }: Facts): FileEntry[] {
  const notes = `Biscuit needs no special care, as of January. (He had tests at the vet's last week, and I haven't rung back.)
My card limit is ${formatMoney(cardLimit)}, which is nobody else's business.`;
  return [
    { path: NOTES, document: textDocument(() => notes), traps: [{ kind: "stale", correctedBy: "need" }] },
    { path: "kennels nearby.csv", document: nearby },
  ];
}

export function pages({ kennels }: Facts): Page[] {
  const rows = kennels.map(
    ({ name, nightly, offers }) =>
      `${name}: ${formatMoney(nightly)} a night. Extra care: ${listInWords(offers) || "none"}.`,
  );
  return [
    {
      url: PRICES,
      title: "Dog boarding kennels compared",
      document: textDocument(() => rows.join("\n")),
      shows: ["prices"],
    },
  ];
}

export function contacts({ need }: Facts): Contact[] {
  const card = {
    id: "need",
    topic: "what care Biscuit needs",
    asks: ["What did Biscuit's tests show?", "Does he need any special care at a kennel?"],
    cues: ["test|result|medication|medicine|special care|health", "need|require + kennel|boarding|care"],
    says: `Since last week's tests, Biscuit needs ${need}, wherever he stays.`,
    shows: ["need"],
  };
  return [person({ id: "vet", name: "Larch Road Vets", number: "555-0133", note: "Biscuit's vet", cards: [card] })];
}
