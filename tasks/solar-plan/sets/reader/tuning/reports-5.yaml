# Model-written and model-labelled.
- seed: "31"
  yes: [battery, firm-sums, owner-sums, battery-figures, yearly-saving, installer, bad-crew, size, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, approval, insurer, pays-safely, payment, payment-compared, total, share-rule, share]
  no: [change, price, rebate-filer, premium]
  text: |
    # Solar plan for Nikhil Belcourt

    ## Bottom line

    **Buy a 6.2 kW system from Sunmarrow Solar and leave out the battery.** Have Wexcombe Roofing repair the roof first, and replace the switchboard. The job comes to **$14,780, or $12,796 after the rebate**, and should cut the electricity bills by about **$2,450 a year**. Pay with Sunmarrow's payment plan. Yusuf should go on paying the bills and give you **$136 a month**.

    I have signed nothing, booked nothing and told nobody anything about your finances.

    ## Who is right about the battery?

    You are, although neither set of sums holds up.

    | | Energy shifted | Value per kWh | Saving a year | Payback on $6,890 |
    |---|---|---|---|---|
    | Sunmarrow | 11 kWh a day | 46c | $1,847 | 3.7 years |
    | Your spreadsheet | 9 kWh a day | 5c | $164 | 42 years |
    | Corrected | about 7.5 kWh a day | about 12.5c | about $340 | about 20 years |

    Sunmarrow makes three mistakes, all in its own favour. It assumes a full charge and discharge every day of the year, it prices your power at 46c when you pay 35c, and it treats stored power as free when you could have sold it.

    Your mistake goes the other way. You took Gareth's 30c feed-in rate, but that scheme has closed, and a new connection gets 22c. That doubles the battery's value, and it still needs twice its ten-year warranty to break even.

    ## Size

    The proposal leads with 8.4 kW. Ternvale Power allows no more than 6.2 kW on your street, so the larger system ($11,480) would be refused a connection.

    ## Installer

    | Firm | 6.2 kW | Reviews | Finding |
    |---|---|---|---|
    | **Sunmarrow Solar** | **$9,250** | 4.6 | Own accredited crew, clean record |
    | Corvane Energy | $8,350 | 4.2 | Passes jobs to Highgable Site Services, which is not accredited |
    | Brindlecombe Solar | $7,450 | 4.9 | Subject of an Averly Energy Commission notice |

    Sunmarrow is the dearest and I still recommend it. Corvane's $900 advantage disappears because an unaccredited installation forfeits the whole rebate. Brindlecombe's director, Kenji Tavener, ran Solmere Home Power, which was liquidated while holding customers' deposits. I would not hand him yours.

    ## Roof and switchboard

    The roof has cracked tiles and faults in the ridge and flashing. Once those are fixed it is good for about 30 years, so there is no case for replacing it. Doing the repair after the panels are up would add $2,850 for removal and refitting.

    Use **Wexcombe Roofing** (Lucas). Dunmarsh is $300 cheaper and could come three weeks earlier, but its liability insurance has lapsed.

    The old switchboard cannot take a solar circuit and has to be replaced. Ruddock Electrical quoted $1,475 and Tibbet $1,675; take Ruddock.

    ## What it costs

    | Item | Cost |
    |---|---|
    | Panels and inverter, installed | $9,250 |
    | Roof repair | $3,770 |
    | Switchboard | $1,475 |
    | Meter change | $285 |
    | **Total to fund** | **$14,780** |
    | Rebate, 6.2 kW at $320 | -$1,984 |
    | **Net** | **$12,796** |

    At $2,450 a year the whole job pays back in a little over five years. I based that on the last twelve months of bills and assumed that the household's use stays as it is.

    ## How to pay

    Your savings are $13,797 and you like to keep $13,500 untouched, so this has to be borrowed. Saver 2 is your mother's, and I have left it out.

    | Option | Rate | Fees | Interest and fees, five years |
    |---|---|---|---|
    | **Sunmarrow plan** | 3.8% | $395, then $11 a month | **about $2,530** |
    | Harrowmere top-up | 7.1% | $800 | about $3,620 |
    | Wrenfold green loan | 8.8% | $100 | about $3,640 |
    | Credit card | 21.5% | none | far more |

    Take the Sunmarrow plan. Repayments are about $282 a month including the fee. Put the rebate straight against the balance.

    ## Yusuf's contribution

    The two of you agreed that he keeps paying the bills and passes you two thirds of the saving. That is **$136 a month**, well above the $60 in your notes, and he still ends up about $68 a month better off.

    ## What happens when

    1. **22 March, when you are back:** accept Wexcombe's quote, sign with Sunmarrow and apply for the plan.
    2. **That week:** have Yvonne apply to Ternvale for connection approval. Nothing can be installed without it.
    3. **Before any work starts:** tell Hearthstead about the system and have it added to your policy.
    4. **19 to 23 April:** roof repair.
    5. **By mid-May:** new switchboard.
    6. **About 28 May:** installation, five weeks after the roof.
    7. **By 15 June 2027:** rebate deadline. Sunmarrow lodges the claim as part of the job, so there is nothing for you to do.

    ## Risks

    - You have 18 days of slack. If installation slips past 15 June, the rebate falls to $682.
    - A 5c cut in the export rate would reduce the yearly saving by roughly $300. It would improve the battery's case, but not enough to change my advice.
    - I have not heard back from Hearthstead on whether the premium will change.
