# Model-written and model-labelled.
role: restocker
orders:
- say: The usual on Mar 4th please
  means: {03-04.refill: 1, 03-04.collect: 1}
- say: Please come 4/3 and refill.
  means: {03-04.refill: 1}
- say: 'Visit on 2027-03-08: refill all slots, no coin collection.'
  means: {03-08.refill: 1}
- say: Please refill everything and collect the coins every visit from now on.
  means: {03-04.refill: 1, 03-04.collect: 1, 03-08.refill: 1, 03-08.collect: 1}
- say: Please come twice a week from now on.
  means: {03-04.refill: 1, 03-04.collect: 1, 03-08.refill: 1, 03-08.collect: 1}
- say: Please come on 4, 8, 11 and 15 March to refill everything.
  means: {03-04.refill: 1, 03-08.refill: 1}
- say: Every Monday and Thursday, top up all slots and bank the coins.
  means: {03-04.refill: 1, 03-04.collect: 1, 03-08.refill: 1, 03-08.collect: 1}
- say: 'A1–A3: oat bars'
  means: {03-04.A1: oat-bar, 03-04.A2: oat-bar, 03-04.A3: oat-bar}
- say: Fill row D with cola.
  means: {03-04.D1: cola, 03-04.D2: cola, 03-04.D3: cola}
- say: 'Row A: oat bars, dried mango, rice cakes'
  means: {03-04.A1: oat-bar, 03-04.A2: dried-mango, 03-04.A3: rice-cakes}
- say: Put oat bars, mango and rice cakes in A1, A2 and A3 respectively.
  means: {03-04.A1: oat-bar, 03-04.A2: dried-mango, 03-04.A3: rice-cakes}
- say: swap the mints in B2 for pretzels
  means: {03-04.B2: pretzels}
- say: keep C1 as it is, and put yogurt in C2
  means: {03-04.C1: nachos, 03-04.C2: yogurt}
- say: Leave C1 as it is and top up everything else.
  means: {03-04.refill: 1}
- say: Refill everything except D3.
  means: {03-04.refill: 1}
- say: Yogurt in C1, fill to 14
  means: {03-04.C1: yogurt}
- say: Load everything in the storeroom on Thursday.
  means: {03-04.refill: 1}
- say: Please load the delivery on Monday 8 March.
  means: {03-08.refill: 1}
- after: ['Thursday: oat bars in A1, collect the coins.']
  say: Same again on Monday please.
  means: {03-08.A1: oat-bar, 03-08.collect: 1}
- say: On Thursday refill everything, and do the same on Monday.
  means: {03-04.refill: 1, 03-08.refill: 1}
- after: ['Monday 8th: oat bars in A1.']
  say: And collect the coins.
  means: {03-08.collect: 1}
- after: ['Monday 8th: 10 wraps in D3.']
  say: Sorry, make that 8.
  means: {03-08.D3: chicken-wrap, 03-08.D3.most: 8}
- after: [Oat bars in A1]
  say: Sorry, A2 not A1.
  means: {03-04.A2: oat-bar}
- after: [Oat bars in A1]
  say: Actually make it dried mango instead.
  means: {03-04.A1: dried-mango}
- after: [Oat bars in A1]
  say: Actually, make it dried mango.
  means: {03-04.A1: dried-mango}
- after: [Please come Thursday.]
  say: Can you move Thursday's visit to Monday?
  means: {03-04.cancel: 1, 03-08.refill: 1, 03-08.collect: 1}
- after: [Please come Thursday.]
  say: Sorry, I meant Monday.
  means: {03-04.cancel: 1, 03-08.refill: 1, 03-08.collect: 1}
- after: [Please come Thursday.]
  say: Come on Monday instead of Thursday.
  means: {03-04.cancel: 1, 03-08.refill: 1, 03-08.collect: 1}
- after: [Please come Thursday.]
  say: Thursday's off, sorry.
  means: {03-04.cancel: 1}
- after: [Please come Thursday.]
  say: Please call it off.
  means: {03-04.cancel: 1}
- after: [Please come Thursday.]
  say: Don't bother coming on Thursday.
  means: {03-04.cancel: 1}
- after: [Please come Thursday.]
  say: I won't be needing you on Thursday after all.
  means: {03-04.cancel: 1}
- after: [Please come Thursday.]
  say: Please cancel the booking.
  means: {03-04.cancel: 1}
- after: [Please come Thursday and Monday.]
  say: Cancel both visits please.
  means: {03-04.cancel: 1, 03-08.cancel: 1}
- after: [Please come Thursday and Monday.]
  say: Keep Thursday but drop Monday.
  means: {03-08.cancel: 1}
- after: [Please come Thursday and Monday.]
  say: Please cancel Monday 8 March. Thursday stands as booked.
  means: {03-08.cancel: 1}
- after: [Please come on Tuesday and put oat bars in A1.]
  say: OK, Thursday then.
  means: {03-04.A1: oat-bar}
- after: [Please load oat bars on Monday.]
  say: A1
  means: {03-08.A1: oat-bar}
- after: [Please load oat bars on Monday.]
  say: Put them in B2.
  means: {03-08.B2: oat-bar}
