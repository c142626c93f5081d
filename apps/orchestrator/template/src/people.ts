import { type Contact, person } from "@legwork/task-kit";
import type { Facts } from "./facts.ts";

// A listener is shown a card's `topic`, `asks` and `cues`, and never what it `says`.
export function contacts({ load, taken }: Facts): Contact[] {
  return [
    person({
      id: "sam",
      name: "Sam Okafor",
      number: "555-0142",
      note: "Sister",
      manner: { description: "Warm, and in a hurry.", greeting: "Hiya!" },
      nearMisses: ["How much is the rent at the new flat?", "How big is your car?"],
      cards: [
        {
          id: "load",
          topic: "how much has to be moved",
          asks: ["How much is there to move?", "Is Gran's furniture coming?", "What's the total volume now?"],
          cues: ["volume|cubic|furniture|list", "how much|how big|how many + move|stuff|load|van|things"],
          says: `Gran's furniture is coming too, so it's ${load} cubic metres in all.`,
          shows: ["load"],
        },
      ],
    }),
    person({
      id: "depot",
      name: "Wheelhouse Hire",
      number: "555-0187",
      note: "Van depot",
      nearMisses: ["Is the insurance free?", "Do you sell boxes?"],
      cards: [
        {
          id: "free",
          topic: "which vans are free on 15 May",
          asks: ["Which vans are free on 15 May?", "Is anything booked out that Saturday?"],
          cues: ["available|availability|booked|taken", "free|left|have|got + van|saturday|may|15th"],
          says: `On Saturday 15 May the ${taken} is booked out. All the others are free.`,
          shows: ["taken"],
        },
      ],
    }),
  ];
}
