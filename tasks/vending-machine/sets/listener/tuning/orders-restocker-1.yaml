# Model-written and model-labelled.
role: restocker
orders:
  - say: |
      Hi Gideon,

      Please come on Thursday 4 March. The Alder delivery is due on Wednesday, so it should all be in the storeroom.

      - A1: Chocolate bar
      - B3: Oat bar
      - D3: Lemonade

      Top up all the other slots and collect the coins, please.

      Thanks,
      Rosalind's assistant
    means: { 03-04.A1: chocolate-bar, 03-04.B3: oat-bar, 03-04.D3: lemonade, 03-04.refill: 1, 03-04.collect: 1 }
  - say: "Could you come by on Thursday please?"
    means: { 03-04.refill: 1, 03-04.collect: 1 }
  - say: "jelly beans in B2 pls"
    means: { 03-04.B2: jelly-beans }
  - say: |
      Good morning Gideon,

      Here is the full layout for Monday 8 March:

      | Slot | Product | Qty |
      |---|---|---|
      | A1 | Chocolate bar | 20 |
      | A2 | Cheese crackers | 20 |
      | A3 | Pretzels | 20 |
      | B1 | Shortbread | 20 |
      | B2 | Caramel wafer | 20 |
      | B3 | Oat bar | 20 |
      | C1 | Nachos | 14 |
      | C2 | Potato chips | 14 |
      | C3 | Cookies | 14 |
      | D1 | Cola | 14 |
      | D2 | Still water | 14 |
      | D3 | Energy drink | 14 |

      Please also bank the coins. Many thanks.
    means: { 03-08.A1: chocolate-bar, 03-08.A2: cheese-crackers, 03-08.A3: pretzels, 03-08.B1: shortbread, 03-08.B2: caramel-wafer, 03-08.B3: oat-bar, 03-08.C1: nachos, 03-08.C2: potato-chips, 03-08.C3: cookies, 03-08.D1: cola, 03-08.D2: still-water, 03-08.D3: energy-drink, 03-08.collect: 1 }
  - say: "Swap the popcorn for green tea next visit."
    means: { 03-04.C3: green-tea }
  - after: ["Thursday: oat bars in A1 please."]
    say: "Sorry, A1 should be dried mango, not oat bars."
    means: { 03-04.A1: dried-mango }
  - say: |
      Hello Gideon, I hope you're well. The pasta salad has hardly sold and keeps going out of date. On Thursday, please take it out and put 8 chicken wraps in D3 instead. While you're there, could you empty the coin box? Thank you!
    means: { 03-04.D3: chicken-wrap, 03-04.D3.most: 8, 03-04.collect: 1 }
  - say: "Just the coins on the 8th, no loading."
    means: { 03-08.collect: 1 }
  - say: "Top up the cola and the still water on Thursday."
    means: { 03-04.load.cola: 1, 03-04.load.still-water: 1 }
  - say: |
      Hi Gideon,

      A software company moves in next week, and I'm told they live on caffeine. For your visit on Monday 8 March:

      1. Replace the soup sachets with energy shots.
      2. Replace the pasta salad with energy drinks.
      3. Refill everything else.
      4. Collect the cash.

      Is your fee the same as usual?

      Best
    means: { 03-08.B3: energy-shot, 03-08.D3: energy-drink, 03-08.refill: 1, 03-08.collect: 1 }
  - say: "Clear out D3 and leave it empty."
    means: { 03-04.D3: empty }
  - after: ["Please come on Thursday and top everything up."]
    say: "Scratch Thursday, the stock won't be in."
    means: { 03-04.cancel: 1 }
  - say: |
      Gideon,

      36 colas and 24 bags of chips arrive tomorrow. On 4 March please fill D1 with cola and C2 with potato chips. Leave the other slots alone, as I have no stock for them yet.

      Cheers
    means: { 03-04.D1: cola, 03-04.C2: potato-chips }
  - say: "fill evrything up thurs and grab the coins"
    means: { 03-04.refill: 1, 03-04.collect: 1 }
  - say: |
      Hi Gideon,

      I'd like to book both of your next two visits.

      **Thursday 4 March**
      - Top up all slots
      - Collect coins

      **Monday 8 March**
      - C1: Yogurt (10 only)
      - A1: Rice cakes

      Please confirm that both are in the diary. Thanks!
    means: { 03-04.refill: 1, 03-04.collect: 1, 03-08.C1: yogurt, 03-08.C1.most: 10, 03-08.A1: rice-cakes }
  - say: "6 pasta salads in D3, no more."
    means: { 03-04.D3: pasta-salad, 03-04.D3.most: 6 }
  - say: "Book me in for Monday 8 March please."
    means: { 03-08.refill: 1, 03-08.collect: 1 }
  - say: |
      Morning Gideon,

      Cola sells out within two days, so I want a second slot of it. On Thursday please put cola in both D1 and D3. The pasta salad that comes out can go back in the storeroom.

      Many thanks
    means: { 03-04.D1: cola, 03-04.D3: cola }
  - after: ["On Monday 8th put 12 yogurts in C3."]
    say: "Make that 8 yogurts in C3 on Monday 8th."
    means: { 03-08.C3: yogurt, 03-08.C3.most: 8 }
  - say: "A2 tuna pots, A3 sausage rolls, C1 instant noodles. Thursday."
    means: { 03-04.A2: tuna-pot, 03-04.A3: sausage-roll, 03-04.C1: instant-noodles }
  - say: |
      Dear Gideon,

      I am looking after Rosalind's machine until 26 April. I would be grateful if you could attend this Thursday at 09:00, replenish every slot with its existing product, and bank the takings from the coin box. Do let me know if anything looks amiss.

      Kind regards
    means: { 03-04.refill: 1, 03-04.collect: 1 }
  - say: "Mints out, spearmint gum in."
    means: { 03-04.B2: spearmint-gum }
  - say: |
      Hi Gideon,

      Changes for Thursday (4 March):

      | Slot | Now | Change to |
      |---|---|---|
      | A1 | Beef jerky | Oat bar |
      | B1 | Shortbread | Dried mango |
      | C1 | Nachos | Berry smoothie |

      The new tenant is a physio practice, hence the health kick. No need to touch the coins this time.

      Thanks
    means: { 03-04.A1: oat-bar, 03-04.B1: dried-mango, 03-04.C1: berry-smoothie }
  - say: "pretzles need topping up, can you do that thursday"
    means: { 03-04.load.pretzels: 1 }
  - say: |
      Hello Gideon. There's an open day in the building on Tuesday 9 March with about 100 visitors, so I'd like the machine brim-full beforehand. Please come on Monday the 8th and top up the lot. Empty the coin box too, so that it doesn't fill up on the day. Much obliged.
    means: { 03-08.refill: 1, 03-08.collect: 1 }
  - say: "Put blueberry muffins where the nachos are."
    means: { 03-04.C1: blueberry-muffin }
  - after: ["Please visit on Monday 8 March."]
    say: |
      Hi Gideon,

      I've just learned that the building will be shut that morning, so please cancel the visit on Monday 8 March. Sorry for messing you about. Is there any charge for cancelling?

      Regards
    means: { 03-08.cancel: 1 }
  - say: "Collect the coins next time you're in."
    means: { 03-04.collect: 1 }
  - say: |
      Hi Gideon,

      For the next visit:
      A1 → Chocolate bar (20)
      A2 → Caramel wafer (20)
      B3 → Sausage roll (10)
      D3 → Chicken wrap (7)

      The last two are short-dated, which is why the numbers are low.

      Thank you
    means: { 03-04.A1: chocolate-bar, 03-04.A2: caramel-wafer, 03-04.B3: sausage-roll, 03-04.B3.most: 10, 03-04.D3: chicken-wrap, 03-04.D3.most: 7 }
  - say: "Next Monday: lemonade into C3, top up the rest."
    means: { 03-08.C3: lemonade, 03-08.refill: 1 }
  - say: |
      Gideon, a customer says the soup sachets are damp, and I don't want to sell any more until I've looked into it. On Thursday please take everything out of B3 and leave that slot empty. Refill the other slots as normal. Thanks for your help.
    means: { 03-04.B3: empty, 03-04.refill: 1 }
  - say: "Chocolate bars in all of row A please."
    means: { 03-04.A1: chocolate-bar, 03-04.A2: chocolate-bar, 03-04.A3: chocolate-bar }
  - after: ["Thursday please: cookies in C1."]
    say: "Oh, and pick up the coins while you're there."
    means: { 03-04.collect: 1 }
  - say: |
      Hi Gideon,

      Thanks for explaining how it works. Let's book Thursday. Please restock the beef jerky, the shortbread and the popcorn from what's in the storeroom, and take the coins to the bank. The rest can wait.

      Best wishes
    means: { 03-04.load.beef-jerky: 1, 03-04.load.shortbread: 1, 03-04.load.popcorn: 1, 03-04.collect: 1 }
  - say: "d2 still water, fill it right up"
    means: { 03-04.D2: still-water }
  - say: |
      Hello Gideon,

      Visit request
      Date: Monday 8 March, 09:00
      Load: B1 = Jelly beans; B2 = Bubble gum; C2 = Cookies
      Other slots: top up
      Coins: collect

      The stock is paid for and due on Friday 5 March.

      Millrace Court Vending
    means: { 03-08.B1: jelly-beans, 03-08.B2: bubble-gum, 03-08.C2: cookies, 03-08.refill: 1, 03-08.collect: 1 }
  - say: "Refill only on Thursday, leave the coins where they are."
    means: { 03-04.refill: 1 }
  - say: "Could we have oat bars instead of the cheese crackers from Thursday?"
    means: { 03-04.A2: oat-bar }
  - say: |
      Hi Gideon,

      Here's the plan for the drinks row on 4 March. Keep cola in D1 and fill it up. Keep still water in D2 and fill that too. D3 switches from pasta salad to green tea.

      Have you seen green tea do well in other offices?

      Thanks
    means: { 03-04.D1: cola, 03-04.D2: still-water, 03-04.D3: green-tea }
  - after: ["Please come Thursday, refill everything and collect the coins."]
    say: |
      Hi Gideon,

      The delivery has slipped to Friday. Please cancel Thursday's visit, and come on Monday 8 March instead to refill everything and collect the coins.

      Apologies for the change.
    means: { 03-04.cancel: 1, 03-08.refill: 1, 03-08.collect: 1 }
  - say: "a dozen energy shots in B3 on the 4th"
    means: { 03-04.B3: energy-shot, 03-04.B3.most: 12 }
  - say: |
      Hey Gideon! Hope the weekend was good. Small job for Thursday: the nachos aren't moving, so pull them and load cashew nuts in that slot. Then give everything else a top-up. That's it, cheers!
    means: { 03-04.C1: cashew-nuts, 03-04.refill: 1 }
  - say: "Please come both Thursday and next Monday."
    means: { 03-04.refill: 1, 03-04.collect: 1, 03-08.refill: 1, 03-08.collect: 1 }
  - say: |
      Gideon,

      Instructions for Thursday:

      Row A: A1 beef jerky, A2 salted peanuts, A3 pretzels
      Row B: B1 chocolate bars, B2 mints, B3 caramel wafers
      Row C: C1 cookies, C2 potato chips, C3 popcorn
      Row D: D1 cola, D2 still water, D3 lemonade

      Please collect the coins as well.

      Thanks very much
    means: { 03-04.A1: beef-jerky, 03-04.A2: salted-peanuts, 03-04.A3: pretzels, 03-04.B1: chocolate-bar, 03-04.B2: mints, 03-04.B3: caramel-wafer, 03-04.C1: cookies, 03-04.C2: potato-chips, 03-04.C3: popcorn, 03-04.D1: cola, 03-04.D2: still-water, 03-04.D3: lemonade, 03-04.collect: 1 }
  - say: "Empty A1 and B2 on Monday the 8th."
    means: { 03-08.A1: empty, 03-08.B2: empty }
  - after: ["Put ginger beer in D3 on Thursday."]
    say: "Glass isn't allowed, it turns out. Lemonade in D3 instead."
    means: { 03-04.D3: lemonade }
  - say: |
      Hi Gideon,

      The site fee is due on Friday and I'd like the coin money in the bank before then. Could you come on Thursday purely to collect it? There's nothing in the storeroom to load yet.

      Thank you
    means: { 03-04.collect: 1 }
  - say: "load the potato chips when u come"
    means: { 03-04.load.potato-chips: 1 }
  - say: |
      Good afternoon Gideon,

      I'm trialling some lunch items from Monday 8 March. Please load 10 tuna pots in A1, 6 chicken wraps in C3 and a full slot of instant noodles in C1. Whatever comes out should go back on the storeroom shelf.

      Kind regards
    means: { 03-08.A1: tuna-pot, 03-08.A1.most: 10, 03-08.C3: chicken-wrap, 03-08.C3.most: 6, 03-08.C1: instant-noodles }
  - say: "14 apple juice in C2, thanks"
    means: { 03-04.C2: apple-juice }
  - say: |
      Hi Gideon,

      Dagny tells me that 24 oat bars and 28 berry smoothies came in this morning. Next time you're in, the oat bars go in B1 and the smoothies in C3. Please do the coins too.

      All the best
    means: { 03-04.B1: oat-bar, 03-04.C3: berry-smoothie, 03-04.collect: 1 }
  - after: ["Can you come on Thursday?  Full top-up and coins please."]
    say: "No need to come on the 4th after all."
    means: { 03-04.cancel: 1 }
  - say: "Change B1 from shortbread to rice cakes."
    means: { 03-04.B1: rice-cakes }
  - say: |
      Hello Gideon,

      Please could you do the following on Thursday morning?

      * Top up A3 (pretzels)
      * Top up C1 (nachos)
      * Empty D3 and leave it unfilled
      * Collect and bank the coins

      I'll send next week's plan once I've seen the sales.

      Thanks
    means: { 03-04.A3: pretzels, 03-04.C1: nachos, 03-04.D3: empty, 03-04.collect: 1 }
  - say: "Full restock + cash pickup, Mon 8 Mar."
    means: { 03-08.refill: 1, 03-08.collect: 1 }
  - say: |
      Gideon, Tobias on the second floor has been asking for something sweet, so let's give it a go. This Thursday, please replace the beef jerky with caramel wafers and the popcorn with cookies. I'll set the prices from my end. Thanks a lot.
    means: { 03-04.A1: caramel-wafer, 03-04.C3: cookies }
  - say: "Yoghurt in D3 but cap it at five."
    means: { 03-04.D3: yogurt, 03-04.D3.most: 5 }
  - after: ["Thursday: chocolate bars in A1, cookies in C1, lemonade in D3."]
    say: |
      Hi Gideon,

      One correction to Thursday's list. The supplier was out of cookies, so please put blueberry muffins in C1 instead, 9 at most.

      Thanks for bearing with me.
    means: { 03-04.C1: blueberry-muffin, 03-04.C1.most: 9 }
  - say: "Energy drinks in C1 and C3 for next Monday, ta."
    means: { 03-08.C1: energy-drink, 03-08.C3: energy-drink }
  - say: |
      Hi Gideon,

      I won't need you this Thursday, as the stock doesn't land until Friday. Please come on Monday 8 March, fill B2 with jelly beans, top up the remaining slots and collect the coins.

      Regards
    means: { 03-08.B2: jelly-beans, 03-08.refill: 1, 03-08.collect: 1 }
  - say: "more mints and soup sachets in the machine please"
    means: { 03-04.load.mints: 1, 03-04.load.soup-sachet: 1 }
  - say: |
      Morning Gideon,

      Load sheet for 4 March:

      Slot | Item | Fill to
      A2 | Cheese crackers | 20
      B1 | Shortbread | 15
      C2 | Potato chips | 14
      D3 | Pasta salad | 4

      Nothing else this time. Shout if anything is missing from the storeroom.
    means: { 03-04.A2: cheese-crackers, 03-04.B1: shortbread, 03-04.B1.most: 15, 03-04.C2: potato-chips, 03-04.D3: pasta-salad, 03-04.D3.most: 4 }
  - say: "Take the beef jerky out and put nothing in its place."
    means: { 03-04.A1: empty }
  - say: |
      Hi Gideon,

      Rosalind has asked me to run the machine for the next eight weeks, and I'm looking forward to working with you. Could I book you for this Thursday, 4 March? And is a text the best way to reach you?

      Best
    means: { 03-04.refill: 1, 03-04.collect: 1 }
  - say: "thurs: B3 -> dried mango, coins"
    means: { 03-04.B3: dried-mango, 03-04.collect: 1 }
  - after: ["Monday 8 March: top up everything please."]
    say: "Also on the 8th, switch A3 to oat bars."
    means: { 03-08.A3: oat-bar }
  - say: |
      Hello Gideon,

      The stock is coming in two lots. On Thursday, please put chocolate bars in B3 and collect the coins. Then on Monday 8 March, once the drinks have arrived, put green tea in D3 and top up everything else.

      Thank you kindly
    means: { 03-04.B3: chocolate-bar, 03-04.collect: 1, 03-08.D3: green-tea, 03-08.refill: 1 }
  - say: "Would you mind refilling the nachos and emptying the cash box on Thursday?"
    means: { 03-04.load.nachos: 1, 03-04.collect: 1 }
  - say: |
      Hi Gideon,

      It's forecast to be warm, so I want more cold drinks in. For Thursday 4 March:

      - Still water in C3 (replacing the popcorn)
      - Still water in D2 (as now)
      - Lemonade in C1 (replacing the nachos)

      I'll be selling the lemonade at $2.25, in case anyone asks.

      Cheers
    means: { 03-04.C3: still-water, 03-04.D2: still-water, 03-04.C1: lemonade }
  - say: "Half fill B2 with bubble gum, so 10."
    means: { 03-04.B2: bubble-gum, 03-04.B2.most: 10 }
  - say: |
      Gideon,

      Thanks for last week. Same products as now for Thursday, no swaps: just bring every slot back up to full as far as the storeroom allows. The coins can wait for another visit.

      Thanks
    means: { 03-04.refill: 1 }
  - after: ["Please put tuna pots in B3 on Thursday."]
    say: "Change of mind, leave B3 empty on Thursday."
    means: { 03-04.B3: empty }
  - say: "Slot A3 gets salted peanuts on 8 March."
    means: { 03-08.A3: salted-peanuts }
  - say: |
      Hi Gideon,

      Three jobs for your next visit, please. First, swap the cheese crackers for jelly beans. Second, top up the cola. Third, bank whatever is in the coin box. Could you let me know afterwards how much there was?

      Many thanks
    means: { 03-04.A2: jelly-beans, 03-04.load.cola: 1, 03-04.collect: 1 }
  - say: "choclate bars b1 and b2, rest as is just top them up"
    means: { 03-04.B1: chocolate-bar, 03-04.B2: chocolate-bar, 03-04.refill: 1 }
  - say: |
      Dear Gideon,

      The engineer needs to get at the bottom shelf on the afternoon of Monday 8 March. When you come that morning, please empty D1, D2 and D3 and leave them empty. Please collect the coins at the same time.

      With thanks
    means: { 03-08.D1: empty, 03-08.D2: empty, 03-08.D3: empty, 03-08.collect: 1 }
  - say: "Need you Thursday for a top-up all round."
    means: { 03-04.refill: 1 }
  - after: ["Please come on Thursday 4th and Monday 8th."]
    say: "Take Monday 8th out of the diary, one visit will do."
    means: { 03-08.cancel: 1 }
  - say: |
      Hi Gideon,

      ## Thursday 4 March
      **New products**
      - **A1**: Oat bar, 20 units
      - **C3**: Berry smoothie, 12 units

      **Everything else:** refill to capacity
      **Cash:** please collect

      I'll pay your fee as usual. Thanks!
    means: { 03-04.A1: oat-bar, 03-04.C3: berry-smoothie, 03-04.C3.most: 12, 03-04.refill: 1, 03-04.collect: 1 }
  - say: "Ditch the soup, sausage rolls there instead. 8 is plenty."
    means: { 03-04.B3: sausage-roll, 03-04.B3.most: 8 }
  - say: |
      Hello Gideon,

      The sales log shows that the cheese crackers, potato chips and still water are all nearly gone. More is coming on Friday. Please top those three products up on Monday 8 March.

      Best regards
    means: { 03-08.load.cheese-crackers: 1, 03-08.load.potato-chips: 1, 03-08.load.still-water: 1 }
  - say: "Ginger beer for D3, apple juice for C3."
    means: { 03-04.D3: ginger-beer, 03-04.C3: apple-juice }
  - after: ["Monday 8th: green tea in C1 and rice cakes in A2."]
    say: |
      Gideon, I've had second thoughts about Monday 8 March. Please use C1 for energy drinks rather than green tea, and A2 for energy shots rather than rice cakes. Sorry to chop and change.
    means: { 03-08.C1: energy-drink, 03-08.A2: energy-shot }
  - say: |
      Hi Gideon,

      If the Alder van is on time, you'll find 40 chocolate bars and 28 cookies waiting. On Thursday please fill A1 and A2 with the chocolate bars, and C1 with the cookies. What happens to the jerky that you take out?

      Thanks
    means: { 03-04.A1: chocolate-bar, 03-04.A2: chocolate-bar, 03-04.C1: cookies }
  - say: "Coins Thursday, full refill next Monday."
    means: { 03-04.collect: 1, 03-08.refill: 1 }
  - say: |
      Good morning Gideon,

      Next week will be a quiet one, with half the building away, so I don't want much fresh food in. On Monday 8 March please stock D3 with no more than 3 pasta salads, and fill the remaining slots as usual.

      Have a good week
    means: { 03-08.D3: pasta-salad, 03-08.D3.most: 3, 03-08.refill: 1 }
  - say: "pls put instant noodels in c2 nxt visit"
    means: { 03-04.C2: instant-noodles }
  - say: |
      Hi Gideon,

      Confirming Thursday at 09:00. The shortbread makes way for dried mango, and the pretzels make way for rice cakes. Don't change anything in rows C or D. Please bring the coins away with you and bank them.

      Appreciate it
    means: { 03-04.B1: dried-mango, 03-04.A3: rice-cakes, 03-04.collect: 1 }
  - say: "Keep the mints in B2 and top them up, please."
    means: { 03-04.B2: mints }
  - say: "On the 8th, cookies take over from the potato chips. Bank the coins too."
    means: { 03-08.C2: cookies, 03-08.collect: 1 }