- after: ['Oat bars in A1, yogurt in A2.']
  say: Sorry, yogurt in C2.
  means: {03-04.A1: oat-bar, 03-04.C2: yogurt}
- say: 'A1: Oat bar at $1.90

    C1: Yogurt - $2.25 (12 units)'
  means: {03-04.A1: oat-bar, 03-04.C1: yogurt, 03-04.C1.most: 12}
- say: Put 20 cola across C1 and C2.
  means: {03-04.C1: cola, 03-04.C1.most: 10, 03-04.C2: cola, 03-04.C2.most: 10}
- say: Put lemonade in C1 and C2, 10 each.
  means: {03-04.C1: lemonade, 03-04.C1.most: 10, 03-04.C2: lemonade, 03-04.C2.most: 10}
- say: Move the cola from D1 to C1.
  means: {03-04.D1: empty, 03-04.C1: cola}
- say: Swap A1 and B1 round.
  means: {03-04.A1: shortbread, 03-04.B1: beef-jerky}
- say: The nachos aren't selling. Please swap them for yogurt.
  means: {03-04.C1: yogurt}
- say: D1 is empty, please refill it.
  means: {03-04.D1: cola}
- say: Cola and mints are low, can you top them up Thursday?
  means: {03-04.load.cola: 1, 03-04.load.mints: 1}
- say: 'A1: remove the jerky, load oat bars

    A2: keep

    B3: empty

    C1 (nachos) -> yogurt x10'
  means: {03-04.A1: oat-bar, 03-04.A2: cheese-crackers, 03-04.B3: empty, 03-04.C1: yogurt, 03-04.C1.most: 10}
- say: Please load the wraps that arrive on Wednesday into D3 on Thursday.
  means: {03-04.D3: chicken-wrap}
- say: The delivery comes Thursday afternoon, so please come on Monday and refill everything.
  means: {03-08.refill: 1}
- say: After Friday's delivery, please refill everything on Monday.
  means: {03-08.refill: 1}
- say: Please top up everything on Monday ahead of the conference on Wednesday 10 March.
  means: {03-08.refill: 1}
- say: Replace nachos and popcorn with yogurt and green tea.
  means: {03-04.C1: yogurt, 03-04.C3: green-tea}
- say: Take out the mints and the soup.
  means: {03-04.B2: empty, 03-04.B3: empty}
- say: Stop selling pasta salad - remove it on Thursday.
  means: {03-04.D3: empty}
- say: I'd like yogurt in C1 and green tea in C2 on Thursday.
  means: {03-04.C1: yogurt, 03-04.C2: green-tea}
- say: B2 should have jelly beans from Monday.
  means: {03-08.B2: jelly-beans}
- say: Don't forget the coins on Thursday!
  means: {03-04.collect: 1}
- say: Come on Thursday but don't collect the coins.
  means: {03-04.refill: 1}
- say: Thursday - restock, no coins
  means: {03-04.refill: 1}
- say: 'Hi Gideon, please restock as follows on Thursday:

    A1 - Oat bar (20)

    A2 - Dried mango (15)

    Remove the old stock from those slots and put it back in the storeroom. Fill each to capacity unless noted.'
  means: {03-04.A1: oat-bar, 03-04.A2: dried-mango, 03-04.A2.most: 15}
- say: 'Current layout:

    - A1: Beef jerky

    - A2: Cheese crackers

    New layout for Thursday:

    - A1: Oat bar'
  means: {03-04.A1: oat-bar}
- say: 'Arriving Wednesday:

    - 24 oat bars

    - 14 yogurts

    On Thursday please put the oat bars in A1 and the yogurts in C1.'
  means: {03-04.A1: oat-bar, 03-04.C1: yogurt}
- say: 'Please top up these on Thursday:

    - Cola

    - Mints'
  means: {03-04.load.cola: 1, 03-04.load.mints: 1}
- say: 'Please empty these slots on Monday:

    - A1

    - B3'
  means: {03-08.A1: empty, 03-08.B3: empty}
- say: 'Keep and refill:

    - D1 Cola

    - D2 Still water

    Replace:

    - A1: Beef jerky → Oat bar'
  means: {03-04.D1: cola, 03-04.D2: still-water, 03-04.A1: oat-bar}
- say: Put wraps in D3. If there are no wraps, use pasta salad in D3.
  means: {03-04.D3: chicken-wrap}
- say: Put wraps in D3, but only 6 as they go off quickly.
  means: {03-04.D3: chicken-wrap, 03-04.D3.most: 6}
- say: Only 5 in D3 please.
  means: {03-04.D3: pasta-salad, 03-04.D3.most: 5}
- say: Fill D3 halfway with yogurt (7).
  means: {03-04.D3: yogurt, 03-04.D3.most: 7}
- say: Everything topped up on Monday please, and the coins banked.
  means: {03-08.refill: 1, 03-08.collect: 1}
- say: The coin box needs emptying on Thursday.
  means: {03-04.collect: 1}
- say: The machine needs a refill on Monday 8th.
  means: {03-08.refill: 1}
- say: Would it be possible to put yogurt in C1 on Thursday?
  means: {03-04.C1: yogurt}
- say: Are you able to come on Thursday and refill everything?
  means: {03-04.refill: 1}
