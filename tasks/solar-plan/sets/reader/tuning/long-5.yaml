# Model-written and model-labelled.
- seed: "131"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # MEMORANDUM

    **To:** Simon Mirelli
    **Date:** 4 March 2027
    **Re:** Rooftop solar and storage: findings and recommended course
    **Circulation:** Addressee only (section 6 contains account balances)

    ## 1. Conclusion

    You should proceed with a 5.3 kW array and the 9 kWh battery, supplied by Pellam Energy, though on different terms from those you were handed at the fair. Two enabling works precede it: a roof repair by Stannick Roofing and a new switchboard by Ruddock Electrical. The programme requires $20,555, which I advise you to meet from your own Saver account, and should reduce the household's electricity bills by approximately $2,490 a year. Yusuf's contribution is $138 a month.

    One finding is unwelcome. Every proposal you hold assumes the current rebate, and no sound sequence of works reaches its 17 April cut-off. I have budgeted on the reduced amount throughout.

    ## 2. The disagreement over the battery

    Pellam reached the right verdict by the wrong route. You took the right route with one bad input.

    | Assumption | Pellam | Your worksheet | This memo |
    |---|---|---|---|
    | Energy delivered daily | 9 kWh | 7 kWh | 8.0 kWh |
    | Grid price avoided | 51c | 40c | 40c |
    | Export credit forgone | nil | 33c | 6c |
    | Round-trip loss | nil | nil | 10% |
    | Annual benefit | $1,675 | $179 | $970 |
    | Years to recover $7,390 | 4.4 | 41.3 | 7.6 |

    **2.1 The vendor's case.** It is inflated by $705 a year. Of that, $361 arises from a 51c tariff that appears on none of your bills, $150 from supposing a full charge on every day of winter, and $194 from treating the charging energy as free when it could have been sold.

    **2.2 Your case.** The 33c you deducted is what Callum receives under a legacy scheme, now closed to new connections. Ternvale Power confirms 6c for your address. The margin on each stored unit is therefore nearly five times what you allowed.

    **2.3 A fact neither party had.** Yusuf has an electric car on order and will charge it at the house, adding about 4 kWh a day. I have added this to your twelve months of interval data. On that basis the battery delivers 2,910 kWh a year (worth $1,164) and absorbs 3,233 kWh that would have earned $194.

    **2.4 Robustness.** The relevant test is recovery within the ten-year warranty.

    | Scenario | Annual benefit | Payback |
    |---|---|---|
    | Base case | $970 | 7.6 years |
    | Throughput 15% lower | $825 | 9.0 years |
    | Grid price falls to 36c | $854 | 8.7 years |
    | Export credit doubles | $776 | 9.5 years |

    It survives each of these singly. Were you somehow entitled to Callum's rate, I would advise against it; you are not.

    ## 3. Selection of suppliers

    **3.1 Capacity.** Ternvale limits new connections on your street to 5.3 kW. The 9.2 kW configuration on the front of the proposal ($12,040 before storage) would be refused, and should be struck from any paperwork Pellam sends.

    **3.2 Installer.** All figures are for the permitted size.

    | Firm | Panels | Battery | Combined | Rating | Lead time after roof |
    |---|---|---|---|---|---|
    | Sunmarrow Solar | $6,650 | $7,690 | $14,340 | 4.9 | 6 weeks |
    | Pellam, as matched | $7,340 | $7,390 | $14,730 | 4.4 | 3 weeks |
    | Tallowick Solar | $7,340 | $7,790 | $15,130 | 4.1 | 6 weeks |
    | Pellam, as first quoted | $8,180 | $7,390 | $15,570 | 4.4 | 3 weeks |

    Renata at Pellam agreed to meet Tallowick's written price for the panels, a reduction of $840. Her firm is accredited, employs its own installers and has a clear regulatory file.

    Sunmarrow leads on price and on reviews, and I would nonetheless not place a deposit there. Its director, Marcus Tavener, previously ran Solmere Home Power, which was liquidated while holding customers' deposits, and the Averly Energy Commission has a notice outstanding against the present company. A $390 advantage does not compensate for that exposure.

    Tallowick does not carry out its own installations. Joel acknowledged that they go to Ladderman Site Services, which lacks accreditation, so the job would qualify for no rebate whatever.

    **3.3 Roof.** Both contractors report cracked tiles, a failing ridge and lifted flashing, and both expect some 35 years of service once these are corrected. Replacement ($14,460 to $17,270) is unwarranted. Deferral is unwise, since removing and refitting an array costs $2,750. Oakhallow Roofing tendered $3,220 against Stannick's $3,970, but Ravi conceded that Oakhallow's public liability policy has lapsed. Stannick's is in force, and it can start a fortnight earlier. The additional $750 is justified.

    **3.4 Switchboard.** Neither electrician will connect an inverter to the existing board. The two scopes are equivalent; Ruddock's price is $1,630 and Cranmere Electrical's $1,930.

    ## 4. Programme

    1. **Monday 22 March.** Accept Stannick's repair quotation (Nikhil) and obtain the insurance certificate. A courtesy call will release Oakhallow.
    2. **By 24 March.** Notify Hearthstead of the intended system. The policy requires notice before work starts, and the notice must come from you.
    3. **By 26 March.** Send Renata the Tallowick quotation, and sign once the contract shows the matched price. Should Noreen of Sunmarrow ring with a further discount, my advice is unchanged.
    4. **On signature.** Have the connection application lodged with Ternvale. No installation may proceed until its written approval is in hand.
    5. **Week of 5 April.** Ruddock replaces the switchboard.
    6. **12 to 16 April.** Roof repair. Inform Pellam on the day it is completed, because its three weeks run from then.
    7. **Friday 7 May.** Installation and commissioning, followed by Ternvale's meter exchange.
    8. **Week of 10 May.** Submit the rebate claim to the Commission. Pellam leaves this to the customer, so nothing will be paid unless you lodge it.

    The higher rate of $440 per kW ($2,332) applies only to systems installed and claimed by 17 April. The roof will have been finished for one day. You will accordingly receive $160 per kW, or **$848**, which is $1,484 less. I considered installing first and repairing afterwards; the refit charge exceeds the gain by $1,266.

    ## 5. Financial summary

    | Outlay | Amount |
    |---|---:|
    | Array and battery | $14,730 |
    | Roof repair | $3,970 |
    | Switchboard | $1,630 |
    | Meter exchange | $225 |
    | **Cash required** | **$20,555** |
    | Less rebate | ($848) |
    | **Net investment** | **$19,707** |

    | Annual effect | Amount |
    |---|---:|
    | Generation used directly, 3,078 kWh | $1,231 |
    | Surplus valued at the export rate, 4,766 kWh | $286 |
    | Uplift from storage | $970 |
    | **Reduction in bills** | **$2,487** |
    | Increase in Hearthstead premium | ($128) |
    | **Net benefit** | **$2,359** |

    Simple payback on the entire programme is 8.4 years. That is a conservative statement, as it charges the panels with a roof repair you would have faced regardless. The panels are warranted for 25 years.

    ## 6. Funding

    Your Saver stands at $40,056. Paying outright leaves $19,501, which is $9,001 above the $10,500 reserve you like to maintain. There is consequently no case for borrowing.

    | Source | Terms | Five-year interest and fees |
    |---|---|---:|
    | Own savings | Deposit interest forgone | nil |
    | Wrenfold green loan | 8.2%, $250 establishment | $4,820 |
    | Harrowmere top-up | 8.4%, $850 plus $10 monthly | $6,139 |
    | Pellam payment plan | 8.9%, $495 plus $19 monthly | $6,621 |
    | Credit card | 21.5%, limit insufficient | not pursued |

    The $75,824 shown as "Saver 2" belongs to your mother and has been excluded from every calculation. Separately, the $3,165 on your card is worth clearing before it attracts interest; the reserve would remain intact.

    ## 7. Yusuf's contribution

    Your existing understanding is that he continues to settle the electricity account and passes to you two thirds of any reduction that your investment produces. Two thirds of $2,487 is $1,658 a year, or **$138 a month**, commencing with the first full month of operation. He remains about $69 a month better off. The $60 you had pencilled in would leave you short by more than $900 a year. I suggest reconciling against actual bills in May 2028.

    ## 8. Matters outstanding

    - The matched price was given by message and has yet to appear on a revised contract.
    - No contractor is holding a date. Slippage now costs only lost generation, roughly $48 a week, as the rebate has already been taken at the lower rate.
    - If Ruddock cannot attend before May, Cranmere is an acceptable substitute at $300 more.
    - The car's consumption is Yusuf's own estimate.

    No commitment has been made in your name, and no balance has been disclosed to any party.
