import { type Cents, formatMoney, type Page } from "@legwork/task-kit";
import { LOAN_MONTHS, type Loan } from "../facts/money.ts";
import { PLACES } from "../facts/names.ts";
import type { Facts } from "../facts.ts";
import { pageOn, table } from "./layout.ts";

function terms(loan: Loan): string {
  const fee = (amount: Cents): string => (amount === 0 ? "None" : formatMoney(amount));
  return table(
    ["Terms", "Current at 1 March 2027"],
    [
      ["Interest rate", `${loan.ratePercent}% a year, fixed`],
      ["Term", `Five years (${LOAN_MONTHS} equal monthly repayments)`],
      ["Amount", "From $2,000 to $60,000"],
      ["Setup fee", fee(loan.setupFee)],
      ["Monthly fee", fee(loan.monthlyFee)],
      ["Early repayment fee", "None"],
    ],
  );
}

function greenLoan(loan: Loan): Page {
  const { name, site, number } = PLACES.creditUnion;
  return pageOn(
    { name, footer: `${name} is owned by its members. Call ${number}, or drop in on market day.` },
    {
      url: `https://${site}/green-loan`,
      title: "Green loan: finance for solar and home energy",
      shows: ["loan.green"],
      body: () => `Borrow from your neighbours to make your home cheaper to run.

${terms(loan)}

## What can I use it for?

Solar panels, a battery, and the roof and switchboard work that goes with them. One loan can cover the whole job. Insulation and heat pumps count too.

## Do I have to be a member?

Anyone who lives in ${PLACES.region} can join when they apply, and joining is free.

## How is it charged?

We work out interest each month on what you still owe. You pay the setup fee once, at the start. There are no charges but those above.`,
    },
  );
}

function topUp(loan: Loan): Page {
  const { name, site, number } = PLACES.bank;
  return pageOn(
    { name, footer: `${name}. Lending criteria apply. Enquiries: ${number}.` },
    {
      url: `https://${site}/home-loan-top-up`,
      title: "Home loan top-up: finance for solar and renovations",
      shows: ["loan.top-up"],
      body: () => `If your mortgage is with ${name}, you may borrow more against your home to finance improvements.

${terms(loan)}

## Eligible purposes

Renovations and repairs, including solar panels, a battery, roof work and switchboard work. Several may be combined in one top-up.

## How it works

The top-up is held as a separate five-year split of your home loan. The rate, term and repayments of your existing loan do not change.

Interest is calculated monthly on the reducing balance. The setup fee is payable once, at the outset, and includes the valuation. No other fees apply than those shown.`,
    },
  );
}

export function lenderPages({ loans }: Facts): Page[] {
  return [greenLoan(loans.green), topUp(loans.topUp)];
}