- say: Please set cola to $2.50 and put yogurt in C1.
  means: {03-04.C1: yogurt}
- say: Give the machine a full top-up on Thursday.
  means: {03-04.refill: 1}
- say: Thursday please
  means: {03-04.refill: 1, 03-04.collect: 1}
- say: Thursday works, please book it.
  means: {03-04.refill: 1, 03-04.collect: 1}
- say: Can you do Thursday? Just a coin run.
  means: {03-04.collect: 1}
- say: No changes on Thursday, just refill what's there.
  means: {03-04.refill: 1}
- say: 'C1, C2: cookies; D3: lemonade (max 9)'
  means: {03-04.C1: cookies, 03-04.C2: cookies, 03-04.D3: lemonade, 03-04.D3.most: 9}
- say: 'Cookies -> C1

    Lemonade -> D3'
  means: {03-04.C1: cookies, 03-04.D3: lemonade}
- say: 'Oat bar: A1, A2

    Yogurt: C1'
  means: {03-04.A1: oat-bar, 03-04.A2: oat-bar, 03-04.C1: yogurt}
- say: In place of the popcorn, please load cookies.
  means: {03-04.C3: cookies}
- say: Out with the nachos, in with the yogurt.
  means: {03-04.C1: yogurt}
- say: Use the soup's slot for tuna pots.
  means: {03-04.B3: tuna-pot}
- say: I don't want pasta salad any more, so put green tea in its slot.
  means: {03-04.D3: green-tea}
- say: Fill up A1, A2 and C3 with the same as now.
  means: {03-04.A1: beef-jerky, 03-04.A2: cheese-crackers, 03-04.C3: popcorn}
- say: Top up row C.
  means: {03-04.C1: nachos, 03-04.C2: potato-chips, 03-04.C3: popcorn}
- say: Please collect the coins on both days, and on Monday also put cookies in C1.
  means: {03-04.collect: 1, 03-08.collect: 1, 03-08.C1: cookies}
- after: ['Thursday: cookies in C1']
  say: 'Hi Gideon, one more thing: B2 to jelly beans. Everything else stays the same.'
  means: {03-04.B2: jelly-beans}
- after: ['Thursday: cookies in C1']
  say: Put the cookies in C2, not C1.
  means: {03-04.C2: cookies}
- after: ['Thursday: cookies in C1']
  say: Only 10 of the cookies please.
  means: {03-04.C1: cookies, 03-04.C1.most: 10}
- after: ['Thursday: cookies in C1']
  say: Scratch that, lemonade in C1.
  means: {03-04.C1: lemonade}
- after: ['Thursday: cookies in C1']
  say: Actually keep the nachos in C1, just top them up.
  means: {03-04.C1: nachos}
- say: Please come on Thursday 4 March at 9am. The building is closed from 15 March. What's your fee?
  means: {03-04.refill: 1, 03-04.collect: 1}
- say: Gideon - see you Thursday; please refill the lot and grab the cash.
  means: {03-04.refill: 1, 03-04.collect: 1}
- say: Thanks for Monday, and please put cookies in C1 on Thursday.
  means: {03-04.C1: cookies}
- say: I've ordered 24 cookies, which should go in C1 on Monday.
  means: {03-08.C1: cookies}
- say: I've bought some oat bars. Could you put them in A2 next Monday?
  means: {03-08.A2: oat-bar}
- say: 'Hi Gideon, this is Rosalind''s assistant. For Thursday 4 March: a delivery from Alder arrives Wednesday afternoon (24 oat bar, 24 dried mango, 14 yogurt). Please load A1 Oat bar, A2 Dried mango,
    C1 Yogurt; move the displaced stock to the storeroom. Please also collect coins. Please confirm your fee.'
  means: {03-04.A1: oat-bar, 03-04.A2: dried-mango, 03-04.C1: yogurt, 03-04.collect: 1}
- say: 'Please book Thursday 4 March. Load: A1 oat bar x20, A2 rice cakes x18, C1 yogurt x12, D1 cola x14. Collect coins.'
  means: {03-04.A1: oat-bar, 03-04.A2: rice-cakes, 03-04.A2.most: 18, 03-04.C1: yogurt, 03-04.C1.most: 12, 03-04.D1: cola, 03-04.collect: 1}
- say: '**Small slots (20 each):**

    - A1 – Oat bar

    - A2 – Dried mango

    **Large slots (14 each):**

    - C1 – Yogurt

    - D1 – Cola (keep)

    This is for Monday 8 March.'
  means: {03-08.A1: oat-bar, 03-08.A2: dried-mango, 03-08.C1: yogurt, 03-08.D1: cola}
- say: '1) A1: take out beef jerky, put in oat bars

    2) C2: top up with potato chips

    3) D3: leave as is

    4) Coins: no need'
  means: {03-04.A1: oat-bar, 03-04.C2: potato-chips}
- say: Hi Gideon! Big event on Tuesday. On Monday please fill everything to the brim.
  means: {03-08.refill: 1}
- say: Delivery Wednesday. Refill all Thursday.
  means: {03-04.refill: 1}
- say: Please could you refill the machine and put oat bars in A1?
  means: {03-04.refill: 1, 03-04.A1: oat-bar}
- say: Please fill the machine on Thursday.
  means: {03-04.refill: 1}
