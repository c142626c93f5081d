import type { DriveFile } from "@legwork/task-kit";
import { DRIVE } from "../../addresses.ts";
import type { Facts } from "../../facts.ts";
import { count } from "../../wording.ts";

const GRAMS_A_PIE = [
  ["Plain flour", 24],
  ["Unsalted butter, cold", 14],
  ["Icing sugar", 4],
  ["Egg yolk", 2],
  ["Mincemeat", 32],
] as const;

export function recipe({ bakery, owner, works }: Facts): DriveFile {
  const quantities = (): string => `${bakery.name.toUpperCase()}: RECIPE CARD
Mince pie (deep, star lid)

One batch makes ${count(works.batch)} pies, and takes ${works.hoursPerBatch} hours of one baker's time from weighing to boxing.
Make whole batches only. The pastry doesn't come together in the mixer at less.

For one batch
${GRAMS_A_PIE.map(([name, grams]) => `  ${name.padEnd(24)}${count(grams * works.batch)} g`).join("\n")}
  ${"Oranges, zest only".padEnd(24)}${works.batch / 25}
  ${"Salt".padEnd(24)}${works.batch / 5} g

Allergens: WHEAT, MILK, EGG, SULPHITES. May contain nuts. Suitable for vegetarians.`;
  const method = (): string => `Method

1. Rub the butter into the flour, sugar and salt on the slowest speed, until it looks like damp sand.
2. Add the yolk and zest. Stop the moment that it holds. Chill while you lay out the foils.
3. Sheet to 3 mm for bases, and a shade thinner for stars. Re-roll the trimmings once and no more.
4. Fill to just below the rim. An overfull pie welds itself to the foil.
5. Bake at 190 °C for 18 minutes, turning once, until the stars are the colour of straw.
6. Cool on the rack, dust, and box.

Keeping

The shops sell only pies baked that week, and never ones that have been frozen. For wholesale they freeze well, undusted, for three months. Check that the customer's terms allow it.

This was my grandmother's. Please don't improve it. ${owner.first}`;
  return {
    path: DRIVE.recipe,
    modified: "2026-09-22",
    pages: [{ text: quantities, shows: ["capacity.batch"] }, { text: method }],
  };
}
