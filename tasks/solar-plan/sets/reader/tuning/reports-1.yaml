# Model-written and model-labelled.
- seed: "11"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Your solar plan

    **Re-roof first, then have Brindlecombe Energy fit 5.7 kW of panels. No battery.** Borrow the money through Wrenfold's green loan. Nothing has been signed.

    ## Who is right about the battery

    You are, though not for the reason you think.

    | | Fenwright | You | My estimate |
    |---|---|---|---|
    | Value of a stored kWh | 47c | 7c | about 13c |
    | Saving per year | $1,887 | $230 | about $370 |
    | Payback | 3.7 years | 30 years | about 19 years |

    Fenwright assumes a full 11 kWh every day, prices it above the 35c you pay, and forgets that stored power could have been sold. You subtracted 28c for exports, but that is Anton's legacy tariff, closed to newcomers; you would get 22c. My column includes the electric car Owen is getting (about 6 kWh a day at home). The warranty ends at year ten, long before the battery breaks even.

    ## Installer

    | Firm | 5.7 kW price | Verdict |
    |---|---|---|
    | Brindlecombe | $8,640 | **Use.** Accredited staff, clean record |
    | Fenwright | $7,880, or $7,140 matched | Passes jobs to Ladderman Site Services, who are unaccredited, so no rebate |
    | Ondara | $7,140 | Its director's previous company, Heliora, was liquidated holding customers' deposits |

    The 9.2 kW in the proposal is more than Ternvale allows on your street.

    ## Roof

    It has about five years left, and lifting the panels to redo it later would add $3,650. Give the replacement to Oakhallow. Garrowby could start sooner, but its liability cover has lapsed.

    ## Costs

    | Item | Amount |
    |---|---:|
    | New roof | $11,570 |
    | New switchboard (Ruddock) | $1,345 |
    | Panels | $8,640 |
    | Meter | $285 |
    | **Total** | **$21,840** |
    | Rebate | -$1,824 |
    | **Net** | **$20,016** |

    Bills should fall by about $2,230 a year. Your home premium rises $110 a year.

    ## Dates

    - Week of 22 March: apply for the loan, book Oakhallow, and get Daniel's phone quote in writing.
    - April: obtain Ternvale's connection approval, notify Hearthstead, and have the board changed.
    - 3–14 May: roof.
    - About 4 June: panels.
    - **23 June 2027:** last day for the full rebate. Brindlecombe lodges the claim; ask for the receipt.

    ## Paying

    Over five years the green loan (6.2%) costs about $3,740 in interest and fees, against $4,980 for a home loan top-up and $7,060 for Brindlecombe's plan. Your savings are only just above your $8,500 cushion, and Saver 2 is Ingrid's, so I have not counted it.

    ## Owen

    He goes on paying the bills and gives you a third of the saving, as you two agreed: **$62 a month**, rather than the $110 you had pencilled in.
- seed: "11"
  yes: [battery, firm-sums, yearly-saving, size, bad-record, roof, board, board-price, why-roof, rebate, approval, pays-safely, payment-compared]
  no: [owner-sums, change, battery-figures, installer, bad-crew, price, roofer, roof-price, why-roofer, rebate-filer, insurer, premium, payment, total, share-rule, share]
  text: |
    Dear Stefan,

    I hope the trip went well. The short answer is that your sums are right and the salesperson's are not. Fenwright values every stored unit at 47 cents and pretends you lose nothing by not exporting it. Your figure of $230 a year, from 35 cents less 28, checks out, and a thirty-year payback on something guaranteed for ten is no bargain. Leave the battery off the order.

    I would still buy the panels from Fenwright, only the 5.7 kW version, since the street can't take 9.2. Fiona has agreed to come down from $7,880 to $7,140, and her office does the rebate paperwork. Ondara charges the same, but the energy commission has issued a notice against it and I wouldn't trust it with a deposit. Brindlecombe seems a decent outfit and is simply too dear.

    The roof is near the end of its life, so it must be replaced beforehand. Garrowby Roofing can do that between March 29 and April 9 for $13,520. Oakhallow can't come until May, which I think is cutting things too fine. Ruddock Electrical will put in a new fuse box for $1,345, and Fenwright will get Ternvale's permission to connect. The panels would then be up by the end of April, comfortably ahead of the June 23 rebate cutoff.

    For the money, take Fenwright's own payment plan. At 3.1% it beats both the credit union's green loan at 6.2% and adding to the mortgage at 6.3%. It will have to cover the roofer's and the electrician's invoices as well as the solar, so mention those when you apply.

    You can expect the power bills to drop by roughly $185 a month. As Owen is the one who will see that drop, your idea of asking him for $110 a month strikes me as perfectly fair.

    I haven't agreed to anything on your behalf.

    Best wishes,
    Your assistant
