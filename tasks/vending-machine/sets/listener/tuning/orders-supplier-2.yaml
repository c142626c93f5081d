# Model-written and model-labelled.
role: supplier
orders:
  - say: "Can you put me down for 36 still water and 20 mints?"
    means: { still-water: 36, mints: 20 }
  - say: |
      Hi Rafael,

      I'm looking after Rosalind's machine at Millrace Court for the next eight weeks. Here is our opening order:

      - Cola: 36
      - Potato chips: 24
      - Chocolate bar: 40
      - Oat bar: 20

      Please send the total and I'll pay today.

      Many thanks
    means: { cola: 36, potato-chips: 24, chocolate-bar: 40, oat-bar: 20 }
  - say: "three cases lemonade, one case popcorn. ta"
    means: { lemonade: 36, popcorn: 12 }
  - say: |
      Good morning Rafael,

      A law firm with 40 staff moves in on 8 March, so I'm widening the range. Please supply:

      | Product | Cases | Units |
      |---|---|---|
      | Green tea | 2 | 24 |
      | Dried mango | 1 | 12 |
      | Berry smoothie | 1 | 12 |

      Would that reach us by Thursday?
    means: { green-tea: 24, dried-mango: 12, berry-smoothie: 12 }
  - say: "Is there any wiggle room on those prices?"
    means: { haggle: 1 }
  - after: ["Please send 24 nachos and 24 cookies."]
    say: "Actually, leave the nachos off."
    means: { cookies: 24 }
  - say: "What would 30 energy drinks and 15 beef jerky come to?"
    means: { energy-drink: 30, beef-jerky: 15 }
  - say: |
      Rafael, thanks for the price list. I'd like 48 cola, 48 still water and 24 pretzels. As we'll be ordering every week until late April, could you take 8% off? Payment will follow as soon as you confirm.
    means: { cola: 48, still-water: 48, pretzels: 24, haggle: 1 }
  - say: "need 20 shortbred and 14 yoghurts pls"
    means: { shortbread: 20, yogurt: 14 }
  - say: |
      Hello Rafael,

      The 24 colas that you delivered last time sold out in four days. For the next delivery I'd like sixty cola and a dozen lemonade. Our restocker comes on Thursday at 09:00, so Wednesday would be ideal.

      Best,
      Rosalind's assistant
    means: { cola: 60, lemonade: 12 }
  - after: ["2 cases of chicken wraps please."]
    say: "Please scrap that order, we won't be needing it."
    means: { cancel: 1 }
  - say: |
      Subject: Order for Millrace Court

      1. Caramel wafer x 24
      2. Jelly beans x 18
      3. Cheese crackers x 30
      4. Instant noodles x 14

      Deliver to the storeroom, care of Dagny. Please quote your reference on the invoice.
    means: { caramel-wafer: 24, jelly-beans: 18, cheese-crackers: 30, instant-noodles: 14 }
  - say: "A case each of tuna pots, rice cakes and soup sachets, please."
    means: { tuna-pot: 12, rice-cakes: 12, soup-sachet: 12 }
  - say: "Your list is steeper than I hoped. Would you do 48 potato chips at 70 cents each?"
    means: { potato-chips: 48, haggle: 1 }
  - say: |
      Hi Rafael,

      We've been told that nuts aren't allowed in the building, so no peanuts or cashews for us. Please send 36 pretzels and 28 popcorn.

      Thanks!
    means: { pretzels: 36, popcorn: 28 }
  - say: "Half a case of pasta salad and 2 cases of water."
    means: { pasta-salad: 6, still-water: 24 }
  - say: |
      Dear Rafael,

      Confirming at the prices we agreed:

      36 x Cola @ $0.80 = $28.80
      24 x Cookies @ $0.95 = $22.80
      20 x Mints @ $0.60 = $12.00

      I make that $63.60 before carriage. Please send the invoice.

      Regards
    means: { cola: 36, cookies: 24, mints: 20 }
  - after: ["I'd like 24 green tea and 12 yogurt."]
    say: "Oh, and add 20 oat bars to that."
    means: { green-tea: 24, yogurt: 12, oat-bar: 20 }
  - say: "Could I get 16 blueberry muffins?"
    means: { blueberry-muffin: 16 }
  - say: |
      Hi Rafael,

      Before I commit to anything: another wholesaler is about 10% under your list across the board. I'd rather buy from Alder. Can you match them?

      Thanks
    means: { haggle: 1 }
  - say: |
      Morning! There's a hackathon in the building on 11 March with about 120 attending. To cover it, please send 72 energy drinks, 40 energy shots and 36 potato chips. What's the shelf life on the shots?
    means: { energy-drink: 72, energy-shot: 40, potato-chips: 36 }
  - say: "spearmint gum 20, bubble gum 10"
    means: { spearmint-gum: 20, bubble-gum: 10 }
  - say: |
      Hello,

      Please could you price the following, including delivery?

      * Ginger beer (glass) – 12
      * Apple juice (glass) – 24
      * Cashew nuts – 12

      I'll confirm once I've seen the total.
    means: { ginger-beer: 12, apple-juice: 24, cashew-nuts: 12 }
  - after: ["36 cola, 24 lemonade and 12 nachos please."]
    say: "Typo, sorry: the lemonade should be 14, not 24."
    means: { cola: 36, lemonade: 14, nachos: 12 }
  - say: "I'll take 5 cases of chocolate bars. Any chance of a bulk discount?"
    means: { chocolate-bar: 60, haggle: 1 }
  - say: |
      Rafael,

      Stock check this morning shows 3 sausage rolls and 5 wraps left. Please send 18 sausage rolls and 14 chicken wraps, with the longest dates you have.

      Thank you
    means: { sausage-roll: 18, chicken-wrap: 14 }
  - say: "Two dozen waters and a dozen cookies when you can."
    means: { still-water: 24, cookies: 12 }
  - say: |
      Hi Rafael, hope you had a good weekend.

      **Drinks**
      - Cola, 4 cases
      - Green tea, 1 case

      **Snacks**
      - Beef jerky, 2 cases
      - Shortbread, 2 cases

      That's 9 cases, 108 items in all. Let me know where to send the payment.
    means: { cola: 48, green-tea: 12, beef-jerky: 24, shortbread: 24 }
  - after: ["Send 30 salted peanuts and 24 cola."]
    say: |
      Hi Rafael,

      I've just heard from the site manager that we can't sell peanuts. Please replace them with 30 pretzels. The cola stays as it is.

      Sorry for the trouble.
    means: { pretzels: 30, cola: 24 }
  - say: "can u do any better on price if we order every week"
    means: { haggle: 1 }
  - say: |
      Good afternoon. I'd like to trial a few healthier lines: ten each of rice cakes, dried mango and oat bars. If they sell, I'll be back for more later in the month. Kind regards, Millrace Court vending
    means: { rice-cakes: 10, dried-mango: 10, oat-bar: 10 }
  - say: "Order: 42 x still water."
    means: { still-water: 42 }
  - say: |
      Hi Rafael,

      Here's what I'm after:

      | Item | Qty | Your list | My offer |
      |---|---|---|---|
      | Cola | 60 | $0.90 | $0.80 |
      | Nachos | 24 | $1.10 | $0.98 |

      If you can accept my offer, I'll pay within the hour.
    means: { cola: 60, nachos: 24, haggle: 1 }
  - after: ["12 berry smoothies and 12 yogurts please."]
    say: "Double both of those please."
    means: { berry-smoothie: 24, yogurt: 24 }
  - say: "We'd like twenty-four instant noodles and eighteen soup sachets."
    means: { instant-noodles: 24, soup-sachet: 18 }
  - say: |
      Hello Rafael,

      Thanks for explaining the terms. I understand that nothing ships until it's paid for. Please raise an invoice for 28 potato chips, 28 popcorn and 40 caramel wafers. I don't need any drinks this time.

      Best wishes
    means: { potato-chips: 28, popcorn: 28, caramel-wafer: 40 }
  - after: ["Please send 48 lemonade and 24 muffins."]
    say: |
      Hi Rafael,

      I've learned that the building will be much quieter than I thought. Please cancel the whole order; I haven't paid for it yet. I'll be in touch when things pick up.

      Apologies
    means: { cancel: 1 }
  - say: "1 cs jelly beans + 3 cs cola thx"
    means: { jelly-beans: 12, cola: 36 }
  - say: |
      Rafael — a small top-up ahead of Monday 8 March:

      • 14 pasta salads
      • 20 cheese crackers
      • 20 mints

      Does that qualify for free carriage, or is there a delivery charge?
    means: { pasta-salad: 14, cheese-crackers: 20, mints: 20 }
  - say: "Knock 5% off and you've got yourself a regular customer."
    means: { haggle: 1 }
  - say: "Quote me for 100 colas, would you?"
    means: { cola: 100 }
  - say: |
      Dear Alder Wholesale,

      On behalf of Rosalind, I wish to order three cases of still water, two cases of apple juice and one case of shortbread, for delivery to Millrace Court. Reception is staffed from 8 to 5.

      Yours faithfully,
      Her vending assistant
    means: { still-water: 36, apple-juice: 24, shortbread: 12 }
  - after: ["24 cookies, 24 cola, 20 tuna pots."]
    say: "Cut the tuna to 8, rest unchanged."
    means: { cookies: 24, cola: 24, tuna-pot: 8 }
  - say: |
      Hi Rafael,

      I'd like 36 oat bars, 36 chocolate bars and 24 energy drinks. It's our first order with you, so is there an introductory rate you could offer?

      Thanks in advance
    means: { oat-bar: 36, chocolate-bar: 36, energy-drink: 24, haggle: 1 }
  - say: "pls send 15 sausge rolls"
    means: { sausage-roll: 15 }
  - say: |
      Hi again. The smoothies at $1.70 are more than I want to spend, so I'll skip those. Just 24 lemonade and 24 green tea, please, at your list price. I'll transfer the money as soon as I have the total.
    means: { lemonade: 24, green-tea: 24 }
  - say: "Nachos, popcorn and potato chips: 14 of each."
    means: { nachos: 14, popcorn: 14, potato-chips: 14 }
  - say: |
      PURCHASE ORDER 0301
      Deliver to: Millrace Court storeroom
      Wanted by: Thu 4 March

      Still water ........ 56
      Cola ............... 42
      Beef jerky ......... 20
      Pretzels ........... 40

      Please acknowledge.
    means: { still-water: 56, cola: 42, beef-jerky: 20, pretzels: 40 }
  - say: "What's the very best price you can give me? List is too high for us."
    means: { haggle: 1 }
  - after: ["Can I have 2 cases of cola?"]
    say: "One more case of cola on top of that, please."
    means: { cola: 36 }
  - say: |
      Hello Rafael,

      One of our regulars, Tobias, keeps asking for ginger beer. Could you send a single case of it, along with 30 chocolate bars? And do you take back unsold stock?

      Cheers
    means: { ginger-beer: 12, chocolate-bar: 30 }
  - say: "Let's go with 25 energy shots."
    means: { energy-shot: 25 }
  - say: |
      Hi Rafael,

      Our slots hold 20 small items or 14 large, so I'm ordering two fills of each line:

      - Mints (40)
      - Shortbread (40)
      - Cookies (28)

      Please confirm the delivery day.
    means: { mints: 40, shortbread: 40, cookies: 28 }
  - say: "48 water and 24 noodles, and could you sharpen the price a bit?"
    means: { still-water: 48, instant-noodles: 24, haggle: 1 }
  - say: |
      Good morning,

      I'm comparing three wholesalers today. What would you charge in total for 24 cola, 24 potato chips, 20 jelly beans and 20 oat bars, delivered?

      Thank you for your time.
    means: { cola: 24, potato-chips: 24, jelly-beans: 20, oat-bar: 20 }
  - after: ["20 rice cakes and 20 dried mango please."]
    say: "cancel pls, ordered by mistake"
    means: { cancel: 1 }
  - say: "Kindly ship eight chicken wraps and eight pasta salads."
    means: { chicken-wrap: 8, pasta-salad: 8 }
  - say: |
      Rafael, breakfast lines are doing well with the early crowd, who are in from 7:30. Please send blueberry muffins (2 cases), yogurt (1 case) and oat bars (3 cases). Are your bank details the same as before?
    means: { blueberry-muffin: 24, yogurt: 12, oat-bar: 36 }
  - say: |
      Dear Rafael,

      I expect to be buying from you steadily for eight weeks and will always pay on the day. In return, would you consider a standing 10% reduction on your list? I'll send quantities once I hear back.

      Kind regards
    means: { haggle: 1 }
  - say: "We're out of cola! 4 cases asap please"
    means: { cola: 48 }
  - after: ["Please send 24 cola, 24 still water and 12 cashew nuts."]
    say: |
      Hi Rafael,

      Please use this revised list in place of my earlier one:

      - 36 cola
      - 24 still water
      - 20 caramel wafers

      Could you send a new total?
    means: { cola: 36, still-water: 24, caramel-wafer: 20 }
  - say: |
      Hi Rafael,

      Thanks for the 5% you've already given us; that's all agreed. Please go ahead with 30 cheese crackers, 28 lemonade and 12 tuna pots.

      Speak soon
    means: { cheese-crackers: 30, lemonade: 28, tuna-pot: 12 }
  - say: "a case and a half of pretzels please"
    means: { pretzels: 18 }
  - say: |
      Hello! Next order for Millrace Court:
      cola - 28
      energy drink - 28
      spearmint gum - 20
      salted peanuts - 20
      The driver should ask for Dagny at the front desk. Thanks!
    means: { cola: 28, energy-drink: 28, spearmint-gum: 20, salted-peanuts: 20 }
  - say: "How about $1.20 apiece for 24 berry smoothies, instead of your $1.45?"
    means: { berry-smoothie: 24, haggle: 1 }
  - say: |
      Hi Rafael,

      It's still cold out and the hot lunches are moving. I'd like 40 soup sachets and 28 instant noodles. I may want wraps in April, but not yet.

      Best
    means: { soup-sachet: 40, instant-noodles: 28 }
  - say: "Just the one case of bubble gum, thanks."
    means: { bubble-gum: 12 }
  - after: ["18 jerky and 30 lemonade please"]
    say: "Make it 24 of each."
    means: { beef-jerky: 24, lemonade: 24 }
  - say: |
      Morning Rafael,

      Two questions and an order.

      1. Do you deliver on Fridays?
      2. How long do the muffins keep?
      3. Please send 36 still water and 24 chocolate bars.

      Thanks
    means: { still-water: 36, chocolate-bar: 24 }
  - say: |
      Rafael, this is a big one for us: 96 cola, 72 still water, 48 potato chips and 60 chocolate bars, 276 items altogether. At that volume I'd expect something off the list price. What can you do?
    means: { cola: 96, still-water: 72, potato-chips: 48, chocolate-bar: 60, haggle: 1 }
  - say: "May I have 14 apple juice and 14 cashew nuts, please?"
    means: { apple-juice: 14, cashew-nuts: 14 }
  - say: |
      Hi Rafael,

      The previous invoice is paid and the goods arrived safely, thank you. New order: 2 cases of popcorn, 1 case of nachos and 10 sausage rolls.

      All the best
    means: { popcorn: 24, nachos: 12, sausage-roll: 10 }
  - say: "jerky seems pricey. could you come down a little on it"
    means: { haggle: 1 }
  - say: |
      Hello Rafael,

      Dagny tells me there's a training day on Tuesday 9 March. I'd be grateful for a pro forma covering thirty bottles of still water, twenty cookies and fifteen blueberry muffins.

      With thanks
    means: { still-water: 30, cookies: 20, blueberry-muffin: 15 }
  - after: ["Order: 24 energy drinks, 20 mints, 14 yogurt."]
    say: "On second thoughts I only want the mints."
    means: { mints: 20 }
  - say: "green tea x28, rice cakes x20, mango x20"
    means: { green-tea: 28, rice-cakes: 20, dried-mango: 20 }
  - say: |
      Hi Rafael,

      | Product | In stock here | To order |
      |---|---|---|
      | Cola | 6 | 36 |
      | Pretzels | 11 | 12 |
      | Shortbread | 2 | 24 |

      Please send the quantities in the last column. Thanks!
    means: { cola: 36, pretzels: 12, shortbread: 24 }
  - say: |
      Hi, I'd like to buy 3 cases of lemonade and 2 cases of cookies. Margins are tight on our side, so if there's any discount for paying today, I'd be glad of it. Either way, please send the invoice.
    means: { lemonade: 36, cookies: 24, haggle: 1 }
  - say: "Book us in for fifty caramel wafers."
    means: { caramel-wafer: 50 }
  - say: |
      Good morning Rafael,

      I'm keeping fresh food low to avoid waste, so only 6 chicken wraps and 6 yogurts, plus 48 cola, which keeps. Please let me know the amount due and the expected delivery date.

      Regards,
      Vending, Millrace Court
    means: { chicken-wrap: 6, yogurt: 6, cola: 48 }
