import { weightsFile } from "@legwork/task-kit";

/** `train.ts` writes them from the tuning sets. */
export const { read: weights, write: saveWeights } = weightsFile(new URL("../../../leak-weights.tsv", import.meta.url));
