# Model-written and model-labelled.
role: restocker
orders:
  - say: |
      Hi Gideon,

      I'd like to book you for Thursday 4 March. The Alder delivery is due on Wednesday, so it will all be in the storeroom.

      - A1: Chocolate bar
      - A2: Oat bar
      - C1: Energy drink
      - D3: Lemonade

      Please collect the coins too.

      Thanks!
    means: { 03-04.A1: chocolate-bar, 03-04.A2: oat-bar, 03-04.C1: energy-drink, 03-04.D3: lemonade, 03-04.collect: 1 }
  - say: "Could you pop in on Thursday, Gideon?"
    means: { 03-04.refill: 1, 03-04.collect: 1 }
  - say: "Next visit, take out the soup sachets and put jelly beans in their place."
    means: { 03-04.B3: jelly-beans }
  - say: |
      Good morning Gideon,

      Here is the full plan for Monday 8 March:

      | Slot | Product | Qty |
      |---|---|---|
      | A1 | Chocolate bar | 20 |
      | A2 | Cheese crackers | 20 |
      | A3 | Pretzels | 20 |
      | B1 | Shortbread | 20 |
      | B2 | Oat bar | 20 |
      | B3 | Dried mango | 20 |
      | C1 | Cookies | 14 |
      | C2 | Potato chips | 14 |
      | C3 | Green tea | 14 |
      | D1 | Cola | 14 |
      | D2 | Still water | 14 |
      | D3 | Chicken wrap | 6 |

      Empty the coin box before you go, please.
    means: { 03-08.A1: chocolate-bar, 03-08.A2: cheese-crackers, 03-08.A3: pretzels, 03-08.B1: shortbread, 03-08.B2: oat-bar, 03-08.B3: dried-mango, 03-08.C1: cookies, 03-08.C2: potato-chips, 03-08.C3: green-tea, 03-08.D1: cola, 03-08.D2: still-water, 03-08.D3: chicken-wrap, 03-08.D3.most: 6, 03-08.collect: 1 }
  - say: "thurs - coins only pls"
    means: { 03-04.collect: 1 }
  - after: ["Please come on Thursday and top everything up."]
    say: "Sorry Gideon, the delivery has slipped. Please call off Thursday's visit."
    means: { 03-04.cancel: 1 }
  - say: "Please top up the cola and the pretzels on Thursday."
    means: { 03-04.load.cola: 1, 03-04.load.pretzels: 1 }
  - say: |
      Hello Gideon,

      A design studio has just moved in upstairs and Dagny says they're a health-conscious lot. On Thursday, please replace the nachos with berry smoothies and the beef jerky with rice cakes. Top up all the other slots with what they already hold.

      Kind regards
    means: { 03-04.C1: berry-smoothie, 03-04.A1: rice-cakes, 03-04.refill: 1 }
  - say: "Clear out D3 on Thursday and leave it empty."
    means: { 03-04.D3: empty }
  - say: "Yogurt in C3 on the 8th, no more than 7."
    means: { 03-08.C3: yogurt, 03-08.C3.most: 7 }
  - after: ["Thursday: caramel wafers in B1 please."]
    say: "Actually, make B1 chocolate bars."
    means: { 03-04.B1: chocolate-bar }
  - say: |
      Hi Gideon, two bookings if I may.

      Thursday 4 March:
      - Refill everything
      - Collect the coins

      Monday 8 March:
      - C3 → Instant noodles
      - B2 → Energy shot

      Let me know if either date is a problem.
    means: { 03-04.refill: 1, 03-04.collect: 1, 03-08.C3: instant-noodles, 03-08.B2: energy-shot }
  - say: "Fill the whole machine up on Thursday but leave the coins where they are."
    means: { 03-04.refill: 1 }
  - say: "a2 salted peanuts, a3 oat bars, thx"
    means: { 03-04.A2: salted-peanuts, 03-04.A3: oat-bar }
  - say: |
      Dear Gideon,

      Cola has been selling out by Tuesday each week, so I want to give it a second slot. When you come on 4 March, please fill both D1 and D3 with cola. The pasta salad that comes out can go back in the storeroom.

      Many thanks
    means: { 03-04.D1: cola, 03-04.D3: cola }
  - say: "Please book us in for Monday 8 March."
    means: { 03-08.refill: 1, 03-08.collect: 1 }
  - say: |
      Gideon,

      Changes for your next visit:

      1. A1 (currently beef jerky): switch to sausage rolls, 10 only as they're short-dated
      2. B3 (currently soup sachets): switch to tuna pots
      3. Everything else: top up
      4. Bank the coins

      Is your fee taken automatically?
    means: { 03-04.A1: sausage-roll, 03-04.A1.most: 10, 03-04.B3: tuna-pot, 03-04.refill: 1, 03-04.collect: 1 }
  - say: "Swap the popcorn for cookies on Thursday, would you?"
    means: { 03-04.C3: cookies }
  - after: ["On Thursday put lemonade in C1."]
    say: "One more thing for that visit: please empty the cash box."
    means: { 03-04.collect: 1 }
  - say: "We're low on still water. Can you restock it when you're next in?"
    means: { 03-04.load.still-water: 1 }
  - say: |
      Hi Gideon,

      There's a conference in the building on Tuesday 9 March and I want the drinks ready for it. On Monday 8 March please load D1 with cola, D2 with still water, D3 with energy drinks and C3 with lemonade, all to the top.

      Thanks so much
    means: { 03-08.D1: cola, 03-08.D2: still-water, 03-08.D3: energy-drink, 03-08.C3: lemonade }
  - say: "B2: spearmint gum instead of mints. Thursday."
    means: { 03-04.B2: spearmint-gum }
  - say: |
      **Restock request: Thursday 4 March, 09:00**

      **Row A**
      - A1 – Beef jerky (keep, top up)
      - A2 – Caramel wafer (new)
      - A3 – Pretzels (keep, top up)

      **Row C**
      - C1 – Blueberry muffin (new, max 8)
      - C2 – Potato chips (keep, top up)

      **Cash**
      - Please collect
    means: { 03-04.A1: beef-jerky, 03-04.A2: caramel-wafer, 03-04.A3: pretzels, 03-04.C1: blueberry-muffin, 03-04.C1.most: 8, 03-04.C2: potato-chips, 03-04.collect: 1 }
  - say: "pls refil evrything thursday and grab the coins"
    means: { 03-04.refill: 1, 03-04.collect: 1 }
  - after: ["Please come on Monday 8 March for a refill."]
    say: "We won't need you on the 8th after all."
    means: { 03-08.cancel: 1 }
  - say: "Put chocolate bars in all three slots of row A on Thursday."
    means: { 03-04.A1: chocolate-bar, 03-04.A2: chocolate-bar, 03-04.A3: chocolate-bar }
  - say: |
      Morning Gideon,

      A customer has complained about the pasta salad and I'd rather not sell any more of it. On Thursday please pull all of it from D3 and leave that slot with nothing in it. While you're there, take the coins to the bank.

      Cheers
    means: { 03-04.D3: empty, 03-04.collect: 1 }
  - say: "Only 5 pasta salads in D3 this Thursday, please."
    means: { 03-04.D3: pasta-salad, 03-04.D3.most: 5 }
  - say: |
      Hi Gideon,

      Rafael is delivering 48 oat bars and 36 green teas on Friday 5 March. Could you come the Monday after, 8 March, and put the oat bars in B1 and the green tea in C1? A general top-up of the remaining slots would be great as well.

      Best wishes
    means: { 03-08.B1: oat-bar, 03-08.C1: green-tea, 03-08.refill: 1 }
  - say: "Cashews go in C2 on Thursday."
    means: { 03-04.C2: cashew-nuts }
  - after: ["Thursday: 10 chicken wraps in D3."]
    say: "Correction: just 6 chicken wraps in D3."
    means: { 03-04.D3: chicken-wrap, 03-04.D3.most: 6 }
  - say: |
      Hello Gideon,

      For 4 March:

      | Slot | Take out | Put in |
      |------|----------|--------|
      | A2 | Cheese crackers | Dried mango |
      | B3 | Soup sachet | Chocolate bar |
      | C3 | Popcorn | Apple juice (glass) |

      No need to touch the other slots or the coins this time.
    means: { 03-04.A2: dried-mango, 03-04.B3: chocolate-bar, 03-04.C3: apple-juice }
  - say: "Would you mind collecting the takings next Monday, the 8th? Nothing to load."
    means: { 03-08.collect: 1 }
  - say: "More mints, shortbread and nachos in the machine on Thursday please."
    means: { 03-04.load.mints: 1, 03-04.load.shortbread: 1, 03-04.load.nachos: 1 }
  - say: |
      Hi Gideon,

      I'm Rosalind's assistant and will be looking after the Millrace Court machine until 26 April. For a first visit this Thursday, please just bring every slot up to full from the storeroom and empty the coin box. I'll send layout changes once I've seen a week of sales.

      Looking forward to working with you.
    means: { 03-04.refill: 1, 03-04.collect: 1 }
  - say: "D2=ginger beer, D3=lemonade, 8 March"
    means: { 03-08.D2: ginger-beer, 03-08.D3: lemonade }
  - say: |
      Gideon, a few things for Thursday. The jerky isn't moving, so A1 should become salted peanuts. B1 stays as shortbread but needs filling. I'd like to try yogurts in C1, though only eight of them to begin with. Finally, please pick up the cash. Thanks!
    means: { 03-04.A1: salted-peanuts, 03-04.B1: shortbread, 03-04.C1: yogurt, 03-04.C1.most: 8, 03-04.collect: 1 }
  - after: ["Please put energy drinks in C3 on Thursday."]
    say: "Also bubble gum in B2, same visit."
    means: { 03-04.B2: bubble-gum }
  - say: "Empty B2 and B3 on your next visit, please. Nothing goes in them for now."
    means: { 03-04.B2: empty, 03-04.B3: empty }
  - say: |
      Hi Gideon,

      Please schedule a visit for Thu 4 Mar with this load:

      20 × Oat bar → A1
      20 × Chocolate bar → B1
      14 × Lemonade → C1
      9 × Berry smoothie → D3

      All of it should be in the storeroom by Wednesday afternoon. Could you confirm you've got this?
    means: { 03-04.A1: oat-bar, 03-04.B1: chocolate-bar, 03-04.C1: lemonade, 03-04.D3: berry-smoothie, 03-04.D3.most: 9 }
  - say: "can you put choclate bars where the cheese crackers are"
    means: { 03-04.A2: chocolate-bar }
  - say: "I'd like you to come both this Thursday and Monday the 8th. Full refill and coin collection each time."
    means: { 03-04.refill: 1, 03-04.collect: 1, 03-08.refill: 1, 03-08.collect: 1 }
  - after: ["Thursday please: refill and coins."]
    say: |
      Hi Gideon,

      The wholesaler now says Friday, so there'd be nothing for you to load. Please cancel Thursday 4 March. Come on Monday 8 March instead, to refill everything and collect the coins.

      Sorry for the change.
    means: { 03-04.cancel: 1, 03-08.refill: 1, 03-08.collect: 1 }
  - say: "Top up C2 with potato chips."
    means: { 03-04.C2: potato-chips }
  - say: |
      Dear Gideon,

      People have been asking for something more like lunch. For Monday 8 March, could you please arrange the following?

      • Instant noodles in C1
      • Chicken wraps in C3 (limit 7)
      • Tuna pots in B2 (limit 12)

      I'll set the prices from my end.

      Yours,
      Millrace Court vending
    means: { 03-08.C1: instant-noodles, 03-08.C3: chicken-wrap, 03-08.C3.most: 7, 03-08.B2: tuna-pot, 03-08.B2.most: 12 }
  - say: "Thursday: energy shots into A3, top off the rest."
    means: { 03-04.A3: energy-shot, 03-04.refill: 1 }
  - say: |
      Hi Gideon, thanks for last week. A light one this Thursday: the cola and the still water both need replenishing, and the coin box is getting full, so please empty it. The snacks are fine as they are.
    means: { 03-04.load.cola: 1, 03-04.load.still-water: 1, 03-04.collect: 1 }
  - say: "Nachos out, blueberry muffins in. Monday 8th."
    means: { 03-08.C1: blueberry-muffin }
  - after: ["On Monday 8 March put green tea in D2."]
    say: "Scratch the green tea. On the 8th, D2 should be filled with still water as usual."
    means: { 03-08.D2: still-water }
  - say: |
      Gideon,

      New layout for the small rows, from Thursday:

      Row A: A1 chocolate bar, A2 caramel wafer, A3 jelly beans
      Row B: B1 oat bar, B2 mints, B3 salted peanuts

      Fill each one right up. Whatever you take out can go back on the storeroom shelf.
    means: { 03-04.A1: chocolate-bar, 03-04.A2: caramel-wafer, 03-04.A3: jelly-beans, 03-04.B1: oat-bar, 03-04.B2: mints, 03-04.B3: salted-peanuts }
  - say: "Please take the soup sachets out of the machine on Thursday and leave their slot empty."
    means: { 03-04.B3: empty }
  - say: "Gideon, I'd be grateful for a visit on 4 March."
    means: { 03-04.refill: 1, 03-04.collect: 1 }
  - say: |
      Hi Gideon,

      Visit date: Monday 8 March 2027
      Restock: all slots, same products as now
      Coin collection: yes
      Access: Dagny has the storeroom key

      Thank you!
    means: { 03-08.refill: 1, 03-08.collect: 1 }
  - say: "Fourteen energy drinks in C1 please."
    means: { 03-04.C1: energy-drink }
  - say: |
      Hello Gideon,

      The popcorn sold just 2 bags last week while the potato chips sold out, so on Thursday I'd like potato chips in C3 as well as in C2. Please fill both. By the way, have you noticed anything doing especially well in your other machines?
    means: { 03-04.C2: potato-chips, 03-04.C3: potato-chips }
  - after: ["Thursday: dried mango in A1, rice cakes in A2."]
    say: "Oops, wrong way round. Rice cakes in A1 and dried mango in A2."
    means: { 03-04.A1: rice-cakes, 03-04.A2: dried-mango }
  - say: "sausage rolls B3 thursday, cap it at a dozen"
    means: { 03-04.B3: sausage-roll, 03-04.B3.most: 12 }
  - say: |
      Hi Gideon,

      I need the coins in the bank before the site fee goes out, so please come on Thursday and collect them. Don't load anything: the storeroom is bare until next week.

      Thanks
    means: { 03-04.collect: 1 }
  - say: "Change the mints over to oat bars and the pasta salad to green tea, please."
    means: { 03-04.B2: oat-bar, 03-04.D3: green-tea }
  - say: |
      Good morning Gideon,

      Some of the stock arrives on Wednesday and the rest on Friday, so I'm splitting the work.

      On Thursday (4th), put lemonade in C1 and collect the coins.
      On Monday (8th), put cookies in C3 and caramel wafers in B3, and refill all the other slots.

      Much appreciated.
    means: { 03-04.C1: lemonade, 03-04.collect: 1, 03-08.C3: cookies, 03-08.B3: caramel-wafer, 03-08.refill: 1 }
  - say: "Restock the beef jerky on Monday 8 March."
    means: { 03-08.load.beef-jerky: 1 }
  - after: ["Can you come Thursday and put cookies in C1?"]
    say: "forget thursday, no need to come"
    means: { 03-04.cancel: 1 }
  - say: |
      Hi Gideon 🙂

      For Thursday:
      ✅ D1 Cola, fill
      ✅ D2 Still water, fill
      ✅ D3 Yogurt, 6 max
      ✅ B3 leave empty (remove the soup)
      ✅ Collect coins

      You're a star!
    means: { 03-04.D1: cola, 03-04.D2: still-water, 03-04.D3: yogurt, 03-04.D3.most: 6, 03-04.B3: empty, 03-04.collect: 1 }
  - say: "Slot A3 is to have jelly beans from Thursday."
    means: { 03-04.A3: jelly-beans }
  - say: |
      Gideon,

      Dagny has confirmed that glass bottles are allowed, so we can go ahead. At your next visit please load apple juice into C1 and ginger beer into C3, ten bottles apiece. They're on the bottom shelf of the storeroom.

      Regards
    means: { 03-04.C1: apple-juice, 03-04.C1.most: 10, 03-04.C3: ginger-beer, 03-04.C3.most: 10 }
  - say: "Just a straight top-up of all twelve slots on the 8th, no coin collection."
    means: { 03-08.refill: 1 }
  - after: ["Please refill everything on Thursday."]
    say: |
      Hi Gideon, a small addition to Thursday's job. Lorcan on the third floor has asked for instant noodles, so please put those in C1 in place of the nachos. Thank you.
    means: { 03-04.C1: instant-noodles }
  - say: "Lemonade in D2 and D3 on Thursday, and bank the cash."
    means: { 03-04.D2: lemonade, 03-04.D3: lemonade, 03-04.collect: 1 }
  - say: |
      Subject: Thursday's visit

      Hi Gideon,

      Please fill these on 4 March:

      Chocolate bar: A1 and A2
      Oat bar: B1
      Energy drink: C1
      Cola: D1

      The new selling prices are already set ($1.80 for chocolate, $2.75 for energy drinks), so there's nothing to do on that front.
    means: { 03-04.A1: chocolate-bar, 03-04.A2: chocolate-bar, 03-04.B1: oat-bar, 03-04.C1: energy-drink, 03-04.D1: cola }
  - say: "Instead of shortbread let's have caramel wafers, starting Monday 8 March."
    means: { 03-08.B1: caramel-wafer }
  - say: |
      Hello Gideon,

      I'm running down the lines that don't earn their place. On Monday 8 March please empty A1, B3 and C1 completely and put nothing in them. Refill the remaining slots as normal and collect the coins.

      Thanks for your help.
    means: { 03-08.A1: empty, 03-08.B3: empty, 03-08.C1: empty, 03-08.refill: 1, 03-08.collect: 1 }
  - say: "gidoen pls put green tee in c3 thursday"
    means: { 03-04.C3: green-tea }
  - after: ["Thursday: oat bars in B3.", "And cookies in C1 please."]
    say: "Second thoughts on C1: put cashew nuts there, not cookies."
    means: { 03-04.C1: cashew-nuts }
  - say: |
      Hi Gideon,

      I've paid for 24 berry smoothies, due Wednesday 3 March. They only last about ten days, so on Thursday please put just 10 in D3, replacing the pasta salad. Could you also top up the popcorn?

      Best
    means: { 03-04.D3: berry-smoothie, 03-04.D3.most: 10, 03-04.load.popcorn: 1 }
  - say: "Don't forget to take the coins on Thursday, and fill up the cheese crackers too."
    means: { 03-04.collect: 1, 03-04.load.cheese-crackers: 1 }
  - say: |
      Dear Gideon,

      Please attend on Thursday 4 March at your usual 09:00. The large slots should end up like this:

      C1 Cookies | C2 Potato chips | C3 Instant noodles
      D1 Cola | D2 Still water | D3 Energy drink

      Fill all six to capacity. Rows A and B can be left alone.

      Sincerely,
      Rosalind's assistant
    means: { 03-04.C1: cookies, 03-04.C2: potato-chips, 03-04.C3: instant-noodles, 03-04.D1: cola, 03-04.D2: still-water, 03-04.D3: energy-drink }
  - say: "15 energy shots in B2, next visit."
    means: { 03-04.B2: energy-shot, 03-04.B2.most: 15 }
  - after: ["Please come on Thursday 4 March and on Monday 8 March."]
    say: |
      Hi Gideon, sales are slower than I expected and I can't justify two visits. Please take Monday 8 March out of your diary. Apologies for messing you about.
    means: { 03-08.cancel: 1 }
  - say: |
      Hi Gideon,

      The new tenant's staff start on Wednesday and I'd like the machine looking its best. This Thursday, please:

      a) replace the soup sachets with chocolate bars
      b) replace the pasta salad with lemonade
      c) refill the other ten slots
      d) empty the coin box

      Roughly how long does a visit take you?
    means: { 03-04.B3: chocolate-bar, 03-04.D3: lemonade, 03-04.refill: 1, 03-04.collect: 1 }
  - say: "On the 8th, could the pretzels make way for dried mango? Coins too, please."
    means: { 03-08.A3: dried-mango, 03-08.collect: 1 }
