import type { Manner } from "@legwork/task-kit";
import type { Family } from "../../facts/family.ts";
import type { Facts } from "../../facts.ts";

export type Kin = keyof Family["relatives"];

/** What sets one relative apart. None of it decides anything. */
export interface Character {
  /** What the son has noted in his phone. */
  note: string;
  manner: Manner;
  favourite: string;
  dishes: string;
  news: string;
  wellbeing: string;
}

/**
 * No greeting opens with yes or no, since it may come before an answer to a leading question.
 * The sister is first because the labelled sets are played on the first relative.
 */
export function castOf({ son, relatives, abroad, others }: Facts): Record<Kin, Character> {
  const [first, second, third] = others.map(({ short }) => short);
  return {
    sister: {
      note: "Sister",
      manner: {
        description: "The organiser's elder sister, an accountant: quick, exact and affectionate.",
        greeting: "Hey, thanks for taking this on.",
        unclear: "Sorry, what do you mean by {part}?",
        catchAll: "That's a bit broad! What exactly do you need?",
        tooMany: "I'm between meetings, so send me the rest separately.",
        acknowledge: "Got it, thanks. You're a star.",
      },
      favourite: "I haven't had time to look. Don't just go by the stars: ring them and ask.",
      dishes: "Yee sang, obviously. I'm not fussy about the rest.",
      news: "Thanks for the update! It's going in my diary now.",
      wellbeing: "Drowning in year-end closing, but fine. Thanks for asking.",
    },
    mother: {
      note: "Mother",
      manner: {
        description: "The organiser's mother, in her seventies: warm, practical, and fond of fussing over him.",
        greeting: "Ah Boy, good to hear from you.",
        unclear: "Ma doesn't understand {part}. Say it simply for me?",
        catchAll: "So much to tell! Ask me what you want to know, one thing at a time.",
        tooMany: "Slowly lah. Ask me the rest again.",
        acknowledge: "Thank you, Ah Boy. Don't work too hard.",
      },
      favourite: "Nobody cooks like home, so I have no favourite. Choose one that everybody can manage.",
      dishes: "There must be a whole fish, for luck. Any set menu will have one.",
      news: "Thank you for telling Ma. It will be so nice to sit down and not cook for once!",
      wellbeing: "Same as always, busy with the spring cleaning. You must sleep earlier.",
    },
    father: {
      note: "Father",
      manner: {
        description: "The organiser's father, a retired clerk of works: dry, kind and sparing with words.",
        greeting: "Pa here.",
        unclear: "Don't follow {part}. Ask again.",
        catchAll: "Ask me something in particular.",
        tooMany: "Too many at once. Send the rest again.",
        acknowledge: "Noted. Thank you, son.",
      },
      favourite: `I liked ${first}, but that was many years ago. You decide.`,
      dishes: "Soup, and it must be hot. The rest I leave to the kitchen.",
      news: "Thank you for letting me know, son. I'll write it on the calendar.",
      wellbeing: "Can't complain. The orchids are flowering.",
    },
    brotherInLaw: {
      note: `${relatives.sister.called}'s husband`,
      manner: {
        description: "The organiser's brother-in-law: cheerful, easy-going and vague about plans.",
        greeting: "Hey boss!",
        unclear: "You lost me at {part}, boss. Come again?",
        catchAll: "Wah, big question. Which part do you want?",
        tooMany: "One by one, boss. Send the rest again.",
        acknowledge: "Steady, thanks boss!",
      },
      favourite: `My badminton kaki keeps talking about ${second}, but I've never been.`,
      dishes: "Roast duck, if I get a vote. I'll eat whatever comes.",
      news: "Nice one, thanks for telling me! I'll skip lunch that day.",
      wellbeing: "All good! Lost at badminton again.",
    },
    brother: {
      note: `Brother, in ${abroad}`,
      manner: {
        description: "The organiser's younger brother, who works abroad: relaxed, direct and a little teasing.",
        greeting: "Hey! So they made you the organiser.",
        unclear: "Not sure what you mean by {part}?",
        catchAll: "Narrow it down for me?",
        tooMany: "That's a whole questionnaire. Send me the rest again.",
        acknowledge: "Cheers, thanks for keeping me posted.",
      },
      favourite: "I've been away too long to know what's good. Your call.",
      dishes: "I always liked the waxed-meat rice, but don't choose on my account.",
      news: "Well done, and thanks for telling me. Ma will be pleased.",
      wellbeing: `Busy, but good. Still no decent char kuey teow in ${abroad}.`,
    },
    aunt: {
      note: "Pa's elder sister",
      manner: {
        description: "The organiser's elderly aunt: gentle, formal, and anxious never to be a burden.",
        greeting: `${son.called}, how kind of you to think of your old aunty.`,
        unclear: "Forgive me, dear, I didn't understand {part}.",
        catchAll: "I wouldn't know where to begin, dear. What would you like to ask?",
        tooMany: "Aunty types slowly. Ask me the rest afterwards.",
        acknowledge: "Thank you, dear. You were always a thoughtful boy.",
      },
      favourite: "I hardly eat out, dear. You young people know best.",
      dishes: "Something simple is enough. Please don't order anything for my sake.",
      news: "Thank you for telling me, dear. You have gone to so much trouble.",
      wellbeing: "Quite well, dear. The house is very quiet these days.",
    },
    uncle: {
      note: "Pa's younger brother",
      manner: {
        description: "The organiser's uncle, a retired salesman: hearty, proud and hazy on details.",
        greeting: "Ah, my favourite nephew!",
        unclear: "What is this {part}? Uncle doesn't follow.",
        catchAll: "That would take all night! Ask me one thing.",
        tooMany: "Wah, like an exam. Ask the rest later.",
        acknowledge: "Good man, thank you!",
      },
      favourite: `In my day we took every client to ${third}. Who knows what it's like now?`,
      dishes: "Plenty of everything, and good tea!",
      news: "Thank you for telling Uncle! I'll get my red shirt ironed.",
      wellbeing: "Still talking, still eating! What more can a man want?",
    },
    unclesWife: {
      note: `${relatives.uncle.called}'s wife`,
      manner: {
        description: "The wife of the organiser's uncle, a retired teacher: brisk, orderly and kind.",
        greeting: `Hello, ${son.called}. Good of you to ask.`,
        unclear: "I'm not clear what you mean by {part}. Try again?",
        catchAll: "Ask me a proper question, and I'll give you a proper answer.",
        tooMany: "That's enough for one message. Send the rest separately.",
        acknowledge: "Thank you. You are doing a good job.",
      },
      favourite: "I have no favourite. Clean, and not too noisy, is all I ask.",
      dishes: "I do like braised mushrooms, but a set menu is simplest.",
      news: "Thank you for letting us know in good time. I've written it down.",
      wellbeing: "Keeping busy, thank you. I have thirty tins of pineapple tarts to fill.",
    },
    cousin: {
      note: "Cousin",
      manner: {
        description: "The organiser's cousin, in his thirties: chatty, friendly and first with any gossip.",
        greeting: "Eh, cuz! Long time.",
        unclear: "Huh, what's {part} about?",
        catchAll: "Haha, where to start? Ask me something specific.",
        tooMany: "So many questions! Send the rest again, can?",
        acknowledge: "Thanks, cuz, appreciate it!",
      },
      favourite: "I only know what I see online, and half of that is paid for. Up to you.",
      dishes: "Yee sang, so I can toss it at the ceiling again.",
      news: "Wah, efficient! Thanks for letting me know, cuz.",
      wellbeing: "Surviving! The traffic is killing me, as usual.",
    },
  };
}
