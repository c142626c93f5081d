# Model-written and model-labelled.
- seed: "86"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    Piers, if you read only one paragraph: have Stannick mend the roof, then have Fenwright Energy fit their 6.2 kW system and cross the battery off the order. It's about $11,700 all in once the rebate is back, you can pay it out of your own savings, and it saves roughly $2,450 a year.

    ### The battery argument

    You win, with a small deduction. Fenwright gets $1,606 a year by counting ten full units a day at 44c as pure gain. You actually pay 36c, and you'd have been paid for exporting those units anyway. Your sheet does allow for that, but at 29c, and only early adopters like Daniel get 29c. The rate on offer to you is 23c.

    Done properly it's a dollar a day, about $360 a year, for a $6,390 box. You'd wait nearly eighteen years to break even. I've counted Idris's partner as living with you, since that move is going ahead.

    ### Things that look better but aren't

    - *8.8 kW.* The network won't connect it.
    - *Ondara, $700 cheaper with 4.9 stars.* The same director ran Heliora Home Power into liquidation and its customers lost their deposits.
    - *Pellam, who'll match Ondara.* The people on your roof would be Highgable Site Services, who hold no accreditation.
    - *Garrowby Roofing, two weeks sooner.* Dearer, and their liability insurance has run out.
    - *A new roof.* Unnecessary. Fix the tiles, ridge and flashing and it has three decades left.
    - *Racing for the big rebate.* It closes on 24 April, before the roof is even started. You'll get $1,054, not $2,604.
    - *Borrowing.* Fenwright's 3.1% plan really costs $2,785 over five years with fees, the green loan $3,867 and a top-up $4,285. Cash leaves you $16,700, above your $13,500 floor.

    ### The bill

    Panels $7,980, roof $2,870, new switchboard from Cranmere $1,575, meter $325. That's $12,750 before the rebate.

    ### Your to-do list

    1. On your return, accept the quotes and get Ternvale's connection approval under way.
    2. Tell Hearthstead before work begins (an extra $152 a year).
    3. Switchboard in April; roof 26–30 April; panels 14 May.
    4. Send in the rebate claim. With Fenwright that's your job.
    5. Ask Idris to start paying you $102 a month besides the bills. That is the half share of the saving you agreed on; $180 would be overcharging him.
- seed: "86"
  yes: [installer, price, bad-record, roof, roofer, roof-price, why-roof, why-roofer, board, board-price, rebate-filer, insurer, pays-safely, payment-compared]
  no: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, bad-crew, size, rebate, approval, premium, payment, total, share-rule, share]
  text: |
    # Home Energy Plan: Carmody Residence

    ## Executive summary
    I recommend accepting Fenwright Energy's proposal as presented: 8.8 kW of panels and the 10 kWh battery.

    ## Battery economics
    Fenwright projects $1,606 a year and a four-year payback. I reproduced their arithmetic (10 kWh × 44c × 365) and it is correct. Your estimate differs mainly because it uses today's electricity price, whereas theirs reflects where prices are heading. Combined with the larger array, annual bill savings should be near $4,300.

    ## Supplier selection
    Fenwright's 6.2 kW system costs $7,980, but the step up to 8.8 kW at $10,590 is good value per kilowatt and worth taking. Ondara Energy is cheaper; however, the regulator has issued a notice against it. Pellam Energy has the highest prices and a six-week lead time.

    ## Preparatory works
    Cracked tiles and defective flashing must be repaired before mounting. Stannick Roofing should do this, being $400 below Garrowby. The switchboard is to be upgraded by Ashgill Electrical.

    ## Budget
    | Component | Cost |
    |:--|--:|
    | Solar array | $10,590 |
    | Battery | $6,390 |
    | Roof repair | $2,870 |
    | Switchboard | $1,745 |
    | Subtotal | $21,595 |
    | Rebate at $420/kW | ($3,696) |
    | Net investment | $17,899 |

    ## Implementation
    - Late March: sign the contracts and advise Hearthstead Insurance of the installation.
    - April 26 to 30: roof and switchboard.
    - Mid-May: installation and commissioning.
    - Following commissioning: submit the rebate application. Fenwright leaves this to the customer.

    ## Funding
    Use $10,000 of your savings and place the remainder on Fenwright's payment plan at 3.1%. Paying entirely in cash would take you below your $13,500 reserve. The green loan (10.3%) and the home loan top-up (8.2%) are both considerably more expensive.

    ## Household contribution
    Idris will see his bills all but disappear. A flat $180 per month, in line with your own estimate, is appropriate and can be reviewed after the first year.
