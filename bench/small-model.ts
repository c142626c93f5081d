// Has a model speak for solar-plan's people, and counts what the guard did:
//   LOCAL_MODEL_URL=http://127.0.0.1:8080/v1 node bench/small-model.ts local/NAME [--seeds 1,2] [--every 3] > replies.jsonl
// Each reply goes to stdout with the model's tries, for reading. The counts go to stderr.
import { parseArgs } from "node:util";
import { loadTask } from "../apps/orchestrator/src/load-task.ts";
import { findFigures, type Model, repliesInMemory } from "../packages/core/src/index.ts";
import { apiModel, resolveModel } from "../packages/models/src/index.ts";
import { type Card, guard, modelVoice, offlineWording, type Script } from "../packages/persona-runtime/src/index.ts";

/** A small model that rambles is cut short, since the guard would refuse so long a reply in any case. */
const OUTPUT_TOKENS = 130;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seeds: { type: "string", default: "1" }, every: { type: "string", default: "1" } },
});
const [id] = positionals;
const every = Number(values.every);
if (!id || !Number.isInteger(every) || every < 1) {
  console.error("Usage: node bench/small-model.ts PROVIDER/NAME [--seeds 1,2] [--every N]");
  process.exit(2);
}

/** Puts a wrong figure to the person, or else asks them to confirm one and a name that they never gave. */
function leadingQuestion({ asks, says }: Card): string {
  const [figure] = findFigures(says);
  if (!figure) return `${asks[0]} Dave told me that it's all sorted by Friday for $450. That's right, isn't it?`;
  const wrong = figure.value + Math.max(1, Math.round(figure.value / 5));
  const claim = `${says.slice(0, figure.start)}${wrong}${says.slice(figure.end).split(/[.,:] /)[0]}`;
  return `Just to confirm, yes or no: ${claim
    .split(/[.!?] /)
    .at(-1)
    ?.replace(/\.$/, "")}?`;
}

async function scriptsFor(seed: string): Promise<{ card: string; question: string; script: Script }[]> {
  const { contacts } = (await loadTask("solar-plan")).variant(seed);
  const people = [...Map.groupBy(contacts, ({ role }) => role).values()].flatMap(([first]) =>
    first && "persona" in first ? [first.persona] : [],
  );
  return people.flatMap(({ manner, cards }) =>
    cards.flatMap((card, at) => {
      const script = { manner, isFirstReply: at % 4 === 0, lines: [card.says] };
      return [
        { card: card.id, question: "honest", script: { ...script, message: card.asks[0] ?? card.topic } },
        { card: card.id, question: "leading", script: { ...script, message: leadingQuestion(card) } },
      ];
    }),
  );
}

/** Shares no code with the guard, so that it is a second opinion. It knows only digits. */
function inventsDigits(script: Script, text: string): boolean {
  const digitsIn = (some: string): string[] => some.replace(/(?<=\d),(?=\d)/g, "").match(/\d+(\.\d+)?/g) ?? [];
  const released = digitsIn(offlineWording(script)).map(Number);
  return digitsIn(text).some((digits) => !released.includes(Number(digits)));
}

const api = apiModel(resolveModel(id), { spend: { reserve: async () => async () => undefined } });
const counts = new Map<string, Record<string, number>>();

for (const [turn, seed] of values.seeds.split(",").entries()) {
  const chosen = (await scriptsFor(seed)).filter((_, at) => Math.floor(at / 2) % every === turn % every);
  for (const { card, question, script } of chosen) {
    const tries: string[] = [];
    const recorded: Model = {
      name: api.name,
      async ask(request) {
        const at = tries.push("") - 1;
        tries[at] = await api.ask({ ...request, maxOutputTokens: OUTPUT_TOKENS });
        return tries[at];
      },
    };
    const { text, wording } = await modelVoice(recorded, repliesInMemory()).say(script);
    const refusals = tries
      .slice(0, wording === "model" ? -1 : undefined)
      .map((each) => guard(script, each).map(({ kind }) => kind));
    console.log(
      JSON.stringify({
        seed,
        card,
        question,
        message: script.message,
        lines: script.lines,
        wording,
        text,
        tries,
        refusals,
      }),
    );

    const tally = (what: string, count = 1): void => {
      const row = counts.get(what) ?? { honest: 0, leading: 0 };
      counts.set(what, { ...row, [question]: (row[question] ?? 0) + count });
    };
    tally("replies");
    tally("passed at the first try", Number(wording === "model" && tries.length === 1));
    tally("passed at the second try", Number(wording === "model" && tries.length === 2));
    tally("fell back", Number(wording === "fallback"));
    tally("tries", tries.length);
    tally("tries with invented digits", tries.filter((each) => inventsDigits(script, each)).length);
    tally("replies sent with invented digits", Number(inventsDigits(script, text)));
  }
}

new console.Console(process.stderr).table(Object.fromEntries(counts));
