import { addDays, formatDate, type Random, type WorldDate } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";
import { sum } from "../../money/works.ts";
import type { Filed } from "../filing.ts";
import { FLOURS, PACKAGING } from "../goods.ts";
import { mondaysFrom } from "../periods.ts";
import { price } from "../tables.ts";
import { type Scene, scan } from "./drawing.ts";
import { certificate, deliveryNote, receipt, recipeCard } from "./paper-scenes.ts";
import { display, meter, pavementBoard, whiteboard } from "./room-scenes.ts";

const PURCHASES: [day: WorldDate, shop: string, ...items: string[]][] = [
  ["2026-04-20", "NUTT & BOLT HARDWARE", "Sealant", "Mop hooks", "Masking tape"],
  ["2026-06-05", "CORNER PHARMACY", "Burn gel", "Eye wash"],
  ["2026-07-18", "WEIRSIDE STORES", "Lemonade", "Ice", "Paper plates", "Strawberries"],
  ["2026-08-27", "INKWELL STATIONERS", "Ring binders", "Marker pens", "Till rolls"],
  ["2026-09-19", "COOKS' SUPPLY CO", "Scrapers", "Piping bags", "Sieve", "Timer"],
  ["2026-10-15", "NUTT & BOLT HARDWARE", "Outdoor bulbs", "Wall plugs"],
  ["2026-11-03", "THE PAPER LANTERN", "Ribbon", "String", "Gold card"],
];

function deliveryNotes({ mill, packaging, breadLead, planner }: Facts): Filed[] {
  return mondaysFrom("2026-09-21", 7).map((monday, at) => {
    const [firm, goods, signer] = at % 3 === 1 ? [packaging, PACKAGING, planner] : [mill, FLOURS, breadLead];
    const day = addDays(monday, 2);
    return scan(`Suppliers/${firm.name}/Delivery notes/Scan ${day}.jpg`, day, deliveryNote, (random) =>
      [
        firm.name,
        formatDate(day),
        ...goods
          .slice(0, random.int(3, 6))
          .map(({ name, usual }) => `${String(random.int(1, Math.ceil(usual / 3))).padStart(3)} x ${name}`),
        `${signer.first} - ${random.pick(["all here", "one split, swapped", "came late", "checked", "wrapping damp"])}`,
      ].join("\n"),
    );
  });
}

function receipts({ town }: Facts): Filed[] {
  const line = (what: string, amount: number): string => what.padEnd(19) + price(amount).padStart(9);
  return PURCHASES.map(([day, shop, ...items]) =>
    scan(`Finance/Card receipts/Receipt ${day}.jpg`, day, receipt, (random) => {
      const amounts = items.map(() => random.int(295, 1895, 50));
      const bought = items.map((item, at) => line(item, amounts[at] ?? 0));
      return [shop, town, formatDate(day), "", ...bought, "", line("TOTAL", sum(amounts)), "Paid by card"].join("\n");
    }),
  );
}

function photos({ bakery, town, breadLead, planner, shops }: Facts): Filed[] {
  const photo = (folder: string, day: WorldDate, scene: Scene, writing: string | ((random: Random) => string)): Filed =>
    scan(`${folder}/IMG_${day.replaceAll("-", "")}.jpg`, day, scene, (random) =>
      typeof writing === "string" ? writing : writing(random),
    );
  const dial = (plate: string, from: number) => (random: Random) => `${plate}\n${from + random.int(0, 300)}`;
  const [certificates, boards, meters] = [
    "Food safety/Certificates",
    "Production/Whiteboard",
    "Premises/Utilities/Meters",
  ];
  const [first = "", second = "", third = ""] = shops.map(({ name }) => `Shops/${name}/Photos`);
  return [
    photo(
      certificates,
      "2025-04-29",
      certificate,
      `${town} District Council\nFood Hygiene Rating: 5\n${bakery.name}\nInspected 22 April 2025`,
    ),
    photo(
      certificates,
      "2025-09-30",
      certificate,
      `${town} College\nSupervising Food Safety\nAwarded with merit to\n${planner.name}\nSeptember 2025`,
    ),
    photo(
      "Marketing/Press",
      "2025-10-21",
      certificate,
      `County Bread Awards 2025\nSilver: Rye Loaf\n${breadLead.name}\n${bakery.name}`,
    ),
    photo(
      boards,
      "2026-03-31",
      whiteboard,
      "EASTER WEEK\nSoak fruit TONIGHT\nCrosses: thinner paste please\nGlaze is in the small pan\nWho has the good scraper?",
    ),
    photo(
      boards,
      "2026-07-02",
      whiteboard,
      "IT IS HOT\nIce in the dough water\nButter stays in the fridge\nShorter proves - watch them\nDrink something!",
    ),
    photo(
      boards,
      "2026-10-07",
      whiteboard,
      "NEW FLOUR\nHold back a jug, add by feel\nOne more minute on slow\nTin loaves fine\nBaguettes a bit tight",
    ),
    photo(first, "2026-09-12", display, "Country sourdough\nSeeded wholemeal\nStill warm"),
    photo(second, "2025-10-25", display, "Prize-winning rye\nWhite tin\nAsk us to slice it"),
    photo(third, "2026-08-01", display, "Half loaves too\nBaked this morning\nLast few"),
    photo(first, "2026-10-17", pavementBoard, "Parkin\nis back.\nTell your\ndentist"),
    photo(second, "2025-06-20", pavementBoard, "Yes, we're\nOPEN\nbehind\nthe digger"),
    photo(third, "2026-05-23", pavementBoard, "Regatta day\nPasties\nfor the\nriverbank"),
    photo(meters, "2026-06-30", meter, dial("GAS  cubic metres", 41_200)),
    photo(meters, "2026-09-30", meter, dial("GAS  cubic metres", 47_600)),
    photo(meters, "2026-10-01", meter, dial("WATER  cubic metres", 10_400)),
    photo(
      "Production/Recipes/Old cards",
      "2024-01-23",
      recipeCard,
      "Gran's bread pudding\n1 lb stale bread, soaked & squeezed\n8 oz fruit, 4 oz brown sugar\n3 oz suet, 1 egg, plenty of spice\nPress into a greased tin\nSlow oven till it smells done\nSugar on top while hot",
    ),
    photo(
      "Production/Recipes/Old cards",
      "2024-01-24",
      recipeCard,
      "Lemon drizzle (the real one)\n4 eggs & their weight in butter,\nsugar and flour. Rind of 3 lemons\nModerate oven, 40 mins\nPrick all over, pour on juice + sugar\nLeave it ALONE till cold",
    ),
  ];
}

export function scans(facts: Facts): Filed[] {
  return [deliveryNotes, receipts, photos].flatMap((files) => files(facts));
}
