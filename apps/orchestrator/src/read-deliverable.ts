import {
  DELIVERABLE_PATH,
  type Deliverable,
  deliverableFrom,
  MAX_REPORT_LENGTH,
  missingDeliverable,
} from "@legwork/attempt";
import { readReport } from "@legwork/harness";

export async function readDeliverable(workspace: string): Promise<Deliverable> {
  const report = await readReport(workspace, DELIVERABLE_PATH, MAX_REPORT_LENGTH);
  return "text" in report ? deliverableFrom(report.text) : missingDeliverable(report.missing);
}
