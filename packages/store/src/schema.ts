import { sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  bigint,
  boolean,
  check,
  doublePrecision,
  index,
  integer,
  jsonb,
  numeric,
  pgSchema,
  primaryKey,
  text,
  timestamp,
  unique,
  uniqueIndex,
} from "drizzle-orm/pg-core";

export const STATUSES = ["queued", "running", "ungraded", "awaiting-ruling", "graded", "failed"] as const;
export type Status = (typeof STATUSES)[number];

/** `interrupted` was stopped on purpose. `lost` was left open by a process that died. */
export const OUTCOMES = ["sealed", "fault", "interrupted", "lost"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const ROLES = ["agent", "people", "readers"] as const;
export type Role = (typeof ROLES)[number];

export const legwork = pgSchema("legwork");

const ZONED = { withTimezone: true };
const AS_NUMBER = { mode: "number" } as const;
/** Decimal, so that sums are exact. */
const USD = { precision: 24, scale: 12, mode: "number" } as const;
const CASCADE = { onDelete: "cascade" } as const;

function listed(words: readonly string[]): string {
  return words.map((word) => `'${word}'`).join(", ");
}

export const sweeps = legwork.table("sweeps", {
  id: integer("id").primaryKey().generatedAlwaysAsIdentity(),
  name: text("name").notNull().unique(),
  /** All that it takes to resume the sweep. The orchestrator gives it its shape. */
  settings: jsonb("settings").notNull(),
  /** The sum of its calls, each at its cost or else at its worst case. Reserving a call adds to it in one step. */
  chargedUsd: numeric("charged_usd", USD).notNull().default(0),
  createdAt: timestamp("created_at", ZONED).notNull().defaultNow(),
  lastRunAt: timestamp("last_run_at", ZONED).notNull().defaultNow(),
});

export const attempts = legwork.table(
  "attempts",
  {
    id: text("id").primaryKey(),
    /** Null for a play. */
    sweepId: integer("sweep_id").references(() => sweeps.id, CASCADE),
    /** The order in which attempts were added, which is seed by seed. */
    position: bigint("position", AS_NUMBER).notNull().generatedAlwaysAsIdentity(),
    task: text("task").notNull(),
    revision: integer("revision").notNull(),
    /** Of the variant. It may be null until the log is sealed, so that a large sweep starts without making them all. */
    fingerprint: text("fingerprint"),
    version: text("version").notNull(),
    seed: text("seed").notNull(),
    agent: text("agent").notNull(),
    harness: text("harness").notNull(),
    /** The agent's model as `PROVIDER/NAME`, if it has one. */
    model: text("model"),
    effort: text("effort"),
    /** Counts from 1. */
    repeat: integer("repeat").notNull(),
    people: text("people").notNull(),
    sandbox: text("sandbox").notNull(),
    network: text("network").notNull(),
    status: text("status", { enum: STATUSES }).notNull().default("queued"),
    /** Why playing or grading was given up. Resuming clears it. */
    fault: text("fault"),
    /** The grade that stands. */
    gradeId: bigint("grade_id", AS_NUMBER).references((): AnyPgColumn => grades.id),
    createdAt: timestamp("created_at", ZONED).notNull().defaultNow(),
  },
  (table) => [
    unique("attempts_cell").on(table.sweepId, table.task, table.version, table.seed, table.agent, table.repeat),
    index("attempts_grade").on(table.gradeId),
    check("attempts_status", sql.raw(`status in (${listed(STATUSES)})`)),
    check("attempts_graded", sql`status <> 'graded' or grade_id is not null`),
  ],
);

/** One run of an attempt, in a world of its own. */
export const tries = legwork.table(
  "tries",
  {
    id: bigint("id", AS_NUMBER).primaryKey().generatedAlwaysAsIdentity(),
    attemptId: text("attempt_id")
      .notNull()
      .references(() => attempts.id, CASCADE),
    /** Counts from 1. */
    number: integer("number").notNull(),
    /** The machine and process that began it. */
    worker: text("worker").notNull(),
    /** Null while this is the current try, the only one that may write. */
    outcome: text("outcome", { enum: OUTCOMES }),
    /** How the agent ended, as `finished` or `time cap`, or what the fault was. */
    reason: text("reason"),
    /** The caps that nothing held the agent to, as `cost cap`. */
    unenforced: text("unenforced").array().notNull().default([]),
    /** Whether the agent was given the user's subscription login. */
    usedLogin: boolean("used_login").notNull().default(false),
    /** Of the harness and of the sandbox's tools, by name. */
    versions: jsonb("versions").$type<Record<string, string>>().notNull().default({}),
    startedAt: timestamp("started_at", ZONED).notNull().defaultNow(),
    endedAt: timestamp("ended_at", ZONED),
  },
  (table) => [
    unique("tries_number").on(table.attemptId, table.number),
    uniqueIndex("tries_one_result").on(table.attemptId).where(sql`outcome is null or outcome = 'sealed'`),
    check("tries_outcome", sql.raw(`outcome in (${listed(OUTCOMES)})`)),
  ],
);

export const events = legwork.table(
  "events",
  {
    tryId: bigint("try_id", AS_NUMBER)
      .notNull()
      .references(() => tries.id, CASCADE),
    seq: integer("seq").notNull(),
    /** JSON, kept as text: `jsonb` would reorder the keys that the hash covers, and refuses NUL and lone surrogates. */
    body: text("body").notNull(),
  },
  (table) => [primaryKey({ columns: [table.tryId, table.seq] })],
);

export const deliverables = legwork.table("deliverables", {
  tryId: bigint("try_id", AS_NUMBER)
    .primaryKey()
    .references(() => tries.id, CASCADE),
  /** Null if there was no report. */
  text: text("text"),
  /** Why it is missing or isn't whole. */
  note: text("note"),
});

export const transcripts = legwork.table("transcripts", {
  tryId: bigint("try_id", AS_NUMBER)
    .primaryKey()
    .references(() => tries.id, CASCADE),
  /** `steps` is a JSON list of a harness's steps. `output` is what a program printed. */
  format: text("format").notNull(),
  body: text("body").notNull(),
});

/** Rows are added and never changed. */
export const grades = legwork.table(
  "grades",
  {
    id: bigint("id", AS_NUMBER).primaryKey().generatedAlwaysAsIdentity(),
    tryId: bigint("try_id", AS_NUMBER)
      .notNull()
      .references((): AnyPgColumn => tries.id, CASCADE),
    /** Null while a split awaits its ruling. The reward then lies between the next two. */
    reward: doublePrecision("reward"),
    rewardLow: doublePrecision("reward_low"),
    rewardHigh: doublePrecision("reward_high"),
    readers: text("readers").array().notNull(),
    /** SHA-256 of the request's wording and of the checks. */
    requestHash: text("request_hash").notNull(),
    checksHash: text("checks_hash").notNull(),
    /** The whole grade as JSON. It quotes the agent, so it is text for the same reason as an event. */
    body: text("body").notNull(),
    createdAt: timestamp("created_at", ZONED).notNull().defaultNow(),
  },
  (table) => [index("grades_try").on(table.tryId), check("grades_reward", sql`reward between 0 and 1`)],
);

/** Where the files of an attempt begun by `legwork play` are. */
export const plays = legwork.table("plays", {
  attemptId: text("attempt_id")
    .primaryKey()
    .references(() => attempts.id, CASCADE),
  /** A catalogue name or an absolute path. */
  taskSource: text("task_source").notNull(),
  workspace: text("workspace").notNull(),
  /** The private file that says how to start the play's host. */
  hostFile: text("host_file").notNull(),
});

/** One request to a provider. The row is written before the request is sent, so a killed try never loses its spend. */
export const modelCalls = legwork.table(
  "model_calls",
  {
    id: bigint("id", AS_NUMBER).primaryKey().generatedAlwaysAsIdentity(),
    sweepId: integer("sweep_id").references(() => sweeps.id, CASCADE),
    attemptId: text("attempt_id").references(() => attempts.id, CASCADE),
    tryId: bigint("try_id", AS_NUMBER).references(() => tries.id, CASCADE),
    role: text("role", { enum: ROLES }).notNull(),
    model: text("model").notNull(),
    /** The most that it could cost. Null if the price is unknown. */
    reservedUsd: numeric("reserved_usd", USD),
    /** Null until it is settled, and if the price or the usage is unknown. */
    costUsd: numeric("cost_usd", USD),
    inputTokens: bigint("input_tokens", AS_NUMBER),
    cacheReadTokens: bigint("cache_read_tokens", AS_NUMBER),
    cacheWriteTokens: bigint("cache_write_tokens", AS_NUMBER),
    outputTokens: bigint("output_tokens", AS_NUMBER),
    toolCalls: integer("tool_calls"),
    durationMs: integer("duration_ms"),
    waitedMs: integer("waited_ms"),
    fault: text("fault"),
    startedAt: timestamp("started_at", ZONED).notNull().defaultNow(),
    settledAt: timestamp("settled_at", ZONED),
  },
  (table) => [
    index("model_calls_attempt").on(table.attemptId),
    index("model_calls_try").on(table.tryId),
    index("model_calls_sweep").on(table.sweepId, table.settledAt),
    check("model_calls_role", sql.raw(`role in (${listed(ROLES)})`)),
  ],
);

/** What a model said to a person's or a reader's prompt, under the hash of all that it was shown. */
export const replies = legwork.table("replies", {
  key: text("key").primaryKey(),
  model: text("model").notNull(),
  /** A JSON string, so that NUL and lone surrogates come back as they were. */
  body: text("body").notNull(),
  createdAt: timestamp("created_at", ZONED).notNull().defaultNow(),
});
