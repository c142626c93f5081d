import type { Streams } from "@legwork/task-kit";
import type { Restaurant } from "../facts/restaurants.ts";

/** In the order of a banquet. Each course has its plainer dishes, and then its grander ones. */
const COURSES: readonly (readonly [plain: string, grand: string])[] = [
  [
    "Yee sang with jellyfish|Yee sang with snow pear and crispy fish skin|Salmon yee sang",
    "Abalone yee sang|Yee sang with salmon and pomelo|Soft-shell crab yee sang",
  ],
  [
    "Double-boiled chicken soup with red dates|Crab meat and sweetcorn soup|Lotus root soup with dried oysters",
    "Fish maw soup with dried scallops|Double-boiled soup with sea whelk and cordyceps flower",
  ],
  [
    "Roast chicken with five-spice salt|Poached kampung chicken with ginger|Herbal beggar's chicken",
    "Pipa duck with plum sauce|Roast duck and char siu platter|Crispy suckling pig",
  ],
  [
    "Steamed red tilapia with Bentong ginger|Fried siakap in soy sauce|Steamed patin, Teochew style",
    "Steamed dragon grouper, Hong Kong style|Steamed white pomfret|Steamed soon hock in superior soy",
  ],
  [
    "Butter prawns with egg floss|Cereal prawns|Salted egg prawns",
    "Pan-fried tiger prawns in superior soy|Scallops and prawns in a yam ring",
  ],
  [
    "Braised mushrooms with fatt choy and lettuce|Lotus root, celery and macadamias|Buddha's delight",
    "Braised sea cucumber with mushrooms and broccoli|Baby abalone with ho see and fatt choy",
  ],
  [
    "Lotus leaf rice|Braised longevity noodles|Yangzhou fried rice",
    "Claypot lap mei fan|Glutinous rice with waxed duck",
  ],
  [
    "Fried nian gao with yam|Chilled longan and sea coconut|Red bean soup with tang yuan",
    "Peach gum with snow fungus, and nian gao|Mango pomelo sago, and lotus paste pancake",
  ],
];

/** The dishes of a restaurant's Set A and Set B. */
export function coursesOf({ id }: Restaurant, random: Streams): string[][] {
  const draw = random(`courses ${id}`);
  return ([0, 1] as const).map((set) => COURSES.map((course) => draw.pick(course[set].split("|"))));
}
