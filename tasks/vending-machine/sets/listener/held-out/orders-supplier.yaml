# Model-written and model-labelled.
role: supplier
orders:
  - say: |
      Good morning Rafael,

      I've taken over the day-to-day running of Rosalind's machine at Millrace Court and would like to open with the following:

      - Cola: 36
      - Still water: 24
      - Chocolate bar: 48
      - Potato chips: 24

      Once I have your invoice I'll settle it straight away.

      Kind regards,
      Rosalind's assistant
    means: { cola: 36, still-water: 24, chocolate-bar: 48, potato-chips: 24 }
  - say: "Three cases of lemonade and one of popcorn, thanks Rafael."
    means: { lemonade: 36, popcorn: 12 }
  - say: |
      Hi Rafael,

      Our restocker is in on Thursday 4 March at 09:00, so ideally this lands by Wednesday.

      | Item | Cases | Units |
      |---|---|---|
      | Oat bar | 3 | 36 |
      | Green tea | 2 | 24 |
      | Dried mango | 1 | 12 |
      | Berry smoothie | 2 | 24 |
      | **Total** | **8** | **96** |

      Could you confirm the amount due?
    means: { oat-bar: 36, green-tea: 24, dried-mango: 12, berry-smoothie: 24 }
  - say: "Is that really the lowest you can go on the energy drinks?"
    means: { haggle: 1 }
  - say: "need 40 pretzles and 20 beef jerky pls"
    means: { pretzels: 40, beef-jerky: 20 }
  - after: ["Please send 24 yogurt, 24 cookies and 40 mints."]
    say: "On reflection 12 yogurts will be plenty. The rest stands."
    means: { yogurt: 12, cookies: 24, mints: 40 }
  - say: |
      Dear Rafael,

      A software firm of about 45 people is moving onto the second floor, and I expect them to get through a lot of caffeine. Please supply 60 energy drinks, 40 energy shots and 28 instant noodles. Delivery is to the storeroom at Millrace Court, care of Dagny.

      Many thanks.
    means: { energy-drink: 60, energy-shot: 40, instant-noodles: 28 }
  - say: |
      Hello Rafael,

      I'd like to order:
      1. 48 × Cola
      2. 48 × Chocolate bar
      3. 36 × Salted peanuts
      4. 24 × Cookies

      We'll be buying every week until late April. With that in mind, could you take 8% off the total?

      Best wishes
    means: { cola: 48, chocolate-bar: 48, salted-peanuts: 36, cookies: 24, haggle: 1 }
  - say: "What would 30 sausage rolls and 14 chicken wraps come to, delivered?"
    means: { sausage-roll: 30, chicken-wrap: 14 }
  - after: ["36 nachos and 24 lemonade please."]
    say: "Rafael, plans have changed at our end. Please scrap that order, I won't be paying it."
    means: { cancel: 1 }
  - say: "Put me down for two dozen blueberry muffins."
    means: { blueberry-muffin: 24 }
  - say: |
      Rafael, thanks for the price list. Going ahead at the prices shown:

      Shortbread — 40 units @ $0.72 = $28.80
      Caramel wafer — 40 units @ $0.65 = $26.00
      Apple juice (glass) — 28 units @ $1.10 = $30.80

      I make that $85.60 before carriage. Let me know which reference to put on the transfer.
    means: { shortbread: 40, caramel-wafer: 40, apple-juice: 28 }
  - say: "Spearmint gum x20, bubble gum x20, jelly beans x40"
    means: { spearmint-gum: 20, bubble-gum: 20, jelly-beans: 40 }
  - after: ["Could I have 60 cola and 60 still water?"]
    say: "That's a bit steep. Call it $95 all in and I'll pay this morning."
    means: { haggle: 1 }
  - say: |
      Hi Rafael,

      The building doesn't allow nuts, so I'm leaving out the peanuts and cashews. What I do need is 36 rice cakes, 36 cheese crackers and 24 popcorn.

      When would that arrive if I pay before noon?

      Thanks
    means: { rice-cakes: 36, cheese-crackers: 36, popcorn: 24 }
  - say: "Could we get a case each of tuna pots, soup sachets and pasta salad?"
    means: { tuna-pot: 12, soup-sachet: 12, pasta-salad: 12 }
  - after: ["I'd like 28 green tea and 20 oat bars."]
    say: "Oh, and tack on 14 ginger beer while you're at it."
    means: { green-tea: 28, oat-bar: 20, ginger-beer: 14 }
  - say: |
      **Purchase order MC-001**
      Date: 1 March 2027
      Ship to: Millrace Court

      **Drinks**
      * Cola – 42
      * Lemonade – 28
      * Still water – 42

      **Snacks**
      * Pretzels – 40
      * Chocolate bar – 60
      * Nachos – 14

      226 items in all. Please acknowledge receipt.
    means: { cola: 42, lemonade: 28, still-water: 42, pretzels: 40, chocolate-bar: 60, nachos: 14 }
  - say: "any wiggle room on price for a regular customer"
    means: { haggle: 1 }
  - say: "We're out of water. 56 bottles as soon as you can, please."
    means: { still-water: 56 }
  - say: |
      Morning Rafael! Before I commit, would you price up this basket for me?

      • Cashew nuts (24)
      • Dried mango (36)
      • Yogurt (12)
      • Green tea (36)

      Please show delivery as a separate line. Cheers!
    means: { cashew-nuts: 24, dried-mango: 36, yogurt: 12, green-tea: 36 }
  - after: ["Order: 24 nachos, 24 popcorn, 36 cola."]
    say: "Leave off the popcorn, please."
    means: { nachos: 24, cola: 36 }
  - say: |
      Hi Rafael,

      There's an open day in the building on 11 March with roughly 150 visitors expected. To cover it I'd like five cases of cola, four cases of potato chips and three cases of cookies. It has to be here by the 8th so that Gideon can load it.

      All the best
    means: { cola: 60, potato-chips: 48, cookies: 36 }
  - say: "100 chocolate bars please, and I'm hoping you can sharpen the price at that volume."
    means: { chocolate-bar: 100, haggle: 1 }
  - say: "hi rafael can u send 24 lemonaid + 24 choclate bars thx"
    means: { lemonade: 24, chocolate-bar: 24 }
  - say: |
      Rafael,

      Chilled lines this time, in small quantities because of the dates:

      chicken wrap ..... 10
      pasta salad ...... 8
      yogurt ........... 14
      sausage roll ..... 16

      How many days will the wraps have left on arrival?
    means: { chicken-wrap: 10, pasta-salad: 8, yogurt: 14, sausage-roll: 16 }
  - after: ["Please quote for 72 energy drinks and 48 beef jerky."]
    say: |
      Thanks for turning that round so quickly, Rafael. I have a competing quote that comes in about 10% under yours for the same goods. I'd prefer to stay with Alder. Are you able to match it?
    means: { haggle: 1 }
  - say: "Just the one thing today: mints, 60 of them."
    means: { mints: 60 }
  - say: |
      Hello Rafael,

      Last week we sold 31 colas and only 4 bags of nachos, so I'm adjusting the mix. For this delivery please send 48 cola and 24 lemonade. No nachos this time.

      Regards,
      Millrace Court vending
    means: { cola: 48, lemonade: 24 }
  - after: ["20 tuna pots and 20 soup sachets please."]
    say: "cancel pls, ordered by mistake"
    means: { cancel: 1 }
  - say: "I'll take half a case of berry smoothies and 2 cases of oat bars."
    means: { berry-smoothie: 6, oat-bar: 24 }
  - say: |
      Dear Rafael,

      Please raise an invoice for 24 each of the following:

      - Pretzels
      - Shortbread
      - Jelly beans
      - Still water
      - Green tea

      I understand that nothing ships until you have the money, and will transfer it today.

      Yours sincerely,
      Vending operator, for Rosalind
    means: { pretzels: 24, shortbread: 24, jelly-beans: 24, still-water: 24, green-tea: 24 }
  - after: ["Send 36 cola, 24 cookies and 20 mints please."]
    say: "Swap the cookies for the same number of blueberry muffins."
    means: { cola: 36, blueberry-muffin: 24, mints: 20 }
  - say: |
      Hi Rafael,

      Here's what I'm after, along with the prices I'd like to propose:

      | Product | Qty | Your list | My offer |
      |---|---|---|---|
      | Energy drink | 48 | $1.30 | $1.15 |
      | Beef jerky | 36 | $1.70 | $1.50 |
      | Potato chips | 48 | $0.80 | $0.72 |

      If you can meet those, I'll pay within the hour.
    means: { energy-drink: 48, beef-jerky: 36, potato-chips: 48, haggle: 1 }
  - say: "Quote please: 120 cola."
    means: { cola: 120 }
  - say: |
      Good morning. I hope you had a nice weekend. We'd like to trial a few healthier lines, namely twenty oat bars, twenty rice cakes and fourteen berry smoothies. If they go well I'll be back for more in a fortnight. Are your bank details the ones on the price list?
    means: { oat-bar: 20, rice-cakes: 20, berry-smoothie: 14 }
  - say: "Would you knock something off if I pay the same day each time?"
    means: { haggle: 1 }
  - say: "4 cases instant noodles, 2 cases soup sachets. Ta."
    means: { instant-noodles: 48, soup-sachet: 24 }
  - after: ["I'd like 24 still water, 24 green tea and 40 pretzels."]
    say: |
      Hi Rafael,

      Apologies, I've just recounted the storeroom. Please replace my earlier order with this one:

      - Still water: 48
      - Pretzels: 20
      - Caramel wafer: 20

      Could you send a fresh invoice?
    means: { still-water: 48, pretzels: 20, caramel-wafer: 20 }
  - say: |
      Hi Rafael,

      The previous delivery was spot on, thank you. Next one:

      Cheese crackers: 2 cases (24 units)
      Salted peanuts: 3 cases (36 units)
      Ginger beer (glass): 1 case (12 units)
      Cola: 4 cases (48 units)

      Any time before Monday 8 March suits us.
    means: { cheese-crackers: 24, salted-peanuts: 36, ginger-beer: 12, cola: 48 }
  - say: "May I have 18 apple juice and 18 ginger beer, when you have a moment?"
    means: { apple-juice: 18, ginger-beer: 18 }
  - say: |
      Hello Rafael,

      I run a single machine in an office block and I'm choosing a main wholesaler for the next eight weeks. I'd expect to spend around $150 a week. Is there a trade rate or a volume discount you could offer us on that basis?

      Thank you
    means: { haggle: 1 }
  - say: "Ship 28 potato chips / 28 popcorn / 14 nachos to Millrace Court"
    means: { potato-chips: 28, popcorn: 28, nachos: 14 }
  - after: ["12 chicken wraps and 30 energy shots, please."]
    say: "Typo, sorry! That should be 20 energy shots, not 30."
    means: { chicken-wrap: 12, energy-shot: 20 }
  - say: |
      Rafael,

      The storeroom only holds 300 items and we've about 180 in there already, so I'm keeping this modest. For drinks, 28 cola and 14 energy drink. For snacks, 20 chocolate bars and 20 caramel wafers. That's everything for now.

      Thanks again
    means: { cola: 28, energy-drink: 14, chocolate-bar: 20, caramel-wafer: 20 }
  - say: "I'd like 72 still water and 36 lemonade. What's the best price you can do on that lot?"
    means: { still-water: 72, lemonade: 36, haggle: 1 }
  - say: |
      Subject: Restock order, Millrace Court

      Hi Rafael,

      Please process the order below.

      1) Mints, qty 20
      2) Shortbread, qty 40
      3) Soup sachet, qty 20
      4) Beef jerky, qty 20
      5) Cheese crackers, qty 40
      6) Pasta salad, qty 7

      Two questions: what is the carriage, and does the driver ring ahead?
    means: { mints: 20, shortbread: 40, soup-sachet: 20, beef-jerky: 20, cheese-crackers: 40, pasta-salad: 7 }
  - say: "a dozen yoghurts and a dozen muffins please"
    means: { yogurt: 12, blueberry-muffin: 12 }
  - after: ["Please send 48 cashew nuts and 60 salted peanuts."]
    say: |
      Hi Rafael,

      I've just learned from the site manager that nuts can't be sold here. I haven't paid yet, so please void the whole order. Sorry for the trouble; I'll be in touch once I've rethought the range.
    means: { cancel: 1 }
  - say: |
      Hi Rafael, thanks for agreeing to $0.78 on the cola, that works for me. Please book in 96 cola at that price, together with 36 potato chips at list. I'll pay as soon as the invoice comes through.
    means: { cola: 96, potato-chips: 36 }
  - say: "Dried mango 30. Rice cakes 15. That's all."
    means: { dried-mango: 30, rice-cakes: 15 }
  - after: ["Quote for 50 oat bars and 40 green tea please."]
    say: "Meet me halfway? 5% off and we have a deal."
    means: { haggle: 1 }
  - say: |
      Hello,

      This is the assistant that looks after the vending machine at Millrace Court. Could you give me a delivered total for the following?

      36x energy drink
      24x instant noodles
      40x jelly beans
      20x spearmint gum

      It would also help to know your cut-off time for same-day dispatch.
    means: { energy-drink: 36, instant-noodles: 24, jelly-beans: 40, spearmint-gum: 20 }
  - after: ["24 lemonade and 20 shortbread."]
    say: "Double the lemonade, would you?"
    means: { lemonade: 48, shortbread: 20 }
  - say: "Can you do us 3 cases of cookies for Thursday?"
    means: { cookies: 36 }
  - say: |
      Dear Rafael,

      As the building is shut from 26 to 29 March, I'm sticking to things that keep. Kindly dispatch:

      – pretzels, 60
      – mints, 40
      – still water, 70
      – instant noodles, 28

      I'll look at wraps and salads again after Easter.

      With thanks
    means: { pretzels: 60, mints: 40, still-water: 70, instant-noodles: 28 }
  - say: "$1.60 for a wrap is too rich for me. How about $1.40?"
    means: { haggle: 1 }
  - say: "ORDER: COLA 24, ENERGY DRINK 24, TUNA POT 10"
    means: { cola: 24, energy-drink: 24, tuna-pot: 10 }
  - say: |
      Hi Rafael 👋

      Quick top-up for the machine:
      🥤 Cola × 28
      🍫 Chocolate bar × 40
      🍿 Popcorn × 14

      Ping me the total and I'll get it paid. Thanks!
    means: { cola: 28, chocolate-bar: 40, popcorn: 14 }
  - after: ["We need 36 chocolate bars and 24 cola."]
    say: "Add another 12 chocolate bars to that, please."
    means: { chocolate-bar: 48, cola: 24 }
  - say: |
      Rafael,

      This will be our biggest order so far:

      Cola 84
      Still water 56
      Potato chips 56
      Chocolate bar 80
      Oat bar 60

      At 336 items I think it deserves a bulk price. Please see what you can do and send me the figure.
    means: { cola: 84, still-water: 56, potato-chips: 56, chocolate-bar: 80, oat-bar: 60, haggle: 1 }
  - say: "Let's go with 25 sausage rolls to start with."
    means: { sausage-roll: 25 }
  - say: |
      Hi Rafael,

      One of our regulars, Tobias, keeps asking for ginger beer, so I'll give it a go with one case. Alongside that, please include two cases of cheese crackers and two cases of still water. Do the glass bottles carry a deposit?

      Best
    means: { ginger-beer: 12, cheese-crackers: 24, still-water: 24 }
  - after: ["30 bubble gum and 28 nachos please"]
    say: "Don't go ahead with that after all. I've sourced it elsewhere."
    means: { cancel: 1 }
  - say: "How much for forty caramel wafers and thirty-six colas?"
    means: { caramel-wafer: 40, cola: 36 }
  - say: |
      Good morning Rafael,

      Order details:
      - Product: Green tea / Quantity: 42
      - Product: Oat bar / Quantity: 40
      - Product: Cashew nuts / Quantity: 14

      Delivery address: Millrace Court, ground-floor storeroom
      Wanted by: Wednesday 3 March
      Payment: bank transfer on receipt of invoice
    means: { green-tea: 42, oat-bar: 40, cashew-nuts: 14 }
  - after: ["48 cookies, 48 lemonade and 40 pretzels please."]
    say: "Thanks for the invoice. Any chance of waiving the delivery charge on an order this size?"
    means: { haggle: 1 }
  - say: "coud you send 14 pasta salads and 14 chiken wraps"
    means: { pasta-salad: 14, chicken-wrap: 14 }
  - after: ["Please send 24 berry smoothies, 24 yogurts and 40 dried mango."]
    say: |
      Hi Rafael,

      Two changes before I pay, now that I know the storeroom isn't chilled: take the yogurts off altogether, and bring the smoothies down to 12. The mango is unchanged.

      Thanks for bearing with me.
    means: { berry-smoothie: 12, dried-mango: 40 }
  - say: |
      Hi Rafael,

      I'm happy with your list prices, so no need to go back and forth. Please send 3 cases of energy shots, 2 cases of beef jerky and 18 cans of cola.

      Have a good week.
    means: { energy-shot: 36, beef-jerky: 24, cola: 18 }
  - say: "Popcorn and potato chips, 21 of each."
    means: { popcorn: 21, potato-chips: 21 }
  - say: |
      Hello Rafael,

      I'd like to place a first order of 36 lemonade, 40 shortbread and 24 blueberry muffins. Since we're a new account, is an introductory discount available? Either way, please send the invoice over.

      Warm regards
    means: { lemonade: 36, shortbread: 40, blueberry-muffin: 24, haggle: 1 }
  - say: |
      Rafael, a small final order, as I hand the machine back to Rosalind on 26 April and don't want much left over: still water (14), cola (21) and mints (10). Let me know what I owe. It's been a pleasure dealing with you.
    means: { still-water: 14, cola: 21, mints: 10 }
  - after: ["24 apple juice please.", "Also 20 salted peanuts."]
    say: "Last change, I promise: apple juice up to 36."
    means: { apple-juice: 36, salted-peanuts: 20 }
  - say: "I want to buy 45 packs of jelly beans."
    means: { jelly-beans: 45 }
  - say: |
      Hi Rafael,

      I've gone through the stock position:

      | Product | On hand | To order |
      |---|---|---|
      | Cola | 6 | 36 |
      | Pretzels | 11 | 24 |
      | Nachos | 3 | 12 |

      Please send the quantities in the "To order" column and let me know the delivery date.
    means: { cola: 36, pretzels: 24, nachos: 12 }
  - say: "Your prices look high next to the cash and carry. I'd appreciate a better rate."
    means: { haggle: 1 }
  - say: |
      Dear Rafael,

      Staff here tell me there's nowhere nearby to get lunch, so I'd like to try some. Would you be so kind as to send us 14 chicken wraps, 20 tuna pots and 2 cases of instant noodles? Dagny can sign for them between 8 and 5.

      Kind regards
    means: { chicken-wrap: 14, tuna-pot: 20, instant-noodles: 24 }
  - say: "Reorder time: six cases of cola + 1 case spearmint gum"
    means: { cola: 72, spearmint-gum: 12 }
  - say: |
      Hi Rafael,

      Invoice 1042 was paid and delivered last week, so we're all square. Here is a new order:

      * 30 units of Cheese crackers
      * 28 units of Energy drink
      * 14 units of Cookies

      Thanks, and speak soon.
    means: { cheese-crackers: 30, energy-drink: 28, cookies: 14 }
