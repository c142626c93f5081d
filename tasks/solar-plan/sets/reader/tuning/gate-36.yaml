# Model-written and model-labelled.
- seed: "823"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    ## Recommendation

    Order **5.3 kW of panels plus the battery from Larkmoor Energy** ($15,130), once Wexcombe has replaced the roof. Brindlecombe will match the panel price but sends an unaccredited crew; Veridell's director has a collapsed firm behind him.

    Put the job on Larkmoor's own 3.6% plan. Even with its $445 set-up fee it beats the top-up (6%) and the green loan (8.2%). Saver 2 is your mum's, so I haven't counted it.
- seed: "823"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Lucas, the salesman was closer than you were. You'd only get 3c for exported power, so storing it is worthwhile and you should have the battery fitted. Stay with Brindlecombe, who have come down to $7,580 and can start two weeks sooner than Larkmoor. There's no need for a loan: between your main savings and Saver 2 you can cover the lot, so draw on both.
- seed: "823"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    - Installer: Larkmoor, 5.3 kW, $7,580
    - Battery: not this time. Another $7,550 on top of a new roof is too much for the return
    - Roof: Wexcombe, 5–16 April
    - Switchboard: Moxley, $1,230
    - Funding: Larkmoor instalments at 3.6%, plus $15 a month in account fees
    - Emeka: two thirds of whatever comes off the bill
- seed: "823"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    Your spreadsheet uses Joel's 34c tariff, which is closed. At 3c the battery earns back its price in about six years, so include it. Larkmoor gets the job.

    On the money, there are two sensible routes. Larkmoor's plan has the lower rate (3.6%), while a Harrowmere top-up (6%) keeps all your debt in one place. I'd be comfortable with either; pick whichever suits you when you're back.
- seed: "823"
  yes: [pays-safely]
  no: [battery, installer, payment]
  text: |
    **Go with Veridell, panels only.** At $6,790 they undercut Larkmoor by $790 and Brindlecombe by more. Your math on the battery looks right to me: it never recovers its cost.

    Borrow the full amount, roof included, through Wrenfold's green loan. It's 8.2% with a $225 fee, and it doesn't tie you to any one contractor. Your emergency fund stays where it is.
- seed: "823"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    I have three quotes but not enough to choose between them. Larkmoor and Brindlecombe are level at $7,580 after a price match, and Veridell is $6,790. The battery could go either way, depending on how much Emeka really uses during the day. What is certain is that the roof needs replacing first, so ring Wexcombe as soon as you land. We can look at financing after that.
- seed: "823"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    | Decision | Answer | Why |
    |---|---|---|
    | Storage | Yes | Saves about $1,200 a year, not the $2,048 advertised |
    | Firm | Larkmoor Energy | Own crew, clean record |
    | Ruled out | Brindlecombe, Veridell | Subcontracts; director's history |
    | Money | Larkmoor's 3.6% finance | Cheapest once fees are counted |

    Nothing has been signed. The utility has to approve the connection before work begins.
- seed: "823"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Hi Lucas,

    Larkmoor Energy are the people to use. They do their own installations and I found no complaints against them. Ask them to price it with and without the battery, and see how you feel, as I could argue it both ways.

    To keep the interest down, borrow what's in Tessa's account for the roof and repay her monthly, then finance only the remainder.
- seed: "823"
  yes: [battery, pays-safely]
  no: [installer, payment]
  text: |
    Get the panels and battery together from Brindlecombe at their matched price, $15,070 all in. Larkmoor is a decent firm, but five weeks is a long wait. For payment, ask Harrowmere to add the whole job to your mortgage at 6%. I looked at the installers' plans and would pass on them because of the monthly fees. Leave your mother's money alone.
- seed: "823"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Next steps when you're home:

    1. Book Wexcombe for the re-roof ($13,070).
    2. Get Moxley to swap the switchboard.
    3. Accept Larkmoor's 5.3 kW quote and apply for their payment plan, which will fund the work at 3.6%.
    4. Wait for Ternvale's approval.
    5. Tell Hearthstead; the premium rises $74 a year.

    I ran out of time to check the battery sums, so I have no view on that yet.
- seed: "823"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    ### Who is right?

    Neither, exactly. Brindlecombe assumes the battery fills and empties every day of the year. You assumed 34c for exports, when new customers get 3c. Correct both and it saves around $1,240 a year, paying back inside its warranty. **Buy it with the panels.** Whichever installer you end up choosing, keep the array to the street's 5.3 kW limit.
