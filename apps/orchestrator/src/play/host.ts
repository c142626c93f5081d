// The background process that serves one play. Its first line of output is empty once the world can be reached,
// whether through it or through another host, and otherwise says why it can't.
import { withStore } from "../database.ts";
import { causeOf } from "../tell-failure.ts";
import { readHostFile } from "./host-file.ts";
import { hostPlay } from "./host-play.ts";

// Whoever started it stops listening after the first line.
process.stdout.on("error", () => {});

try {
  const file = readHostFile(process.argv[2] ?? "");
  if (file) await withStore((store) => hostPlay(store, file, () => console.log("")));
} catch (error) {
  console.log(causeOf(error));
  process.exitCode = 1;
}
