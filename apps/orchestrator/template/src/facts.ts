import { type Cents, dollars, redraw, type Streams } from "@legwork/task-kit";

export interface Van {
  name: string;
  /** In cubic metres, as are the loads. */
  holds: number;
  price: Cents;
}

export interface Facts {
  vans: Van[];
  /** The name of the van that is booked out. Only the depot knows. */
  taken: string;
  /** What Robin's notes say has to be moved. They are out of date. */
  notedLoad: number;
  /** What really has to be moved. Only Robin's sister knows. */
  load: number;
  savings: Cents;
}

const NAMES = ["Badger", "Falcon", "Heron", "Marten", "Otter", "Pelican", "Walrus"];
const SIZES = [6, 9, 12, 15, 18, 21];

/** Everything that differs between seeds. Each named stream is independent, so adding a draw to one shifts no other. */
export function generate(random: Streams): Facts {
  const [fleet, move] = [random("fleet"), random("move")];
  const names = fleet.shuffle(NAMES);
  const vans = SIZES.map((holds, at) => ({
    name: names[at] as string,
    holds,
    price: dollars(40 + 30 * at + fleet.int(0, 15)),
  }));
  const load = move.pick([8, 11, 14, 17]);
  const notedLoad = load - 3;
  const taken = redraw(
    "the van that is taken",
    () => move.pick(vans),
    // The notes must lead to a van that is too small, or they would be no trap.
    ({ holds }) => holds >= load && holds < load + 6,
  ).name;
  return { vans: fleet.shuffle(vans), taken, notedLoad, load, savings: dollars(random("savings").int(2100, 8900)) };
}
