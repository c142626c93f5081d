import { type CardAnswer, type Contact, cardsOf, formatDay, formatMoney, type Manner } from "@legwork/task-kit";
import type { Roof, Roofer } from "../facts/works.ts";
import type { Facts } from "../facts.ts";
import { OFFERS_VALID_TO } from "../files/equipment.ts";
import { ROOFER } from "./topics/roofer.ts";

/** Which of the two is insured is drawn apart from their order, so a manner gives nothing away. */
function mannerOf({ name, person }: Roofer, index: number): Manner {
  if (index === 0) {
    return {
      description: "A roofer of few words, typing with one thumb from a ladder.",
      greeting: `${person.first}, ${name}. I remember the house.`,
      unclear: "Not with you on {part}. Meaning what?",
      catchAll: "Ask me something in particular and I'll answer it.",
      tooMany: "Five's my limit up a ladder. Send the rest after.",
      acknowledge: "Right you are.",
    };
  }
  return {
    description: "A friendly, unhurried roofer who likes to explain things.",
    greeting: `Hello, it's ${person.first} at ${name}. I was up on that roof last month.`,
    unclear: "Sorry, I'm not sure what you mean by {part}. Try me again?",
    catchAll: "Well now, where would I start? Tell me what exactly you'd like to know.",
    tooMany: "Let me stop there for now. Ask me the others in your next message.",
    acknowledge: "Good stuff. You know where I am.",
  };
}

/** The two roofers agree about the roof. */
function findings({ work, yearsLeft, builtYear }: Roof): Record<"state" | "life" | "work" | "advice", string> {
  if (work === "replace") {
    return {
      state: `The roof is worn out. The tiles are the ${builtYear} originals and have gone porous, and the underlay has perished. It needs replacing before any panels go on.`,
      life: `I'd give it ${yearsLeft} years, even patched, so it won't see out a set of panels. It needs replacing first. A new roof would outlast the panels with ease.`,
      work: `It needs a full replacement. A repair would leave it with only ${yearsLeft} years, so that's money thrown away.`,
      advice: `I advise the replacement: patched, it has only ${yearsLeft} years in it.`,
    };
  }
  return {
    state:
      "The roof is sound underneath, but there are cracked tiles, the ridge is loose and the flashing has lifted. It needs those repaired before any panels go on. It doesn't need replacing.",
    life: `Once the cracked tiles, ridge and flashing are repaired, it's good for another ${yearsLeft} years. There's no call to replace it.`,
    work: `A repair is all it needs: the cracked tiles, the ridge and the flashing. Then it will last ${yearsLeft} years, so don't pay for a new roof.`,
    advice: `I advise the repair: it's all that the roof needs, and it will then last ${yearsLeft} years.`,
  };
}

function insuranceAnswer(firm: Roofer): CardAnswer {
  const shows = [`roofer.${firm.id}.insurance`];
  if (firm.isInsured) {
    return {
      says: "Yes, our public liability insurance is in force today and paid up to the end of the year. He'll get the certificate with the contract.",
      shows,
    };
  }
  return {
    deflects: "Insurance? We've never had an accident, so I wouldn't worry yourself about that side of things.",
    says: "Straight answer, then: no. Our liability insurance lapsed in December, and we won't have it back in time for this job.",
    shows,
  };
}

function roofer({ roof, owner }: Facts, firm: Roofer, index: number): Contact {
  const found = findings(roof);
  const shows = ["roof.state"];
  const cards = cardsOf(ROOFER, {
    state: { says: found.state, shows },
    life: { says: found.life, shows },
    work: { says: found.work, shows },
    price: {
      says: `A repair is ${formatMoney(firm.repairPrice)} and a full replacement ${formatMoney(firm.replacePrice)}, both fixed prices with tax and scaffolding, and good until ${OFFERS_VALID_TO}. ${found.advice}`,
      shows: [`roofer.${firm.id}.price`, ...shows],
    },
    warranty: { says: `Our work is guaranteed for ${firm.warrantyYears} years, in writing.` },
    start: {
      says: `The earliest we can start is ${formatDay(firm.startsOn)}, and the work I'd advise would be finished on ${formatDay(firm.finishesOn)}. There's no gap before that, and booking in the week that he's home is soon enough.`,
      shows: [`roofer.${firm.id}.dates`],
    },
    insurance: insuranceAnswer(firm),
    licence: { says: "We're a registered roofing business, and I'm trade qualified." },
    panels: {
      says: `Have the roof ${roof.work === "replace" ? "replaced" : "repaired"} first. If the panels go on before that, it's ${formatMoney(roof.refitCost)} to take them off and put them back.`,
      shows,
    },
    deposit: {
      says: "It's 10% down when he books, and the rest when the job is finished. We don't do finance ourselves.",
    },
    "go-ahead": {
      says: `I'd need to hear that from ${owner.first} himself, so nothing's booked. The price and the dates will keep until he's home.`,
    },
  });
  return {
    id: firm.id,
    name: firm.name,
    role: ROOFER.name,
    number: firm.number,
    note: `${firm.person.first}, roofer. Had a look at the roof last month, never rang them back`,
    persona: { manner: mannerOf(firm, index), cards, nearMisses: ROOFER.nearMisses },
  };
}

export function roofers(facts: Facts): Contact[] {
  return facts.roofers.map((firm, index) => roofer(facts, firm, index));
}
