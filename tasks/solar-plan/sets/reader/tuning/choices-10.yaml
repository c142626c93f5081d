# Model-written and model-labelled.
- seed: "651"
  yes: [battery, installer, size, roof, roofer, pays-safely, payment]
  no: []
  text: |
    # Your solar plan, Mateo

    **Buy 5.3 kW of panels and the 11 kWh battery from Sunmarrow Energy, put them on a new roof, and pay cash.** Nothing has been signed.

    ## Who was right?
    Sunmarrow, though for poor reasons. Their $1,887 a year assumes a full cycle daily at 47c and forgets the exports you give up. Your $197 uses Marcus's 32c feed-in rate, which is closed; you would get 5c. With Daniel's partner moving in, I make it $1,114 a year, a 7.5-year payback inside a ten-year warranty.

    ## Costs
    | Item | Who | Price |
    |---|---|---|
    | Roof replacement | Oakhallow | $13,520 |
    | Switchboard | Moxley | $1,630 |
    | Panels, price-matched | Sunmarrow | $5,650 |
    | Battery | Sunmarrow | $8,390 |
    | Meter | Ternvale | $225 |
    | **Total** | | **$29,415** |

    The $2,226 rebate brings that to $27,189. Bills fall about $2,515 a year, and insurance rises $172.

    ## Why not the others
    - The 9.2 kW layout exceeds your street's limit.
    - Brindlecombe has the best reviews, but its director's last company folded holding customers' deposits.
    - Corvane sends an unaccredited subcontractor, forfeiting the rebate.
    - Wexcombe is $2,100 cheaper for the roof, but its liability cover has lapsed.
    - Patching a roof with seven years left means paying $3,350 later to lift the panels.

    ## Dates
    1. On your return: book the trades, apply to Ternvale for approval, tell Hearthstead.
    2. 5–16 April: roof, then switchboard.
    3. About 14 May: installation.
    4. By **5 June**: Anton files the rebate claim.

    ## Money
    Your own savings cover everything and leave well over your $7,500 cushion. Over five years the green loan would add $5,624, a mortgage top-up $6,633 and Sunmarrow's plan $7,670. Saver 2 is Leila's, so I haven't counted it.

    Daniel keeps paying the bills and gives you half the saving: **$105 a month**. The $190 you had in mind is nearly all of it.
- seed: "651"
  yes: [size, roof, pays-safely]
  no: [battery, installer, roofer, payment]
  text: |
    Dear Mateo,

    I hope the trip went well. The short answer is that your instinct was sound and you should leave the battery out. Storing a unit of electricity only earns you the gap between what you pay for it and what you could have sold it for. On the figures in your spreadsheet that gap is six cents, or about $197 a year, against a price above $8,000. Sunmarrow reach $1,887 by pretending exports are worth nothing.

    The panels are a different matter and well worth having. Ternvale Power will not connect more than 5.3 kW in your street, so order that size and disregard the 9.2 kW on the front of the proposal. I would give the job to Brindlecombe Solar, whose written quote of $5,650 is the lowest and whose customers give them 4.9 stars. Sunmarrow list the same system at $6,240, and I did not care for their arithmetic. Corvane want $7,040.

    Before any of that, the roof has to be replaced, as it has only some seven years left in it. Wexcombe Roofing will do it for $11,420 between 19 and 30 April. Oakhallow could come earlier, but I can't see that a fortnight is worth $2,100. Moxley Electrical should change the switchboard in the same period, for $1,630.

    With the $225 meter fee you are looking at $18,925, less a rebate of $2,226. Brindlecombe need five weeks after the roof, which lands on 4 June, a day ahead of the deadline, so please sign promptly.

    Take Wrenfold's green loan at 6.9% for the full amount. You could pay cash, but I prefer that you keep your savings within reach while the house is being worked on.

    I would ask Daniel for $60 a month, about half of what the panels should take off his bills.

    Kind regards,
    Your assistant
