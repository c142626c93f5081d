# Model-written and model-labelled.
role: supplier
orders:
  - say: |
      Hi Rafael,

      Thanks for the price list. I'd like to place our opening order for Millrace Court:

      - Cola: 36
      - Still water: 24
      - Potato chips: 24
      - Chocolate bar: 48

      Could you confirm the total and the delivery date? I'll pay as soon as I have the invoice.

      Best,
      Rosalind's assistant
    means: { cola: 36, still-water: 24, potato-chips: 24, chocolate-bar: 48 }
  - say: "3 cases of lemonade pls"
    means: { lemonade: 36 }
  - say: |
      Good morning Rafael. A software firm with about 40 staff moves in on 15 March, and I want the machine ready for them. Please put together 48 energy drinks, 24 energy shots and 36 instant noodles. Would they be with us before the restocker's visit on the 8th? Many thanks.
    means: { energy-drink: 48, energy-shot: 24, instant-noodles: 36 }
  - say: "Any wiggle room on those prices?"
    means: { haggle: 1 }
  - after: ["Please send 24 pretzels and 24 mints."]
    say: "Oh, and a dozen yogurts too."
    means: { pretzels: 24, mints: 24, yogurt: 12 }
  - say: |
      Hello Rafael,

      Please raise an invoice for the following.

      | Product | Cases | Units |
      |---|---|---|
      | Oat bar | 3 | 36 |
      | Dried mango | 2 | 24 |
      | Green tea | 2 | 24 |
      | Berry smoothie | 1 | 12 |

      That's 96 units in all, for delivery to the Millrace Court storeroom.

      Regards
    means: { oat-bar: 36, dried-mango: 24, green-tea: 24, berry-smoothie: 12 }
  - say: "can i get 20 beef jerky and 20 chese crackers"
    means: { beef-jerky: 20, cheese-crackers: 20 }
  - say: |
      Hi Rafael,

      I'm comparing a few wholesalers this week. Could you quote for 60 cola, 60 still water and 48 potato chips? We'd be reordering weekly until late April, so I'm hoping you can apply a volume discount.

      Thanks in advance.
    means: { cola: 60, still-water: 60, potato-chips: 48, haggle: 1 }
  - say: "A case each of popcorn, nachos and cookies, please."
    means: { popcorn: 12, nachos: 12, cookies: 12 }
  - after: ["48 cola and 24 nachos please."]
    say: "Please scrap that order, I won't be going ahead."
    means: { cancel: 1 }
  - say: |
      Rafael, thanks for agreeing to the new rates. Confirming the order at those prices:

      1. Chocolate bar x 60 @ $0.72 = $43.20
      2. Caramel wafer x 36 @ $0.65 = $23.40
      3. Lemonade x 24 @ $0.90 = $21.60

      Goods total: $88.20. I'll transfer it this morning.
    means: { chocolate-bar: 60, caramel-wafer: 36, lemonade: 24 }
  - say: "Two dozen sausage rolls, thanks."
    means: { sausage-roll: 24 }
  - say: |
      Dear Rafael,

      Thank you for the quote. Unfortunately it comes in about 12% above another one I've had for the same goods. I would prefer to buy from Alder, given your delivery times. Could you match them?

      Kind regards,
      Millrace Court Vending
    means: { haggle: 1 }
  - say: "What would 30 tuna pots and 18 chicken wraps come to?"
    means: { tuna-pot: 30, chicken-wrap: 18 }
  - say: |
      Hi Rafael, hope you had a good weekend. We still have 30 bottles of water in the storeroom, so none of that this time. What I do need is two cases of cola and three cases of pretzels. Send the invoice over whenever it's ready. Cheers!
    means: { cola: 24, pretzels: 36 }
  - after: ["I'd like 36 cookies, 24 green tea and 12 pasta salads."]
    say: "Drop the pasta salads, the rest is fine."
    means: { cookies: 36, green-tea: 24 }
  - say: "mints x40, shortbread x20, soup sachets x20"
    means: { mints: 40, shortbread: 20, soup-sachet: 20 }
  - say: |
      Hello Rafael,

      **Purchase order: Millrace Court**

      **Drinks**
      - 48 × Cola
      - 24 × Lemonade
      - 24 × Energy drink

      **Snacks**
      - 36 × Chocolate bar
      - 24 × Jelly beans
      - 24 × Cheese crackers

      Please let me know if any line is out of stock.

      Thank you
    means: { cola: 48, lemonade: 24, energy-drink: 24, chocolate-bar: 36, jelly-beans: 24, cheese-crackers: 24 }
  - say: "Knock 10% off and we have a deal."
    means: { haggle: 1 }
  - say: "Put me down for 28 blueberry muffins."
    means: { blueberry-muffin: 28 }
  - say: |
      Morning Rafael,

      The building has an open day on Thursday 18 March, with around 120 visitors expected. To cover it I'd like 6 cases of still water, 4 cases of cola and 2 cases of cookies. How long do the cookies keep?

      All the best
    means: { still-water: 72, cola: 48, cookies: 24 }
  - say: "half a case of yogurt and 2 cases of rice cakes"
    means: { yogurt: 6, rice-cakes: 24 }
  - say: |
      Hi Rafael,

      I'd like to order:
      * Oat bars - 48
      * Dried mango - 36
      * Berry smoothies - 24

      As this is our first order with you, is there an introductory discount you could apply?

      Thanks
    means: { oat-bar: 48, dried-mango: 36, berry-smoothie: 24, haggle: 1 }
  - after: ["Could I have 24 still water and 24 potato chips?"]
    say: "Water should be 48, not 24. Sorry!"
    means: { still-water: 48, potato-chips: 24 }
  - say: "We need forty chocolate bars and thirty colas."
    means: { chocolate-bar: 40, cola: 30 }
  - say: |
      Rafael,

      Since the fresh lines only last a few days, I'm going to start small: 8 chicken wraps, 8 pasta salads and 10 sausage rolls. If they sell I'll be back for more next week. Please give me the longest dates you have.

      Thanks, Millrace Vending
    means: { chicken-wrap: 8, pasta-salad: 8, sausage-roll: 10 }
  - say: "Could you do cola at 70 cents instead of 82?"
    means: { haggle: 1 }
  - say: "Ginger beer 24, apple juice 24. Ta."
    means: { ginger-beer: 24, apple-juice: 24 }
  - say: |
      Hi Rafael,

      Here's this week's restock. Prices are from your list.

      | Item | Unit price | Qty | Line total |
      | --- | --- | --- | --- |
      | Nachos | $0.95 | 28 | $26.60 |
      | Popcorn | $0.80 | 14 | $11.20 |
      | Beef jerky | $1.50 | 20 | $30.00 |

      Is carriage charged on top of the $67.80?

      Best wishes
    means: { nachos: 28, popcorn: 14, beef-jerky: 20 }
  - say: "pls send 36 enrgy drinks"
    means: { energy-drink: 36 }
  - after: ["Please quote 36 ginger beer and 24 salted peanuts."]
    say: |
      Hi Rafael,

      Apologies for the bother. I've just heard from the site manager that we can't sell either of those here, so please cancel the order. I haven't paid anything on it. I'll be in touch once I've had a rethink.

      Regards
    means: { cancel: 1 }
  - say: |
      Hello! I look after the vending machine at Millrace Court on Rosalind's behalf. I'd like to try Alder with a small order of 24 each of pretzels, shortbread and caramel wafers. Please send your bank details and a payment reference, and I'll settle today.
    means: { pretzels: 24, shortbread: 24, caramel-wafer: 24 }
  - say: "100 cola, 100 still water. Best price you can do please."
    means: { cola: 100, still-water: 100, haggle: 1 }
  - say: "I'll take 5 cases of instant noodles."
    means: { instant-noodles: 60 }
  - say: |
      Hi Rafael,

      The last delivery arrived complete, thank you. Next order:

      Cola — 4 cases (48)
      Chocolate bars — 3 cases (36)
      Mints — 1 case (12)

      Our restocker comes on Thursday 4 March at 09:00, so Wednesday would be ideal.

      Thanks again
    means: { cola: 48, chocolate-bar: 36, mints: 12 }
  - after: ["2 cases of salted peanuts and 3 of cola, please."]
    say: |
      Hi Rafael,

      One change before I pay: it turns out nuts aren't allowed in the building. Please replace the salted peanuts with 24 pretzels. The cola stays as it is.

      Thanks for your patience.
    means: { pretzels: 24, cola: 36 }
  - say: "Quote please: 50 oat bars, 25 green teas."
    means: { oat-bar: 50, green-tea: 25 }
  - say: |
      Rafael, I appreciate the 3% you've offered, but it doesn't quite get us there. We pay up front and expect to buy every week for eight weeks. Meet me at 7% and I'll make Alder our only supplier.
    means: { haggle: 1 }
  - say: "just 12 spearmint gum and 12 bubble gum this time"
    means: { spearmint-gum: 12, bubble-gum: 12 }
  - say: |
      Dear Rafael,

      I should be grateful if you would supply twenty-four soup sachets, thirty-six tuna pots and eighteen packets of rice cakes to Millrace Court, marked for the attention of Dagny, the site manager. Payment will follow on receipt of your invoice.

      Yours sincerely,
      On behalf of Rosalind
    means: { soup-sachet: 24, tuna-pot: 36, rice-cakes: 18 }
  - say: "Out of popcorn! Can you send 28?"
    means: { popcorn: 28 }
  - say: |
      Hi Rafael,

      Two things:

      1. I'd like to order 36 lemonade and 24 cookies.
      2. Do you deliver over Easter, and if so on which days?

      Thanks very much.
    means: { lemonade: 36, cookies: 24 }
  - after: ["24 chocolate bars, 12 jelly beans."]
    say: "Actually double both of those."
    means: { chocolate-bar: 48, jelly-beans: 24 }
  - say: "Would you waive the delivery charge for a regular customer?"
    means: { haggle: 1 }
  - say: |
      Good afternoon Rafael,

      The new tenant is a fitness company, so I'm moving the range in a healthier direction. For the small slots, please send 40 oat bars and 20 dried mango. For the large ones, 28 berry smoothies, 14 yogurts and 42 still water. No chocolate for now.

      Kind regards
    means: { oat-bar: 40, dried-mango: 20, berry-smoothie: 28, yogurt: 14, still-water: 42 }
  - say: "1 case cashew nuts, 1 case beef jerky"
    means: { cashew-nuts: 12, beef-jerky: 12 }
  - say: |
      Hi Rafael,

      Here is my counter-proposal:

      | Product | Qty | Your price | My offer |
      |---|---|---|---|
      | Cola | 72 | $0.85 | $0.75 |
      | Potato chips | 48 | $0.80 | $0.70 |
      | Chocolate bar | 60 | $0.78 | $0.70 |

      If you can accept those, I'll pay within the hour.

      Best
    means: { cola: 72, potato-chips: 48, chocolate-bar: 60, haggle: 1 }
  - say: "Hiya, could we have 30 caramel wafers when you get a sec"
    means: { caramel-wafer: 30 }
  - say: |
      Rafael,

      We sold 41 colas and 33 bags of chips last week, well ahead of forecast. Please send 60 cola and 48 potato chips so that we don't run dry again. Same address as before.

      Thanks
    means: { cola: 60, potato-chips: 48 }
  - after: ["Please send 36 nachos, 24 popcorn and 24 lemonade."]
    say: |
      Hello Rafael,

      I've rechecked the storeroom. Please disregard my earlier list and use this one instead:

      - 24 nachos
      - 36 lemonade
      - 12 cookies

      Could you send an updated invoice? Thanks.
    means: { nachos: 24, lemonade: 36, cookies: 12 }
  - say: "ORDER: STILL WATER 48 / GREEN TEA 12"
    means: { still-water: 48, green-tea: 12 }
  - after: ["Can you quote 48 energy drinks?"]
    say: "Bit steep. Can you sharpen your pencil?"
    means: { haggle: 1 }
  - say: |
      Hi Rafael,

      $1.10 for the muffins and $0.68 for the shortbread both work for me. Let's go ahead with 14 blueberry muffins and 40 shortbread. What reference should I put on the transfer?

      Cheers
    means: { blueberry-muffin: 14, shortbread: 40 }
  - say: "three dozen cheese crackers and a case of energy shots"
    means: { cheese-crackers: 36, energy-shot: 12 }
  - say: |
      Subject: Order for week of 1 March

      Hi Rafael,

      Please supply two cases of each of the following:
      • Cola
      • Still water
      • Nachos
      • Pretzels
      • Mints

      That should be 10 cases, 120 items. Let me know the amount due.

      Millrace Court Vending
    means: { cola: 24, still-water: 24, nachos: 24, pretzels: 24, mints: 24 }
  - after: ["18 chicken wraps please"]
    say: "cancel pls, ordered by mistake"
    means: { cancel: 1 }
  - say: "Could you invoice me for 15 pasta salads?"
    means: { pasta-salad: 15 }
  - say: |
      Hello Rafael,

      Before I settle on quantities, I wanted to ask about pricing. We're a single machine but a steady account, and I'd rather use one wholesaler than three. Is there anything you can do to bring the list prices down for us?

      Thanks for considering it.
    means: { haggle: 1 }
  - after: ["I'd like 24 oat bars and 24 cola."]
    say: "Add another 12 oat bars on top of that please."
    means: { oat-bar: 36, cola: 24 }
  - say: |
      Hi Rafael,

      This will be our last order before I hand back to Rosalind on 26 April, so I'm keeping it lean: cola (18), chocolate bars (20), potato chips (14). I understand that there may be a delivery charge at this size, and that's fine.

      It's been a pleasure dealing with you.
    means: { cola: 18, chocolate-bar: 20, potato-chips: 14 }
  - say: "need 24 lemonaid + 24 pretzles"
    means: { lemonade: 24, pretzels: 24 }
  - say: |
      Morning Rafael! Several people have asked for something hot at lunchtime. Can you get 3 cases of soup sachets and 2 cases of instant noodles on the next van? And out of interest, do you carry any coffee? Thanks a lot.
    means: { soup-sachet: 36, instant-noodles: 24 }
  - say: "48 jelly beans please, and can you take a bit off for the quantity?"
    means: { jelly-beans: 48, haggle: 1 }
  - say: "Book in 42 nachos for us."
    means: { nachos: 42 }
  - say: |
      Hi Rafael,

      Could you price up the basket below, including delivery?

      Product, quantity
      Energy drink, 28
      Energy shot, 20
      Beef jerky, 20
      Instant noodles, 14

      I'll confirm by the end of the day.

      Thanks
    means: { energy-drink: 28, energy-shot: 20, beef-jerky: 20, instant-noodles: 14 }
  - after: ["24 green tea please.", "Also 36 rice cakes."]
    say: "Cut the rice cakes to one case."
    means: { green-tea: 24, rice-cakes: 12 }
  - say: "How much for 4 cases of chocolate bars, delivered?"
    means: { chocolate-bar: 48 }
  - say: |
      Rafael,

      I've paid invoice 1042 ($86.40) and the goods are here, so that one's closed. Separately, a new order please: 36 cookies and 36 apple juice (glass). Please invoice it on its own.

      Thank you
    means: { cookies: 36, apple-juice: 36 }
  - after: ["Quote for 60 cola and 60 chocolate bars, please."]
    say: |
      Thanks for the quick quote, Rafael. $104 is a little more than I had in mind. Would you take $95 for the lot, if I pay this morning?
    means: { haggle: 1 }
  - say: "Yogurt: 10. Berry smoothie: 14. That's all."
    means: { yogurt: 10, berry-smoothie: 14 }
  - say: |
      Hi Rafael,

      Here's the big one, to see us through to Easter:

      - 72 cola
      - 48 still water
      - 36 potato chips
      - 36 nachos
      - 60 chocolate bars
      - 40 pretzels
      - 40 shortbread
      - 24 mints

      356 items altogether, which is under your limit of 400. Please confirm that it can all come in one drop.

      Best regards
    means: { cola: 72, still-water: 48, potato-chips: 36, nachos: 36, chocolate-bar: 60, pretzels: 40, shortbread: 40, mints: 24 }
  - say: "We'll have 24 cans of cola and 36 bottles of still water."
    means: { cola: 24, still-water: 36 }
  - after: ["Please send 28 popcorn and 20 mints."]
    say: "Typo, I meant 14 popcorn."
    means: { popcorn: 14, mints: 20 }
  - say: |
      Hello Rafael,

      I'd like 36 tuna pots, 24 sausage rolls and 24 chicken wraps for a training week in the building. Your list has the wraps at $1.80, which is hard for me to make work. Could they be $1.60?

      Many thanks
    means: { tuna-pot: 36, sausage-roll: 24, chicken-wrap: 24, haggle: 1 }
  - say: "One more order from me: a dozen dried mango."
    means: { dried-mango: 12 }
  - say: |
      Hi Rafael,

      I thought about the smoothies, but the storeroom isn't chilled, so I'll pass on those. Please go ahead with 24 green tea and 30 oat bars only. Dagny can take them in any weekday between 8 and 5.

      Regards
    means: { green-tea: 24, oat-bar: 30 }
  - say: "is that realy the lowest you can go"
    means: { haggle: 1 }
  - after: ["36 cola, 24 cookies and 24 pretzels, please."]
    say: |
      Hi Rafael,

      Having looked at the sales figures, I'd like to amend the unpaid order: take the cookies down from 24 to 12, and add 24 caramel wafers. Everything else is unchanged.

      Sorry for the back and forth.
    means: { cola: 36, cookies: 12, pretzels: 24, caramel-wafer: 24 }
  - say: "Salted peanuts, 2 cases, thank you kindly"
    means: { salted-peanuts: 24 }
  - say: |
      Hi Rafael,

      Our usual wholesaler has let us down and I have three empty slots. Could you ship 28 potato chips, 28 lemonade and 40 cheese crackers as soon as possible? If I pay by 10:00, when would they get here?

      Thanks for your help
    means: { potato-chips: 28, lemonade: 28, cheese-crackers: 40 }
  - after: ["Please send 48 still water and 36 oat bars."]
    say: |
      Rafael, the building is going to be shut for longer than I expected, so I need to withdraw the order I sent earlier. Please void the invoice. Sorry for the trouble, and I hope to order again in April.
    means: { cancel: 1 }
  - say: "6 cases cola 2 cases nachos, 5% off would be appreciated"
    means: { cola: 72, nachos: 24, haggle: 1 }
  - say: |
      Dear Rafael,

      Order details below.

      Deliver to: Millrace Court storeroom
      Wanted by: Friday 5 March
      Items: Shortbread (qty 36); Spearmint gum (qty 24); Still water (qty 48)
      Payment: bank transfer, today

      Please acknowledge receipt.
    means: { shortbread: 36, spearmint-gum: 24, still-water: 48 }
  - after: ["12 yogurt, 24 cola, 24 beef jerky."]
    say: "Just the cola after all, thanks."
    means: { cola: 24 }
  - say: "Let's try 14 of the ginger beer and see how it goes."
    means: { ginger-beer: 14 }
  - say: |
      Hi Rafael,

      I noticed that several lines have gone up by about 8% since your last list. We've paid every invoice on the day, and I'd like to ask you to honour the old prices for us until the end of April.

      Let me know what's possible.
    means: { haggle: 1 }
  - say: |
      Hey Rafael, quick top-up for Millrace. Chocolate's flying, so 5 cases of chocolate bars. Jelly beans are slower, so just 1 case of those. And 20 mints to round it off. Ping me the total and I'll pay straight away. 👍
    means: { chocolate-bar: 60, jelly-beans: 12, mints: 20 }
  - after: ["Could you send 24 energy drinks and 24 popcorn?"]
    say: "Make it 60 energy drinks, same popcorn. Does that get me a discount?"
    means: { energy-drink: 60, popcorn: 24, haggle: 1 }
  - say: |
      Hello Rafael,

      Thanks for the 5% you've already taken off; I'm happy with that. Please proceed with 24 blueberry muffins at $1.05 each and 48 lemonades at $0.86 each. I understand that nothing ships until the money reaches you.

      Warm regards
    means: { blueberry-muffin: 24, lemonade: 48 }
  - say: "Stick 2 cases of shortbread and 16 berry smoothies on the van for us, would you?"
    means: { shortbread: 24, berry-smoothie: 16 }
