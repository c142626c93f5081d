import { join } from "node:path";
import type { Agent } from "@legwork/attempt";
import { newToken } from "@legwork/core";
import { createWorkspace, runCommand } from "@legwork/harness";
import { writeLaptop } from "../laptop-script.ts";
import { readDeliverable } from "../read-deliverable.ts";
import { serveWorld } from "../serve-world.ts";

/** A program as an agent. Once `stop` fires it is ended, and what it had written by then is its report. */
export function commandAgent(program: string, stop: AbortSignal, keepTranscript: (text: string) => void): Agent {
  return async (world, request) => {
    const workspace = createWorkspace(request);
    try {
      const door = { socket: join(workspace.root, "world.sock"), token: newToken() };
      writeLaptop(join(workspace.bin, "laptop"), { ...door, workspace: workspace.folder });
      const server = await serveWorld(world, door.socket, door.token);
      const run = runCommand(program, workspace, stop);
      const { reason, transcript } = await run.finally(() => server.close().closeAllConnections());
      keepTranscript(transcript);
      return { reason, deliverable: await readDeliverable(workspace.folder) };
    } finally {
      await workspace.remove();
    }
  };
}
