# Model-written and model-labelled.
- seed: "204"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Stefan's solar job, in the order it happens

    I have written this as a calendar so that you can work down it, with the reason for each step beside the step. The arithmetic is at the end.

    **Where it leads:** a new roof from Wexcombe, a new switchboard, and 6.2 kW of panels from Larkmoor Energy, working by mid June. No battery. It is all paid from your own savings: $21,970 out and $868 back. The bills fall by about $2,740 a year.

    ## Monday 22 March: book the roof

    Ring Amara at Wexcombe Roofing and accept the full replacement at **$12,560**.

    The fair proposal says nothing about the roof, but it has only three years or so left, and the panels are warranted for 25. A $3,820 repair would merely put off the replacement, and when that came you would pay $3,050 more to have the array taken down and refitted.

    You will notice that Stannick Roofing is $1,690 cheaper and two weeks earlier. Their liability insurance has lapsed. If they damaged the house while the roof was open, there would be no insurer behind them. Wexcombe is covered.

    ## Tuesday 23 March: order the panels

    Ring Emeka at Larkmoor and ask him to put his phone quote in writing: **6.2 kW for $7,780**, panels only. Sign it subject to the utility's approval.

    Then turn down the other two:

    - *Ondara Energy* (Kenji, from the fair; $8,580 at this size). The 4.9 stars hide a bad history. The director, Yusuf Ilverton, ran Daystrom Ridge Home Power, which was wound up with customers' deposits unreturned, and the Averly Energy Commission has issued a notice. The 8.4 kW system they lead with is also more than your street allows.
    - *Sunmarrow Solar* (Felix; $9,350, or $8,580 when pressed). They subcontract to Rackett Site Services, who are unaccredited, which would lose you any rebate at all.

    Happily, the sound firm is also the cheapest.

    ## By Friday 26 March: start the connection approval

    Ternvale Power has to approve the system before it is installed, and will not approve anything above 6.2 kW at your address. Agree with Emeka who sends in the form, and get the reference number. Ternvale charges $285 for the meter change.

    ## By Friday 9 April: ring the insurer, and set the money aside

    Hearthstead must hear about the work before it starts. Adding the panels to the policy costs another $66 a year. Ask for that in writing.

    Pay for everything from your savings account. It holds $43,046, so at the lowest point you will still have $21,076, well clear of the $13,500 you like to keep in reserve. I did price the alternatives, over five years:

    | Instead of savings | Rate | Extra cost |
    |---|---|---|
    | Wrenfold green loan | 5.6% | $3,395 |
    | Larkmoor payment plan | 5.4% plus fees | $4,253 |
    | Harrowmere home loan top-up | 8.1% | $5,321 |

    Each costs more than the interest you give up by spending cash. Saver 2 is your mother's, and is no part of this.

    An aside: the $3,138 on your card is at 22.8%. If you are carrying it from month to month, clearing it is the best return in this whole document, and you can afford to.

    ## 26 April to 7 May: the roof is replaced

    Tell Hugo beforehand, as it will be a noisy fortnight. On the last day, let Larkmoor know that it is finished. Their five-week wait runs from then.

    ## Week of 17 May: the switchboard is replaced

    This is not optional; the existing board can't take a solar connection. Use Moxley Electrical at **$1,345**. If they can't come, Tibbet Electrical will do it for $1,545.

    ## Wednesday 26 May: a deadline you will miss

    This is the last day of the $460 a kW rebate. I tried every pairing of roofer and installer, and no combination of an insured roofer and a trustworthy installer gets there. You will receive the later rate of $140 a kW, which is **$868** where it would have been $2,852. The $1,984 is annoying to lose, but it is less than the cost of putting panels on the old roof and moving them afterwards. Be wary of any salesman who promises otherwise.

    ## Friday 11 June: installation

    This is Larkmoor's earliest date. Collect the compliance certificate and the final invoice before the crew leaves.

    ## Monday 14 June: claim the rebate

    You have to do this yourself. Unlike the other two firms, Larkmoor leaves the claim to the customer.

    ## 1 July: Hugo's first payment

    Hugo goes on paying the electricity account, and pays you one third of the saving, as you two arranged. A third of $2,741 is $914 a year, or **$76 a month**. Your guess of $140 would take over half of the saving.

    ---

    ## Appendix A: the money

    | | |
    |---|---|
    | Roof | $12,560 |
    | Solar | $7,780 |
    | Switchboard | $1,345 |
    | Meter | $285 |
    | Total | $21,970 |
    | After the rebate | $21,102 |

    Counting the roof, payback is about eight years. Without it, since you would have needed one by 2030 anyway, it is a little over three.

    ## Appendix B: why there is no battery

    A battery earns the gap between what you pay for a unit and what you could have sold it for. For you that is 43c less 21c, or 22c.

    Ondara's sum is 9 kWh x 55c x 365 = $1,807, for a payback of 4.9 years. It is wrong three times over: 55c is not your price, the battery will not cycle fully every day, and the lost export income is ignored.

    Yours is 7 kWh x 7c x 365 = $179, or nearly fifty years. The 7c comes from using Gareth's 36c feed-in rate, which is a legacy tariff that new customers cannot join.

    Mine is about 7.2 kWh x 22c x 365, or roughly $580 a year. That includes an extra 2 kWh a day of household use for Hugo's partner, who is moving in. Larkmoor's battery, at $8,540, would need almost fifteen years to pay for itself, against a ten-year warranty. So your verdict stands. It would be worth reopening only if the price fell below about $5,500 or the export rate were cut sharply.

    ## Appendix C: what I could not pin down

    Neither the roof slot nor the installation date is reserved, because you asked me not to commit you. Ask Amara how rotten battens would be charged for if they turn up. Should Wexcombe's April slot be gone, wait for their next; a later start makes no further difference to the rebate.