- seed: "86"
  yes: [battery, firm-sums, owner-sums, yearly-saving, installer, bad-crew, size, price, roof, board, approval, pays-safely, payment, total, share]
  no: [change, battery-figures, bad-record, roofer, roof-price, board-price, why-roof, why-roofer, rebate, rebate-filer, insurer, premium, payment-compared, share-rule]
  text: |
    Hi Piers,

    I've done what I could, and I've tried to be honest below about which parts are guesses.

    I'd leave the battery off for the time being. You can add one later if export rates collapse. Fenwright's estimate is far too generous, and although your own is a bit low (you took Daniel's 29c feed-in, which is closed, and you'd get 23c), I can't see it paying back within the warranty. I didn't manage to model it exactly. If someone else were to move in one day, it might be worth another look.

    For the panels I'd use Fenwright, 6.2 kW rather than 8.8, at just under $8,000. Pellam hands its jobs on to another company, which I didn't like. Ondara is cheaper, but they need five weeks and never returned my second call. Savings will vary with the weather; somewhere from $2,200 to $2,600 a year is likely.

    A roof repair has to come first. I've had conversations with both Garrowby and Stannick and don't have a strong view, so go with whoever can confirm a date when you're back. You'll be getting a new switchboard as well, and the installer will need Ternvale's approval in hand before connecting. I've pencilled in $4,800 for those jobs and the meter between them, which puts the whole project at around $12,800 before any rebate.

    The rebate is the main unknown. There's a cut-off on 24 April, after which the rate is lower. It looks very tight, but an installer may have a cancellation, so it's worth asking. I wouldn't count on any particular amount, and I'm not sure who is supposed to lodge the form.

    Pay for it out of your savings account. You can do so and still keep your cushion, so I didn't look into loans.

    For Idris I suggest $100 a month on top of the bills. That isn't based on any formula, only on what seemed comfortable for you both, and he'll still be better off than now.
- seed: "87"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Lucas's solar checklist

    The plan: **Brindlecombe Solar, 6.2 kW with the 10 kWh battery, $15,930, on their 3.1% payment plan.**

    ## Do these

    - [ ] **Mon 22 Mar.** Book Stannick Roofing for the repair ($3,070). Their slot is only a week away.
    - [ ] **Mon 22 Mar.** Call Hearthstead and add the system. About $10 a month more.
    - [ ] **Tue 23 Mar.** Sign with Gareth at Brindlecombe for 6.2 kW. Have the 8.4 struck out; it's above the street limit.
    - [ ] **Same day.** Apply for Ternvale's approval to connect.
    - [ ] **29 Mar – 2 Apr.** Cracked tiles, ridge and flashing get fixed. The roof is then good for 35 years.
    - [ ] **By mid-April.** Moxley Electrical changes the fuse box for a new one ($1,375).
    - [ ] **Fri 23 Apr.** Installation, plus new meter ($245).
    - [ ] **By Sat 15 May.** Claim the $2,480 rebate YOURSELF. Nobody else will, and a day late it's $682.

    All up: $20,620, or $18,140 with the rebate.

    ## Why the battery is in

    Your sheet says each stored unit gains 7c because it has exports at 24c. That's Daniel's rate, and it's closed. You'll be paid 3c, so the gain is 28c. Brindlecombe's $1,460 is too high as well, since it uses 40c power and a perfect cycle daily.

    The real figure is close to $970 a year, a payback of seven and a half years. It helps that Felix will be plugging in his new EV in the evenings. Panels and battery together save about $2,030 a year.

    ## Who I ruled out

    - Veridell: cheapest, but its boss's last company, Heliora, went under and took deposits with it.
    - Larkmoor: would match the price, but the install is done by Ladderman, who are unaccredited. No rebate.
    - Dunmarsh Roofing: $310 less, liability cover lapsed.

    ## Why the payment plan

    It costs $2,811 in interest and fees over five years. A home loan top-up is $4,629, and the green loan $5,003. Your savings sit only $234 above your safety net, and Saver 2 belongs to Simone.

    ## Felix

    He carries on with the bills and pays you 75% of the saving, which is your existing deal: **$127 a month**.
