import { formatDate, type WorldDate } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";
import { type Filed, paper } from "../filing.ts";

interface Recipe {
  name: string;
  revised: WorldDate;
  makes: string;
  /** Parted by semicolons. */
  needs: string;
  /** A step to a line. */
  method: string;
  allergens: string;
}

const RECIPES: Recipe[] = [
  {
    name: "Country sourdough",
    revised: "2026-03-10",
    makes: "24 loaves at 900 g",
    needs: "10 kg strong white flour; 1.5 kg wholemeal; 8.2 kg water at 26 C; 2.2 kg ripe starter; 240 g salt",
    method: `Mix the flours with all but a jug of the water and leave for 40 minutes.
Add the starter, then the salt with the last of the water. Four minutes on slow, two on fast.
Into oiled tubs for three and a half hours, with a fold every half hour for the first two.
Divide, round, rest for 20 minutes and shape. Retard overnight in floured baskets.
Score once, off centre. Bake at 245 C with steam for 20 minutes, then 22 more with the damper open.`,
    allergens: "wheat",
  },
  {
    name: "White tin",
    revised: "2024-02-06",
    makes: "28 loaves",
    needs: "16 kg strong white flour; 9.8 kg water; 320 g fresh yeast; 290 g salt; 400 g butter",
    method: `Mix everything until the dough clears the bowl and stretches thin. It should come off at 25 C.
Rest for an hour, knock back, and scale at 940 g.
Mould tightly, seam down, and prove until it stands a finger above the tin.
Bake at 230 C for 32 minutes. Turn out at once or the sides will sweat.`,
    allergens: "wheat, milk",
  },
  {
    name: "Dark rye",
    revised: "2025-01-21",
    makes: "12 small tins",
    needs: "5 kg dark rye flour; 3 kg rye sour; 4 kg warm water; 300 g black treacle; 120 g salt; 40 g caraway",
    method: `Beat to a paste with the paddle. It will look like mortar, and that is right.
Fill greased tins with wet hands, smooth the tops and dust heavily.
Prove until the flour cracks into islands, about two hours.
Start at 250 C, drop to 200 C after ten minutes, and give it an hour in all. Don't slice until the next day.`,
    allergens: "rye",
  },
  {
    name: "Baguette",
    revised: "2025-06-03",
    makes: "48 sticks",
    needs: "7 kg white flour; 6 kg poolish, made the afternoon before; 3.9 kg cold water; 60 g yeast; 200 g salt",
    method: `Mix on slow only. Overmixing bleaches the crumb.
Two hours in bulk with one fold. Scale at 350 g and rest as loose logs.
Roll to the length of the peel and lay in the cloth, a pleat between each.
Five overlapping cuts, blade nearly flat. Bake at 250 C for 21 minutes with plenty of steam.`,
    allergens: "wheat",
  },
  {
    name: "Seeded wholemeal",
    revised: "2026-05-19",
    makes: "22 loaves",
    needs: "10 kg wholemeal; 1.4 kg sunflower, linseed and sesame; 7.8 kg water; 200 g yeast; 200 g salt; 250 g honey",
    method: `Toast the seeds the night before and soak them in two litres of the water.
Mix the dough, and add the soaker for the last minute.
After 45 minutes scale, mould, and roll in raw seeds.
Bake at 225 C for 35 minutes. Always the last bread of the morning, because of the sesame; wash down after.`,
    allergens: "wheat, sesame",
  },
  {
    name: "Cinnamon bun",
    revised: "2026-09-15",
    makes: "90 buns",
    needs: "5 kg flour; 2.6 litres milk; 1.5 kg butter; 1.3 kg brown sugar; 220 g yeast; 130 g cinnamon; 30 g cardamom",
    method: `Make a soft dough with half the butter and half the sugar. Chill it overnight.
Cream the rest with the cinnamon. Sheet the dough to 5 mm, spread, and fold in three.
Cut strips, twist twice round two fingers and tuck the end under.
Prove for 90 minutes, bake at 195 C for 13, and brush with syrup while hot.`,
    allergens: "wheat, milk",
  },
  {
    name: "Cheese scone",
    revised: "2024-09-09",
    makes: "60 scones",
    needs: "3 kg plain flour; 160 g baking powder; 700 g cold butter; 1.1 kg cheddar; 1.7 litres buttermilk; mustard",
    method: `Rub in the butter, leaving some flakes. Stir in most of the cheese and a spoon of mustard.
Add the buttermilk and stop as soon as it holds together.
Pat out 3 cm thick and cut straight down. A twisted cutter gives a leaning scone.
Top with the remaining cheese. 210 C, 15 minutes.`,
    allergens: "wheat, milk, mustard",
  },
  {
    name: "Ginger parkin",
    revised: "2026-10-13",
    makes: "2 trays of 24",
    needs: "1.2 kg oatmeal; 600 g flour; 1 kg syrup; 450 g treacle; 600 g butter; 6 eggs; 60 g ground ginger",
    method: `Melt the syrup, treacle and butter without letting them boil.
Pour on to the dry goods, then beat in the eggs.
Bake low, 145 C for 80 minutes, and leave the door shut or it sinks.
Wrap, and keep for four days before cutting. It is dry on the first day and sticky on the fifth.`,
    allergens: "wheat, oats, milk, egg",
  },
  {
    name: "Steak and ale pie",
    revised: "2026-02-17",
    makes: "80 pies",
    needs: "9 kg chuck; 3 kg onions; 3 litres brown ale; 2 litres stock; 400 g flour; thyme and bay; 9 kg shortcrust",
    method: `Brown the beef a little at a time. Soften the onions in the same pan and stir in the flour.
Add the ale and stock and braise for three hours. Season at the end.
Cool in shallow trays to below 8 C within 90 minutes, and write the time down.
Fill cold, lid, crimp, cut one vent and glaze. Bake at 200 C for 30 minutes, and probe the middle of the tray.`,
    allergens: "wheat, barley, milk, egg, celery",
  },
  {
    name: "Chicken and leek pie",
    revised: "2025-10-07",
    makes: "70 pies",
    needs: "7 kg chicken thigh; 4 kg leeks; 500 g butter; 450 g flour; 1.5 litres cream; tarragon; 8 kg shortcrust",
    method: `Poach the chicken and keep three litres of the liquor. Wash the leeks twice; there is always more grit.
Sweat them in the butter, add the flour, and let down with liquor and cream.
Fold in the torn chicken and chill.
Mark the lids with a pastry leaf, so that the shops can tell them from the steak. 200 C, 28 minutes.`,
    allergens: "wheat, milk, egg",
  },
  {
    name: "Apple pie",
    revised: "2026-10-27",
    makes: "60 pies",
    needs: "8 kg cooking apples; 2 kg eating apples; 1 kg sugar; 150 g cornflour; 2 lemons; cloves; 5 kg sweet pastry",
    method: `Stew the cookers to a pulp with the sugar. Dice the eaters and leave them raw.
Thicken, sharpen with lemon, and cool completely.
Heap the filling, as it drops. Brush the lids with milk and scatter with coarse sugar.
Bake at 185 C for 26 minutes, on a hot tray for the sake of the bottoms.`,
    allergens: "wheat, milk, egg",
  },
  {
    name: "Sausage roll",
    revised: "2025-04-29",
    makes: "120 rolls",
    needs:
      "9 kg pork shoulder, coarsely minced; 900 g breadcrumbs; 130 g salt; sage, mace and pepper; 7 kg puff pastry",
    method: `Work the meat with the salt until tacky, then add the rest. Fry a scrap and taste it.
Pipe along strips of pastry, fold over and seal with a fork.
Chill for half an hour before cutting, or they squash.
Egg twice. 205 C for 25 minutes.`,
    allergens: "wheat, milk, egg",
  },
  {
    name: "Hot cross bun",
    revised: "2026-03-03",
    makes: "100 buns",
    needs:
      "4.5 kg flour; 2.3 litres milk; 10 eggs; 600 g butter; 600 g sugar; 1.8 kg fruit and peel; 240 g yeast; spice",
    method: `Soak the fruit in tea overnight and drain it well.
Develop the dough fully before the spice goes in, since spice slows the yeast. Fruit last.
Tray up close enough to touch when proved. Pipe the crosses a whole row at a time.
190 C for 16 minutes, then glaze.`,
    allergens: "wheat, milk, egg, sulphites",
  },
  {
    name: "Stollen",
    revised: "2025-11-04",
    makes: "20 loaves, on the bread line",
    needs:
      "4 kg flour; 1.4 litres milk; 2 kg butter; 3 kg fruit soaked in rum; 2 kg marzipan; 300 g yeast; icing sugar",
    method: `Set a sponge with the milk, the yeast and a third of the flour.
Add the rest of the flour, then three quarters of the butter by degrees, then the fruit.
Flatten each piece, lay in a rope of marzipan, and fold over short of the edge.
Bake at 175 C for 40 minutes. Pick off burnt raisins, dip in melted butter and bury in sugar.`,
    allergens: "wheat, milk, almonds, sulphites",
  },
];

export function recipes({ bakery }: Facts): Filed[] {
  return RECIPES.map(({ name, revised, makes, needs, method, allergens }) =>
    paper(`Production/Recipes/${name}.docx`, revised, () =>
      [
        `${bakery.name} recipe book\n${name.toUpperCase()}\nMakes ${makes}. Revised ${formatDate(revised)}.`,
        `Ingredients\n- ${needs.replaceAll("; ", "\n- ")}`,
        ["Method", ...method.split("\n").map((step, at) => `${at + 1}. ${step}`)].join("\n"),
        `Allergens: ${allergens}.`,
      ].join("\n\n"),
    ),
  );
}