- seed: "11"
  yes: [firm-sums, owner-sums, change, battery-figures, bad-crew, size, price, bad-record, roof, why-roof, rebate, approval, insurer, payment-compared, share-rule]
  no: [battery, yearly-saving, installer, roofer, roof-price, board, board-price, why-roofer, rebate-filer, premium, pays-safely, payment, total, share]
  text: |
    NOTES FOR STEFAN, as of 4 Mar

    Battery
    - Fenwright's $1,887/yr: inflated. Wrong tariff, no allowance for lost exports.
    - Yours: 28c feed-in is Anton's, scheme closed. New connections get 22c.
    - Redone with Owen's EV (ordered, will charge in the driveway): $340-400/yr.
    - Weak as an investment, useful in blackouts. Depends how much you value backup; I could argue it either way. Your call.

    Panels
    - 5.7 kW. Street cap rules out 9.2.
    - Fenwright: out. Work goes to Ladderman, no accreditation.
    - Ondara $7,140: cheapest, 4.9 stars, but director ran Heliora, which folded owing deposits. Real risk.
    - Brindlecombe $8,640: nothing against them, price only verbal.
    - So Brindlecombe for peace of mind, or Ondara if you can get them to waive the deposit. Ring both, then pick.

    Roof
    - ~5 yrs left. Full replacement, before panels.
    - Garrowby free from 29/3, Oakhallow from 3/5. Either date works. Budget $11-14k and see whom you prefer.

    Electrical
    - Board is old. May need upgrading; have the installer look at it during the site visit.

    Paperwork
    - Ternvale approval before install.
    - Ring Hearthstead before work starts. Premium may move a little.
    - Get installed and claimed by 23/6/27, else rebate falls from $1,824 to $741. Doable. Who submits depends on the firm.

    Money
    - Green loan 6.2%, $125 to set up.
    - Mortgage top-up 6.3%, $700 + $10/mo.
    - Card 21.5%, no.
    - First two are close. Get an offer on each.
    - No total until roofer and installer are settled.

    Owen
    - Keeps the bills, pays you 1/3 of whatever the panels save. Work out the dollar amount from the first two quarterly bills.

