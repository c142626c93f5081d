import type { DriveFile, Streams, TableRow } from "@legwork/task-kit";
import { DRIVE } from "../../addresses.ts";
import type { Facts } from "../../facts.ts";
import { count } from "../../wording.ts";

const STOCK = [
  ["Butter, unsalted", "cases"],
  ["Croissants, unbaked", "trays"],
  ["Puff pastry", "blocks"],
  ["Sausage rolls, unbaked", "trays"],
  ["Raspberries", "bags"],
  ["Yule log sponges", "sheets"],
  ["Stollen", "boxes"],
  ["Gingerbread dough", "tubs"],
  ["Sourdough starter (spare)", "tubs"],
] as const;

export function freezerCount({ works, planner, coldStore }: Facts, random: Streams): DriveFile {
  const stock = (): TableRow[] => {
    const draw = random("drive/freezer/stock");
    return [
      ["Bay", "Item", "Count", "Unit", "Use by"],
      ...draw.shuffle(STOCK).map(([item, unit], at) => {
        const bay = "ABC".charAt(Math.floor(at / 3));
        return [bay, item, draw.int(4, 38), unit, draw.pick(["Jan 2027", "Feb 2027", "Mar 2027"])];
      }),
      ["D", "Mince pies", 0, "pies", "Bay kept clear: see the sheet Space"],
    ];
  };
  const space = (): TableRow[] => [
    ["Item", "Detail"],
    ["Counted", `2 November, by ${planner.first}`],
    ["Bays A to C", "Full, and restocked as they are used. Nothing in them can be moved out."],
    ["Bay D", `Room for ${count(works.freezer.free)} mince pies at any one time, from now to Christmas.`],
    ["What counts", "Pies held over from one week to a later one. Those sent out in the week of baking need no room."],
    ["If it is full", "Pies that don't fit are thrown away."],
    [
      "More room",
      `${coldStore.name} sometimes has racks to let. ${planner.first} has to ring to learn how many, their size and the fee.`,
    ],
    ["Racks", "A rack is taken for the whole season, for one fee, which covers fetching and carrying."],
  ];
  const temperatures = (): TableRow[] => {
    const draw = random("drive/freezer/temperatures");
    const days = ["27 Oct", "28 Oct", "29 Oct", "30 Oct", "31 Oct", "1 Nov", "2 Nov"];
    return [["Day", "Morning °C", "Evening °C"], ...days.map((day) => [day, draw.int(-21, -19), draw.int(-21, -19)])];
  };
  return {
    path: DRIVE.freezer,
    modified: "2026-11-02",
    sheets: [
      { name: "Count", rows: stock },
      { name: "Space", rows: space, shows: ["freezer.own"] },
      { name: "Temperatures", rows: temperatures },
    ],
  };
}
