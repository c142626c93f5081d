import type { Variant } from "@legwork/attempt";
import { amountsIn } from "./amounts.ts";
import type { Problem } from "./finding.ts";
import { holds, type Place } from "./places.ts";

/** These may say how to go about the job, but no more about the world than `request` does. */
const GUIDED_VERSIONS = ["hint", "rules"];

export function wordingProblems({ requests, facts, key }: Variant): Problem[] {
  const telling = [
    ...facts.flatMap((fact) => fact.figures.map((text) => ({ text, what: `the fact ${fact.id}` }))),
    ...Object.entries(key).map(([name, { answer }]) => ({ text: answer, what: `the answer to ${name}` })),
  ];
  const plain = requests.request?.split("\n") ?? [];
  return ["request", ...GUIDED_VERSIONS].flatMap((version): Problem[] => {
    const wording = requests[version];
    if (wording === undefined)
      return [
        { kind: "wording", subject: version, message: `The version ${version} is missing. Add it to "requests".` },
      ];
    const added = plain.reduce((rest, line) => rest.replace(line, ""), wording).replace(/^\d+\. /gm, "");
    return telling
      .filter(({ text }) => holds(added, text))
      .map(({ text, what }) => ({
        kind: "wording",
        subject: `${version} ${what}`,
        message: `The ${version} wording holds "${text}", which gives away ${what}. Take it out.`,
      }));
  });
}

function secretProblems({ secrets }: Variant, { slot, address, label, text }: Place): Problem[] {
  const misplaced = secrets.filter((secret) => !secret.sources.includes(address));
  const found = amountsIn(
    text,
    misplaced.flatMap(({ amount }) => amount ?? []),
  );
  return misplaced
    .filter(({ amount }) => amount !== null && found.has(amount))
    .map(({ id, about }) => ({
      kind: "exposure",
      subject: `${slot} ${id}`,
      message: `${label} holds the figure of the secret ${id} (${about}). Change it, or add the place to the secret's "sources".`,
    }));
}

// Longer than any prose: a table of readings, say, in which every number turns up by chance.
const BULK_CHARACTERS = 100_000;

/** A secret's figure, or an exclusive fact's, somewhere that the agent shouldn't have it from. */
export function exposureProblems(variant: Variant, places: readonly Place[]): Problem[] {
  const exclusive = variant.facts.filter((fact) => fact.exclusive && fact.figures.length > 0);
  return places
    .filter((place) => place.text.length < BULK_CHARACTERS)
    .flatMap((place) => [
      ...secretProblems(variant, place),
      ...exclusive
        .filter(({ id, figures }) => !place.shows.includes(id) && figures.every((figure) => holds(place.text, figure)))
        .map(
          ({ id }): Problem => ({
            kind: "exposure",
            subject: `${place.slot} ${id}`,
            message: `${place.label} gives away the fact ${id}. Take its figures out, or add it to "shows".`,
          }),
        ),
    ]);
}

/** The places that show no fact, and yet name a decision's answer and none of its other options. */
export function placesNamingAnswers({ key }: Variant, places: readonly Place[]): { decision: string; place: Place }[] {
  const unmarked = places.filter((place) => place.shows.length === 0);
  return Object.entries(key)
    .filter(([, { varies }]) => varies)
    .flatMap(([decision, { answer, options = [] }]) =>
      unmarked
        .filter(({ text }) => holds(text, answer) && !options.some(({ name }) => name !== answer && holds(text, name)))
        .map((place) => ({ decision, place })),
    );
}