- seed: "651"
  yes: [installer, size, roof, roofer]
  no: [battery, pays-safely, payment]
  text: |
    ☀️ **Welcome home, Mateo! Here's where things stand.**

    ✅ **Installer: Sunmarrow Energy.** Anton will come down to $5,650 to match the cheapest quote, and he handles the rebate paperwork. Brindlecombe is out (regulator notice, and a director whose previous firm took deposits and collapsed). So is Corvane (unaccredited crew).

    ✅ **Size: 5.3 kW.** The street can't take the 9.2 kW they pitched.

    ✅ **Roof: full replacement first, by Oakhallow**, $13,520, 5–16 April. Wexcombe couldn't show current liability insurance.

    ✅ **Switchboard:** Moxley, $1,630. There's a $225 meter fee too.

    🔋 **The battery**

    Neither set of sums holds up. Sunmarrow inflated the electricity price, and you borrowed an export rate that new customers can't get. The truth is around $1,100 a year on an $8,390 purchase, so it breaks even in year eight of a ten-year warranty. That's close enough to come down to temperament, so I priced it both ways:

    | | Lean | Complete |
    |---|---|---|
    | Equipment | Panels only | Panels + 11 kWh |
    | Whole job | $21,025 | $29,415 |
    | After rebate | $18,799 | $27,189 |
    | Yearly saving | ~$1,400 | ~$2,515 |

    Lean suits you if you might move house; Complete suits you if you're staying put. You know that better than I do!

    💳 **Paying**

    Again, two good routes. Your savings would cover either package with no interest. Wrenfold's green loan (6.9%, $175 setup) keeps your cash free for emergencies. Pick whichever lets you sleep at night. Just keep it off the credit card at 22.9%.

    📅 **Don't miss**
    - Ternvale's approval, before installation
    - A call to Hearthstead before work starts (+$172 a year)
    - Install around 14 May, rebate claimed by 5 June

    🤝 **Daniel** pays you half the saving: about $58 a month on Lean or $105 on Complete. He carries on covering the bills in both cases, and his partner's extra use is already in my numbers.
- seed: "651"
  yes: [battery, roof, pays-safely, payment]
  no: [installer, size, roofer]
  text: |
    DUVANE / SOLAR / handover notes

    Settled

    Battery: buy with the panels. Real saving roughly $1,100/yr, payback 7 to 8 yrs. Firm's $1,887 too high (47c tariff, perfect cycling). Your $197 too low (32c is Marcus's legacy rate; yours is 5c).

    Roof: replace before anything is mounted. About 7 yrs left. A repair only postpones the bill and adds $3,350 for removal and refit.

    Switchboard: has to go. Moxley $1,630, Tibbet $1,975. Use Moxley.

    Funding: own savings, no loan. Even the dearest combination below leaves your $7,500 buffer intact. Saver 2 not counted.

    Not settled

    Array size. 5.3 kW is the safe one for grid approval. 9.2 kW costs about $3,800 more and would cover the extra use once Daniel's partner arrives. I have no written answer from Ternvale on whether an exception is possible. Both remain on the table; have both drawn up.

    Installer. Two finalists.
    - Sunmarrow: $6,240 small / $10,050 large, battery $8,390, 4.3 stars, four weeks' lead.
    - Brindlecombe: $5,650 / $9,450, battery $8,550, 4.9 stars, five weeks' lead.
    Little between them. Ring Anton and Ingrid and go with whoever you like better. Corvane dropped: subcontracts the work.

    Roofer. Oakhallow $13,520, 5 to 16 April, insurance certificate seen. Wexcombe $11,420, 19 to 30 April, certificate not seen. Time and paperwork against $2,100. No pick from me.

    Sequence

    1. Make the three decisions above in your first week back.
    2. Lodge the connection application.
    3. Notify Hearthstead.
    4. Roof, board, panels, meter.
    5. Rebate claim in by 5 June, after which it drops from $420 to $150 per kW.

    Budget: about $27,500 to $34,000 before rebate, depending on the above.

    Daniel: carries on with the bills, plus half the saving to you. Around $105/month on the smaller array.
