import type { FileEntry, Streams } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";

export function files(_facts: Facts, _random: Streams): FileEntry[] {
  return [];
}