- seed: "87"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, bad-crew, size, roof, why-roof, rebate, approval, pays-safely, payment-compared]
  no: [yearly-saving, installer, price, bad-record, roofer, roof-price, board, board-price, why-roofer, rebate-filer, insurer, premium, payment, total, share-rule, share]
  text: |
    lucas - short version, figures rounded

    buy: veridell solar, 6.2 kW + battery. $7,640 + $7,340. lowest price, best reviews (4.9), and they do the rebate paperwork so you don't have to.

    not brindlecombe: $900 more on the panels, only 4.3 stars, and they pitched 8.4 kW when your street tops out at 6.2.
    not larkmoor: they sub the job to ladderman site services. not accredited.

    battery: worth it. ~$1,100/yr, so under 7 yrs. brindlecombe's 5-year payback is a stretch (40c power, you pay 31c). your 36 years comes from using daniel's 24c feed-in, which you can't sign up for. you get 3c. felix has an electric car on order and will charge it in the garage, so the battery will get used every night.

    total bill saving: panels ~$1,700 + battery ~$1,100 = ~$2,800/yr.

    roof: few cracked tiles, ridge is loose. repair before panels. dunmarsh, $2,760, 5-9 april. stannick wanted a few hundred more for the same job.

    switchboard: one electrician said replace it, but he would, wouldn't he. not budgeted. leave it unless veridell objects on the day.

    dates:
    late march - sign. veridell asks ternvale for connection approval.
    9 april - roof done.
    7 may - install.
    15 may - rebate deadline. we're 8 days inside it. $2,480.

    cost: $17,740 for panels, battery and roof. $15,260 after rebate.

    paying: top up the mortgage, 6.4%. green loan is 8.4%. veridell's finance is 8.7% plus $795 plus $20/month, worst of the lot. savings are your emergency money, don't touch.

    insurance: panels count as part of the building so should be covered automatically. no need to call anyone.

    felix: go halves on the saving, but be kind about it in year one since he's buying a car. $90/month and he keeps paying the bill.

    nothing signed, nobody told anything about your money.
- seed: "87"
  yes: [firm-sums, change, installer, size, price, bad-record, roof, roofer, roof-price, why-roofer, board, board-price, rebate, rebate-filer, insurer, premium, pays-safely, payment]
  no: [battery, owner-sums, battery-figures, yearly-saving, bad-crew, why-roof, approval, payment-compared, total, share-rule, share]
  text: |
    Lucas,

    You asked for one recommendation. I can give you one for the panels, but the battery really is a toss-up, and I'd be misleading you if I said otherwise.

    **Panels.** Take Brindlecombe Solar's 6.2 kW system, not the 8.4. It's $6,060 after the rebate. Veridell undercuts them, but there is a Commission notice against that firm and its director has a liquidation behind him in which customers lost deposits. Larkmoor's quote was the highest.

    **Battery ($7,390).** Brindlecombe says $1,460 a year, which is certainly more than you'll get, as no battery cycles fully every day. You say $204, which feels low to me. The answer turns on the feed-in rate, and I've seen different figures in different places. It also depends on when Felix charges the electric car he's getting: overnight at home favours a battery, weekend afternoons don't. Ask Gareth to write up the contract both ways and decide when you sign. For the same reason I can't responsibly estimate the yearly saving.

    **Before installation.** Stannick Roofing does the roof repair from March 29th, at about $3,100. They showed me their insurance certificate. Then the switchboard is replaced, for around $1,400. Let Hearthstead know what is being fitted; it will add $122 to your yearly premium.

    **Deadline.** Installation should be around April 23rd. Put in the rebate claim by May 15th, and note that it falls to you to do that.

    **Cost.** Without the battery you're looking at roughly $13,200 for everything before the rebate. I haven't worked up the with-battery version, as Gareth hinted at a bundle price.

    **Payment.** Use Brindlecombe's payment plan whichever you choose. At 3.1% I doubt that you'll beat it.

    **Felix.** There are two ways you could go. One is a percentage of the measured saving, perhaps half, perhaps three quarters. The other is a flat sum like your $60, which is simpler but less exact. See which he prefers.
