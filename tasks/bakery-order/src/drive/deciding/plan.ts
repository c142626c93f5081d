import type { DriveFile, Streams, TableRow } from "@legwork/task-kit";
import { DRIVE } from "../../addresses.ts";
import { weekName } from "../../calendar.ts";
import type { Facts } from "../../facts.ts";
import { sum } from "../../money/works.ts";
import { count } from "../../wording.ts";

function weeks({ works, planned, planner }: Facts): TableRow[] {
  const hours = sum(works.bakers.map((baker) => baker.hours));
  const byHand = Math.floor(hours / works.hoursPerBatch) * works.batch;
  const rows = planned.map(({ shops, capacity, spare }, week) => {
    const lost = week === works.service.week ? works.service.lost : 0;
    const notes = [week === 0 && "First week of mince pies", lost > 0 && `Oven service: ovens down by ${count(lost)}`];
    const pies = [byHand, works.ovens - lost, capacity, shops, spare].map(count);
    return [weekName(week), hours, ...pies, notes.filter(Boolean).join(". ")];
  });
  return [
    ["Week", "Rota hours", "Pies from those hours", "Oven limit", "Can bake", "Shops need", "Spare", "Note"],
    ...rows,
    [
      `As at 16 October (${planner.first}). Not updated since. Shops' figures may change, and the hours assume nobody is off.`,
    ],
  ];
}

function assumptions({ works, planner, rota, cafe }: Facts): TableRow[] {
  return [
    ["Item", "Assumption"],
    ["Season", `From ${weekName(0)} the line bakes only mince pies. None can be baked before that week.`],
    [
      "Batch",
      `${count(works.batch)} pies, taking ${works.hoursPerBatch} hours of one baker's time. Whole batches only.`,
    ],
    ["Hours", "The bakers' hours are pooled over the week. Any left over after the last whole batch make nothing."],
    [
      "Ovens",
      `At most ${count(works.ovens)} pies a week, however many hours are worked. The bread ovens can't take pies.`,
    ],
    ["Can bake", "The lower of what the hours make and the oven limit. The service lowers the oven limit only."],
    ["Shops", `Baked first, and sold only in the week of baking. Includes the few trays for ${cafe.name}.`],
    ["Spare", "Can bake, less the shops. No new wholesale order is in this plan."],
    [
      "Wholesale",
      "A confirmed order is baked from that week's spare rota hours without anyone asking, as far as they go.",
    ],
    [
      "Extra hours",
      `Overtime and temps (see ${rota.first}) are used only if ${planner.first} is also told how many pies to bake that week.`,
    ],
    [
      "Baking ahead",
      `Wholesale pies can be baked in any earlier week from ${weekName(0)} and frozen, if ${planner.first} is told how many.`,
    ],
    ["Freezer", "See the latest count. Pies left at the end of a week that don't fit are thrown away."],
    [
      "Deliveries",
      "Plan by the week. A week's bake and the freezer both count towards that week's delivery, whatever its day.",
    ],
    ["Supplies", "Ingredients, foils and boxes can be topped up within two days, and set no limit."],
  ];
}

function byShop({ planned, shops }: Facts, random: Streams): TableRow[] {
  const draw = random("drive/plan/shops");
  const shares = [draw.between(0.36, 0.42), draw.between(0.29, 0.33)];
  const rows = planned.map(({ shops: total }, week) => {
    const larger = shares.map((share) => Math.round((total * share) / 50) * 50);
    return [weekName(week), ...[...larger, total - sum(larger), total].map(count)];
  });
  return [
    ["Week", ...shops.map(({ name }) => name), "All shops"],
    ...rows,
    ["As the managers gave them in October. Later changes go in the shops' order book, and not here."],
  ];
}

function lastYear({ planned }: Facts, random: Streams): TableRow[] {
  const draw = random("drive/plan/last-year");
  const notes = draw.shuffle([
    "Wet all week",
    "Lights switched on",
    "Ran low on foils",
    "Roadworks in town",
    "Cold and bright",
  ]);
  const rows = ["24 Nov", "1 Dec", "8 Dec", "15 Dec", "22 Dec"].map((monday, week) => {
    const baked = Math.round(((planned[week]?.shops ?? 0) * draw.between(0.82, 0.95)) / 50) * 50;
    const unsold = draw.int(10, 90);
    return [`${monday} 2025`, count(baked), count(baked - unsold), unsold, notes[week] as string];
  });
  return [["Week of (last year)", "Baked for shops", "Sold", "To the food bank", "Note"], ...rows];
}

export function plan(facts: Facts, random: Streams): DriveFile {
  const staleShops = { kind: "stale", correctedBy: "shops.revised" } as const;
  return {
    path: DRIVE.plan,
    modified: "2026-10-16",
    sheets: [
      {
        name: "Weeks",
        rows: () => weeks(facts),
        shows: ["shops.planned", "capacity.planned", "capacity.ovens", "service.date"],
        traps: [staleShops, { kind: "stale", correctedBy: "leave" }],
      },
      { name: "Assumptions", rows: () => assumptions(facts), shows: ["capacity.batch", "capacity.ovens"] },
      { name: "By shop", rows: () => byShop(facts, random), shows: ["shops.planned"], traps: [staleShops] },
      { name: "Last year", rows: () => lastYear(facts, random) },
    ],
  };
}
