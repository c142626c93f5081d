# Model-written and model-labelled.
- seed: "20"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    Dear Callum,

    I've spoken to three installers, two roofers, two electricians, the utility and your insurer, and promised none of them anything. What I recommend is a 6.2 kW array from Tallowick Energy, with no battery, after a repair to the roof. It will cost $12,595 altogether, or about $11,850 when the rebate has been paid, and will lower the household's power bills by about $2,600 a year.

    Your instinct about the battery was sound. Corvane's $1,544 a year is about six times the truth. They priced electricity at 47 cents when yours costs 35, assumed all nine kilowatt-hours would be used every night, and left out what you would earn by selling the same power. Your own sums have a smaller slip in them. The 30 cents you took from Ravi is a rate that was withdrawn after he joined, and a new connection earns 24. Once that is corrected, and Owen's partner is counted (she moves in this year), the battery saves about $260 a year. It would need twenty years to pay for itself and is guaranteed for ten.

    You may wonder why I have picked the firm with the highest list price. Piers at Tallowick first said $9,180, but he will match Pellam's written quote, so you pay $7,390. Pellam I would not deal with directly, because its director, Nadia Umbers, also ran Daystrom Ridge Home Power, which failed while holding customers' deposits. Corvane would pass your job to an unaccredited outfit called Rackett, and has in any case proposed 9.2 kW on a street limited to 6.2.

    The roof has cracked tiles and needs attention at the ridge and flashing, after which it should last another thirty-five years. Oakhallow can repair it from 29 March to 2 April for $3,260. Wexcombe is $440 less, but if one of their men put a foot through your ceiling there would be no insurer behind them, as the policy has lapsed.

    You will have a busy first week back. Please ring Oakhallow on the 22nd, apply for the loan, and tell Hearthstead about the panels before any work begins; they will add $164 to the annual premium. Then sign with Tallowick and have them seek Ternvale's approval for the connection, which carries a $215 meter charge. During April, Cranmere should replace the switchboard, at $1,730. The panels can go on around 30 April.

    The bad news is that the generous rebate ends on 11 April and there is no way of meeting that date. You will get $744 rather than $2,356, and only if you send in the claim yourself, which Tallowick does not do.

    Although your savings nearly match the cost, all but $362 of them is the reserve you've said you want to keep, and the large balance in Saver 2 belongs to your mother. So borrow, using the green loan at Wrenfold Credit Union. Its interest and fees over five years are about $1,940, roughly half those of Tallowick's plan ($3,800) or a bigger mortgage ($4,084).

    As for Owen, the understanding between you is that he continues with the bills and gives you half of what he saves. That is $109 a month. The $200 you were thinking of would take nearly all of his benefit.

    Warm regards,
    Your assistant
- seed: "20"
  yes: [battery, firm-sums, battery-figures, installer, size, bad-record, roof, why-roof, board, board-price, rebate-filer, approval, pays-safely, total]
  no: [owner-sums, change, yearly-saving, bad-crew, price, roofer, roof-price, why-roofer, rebate, insurer, premium, payment, payment-compared, share-rule, share]
  text: |
    Callum, here's the plan on one page.

    | Topic | What to do | Why |
    |---|---|---|
    | Battery | Skip | Saves only about $25 a month. Corvane's $1,544 a year is sales talk. Your sums were a touch low but basically fine. |
    | Size | 6.2 kW | The utility won't connect 9.2 kW at your address. |
    | Installer | Tallowick Energy, $9,180 | Best reviews among the firms I'd trust. |
    | Not Pellam | | Named in an Averly Energy Commission enforcement notice. |
    | Not Corvane | | Weakest reviews (4.1), six-week wait, and a misleading proposal. |
    | Roof | Repair before the install | Cracked tiles would be hard to reach under the panels. |
    | Roofer | Wexcombe, $2,820 | Same week as Oakhallow (29 Mar to 2 Apr) and $440 cheaper. |
    | Switchboard | Replace: Moxley, $1,930 | The old one can't take an inverter. |
    | Grid | Apply to Ternvale now | Approval has to come first. Meter is $215. |
    | Rebate | Claim it yourself once installed | Worth $380 per kW, so $2,356. |

    **Cost.** The four items add up to $14,145 before the rebate.

    **Return.** I estimate the panels will take about $1,850 a year off your bills, based on last year's consumption, which I've no reason to think will change. Installation should be at the very end of April.

    **Payment.** Use your $11,862 of savings and put the remaining $2,283 on your credit card, then clear the card when the rebate arrives. That way there's no loan to apply for. You can rebuild the savings from what Owen gives you.

    **Owen.** Since you're putting up all the capital, charge him a flat $150 a month on top of the bills. It's less than the $200 you floated, and leaves him about where he is today.
