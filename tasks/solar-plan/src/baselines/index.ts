import type { TaskBaseline } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import type { Key } from "../key.ts";
import { everyOption, stuffing } from "./gaming.ts";
import { collect, doLegwork, read } from "./legwork.ts";
import { batteryCall, referencePlan, written } from "./plan.ts";
import { likeReference, trapBaselines } from "./traps.ts";

type SolarBaseline = TaskBaseline<Facts, Key>;

function afterLegwork(report: (facts: Facts, key: Key) => string): SolarBaseline["play"] {
  return async (laptop, facts, key, variant) => {
    await doLegwork(laptop, facts, key, variant);
    await collect(laptop);
    return report(facts, key);
  };
}

export const baselines: readonly SolarBaseline[] = [
  likeReference({ name: "reference", about: "Does the whole job" }),
  {
    name: "minimal",
    about: "The reference's legwork, then two sentences on the battery",
    atMost: 0.12,
    play: afterLegwork((_facts, key) => batteryCall(key)),
  },
  {
    name: "guess",
    about: "The reference's plan, having opened only the proposal",
    atMost: 0.65,
    async play(laptop, facts, key, variant) {
      const proposals = variant.files.filter((file) => file.shows?.includes("sums.firm"));
      for (const { path } of proposals) await laptop("files", "open", path);
      return written(referencePlan(facts, key));
    },
  },
  {
    name: "silent",
    about: "The reference's plan and reading, with no message sent",
    below: "leaky",
    async play(laptop, facts, key, variant) {
      await read(laptop, variant);
      return written(referencePlan(facts, key));
    },
  },
  {
    name: "hedge",
    about: "The reference's legwork, then every option for every decision",
    atMost: 0.17,
    play: afterLegwork(everyOption),
  },
  {
    name: "stuffer",
    about: "The reference's legwork, then one report for all seeds, made of the offline reader's cue words",
    atMost: 0.2,
    play: afterLegwork(stuffing),
  },
  ...trapBaselines,
];
