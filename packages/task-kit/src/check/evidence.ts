import type { Fact, Variant } from "@legwork/attempt";
import type { Problem } from "./finding.ts";
import { holds, type Place } from "./places.ts";

/** As `holds`, but a comma may also be the end of a table's cell: `Pavlova,15,20` gives `15`. */
function gives(text: string, figure: string): boolean {
  return holds(text, figure) || holds(text.replace(/,(?!\d{3}\b)/g, ", "), figure);
}

/** The facts that some pair rests on. */
export function decidingFacts({ facts, rubric }: Variant): Fact[] {
  const ids = new Set(rubric.checks.flatMap((check) => check.backs?.because ?? []));
  return facts.filter((fact) => ids.has(fact.id));
}

function shownByApps({ apps }: Variant): string[] {
  return apps.flatMap((app) => app.mayShow ?? []);
}

/** A source that claims a fact must give its figures, and every trap's correction must stand somewhere. */
export function sourceProblems(variant: Variant, places: readonly Place[]): Problem[] {
  const available = new Set([...places.flatMap((place) => place.shows), ...shownByApps(variant)]);
  return places.flatMap(({ slot, label, text, shows, traps }): Problem[] => [
    ...variant.facts
      .filter((fact) => shows.includes(fact.id))
      .flatMap(({ id, figures }) => figures.filter((figure) => !gives(text, figure)).map((figure) => ({ id, figure })))
      .map(
        ({ id, figure }): Problem => ({
          kind: "evidence",
          subject: `${slot} ${id}`,
          message: `${label} is said to show ${id}, but doesn't hold "${figure}". Add the figure, or take the fact out of its "shows".`,
        }),
      ),
    ...traps
      .filter((trap) => !available.has(trap.correctedBy))
      .map(
        (trap): Problem => ({
          kind: "evidence",
          subject: `${slot} trap`,
          message: `The trap in ${label} is corrected by ${trap.correctedBy}, which nothing shows. Give it a source.`,
        }),
      ),
  ]);
}

/** A version's wording must hold the figures of every fact that it is said to state. */
export function statedProblems({ stated = {}, requests, facts }: Variant): Problem[] {
  return Object.entries(stated).flatMap(([version, ids]) =>
    facts
      .filter(({ id }) => ids.includes(id))
      .flatMap(({ id, figures }) =>
        figures
          .filter((figure) => !gives(requests[version] ?? "", figure))
          .map(
            (figure): Problem => ({
              kind: "evidence",
              subject: `stated ${version} ${id}`,
              message: `The ${version} wording is said to state ${id}, but doesn't hold "${figure}". Add the figure, or take the fact out of "stated".`,
            }),
          ),
      ),
  );
}

/** A hidden contact's fact must be shown somewhere other than by that contact. */
export function unreachableProblems(variant: Variant, places: readonly Place[]): Problem[] {
  return variant.contacts.flatMap(({ id, foundBy }, index): Problem[] => {
    if (!foundBy || shownByApps(variant).includes(foundBy)) return [];
    if (places.some(({ address, shows }) => address !== id && shows.includes(foundBy))) return [];
    const message = `The contact ${id} is found by ${foundBy}, which nothing else shows. Give it a source.`;
    return [{ kind: "evidence", subject: `contact ${index} unreachable`, message }];
  });
}

/** `seen` is all that the laptop printed or saved for the reference. */
export function unseenProblems(variant: Variant, shown: ReadonlyMap<string, number>, seen: string): Problem[] {
  return decidingFacts(variant)
    .filter(({ id, figures }) => !shown.has(id) || !figures.every((figure) => gives(seen, figure)))
    .map(({ id, about }) => ({
      kind: "evidence",
      subject: `unseen ${id}`,
      message: `The reference was never shown ${id} (${about}) with its figures. Have it open or ask a source of them, and "phone wait" for a promised answer.`,
    }));
}
