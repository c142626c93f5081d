import { addDays, formatDate, type Page, type Streams } from "@legwork/task-kit";
import { addressesOf, WEB } from "./addresses.ts";
import { GUIDE } from "./directories.ts";
import { pageOn } from "./layout.ts";
import { type Presence, showsOf } from "./presence.ts";

const REVIEWERS =
  `Jasmine K.,Daniel L.,makan_kaki88,Priya S.,Uncle Bernard,Carmen Y.,Kelvin T.,hungry_in_pj,Michelle O.,Ravi M.,
  Grace C.,Alvin H.,tehpeng_kurangmanis,Joanne W.,Desmond P.,Evelyn S.`.split(/,\s*/);
const PRAISE = [
  "The steamed fish was timed to the second. My father, who praises nothing, nodded.",
  "Proper wok hei on the noodles. We ordered a second plate before finishing the first.",
  "Had our company dinner here. Dishes came at a good pace and the tea never ran out.",
  "The soup tastes like somebody stayed up all night with it.",
  "Best roast duck I've had this year. Skin like glass.",
  "They remembered my mother's birthday and brought out longevity buns. She's still talking about it.",
  "Home-made tofu is the thing to order. Silky inside, and the gravy needs extra rice.",
  "The captain told us we had ordered too much and took a dish off. Honest people.",
  "Came for a wedding and expected the usual. Ended up asking for their card.",
  "Yam ring was crisp right to the last piece. Even the children were quiet.",
  "Been coming for years and the standard hasn't dropped.",
  "Generous with the ginger, light on the oil. Didn't feel thirsty afterwards.",
];
const GRUMBLES = [
  "Good food, but bring a jacket. The aircon is set for penguins.",
  "Tasty, though we had to wave for a while to get the bill.",
  "Very noisy when full. Fine if your family is the noisy one.",
  "Mains were solid. Dessert was an afterthought.",
  "Food is worth it, but the table next to us had a microphone.",
  "A bit salty for me. My husband finished my share, so opinions differ.",
  "The rice came after everything else had gone. Otherwise no complaints.",
  "Nice meal. The tablecloths have seen a few weddings.",
];
const STEP_FREE = [
  "Brought my grandfather in his wheelchair. It's step-free from the car to the table. He enjoyed the soup.",
  "For those with a pram or a wheelchair: step-free all the way in. Food came quickly too.",
];
const STAIRS = [
  "Couldn't bring my grandfather's wheelchair in: it's stairs only, with no lift. We packed him the soup.",
  "For those with a pram or a wheelchair: stairs all the way up, and no lift. Food came quickly, though.",
];

/** Every restaurant has the same mix of praise and grumbles. */
export function reviewPage({ restaurant, tells }: Presence, random: Streams): Page {
  const { id, name, rating, isStepFree } = restaurant;
  const links = addressesOf(restaurant);
  return pageOn(GUIDE, {
    url: links.reviews,
    title: `Reviews of ${name}`,
    shows: showsOf(restaurant, tells.reviews),
    body() {
      const draw = random(`reviews ${id}`);
      const names = draw.shuffle(REVIEWERS);
      const [first, second, third] = draw.shuffle(PRAISE);
      const access = draw.pick(isStepFree ? STEP_FREE : STAIRS);
      const reviews = draw.shuffle([
        [5, first],
        [5, second],
        [draw.int(3, 4), draw.pick(GRUMBLES)],
        [4, tells.reviews.includes("access") ? access : third],
      ]);
      return [
        `Rated ${rating.toFixed(1)} out of 5, from ${draw.int(160, 640)} reviews. The latest:`,
        ...reviews.map(
          ([stars, text], at) =>
            `${names[at]}, ${formatDate(addDays("2027-01-09", -8 * at - draw.int(0, 7)))}, ${stars}/5\n${text}`,
        ),
        `Website: ${links.site}\nAll restaurants: ${WEB.listing}`,
      ];
    },
  });
}
