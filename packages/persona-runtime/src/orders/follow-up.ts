import type { Given, Recent } from "../listener.ts";
import { type Clause, clausesOf, has, wordsOfAll } from "./clauses.ts";
import type { Draft } from "./draft.ts";
import { gistIn } from "./force.ts";
import { type Ear, wordsIn } from "./gist.ts";
import { outlineOf } from "./outline.ts";

/** The words of a clause that only gives figures, weeks or names, or puts one right. */
const DETAIL = new Set(
  `# % @ a an the it that this them those is be was should will for in of to from on at by and or not no each all both only just per more extra too also
  as well same again then please thanks sorry actually oops instead rather than make change i meant mean read say have been let us do go with
  week weeks weekly hours hour hrs hr h pies pie batches batch mince her him his she he one ok yes after nothing none x up down bump drop put can could you we`.split(
    /\s+/,
  ),
);

export function isOnlyDetail(clause: Clause): boolean {
  const words = wordsOfAll(clause.pieces).filter(({ text }) => /[\p{L}#%@]/u.test(text));
  const others = words.filter(({ text }) => !DETAIL.has(text)).length;
  return has(clause.pieces, "#%@") && others <= Math.floor(words.length / 5);
}

/** Which of several orders a correction is for: one that names the same person, or else the last with a figure of its sort. */
export function likeliest<Order>(
  orders: readonly Order[],
  clause: Clause,
  message: string,
  wordsOf: (order: Order) => string,
  ear: Ear,
): Order | undefined {
  const names = wordsOfAll(clause.pieces).flatMap(({ text, start, end }) =>
    text === "@"
      ? (message
          .slice(start, end)
          .toLowerCase()
          .match(/^\p{L}+/u) ?? [])
      : [],
  );
  const sort = has(clause.pieces, "#") ? "#" : "%";
  const near = orders.slice(-8);
  return (
    near.findLast((order) => names.some((name) => wordsOf(order).toLowerCase().includes(name))) ??
    near.findLast((order) => wordsIn(wordsOf(order), 0, ear).some(({ text }) => text === sort)) ??
    near.at(-1)
  );
}

/** An earlier order, taken up again by a clause of this message. */
export function resumed(given: Given, clause: Clause, ear: Ear): Draft[] {
  const topic = ear.topics.find(({ id }) => id === given.order);
  if (!topic) return [];
  const [earlier, wasDone] = [[...given.words], given.outcome === "done"];
  const cancels = (given.cancels ?? false) && !wasDone;
  return [{ topic, force: "outright", cancels, clauses: [clause], pieces: [...clause.pieces], earlier, wasDone }];
}

/** What "book it" or "go ahead" takes up, where the last message only asked about it. */
export function talkedOf(clause: Clause, { message = "", reply = "" }: Recent, ear: Ear): Draft[] {
  const namedIn = (text: string): Clause[] =>
    outlineOf(text, ear)
      .flatMap((passage) => clausesOf(passage, ear))
      .filter(({ subject, pieces }) => subject && (!subject.isHint || has(pieces, "#")));
  const asked = namedIn(message);
  const named = asked.length > 0 ? asked : namedIn(reply);
  const [first] = named;
  if (!first?.subject) return [];
  const isBare = /^(?:go|do|proceed)\b/.test(clause.act) && !has(clause.pieces, "#");
  // "Go ahead" may as well answer "shall I ask them?", so it takes up only an act that the agent had put into words.
  if (
    isBare &&
    (asked.length === 0 ||
      !gistIn(first)
        .split(" ")
        .some((word) => /^(?:book|move|give|put)/.test(word) || first.subject?.topic.verbs?.includes(word)))
  )
    return [];
  const isSure =
    named.every(({ subject }) => subject?.topic === first.subject?.topic) &&
    (named.length === 1 || !has(first.pieces, "#") || has(clause.pieces, "#"));
  const earlier =
    asked.length > 0 && has(first.pieces, "#%")
      ? [message.slice(first.pieces[0]?.start, first.pieces.at(-1)?.end)]
      : [];
  return [
    {
      topic: first.subject.topic,
      force: isSure ? "outright" : "doubtful",
      cancels: false,
      clauses: [clause],
      pieces: [...clause.pieces],
      earlier,
    },
  ];
}
