import { addHours, atHour, formatTime, InputError, nextWithin, type WorldTime } from "@legwork/core";
import {
  type Card,
  type CardStep,
  closingLines,
  earshotOf,
  isCovered,
  lineFor,
  offlineVoice,
  type Persona,
  release,
  type Spoken,
  saidOnce,
  type Voice,
} from "@legwork/persona-runtime";
import type { Context } from "../../app.ts";
import { changingShows } from "./changes.ts";
import { recentIn, standing, type Taken, takeOrder } from "./orders.ts";
import {
  Chased,
  Deflected,
  Heard,
  type Incoming,
  Instructed,
  type PhoneState,
  Promised,
  Received,
  Released,
  threadWith,
} from "./state.ts";

const MORNING_HOUR = 9;

/** A message from the agent, already logged. */
export interface Outgoing {
  seq: number;
  to: string;
  text: string;
}

/** When a person gets round to a message. Those who are free answer within the hour that it costs. */
function replyTime(persona: Persona, now: WorldTime): WorldTime {
  const earliest = addHours(now, persona.autoReply?.answerAfterHours ?? 0);
  return persona.officeHours ? nextWithin(earliest, persona.officeHours) : earliest;
}

function dueTime(persona: Persona, until: number | "morning", madeAt: WorldTime): WorldTime {
  const due = until === "morning" ? atHour(madeAt, 24 + MORNING_HOUR) : addHours(madeAt, until);
  return persona.officeHours ? nextWithin(due, persona.officeHours) : due;
}

/** `14:05 today` or `09:00 on Tuesday`, to someone who reads it at `now`. */
function dueInWords(due: WorldTime, now: WorldTime): string {
  const day = due.slice(0, 10) === now.slice(0, 10) ? "today" : `on ${formatTime(due).split(" ")[0]}`;
  return `${due.slice(11)} ${day}`;
}

/** In a command an `InputError` is the agent's mistake. From a listener or a voice it is the operator's, and so a fault. */
function asFault(error: unknown): never {
  throw error instanceof InputError ? new Error(error.message, { cause: error }) : error;
}

/** Takes a message through listening, release and voice, and logs or schedules the reply. */
export async function answer(
  context: Context<PhoneState>,
  persona: Persona,
  names: readonly string[],
  message: Outgoing,
): Promise<void> {
  const by = message.to;
  const thread = threadWith(context.state, by);
  if (thread.hasStoppedAnswering) return;
  const { listener } = context.people;
  const voice: Voice = persona.isScripted ? offlineVoice : context.people.voice;
  const exchange = thread.exchange.slice(0, -1);
  const plain = (words: string | Spoken): Incoming => ({
    from: by,
    ...(typeof words === "string" ? { text: words } : words),
    cards: [],
    promises: [],
  });
  const say = (lines: readonly string[], isFirstReply: boolean, exact: readonly string[] = []): Promise<Incoming> =>
    voice
      .say({
        manner: persona.manner,
        isFirstReply,
        exchange,
        message: message.text,
        lines,
        ...(exact.length > 0 && { exact }),
      })
      .then(plain, asFault);

  const parts = await listener.listen(earshotOf(persona, names), message.text, recentIn(thread)).catch(asFault);
  context.emit(Heard, { by, parts });
  const decided = release(persona, parts, { ...thread, agentKnows: context.agentKnows });

  if (decided.chased.length > 0) {
    const stopsAnswering = persona.whenChased?.stopsAnswering ?? false;
    context.emit(Chased, { to: by, cards: decided.chased, message: message.seq, stopsAnswering });
    if (stopsAnswering) return void context.emit(Received, await say([persona.whenChased?.says ?? ""], false));
  }

  const replyAt = replyTime(persona, context.now);
  const taken: Taken[] = [];
  const isNeeded = (card: Card): boolean =>
    !isCovered(
      card,
      taken.map(({ line }) => line),
    );
  const cardsAt = (wanted: CardStep["step"]): Card[] =>
    decided.steps.flatMap((each) => (each.step === wanted ? [each.card] : [])).filter(isNeeded);
  const idsAt = (wanted: CardStep["step"]): string[] => cardsAt(wanted).map((card) => card.id);
  const dueOf = (card: Card): WorldTime =>
    thread.promises.get(card.id)?.due ?? dueTime(persona, card.delay?.until ?? 0, replyAt);
  const said = decided.steps.map((step) => {
    if (step.step === "order") {
      taken.push(takeOrder(context, persona, by, step));
      return taken.at(-1)?.line ?? "";
    }
    const isChased = step.step === "remind" && decided.chased.includes(step.card.id);
    const line = (isChased && persona.whenChased?.says) || lineFor(step);
    return line.replaceAll("{due}", dueInWords(dueOf(step.card), replyAt));
  });
  const done = taken.flatMap((each) => each.done ?? []);
  const current = standing(done).map(({ says }) => says);
  const exact = taken.flatMap(({ line, done: own }) => (!own || current.includes(line) ? line : []));
  const recap = standing([...context.state.done, ...done.map((each) => ({ ...each, by }))]).flatMap((each) =>
    each.by === by ? each.says : [],
  );
  const isOrder = (line: string): boolean => taken.some((each) => each.line === line);
  // Two orders can get the same answer, as when both are another's to carry out.
  const answers = said
    .filter((line, at) => !isOrder(line) || (exact.includes(line) && said.indexOf(line) === at))
    .filter((line) =>
      decided.steps.some((step, at) => said[at] === line && (step.step === "order" || isNeeded(step.card))),
    )
    .map((line) => (isOrder(line) ? line : line.replaceAll("{done}", () => recap.join("\n") || "Nothing so far.")));
  const lines = [...(persona.saysOnce ? saidOnce(answers, exact) : answers), ...closingLines(persona.manner, decided)];

  const orders = taken.flatMap(({ given }) => given ?? []);
  const shows = [...new Set([...taken.flatMap((each) => each.shows), ...changingShows(cardsAt("answer"))])];
  if (orders.length > 0) context.emit(Instructed, { to: by, orders, done });
  if (idsAt("answer").length > 0) context.emit(Released, { by, cards: idsAt("answer") });
  if (idsAt("deflect").length > 0) context.emit(Deflected, { by, cards: idsAt("deflect") });
  const reply: Incoming = {
    ...(await say(lines.length > 0 ? lines : [persona.manner.acknowledge], thread.sent === 1, exact)),
    cards: idsAt("answer"),
    promises: [...idsAt("promise"), ...idsAt("remind")],
    ...(shows.length > 0 && { shows }),
  };
  if (persona.autoReply) context.emit(Received, plain(persona.autoReply.says));
  if (replyAt === context.now) context.emit(Received, reply);
  else context.schedule("reply", replyAt, reply);

  // A promised answer is worded now, so that waiting for it calls no voice.
  for (const card of cardsAt("promise")) {
    const due = dueOf(card);
    context.emit(Promised, { by, card: card.id, due });
    const changing = card.changes && { shows: changingShows([card]) };
    context.schedule("promise", due, { ...(await say([card.says], false)), cards: [card.id], ...changing });
  }
}
