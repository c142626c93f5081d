import type { Restaurant } from "../facts/restaurants.ts";

/** Where the parents live. Every distance is from here. */
export const PARENTS_AREA = "Taman Sentosa Jaya";

export const WEB = {
  listing: "https://makanguide.example/petaling-jaya/chinese-restaurants",
  map: "https://petakita.example/search/chinese-restaurants",
  distances: "https://petakita.example/from/taman-sentosa-jaya",
  calendar: "https://cutikalendar.example/selangor/2027",
  advice: "https://kedaikopitalk.example/living/eating-out-on-the-eve",
  yeeSang: "https://kedaikopitalk.example/food/yee-sang",
} as const;

export function addressesOf({
  id,
  site,
}: Restaurant): Record<"site" | "pdf" | "poster" | "reviews" | "social", string> {
  return {
    site: `https://${site}`,
    pdf: `https://${site}/files/${id}-cny-2027.pdf`,
    poster: `https://${site}/photos/${id}-poster.jpg`,
    reviews: `https://makanguide.example/reviews/${id}`,
    social: `https://kawanku.example/${id}`,
  };
}