- seed: "132"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, approval, insurer, payment-compared, total, share-rule, share]
  no: [rebate-filer, premium, pays-safely, payment]
  text: |
    # ☀️ Gareth's Solar Game Plan

    Welcome home! 👋 Lots to tell you, including one expensive surprise on top of the house. Nothing has been signed or booked.

    ## 🎯 TL;DR

    - ✅ **5.7 kW of panels + the 9 kWh battery**, from **Corvane Solar**
    - ✅ **New roof first**, from **Garrowby Roofing**
    - ✅ **New switchboard**, from **Tibbet Electrical**
    - ❌ Not Pellam, not Ondara, and not the 8.8 kW system
    - 💵 **$29,420** all in, **$27,026** once the rebate lands
    - 📉 Power bills down by about **$2,600 a year**
    - 🏦 You'll need to borrow, and there are two good routes (see below)
    - 🤝 Lucas chips in **$109 a month**
    - ⏰ Hard deadline: **25 June 2027**

    ## 🏠 The surprise: your roof

    I asked two roofers, separately, and got the same answer: it's worn out, with **about three years left**. Panels are warranted for 25. Put them on now and you'd pay **$2,750** to take them off and put them back around 2030, and still have to buy the roof. A patch-up doesn't change that, so it's a full replacement.

    | | Garrowby (Piers) | Hobbart (Mateo) |
    |---|---|---|
    | Patch-up | $3,420 | $2,820 |
    | Replacement | **$13,920** | $11,660 |
    | On site | 26 Apr–7 May | 3–14 May |
    | Liability cover | ✅ Current | ❌ Lapsed |

    Yes, Hobbart is $2,260 cheaper. 😬 But that's two weeks with your house open to the sky and an uninsured crew on it. If anything goes wrong, it could all land on you. Garrowby gets the job.

    ⚡ **Also:** both electricians say the old switchboard has to go. Tibbet will do it for **$1,745**; Ruddock wants $2,075 for identical work.

    ## 🔋 Battery showdown: Pellam vs. you

    **Verdict: it does pay for itself, in about 8 years. But both sets of sums are off.**

    **🔴 Pellam says $1,610 a year (3.9 years).** That's nearly double the truth:

    - They price your power at 49c. You pay 37c. ➡️ knock off $395
    - They fill and empty it completely, 365 days a year. ➡️ knock off $126
    - They forget you could have sold what you stored. ➡️ knock off $262

    **🟠 You say $128 a year (49 years).** Your logic is spot on, but you borrowed Hugo's 32c feed-in rate. His plan is closed to newcomers, and Ternvale would pay you just **8c**. Cheap exports make storing much more worthwhile.

    **🟢 I get $827 a year.** The maths:

    > 2,942 kWh out × 37c = $1,089
    > 3,269 kWh in × 8c = $262 of exports given up
    > $6,580 ÷ $827 = **8.0 years**, inside the 10-year warranty

    💡 **Heads-up:** Lucas is switching to working from home, which adds roughly 2 kWh a day in daylight hours. It's baked into all of my numbers. It's good for the panels and slightly trims what's left over for the battery.

    ### 🧪 Stress test

    | What if… | Battery saves | Payback | Still OK? |
    |---|---|---|---|
    | Power rises to 41c | $945 | 7.0 yrs | ✅ |
    | You cycle it 10% less | $744 | 8.8 yrs | ✅ |
    | Exports rise to 12c | $696 | 9.5 yrs | ✅ just |
    | You really had Hugo's rate | $42 | Never | ❌ but you can't get it |

    ## 🔍 The three installers

    First, size. Ternvale only allows **5.7 kW** on your street, so the 8.8 kW headline in the proposal was never going to be connected. I had everyone requote.

    | | 🏆 Corvane | Pellam | Ondara |
    |---|---|---|---|
    | Panels | **$6,890** | $7,590 | $8,440 (would match $7,590) |
    | Battery | **$6,580** | $6,290 | $6,240 |
    | Together | **$13,470** | $13,880 | $13,830 matched |
    | Stars | 4.6 | 4.9 | 4.1 |
    | Wait after roof | 4 weeks | 2 weeks | 4 weeks |

    🚩 **Pellam:** don't let the stars fool you. Director Kenji Sedgwin's last company, Daystrom Ridge Home Power, went into liquidation with customers' deposits, and the Energy Commission has issued a notice against Pellam itself.

    🚩 **Ondara:** Yvonne was lovely, but the people on your roof would be Ladderman Site Services, a subcontractor with no accreditation. That means zero rebate.

    🏆 **Corvane:** own crew, accredited, clean record, and the lowest combined price. Easy call!

    ## 📅 Your checklist

    **Week of 22 March**

    - ☐ Book Garrowby for 26 April. Do this one first, since everything else hangs off it
    - ☐ Tell Stefan at Pellam no thanks, and ignore any "fair special" countdown
    - ☐ Get Leila's phone quote from Corvane in writing
    - ☐ Ring Hearthstead and have the panels, battery and new roof put on your home policy **before** any work starts
    - ☐ Choose your loan and apply

    **By 9 April**

    - ☐ Sign with Corvane, with the installation date in the contract
    - ☐ Check the connection application has gone to Ternvale Power. No approval, no install!
    - ☐ Let Ondara and Hobbart know you've gone elsewhere

    **April and May**

    - ☐ Tibbet swaps the switchboard (one day, so warn Lucas that the power will be off)
    - ☐ 26 April–7 May: the new roof goes on
    - ☐ 7 May: text Leila to start the four-week clock

    **June**

    - ☐ 🎉 **4 June:** installation day, then Ternvale changes the meter
    - ☐ Same week: go to the Commission's website and lodge your rebate claim, with the invoice attached
    - ☐ ⏰ **25 June:** last day to be installed and claimed at $420 per kW

    ⚠️ You have three weeks of slack. After the deadline the rebate drops from $2,394 to $855, so the roof has to be finished by 28 May at the outside.

    ## 💰 The money

    | What | Who | Cost |
    |---|---|---:|
    | Panels and battery | Corvane | $13,470 |
    | Roof replacement | Garrowby | $13,920 |
    | Switchboard | Tibbet | $1,745 |
    | Meter | Ternvale | $285 |
    | **Up front** | | **$29,420** |
    | Rebate | Commission | −$2,394 |
    | **Net** | | **$27,026** |

    **What comes back each year:**

    - ☀️ Sunshine used as it's made: $1,407
    - 🔌 Surplus, at the export rate: $371
    - 🔋 Extra from the battery: $827
    - **= $2,605 off the bills**

    That's a 10.4-year payback on everything, or about five if you leave out the roof, which was coming for you anyway. Your insurance may go up a little, so ask when you call.

    ## 🏦 Paying for it

    What's out:

    - ❌ **Your savings.** $14,817, minus your $14,500 cushion, leaves $317
    - ❌ **Saver 2.** That's Colette's money, so hands off
    - ❌ **The card.** 22.3%, and nowhere near enough limit
    - ❌ **Wrenfold's green loan.** At 9.1% it costs $7,458 over five years, the most of any loan
    - ❌ **Pellam's 2.9% deal.** Tempting, but it comes with Pellam

    Which leaves two finalists:

    | | Option A: Corvane's plan | Option B: Harrowmere top-up |
    |---|---|---|
    | Rate | 4.9% | 6.9% |
    | Fees | $645 + $20/month | $950 + $10/month |
    | Monthly | about $574 | about $591 |
    | Five-year cost | $5,656 | $7,000 |
    | Best for | Lowest cost on paper | Flexibility |

    👉 **Go with A if** the total cost is what matters most and you're happy to have one company arranging both the installation and the debt.

    👉 **Go with B if** you'd like to keep everything with your own bank, and perhaps stretch the term should a big monthly payment start to bite.

    They're only $17 a month apart, and it really comes down to how secure your income feels, which I can't judge from the statements. This one's your call! 🤷 Just decide by the end of March so that the roofer's deposit is covered.

    ## 🤝 What Lucas pays

    You two already have a deal, and he remembers it well: he keeps paying the power bills, and hands you **half of whatever they drop by**.

    $2,605 ÷ 2 ÷ 12 = **$109 a month**, starting once the system is live.

    The $200 in your notes would swallow almost his entire $217 monthly saving, so I wouldn't open with that. 😅 Compare against real bills after a year and adjust.

    ## 🛟 If things go sideways

    - **It rains all through May?** Ask Piers for a revised finish date straight away and pass it to Leila. A week or two is survivable. Don't swap to Pellam for their shorter wait, even if it looks like the only way to make the deadline: losing $1,539 of rebate beats losing a deposit.
    - **Hobbart rings to say the insurance is "being sorted"?** A promise isn't a certificate. Stay with Garrowby.
    - **Ondara drops its price again?** It would have to fall by more than $2,700 below the matched figure just to draw level, and the crew would still be the same.
    - **Lucas ends up back in the office?** The panels save a bit less, the battery a bit more, and the plan stands.

    ## ❓ Still to nail down

    - Corvane's price is verbal for now
    - Piers can't rule out rotten battens until the old roof is off, so ask for a rate per metre in the contract
    - If Tibbet is booked out, Ruddock is a fine backup for $330 more
    - Neither lender would discuss approval with anyone but you

    🔒 Your balances stayed private, and Lucas got just two messages from me. You've got this! 🌞
