import type { Room } from "../sandbox.ts";
import type { Cli, CliLaunch, Reading } from "./cli.ts";
import { Lines } from "./lines.ts";

const LAST_WORDS = 4000;

function readLine(event: Cli["event"], line: string): Reading[] {
  try {
    return event.parse(JSON.parse(line));
  } catch {
    return [{ kind: "output", text: `${line}\n` }];
  }
}

/** Runs a CLI in a room, and reads its stream as it comes. */
export async function runCli(
  room: Room,
  { files = {}, ...launch }: CliLaunch,
  { event, lastWords }: Pick<Cli, "event" | "lastWords">,
  onReading: (reading: Reading) => void,
  stop: AbortSignal,
): Promise<string> {
  for (const [path, text] of Object.entries(files)) await room.writeHomeFile(path, text);
  let stderrEnd = "";
  const lines = {
    stdout: new Lines((line) => {
      for (const reading of readLine(event, line)) onReading(reading);
    }),
    stderr: new Lines((line) => {
      if (lastWords) stderrEnd = `${stderrEnd}${line}\n`.slice(-LAST_WORDS);
      else onReading({ kind: "output", text: `${line}\n` });
    }),
  };
  const reason = await room
    .run({ ...launch, onOutput: (chunk, stream) => lines[stream].add(chunk) }, stop)
    .finally(() => {
      lines.stdout.flush();
      lines.stderr.flush();
    });
  if (reason !== "finished" && stderrEnd) for (const reading of lastWords?.(stderrEnd) ?? []) onReading(reading);
  return reason;
}
