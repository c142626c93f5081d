// The background process that serves one play. Its first line of output is empty once the world can be reached,
// whether through it or through another host, and otherwise says why it can't.
import "../quick-imports.ts";
import { causeOf } from "../tell-failure.ts";

// Whoever started it stops listening after the first line.
process.stdout.on("error", () => {});

try {
  const { withStore } = await import("../database.ts");
  const { readHostFile } = await import("./host-file.ts");
  const { hostPlay } = await import("./host-play.ts");
  const file = readHostFile(process.argv[2] ?? "");
  if (file) await withStore((store) => hostPlay(store, file, () => console.log("")));
} catch (error) {
  console.log(causeOf(error));
  process.exitCode = 1;
}
