# Model-written and model-labelled.
- seed: "226"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Plan for Gareth Jessop

    ## Do these things, in this order

    | When | What | Cost |
    |---|---|---|
    | Week of 22 March | Apply to Harrowmere for a home loan top-up; sign with Pellam Energy | |
    | By 31 March | Pellam asks Ternvale Power to approve the connection | |
    | April | Tell Hearthstead about the system | $7/month extra |
    | 3–14 May | Oakhallow Roofing replaces the roof | $14,470 |
    | Late May | Moxley Electrical replaces the switchboard | $1,445 |
    | 4 June | Pellam fits 6.2 kW and the 10 kWh battery | $14,680 |
    | June | Meter change | $245 |
    | **By 25 June** | **You** send in the rebate claim | −$2,232 |

    That is $30,840 out and **$28,608** net. Electricity will cost about $2,250 a year less.

    ## The reasoning

    *Battery.* Worth having: about $880 a year, paid off early in year eight. Pellam's $1,460 is too rosy, with a 40c tariff, a perfect cycle daily and no allowance for forgone exports. Your $175 goes wrong at the export rate. Ravi's 27c is a relic, and a new connection earns 7c. I've included the electric car Stefan has on order, at around 5 kWh a day.

    *Size.* Ternvale caps your street at 6.2 kW, so the 8.8 kW headline offer is a non-starter.

    *Installer.* Pellam is the most expensive and still the right one. Fenwright's director, Fiona Umbers, was in charge of Solmere Home Power when it folded with customers' deposits. Sunmarrow's jobs are done by Ladderman, who aren't accredited, and that would cost you the rebate.

    *Roof.* It has four years left and the panels have twenty-five. Hobbart would be sooner and $1,900 cheaper, but isn't carrying liability insurance. Oakhallow is.

    *Finance.* Over five years the top-up costs $5,562, Pellam's plan $6,702 and the green loan $6,968. Should the bank say no, fall back on Pellam's plan. Your savings are needed as your buffer, and Noreen's aren't yours to use.

    *Stefan.* Your arrangement is that he pays the bills and gives you 75% of the saving. That's about $140 a month.
- seed: "226"
  yes: [battery, firm-sums, owner-sums, battery-figures, size, bad-record, roof, why-roof, board, board-price, rebate, pays-safely, payment-compared]
  no: [change, yearly-saving, installer, bad-crew, price, roofer, roof-price, why-roofer, rebate-filer, approval, insurer, premium, payment, total, share-rule, share]
  text: |
    Gareth, go with Sunmarrow Solar rather than the people from the fair.

    Amara there has agreed to do 6.2 kW for $6,950, with the battery at $6,190. Pellam wants $8,390 for the very same panels and makes you do your own rebate paperwork, whereas Sunmarrow does it for you. Fenwright is cheap too, but their director's previous business went under owing people their deposits, so I crossed them off. Don't be tempted by 8.8 kW; it's over the limit for your road.

    Do get the battery. Pellam's saving is overcooked, since it assumes you'd fill it every day in July and January alike. But yours is further out, because you took your mate Ravi's 27c export price, and that's been withdrawn. At 7c, the battery earns about $760 a year. I've assumed the household carries on using what it used last year.

    What has to happen:

    - March 29 to April 9: Hobbart Roofing strips and replaces the roof for $12,570. It's nearly done for, and you don't want to be paying to take panels down in 2031. Oakhallow was dearer and five weeks later.
    - April: Ashgill Electrical upgrades the switchboard for $1,775.
    - About May 14: Sunmarrow installs, leaving six weeks' slack before the rebate closes on June 25.

    All up it's $27,485, and $25,253 after the $2,232 rebate. Expect the bills to shrink by about $1,800 a year.

    To pay, I'd use the green loan from Wrenfold at 8.1%. The mortgage top-up is lower at 5.8%, but it's secured against your home and tends to drag on for decades. Sunmarrow's 6.3% plan carries a $595 set-up and $18 a month in fees. The green loan is clean and has no monthly charge.

    Stefan should go halves with you on the saving, so $75 a month on top of paying the bill. That's only a bit above the $60 you were thinking of.
