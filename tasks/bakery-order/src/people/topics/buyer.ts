import { defineRole } from "@legwork/task-kit";
import { DELIVERY, PIE, TRIVIA } from "./concepts.ts";
import { HAGGLE, HOTEL_ORDER } from "./hotel-order.ts";

export const BUYER = defineRole({
  name: "buyer",
  otherSubjects: `${TRIVIA}|what size|leftovers|social media|refurbished|hear about us|guest|spa|parking|park|wedding|conference|restaurant|menu|breakfast|bread|croissant|stollen|pudding|cake|scone|next year|other supplier|other bakery|other bakeries|competitor|who else|staff discount|job|vacancy|sample|tasting|review|testimonial|vegan|gluten free|brandy|cream|weigh|diameter|oven|overtime|baker|rota|agency|our freezer|our shops|insurance|how many hotels|manager|boss|resell|recipe|how many rooms|a room|hotel room|rooms cost|head chef|stars|gym|pool|serve them|served with|be served|sell them|selling them|charge * guests|party|loaves|sandwich|our ovens|our margin|our cost|our capacity|our van|stay at|check in`,
  nearMisses: [
    "How much is a room over Christmas?",
    "Would you like some stollen too?",
    "Which other bakeries have you asked?",
    "Would you like a sample?",
    "How many pies can our ovens bake?",
  ],
  topics: {
    ...HOTEL_ORDER,
    "order.price": {
      topic: "the price of a pie, and whether it can be raised",
      asks: ["What price are you paying per pie?", "Could you pay a little more?", "Is the price negotiable?"],
      cues: [
        HAGGLE,
        "price|pricing|unit rate|agreed rate|what rate|rate per + !frozen",
        `how much|what + pay|paying|paid|offering|get + per pie|a pie|each|${PIE} + !when|short|penalty|terms`,
      ],
      hints: ["rate|how much|pay"],
    },
    "order.deadline": {
      ...HOTEL_ORDER["order.deadline"],
      topic: "the deadline for an answer, and whether it can be extended",
    },
    "order.packing": { ...HOTEL_ORDER["order.packing"], topic: "how the pies should be packed and labelled" },
    "order.terms": { ...HOTEL_ORDER["order.terms"], topic: "the hotel's terms as a whole" },
    "delivery.day": {
      ...HOTEL_ORDER["delivery.day"],
      topic: "the day and place for deliveries",
      hints: [...HOTEL_ORDER["delivery.day"].hints, `${DELIVERY}|collect`],
    },
    "buyer.confirm": {
      topic: "what the buyer needs in order to confirm",
      asks: ["What do you need from me to confirm?", "How do we confirm the order?", "Is a message enough?"],
      cues: [
        "what do you need|what you need from|what * need from|what do you require|what information|what details|what else do you need|anything * need + confirm|from me|from us|go ahead|finalise|book|proceed|place|firm|lock|sign off + !how many",
        "how do we confirm|how do i confirm|how should i confirm|how to confirm|how * get * confirmed|how do i accept|how do we accept|what format|what form|next step|in writing|purchase order|message enough|text enough|will a message do|will a text do|make it official|firm * up|finalise|confirmation process|to confirm the order|before you can confirm|before you confirm|for you to confirm|all four weeks|total enough|just a total|is * order confirmed|are we confirmed|how * send * figures|how * want * figures|how * like * figures|how * want * numbers|how * like * numbers",
        "you have our figures|you have my figures|you got our figures|you got my figures|received our figures|received my figures|figures you have|what have you got down",
        "enough for you|be enough|good enough|sufficient|suffice + message|text|email|numbers|figures|confirm|go ahead",
        "go about accepting|go about confirming|confirmation contain|confirmation include|confirmation need|confirmation say|how do we say yes|how do i say yes|how do we proceed|how do i proceed",
      ],
      hints: ["confirmation|confirm"],
    },
  },
});