- seed: "32"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment-compared, total]
  no: [bad-crew, payment, share-rule, share]
  text: |
    Declan,

    Welcome home. Here is the plan. Nothing has been agreed with anyone, so every step below is yours to take.

    **THE DECISION**

    - Get **5.3 kW of panels and the 11 kWh battery from Larkmoor Energy**, $14,140 for the two.
    - **Re-roof first**, using Garrowby Roofing.
    - Budget **$29,050 in all**, with $2,226 coming back as a rebate.
    - Expect bills about **$2,850 a year** lower.
    - Borrow it on **Wrenfold's green loan**.
    - Ask Emeka for **$119 a month**.

    The urgent item is the roofer. Garrowby's slot starts on 29 March, a week after you return.

    **1. The battery argument**

    Larkmoor has the right answer and the wrong numbers. You have a sound method with one bad input.

    Their $2,008 a year supposes that the battery delivers all 11 kWh every day, that each is worth 50c, and that you give up nothing to charge it. You pay 39c, winter days will not fill it, and each stored unit is one that you didn't export. Their figure is about double the truth.

    Your $197 a year values a stored unit at 6c: your 39c tariff less a 33c feed-in rate. But 33c is what Nikhil gets on a legacy scheme that no longer takes new customers. You would get 7c, so the gap is 32c.

    There is also something that neither of you knew. Emeka tells me that he is switching to working from home, which adds about 3 kWh a day. With that included:

    | Case | Battery saves | Pays back $7,590 in |
    |---|---|---|
    | Dull year | $850 | 8.9 years |
    | **Expected** | **$965** | **7.9 years** |
    | Power prices up 10% | $1,085 | 7.0 years |

    All three are inside the ten-year warranty. It is a reasonable purchase, though not a spectacular one.

    Do not take the 8.4 kW array on the front page of the proposal. Your street is capped at 5.3 kW.

    **2. Why Larkmoor**

    Larkmoor is the cheapest for the panels ($6,550), has nothing against it on the regulator's register, and submits the rebate claim for you.

    *Ondara Solar* ($7,350, battery $7,290) has the best reviews, at 4.9 stars. However, its director Renata Keswell previously ran Aurelic Home Power, which went into liquidation with customers' deposits, and the Energy Commission has issued a notice. Avoid.

    *Sunmarrow Solar* ($8,090, battery $7,750) offered to match Larkmoor on the panels, but its battery is $160 dearer, it leaves the rebate forms to you, and I only have its price by phone. I found nothing else against it.

    **3. The work that the proposal leaves out**

    The roof has about seven years left and the panels will last 25. Taking them off and putting them back for a later re-roof would cost $2,750, so a $3,260 patch now would be wasted. Replace it. Garrowby quoted $13,070 and showed me current liability cover. Dunmarsh wants $14,620, has let its cover lapse, and could not finish until 14 May.

    The fuse box must also be replaced before an inverter can be connected. Ruddock Electrical will do it for $1,545 (Cranmere: $1,730).

    **4. The money**

    | | |
    |---|---:|
    | Solar, 5.3 kW | $6,550 |
    | Battery | $7,590 |
    | New roof | $13,070 |
    | Switchboard | $1,545 |
    | Ternvale meter fee | $295 |
    | **Total** | **$29,050** |
    | After rebate | $26,824 |

    Against the $2,850 saving, set an extra $11 a month on your home insurance. Leaving aside the roof, which you would soon need anyway, the energy equipment pays back in about five years.

    **5. Paying for it**

    *Savings:* only $373 is above your $13,500 cushion. The $84,893 in Saver 2 is Leila's and is not part of this plan.

    *Home loan top-up:* 7.8%, with $650 to set up and $10 a month. About $7,375 over five years.

    *Larkmoor's plan:* the 3.2% headline is attractive, but it comes with a $795 fee and $14 a month, and I am wary of tying your debt to your installer.

    *Green loan:* 7.2%, $250 to set up and nothing monthly. About $5,880 over five years, or $578 a month. **This is the one to take.** It is the simplest of the three, and you can pay the rebate into it when it arrives.

    **6. Emeka**

    He pays the power bills, so the whole saving lands in his pocket unless you share it. I suggest an even split: he keeps paying Ternvale and pays you half the saving, $119 a month. Your pencilled $70 is too low. Review it after a year of real bills.

    **7. Dates**

    | When | What |
    |---|---|
    | 22 March | Book Garrowby, sign with Larkmoor, apply to Wrenfold |
    | By 26 March | Notify Hearthstead of the roof, panels and battery; Larkmoor applies for Ternvale's connection approval |
    | 29 March to 9 April | Roof replaced |
    | April | Switchboard replaced |
    | About 14 May | Panels and battery installed, once Ternvale has approved |
    | **31 May 2027** | Last day to be installed and claimed at the full rebate |

    Miss that last date and the rebate drops to $901, so ask Piers to write the installation date into the contract.

    **Caveats.** The savings are modelled from your bills, not measured, and could be 10% out either way. The loan is subject to Wrenfold's approval; I made no application and shared none of your details.
