export type Network = "none" | "open";

/** A program to run in a room. Its paths are the room's. */
export interface Launch {
  program: string;
  args: readonly string[];
  /** Added to the room's own few variables: PATH, HOME, TMPDIR and the like. */
  env?: Readonly<Record<string, string>>;
  stdin?: string;
  /** Gives both streams as `stdout`, in the order that they were written. */
  mergeOutput?: boolean;
  /** Each stretch of output, as it comes. */
  onOutput(chunk: Buffer, stream: "stdout" | "stderr"): void;
}

/** All that one try's sandbox is given. */
export interface RoomPlan {
  /** Written to `request.md` in the room's folder. */
  request: string;
  network: Network;
  /** The unix sockets on this machine that the two doors lead to. An agent with no model has no gateway. */
  doors: { world: string; gateway?: string };
  /** The text of the `laptop` script, given the world's socket and the folder as the room sees them. */
  laptop(inside: { socket: string; workspace: string }): string;
  /** A program on this machine to bring in, read-only. */
  program?: string;
  /** The folder that holds the agent CLIs' `node_modules`. A container's image has its own. */
  clis?: string;
  /** Folders to keep out of sight even if they lie among the system's, such as a task's from outside the repository. */
  hidden?: readonly string[];
}

/** How a run ends when the agent has killed, frozen or garbled our program in its room. */
export const ROOM_LOST = "broke its sandbox";

/** One try's sandbox. Its files last from one run to the next, and nothing outlives `close`. */
export interface Room {
  /** Paths as programs inside see them. Programs start in `folder`. */
  inside: {
    folder: string;
    home: string;
    program: string | undefined;
    gatewayUrl: string | undefined;
    /** The folder of the CLIs' commands. Start them by this path, since the system may have others of the same name. */
    cliBin?: string | undefined;
  };
  /** The same folder as this process sees it. The agent controls what is in it, links included. */
  folder: string;
  /** Writes a file under the room's home, such as a CLI's settings. Use it only before the agent starts. */
  writeHomeFile(relativePath: string, text: string): Promise<void>;
  /**
   * Gives how the program ended: `finished`, `exit 3`, `signal SIGSEGV`, or `stopped` if `stop` fired first.
   * Once the agent has wrecked the room, this run and every later one give `ROOM_LOST`. It throws only if the program
   * could not be started, or the sandbox was ended from outside. What a run leaves in the background lasts until `halt`.
   */
  run(launch: Launch, stop: AbortSignal): Promise<string>;
  /** Ends every process in the room, so that its folder can be read safely. */
  halt(): Promise<void>;
  /** Halts the room and removes its files. */
  close(): Promise<void>;
}

export const SANDBOX_NAMES = ["bwrap", "docker", "podman", "none"] as const;
export type SandboxName = (typeof SANDBOX_NAMES)[number];

export interface Sandbox {
  name: SandboxName;
  /** Why it doesn't work on this machine and how to mend that, in a line. Nothing if it works. */
  problem(): Promise<string | undefined>;
  /** The version of each tool that an agent finds inside, as `{ node: "24.21.0" }`. A missing tool is left out. */
  tools(): Promise<Record<string, string>>;
  open(plan: RoomPlan): Promise<Room>;
}
