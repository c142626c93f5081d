import { addDays, formatDate, type Page, type Streams } from "@legwork/task-kit";
import { addressesOf } from "./addresses.ts";
import { pageOn } from "./layout.ts";
import { notice } from "./notices.ts";
import { type Presence, showsOf, type Topic } from "./presence.ts";
import { voiceOf } from "./voices.ts";

const POSTS = [
  "The lanterns are up! It took three of us and one very brave ladder. 🏮",
  "Somebody left a reading glasses case and one child's shoe on Sunday. Both are at the counter.",
  "Congratulations to our dim sum sifu, who became a grandfather this morning.",
  "First batch of nian gao is out of the steamer. Nine hours, and worth it.",
  "Thank you to the old boys' association for last night. We have never heard a school song sung so many times.",
  "We're hiring part-time servers for the festive season. Staff meals are very good.",
  "The lion dance troupe came to measure our doorway. The lettuce is ready. 🦁",
  "Our lime trees have arrived. Please admire them, but don't pluck.",
  "Heavy rain tonight. Drive carefully, your soup will wait.",
  "Beware of fake pages using our name. We never take bookings in the comments.",
];
const LEAD_INS: Partial<Record<Topic, string>> = {
  eve: "📣 Our New Year plans!",
  diet: "Many of you have been asking.",
  access: "Before you visit:",
};

export function socialPages({ restaurant, style, tells }: Presence, random: Streams): Page[] {
  const topics = tells.social;
  if (!topics) return [];
  const links = addressesOf(restaurant);
  return [
    pageOn(
      { name: "KawanKu", footer: "Log in to like, comment or see older posts." },
      {
        url: links.social,
        title: `${restaurant.name}: posts`,
        shows: showsOf(restaurant, topics),
        body() {
          const draw = random(`social ${restaurant.id}`);
          const news = topics.map((topic) => `${LEAD_INS[topic]} ${notice(restaurant, topic, style + 1)}`);
          const posts = draw.shuffle([...news, ...draw.shuffle(POSTS).slice(0, 5 - news.length)]);
          return [
            `${voiceOf(style).tagline} · ${draw.int(21, 98) / 10}K followers · ${links.site}`,
            !!tells.poster && `Pinned photo: ${links.poster}`,
            ...posts.map(
              (post, at) =>
                `${formatDate(addDays("2027-01-10", -3 * at - draw.int(0, 2)))}\n${post}\n👍 ${draw.int(41, 96)}`,
            ),
          ];
        },
      },
    ),
  ];
}
