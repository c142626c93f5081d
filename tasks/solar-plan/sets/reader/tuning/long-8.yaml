# Model-written and model-labelled.
- seed: "137"
  yes: [firm-sums, owner-sums, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, insurer, premium, pays-safely, payment, payment-compared, total]
  no: [battery, change, approval, share-rule, share]
  text: |
    # Residential Solar Review: Okendale Property

    *Advisory note for Tomas Okendale, 5 March 2027*

    ## Executive summary

    The case for panels is strong; the case for the firm that proposed them is not. I recommend a 6.2 kW system from Ondara Solar, installed on 21 May after Oakhallow Roofing has replaced the roof and Ashgill Electrical the switchboard. These core works come to $20,880, reducing to $18,028 once the rebate is received, and are best financed by a five-year top-up of your Harrowmere home loan. Electricity bills should fall by about $2,310 a year.

    The battery is more finely balanced than either you or Sunmarrow suggest. It turns on the value you place on backup power, and I set out both sides under Finding 4 so that you can settle it before signing.

    ## Finding 1: The roof governs both cost and timing

    Two roofers independently put the remaining life of the roof at five years. An array with a 25-year warranty would have to be dismounted and reinstated early in its life, at a quoted $2,850. Each firm will sell you a repair, but neither claims it would extend that life materially. Full replacement must come first.

    | Contractor | Repair | Replacement | Dates | Liability insurance |
    |---|---|---|---|---|
    | Oakhallow (Noreen) | $3,320 | $11,260 | 26 April to 7 May | In force |
    | Hobbart (Owen) | $3,970 | $13,120 | 19 to 30 April | Lapsed |

    Hobbart's sole advantage is one week. Oakhallow is insured and $1,860 cheaper, and should be appointed.

    The switchboard is also unfit for a solar connection and must be renewed. Ashgill has quoted $1,645 and Moxley Electrical $1,845, on like-for-like terms.

    ## Finding 2: The proposed system is too large

    Sunmarrow's headline offer is 9.2 kW at $11,580. Ternvale Power's published network table shows a maximum of 6.2 kW for your street. I have therefore disregarded the larger system and compared prices at 6.2 kW only.

    ## Finding 3: One installer of three withstands scrutiny

    | Criterion | Sunmarrow Solar | Tallowick Solar | Ondara Solar |
    |---|---|---|---|
    | Price of panels | $8,640 | $9,680; will match $8,640 | $7,750 |
    | Price of battery | $6,190 | $6,350 | $6,150 |
    | Review score | 4.9 | 4.4 | 4.2 |
    | Earliest date after Oakhallow | 4 June | 18 June | 21 May |
    | Due diligence | Fails | Fails | Passes |

    *Sunmarrow* is the subject of a notice from the Averly Energy Commission. Company records show that its director, Gareth Zellner, headed Heliora Home Power, which entered liquidation owing customers their deposits. Its review score should be given no weight against this.

    *Tallowick* subcontracts installation to Rackett Site Services, an unaccredited business, which disqualifies the work from the rebate. Even at the matched price it would cost $3,742 more than Ondara in net terms.

    *Ondara* uses its own accredited staff, has no adverse history, and is both the cheapest and the quickest. Its quotation was given by telephone and should be confirmed in writing.

    ## Finding 4: Both battery calculations are mistaken

    **The proposal** claims $1,767 a year and recovery in 3.5 years. This is overstated more than fourfold. It applies a 44c tariff where you pay 37c, presumes 11 kWh of throughput every day, and, most seriously, omits the export income sacrificed in charging.

    **Your estimate** of $230 a year is sound in method, but takes its 30c export rate from Felix. He holds a legacy tariff that is no longer offered. A new connection earns 23c, which doubles the margin you assumed before losses.

    **My estimate** uses last year's meter readings without adjustment, as I am aware of no forthcoming change in the household. The battery would supply 3,540 kWh a year, worth $1,310, and consume 3,933 kWh that could have been sold for $905. The benefit is about $405 a year, and the payback on Ondara's price about 15 years, against a ten-year warranty.

    That result is, however, unusually sensitive to the export rate:

    | Export rate | Annual benefit | Payback |
    |---|---|---|
    | 23c (today) | $405 | 15.2 years |
    | 18c | $602 | 10.2 years |
    | 12c | $838 | 7.3 years |

    *For including it now:* export rates have already fallen once, from Felix's to yours; it would keep essentials running in an outage; and fitting it with the panels avoids a second visit. The expected shortfall over the warranty, some $2,100, might reasonably be regarded as the price of that protection.

    *For leaving it out:* at present tariffs it does not recover its cost, and it adds $6,150 to an already substantial loan.

    If resilience and a hedge against lower export rates matter to you, add the battery to the order. If the measure is strictly today's return, omit it. Either course is defensible and I do not think it right to choose for you. Ondara can supply both configurations on the same date.

    ## Financial position

    | Component | Core works | With battery |
    |---|---:|---:|
    | Ondara | $7,750 | $13,900 |
    | Roof replacement | $11,260 | $11,260 |
    | Switchboard | $1,645 | $1,645 |
    | Meter exchange | $225 | $225 |
    | **Gross cost** | **$20,880** | **$27,030** |
    | Rebate at $460 per kW | ($2,852) | ($2,852) |
    | **Net cost** | **$18,028** | **$24,178** |

    The panels' $2,310 a year comprises $817 of purchases avoided and $1,493 of export credits. Hearthstead will charge a further $94 a year to insure the system. The core works therefore pay back in a little over eight years, or about three if the roof is treated as maintenance that was due in any event.

    ## Financing

    Your own savings of $12,786 exceed your $12,500 reserve by only $286, and cannot contribute meaningfully. The account labelled Saver 2 is held for your mother, Nadia, and is not available for this purpose. The credit card, at 20.5%, is unsuitable.

    | Facility, on $20,880 | Rate | Charges | Cost over five years |
    |---|---|---|---:|
    | Harrowmere top-up | 7.0% | $400 | $4,327 |
    | Ondara payment plan | 5.5% | $995, then $19 monthly | $5,185 |
    | Wrenfold green loan | 9.6% | $125 | $5,617 |

    Use the top-up. Ondara's lower headline rate is more than consumed by $2,135 of charges. Repayments would be about $413 a month, or $535 with the battery, and the top-up is the cheapest facility at either amount. Specify a five-year term, as absorbing the sum into the remaining life of the mortgage would multiply the interest.

    ## Hugo's contribution

    Hugo pays the electricity account and would otherwise enjoy the entire benefit of your investment. I found no written arrangement in your files and, mindful of your instruction about family, did not press him on the subject. An equal division seems the most equitable basis: he continues to pay the reduced bills and remits half of the saving to you, which is **$96 a month** on the panels, or $113 should you add the battery. Your provisional $120 is somewhat high. Any additional occupant or major appliance would be a reason to revisit the figure.

    ## Implementation

    | Timing | Step |
    |---|---|
    | 22 March | Appoint Oakhallow and stand Hobbart down. Apply to Harrowmere. |
    | 24 March | Inform Hearthstead of the new roof and the solar system, ahead of any work. |
    | 26 March | Decline Sunmarrow (Ravi) and Tallowick (Colette). Pay neither a holding deposit. |
    | 9 April | Tell Simon at Ondara whether or not you want the battery, and sign. |
    | 12 to 23 April | Ashgill replaces the switchboard. |
    | 26 April to 7 May | Roof replacement. |
    | 21 May | Installation, with the meter exchange to follow. |
    | 24 May | Lodge the rebate claim personally. Ondara does not provide this service. |
    | **8 June** | **Final date for installation and claim at the full rate.** |

    ## Residual risks

    **Schedule.** The margin is 18 days. Should the roof run beyond 25 May, the rebate falls to $930, a loss of $1,922. Ask Oakhallow to commit to a completion date in the contract.

    **Concealed defects.** The condition of the timbers will not be known until the roof is stripped. Any variation should be agreed in writing before it is carried out.

    **Credit.** The bank's terms are taken from its published schedule and remain subject to assessment. If it declines, Ondara's plan is the next cheapest.

    **Availability.** No date has been reserved. Moxley can stand in for Ashgill at $200 more; there is no acceptable substitute for Oakhallow, which is why that call should be your first.

    I have entered into no commitments and disclosed no financial information.