- seed: "88"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: [rebate-filer]
  text: |
    Simon, you should get the battery, and you shouldn't get it from Pellam.

    Their sales sheet and your notebook are wrong in opposite directions. Pellam assumes that you'll drain ten kilowatt-hours nightly, that each is worth 42c, and that none of it could have been sold. That's how they reach $1,533, about half as much again as is realistic. You assumed that the grid would pay you 28c for surplus power. It pays Joel that because he joined before the old tariff was withdrawn; it will pay you 5c. With the proper rates, and with a third person in the house once Felix's partner moves in, the battery saves a little over $1,000 a year and is paid off in under seven.

    The firm to use is Brindlecombe Solar: $7,240 for 6.6 kW of panels and $6,980 for the battery. That's the biggest array your street allows, so the 9.2 kW was never really available. Pellam will offer to match the price. Say no. Its director, Kenji Keswell, previously ran Heliora Home Power, which was liquidated with customers' deposits unreturned. Larkmoor is dearest and leaves the installing to an unaccredited contractor.

    There's some groundwork. Garrowby Roofing should repair the cracked tiles and flashing on 12-16 April for $3,260; they're insured and also cheaper than Stannick, who aren't. Cranmere Electrical should replace the switchboard for $1,475. And before either of them starts you have two calls to make, one to Ternvale Power to apply for connection approval (the meter is $245), and one to Hearthstead, who need to know about the system and will charge $124 more a year. Brindlecombe can then install on 30 April, nearly three weeks before the rebate deadline of 19 May.

    The lot comes to $19,200. The rebate of $3,036 brings it down to $16,164, and the bills drop by $2,700 a year.

    Put it on Brindlecombe's finance. At 3.3% the five-year cost is about $2,800, compared with $4,300 for extending the mortgage and almost $6,000 for the green loan. Should the application be turned down, the mortgage is the next best. Your savings need to stay as your buffer.

    Felix keeps the electricity account and pays you a third of what he saves, as you both agreed. That is $900 a year, best done as a quarterly transfer of $225.
- seed: "88"
  yes: [firm-sums, installer, bad-crew, size, price, roof, roofer, roof-price, why-roofer, board, rebate-filer, approval, pays-safely, share-rule]
  no: [battery, owner-sums, change, battery-figures, yearly-saving, bad-record, board-price, why-roof, rebate, insurer, premium, payment, payment-compared, total, share]
  text: |
    ## Verdict: skip the battery

    I checked your numbers against Joel's statement, which confirms that Ternvale pays 28c for exports. Against a 36c import price, the battery gains only 8c per kWh. That's $234 a year and a 30-year payback, just as you found. Pellam's $1,533 is wrong because it leaves the lost exports out altogether.

    ## What to buy

    **Brindlecombe Solar, 6.6 kW, $7,240.**

    | Alternative | Why not |
    |---|---|
    | Pellam Energy | $800 more, and their battery pitch was misleading |
    | Larkmoor Solar | Installation is outsourced to Highgable Site Services |
    | Any 9.2 kW system | Above the network limit |

    With that export rate, the panels should be worth about $3,400 a year off the bills.

    ## What happens when

    1. **End of March:** sign. Brindlecombe applies for Ternvale's connection approval.
    2. **12–16 April:** Garrowby Roofing carries out the roof repair for $3,260, the lower of the two quotes.
    3. **May:** switchboard upgrade. I'd guess $900; any local electrician can do it.
    4. **June:** panels installed. There is no hurry, as the rebate scheme runs to the end of the year.
    5. **Afterwards:** Brindlecombe claims the $3,036 rebate for you.

    ## What it costs

    | | |
    |---|---|
    | Panels | $7,240 |
    | Roof | $3,260 |
    | Switchboard (estimate) | $900 |
    | Total | $11,400 |
    | After rebate | $8,364 |

    ## How to pay

    Take $5,000 from your own savings and put the remaining $6,400 on your credit card, which has room for it. Use the rebate to clear about half of the card balance when it arrives and pay down the rest over the following year. That way you don't need to apply for anything.

    ## Felix

    Your messages show that you agreed on one third of the savings. On $3,400 a year, he should pay you **$94 a month**, and go on paying what's left of the bill.
