import { type FileEntry, mailDocument } from "@legwork/task-kit";
import { CARD_NUMBER } from "../accounts.ts";
import { FILES } from "../addresses.ts";
import type { Facts } from "../facts.ts";
import { bankOf } from "./statements.ts";

export function promotion(facts: Facts): FileEntry {
  const { son, finances } = facts;
  const bank = bankOf(facts);
  return {
    path: FILES.promotion,
    traps: [{ kind: "misleading", correctedBy: "rule.card" }],
    document: mailDocument(() => ({
      from: `${bank} Cards <offers@${bank.toLowerCase().replaceAll(" ", "")}.example>`,
      to: `${son.name} <${son.id.replaceAll("-", "")}@surat.example>`,
      at: "2027-01-04T10:05",
      subject: "Ong ah! A festive treat has been added to your card",
      body: `Dear ${son.name},

Welcome the Year of the Goat with a fuller table and a fuller pocket. As a selected cardholder, you now enjoy

    ${finances.perkPercent}% CASHBACK AT RESTAURANTS

on your credit card ${CARD_NUMBER}, from today until 28 February 2027. There is nothing to register, and no minimum spend.

1. Book any restaurant in Malaysia.
2. Pay with your card. Deposits count too.
3. Find your cashback on your March statement.

Good fortune is for sharing! Tell your family and friends about your cashback, and forward this email to your family group today.

Gong Xi Fa Cai,
${bank} Cards

--
Payments from a current or savings account do not qualify. Cashback is credited to the principal cardholder, and does not reduce the restaurant's bill. We will never ask for your PIN or password. To stop these emails, change your preferences in the app.`,
    })),
  };
}