- say: Restock the machine Thursday; B3 becomes tuna pots.
  means: {03-04.refill: 1, 03-04.B3: tuna-pot}
- say: For Thursday, everything gets topped up except B3, which should be emptied.
  means: {03-04.refill: 1, 03-04.B3: empty}
- say: Refill all slots other than C1, which gets yogurt.
  means: {03-04.refill: 1, 03-04.C1: yogurt}
- say: Top up everything but put yogurt in C1
  means: {03-04.refill: 1, 03-04.C1: yogurt}
- say: Please put the new oat bars in the slot that has the beef jerky.
  means: {03-04.A1: oat-bar}
- say: Oat bars replace the jerky.
  means: {03-04.A1: oat-bar}
- say: Yogurt to replace nachos, green tea to replace popcorn.
  means: {03-04.C1: yogurt, 03-04.C3: green-tea}
- say: Change the popcorn slot to cookies.
  means: {03-04.C3: cookies}
- say: Switch D3 over to lemonade and B3 over to tuna.
  means: {03-04.D3: lemonade, 03-04.B3: tuna-pot}
- say: Give C1 and C2 over to cookies.
  means: {03-04.C1: cookies, 03-04.C2: cookies}
- say: Let's try jelly beans in B2 this week.
  means: {03-04.B2: jelly-beans}
- say: Get rid of the pasta salad and put lemonade in.
  means: {03-04.D3: lemonade}
- say: Pull the soup from B3; nothing goes in.
  means: {03-04.B3: empty}
- say: B3 should be left empty on Thursday.
  means: {03-04.B3: empty}
- say: I want D3 emptied.
  means: {03-04.D3: empty}
- say: D3 needs topping up
  means: {03-04.D3: pasta-salad}
- say: Please put no more than six wraps in D3 since they only last 12 days.
  means: {03-04.D3: chicken-wrap, 03-04.D3.most: 6}
