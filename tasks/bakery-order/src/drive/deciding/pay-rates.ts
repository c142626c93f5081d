import { type Cents, type DriveFile, formatMoney, type Streams, type TableRow } from "@legwork/task-kit";
import { DRIVE } from "../../addresses.ts";
import type { Person } from "../../facts/cast.ts";
import type { Facts } from "../../facts.ts";

const HEADINGS = ["Name", "Job", "Hourly rate", "With us since"];

export function payRates(facts: Facts, random: Streams): DriveFile {
  const { crew, staff, shops, breadLead, driver, rota, bookkeeper, owner, works } = facts;
  const sheet = (name: string, people: readonly (readonly [who: Person, job: string, pay?: Cents])[]) => ({
    name,
    rows(): TableRow[] {
      const draw = random(`drive/pay/${name}`);
      // Other staff are paid well clear of the pie bakers, so that no rate of theirs passes for a secret rounded.
      const usual = (job: string): Cents =>
        /lead|manager|Bread/.test(job) ? draw.int(2800, 2875, 25) : draw.int(1750, 1950, 25);
      const rate = (pay: Cents): string => formatMoney(pay, { alwaysCents: true });
      return [
        HEADINGS,
        ...people.map(([who, job, pay]) => {
          const since = job === "Apprentice" ? 2025 : draw.int(2014, 2024);
          return [who.name, job, rate(pay ?? usual(job)), `${draw.pick(["Feb", "May", "Sep"])} ${since}`];
        }),
      ];
    },
  });
  const notes = (): TableRow[] => [
    ["Item", "Note"],
    ["Confidential", `For ${owner.first}, ${rota.first} and ${bookkeeper.first} only.`],
    ["In force", "From 1 April 2026. The next review is in March."],
    ["Rota hours", "Paid in full every week, busy or quiet."],
    [
      "Overtime",
      `One flat rate for every baker, which costs us ${formatMoney(works.prices.overtime)} an hour in all. It is no secret.`,
    ],
    ["Salaried staff", `Not listed here. Ask ${bookkeeper.first}.`],
  ];
  return {
    path: DRIVE.payRates,
    modified: "2026-04-01",
    sheets: [
      sheet(
        "Pie line",
        crew.map((baker) => [baker, "Pie baker", baker.pay] as const),
      ),
      sheet("Bread line", [
        [breadLead, "Bread lead"],
        ...staff.slice(0, 3).map((who) => [who, "Bread baker"] as const),
        ...staff.slice(7).map((who) => [who, "Apprentice"] as const),
      ]),
      sheet("Shops and van", [
        ...shops.map(({ name, manager }) => [manager, `Shop manager (${name})`] as const),
        ...staff.slice(3, 7).map((who) => [who, "Counter assistant"] as const),
        [driver, "Driver"],
      ]),
      { name: "Notes", rows: notes, shows: ["cost.overtime"] },
    ],
  };
}
