import { openWorld, type Variant } from "@legwork/attempt";
import type { People, World } from "@legwork/world-service";

/** A fresh world in which every contact has been found, for trying a message on anyone. */
export function worldWithEveryone(variant: Variant, people: People): Promise<World> {
  const supposed = variant.contacts.flatMap((contact) => contact.foundBy ?? []);
  return openWorld(variant, "request", { people, supposed });
}
