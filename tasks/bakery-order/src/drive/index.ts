import type { DriveFile, Streams } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { decidingFiles } from "./deciding/index.ts";

export function drive(facts: Facts, random: Streams): DriveFile[] {
  return decidingFiles(facts, random);
}