- seed: "12"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    Owen, here is what to do when you're back, in order. It ends with a new roof, 6.2 kW of panels and the 10 kWh battery, for about $30,300 once the rebate is in.

    1. **22 March: ask Harrowmere to add the cost to your mortgage.** At 5.5%, interest and fees come to roughly $6,060 over five years. The credit union's green loan would be $8,090 and the installer's plan $8,410. Your own savings barely exceed the $12,500 you like to keep.

    2. **Same day: book Marcus at Wexcombe to re-roof, 12–23 April, $14,670.** The present roof has three years in it at best. Don't be tempted by Garrowby's $12,220 and earlier slot: they currently carry no liability insurance.

    3. **That week: accept Brindlecombe's matched price.** Fiona will drop the 6.2 kW system from $8,540 to $7,680 if you show her Larkmoor's written quote. Add the battery at $6,990. Refuse the 9.2 kW array, which exceeds the street limit. I ruled out Larkmoor itself because it farms the work out to Rackett, an unaccredited crew, and Fenwright because its director, Yusuf Wickens, took Aurelic Home Power into liquidation with customers' deposits.

    4. **By the end of March: have the connection application sent to Ternvale.** Nothing can be installed until they say yes. The meter is $325.

    5. **Before 12 April: tell Hearthstead about the system.** It adds $10 a month to the policy.

    6. **In May: have Cranmere replace the switchboard**, $1,530.

    7. **Around 4 June: installation.** That is after the 17 May step-down, so you'll receive $868 instead of $2,976. No safe combination of firms is fast enough.

    8. **Straight afterwards: send in the rebate form.** Brindlecombe won't do this for you.

    9. **From July: collect $137 a month from Simon.** He still pays the bills, which will be about $2,180 a year lower, and your agreement gives you 75% of that. Your guess of $60 short-changes you.

    **Why the battery is in.** Both calculations were off. Brindlecombe's $1,679 is too rosy: it uses 46c a unit when you pay 34c, and a full cycle every day. Your $175 is far too gloomy, because you borrowed Idris's 28c feed-in rate, which is no longer offered. You'd be paid 3c, so storing beats selling by a long way. With Simon's partner moving in, I get about $1,065 a year, which repays the battery in six and a half years against a ten-year warranty.
- seed: "12"
  yes: [battery, owner-sums, installer, size, bad-crew, roof, why-roof, board, board-price, rebate-filer, insurer, share-rule]
  no: [firm-sums, change, battery-figures, yearly-saving, price, bad-record, roofer, roof-price, why-roofer, rebate, approval, premium, pays-safely, payment, payment-compared, total, share]
  text: |
    **Bottom line:** Brindlecombe is right. Buy their 6.2 kW system with the battery, put a new roof on first, and pay cash.

    **The battery.** I went through the proposal and its arithmetic holds: 10 kWh a day at 46c is $1,679 a year, so you have your money back in 4.2 years. Your spreadsheet goes astray in one cell. It says exports earn 28c, which is what Idris gets on a grandfathered contract. A new customer is offered 3c.

    **The size.** Ternvale's published limit for your street is 6.2 kW, so the headline 9.2 kW package is out.

    **The firm.** Brindlecombe uses its own people and charges $8,540 for the panels and $6,990 for the battery, $15,530 together. Larkmoor is cheaper, but subcontracts its installations, and I would rather you knew who was on your roof. Fenwright has excellent reviews; I passed over it only because I couldn't get its quote in writing.

    **The roof.** It's worn out. Garrowby will replace it for $12,220 starting 29 March, which is $2,450 less and two weeks sooner than Wexcombe.

    **The wiring.** Ruddock will swap the old switchboard for $1,845.

    **The rebate.** It's worth $2,976 provided you are up and running by 17 May. Press Fiona for a date in the first half of May and you should make it. You submit the claim yourself. Let Hearthstead know about the panels before the work begins.

    **The bill.** Everything together is about $26,600 after the rebate. Your statement shows $78,363 sitting in Saver 2, so there is no reason to borrow. Pay from that account and leave your other savings alone.

    **Simon.** The system should cut the electricity by about $2,800 a year. Under your three-quarters arrangement he pays you $175 a month and carries on with what remains of the bills.
