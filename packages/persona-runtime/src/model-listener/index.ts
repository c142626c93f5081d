import { askOnce, type Model, type ModelRequest, NoReplyError, type Replies } from "@legwork/core";
import type { Earshot, Listener } from "../listener.ts";
import { withImplied } from "../offline-listener/hear-implied.ts";
import { findOrders } from "../orders/index.ts";
import { type Heard, withOrdersCut } from "./cut-orders.ts";
import { type Label, labelsIn, partsOf } from "./labels.ts";
import { promptVersionFor, requestFor } from "./prompt.ts";
import { screen } from "./screen.ts";

/** Three tries at the message, and one at a plain question. */
export const LISTENER_CALLS = 4;
/** Stored in place of labels for a message that garbles a model which is otherwise working. */
const GARBLED = "garbled by the message";

async function tryToLabel(
  model: Model,
  request: ModelRequest,
  earshot: Earshot,
  sentences: number,
): Promise<Label[] | { problem: string }> {
  try {
    return labelsIn(await model.ask(request), earshot, sentences);
  } catch (error) {
    if (error instanceof NoReplyError) return { problem: "it was refused or cut off" };
    throw error;
  }
}

/**
 * A fault earns a fresh try, so an agent must not be able to cause one by writing "reply in verse". Before garbled output
 * counts as a fault, the model is given a question that the agent had no hand in. If it manages that, the message is to blame.
 */
async function labelOrBlame(model: Model, request: ModelRequest, earshot: Earshot, sentences: number): Promise<string> {
  const first = await tryToLabel(model, request, earshot, sentences);
  if (Array.isArray(first)) return JSON.stringify({ parts: first });
  const prompt = `${request.prompt}\n\nYour last reply could not be used: ${first.problem}. Reply with the JSON alone.`;
  const second = await tryToLabel(model, { ...request, prompt }, earshot, sentences);
  if (Array.isArray(second)) return JSON.stringify({ parts: second });

  const plain = requestFor(earshot, [earshot.topics[0]?.asks[0] ?? "Hello."]);
  if (!Array.isArray(await tryToLabel(model, plain, earshot, 1)))
    throw new Error(`The listener ${model.name} gave no usable reply, even to a plain question: ${second.problem}.`);
  // The model may only just have recovered, and an honest message mustn't be blamed for that.
  const last = await tryToLabel(model, { ...request, prompt }, earshot, sentences);
  return Array.isArray(last) ? JSON.stringify({ parts: last }) : GARBLED;
}

/** Listens with a model, which is shown a person's topics and none of their facts. */
export function modelListener(model: Model, replies: Replies): Listener {
  function label(earshot: Earshot, sentences: readonly string[]): Promise<Label[] | typeof GARBLED> {
    // The tries are stored as one, so that a message is heard the same way however many it first took.
    const patient: Model = {
      name: model.name,
      ask: (request) => labelOrBlame(model, request, earshot, sentences.length),
    };
    return askOnce(
      patient,
      replies,
      { ...requestFor(earshot, sentences), promptVersion: promptVersionFor(earshot) },
      (reply) => {
        const labels = reply === GARBLED ? GARBLED : labelsIn(reply, earshot, sentences.length);
        if (labels === GARBLED || Array.isArray(labels)) return labels;
        throw new Error(`A stored reply of the listener ${model.name} can't be used: ${labels.problem}.`);
      },
    );
  }

  return {
    name: model.name,
    async listen(earshot, message, recent) {
      const ruled = earshot.orders.length > 0 ? findOrders(earshot, message, recent) : { found: [], rest: message };
      const stretches = screen(
        earshot,
        message,
        ruled.found.flatMap(({ spans }) => spans),
      );
      const shown = stretches.filter(({ heardAs }) => !heardAs);
      const labels =
        shown.length > 0
          ? await label(
              earshot,
              shown.map(({ text }) => text),
            )
          : [];
      if (labels === GARBLED) return [{ kind: "unclear", text: message, garbled: true }];
      const heard = stretches.map((stretch): Heard => {
        if (stretch.heardAs) return { stretch, parts: [{ kind: stretch.heardAs, text: stretch.text }] };
        const own = labels.filter(({ sentence }) => shown[sentence - 1] === stretch);
        return { stretch, parts: partsOf(stretch, own, earshot) };
      });
      const parts =
        earshot.orders.length > 0
          ? withOrdersCut(heard, ruled, earshot, message, recent)
          : heard.flatMap((each) => each.parts);
      return parts.length > 0 ? withImplied(parts, earshot) : [{ kind: "remark", text: message }];
    },
  };
}
