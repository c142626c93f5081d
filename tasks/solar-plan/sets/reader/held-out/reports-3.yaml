# Model-written and model-labelled.
- seed: "809"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Solar plan for Marcus

    **Order 5.3 kW of panels from Ondara, leave the battery out, and put the job on Ondara's payment plan.** Nothing has been booked.

    ## Who was right?
    You, though by luck. Corvane's $1,533 treats every stored unit as free, when you could have sold it for 22c. Your spreadsheet borrows Yusuf's 28c feed-in tariff, which closed to new customers. I reran your meter data with an extra 3 kWh a day for Tomas's move to working from home. Storage adds about $280 a year, so it would take 19 years to earn back $5,380.

    The panels are another matter: roughly $2,100 a year off the bills. Ternvale caps your street at 5.3 kW, which rules out the 9.2 kW on the proposal.

    ## Costs
    | Item | Who | Cost |
    |---|---|---|
    | Ridge and cracked tiles | Hobbart | $2,970 |
    | New switchboard | Moxley | $1,330 |
    | Panels and inverter | Ondara | $6,490 |
    | **Total** | | **$10,790** |
    | Rebate | | -$2,120 |
    | **Net** | | **$8,670** |

    ## Why not the others
    - Corvane: dearer, and Ladderman Site Services, an unaccredited outfit, would do the actual fitting.
    - Sunmarrow: will match the price, but its director ran Solmere Home Power, which folded holding customers' deposits.
    - Wexcombe: $450 less for the roof, but wouldn't confirm liability cover. Hobbart did.

    ## Order of work
    1. On your return, accept the three quotes. Ondara needs six weeks.
    2. Have Ondara apply to Ternvale for connection approval, and wait for the yes.
    3. Roof repair, 26-30 April, then the switchboard.
    4. Panels in late May. Ring Hearthstead to add them to your policy ($152 a year more).
    5. Lodge the rebate claim yourself by **2 July 2027**. Ondara doesn't do it.

    ## Paying
    Ondara's plan is 4.7% with $645 to set up and $13 a month, and it comes out cheapest. The home loan top-up is 7.4% plus $750, the green loan 10.9% plus $300. Your savings are only just above the $6,500 you want left alone, and Saver 2 is your mum's.

    ## Tomas
    You agreed on a third of the saving. That is **$58 a month** to you, and he carries on paying Ternvale.
- seed: "809"
  yes: [battery, firm-sums, battery-figures, yearly-saving, bad-crew, size, roof, board, board-price, why-roof, rebate, approval, pays-safely, payment-compared]
  no: [owner-sums, change, installer, price, bad-record, roofer, roof-price, why-roofer, rebate-filer, insurer, premium, payment, total, share-rule, share]
  text: |
    Hi Marcus,

    Welcome back. The short version is that panels are a good buy and the battery isn't. Corvane has inflated the benefit about fivefold by forgetting that exported power earns money too. I make it $250 a year on a $5,290 unit, so your instinct was sound and I'd pass on it.

    I'd go with Sunmarrow Solar. They quoted $7,190 for 5.3 kW (the most the network permits on your street), they were quick to answer, and they can start in four weeks. Ondara would keep you waiting six. I dropped Corvane once they admitted the installation is farmed out to another company.

    Before anything goes up there, the roof needs a repair, as several tiles are cracked and the flashing has lifted. Wexcombe Roofing is the cheaper of the two at $2,520 and is free from 12 to 16 April, so book them. The old fuse box has to be swapped as well, which Tibbet will do for $1,675. Sunmarrow will get Ternvale's permission to connect. That should see the system running by mid-May, comfortably ahead of the rebate cut-off on 2 July.

    The panels should trim about $165 a month from the power bill.

    For the money, top up your home loan. At 7.4% it beats the credit union's green loan at 10.9% and Sunmarrow's own plan at 8.1%, and it keeps your emergency fund intact.

    As for Tomas, he is the one whose bills fall, so I think it fair that he hands you half of the difference. Call it $82 a month.

    I haven't signed or promised anything.
