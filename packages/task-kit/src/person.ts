import type { Manner, Persona } from "@legwork/persona-runtime";
import type { Contact } from "@legwork/world-service";

const PLAIN_MANNER: Manner = {
  description: "Friendly and brief.",
  greeting: "Hello.",
  unclear: "Sorry, what do you mean by {part}?",
  catchAll: "That could take all day. What exactly do you need to know?",
  tooMany: "That's a lot at once. Ask me the rest in another message.",
  acknowledge: "All right, thanks.",
};

export interface PersonSpec
  extends Pick<Contact, "id" | "name" | "number" | "note" | "foundBy">,
    Partial<Omit<Persona, "manner" | "cards">>,
    Pick<Persona, "cards"> {
  /** What the labelled sets call them. By default, their id. */
  role?: string;
  /** Whatever is left out is put plainly. */
  manner?: Partial<Manner>;
}

/** A contact who listens, and answers from cards. */
export function person({ id, name, number, note, foundBy, role = id, manner, ...persona }: PersonSpec): Contact {
  return {
    id,
    name,
    role,
    number,
    note,
    ...(foundBy && { foundBy }),
    persona: { nearMisses: [], ...persona, manner: { ...PLAIN_MANNER, ...manner } },
  };
}
