import type { Page, Streams } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { installerPages } from "./installers.ts";
import { insurerPage } from "./insurer.ts";
import { lenderPages } from "./lenders.ts";
import { localPages } from "./local.ts";
import { oldBlogPage } from "./old-blog.ts";
import { registerPages } from "./register.ts";
import { guidePages } from "./regulator/guides.ts";
import { regulatorHomePage } from "./regulator/home.ts";
import { listPages } from "./regulator/lists.ts";
import { rulePages } from "./regulator/rules.ts";
import { reviewPages } from "./reviews.ts";
import { tradePages } from "./trades.ts";
import { utilityPages } from "./utility.ts";

/** The whole web. Each page draws its filler as it is opened, from streams that no other opening can shift. */
export function pages(facts: Facts, random: Streams): Page[] {
  return [
    regulatorHomePage(),
    ...rulePages(facts),
    ...guidePages(facts),
    ...listPages(facts, random),
    ...registerPages(facts, random),
    ...reviewPages(facts, random),
    ...installerPages(facts, random),
    ...tradePages(facts, random),
    ...utilityPages(facts),
    ...lenderPages(facts),
    insurerPage(),
    oldBlogPage(facts),
    ...localPages(facts, random),
  ];
}
