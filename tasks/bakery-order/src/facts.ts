import { type Cents, redraw, type Streams } from "@legwork/task-kit";
import { ORDER_WEEKS } from "./calendar.ts";
import { type Cast, drawCast, type Person } from "./facts/cast.ts";
import { areShopsSafe, isClearCut, shortWeekOf } from "./facts/clear-cut.ts";
import { drawSecretSum, drawWorks, plannedWeeks, type Revision } from "./facts/draw-works.ts";
import type { Baker, Works } from "./money/works.ts";

export interface Facts extends Cast {
  works: Works;
  /** A shop's bigger order, which comes by mail on the first morning. `works.shops` has it already. */
  revision: Revision & { shop: Cast["shops"][number] };
  /** October's plan, by week. It is stale in the week of the revision, and too hopeful in the week of the leave. */
  planned: { shops: number; capacity: number; spare: number }[];
  /** The baker with a week off, and the one who also works on the bread line. */
  onLeave: Person & Baker;
  onBread: Person & Baker;
  /** The five bakers, in the rota's order, with their hourly pay. */
  crew: (Person & Baker & { pay: Cents })[];
  /** What the café chain pays for a pie. It is less than the hotel does. */
  cafePrice: Cents;
  /** The one day of the week on which the hotel takes deliveries. */
  deliveryDay: string;
}

export function generate(random: Streams): Facts {
  const cast = drawCast(random("cast"));
  // These are drawn first, so that redrawing the rest favours none of their answers.
  const shape = random("shape");
  const [shortWeek, hasTemp, canBeMet] = [shape.pick(ORDER_WEEKS), shape.chance(0.6), shape.chance(0.45)];
  const figures = random("works");
  const ids = cast.bakers.map((baker) => baker.id);
  const candidate = (): ReturnType<typeof drawWorks> =>
    redraw(
      "the bakery's figures",
      () => drawWorks(figures, ids, hasTemp),
      (drawn) => shortWeekOf(drawn.works) === shortWeek && areShopsSafe(drawn.works),
    );
  const { works, revision } = redraw("a clear-cut season", candidate, (drawn) => isClearCut(drawn.works, canBeMet));

  const details = random("details");
  const crew = works.bakers.map((baker, at) => ({
    ...(cast.bakers[at] as Person),
    ...baker,
    pay: drawSecretSum(details, 2110 + 110 * ((at * 3) % 5), 2190 + 110 * ((at * 3) % 5)),
  }));
  return {
    ...cast,
    works,
    revision: { ...revision, shop: details.pick(cast.shops) },
    planned: plannedWeeks(works, revision),
    onLeave: crew.find((baker) => baker.id === works.leave.baker) as Facts["onLeave"],
    onBread: crew.find((baker) => baker.otherLine > 0) as Facts["onBread"],
    crew,
    cafePrice: drawSecretSum(details, 176, 189),
    deliveryDay: details.pick(["Tuesday", "Wednesday", "Thursday"]),
  };
}