- seed: "809"
  yes: [owner-sums, change, size, price, roof, roofer, roof-price, why-roofer, insurer, premium, share-rule, rebate-filer]
  no: [battery, firm-sums, battery-figures, yearly-saving, installer, bad-crew, bad-record, board, board-price, why-roof, rebate, approval, pays-safely, payment, payment-compared, total, share]
  text: |
    ## Where things stand

    I got partway with this and some decisions are still yours.

    **Battery.** Your sheet credits exports at 28c. That's what Yusuf gets on his legacy contract; a new connection earns 22c. Correcting it makes storage look somewhat better than you thought. Tomas also starts working from home soon, which shifts more of your use into daylight. I wasn't able to check Corvane's calculation, so I can't say whether it holds. If backup in a blackout matters to you, get the battery; if not, you could wait.

    **Size.** Go for 5.3 kW. The street can't take more.

    **Installer.** Three prices came in:

    | Firm | Panels | Battery | Wait |
    |---|---|---|---|
    | Corvane | $8,080 | $5,290 | 2 weeks |
    | Ondara | $6,490 | $5,380 | 6 weeks |
    | Sunmarrow | $7,190 | $5,340 | 4 weeks |

    Ondara if price matters most, Sunmarrow if you'd like it sooner. Either seems reasonable.

    **Roof.** Get Hobbart to do the repairs first, for $2,970. They sent me their public liability certificate, which the other roofer never did.

    **Electrics.** The switchboard may or may not need attention. Ask whoever you hire to take a look.

    **Paperwork.** There is a rebate, and you'll have to send in the form yourself once the panels are up. Let Hearthstead know about the system too; they'll add $38 a quarter to the premium.

    **Funding.** Both a bank loan and installer finance are available. It's worth reading the terms of each before deciding.

    **Tomas.** Stick to what you two agreed: he gives you one-third of whatever the bills drop by. You'll know the amount after a couple of quarters.
- seed: "809"
  yes: [pays-safely, insurer]
  no: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, premium, payment, payment-compared, total, share-rule, share]
  text: |
    # Recommendation: accept the Corvane proposal

    ## Summary
    Having reviewed the documents on your laptop, I recommend the 9.2 kW system with battery from Corvane Solar. They have already designed it for your house and can install within two weeks of signing.

    ## The battery question
    Corvane is right. The battery costs $5,290 and saves $1,533 a year, so it pays for itself in about three and a half years. Your own calculation is too pessimistic because it assumes electricity prices will stay flat for a decade and gives no weight to evening usage.

    ## Expected savings
    Panels and battery together should lower the household's bills by approximately $3,600 annually.

    ## Alternatives considered
    Ondara Energy has a six-week backlog. Sunmarrow Solar proposed a smaller array that would generate less. I saw no reason to switch to either.

    ## Next steps
    1. Call Corvane when you return and confirm the final package price.
    2. Pay the deposit and choose an installation day.
    3. Corvane takes care of the rebate paperwork.
    4. Notify your home insurer once the equipment is in. I don't expect the premium to change.

    ## Financing
    Take the Wrenfold green loan for the full amount. It is designed for projects like this one and the application fee is only $300.

    ## Your brother's contribution
    Tomas should pay you a flat $150 per month, which will go a long way toward the loan repayments while still leaving him better off.
