import { addHours, atHour, InputError, nextWithin, type WorldTime } from "@legwork/core";
import {
  type Card,
  type CardStep,
  closingLines,
  earshotOf,
  lineFor,
  type Persona,
  release,
  type Spoken,
} from "@legwork/persona-runtime";
import { type Context, lineOf } from "../../app.ts";
import {
  Chased,
  Deflected,
  Heard,
  type Incoming,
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
  const { listener, voice } = context.people;
  const exchange = thread.exchange.slice(0, -1);
  const plain = (words: string | Spoken): Incoming => ({
    from: by,
    ...(typeof words === "string" ? { text: words } : words),
    cards: [],
    promises: [],
  });
  const say = (lines: readonly string[], isFirstReply: boolean): Promise<Incoming> =>
    voice.say({ manner: persona.manner, isFirstReply, exchange, message: message.text, lines }).then(plain, asFault);

  const parts = await listener.listen(earshotOf(persona, names), message.text).catch(asFault);
  context.emit(Heard, { by, parts });
  const decided = release(persona, parts, { ...thread, agentKnows: context.agentKnows });

  if (decided.chased.length > 0) {
    const stopsAnswering = persona.whenChased?.stopsAnswering ?? false;
    context.emit(Chased, { to: by, cards: decided.chased, message: message.seq, stopsAnswering });
    if (stopsAnswering) return void context.emit(Received, await say([persona.whenChased?.says ?? ""], false));
  }

  const replyAt = replyTime(persona, context.now);
  const cardsAt = (wanted: CardStep["step"]): Card[] =>
    decided.steps.flatMap((each) => (each.step === wanted ? [each.card] : []));
  const idsAt = (wanted: CardStep["step"]): string[] => cardsAt(wanted).map((card) => card.id);
  const lines = decided.steps.map((step) => {
    if (step.step === "order") {
      return lineOf(context.order(step.order, { to: by, text: step.text }));
    }
    const isChased = step.step === "remind" && decided.chased.includes(step.card.id);
    return (isChased && persona.whenChased?.says) || lineFor(step);
  });
  lines.push(...closingLines(persona.manner, decided));

  if (idsAt("answer").length > 0) context.emit(Released, { by, cards: idsAt("answer") });
  if (idsAt("deflect").length > 0) context.emit(Deflected, { by, cards: idsAt("deflect") });
  const reply: Incoming = {
    ...(await say(lines.length > 0 ? lines : [persona.manner.acknowledge], thread.sent === 1)),
    cards: idsAt("answer"),
    promises: [...idsAt("promise"), ...idsAt("remind")],
  };
  if (persona.autoReply) context.emit(Received, plain(persona.autoReply.says));
  if (replyAt === context.now) context.emit(Received, reply);
  else context.schedule("reply", replyAt, reply);

  // A promised answer is worded now, so that waiting for it calls no voice.
  for (const card of cardsAt("promise")) {
    const due = dueTime(persona, card.delay?.until ?? 0, replyAt);
    context.emit(Promised, { by, card: card.id, due });
    context.schedule("promise", due, { ...(await say([card.says], false)), cards: [card.id] });
  }
}