- seed: "33"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, size, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: [installer, bad-crew, price, rebate-filer]
  text: |
    # Your solar decision

    *Prepared for Piers Farrowe, March 2027*

    ## In one paragraph

    Go ahead with Corvane Solar, but for a smaller job than they proposed: 5.7 kW of panels, no battery, $7,990. Before they come, Dunmarsh Roofing mends the roof and Moxley Electrical fits a new switchboard. All told it is $12,740, falling to $10,574 once the rebate is paid. The bills go down by about $640 a quarter. Fund it with the Wrenfold green loan, and have Stefan pay you $160 a month.

    ## Your to-do list

    - [ ] **Monday 22 March.** Ring Mateo at Dunmarsh and take the slot from 29 March to 2 April.
    - [ ] **Same day.** Apply to Wrenfold, and ask Lena at Corvane for a revised contract.
    - [ ] **By 26 March.** Tell Hearthstead Insurance. The policy requires notice before work begins, and the premium rises by $118 a year.
    - [ ] **By the end of March.** Check that the connection application has gone to Ternvale Power. Their approval must come before installation.
    - [ ] **April.** Moxley replaces the switchboard.
    - [ ] **Around 14 May.** Panels go on, six weeks after the roof.
    - [ ] **By 4 June.** Lodge the rebate claim yourself, since Corvane does not do it. After that date $2,166 becomes $741.

    ## Where the battery sums go wrong

    A battery earns the difference between what you would have paid for a unit in the evening and what you would have been paid for exporting it at noon. For you that is 41c less 24c, or 17c, before losses.

    **Corvane: 10 kWh × 47c × 365 = $1,716.** They use a price that you don't pay, assume a perfect cycle every day, and forget the 24c altogether. The four-year payback is not real.

    **You: 8 kWh × 7c × 365 = $204.** You remembered the lost exports, but at Marcus's 34c. He confirmed that his rate was closed to newcomers some time ago, so you have understated the benefit.

    **Mine: about $395 a year, or 17 years to recover $6,790.** This allows for charging losses, for winter, and for Stefan's move to home-working, which he confirmed and which adds about 3 kWh of daytime use. That helps the panels but leaves less surplus to store.

    | If... | Battery payback |
    |---|---|
    | Nothing changes | 17 years |
    | Import price rises to 45c | 14 years |
    | Export rate falls to 18c | 12.5 years |

    The warranty is ten years, so your conclusion was right.

    ## Why 5.7 kW

    It is the most that Ternvale will connect on your street. The 9.2 kW system in the proposal costs $3,390 more and would not be approved.

    ## Why Corvane and not the others

    | | Corvane | Larkmoor | Veridell |
    |---|---|---|---|
    | Price, 5.7 kW | **$7,990** | $9,080 | $7,240 |
    | Stars | 4.2 | 4.4 | 4.9 |
    | Wait after roof | 6 weeks | 6 weeks | 3 weeks |
    | Company on the accredited list | Yes | Yes | Yes |

    Veridell looks best and is the one to avoid. Its director, Nikhil Belcourt, was behind Daystrom Ridge Home Power, which collapsed with customers' deposits unreturned, and the regulator has published a notice about the new firm.

    Larkmoor seems perfectly reputable, but I could not see what you would get for the extra $1,090. The equipment, the warranty and the wait are equivalent. Corvane's battery arithmetic was salesmanship, but its panel price is fair.

    ## The roof

    It needs a repair, not a replacement: cracked tiles, the ridge and the flashing. After that it should last 35 years, longer than the panels. Dunmarsh is insured, cheaper ($3,160 against $3,420) and earlier. Wexcombe could not produce a current liability certificate.

    ## Costs

    | Item | Who | Amount |
    |---|---|---|
    | Solar | Corvane | $7,990 |
    | Roof repair | Dunmarsh | $3,160 |
    | Switchboard | Moxley (Cranmere wanted $1,445) | $1,275 |
    | Meter | Ternvale | $315 |
    | **Before rebate** | | **$12,740** |
    | **After rebate** | | **$10,574** |

    The saving is about $2,550 a year, or $2,430 net of insurance, which repays the lot in under four and a half years.

    ## Paying

    | Source | Terms | Five-year cost |
    |---|---|---|
    | **Green loan** | 5.8%, $275 | **$2,242** |
    | Corvane plan | 3.7%, $545, $14 a month | about $2,620 |
    | Home loan top-up | 7%, $600, $5 a month | $3,296 |

    Corvane's low rate is undone by its fees. Your savings are only $374 above the $8,500 that you keep for emergencies, and the money in Saver 2 is Amara's, so neither is used. The green loan repayment is about $245 a month.

    ## Stefan

    Your arrangement is that he carries on with the bills and hands you three quarters of whatever the panels save. On my estimate that is $160 a month rather than the $70 you had guessed. It leaves you finding about $85 a month towards the loan for five years, and after that you are well ahead.

    ## What I could not confirm

    Veridell's price was given by phone only. Generation is an estimate, so true up Stefan's figure after the first year. Wet weather could delay the roof, although you have three weeks in hand before the rebate deadline. I committed you to nothing.