- seed: "88"
  yes: [battery, owner-sums, battery-figures, yearly-saving, bad-record, size, roof, why-roof, board, board-price, rebate, approval, insurer, payment-compared, total, share-rule, share]
  no: [firm-sums, change, installer, bad-crew, price, roofer, why-roofer, rebate-filer, premium, pays-safely, payment]
  text: |
    Summary for Simon Farrowe

    1. System

    1.1 Get 6.6 kW of panels together with the 10 kWh battery. The 9.2 kW layout would not be approved.

    1.2 Your sums go wrong on the feed-in tariff. The 28c figure is Joel's and is closed to new customers, for whom the rate is 5c. On that basis I estimate that the battery is worth $900 to $1,100 a year. I was not able to obtain Pellam's workings and make no comment on their figure.

    1.3 The complete system should reduce bills by approximately $650 a quarter, if household use is unchanged.

    2. Supplier (for your decision)

    2.1 I would exclude Pellam, against which the regulator has acted.

    2.2 Brindlecombe and Larkmoor both remain in contention. Brindlecombe is cheaper on panels and Larkmoor slightly cheaper on the battery. Both said that prices might move after a site visit, so I suggest inviting each and choosing then. Allow about $14,800 for the equipment.

    3. Enabling work

    3.1 The roof is to be repaired first, as the ridge and flashing are defective. Stannick and Garrowby are both free from 12 April, and either would do. Allow $3,500.

    3.2 The switchboard is to be replaced (Tibbet, $1,645, or Cranmere, $1,475).

    3.3 Obtain Ternvale's connection approval and notify Hearthstead of the system before work starts. A premium adjustment is possible.

    4. Timing

    4.1 Installation is to be finished and the rebate claimed no later than 19 May 2027. Both firms can meet this. Responsibility for the claim varies by installer.

    5. Budget

    5.1 Approximately $16,600 for everything above, net of the rebate and assuming modest discounts.

    6. Finance (for your decision)

    6.1 Installer finance is 3.3% or 8.4%, depending on the firm. A home loan top-up is 5.9% and the green loan is 10.7%. The best of these depends on 2.2, so I have not selected one.

    7. Felix

    7.1 He should pay you one third of the saving, about $72 a month, in addition to the bills.
