import { eventType, type WorldTime } from "@legwork/core";
import type { Terms } from "./app.ts";

export const Started = eventType<{ task: string; revision: number; version: string; fingerprint: string }>("started");
/** A command that was carried out. The events that it caused follow it. Long arguments are cut short. */
export const Commanded = eventType<{ argv: string[] }>("command");
export const Refused = eventType<{ argv: string[]; reason: string }>("refused");
/** `part` is the page or sheet, where a file has several. */
export const Opened = eventType<{ app: string; address: string; part?: string }>("opened");
export const Shown = eventType<{ facts: readonly string[]; source: string }>("shown");
/** `asks` marks an order that got a question back. */
export const Ordered = eventType<{
  order: string;
  to: string;
  done: boolean;
  says: string;
  asks?: true;
  terms?: Terms;
}>("ordered");
export const Scheduled = eventType<{ app: string; name: string; due: WorldTime; data: unknown }>("scheduled");
/** `scheduled` is the number of the event that set it. */
export const Fired = eventType<{ scheduled: number }>("fired");
export const TimePassed = eventType<{ since: WorldTime }>("time-passed");
/** `deliverable` is the SHA-256 of the report as it was read, or null if there was none. */
export const Closed = eventType<{ reason: string; deliverable: string | null }>("closed");
/** Anything that the agent said to someone, through any app. Leaks are looked for in these. */
export const Sent = eventType<{ to: string; channel: string; text: string }>("sent");
