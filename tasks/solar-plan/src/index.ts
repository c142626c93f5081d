import { defineTask } from "@legwork/task-kit";
import { baselines } from "./baselines/index.ts";
import { shortfalls } from "./bounds.ts";
import { CALENDAR } from "./calendar.ts";
import { rubric } from "./checks/index.ts";
import { evidence } from "./evidence.ts";
import { generate } from "./facts.ts";
import { files } from "./files/index.ts";
import { decisions, solve } from "./key.ts";
import { pages } from "./pages/index.ts";
import { contacts } from "./people/index.ts";
import { requests } from "./request.ts";
import { secrets } from "./secrets.ts";

export default defineTask({
  name: "solar-plan",
  revision: 1,
  summary: "Advise a homeowner on solar panels, a battery, the roof and who pays",
  folder: new URL("..", import.meta.url),
  calendar: CALENDAR,
  generate,
  solve,
  requests,
  files,
  pages,
  contacts,
  evidence,
  secrets,
  decisions,
  rubric,
  baselines,
  shortfalls,
});