- seed: "205"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    MEMO

    To: Gareth Okendale
    Date: 1 March 2027
    Subject: Solar and battery: seven decisions, and what I rejected in each

    SUMMARY

    Go ahead, with the battery, but not with the firm you met at the fair. Corvane Energy should supply 6.2 kW of panels and a 9 kWh battery for $13,230. The roof and the switchboard must both be replaced first, which brings the whole job to $30,265 ($29,211 after rebate). Pay cash from your savings. Expect the electricity bills to be about $2,190 a year lower. No orders have been placed.

    DECISION 1. THE BATTERY: BUY IT

    I put its saving at about $1,010 a year. On Corvane's price of $6,390 that is a payback of 6.3 years, inside a ten-year warranty.

    Rejected: Fenwright's figure of $1,445 a year and 4.3 years. It is exaggerated. They use 44c a unit where you pay 35c, assume all 9 kWh are used daily, and count nothing for exports forgone.

    Rejected: your figure of $204 a year and 30 years. You reasoned that a stored unit saves 35c but loses 27c of export credit. The logic is correct; the 27c is not. That is Emeka's rate, under a plan closed to new connections. You would get 3c. With exports nearly worthless, each stored unit gains you 32c, four times what you allowed.

    New since you left: Nikhil is getting an electric car and will charge it at the house, about 4 kWh a day. With that load I expect the battery to deliver around 8.6 kWh daily, and 8.6 x 32c x 365 gives the figure above. Even if I am a fifth too high, it pays back within eight years.

    DECISION 2. THE SIZE: 6.2 kW

    Rejected: the 8.4 kW system in the proposal. Ternvale Power's limit on your street is 6.2 kW. There is no point in paying some $2,000 more for a system that they will refuse to connect.

    DECISION 3. THE INSTALLER: CORVANE ENERGY

    Irene quoted $7,580 for the panels by phone, then agreed to match Veridell's written price of $6,840. I have budgeted on the matched price. Corvane has 4.4 stars, accredited installers and nothing against it at the regulator.

    Rejected: Veridell Solar ($6,840, battery $6,480, 4.9 stars). Director Leila Umbers's previous company, Aurelic Home Power, collapsed owing customers their deposits, and the Averly Energy Commission has a notice out. Keep their quote, though. It is what gets you $740 off at Corvane.

    Rejected: Fenwright Solar ($8,290, battery $6,190, 4.2 stars). The dearest overall, and the work would be done by Highgable Site Services, an unaccredited subcontractor. That disqualifies the job from the rebate.

    DECISION 4. THE ROOF: REPLACE, WITH GARROWBY ROOFING

    The roof has about six years of life left. Garrowby will replace it for $15,070, from 3 to 14 May.

    Rejected: repairing it for $3,670. You would still need a new roof around 2033, plus $2,850 to remove and reinstall the panels.

    Rejected: Wexcombe Roofing, at $13,160 from 29 March. This was the hardest call, since Wexcombe is $1,910 cheaper and early enough to save the higher rebate. But its public liability policy has lapsed, and Garrowby's is current. A fall or a flooded ceiling could cost many times the difference.

    Consequence: Corvane needs six weeks after the roof, so installation is on 25 June at the earliest. The $480 a kW rebate ends on 7 June. You will get the reduced $170 a kW, which is $1,054, and forgo $1,922.

    DECISION 5. THE SWITCHBOARD: REPLACE, WITH ASHGILL ELECTRICAL

    The existing board is not fit for an inverter and battery. Ashgill's price is $1,730.

    Rejected: Tibbet Electrical, $2,030, on price alone. They are the fallback if Ashgill is booked up.

    DECISION 6. FUNDING: YOUR OWN SAVINGS

    | Outlay | $ |
    |---|---|
    | Roof replacement | 15,070 |
    | Panels, price-matched | 6,840 |
    | Battery | 6,390 |
    | Switchboard | 1,730 |
    | Meter fee | 235 |
    | Gross | 30,265 |
    | Rebate | (1,054) |
    | Net | 29,211 |

    You have $45,815. After the last invoice you will have $15,550, and $16,604 when the rebate lands. Your chosen cushion is $9,500, so there is about $6,000 of room for surprises.

    Rejected, with their five-year cost in interest and fees: Corvane's plan at 5.6% ($5,700); a Harrowmere top-up at 8% ($7,605); Wrenfold's green loan at 9.2% ($7,782). The card, at 21.8%, is worse than any of them. Your savings earn far less than these would cost.

    Not considered: the $75,438 in Saver 2, which is Bianca's.

    One running cost to note: Hearthstead will charge $68 a year more once the system is on the policy. Net of that, the solar side of the job ($14,141 after rebate) is recovered in under seven years. With the roof counted it is nearer fourteen, but the roof is upkeep that you faced in any event.

    DECISION 7. NIKHIL'S CONTRIBUTION: $137 A MONTH

    Under the deal you have with him, he continues to pay the bills and gives you three quarters of the saving. Three quarters of $2,186 is about $1,640 a year. He keeps the remaining $45 or so a month.

    Rejected: your guess of $60, which would leave you more than $900 a year short of what was agreed. Measure the saving against what the bills would have been with the car, since last year's bills will understate it.

    ACTIONS

    22 March. Accept Garrowby's quote (Nadia).
    24 March. Send Irene the Veridell quote, get $13,230 confirmed in writing, and sign.
    31 March. Connection application to Ternvale. Written approval is required before installation.
    19 April. Tell Hearthstead of the roof, panels and battery. This must come before the work.
    3 to 14 May. Roof replaced.
    By 11 June. Switchboard replaced.
    25 June. Installation, then the new meter.
    By 2 July. Lodge the rebate claim. This falls to you, as Corvane does not file claims.
    1 August. Nikhil's standing order begins.

    OPEN ITEMS

    (a) The price match is verbal so far. If Corvane went back on it, I would still use them.
    (b) The savings come from twelve months of bills and average weather, so allow ten per cent either way.
    (c) Ask Irene whether the battery will run any circuits in a blackout. I have given that no value in the sums.
    (d) If Nikhil wants a wall charger, have Ashgill leave space for its circuit. The charger is not in this budget.
