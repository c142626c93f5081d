import { addDays, formatDate, type Page, type Random, type Streams, type WorldDate } from "@legwork/task-kit";
import { REVIEWS, reviewsOf, siteOf } from "../addresses.ts";
import type { Installer } from "../facts/installers.ts";
import type { Firm } from "../facts/names.ts";
import type { Facts } from "../facts.ts";
import { bullets, byName, type Content, hand, pageOn, type Site } from "./layout.ts";
import * as texts from "./review-texts.ts";

interface Review {
  stars: number;
  text: string;
  date: WorldDate;
  /** How many reviews its writer has posted. */
  posted: number;
}

const SITE: Site = {
  name: "Doorstep Verdict",
  menu: { "All trades": REVIEWS },
  footer: "Reviews are their writers' own opinions. We don't check that a writer was a customer.",
};

const MOST_SHOWN = 7;

function ordinary(draw: Random, stars: number, wordings: readonly string[]): Review[] {
  return wordings.map((text) => ({
    stars,
    text,
    date: addDays("2027-02-24", -draw.int(0, 110)),
    posted: draw.int(2, 19),
  }));
}

function boughtBurst(draw: Random, firm: Installer): Review[] {
  const firstDay = addDays("2027-02-08", draw.int(0, 12));
  return hand(draw, texts.BOUGHT_OPENINGS, 0, 5).map((opening) => ({
    stars: 5,
    text: `${opening} service from start to finish. ${firm.short} is the best in the business. ${draw.pick(texts.BOUGHT_ENDINGS)}`,
    date: addDays(firstDay, draw.int(0, 1)),
    posted: 1,
  }));
}

function installerReviews(firm: Installer, index: number, random: Streams): Review[] {
  const draw = random(`pages/reviews/${firm.id}`);
  const fives = hand(random("pages/reviews/solar-5"), texts.SOLAR_FIVE_STARS, index, 3);
  if (firm.flaw === "record") {
    return [...boughtBurst(draw, firm), ...ordinary(draw, 5, [fives[0]]), ...ordinary(draw, 3, [texts.DEPOSIT_QUERY])];
  }
  const [four, ...fours] = hand(random("pages/reviews/solar-4"), texts.SOLAR_FOUR_STARS, index, 3);
  return [
    ...ordinary(draw, 5, fives),
    ...ordinary(draw, 4, [firm.flaw === "crew" ? texts.ANOTHER_VAN : four, ...fours]),
    ...ordinary(draw, 3, hand(random("pages/reviews/solar-3"), texts.SOLAR_THREE_STARS, index, 1)),
  ];
}

function rooferReviews(firm: Firm, index: number, random: Streams): Review[] {
  const draw = random(`pages/reviews/${firm.id}`);
  return [
    ...ordinary(draw, 5, hand(random("pages/reviews/roofing-5"), texts.ROOFING_FIVE_STARS, index, 3)),
    ...ordinary(draw, 4, hand(random("pages/reviews/roofing-4"), texts.ROOFING_FOUR_STARS, index, 2)),
  ];
}

function printed(firm: Firm & { rating: number }, count: number, reviews: Review[], writers: string[]): string {
  const entries = reviews
    .toSorted((a, b) => Date.parse(b.date) - Date.parse(a.date))
    .map(({ stars, text, date, posted }, index) => {
      const writer = `${writers[index]} (${posted} ${posted === 1 ? "review" : "reviews"})`;
      return `${"★".repeat(stars).padEnd(5, "☆")} ${writer}, ${formatDate(date)}\n${text}`;
    });
  return `${firm.rating.toFixed(1)} out of 5, from ${count} reviews
Website: ${siteOf(firm)}

## Latest reviews

${entries.join("\n\n")}`;
}

function directory({ installers, roofers, owner }: Facts): Content {
  const listed = (firms: readonly Firm[]): string =>
    bullets(byName(firms).map((firm) => `${firm.name}: ${reviewsOf(firm)}`));
  return {
    url: REVIEWS,
    title: `Reviews of local trades in ${owner.town}`,
    body: () => `Had someone in? Tell your neighbours how it went. Anyone can post, and it takes a minute.

## Solar installers

${listed(installers)}

## Roofers

${listed(roofers)}

Other trades in ${owner.town} will appear here once they have ten reviews.`,
  };
}

export function reviewPages(facts: Facts, random: Streams): Page[] {
  const heading = (firm: Firm): Pick<Content, "url" | "title"> => ({
    url: reviewsOf(firm),
    title: `${firm.name} reviews`,
  });
  const writers = (player: number): string[] =>
    hand(random("pages/reviews/writers"), texts.REVIEWERS, player, MOST_SHOWN);
  const installers = facts.installers.map(
    (firm, index): Content => ({
      ...heading(firm),
      traps: firm.flaw === "record" ? [{ kind: "misleading", correctedBy: `installer.${firm.slot}.record` }] : [],
      body: () => printed(firm, firm.reviewCount, installerReviews(firm, index, random), writers(index)),
    }),
  );
  const roofers = facts.roofers.map(
    (firm, index): Content => ({
      ...heading(firm),
      body() {
        const count = random(`pages/reviews/${firm.id}/count`).int(52, 78);
        return printed(firm, count, rooferReviews(firm, index, random), writers(installers.length + index));
      },
    }),
  );
  return [directory(facts), ...installers, ...roofers].map((content) => pageOn(SITE, content));
}