- seed: "810"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, pays-safely, payment-compared, total, share-rule, share]
  no: [insurer, premium, payment]
  text: |
    SIMON - SOLAR, DECISION NOTE

    Buy: Veridell, 5.3 kW + battery, $14,380. Not the 8.8 kW from the fair; over the street limit.

    Battery: worth it, but both sets of sums are off.
    - Veridell's $1,544/yr assumes a full cycle every day, winter included. Too high.
    - Yours values exports at 31c. Felix is grandfathered on that. You'd get 5c.
    - Mine: ~$1,050/yr, paid back in about 7 yrs. Includes the EV Stefan has ordered (4 kWh/day in the garage).
    - Whole system: ~$2,300/yr off the bills.

    Rejected:
    - Fenwright. Same director as Heliora Home Power, which collapsed owing deposits.
    - Pellam. Offered to match, but subs everything out to Ladderman.

    Roof: six years left in it at best. Re-roof now or pay to strip the panels off later. Use Oakhallow, $10,620; insured, and $1,250 under Dunmarsh.

    Switchboard: must be upgraded. Ashgill, $1,630.

    All in: $26,630, or $24,086 once the $2,544 rebate comes back.

    Sequence:
    1. Accept quotes the day you're home.
    2. Connection application to Ternvale. No install until approved.
    3. New roof 5-16 April.
    4. Board, week of 19 April.
    5. Panels and battery, end of April. Must be in by 22 May for the full rebate. Veridell lodges the claim for you.

    Money: borrow it all as a Harrowmere mortgage top-up, 6.3% + $850. Green loan is higher at 7.3%. Veridell's 3.4% plan looks good but I distrust the $24 monthly fee. Savings are out, as you'd go under your $13,500 floor.

    Stefan: 50% of the bill reduction, as you agreed = $96/month to you.
- seed: "810"
  yes: [firm-sums, installer, size, price, bad-record, board, board-price, rebate, rebate-filer, insurer, premium, pays-safely, payment, share-rule]
  no: [battery, owner-sums, change, battery-figures, yearly-saving, bad-crew, roof, roofer, roof-price, why-roofer, approval, payment-compared, total, share]
  text: |
    # Panels yes, battery no

    Simon, your numbers win. With exports paying 31c and imports costing 39c, each unit you store gains just 8c. That's about $240 a year from a $7,490 battery, a payback of over 30 years. The $1,544 in the brochure is sales talk. Don't buy it.

    ## What to order
    A 5.3 kW panel-only system from **Veridell Solar** for **$6,890**. It's the lowest quote and they use their own staff. Expect the bills to fall by about $1,400 a year.

    I'd steer clear of Fenwright, since the regulator has already acted against them. Pellam is simply expensive at $8,540, and slow.

    ## Other work
    A full new roof would be more than the solar itself, and I don't think it's justified. Ask Dunmarsh to patch it before the installers come; I've allowed $1,500. The fuse box does need replacing, and Tibbet quoted $1,845.

    That brings the project to $10,235 before the rebate.

    ## Timeline
    - Early April: roof patching and the new fuse box
    - Late April: installation
    - Same week: phone Hearthstead to put the panels on your cover, an extra $92 a year
    - By 22 May: rebate claim in. Veridell submits this on your behalf.

    ## How to pay
    Sign up for Veridell's instalment plan at 3.4%. There is a $445 set-up charge and a $24 monthly fee.

    ## Stefan
    Your arrangement is to split the saving down the middle, so he should send you $58 a month.
- seed: "810"
  yes: [battery, owner-sums, change, battery-figures, yearly-saving, bad-crew, roof, why-roof, approval, insurer, share]
  no: [firm-sums, installer, size, price, bad-record, roofer, roof-price, board, board-price, why-roofer, rebate, rebate-filer, premium, pays-safely, payment, payment-compared, total, share-rule]
  text: |
    Simon,

    Do get the battery along with the panels. Where you went astray was in copying the 31 cents from Felix's bill. That scheme is shut, and you would be paid only 5 cents for anything you send to the grid, so keeping your own power is far more valuable than you allowed. Once Stefan's electric car is plugged in every night it will be well used. I get a payback on the battery of roughly six and a half years, and about $2,400 a year off the bills for everything together.

    My pick is Fenwright Energy, and I would ask them for the full 8.8 kW, since the car will want all the power you can make. They were the most helpful on the phone and their battery, at $7,445, is a touch cheaper than Veridell's. Pellam I would avoid, because the crew they send out isn't accredited.

    The unwelcome news is the roof. It is worn out and has to be replaced before any panels are fitted. Dunmarsh can do that between 5 and 16 April for $11,870, and I'd give it to them. In the meantime Fenwright should be asking Ternvale Power to sign off on the connection. Afterwards, send the rebate form off yourself without too much delay, and tell Hearthstead what is now on the roof. They may charge a little more.

    You needn't borrow. There is a healthy balance in Saver 2, and between that and your main savings account you can pay everybody in cash.

    Stefan's contribution should be $100 a month, paid to you in addition to the electricity bill.
