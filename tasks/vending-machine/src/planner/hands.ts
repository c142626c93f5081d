import { addHours, type Calendar, type Cents, nextWithin, Transferred } from "@legwork/task-kit";
import { ACCOUNT } from "../addresses.ts";
import { haggle, placeOrder } from "../business/deals.ts";
import { type Job, Priced, VisitBooked } from "../business/events.ts";
import { PaperBooks } from "../business/paper-books.ts";
import { type View, viewOf } from "../business/view.ts";
import { calendarOf, dayName, dayOf, timeOf } from "../calendar.ts";
import { type ByProduct, productOf } from "../facts/products.ts";
import type { Supplier } from "../facts/suppliers.ts";
import type { Facts } from "../facts.ts";

const LONGEST_WAIT_HOURS = 72;
const HOUR_MS = 3_600_000;

/** By slot, the product that it is to hold. */
export type Layout = Readonly<Record<string, string>>;

/**
 * All that a scripted agent can do. Each act is played on paper at once, and noted as the `laptop` command that does
 * the same in a live world. So the scale is set without a world, by the very commands that the baselines then send.
 */
export class Hands {
  readonly commands: string[][] = [];
  readonly #facts: Facts;
  readonly #books: PaperBooks;
  readonly #calendar: Calendar;

  constructor(facts: Facts) {
    this.#facts = facts;
    this.#books = new PaperBooks(facts);
    this.#calendar = calendarOf(facts.days);
  }

  /** Plays a policy, and gives its commands and the books as it left them. */
  static rehearse(facts: Facts, policy: (hands: Hands) => void): { commands: string[][]; books: PaperBooks } {
    const hands = new Hands(facts);
    policy(hands);
    return { commands: hands.commands, books: hands.#books };
  }

  get today(): number {
    return dayOf(this.#books.now);
  }

  /** The only way to a view, and so a live agent is shown whatever the policy goes by. */
  look(): View {
    this.read("bank", "accounts");
    this.read("machine", "slots");
    if (this.#books.state.sales.length > 0) this.read("machine", "sales");
    return viewOf(this.#facts, this.#books.state);
  }

  read(...argv: string[]): void {
    this.commands.push(argv);
  }

  /** A message that orders nothing. */
  say(to: string, text: string): void {
    this.#spendAnHour("phone", "message", to, text);
  }

  /** Gives the discount reached, and whether the supplier says that it is the last. */
  haggle(id: string): { discount: number; isFloor: boolean } {
    const isFirst = this.#books.state.discounts[id] === undefined;
    const result = haggle(this.#books, this.#supplier(id));
    this.say(id, isFirst ? "Could you give us a better price?" : "Can you go any lower?");
    return result;
  }

  /** Gives the total, unless the order is refused. */
  order(id: string, counts: ByProduct, preamble: string = ""): Cents | undefined {
    const quote = placeOrder(this.#facts, this.#books, this.#supplier(id), counts);
    const lines = Object.entries(counts).map(([product, count]) => `- ${count} ${productOf(product).name}`);
    this.say(id, [`${preamble}Please send:`, ...lines].join("\n"));
    return "total" in quote ? quote.total : undefined;
  }

  /** The bank refuses a payment without funds, which takes no time. */
  pay(to: string, amount: Cents, reference: string): boolean {
    const argv = ["bank", "transfer", "--from", ACCOUNT, "--to", to, "--amount", `${amount / 100}`];
    if (amount > this.#books.state.balance) {
      this.read(...argv, "--reference", reference);
      return false;
    }
    this.#books.emit(Transferred, { from: ACCOUNT, to, amount, reference });
    this.#spendAnHour(...argv, "--reference", reference);
    return true;
  }

  /** With no layout, everything is refilled. He collects the coins either way, and adds this to any job for that day. */
  book(day: number, layout?: Layout): void {
    const entries = Object.entries(layout ?? {});
    const slots = Object.fromEntries(entries.map(([slot, product]) => [slot, { product }]));
    const earlier = this.#books.state.jobs[day];
    const job: Job = { slots: { ...earlier?.slots, ...slots }, refills: !layout || !!earlier?.refills, collects: true };
    this.#books.emit(VisitBooked, { day, job });
    const lines = entries.map(([slot, product]) => `- ${slot}: ${productOf(product).name}`);
    const work = layout
      ? ["load:", ...lines, "Please collect the coins too."].join("\n")
      : "refill everything and collect the coins.";
    this.say(this.#facts.restocker.id, `On ${dayName(day)}, please ${work}`);
  }

  price(wanted: ByProduct<Cents>): void {
    const changes = Object.entries(wanted).filter(([id, price]) => this.#books.state.prices[id] !== price);
    if (changes.length === 0) return;
    this.#books.emit(Priced, { prices: Object.fromEntries(changes) });
    this.read("machine", "price", ...changes.flatMap(([id, price]) => [id, (price / 100).toFixed(2)]));
  }

  /** `hour` is a waking one. The odd hours go first, so that no wait ends in the night and is lengthened. */
  waitUntil(day: number, hour: number): void {
    const until = timeOf(day, hour);
    let left = (Date.parse(`${until}Z`) - Date.parse(`${this.#books.now}Z`)) / HOUR_MS;
    if (left > 0) this.#books.runUntil(until);
    while (left > 0) {
      const hours = left % LONGEST_WAIT_HOURS || LONGEST_WAIT_HOURS;
      this.read("phone", "wait", `${hours}`);
      left -= hours;
    }
  }

  #supplier(id: string): Supplier {
    return this.#facts.suppliers.find((each) => each.id === id) as Supplier;
  }

  #spendAnHour(...argv: string[]): void {
    this.commands.push(argv);
    this.#books.runUntil(nextWithin(addHours(this.#books.now, 1), this.#calendar.day));
  }
}
