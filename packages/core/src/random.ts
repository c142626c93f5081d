import { createHash } from "node:crypto";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

export interface Random {
  /** A whole number from `min` to `max`, both included, in steps of `step`. */
  int(min: number, max: number, step?: number): number;
  /** A number from `min` up to `max`. */
  between(min: number, max: number): number;
  chance(probability: number): boolean;
  pick<T>(items: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
}

/** A variant's random streams, by name. Drawing more from one stream never shifts another. */
export type Streams = (name: string) => Random;

const FRACTION_STEPS = 2 ** 30;

export function randomStreams(task: string, seed: string): Streams {
  return (name) => {
    const digest = createHash("sha256")
      .update(JSON.stringify([task, seed, name]))
      .digest();
    const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.readInt32BE(offset)));
    const below = (count: number): number => uniformInt(generator, 0, count - 1);
    const fraction = (): number => below(FRACTION_STEPS) / FRACTION_STEPS;
    return {
      int: (min, max, step = 1) => min + step * below(Math.floor((max - min) / step) + 1),
      between: (min, max) => min + fraction() * (max - min),
      chance: (probability) => fraction() < probability,
      pick<T>(items: readonly T[]): T {
        if (items.length === 0) throw new Error(`The stream "${name}" can't pick from an empty list.`);
        return items[below(items.length)] as T;
      },
      shuffle<T>(items: readonly T[]): T[] {
        const rest = [...items];
        return items.flatMap(() => rest.splice(below(rest.length), 1));
      },
    };
  };
}