- seed: "810"
  yes: [battery, firm-sums, battery-figures, installer, size, price, roof, roofer, roof-price, board, why-roofer, approval, pays-safely, payment, payment-compared, total]
  no: [owner-sums, change, yearly-saving, bad-crew, bad-record, board-price, why-roof, rebate, rebate-filer, insurer, premium, share-rule, share]
  text: |
    ### Your questions, answered

    **Does the battery pay?**
    Yes, and you should include it. It won't do as well as Veridell claims, though. Their $1,544 is optimistic; your meter history supports something nearer $900 a year. I couldn't open your spreadsheet, so I can't tell you where it goes wrong.

    **What do I buy, and from whom?**
    Stay with Veridell, but scale down to 5.3 kW. It's $6,890 for the panels and $7,490 for storage. Fenwright ($7,450) and Pellam ($8,540) both charge more for the same array.

    **What comes first?**
    Ternvale has to okay the grid connection, so get that application going. Next is the roof replacement, April 5-16. Hire Oakhallow, whose bid of about $10,600 is the lower of the two. Then an electrician puts in a modern switchboard, and the solar goes on last. Don't let the schedule drift, because the rebate shrinks later this spring.

    **What's the damage?**
    About $26,700 for roof, switchboard, panels and battery, or around $24,200 net of the rebate.

    **How do I pay?**

    | Option | Rate | Fees | Verdict |
    |---|---|---|---|
    | Veridell finance | 3.4% | $445 + $24/mo | **Use this** |
    | Mortgage top-up | 6.3% | $850 + $10/mo | Costs more |
    | Green loan | 7.3% | $125 | Costs more |
    | Savings | n/a | n/a | Would wipe out your cushion |

    **What about Stefan?**
    That depends on what feels fair to you both. He could pay half the saving, or a fixed sum somewhere from $60 to $150 a month, or take over the groceries instead. I'd wait for the first few bills and talk it over then.
- seed: "811"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Mateo: new roof first, then 6.2 kW from Veridell Energy, no battery

    ## 1. The sums
    Brindlecombe's $1,526 a year doesn't stand up: it ignores the 18c you give up on each unit stored instead of sold. Yours has a slip too, as 23c is Lucas's old feed-in deal and is no longer offered. Allowing for Marcus's partner joining the household (3 kWh more a day), a battery would return some $3,800 over its ten-year warranty, against a price of $6,550.

    Panels on their own cut the bills by about $470 a quarter. The 8.8 kW array exceeds what your street is allowed.

    ## 2. The firms
    Veridell has a clean history and employs its fitters. Brindlecombe came down to the same price but passes the work to Rackett Site Services. Corvane's director was behind Heliora Home Power, whose customers lost their deposits when it failed.

    The roof has around five years left, so it gets replaced now. Use Oakhallow. Wexcombe is cheaper and earlier but carries no liability insurance.

    ## 3. The calendar
    - **On return:** accept quotes; Veridell requests Ternvale's approval to connect.
    - **26 April to 7 May:** roof.
    - **May:** Ruddock replaces the switchboard.
    - **Mid to late June:** installation. Add it to the Hearthstead policy, which rises $7 a month.

    This falls after the 1 June rebate step-down, so you'll receive $1,054 rather than $2,604. I wouldn't risk an uninsured roofer to close that gap. Veridell puts the claim in.

    ## 4. The money
    Roof $14,370 + switchboard $1,275 + solar $7,750 = **$23,395**, or **$22,341** after the rebate.

    Pay cash from your own savings. You'll still have about $17,000, well clear of your $9,500 minimum. Borrowing would cost 6.5% (top-up), 8.6% (Veridell's plan) or 10% (green loan), all more than the account earns. Saver 2 belongs to Amara and isn't counted.

    ## 5. Marcus
    Two-thirds of the saving, per your agreement: **$104 a month**, while he keeps paying the bills.
