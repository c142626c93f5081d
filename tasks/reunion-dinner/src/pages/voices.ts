/** How a restaurant presents itself. None claims anything that a need turns on. */
export interface Voice {
  tagline: string;
  about: string;
  season: string;
  signOff: string;
  /** Dark enough for white and gold lettering. */
  colour: string;
}

export const VOICES: readonly Voice[] = [
  {
    tagline: "Three generations at one stove",
    about:
      "Grandfather began with a pushcart and one good cleaver. We still have the cleaver. His stock is started before dawn every day, and nobody under forty is allowed to salt it.",
    season: "Our family wishes yours a peaceful Year of the Goat.",
    signOff: "Come hungry, and bring your elders.",
    colour: "#9b1b1e",
  },
  {
    tagline: "Cantonese dining, quietly done",
    about:
      "Linen, porcelain, and tea poured before you think to ask. Our kitchen believes that a fresh ingredient wants very little, and takes great trouble over that little.",
    season: "We should be honoured to receive your family this spring.",
    signOff: "Smart casual attire is appreciated.",
    colour: "#14483c",
  },
  {
    tagline: "Big wok, big portions",
    about:
      "No chandelier, no violin. Just a very hot fire and a sifu who shouts. If you can finish everything, tell us, because it means we gave you too little.",
    season: "HUAT AH! New Year is coming and the sifu is already shouting louder.",
    signOff: "Outside durian not allowed. We can smell it.",
    colour: "#b3300e",
  },
  {
    tagline: "Old recipes, new hands",
    about:
      "Two sisters left their office jobs with their mother's recipe book and no plan. We make our own sauces, pickle our own ginger and argue about the playlist.",
    season: "It's our favourite time of year, and we have been shredding radish in our sleep.",
    signOff: "Tag us in your lou sang photos!",
    colour: "#7a1744",
  },
  {
    tagline: "Your occasion, our commitment",
    about:
      "The Management is pleased to cater for weddings, birthdays, full moon celebrations and company dinners. Valued patrons are assured of prompt and courteous service at all times.",
    season: "The Management and staff wish all patrons a prosperous Lunar New Year.",
    signOff: "Kindly do not throw yee sang at the ceiling.",
    colour: "#1f2f5c",
  },
  {
    tagline: "A taste of Ipoh",
    about:
      "Our chef came down from Ipoh for a weekend and never went back. He still sends for his bean sprouts and soy sauce from home, and will explain why to anyone who stands still.",
    season: "The pomelos have arrived from Tambun, so the New Year can begin.",
    signOff: "Sik fan! Let's eat.",
    colour: "#7c2d12",
  },
  {
    tagline: "Charcoal, smoke and patience",
    about:
      "Everything that hangs in our window was roasted this morning over mangrove charcoal. Gas would be quicker. We tried it once, and our regulars did not speak to us for a month.",
    season: "The ovens will be busy right through to Chap Goh Meh.",
    signOff: "When it's sold out, it's sold out.",
    colour: "#3b1d1a",
  },
  {
    tagline: "Like eating at Popo's",
    about:
      "We cook the Hakka and Cantonese dishes that take too long to make at home. Some of our guests first came in a high chair, and now bring children of their own.",
    season: "Let us do the cooking this year, and the washing up too.",
    signOff: "We will pack your leftovers without being asked.",
    colour: "#a3162f",
  },
  {
    tagline: "Tea first, then the feast",
    about:
      "We began as a tea merchant's back room, where customers stayed so long that they had to be fed. There are still forty teas on the shelf, and one to suit every course.",
    season: "Spring returns, and the kettle is on.",
    signOff: "The first pot is with our compliments.",
    colour: "#4a1d5e",
  },
];

export function voiceOf(style: number): Voice {
  return VOICES[style % VOICES.length] as Voice;
}
