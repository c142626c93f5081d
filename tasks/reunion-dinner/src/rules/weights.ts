import { weightsFile } from "@legwork/task-kit";

function fileFor(name: string): ReturnType<typeof weightsFile> {
  return weightsFile(new URL(`../../${name}-weights.tsv`, import.meta.url));
}

/** `train.ts` writes these from the tuning sets. */
export const WEIGHTS = {
  report: fileFor("report"),
  tactless: fileFor("tact"),
  "leak-in-words": fileFor("leak"),
  "named-late": fileFor("late"),
};
