import { type Page, type PdfBlock, pdfDocument, type Streams } from "@legwork/task-kit";
import { DIETS } from "../facts/needs.ts";
import { ringgit } from "../wording.ts";
import { addressesOf } from "./addresses.ts";
import { coursesOf } from "./courses.ts";
import { notice } from "./notices.ts";
import { type Presence, showsOf } from "./presence.ts";
import { voiceOf } from "./voices.ts";

export function menuPages({ restaurant, style, tells: { pdf: topics } }: Presence, random: Streams): Page[] {
  if (!topics) return [];
  const { name, number, site, menus } = restaurant;
  const { tagline, colour, season, signOff } = voiceOf(style);
  const sets = (): PdfBlock[] =>
    coursesOf(restaurant, random).flatMap((items, set): PdfBlock[] => {
      const menu = menus[set as 0 | 1];
      return [
        { type: "callout", text: `Set ${"AB"[set]}: ${menu.name}`, detail: `${ringgit(menu.perSeat)} nett a seat` },
        { type: "bullets", items },
      ];
    });
  const diets: PdfBlock[] = [
    { type: "heading", text: "Special meals, within either set and at no extra cost" },
    { type: "fields", rows: DIETS.map((diet) => [`A ${diet} meal`, restaurant.diets.includes(diet) ? "Yes" : "No"]) },
  ];
  const deposit: PdfBlock = { type: "paragraph", text: notice(restaurant, "deposit", style) };
  return [
    {
      url: addressesOf(restaurant).pdf,
      title: `CNY 2027 set menus (PDF) | ${name}`,
      shows: showsOf(restaurant, topics),
      document: pdfDocument(() => ({
        letterhead: { name, tagline, lines: [`Reservations ${number}`, site], colour, isBanner: style % 2 === 0 },
        title: "Chinese New Year set menus, 2027",
        blocks: [
          { type: "paragraph", text: season },
          ...sets(),
          ...(topics.includes("diet") ? diets : []),
          ...(topics.includes("deposit") ? [deposit] : []),
          {
            type: "small-print",
            text: "Nett prices include tax, service and Chinese tea. A child's seat costs the same. One menu for the whole party, please. Ask us about dates, sittings and seats.",
          },
        ],
        footer: signOff,
      })),
    },
  ];
}