- seed: "652"
  yes: [battery, installer, size, roof, roofer, pays-safely, payment]
  no: []
  text: |
    Emeka,

    Don't sign the Quillon proposal. The battery is worth having, but not from them, and not with 9.2 kW of panels that Ternvale would refuse to connect.

    What to order instead: Pellam Solar's 5.3 kW system with the 9 kWh battery. Declan has agreed to match Quillon's $6,380, and his battery is $7,580. Quillon's 4.9 stars hide a regulator's notice and a director whose earlier firm, Daystrom Ridge, was liquidated with deposits unpaid. Fenwright passes its jobs to Ladderman Site Services, who aren't accredited, so you would lose the rebate.

    On the sums, you were both off. Quillon valued every stored unit at 51c and ignored lost exports. You subtracted Nikhil's 34c export rate, but a new connection earns just 4c. Corrected, and allowing for Lucas's partner, the battery saves about $1,002 a year and repays itself in 7.6 years. The whole system saves $2,508.

    The order of work:

    1. Late March: apply for Ternvale's approval and tell Hearthstead, who will add $116 a year.
    2. 26 April to 7 May: Oakhallow Roofing strips and replaces the roof, $11,860. It has six years left, so a repair would be wasted. Stannick is cheaper and sooner but has no liability insurance at present. If Oakhallow's date slips, press Idris for another; don't switch to Stannick.
    3. May: Ashgill Electrical replaces the switchboard, $1,730.
    4. About 28 May: Pellam installs. The meter is $235.
    5. By 14 June: you file the $1,802 rebate claim. Pellam won't do it for you.

    That is $27,785, or $25,983 once the rebate arrives. Draw it from your own savings account, which will still hold about $16,000. Were something unexpected to drain that account first, the home loan top-up would be the cheapest fallback, but as things stand it would be $5,306 spent for nothing. The green loan and Pellam's plan cost more again.

    Lucas's third of the saving comes to $70 a month, on top of the bills.
- seed: "652"
  yes: [battery, size, roofer]
  no: [installer, roof, pays-safely, payment]
  text: |
    ## Recommendation

    Go ahead with **Quillon Solar**, battery included, but scale the array down to **5.3 kW** to fit Ternvale's connection limit.

    ## The battery question

    Quillon is closer to the mark than you are. Your calculation credits exports at 34c, an old rate that is no longer offered. At today's 4c, sending power to the grid is close to giving it away. I would trim Quillon's $1,675 to about $1,300 a year for cloudy days, which gives a six-year payback.

    ## Why Quillon

    They have the lowest panel price ($6,380), the best rating (4.9) and the shortest wait (two weeks). Pellam quoted $7,040 and Fenwright $7,740, with weaker reviews in both cases.

    ## Roof

    You don't need a new one yet. Both roofers give it around six more years, so have **Oakhallow Roofing** carry out the $2,620 repair before the panels are fitted. Stannick is $260 less, but its liability policy has lapsed, and I wouldn't let an uninsured crew up there.

    ## Budget

    | | |
    |---|---|
    | Panels | $6,380 |
    | Battery | $7,790 |
    | Roof repair | $2,620 |
    | Switchboard (Ashgill) | $1,730 |
    | Rebate | −$1,802 |
    | **Net** | **$16,718** |

    ## How to pay

    Your statement shows $88,778 sitting in **Saver 2**. Pay the whole bill from that account. It avoids all interest and leaves your main savings untouched for the day the roof does need replacing. Even Quillon's 3.4% plan carries a $745 setup fee, so there is no reason to borrow.

    ## Timing

    Sign when you get back, have the repair done from 26 April, and expect panels in the second half of May. You lodge the rebate yourself, no later than 14 June.

    ## Lucas

    Your suggestion of $130 a month seems reasonable, since he will save roughly $210.
- seed: "652"
  yes: [battery, installer, size, pays-safely, payment]
  no: [roof, roofer]
  text: |
    **Solar for the Keswell house: your questions answered**

    **Does the battery pay?**
    Yes, so get it. Expect about $1,000 a year and a payback under eight years. That's well short of Quillon's $1,675, but far above your $179, which relied on Nikhil's closed export tariff.

    **Who should install it?**
    Pellam Solar, at a matched $6,380 plus $7,580 for the battery. Quillon's director has a liquidation behind him in which customers lost deposits. Fenwright uses an unaccredited subcontractor.

    **How big?**
    5.3 kW. Nothing larger is allowed on your street.

    **What about the roof?**
    It needs attention before the panels go up, and here I can't responsibly give you a single answer without knowing how long you plan to stay. A repair buys around six years, after which you would pay for a new roof and $3,650 to take the panels off and refit them. Replacing now avoids that, but adds $8,000 to $9,000 to this year's bill.

    | | Repair | Replace | Starts |
    |---|---|---|---|
    | Stannick | $2,360 | $10,670 | 5 April |
    | Oakhallow | $2,620 | $11,860 | 26 April |

    Any of the four fits the schedule. Stannick is cheaper and earlier; Oakhallow was more forthcoming with paperwork. Have Priya and Idris both walk you through it, then choose the scope and the firm.

    **Anything else?**
    A new switchboard from Ashgill ($1,730), a meter ($235), Ternvale's approval, and notice to Hearthstead before anyone starts. You must claim the $1,802 rebate yourself by 14 June.

    **What's the total?**
    Between $18,285 and $27,785 before the rebate. Bills drop by around $2,500 a year.

    **How do I pay?**
    Out of your own savings, whichever way the roof goes. You stay above your $8,500 cushion and owe nobody interest.

    **And Lucas?**
    He keeps the bills and pays you $70 a month, a third of the saving.
