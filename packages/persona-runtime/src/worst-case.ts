import { LISTENER_CALLS } from "./model-listener/index.ts";
import { LISTENER_OUTPUT_TOKENS } from "./model-listener/prompt.ts";
import { MOST_HEARD_BYTES } from "./model-listener/screen.ts";
import { MOST_EXCHANGE_BYTES, VOICE_CALLS, VOICE_OUTPUT_TOKENS } from "./model-voice.ts";

/** Allowed for the rules and for the task's own text: one person's topics, or one reply's lines. */
const OWN_TOKENS = 4000;

/**
 * The most that one message to a person can ask of their model: so many calls, each of this size. The agent's text is
 * counted at a token a byte. An answer that is promised for later is worded by itself, once, in `voice.calls` more.
 */
export const WORST_CASE_MESSAGE = {
  listener: { calls: LISTENER_CALLS, inputTokens: OWN_TOKENS + MOST_HEARD_BYTES, outputTokens: LISTENER_OUTPUT_TOKENS },
  voice: { calls: VOICE_CALLS, inputTokens: OWN_TOKENS + MOST_EXCHANGE_BYTES, outputTokens: VOICE_OUTPUT_TOKENS },
} as const;
