# Model-written and model-labelled.
# A fact-check, claim by claim, with the plan after it. Everything is right.
- seed: "125"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Nine claims about your solar, checked

    Anton, a good many things have been asserted about this project, by salespeople, by roofers and by you. I tested each against your files and the people who would know. The plan in the second half is what was left standing.

    In brief: **panels yes, battery no.** Order 5.7 kW from Pellam Energy on their payment plan, after a roof repair and a new switchboard. I have committed you to none of it.

    ## Part one: the claims

    ### "The battery saves $1,413 a year and pays for itself in 3.8 years." (Ondara Energy)

    **False, by a factor of more than four.** The figure is 9 kWh a day at 43c. Put in the 31c you really pay and $394 disappears. Allow for days when it doesn't fill and another $159 goes. The biggest hole is one they never mention: Ternvale Power pays 18c for exports, so the power used to charge the battery would have earned you $555 without it.

    | The battery's year | kWh | Rate | Value |
    |---|---:|---:|---:|
    | Purchases avoided | 2,773 | 31c | +$860 |
    | Exports given up, including a tenth lost in storage | 3,081 | 18c | −$555 |
    | What it really earns | | | $305 |

    At the lowest price on offer, $5,140, that is a payback of 16.8 years for something warranted for ten.

    ### "It saves $179 a year and takes 30.1 years." (You)

    **Right verdict, wrong input.** You subtracted a 24c export rate, which is what Lucas receives. His tariff is closed to new systems and yours would be 18c. That widens the margin from 7c to 13c and would have brought your own sum to $332, before losses. You were too hard on the battery, but it fails even when treated fairly.

    I looked for circumstances in which it would pass:

    | Suppose that | It earns | Payback |
    |---|---:|---:|
    | It fills completely every day | $361 | 14.2 years |
    | Power goes up to 36c | $444 | 11.6 years |
    | Exports are cut to 14c | $428 | 12.0 years |
    | Exports are cut to 10c | $552 | 9.3 years |

    Only a drastic cut in the export rate does it. If that ever happens, or the price falls to around $3,000, a battery can be added then.

    ### "You should go for 9.2 kW." (Ondara)

    **Not permitted.** Ternvale's limit for your street is 5.7 kW. That size should generate about 7,980 kWh a year. The house would use 3,566 kWh of it ($1,105) and export 4,414 ($795), so the bills fall by **$1,900 a year**.

    ### "Last year's bills are a good guide." (Everyone's assumption)

    **Nearly.** Ravi is switching to working from home, and expects to use about 3 kWh more each day, in daylight. It is settled, and it is in every figure here. It helps the panels a little and leaves less spare to store.

    ### "We are fully accredited and we handle the rebate for you." (Leila, Ondara)

    **Misleading.** Ondara sells the job, and Highgable Site Services installs it. Highgable is not accredited, so any claim Leila sent in would be refused. At $9,090 for 5.7 kW, Ondara is the dearest of the three as well.

    ### "We'll match Pellam, and look at our 4.9 stars." (Ingrid, Tallowick Energy)

    **True, and beside the point.** She would indeed come down from $8,280 to $7,380, and could install two weeks sooner. But Tallowick's director is Tomas Okendale, whose last venture, Heliora Home Power, collapsed with its customers' deposits unreturned. The Averly Energy Commission has a notice on Tallowick too. At the same price there is no reason to run that risk.

    I put Pellam Energy through the same checks. It has 4.6 stars, its own accredited installers and a clean record. Noreen's written price of $7,380 was the lowest to begin with. The drawback is a six-week wait.

    ### "We can do the same repair for $490 less." (Nikhil, Stannick Roofing)

    **True, but they are uninsured.** Stannick's liability policy has lapsed, so I set its $2,470 aside. Dunmarsh Roofing is covered, charges $2,960 and is free two weeks earlier.

    The two agree on the diagnosis: cracked tiles and faults in the ridge and flashing, on a roof that is otherwise good for 35 years. Neither thinks it needs replacing. Doing the repair after the panels are up would add $3,250 for taking them down and putting them back.

    ### "You'll get $2,622 back." (The headline rebate)

    **Not on any timetable you can have.** That is $460 a kW, for systems installed and claimed by 15 May. The roof can't be finished before 23 April, and from there Tallowick would arrive on 21 May, Ondara on 28 May and Pellam on 4 June. All are late. Expect the lower rate of $150 a kW, which makes **$855**, and don't let anyone hurry you with the other number.

    ### "Ravi should put in about $50 a month." (You)

    **About half what it should be.** By his account, you agreed that he goes on paying the electricity and gives you two thirds of the amount the system saves him. Two thirds of $1,900 is $1,267 a year, or **$106 a month**. He keeps roughly $53 a month of the benefit. He raised no objection to the principle; I didn't quote him a sum.

    ## Part two: the plan

    ### What it costs

    | | Supplier | Passed over | Price |
    |---|---|---|---:|
    | Roof repair | Dunmarsh Roofing | Stannick | $2,960 |
    | New switchboard | Ashgill Electrical | Tibbet Electrical, $1,445 | $1,275 |
    | 5.7 kW, panels and inverter | Pellam Energy | Ondara, Tallowick | $7,380 |
    | Export meter | Ternvale Power | | $345 |
    | **Whole job** | | | **$11,960** |
    | **After the $855 rebate** | | | **$11,105** |

    The switchboard isn't optional: both electricians say that the existing one must be replaced before solar can be connected. Hearthstead will also want $6 a month more on the home insurance. Net of that, the job repays its cost in about 6.1 years, or 7.5 with the finance charges, on panels warranted for 25.

    ### How to pay

    Use Pellam's five-year plan, for the whole job. I am usually suspicious of installers' finance, so I costed it with every fee included, and it wins by more than $1,200.

    | | Rate and fees | A month | Interest and fees in all |
    |---|---|---:|---:|
    | Pellam's plan | 4.1%, $395, $15 a month | $236 | $2,583 |
    | Harrowmere top-up | 7.9%, $650, $10 a month | $252 | $3,806 |
    | Wrenfold green loan | 10.8%, $275 | $259 | $3,846 |

    Your $13,685 of savings would cover it on paper, but $13,500 of that is the cushion you have said you won't go below. The card has room, at a ruinous 22.5%. "Saver 2" holds Colette's money, and I treated it as though it weren't there. With Ravi's $106 coming in and the insurance going out, you will be carrying about $136 a month for five years, and be $100 a month up from then on.

    ### What to do

    | By | Do this |
    |---|---|
    | 22 March | Ask Fiona at Dunmarsh for 19–23 April. Stannick's offer of 3 May can lapse. |
    | 24 March | Sign with Noreen at Pellam, striking the battery off the quote, and apply for the plan. Expect follow-up calls from Leila at Ondara and Ingrid at Tallowick; neither has been promised anything. |
    | 26 March | Tell Hearthstead what is being installed and get it added to the policy, ahead of any work. |
    | 31 March | Check that the application for connection approval has reached Ternvale. Book Ashgill. |
    | 23 April | Roof repaired. Let Pellam know, which starts their six weeks. |
    | 21 May | Switchboard replaced, and Ternvale's approval in hand. |
    | 4 June | Panels installed. Arrange the meter. |
    | 11 June | File the rebate claim with the Commission. Pellam doesn't do it, so if you don't, nobody will. |
    | 1 July | Ravi's payments begin. |

    ### Claims I could not check

    Noreen says that the plan can pay the roofer and the electrician, but I haven't seen how or when the money is released, so get that in writing before you pay a deposit. I have no assurance that the 18c export rate will last, and each cent off it costs the household about $44 a year. And the dates above were free when I asked, but no one is keeping them for you.

