import { randomBytes } from "node:crypto";
import { InputError, quote } from "@legwork/core";

const MAX_SEEDS = 100_000;
const MAX_SEED_LENGTH = 200;
const RANGE = /^(\d+)\s*[-–]\s*(\d+)$/;
const TOO_MANY = `A sweep takes up to ${MAX_SEEDS.toLocaleString("en-US")} seeds.`;

export interface SeedChoice {
  seeds: string[];
  /** How many unguessable seeds are wanted besides. */
  random: number;
}

export function randomSeed(): string {
  return randomBytes(16).toString("hex");
}

export function checkedSeed(seed: string): string {
  if (seed.trim() === "") throw new InputError("A seed is empty. Give any text, such as 7.");
  if (seed.length > MAX_SEED_LENGTH || /\p{Cc}|\p{Cs}/u.test(seed)) {
    throw new InputError(`The seed ${quote(seed)} won't do. Use up to ${MAX_SEED_LENGTH} characters, on one line.`);
  }
  return seed;
}

/** `008-010` keeps its zeros, as `008` alone would. */
function expandRange(typed: string, from: string, to: string): string[] {
  const count = BigInt(to) - BigInt(from) + 1n;
  if (count < 1n) throw new InputError(`The seed range ${quote(typed)} runs backward. Write ${to}-${from}.`);
  if (count > MAX_SEEDS) throw new InputError(`The seed range ${quote(typed)} is too large. ${TOO_MANY}`);
  return Array.from({ length: Number(count) }, (_, step) =>
    `${BigInt(from) + BigInt(step)}`.padStart(from.length, "0"),
  );
}

function randomCount(typed: string): number {
  const count = Number(/^random:\s*(\d+)$/i.exec(typed)?.[1] ?? 0);
  if (count < 1) throw new InputError(`${quote(typed)} needs a number of seeds from 1 up, as in random:5.`);
  return count;
}

/** Takes ranges, `random:N`, and any other strings, which stay as they were typed. */
export function parseSeeds(items: readonly string[]): SeedChoice {
  const seeds = new Set<string>();
  let random = 0;
  for (const item of items.map(checkedSeed)) {
    const [, from, to] = RANGE.exec(item) ?? [];
    if (from && to) for (const seed of expandRange(item, from, to)) seeds.add(seed);
    else if (/^random:/i.test(item)) random = Math.max(random, randomCount(item));
    else if (/^\d*\s*[-–]$/.test(item))
      throw new InputError(`The seed range ${quote(item)} has no end. Write it as 1-5.`);
    else seeds.add(item);
    if (seeds.size + random > MAX_SEEDS) throw new InputError(`There are too many seeds. ${TOO_MANY}`);
  }
  return { seeds: [...seeds], random };
}
