import { Doubt, type OrderAmount } from "./form.ts";

export type KeyKind = "week" | "person";

/** Some weeks or some people. */
export interface Key {
  ids: readonly string[];
  /** `each` ("a week") gives way to any that are named, and `others` leaves those out. So does `some`, which needs them. */
  scope: "named" | "all" | "each" | "others" | "some";
}

const ROOM = 0x400;
const FIRST = { week: 0xe000, person: 0xe000 + ROOM, amount: 0xe000 + 2 * ROOM };
const CLASSES: Readonly<Record<string, string>> = {
  week: "[\uE000-\uE3FF]",
  person: "[\uE400-\uE7FF]",
  key: "[\uE000-\uE7FF]",
  amount: "[\uE800-\uEBFF]",
  mark: "[\uE000-\uEBFF]",
  plain: "[^\uE000-\uEBFF\\n]",
};
const compiled = new Map<string, RegExp>();

/**
 * A global pattern that ignores case, in which `{week}`, `{person}`, `{key}` (either), `{amount}` and `{mark}` (any) each
 * match one mark, and `{plain}` any other character of the line.
 */
export function markPattern(source: string, flags = "gim"): RegExp {
  const id = `${flags}/${source}`;
  const pattern =
    compiled.get(id) ??
    new RegExp(
      source.replace(/\{([a-z]+)\}/g, (whole, name: string) => CLASSES[name] ?? whole),
      flags,
    );
  compiled.set(id, pattern);
  return pattern;
}

export function holds(text: string, source: string | undefined, flags?: string): boolean {
  return source !== undefined && text.search(markPattern(source, flags)) >= 0;
}

export function marksIn(text: string, kind: KeyKind | "amount" | "key" | "mark"): string[] {
  return text.match(markPattern(`{${kind}}`)) ?? [];
}

/**
 * Each week, name and amount found in a text is swapped for one private character, its mark, so that the rules for
 * pairing them can be short patterns. This holds what the marks stand for.
 */
export class Marks {
  readonly #keys = new Map<string, Key>();
  readonly #amounts = new Map<string, OrderAmount>();
  readonly #counts = { week: 0, person: 0, amount: 0 };

  #next(kind: keyof typeof FIRST): string {
    if (this.#counts[kind] === ROOM) throw new Doubt("That's more than I can follow. Could you send a shorter list?");
    return String.fromCharCode(FIRST[kind] + this.#counts[kind]++);
  }

  addKey(kind: KeyKind, ids: readonly (string | number)[], scope: Key["scope"] = "named"): string {
    const mark = this.#next(kind);
    this.#keys.set(mark, { ids: [...new Set(ids.map(String))], scope });
    return mark;
  }

  addAmount(amount: OrderAmount): string {
    const mark = this.#next("amount");
    this.#amounts.set(mark, amount);
    return mark;
  }

  key(mark: string): Key {
    return this.#keys.get(mark) as Key;
  }

  amount(mark: string): OrderAmount {
    return this.#amounts.get(mark) as OrderAmount;
  }
}