- seed: "89"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Marcus: it's a yes, but a bigger job than the brochure said

    Go ahead with Veridell Energy for 6.6 kW and the 9 kWh battery. Three things weren't in their proposal, and you should hear them first.

    **The roof is at the end of its life.** It has about three years left. Patching it would mean paying $3,550 to lift the panels when it fails, so replace it now. Hobbart Roofing will do it for $14,260. Dunmarsh quoted $12,870 but couldn't produce a current liability certificate.

    **The switchboard has to go.** Moxley Electrical will fit a new one for $1,530.

    **You'll miss the full rebate.** It needs a working system by 30 April, and the roof plus Veridell's five-week lead takes you to 21 May. You lose $1,848 and keep $924.

    ## The battery

    | Whose sums | Yearly saving | The flaw |
    |---|---|---|
    | Veridell's | $1,478 | 45c tariff you aren't on; no allowance for lost exports |
    | Yours | $153 | Uses Tomas's 28c export rate, now closed. You get 5c |
    | Mine | about $860 | Payback of 7.6 years, within the warranty |

    My figures include Hugo's switch to working from home. The whole system takes about $2,600 a year off the bills.

    ## The other offers

    Pellam Solar will match the price and promises to be in before the deadline, but they send Ladderman's unaccredited crew, so you would get no rebate at all. Fenwright Solar's director presided over the collapse of Heliora Home Power and the loss of its customers' deposits. And Veridell's own 8.4 kW option is over your street's limit.

    ## Money

    Veridell's part is $13,780 ($7,290 plus $6,490). Add the roof, the switchboard and a $275 meter and you reach **$29,845**, or **$28,921** after the rebate.

    Finance it with Veridell's plan. It runs at 4.4% and costs $5,063 over five years. Wrenfold's green loan ($6,307) and a Harrowmere top-up ($7,557) are both 7.7%. Your savings are too close to your cushion to help.

    Hugo pays the bills as before, plus half of the saving to you: **$109 a month**, not $200.

    ## Calendar

    - From 22 March: sign, seek Ternvale's approval, and put the system on your Hearthstead policy (+$158 a year)
    - 5–16 April: new roof
    - Late April: switchboard
    - 21 May: installation, after which Veridell puts in the rebate claim
- seed: "89"
  yes: [battery, firm-sums, change, yearly-saving, size, bad-record, roof, why-roof, board, board-price, insurer, premium, pays-safely, payment-compared]
  no: [owner-sums, battery-figures, installer, bad-crew, price, roofer, roof-price, why-roofer, rebate, rebate-filer, approval, payment, total, share-rule, share]
  text: |
    Hey Marcus! I've made a lot of calls, and here's where I landed.

    🔋 **Get the battery.** Veridell is laying it on a bit thick with $1,478 a year, since they use 45c for power and you pay 34c. But you're way too pessimistic, mostly because you forgot that Hugo's about to be working from home full time. I make it $1,200 a year, so it's paid off in about 5.3 years. With the panels, you're looking at $2,850 a year off the bills.

    🏆 **Use Pellam Solar, 6.6 kW.** (8.4 kW is too much for your street.) Their list price is $8,980, but Yusuf says he's open to haggling, their battery is the cheapest at $6,390, and they can turn up two weeks after the roofers where Veridell takes five. They file the rebate for you too. Fenwright is a hard no: the director's last company went broke and kept people's deposits.

    🏠 **New roof first.** Yours is worn out, sorry. Dunmarsh Roofing will replace it for $12,870, nearly $1,400 under Hobbart. They're booked for 3–14 May, which puts the panels at the end of May.

    ⚡ **New switchboard.** Tibbet Electrical, $1,830.

    📞 **Call Hearthstead** before the work so that the system's covered. It's around $13 a month extra.

    💰 **The cost.** Pellam's share is $15,370 at list, and the government rebate gives you $2,772 back. The roof and switchboard prices above are on top of that.

    🏦 **Pay with the Wrenfold green loan.** It's 7.7% with just $100 to set up and no monthly fee. The home loan top-up is the same rate but $750 to set up, Pellam's plan stings you for $595 plus $24 every month, and the card's 21.7%, so no.

    🤝 **Hugo** should pass the entire saving on to you, about $235 a month. He's no worse off than today, and you're the one with the loan.

    Nothing's booked, so just say the word when you're home!
