import { sizeShortfalls, type Variant } from "@legwork/task-kit";
import { PRODUCTS } from "./facts/products.ts";

/** What vending-machine promises of every variant, beyond what every task must meet. */
export function shortfalls({ files, pages, contacts, rubric }: Variant): string[] {
  const personas = contacts.flatMap((contact) => ("persona" in contact ? [contact.persona] : []));
  const pairs = rubric.checks.filter((check) => check.backs).length;
  const { top = 0, floor = 0 } = rubric.outcome ?? {};
  return sizeShortfalls({
    floors: [
      ["files", files.length, 12],
      ["pages", pages.length, 20],
      ["products", PRODUCTS.length, 30],
      ["cards", personas.flatMap(({ cards }) => cards).length, 70],
      ["dollars between the ends of the scale", (top - floor) / 100, 150],
    ],
    exact: [
      ["voiced people", personas.length, 9],
      ["checks", rubric.checks.length - pairs, 15],
      ["pairs", pairs, 5],
      ["points that readers decide", rubric.checks.filter((check) => check.question).length, 2],
      ["penalties", rubric.penalties.length, 4],
    ],
  });
}
