# Model-written and model-labelled.
- seed: "135"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Solar: decision notes

    For Daniel Brannock. Private. Nothing signed, booked or paid.

    ## Call

    - Panels only. 5.3 kW. Sunmarrow Solar, $7,380.
    - No battery.
    - Before that: roof repair (Hobbart), new switchboard (Cranmere).
    - Whole job $11,765. Net of rebate $10,917.
    - Bills down ~$1,900/yr.
    - Fund on Sunmarrow's payment plan, 5 yrs, ~$222/mo.
    - Tomas to you: $119/mo.
    - Top rebate rate is out of reach. Don't chase it.

    ## Do, in order

    - **22 Mar**
      - Book Hobbart (Idris) for 19 Apr. Get the insurance certificate.
      - Wexcombe will push a 29 Mar start. Refuse.
      - Ask Sunmarrow (Declan) for the quote in writing, plus the finance form.
    - **23–26 Mar**
      - Phone Hearthstead. Declare the panels. Must be you, must be before any work.
      - Book Cranmere.
      - Tell Felix at Veridell it's a no. Expect an offer to match Quillon. Still no.
    - **By 2 Apr**
      - Finance approved, then sign. Contract should name the size, own crew and date.
      - Connection application to Ternvale Power. Written OK needed before install.
    - **6–16 Apr**
      - Switchboard swap. One day, power off.
    - **19–23 Apr**
      - Roof. Message Declan on completion; his 5 weeks start then.
    - **28 May**
      - Install. Meter change follows.
    - **31 May**
      - Lodge the rebate claim with the Averly Energy Commission. Your job. Sunmarrow doesn't file, unlike the other two.
      - Invoice and safety certificate to Hearthstead.
    - **1 Jul**
      - First transfer from Tomas.

    ## Battery: who's right

    - You, on the verdict. Neither, on the numbers.

    | | Veridell | You | Actual |
    |---|---|---|---|
    | kWh/day | 10 | 8 | 8.7 |
    | Grid price | 43c | 33c | 33c |
    | Export lost | 0 | 26c | 19c |
    | Saves/yr | $1,570 | $204 | $376 |
    | Payback | 3.8 yrs | 28.9 yrs | 15.5 yrs |

    - Veridell's errors (about 4x too high overall):
      - Stored power treated as free. It would have sold at 19c. Worth $668/yr.
      - Tariff of 43c. Yours is 33c. Worth $365/yr.
      - Full cycle daily. Not in winter. Worth $161/yr.
    - Your error:
      - 26c is Ravi's feed-in rate. Old scheme, closed. New connections get 19c, per Ternvale.
      - Minor: no allowance for the 10% storage loss.
    - Missing from both:
      - Tomas has an EV coming. Home charging, +6 kWh/day. Confirmed by him. Included in every figure here.
    - Working:
      - Out: 3,163 kWh × 33c = $1,044.
      - In: 3,514 kWh × 19c = $668.
      - Gain $376/yr on a $5,840 battery.
      - Warranty 10 yrs. Recovered by then: $3,760. Short by $2,080.
    - What would flip it:
      - Battery price under ~$3,750.
      - Or export rate down to ~13c.
      - Or grid price up to ~40c.
      - None in sight. Worth a fresh look if one happens.
    - Blackout backup not valued. You didn't list it as a need.

    ## Size

    - Proposal leads with 9.2 kW at $10,680.
    - Ternvale's cap for your street: 5.3 kW.
    - Bigger system would be refused, EV or not. All quotes below redone at the cap.

    ## Installers

    | Firm | Panels | Stars | Wait | Problem |
    |---|---|---|---|---|
    | Quillon Energy | $6,090 | 4.9 | 3 wks | Record |
    | Veridell Solar | $6,840, or $6,090 matched | 4.2 | 5 wks | Crew |
    | Sunmarrow Solar | $7,380 | 4.5 | 5 wks | None found |

    - Quillon: out.
      - Director Colette Halvard ran Daystrom Ridge Home Power. Liquidated, customer deposits gone.
      - Regulator's notice against the current firm.
      - Cheapest and fastest. Irrelevant if the deposit vanishes.
    - Veridell: out.
      - Sells the job, hands it to Highgable Site Services.
      - Highgable unaccredited. Rebate forfeited entirely.
      - Matched price ends up $442 under Sunmarrow's net. Their finance fees wipe that out, and you'd still have an unaccredited crew.
    - Sunmarrow: in.
      - Accredited. Own staff. No notices.
      - Dearest sticker price, no discount offered.
      - Cheapest finance of anyone.

    ## Roof

    - Faults: cracked tiles, ridge, flashing. Both roofers agree.
    - Repaired, good for 30 yrs. Outlasts the 25-yr panel warranty.
    - Replacement ($13,960–$15,570) not needed.
    - Leaving it until after the panels: +$2,950 to lift and refit.
    - Hobbart Roofing: $2,670. Insured. 19–23 Apr. **Use.**
    - Wexcombe Roofing: $2,920. Liability cover lapsed. 29 Mar–2 Apr. **Don't.**

    ## Switchboard

    - Must be replaced. Two electricians, same finding.
    - Cranmere Electrical $1,430. Ruddock Electrical $1,730. Same scope.
    - Not on the critical path. Any day before the install works.

    ## Rebate

    - $460/kW if installed and claimed by 7 May = $2,438.
    - After that, $160/kW = **$848. This is what you get.**
    - Why: roof ends 23 Apr, plus 5 wks = 28 May. Three weeks late. Loss $1,590.
    - Shortcuts checked, all rejected:
      - Wexcombe, then Sunmarrow. Lands on 7 May exactly. Zero slack, uninsured roofer.
      - Hobbart, then Quillon. 14 May. Late anyway.
      - Panels first, roof later. Spends $2,950 to save $1,590.
      - Early deposit. Doesn't lock the rate.
    - Anyone quoting you a price net of $2,438 is assuming one of these.

    ## Cost

    | Item | $ |
    |---|---:|
    | Panels, installed | 7,380 |
    | Roof repair | 2,670 |
    | Switchboard | 1,430 |
    | Meter | 285 |
    | **Gross** | **11,765** |
    | Rebate | −848 |
    | **Net** | **10,917** |

    ## Return

    - Output ~7,844 kWh/yr.
      - Used at home: 2,926 kWh = $966.
      - Exported: 4,918 kWh = $934.
    - Off the bills: $1,900/yr.
    - Home insurance: +$92/yr.
    - Net to household: $1,808/yr.
    - Payback 6.0 yrs. About 7.1 with finance costs.
    - Dull year, output down 10%: ~$1,730 off the bills. Still fine.
    - Cheap win: car on charge at midday on weekends. Each kWh moved into the sun is worth 14c.

    ## Paying

    - Saver: $10,927. Your floor: $10,500. Spare: $427. Not enough.
    - Saver 2: Yvonne's money. Not counted, not to be borrowed, not even as a bridge.
    - Card: 20.1%, with $3,982 already on it. Limit would cover the job. Don't.

    | $11,765, 5 yrs | Rate | Setup | Monthly fee | Interest + fees |
    |---|---|---|---|---|
    | **Sunmarrow plan** | 3.4% | $395 | $8 | **$1,920** |
    | Wrenfold green loan | 9.3% | $250 | $0 | $3,241 |
    | Harrowmere top-up | 7.7% | $950 | $10 | $3,997 |

    - Sunmarrow's plan wins by $1,321. Put the whole job on it, roof and board too.
    - Setup fee: from the everyday account.
    - Veridell's 3.5% looks the same. It isn't: $745 setup, $24/mo.
    - Only if declined: green loan, ~$246/mo.

    ## Tomas

    - Existing deal, his account of it: he keeps paying the bills, and pays you 3/4 of the drop.
    - $1,900 × 3/4 = $1,425/yr = **$119/mo**.
    - He keeps ~$40/mo. Nothing up front.
    - Your $50 guess: too low by $69/mo.
    - Measure the drop against what the bills would be with the car and no panels. Last year's bills will understate it.
    - Your position during the loan: $222 + $8 insurance − $119 = $111/mo out.
    - After the loan: about $111/mo in.

    ## Before signing, check

    - Sunmarrow contract:
      - Price matches the phone quote, tax included.
      - No battery line carried over from the comparison I asked for.
      - No clause letting them pass the work to another firm.
      - Deposit refundable if Ternvale says no.
      - Rebate not shown as a discount at the old rate.
    - Finance agreement:
      - Rate fixed for the full term.
      - Any charge for paying early. If none, put the rebate straight in.
      - When repayments start: at signing or at install.
    - Hobbart contract:
      - All three faults listed by name.
      - Scaffolding and waste removal in the price.
      - Certificate dates cover the week of the job.
      - Photos of the finished work, for the insurer's file.

    ## Pitches you'll hear

    - "With an EV you need a battery."
      - No. Car is already in the model. Limit is the small gap between buy and sell prices, not demand.
    - "Power prices will soar."
      - Maybe. They'd need to rise about a fifth, now, with exports flat, just to break even.
    - "Sign this week and we'll make the deadline."
      - Only by skipping the roof or using the uninsured roofer.
    - "Our installers are fully qualified."
      - Not the same as accredited. Ask who employs them.
    - "Go big, we'll limit the exports."
      - Cap is on system size. Doesn't help.
    - "Might as well do the whole roof while we're up there."
      - Over $11,000 extra for life you don't need. Both roofers said a repair is enough.
    - "Ravi's bills are next to nothing."
      - True, on a tariff you can't have. Don't benchmark against him.

    ## Unconfirmed

    - Sunmarrow's price is by phone only. No paper, no signature.
    - Finance subject to a credit check. Not started; needs you.
    - Whether the plan can pay out in time for Hobbart's April invoice. Ask Declan on day one.
    - Trade dates were current on 2 Mar. None held.
    - If Hobbart slips: install slips equally. No further rebate loss. Wait for him.
    - If Cranmere is full: Ruddock, +$300.
    - Rebate payment date. Commission wouldn't say. Plan doesn't rely on it.

    ## Contact log

    - Spoke to: three installers, two roofers, two electricians, Ternvale.
    - Tomas: two messages. Ravi: one. Your mother: none.
    - Disclosed: competing quotes only. No balances, no debts.
