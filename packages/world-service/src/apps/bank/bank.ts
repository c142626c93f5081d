import type { Cents, WorldDate } from "@legwork/core";
import type { Tells } from "../tells.ts";

export interface Currency {
  /** As `RM` or `$`. */
  symbol: string;
  /** What else may stand beside an amount: `MYR`, `ringgit`. */
  names?: readonly string[];
}

/** A line of a statement from before the job began. Money going out is negative. */
export interface EarlierLine {
  date: WorldDate;
  party: string;
  reference?: string;
  amount: Cents;
}

/** One of the owner's own accounts, as it stands when the job begins. What it `shows` is in its statement. */
export type Account = Tells & {
  id: string;
  name: string;
  number: string;
  /** Oldest first. They lead up to the opening figure, and don't add to it. */
  earlier?: readonly EarlierLine[];
  /** It can pay only the contacts in these roles. `otherwise` is the reason that anyone else is refused. */
  paysOnly?: { roles: readonly string[]; otherwise: string };
} & ({ balance: Cents } | { limit: Cents; owing: Cents });

/** Someone who can be paid. With a contact's id they have that contact's role, and are hidden while it is. */
export interface Payee {
  id: string;
  /** As on their account. */
  name: string;
  /** The account's number, which may have its bank's name: `Bank Seroja 5100 1234 5678`. */
  number: string;
}

export interface Bank {
  currency: Currency;
  accounts: readonly Account[];
  payees: readonly Payee[];
}
