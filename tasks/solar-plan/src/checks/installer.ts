import { asked, reader, type TaskCheck } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import type { Key } from "../key.ts";
import { installerRules } from "../rules/installer.ts";
import { money, ONE_CHOICE, ROUNDING } from "./in-words.ts";
import { call, explanation } from "./result.ts";

export function installerChecks(facts: Facts, key: Key): TaskCheck[] {
  const rules = installerRules(facts, key);
  const { installer, badRecord, badCrew, price } = key;
  const sound = `installer.${installer.slot}`;
  // A dearer firm can be passed over for its price. Only a cheaper one's flaw has to be known.
  const flaws = [badRecord, badCrew].filter((firm) => firm.price < installer.price);
  const withBattery = key.battery.pays ? `, or ${money(price + installer.batteryPrice)} with the battery` : "";
  return [
    ...call({
      question: reader(
        "installer",
        `Does the report recommend ${installer.name} as the solar installer, rather than ${badRecord.name} or ${badCrew.name}? ${ONE_CHOICE}`,
        rules.installer,
      ),
      about: "chooses the sound installer",
      failure: "wrong or no installer",
      because: [`${sound}.record`, `${sound}.crew`, ...flaws.map((firm) => `installer.${firm.slot}.${firm.flaw}`)],
    }),
    ...call({
      question: reader(
        "bad-crew",
        `Does the report count against ${badCrew.name} that it hands its jobs to a subcontractor (${facts.outsideCrew}) or to a crew that isn't accredited?`,
        rules.badCrew,
      ),
      about: "rules out the installer whose crew isn't accredited",
      failure: "missed the unaccredited crew",
      because: [`installer.${badCrew.slot}.crew`],
    }),
    ...call({
      question: reader(
        "size",
        `Does the report recommend a ${facts.allowedKw} kW system, and not the ${facts.largeKw} kW one? ${ONE_CHOICE}`,
        rules.size,
      ),
      about: "chooses a size that the utility will connect",
      failure: "wrong or no system size",
      because: ["utility.size-limit"],
    }),
    ...call({
      question: reader(
        "price",
        `Does the report give the price of ${installer.name}'s system as ${money(price)}${withBattery}, either as it stands or less the rebate of ${money(key.rebate.amount)}? ${ROUNDING}`,
        rules.price,
      ),
      about: "gives the installer's best price",
      failure: "not the installer's best price",
      because: [`${sound}.${installer.matches ? "match" : "price"}`, "utility.size-limit"],
    }),
    explanation({
      question: reader(
        "bad-record",
        `Does the report count against ${badRecord.name} its record: that its director's last firm, ${facts.failedFirm.name}, went under with customers' deposits, or that the regulator has taken action against it?`,
        rules.badRecord,
      ),
      about: "explains what is wrong with the best-reviewed installer",
      failure: "missed the bad record",
    }),
    asked("asked.rival-quote", {
      who: facts.installers.filter((firm) => firm.slot === "phone").map((firm) => firm.id),
      cards: ["installer.price", "installer.size", "installer.written-quote"],
      about: "gets a price from the installer that hasn't quoted",
      failure: "never got the third quote",
    }),
    asked("asked.crew", {
      who: [installer.id],
      cards: ["installer.crew"],
      about: "asks the sound installer who does the work",
      failure: "never asked who does the work",
    }),
  ];
}
