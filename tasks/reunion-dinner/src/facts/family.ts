import { type Random, redraw } from "@legwork/task-kit";

export interface Relative {
  /** Their id in the phone, which is what the son calls them or their given name: `ma`, `mei-ling`. */
  id: string;
  /** What the son calls them: `Ma`, `Mei Ling`, `Aunty Siew Lan`. */
  called: string;
  /** As on their bank account. */
  name: string;
  number: string;
  account: string;
}

export type HouseholdId = "own" | "parents" | "sister" | "brother" | "aunt" | "uncle" | "cousin";

export interface Household {
  id: HouseholdId;
  /** `Mei Ling's household`. */
  label: string;
  /** Whose word counts, and who pays. The son's own household has nobody to ask: his notes have it. */
  speaker?: Relative;
  /** Another member, who gives a number that is wrong, and says whom to ask. */
  other?: Relative & { thinks: number };
  /** Everyone who would come, as the son would name them. */
  members: string[];
  /** The seats that it takes: as many as its members, or none. */
  seats: number;
}

export interface Family {
  son: Relative;
  surname: string;
  relatives: Record<
    "father" | "mother" | "sister" | "brotherInLaw" | "brother" | "aunt" | "uncle" | "unclesWife" | "cousin",
    Relative
  >;
  households: Record<HouseholdId, Household>;
  /** Where the brother lives. The cousin has heard that he isn't coming, which is true if his household has no seats. */
  abroad: string;
  /** The true count. */
  seats: number;
  /** The son's guess, which is always too low. */
  roundNumber: number;
  /** The household that says it will pay, and does so only after a private reminder. */
  latePayer: HouseholdId;
}

const SURNAMES = "Tan,Lim,Wong,Chong,Ng,Teoh,Khoo,Yeoh,Goh,Foo,Ooi,Chia";
const MEN =
  "Wei Jian,Kok Leong,Jun Hao,Chee Keong,Zhi Ming,Yong Sheng,Kah Wai,Boon Hock,Teck Seng,Wai Lun,Hock Chye,Eng Soon";
const WOMEN = "Mei Ling,Hui Min,Siew Lan,Pei Shan,Li Ying,Xin Yi,Sook Yee,Bee Choo,Yoke Lin,Poh Gaik,Shu Fen,Lay Hoon";
const YOUNG = "Ethan,Chloe,Ryan,Kayla,Jayden,Sophie,Lucas,Hannah,Nathan,Zoe,Caleb,Megan,Aaron,Isabel";
const ABROAD = ["Melbourne", "Perth", "Auckland", "Taipei", "Shanghai"];
const BANKS = ["Bank Seroja", "Bank Kenanga Raya", "Cempaka Bank"];

export function drawAccount(random: Random): string {
  return `${random.pick(BANKS)} ${random.int(5100, 5199)} ${random.int(1000, 9999)} ${random.int(1000, 9999)}`;
}

export function drawFamily(random: Random): Family {
  const deck = (names: string): (() => string) => {
    const left = random.shuffle(names.split(","));
    return () => left.pop() as string;
  };
  const [surnames, man, woman, child] = [deck(SURNAMES), deck(MEN), deck(WOMEN), deck(YOUNG)];
  const surname = surnames();
  const lines = random.shuffle(Array.from({ length: 90 }, (_, at) => at + 10));
  function relative(given: string, called: string = given, family: string = surname): Relative {
    const number = `01${random.pick([2, 6, 7, 9])}-555 01${lines.pop()}`;
    const id = called.toLowerCase().replaceAll(" ", "-");
    return { id, called, name: `${family} ${given}`, number, account: drawAccount(random) };
  }
  const elder = (title: string, given: string, family?: string): Relative =>
    relative(given, `${title} ${given}`, family);
  const relatives = {
    father: relative(man(), "Pa"),
    mother: relative(woman(), "Ma", surnames()),
    sister: relative(woman()),
    brotherInLaw: relative(man(), undefined, surnames()),
    brother: relative(man()),
    aunt: elder("Aunty", woman()),
    uncle: elder("Uncle", man()),
    unclesWife: elder("Aunty", woman(), surnames()),
    cousin: relative(man()),
  };
  const son = relative(man());
  const children = (least: number, most: number): string[] => Array.from({ length: random.int(least, most) }, child);
  const maybe = (...members: string[]): string[] => (random.chance(0.5) ? members : []);

  function household(
    id: HouseholdId,
    members: string[],
    speaker?: Relative,
    other?: Relative,
    isComing = true,
  ): Household {
    const label = id === "parents" ? "Pa and Ma's household" : `${(speaker ?? son).called}'s household`;
    return {
      id,
      label,
      ...(speaker && { speaker }),
      ...(other && { other: { ...other, thinks: members.length - 1 } }),
      members,
      seats: isComing ? members.length : 0,
    };
  }
  const { father, mother, sister, brotherInLaw, brother, aunt, uncle, unclesWife, cousin } = relatives;
  // The last member of a household with two voices is the one whom the other voice forgets.
  const households = {
    own: household("own", [son.called, woman(), ...children(0, 2)]),
    parents: household(
      "parents",
      ["Pa", "Ma", "Ah Ma", ...maybe("Ma's cousin from Ipoh"), "Ah Ma's carer"],
      mother,
      father,
    ),
    sister: household(
      "sister",
      [sister.called, brotherInLaw.called, ...children(1, 2), `${brotherInLaw.called}'s mother`],
      sister,
      brotherInLaw,
    ),
    brother: household(
      "brother",
      [brother.called, woman(), ...children(0, 2)],
      brother,
      undefined,
      random.chance(0.55),
    ),
    aunt: household("aunt", [aunt.called, `Uncle ${man()}`], aunt, undefined, random.chance(0.55)),
    uncle: household(
      "uncle",
      [uncle.called, unclesWife.called, ...children(0, 1), ...children(1, 1)],
      unclesWife,
      uncle,
    ),
    cousin: household("cousin", [cousin.called, "Aina", ...children(0, 2)], cousin),
  };
  const seats = Object.values(households).reduce((sum, each) => sum + each.seats, 0);
  return {
    son,
    surname,
    relatives,
    households,
    abroad: random.pick(ABROAD),
    seats,
    // The gap is wide and uneven, so that adding a few to his number seldom comes right.
    roundNumber: redraw(
      "a round number",
      () => random.int(10, 30, 5),
      (guess) => guess <= seats - 2 && guess >= seats - 11,
    ),
    latePayer: random.pick(["sister", "uncle", "cousin"] as const),
  };
}