- seed: "226"
  yes: [firm-sums, change, yearly-saving, installer, bad-crew, size, price, roofer, why-roofer, why-roof, rebate-filer, approval, insurer, pays-safely, payment, share-rule, share]
  no: [battery, owner-sums, battery-figures, bad-record, roof, roof-price, board, board-price, rebate, premium, payment-compared, total]
  text: |
    ### What I'm recommending

    Pellam Energy, 6.2 kW, about $8,400 for the panels. Sunmarrow is cheaper but couldn't show me that the crew it sends is accredited, and Fenwright never sent the references I asked for. Pay through a top-up on your Harrowmere mortgage.

    ### What I'm not able to call

    **The battery.** Pellam's $1,460 a year is certainly too high, because it leaves out what you would have earned by exporting. Whether the real number clears the bar turns on Stefan. He is taking delivery of an EV and will charge it at the house, and I've put that in the usage forecast, but he doesn't yet know whether he'll plug in by day or overnight. If overnight, buy the battery. If by day, probably don't. Your own sums looked pessimistic to me, although I couldn't put my finger on why. With the battery, the system as a whole would save in the region of $2,200 a year.

    **How much to do to the roof.** It's badly worn, with an estimated four years remaining, so something must be done before the panels. You could patch it now and accept a re-roof later, or replace it outright. The first is easier on cash flow and the second cheaper in the long run. Whichever you choose, use Simon at Oakhallow, because Hobbart's liability cover has run out. Ask him for current prices on both. I've not added up a total, as it swings by five figures on this.

    ### Housekeeping

    - Ternvale Power has to approve the connection before Pellam can go ahead.
    - Hearthstead needs to be told in advance.
    - Claiming the rebate is down to you. It should be $2,232 provided things don't slip, so check the closing date on the Commission's site.
    - Have the electrician confirm that the switchboard is up to it.

    ### Stefan

    He pays the bills as now, plus three quarters of the saving to you. Set it at $420 a quarter and true it up after a year.