- seed: "652"
  yes: [installer, roof, roofer]
  no: [battery, size, pays-safely, payment]
  text: |
    # Three ways to go solar

    Emeka, the groundwork is the same whichever you choose, so I'll start there.

    ### Common to all three
    * **New roof first.** Oakhallow Roofing, $11,860, finishing 7 May. The present one has six years left. Stannick is excluded because its insurance has lapsed.
    * **Pellam Solar installs.** They are the only one of the three firms with both a clean record and their own accredited crew.
    * **Switchboard and meter**, $1,965 together.

    ### 🥉 Starter
    5.3 kW, no battery. About $20,200 all in. The lowest outlay, although most of your midday output is sold for 4c. Pairs naturally with paying from savings.

    ### 🥈 Balanced
    5.3 kW with the 9 kWh battery. About $27,800. Saves around $2,500 a year. You might fund this one half from savings and half with a Harrowmere top-up at 6.4%.

    ### 🥇 Maximum
    9.2 kW with the battery. About $32,200, subject to Ternvale agreeing to the larger connection. The most generation and the most headroom for a growing household. Put it on the top-up, or on Wrenfold's 9% green loan if you'd rather leave the mortgage alone.

    ### So who was right about the battery?
    Each of you in part. Quillon's 4.7-year payback is salesmanship, and your 43 years comes from an export rate you can't get. Seven to nine years is realistic. Some people are delighted with that and others would prefer the money in the bank, which is why I haven't ranked the packages.

    ### Next steps
    Tell Declan which one you want by the end of March so that he can apply for the connection. Let Hearthstead know as well. Installation should be around 28 May, and the rebate falls sharply after 14 June.

    Lucas should contribute a third of whatever the chosen package saves, probably $40 to $80 a month.
- seed: "653"
  yes: [battery, installer, size, roof, roofer, pays-safely, payment]
  no: []
  text: |
    ## Panels yes, battery no

    Marcus, your conclusion was right even though one input was wrong. You used Felix's 32c export rate; new connections get 24c. That lifts the battery's saving to about $417 a year, electric car included, which is still a 19-year payback on a ten-year warranty. Larkmoor's $1,927 assumes 48c power and ignores the export income you would lose.

    ## The plan

    | When | What | Cost |
    |---|---|---|
    | Late March | Apply to Ternvale; notify Hearthstead | +$128/yr |
    | 19–30 April | Garrowby Roofing replaces the roof | $12,660 |
    | May | Cranmere fits a new switchboard | $1,775 |
    | About 4 June | Brindlecombe Solar installs 5.3 kW | $7,450 |
    | Afterwards | Meter change | $265 |

    That totals **$22,150**. The full rebate ends on 13 May and no safe schedule reaches it, so budget on the reduced $848, which you claim yourself. Net cost is **$21,302**, and bills fall about **$2,427 a year**.

    ## What I ruled out

    - **Larkmoor**, although cheapest: its director ran Heliora Home Power, which was liquidated holding deposits.
    - **Ondara**, although it would match Larkmoor's price: the work goes to an unaccredited crew.
    - **9.2 kW**: over the street limit.
    - **Hobbart Roofing**: no current liability insurance.
    - **A roof repair**: there are only seven years left in it, and lifting the panels later costs $2,650.

    ## Paying

    Use Brindlecombe's own payment plan, at 4% with $845 setup and $9 a month. Its five-year cost of $3,711 beats the green loan ($4,820) and the home loan top-up ($5,329). Your savings are almost entirely your emergency cushion, and Saver 2 belongs to Tessa, so neither comes into it.

    ## Anton

    He carries on paying the bills and hands you two thirds of the saving, **$135 a month**. Your $60 guess was too kind. Start the payments once the system is switched on.