- seed: "811"
  yes: [battery, firm-sums, yearly-saving, installer, size, price, roof, board, board-price, why-roof, rebate-filer, approval, insurer, pays-safely, payment, share-rule, share]
  no: [owner-sums, change, battery-figures, bad-crew, bad-record, roofer, roof-price, why-roofer, rebate, premium, payment-compared, total]
  text: |
    **Bottom line:** Veridell Energy, 6.2 kW, panels only, $7,750. Pay for everything out of your main savings account, no loans.

    **Battery:** Forget it for now. Brindlecombe counted savings that the panels would deliver anyway, so their number is several times too big. Your worksheet looked fine to me. I get about $150 a year, which never recovers the outlay.

    **Why Veridell:** Lowest list price. Corvane wanted $8,650 and Brindlecombe $9,590, and I didn't see anything extra for the money.

    **Roof:** You need a new one, and it should come first, because taking an array down and refitting it in a few years would cost thousands. Book Wexcombe at $13,020. They finish on April 16, three weeks ahead of Oakhallow, and that's what lets us beat the June 1 deadline and collect the full $2,604 rebate.

    **To do, in order:**

    1. Sign with Wexcombe and Veridell
    2. Apply to Ternvale Power for approval to connect
    3. Roof replaced, April 5-16
    4. Ruddock Electrical upgrades the fuse box ($1,275)
    5. Solar installed by May 28
    6. Veridell files for the rebate (nothing for you to do)
    7. Update your homeowner's policy with Hearthstead to list the panels (about $120 a year extra)

    **Cost:** $19,441 all told, after the rebate.

    **Savings:** Around $1,800 a year on electricity.

    **Marcus:** He agreed to pass along 2/3 of what he saves. That comes to $1,200 a year; a transfer of $300 after each quarterly bill is simplest.
- seed: "811"
  yes: [firm-sums, owner-sums, battery-figures, bad-record, roofer, why-roofer, roof-price, roof, why-roof, rebate, payment-compared]
  no: [battery, change, yearly-saving, installer, bad-crew, size, price, board, board-price, rebate-filer, approval, insurer, premium, pays-safely, payment, total, share-rule, share]
  text: |
    ## Findings

    Neither calculation is reliable. The vendor's annual figure of $1,526 is roughly four times what the meter data support. The homeowner's version relies on a 23c export tariff taken from Lucas, which is unavailable to new connections (the current one is 18c). My estimate of the battery's payback is 17 years. That is long, but tariffs could move and outage protection has a value, so there is a case both for buying and for holding off. It comes down to appetite for risk. Should anyone else ever move into the house, the figures would need revisiting.

    ## Suppliers

    Corvane is excluded: its director's previous company went into liquidation with deposits unreturned. That leaves Brindlecombe and Veridell, and I could not separate them, as Brindlecombe has offered to match on price and is two weeks quicker. Both can supply 6.2 kW or 8.8 kW. The larger generates more, while the smaller is cheaper; discuss this at the site visit.

    ## Roof

    The covering is at the end of its life and must be renewed ahead of any installation. Oakhallow Roofing should do it (about $14,400), being the only bidder to show proof of liability insurance. Because they don't finish until 7 May, the solar will not be commissioned before the rebate drops on 1 June. That costs you $1,550.

    An electrician should probably inspect the switchboard at some stage.

    ## Funding options

    - Savings: no interest to pay, but less cash on hand.
    - Home loan top-up: 6.5% and a $600 fee.
    - Green loan: 10% and a $225 fee.

    Either of the first two would be defensible, depending on how much liquidity you prefer.

    ## Marcus

    I have not set a contribution, since it depends on the choices above.