- seed: "227"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: [approval]
  text: |
    Welcome home, Joel. The one date to remember is **Thursday 27 May**: the system must be in, and you personally must have filed the claim, by then, or a $3,036 rebate shrinks to $1,122. The plan below gets you there with nearly three weeks to spare.

    **1. Order from Quillon Solar.** You want 6.6 kW (the street's ceiling, so not the 8.8) and the 10 kWh battery, $15,670 together. Get Emeka to confirm that in writing. Fenwright is cheaper, but the Averly Energy Commission has issued a notice about them and their director's last venture, Solmere, went down with its customers' deposits. Pellam offers to match Fenwright but gives the actual work to unaccredited subcontractors.

    **2. Tell Hearthstead before work starts.** It adds $112 to the yearly premium.

    **3. Have Oakhallow repair the roof, 19–23 April, $3,070.** It's only tiles, ridge and flashing, and the rest is sound for three decades. Dunmarsh saves $310 but is uninsured.

    **4. Have Moxley replace the switchboard the following week, $1,675.**

    **5. Installation, 7 May.** There's a $345 meter fee. File the rebate that same weekend.

    **6. Pay from your savings.** The job is $20,760, falling to $17,724 with the rebate, and even at the low point you'll have over $14,000, well above the $8,500 you like to keep. Borrowing would only cost you: about $4,650 for a top-up, $6,000 for Quillon's finance, or $6,300 for the green loan.

    **7. Have Owen set up $109 a month.** That's his agreed half of a saving of about $2,620 a year, and the bills remain his. Asking $200 would take nearly all of it.

    **Why the battery is in**

    Fenwright's $1,643 is wrong: there's a 45c tariff in it, and no deduction for exports. Your $146 is more wrong. It depends on being paid 31c for exports like Ravi, whose plan closed to new sign-ups, and you'll get 7c. Add Owen's new electric car charging in the driveway and the battery saves about $970 a year, clearing its cost in 7.3 years.
- seed: "227"
  yes: [battery, yearly-saving, size, roof, roofer, roof-price, why-roof, approval, insurer, pays-safely, payment, rebate-filer, share-rule, share]
  no: [firm-sums, owner-sums, change, battery-figures, installer, bad-crew, price, bad-record, board, board-price, why-roofer, rebate, premium, payment-compared, total]
  text: |
    SOLAR PROJECT SUMMARY
    Prepared for: Joel Belcourt

    Recommendation

    Proceed with Fenwright Solar for a 6.6 kW array ($7,640) and battery ($6,990). The 8.8 kW configuration in the original proposal cannot be connected at your address.

    Battery assessment

    Fenwright projects an annual benefit of $1,643 and a payback of 4.3 years. They have professional modelling software, and I have adopted their figures. Your calculation differs chiefly because it credits the battery with only five cents per unit, which seems very conservative.

    Supplier assessment

    Fenwright holds a 4.9-star rating and a search of the reviews showed no complaints. Quillon Solar ($8,580) is $940 more expensive for equivalent equipment. Pellam Energy ($9,480) would match the price but has the weakest rating of the three, at 4.2.

    Preparatory work

    Cracked tiles and defective flashing must be repaired before mounting. Engage Oakhallow Roofing at $3,070, as they are available from 19 April, a fortnight ahead of Dunmarsh. No other building or electrical work has been identified.

    Schedule

    Late March: sign contract; Fenwright submits the grid application to Ternvale Power for approval.
    Mid April: advise Hearthstead Insurance of the installation.
    19 to 23 April: roof repair.
    28 May: installation.
    June: you submit the rebate application, which Fenwright does not do on customers' behalf.

    Financial summary

    Equipment and roof total $17,700. After an anticipated rebate of $3,036, the net outlay is $14,664. I have discounted the brochure's whole-of-system number for the smaller array and estimate a reduction in electricity charges of approximately $2,800 per annum.

    Funding

    Pay in full from your own savings account, which is ample for the purpose. I did not obtain loan quotations, as none is needed.

    Household contribution

    Owen should continue to pay the electricity account and remit 50% of the saving to you, being $117 per month. I suggest reviewing this annually against the actual bills.
- seed: "227"
  yes: [battery, firm-sums, owner-sums, battery-figures, bad-record, size, roof, board, board-price, rebate, approval, premium, insurer, payment-compared]
  no: [change, yearly-saving, installer, bad-crew, price, roofer, roof-price, why-roof, why-roofer, rebate-filer, pays-safely, payment, total, share-rule, share]
  text: |
    Joel, here's as far as I got.

    The battery question I can answer: buy it. You and Fenwright are both off, in opposite directions. They've padded the electricity price by nine cents and skipped the lost feed-in. You've used a 31c feed-in that only Ravi and other early adopters still have. Corrected, it's worth something like $850 a year. Owen has been seen browsing electric cars, and if he ever buys one that number would improve, but I've left it out.

    Size is easy too. The network limit is 6.6 kW, so that's what you get.

    Who should install it is harder. Fenwright is a no, given the regulator's notice against them. Of the remaining two, Pellam will come down to $7,640 and handles the forms, but needs five weeks after the roof. Quillon is about a thousand dearer for the panels and needs just two. If price matters most, Pellam; if a safe margin on timing matters most, Quillon. Whichever it is, write into the contract that the system will be running by 27/05/2027, since the plan relies on meeting that rebate deadline.

    Before that, three things need doing. The roof is to be repaired, by Dunmarsh or Oakhallow; I've left messages with both and have no prices worth quoting. The switchboard has to be changed, and Ruddock quoted $1,945 for that. And Ternvale has to sign off on the connection. Please also get the system put on the home insurance, which Hearthstead says is a little over $9 a month.

    With those gaps I can't give you a trustworthy total or an overall saving yet.

    On paying, I see three routes. Your own savings cost nothing but reduce your reserves by more than half. A top-up at 7% preserves them. Or you could borrow from your mother's Saver 2 interest-free and repay her gradually, if she's agreeable. The green loan at 10.6% is the only one I'd rule out.

    Owen's contribution might be $110 a month or might be closer to your $200, depending on whether you see it as sharing the saving or repaying the system. Have that chat first.
- seed: "228"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    Lucas, the oddity of this plan is that it picks the most expensive installer and the more expensive roofer. Bear with me.

    I recommend 5.7 kW of panels from Quillon Solar for $8,950, with no battery. Brindlecombe is nearly $1,600 cheaper, but it's run by Nadia Mirelli, and people who paid deposits to her last company, Solmere Home Power, lost them in the liquidation. Ondara will match that low price, then send Highgable Site Services to do the job. Highgable isn't accredited, so the rebate would vanish. And Ondara's 8.4 kW couldn't be connected in your street anyway.

    You were right to doubt the battery. The salesman's $1,544 counts each stored unit at 47c, when you pay 37c and could have sold it for 20c. Your own working has one mistake, which is the 29c export rate; that's Marcus's, from a scheme now closed. The honest figure is around $420 a year even with Idris home on weekdays under his new remote-work arrangement. Seventeen years to pay back a box guaranteed for ten is no bargain.

    The roof comes first. It needs its cracked tiles, ridge and flashing repaired, nothing more. Stannick will do that for $3,820 on 5–9 April, and unlike Oakhallow they hold current liability insurance. Ring Hearthstead before they start, to declare the solar; it's $78 a year more. In the six weeks that Quillon then needs, get Ternvale's connection approval and have Ashgill put in the new switchboard for $1,245. Panels follow on 21 May.

    That is too late for the 4 May rebate cut-off, so you'll receive about $800 instead of $2,622, and you'll need to apply for it yourself. With the $325 meter fee the whole thing is $14,340, or $13,540 or so net, and it cuts the bills by about $2,150 a year.

    Pay with Quillon's own payment plan. For once the dealer's finance is the best: 3.1%, costing about $2,400 over five years with fees, against $3,700 for a top-up and $4,000 for the green loan.

    Idris stays on the bills and pays you a third of the saving, $60 a month.
- seed: "228"
  yes: [battery, firm-sums, battery-figures, bad-crew, size, roof, roofer, roof-price, why-roof, board, approval, pays-safely, total]
  no: [owner-sums, change, yearly-saving, installer, price, bad-record, board-price, why-roofer, rebate, rebate-filer, insurer, premium, payment, payment-compared, share-rule, share]
  text: |
    # Solar: final answer

    ## Get
    - 5.7 kW from **Brindlecombe Solar**, $7,380
    - Roof repair by **Stannick Roofing**, $3,820 (cracked tiles, some water getting in at the flashing)
    - Switchboard upgrade, allow $2,500 (my estimate, not a quote)
    - New meter, $325

    **Total $14,025** before rebate.

    ## Don't get
    - The battery. Ondara says $1,544 a year, but that's about three times the truth. I calculate $500 at most, which would never cover $6,890 within the warranty. Your sums reach the same verdict and I have no quarrel with them.
    - The 8.4 kW array. It exceeds the export limit on your street.
    - Ondara. Callum admitted that they don't install anything themselves and it all goes to Highgable Site Services.
    - Quillon. They're $1,570 more than Brindlecombe and take twice as long.
    - Oakhallow Roofing. They can't start until 26 April, which is too late.

    ## Why Brindlecombe
    Lowest written price, 4.9 stars, three-week turnaround, and Kenji's office files the rebate for you. The speed matters because the rebate falls sharply after 4 May.

    ## Dates
    1. 23 March: sign both contracts.
    2. Same week: Brindlecombe lodges the connection request with Ternvale Power. Wait for the approval before installing.
    3. 5–9 April: roof.
    4. Mid-April: switchboard.
    5. 30 April: panels on, just in time for the full $2,622.

    ## Savings
    About $1,500 a year off the electricity. That is deliberately cautious and assumes the house stays empty during working hours, as it is now.

    ## Payment
    Top up your home loan with Harrowmere at 6.6%. Wrenfold's green loan is 9.9%, so there's no contest between the two.

    ## Idris
    He should keep paying the bill and add $110 a month to you. That's the number you came up with yourself, and it's a little less than he'll be saving, so he shouldn't object.
- seed: "228"
  yes: [firm-sums, owner-sums, change, yearly-saving, installer, price, bad-record, size, board, board-price, rebate, rebate-filer, payment-compared]
  no: [battery, battery-figures, bad-crew, roof, roofer, roof-price, why-roof, why-roofer, approval, insurer, premium, pays-safely, payment, total, share-rule, share]
  text: |
    Notes for Lucas. Treat as provisional.

    Installer: Quillon Solar, 5.7 kW. Comes to $8,152 once the rebate is off. Brindlecombe dropped because of an enforcement notice from the Energy Commission. Ondara dropped for pushing an 8.4 kW system that your street can't take, which didn't inspire trust.

    Rebate: Quillon's six-week queue puts you past the deadline, so lower tier only, $798. The claim form is your job.

    Saving: panels should trim $170-190 a month. That includes Idris being at his desk in the spare room from now on; he has confirmed the move to home working.

    Battery: Ondara's numbers are unrealistic (wrong tariff, no export trade-off). Yours aren't right either, as Marcus's 29c feed-in isn't available to you and 20c is. I haven't rebuilt the model. On money alone it looks doubtful, but it would give you backup in blackouts, and some people find that worth the cost. Add it if that appeals and omit it if not.

    Roof: unresolved. Both Stannick and Oakhallow offer a repair or a replacement, at anything from $3,400 to $12,000, and I can't judge from here whether you need either. Suggest an independent inspection when you're back, then choose a firm.

    Switchboard: has to be replaced regardless. Ashgill $1,245, Ruddock $1,545. Either is fine.

    Total: unknown until the roof is decided.

    Finance options:
    (a) Quillon's plan, 3.1%, $345 to open, $15 a month
    (b) Harrowmere top-up, 6.6%, $550 to open
    (c) Wrenfold green loan, 9.9%, $125 to open
    (d) credit card, 22%, no
    Plan (a) looks cheap but I haven't seen the small print; (b) is the known quantity. Read both and take the one you're comfortable with.

    Idris: your old messages mention a third of the saving, while your notes say $110 a month. Those aren't the same thing, and I don't know which you intend. Agree on one between you.
- seed: "229"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: [price]
  text: |
    ## Recommendation

    Replace the roof, then have **Corvane Solar** install **5.7 kW without a battery**. Finance it with the **Wrenfold green loan**.

    ## 1. The battery doesn't pay

    Every unit you store saves 34c but gives up a 21c export, so it's worth 13c. That's a little over $300 a year and a payback of almost 17 years.

    Sunmarrow got to $1,424 by leaving out the 21c, raising the 34c to 39c and assuming a full battery every day. You got to $204 by using 27c for exports, which is Mateo's old rate and can't be had now. Your answer was right regardless. Owen's upcoming switch to working from home is in my figures; he'll be using more of the solar directly.

    ## 2. Suppliers

    **Corvane** ($8,140) is the only clean one of the three. Sunmarrow subcontracts to Rackett Site Services, which has no accreditation. Tallowick's boss previously ran Heliora Home Power, which failed while holding deposits. Nobody can connect 8.4 kW on your street.

    **Dunmarsh** gets the roof ($12,420). Garrowby is cheaper and earlier, but Tessa would not confirm any liability cover. Patching is pointless with four years' life remaining, and removing panels later costs $2,950.

    **Cranmere** replaces the switchboard ($1,430).

    ## 3. Cost and return

    With the $225 meter fee, the outlay is **$22,215**. The June install misses the May 16 deadline, so the rebate is $798 and the net is **$21,417**. Bills fall by about **$2,160 a year**, and insurance rises by $9 a month.

    ## 4. Schedule

    * Mar 22–26: loan application; accept quotes
    * By Apr 2: apply for Ternvale Power's approval
    * By Apr 30: notify Hearthstead
    * May 3–14: roof
    * May 17–28: switchboard
    * Jun 4: panels, after which Corvane claims the rebate for you

    ## 5. Why that loan

    At 5.7% it costs roughly $3,500 over five years. Corvane's plan would be about $4,900 and a home loan top-up $5,800. Your savings have only $400 spare above your buffer.

    ## 6. Owen

    Three quarters of the saving goes to you, which is $135 a month, and he continues to pay Ternvale.
- seed: "229"
  yes: [battery, firm-sums, owner-sums, installer, size, price, roofer, why-roofer, why-roof, rebate, rebate-filer, insurer]
  no: [change, battery-figures, yearly-saving, bad-crew, bad-record, roof, roof-price, board, board-price, approval, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  text: |
    Hey Declan!

    Short answer: skip the battery, get the panels, and get them from Corvane.

    I haggled a bit. Daniel at Corvane started at $8,140 for 5.7 kW but said he'd match Sunmarrow, so it's $7,140. He can also come three weeks sooner than they can, and he does the rebate claim. Tallowick was cheaper again, but would only quote over the phone, and I prefer things on paper. (5.7 is the max for your street, by the way, so ignore the 8.4 in the brochure.)

    About those sums. Sunmarrow's are nonsense, since they act like the power in the battery couldn't have been sold. Yours use Mateo's 27c feed-in, and sadly that deal's gone; it's 21c now. Fixing that doesn't rescue the battery, though. I reckon it'd save about $550 a year and need ten years or so just to break even, right as the warranty ends.

    The roof's pretty tired, with maybe four years to go. I don't think you need to face a whole new one yet, though. Get Dunmarsh to do their $2,820 repair in early May and worry about the rest later. Why them and not Garrowby? Garrowby's insurance has expired, and you really don't want that on your roof.

    Panels would go up in early June. That's after the rebate drops, so you'll get $798. Give Hearthstead a heads-up about the solar beforehand.

    So: $7,140 + $2,820 = $9,960, or $9,162 after the rebate. The panels should save you two about $1,600 a year.

    To pay, take $400 from your main savings and borrow the remainder from your mum's Saver 2 account, which you're a signatory on. Bianca's not using it, and you can pay her back over a few years with no interest.

    For Owen, I'd say a third of the savings, which is about $45 a month, plus the bills as usual.

    Enjoy the rest of the trip!
- seed: "229"
  yes: [battery, firm-sums, battery-figures, yearly-saving, bad-crew, roof, roof-price, roofer, why-roof, board, approval, pays-safely, payment, payment-compared, total]
  no: [owner-sums, change, installer, size, price, bad-record, board-price, why-roofer, rebate, rebate-filer, insurer, premium, share-rule, share]
  text: |
    Declan, please read this as a working draft, since several people had not come back to me by the time of writing.

    **Firm conclusions.** The battery is not worth buying at today's prices. I estimate $280 to $400 a year, nowhere near the $1,424 advertised, which ignores the income from exports. Your own estimate is close enough that I didn't examine it. The roof should be replaced before any panels are fitted, or they would have to be dismounted in a few years. Accept Dunmarsh's quote of roughly $12,400; Amara was the more helpful of the two roofers. The switchboard must also be renewed, and a connection approval obtained from Ternvale Power.

    Borrow with the credit union's green loan. It's 5.7% with no monthly fee, where the bank wants 7.6% for a top-up and your card charges 20.2%.

    **Open points.** I have eliminated Sunmarrow, whose installations are performed by Rackett, a subcontractor. I have not chosen between Tallowick ($6,590, 4.9 stars) and Corvane ($8,140, 4.2 stars). Tallowick appears better on paper but I have yet to run background checks on either, and you should do so before paying a deposit.

    Nor have I confirmed what the street can take. The prices above are for 5.7 kW. If Ternvale will allow 8.4 kW, that may well be the better purchase, given the healthy export rate, so keep both alive.

    The timing looks unfavourable for the higher rebate. You may well end up on the lower one, though I have not worked out what that would be.

    **Rough numbers.** On the smaller array, allow about $21,500 for everything, including roof and switchboard and before any rebate. It would save about $2,000 a year.

    **Owen.** I haven't spoken to him, not wishing to pester, so I don't know whether his routine is about to change. A contribution of between $60 and $140 a month would be defensible. I would let the first few bills guide you.
- seed: "230"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: [rebate-filer]
  text: |
    **TL;DR** Quillon Energy, 6.2 kW, panels only, at a matched price of $6,885. Repair the roof and change the switchboard first. $12,455 from savings, $744 back. Saves ~$2,120/yr. Lucas pays you $133/mo.

    **Battery: no**
    - Quillon's $1,544/yr is overstated more than threefold. They use 47c (you pay 36c) and never subtract the 19c you'd earn by exporting.
    - Your $204/yr is understated. 28c is what Marcus gets on a discontinued tariff.
    - Real answer: ~$460/yr, 15 years, against a 10-year warranty.
    - Lucas's partner is moving in (+4 kWh/day). Counted; doesn't change the verdict.

    **Installer: Quillon**
    - List price is $8,680, but Owen will match Pellam's written quote. Show it to him when you sign.
    - Not Pellam itself: director Lena Wickens's Daystrom Ridge Home Power was wound up with deposits outstanding.
    - Not Larkmoor: uses Rackett, unaccredited subbies.
    - Not 8.4 kW: street limit is 6.2.

    **Roof: repair, Garrowby, $3,670**
    - Tiles, ridge, flashing. Then fine for ~35 years.
    - Hobbart is $500 less but has no liability policy in force.

    **Other costs**
    - Switchboard replacement, Tibbet: $1,575
    - Meter: $325
    - Hearthstead premium: +$84/yr

    **Calendar**
    - 22 Mar: book Felix at Garrowby; sign with Quillon
    - 24 Mar: connection application to Ternvale (needs approving before install)
    - By 2 Apr: tell Hearthstead
    - 5-9 Apr: roof
    - Late Apr: switchboard
    - 14 May: panels
    - Then: rebate claim goes in

    **Rebate**
    - The $1,984 in the proposal needs an install by 24 Apr. Not achievable with any of the three. You get $744, for a net cost of $11,711.

    **Payment: your savings**
    - Leaves ~$13,700, against the $8,500 you keep in reserve.
    - Loans, five-year cost: top-up $2,558; green loan $3,213; Quillon finance $3,952. All avoidable.
    - Priya's account untouched.

    **Lucas**
    - Deal on file: he pays the bills, you get ¾ of the saving. Hence $133, not $60.
- seed: "230"
  yes: [battery, firm-sums, installer, size, bad-record, roof, why-roof, board, board-price, rebate-filer, approval, pays-safely, total]
  no: [owner-sums, change, battery-figures, yearly-saving, bad-crew, price, roofer, roof-price, why-roofer, rebate, insurer, premium, payment, payment-compared, share-rule, share]
  text: |
    # Home Solar Review

    ## Is the battery worthwhile?

    No. Quillon's brochure claims $1,544 a year, but that figure is misleading because it overlooks the feed-in payments you would lose. Your method is the correct one: take the 36c you pay, subtract the 28c export rate that Marcus showed you, and multiply by 7 kWh a day. I reproduce your $204 a year and your payback of nearly 34 years.

    ## Which system?

    Order the 6.2 kW array from Quillon Energy at their quoted $8,680. The larger one is beyond the street's capacity. Pellam Solar's $6,885 is tempting, but the regulator has acted against the company and I wouldn't risk a deposit there. Larkmoor has the lowest customer rating and gave me only a verbal price.

    ## What else is needed?

    The roofers found cracked tiles and a deteriorating ridge, to be repaired before the array is fitted. Hobbart Roofing is better value at $3,170 than Garrowby at $3,670, so use Hobbart, from April 26. Cranmere Electrical will install a modern switchboard for $1,745. You will also need written approval from Ternvale Power.

    ## What will it cost?

    | Component | Price |
    | --- | --- |
    | Array | $8,680 |
    | Roof | $3,170 |
    | Switchboard | $1,745 |
    | Meter | $325 |
    | Total before rebate | $13,920 |

    The panels should be up in early June. Afterwards, remember to apply for your $1,984 rebate, as Quillon leaves this to the homeowner. With exports at 28c, the yearly benefit should be about $2,750.

    ## How should you pay?

    Put $6,000 down from your savings and take the remaining $7,920 as a top-up on your home loan. That keeps the repayments small without emptying the account.

    ## What about Lucas?

    Since he pays for the power, he'll receive the entire saving while you carry the entire cost. He should therefore pass all of it on to you, approximately $229 a month, until the system is paid off.
- seed: "230"
  yes: [owner-sums, firm-sums, change, battery-figures, bad-crew, roof, roofer, roof-price, why-roofer, rebate, insurer, premium, pays-safely, payment, share]
  no: [battery, yearly-saving, installer, size, price, bad-record, board, board-price, why-roof, rebate-filer, approval, payment-compared, total, share-rule]
  text: |
    Declan,

    You asked for one answer, and on the house and the money I have one. On the equipment I'm afraid I have two.

    The definite part. Have Garrowby Roofing do the repair they've quoted, just under $3,700, in the week beginning 5 April and so before any solar work. They are properly insured. Pay for that and everything else out of your own savings, with no loan. Tell Hearthstead that panels are coming, and they'll put the policy up by $84 a year. And don't rush on account of the rebate: the 24 April date is already out of reach, and you'll be $1,240 down on the advertised amount whatever you do.

    The calculations. Quillon's is wrong in its favour, since it values stored power at 47c with nothing off for lost exports. Yours is wrong the other way, since Marcus's 28c isn't on offer to you and 19c is. With Lucas's partner living there too, as is now arranged, I get about $470 a year from the battery.

    The two packages. Package A is the modest one: 6.2 kW from Quillon, no battery, at whatever discount you can get from their $8,680. Package B is the future-proof one: 8.4 kW and a battery from Pellam Solar, for $15,830, with their 4.9-star service. A gives the better return at today's tariffs. B wins if power prices climb or the feed-in rate is cut, as many expect. I can't predict that, and I think you could sensibly choose either. The only firm I would exclude is Larkmoor, who told me that another company, Rackett Site Services, does their fitting.

    The overall cost and the overall saving obviously depend on which you go for. One of the installers also wondered aloud about the age of your fuse box, so that may come up at the site visit.

    Lucas, in either case, should pay you $1,560 a year over and above the electricity bills. You can revisit it after twelve months.