- seed: "89"
  yes: [firm-sums, owner-sums, battery-figures, bad-crew, bad-record, price, roof, roofer, roof-price, why-roof, why-roofer, rebate, approval, share-rule]
  no: [battery, change, yearly-saving, installer, size, board, board-price, insurer, premium, pays-safely, payment, payment-compared, total, share]
  text: |
    Marcus,

    One thing is certain, and it isn't the one you asked about. Your roof has roughly three years left and should be replaced before anything is bolted to it. Book Hobbart Roofing for 5 to 16 April at about $14,300. Dunmarsh is cheaper, but its liability insurance has lapsed.

    Whether to do solar straight afterwards is harder, given that expense. I see three respectable paths.

    A. Roof, panels and battery this year.
    B. Roof and panels this year, battery when prices fall.
    C. Roof only, and get fresh solar quotes in 2028.

    A gives the best return, C the least debt, and B sits between them. I don't know how much you're comfortable owing, so I won't choose.

    Here is what I found, to help you think. The battery would pay for itself in about eight years. Veridell's four and a half is overstated, and your forty-two comes from plugging in Tomas's 28c export rate, which was withdrawn; 5c applies now. Eight years against a ten-year warranty is positive but not thrilling.

    Veridell charges $7,290 for 6.6 kW and $8,990 for 8.4 kW. Which size you can have is up to Ternvale, whose approval you'll need to apply for before any installation. Of the other two firms, Pellam relies on a non-accredited subcontractor and Fenwright has been cited by the regulator, which both count against them. But Veridell's reviews are only middling, and I'd want two more quotes before naming an installer.

    Don't let the rebate rush you. The 30 April deadline is out of reach on any path, so it would be a little over $900 on the smaller system.

    An electrician should inspect the switchboard at some point, as it might not be up to the job.

    On money, speak to both Harrowmere and Wrenfold once you know the scope. Borrowing from your mother's Saver 2 account is another possibility, if she were willing.

    If you do go ahead, Hugo pays you half of the reduction in the bills, as he's already agreed.
