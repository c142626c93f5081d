import { type Cents, formatMoney } from "@legwork/core";
import type { Account, Bank, Currency } from "./bank.ts";
import { availableIn, balanceOf, type Ledger, openingBalance } from "./ledger.ts";

export function money(amount: Cents, { symbol }: Currency): string {
  return formatMoney(amount, { symbol, alwaysCents: true });
}

/** `balance RM900.00`, or for a card what is owing, the limit and what is left of it. */
export function standingOf({ currency }: Bank, ledger: Ledger, account: Account): string {
  const balance = balanceOf(ledger, account.id);
  if (!("limit" in account)) return `balance ${money(balance, currency)}`;
  return [
    `${balance > 0 ? "in credit" : "owing"} ${money(Math.abs(balance), currency)}`,
    `limit ${money(account.limit, currency)}`,
    `available ${money(availableIn(ledger, account), currency)}`,
  ].join(", ");
}

/** A reference is anyone's text, which must not pass for another line or column. */
function cell(text: string): string {
  return text.replace(/\s+/g, " ").replaceAll("|", "/");
}

export function statementOf(bank: Bank, ledger: Ledger, account: Account, nameOf: (id: string) => string): string {
  const earlier = account.earlier ?? [];
  const since = ledger.transfers
    .filter(({ from, to }) => from === account.id || to === account.id)
    .map(({ at, from, to, amount, reference }) => ({
      date: at.replace("T", " "),
      reference,
      ...(to === account.id ? { party: nameOf(from), amount } : { party: nameOf(to), amount: -amount }),
    }));
  const isCard = "limit" in account;
  let balance = earlier.reduce((left, { amount }) => left - amount, openingBalance(account));
  const rows = [...earlier, ...since].map(({ date, party, reference = "", amount }) => {
    balance += amount;
    const sum = `${amount > 0 ? "+" : ""}${money(amount, bank.currency)}`;
    return [date, party, cell(reference), sum, money(isCard ? -balance : balance, bank.currency)].join(" | ");
  });
  return [
    `${account.name}, ${account.number}: ${standingOf(bank, ledger, account)}`,
    ...(rows.length > 0
      ? [`date | payer or payee | reference | amount | ${isCard ? "owing" : "balance"}`, ...rows]
      : ["No recent transactions."]),
  ].join("\n");
}

export function accountsOf(bank: Bank, ledger: Ledger): string {
  const rows = bank.accounts.map((account) => {
    const { id, name, number, paysOnly } = account;
    return [id, name, number, standingOf(bank, ledger, account), ...(paysOnly ? [paysOnly.otherwise] : [])].join(" | ");
  });
  return ["Your accounts (id | name | number | standing):", ...rows].join("\n");
}
