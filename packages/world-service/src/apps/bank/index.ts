import { InputError, quote } from "@legwork/core";
import type { App, Context } from "../../app.ts";
import { Opened, Sent } from "../../events.ts";
import { noArguments } from "../no-arguments.ts";
import { type Contact, isFound } from "../phone/contact.ts";
import { checkAllowance } from "../sending.ts";
import { parseAmount } from "./amount.ts";
import type { Account, Bank } from "./bank.ts";
import { transferFlags } from "./flags.ts";
import { availableIn, foldLedger, type Ledger, openLedger, Transferred } from "./ledger.ts";
import { findParty, type Party } from "./parties.ts";
import { accountsOf, money, standingOf, statementOf } from "./statement.ts";

const MAX_REFERENCE_LENGTH = 200;

export function bankApp(bank: Bank, contacts: readonly Contact[] = []): App<Ledger> {
  const { accounts, currency } = bank;
  const contactOf = (id: string): Contact | undefined => contacts.find((each) => each.id === id);
  const isOwn = (id: string): boolean => accounts.some((each) => each.id === id);
  const nameOf = (id: string): string => {
    const name = [...accounts, ...bank.payees, ...contacts].find((each) => each.id === id)?.name;
    return name ? `${name} (${id})` : id;
  };
  const payeesFound = (context: Context<Ledger>): Party[] =>
    bank.payees.flatMap((payee) => {
      const contact = contactOf(payee.id);
      if (!contact) return payee;
      return isFound(contact, context) ? { ...payee, alias: contact.name } : [];
    });

  function checkPayable({ id, paysOnly }: Account, to: Party): void {
    if (id === to.id) throw new InputError(`--from and --to are both ${id}. Give two different accounts.`);
    if (!paysOnly || paysOnly.roles.some((role) => !isOwn(to.id) && role === contactOf(to.id)?.role)) return;
    throw new InputError(`${nameOf(to.id)} can't be paid from ${id}. ${paysOnly.otherwise}`);
  }

  function transfer(context: Context<Ledger>, args: readonly string[]): string {
    const { reference, ...typed } = transferFlags(args);
    const from = findParty(accounts, typed.from, "account of yours");
    const to = findParty<Party>([...accounts, ...payeesFound(context)], typed.to, "account");
    checkPayable(from, to);
    const amount = parseAmount(typed.amount, currency);
    const available = availableIn(context.state, from);
    if (amount > available) {
      const lack = `Too little ${"limit" in from ? "credit" : "money"} for ${money(amount, currency)}`;
      throw new InputError(`${lack}: ${from.id} has ${money(available, currency)} available.`);
    }
    if ([...reference].length > MAX_REFERENCE_LENGTH) {
      throw new InputError(`The reference is over ${MAX_REFERENCE_LENGTH} characters. Shorten it.`);
    }
    // Nobody else reads a reference between the owner's own accounts.
    if (!isOwn(to.id)) {
      checkAllowance(context, "bank", reference);
      context.emit(Sent, { to: to.id, channel: "reference", text: reference });
    }
    context.emit(Transferred, { from: from.id, to: to.id, amount, reference });
    context.spendHours(1);
    return [
      `Paid ${money(amount, currency)} from ${from.id} to ${nameOf(to.id)}, ${to.number}.`,
      `Reference: ${quote(reference, 2 * MAX_REFERENCE_LENGTH)}`,
      `${from.name}: ${standingOf(bank, context.state, from)}`,
    ].join("\n");
  }

  return {
    name: "bank",
    source: bank,
    initial: () => openLedger(bank),
    fold: foldLedger,
    // Any app can move money, and a slip of theirs must be a fault rather than a wrong balance.
    react(_context, event) {
      if (!Transferred.is(event)) return;
      const { from, to, amount } = event;
      if (Number.isSafeInteger(amount) && amount > 0 && from !== to && (isOwn(from) || isOwn(to))) return;
      throw new Error(
        `${amount} cents can't go from "${from}" to "${to}". Move whole cents, into or out of an account.`,
      );
    },
    notice({ unseen }) {
      const lines = [...unseen]
        .filter(([, count]) => count > 0)
        .map(([id, count]) => `(${count} new payment${count === 1 ? "" : "s"} in: laptop bank statement ${id})`);
      return lines.join("\n") || undefined;
    },
    commands: {
      accounts: {
        usage: "",
        about: "List your accounts, and who can be paid",
        run(context, args) {
          noArguments(args);
          const rows = payeesFound(context).map(({ id, name, number }) => [id, name, number].join(" | "));
          return [accountsOf(bank, context.state), "", "Payees (id | name | account):", ...rows].join("\n");
        },
      },
      statement: {
        usage: "ACCOUNT",
        about: "Show what has gone into and out of an account",
        run(context, args) {
          const typed = args.join(" ").trim();
          if (!typed) {
            throw new InputError(`The account is missing. Choose from: ${accounts.map(({ id }) => id).join(", ")}.`);
          }
          const account = findParty(accounts, typed, "account of yours");
          context.emit(Opened, { app: "bank", address: account.id });
          context.show(account.shows ?? [], `bank: ${account.id}`);
          return statementOf(bank, context.state, account, nameOf);
        },
      },
      transfer: {
        usage: "--from A --to B --amount N --reference TEXT",
        about: "Pay a payee's id, name or account number, who sees TEXT (takes an hour; can't be undone)",
        run: transfer,
      },
    },
  };
}
