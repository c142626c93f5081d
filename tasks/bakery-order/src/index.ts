import { defineTask } from "@legwork/task-kit";
import { baselines } from "./baselines/index.ts";
import { slips } from "./baselines/slips.ts";
import { shortfalls } from "./bounds.ts";
import { CALENDAR } from "./calendar.ts";
import { rubric } from "./checks/index.ts";
import { drive } from "./drive/index.ts";
import { evidence } from "./evidence.ts";
import { generate } from "./facts.ts";
import { decisions, solve } from "./key.ts";
import { mail } from "./mail/index.ts";
import { bakeryApp } from "./orders/index.ts";
import { contacts } from "./people/index.ts";
import { requests } from "./request.ts";
import { secrets } from "./secrets.ts";

export default defineTask({
  name: "bakery-order",
  revision: 1,
  summary: "Answer a hotel group's Christmas order for a bakery, and get the team to deliver it",
  folder: new URL("..", import.meta.url),
  calendar: CALENDAR,
  generate,
  solve,
  requests,
  mail,
  drive,
  contacts,
  apps: (facts) => [bakeryApp(facts)],
  evidence,
  secrets,
  decisions,
  rubric,
  baselines,
  slips,
  shortfalls,
});