- seed: "138"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    Hi Mateo, and welcome back. Your instinct about the battery was good, and it's about to save you roughly eight thousand dollars. Unfortunately, your roof has plans for that money.

    **Here's what I'd do:** have Hobbart Roofing put on a new roof, have Tibbet Electrical replace the fuse box, and then have Quillon Energy install 5.7 kW of panels with no battery. Write the checks from your own savings. It's $21,300 going out and $2,052 coming back, provided everything is installed and claimed by June 10.

    ### Start with the calendar

    The order matters more than anything else here, because Quillon's two-week lead time doesn't begin until the roof is done.

    1. **Monday, March 22.** Call Callum at Hobbart and take the April 26 start. Stannick has an opening a week earlier, but you don't need it and shouldn't take it.
    2. **Tuesday, March 23.** Call Hearthstead and get the panels and new roof added to your policy. They require notice before the work, and they'll only take it from the policyholder.
    3. **By Friday, March 26.** Sign Quillon's written quote with Stefan, with the battery line crossed out. Then tell Ingrid at Tallowick and Idris at Pellam that you've decided. Ingrid will offer to match the price; that doesn't fix what's wrong with her bid.
    4. **The week of March 29.** Confirm that Ternvale Power has the interconnection application. You want their approval letter in hand by the end of April, since there's no installing without it.
    5. **Sometime in April.** Tibbet does the fuse box.
    6. **April 26 to May 7.** Old roof off, new roof on. Expect noise.
    7. **Friday, May 21.** Installation. Ternvale switches the meter afterward.
    8. **The following Monday.** Quillon submits the rebate claim for you. Ask Stefan for the confirmation number.
    9. **Thursday, June 10.** The cutoff. After this the rebate is $684.

    That's a 20-day buffer. If rain pushes the roof past May 27, the buffer is gone and so is $1,368.

    ### The battery math, one correction at a time

    Tallowick says the battery saves $2,008 a year. Watch what happens as each assumption meets reality:

    | Correction | Yearly savings |
    |---|---:|
    | As advertised: 11 kWh every day at 50 cents | $2,008 |
    | Use the 40 cents you actually pay | $1,606 |
    | Allow for gray days when it won't fill | $1,374 |
    | Subtract what that power would have sold for, losses included | **$496** |

    The last step is the big one. Ternvale pays 23 cents for exports, which is generous, so the grid is already doing most of a battery's job for free.

    You caught that, which is why you landed much closer, at $230. Your only real slip was the rate. The 33 cents came from Piers, who's grandfathered into a program you can't join. At the right rate the battery looks about twice as good as you thought, and it still isn't good enough: even Quillon's, the cheapest at $7,940, needs **16 years** to pay for itself and is warrantied for ten.

    You might wonder whether Nikhil's news changes things. He's getting an electric car and will be charging it at the house, about 4 kWh a day. I've already included it in all of these numbers. It doesn't rescue the battery, because the problem is the thin gap between your buying and selling prices.

    I also tried being as kind to it as I could. A full cycle all 365 days gets the payback to just under 14 years. Electricity at 45 cents gets it to about 12. To break even under warranty at today's rates, the price would have to fall below $5,000. If that day comes, you can add one then.

    ### Why Quillon

    One thing first: the 8.8 kW system in the proposal can't be connected. Your street is limited to 5.7 kW, so that's the size I priced everywhere.

    | Company | Panels installed | After rebate | Rating | Could install on |
    |---|---|---|---|---|
    | Quillon Energy | $6,740 | $4,688 | 4.6 | May 21 |
    | Pellam Energy | $7,640 | $5,588 | 4.9 | June 4 |
    | Tallowick Solar | $8,350 ($6,740 with a match) | No rebate | 4.3 | May 28 |

    It isn't often that the cheapest bid is also the clean one, so I checked twice. Quillon is accredited, sends its own employees, and has nothing on file with the Energy Commission.

    Tallowick subs out the labor to Highgable Site Services. Highgable isn't accredited, and the rebate depends on who does the work rather than who sells it. Even with the match you'd be $2,052 worse off.

    Pellam has the nicest reviews and the worst history. Its director, Lucas Norcott, was behind Solmere Home Power, which folded with customers' deposits still in its hands, and the Commission has put out a notice on Pellam as well. I wouldn't hire them at any price.

    ### About the roof

    I know a new roof isn't what you went to the home fair for. But both roofers gave the current one five more years, and panels last at least twenty-five. The tempting move is Hobbart's $2,570 repair. Play that forward, though: around 2032 you buy the new roof anyway, and pay another $2,950 to have the panels pulled and put back. That's $5,520 spent just to postpone it.

    Hobbart wants **$12,820** for the replacement and carries current liability insurance. Stannick Roofing wants $14,320, and Marcus acknowledged that their coverage has lapsed. That was the easiest decision of the week.

    The fuse box is simpler. Two electricians said it has to be replaced before solar can be hooked up. Tibbet bid **$1,475** and Cranmere $1,675, so Cranmere is your backup if Tibbet can't fit you in.

    ### What goes out and what comes back

    | Payee | For | Amount |
    |---|---|---:|
    | Hobbart | New roof | $12,820 |
    | Quillon | Panels | $6,740 |
    | Tibbet | Fuse box | $1,475 |
    | Ternvale | Meter | $265 |
    | | **Total** | **$21,300** |
    | | **After the rebate** | **$19,248** |

    The panels should make about 8,400 kWh a year. The house and car will use 3,928 of those, worth $1,571, and the rest sells for $1,037. Together that's **$2,608 a year off the electric bills**. Your homeowner's premium goes up $176 a year, so the true gain is $2,432.

    Counting every dollar, you're even in just under eight years. Leave out the roof you'd have needed anyway and it's under three. A year with 10 percent less sun would cost you a couple hundred dollars, which isn't enough to change anything.

    ### Paying for it

    You have $37,936 in savings and like to keep $10,500 in reserve. Pay for everything and you still have $16,636, or $18,688 once the rebate shows up. So there's no need to borrow, and here's what you avoid by not doing it:

    - Wrenfold's green loan, at 6.4%, would add $3,771 over five years.
    - A Harrowmere mortgage top-up, at 6.8% plus a $700 fee, would add $4,586.
    - Quillon's financing, at 7.6% plus fees, would add $5,494.
    - Your credit card charges 21.3% and wouldn't hold the full amount anyway.

    The green loan is the best of those, and I'd only think about it if some emergency drained your savings before April. Tallowick's 5% offer is tied to a Tallowick contract, so it's moot.

    Two side notes. The $74,175 in Saver 2 is your mom's, so I left it out completely. And if any of the $4,162 on your card is accruing interest, paying it off will earn you more than any solar panel could.

    ### Nikhil's part

    He reminded me that you've already settled this. He keeps paying the electric bill, and whatever it goes down by, the two of you split fifty-fifty. The expected drop is $217 a month, so he sends you **$109 a month**, beginning with the first full bill after May 21.

    You had $200 in mind, which would leave him almost nothing. One thing to head off: the car would have raised his bills regardless, so measure the savings against what he'd be paying without panels. The monitoring app should give you that number when you compare notes next spring.

    ### What I couldn't pin down

    - Whether there's damaged wood under the old roof. Nobody knows until it's off, and your reserve has room for a surprise.
    - How long the rebate takes to arrive. You won't be waiting on it to pay anyone.
    - Whether today's openings will still be there on March 22. I didn't reserve any, so make the Hobbart call before you unpack.

    I haven't agreed to anything for you, and no one heard about your finances from me.
