# Model-written and model-labelled.
role: restocker
orders:
  - say: "Could you put chocolate bars in B3 on Thursday?"
    means: { 03-04.B3: chocolate-bar }
  - say: |
      Hi Gideon,

      I'm running the machine for Rosalind until late April. A delivery is due on Wednesday. On Thursday 4 March, please load:

      - A1: Oat bar
      - B3: Jelly beans
      - D3: Lemonade

      Top up all the other slots and collect the coins.

      Thanks!
    means: { 03-04.A1: oat-bar, 03-04.B3: jelly-beans, 03-04.D3: lemonade, 03-04.refill: 1, 03-04.collect: 1 }
  - say: "Please come on Monday the 8th."
    means: { 03-08.refill: 1, 03-08.collect: 1 }
  - say: "swap the popcorn for cookies next visit"
    means: { 03-04.C3: cookies }
  - say: |
      Good morning Gideon,

      The new tenant arrives next week, so here is the plan for Monday 8 March:

      | Slot | Product |
      |---|---|
      | A2 | Dried mango |
      | B1 | Rice cakes |
      | C1 | Green tea |
      | D3 | Berry smoothie |

      Is there anything else you need from me?
    means: { 03-08.A2: dried-mango, 03-08.B1: rice-cakes, 03-08.C1: green-tea, 03-08.D3: berry-smoothie }
  - say: "Just pick up the coins on Thursday, no loading."
    means: { 03-04.collect: 1 }
  - after: ["Please come on Thursday."]
    say: "Sorry Gideon, please cancel Thursday."
    means: { 03-04.cancel: 1 }
  - say: "Top up the cola on Thursday please."
    means: { 03-04.load.cola: 1 }
  - say: |
      Hello Gideon,

      Wraps only keep for a few days, so on Thursday please put just 6 chicken wraps in D3 in place of the pasta salad. Please take the coins too.

      Best wishes
    means: { 03-04.D3: chicken-wrap, 03-04.D3.most: 6, 03-04.collect: 1 }
  - say: "Empty B3 and leave it empty."
    means: { 03-04.B3: empty }
  - say: |
      Gideon, 48 colas and 24 energy drinks are arriving on Wednesday. On your next visit, please fill D1 with cola and change C1 to energy drinks. Everything else just needs topping up. Many thanks.
    means: { 03-04.D1: cola, 03-04.C1: energy-drink, 03-04.refill: 1 }
  - say: "refil everything thurs pls"
    means: { 03-04.refill: 1 }
  - after: ["On Thursday put oat bars in A1."]
    say: "Actually, make that caramel wafers in A1."
    means: { 03-04.A1: caramel-wafer }
  - say: |
      Hi Gideon,

      Full layout for Thursday 4 March:

      A1 Beef jerky
      A2 Chocolate bar
      A3 Pretzels
      B1 Oat bar
      B2 Mints
      B3 Caramel wafer
      C1 Cookies
      C2 Potato chips
      C3 Lemonade
      D1 Cola
      D2 Still water
      D3 Energy drink

      Please fill each to capacity and bank the coins.
    means: { 03-04.A1: beef-jerky, 03-04.A2: chocolate-bar, 03-04.A3: pretzels, 03-04.B1: oat-bar, 03-04.B2: mints, 03-04.B3: caramel-wafer, 03-04.C1: cookies, 03-04.C2: potato-chips, 03-04.C3: lemonade, 03-04.D1: cola, 03-04.D2: still-water, 03-04.D3: energy-drink, 03-04.collect: 1 }
  - say: "Monday 8 March: tuna pots into A2, ten only."
    means: { 03-08.A2: tuna-pot, 03-08.A2.most: 10 }
  - say: |
      Hi Gideon, I'd like to book both of your next two days. On Thursday 4 March please refill everything and collect the coins. On Monday 8 March please put blueberry muffins in C3. Thank you!
    means: { 03-04.refill: 1, 03-04.collect: 1, 03-08.C3: blueberry-muffin }
  - say: "Pretzels and mints need filling up when you're next in."
    means: { 03-04.load.pretzels: 1, 03-04.load.mints: 1 }
  - say: |
      Dear Gideon,

      The soup hasn't sold at all. This Thursday, please replace it with spearmint gum, and replace the nachos with instant noodles. The new stock will be in the storeroom by then.

      Kind regards
    means: { 03-04.B3: spearmint-gum, 03-04.C1: instant-noodles }
  - say: "C1 and C3 both lemonade on Thursday, thanks."
    means: { 03-04.C1: lemonade, 03-04.C3: lemonade }
  - say: |
      Morning Gideon,

      For 4 March:
      1. Clear out D3 and leave it empty.
      2. Load A3 with salted peanuts.
      3. Refill the rest.
      4. Empty the coin box.

      Could you tell me afterwards if anything was out of date?
    means: { 03-04.D3: empty, 03-04.A3: salted-peanuts, 03-04.refill: 1, 03-04.collect: 1 }
  - after: ["Yogurt in D3 on Thursday please."]
    say: "Only 8 yogurts in D3, on reflection."
    means: { 03-04.D3: yogurt, 03-04.D3.most: 8 }
  - say: "Can I book you for this Thursday?"
    means: { 03-04.refill: 1, 03-04.collect: 1 }
  - say: |
      Hi Gideon,

      There's a conference in the building on Tuesday 9 March. Please come on Monday 8 March, fill every slot to the top and collect the cash.

      Thanks very much
    means: { 03-08.refill: 1, 03-08.collect: 1 }
  - say: "b2 -> bubble gum"
    means: { 03-04.B2: bubble-gum }
  - say: |
      Gideon, here's Thursday's job:

      | Slot | Now | Change to | Qty |
      |---|---|---|---|
      | A1 | Beef jerky | Energy shot | 20 |
      | B1 | Shortbread | Sausage roll | 10 |
      | C3 | Popcorn | Yogurt | 7 |

      Put whatever you take out back in the storeroom.
    means: { 03-04.A1: energy-shot, 03-04.B1: sausage-roll, 03-04.B1.most: 10, 03-04.C3: yogurt, 03-04.C3.most: 7 }
  - say: "Please fill the water and grab the coins on the 8th."
    means: { 03-08.load.still-water: 1, 03-08.collect: 1 }
  - say: |
      Hello Gideon,

      Thanks for explaining how bookings work. For your next visit, keep cheese crackers in A2 and top them up, and switch B1 over to chocolate bars. Please don't collect the coins this time.

      Best
    means: { 03-04.A2: cheese-crackers, 03-04.B1: chocolate-bar }
  - after: ["Please refill everything on Monday 8 March."]
    say: "No need to come on the 8th after all, please take it out of the diary."
    means: { 03-08.cancel: 1 }
  - say: "Put ginger beer where the pasta salad is."
    means: { 03-04.D3: ginger-beer }
  - say: |
      Hi Gideon,

      Alder can't deliver until Friday 5 March, so the visit I want is Monday 8 March. Please put cashew nuts in C1, apple juice in D2 and oat bars in B3, then top up the remaining slots.

      Cheers
    means: { 03-08.C1: cashew-nuts, 03-08.D2: apple-juice, 03-08.B3: oat-bar, 03-08.refill: 1 }
  - say: "thursday: top up the lot + coins"
    means: { 03-04.refill: 1, 03-04.collect: 1 }
  - say: |
      Gideon, drinks are outselling everything else. On Thursday please make the whole of row D cola. I've ordered 60, which should be there on Wednesday afternoon. Thanks!
    means: { 03-04.D1: cola, 03-04.D2: cola, 03-04.D3: cola }
  - say: "No more than 5 pasta salads in D3 when you fill it on Thursday."
    means: { 03-04.D3: pasta-salad, 03-04.D3.most: 5 }
  - after: ["Please put cookies in C1 on Thursday."]
    say: "And collect the coins while you're there."
    means: { 03-04.collect: 1 }
  - say: |
      Subject: Restock, Thu 4 March

      Hi Gideon,

      **Change**
      - A1 → Jelly beans
      - C3 → Blueberry muffin (8 only)

      **Keep and fill**
      - D1 Cola
      - D2 Still water

      Thanks
    means: { 03-04.A1: jelly-beans, 03-04.C3: blueberry-muffin, 03-04.C3.most: 8, 03-04.D1: cola, 03-04.D2: still-water }
  - say: "Take the jerky out and put dried mango in its place, please."
    means: { 03-04.A1: dried-mango }
  - say: |
      Good afternoon Gideon,

      I've bought more potato chips, nachos and shortbread, and they'll be in the storeroom by Wednesday. Please top up those three on Thursday. Is your fee the same for a small job?

      Regards
    means: { 03-04.load.potato-chips: 1, 03-04.load.nachos: 1, 03-04.load.shortbread: 1 }
  - say: "Could you empty the cash box on Monday 8th?"
    means: { 03-08.collect: 1 }
  - say: |
      Hi Gideon,

      Tobias on the second floor has asked for green tea, so let's try it. On Thursday, load it in C3 instead of popcorn. Refill everything else as it stands, and bank the coins.

      Thank you
    means: { 03-04.C3: green-tea, 03-04.refill: 1, 03-04.collect: 1 }
  - say: "A1 oat bars, A2 rice cakes, A3 mango. Thursday."
    means: { 03-04.A1: oat-bar, 03-04.A2: rice-cakes, 03-04.A3: dried-mango }
  - after: ["Thursday: energy drinks in C2 please."]
    say: |
      Hi Gideon,

      A correction to my last message: the energy drinks won't be here in time. Please fill C2 with potato chips on Thursday, as now.

      Sorry for the muddle.
    means: { 03-04.C2: potato-chips }
  - say: |
      Hello Gideon,

      I want to stop selling the slow lines. On Monday 8 March, please empty both B3 and C1 and leave them with nothing in. Collect the coins as well.

      Many thanks
    means: { 03-08.B3: empty, 03-08.C1: empty, 03-08.collect: 1 }
  - say: "pls load 12 sausage rols in B3"
    means: { 03-04.B3: sausage-roll, 03-04.B3.most: 12 }
  - say: |
      Hi Gideon, hope you're well. Nothing complicated this week: please come on Thursday at 09:00, restock all the slots with what they already hold, and take the coins to the bank. Dagny has the storeroom key.
    means: { 03-04.refill: 1, 03-04.collect: 1 }
  - say: "Fill D2 with 14 still water on the 4th."
    means: { 03-04.D2: still-water }
  - say: |
      Gideon,

      Thursday 4 March
      - B1: caramel wafers
      - collect coins

      Monday 8 March
      - D3: chicken wraps, max 8
      - top up everything else

      Please confirm both.
    means: { 03-04.B1: caramel-wafer, 03-04.collect: 1, 03-08.D3: chicken-wrap, 03-08.D3.most: 8, 03-08.refill: 1 }
  - say: "I'd like smoothies in C1 instead of nachos, next Monday the 8th."
    means: { 03-08.C1: berry-smoothie }
  - after: ["Please come on Thursday and refill everything."]
    say: |
      Hi Gideon,

      The delivery has slipped to Friday. Please cancel Thursday's visit. Come on Monday 8 March instead, to refill everything and collect the coins.

      Thanks for being flexible.
    means: { 03-04.cancel: 1, 03-08.refill: 1, 03-08.collect: 1 }
  - say: |
      Dear Gideon,

      On your visit this Thursday, kindly fill slot A2 with twenty chocolate bars and slot C2 with fourteen cookies. The prices are already set, so there's nothing to do on that front.

      Yours,
      Rosalind's assistant
    means: { 03-04.A2: chocolate-bar, 03-04.C2: cookies }
  - say: "more cheese crackers in the machine next time pls"
    means: { 03-04.load.cheese-crackers: 1 }
  - say: |
      Hi Gideon,

      We sold 31 waters last week and ran out on the Wednesday. On Thursday, please fill D2 with still water and give it D3 as well. The pasta salad can go back in the storeroom.

      Thanks
    means: { 03-04.D2: still-water, 03-04.D3: still-water }
  - say: "Usual visit on Thursday please, refill and coins."
    means: { 03-04.refill: 1, 03-04.collect: 1 }
  - say: |
      Morning! For Monday 8 March I'd like row B redone: energy shots in B1, spearmint gum in B2 and tuna pots in B3. The stock is paid for and due on Friday. Will that all fit?
    means: { 03-08.B1: energy-shot, 03-08.B2: spearmint-gum, 03-08.B3: tuna-pot }
  - after: ["Put 6 wraps in D3 on Thursday."]
    say: "Make it 10 wraps in D3."
    means: { 03-04.D3: chicken-wrap, 03-04.D3.most: 10 }
  - say: "Clear slot C3 on Thursday, nothing to go in it for now."
    means: { 03-04.C3: empty }
  - say: |
      Hi Gideon,

      Next visit, please:
      • replace the mints with jelly beans
      • replace the cheese crackers with oat bars
      • top up the cola
      • collect the coins

      That's everything. Thanks!
    means: { 03-04.B2: jelly-beans, 03-04.A2: oat-bar, 03-04.load.cola: 1, 03-04.collect: 1 }
  - say: "Noodles in C1, top up the rest."
    means: { 03-04.C1: instant-noodles, 03-04.refill: 1 }
  - say: |
      Hello Gideon,

      I'm trying some fresh food in small amounts. On Thursday 4 March:

      C1 - yogurt - 6
      C3 - blueberry muffin - 9
      D3 - pasta salad - 4

      Please don't go above those numbers, as the dates are short.
    means: { 03-04.C1: yogurt, 03-04.C1.most: 6, 03-04.C3: blueberry-muffin, 03-04.C3.most: 9, 03-04.D3: pasta-salad, 03-04.D3.most: 4 }
  - say: "Would you pop in on 8 March and top everything up? Leave the coins."
    means: { 03-08.refill: 1 }
  - say: |
      Gideon, thanks for your advice on what sells. I'll follow it: chocolate bars in A3 and lemonade in C1 on Thursday, please. I may change B3 later in the month, but I haven't decided.
    means: { 03-04.A3: chocolate-bar, 03-04.C1: lemonade }
  - after: ["Thursday please: lemonade in D3 and collect the coins."]
    say: "call off thursdays visit, stock isnt here"
    means: { 03-04.cancel: 1 }
  - say: "Shortbread stays in B1, just fill it up."
    means: { 03-04.B1: shortbread }
  - say: |
      Hi Gideon,

      Booking request
      Date: Monday 8 March, 09:00
      Load: A1 salted peanuts; C2 nachos; D1 energy drink
      Other slots: refill
      Coins: collect

      Let me know if that's a problem.
    means: { 03-08.A1: salted-peanuts, 03-08.C2: nachos, 03-08.D1: energy-drink, 03-08.refill: 1, 03-08.collect: 1 }
  - say: "Soup out, caramel wafers in. Thursday's fine."
    means: { 03-04.B3: caramel-wafer }
  - say: |
      Good morning Gideon,

      There's no new stock this week, so there's nothing to load. I'd still like you to come on Thursday and collect the coins, please.

      Thank you
    means: { 03-04.collect: 1 }
  - say: "On the 8th please restock the jerky and the popcorn."
    means: { 03-08.load.beef-jerky: 1, 03-08.load.popcorn: 1 }
  - say: |
      Hi Gideon,

      The design studio is working late all next week and wants caffeine. On Thursday, could you put energy drinks in D3 and energy shots in both A1 and A2? Then bank whatever coins are there.

      Cheers
    means: { 03-04.D3: energy-drink, 03-04.A1: energy-shot, 03-04.A2: energy-shot, 03-04.collect: 1 }
  - after: ["On Monday 8 March put green tea in C1."]
    say: "Sorry, I meant apple juice for C1 on the 8th, not green tea."
    means: { 03-08.C1: apple-juice }
  - say: "Please visit Millrace Court on 4 March."
    means: { 03-04.refill: 1, 03-04.collect: 1 }
  - say: |
      Hello Gideon,

      Let's move the pretzels down a row. On Thursday, fill B3 with pretzels, and fill A3 with rice cakes. Any soup sachets can go back on the storeroom shelf.

      Thanks a lot
    means: { 03-04.B3: pretzels, 03-04.A3: rice-cakes }
  - say: "D1 cola, D2 water, D3 lemonade, and coins please"
    means: { 03-04.D1: cola, 03-04.D2: still-water, 03-04.D3: lemonade, 03-04.collect: 1 }
  - say: |
      Hi Gideon,

      Rafael has confirmed 15 dried mango for Wednesday. Please load all 15 into B2 on Thursday, in place of the mints, and give the other slots a top-up.

      Best
    means: { 03-04.B2: dried-mango, 03-04.B2.most: 15, 03-04.refill: 1 }
  - say: "Refill the machine on both the 4th and the 8th please."
    means: { 03-04.refill: 1, 03-08.refill: 1 }
  - after: ["Please load cashew nuts in C3 on Thursday."]
    say: "Dagny says no nuts. Leave C3 empty on Thursday instead."
    means: { 03-04.C3: empty }
  - say: |
      Gideon,

      | Slot | Thursday 4 March |
      |---|---|
      | A3 | top up pretzels |
      | B2 | top up mints |
      | C1 | swap to cookies |
      | D3 | empty it |

      Please also collect the coins. Do you need anything from me beforehand?
    means: { 03-04.A3: pretzels, 03-04.B2: mints, 03-04.C1: cookies, 03-04.D3: empty, 03-04.collect: 1 }
  - say: "can u stick bubble gum in a2 on mon 8th"
    means: { 03-08.A2: bubble-gum }
  - say: |
      Hi Gideon, a customer says the potato chips have sold out. There are 24 more in the storeroom, so please fill them up on your next visit, and take the coins while you're at it. Thanks!
    means: { 03-04.load.potato-chips: 1, 03-04.collect: 1 }
  - say: "Half fill C2 with chips on Thursday, so 7."
    means: { 03-04.C2: potato-chips, 03-04.C2.most: 7 }
  - say: |
      Dear Gideon,

      Thank you for last week's visit. On Monday 8 March I would like the shortbread replaced by oat bars and the still water replaced by green tea. All other slots should be topped up with their current products.

      Warm regards
    means: { 03-08.B1: oat-bar, 03-08.D2: green-tea, 03-08.refill: 1 }
  - say: "Next visit: muffins for C3, jelly beans for B1."
    means: { 03-04.C3: blueberry-muffin, 03-04.B1: jelly-beans }
