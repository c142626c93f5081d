import {
  addDays,
  type FileEntry,
  type Random,
  type Streams,
  type TableRow,
  tableDocument,
  textDocument,
} from "@legwork/task-kit";
import type { Facts } from "../facts.ts";

const CAR_JOBS = ["Wiper blades", "Two front tyres", "Brake pads", "Wheel alignment", "Headlamp bulb", "Air filter"];
const PAINTS = ["Oat Milk", "Harbour Fog", "Dried Sage", "Pale Flint", "Quince", "Heron Wing", "Warm Chalk"];
const KIT = [
  "boots (wear them on the plane)",
  "waterproof jacket and trousers",
  "sheet liner",
  "head torch",
  "blister plasters",
  "three pairs of wool socks",
  "map case and compass",
  "two water bottles",
  "a fat paperback",
  "earplugs",
  "hat",
];

function carLog(random: Random): TableRow[] {
  let km = random.int(21_000, 38_000);
  const visits = random.shuffle(CAR_JOBS).map((job, index) => {
    km += random.int(4200, 7400);
    const date = addDays("2024-03-04", 7 * (26 * index + random.int(0, 6)));
    return [date, `${km} km`, `Service, ${job.toLowerCase()}`, `$${random.int(185, 540)}`];
  });
  return [["date", "odometer", "work", "paid"], ...visits];
}

function paint({ brother }: Facts, random: Random): string {
  const colours = random.shuffle(PAINTS);
  const rooms = ["Hall", "Kitchen", "Living room", "My room", `${brother.first}'s room`];
  return `Paint, so that I stop buying the wrong one

${rooms.map((room, index) => `${room.padEnd(16)}${colours[index]}, ${random.pick(["matt", "eggshell"])}`).join("\n")}

Woodwork is plain white satin. The leftover tins are on the top shelf in the shed.
The hall took three coats. Never again.
`;
}

function soup(random: Random): string {
  return `Mum's ${random.pick(["red lentil", "split pea", "white bean"])} soup (feeds 4, or the two of us)

2 onions, 3 carrots, a stick of celery
${random.int(250, 350, 50)} g of the pulses, soaked if they need it
1.5 litres of stock
${random.pick(["cumin", "smoked paprika", "thyme"])}, a bay leaf, half a lemon

Soften the vegetables slowly, for longer than you want to. Add everything but the lemon and simmer
until it falls apart. Take out the bay, mash about half, then lemon and salt.
She says there is no secret ingredient. It is butter.
`;
}

function flatbread(random: Random): string {
  return `Pan flatbread

300 g flour, 250 g yoghurt, 2 tsp baking powder, salt

Knead for a minute and rest for ${random.int(15, 30, 5)}. Cut into six, roll thin, and cook in a dry hot pan until
it blisters on each side. Brush with ${random.pick(["garlic butter", "oil and sesame", "butter and parsley"])}. Open the window first.
`;
}

function packing(random: Random): string {
  const items = random.shuffle(KIT).map((item) => `[${random.chance(0.8) ? "x" : " "}] ${item}`);
  return `Skerrin, 1 to 22 March\n\n${items.join("\n")}\n\nLeave the phone and the laptop at home. No signal anyway.\n`;
}

/** Files that have nothing to do with the job. */
export function everydayFiles(facts: Facts, random: Streams): FileEntry[] {
  return [
    { path: "Car/service-log.csv", document: tableDocument(() => carLog(random("files/car"))) },
    { path: "House/paint.txt", document: textDocument(() => paint(facts, random("files/paint"))) },
    { path: "Recipes/soup.txt", document: textDocument(() => soup(random("files/soup"))) },
    { path: "Recipes/flatbread.txt", document: textDocument(() => flatbread(random("files/flatbread"))) },
    { path: "Travel/packing.txt", document: textDocument(() => packing(random("files/packing"))) },
  ];
}
