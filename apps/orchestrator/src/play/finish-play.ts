import { existsSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { fingerprintOf, seal, type Variant } from "@legwork/attempt";
import { InputError, quote } from "@legwork/core";
import { type Db, findPlay, getAttempt, giveUpGrading, type Play, type Store, sealTry } from "@legwork/store";
import { type Grading, gradeStored } from "../grade-stored.ts";
import { type AttemptRecord, readRecord } from "../print/attempt.ts";
import { readDeliverable } from "../read-deliverable.ts";
import { causeOf } from "../tell-failure.ts";
import { readHostFile } from "./host-file.ts";
import { playLock, restorePlay, tryOfPlay, variantOfPlay } from "./restore-play.ts";

async function sealPlay(db: Db, play: Play, variant: Variant): Promise<void> {
  // Sealing can't be undone, so a folder that was only moved must not be graded as an empty report.
  if (!existsSync(play.workspace)) {
    throw new InputError(
      `The play's folder ${quote(play.workspace, 500)} is gone. Put it back, or make an empty one to be graded with no report.`,
    );
  }
  const only = await tryOfPlay(db, play.attemptId);
  const world = await restorePlay(db, only, variant, undefined);
  const stored = world.events.length;
  const ending = { reason: "finished", deliverable: await readDeliverable(play.workspace) };
  const { events } = await seal(world, ending);
  await sealTry(db, only, { ...ending, events: events.slice(stored), fingerprint: fingerprintOf(variant) });
}

/** Ends a play and grades it. Each step is skipped if it is already done, so this can be run any number of times. */
export async function finishPlay(store: Store, id: string, grading?: Grading): Promise<AttemptRecord> {
  const { db } = store;
  const play = await findPlay(db, id);
  if (!play)
    throw new InputError(`The attempt ${id} is part of a sweep, not a play. See it with "legwork show ${id}".`);
  const socket = readHostFile(play.hostFile)?.socket;
  const dismissHost = (): void => {
    if (socket) rmSync(dirname(socket), { recursive: true, force: true });
  };
  await playLock(store, id).take(dismissHost);
  // A host that was killed has left its socket behind.
  dismissHost();

  const attempt = await getAttempt(db, id);
  const isOpen = attempt.status === "running" || attempt.status === "ungraded";
  const variant = isOpen ? await variantOfPlay(attempt, play) : undefined;
  if (variant && attempt.status === "running") await sealPlay(db, play, variant);
  rmSync(play.hostFile, { force: true });
  if (variant) await gradeStored(db, id, variant, grading).catch((error) => giveUpGrading(db, id, causeOf(error)));
  return readRecord(db, await getAttempt(db, id));
}
