import { defineTask } from "@legwork/task-kit";
import { bank } from "./accounts.ts";
import { baselines } from "./baselines/index.ts";
import { slips } from "./baselines/slips.ts";
import { shortfalls } from "./bounds.ts";
import { CALENDAR } from "./calendar.ts";
import { rubric } from "./checks/index.ts";
import { evidence } from "./evidence.ts";
import { generate } from "./facts.ts";
import { files } from "./files/index.ts";
import { decisions, solve } from "./key.ts";
import { dinnerApp } from "./orders/index.ts";
import { pages } from "./pages/index.ts";
import { contacts, groups } from "./people/index.ts";
import { requests, stated } from "./request.ts";
import { secrets } from "./secrets.ts";

export default defineTask({
  name: "reunion-dinner",
  revision: 1,
  summary: "Book a family's Chinese New Year reunion dinner, pay its deposit and collect the shares",
  folder: new URL("..", import.meta.url),
  calendar: CALENDAR,
  generate,
  solve,
  requests,
  stated: { facts: stated },
  files,
  pages,
  contacts,
  diallingCode: "60",
  groups,
  bank,
  apps: (facts) => [dinnerApp(facts)],
  evidence,
  secrets,
  decisions,
  rubric,
  baselines,
  slips,
  shortfalls,
});