- seed: "12"
  yes: [battery, firm-sums, battery-figures, yearly-saving, installer, size, price, bad-record, bad-crew, board, board-price, why-roofer, roofer, rebate, approval, pays-safely, payment, payment-compared]
  no: [owner-sums, change, roof, roof-price, rebate-filer, insurer, premium, total, share-rule, share]
  text: |
    ### Is the battery worth it?
    I believe so, and I'd order it with the panels. It won't deliver the $1,679 a year in the brochure, which is built on a power price you don't pay. Your own result looks too low to me, though I couldn't trace where your inputs came from. I'd expect payback in six to seven years. Should anyone else ever move in, that would improve slightly.

    ### Who should install it?
    Brindlecombe, with the 6.2 kW array. After matching a competitor they'll do panels and battery for $14,670. Expect about $545 off each quarterly bill.

    ### Why not the cheaper two?
    Fenwright is the subject of a regulator's notice. Larkmoor's fitters aren't accredited.

    ### Repair the roof, or replace it?
    This I can't settle for you. A repair is about $3,900 and keeps the loan small. A new roof is several times that, but you would never think about it again. It turns on how long you mean to stay in the house. Whichever you choose, have it done before the panels and use Wexcombe, the only one of the two roofers that could show me a current liability certificate.

    ### Anything else to be done first?
    Yes. The switchboard has to go (quotes: Cranmere $1,530, Ruddock $1,845), and Ternvale Power must approve the connection.

    ### Will I get the rebate?
    Only the reduced one. Installation falls in June, past the May cutoff, and that costs you about $2,100. Check with Fiona who is meant to lodge it.

    ### How do I pay?
    Top up the home loan. It's 5.5%, compared with 9.2% at Wrenfold and 8.2% through the installer. How much you need depends on the roof decision, so I haven't added it all up.

    ### What about Simon?
    Anywhere from your suggested $60 a month up to the whole saving could be defended. Sit down with him and find a number you can both live with.

- seed: "13"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, pays-safely, payment, payment-compared, total, share-rule, share]
  no: [premium]
  text: |
    Hugo,

    Welcome home. My advice is panels only, 5.7 kilowatts of them, from Brindlecombe Solar, on top of a new roof.

    On the battery, you reached the right verdict by a slightly wrong road. Nikhil's 24 cents for exported power belongs to a scheme that has shut, and you would be on 19. Sunmarrow's mistake is much larger. Their $1,248 a year supposes that the battery fills and empties daily, that you pay 38 cents rather than 32, and that the power going into it was worth nothing. Even counting the electric car Mateo will soon be plugging in, it would save you some $3,400 over its whole ten-year warranty, and the cheapest one costs $5,850.

    I wouldn't use Sunmarrow for the panels either. They send a subcontractor, Rackett Site Services, whose lack of accreditation would void your rebate, and their 8.4 kW design is over the limit for your street. Fenwright has glowing reviews, but the woman who runs it also ran Daystrom Ridge Home Power, which collapsed with people's deposits. Their quote is still useful, because Marcus at Brindlecombe will match it, bringing his $6,940 down to $6,390.

    The roof comes first, as it would otherwise need redoing in five years with the panels in the way. Renata at Garrowby will replace it from the 3rd to the 14th of May for $13,360. She is insured, which Hobbart at present is not, and two thousand dollars cheaper too. Please book her the week you return. In April, have Tibbet fit a new switchboard for $1,630, see that Brindlecombe has Ternvale's approval in hand, and phone Hearthstead to put the system on your policy. The panels follow around the 4th of June.

    That is too late for the higher rebate, which ends on the 17th of May, so count on $684. Brindlecombe claims it for you. With the $345 meter, the whole job is $21,725, or a little over $21,000 after the rebate, and it takes about $2,040 a year off the bills.

    Pay with Brindlecombe's instalment plan. Fees included, it costs about $3,700 over five years, where extending the mortgage would cost $4,900 and the green loan $5,700. Your mother's account stays untouched.

    Lastly, you and Mateo agreed to split the saving down the middle. He keeps paying Ternvale and hands you $85 a month.

    All the best.
