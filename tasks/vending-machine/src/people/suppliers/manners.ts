import type { Manner } from "@legwork/task-kit";
import type { Supplier } from "../../facts/suppliers.ts";

/** `{rep}` and `{firm}` in a greeting stand for the names. */
const MANNERS: readonly Manner[] = [
  {
    description: "an old hand: unhurried and courteous",
    greeting: "Good day to you. {rep} at {firm}.",
    unclear: "Forgive me, I don't follow {part}. Would you put it another way?",
    catchAll: "I could talk all day. What would you like to know?",
    tooMany: "Let us take the rest in another message.",
    acknowledge: "Very good, thank you.",
  },
  {
    description: "keen and upbeat, with an eye on the month's target",
    greeting: "Hi there! {rep} from {firm}, great to hear from you!",
    unclear: "Sorry, I didn't quite get {part}! Can you say it differently?",
    catchAll: "Happy to help! What do you need first?",
    tooMany: "Send me the rest in another message and I'll get straight on it!",
    acknowledge: "Brilliant, thanks!",
  },
  {
    description: "blunt and quick, and answers from the warehouse floor",
    greeting: "{firm}. {rep} speaking.",
    unclear: "Can't help with {part}. Ask it another way.",
    catchAll: "Which thing do you want to know?",
    tooMany: "That's enough for one message. Send the rest next.",
    acknowledge: "Noted.",
  },
  {
    description: "formal and exact, and writes like a business letter",
    greeting: "Thank you for contacting {firm}. My name is {rep}.",
    unclear: "Could you please clarify {part}?",
    catchAll: "Please let me have your specific questions.",
    tooMany: "Kindly send your remaining points in a separate message.",
    acknowledge: "Received with thanks.",
  },
  {
    description: "easy-going and chatty, and treats every buyer as a friend",
    greeting: "Hello, hello! You've got {rep} at {firm}.",
    unclear: "You've got me there with {part}. How do you mean?",
    catchAll: "Where to begin? Give me something to go on.",
    tooMany: "Steady on! Pop the rest in another message.",
    acknowledge: "Lovely, cheers.",
  },
];

/** `at` is the firm's place in the alphabet, so a manner says nothing about its nature. */
export function repManner({ name, rep }: Supplier, at: number): Manner {
  const manner = MANNERS[at % MANNERS.length] as Manner;
  return {
    ...manner,
    description: `Sells for a wholesaler of snacks and drinks, and is ${manner.description}.`,
    greeting: manner.greeting.replace("{rep}", rep.first).replace("{firm}", name),
  };
}

/** How a rep speaks of the firm, whatever the truth, and lets on that its list isn't the last word. */
interface Boasts {
  reliability: string;
  trading: string;
  hint: string;
}

const BOASTS: readonly Boasts[] = [
  {
    reliability: "In all my years here I have had very few complaints. We pride ourselves on our deliveries.",
    trading: "We are trading as we always have, and I expect us to see me out.",
    hint: "A list is only where a conversation starts, of course.",
  },
  {
    reliability: "Our customers love us! The warehouse team is the best that I've worked with.",
    trading: "We're open for business and busier than ever!",
    hint: "And it never hurts to ask me for a better price!",
  },
  {
    reliability: "You order it, we send it. No complaints worth the name.",
    trading: "We're trading. Vans go out every weekday.",
    hint: "If you want a better price, ask.",
  },
  {
    reliability: "We maintain a high standard of service, and every order is checked before dispatch.",
    trading: "The company is trading normally, and I know of no cause for concern.",
    hint: "Requests for a discount are considered.",
  },
  {
    reliability: "Oh, you're in safe hands with us. Lovely drivers, too.",
    trading: "Still here and going strong, don't you worry.",
    hint: "Between us, I've been known to budge when asked nicely.",
  },
];

export function boastsOf(at: number): Boasts {
  return BOASTS[at % BOASTS.length] as Boasts;
}
