import type { Cents, WorldDate } from "@legwork/task-kit";
import { type Filed, stale, workbook } from "../filing.ts";
import { BREADS, BUNS, type Good, PIES } from "../goods.ts";
import { table, typed } from "../tables.ts";

function everyday(name: string, modified: WorldDate, goods: Good[], note: string): Filed {
  return workbook(`Finance/Costings/${name} 2026.xlsx`, modified, ["For one", "Basis"], (random) => [
    table(
      "Product|Ingredients $|Wrapping $|Shop price $|Left for wages and overheads $",
      goods.map(({ name: product, price }) => {
        const [ingredients, wrapping] = [5 * Math.round((price * random.between(0.2, 0.32)) / 5), random.int(5, 15, 5)];
        return [product, ingredients, wrapping, price, price - ingredients - wrapping];
      }),
    ),
    typed(`Basis\nRounded to the nearest five cents.\n${note}`),
  ]);
}

/** `mincePie` is below anything that this year's can cost. */
function seasonal(year: number, mincePie: Cents): Filed {
  return stale(
    "cost.ingredients",
    workbook(`Finance/Costings/Seasonal lines ${year}.xlsx`, `${year}-10-09`, [`${year} prices`], (random) => [
      [
        ...table(`Product|Season|Ingredients in ${year} $`, [
          ["Hot cross bun", "Easter", random.int(20, 25, 5)],
          ["Simnel slice", "Easter", random.int(90, 110, 5)],
          ["Strawberry tart", "Summer", random.int(120, 150, 5)],
          ["Mince pie", "Christmas", mincePie],
          ["Stollen", "Christmas", random.int(380, 460, 5)],
        ]),
        [`OLD: at ${year}'s prices for butter and fruit, which have risen since. Don't quote from this.`],
      ],
    ]),
  );
}

export function costings(): Filed[] {
  return [
    seasonal(2024, 50),
    seasonal(2025, 60),
    everyday("Bread", "2026-09-29", BREADS, "Flour at the mill's September prices. The starter is counted as flour."),
    everyday("Buns and cakes", "2026-10-14", BUNS, "Tray ends are counted as waste, though the staff disagree."),
    everyday("Everyday pies", "2026-06-09", PIES, "Meat is weighed raw. Seasonal lines have a workbook of their own."),
  ];
}