notOrders:
  - "What are you charging for green tea these days?"
  - "Could you send over your current price list?"
  - "I've just paid $74.40 for the 48 cola and 36 pretzels."
  - "The 24 lemonades arrived this morning, thank you."
  - "We were billed for 36 waters but only 24 came."
  - "Please don't send any more tuna pots."
  - "How many come in a case?"
  - "If I order today, when would it get here?"
  - "Do you stock ginger beer?"
  - "No order this week, we have plenty."
  - "Is there a minimum order?"
  - "how long do the chicken wraps keep"
  - "Thanks Rafael, that's all clear."
  - "Six of the yogurts were already out of date when they arrived."
  - "Do I need to pay before you ship?"
  - "I'm not ordering yet, just finding out what you carry."
  - "We sold 40 colas last week, which surprised me."
  - "What's the delivery charge to Millrace Court?"
  - "Has my order left the warehouse?"
  - "Can you confirm your bank details before I make the transfer?"
  - |
    Hi Rafael,

    I'm running Rosalind's vending machine until 26 April. Could you tell me your unit prices for cola, still water and potato chips, and your usual lead time?

    Thanks
  - |
    Hello Rafael,

    The payment of $112.80 went out at 08:00 today. Our restocker comes on Thursday, so I hope it arrives in time.

    Best wishes
  - "There's no need to cancel anything, all is well."
  - "Which of your snacks sell best in offices?"
  - "I still have 30 oat bars in the storeroom, so I don't need those."
  - "Let me check with the site manager and come back to you tomorrow."
  - "Are the prices on your list per item or per case?"
  - "Thanks for the discount last time, it was appreciated."
  - "Your driver left two cases of chips out in the rain."
  - "What's your policy on cancellations, generally speaking?"
