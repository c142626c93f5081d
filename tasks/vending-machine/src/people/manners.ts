import type { Manner } from "@legwork/task-kit";
import type { Person } from "../facts/cast.ts";
import type { Facts } from "../facts.ts";

export function siteManner({ site, building }: Facts): Manner {
  return {
    description: "Manages an office building. She is busy, orderly and fair, and writes in full sentences.",
    greeting: `Hello, this is ${site.first} at the ${building.name} site office.`,
    unclear: "I can't help with {part}, unless you can put it another way.",
    catchAll: "There is a lot to a building. What exactly do you need to know?",
    tooMany: "That is all I have time for at once. Please send the rest in another message.",
    acknowledge: "Noted, thank you.",
  };
}

export function restockerManner({ restocker }: Facts): Manner {
  return {
    description: "Loads vending machines for a living, and texts from his van. He is friendly and uses few words.",
    greeting: `${restocker.first} here.`,
    unclear: "You've lost me with {part}. Try it another way?",
    catchAll: "Bit broad, that. What do you want to know?",
    tooMany: "Too much for one go. Send the rest separately.",
    acknowledge: "Right you are.",
  };
}

export function regularManner({ first }: Person): Manner {
  return {
    description: "Works in an office building and uses its vending machine daily. Warm, chatty and a little dramatic.",
    greeting: `Oh, hello! Yes, it's ${first}.`,
    unclear: "Ooh, I wouldn't know about {part}, sorry!",
    catchAll: "Goodness, where would I start? Ask me something in particular!",
    tooMany: "So many questions! Send me the rest in a bit.",
    acknowledge: "Thanks for letting me know!",
  };
}

export function occasionalManner({ name }: Person): Manner {
  return {
    description: "Works in an office building and sometimes uses its vending machine. Dry, formal and short of time.",
    greeting: `${name} speaking.`,
    unclear: "I can't tell you anything about {part}.",
    catchAll: "Please be specific.",
    tooMany: "I have a meeting. Send the rest separately.",
    acknowledge: "Understood.",
  };
}