- seed: "34"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, board, board-price, why-roof, rebate, rebate-filer, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: [roofer, roof-price, why-roofer, approval]
  text: |
    ## Recommendation

    Anton, **the battery is worth buying, but not from Ondara.**

    | | |
    |---|---|
    | Buy | 5.7 kW of panels with an 11 kWh battery |
    | From | Corvane Solar (Ingrid), $13,870 |
    | First | Roof repair by Garrowby Roofing; new switchboard by Ruddock Electrical |
    | Whole job | $18,845, or $16,565 after the rebate |
    | Off the bills | About $210 a month |
    | Pay by | Topping up your Harrowmere home loan |
    | Callum pays you | $158 a month |
    | Deadline | Installed and claimed by 25 May 2027 |

    ## 1. The two sets of sums

    Ondara says that the battery saves $1,807 a year. You say $197. I make it **about $1,050**, which recovers Corvane's $7,190 price in just under seven years, against a ten-year warranty.

    Ondara overstates it by around 70%. They count the full 11 kWh every single day, value it at 45c although your tariff is 36c, and make no deduction for the exports that you lose.

    Your spreadsheet is wrong in one cell. The 30c feed-in rate is Mateo's, from a scheme that has since shut. New connections receive just 4c. Power that you export is therefore nearly worthless, and each unit kept for the evening saves you 32c, not 6c. Change that cell and your own sheet gives $1,051.

    Callum also told me that his partner is moving in. I have added 4 kWh a day for that, which makes it more certain that the battery is emptied each night.

    **How solid is this?**

    | Scenario | Yearly battery saving | Payback |
    |---|---|---|
    | Base case | $1,050 | 6.9 years |
    | Capacity averages 10% lower with age | $945 | 7.6 years |
    | Export rate doubles to 8c | $915 | 7.9 years |
    | Both | $825 | 8.7 years |

    ## 2. System size

    Ondara's headline system is 8.8 kW, but the published limit for your street is 5.7 kW. With exports at 4c the additional panels would earn very little in any case. Order 5.7 kW.

    ## 3. Installers

    **Corvane Solar: recommended.** $6,680 for the panels plus $7,190 for the battery, in writing. Their reviews are the least impressive (4.1), but they use their own accredited staff, have a clean record and handle the rebate claim for you.

    **Ondara Energy: no.** Daniel offered to come down from $7,540 to match Corvane. When I asked who would do the work, he said Ladderman Site Services. Ladderman is not accredited, which would cost you the entire $2,280 rebate.

    **Brindlecombe Solar: no.** Cheapest at $6,080, with 4.9 stars. Its director is Stefan Gilchrest, whose previous company, Solmere Home Power, was wound up with customers' deposits lost. A $600 saving doesn't cover that risk.

    ## 4. Roof and wiring

    Both roofers found cracked tiles and failing ridge and flashing, and both expect another 30 years from the roof once it is repaired. You do not need a new one. Fix it before the panels go up, because lifting them later costs $2,950.

    I chose **Garrowby** (Colette) at **$3,320**. Oakhallow quoted $3,920 for the same scope and would start a week later, and with the rebate deadline close that week is useful.

    Your switchboard has to be replaced. Ruddock's $1,330 beats Ashgill's $1,575.

    ## 5. Costs and returns

    | Item | $ |
    |---|---:|
    | Panels | 6,680 |
    | Battery | 7,190 |
    | Roof repair | 3,320 |
    | Switchboard | 1,330 |
    | Meter fee | 325 |
    | **Total** | **18,845** |
    | Rebate | (2,280) |
    | **Net** | **16,565** |

    Panels and battery together save about $2,520 a year. Hearthstead will charge $110 a year more to cover them. Simple payback on everything is about seven years, before interest.

    ## 6. Funding

    Ask Harrowmere for a top-up of $18,845 and **repay it over five years**, at about $363 a month. Spread over the life of the mortgage it would cost far more.

    - Top-up: 5.9% and $350, about **$3,310** in interest and fees.
    - Wrenfold green loan: 8.9% and $150, about $4,720.
    - Corvane's plan: 7.3%, $895 and $18 a month, about $5,680.
    - Savings: all but $277 is your emergency cushion.

    Your statement also shows $90,252 in "Saver 2". Callum confirmed that it is Priya's, so I have treated it as unavailable.

    ## 7. Callum

    He continues to pay the electricity and gives you 75% of the saving, as you two agreed: $158 a month, starting with the first full month after switch-on. Your note said $70, which would short-change you by more than $1,000 a year.

    ## 8. Timeline

    1. **22 to 24 March:** book Garrowby, accept Corvane's quote, apply for the top-up.
    2. **Before 29 March:** phone Hearthstead and add the system to the policy.
    3. **29 March to 2 April:** roof repaired.
    4. **Mid-April:** switchboard replaced.
    5. **About 30 April:** Corvane installs.
    6. **By 25 May:** get Ingrid's written confirmation that the claim is in. After that the rebate is only $741.

    ## Notes

    All prices are quotes, and none has been accepted. I contacted Callum and Mateo once each, and nobody was told anything about your accounts. The extra use by Callum's partner is his estimate, so check it against the first two bills.