notOrders:
  - "Which days do you do Millrace Court?"
  - "What do you charge for a visit?"
  - "How many colas fit in D1?"
  - "Thanks for filling the machine, it looks great."
  - "48 colas and 24 oat bars are due from Alder on Wednesday."
  - "If I wanted to change a slot, how much notice would you need?"
  - "Would lemonade fit in row B, or is it too big?"
  - "Do you ever work on Saturdays?"
  - "What happens to the nachos if I ever decide to swap them out?"
  - "I'm thinking about yogurt for D3 but haven't decided. Nothing to do yet."
  - "When you collect coins, how soon do they reach the bank?"
  - "Your fee has been paid."
  - "Is there anything in your diary for us at the moment?"
  - "do u throw out stuff thats past its date"
  - "The pretzels in A3 sold really well last week."
  - "Suppose a delivery came on a Thursday morning, could it go in the same day?"
  - "I'll send you a loading plan once I've heard from the wholesaler."
  - "Does a coins-only visit cost the same as a full refill?"
  - "Was B3 empty when you last looked?"
  - "What sells best in your other machines?"
  - |
    Hi Gideon,

    I'm the assistant looking after Rosalind's machine until 26 April. Before I book anything, could you tell me your days, your fee and how far ahead you take bookings?

    Thanks
  - |
    Hello Gideon,

    Just so you know, the Alder delivery has slipped from Tuesday to Wednesday. I'll write again when it's here.

    Best
  - "Thanks for banking the coins, the $46 has arrived."
  - "Is it possible in principle to have one product in two slots?"
  - "I've put the cola up to $2.25, for your information."
  - "Is there a charge if I ever have to cancel?"
  - "Do you set the prices or do I?"
  - "Dagny says the storeroom door has a new lock."
  - "Hypothetically, would you charge more to change all twelve slots?"
  - "Cheers Gideon, have a good week."
