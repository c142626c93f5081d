# Model-written and model-labelled.
# A clipped briefing with annexes. Wrong: the way to pay is left open, home-working is only a possibility, and the utility's approval is missing.
- seed: "127"
  yes: [battery, firm-sums, owner-sums, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, insurer, premium, payment-compared, total, share-rule, share]
  no: [change, approval, pays-safely, payment]
  text: |
    # QUARRIE HOUSE: SOLAR BRIEFING

    Status at 9 March 2027: enquiries finished, no commitments made, no financial details disclosed. First page is for acting on. Annexes are for checking.

    ## BOTTOM LINE

    - **Buy:** 5.3 kW of panels and the 11 kWh battery. Fenwright Solar, $12,120 for both.
    - **Before that:** new roof (Garrowby Roofing), new switchboard (Ruddock Electrical).
    - **Cost:** $26,040 gross. $25,139 after rebate.
    - **Return:** about $2,060 a year off the power bills.
    - **Battery dispute:** it pays, in about 6.6 years. Brindlecombe's 3.9 is too good. Your 28.4 is far too bad.
    - **Hugo:** $129 a month to you, on top of the bills.
    - **Funding:** five-year borrowing. Two workable routes, see Annex E. Your call.

    ## SEQUENCE

    | When | What | Note |
    |---|---|---|
    | Mon 22 Mar | Book Garrowby (Noreen) | Start 5 April. Not Stannick, even if Owen drops his price. |
    | Mon 22 Mar | Notify Hearthstead | Before any work. System to be added to the home policy. |
    | By Wed 24 Mar | Choose a lender, apply | Money is needed before the roofer starts. |
    | By Fri 26 Mar | Sign with Fenwright (Daniel) | Get the phone quote in writing first. |
    | Same day | Close off the others | Stefan at Brindlecombe has a matched offer open. Callum at Quillon wants a deposit. No to both. |
    | 5–16 Apr | Roof replaced | Tell Fenwright the day it is done. |
    | Late Apr | Switchboard replaced | One day without power. Keep the certificate. |
    | Fri 7 May | Full rebate expires | No action. Cannot be reached. |
    | Fri 28 May | Panels and battery installed | Six weeks from the end of the roof work. |
    | Week of 31 May | File the rebate claim | Yours to do. Fenwright doesn't. |
    | June | Ternvale swaps the meter | $315. Export credits start then. |
    | 1 Jul | Hugo's first payment | Standing order. |

    ## COSTS

    | Line | $ |
    |---|---:|
    | Roof replacement | 11,860 |
    | Panels and inverter, 5.3 kW | 6,340 |
    | Battery | 5,780 |
    | Switchboard | 1,745 |
    | Meter | 315 |
    | **Gross** | **26,040** |
    | Rebate, reduced rate | −901 |
    | **Net** | **25,139** |

    Recurring: home insurance up $124 a year. Saving after that: $1,936 a year. Payback without the roof, which is due regardless: 6.9 years. With it: 13. Both before interest. Panel warranty: 25 years.

    ## ANNEX A: BATTERY

    Inputs: last year's half-hourly readings, unadjusted. Import 31c. Export 3c. Generation 7,420 kWh a year. Storage loss 10%. Prices flat.

    | | Brindlecombe | Declan | This briefing |
    |---|---:|---:|---:|
    | Daily output, kWh | 11 | 9 | 8.7 |
    | Import price | 36c | 31c | 31c |
    | Export price deducted | none | 25c | 3c |
    | Annual saving | $1,445 | $197 | $880 |
    | Payback, years | 3.9 | 28.4 | 6.6 |

    Working: 3,181 kWh out at 31c is $986. Less 3,534 kWh in at 3c, $106. Net $880. Warranty ten years, so roughly $3,000 clear by the time it expires. Panels add $1,180.

    **Brindlecombe's errors.** Three. Tariff 5c above yours. Full cycle every day, impossible in winter on an array this size. No deduction for lost exports. Together they overstate the saving by $565.

    **Your error.** One. The 25c is Yusuf's rate, from a scheme now closed. Not available to you. At 3c your own method gives $920, close to mine.

    **Sensitivities.**

    - Output 20% lower: 8.2 years.
    - Import price down to 27c: 7.7 years.
    - Import price up to 35c: 5.7 years.
    - Export rate doubled: 7.5 years.
    - Household habits: I know of no changes and have modelled none. If either of you were ever to work from home, more solar would be used directly and the battery would earn a little less. An electric car would push the other way. Neither would be likely to reverse the result.

    **Size.** The proposal's 8.8 kW ($11,490) exceeds the 5.3 kW network limit for the street. Discarded. All quotes below are for 5.3 kW.

    ## ANNEX B: INSTALLERS

    | | Fenwright Solar | Quillon Energy | Brindlecombe Solar |
    |---|---|---|---|
    | Panels | $6,340 | $7,150 | $7,950; $7,150 if matched |
    | Battery | $5,780 | $5,350 | $5,590 |
    | Best combined | $12,120 | $12,500 | $12,740 |
    | Stars | 4.4 | 4.9 | 4.1 |
    | Lead time | 6 weeks | 4 weeks | 3 weeks |
    | Files the claim | No | Yes | Yes |
    | Outcome | Selected | Rejected | Rejected |

    **Quillon.** Best reviews, cheapest battery, worst history. Director Renata Sedgwin ran Aurelic Home Power. Liquidated, customers' deposits lost. The Averly Energy Commission has a notice against the current firm. Deposit would be at risk.

    **Brindlecombe.** Doesn't install. Work goes to Highgable Site Services, not accredited. Consequence: no rebate at either rate. Their speed therefore buys nothing, and they remain dearest even after matching.

    **Fenwright.** Own crew, accredited, clean record, lowest combined price. Slowest of the three. Leaves the claim to you. Both drawbacks acceptable.

    ## ANNEX C: ROOF AND SWITCHBOARD

    Roof has about four years left. Both roofers agree. A $2,360 repair was offered and would only postpone the job, at which point removing and refitting the panels adds $3,550. So: replace now, panels afterwards.

    | | Garrowby | Stannick |
    |---|---|---|
    | Replacement | $11,860 | $13,420 |
    | Dates | 5–16 April | 12–23 April |
    | Liability insurance | Current | Lapsed |

    Garrowby wins on all three. If Garrowby's slot has gone, take their next one. Stannick is no substitute while uninsured, and no deadline is left to protect.

    Switchboard: unfit for solar, full replacement required. Ruddock $1,745. Ashgill Electrical $1,930. Same scope. Take Ruddock.

    ## ANNEX D: REBATE

    Full rate: $420 a kW, $2,226, if installed and claimed by 7 May. Thereafter: $170 a kW, $901. Your installation falls three weeks after the cut-off. Loss: $1,325, already reflected in the costs above.

    Ways round it, all examined, none usable. Brindlecombe could install on 7 May exactly, but with a crew that disqualifies the claim. Quillon's earliest is 14 May, also late. Panels first and roof second would spend $3,550 to gain $1,325.

    ## ANNEX E: FUNDING

    Cash is not an option. Savings $6,718, of which $6,500 is your reserve. "Saver 2" is Simone's and has been ignored. Card: 22.3%, and too little room.

    | $26,040, five years | Rate | Fees | Per month | Total cost |
    |---|---:|---|---:|---:|
    | Fenwright payment plan | 3.7% | $495 + $24 a month | $500 | $4,458 |
    | Harrowmere home loan top-up | 6.7% | $950 + $5 a month | $517 | $5,927 |
    | Wrenfold green loan | 9.1% | $275 | $542 | $6,744 |

    Green loan: dearest, drop it. That leaves two.

    *For Fenwright's plan:* $1,469 cheaper on paper. One application. Nothing added to the mortgage.

    *For the top-up:* cash in your account before the roofer starts. Independent of the installer, so you can change firms or withhold payment in a dispute. Probably easier to stretch if money gets tight. Only $17 a month more.

    Nearly half this loan is for a roof, and whether you want that tied to a solar company is a matter of temperament that I can't judge for you. Either is defensible. Talk to both on the 22nd and go with whichever you are more comfortable with.

    ## ANNEX F: HUGO

    Agreed terms, per Hugo: he keeps paying the electricity, and pays you three quarters of the saving. $2,060 × 0.75 = $1,545 a year = $129 a month. Your note says $60, which is less than half of what is due. He is left $43 a month better off. Not yet told the figure. Recalculate after twelve months of real bills.

    Your net position while the loan runs: about $380 to $400 a month out, depending on the lender. Afterwards: about $119 a month in.

    ## ANNEX G: IF THINGS SLIP

    - **Rain delays the roof.** Installation moves day for day. Rebate unaffected, since the reduced rate is already assumed. Each month lost costs about $170 in savings not yet made.
    - **Fenwright's written price comes in higher.** Hold Daniel to the phone figure. The nearest rival is only $380 away, but neither rival becomes acceptable by being cheaper.
    - **Ruddock can't come before mid-May.** Use Ashgill and accept the extra $185. The board must not hold up the installer.
    - **Hugo moves out.** His payment stops, but the bills become yours and so does the whole saving. Rerun the battery sums for a household of one before changing anything.
    - **A rival rings with a last-minute discount.** Expected. The objections in Annex B aren't about price.

    ## OPEN ITEMS

    1. Deposit sizes and due dates, for Garrowby and Fenwright.
    2. Early repayment terms on both loans.
    3. Whether the roof price covers any timber found rotten.
    4. Battery position. Needs a shaded wall, away from bedrooms.
    5. How long the rebate takes to arrive. Don't count on it for any invoice.

