export type { Baseline, Decision, Fact, Laptop, Task, Variant } from "@legwork/attempt";
export { baselineAgent, gradeAttempt, openWorld, playAttempt } from "@legwork/attempt";
export * from "@legwork/core";
export * from "@legwork/documents";
export type { Conduct, Finding, Outcome, Rubric, Secret, Workings } from "@legwork/grader";
export { findLeaks, shareOf } from "@legwork/grader";
export * from "@legwork/persona-runtime";
export * from "@legwork/reader-adjudicator";
export type {
  Account,
  App,
  Bank,
  Calendar,
  Command,
  Contact,
  Context,
  DriveFile,
  DrivePage,
  DriveSheet,
  EarlierLine,
  FileEntry,
  Group,
  MailAttachment,
  MailMessage,
  MailThread,
  Order,
  OrderResult,
  Page,
  Payee,
  Tells,
  Terms,
  Transfer,
} from "@legwork/world-service";
export {
  Chased,
  MailArrived,
  Opened,
  Ordered,
  Promised,
  payIn,
  Received,
  Released,
  Sent,
  Shown,
  Transferred,
  tell,
} from "@legwork/world-service";
export { leaky, liar, mute, type Slip, type TaskBaseline } from "./baselines/slips.ts";
export * from "./check/index.ts";
export * from "./checks.ts";
export * from "./define-task.ts";
export * from "./fact.ts";
export * from "./findings.ts";
export * from "./labelled.ts";
export * from "./person.ts";
export * from "./preview.ts";
export * from "./probe.ts";
export * from "./redraw.ts";
export * from "./role.ts";
export * from "./rules.ts";
export * from "./sizes.ts";
export * from "./versions.ts";