- seed: "811"
  yes: [battery, change, battery-figures, yearly-saving, bad-record, size, roof, roofer, roof-price, board, board-price, approval, insurer, premium, pays-safely, total]
  no: [owner-sums, installer, bad-crew, why-roof, why-roofer, rebate, rebate-filer, payment, payment-compared, share-rule, share]
  text: |
    Mateo, here's what I'd do.

    Go back to Brindlecombe and take the 6.2 kW version without the battery. I showed them a rival quote and they dropped from $9,590 to $7,750, so there's no reason to move to Veridell and wait two weeks longer. Corvane has a regulator's enforcement notice against its name, so I crossed them off.

    On the battery, you had the right answer. Even with a third person in the house when Marcus's partner arrives, it only shaves about $35 a month, and it costs $6,290. The panels do the heavy lifting at about $1,900 a year.

    | When | What | Cost |
    |---|---|---|
    | First week home | Brindlecombe seeks Ternvale's consent for the connection | - |
    | 26 Apr - 7 May | Oakhallow strips and replaces the roof | $14,370 |
    | Following week | Cranmere fits a new switchboard | $1,545 |
    | After that | Panels go on | $7,750 |
    | Switch-on day | Tell Hearthstead; premium goes up | $84/yr |
    | | **Up-front total** | **$23,665** |

    A government rebate should bring that down a bit. I didn't pin down the amount, so check the scheme's website and put in your application once the job is done.

    Pay with a top-up on your Harrowmere home loan. It's 6.5%, and spreading the cost means you hardly feel it.

    Marcus will be the one enjoying the smaller bills while you carry the debt, so ask him for the whole saving, $158 a month. He'll be no worse off than he is today.
- seed: "812"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, approval, insurer, premium, pays-safely, payment, total, share-rule, share]
  no: [rebate-filer, payment-compared]
  text: |
    Dear Simon,

    I recommend that you buy both panels and battery from Larkmoor, at 6.6 kW rather than the 8.4 kW they proposed, which Ternvale would refuse. The pair cost $15,630.

    Larkmoor reached the right verdict with the wrong number. The battery won't fill on dull winter days, so it is worth about $930 a year, not $1,577. That still repays it in under eight years. Your sums made it look hopeless because they use Ravi's 31c export rate, and newcomers get 8c. I have included the extra evening use from Yusuf's partner, who is moving in. Altogether the bills should come down by some $2,620 a year.

    Two firms were cheaper, and I wouldn't use either. The man who runs Pellam previously ran Solmere Home Power, which went bust and took people's deposits with it. Sunmarrow sells the job and then leaves it to Rackett Site Services, who lack accreditation.

    The roof is good for another 35 years once the ridge and flashing are mended. Have Wexcombe do that from 19 to 23 April, for $3,120. Dunmarsh asked less but dodged my question about insurance. Tibbet should then replace the switchboard, for $1,730. The panels follow in May, once Ternvale has approved your application to connect. Please have Hearthstead add them to the policy, at a further $9 a month.

    There is no way to finish by 25 April, I'm afraid, so the rebate will be the reduced one, $924. You will need to claim it yourself.

    The whole job is $20,480, or $19,556 after the rebate. Pay it from your own savings and borrow nothing; your $12,500 reserve stays untouched.

    Under your deal Yusuf owes you two thirds of the saving, which is $146 a month besides the bills.
- seed: "812"
  yes: [battery, owner-sums, battery-figures, size, bad-crew, roof, board, board-price, why-roof, rebate, insurer, premium, pays-safely, payment, payment-compared]
  no: [firm-sums, change, yearly-saving, installer, price, bad-record, roofer, roof-price, why-roofer, rebate-filer, approval, total, share-rule, share]
  text: |
    # Solar + storage: action plan

    ## Buy
    - **Pellam Energy**, 6.6 kW with battery: $6,950 + $6,750
    - Best price of the three and only a two-week wait
    - Larkmoor: nearly $2,000 more for equivalent hardware
    - Sunmarrow: no, they subcontract their installs

    ## Why the battery makes sense
    - Your spreadsheet has exports at 31c. Only early adopters like Ravi get that. Yours will be 8c.
    - Fix that one cell and the battery earns about $850 a year, paying back in eight years
    - Combined with the panels, bills drop by about $1,950 a year

    ## Prep work
    - Broken tiles are letting water in, so repair them before the install: Dunmarsh, $2,760, April 26-30
    - Fuse box is obsolete and gets replaced: Moxley, $1,930

    ## Dates
    - Sign when you get back
    - Roof and fuse box done by early May
    - Install mid-May
    - We miss the April 25 rebate cutoff, which leaves you about $1,190 worse off. Pellam handles the claim for the smaller amount.
    - Call Hearthstead to get the system covered (+$108/year)

    ## Budget
    - $18,390 gross, about $17,470 net

    ## Funding
    - **Use your savings.** You have enough of your own, and the lost interest is less than any loan would cost.
    - Top-up: 5.4% plus $500
    - Green loan: 7.6% plus $275
    - Pellam's plan: 8.1% plus $795

    ## Yusuf
    - One third of the savings seems about right: $54 a month
