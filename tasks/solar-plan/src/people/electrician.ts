import { type Contact, cardsOf, formatDay, formatMoney, type Manner } from "@legwork/task-kit";
import { FIRST_FREE_MONDAY } from "../calendar.ts";
import type { Electrician } from "../facts/works.ts";
import type { Facts } from "../facts.ts";
import { OFFERS_VALID_TO } from "../files/equipment.ts";
import { ELECTRICIAN } from "./topics/electrician.ts";

function mannerOf({ name, person }: Electrician, index: number): Manner {
  if (index === 0) {
    return {
      description: "A precise electrician who dislikes loose ends.",
      greeting: `${person.name}, ${name}. I have my notes on the house here.`,
      unclear: "I don't want to guess at {part}. What do you mean, exactly?",
      catchAll: "That's too wide to answer properly. Give me a specific question.",
      tooMany: "Five at a time, please. Send the remainder next.",
      acknowledge: "Understood.",
    };
  }
  return {
    description: "A chatty electrician with a dry sense of humour, usually in the van.",
    greeting: `Hiya, ${person.first} from ${name}. I know the place.`,
    unclear: "Crossed wires on {part}. What are you after?",
    catchAll: "How long have you got? Narrow it down for me.",
    tooMany: "You'll overload me. Send the others in a fresh message.",
    acknowledge: "Righto.",
  };
}

function electrician({ owner }: Facts, firm: Electrician, index: number): Contact {
  const shows = ["board.state"];
  const cards = cardsOf(ELECTRICIAN, {
    switchboard: {
      says: "The switchboard still has its old rewirable fuses, with no safety switch and no room for another circuit. It must be replaced before any solar goes in. The marks on it are old, and it's safe enough until then.",
      shows,
    },
    wiring: {
      says: "The wiring itself is sound, so no rewire. The trouble is the switchboard: it has old fuses, and must be replaced before any solar.",
      shows,
    },
    price: {
      says: `Replacing the switchboard is ${formatMoney(firm.boardPrice)}, with tax, testing and the certificate. It has to be done before solar, and it's the only electrical work needed. There's no deposit: he pays on the day, and the price holds until ${OFFERS_VALID_TO}.`,
      shows: [...shows, "board.price", `electrician.${firm.id}.price`],
    },
    start: {
      says: `Replacing the switchboard, which has to come before the solar, takes a day. I can do it any week from ${formatDay(FIRST_FREE_MONDAY)}.`,
      shows,
    },
    licence: { says: "I'm a licensed electrician, and my public liability insurance is current." },
    certificate: {
      says: "Any work of mine comes with an electrical safety certificate, issued on the day at no extra charge.",
    },
    "go-ahead": {
      says: `It's ${owner.first}'s house, so I need his own word before I book it. Nothing's in the diary yet.`,
    },
  });
  return {
    id: firm.id,
    name: firm.name,
    role: ELECTRICIAN.name,
    number: firm.number,
    note: `${firm.person.first}, electrician. ${index === 0 ? "Wired in the new oven" : "Did the outside lights"}, knows the house`,
    persona: { manner: mannerOf(firm, index), cards, nearMisses: ELECTRICIAN.nearMisses },
  };
}

export function electricians(facts: Facts): Contact[] {
  return facts.electricians.map((firm, index) => electrician(facts, firm, index));
}
