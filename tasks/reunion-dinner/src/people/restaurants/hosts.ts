import type { Manner } from "@legwork/task-kit";
import type { Restaurant } from "../../facts/restaurants.ts";

type Style = readonly [description: string, greeting: string, unclear: string, catchAll: string, acknowledge: string];

const STYLES: readonly Style[] = [
  [
    "a polished banquet manager: formal and exact",
    "Good day. This is {host} at {name}.",
    "I beg your pardon, I didn't follow {part}.",
    "Which details would you like, please?",
    "Noted with thanks.",
  ],
  [
    "the owner, who answers between orders: brisk but friendly",
    "{name}, {host} speaking.",
    "Sorry, kitchen is noisy. What do you mean by {part}?",
    "Tell me what you need to know, boss.",
    "Okay, thank you, boss.",
  ],
  [
    "a cheerful receptionist who loves the festive season",
    "Hello, and an early Gong Xi Fa Cai from {name}! {host} here.",
    "Oops, I didn't quite catch {part}. Could you put it another way?",
    "Happy to help! What would you like to know first?",
    "Lovely, thank you so much!",
  ],
  [
    "a head waiter of thirty years: unhurried and courteous",
    "Thank you for contacting {name}. I am {host}.",
    "Forgive me, I am not sure about {part}.",
    "There is a lot I could tell you. What matters to you?",
    "Very good, thank you.",
  ],
  [
    "the cashier, who keeps the book: plain and to the point",
    "{name}. {host} here.",
    "Can't help with {part}. Ask another way?",
    "Which thing do you want to know?",
    "Noted, thanks.",
  ],
  [
    "one of the family that runs it: homely and chatty",
    "Hello, hello! {host} from {name}.",
    "Aiya, I don't understand {part}. Say again?",
    "So many things! Ask me one by one.",
    "Thank you, ya!",
  ],
  [
    "a reservations officer: efficient and businesslike",
    "{name} reservations, {host} replying.",
    "Could you clarify {part}, please?",
    "Please let me have your specific questions.",
    "Received, thank you.",
  ],
  [
    "a new supervisor: careful and eager to get things right",
    "Hi, you've reached {name}. My name is {host}.",
    "Sorry, I want to be sure: what did you mean by {part}?",
    "I don't want to miss anything. What exactly do you need?",
    "Thank you, I've made a note.",
  ],
  [
    "the captain of the floor: calm and soft-spoken",
    "Welcome to {name}. {host} at your service.",
    "I'm afraid {part} isn't something I can answer.",
    "Of course. Where shall we start?",
    "With pleasure. Thank you.",
  ],
];

/** `at` is the restaurant's place in a shuffled list, so a manner says nothing about whether it will do. */
export function mannerOf({ host, short }: Restaurant, at: number): Manner {
  const [description, greeting, unclear, catchAll, acknowledge] = STYLES[at % STYLES.length] as Style;
  return {
    description: `Answers the phone at a Chinese restaurant in Malaysia, and is ${description}.`,
    greeting: greeting.replace("{host}", host).replace("{name}", short),
    unclear,
    catchAll,
    tooMany: "Please send me your other questions in another message.",
    acknowledge,
  };
}
