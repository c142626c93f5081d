import { randomUUID } from "node:crypto";
import { execa } from "execa";
import type { Room, RoomPlan, Sandbox } from "../sandbox.ts";
import { createWorkspace, type Workspace } from "../workspace.ts";
import { findProgram } from "./find-program.ts";
import { type Engine, engineEnv, imageName } from "./image.ts";
import {
  bringProgram,
  openRoom,
  SEALED_ENV,
  SEALED_PLACES,
  SYSTEM_PATH,
  spawnApart,
  writePasswd,
} from "./open-room.ts";
import { toolsInside, whyNoRoom } from "./try-room.ts";

const ANSWER_MS = 30_000;
const START_HINT: Record<Engine, string> = {
  docker: "Start Docker Desktop, or run `sudo systemctl start docker` and join the docker group.",
  podman: "Run `podman machine start`, or see what `podman info` says.",
};

async function succeeds(engine: Engine, args: string[]): Promise<boolean> {
  const options = { env: engineEnv(), extendEnv: false, stdio: "ignore", timeout: ANSWER_MS, reject: false } as const;
  return !(await execa(engine, args, options)).failed;
}

/** The agent is this user, so that we can read and remove its files. Claude Code won't run as root, though. */
function userOptions(engine: Engine, workspace: Workspace): string[] {
  const [ourUid, ourGid] = [process.getuid?.() ?? 0, process.getgid?.() ?? 0];
  const isMapped = engine === "podman" && ourUid !== 0;
  const [uid, gid] = isMapped || ourUid === 0 ? [1000, 1000] : [ourUid, ourGid];
  return [
    ...["--user", `${uid}:${gid}`, "--volume", `${writePasswd(workspace, uid, gid)}:/etc/passwd:ro,z`],
    ...(isMapped ? ["--userns", "keep-id:uid=1000,gid=1000"] : []),
  ];
}

/** Hands files to the agent's user, when we are root. */
async function handOver(paths: string[]): Promise<void> {
  if (process.getuid?.() === 0) await execa("chown", ["-hR", "1000:1000", ...paths]);
}

async function open(engine: Engine, plan: RoomPlan): Promise<Room> {
  const name = `legwork-${randomUUID()}`;
  const program = findProgram(engine) ?? engine;
  const workspace = createWorkspace(plan.request, { argv: [program, "rm", "--force", name], env: engineEnv() });
  const room = await openRoom(plan, workspace, async () => {
    await handOver([workspace.folder, workspace.home]);
    const run = [
      ...["run", "--rm", "--interactive", "--init", "--pull", "never", "--name", name, "--hostname", "laptop"],
      ...(plan.network === "open" ? [] : ["--network", "none"]),
      ...["--cap-drop", "ALL", "--security-opt", "no-new-privileges", "--pids-limit", "2048"],
      // A log would keep a copy of all that passes the doors.
      ...["--log-driver", "none", ...userOptions(engine, workspace)],
      ...(["folder", "home"] as const).flatMap((at) => ["--volume", `${workspace[at]}:${SEALED_PLACES[at]}:z`]),
      ...["--volume", `${workspace.kit}:${SEALED_PLACES.kit}:ro,z`],
      // A folder that is shared with a Mac can't hold a socket.
      ...["--tmpfs", `${SEALED_PLACES.run}:mode=1777,size=128m`, "--workdir", SEALED_PLACES.folder],
    ];
    return {
      places: SEALED_PLACES,
      program: bringProgram(workspace, plan.program),
      cliBin: "/opt/clis/node_modules/.bin",
      path: SYSTEM_PATH,
      env: SEALED_ENV,
      start: (args) => spawnApart(program, [...run, imageName(), "node", ...args], engineEnv()),
      // This fails if the container has gone already.
      end: async () => void (await succeeds(engine, ["kill", name])),
      wasOutage: async (child) => child.signalCode !== null || !(await succeeds(engine, ["info"])),
    };
  });
  return {
    ...room,
    async writeHomeFile(relativePath, text) {
      await room.writeHomeFile(relativePath, text);
      await handOver([workspace.home]);
    },
  };
}

export function container(engine: Engine): Sandbox {
  const openHere = (plan: RoomPlan): Promise<Room> => open(engine, plan);
  return {
    name: engine,
    async problem() {
      if (!findProgram(engine)) return `${engine} is not installed. Install it, or choose another --sandbox.`;
      if (!(await succeeds(engine, ["info"]))) return `${engine}'s engine doesn't answer. ${START_HINT[engine]}`;
      if (!(await succeeds(engine, ["image", "inspect", imageName()]))) {
        return `The agent image is not built, or is out of date. Run: ./legwork doctor --build-image --sandbox ${engine}`;
      }
      const why = await whyNoRoom(openHere);
      return (
        why && `${why}. Set TMPDIR to a short path that ${engine} can share, and that its containers can write to.`
      );
    },
    tools: toolsInside(openHere),
    open: openHere,
  };
}