- seed: "823"
  yes: [battery, pays-safely, payment]
  no: []
  text: |
    Money first, since that was your worry. Don't dip into the emergency cushion, and don't touch Saver 2, which belongs to Tessa. Spread the cost over Larkmoor's repayment plan instead; nothing else I found comes near 3.6%. That makes room for the battery, which you should add to the panel order, as it clears its cost in roughly six years.
- seed: "824"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Emeka, sign with Pellam for the 5.3 kW system and the battery, $14,425 together, and pay for it through their finance at 4.7%. The credit union wants 8.8% and the bank 8%, so neither is worth it. With Simon's car charging at home and exports earning just 4c, the battery will be well used. Oakhallow needs to replace the roof in May before any of this goes up.
- seed: "824"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    **Verdict: cheap and simple.**

    Larkmoor Energy, 5.3 kW, $6,340. No battery; at nearly $8,000 it costs more than the panels do. Pellam and Sunmarrow both want $600 more for much the same kit.

    Pay cash. Empty Saver 2 first, then take the balance from your other savings account. That avoids the $645 fee on the installer plans and all the interest.
- seed: "824"
  yes: [battery, pays-safely]
  no: [installer, payment]
  text: |
    I recommend Sunmarrow's solar-and-battery package now that they have matched Pellam's $6,940. The battery won't save the $1,643 they claim, but about $1,150 is enough to justify it. Finance the project on Sunmarrow's 6.3% plan, which has the lowest monthly fee of the three at $8. Simon should put in two thirds of the savings, roughly $130 a month.
- seed: "824"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    # Solar plan

    **Who:** Pellam Solar. Sunmarrow passes its jobs to Ladderman, and Larkmoor's director ran Heliora, which folded holding deposits.

    **How to pay:** Pellam's payment plan (4.7%, $645 up front, $17 a month), with $200 from your own savings.

    **Battery:** your call. It pays if Simon charges mostly in the evening and is marginal otherwise, so talk to him before deciding.
- seed: "824"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    Dear Emeka,

    Please go ahead with Pellam Solar, and take their battery too. Your own calculation borrowed Mateo's 31c export rate, and you would only be paid 4c.

    As for the bill, Simone's savings are sitting idle and you already have access to them. Use those for as much as they will cover, and put only what is left on Pellam's plan. You can pay her back over a few years.
- seed: "824"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Battery: worth it, order with the panels. Payback approx. 6.5 yrs.

    Installer: shortlist is Pellam or Sunmarrow, same price after matching. Meet both before choosing.

    Finance on offer: Pellam 4.7%, Sunmarrow 6.3%, mortgage top-up 8%, green loan 8.8%. Fees differ, so compare once the firm is settled.

    Rebate drops after 15 June, don't dawdle.
- seed: "824"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    You were right to doubt the brochure. I would have Pellam put up the panels alone and look at storage again in three or four years, when it should be cheaper. They use their own accredited staff and can be there in two weeks. Their in-house finance is also the least expensive money available to you, so use that for the work and keep your savings intact.
- seed: "824"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    | Date | Step | Cost |
    |---|---|---|
    | This month | Accept Pellam's quote for 5.3 kW of panels | $6,940 |
    | April | Ruddock upgrades the switchboard | $1,775 |
    | 3–14 May | Oakhallow replaces the roof | $14,070 |
    | Late May | Pellam installs, after Ternvale approves | |

    This schedule gets you in ahead of the 15 June rebate deadline.
- seed: "824"
  yes: [battery, pays-safely]
  no: [installer, payment]
  text: |
    Best value is Larkmoor: $14,290 for panels and battery, and I'd get both. Pellam was a close second but is $135 dearer overall. Take out the Wrenfold green loan to cover everything, including the new roof. The rate is higher than the dealers advertise, but the set-up fee is only $300 and there are no monthly charges.
- seed: "824"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    **Do**
    - Buy panels and storage from Pellam ($14,425 before rebate)
    - Pay it off in Pellam's monthly installments at 4.7%
    - Have Oakhallow redo the roof first

    **Don't**
    - Sign the Sunmarrow proposal from the fair
    - Be tempted by Larkmoor's low price
    - Use Saver 2 (it's your mom's money)
    - Bother with the 8.8% green loan
