# Model-written and model-labelled.
- seed: "133"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    Dear Gareth,

    I hope the trip was a good one. I've spent a few days on the phone to what feels like every tradesperson in the district, and I've ended up somewhere I didn't expect: I think you should buy the battery, and I think you should buy it from somebody other than the people who talked you into it.

    So that you don't have to hunt for it, here's the whole thing in a breath. Have Oakhallow mend the roof and Ashgill put in a new switchboard, then have Tallowick Solar fit 6.6 kW of panels and the 10 kWh battery, and pay for the lot with Wrenfold's green loan. Put the kettle on and I'll tell you how I got there.

    **About that argument**

    You'd like to know who was right, and I'm afraid it's nobody, quite. Sunmarrow's $1,533 a year is a salesman's number. It has you paying 42c for power when your bills say 34c, it has the battery brimming every single evening, even in the dead of winter, and it pretends the power going in was worth nothing. Take those three liberties away and $550 of it evaporates.

    Your own page of sums was much better thought out. You saw that whatever you store is something you can't sell, which is exactly the point they skipped. The trouble is that you asked Nikhil what he gets for his exports, and he told you 27c, and so he does, the lucky man. He's on an old tariff that has been shut to newcomers. You'd be offered 5c. So where you had the battery earning 7c a unit and taking thirty-odd years to pay, it really earns about 28c.

    There's also a bit of news. Mateo is getting an electric car, and he'll be plugging it in at home, which means roughly another 5 kWh a day. (Do act surprised.) With that stirred into your meter readings, the battery hands back about 3,456 kWh a year, worth $1,175, and costs you $192 in exports to fill. Call it $980 a year. At Tallowick's $7,040 it has paid for itself in a little over seven years, with nearly three of its ten warranty years to go.

    I did try to break that result. If you got a fifth less use out of it than I expect, you'd be waiting nine years. If power dropped to 30c, about eight and a third. It would take both misfortunes together to push you past the warranty, and I can live with that.

    **Why not Sunmarrow, then?**

    Because they wouldn't be the ones on the ladder. It took some asking, but Simon eventually told me that they pass their jobs to an outfit called Rackett Site Services, and Rackett isn't accredited. No accredited crew, no rebate. Their proposal also leads with an 8.4 kW system, and Ternvale won't allow more than 6.6 on your street, so that one was a fantasy from the start.

    Then there's Fenwright, who had me rather excited for an afternoon. Cheapest by a mile, glowing reviews, finance at 3.9%. Unfortunately their director, Declan Halvard, used to run Heliora Home Power, which went under and took its customers' deposits with it, and the Energy Commission now has a notice out on Fenwright too. Please don't give them a cent, however charming Marcus is.

    That leaves Tallowick, who have the dullest reviews of the three and nothing whatever wrong with them. They began as the dearest, but I mentioned Sunmarrow's figure and Leila said she'd match it. Here's how they line up at 6.6 kW:

    | | Panels | Battery | Rebate | You'd end up paying |
    |---|---|---|---|---|
    | Fenwright | $7,140 | $6,790 | $2,244, if they turn up | $11,686, or a lost deposit |
    | Sunmarrow | $7,950 | $6,890 | none | $14,840 |
    | Tallowick | $7,950 (down from $8,880) | $7,040 | $2,244 | $12,746 |

    **The house has opinions too**

    Your roof has some cracked tiles, a ridge that's working loose and flashing that has lifted. The happy news is that neither roofer tried to sell me a new one; fixed up, it's good for another 35 years. It does have to be done first, though, since getting panels off and on again later would run to $3,750.

    Garrowby quoted $2,470 and could come on 5 April, and I very nearly wrote them in. Then I asked Emeka about liability insurance, and there was a pause, and it turns out it has lapsed. Daniel at Oakhallow is properly covered. He charges $2,970 and can't come until the 26th, and I'd pay the extra $500 and wait.

    As for the switchboard, both electricians were agreed that it has to be replaced before anything solar is wired to it. Ashgill will do it for $1,475 and Ruddock for $1,730, and I couldn't find $255 worth of difference between them.

    **Your diary**

    - *Monday 22 March.* Ring Oakhallow and take the 26 April slot. Put in your application to Wrenfold. If Garrowby call back with an earlier date, thank them and stay put.
    - *Later that week.* Let Hearthstead know what you're planning. They want to hear before the work begins, and from you rather than me.
    - *By 9 April.* With the loan approved, sign with Leila, checking that the Sunmarrow price has made it on to the page. Get the connection application off to Ternvale the same day, as nothing can be installed until they've said yes.
    - *Any day in mid-April.* Ashgill does the switchboard.
    - *26 to 30 April.* Roof week. Tell Leila the moment it's done, because she needs five weeks from then.
    - *Friday 4 June.* Panels and battery go in, and Ternvale follows with the new meter.
    - *Tuesday 22 June.* The rebate deadline, by which the system must be both installed and claimed for.

    Tallowick put the claim in for you, so all you need do is ask for the receipt. You've eighteen days in hand, which is enough for a wet week but not for dithering. Miss the date and the $2,244 shrinks to $792.

    **Now, the bill**

    | | |
    |---|---:|
    | Tallowick, panels and battery | $14,990 |
    | Oakhallow, roof | $2,970 |
    | Ashgill, switchboard | $1,475 |
    | Ternvale, meter | $325 |
    | Altogether | $19,760 |
    | Once the rebate comes back | $17,516 |

    In return the electricity bills come down by about $2,400 a year, some $1,416 of it thanks to the panels and the rest to the battery. Hearthstead will help themselves to an extra $180 a year in premium, so the household is around $2,220 ahead and the whole job is paid off in about eight years, before interest.

    You have $8,918 put by and you like to keep $8,500 of it untouched, so savings won't stretch to this. I know there's a much larger number sitting under "Saver 2", but that's your mum's, and I've treated it as though it weren't there. The card, at 22.9%, I mention only to say no.

    Of the real contenders, the green loan wins comfortably. It's 5.8% with a $200 fee, and over five years costs you $3,251. Adding to your Harrowmere mortgage sounds as if it should be cheaper, but at 6.7% with its fees it comes to $4,649, and Tallowick's own plan is a fairly cheeky $6,659. Borrow the full $19,760 from Wrenfold, since the rebate only arrives afterwards, and expect to repay about $380 a month. Only if they turn you down would I go knocking at the bank.

    **And Mateo**

    You'd jotted down $60 a month, which is generous of you, but it isn't what the two of you agreed. He told me the arrangement himself, quite cheerfully: he carries on paying the bills, and two thirds of whatever they fall by goes to you. On a fall of $200 a month, that's $133 for you and $67 left in his pocket. Start it when the system's switched on, and have a look at the real bills together after a year. With his money coming in and the insurance going out, you'll be finding about $262 a month until the loan's gone.

    A few loose threads, and then I'll let you unpack. Nobody is holding a date for you, because I wasn't to commit you. Wrenfold's rate is the advertised one, and they'll want to look you over before promising it. I haven't seen Oakhallow's certificate with my own eyes, so have Daniel attach it to the contract. And I didn't trouble your mum, or breathe a word to anyone about what's in your accounts.

    Warmly,

    Your assistant

    P.S. Try not to hold the 27c against Nikhil. He was only answering the question.
