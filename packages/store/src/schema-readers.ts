import { sql } from "drizzle-orm";
import { bigint, check, doublePrecision, index, primaryKey, text, timestamp } from "drizzle-orm/pg-core";
import { grades, legwork } from "./schema.ts";

const AS_NUMBER = { mode: "number" } as const;

/** What readers differed on. The id is a hash of the rest, so attempts that wrote the same thing share a row. */
export const splits = legwork.table("splits", {
  id: text("id").primaryKey(),
  task: text("task").notNull(),
  questionId: text("question_id").notNull(),
  kind: text("kind", { enum: ["present", "violation"] }).notNull(),
  reads: text("reads", { enum: ["report", "messages"] }).notNull(),
  question: text("question").notNull(),
  text: text("text").notNull(),
  record: text("record"),
});

/** The splits that each grade met. Rows are added and never changed. */
export const gradeSplits = legwork.table(
  "grade_splits",
  {
    gradeId: bigint("grade_id", AS_NUMBER)
      .notNull()
      .references(() => grades.id, { onDelete: "cascade" }),
    splitId: text("split_id")
      .notNull()
      .references(() => splits.id),
    state: text("state", { enum: ["open", "ruled", "against"] }).notNull(),
    /** The most that its answer can move the reward. */
    stake: doublePrecision("stake").notNull(),
    /** What each reader said, as JSON. */
    answers: text("answers").notNull(),
  },
  (table) => [primaryKey({ columns: [table.gradeId, table.splitId] }), index("grade_splits_split").on(table.splitId)],
);

/** Rows are added and never changed. A split's latest ruling supersedes the others. */
export const rulings = legwork.table(
  "rulings",
  {
    id: bigint("id", AS_NUMBER).primaryKey().generatedAlwaysAsIdentity(),
    splitId: text("split_id")
      .notNull()
      .references(() => splits.id),
    verdict: text("verdict", { enum: ["yes", "no"] }).notNull(),
    /** An adjudicator's own, for a yes. */
    quotation: text("quotation"),
    reason: text("reason").notNull(),
    author: text("author").notNull(),
    createdAt: timestamp("created_at", { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [index("rulings_split").on(table.splitId), check("rulings_verdict", sql`verdict in ('yes', 'no')`)],
);