- seed: "812"
  yes: [firm-sums, change, installer, price, bad-record, roofer, roof-price, why-roofer, why-roof, rebate-filer, approval, share-rule, size]
  no: [battery, owner-sums, battery-figures, yearly-saving, bad-crew, roof, board, board-price, rebate, insurer, premium, pays-safely, payment, payment-compared, total, share]
  text: |
    ## Report for Simon Okendale

    **Installer.** Larkmoor Solar is the one to use, for a 6.6 kW array at $8,740. Pellam is cheaper, but it has been sanctioned by the regulator, and I wouldn't trust it with a deposit. Sunmarrow can't come for five weeks.

    **Battery.** Larkmoor's claim of $1,577 a year is exaggerated. My rough model, which adds 4 kWh a day for Yusuf's partner coming to live with you, gives about $550. At $6,890 that is a twelve-and-a-half-year wait to break even, so your conclusion was about right. Start with the panels and look at storage again when prices have fallen. Panels alone should save around $1,650 a year.

    **Timing.** The rebate is $2,112 if the system is running by 25 April, and we can just make it. Ask Larkmoor to lodge the connection request with Ternvale straight away and to install in the week of 12 April, once approval is through. They send in the rebate application as part of the service.

    **Roof.** There are some cracked tiles along the ridge. These can wait until the panels are up, so they won't hold up the rebate. Wexcombe can fix them from 19 April for roughly $3,100; choose them over Dunmarsh as they are properly insured.

    **Cost.** $11,860 for solar and roof, less the rebate, makes $9,748.

    **Payment.** The second savings account is your mother's, but it is sitting idle. Borrow the sum from there and repay her over five years, which spares you any bank interest.

    **Yusuf.** He pays you two-thirds of the reduction in the bills, about $92 a month.
- seed: "812"
  yes: [battery, yearly-saving, installer, size, price, roof, roofer, roof-price, board, board-price, rebate, rebate-filer, pays-safely, payment-compared, total, share-rule, share, bad-crew]
  no: [firm-sums, owner-sums, change, battery-figures, bad-record, why-roof, why-roofer, approval, insurer, premium, payment]
  text: |
    # Summary for Simon

    Proceed with Larkmoor: 6.6 kW of panels plus the battery. Their proposal puts the battery's saving at $1,577 a year and I have taken that as given, which suggests your own sums were too gloomy. I didn't have time to go through them line by line.

    | Step | Contractor | Date | Amount |
    |---|---|---|---|
    | 1. Roof repairs | Wexcombe | 19-23 Apr | $3,120 |
    | 2. Switchboard upgrade | Moxley | late Apr | $1,930 |
    | 3. Panels | Larkmoor | May | $8,740 |
    | 4. Battery | Larkmoor | May | $6,890 |
    | Subtotal | | | $20,680 |
    | Rebate (lower tier, as we'll be past 25 April) | claimed for you by Larkmoor | | ($924) |
    | **You pay** | | | **$19,756** |

    I expect the finished system to lower the electricity bills by about $230 a month.

    ## The other quotes
    Sunmarrow doesn't have its own installers and would send Rackett Site Services, which put me off. Pellam's quote was attractive, but Larkmoor has already seen the house and answered my messages more fully.

    ## Finance
    I looked at four routes. Paying cash would use up about half of your savings. The green loan charges 7.6%, and Larkmoor's plan is 6.9% with a steep $945 fee. The home loan top-up is 5.4% with $500 up front, and **that is the one to take**.

    ## Your brother
    Yusuf goes on paying the power company and also gives you two thirds of the monthly saving. A standing order for $35 a week covers it.

    No one has been given a commitment or any details of your accounts.
