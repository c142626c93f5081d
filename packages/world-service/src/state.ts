import type { LogEvent, WorldTime } from "@legwork/core";
import type { App } from "./app.ts";
import { Fired, Scheduled, Shown } from "./events.ts";

export interface Appointment {
  seq: number;
  app: string;
  name: string;
  due: WorldTime;
  data: unknown;
}

/** A world's state, which is a fold of its log and nothing else. */
export interface WorldState {
  facts: Set<string>;
  /** By due time, and then in the order in which they were set. */
  schedule: Appointment[];
  apps: Map<App, unknown>;
}

export function foldEvent(state: WorldState, event: LogEvent): void {
  if (Shown.is(event)) for (const fact of event.facts) state.facts.add(fact);
  if (Scheduled.is(event)) {
    const later = state.schedule.findIndex((each) => each.due > event.due);
    state.schedule.splice(later < 0 ? state.schedule.length : later, 0, event);
  }
  if (Fired.is(event)) state.schedule = state.schedule.filter((each) => each.seq !== event.scheduled);
  for (const [app, own] of state.apps) app.fold?.(own, event);
}

export function foldLog(apps: readonly App[], events: readonly LogEvent[]): WorldState {
  const state: WorldState = { facts: new Set(), schedule: [], apps: new Map(apps.map((app) => [app, app.initial()])) };
  for (const event of events) foldEvent(state, event);
  return state;
}