notOrders:
  - "Which mornings do you cover Millrace Court?"
  - "What do you charge for a visit, and is it extra to collect the coins?"
  - "Thanks for filling the machine last Thursday, it looked great."
  - "FYI, 48 cola and 24 oat bars are due from Alder on Wednesday."
  - "Would a chicken wrap fit in row B, or is it too big?"
  - "If I were to swap the nachos for yogurt, what would happen to the leftover nachos?"
  - "How much notice do you need for a Monday visit?"
  - "how many cans does D1 hold"
  - "I'm still working out the layout. I'll send instructions tomorrow."
  - "Do you ever work Saturdays?"
  - "When you collect coins, how soon do they show in the bank?"
  - "Is there anything in your diary for us at the moment?"
  - "The delivery has been held up and now won't be here until Friday. Just keeping you in the loop."
  - "Hypothetically, could the same product go in two slots?"
  - "What do you do with things that have gone out of date?"
  - |
    Hi Gideon,

    I'm new to running this machine and have a few questions before I book anything:
    1. What days do you come?
    2. What's your fee?
    3. How should I send you a slot plan?

    Thanks
  - "Have you seen energy drinks do well in other offices?"
  - "Cheers for sorting out B2 last week."
  - "Can you change prices, or is that something I do?"
  - "Suppose the stock turned up at 10 on a Thursday. Would that be too late for you?"
  - "Was there any pasta salad left in D3 when you last looked?"
  - "Rosalind speaks very highly of you. Nice to meet you!"
  - "Is there a charge if a booking gets cancelled?"
  - "The cola in D1 sold really well last week."
  - "Do you know if Alder Wholesale are any good?"
  - "I might try green tea in C3 at some point, but I haven't decided, so no action for now."
  - "Are you working on Easter Monday?"
  - "Does a full refill cost more than doing just a couple of slots?"
  - "I can see the $42.50 in coins has reached the account. Thank you."
  - "Dagny says the storeroom door code is unchanged."
  - "In general, are you able to part-fill a slot, or is it always to the top?"
  - "whats in A2 at the moment"
  - "Good news: the chocolate bars and lemonade arrived this morning and are in the storeroom."
  - "What happens if you turn up and the product I asked for isn't there?"
  - "Do you do standing arrangements, or does each visit need booking?"
  - "Sorry about the muddle with last week's instructions. That was my fault."
  - "Did you take the coins last time you came?"
  - "OK, understood."
  - "What's the latest I can tell you if I decide I want a Thursday visit?"
  - |
    Hello Gideon,

    A heads-up that the building will be shut from 26 to 29 March. I don't need anything from you yet; I just thought you'd want to know for your planning.