- seed: "136"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Kenji, here's your solar answer 🔆

    I've laid this out as the questions I think you'll ask, in the order I think you'll ask them.

    ## 1️⃣ What am I buying?

    | | The pick | Price |
    |---|---|---:|
    | 🧱 Roof repair | Dunmarsh Roofing | $3,020 |
    | ⚡ Replacement switchboard | Ashgill Electrical | $1,645 |
    | ☀️ 6.6 kW of panels | Larkmoor Energy | $8,540 |
    | 🔋 9 kWh battery | Larkmoor Energy | $8,190 |
    | 📟 Meter change | Ternvale Power | $325 |
    | **Everything** | **On a Wrenfold green loan** | **$21,720** |

    A rebate of $792 comes back later, making it **$20,928**. If that rebate looks smaller than the one you heard about at the fair, it is. See question 5.

    ## 2️⃣ Wait, the battery is in? My sums said 64 years!

    They did, and one number is to blame. You took the 40c you pay for power and subtracted 35c for what you'd have earned by selling it. That 35c is Ravi's deal, from a scheme that stopped taking new members. **Your export rate would be 4c.** Spare sunshine is nearly worthless to sell, and worth ten times as much if you can keep it until dinner.

    There's also something you couldn't have known. 🚗 **Callum's getting an electric car** and will charge it at home, around 6 kWh a day. So there will be plenty of evening demand to soak up whatever is stored.

    Running your half-hourly readings with both corrections:

    - ➕ 3,240 kWh a year you no longer buy, at 40c: $1,296
    - ➖ 3,600 kWh you no longer sell, at 4c: $144
    - 🟰 **$1,152 a year, so it's paid off in 7.1 years**

    The warranty runs for ten, by which time you're about $3,300 up. Buy it with the panels.

    **How wrong could I be?** It needs to earn $819 a year to break even within the warranty. At 35c power it earns $990. With a fifth less use it earns $922. With exports at 10c it earns $936. There's real room for error. ✔️

    ## 3️⃣ So Larkmoor's sums were right?

    No, just lucky. Their $1,708 a year and 4.8-year payback are a good deal rosier than the truth:

    - ✖️ They used 52c a kWh, a price you don't pay ($394 too much)
    - ✖️ They ignored the exports you give up ($144 too much)
    - ✖️ They assumed a perfect cycle daily (only $18 too much, as it happens)

    They also led with a 9.2 kW system at $11,150. Ternvale's ceiling on your street is 6.6 kW, so make sure it's the smaller one on the contract.

    ## 4️⃣ Then why give them the job?

    Because an over-eager brochure is the worst thing I found on them, and I found much worse on the others.

    | | Larkmoor | Quillon Solar | Fenwright Solar |
    |---|---|---|---|
    | Panels + battery | $16,730 | $17,670 ($16,720 if matched) | $16,200 |
    | Reviews | ⭐ 4.4 | ⭐ 4.2 | ⭐ 4.9 |
    | Wait after the roof | 5 weeks | 3 weeks | 3 weeks |
    | Accredited crew on the day | ✔️ | ✖️ | ✔️ |
    | Clean history | ✔️ | ✔️ | ✖️ |

    **Quillon** will match Larkmoor's panel price and come sooner. But Declan confirmed the work is farmed out to Highgable Site Services, who aren't accredited. You'd save $10 and lose the whole rebate.

    **Fenwright** is $530 cheaper and has the best reviews. It also has a regulator's notice against it, and a director, Simon Norcott, whose previous business (Daystrom Ridge Home Power) collapsed holding people's deposits. 🚫

    ## 5️⃣ What happened to my $2,244 rebate?

    😕 The calendar did. That figure is $340 per kW, for systems installed and claimed by **16 April**. The earliest roofer finishes on 2 April, and Larkmoor needs five weeks after that, which takes us to **7 May**. By then the rate is $120 per kW, so you'll get $792 and miss out on $1,452.

    I looked for a way round it:

    - *A faster installer?* Even three weeks only gets you to 23 April.
    - *Panels now, roof later?* Taking them off and refitting costs $2,950, twice what you'd gain.
    - *Signing early?* Only the installation and the claim count.

    So let it go, and be wary of anyone who promises otherwise.

    ## 6️⃣ Do I really need the roof and switchboard work?

    Yes to both.

    🧱 **The roof** has cracked tiles and problems along the ridge and flashing. It doesn't need replacing (that would be $13,160 from Dunmarsh), and once mended it should do another 35 years. Garrowby Roofing would mend it for $2,570, but their public liability insurance has lapsed, and a $450 saving won't go far if somebody drops a tile through a neighbour's windscreen. Dunmarsh is insured, and is two weeks earlier too.

    ⚡ **The switchboard** can't take a solar circuit, according to both electricians. Moxley quoted $1,945 for the same replacement that Ashgill will do for $300 less.

    ## 7️⃣ What do I do, and when?

    🔴 **The day you're back, Monday 22 March**

    1. Call Leila at Dunmarsh and confirm 29 March. That's only a week off, and I couldn't hold it for you.
    2. Apply to Wrenfold, and ask how soon they can pay out.
    3. Tell Hearthstead about the whole project. They need to know before work starts.

    🟠 **By 2 April**

    4. Roof repair runs 29 March to 2 April. You can tell Garrowby you're sorted.
    5. Once the loan is approved, sign with Ingrid at Larkmoor. Quillon and Fenwright may both chase you; a polite no will do.
    6. Make sure the grid connection request is in with Ternvale.

    🟡 **During April**

    7. Ashgill fits the new switchboard.
    8. Check that Ternvale's approval has arrived in writing. Larkmoor can't install without it.

    🟢 **May**

    9. Friday 7 May: panels and battery go in. The meter follows.
    10. ✍️ **Send in the rebate claim yourself.** Larkmoor doesn't do it for customers, and $792 is still worth a form.

    ## 8️⃣ What does it save?

    | Each year | |
    |---|---:|
    | Panels: power used straight away | $1,242 |
    | Panels: surplus at 4c | $266 |
    | Battery | $1,152 |
    | **Off the electricity bills** | **$2,660** |
    | Higher home insurance | −$162 |
    | **Household is better off by** | **$2,498** |

    That's 8.4 years to recover the net cost, or just over ten counting loan interest, on panels guaranteed for 25.

    ## 9️⃣ Why the green loan?

    It's the cheapest money you can get. Here's $21,720 over five years:

    | | Rate | Fees | Cost of borrowing |
    |---|---|---|---:|
    | 🥇 Wrenfold green loan | 7.3% | $100 | **$4,370** |
    | 🥈 Harrowmere home loan top-up | 7.8% | $950 + $5 a month | $5,830 |
    | 🥉 Larkmoor's plan | 8.4% | $795 + $10 a month | $6,349 |

    Repayments come to about **$433 a month**. The other two installers advertise rates under 6%, but only if you buy from them.

    And the non-starters:

    - ✖️ Your savings are $7,654, just $154 over the $7,500 you keep for emergencies.
    - ✖️ The card charges 21.6%.
    - ✖️ "Saver 2" is Bianca's. It may be on your statement, but it's no part of this plan.

    ## 🔟 What should Callum put in?

    **$74 a month**, and he carries on paying the (much smaller) bills.

    That comes from the deal you already made with him: a third of the saving goes to you. The bills fall by about $222 a month, so you get $74 and he keeps $148. You'd been thinking $130, and I can see why, since you're carrying the loan. But a third is what you shook on.

    Do plan for the cash flow, though. After his share and the insurance, you'll be about $373 a month out of pocket for five years, then about $60 a month ahead.

    ## 💭 Couldn't I get the panels now and the battery later?

    You could, but I wouldn't. With exports at 4c, panels on their own give away two thirds of their output for almost nothing. Every year you wait costs about $1,150 in savings, and you'd probably pay for a second visit as well. One order, one installation day, one loan.

    ## 🧷 Anything still loose?

    - **Loan timing.** Dunmarsh's bill falls due in early April. If Wrenfold is slow, ask Leila to move back a week or two. With the higher rebate already gone, a short delay costs very little.
    - **Loan approval.** I used the published rate. Should Wrenfold refuse you, the top-up is the backstop, at $1,460 more.
    - **The car charger.** If Callum wants a wall unit, that's not in these prices. Ask Ashgill to leave a spare slot on the new board.
    - **Real bills.** Check his $74 against them after twelve months.

    🔐 I've committed you to nothing, and nobody heard a thing about your finances.