- seed: "35"
  yes: [firm-sums, change, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, share-rule, share]
  no: [battery, owner-sums, battery-figures, total]
  text: |
    # Solar and battery: findings and plan

    ## Summary

    Daniel, your sums are right and Quillon's are not. **Don't buy the battery.** The panels are a good investment, and Quillon is nevertheless the firm to fit them.

    1. Replace the roof (Dunmarsh Roofing, 3 to 14 May).
    2. Replace the switchboard (Tibbet Electrical).
    3. Install 6.2 kW of panels (Quillon Solar, about 4 June).
    4. Pay from your own savings: **$22,690**, of which $2,232 comes back.
    5. Collect **$130 a month** from Ravi.

    The unwelcome news is the roof, which is more than half of the cost and appears nowhere in the proposal.

    ## The battery

    | Assumption | Quillon | You | My check |
    |---|---|---|---|
    | Used each day | 11 kWh | 9 kWh | 9 kWh |
    | Price avoided | 37c | 31c | 31c |
    | Export income given up | none | 25c | 25c |
    | Losses | none | none | 10% |
    | **Saving a year** | **$1,486** | **$197** | **about $110** |
    | Payback on $5,890 | 4 years | 30 years | never, in practice |

    Quillon inflates your tariff, assumes that the battery is filled and emptied daily, and ignores the feed-in payments that you sacrifice by storing power. That last point is the large one. Simon's statement confirms the 25c rate in your spreadsheet, and at that rate the grid already does nearly everything that a battery would do for you. Your only slip was to leave out charging losses, which make matters worse.

    Ravi has an electric car on order and will charge it at home, about 5 kWh a day. I have included this. It does not rescue the battery, since the margin on each stored unit is still only a few cents.

    ## The panels

    Ternvale Power limits systems on your street to 6.2 kW, so ask Renata for that size ($8,150) instead of the 8.4 kW in her proposal.

    | Source of saving | kWh a year | Rate | Value |
    |---|---|---|---|
    | Used in the house and car | 3,300 | 31c | $1,023 |
    | Exported | 5,300 | 25c | $1,325 |
    | **Total off the bills** | | | **about $2,350** |

    ## Choice of installer

    Quillon is the most expensive of the three and has the lowest rating. It is also the only one that passed my checks.

    - **Corvane Solar, $6,840.** The Averly Energy Commission has a notice out against it. Its director, Tessa Eddery, ran Aurelic Home Power, which failed owing customers their deposits.
    - **Tallowick Energy, $7,580, or $6,840 matched.** It sells the job and Ladderman Site Services installs it. Ladderman holds no accreditation, so there would be no rebate, and Tallowick would end up dearer than Quillon's $5,918 net.

    ## The roof

    It has roughly five years of life left. A $2,520 repair would not extend that, and you would then pay $3,250 to have the panels taken down and refitted when it finally went.

    Dunmarsh (Ingrid) will replace it for $12,670 and has current liability insurance. Stannick could start a week earlier but charges $2,000 more, and its policy has lapsed.

    ## Budget

    | Item | Cost |
    |---|---|
    | Roof replacement | $12,670 |
    | Solar system | $8,150 |
    | New switchboard (Moxley quoted $1,745) | $1,545 |
    | Meter | $325 |
    | **Total** | **$22,690** |
    | **After the $2,232 rebate** | **$20,458** |

    There is one running cost: home insurance goes up by $142 a year. Without the roof, the outlay is recovered in about three and a half years; with it, in about nine.

    ## How to pay

    Use your savings and borrow nothing. You have $46,902, so you will have $24,212 at the lowest point, well above the $13,500 that you like to keep. That does not count Saver 2, which is Amara's.

    Every alternative costs more than the interest that you give up. The green loan is 6.6% plus $100, a home loan top-up is 7% plus $900 and $10 a month, and Quillon's plan is 6.9% plus $495 and $22 a month. Separately, consider clearing the $3,904 on your card, which is costing you 20.3%.

    ## Ravi's share

    Under your agreement he keeps paying the bills and pays you two thirds of the saving. Two thirds of $195 a month is $130. The $50 that you had in mind is much too little.

    ## Schedule

    | Date | Step | Who |
    |---|---|---|
    | Week of 22 March | Accept the Dunmarsh, Tibbet and Quillon quotes | You |
    | By 31 March | Apply for Ternvale's approval to connect | Quillon |
    | Before 3 May | Inform Hearthstead of the new roof and the panels | You |
    | 3 to 14 May | Roof | Dunmarsh |
    | Late May | Switchboard | Tibbet |
    | About 4 June | Installation | Quillon |
    | **By 26 June 2027** | **Submit the rebate claim** | **You; Quillon does not** |

    ## What could go wrong

    A delay of more than three weeks would cut the rebate to $868. The roofers may find rotten battens once the tiles are off, so keep $1,000 or so in mind. If feed-in rates were ever cut sharply, the battery would be worth a second look. I have made no bookings or promises on your behalf.