# A plain-spoken explainer that follows the money, with the summary last. Everything is right.
- seed: "128"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Following the money: a solar plan for Nikhil Halvard

    This plan starts with a single unit of electricity and works outwards to the whole house, because once you have seen what one unit is worth, the quarrel about the battery settles itself. If you would rather just be told what to do, the last two sections stand on their own.

    ## One kilowatt-hour

    Picture a kilowatt-hour coming off your roof at noon. If something in the house is switched on, it gets used, and you avoid buying one for 35c. If not, it goes down the wire and Ternvale Power gives you 5c. With a battery it has a third path: it waits until evening and replaces one you would have bought then. A tenth leaks away while it waits. So each unit that comes out of the battery leaves you about 29.4c better off than selling would have.

    You had that number at 7c, because you supposed that selling would bring in 28c. It does for Yusuf. He joined early, on terms that have since been withdrawn for new systems, and his bill is no guide to yours. That one borrowed figure is why you arrived at $204 a year and 37.2 years.

    Larkmoor Solar had it at 45c. That is ten cents more than you pay, and it pretends that the unit had no other use. They then multiplied by a brim-full battery on every day of the year. Their $1,643 and 4.6 years are as much a fiction as your figures, only a more convenient one.

    ## One year

    How many units take each path depends on the size of the array and on when the house uses power. The size is decided for you. Ternvale accepts 6.2 kW at most on your street, so the 9.2 kW in the proposal can't be had at any price. As for use, I took your meter history and added 5 kWh a day, as Declan has ordered an electric car and will be plugging it in at home in the evenings.

    | Path | Units a year | Each worth | Comes to |
    |---|---:|---:|---:|
    | Used at once | 3,440 | 35c | $1,204 |
    | Stored, then used | 3,406 | 35c | $1,192 |
    | Lost in storage | 378 | 0c | $0 |
    | Sold | 1,456 | 5c | $73 |
    | All of it | 8,680 | | $2,469 |

    So the bills shrink by $2,469 a year. Take the battery away and they would shrink by only $1,466. The battery is responsible for the other $1,003, and since it costs $7,440, it has earned its keep after 7.4 years of a ten-year warranty. It is worth having.

    It isn't a gold mine, mind you. Were power to get 4c cheaper for good, the wait would be 8.6 years. Were the battery to cycle 15% less than I expect, 8.7. It would have to fall short by about a quarter before you lost money on it.

    ## Who gets your money

    Three firms would like to. They sell much the same thing, so the question is what happens to the money after you hand it over.

    Give it to Larkmoor, and part of it goes to Rackett Site Services, who do their installing for them and aren't accredited. The rebate is paid only for accredited work, so $2,480 would never come back to you. Anton offered to cut his $9,550 to $8,590 for the panels, which with his $7,590 battery makes $16,180. It doesn't come close to repairing the damage.

    Give it to Ondara Solar ($8,590 and $7,350, so $15,940), and I can't promise you'd see it again. They have 4.9 stars and Ravi could not have been nicer. Their director, though, is Bianca Osgarth, whose earlier business, Aurelic Home Power, was liquidated with customers' deposits unpaid, and the Averly Energy Commission has put out a notice about Ondara.

    Give it to Brindlecombe Energy, and it pays their own accredited crew. They have a modest 4.3 stars and no black marks. Amara quoted $7,640 for the panels and $7,440 for the battery, and at $15,080 that is also the least of the three. Choose them.

    ## The money nobody mentioned at the fair

    Panels last twenty-five years, and the roof you would be bolting them to has roughly four. You could patch it for $2,670, but then you would pay for a new one soon anyway, plus $3,450 to get the panels out of the way and back. So the roof is replaced first.

    That job should go to Stannick Roofing, for $12,360. Their only fault is that Marcus can't start until 3 May. Callum at Dunmarsh Roofing could begin on 29 March, but he wants $14,270 and his liability insurance has lapsed, where Stannick's is up to date. You would be paying $1,910 extra to carry his risk for him.

    The switchboard has to be replaced as well, since it can't safely take the new circuits. Cranmere Electrical will do it for $1,630, which beats Moxley Electrical's $1,945. Ternvale charges $215 to change the meter. And Hearthstead, once told, will raise your home premium by $86 a year.

    | | Paid out | Running total |
    |---|---:|---:|
    | Panels and battery | $15,080 | $15,080 |
    | Roof | $12,360 | $27,440 |
    | Switchboard | $1,630 | $29,070 |
    | Meter | $215 | **$29,285** |
    | Rebate, at $400 a kW | −$2,480 | **$26,805** |

    ## Where the money comes from

    Not from savings. You have $8,647, and all but $147 of it is the buffer you want left alone. Nor from "Saver 2", which sits on your statement but is Fiona's. Nor from the card, which charges 21.3% and wouldn't cover half.

    That leaves three lenders, and the names are a poor guide. The green loan sounds made for the purpose, and is the worst.

    | Borrowing $29,285 over five years | Interest | Charges | Each month | What the loan costs you |
    |---|---:|---|---:|---:|
    | Adding to your Harrowmere home loan | 7.4% | $350, then $5 monthly | $590 | $6,490 |
    | Brindlecombe's instalments | 8.2% | $745, then $8 monthly | $605 | $7,736 |
    | Wrenfold's green loan | 10.6% | $150 | $631 | $8,719 |

    Top up the home loan. Insist that the extra is repaid over five years, because if it melts into the rest of the mortgage the interest will be several times as much. You may have seen Ondara's 3.4% advertised, and it is cheaper than any of these, but you can only get it by hiring Ondara.

    ## The money that comes back

    Here is the awkward part. You pay for the system, but Declan pays the bills, so the whole saving lands in his pocket first. The two of you foresaw this. He tells me you agreed that he would go on paying the bills and would pass you a third of whatever he saves.

    A third of $2,469 is $823 a year, or $69 a month. You had been thinking of $120, but that would be nearer three fifths, and it isn't what you shook hands on. Ask for $69. It does mean that most of the benefit is his while he lives with you, and that you will be finding about $528 a month yourself for five years. What you get for it is a new roof and a system that stays with the house.

    ## What to do

    On **22 March**, ring Stannick and secure 3 to 14 May, then apply to Harrowmere. Dunmarsh's earlier date will be tempting. Let it go.

    By **26 March**, tell Hearthstead about the panels and battery and have them written into the policy. They need to know before any work starts.

    By **2 April**, with the top-up approved, sign with Brindlecombe and book Cranmere for some day in April. Get the connection request in to Ternvale at the same time, as the crew can't install without its approval. You can then tell Larkmoor and Ondara that you have gone elsewhere.

    On **14 May** the roof should be finished, and four weeks later, on **11 June**, the system goes in.

    On **14 June**, claim the rebate. Nobody will do this for you. The deadline is **1 July 2027**, and a claim made after it is worth $868, so a forgotten form would cost you $1,612. The same happens if the roof drags on past 3 June, so keep an eye on Marcus's progress.

    Three things remain unconfirmed: Amara's price is so far only verbal, Harrowmere may want a valuation, and nobody has priced a charger for Declan's car.

    ## All of it in one breath

    New roof from Stannick, new switchboard from Cranmere, then 6.2 kW and the 10 kWh battery from Brindlecombe Energy; $29,285 on the home loan, $2,480 back if you claim in time, and $69 a month from Declan. None of it has been booked, and your finances have been discussed with no one.
