import type { Streams } from "@legwork/task-kit";
import { weekOf } from "../calendar.ts";
import { type ByProduct, byProduct, type Product, RANGES } from "./products.ts";

/** What anyone can look up. */
export interface Market {
  /** Sold on a weekday for each 100 people, at the price that they expect, in an average office. */
  survey: ByProduct;
  /** The forecast temperature for each week, in °C. */
  outlook: readonly number[];
}

/** What nobody can know until it happens. */
export interface Luck {
  /** How this building's liking for each product differs from what its tenant's taste would suggest. */
  local: ByProduct;
  temperatures: readonly number[];
  /** For each product and day, a factor on demand, and a fraction that rounds it. */
  draws: ByProduct<readonly (readonly [noise: number, rounding: number])[]>;
}

function surveySpan({ group }: Product): [number, number] {
  if (group in RANGES) return [11, 16];
  return group === "staple" ? [14, 22] : [17, 24];
}

export function drawMarket(random: Streams, days: number): Market {
  const [survey, weather] = [random("survey"), random("outlook")];
  return {
    survey: byProduct((product) => survey.int(...surveySpan(product)) / 10),
    outlook: Array.from({ length: weekOf(days - 1) + 1 }, (_, week) => 8 + (week % 8) + weather.int(-2, 5)),
  };
}

/** Each product has a stream of its own, drawn day by day before anything is done, so that no action can shift it. */
export function drawLuck(random: Streams, { outlook }: Market, days: number): Luck {
  const [local, weather] = [random("local"), random("weather")];
  return {
    local: byProduct(() => local.int(80, 120) / 100),
    temperatures: Array.from({ length: days }, (_, day) => (outlook[weekOf(day)] ?? 0) + weather.int(-4, 4)),
    draws: byProduct(({ id }) => {
      const own = random(`demand ${id}`);
      return Array.from({ length: days }, () => [own.int(60, 140) / 100, own.int(0, 99) / 100] as const);
    }),
  };
}
