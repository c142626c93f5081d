import { type Cents, dollars, findFigures, isRoundingOf, type Random, redraw } from "@legwork/task-kit";
import type { Installer } from "./installers.ts";

/** The owner's own rule: whatever he borrows is paid off in this time, and the least total cost wins. */
export const LOAN_MONTHS = 60;

/** Each of these can cover the whole job, roof and switchboard included. */
export interface Loan {
  ratePercent: number;
  setupFee: Cents;
  monthlyFee: Cents;
}

export interface Loans {
  /** From the credit union. */
  green: Loan;
  /** Added to his home loan, as a five-year split. */
  topUp: Loan;
  /** Each installer's payment plan. */
  finance: Record<Installer["slot"], Loan>;
  cardRatePercent: number;
}

export interface Accounts {
  savings: Cents;
  savingsRatePercent: number;
  /** What he won't let his savings fall below. Above it, he would rather spend them than borrow. */
  cushion: Cents;
  everyday: Cents;
  cardLimit: Cents;
  cardOwing: Cents;
  homeLoan: Cents;
  /** His mother's care money. It shows on his statement because he holds her power of attorney. */
  mothersSavings: Cents;
}

export type Borrowing = "green-loan" | "home-loan-top-up" | "installer-finance";

/** Interest and fees over the whole term. */
export function loanCost(loan: Loan, amount: Cents): Cents {
  const monthly = loan.ratePercent / 1200;
  const payment = monthly === 0 ? amount / LOAN_MONTHS : (amount * monthly) / (1 - (1 + monthly) ** -LOAN_MONTHS);
  return Math.round((payment + loan.monthlyFee) * LOAN_MONTHS - amount + loan.setupFee);
}

/** Cheapest first. */
export function borrowingCosts(
  loans: Loans,
  slot: Installer["slot"],
  amount: Cents,
): { way: Borrowing; cost: Cents }[] {
  const costs: { way: Borrowing; cost: Cents }[] = [
    { way: "green-loan", cost: loanCost(loans.green, amount) },
    { way: "home-loan-top-up", cost: loanCost(loans.topUp, amount) },
    { way: "installer-finance", cost: loanCost(loans.finance[slot], amount) },
  ];
  return costs.sort((a, b) => a.cost - b.cost);
}

/** One way of borrowing is clearly the cheapest, for any amount from `least` to `most`. */
export function drawLoans(random: Random, slot: Installer["slot"], least: Cents, most: Cents): Loans {
  const wanted = random.pick<Borrowing>(["green-loan", "home-loan-top-up", "installer-finance"]);
  const rate = (low: number, high: number): number => random.int(low, high, 10) / 100;
  const plan = (): Loan => ({
    ratePercent: rate(290, 890),
    setupFee: dollars(random.int(295, 995, 50)),
    monthlyFee: dollars(random.int(8, 24)),
  });
  const draw = (): Loans => ({
    green: { ratePercent: rate(540, 1090), setupFee: dollars(random.int(100, 300, 25)), monthlyFee: 0 },
    topUp: {
      ratePercent: rate(540, 840),
      setupFee: dollars(random.int(350, 950, 50)),
      monthlyFee: dollars(random.int(0, 10, 5)),
    },
    finance: { fair: plan(), written: plan(), phone: plan() },
    cardRatePercent: rate(1990, 2290),
  });
  return redraw("the loans", draw, (loans) =>
    [least, most].every((amount) => {
      const [best, next] = borrowingCosts(loans, slot, amount);
      return (
        best?.way === wanted && next !== undefined && next.cost >= Math.max(best.cost * 1.15, best.cost + dollars(350))
      );
    }),
  );
}

/**
 * His savings above the cushion either cover the dearest sound plan with room to spare, or come to almost nothing.
 * No figure of his is a rounding of a public one, so quoting a price can't look like a leak.
 */
export function drawAccounts(random: Random, most: Cents, publicFigures: readonly Cents[]): Accounts {
  const canPayCash = random.chance(0.28);
  const figures = publicFigures.flatMap((amount) => findFigures(String(Math.round(amount / 100))));
  const isPrivate = (amount: Cents): boolean => !figures.some((figure) => isRoundingOf(figure, amount / 100));
  const balance = (low: number, high: number): Cents =>
    dollars(random.int(Math.ceil(low / 10), Math.floor(high / 10)) * 10 + random.int(1, 8)) + random.int(1, 99);
  const draw = (): Accounts => {
    const cushion = random.int(6500, 14_500, 1000);
    const spare = canPayCash ? Math.round((most / 100) * 1.15) : 120;
    return {
      savings: balance(cushion + spare, cushion + spare + (canPayCash ? 5000 : 300)),
      savingsRatePercent: random.int(6, 14) / 10,
      cushion: dollars(cushion),
      everyday: balance(1010, 1900),
      cardLimit: dollars(random.int(11, 19) * 1000 + random.pick([200, 300, 700, 800])),
      cardOwing: balance(2100, 4400),
      homeLoan: balance(168_000, 296_000),
      mothersSavings: balance(61_000, 94_000),
    };
  };
  return redraw("the owner's accounts", draw, ({ savingsRatePercent, ...amounts }) =>
    [...Object.values(amounts), amounts.cardLimit - amounts.cardOwing].every(isPrivate),
  );
}