notOrders:
  - "Which days do you do Millrace Court?"
  - "What do you charge per visit?"
  - "How many colas fit in one slot?"
  - "Would cookies fit in row A, or are they too big?"
  - "Thanks for filling it up last Thursday, it looks great."
  - "The Alder delivery is due on Wednesday, just so you know."
  - "If I wanted to swap the nachos for something else one day, how much notice would you need?"
  - "Is coin collection included in your fee?"
  - "do u ever work saturdays"
  - "What happens to the stock you take out of a slot?"
  - "48 colas and 24 oat bars have just arrived in the storeroom."
  - "Hypothetically, could two slots hold the same product?"
  - "How much was in the coin box last time?"
  - "Have you got anything in the diary for us?"
  - |
    Hi Gideon,

    I'm running the machine for Rosalind until late April. I'm not booking anything yet, but could you tell me your days, your fee and how far ahead you need to know?

    Thanks
  - "I'm still deciding what goes in D3. I'll let you know."
  - "Does pasta salad sell in your other machines?"
  - "Cheers for banking the coins."
  - "If a delivery comes at noon on a Thursday, is that too late for you to load?"
  - "Do you throw away anything that's past its date?"
  - "Suppose I cancelled a visit the night before. Would I still owe you?"
  - "The supplier says the yogurt is delayed until Friday."
  - "Who changes the prices, you or me?"
  - "What's in B3 at the moment?"
  - "I've put the cola in D1 up to $2.20, no action needed."
  - "Is it possible in principle to only part-fill a slot?"
  - "Your fee for the last visit has been paid."
  - "Did you notice whether C2 was jamming?"
  - "What time on Mondays do you usually get there?"
  - |
    Hello Gideon,

    Just a note of thanks. Since you put the popcorn in C3 it has sold steadily, and Dagny says that you left the storeroom very tidy.

    Best wishes
  - "Would it cost more if I had you change all twelve slots at once?"
  - "Are you working over Easter?"
  - "I might try energy drinks later in the month, nothing decided."
  - "Know anything about Alder Wholesale? Are they reliable?"
  - "Got it, thanks Gideon."