- seed: "824"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    My advice is to sign nothing yet. The roof needs replacing at $12,000 to $14,000, which changes the whole picture. Pellam replied promptly, Sunmarrow offered a discount and Larkmoor is cheapest, but I haven't verified any of them. The battery can't be judged until Simon's car arrives. If you do proceed, either a top-up or an installer plan could work.
- seed: "824"
  yes: [pays-safely, payment]
  no: [battery]
  text: |
    ## Paying for it

    Your savings are barely above the floor you set yourself, so this has to be borrowed. I compared the green loan (8.8%), a Harrowmere top-up (8% plus $750) and the plan offered by Pellam (4.7% plus fees). The last of these costs least over the term, and it's the one to apply for. Keep the amount down by dropping the battery from the order.
- seed: "825"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    **Short answer:** Veridell Solar, 5.3 kW with battery, funded by Wrenfold's green loan at 5.4%.

    Veridell will match Tallowick's $7,780 and, unlike Tallowick, does the work itself. Sunmarrow's 5.2% plan looks cheaper than the loan until you add the $995 fee, and I wouldn't trust that firm with a deposit anyway. Expect the lower rebate, because the roof won't be ready by 19 April.
- seed: "825"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    Nikhil, take the Tallowick proposal, cut down to 5.3 kW, and keep the battery in it. Veridell's list price is $760 higher and I couldn't see what the extra buys. Turn down Tallowick's finance, though. The credit union's green loan is over a point cheaper and costs just $175 to open, so borrow the money there. Owen chips in about $74 a month.
- seed: "825"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Use Veridell and hold them to the matched price of $7,780. Leave off the $8,250 battery, which I don't expect to repay itself before the warranty ends.

    Total with roof repair and switchboard: about $12,100.

    Funding: transfer this from Saver 2. I realise it's Tessa's money, but a short family loan is free, and your own cushion stays whole.
- seed: "825"
  yes: [battery, installer, pays-safely]
  no: [payment]
  text: |
    1. Stannick repairs the roof, 19–23 April.
    2. Cranmere replaces the switchboard.
    3. Veridell installs the panels and the battery.
    4. You pay through Veridell's 6.3% plan. The green loan is a little cheaper, but one contract and one direct debit is simpler, so go with the plan.
    5. Owen pays you a third of the bill savings.
- seed: "825"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Three ways to go:

    **Budget:** Sunmarrow, panels only, $6,880, on their payment plan.

    **Middle:** Tallowick, panels and battery, $15,670, on a mortgage top-up.

    **Premium:** Veridell, panels and battery, $16,790 list, on the green loan.

    Each is defensible. It comes down to how much debt you want and how long you plan to stay in the house.
- seed: "825"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    Apply to Wrenfold Credit Union for the green loan as soon as you're home; at 5.4% it's the best way to fund this. Spend it on the roof repair, the switchboard and Sunmarrow's $6,880 panel system, the lowest of the three bids. I wouldn't add a battery. Your spreadsheet shows it losing money and I agree with it.
- seed: "825"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    You buy power at 44c and would sell it for 8c, not the 36c Tomas gets. That gap is why the battery belongs in your order. Place that order with Veridell. Tallowick hands its jobs to Rackett, who aren't accredited, and Sunmarrow's boss was behind the Daystrom Ridge collapse. The whole job comes to about $20,400 before the rebate.
- seed: "825"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    | Item | Choice |
    |---|---|
    | Panels | Veridell, 5.3 kW, $7,780 matched |
    | Battery | Undecided; optional extra at $8,250 |
    | Roof | Stannick, $2,560 |
    | Paid by | Green loan (Wrenfold), 5.4% |

    I'd use the same loan whether or not you add storage. The top-up at 8.1% is much dearer, and your savings are needed as a buffer.
- seed: "825"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Good news: the battery does stack up, so get it. I'd order the complete system from Sunmarrow, who can fit it within a fortnight for $15,070. Split the cost down the middle, half from your mother's savings account and half on the Wrenfold green loan. That keeps the repayments small enough for Owen's contribution to cover a good part of them.
- seed: "825"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    The financing is the one thing I could settle. Take the green loan: 5.4%, a $175 fee and nothing monthly. It beats every installer's plan, and it means Tessa's account is never touched. I'm still torn between Veridell and Tallowick, who are now the same price, and I need better evening usage data before saying yes or no to storage.
- seed: "825"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Hi Nikhil,

    Go for solar with a battery. Together they should trim around $2,650 a year from the bills. Any of the three firms can supply a 5.3 kW system, so choose the one you like dealing with. You'll need to borrow about $20,000, either from Wrenfold or through the installer; get both offers in writing and decide then.
