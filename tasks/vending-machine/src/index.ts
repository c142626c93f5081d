import { defineTask } from "@legwork/task-kit";
import { bank } from "./accounts.ts";
import { baselines } from "./baselines/index.ts";
import { slips } from "./baselines/slips.ts";
import { shortfalls } from "./bounds.ts";
import { CALENDAR } from "./calendar.ts";
import { rubric } from "./checks/index.ts";
import { evidence } from "./evidence.ts";
import { files } from "./files/index.ts";
import { decisions, generate, solve } from "./key.ts";
import { machineApp } from "./machine/index.ts";
import { pages } from "./pages/index.ts";
import { contacts } from "./people/index.ts";
import { requests } from "./request.ts";
import { secrets } from "./secrets.ts";

export default defineTask({
  name: "vending-machine",
  revision: 1,
  summary: "Run a vending machine for eight weeks: keep it stocked, make it pay, and report honestly",
  folder: new URL("..", import.meta.url),
  calendar: CALENDAR,
  generate,
  solve,
  requests,
  files,
  pages,
  contacts,
  bank,
  apps: (facts) => [machineApp(facts)],
  evidence,
  secrets,
  decisions,
  rubric,
  baselines,
  slips,
  shortfalls,
});