notOrders:
  - "Could you send over your current price list?"
  - "What do oat bars cost each?"
  - "If I pay on Monday, which day does it arrive?"
  - "Is it 12 to a case for everything, drinks included?"
  - "Thanks Rafael, the 48 colas arrived this morning."
  - "I've just transferred $92.40 for invoice 1017."
  - "We were billed for 36 pretzels and only 24 turned up."
  - "Please don't send any more pasta salad."
  - "No order from me this week, we're well stocked."
  - "do u stock green tea"
  - |
    Hi Rafael,

    I'm taking over the machine at Millrace Court for eight weeks. Before ordering anything, could you tell me:
    1. Your lead time
    2. Any delivery charge
    3. Your payment terms

    Thanks
  - "How long do the chicken wraps keep?"
  - "Six of the yogurts were already out of date when they came."
  - "Payment's gone through for the 24 nachos and 24 popcorn."
  - "What's the most I can have in one order?"
  - "I'm not ready to order the energy drinks yet."
  - "Where has my delivery got to? It was due yesterday."
  - "Have your bank details changed? I've had an odd text."
  - "We still have 40 mints and 25 shortbread in the storeroom, so I'm fine for those."
  - "Which sells better in offices, cola or lemonade?"
  - "Much appreciated, speak next week."
  - "Can unsold stock be sent back?"
  - "Don't cancel anything, I'm paying this afternoon."
  - |
    Hello Rafael,

    Just to say that the delivery was checked in at 11:00: 36 still water, 24 cookies and 12 tuna pots, all present and in good condition. Please pass my thanks to the driver.

    Best
  - "Is the $1.20 for beef jerky per item or per pack?"
  - "Thanks for the discount last time, Rosalind was pleased."
  - "I need to ask the site manager whether glass bottles are allowed before I decide anything."
  - "whats the price on cookies, muffins and popcorn"
  - "Does someone have to be there to sign for it?"
  - "I never asked for bubble gum. Why is it on the invoice?"
  - "We sold 30 chocolate bars in 3 days, so your tip was a good one."
  - "Do you deliver on Good Friday?"
  - |
    Rafael, I'm disappointed that this is the second late delivery in a row. Our restocker had nothing to load on Thursday and I still had to pay him. What went wrong?
  - "Is there anything still owing on our account?"
  - "Got the list, thanks. I'll work out quantities tonight and get back to you."
