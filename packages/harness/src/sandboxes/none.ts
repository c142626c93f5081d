import { symlinkSync } from "node:fs";
import { join } from "node:path";
import type { Room, RoomPlan, Sandbox } from "../sandbox.ts";
import { createWorkspace } from "../workspace.ts";
import { openRoom, spawnApart } from "./open-room.ts";
import { signalGroup } from "./porter/programs.ts";
import { toolsInside, whyNoRoom } from "./try-room.ts";

/** The rest of our environment may hold keys, the database's address or a seed. */
const PASSED_ON = /^(LANG|LANGUAGE|LC_[A-Z]+|TZ|USER|LOGNAME)$/;

function open(plan: RoomPlan): Promise<Room> {
  const workspace = createWorkspace(plan.request);
  const path = process.env.PATH ?? "/usr/bin:/bin";
  let groups: number[] = [];
  let porter: number[] = [];
  const watch = (latest: number[]): void => {
    const all = [...porter, ...latest];
    if (`${all}` !== `${groups}`) workspace.guard(all);
    groups = all;
  };
  return openRoom(plan, workspace, () => {
    // The machine's own Node may be too old for the CLIs.
    if (plan.clis) symlinkSync(process.execPath, join(workspace.bin, "node"));
    return {
      places: workspace,
      program: plan.program,
      cliBin: plan.clis && join(plan.clis, "node_modules/.bin"),
      path,
      env: Object.fromEntries(Object.entries(process.env).filter(([name]) => PASSED_ON.test(name))),
      start(args) {
        const child = spawnApart(process.execPath, args, { PATH: `/usr/bin:/bin:${path}` }, workspace.folder);
        porter = child.pid ? [child.pid] : [];
        return child;
      },
      onGroups: watch,
      async end() {
        for (const group of groups) signalGroup(group, "SIGKILL");
        workspace.guard([]);
      },
      // With no walls, the agent could have done anything that an outsider could.
      wasOutage: () => false,
    };
  });
}

/** No sandbox: the agent gets folders of its own and a bare environment, and can reach all that this user can. */
export const none: Sandbox = {
  name: "none",
  async problem() {
    const why = await whyNoRoom(open);
    return why && `${why}. Check that TMPDIR is writable, and that sh and mkfifo are on the PATH.`;
  },
  tools: toolsInside(open),
  open,
};
