import type { Page, Streams } from "@legwork/task-kit";
import { addressesOf } from "./addresses.ts";
import { coursesOf } from "./courses.ts";
import { pageOn } from "./layout.ts";
import { notice } from "./notices.ts";
import { type Presence, showsOf, type Topic } from "./presence.ts";
import { voiceOf } from "./voices.ts";

export function sitePage({ restaurant, style, tells }: Presence, random: Streams): Page {
  const voice = voiceOf(style);
  const links = addressesOf(restaurant);
  const told = (topic: Topic): string | false => tells.site.includes(topic) && notice(restaurant, topic, style);
  const dishes = (): string[] =>
    coursesOf(restaurant, random).map((courses, set) => `${restaurant.menus[set]?.name}: ${courses.join("; ")}.`);
  return pageOn(
    { name: restaurant.name, footer: `${voice.signOff} Updated in January 2027.` },
    {
      url: links.site,
      title: voice.tagline,
      shows: showsOf(restaurant, tells.site),
      body: () => [
        voice.about,
        "## Chinese New Year 2027",
        `${voice.season} Our festive set menus are priced by the seat. Tables are of ten, but you may book any number of seats.`,
        told("eve"),
        told("menus"),
        ...(tells.site.includes("menus") ? dishes() : []),
        told("diet"),
        !!tells.pdf && `The set menus in full: ${links.pdf}`,
        !!tells.poster && `This year's poster: ${links.poster}`,
        "## Visit us",
        told("place") || "Ask us for the address and directions when you call.",
        told("access"),
        told("deposit"),
        `${told("number")} For anything that isn't here, just ask.`,
        `What guests say: ${links.reviews}`,
        !!tells.social && `Follow us: ${links.social}`,
      ],
    },
  );
}