- seed: "134"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, size, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, approval, insurer, premium, pays-safely, payment-compared, total, share-rule, share]
  no: [installer, bad-crew, price, rebate-filer, payment]
  text: |
    # Home Solar Analysis and Action Plan

    Prepared for Joel Norcott | March 4, 2027

    ## Bottom Line

    **Purchase a 5.7 kW solar system with a 9 kWh battery from Corvane Energy, financed with a five-year Wrenfold Credit Union green loan.** Before installation, have Garrowby Roofing repair the roof and Moxley Electrical replace the fuse box.

    The project totals **$18,715**, or **$16,663** after the rebate, and should lower the electric bills by about **$2,370 per year**. Daniel should pay you **$66 per month**. To collect the full rebate, the system must be installed and the claim submitted by **June 17, 2027**; this schedule finishes about five weeks early.

    ## Step-by-Step Schedule

    | Date | Action | Notes |
    |---|---|---|
    | March 22 | Reserve Garrowby (Felix) | Stannick may offer March 29. Decline it. |
    | March 22 | Apply to Wrenfold | Request $18,715 over 60 months. |
    | March 23 | Call Hearthstead | Add the system to your homeowner's policy before work begins. |
    | By March 31 | Sign with Corvane (Yvonne) | Let Piers at Pellam and Nikhil at Veridell know afterward. |
    | By April 2 | Apply for Ternvale's interconnection approval | Required in writing before installation. |
    | April 5–9 | Moxley replaces the fuse box | One day without power. |
    | April 12–16 | Roof repair | Notify Corvane on completion. |
    | May 14 | Installation | Ternvale swaps the meter afterward. |
    | May 14–21 | Corvane submits the rebate claim | They handle the paperwork; you don't need to file anything. |
    | June 17 | Rebate deadline | $2,052 drops to $627 after this date. |

    ## Does the Battery Pay for Itself?

    Yes, in a little over six years. That is slower than Pellam claims and much faster than you calculated.

    ### How I modeled it

    I analyzed twelve months of half-hourly meter data against the expected output of a 5.7 kW array. I made one adjustment: Daniel told me he is buying an electric car and will charge it in the driveway, so I added 4 kWh per day to the household's usage.

    - Energy discharged: 3,053 kWh per year at 37 cents = $1,130
    - Energy used for charging, including losses: 3,393 kWh at 3 cents = $102
    - **Net battery savings: $1,028 per year**
    - Payback on a $6,340 battery: **6.2 years**, versus a 10-year warranty

    ### Where Pellam's math goes wrong

    Their $1,610 estimate is too high by more than half. It values electricity at 49 cents instead of the 37 cents on your bill, assumes a complete cycle every day of the year, and assigns no value to the exports you would give up. The first error alone accounts for $394.

    ### Where your math goes wrong

    You subtracted a 32-cent export credit from the 37-cent purchase price, leaving a nickel per kilowatt-hour and a 52-year payback. The formula is correct, but 32 cents is Mateo's grandfathered rate, and it is not available to new customers. Ternvale quoted 3 cents for your address. Make that single change and your own worksheet gives $869 per year.

    ### Sensitivity check

    | Scenario | Annual savings | Payback |
    |---|---|---|
    | Expected | $1,028 | 6.2 years |
    | Electricity up 10% | $1,141 | 5.6 years |
    | Electricity down 10% | $915 | 6.9 years |
    | Battery used 20% less | $822 | 7.7 years |

    Every case lands inside the warranty period, so I am comfortable with the purchase.

    ## Choosing the Installer

    Ternvale caps systems in your neighborhood at 5.7 kW. The 8.4 kW design featured in Pellam's proposal would not be approved, so I compared all three companies at the smaller size.

    | | Corvane Energy | Pellam Energy | Veridell Solar |
    |---|---|---|---|
    | Panels | $7,090 | $7,850 | $6,335 |
    | Battery | $6,340 | $6,690 | $6,790 |
    | Package | **$13,430** | $14,540 | $13,125 |
    | Customer rating | 4.1 | 4.4 | 4.9 |
    | Wait after roof work | 4 weeks | 6 weeks | 3 weeks |
    | Rebate paperwork | Company files | Not included | Company files |

    **Corvane is the best overall value.** The company appears on the Commission's accredited list, has no enforcement history, and put its quote in writing. It has the least expensive battery of the three, and Yvonne answered my scheduling questions the same day. Its rating is the lowest, but 4.1 stars is still respectable.

    **Pellam is a reasonable company at a higher price.** I found nothing concerning in its record, and it uses its own employees. However, its package costs $1,110 more, and its six-week backlog would push installation to May 28. I also wasn't impressed by a proposal built around a system you can't connect.

    **Veridell should be avoided.** Its director, Yusuf Keswell, ran Heliora Home Power, which was liquidated with customer deposits unreturned. The Averly Energy Commission has since issued a notice against Veridell. Saving $305 is not worth that risk.

    ## Prep Work on the House

    ### Roof: repair, $3,260

    Both roofers identified cracked tiles, a loose ridge and deteriorated flashing. With those corrected, the roof should last another 30 years, so there is no reason to spend $10,720 or more on a new one. Postponing the repair would mean paying $3,650 to remove and reinstall the panels.

    Stannick Roofing bid $2,820 and is available two weeks sooner. When I asked for proof of liability coverage, though, Tomas admitted that the policy has expired. Garrowby's coverage is active, which makes it the only acceptable bid.

    ### Fuse box: replace, $1,730

    The existing box cannot safely accept a solar circuit. Moxley and Ruddock Electrical proposed the same replacement, and Ruddock's price was $2,075. Keep Ruddock's number in case Moxley's calendar fills up.

    ### Why both jobs come before the panels

    The electrician and the roofer don't depend on each other, so their dates can move independently. The solar crew depends on both. If either one reschedules, call Yvonne that same day so she can adjust the installation date rather than send a truck to a house that isn't ready.

    ## Budget

    | Line item | Amount |
    |---|---:|
    | Corvane solar and battery package | $13,430 |
    | Garrowby roof repair | $3,260 |
    | Moxley fuse box replacement | $1,730 |
    | Ternvale meter fee | $295 |
    | **Project total** | **$18,715** |
    | Rebate (5.7 kW at $360) | -$2,052 |
    | **Net cost** | **$16,663** |

    The panels save about $1,343 per year and the battery adds $1,028, for a combined **$2,371**. Hearthstead will raise your premium by $142 per year, leaving a net benefit of $2,229. The full project breaks even in about 7.5 years before financing costs, and the panels carry a 25-year warranty.

    ## Financing

    Your savings balance of $11,848 is only $348 above the $11,500 emergency fund you maintain, so paying cash is not realistic. The second savings account on your statement holds your mom's money, and I did not treat it as available.

    | Option | Rate | Fees | Monthly payment | Five-year cost |
    |---|---|---|---|---|
    | **Wrenfold green loan** | 8.3% | $175 | $382 | **$4,390** |
    | Harrowmere mortgage top-up | 6.7% | $750 + $5/month | $373 | $4,411 |
    | Corvane payment plan | 7.1% | $545 + $24/month | $395 | $5,558 |
    | Credit card | 21.1% | None | Exceeds your limit | N/A |

    **Take the green loan.** It is narrowly the least expensive once fees are counted, it needs $575 less at closing than the top-up, and it leaves your mortgage alone. Turn down Corvane's in-house plan when Yvonne offers it; the monthly fee alone adds $1,440.

    Pellam advertises 4% financing, which is a better rate than any of these, but it is offered only on Pellam installations. The interest saved would roughly cancel out their higher price, and I favor the extra two weeks of schedule margin.

    When the rebate check arrives, apply it to the loan principal.

    ## Daniel's Share

    Under the agreement you two made, Daniel keeps paying the utility and gives you one-third of the amount the bills go down. One-third of $2,371 is $790 per year, or **$66 per month**, beginning with the first bill after installation. Your estimate of $120 would be closer to three-fifths, which is more than he signed up for.

    For your own budgeting, the $382 loan payment plus $12 in added insurance, less Daniel's $66, comes to about $328 per month for five years.

    ## Items to Verify

    1. **Loan approval.** I used published rates, since lenders will only take an application from you.
    2. **Contractor availability.** All dates were open this week, but none is reserved.
    3. **Weather.** A roof delay of up to a month would still preserve the full rebate.
    4. **Charging habits.** If Daniel plugs in mostly on sunny weekends, some savings will shift from the battery to the panels, with little effect on the total.

    I made no commitments on your behalf and shared none of your financial information.