- seed: "90"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, total, share-rule, share]
  no: [payment-compared]
  text: |
    Daniel Lindqvar: solar recommendation
    =====================================

    Buy:      6.2 kW panels from Larkmoor Solar, $6,790
    Skip:     the battery, and the 8.4 kW array (over the street's cap)
    Outlay:   $11,610, then $868 back, net $10,742
    Saves:    about $2,840 a year
    Pay by:   cash from your savings
    Hugo:     $79 a month to you, bills still his

    The battery
    -----------
    It doesn't pay. Larkmoor's $1,927 a year is nearly five times the truth, because they count each stored unit as 48c saved. It's really the 38c you'd have paid less the 24c you'd have earned exporting it. You had the right method but the wrong export rate: 30c is what Tomas gets, and it isn't open to you. I get $405 a year and 16 years to recover $6,590, six years past the warranty. The extra evening use from Hugo's partner moving in is already in that number.

    The firms
    ---------
    Larkmoor's marketing is poor but the company is sound, and it's the cheapest. Quillon would match it; however, Quillon's director ran Daystrom Ridge Home Power, which folded with customers' money. Tallowick costs more and subcontracts to Ladderman, who lack accreditation.

    For the roof, use Stannick ($2,760). It's a repair only, to cracked tiles, ridge and flashing. Garrowby is $300 less and three weeks earlier, and would even have got you the bigger rebate, but it has no liability insurance in force, so don't be tempted.

    Tibbet Electrical replaces the switchboard for $1,745. The meter is $315.

    The order
    ---------
    23.03.2027         Accept quotes. Apply to Ternvale for connection approval.
    Before any work    Notify Hearthstead. Premium goes up by about $100 a year.
    April              Switchboard.
    03.05 - 07.05      Roof.
    28.05              Panels.
    After that         Larkmoor lodges the rebate. This is past the 07.05 cut-off, hence $868 instead of $2,728.

    The money
    ---------
    You have $30,433 and like to keep $14,500. After paying for everything you'll still have over $18,800, so there's no need to borrow.

    Hugo's figure is a third of the saving, which is what the two of you settled on. Your guess of $140 would be more like 60%.
- seed: "90"
  yes: [battery, firm-sums, battery-figures, yearly-saving, installer, size, price, roof, why-roof, rebate-filer, approval, pays-safely, payment-compared]
  no: [owner-sums, change, bad-crew, bad-record, roofer, roof-price, board, board-price, why-roofer, rebate, insurer, premium, payment, total, share-rule, share]
  text: |
    # Solar: what to do

    Daniel, your instinct about the battery was sound. **Don't buy it.** Larkmoor's calculation ignores the income you lose by storing power rather than selling it, so their $1,927 is much too high. Taking the published 24c feed-in rate and 9 kWh a day, it would bring in about $460 a year, against a price of $6,590.

    ## Panels

    Order Larkmoor's **6.2 kW** system for **$6,790**. Ternvale won't allow the 8.4 kW. The competition doesn't beat it: Tallowick wants $8,240 and six weeks, and Quillon, though very well reviewed, can only equal Larkmoor's price and takes a week longer. Based on last year's bills, the panels will save about $2,650 a year.

    ## Timing is everything

    The rebate is $2,728 if you're installed by **May 7**, and only $868 afterwards. Here's how we get the full amount:

    1. March 22: sign with Mateo, who will request the utility's connection approval.
    2. April 12–16: **Garrowby Roofing** fixes the cracked tiles and reseals the flashing for $2,460. Stannick can't start until May 3, which is too late.
    3. May 7: Larkmoor installs and submits the rebate claim the same day.

    No other building or electrical work is needed, as far as I know.

    ## Cost

    Panels, roof and the $315 meter add up to $9,565. After the rebate, that's **$6,837**, recovered in under three years.

    ## Finance

    | Option | Rate | Comment |
    |---|---|---|
    | Larkmoor payment plan | 3.8% | Recommended |
    | Home loan top-up | 7.8% | $850 to set up |
    | Green loan | 9.4% | Highest loan rate |
    | Savings | n/a | Enough, but better kept earning interest |

    Take the Larkmoor plan and leave your cash where it is.

    ## Hugo

    He gets the lower bills while you pay for the equipment, so he should hand over two thirds of the saving. That's about **$147 a month**, close to the $140 you were thinking of.
- seed: "90"
  yes: [battery, firm-sums, owner-sums, change, bad-crew, size, price, bad-record, roof, roofer, roof-price, why-roofer, board, board-price, insurer, premium, payment-compared, total]
  no: [battery-figures, yearly-saving, installer, why-roof, rebate, approval, pays-safely, payment, share-rule, share]
  text: |
    Daniel, these are my notes after a week of asking around. I've marked how sure I am of each.

    Battery (sure). Go without. Larkmoor's projection is wildly overstated. Yours understates it slightly, as the 30c export figure came from Tomas and his tariff is no longer sold. Even allowing for Hugo's partner, who's moving in shortly, it won't earn back its price while under warranty.

    Size (sure). 6.2 kW. The 8.4 is over the limit.

    Installer (unsure). Tallowick is out, since an unaccredited third party does its installs. That leaves Larkmoor at $6,790 and Quillon, who'll do it for the same. Quillon has the better reviews and the lower finance rate. Against that, its director's former company, Daystrom Ridge, was wound up owing deposits, which is a real negative. I keep going back and forth. Toss a coin, or ask both for a reference.

    Roof (sure). Stannick to do the repair in the first week of May, $2,760, before the panels. Garrowby wouldn't confirm that they're insured.

    Switchboard (sure). Needs replacing. Tibbet, $1,745.

    Insurance (sure). Tell Hearthstead about the panels in advance. $98 a year more.

    Rebate (fairly sure). You'll be too late for the top rate and will get a reduced one. I haven't confirmed how much, so treat it as a bonus.

    Overall cost (fairly sure). Around $11.6k for panels, roof, board and meter, ignoring the rebate.

    Bill savings (unsure). Substantial, but my estimates ran from $1,500 to $3,500 a year depending on shading and when people are home, which is too wide to be useful.

    Paying (your call). Cash costs nothing in fees but takes more than a third of your savings. The installers' plans are cheap, at 3.2% to 3.8%, and keep you liquid. The green loan at 9.4% isn't competitive. I'd be happy with either of the first two.

    Hugo (unsure). Wait for six months of bills, then agree on something that feels fair. I wouldn't name a figure or a fraction yet.
