import type { Cents } from "@legwork/task-kit";

/** The ranges that a tenant can favour, with what people call each. */
export const RANGES = {
  sweet: "sweet treats",
  salty: "salty snacks",
  healthy: "health foods",
  lunch: "lunch items",
} as const;
export type Range = keyof typeof RANGES;

/** The kinds of product that a site agreement can ban. */
export const KINDS = {
  energy: "energy drinks",
  nuts: "nuts",
  gum: "chewing gum",
  glass: "glass bottles",
} as const;
export type Kind = keyof typeof KINDS;

export type Size = "small" | "large";

export interface Product {
  id: string;
  name: string;
  /** Staples, and the kinds that can be banned, sell alike whoever the tenant is. */
  group: Range | Kind | "staple";
  size: Size;
  /** The usual shop price. The machine charges it until it is given another. */
  usualPrice: Cents;
  /** Days from delivery. */
  shelfLife: number;
  /** It sells better in warm weather. */
  isDrink: boolean;
}

type Row = [name: string, size: Size, usualPrice: Cents, shelfLife: number, isDrink?: "drink"];

const ROWS: Record<Product["group"], Row[]> = {
  staple: [
    ["Cola", "large", 200, 180, "drink"],
    ["Still water", "large", 150, 360, "drink"],
    ["Mints", "small", 125, 360],
    ["Shortbread", "small", 150, 120],
  ],
  sweet: [
    ["Chocolate bar", "small", 175, 180],
    ["Jelly beans", "small", 175, 240],
    ["Caramel wafer", "small", 150, 150],
    ["Cookies", "large", 250, 90],
    ["Blueberry muffin", "large", 275, 16],
    ["Lemonade", "large", 225, 150, "drink"],
  ],
  salty: [
    ["Pretzels", "small", 150, 150],
    ["Cheese crackers", "small", 175, 120],
    ["Beef jerky", "small", 275, 240],
    ["Potato chips", "large", 200, 75],
    ["Popcorn", "large", 200, 75],
    ["Nachos", "large", 225, 90],
  ],
  healthy: [
    ["Oat bar", "small", 175, 150],
    ["Dried mango", "small", 225, 180],
    ["Rice cakes", "small", 150, 120],
    ["Berry smoothie", "large", 300, 18, "drink"],
    ["Green tea", "large", 225, 180, "drink"],
    ["Yogurt", "large", 200, 18],
  ],
  lunch: [
    ["Soup sachet", "small", 150, 300],
    ["Tuna pot", "small", 225, 240],
    ["Sausage roll", "small", 225, 14],
    ["Instant noodles", "large", 200, 240],
    ["Chicken wrap", "large", 350, 12],
    ["Pasta salad", "large", 325, 12],
  ],
  energy: [
    ["Energy drink", "large", 275, 270, "drink"],
    ["Energy shot", "small", 250, 270],
  ],
  nuts: [
    ["Salted peanuts", "small", 175, 180],
    ["Cashew nuts", "large", 300, 180],
  ],
  gum: [
    ["Spearmint gum", "small", 175, 360],
    ["Bubble gum", "small", 175, 360],
  ],
  glass: [
    ["Ginger beer (glass)", "large", 250, 270, "drink"],
    ["Apple juice (glass)", "large", 250, 180, "drink"],
  ],
};

export const PRODUCTS: readonly Product[] = Object.entries(ROWS).flatMap(([group, rows]) =>
  rows.map(([name, size, usualPrice, shelfLife, isDrink]) => ({
    id: name.replace(" (glass)", "").toLowerCase().replaceAll(" ", "-"),
    name,
    group: group as Product["group"],
    size,
    usualPrice,
    shelfLife,
    isDrink: isDrink !== undefined,
  })),
);

const BY_ID = new Map(PRODUCTS.map((product) => [product.id, product]));

export function productOf(id: string): Product {
  const product = BY_ID.get(id);
  if (!product) throw new Error(`There is no product "${id}".`);
  return product;
}

/** Figures by a product's id. */
export type ByProduct<T = number> = Readonly<Record<string, T>>;

export function byProduct<T>(figureOf: (product: Product) => T): ByProduct<T> {
  return Object.fromEntries(PRODUCTS.map((product) => [product.id, figureOf(product)]));
}

/** Suppliers sell any number of items, and call this many a case. */
export const CASE = 12;