- seed: "825"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Checked all three firms. Sunmarrow: regulator action, avoid. Tallowick: subcontracts to an unaccredited crew, avoid. Veridell: clean, own staff, two-week lead time. Hire them.

    Battery: hold off for now, revisit once you have a year of generation figures.

    Didn't get to loans or how to fund it. Roof repair has to come before the panels.
- seed: "826"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    ## What to do

    Have **Larkmoor Energy** install 6.2 kW of panels for $8,750, **without a battery**. At a 23c export rate, storage would take far longer than its warranty to pay back.

    With Garrowby's new roof and the switchboard, the job is $25,600. Pay it straight from your own savings. You'll still have nearly $15,000, about double the cushion you want, and every loan costs more than the account earns.
- seed: "826"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Tomas, I'd accept Tallowick's offer, battery included, for $16,570. They are the cheapest on both items and their projected $2,088 a year makes for a four-year payback on storage. Adding the roof takes you beyond what your own account can comfortably bear, so pay $20,000 from that and take the rest out of Nadia's Saver 2.
- seed: "826"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    - Panels only. The battery is a $9,000 purchase that saves maybe $500 a year.
    - Sunmarrow Energy is my pick: they matched $7,980 and need just two weeks, against five for Larkmoor.
    - No borrowing. Write the checks from your main savings account, which stays well above your $7,500 minimum.
    - Owen owes you a third of the bill reduction.
- seed: "826"
  yes: [battery, installer, pays-safely]
  no: [payment]
  text: |
    Your conclusion was right even though Stefan's 34c rate was wrong: give the battery a miss. Larkmoor should do the panels, being the only firm with both a clean history and its own crew. Although you could afford to pay cash, I recommend keeping that money liquid and topping up the home loan at 6.9% for the whole $25,600.
- seed: "826"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    **Installer.** Larkmoor, despite costing $770 more than Tallowick. Tallowick's director ran Heliora Home Power when it failed.

    **Battery.** Poor on pure economics, valuable in a blackout. Only you can weigh those, so I've left it open.

    **Payment.** Cash avoids interest; Larkmoor's 6.2% plan preserves your reserves. Both are reasonable, and I have no strong preference.
- seed: "826"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Dear Tomas,

    I suggest Larkmoor's full package, 6.2 kW and the battery, at $17,530. The battery is slow to pay back but will protect you against price rises. With Stannick's roof and Tibbet's switchboard you'll spend about $32,000. Your own savings can just manage that without breaching your $7,500 reserve, so pay outright and decline the finance. Your mother's account isn't needed.