- seed: "206"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, approval, insurer, premium, pays-safely, payment, payment-compared, share-rule, share]
  no: [installer, bad-crew, rebate-filer, total]
  text: |
    # Five things I found out, and the plan that follows

    Gareth, the short version is this: panels yes, battery no, and don't sign with Quillon. Buy a 6.6 kW system from Brindlecombe Solar at a matched price of $8,080, after a roof repair and a new switchboard, and pay for it from savings. All in, it is $13,830 before the rebate and $13,038 after.

    ## What I found

    ### 1. The battery would wear out before it paid for itself

    Quillon tells you it will save $1,847 a year and be paid off in 3.8 years. That can't be right. They multiply the battery's whole 11 kWh by 365 days and by 46c, when your power costs 34c. They also treat the energy as free, although you could have sold it.

    Your answer was $164 a year. You remembered the lost sales, but priced them at 29c, copying Felix. Felix has a legacy rate that is no longer offered; Ternvale Power would pay you 21c. The margin on a stored unit is 13c, where you had 5c.

    I reran it with those prices, and with 4 kWh a day added for the electric car Stefan is about to get and charge at home. The battery would move about 8.3 kWh a day and save around $395 a year. At the prices quoted, $6,890 to $7,450, that means 17 to 19 years on a product guaranteed for ten. Your conclusion was correct. With an export rate this good, selling the surplus does most of a battery's job for nothing.

    ### 2. The system in the proposal can't be connected

    It is 8.4 kW, and the network limit for your street is 6.6 kW. I had all three firms price the smaller size. It should reduce the bills by about $2,290 a year, counting both the power you use and the credits for what you export.

    ### 3. The firm from the fair has a past

    Quillon's director is Tomas Osgarth. His last company, Heliora Home Power, was liquidated while holding customers' deposits, and the Averly Energy Commission has issued a notice. I would not pay them a deposit, whatever the reviews say.

    Their quote did turn out to be useful:

    | Installer | 6.6 kW price | Rating | Lead time | Verdict |
    |---|---|---|---|---|
    | Quillon Solar | $8,080 | 4.9 | 3 weeks | Ruled out on its record |
    | Veridell Solar | $9,740 | 4.3 | 3 weeks | Respectable, but would not move on price |
    | Brindlecombe Solar | $9,080, matched down to $8,080 | 4.6 | 4 weeks | **Chosen** |

    Idris at Brindlecombe agreed to meet Quillon's figure as soon as I mentioned it. I found no notices against the company or its directors, and its reviews are better than Veridell's. Veridell would be a week quicker and takes more of the paperwork off your hands, but that is not worth $1,660.

    ### 4. The house needs two jobs done first

    The roof has cracked tiles, a ridge that needs rebedding and failed flashing. Once these are repaired it has some 35 years ahead of it, so there is no call for a new one. It should be done before the panels, because lifting them afterwards costs $3,150.

    Both roofers offer the same week. Give the job to Hobbart Roofing at $4,070. Oakhallow is $510 less, but its liability insurance has lapsed, whereas Mateo at Hobbart confirmed current cover.

    The switchboard has to be replaced as well. Moxley Electrical will do it for $1,445, against Ruddock's $1,745.

    ### 5. The big rebate is already out of reach

    The $400 a kW rate requires the system to be installed and claimed by 28 April. The roof won't be finished until 23 April, and no installer can follow in under three weeks. Plan on the lower rate of $120 a kW: $792, which is $1,848 less than you may have been expecting.

    ## The plan

    ### Budget

    | Payee | For | Cost |
    |---|---|---|
    | Brindlecombe Solar | Panels and inverter | $8,080 |
    | Hobbart Roofing | Repair | $4,070 |
    | Moxley Electrical | Switchboard | $1,445 |
    | Ternvale Power | Meter | $235 |
    | | **Whole job** | **$13,830** |
    | | Less rebate | $792 |
    | | **Net cost** | **$13,038** |

    Hearthstead's premium goes up by $182 a year, so the household is about $2,110 a year better off and the outlay comes back in just over six years.

    ### Where the money comes from

    Use your savings. You have $35,624, and will have $21,794 left, comfortably more than your $13,500 cushion. Borrowing the same sum for five years would cost about $2,810 as a home loan top-up (5.6%), $3,005 on Brindlecombe's plan (4.5%, but heavy on fees) or $3,295 as a Wrenfold green loan (8.5%). There is no reason to pay any of those. Priya's money in Saver 2 stays where it is.

    ### Stefan

    He keeps the electricity account and pays you a third of the saving, which is the split you agreed. On $2,294 a year that makes $64 a month. The $110 in your notes is too much. If he can plug the car in around midday at weekends, the saving will be slightly larger for both of you.

    ### Checklist

    - [ ] **22 March.** Book Hobbart for 19 to 23 April.
    - [ ] **24 March.** Forward Quillon's price to Idris, get the match in writing and sign with Brindlecombe for 6.6 kW, no battery.
    - [ ] **26 March.** Apply for Ternvale's connection approval. Nothing may be installed without it.
    - [ ] **By 12 April.** Tell Hearthstead about the system, before work starts.
    - [ ] **19 to 23 April.** Roof repair.
    - [ ] **Early May.** Moxley replaces the switchboard.
    - [ ] **21 May.** Brindlecombe installs.
    - [ ] **By 28 May.** Send in the rebate claim yourself; Brindlecombe leaves that to the owner.
    - [ ] **1 July.** Stefan's first payment.

    ### If things change

    If Brindlecombe withdraws the match, it is still $660 under Veridell, so stay with them. If the roof is delayed by weather, move the installation back with it, as there is no longer a deadline to protect. If Ternvale cuts the export rate to single figures in future, do the battery sum again.

    ### Not yet in writing

    Brindlecombe's price and date were given by phone. Check the deposit terms and the panel model when the contract comes, and that the 25-year panel warranty appears in it. I have made no bookings and discussed your finances with no one.
