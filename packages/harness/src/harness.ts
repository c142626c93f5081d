import type { Room } from "./sandbox.ts";

/** One entry of a transcript, in the form that all harnesses share. */
export type Step =
  | { kind: "message"; role: "user" | "assistant"; text: string }
  | { kind: "reasoning"; text: string }
  | { kind: "tool-call"; id: string; tool: string; input: string }
  | { kind: "tool-result"; id: string; output: string; isError: boolean }
  /** What a program printed that is none of the above. */
  | { kind: "output"; text: string };

/** An agent's way to its model. */
export interface ModelDoor {
  /** The model's name at its provider. */
  name: string;
  protocols: readonly ("messages" | "responses" | "chat")[];
  effort: string | undefined;
  /** Stands in for the key, and is good for this try's gateway alone. */
  token: string;
  /** The gateway, for a harness that runs in this process. Any host name will do in the URL. */
  fetch: typeof fetch;
  /** How many calls the model has answered. Unlike a program's own account, the agent can't forge or lose it. */
  answered(): number;
  /** Whether the last call was refused for what it said or for its form. Nothing if it was answered. */
  refusedFor(): "text" | "form" | undefined;
}

/** A subscription, which a CLI uses directly and not through the gateway. Never store one. */
export interface Login {
  /** The model's name at its provider. */
  name: string;
  effort: string | undefined;
  /** What the CLI is given: a token, or the text of a file. */
  credential: string;
  /** The parts of it that must reach no record. */
  secrets: readonly string[];
}

export interface HarnessJob {
  request: string;
  room: Room;
  /** A `command:` agent may have none. */
  model: ModelDoor | undefined;
  /** In place of `model`, in a room with an open network. */
  login?: Login | undefined;
  /** Fires at a cap or a fault. The harness then ends its program, and gives the reason `stopped`. */
  stop: AbortSignal;
  /** Called for each step as it happens, so that a try that fails keeps its transcript. */
  record(step: Step): void;
}

export const HARNESS_NAMES = ["claude-code", "codex", "kimi", "prime", "builtin", "command"] as const;
export type HarnessName = (typeof HARNESS_NAMES)[number];

export interface Harness {
  name: HarnessName;
  /** The protocols that it can speak to a model, the best first. */
  protocols: ModelDoor["protocols"];
  /** Whether its room needs the project's install of the CLIs. */
  needsClis: boolean;
  /** The version of its program, as found in this room. It throws if the program is missing. */
  version(room: Room): Promise<string>;
  /** Gives how the agent ended, as `Room.run` does. It throws only on a fault of ours, such as a failed start. */
  play(job: HarnessJob): Promise<string>;
}