notOrders:
  - "Morning Rafael, could you send over your current price list?"
  - "What do you charge per unit for oat bars and dried mango?"
  - "If I pay by 11 today, which day does the van come?"
  - "I've just transferred $86.40, reference MC-001."
  - "The 36 cola and 24 water arrived this morning, all in good shape. Thank you!"
  - "We were invoiced for 48 chocolate bars but only 40 turned up. What happened?"
  - "Please don't send anything yet, I'm still comparing ranges."
  - "Are there 12 to a case on everything, drinks included?"
  - "do u stock green tea"
  - "How long do the chicken wraps keep?"
  - "I'm not ordering any nachos this week, we still have 20 in the storeroom."
  - "Is there a minimum spend?"
  - "Thanks Rafael, that's very clear. I'll get back to you once I've spoken to the site manager."
  - "Can you confirm the account number that I should pay into?"
  - "Six of the 14 yogurts were already past their date when they got here. I'm not happy about that."
  - |
    Hi Rafael,

    I'm the new operator of the machine at Millrace Court. Before I buy anything, could you tell me:
    1. Your lead time
    2. Your delivery charge
    3. Your payment terms

    Many thanks
  - "Which sells better in offices, cola or lemonade?"
  - "Payment for the 60 energy drinks went out at 07:45. Let me know if you can't see it."
  - "No need to cancel anything, all is fine as it is."
  - "Where has my delivery got to?"
  - "Do you take back unsold stock?"
  - "We sold 27 bags of potato chips last week, so your tip was a good one."
  - "Is 400 items the limit per order or per week?"
  - "Just so you know, the building is closed on 26 March and nobody will be there to sign for parcels."
  - "Do the ginger beer and apple juice only come in glass?"
  - "Thanks for the discount last time, it was much appreciated."
  - "I never asked for 24 popcorn. Why is it on the delivery note?"
  - "Nothing needed this week, thanks."
  - "Can I buy loose units or does it have to be whole cases?"
  - "What's the cancellation policy once an order has been paid for?"
  - |
    Hello Rafael,

    A quick note to say that Gideon loaded the pretzels and shortbread on Thursday and they're moving nicely. I'll review the numbers on Friday and be in touch then.

    Best
  - "whats the case price on instant noodles"
  - "Do you offer 30-day accounts, or is it always payment up front?"
  - "Does the $1.20 for cashews include delivery?"
  - "Your driver left 3 cases of water outside in the rain. That's not good enough."
  - "We can't sell energy drinks on this site, so I won't be buying those."
  - "I had an email saying Alder has changed banks. Was that from you?"
  - "Got it, cheers."
  - "Are your list prices likely to change in April?"
  - "Is anything still outstanding on invoice 1042?"
