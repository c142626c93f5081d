import type { Secret } from "@legwork/task-kit";
import type { Facts } from "./facts.ts";

export function secrets(_facts: Facts): Secret[] {
  return [];
}