# A log of the legwork, day by day, in which early leanings are overturned. Everything is right.
- seed: "126"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # What I did while you were away, and where it ended up

    Nikhil, the installer I ended up with is the most expensive and the lowest rated of the three. That needs explaining, and the plainest way is to show you my notes in the order I made them. The early entries include opinions I later dropped.

    **Where it ended up:** Hobbart Roofing replaces the roof, Cranmere Electrical replaces the switchboard, and then Fenwright Solar installs 6.6 kW with the 11 kWh battery. You borrow the $32,080 from Wrenfold on its green loan. Nothing is booked or signed.

    ## The notes

    ### Monday 1 March: the paperwork

    Read the Brindlecombe Energy proposal. It leads with 8.4 kW at $8,980 and says the battery saves $1,887 a year, paying back in 3.8 years. Read your sums: $263 a year, 27.3 years. Read the bills: you pay 38c a kWh.

    Asked Ternvale Power two questions. The most they will connect on your street is 6.6 kW, so the 8.4 is out and all prices from here on are for the smaller size. And a new customer gets 6c for exports.

    That second answer explains your result. You used 30c, which you had from Ravi. He really does get it, but on an old scheme that you can't join. Your 8c margin should have been 32c, which would have given you $1,051 a year.

    ### Tuesday 2 March: your brother, and the model

    One short exchange with Marcus. Two things came out of it. His job is going remote, so he'll be at home on weekdays, using about 3 kWh a day extra. And he told me the terms you two settled on, which I come back to below.

    Ran a year of meter readings, with his extra use added, against 9,240 kWh of generation.

    | | Panels alone | With the battery |
    |---|---:|---:|
    | Solar used directly | 4,027 kWh | 4,027 kWh |
    | Supplied by the battery | none | 3,514 kWh |
    | Exported | 5,213 kWh | 1,309 kWh |
    | Yearly cut in the bills | $1,843 | $2,944 |

    The difference, $1,101 a year, is the battery. So Brindlecombe is $786 too high: $361 from using 47c instead of your tariff, $191 from assuming a full cycle every day, and $234 from ignoring the exports you'd forgo. Even so, at any of the quoted prices it pays back well inside its ten-year warranty. At the price I finally settled on, $7,480, it takes 6.8 years.

    Stress tests: a fifth less throughput gives 8.5 years, and power at 33c gives 8.1. Exports doubling to 12c gives 8.6. Satisfied that the battery is worth buying.

    ### Wednesday 3 March: quotes

    | | 6.6 kW | Battery | Sum | Stars | Weeks after roof |
    |---|---:|---:|---:|---:|---:|
    | Brindlecombe Energy (Tomas) | $7,185 | $7,190 | $14,375 | 4.9 | 5 |
    | Pellam Energy (Nadia) | $8,180 | $7,550 | $15,730 | 4.6 | 5 |
    | Fenwright Solar (Amara) | $8,850 | $7,480 | $16,330 | 4.1 | 6 |

    Brindlecombe looks the obvious choice. Cheapest, best reviewed. Will check the registers tomorrow as a formality.

    ### Thursday 4 March: not a formality

    The Averly Energy Commission has a notice against Brindlecombe. Its director, Declan Jessop, also ran Aurelic Home Power, which was liquidated with customers' deposits still in it. Crossed Brindlecombe off.

    Went back to Nadia, who agreed to match their $7,185. That puts Pellam at $14,735, and now I favour Pellam.

    ### Friday 5 March: Pellam goes too

    Asked each firm who physically does the installation. Pellam passes its work to Ladderman Site Services, and Ladderman is not on the accredited list. That forfeits the rebate, all $2,376 of it. Pellam would thus really cost $14,735, against $13,954 for Fenwright after the rebate, and you'd have an unaccredited crew wiring a battery into your house.

    Fenwright uses its own accredited staff and has a clean record. Amara won't discount. She did confirm that they submit the rebate claim for you once the system is in. Fenwright it is.

    ### Monday 8 March: the roof

    The bad day. Both roofers say the roof is worn out, with about four years to go. I asked about repairs ($2,870 to $3,360), but they wouldn't buy you anything like the life of the panels, and when the roof did go you would pay $2,850 to remove and refit them on top of the new roof. It has to be replaced first.

    Tessa at Stannick Roofing: $11,920, from 12 to 23 April. Kenji at Hobbart Roofing: $14,060, from 19 to 30 April. I wanted it to be Stannick. Then I asked both about public liability insurance, and Stannick's has lapsed. Hobbart's is in force. It hurts to spend $2,140 more, but this is two weeks of people working at height with your house open to the weather.

    Switchboard the same afternoon. It can't take solar and must be replaced. Ashgill Electrical $1,745, Cranmere $1,445. Cranmere.

    ### Tuesday 9 March: insurer and lenders

    Put a general question to Hearthstead. They will cover the system for an extra $180 a year, provided that they are told before the work begins. My asking doesn't count as telling them.

    Collected loan terms without giving anyone your figures. Paying cash is out, as your $9,923 is only $423 over the $9,500 you keep back. The $67,152 in "Saver 2" is Renata's, so that is out too. The card charges 21.1% and its limit is far short.

    | $32,080 for five years | Terms | Monthly | Cost of borrowing |
    |---|---|---:|---:|
    | Wrenfold green loan | 6.1%, $150 to set up | $622 | $5,371 |
    | Top-up at Harrowmere | 6.6%, $600 to set up | $629 | $6,271 |
    | Fenwright's finance | 7.2%, $545 to set up, $23 a month | $661 | $8,140 |

    Green loan, by $900. Pellam's 4.3% would have been nice, but it went out of the window with Pellam.

    ## The fair copy

    ### Money

    The roof is $14,060, the switchboard $1,445, the panels $8,850, the battery $7,480 and Ternvale's meter fee $245. **That adds up to $32,080. Take off the $2,376 rebate and it is $29,704.**

    The bills fall by $2,944 a year, or $2,764 after the insurance. Nearly half of the net cost is a roof that you would have had to buy by 2031 in any case. Leave that aside and the rest pays back in 5.7 years; put it in and it is 10.7, both before interest.

    ### Marcus

    He keeps paying the power bills, and pays you three quarters of the saving on them. That is **$184 a month**, rather more than the $80 in your notes, and it still leaves him $61 a month better off. Your own net outgoing during the loan is $622 plus $15 less $184, or $453 a month. Do look at that number squarely before you apply.

    ### Dates

    - **22 March.** Apply to Wrenfold. Ask Hobbart to hold 19 April. Tessa at Stannick may ring about her earlier slot, and the answer is no.
    - **By 26 March.** Ring Hearthstead and add the system to the policy.
    - **Once the loan is approved.** Sign with Fenwright, book Cranmere, and get the connection application off to Ternvale, who must approve it before installation. Send nothing to Brindlecombe, whatever Tomas offers, and tell Nadia at Pellam that you won't be taking up the match.
    - **19 to 30 April.** New roof.
    - **During May.** New switchboard. Pick a day when Marcus can work elsewhere.
    - **11 June.** Installation. Ask Amara for proof that the claim has gone in.
    - **28 June 2027.** Last day to be installed and claimed at the full rebate. You should be 17 days inside it.

    If the roof overruns beyond 17 May, Fenwright's six weeks take you past the deadline and the rebate shrinks to $858. Should that start to look likely, ask Amara for a cancellation slot; don't let anyone put panels on the old roof to save time.

    ### Not yet nailed down

    Fenwright's price came by phone and needs to be in writing. Wrenfold needs to confirm that it will release the money in stages, since the roofer is paid six weeks before the installer. And I never learned whether Hobbart's price includes new gutters.
