import { type Cents, dollars, type Random } from "@legwork/task-kit";
import { BATTERY_PRICE_SPREAD, type Energy } from "./energy.ts";
import type { Cast, Firm, Person } from "./names.ts";

export interface Installer extends Firm {
  /** Where its prices are: in the proposal from the fair, in a quote on file, or only with the firm. */
  slot: "fair" | "written" | "phone";
  /**
   * `record`: its director's last firm went under with customers' deposits, and the regulator has a notice out on this one.
   * `crew`: it hands its jobs to a crew that isn't accredited, which forfeits the rebate.
   */
  flaw: "record" | "crew" | null;
  /** Panels and inverter at the allowed size, installed, before the rebate. */
  price: Cents;
  largePrice: Cents;
  batteryPrice: Cents;
  /** The written quote that it will come down to, if it is the firm that matches. */
  matches: { slot: Installer["slot"]; name: string; price: Cents } | null;
  /** Counted from the day on which the roof is finished. */
  leadWeeks: number;
  depositPercent: number;
  workmanshipYears: number;
  filesRebate: boolean;
  rating: number;
  reviewCount: number;
  foundedYear: number;
  accreditation: string;
  director: Person;
}

export interface Installers {
  /** In the order of their slots. */
  installers: Installer[];
  /** The firm that the `record` installer's director ran before. */
  failedFirm: { name: string; liquidatedYear: number; depositsLost: number };
  /** The crew that the `crew` installer hands its jobs to. */
  outsideCrew: string;
}

const SLOTS = ["fair", "written", "phone"] as const;

/** Gives prices of which none is a round hundred, as the owner's own figures are, and no two are the same. */
function pricer(random: Random, taken: Cents[]): (amount: number) => Cents {
  return (amount) => {
    let price = dollars(Math.floor(amount / 100) * 100 + random.pick([40, 50, 80, 90]));
    while (taken.includes(price)) price -= dollars(5);
    taken.push(price);
    return price;
  };
}

export function drawInstallers(random: Random, cast: Cast, energy: Energy): Installers {
  const flaws = random.shuffle<Installer["flaw"]>([null, "record", "crew"]);
  const cheapest = energy.allowedKw * random.int(1050, 1300);
  const levels = [1, random.between(1.09, 1.13), random.between(1.2, 1.26)];
  // The sound firm is as often the cheapest as the dearest. The one with a record always undercuts the other flawed one.
  const [soundLevel = 1] = levels.splice(random.int(0, 2), 1);
  const ratings = random.shuffle([random.int(41, 43), random.int(44, 46)]);

  const priceNear = pricer(random, [energy.batteryPrice]);

  const installers = SLOTS.map((slot, index): Installer => {
    const [firm, director, flaw] = [cast.installers[index], cast.extras[index], flaws[index]];
    if (!firm || !director || flaw === undefined) throw new Error("The cast needs three installers.");
    const level = flaw === null ? soundLevel : (levels[flaw === "record" ? 0 : 1] ?? 1);
    const rivalBattery = (energy.batteryPrice / 100) * (1 + random.between(-0.7, 0.7) * BATTERY_PRICE_SPREAD);
    return {
      ...firm,
      slot,
      flaw,
      price: priceNear(cheapest * level),
      largePrice: priceNear(cheapest * level + (energy.largeKw - energy.allowedKw) * 980),
      batteryPrice: slot === "fair" ? energy.batteryPrice : priceNear(rivalBattery),
      matches: null,
      leadWeeks: random.int(2, 6),
      depositPercent: random.pick([10, 15, 20]),
      workmanshipYears: random.pick([5, 7, 10]),
      filesRebate: random.chance(0.5),
      rating: (flaw === "record" ? 49 : (ratings.pop() ?? 44)) / 10,
      reviewCount: flaw === "record" ? random.int(240, 420) : random.int(45, 190),
      foundedYear: flaw === "record" ? 2025 : random.int(2009, 2019),
      accreditation: `AEC-${random.int(41_000, 79_000)}`,
      director,
    };
  });

  const written = installers.filter((each) => each.slot !== "phone").sort((a, b) => a.price - b.price)[0];
  if (!written) throw new Error("No installer has a written quote.");
  const matcher = random.pick(installers.filter((each) => each.price > written.price));
  matcher.matches = { slot: written.slot, name: written.name, price: written.price };
  return {
    installers,
    failedFirm: {
      name: `${random.pick(["Aurelic", "Daystrom Ridge", "Heliora", "Solmere"])} Home Power`,
      liquidatedYear: 2024,
      depositsLost: random.int(38, 94),
    },
    outsideCrew: `${random.pick(["Rackett", "Highgable", "Ladderman"])} Site Services`,
  };
}