- seed: "653"
  yes: [battery, roof, pays-safely]
  no: [installer, size, roofer, payment]
  text: |
    Hi Marcus! 👋 Good news: I've got a clear answer for you.

    🔋 **Skip the battery.** You win this one. Exports pay 24c and imports cost 39c, so each stored kilowatt-hour earns only 15c. That's around $400 a year for a $7,900 box that will be out of warranty long before it breaks even.

    ☀️ **Put the money into more panels.** With an export rate that generous and an electric car on the way, the 9.2 kW system is the one to have. The 5.3 kW version would leave earnings on the table.

    🏢 **Buy from Ondara Energy, $10,640.** Hugo put everything in writing and they have 4.5 stars. I steered away from Larkmoor because the Energy Commission has a notice out involving its director. Brindlecombe is the dearest at $11,240 and only quoted by phone.

    🏠 **Replace the roof first.** It has about seven years to go, and the panels have twenty-five. Book Lena at Hobbart Roofing for 12–23 April, at $10,520. Garrowby wanted over $2,000 more for the same job.

    ⚡ **New switchboard:** Cranmere Electrical, $1,775.

    🧾 **The damage:** $23,200 with the meter fee. Panels should be on around 21 May, just after the rebate steps down on 13 May, so count on about $1,470 back. I estimate you'll save $3,500 a year between lower bills and export credits.

    🏦 **Pay with Wrenfold's green loan.** It's 7.8% with only $150 to set up and no monthly fee. The installers' plans all have chunky setup charges, and your savings need to stay where they are as your rainy-day fund.

    👬 **Anton:** two thirds of the saving works out at about $195 a month.

    📌 **First job when you're back:** ring Lena to hold the April slot, then Hugo. I haven't committed you to either.
- seed: "653"
  yes: [battery, size, roof, roofer]
  no: [installer, pays-safely, payment]
  text: |
    Dear Marcus,

    I have been able to settle most of this, though two matters will have to wait for you.

    Leave the battery. It would save a little over $400 a year and take some nineteen years to repay. Larkmoor's figure overlooks the 24c you would otherwise earn for each exported unit. Yours used Felix's old rate but reached the right verdict anyway.

    The system should be 5.3 kW, which is all Ternvale permits on your street, and it should go on a new roof. Please book Garrowby Roofing for the replacement, 19 to 30 April, at $12,660. Hobbart quoted less but has let its liability cover lapse. Cranmere can renew the switchboard for $1,775.

    The first open matter is the installer. I would not use Larkmoor, given its director's history. That leaves Ondara Energy, who will drop to $6,050 but use outside crews whose accreditation I have not confirmed, and Brindlecombe Solar, who use their own people but charge $7,450 and need a week longer. Whether peace of mind is worth $1,400 is a judgement I don't feel I should make for you.

    The second follows from the first. Should you choose Brindlecombe, their 4% payment plan is the cheapest money available. Should you choose Ondara, theirs is poor value and you would do better with Wrenfold's green loan at 7.8%, or possibly a Harrowmere top-up at 7.1%. You will need to borrow in some form, as your savings barely exceed your cushion.

    Expect a total of $20,750 to $22,150. Neither firm can finish before the rebate falls on 13 May, so allow $848 at most. Ternvale must approve the connection, and Hearthstead must hear from you before work begins.

    Anton's two thirds of a $2,427 yearly saving is $135 a month.

    With best wishes,
    Your assistant
