import type { Page, Streams } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";

export function pages(_facts: Facts, _random: Streams): Page[] {
  return [];
}