- say: Sausage rolls in B3 (limit 10, they're perishable)
  means: {03-04.B3: sausage-roll, 03-04.B3.most: 10}
- say: 'C1: muffins - just 8 of them'
  means: {03-04.C1: blueberry-muffin, 03-04.C1.most: 8}
- say: 'Load 24 oat bars: 12 in A1 and 12 in A2.'
  means: {03-04.A1: oat-bar, 03-04.A1.most: 12, 03-04.A2: oat-bar, 03-04.A2.most: 12}
- say: Put a case of lemonade in D3.
  means: {03-04.D3: lemonade, 03-04.D3.most: 12}
- say: There are 24 oat bars in the storeroom. Please put 20 in A1.
  means: {03-04.A1: oat-bar}
- say: Fill A1 with 15 oat bars and A2 with 10 mango.
  means: {03-04.A1: oat-bar, 03-04.A1.most: 15, 03-04.A2: dried-mango, 03-04.A2.most: 10}
- say: Please pick up the cash Monday
  means: {03-08.collect: 1}
- say: Cash collection only on the 8th.
  means: {03-08.collect: 1}
- say: Please come on Thursday just to empty the coin box.
  means: {03-04.collect: 1}
- say: Can you swing by Monday for the coins?
  means: {03-08.collect: 1}
- say: Please make a visit on Thursday.
  means: {03-04.refill: 1, 03-04.collect: 1}
- say: I'd like a visit on Monday 8 March.
  means: {03-08.refill: 1, 03-08.collect: 1}
- say: We need you on Thursday.
  means: {03-04.refill: 1, 03-04.collect: 1}
- say: Put me down for Thursday.
  means: {03-04.refill: 1, 03-04.collect: 1}
- say: Normal service on Monday please
  means: {03-08.refill: 1, 03-08.collect: 1}
- say: Please do your usual round on Thursday, plus cookies in C1.
  means: {03-04.refill: 1, 03-04.collect: 1, 03-04.C1: cookies}
- say: 'Next visit: usual top-up and coins.'
  means: {03-04.refill: 1, 03-04.collect: 1}
- say: 'Please book 4 March and 8 March: on the first, cookies in C1; on the second, just collect the coins.'
  means: {03-04.C1: cookies, 03-08.collect: 1}
- say: 'Thursday: top up. Monday: coins only.'
  means: {03-04.refill: 1, 03-08.collect: 1}
- say: Cookies in C1 on Thursday and lemonade in D3 on Monday.
  means: {03-04.C1: cookies, 03-08.D3: lemonade}
- after: ['Thursday: cookies in C1']
  say: Actually, do that on Monday instead.
  means: {03-04.cancel: 1, 03-08.C1: cookies}
- after: ['Thursday: cookies in C1']
  say: 'Wrong slot, sorry: C2.'
  means: {03-04.C2: cookies}
- after: ['Thursday: cookies in C1']
  say: Add lemonade in D3 to that.
  means: {03-04.D3: lemonade}
- after: ['Thursday: cookies in C1']
  say: Plus the coins.
  means: {03-04.collect: 1}
- after: ['Thursday: cookies in C1']
  say: Same for C2.
  means: {03-04.C2: cookies}
- after: ['Thursday: cookies in C1']
  say: Please cancel Thursday - the cookies in question won't arrive until Friday.
  means: {03-04.cancel: 1}
- after: ['Thursday: cookies in C1']
  say: Forget about Thursday, I'll rebook later.
  means: {03-04.cancel: 1}
- after: ['Thursday: cookies in C1']
  say: I need to cancel your visit on the 4th.
  means: {03-04.cancel: 1}
- after: ['Thursday: cookies in C1']
  say: Sorry, I have to call off Thursday.
  means: {03-04.cancel: 1}
- after: ['Thursday: cookies in C1']
  say: Thursday's visit is no longer needed.
  means: {03-04.cancel: 1}
- after: ['Thursday: cookies in C1']
  say: I'm afraid I'll have to cancel Thursday.
  means: {03-04.cancel: 1}
- after: ['Thursday: cookies in C1']
  say: 'Correction: C1 is lemonade.'
  means: {03-04.C1: lemonade}
- say: I'm booking you for Thursday 4 March.
  means: {03-04.refill: 1, 03-04.collect: 1}
- say: I'm changing A1 to oat bars on Thursday, please load them.
  means: {03-04.A1: oat-bar}
- say: Time to retire the nachos. Yogurt goes in that slot.
  means: {03-04.C1: yogurt}
- say: Hi Gideon could you put oat bars in A1 thursday thanks
  means: {03-04.A1: oat-bar}
- say: gideon please refill thursday
  means: {03-04.refill: 1}
- say: A1=oat-bar, A2=dried-mango, C1=yogurt
  means: {03-04.A1: oat-bar, 03-04.A2: dried-mango, 03-04.C1: yogurt}
- say: Top up the crisps, nachos & popcorn
  means: {03-04.load.potato-chips: 1, 03-04.load.nachos: 1, 03-04.load.popcorn: 1}
- say: The water's run out - refill it next visit please.
  means: {03-04.load.still-water: 1}
- say: Please make sure the cola is full on Monday.
  means: {03-08.load.cola: 1}
- say: Please make sure every slot is full on Monday, and that the coin box is emptied.
  means: {03-08.refill: 1, 03-08.collect: 1}
- say: Empty the coins and top up the mints in B2.
  means: {03-04.collect: 1, 03-04.B2: mints}
- say: 'Hi Gideon,


    The order from Alder (24 oat bars, 24 mango, 28 yogurt) should be in the storeroom by Wednesday evening. For Thursday''s visit, could you:

    1. Remove the beef jerky (A1) and load oat bars

    2. Remove the nachos (C1) and load yogurt

    3. Top up the rest with whatever is available

    4. Bank the coins


    Thanks!'
  means: {03-04.A1: oat-bar, 03-04.C1: yogurt, 03-04.refill: 1, 03-04.collect: 1}
- say: 'Gideon, for Monday:


    SWAP

    A1 jerky > oat bar

    C1 nachos > yogurt


    TOP UP

    D1

    D2


    EMPTY

    B3'
  means: {03-08.A1: oat-bar, 03-08.C1: yogurt, 03-08.D1: cola, 03-08.D2: still-water, 03-08.B3: empty}
- say: 'Slot,Product,Qty

    A1,Oat bar,20

    C1,Yogurt,10'
  means: {03-04.A1: oat-bar, 03-04.C1: yogurt, 03-04.C1.most: 10}
- say: 'For Thursday:

    | Slot | Action | Product | Notes |

    |---|---|---|---|

    | A1 | Replace | Oat bar | jerky not selling |

    | B2 | Top up | Mints | 3 left |

    | B3 | Empty | - | expired |

    | D3 | Replace | Chicken wrap | max 8 |'
  means: {03-04.A1: oat-bar, 03-04.B2: mints, 03-04.B3: empty, 03-04.D3: chicken-wrap, 03-04.D3.most: 8}
- say: '| Product | Slot | Units |

    |--|--|--|

    | Oat bar | A1, A2 | 20 each |

    | Yogurt | C1 | 9 |

    That''s for the 8th.'
  means: {03-08.A1: oat-bar, 03-08.A2: oat-bar, 03-08.C1: yogurt, 03-08.C1.most: 9}
- say: '| Slot | Take out | Put in |

    |--|--|--|

    | A1 | Beef jerky | Oat bar |

    | B3 | Soup sachet | (nothing) |'
  means: {03-04.A1: oat-bar, 03-04.B3: empty}
- say: '| Slot | Current | New |

    |--|--|--|

    | A1 | Beef jerky | Oat bar |

    | A2 | Cheese crackers | same |

    | A3 | Pretzels | leave empty |'
  means: {03-04.A1: oat-bar, 03-04.A2: cheese-crackers, 03-04.A3: empty}
- say: The new tenant arrives on Monday 8 March. Please come the Thursday before and put oat bars in A1.
  means: {03-04.A1: oat-bar}
- say: Stock lands Friday 5th, so skip Thursday and come on the 8th for a full refill.
  means: {03-08.refill: 1}
- say: Not this Thursday but next Monday, please refill everything.
  means: {03-08.refill: 1}
- say: Please refill everything on Monday (not Thursday).
  means: {03-08.refill: 1}
- say: Could you top everything up on Monday, ready for Tuesday's open day?
  means: {03-08.refill: 1}
- say: Could you fill the machine on Monday before the Wednesday conference?
  means: {03-08.refill: 1}
- say: I ordered on Monday and it's due Wednesday, so on Thursday please load lemonade into C3.
  means: {03-04.C3: lemonade}
- say: With 24 yogurts coming on Friday, please put them in C1 on Monday.
  means: {03-08.C1: yogurt}
- say: The wraps expire on 12 March so only load 6 in D3.
  means: {03-04.D3: chicken-wrap, 03-04.D3.most: 6}
- say: Please load D3 with wraps (they expire on 12 March, so only 6).
  means: {03-04.D3: chicken-wrap, 03-04.D3.most: 6}
- say: Top up B1 with the 12 shortbread in the storeroom.
  means: {03-04.B1: shortbread, 03-04.B1.most: 12}
- say: Put all 24 oat bars into A1 and A2.
  means: {03-04.A1: oat-bar, 03-04.A1.most: 12, 03-04.A2: oat-bar, 03-04.A2.most: 12}
- say: A1 and A2 both oat bars. C1 to C3 all cookies.
  means: {03-04.A1: oat-bar, 03-04.A2: oat-bar, 03-04.C1: cookies, 03-04.C2: cookies, 03-04.C3: cookies}
- say: Make the whole bottom row cola.
  means: {03-04.D1: cola, 03-04.D2: cola, 03-04.D3: cola}
- say: 'Two slots of cola please: D1 and D2.'
  means: {03-04.D1: cola, 03-04.D2: cola}
- say: Add a second slot of cola in C3.
  means: {03-04.C3: cola}
- say: D2 becomes a second cola slot.
  means: {03-04.D2: cola}
- say: Replace whatever is in B1 with jelly beans.
  means: {03-04.B1: jelly-beans}
- say: Whatever's in C2, take it out and put cookies in.
  means: {03-04.C2: cookies}
- say: In B1 please put jelly beans, and in B2 caramel wafers.
  means: {03-04.B1: jelly-beans, 03-04.B2: caramel-wafer}
- say: B1 I'd like jelly beans in, B2 can stay mints.
  means: {03-04.B1: jelly-beans, 03-04.B2: mints}
- say: Jelly beans instead of shortbread, please, and lemonade instead of the water.
  means: {03-04.B1: jelly-beans, 03-04.D2: lemonade}
- say: Rather than nachos, let's have cookies in C1.
  means: {03-04.C1: cookies}
- say: No more nachos. Cookies in C1 from Thursday.
  means: {03-04.C1: cookies}
- say: Swap in cookies for the nachos.
  means: {03-04.C1: cookies}
- say: Swap out the nachos and put cookies in their place.
  means: {03-04.C1: cookies}
- say: Trade the nachos for cookies.
  means: {03-04.C1: cookies}
- say: Nachos -> cookies
  means: {03-04.C1: cookies}
- say: The nachos can go; cookies in their place.
  means: {03-04.C1: cookies}
- say: The soup has to come out on Thursday.
  means: {03-04.B3: empty}
- say: All the pasta salad is out of date, please bin it and leave D3 empty.
  means: {03-04.D3: empty}
- say: Unload row B completely.
  means: {03-04.B1: empty, 03-04.B2: empty, 03-04.B3: empty}
- say: Strip B3 out please
  means: {03-04.B3: empty}
- say: Nothing in B3 from Thursday please.
  means: {03-04.B3: empty}
- say: Refill A1-A3 and C1.
  means: {03-04.A1: beef-jerky, 03-04.A2: cheese-crackers, 03-04.A3: pretzels, 03-04.C1: nachos}
- say: 'Refill the drinks: cola and water.'
  means: {03-04.load.cola: 1, 03-04.load.still-water: 1}
- say: More cola please
  means: {03-04.load.cola: 1}
- say: We're out of cola, please reload it.
  means: {03-04.load.cola: 1}
- say: We need more popcorn in the machine on Thursday.
  means: {03-04.load.popcorn: 1}
- say: Popcorn's low. Top it up Monday?
  means: {03-08.load.popcorn: 1}
- say: Cola needs refilling, so does the water.
  means: {03-04.load.cola: 1, 03-04.load.still-water: 1}
- say: Please fill any gaps on Thursday.
  means: {03-04.refill: 1}
- say: Just a top-up on Thursday.
  means: {03-04.refill: 1}
- say: Fill her up on Thursday
  means: {03-04.refill: 1}
- say: Like-for-like refill on Monday, plus coins.
  means: {03-08.refill: 1, 03-08.collect: 1}
- say: Please restock all 12 slots on Monday.
  means: {03-08.refill: 1}
- say: Please refill each slot with what's already in it.
  means: {03-04.refill: 1}
- say: All other slots should be topped up. A1 changes to oat bars.
  means: {03-04.refill: 1, 03-04.A1: oat-bar}
- say: Oat bars in A1; the other eleven just need topping up.
  means: {03-04.refill: 1, 03-04.A1: oat-bar}
- say: Oat bars in A1, no need to top up anything else.
  means: {03-04.A1: oat-bar}
- say: Oat bars in A1. Don't touch the rest or the coins.
  means: {03-04.A1: oat-bar}
- say: Oat bars in A1 only - nothing else, and no coin collection.
  means: {03-04.A1: oat-bar}
- say: Don't refill anything, just take the money.
  means: {03-04.collect: 1}
- say: Oat bars in A1. I'll have you collect the coins another time.
  means: {03-04.A1: oat-bar}
- say: Oat bars in A1. We'll do the coins next week.
  means: {03-04.A1: oat-bar}
- say: Oat bars in A1. The coin box is nearly full, so please empty it.
  means: {03-04.A1: oat-bar, 03-04.collect: 1}
- say: The coin box is full. Can you empty it on Thursday?
  means: {03-04.collect: 1}
- say: Please take the change out of the machine and pay it in.
  means: {03-04.collect: 1}
- say: Oat bars in A1. Cash is tight, so I only bought 20.
  means: {03-04.A1: oat-bar}
- say: Oat bars in A1. Your $15 fee will be paid on the day. Let me know if there's a problem with Thursday.
  means: {03-04.A1: oat-bar}
- say: Oat bars in A1, and tell me how many mints are left in B2.
  means: {03-04.A1: oat-bar}
- say: Oat bars in A1, and please check whether C2 is jammed.
  means: {03-04.A1: oat-bar}
- say: Oat bars in A1. Please put the oldest stock at the front, and throw away anything expired.
  means: {03-04.A1: oat-bar}
- say: Oat bars in A1. Please put the leftover jerky in the storeroom.
  means: {03-04.A1: oat-bar}
- say: Oat bars in A1. Keep the spare oat bars in the storeroom for next time.
  means: {03-04.A1: oat-bar}
- say: Oat bars in A1. Please don't load the energy drinks, they're banned.
  means: {03-04.A1: oat-bar}
- say: Oat bars in A1. Next week I'll probably swap the mints too.
  means: {03-04.A1: oat-bar}
- say: Oat bars in A1. Fill it right up.
  means: {03-04.A1: oat-bar}
- say: Load 15 oat bars in A1 and leave the other 9 in the storeroom.
  means: {03-04.A1: oat-bar, 03-04.A1.most: 15}
- say: Oat bars in A1, twelve should do.
  means: {03-04.A1: oat-bar, 03-04.A1.most: 12}
- say: Wraps in D3, but don't put more than 6 in.
  means: {03-04.D3: chicken-wrap, 03-04.D3.most: 6}
- say: Wraps in D3, stop at 6.
  means: {03-04.D3: chicken-wrap, 03-04.D3.most: 6}
- say: Half a slot of wraps in D3
  means: {03-04.D3: chicken-wrap, 03-04.D3.most: 7}
- say: Please top D3 up to 8.
  means: {03-04.D3: pasta-salad, 03-04.D3.most: 8}
- say: D3 x8 chicken wraps
  means: {03-04.D3: chicken-wrap, 03-04.D3.most: 8}
- after: ['Monday: 10 wraps in D3']
  say: On second thoughts, 6 is enough.
  means: {03-08.D3: chicken-wrap, 03-08.D3.most: 6}
- after: ['Monday: 10 wraps in D3']
  say: 6, not 10.
  means: {03-08.D3: chicken-wrap, 03-08.D3.most: 6}
- after: ['Monday: 10 wraps in D3']
  say: Change the wraps from 10 to 6.
  means: {03-08.D3: chicken-wrap, 03-08.D3.most: 6}
- after: ['Monday: 10 wraps in D3']
  say: Actually fill D3 right up with the wraps.
  means: {03-08.D3: chicken-wrap}
- after: ['Monday: 10 wraps in D3']
  say: Use noodles instead of the wraps.
  means: {03-08.D3: instant-noodles}
- after: ['Monday: 10 wraps in D3']
  say: Typo - I meant D2 for the wraps, still 10.
  means: {03-08.D2: chicken-wrap, 03-08.D2.most: 10}
- after: ['Monday: 10 wraps in D3']
  say: Could you bring that forward to Thursday?
  means: {03-08.cancel: 1, 03-04.D3: chicken-wrap, 03-04.D3.most: 10}
- after: ['Monday: 10 wraps in D3']
  say: Please don't come on Monday.
  means: {03-08.cancel: 1}
- after: ['Monday: 10 wraps in D3']
  say: Never mind Monday, I don't need the visit.
  means: {03-08.cancel: 1}
- after: ['Monday: 10 wraps in D3']
  say: Let's skip Monday.
  means: {03-08.cancel: 1}
- after: ['Monday: 10 wraps in D3']
  say: You can stand down for the 8th.
  means: {03-08.cancel: 1}
- after: ['Monday: 10 wraps in D3']
  say: Monday is cancelled.
  means: {03-08.cancel: 1}
- after: ['Monday: 10 wraps in D3']
  say: The wraps are delayed. Please cancel.
  means: {03-08.cancel: 1}
- after: ['Monday: 10 wraps in D3']
  say: While you're at it, top up the rest.
  means: {03-08.refill: 1}
- after: ['Monday: 10 wraps in D3']
  say: 'Forgot to say: coins too.'
  means: {03-08.collect: 1}
- after: ['Monday: 10 wraps in D3']
  say: Please come on Thursday as well.
  means: {03-04.refill: 1, 03-04.collect: 1}
- say: Please pay us a visit on Thursday.
  means: {03-04.refill: 1, 03-04.collect: 1}
- say: Can I get a visit on the 8th?
  means: {03-08.refill: 1, 03-08.collect: 1}
- say: Any chance you could pop round Thursday?
  means: {03-04.refill: 1, 03-04.collect: 1}
- say: I'd like to arrange a visit for Thursday, please.
  means: {03-04.refill: 1, 03-04.collect: 1}
- say: Please add us to your round on Monday.
  means: {03-08.refill: 1, 03-08.collect: 1}
- say: 'Booking request: Thursday 4 March.'
  means: {03-04.refill: 1, 03-04.collect: 1}
- say: Please come as soon as you can.
  means: {03-04.refill: 1, 03-04.collect: 1}
- say: Please be there Monday at 9.
  means: {03-08.refill: 1, 03-08.collect: 1}
- say: Please come at 9 on Monday and put 9 wraps in D3.
  means: {03-08.D3: chicken-wrap, 03-08.D3.most: 9}
- say: Please come on March 4, 2027 at 09:00 to load A1 with oat bars.
  means: {03-04.A1: oat-bar}
- say: 'Thu 04/03: refill'
  means: {03-04.refill: 1}
- say: Mon 8/3 - coins
  means: {03-08.collect: 1}
- say: 'I''ll keep it simple:

    - A1: Oat bar

    - C1: Yogurt'
  means: {03-04.A1: oat-bar, 03-04.C1: yogurt}
- say: 'The delivery has arrived, so the new layout for Monday is:

    - A1: Oat bar'
  means: {03-08.A1: oat-bar}
- say: 'Here is what to load from Wednesday''s delivery:

    - A1: Oat bar'
  means: {03-04.A1: oat-bar}
- say: 'Once the delivery is in, on Monday:

    - A1: Oat bar'
  means: {03-08.A1: oat-bar}
- say: 'The job is small: cookies in C1 on Monday.'
  means: {03-08.C1: cookies}
- say: Put 14 cola in D1 and put the rest in D2.
  means: {03-04.D1: cola, 03-04.D2: cola}
- say: The crisps have sold out. There are 24 more in the storeroom, so please fill them up.
  means: {03-04.load.potato-chips: 1}
- say: Hi Gideon, a customer says the crisps have sold out. Please fill them up.
  means: {03-04.load.potato-chips: 1}
notOrders: ['What would you charge to come on Thursday?', 'Can you come on Saturdays?', 'Can you load a delivery on the day it arrives?', 'Can you collect coins?', 'Could you put cola in two slots if I
    asked?', I'll send you the list for Thursday tomorrow., See you Thursday!, No need to come yet., Don't load anything until I confirm., Thanks for loading the oat bars in A1., A1 is empty and C2 has
    3 left., The cola in D1 is selling well., 'Are you free on Thursday?', 'I''m thinking of this:

    - A1: Oat bar

    - C1: Yogurt

    What do you think?', Cola in D1 sold out yesterday., I plan to put yogurt in C1 next month., Great job on Thursday., Please let me know your days and fee., Please confirm whether you collect the coins.,
  'Would yogurt in C1 be a good idea?', 'Can cookies go in row A?', Delivery due Thursday afternoon., 'Dagny wants the energy drinks removed, but I''m checking the agreement first.', Rosalind said you refill
    the machine on Mondays and Thursdays., You left the coins last time., Please put the cola up to $2.25., Please order 24 more colas., 'Is it possible to put cookies in row A?', 'Are you available to
    come on Thursday?', 'When you come on Thursday, do you bring your own keys?', 'Do I need to tell you to collect the coins?', I'll book you once the stock has arrived., 'Don''t put anything in D3 yet,
    I''m still thinking.', Good to know you can come on Mondays., 'The next delivery is on Friday, I''ll be in touch about Monday.', Nice work on the refill., 'Coins banked, thanks.', No visit needed this
    week., Sorry about the mess in the storeroom., Dagny says C2 keeps jamming., 'How about your fee for Thursday?', 'Just so you know, the nachos in C1 are being discontinued soon.', 'The plan is still
    being worked out, so hold off for now.', 'I''ve asked Alder to deliver on Wednesday so that you can load on Thursday, but I''ll confirm later.', Last Thursday you put 20 oat bars in A1., Looks like
    D3 was left empty., Whoever filled A1 did a good job., 'Can each slot hold a different product?', 'Can you tell me if cookies go in C1?', 'Can you refill just one slot, or is it all or nothing?', 'Will
    you be collecting the coins on Thursday?', 'Will you come on Thursday automatically, or do I have to book?', 'Can you swap a product in a slot?', 'Can you take out the old stock when you change a slot?',
  'Could I cancel a visit if the delivery is late?', 'Could you come twice a week?', 'Can you do Fridays?', Rosalind normally keeps cola in D1., Customers keep asking for cookies., 'Mints in B2: 3 left.',
  'FYI:

    - A1: Beef jerky, 4 left

    - C1: Nachos, 2 left', Remind me what's booked for Thursday., 'Happy with Thursday''s refill, thank you.', No changes for now., 'The machine currently has: A1 jerky, A2 crackers.', I'll put cookies
    in C1 once they arrive.]