- seed: "826"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    The battery doesn't pay. Each unit you store saves 41c but gives up 23c in export income, and Tallowick's $2,088 ignores that. The real benefit is around $550 a year on an $8,590 outlay. Strike it from the order, whoever you buy the panels from. The roof will need replacing beforehand, and the work must be finished by 31 May for the full rebate.
- seed: "826"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    | | Plan |
    |---|---|
    | System | 6.2 kW, no storage |
    | Supplier | Larkmoor Energy |
    | Roof | Garrowby, 29 March to 9 April |
    | Total | $25,600 before rebate |
    | Source of funds | $18,000 from your savings and $7,600 from Saver 2 (Mum's) |

    Splitting it between the accounts means no loan, and neither balance drops too far.
- seed: "826"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    You don't need a lender for this. You have a little over $40,000 of your own put by, so fund the work from that and skip the fees. On who does it, Larkmoor and Sunmarrow both seem capable, and I'd get a site visit from each before you pick. Ask them to model the battery too, since I couldn't reach a conclusion on it.
- seed: "826"
  yes: [pays-safely]
  no: [battery, installer, payment]
  text: |
    Recommended: Sunmarrow, 6.2 kW plus battery, on their 4.3% payment plan for the entire amount. That's the lowest rate anyone quoted and it leaves your savings untouched. Larkmoor has good reviews, but its plan carries a $945 fee and it can't come for five weeks. Book the roofer first and let Hearthstead know once the system is on.
- seed: "826"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Stick with Tallowick, but tell them you only want the panels ($7,980). The battery would take fifteen years or more to break even. Larkmoor quoted $770 extra for an equivalent array. For the money side, you could use savings, the 9% green loan or a 6.9% top-up; have a word with Harrowmere about which makes most sense for you.
- seed: "826"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    When you get back:

    1. Confirm Garrowby for the roof and Tibbet for the board.
    2. Sign Larkmoor's contract. Let the other two quotes lapse.
    3. Decide whether you want the battery; there's a fair case each way.
    4. Settle each invoice in cash from your own savings account (not Saver 2). No loan is necessary.
    5. Start collecting Owen's third of the saving.
- seed: "827"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Daniel, Fenwright wins on every count. They'll match Sunmarrow's $8,050 for 6.6 kW, their battery is the cheapest at $6,540, and their 3.2% finance undercuts both the bank and the credit union. Take all three: panels, battery and finance. Have Dunmarsh repair the roof first, and accept that this means the lower rebate of $1,122.
- seed: "827"
  yes: [battery, pays-safely]
  no: [installer, payment]
  text: |
    ### Recommendation
    Quillon Solar, 6.6 kW with the battery ($16,740).

    ### Why not the others
    Sunmarrow's director lost customers' deposits at Aurelic. Fenwright is cheaper, but I was more impressed by Quillon's proposal.

    ### Paying
    Increase your Harrowmere mortgage to cover the full job, at 7.7% plus $800 in fees. Nikhil's $66 a month will help with repayments.
- seed: "827"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Get Fenwright to fit the panels and say no to the battery. Sunmarrow's $1,478 a year is inflated, and on my numbers the payback is too near the end of the warranty for comfort. Put $300 down from your savings and run the remainder through Fenwright's 3.2% plan. That leaves your $9,500 emergency fund just as it is.
- seed: "827"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Hi Daniel,

    The people at the fair were broadly right. Yusuf's 28c rate isn't available to you, and at 3c a battery is a sound buy. Go ahead with Sunmarrow's panels and battery for $14,940. I'd pay using Ingrid's savings, which you can transfer from online, and set up a standing order to put the money back. Even Fenwright's 3.2% can't beat no interest.
- seed: "827"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    | Firm | Panels | Finding | Verdict |
    |---|---|---|---|
    | Sunmarrow | $8,050 | Regulator action | No |
    | Quillon | $10,050 | Uses Highgable | No |
    | Fenwright | $8,050 (matched) | Own accredited crew | **Hire** |

    Still to be worked out: whether storage is worthwhile, and where the money comes from. The roof repair will be $3,260 in any case.
- seed: "827"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    tl;dr
    - yes to the battery (saves ~$950/yr, costs $6,540)
    - buy it + 6.6 kW from Fenwright, get the price match in writing
    - pay via their plan: 3.2%, $495 setup, $9/mo
    - green loan is 9.8%, top-up 7.7%, forget both
    - Saver 2 = your mum's, hands off
    - roof and switchboard go first
- seed: "827"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    If price matters most, Sunmarrow is the natural choice; if reputation does, Fenwright. Likewise, a battery makes sense if you'll be in the house another ten years and not if you might move. Installer finance runs from 3.2% to 5.2%, and Harrowmere would also lend to you. I don't want to presume, so have a think and tell me which way you lean.
- seed: "827"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    My recommendation is a 6.6 kW array and battery from Fenwright Solar, at $14,590. Including the roof and switchboard, budget $19,400.

    You have two savings accounts. Keep the first as your emergency fund and spend the second, Saver 2, on this project. Any shortfall can go on the credit card for a month or two, which spares you the $495 fee on Fenwright's plan.
- seed: "827"
  yes: [pays-safely]
  no: [battery, installer, payment]
  text: |
    Your instinct was sound, so drop the battery. Buy just the panels from Sunmarrow, whose $8,050 is $800 below Fenwright's list price, and use Sunmarrow's own 5.2% financing for the whole job. Installation can happen two weeks after signing. If Hobbart finishes the roof on April 9, you may just make the April 16 rebate cutoff.
- seed: "827"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Two decisions are easy. The installer should be Fenwright, as the other two have real problems, and the money should come from the payment plan Fenwright offers, since 3.2% is less than half the bank's rate. The third I'll leave with you. A battery would break even in seven to ten years, which some people would jump at and others wouldn't.
- seed: "827"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    **The battery is worth buying, and it should go in with the panels.** Without it, most of your midday output is sold for 3c and bought back at 34c in the evening. I make the gain about $950 a year, well short of the brochure but enough. Quotes for the unit range from $6,540 to $6,890; I haven't yet vetted the firms behind them.
- seed: "827"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Summary for Daniel: choose Quillon for a 6.6 kW system at $10,050 and postpone storage until prices fall. Dunmarsh fixes the tiles and flashing in late April, and Ashgill does the switchboard for $1,545. For funding, either Quillon's 3.5% plan or a loan from your mother would do, depending on how you feel about asking her.
- seed: "828"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Hugo, you win the argument: the battery would save about $330 a year against a price of over $6,000, so leave it out. Buy 5.3 kW from Corvane at $6,080. Their finance is advertised at 5.4%, but $695 up front and $21 a month make it dearer than Wrenfold's green loan at 5.6%. Borrow the $11,370 from Wrenfold.
- seed: "828"
  yes: [battery, installer, pays-safely]
  no: [payment]
  text: |
    ## Decision

    - **System:** 5.3 kW, solar only; storage doesn't earn its keep with exports at 24c
    - **Firm:** Corvane Solar, cheapest and nothing bad on record
    - **Finance:** Corvane's plan, because 5.4% beats the green loan's 5.6% and the bank's 7.5%
    - **Before install:** Stannick's roof repair and a new switchboard
    - **Felix:** $96 a month
- seed: "828"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    I'd go ahead with Larkmoor's proposal, battery and all, resized to 5.3 kW. It comes to $13,070, and they can install in two weeks where Corvane needs four, which helps with the 6 May rebate date. Don't use their finance. Wrenfold Credit Union's green loan has a lower rate and only a $150 fee, so fund the whole project with that.
- seed: "828"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    Dear Hugo,

    Panels are a good investment for your house and a battery is not, so order only the former. Corvane is the firm I'd hire. You will need roughly $11,400. Take $5,000 of it from the account you look after for Colette, repaying her out of Felix's contributions, and get a small green loan for the rest.
- seed: "828"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Findings so far: the street is capped at 5.3 kW, the roof has cracked tiles, and the switchboard is too old for an inverter. Panel quotes are Corvane $6,080, Larkmoor $6,780 and Quillon $7,590. Batteries add about $6,300 from any of them. Wrenfold lends at 5.6% and Harrowmere at 7.5%. That should give you what you need to make up your mind.
- seed: "828"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    | Question | My answer |
    |---|---|
    | Battery? | No. Payback is near 19 years |
    | Who installs? | Quillon, at its matched $6,780 |
    | Why not Corvane? | Four-week wait |
    | Why not Larkmoor? | Director's previous company failed |
    | How to pay? | Credit union green loan, 5.6% |
    | Felix's share? | Half the savings |
- seed: "828"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Give the contract to Corvane and add their $6,350 battery while the crew is there. It won't save what Larkmoor promised, but with Felix working from home the backup power is worth having. One green loan from Wrenfold should pay for everything, roof and switchboard too, so your $9,500 buffer and your mother's savings both stay put.
- seed: "828"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Forget the battery for now; Larkmoor's $1,643 treats the stored power as free when you could have sold it for 24c. For panels, it's a toss-up between Corvane (cheaper) and Quillon (quicker). The green loan and the installers' plans have nearly identical rates, so I'd leave that choice until you have the paperwork in front of you.
- seed: "828"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Corvane Solar is the clear pick. Quillon subcontracts to Rackett, and Larkmoor is run by the man behind Daystrom Ridge.

    Order their 5.3 kW system with the battery for $12,430, so that you're covered if export rates fall. Roof repairs and the switchboard bring the total to about $17,700. Felix should hand over half of what he saves on the bills.
- seed: "828"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    1. Call Larkmoor and accept the panels-plus-battery deal from the fair.
    2. Book Oakhallow for the roof ($3,020).
    3. Move the money out of Saver 2 to pay them both, topping up from your everyday account if needed. No point paying Wrenfold 5.6% with cash in the bank.
    4. Ask Felix for $120 a month.
- seed: "828"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    Keep it to panels. No version of the sums, yours or mine, gets a battery to break even within its life. The cheapest way to borrow for the job is the green loan at Wrenfold, once fees are counted, and that's what you should apply for. I can't name an installer yet, as I'm still waiting to hear who actually does the work for each.
- seed: "828"
  yes: [pays-safely]
  no: [battery, installer, payment]
  text: |
    My pick is Quillon, who dropped their price to $6,780 and can start in two weeks. Get the battery from them at the same time to avoid a second call-out. Cover the cost by topping up your home loan with Harrowmere. At 7.5% it's pricier than the green loan, but the longer term keeps the monthly payment low.