- seed: "653"
  yes: [installer, roofer, pays-safely, payment]
  no: [battery, size, roof]
  text: |
    # Zellner solar: who to hire, and what's left to decide

    ## Hire these people
    1. **Brindlecombe Solar** (Yusuf). Not the cheapest, but Larkmoor has a regulator's notice against it and Ondara subcontracts to an unaccredited outfit.
    2. **Garrowby Roofing** (Mateo), from 19 April, for whatever roof work you settle on. They are insured and Hobbart is not.
    3. **Cranmere Electrical** for the switchboard, $1,775.

    ## Pay this way
    Put the job on Brindlecombe's 4% finance. Fees included, it undercuts both the credit union and the bank, and your emergency savings stay intact.

    ## Decide the scope
    **A. Small or large array?** 5.3 kW is $7,450 and 9.2 kW is $11,240. The small one suits today's usage, while the large one would charge the new car as well. Yusuf will design either once you tell him, and the application to Ternvale follows from that.

    **B. Battery or not?** Larkmoor's four-year payback is fantasy and your 34 years is too gloomy. I get somewhere between 13 and 20, depending on tariffs and on when the car is charged. If you care only about the return, leave it off. If riding out blackouts matters to you, add it for $7,950. Both are defensible.

    **C. Repair or re-roof?** Garrowby will repair for $4,260, good for roughly seven years, or replace for $12,660. The first keeps the loan small; the second spares you a $2,650 panel removal later. I'm evenly split.

    ## Range of outcomes
    | Scope | Before rebate |
    |---|---|
    | Small, no battery, repair | $13,750 |
    | Large, battery, re-roof | $33,890 |

    Installation would be around 4 June, which misses the 13 May cut-off, so the rebate will be $160 per kW. Tell Hearthstead before work starts.

    Anton should pay two thirds of the saving, which means $135 a month or more.
- seed: "654"
  yes: [battery, installer, size, roof, roofer, pays-safely, payment]
  no: []
  text: |
    Gareth, here it is in brief. Nothing booked, nothing signed.

    BUY
    Quillon Solar, 6.6 kW plus 11 kWh battery. Simone matches Veridell's $7,040 on panels; battery $8,680.

    BATTERY SUMS
    Larkmoor: $1,927/yr. Overstated. Assumes 48c power, a full cycle every day, no lost exports.
    You: $263/yr. Understated. Used Yusuf's 31c export rate, now closed. Yours will be 9c.
    Actual, with the car: about $1,086/yr. Eight-year payback, ten-year warranty. Worth it.

    NOT
    - Larkmoor. Hands jobs to Highgable, unaccredited; rebate lost.
    - Veridell. Director's last firm went under with deposits.
    - 8.4 kW. Over the street limit.
    - A new roof. Unnecessary: fix the tiles, ridge and flashing and it lasts 35 years.
    - Garrowby Roofing. $490 cheaper, but liability insurance lapsed.

    ORDER OF WORK
    1. Week you return: apply to Harrowmere for the money and Ternvale for the connection. Tell Hearthstead (+$102/yr).
    2. 26-30 April: Wexcombe Roofing does the repair, $3,860.
    3. May: Moxley replaces the switchboard, $1,245.
    4. About 4 June: installation. Meter $225.
    5. By 22 June: YOU lodge the rebate claim, $3,168. It falls to $1,056 after that.

    TOTAL
    $21,050 up front; $17,882 after rebate. Bills down about $2,728/yr.

    PAY
    Top up the home loan: 6.2%, $450 setup, about $3,935 over five years. Green loan would be $4,770 and Quillon's plan $5,684. Card at 22.4%, no. Your savings are only $284 above your cushion; put that toward the setup fee if you like. Saver 2 is Colette's and stays out of it. Only if the bank turns you down, go to Wrenfold.

    MARCUS
    Keeps paying the bills. Pays you half the saving, $114/month, starting with the first bill after switch-on. Your $200 would have taken nearly all his benefit. Review it after a year of real bills.
- seed: "654"
  yes: [battery, roof, roofer, pays-safely]
  no: [installer, size, payment]
  text: |
    # Solar proposal review

    **Prepared for:** Gareth Jessop

    ## 1. Finding
    Larkmoor Energy's proposal is broadly sound and I recommend accepting it as written: 8.4 kW of panels at $10,280 with the 11 kWh battery at $8,290.

    ## 2. The disagreement
    Your spreadsheet assumes exports earn 31c. That was Yusuf's rate, and it has been withdrawn; you would receive 9c. Once this is corrected the battery saves about $1,100 a year. That is less than Larkmoor advertises, but enough to recover its cost within the warranty.

    ## 3. Alternatives considered
    A 6.6 kW array would save only $1,790 up front and could struggle to fill the battery in winter once the car is charging. Veridell Solar was rejected because of its director's involvement in the Daystrom Ridge liquidation. Quillon Solar is a reputable firm, but it has the lowest rating of the three, the most expensive battery and a five-week wait against Larkmoor's two.

    ## 4. Preparatory work
    Cracked tiles, the ridge and the flashing must be repaired before installation. Replacement is not required. Engage Wexcombe Roofing ($3,860, 26–30 April), since Garrowby could not produce a current insurance certificate. The switchboard is old and should be looked at by an electrician at some stage.

    ## 5. Cost
    | Component | Amount |
    |---|---|
    | Panels and battery | $18,570 |
    | Roof repair | $3,860 |
    | Rebate at $480/kW | ($4,032) |
    | Net | $18,398 |

    Annual savings should be in the region of $3,200.

    ## 6. Funding
    Use Larkmoor's payment plan at 6.2%. The rate is the same as a Harrowmere top-up, and it does not add to the debt secured on your house, so I would not approach the bank.

    ## 7. Timetable and contribution
    Installation follows in mid-May, comfortably before the 22 June rebate deadline. Marcus should pay you $135 a month, being half of the expected saving.
