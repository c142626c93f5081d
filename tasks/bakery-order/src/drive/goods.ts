import type { Cents } from "@legwork/task-kit";

export interface Good {
  name: string;
  /** In the shops, or from the supplier. Always a multiple of five cents. */
  price: Cents;
  /** About how many a shop sells in a day, or the bakery buys at a time. */
  usual: number;
}

function goods(...rows: [string, Cents, number][]): Good[] {
  return rows.map(([name, price, usual]) => ({ name, price, usual }));
}

export const BREADS: Good[] = goods(
  ["White tin", 420, 60],
  ["Country sourdough", 750, 48],
  ["Seeded wholemeal", 540, 36],
  ["Dark rye", 680, 14],
  ["Baguette", 360, 44],
  ["Morning roll", 110, 120],
);

export const BUNS: Good[] = goods(
  ["Cinnamon bun", 390, 52],
  ["Cheese scone", 320, 34],
  ["Ginger parkin", 340, 20],
  ["Lemon drizzle slice", 380, 26],
);

/** What the pie line bakes outside the mince pie season. */
export const PIES: Good[] = goods(
  ["Steak and ale pie", 650, 46],
  ["Chicken and leek pie", 620, 42],
  ["Cheese and onion pasty", 480, 50],
  ["Sausage roll", 400, 84],
  ["Apple pie", 440, 32],
);

export const RANGE: Good[] = [...BREADS, ...BUNS, ...PIES];

export const FLOURS: Good[] = goods(
  ["Strong white, 16 kg", 1850, 110],
  ["Stoneground wholemeal, 16 kg", 1925, 26],
  ["Plain pastry flour, 16 kg", 1575, 44],
  ["Dark rye, 16 kg", 2950, 6],
  ["Semolina, 10 kg", 1490, 4],
  ["Rolled oats, 10 kg", 1860, 4],
);

export const PACKAGING: Good[] = goods(
  ["Kraft bread bags, 500", 3450, 12],
  ["Baguette sleeves, 500", 2980, 5],
  ["Greaseproof sheets, ream", 1475, 8],
  ["Cake boxes, 8 inch, 100", 4200, 4],
  ["Coffee cups and lids, 500", 5650, 7],
  ["Date labels, roll", 685, 10],
);
