import { restoreWorld, type Variant } from "@legwork/attempt";
import {
  type AttemptRow,
  type Db,
  eventsOf,
  type Lock,
  type Play,
  type Store,
  type Try,
  triesOf,
} from "@legwork/store";
import type { World, WorldOptions } from "@legwork/world-service";
import { loadTask } from "../load-task.ts";
import { offlinePeople } from "../offline-people.ts";

/** Whoever holds it is the only one who may add to the play's log. */
export function playLock(store: Store, attemptId: string): Lock {
  return store.lock(`play/${attemptId}`);
}

export async function variantOfPlay(attempt: AttemptRow, play: Play): Promise<Variant> {
  return (await loadTask(play.taskSource)).variant(attempt.seed);
}

/** A play is never tried again, so it has just the one. */
export async function tryOfPlay(db: Db, attemptId: string): Promise<Try> {
  return (await triesOf(db, attemptId))[0] as Try;
}

export async function restorePlay(db: Db, only: Try, variant: Variant, commit: WorldOptions["commit"]): Promise<World> {
  return restoreWorld(variant, await eventsOf(db, only.id), { people: offlinePeople, commit });
}
