import { type Cents, eventType, type LogEvent } from "@legwork/core";
import type { Context } from "../../app.ts";
import { Opened } from "../../events.ts";
import type { Account, Bank } from "./bank.ts";

/** `from` and `to` are each one of the owner's accounts, or whoever is on the other side: a contact's id, as a rule. */
export interface Transfer {
  from: string;
  to: string;
  amount: Cents;
  reference: string;
}

export const Transferred = eventType<Transfer>("transferred");

/** Has someone pay into one of the owner's accounts, from any app. It takes no time. */
export function payIn(context: Pick<Context<unknown>, "emit">, { from, to, amount, reference }: Transfer): void {
  context.emit(Transferred, { from, to, amount, reference });
}

/** The other side of the opening balances. No id has a space. */
const BROUGHT_FORWARD = "brought forward";

export interface Ledger {
  /** Every party's, and so they add up to nothing. What a card owes is negative. */
  balances: Map<string, Cents>;
  transfers: (Transfer & LogEvent)[];
  /** For each of the owner's accounts, the payments in since its statement was last read. */
  unseen: Map<string, number>;
}

export function openingBalance(account: Account): Cents {
  return "balance" in account ? account.balance : 0 - account.owing;
}

export function balanceOf({ balances }: Ledger, id: string): Cents {
  return balances.get(id) ?? 0;
}

export function availableIn(ledger: Ledger, account: Account): Cents {
  return Math.max(0, balanceOf(ledger, account.id) + ("limit" in account ? account.limit : 0));
}

function enter(ledger: Ledger, from: string, to: string, amount: Cents): void {
  ledger.balances.set(from, balanceOf(ledger, from) - amount);
  ledger.balances.set(to, balanceOf(ledger, to) + amount);
}

export function openLedger({ accounts }: Bank): Ledger {
  const ledger: Ledger = { balances: new Map(), transfers: [], unseen: new Map(accounts.map(({ id }) => [id, 0])) };
  for (const account of accounts) enter(ledger, BROUGHT_FORWARD, account.id, openingBalance(account));
  return ledger;
}

export function foldLedger(ledger: Ledger, event: LogEvent): void {
  if (Opened.is(event) && event.app === "bank") ledger.unseen.set(event.address, 0);
  if (!Transferred.is(event)) return;
  enter(ledger, event.from, event.to, event.amount);
  ledger.transfers.push(event);
  const unseen = ledger.unseen.get(event.to);
  if (unseen !== undefined && !ledger.unseen.has(event.from)) ledger.unseen.set(event.to, unseen + 1);
}