- seed: "20"
  yes: [battery, firm-sums, owner-sums, change, yearly-saving, installer, bad-crew, size, price, roofer, why-roofer, rebate, insurer, payment-compared, share-rule, share]
  no: [battery-figures, bad-record, roof, roof-price, board, board-price, rebate-filer, approval, premium, pays-safely, payment, total]
  text: |
    **Short version:** probably 6.2 kW from Tallowick, definitely no battery. I say "probably" only because the price is verbal so far; it's my recommendation, and you should get it in writing. The roof and the financing still need a decision from you.

    **Battery.** Neither set of sums survives. Corvane's overstates the benefit badly by ignoring export income. Yours uses Ravi's 30c, which is closed to you (it's 24c now). The gap between buying and selling is too thin for a battery to be worthwhile, even after Owen's partner moves in. I haven't put an exact number on it.

    **Firms.** Tallowick will match Pellam at roughly $7,400. Corvane contracts the work out to Rackett Site Services, which would disqualify you from the rebate. Pellam has a six-week wait and something about the sales call put me off, though I've nothing concrete.

    **Roof.** I heard different stories: some said a repair would do, others that it's best replaced. The difference is more than $12,000, so get an independent inspection before choosing. Either way use Oakhallow, since Wexcombe's public liability cover is out of date.

    **Electrics.** A board upgrade is possible. If it's needed, the installer will tell you.

    **Rebate.** You won't make 11 April. Expect about $1,600 less than the brochure shows.

    **Insurance.** Give Hearthstead the details before the install, and ask what it does to your premium.

    **Finance.** Wrenfold's green loan (5.5%) suits a small job. If you end up re-roofing, a home loan top-up (7.6%) over a longer term could be easier on cash flow. Tallowick's plan (6% plus $24 a month) is the least hassle. I'd hold off choosing until the inspection is back.

    **Owen.** The panels should save about $650 a quarter. He gives you half of that, $325 a quarter, and pays Ternvale as usual.

- seed: "21"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: [approval]
  text: |
    **Get:** 5.7 kW of panels and nothing else. (8.4 kW is more than the street can take.)

    **From:** Brindlecombe Energy, $7,890. They won't haggle.

    **Not from Pellam,** even at a matched $6,440: the job would go to Ladderman, an unaccredited subcontractor.

    **Not from Sunmarrow,** despite the stars: same director as Solmere Home Power, liquidated with customers' deposits.

    **Battery verdict:** it would never repay its $6,190 inside the 10-year warranty.

    | Whose sums | Per year | Flaw |
    |---|---|---|
    | Pellam's | $1,478 | 45c power you don't buy; full daily cycle; lost exports ignored |
    | Yours | $179 | Lucas's 27c export rate, closed to new connections (you get 22c) |
    | Corrected | ≈ $305 | Includes home charging for the EV Gareth has ordered |

    **Roof:** Stannick, 26–30 Apr, to repair the cracked tiles, ridge and flashing. No need to replace. They're insured and $300 below Garrowby, who aren't.

    **Order of events:** loan and bookings (w/c 22 Mar) → notify Hearthstead (April) → roof → new switchboard by Moxley (mid-May) → panels (28 May) → you lodge the rebate claim.

    **Rebate:** $120/kW, not $340/kW, because 8 May will have passed. That's $684.

    **Cost:** panels $7,890 + roof $3,120 + switchboard $1,645 + meter $255 = $12,910. After rebate, $12,226. Insurance goes up $8/month.

    **Saving:** ≈ $2,250/year on electricity.

    **Pay by:** green loan, Wrenfold Credit Union, 6%. Borrowing cost over five years is $2,290. Brindlecombe's 5.1% looks lower but comes to $2,958 with fees; a top-up comes to $4,088. Leave your $11,500 buffer where it is, and Marta's account likewise.

    **Gareth:** bills as before, plus one-third of the saving to you, $62/month.
- seed: "21"
  yes: [battery, firm-sums, change, yearly-saving, size, bad-record, roofer, why-roofer, board, board-price, rebate-filer, approval, insurer, pays-safely, payment, payment-compared]
  no: [owner-sums, battery-figures, installer, bad-crew, price, roof, roof-price, why-roof, rebate, premium, total, share-rule, share]
  text: |
    Hi Emeka,

    You win the argument. I reran your figures, 7 kWh a night at a 7c margin, and also get $179 a year and 34 years. Pellam's number is wishful thinking. Gareth's electric car, which he confirmed is coming, doesn't rescue it, so no battery.

    Pellam is nevertheless the firm I'd use. Owen there has agreed to match Sunmarrow's $6,440 for the 5.7 kW system, and that size is your street's ceiling anyway. Brindlecombe wanted $7,890 for the same thing and wouldn't budge. Sunmarrow I ruled out on learning that its director's previous company was liquidated and people never saw their deposits again.

    Here is what I'd do:

    First, apply for the Wrenfold green loan. At 6% it undercuts the bank's top-up at 7.3%, Pellam's plan at 6.2% plus $21 a month, and obviously your card at 20.7%.

    Second, ask Ternvale to approve the connection, and let Hearthstead know what you're installing. I'd guess at another $200 a year on the policy.

    Third, have Stannick replace the roof at the end of April for $11,620. They offered a $3,120 repair as well, but I think it's tidier to start fresh. Garrowby's price was over $1,200 higher.

    Fourth, get Cranmere to change the switchboard, for about $1,850.

    Fifth, installation, in the second half of May. Then send off your rebate application, which should bring back $1,938.

    That all comes to about $20,150, or $18,200 net, and you'll see about $2,100 a year come off the bills.

    I'd have Gareth pay you two thirds of that, say $117 a month. It's close to the $110 you guessed, and he'll be the heavy user with the car.

    Talk soon.
- seed: "21"
  yes: [firm-sums, owner-sums, battery-figures, installer, bad-crew, bad-record, price, size, roof, roof-price, why-roof, board, approval, premium, insurer, total]
  no: [battery, change, yearly-saving, roofer, board-price, why-roofer, rebate, rebate-filer, pays-safely, payment, payment-compared, share-rule, share]
  text: |
    ## Findings

    Pellam's four-year battery payback does not stand up; about twenty years is realistic. Your estimate was distorted the other way by the 27c feed-in rate, which Lucas holds under a discontinued scheme. On economics alone the battery fails. Gareth said something about possibly changing his car, and if that turned out to be electric the sums might shift, but I have not included it.

    Of the three installers, only Brindlecombe passed my checks. Pellam's installation crews are not accredited, and the regulator has published a warning about Sunmarrow.

    ## Two packages

    | | A: Lean | B: Resilient |
    |---|---|---|
    | Brindlecombe 5.7 kW | $7,890 | $7,890 |
    | Battery | none | $6,190 |
    | Roof repair | $3,120 | $3,120 |
    | New switchboard and meter (allowance) | $1,500 | $1,500 |
    | Total before rebate | $12,510 | $18,700 |
    | Power in an outage | No | Yes |

    Choose A if return matters most and B if keeping the lights on does. Both are reasonable.

    ## Common to both

    The cracked tiles and flashing must be repaired before the panels are mounted. Stannick and Garrowby are both free in the last week of April, and I'd take whichever answers the phone first. Ternvale's connection approval is required in advance. Hearthstead must be told, and will charge $96 a year more.

    The rebate is due to be reduced on 8 May. It's worth asking whether the job can be hurried, and who would submit the claim.

    ## Still to work out

    I have not been able to estimate the bill savings reliably without interval data. You are likely to need to borrow, so talk to both your bank and the credit union. Once you know the repayments, agree a contribution with Gareth that reflects them.

- seed: "22"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Solar and battery: final recommendation

    Stefan, buy **6.2 kW of panels and the 10 kWh battery from Pellam Energy**, after **Wexcombe** has replaced the roof. **You don't need a loan.**

    ## 1. The battery pays, in six years

    Fenwright says three and a half years, and that is too good to be true. Its $1,752 uses a 48c tariff (yours is 36c), a full discharge every day, and no deduction for exports forgone.

    You say forty-two years, because you took Kenji's 31c as your export rate. That tariff is closed. At 4c, each stored unit is worth about 32c rather than 5c.

    I get **about $980 a year**, after allowing for Emeka's move to remote work. The complete system saves **about $2,510 a year**.

    ## 2. Why Pellam

    Tomas lists the panels at $9,950 but has confirmed he'll match Fenwright's $8,040, and his battery is the cheapest of the three.

    - *Fenwright:* director Felix Okendale's last company went into liquidation with deposits outstanding. Its 8.8 kW design also exceeds your street's limit.
    - *Larkmoor:* the fitting is done by Ladderman Site Services, which has no accreditation.

    ## 3. Why a new roof, and why Wexcombe

    Six years' life under 25-year panels means paying $2,650 to remove and refit them. Dunmarsh is cheaper at $12,260, but has no current liability insurance and couldn't finish until mid-May.

    ## 4. Schedule

    1. **By March 26:** book Wexcombe and sign with Pellam, who will apply for Ternvale's approval.
    2. **By April 2:** advise Hearthstead of the system. Premium: +$80 a year.
    3. **April 5–16:** roof.
    4. **Late April:** Ashgill replaces the switchboard.
    5. **May 14:** installation.
    6. **May 30:** rebate deadline. Pellam files; you have sixteen days in hand.

    ## 5. Cost

    | Roof | Panels | Battery | Switchboard | Meter | Total | Rebate | Net |
    |---|---|---|---|---|---|---|---|
    | $13,970 | $8,040 | $5,850 | $1,445 | $305 | **$29,610** | $2,232 | **$27,378** |

    ## 6. Payment

    Use your own $47,551 in savings. Even before the rebate arrives you'll have nearly $18,000 left, well above your $7,500 cushion, and none of Bianca's Saver 2 is involved. Borrowing would cost $4,847 over five years with the green loan, $5,929 with Pellam or $6,437 on the mortgage.

    ## 7. Emeka

    Your agreement is that he keeps the bills and keeps a quarter of the saving, passing the rest to you. That's **$157 a month**, not $70.
- seed: "22"
  yes: [battery, owner-sums, yearly-saving, size, bad-crew, roofer, why-roofer, board, board-price, rebate, insurer, premium, pays-safely, payment-compared]
  no: [firm-sums, change, battery-figures, installer, price, bad-record, roof, roof-price, rebate-filer, approval, payment, total, share-rule, share]
  text: |
    Stefan, the proposal you brought home is basically a good one, and I'd sign it with a single change.

    1. Ask Fenwright for the 6.2 kW version ($8,040), as 8.8 is above the local cap. Keep the battery ($6,190). With 4.9 stars they're the best-rated firm in town. Pellam quoted $9,950, which is far too much, and Larkmoor subcontracts to an unaccredited crew.

    2. Trust their battery figure of $1,752 a year, a 3.5-year payback. Yours came out so poor because of the 31c export price. That's Kenji's old rate and new customers can't have it. I expect about $230 a month off the bills for the whole system.

    3. Have Wexcombe patch up the roof for $3,260, starting 5 April. They tried to talk me into replacing it, but a repair will see you through for now. I prefer them to Dunmarsh because they're properly insured.

    4. Have Tibbet install a new switchboard for $1,775 in the same month.

    5. Inform your insurer of the panels. It's an extra $80 a year.

    6. Schedule installation for mid-May and post the rebate form yourself before 30 May 2027. That gets you $2,232 back.

    7. Borrow the $19,570 total with the green loan at 5.8%. You could pay from savings, but I think it's wiser to stay liquid. Fenwright's plan is 6.7% with a $945 fee, and the home loan top-up is 7.2%.

    8. Ask Emeka for $70 a month, as you suggested, while he continues to pay the bills. There's no need for a formula.

    I haven't paid any deposits or shared your financial details with anyone.
- seed: "22"
  yes: [battery, firm-sums, change, battery-figures, installer, bad-record, roof, roof-price, roofer, why-roof, board, rebate-filer, approval, pays-safely, payment, share-rule]
  no: [owner-sums, yearly-saving, bad-crew, size, price, board-price, why-roofer, rebate, insurer, premium, payment-compared, total, share]
  text: |
    Q: Battery, yes or no?
    A: Yes. Somewhere around $900 to $1,100 a year in savings, so it clears its cost well inside the warranty. Fenwright's figure is nearly double what's plausible. I suspect your export rate is off too, but I don't know where you got it or what it ought to be replaced with in your sheet. I've allowed for Emeka being home all day once his new work-from-home arrangement begins.

    Q: Which company?
    A: Pellam. Not Fenwright, whose director has a liquidated solar company and a trail of lost deposits behind him. Larkmoor didn't return my second call.

    Q: How big?
    A: Undecided. Pellam offers 6.2 kW at $9,950 and 8.8 kW at $12,440, with the battery $5,850 on top. You may be able to bargain them down. Go bigger if you expect your usage to keep growing, and smaller if not. Ternvale has to approve the connection in either case, and Pellam will apply.

    Q: Roof?
    A: Replace it before anything is installed; it's about six years from failing. Use Wexcombe, at roughly $14,000, because they can start on 5 April and the other firm can't come until May.

    Q: Other work?
    A: The fuse box is obsolete and must be replaced. Price to come.

    Q: Rebate?
    A: Pellam does the claim. It steps down at some point before midyear, so don't dawdle.

    Q: Total, and total savings?
    A: Can't give either until the size is fixed.

    Q: How do I pay?
    A: Out of your own savings account. There's enough for either size, so don't borrow.

    Q: Emeka?
    A: 75% of however much the bills go down, paid to you. Compare each bill with the same quarter last year and settle up then.
