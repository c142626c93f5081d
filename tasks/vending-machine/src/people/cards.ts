import { type CardAnswer, cardsOf, type Persona, type Role } from "@legwork/task-kit";

export type Answers<R extends Role<string>> = Record<keyof R["topics"], CardAnswer>;

/** All of a persona but its manner and its orders. */
export function knowing<Id extends string>(
  role: Role<Id>,
  answers: Record<NoInfer<Id>, CardAnswer>,
): Omit<Persona, "manner"> {
  return { cards: cardsOf(role, answers), nearMisses: role.nearMisses, idiom: role.idiom, saysOnce: true };
}