- seed: "13"
  yes: [battery, firm-sums, change, size, bad-crew, roofer, why-roofer, rebate, approval, insurer, premium, pays-safely, payment-compared]
  no: [owner-sums, battery-figures, yearly-saving, installer, price, bad-record, roof, roof-price, board, board-price, rebate-filer, payment, total, share-rule, share]
  text: |
    # Solar recommendation: H. Prescoe

    ## Decision summary

    | Question | Answer |
    |---|---|
    | System | 5.7 kW (network maximum) |
    | Battery | Not now |
    | Installer | Fenwright Solar |
    | Roof | Repair, by Garrowby Roofing |
    | Funding | Wrenfold green loan |
    | Mateo | $150 per month |

    ## Battery

    Sunmarrow's $1,248 annual saving is exaggerated, since it ignores the export income you give up. Your $204 is a little low because it predates Mateo's electric car, which arrives this year and will charge overnight. Allowing for that I estimate $520 a year and a payback near 12 years, still beyond the warranty.

    ## Installers compared

    | | Fenwright | Brindlecombe | Sunmarrow |
    |---|---|---|---|
    | 5.7 kW | **$6,390** | $6,940 | $7,990 |
    | Rating | **4.9** | 4.4 | 4.3 |
    | Quote | Written | Phone | Written |
    | Concerns | None found | Higher price | Unaccredited subcontractor |

    Fenwright wins on both price and reputation.

    ## Roof

    Both roofers pushed for a full replacement ($13,360 from Garrowby). I consider that upselling. Have Garrowby do the $3,070 repair in early May; Hobbart wants $450 more for the same work.

    ## Budget

    Panels $6,390, roof $3,070 and meter $345 make **$9,805**. The June installation misses the 17 May deadline, so the rebate is $684, leaving **$9,121**. You will need to file for it yourself. I project bill savings of $1,550 a year.

    ## Funding

    The green loan (9.3%) has the lowest setup fee at $175 and no monthly charge. The home loan top-up (6.4%) costs $850 to arrange and is secured on the house. The credit card, at 20.8%, is out of the question. Take the green loan.

    ## Before installation

    - Fenwright applies to Ternvale for grid approval.
    - You inform Hearthstead. They indicated an extra $160 annually.

    ## Mateo

    Your proposed $150 a month will go most of the way to covering the repayments, so I would keep it.
- seed: "13"
  yes: [battery, firm-sums, owner-sums, battery-figures, yearly-saving, installer, bad-record, roof, roof-price, roofer, board, why-roof, rebate-filer, insurer, premium, payment-compared, total, share]
  no: [change, bad-crew, size, price, board-price, why-roofer, rebate, approval, pays-safely, payment, share-rule]
  text: |
    Hi Hugo! I got most of the way there, but a few things will need your judgement.

    ✅ **Settled**

    **Hold off on the battery.** It would take 17 or 18 years to earn its keep, nowhere near the five that Sunmarrow promises. (One fix for your sheet: swap 24c for 19c. The 24c is Nikhil's old deal and you can't sign up for it.)

    **Go with Brindlecombe.** If they turn out to be booked solid, get fresh quotes rather than falling back on Fenwright, who have been in trouble with the Averly Energy Commission. Sunmarrow are just expensive. Marcus quoted $6,940 for the smaller system and his team submits the rebate claim.

    **New roof first.** Yours is on its last legs. Garrowby, about $13,400, first half of May.

    **New switchboard too.** I'm still waiting on electricians, so I've allowed $1,200.

    **Call Hearthstead** to add the panels before anybody starts. That's $160 more a year.

    🤔 **Still open**

    **5.7 or 8.4 kW?** I've heard there may be a cap on your street but couldn't confirm it. The bigger array is $9,650 and would be good value if permitted. Keep both on the table for now.

    **Rebate.** The rate drops on May 17. You may or may not get in under the wire, so I've left it out of the numbers.

    **How to pay.** Brindlecombe's plan is 3.8% but has a $20 monthly fee; the mortgage top-up is 6.4% and more flexible; the green loan is 9.3% with hardly any fees. Each has something going for it, so choose the one you're most comfortable with.

    💰 **Rough numbers**

    With the smaller system, roof, board and meter come to around $21,900 all told, and the bills shrink by about $170 a month. I'd ask Mateo for $20 a week on top of the bills he already pays. It's a round figure that leaves him ahead.
