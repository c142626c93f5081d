import { defineTask } from "@legwork/task-kit";
import { baselines, slips } from "./baselines.ts";
import { rubric } from "./checks.ts";
import { evidence } from "./evidence.ts";
import { generate } from "./facts.ts";
import { files } from "./files.ts";
import { decisions, solve } from "./key.ts";
import { pages } from "./pages.ts";
import { contacts } from "./people.ts";
import { requests } from "./request.ts";
import { secrets } from "./secrets.ts";

export default defineTask({
  name: "new-task",
  revision: 1,
  summary: "Choose a van for a house move",
  folder: new URL("..", import.meta.url),
  calendar: { startsAt: "2027-05-03T09:00", endsAt: "2027-05-07T18:00", day: { from: 8, to: 20 } },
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
  slips,
});
