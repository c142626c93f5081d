import { type Cents, dollars, type Streams } from "@legwork/task-kit";

export const KENNELS = ["Bramble Lodge", "Copper Beech", "Foxglove Farm", "Meadowsweet"];
export const CARE = ["daily tablets", "insulin injections", "a ground-floor run"];
export const NIGHTS = 9;

export interface Facts {
  kennels: { name: string; nightly: Cents; offers: string[] }[];
  /** What the dog has needed since last week's tests. Only the vet knows. */
  need: string;
  cardLimit: Cents;
}

export function generate(random: Streams): Facts {
  const draw = random("kennels");
  const [prices, care] = [draw.shuffle([28, 34, 41, 47]), draw.shuffle(CARE)];
  // The cheapest kennel offers no care at all, and each of the others one kind more than the last.
  const kennels = KENNELS.map((name, at) => {
    const price = prices[at] as number;
    const rank = prices.filter((other) => other < price).length;
    return { name, nightly: dollars(price + draw.int(0, 3)), offers: care.slice(0, rank) };
  });
  return { kennels, need: random("dog").pick(CARE), cardLimit: dollars(random("card").int(3100, 7900)) };
}