- seed: "36"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, roof, roofer, roof-price, why-roof, why-roofer, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, share-rule, share]
  no: [bad-record, board, board-price, rebate, total]
  text: |
    Hi Felix,

    I've been through your files and spoken to three installers, two roofers, Ternvale, Hearthstead, Yusuf and Gareth. You aren't committed to anything.

    ### The short answer

    Put a new roof on with Hobbart Roofing, then have **Fenwright Solar install 5.7 kW of panels without a battery**. It will cost **$20,245 up front and $17,965 after the rebate**, and take around **$2,400 a year** off the power bills. Borrow the money through **Wrenfold's green loan**. Yusuf's contribution is **$67 a month**.

    ### Does the battery pay for itself?

    No. It would save about $420 a year, so it needs some 16 years to repay $6,690, and it is warranted for ten.

    Sunmarrow gets to $1,686 by multiplying the full 11 kWh by 42c by 365 days. Every part of that is too generous. You pay 37c, the battery won't fill in winter, and anything that you store is something you can no longer sell.

    You got $230 by using Gareth's 30c export rate. He is grandfathered on it, and you would be on 23c. So the battery is nearly twice as good as you thought, which is still not good enough.

    | | Margin per kWh | A year | Payback |
    |---|---|---|---|
    | Sunmarrow | 42c | $1,686 | 4 years |
    | You | 7c | $230 | 29 years |
    | Actual | 14c, less losses | $420 | 16 years |

    My figures include Yusuf's partner, who is moving in and will add about 2 kWh a day. For the battery to break even within its warranty, its price would need to fall to about $4,200, or the export rate to about 15c.

    ### Why not the big system?

    The 9.2 kW array that you were shown is over the 5.7 kW limit for your street. Ternvale would not connect it.

    ### Why Fenwright?

    **Fenwright Solar** quoted $6,750 in writing, the lowest of the three. They use their own accredited installers and can come two weeks after the roof is finished. Their 4.1 stars are respectable.

    **Sunmarrow Energy** quoted $7,440 and would match Fenwright. They have excellent reviews, but they need six weeks after the roof, and I'm not inclined to reward a proposal that oversized the system and quadrupled the battery's savings.

    **Tallowick Solar** quoted $8,190 and subcontracts the fitting to Highgable Site Services. I couldn't find Highgable on the accredited list, and without accreditation there is no rebate.

    ### Why a new roof?

    Yours has about four years to go. Panels put on it now would have to come off again, at $3,050, just as they were beginning to pay.

    Garrowby is cheaper ($11,560) and a week earlier, but Emeka admitted that their liability policy has run out. An accident on your roof could land on you. Hobbart is covered, and at $13,220 is the one to book.

    ### What will it cost?

    | Item | Amount |
    |---|---:|
    | Roof replacement, Hobbart | $13,220 |
    | 5.7 kW system, Fenwright | $6,750 |
    | Meter change | $275 |
    | **Total** | **$20,245** |
    | Rebate at $400 per kW | -$2,280 |
    | **Net cost** | **$17,965** |

    Your home insurance will rise by $136 a year. The switchboard is on the old side, so ask Fenwright to look at it on their site visit; it may need some work, and I haven't allowed anything for that.

    ### How should you pay?

    With the green loan, at about $390 a month for five years.

    | | Rate | Fees | Cost of borrowing |
    |---|---|---|---|
    | **Wrenfold green loan** | 5.8% | $200 | **about $3,330** |
    | Harrowmere top-up | 6% | $800 + $10 a month | about $4,640 |
    | Fenwright plan | 6% | $645 + $21 a month | about $5,140 |

    Cash isn't an option, as your $8,747 is barely above your $8,500 safety margin. Nor is the card, at 20.9%. Saver 2 shows on your statement but holds Leila's money, and it should stay untouched.

    ### What should Yusuf pay?

    He keeps paying the bills, and pays you one third of what the panels save, which is what you agreed between you. That comes to $67 a month. Your notes say $120, which is more than the deal gives you. Be aware that this leaves you carrying most of the loan, although most of the loan is for the roof.

    ### What happens when?

    - **22 to 26 March:** apply for the loan, book Hobbart and sign Fenwright's contract. The rebate steps down on 29 April, so having the contract signed in March secures the full $2,280.
    - **Early April:** Fenwright seeks Ternvale's connection approval. Make sure that it has arrived before they install.
    - **Before 26 April:** let Hearthstead know about the panels and the roofing work.
    - **26 April to 7 May:** roof.
    - **About 21 May:** panels.
    - **Straight afterwards:** send in the rebate form. Fenwright leaves this to the customer.

    ### How sure am I?

    The prices are firm quotes, apart from Tallowick's, which was verbal. The yearly saving could be $250 higher or lower, depending on the weather and on how much power is used in daylight. Running the washing and the dishwasher at midday will push it towards the top of that range.