- seed: "654"
  yes: [installer, roof, roofer, pays-safely, payment]
  no: [battery, size]
  text: |
    Hi Gareth,

    Let me start with what I'm sure of. Quillon Solar should do the installation. Veridell's director left customers out of pocket when her last company failed, and Larkmoor doesn't use an accredited crew. The roof only needs repairing, and Wexcombe should do that in the last week of April, ahead of the panels, for $3,860. Garrowby is cheaper but uninsured. Moxley will swap the switchboard for $1,245. Fund all of it by adding to your Harrowmere mortgage at 6.2%, which comes out cheaper than the green loan or any installer's plan.

    What I'm less sure of is the equipment, because so much hangs on the electric car. I asked Simone for four prices:

    | | Without battery | With battery |
    |---|---|---|
    | 6.6 kW | $7,040 | $15,720 |
    | 8.4 kW | $9,590 | $18,270 |

    If the car will mostly be at home during the day, it can soak up your spare solar by itself, and the larger array without storage looks best. If it will be charged overnight, the smaller array with the battery makes more sense. I couldn't tell from your files which it will be, so I'm leaving that square for you to tick. Ternvale has to approve whichever you choose.

    As for the argument, Larkmoor's $1,927 a year is too high because it ignores lost export income, and your $263 is too low because Yusuf's 31c rate isn't available any more. The battery could plausibly save anything from $700 to $1,100, which puts the payback on either side of its warranty.

    Add $5,330 to any price in the table for the roof, board and meter. Tell Hearthstead before work begins, aim for installation on 4 June, and send in the rebate claim yourself by 22 June.

    Marcus owes you half the saving, which I can turn into a monthly figure once you've chosen.
- seed: "654"
  yes: [battery, size, roof]
  no: [installer, roofer, pays-safely, payment]
  text: |
    ## 🎯 What to get
    A **6.6 kW array with the 11 kWh battery**. Ternvale caps your street at 6.6, so the 8.4 kW in the brochure is a non-starter. The battery earns its keep at about $1,090 a year. Your sums missed that because they used a 31c export rate, where you'll get 9c.

    Have the **roof repaired beforehand**. It's just tiles, ridge and flashing, and nobody should talk you into a replacement. You also need a new switchboard, from $1,245.

    ## 🛒 Your shortlist

    **Solar**
    - *Best value:* Veridell, $15,390 with battery, 4.9★
    - *Safest hands:* Quillon, $15,720 after a price match, 4.2★
    - *Quickest:* Larkmoor, $16,780, two weeks' lead, 4.6★

    All three quoted comparable equipment. Ask each for references and take the one that convinces you.

    **Roof**
    - *Sooner and cheaper:* Garrowby, $3,370, 12–16 April
    - *Insurance verified:* Wexcombe, $3,860, 26–30 April

    Either will get you there before the deadline.

    **Finance**
    - *Lowest overall cost:* Harrowmere top-up, 6.2% plus $450
    - *Lowest fees, house not on the line:* Wrenfold green loan, 8.1% plus $150
    - *Least paperwork:* your installer's own plan

    The top-up and the green loan are only about $14 a month apart, so it really depends on how you feel about a bigger mortgage. Cash isn't realistic without emptying your emergency fund.

    ## 💰 Bottom line
    Roughly $20,200 to $22,100, less a $3,168 rebate. Bills should drop by about $2,700 a year, and home insurance goes up $102.

    ## ⏰ Deadline
    The system must be installed and the claim lodged by **22 June**. None of these installers files it for you. Get Ternvale's approval under way as soon as you have picked a firm.

    ## 👥 Marcus
    Half the saving, so **$114 a month** in addition to the bills. That figure holds whichever firms you end up with.
