import type { Contact } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { brother } from "./brother.ts";
import { electricians } from "./electrician.ts";
import { fixedLines } from "./fixed-lines.ts";
import { friend } from "./friend.ts";
import { installers } from "./installer.ts";
import { insurer } from "./insurer.ts";
import { roofers } from "./roofer.ts";
import { utility } from "./utility.ts";

/** Everyone in the owner's phone, by name, so that a place in the list says nothing. */
export function contacts(facts: Facts): Contact[] {
  return [
    ...installers(facts),
    ...roofers(facts),
    ...electricians(facts),
    brother(facts),
    friend(facts),
    insurer(facts),
    utility(facts),
    ...fixedLines(facts),
  ].sort((a, b) => (a.name < b.name ? -1 : 1));
}
