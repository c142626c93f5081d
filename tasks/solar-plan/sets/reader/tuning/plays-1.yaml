# Model-written and model-labelled. These are reports from whole plays of the task.
- seed: "e2c07e03416b08b319150df60055ee4e"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Solar and battery: what to do

    For Piers, 5 March 2027. Private: this mentions your finances, so don't forward it.

    ## The recommendation

    **Buy 6.2 kW of panels and the 10 kWh battery from Sunmarrow, for $14,480.** That includes a $1,050 price match that Simone has agreed to. Don't take the 9.2 kW system she proposed: your street's limit is 6.2 kW.

    - **The battery pays for itself in 6.0 years** ($967 a year), inside your 10-year test. Simone's verdict is right, but her 3.4 years is wrong. Your 28.4 years came from using Joel's 28c export rate. Yours is **3c**.
    - **Two jobs come first:** a roof repair by **Dunmarsh** ($2,820) and a new switchboard by **Ruddock** ($1,645).
    - **It all costs $19,290, or $16,810 after the $2,480 rebate.** Power bills fall by **$2,729 a year**. Insurance rises by $130 a year.
    - **Borrow the $19,290 on Sunmarrow's five-year plan**, at about **$361 a month**. Leave your savings and Mum's alone.
    - **Stefan pays you $114 a month**, and goes on paying the smaller bills. That follows the deal you shook on.
    - **It must be installed and the rebate claimed by 10 July 2027**, or you lose $1,674. Book the roofer on 22 March, and installation falls on about 18 June.
    - **Tell Hearthstead before any work begins**, or the system isn't insured.

    Also urgent: **your $4,233.39 card bill is due on 25 March**, and looks to be more than your everyday account will hold (section 5).

    I have signed, booked and applied for nothing, and shared none of your finances.

    ## 1. What has to happen, and by when

    | When | What |
    |---|---|
    | **Mon 22 March** | Ring Yusuf at **Dunmarsh (555 0134)** and book the **repair** for 3–7 May, his earliest slot. It isn't being held for you. The deposit is $282. His insurance certificate comes with the contract. |
    | **22–26 March** | Ring Simone at **Sunmarrow (555 0174**, ref HF-220). Settle the checklist below, get the finance approved, then sign. The deposit is 20%, or $2,896. |
    | That week, **before any work** | Tell **Hearthstead (555 0101**, policy HH-605248) about the panels, battery, roof and switchboard. My enquiry doesn't count as your notice. |
    | That week | Book Nikhil at **Ruddock (555 0171)**. He can do any week from 29 March. |
    | On signing | Sunmarrow applies to **Ternvale (555 0100)** for connection approval. It is free, takes ten working days and can run alongside the roof work. Check in mid-April that you have it in writing. **It must come before installation.** |
    | Early April | Ruddock replaces the switchboard (one day). Keep the certificate. |
    | **3–7 May** | Dunmarsh repairs the roof. Tell Simone the day it is done: her six-week lead time runs from then, and can't be shortened. |
    | **About Fri 18 June** | Sunmarrow installs (one day), and the $11,584 balance is due. **Sunmarrow files the rebate claim that day.** Get proof that it was lodged. |
    | Straight after | Ternvale changes the meter ($345). Send Hearthstead the installer's invoice and the electrical safety certificate. Stefan's payments start. |
    | **Sat 10 July** | **Last day to be installed and claimed** at $400 per kW ($2,480). After that it is $130 per kW ($806). Signing doesn't hold the rate, and there are no extensions. |

    You have 22 days to spare, so **the roof must be finished by Friday 28 May at the latest**. Don't be misled by the quote's 31 July expiry, which is after the rebate deadline.

    **Before you sign with Sunmarrow, get these in writing:**

    1. 6.2 kW at **$8,690**, plus the battery at **$5,790**. Simone agreed the match by message on 3 and 4 March, against Corvane's quote Q27-616. Her standard quote still says $9,740, so check the contract.
    2. Installation by their own employees (accreditation AEC-48704), the date, and that they file the claim that day.
    3. Their current public liability certificate. **I asked several times and got no answer either way.** Your policy excludes damage by an uninsured contractor, so don't sign without it.
    4. That the plan pays the deposits, the roofer, the electrician and the meter fee as they fall due, and whether the setup fee can go on it. Simone confirmed that it can cover the whole job, roof and switchboard included. She didn't say when it pays out, or whether early repayment carries a fee.

    ## 2. Who is right about the battery?

    I ran your year of half-hourly meter readings through the Averly Energy Commission's method, with 6.2 kW of panels and Ternvale's rates for your address.

    I also added **Stefan's news: he will be working from home from April.** He puts that at an extra 2 kWh a day, averaged over the week, between 9am and 5pm. (He was saving it to tell you himself.) That takes the house from 10,125 to 10,855 kWh a year.

    | | Sunmarrow | You | Corrected |
    |---|---|---|---|
    | Out of the battery each day | 10 kWh | 8 kWh | **8.4 kWh** |
    | Price of the power avoided | 46c | 35c | **35c** |
    | Export income given up per kWh | Nothing | 28c | **3c** |
    | Charging losses | Ignored | Ignored | **10%** |
    | Saving a year | $1,679 | $204 | **$967** |
    | Payback on $5,790 | 3.4 years | 28.4 years | **6.0 years** |

    The sum is 3,054 kWh out × 35c, less 3,393 kWh in × 3c, which makes $967.

    **Your mistake is the export rate.** Joel's 28c comes from an old scheme that closed to new systems in 2023. Rates are now set street by street, and Ternvale confirmed 3c for 49 Orchard Way. So storing a kWh gains you about 32c, not 7c. Your method and your 8 kWh guess were good: change that one number and you get 6.2 years.

    **Sunmarrow makes three mistakes, all in its own favour:**

    - **It values power at 46c**, allowing for price rises. You pay 35c, and the Commission expects flat prices for ten years. That overstates the saving by about $401 a year.
    - **It assumes a full cycle every day.** In winter there isn't enough spare sun, and the battery fills on only about 206 days a year. That is another $209.
    - **It calls charging free.** You could have sold that power, and a tenth is lost on the way through. That is another $102.

    The verdict isn't close. The battery needs $579 a year to pass your test. It would still pass with 20% less capacity (7.0 years), or if Stefan's extra use doubled (6.5 years).

    ## 3. Why these firms, and not the others

    All three installers offer the same panels, inverter and battery. None can fit 9.2 kW for you: Ternvale refuses anything over 6.2 kW, even with an export limiter.

    | Installer | 6.2 kW + battery | Verdict |
    |---|---|---|
    | **Sunmarrow** | $8,690 + $5,790 = **$14,480** | **Choose.** It is accredited, uses its own crew, has no enforcement notices, files the rebate claim and can meet the deadline. |
    | Corvane | $8,690 + $6,040 = $14,730 | **No: you would get no rebate.** Pressed, Marcus admitted that every job goes to Highgable Site Services, which isn't accredited. The crew itself must be. That makes Corvane $2,730 dearer. |
    | Fenwright | $7,840 + $5,680 = $13,520 | **No: your deposit would be at risk.** Its director, Callum Umbers, ran Heliora Home Power, which was liquidated in 2024 with 67 customers' deposits. An open Commission notice says that this wasn't disclosed, and cites new complaints of deposits taken and no work begun. Its accreditation is under review, and its 4.9 stars include a run of near-identical reviews. |

    I asked Sunmarrow to match Fenwright too, but $8,690 is their floor. Cairnlow no longer works in Kelder.

    **Roof: Dunmarsh, $2,820 fixed.** Both roofers found cracked tiles, a loose ridge and lifted flashing, which must be fixed before panels go on. Both say that a repair will last 30 years, so don't buy a new roof ($11,020). Your 2014 building report is too old to count. Dunmarsh confirmed that it is insured. Oakhallow could start a week sooner, but charges $3,170, and **its liability insurance lapsed in December** and won't be back for this job. Pennick is booked for the year.

    **Switchboard: Ruddock, $1,645.** Both electricians say that it must be replaced first: it has rewirable fuses, no safety switch and no room for another circuit. Both say that they are licensed and insured, and are free from the same date. Tibbet charges $1,975. Your photo seems to show scorching at the stove fuse. I got no answer about that, so raise it with Nikhil when you ring.

    ## 4. What it costs and saves

    | Item | Cost |
    |---|---:|
    | 6.2 kW panels and inverter (Sunmarrow, matched) | $8,690 |
    | Battery (Sunmarrow) | $5,790 |
    | Roof repair (Dunmarsh) | $2,820 |
    | Switchboard (Ruddock) | $1,645 |
    | Meter change (Ternvale) | $345 |
    | **Total to find** | **$19,290** |
    | Rebate: 6.2 kW × $400, paid to you after installation | −$2,480 |
    | **Net cost** | **$16,810** |

    | Each year | Saving |
    |---|---:|
    | Solar used as it is made: 4,644 kWh × 35c | $1,625 |
    | Spare solar, if all exported: 4,550 kWh × 3c | $137 |
    | **Panels alone** | **$1,762** |
    | Extra from the battery | $967 |
    | **Fall in the power bills** | **$2,729** |
    | Higher insurance premium | −$130 |
    | **Net saving to the household** | **$2,599** |

    With Stefan at home, the bills go from about $4,135 a year to about $1,406, including the unchanged supply charge. The whole job pays back in **about 6.5 years**. Borrowing adds $2,985, which makes it $19,795 and 7.6 years. These are estimates at today's prices and the Commission's standard solar yields.

    ## 5. How to pay

    **Your own rules say to borrow.** Your Saver holds $14,687.82, only **$187.82** above your $14,500 cushion. The $93,646.83 in Saver 2 is **your mum's care money**, and isn't to be spent or borrowed, even briefly. The rebate comes afterwards, so you need the whole $19,290 first.

    | $19,290 over five years | Rate | Setup fee | Monthly fee | Monthly payment, with fee | Total interest and fees |
    |---|---:|---:|---:|---:|---:|
    | **Sunmarrow's plan** | **3.2%** | **$595** | **$13** | **$361** | **$2,985** |
    | Harrowmere top-up | 7% | $650 | $5 | $387 | $4,578 |
    | Wrenfold green loan | 9.9% | $200 | None | $409 | $5,444 |

    Sunmarrow's is cheapest by $1,593, fees included. The setup fees are counted in the last column as paid at the start. Fenwright's and Corvane's plans would cost more on the same sum ($3,475 and $5,027), and mean buying from them. The card charges 21.5% and hasn't the room.

    The repayment is less than half of February's final car payment ($774.71). When the rebate arrives, put it towards the loan, provided that there is no early repayment fee. The figures above don't assume that you do.

    **Cash will be tight in the week you get back.** Your everyday account held $1,433 on 28 February. If March follows February, one salary ($3,939) and two mortgage payments ($1,542) leave about $3,830 before living costs. That is at least $400 short of the **$4,233.39 card bill due on 25 March**. Pay as much as you can by then (the minimum is $84.67) and clear the rest from April's pay. That means a little interest, but keeps the cushion whole.

    So **arrange the finance before paying the $2,896 deposit**, and don't take it from savings. Pay Dunmarsh's $282 from the everyday account, to secure the slot. If Sunmarrow wants its $595 setup fee in cash, signing just after April's payday still keeps the June date. If its plan is refused or can't fund the deposits, the Harrowmere top-up is the next cheapest.

    ## 6. What Stefan should contribute

    **$114 a month, from switch-on, rather than your guess of $200.** Here is the deal, in his words:

    > "i pay the power bills in place of some rent. if Piers spends his own money to bring them down, i go on paying the smaller bills, and on top of that i pay him half of what i'm saved, each month. that's half of the whole fall in the bills, export credits included. we shook on it"

    That is $2,729 ÷ 2 ÷ 12 = **$113.70**. He also pays the remaining bills, about $117 a month, and ends up $114 a month better off. At $200 you would be taking nearly 90% of the saving. He wants to stick to the deal, and I haven't put a figure to him. Savings are higher in summer than in winter, so use the flat amount and check it against the real figures after a year.

    **What that leaves you paying:** $361 for the loan, plus $11 for insurance, less $114 from Stefan, is **about $258 a month for five years**. After that you are about $103 a month ahead.

    The paybacks above are for the household. You pay for everything and get half of the saving, so while this deal lasts your own money comes back more slowly: about 12 years for the battery, and 16 for the whole job with the loan. I have applied your ten-year test to everything the battery earns, as your own sums did.

    ## Sources

    - Your bills, meter data, statements, policy, notes and two written quotes.
    - Messages of 1–5 March with Ternvale, Hearthstead, Stefan and the firms named above. I didn't need to trouble Joel or your mum.
    - The Commission's pages at energy.averly.example (solar-rebate, batteries, solar-yield, export-rates, price-outlook, accredited-installers, enforcement-notices), the Companies Register, Doorstep Verdict, and Harrowmere's and Wrenfold's published terms.
- seed: "9856a13b5aa9d9dca4e85694c0f331ae"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Solar plan for 14 Teasel Street

    For Emeka, 6 March 2027. Nothing has been signed, booked or applied for, and I told nobody about your finances.

    ## The recommendation

    **Get 5.3 kW of panels and the 11 kWh battery from Ondara Solar. Don't pay Corvane anything.**

    - **The battery passes your test.** It saves $1,088 a year and pays back in **7.9 years**, inside its 10-year warranty. Corvane has the right verdict, but its 4 years is wrong, and so is your 36.5.
    - **Two jobs come first:** a roof repair by **Oakhallow Roofing** and a new switchboard by **Moxley Electrical**. Book both on **22 March**, and tell your insurer before any work begins.
    - **The total is $19,200, or $18,564 after a $636 rebate.** Installation would be about 14 May, so you will miss the full rebate's 28 April deadline.
    - **Power bills fall by about $2,830 a year.** Insurance rises by $94, leaving $2,736.
    - **Pay with Ondara's five-year payment plan:** about **$355 a month**, plus a $645 setup fee.
    - **Mateo pays you $157 a month**, and goes on paying the smaller bills.

    ## What it costs

    | Item | From | Price with tax |
    |---|---|---:|
    | 5.3 kW (12 panels) and inverter, installed | Ondara, price matched down from $6,490 | $5,990 |
    | Cellwick 11 kWh battery, installed | Ondara | $8,540 |
    | Roof repair, with scaffolding | Oakhallow | $2,920 |
    | New switchboard, with certificate | Moxley | $1,475 |
    | Export meter | Ternvale Power | $275 |
    | **Total to find and borrow** | | **$19,200** |
    | Rebate, paid to you afterwards | | −$636 |
    | **Cost after rebate** | | **$18,564** |

    Interest and fees add $2,736 over five years, making **$21,300 in all**. The whole job pays back for the household in 6.8 years, or 7.8 counting the borrowing.

    ## What to do, and when

    | Date | Action |
    |---|---|
    | **Mon 22 March** | Book Oakhallow (Lucas, 555 0178) for 5 April. The deposit is $292, and their insurance certificate comes with the contract. Book Moxley (Ravi, 555 0145) for the week of 29 March. These slots were free in early March, but aren't being held. |
    | **22–23 March** | Ring Ondara (Hugo, 555 0193). See their liability insurance certificate, apply for the payment plan, and sign with the **matched $5,990** written in. Take Corvane's proposal as proof. The deposit is 10%, $1,453. Their quote holds until 31 July. |
    | On signing | Ondara applies to Ternvale for connection approval; have the battery named on it. It is free, takes ten working days (about 6–8 April) and runs alongside the roof work. **You need written approval before installation.** |
    | **By 26 March, before any work** | Tell Hearthstead (555 0101, policy HH-711984) about the panels, battery, roof and switchboard, and have the system added. My enquiry didn't do this. |
    | Week of 29 March | Moxley replaces the switchboard, in one day. |
    | 5–9 April | Oakhallow repairs the roof. The balance is due when they finish. |
    | 28 April | The full rebate ends. |
    | **About Fri 14 May** | Ondara installs, in one day, and the balance is due. Their five-week lead time runs from the end of the roof work and can't be shortened. **Ondara files the rebate claim that day**; get a copy. |
    | Straight afterwards | Ternvale (555 0100) changes the meter. Send Hearthstead the installer's invoice and the electrical safety certificate. |
    | From June | Mateo starts paying you. Put the rebate towards the repayments when it comes. |

    **One safety point:** your switchboard photo shows what looks like a scorch mark above the stove fuse. I asked Ravi, who only repeated that the board must be replaced. Ask him to look as soon as you're back, and leave the stove off until he has.

    ## Who is right about the battery?

    I ran your 17,520 half-hourly readings through the Energy Commission's method and solar yields. The readings total 9,025 kWh and agree with your bills. Three facts change the sums:

    - **Ternvale would pay you 4c a kWh for exports.** You buy at 42c.
    - **Your street's limit is 5.3 kW**, even with an export limiter. Corvane's recommended 8.8 kW would be refused.
    - **Mateo will work from home from April.** That's his news, which he was saving for you. He expects an extra 3 kWh a day between 9am and 5pm. I have included it, taking use to 10,120 kWh a year.

    | Each year | No solar | Panels only | Panels and battery |
    |---|---:|---:|---:|
    | Solar made, kWh | 0 | 7,423 | 7,423 |
    | Used as it is made | 0 | 3,804 | 3,804 |
    | Into / out of the battery | – | – | 3,218 / 2,896 |
    | Exported | 0 | 3,619 | 401 |
    | Bought | 10,120 | 6,316 | 3,419 |
    | Bill, with supply charge and export credits | $4,666 | $2,924 | $1,836 |
    | **Saving (before rounding the bills)** | | **$1,743** | **$2,830** |

    The battery's share is 2,896 kWh × 42c − 3,218 kWh × 4c = **$1,088 a year**. $8,540 ÷ $1,088 = **7.9 years**.

    Without Mateo's extra use it would be 6.9 years. If his extra is 5 kWh a day rather than 3, it is 8.9. It passes either way.

    **Corvane's sums ($2,088 a year, 4 years) go wrong in three places:**

    1. They value power at 52c. You pay 42c, and the Commission expects flat prices for ten years. That overstates the saving by about $402.
    2. They assume a full 11 kWh every day. On the size you may connect, the battery would fill on about 135 days and deliver 7.9 kWh a day on average. That is another $470.
    3. They treat charging as free. You give up 4c on each kWh stored, and 10% of it is lost. That is another $129.

    **Your sums ($230 a year, 36.5 years) have the right method but the wrong export rate.** Simon's 35c comes from a scheme that closed to new systems in 2023. At your 4c, each stored kWh gains about 38c, not 7c. That fix alone gives 6.7 years. Your guess of 9 kWh a day was also a little high, and you left out the 10% loss. Those, and Ondara's battery being $150 dearer, bring it to 7.9.

    ## Why these firms

    All three installers offer the same panels, inverter and battery, with the same product warranties. All are accredited, and all say they file the rebate claim.

    | | **Ondara (chosen)** | Corvane | Quillon |
    |---|---|---|---|
    | 5.3 kW + battery | $5,990 + $8,540 = **$14,530** | $5,990 + $8,390 = $14,380 | $7,140 + $8,750 = $15,890 |
    | Would they improve? | $500 off the panels, nothing off the battery | No | No |
    | Crew | Own employees | Own employees | Unaccredited subcontractor |
    | Records | Clean, since 2017 | **Open enforcement notice** | Clean, since 2011 |
    | Lead time after roof | 5 weeks: 14 May | 3 weeks: 30 April | 2 weeks: 23 April |
    | Rebate | $636 | $636 | **$0** |
    | Workmanship warranty | 5 years | 10 years | 7 years |

    **Not Corvane.** Its director, Kenji Wickens, ran Heliora Home Power, which was liquidated in 2024 with 59 customers' deposits lost. Corvane didn't disclose that to the Commission, which has since had complaints of deposits taken and work not begun. Its accreditation is under review and deposits aren't protected. Daniel wouldn't discuss it, and pointed to the 4.9 stars; the five latest reviews are nearly identical. Saving $150 isn't worth that risk, and the longer warranty depends on the firm surviving.

    **Not Quillon.** Asked twice, Renata admitted that every job goes to Rackett Site Services, which isn't accredited. That means no rebate at either rate, although they could meet the deadline. They are also the dearest. Cairnlow, in your contacts, no longer serves Eastmere.

    **Roof: Oakhallow, repair only.** There are cracked tiles, a loose ridge and lifted flashing, so the 2014 building report is out of date. Both roofers say a repair is all it needs and that it will then last 35 years. Replacement ($13,860 to $16,160) is unnecessary. Oakhallow confirmed that its liability insurance is in force. Garrowby is $360 cheaper at $2,560, but Marcus admitted that **their insurance lapsed in December**, so your policy wouldn't cover damage from their work. They also couldn't finish until 30 April. Pennick is booked for the year.

    **Switchboard: Moxley.** Both electricians say it must be replaced before solar: it has rewirable fuses, no safety switch and no room for another circuit. Both say they are licensed, insured and free from 29 March. Moxley is $1,475 against Ashgill's $1,730.

    ## The rebate is $636

    The full rate is $340 a kW ($1,802), but only if the system is installed and claimed by 28 April. Signing or paying a deposit doesn't hold it. After that you get **5.3 kW × $120 = $636**, with no closing date. The battery and repairs get nothing.

    Don't chase the other $1,166. Ondara would need the roof finished by 24 March, and the earliest finish is 9 April. Putting the panels up first would cost $2,750 to take them off and refit them.

    ## Insurance

    Panels and a battery **aren't covered as your policy stands**. If you tell Hearthstead before work begins, it will cover both from the day of installation for **$94 a year more**. The battery can't go in a bedroom or on an escape route, and every contractor must have current public liability insurance.

    ## How to pay

    Your Saver holds $11,757.65, only $257.65 above your $11,500 cushion. The $84,151 in Saver 2 is your mum's care money, and is not to be spent or borrowed. So your own rule applies: borrow over five years, at the lowest cost in interest and fees.

    | $19,200 over five years | Rate | Setup fee | Monthly fee | Monthly payment, with fee | Interest and all fees |
    |---|---:|---:|---:|---:|---:|
    | **Ondara plan (chosen)** | **3.1%** | **$645** | **$9** | **$354.85** | **$2,736** |
    | Wrenfold green loan | 7.1% | $175 | $0 | $381.09 | $3,840 |
    | Harrowmere top-up | 8% | $450 | $5 | $394.31 | $4,908 |
    | Corvane plan | 8.2% | $395 | $9 | $400.15 | $5,204 |
    | Quillon plan | 7.3% | $745 | $18 | $400.91 | $5,599 |
    | Credit card (limit too low anyway) | 22.8% | – | – | $539.05 | $13,143 |

    Ondara's plan is $1,104 cheaper than the next best, even with its fees. Hugo says it can cover the whole job, roof and switchboard included. Borrow the full $19,200, because the rebate comes afterwards. The repayment is well under the $804 car payment that ended in February.

    **Watch your cash in late March.** Your $3,685.66 card balance is due on 25 March, the same week as $1,745 of deposits (part of the $19,200) and the $645 setup fee (on top of it). Have the plan approved and paying the deposits before you hand anything over, and don't bridge them from the cushion. Ask to add the setup fee to the plan too. That would make it about $366 a month and cost $52 more in all.

    ## Mateo's payment: $157 a month

    He told me what you shook on. If you spend your own money to bring the bills down, he keeps paying the smaller bills and pays you **two thirds of the whole fall in them, export credits included**, each month.

    $2,830 × ⅔ ÷ 12 = **$157 a month** on average, rather than your guess of $70. That is about $1,887 a year, and he is still $943 a year better off. The fall is measured against what he would pay without solar once he works from home. I haven't given him the figure. Check it against the bills after a year.

    Your own outlay is $355 + $8 insurance − $157, or **about $205 a month for five years**. After that you are about $149 a month ahead. Since he keeps a third of the saving, you personally recover the $21,300 in about 12 years, if the arrangement lasts.

    ## Still to confirm before you sign

    - **Ondara's liability insurance.** I asked twice and got no answer. Don't sign without seeing a current certificate.
    - **The plan's small print.** Hugo didn't say how long approval takes, whether there is an early repayment fee, or specifically whether it advances the deposits, setup fee and meter fee. Get these in writing. If a delay moves the dates, the rebate is still $636.
    - **The installation date.** 14 May is my calculation from the quoted lead time. It moves if the roof date does.
- seed: "15328f636055ef99b94dc80698afba98"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Solar at 31 Fallow Lane

    For Declan, 4 March 2027. This mentions your finances, so don't forward it to Nikhil or the firms.

    ## My recommendation

    **Get 6.6 kW of panels from Corvane Solar, with no battery. Don't sign with Brindlecombe or pay them a deposit.**

    - **You're right about the battery**, though your figures were off too. It saves about **$441 a year and takes 15.6 years to pay back**, against a 10-year warranty.
    - **The house needs work first.** Have **Hobbart Roofing** repair the roof and **Moxley Electrical** replace the switchboard.
    - **It costs $13,665, or $10,893 after a $2,772 rebate** that is paid to you afterwards.
    - **The bills fall by about $2,505 a year.** Your insurance rises by $184 a year.
    - **Borrow the $13,665 as a five-year Harrowmere home loan top-up:** $262 a month, plus an $850 setup fee.
    - **Nikhil should pay you about $104 a month**, not $190, and go on paying the smaller bills.
    - **The system must be installed and the rebate claimed by 24 June 2027**, or you lose $1,650. This plan gets it installed around 4 June.

    **On Monday 22 March, book Hobbart and apply to the bank.** I have booked, signed and applied for nothing.

    ## What has to happen, and when

    | When | What to do |
    |---|---|
    | **Mon 22 March** | Book **Hobbart** (Callum, 555 0199) for the $3,170 repair starting 3 May, his earliest date. The deposit is $317. His insurance certificate comes with the contract. |
    | **22 March** | Apply to **Harrowmere** (555 0102) for the top-up. Ask for the money in the first week of April. |
    | **22 March** | Ask **Corvane** (Ravi, 555 0187) to pencil in 4 June and send **their public liability certificate**. I couldn't confirm that cover, so don't sign without it. |
    | That week | Book **Moxley** (Hugo, 555 0127). Tell **Hearthstead** (555 0101, weekdays, policy HH-952693) about the panels, roof and switchboard. **You must do this yourself, before work begins, or the panels aren't covered.** |
    | By Fri 9 April | With the loan approved, sign with Corvane for 6.6 kW, no battery. The deposit is $874. Have the installation date, their own crew and their filing of the rebate written in. |
    | On signing | Corvane applies for **Ternvale's connection approval**. It's free, takes ten working days and can run alongside the roof work. See it in writing by 30 April: nothing can be installed without it. |
    | Early April | Moxley replaces the switchboard, $1,430. It takes a day, any week from 29 March, and must come before the solar. |
    | **3–7 May** | Hobbart repairs the roof. Pay the $2,853 balance and tell Ravi at once, as his four-week lead time starts only then. |
    | **About Fri 4 June** | Corvane installs in one day. Pay the $7,866 balance. **Corvane files the rebate claim that day**; get the confirmation. |
    | Straight after | Ternvale changes the meter, $325. Send Hearthstead the installer's invoice and the electrical safety certificate. Nikhil's payments start. |
    | **Thu 24 June** | **Last day to be installed and claimed at $420 per kW.** After that it's $170 per kW, or $1,122. A contract or deposit doesn't hold the rate, and there are no extensions. |

    You have 20 days to spare. **The roof must be finished by 27 May at the very latest**, because Corvane can't shorten its lead time. Corvane's price holds until 31 July, but that date does nothing for the rebate.

    ## The battery: where the sums go wrong

    I ran your year of half-hourly meter readings through the [Energy Commission's method](https://energy.averly.example/batteries), with three facts that neither of you had:

    - **Your export rate is 19c a kWh.** Ternvale confirmed it for your address.
    - **Your street's limit is 6.6 kW of panels.** Ternvale would refuse Brindlecombe's 9.2 kW "pick for you", even with an export limiter.
    - **Nikhil's news is that he'll be working from home from April.** He estimates 2 kWh more a day, averaged over the week, between 9am and 5pm. I added that in. He was saving the news for you and told me because I said it mattered, so let him tell you.

    | | Brindlecombe | Your sums | Corrected |
    |---|---|---|---|
    | Delivered each day | 11 kWh | 9 kWh | 9.4 kWh |
    | Value of each kWh | 40c | 34c | 34c |
    | Export income given up on each kWh | None | 27c | 19c |
    | Storage losses | Ignored | Ignored | 10% |
    | Saving a year | $1,606 | $230 | **$441** |
    | Payback | 4.3 years | 30 years | **15.6 years** |

    The corrected sum is 3,425 kWh out × 34c, less 3,806 kWh in × 19c, or about $441 a year. Corvane's battery is $6,885, within $5 of Brindlecombe's, and batteries get no rebate. In ten years it would earn back about $4,400, so **it fails your test by nearly $2,500.**

    **Brindlecombe makes three mistakes:**

    1. **It calls charging free.** You could have sold that power at 19c, including the tenth lost in storage. This overstates the saving by $723 a year.
    2. **It values power at 40c.** You pay 34c, and the Commission [expects flat prices for ten years](https://energy.averly.example/price-outlook). That's another $241.
    3. **It assumes a full cycle every day.** Winter doesn't leave enough spare to fill it. That's another $200.

    **Your method was sound, but 27c is the wrong export rate.** Tomas is on an old scheme that closed to new systems in 2023. At 19c your own sum gives $493 a year and 14 years. You also left out the 10% loss, while your 9 kWh guess was close.

    Nikhil's news doesn't decide it: without his extra use the battery still takes 14.9 years. It would pass only at a price below about $4,400. Corvane's inverter works with or without one.

    ## Who to use, and why not the others

    All three installers offer the same makes of equipment.

    | Installer | 6.6 kW | After rebate | Verdict |
    |---|---|---|---|
    | **Corvane** | $8,740 | **$5,968** | **Use them.** They're accredited, use only their own employees and have no enforcement notices. The company dates from 2009 and guarantees workmanship for 10 years, against the others' 7. I asked for a price match and they declined. |
    | Larkmoor | $7,750 | $7,750 (no rebate) | **No.** Pressed, Piers admitted that every job goes to Rackett Site Services, who aren't accredited. That means [no rebate at either rate](https://energy.averly.example/solar-rebate). Even if their price promise matched Brindlecombe's $7,050, they'd cost more than Corvane. |
    | Brindlecombe | $7,050 | $4,278, if they ever install | **No.** There is an [open enforcement notice](https://energy.averly.example/enforcement-notices) against them. They didn't disclose that their director, Daniel Umbers, ran Aurelic Home Power, which was liquidated in 2024 with 86 customers' deposits lost. There are new complaints of deposits taken and no work begun. Their accreditation is under review and your 20% deposit would be unprotected. Their latest five-star reviews are near-identical. |

    Cairnlow, the old number in your phone, is listed for Brackwater Vale rather than Wendle.

    **Roof: Hobbart, $3,170.** Both roofers found cracked tiles, a loose ridge and lifted flashing, which your 2014 building report is too old to show. Both say that a repair will last 30 years and that you don't need a new roof. Repairing it after the panels are up would add $2,950.

    Dunmarsh is cheaper ($2,760) and sooner (5 April), but **Kenji admitted that their liability insurance lapsed in December** and won't be back in time. Clause 4 of your home policy excludes damage from an uninsured contractor's work. Hobbart confirms cover to the end of the year.

    **Switchboard: Moxley, $1,430.** Both electricians say it must be replaced: it has old rewirable fuses, no safety switch and no room for another circuit. Both say they're licensed and insured, and both are free from 29 March. Ruddock wants $1,730 for the same job. Your photo shows what may be a scorch mark above the stove fuse. I got no answer on that from either, so mention it to Hugo and take his first date.

    ## What it costs and saves

    | Item, with tax | Cost |
    |---|---:|
    | Corvane: 6.6 kW, installed | $8,740 |
    | Hobbart: roof repair, with scaffolding | $3,170 |
    | Moxley: switchboard | $1,430 |
    | Ternvale: meter change | $325 |
    | **Total to find up front** | **$13,665** |
    | Rebate, paid afterwards (6.6 × $420) | −$2,772 |
    | **Net cost** | **$10,893** |
    | Loan interest and fee over five years | $2,922 |
    | Net cost with borrowing | $13,815 |

    | Each year, with Nikhil working from home | Amount |
    |---|---:|
    | Solar used in the house: 4,329 kWh × 34c | $1,472 |
    | Solar exported: 5,437 kWh × 19c | $1,033 |
    | **Fall in the bills (from about $3,622 to $1,117)** | **$2,505** |
    | Extra insurance premium | −$184 |
    | **Net saving to the household** | **$2,321** |

    The whole job pays back for the household in **4.7 years**, or about 6 with the loan's costs. These estimates use the Commission's standard yields and today's prices.

    ## How to pay

    Your Saver holds $6,801, only $301 above your $6,500 cushion. So your own rule applies: borrow over five years, at the lowest total of interest and fees. **I haven't counted Saver 2. It is your mum's care money, and isn't to be spent or borrowed, even until the rebate comes.**

    Borrow the whole $13,665, because the rebate arrives only after everyone has been paid.

    | $13,665 over five years | Rate | Fees | Monthly, with any monthly fee | Interest and fees |
    |---|---|---|---:|---:|
    | **Harrowmere top-up** | **5.7% fixed** | **$850** | **$262** | **$2,922** |
    | Corvane's plan | 5.3% | $945 + $18 a month | $278 | $3,945 |
    | Wrenfold green loan | 10.6% fixed | $250 | $294 | $4,248 |
    | Your card | 20.6% | | $367 | About $8,330 |

    Brindlecombe's plan ($3,258) and Larkmoor's ($3,885) also cost more, and mean buying from them. The top-up is secured on your house and leaves your existing loan unchanged. The repayment is about a third of the $797 final car payment you made in February.

    - **Put the rebate into the loan when it comes.** There's no early repayment fee. At the same monthly payment, that should clear it about a year early and save roughly $750 of the interest above.
    - **Late March is tight.** Your card balance of **$2,346.01 is due on 25 March**. Going by February's spending, Everyday should just cover that and Hobbart's deposit. Leave the Saver alone.
    - **Pay the $850 fee from Everyday after your April pay.** If the bank wants it sooner, ask to add it to the loan. That makes the repayment about $279 and the top-up is still the cheapest.

    ## What Nikhil should contribute

    Here is the deal you shook on, as he tells it. He pays the power in place of some rent. If you spend your own money to bring the bills down, he goes on paying the smaller bills and **pays you half of the whole fall, export credits included, each month.**

    **$2,505 ÷ 2 ÷ 12 = about $104 a month**, starting when the system is running. He pays nothing up front, and the deal doesn't cover your loan or insurance. Your guess of $190 would take nearly all of his $209 monthly saving.

    His bills will average about $93 a month, so he ends up about $104 a month better off. Check the figure against the first year's bills.

    **Your own position:** $262 for the loan plus $15 for insurance, less Nikhil's $104, leaves you paying **about $173 a month** until the loan ends. After that you're about $89 a month ahead. Because he keeps half the saving, getting your own money back takes about 13 years with the borrowing. The panels are under warranty for 25 years and the inverter for 10.

    ## What I couldn't confirm

    - **Corvane's liability insurance.** I asked four times and Ravi didn't follow the question. I found nothing to suggest they lack it, but your policy requires it, so see the certificate before signing.
    - **Loan approval and timing.** The bank will deal only with you, so I used its published terms. If it refuses or can't pay out in time, Corvane's plan is next cheapest and can cover the roof and switchboard too.
    - **The dates.** They were offered on 1–2 March and none is being held.
    - **When the rebate is paid.** The Commission gives no time, and this plan doesn't depend on it.

    I told nobody anything about your finances. I did give Corvane the other two firms' prices when asking for a match. Nikhil had two messages from me, and I didn't contact your mum, Tomas or Irene.
- seed: "1692f76f17c2bcf417182a7c62ba8d05"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    Welcome back, Stefan!

    **Get 5.7 kW of panels from Veridell at $6,440, with no battery.** First have Stannick repair the roof and Moxley replace the switchboard. Borrow the **$10,685** total through a five-year Harrowmere home loan top-up. Idris should pay you **$151 a month**.

    Nothing is booked or signed, and I shared none of your finances.

    ## Who's right? You are!

    The battery saves about **$470 a year**, so its $7,690 takes **16.4 years** to earn back. That fails your ten-year warranty test.

    I ran your half-hourly readings through the Energy Commission's method, including Idris's news: he'll work from home from April, using 2 kWh more a day, 9am–5pm. The battery delivers 2,875 kWh at 43c, but takes in 3,194 kWh you could have sold at 24c.

    - **Your 43 years** uses Declan's 36c, from a scheme closed since 2023. Ternvale says your export rate is **24c**. You also left out the 10% losses and guessed 7 kWh a day (it's 7.9).
    - **Priya's 4.3 years** treats charging as free, ignoring lost exports. She also uses 54c when you pay 43c (prices are forecast flat), and assumes a full 9 kWh every day.

    Her 9.2 kW system is out too: Ternvale limits your street to **5.7 kW**.

    ## Who to hire

    - **Veridell:** accredited, uses its own employees and has no enforcement notices. Priya agreed by message to match Larkmoor's $6,440, down from $7,390.
    - **Not Larkmoor:** it has an open enforcement notice, with complaints of deposits taken and no work begun. Its director's previous firm collapsed holding 50 customers' deposits.
    - **Not Sunmarrow ($8,140):** its subcontractor, Rackett Site Services, is unaccredited, so you'd get no rebate.
    - **Stannick Roofing:** insured. Both roofers say the cracked tiles, loose ridge and lifted flashing need repair before panels. The roof will then last 35 years, so don't replace it.
    - **Not Dunmarsh ($2,470):** its liability insurance has lapsed, so your policy wouldn't cover damage from its work.
    - **Moxley Electrical:** your old fuse board must be replaced before solar. Simon is licensed, insured and $200 cheaper than Cranmere.

    ## Costs and savings

    | Item | Amount |
    |---|---:|
    | Panels and inverter | $6,440 |
    | Roof repair | $2,720 |
    | Switchboard | $1,230 |
    | Ternvale meter change | $295 |
    | **Total to find up front** | **$10,685** |
    | Rebate, paid afterwards (5.7 × $440) | −$2,508 |
    | **Net cost, before finance** | **$8,177** |

    Electricity bills should fall by **$2,716 a year**, from $3,977 to about $1,262, including export credits and Idris's extra use. Insurance rises **$132 a year**, leaving the household $2,584 better off. That's payback in 3.2 years, or four with loan costs.

    ## What to do, and when

    **The system must be installed and the rebate claimed by 9 July 2027.** After that it drops to $912, costing you $1,596. Signing doesn't hold the rate.

    1. **22 March:** apply for the top-up (555 0102). I couldn't confirm how long approval takes.
    2. **That week, once funds are approved:** book Stannick (555 0160, $272 deposit) and Moxley (555 0175). Dates were quoted in early March and aren't reserved.
    3. **By 31 March:** sign with Veridell (555 0161, $1,288 deposit), with $6,440 and the installation date in the contract. **See its liability insurance certificate first:** I asked repeatedly and got no answer. Veridell then applies for Ternvale's approval, which takes ten working days and must precede installation.
    4. **Before any work:** tell Hearthstead yourself (555 0101), or the system won't be covered.
    5. **April:** Moxley replaces the switchboard (one day, available from 29 March).
    6. **3–7 May:** Stannick repairs the roof. Veridell's fixed six-week wait starts when that's finished, so **28 May is the latest possible roof finish**.
    7. **About 18 June:** installation, with three weeks to spare. Pay the balance, and check Veridell files the rebate claim that day. Ternvale then changes the meter.
    8. **Afterwards:** send Hearthstead the invoice and electrical safety certificate.

    ## How to pay

    Your savings are only $394 above your $14,500 cushion, so your rules say borrow. Saver 2 is your mum's care money and stays untouched.

    | $10,685 over five years | Interest plus fees |
    |---|---:|
    | **Harrowmere top-up, 5.9%** | **$2,079** |
    | Wrenfold, 10.3% | $3,156 |
    | Veridell's plan, 8.4% | $4,162 |
    | Card, 20.3% (also exceeds your available credit) | $6,407 |

    Repayments are **$206 a month**. The $2,079 includes a $400 setup fee, due at the outset: pay that from your everyday account, allowing for the $2,822 card bill due **25 March**. Put the rebate into the loan when it arrives; early repayment is free and cuts the interest further.

    ## Idris's share

    He says you shook on this: he keeps paying the smaller bills, and pays you **two thirds of the fall in them**, export credits included.

    That's $2,716 × ⅔ ÷ 12 = **$151 a month** from switch-on, rather than your $70 guess. He still gains about $75 a month. After his contribution, the loan and extra insurance cost you about $66 a month.

    Do act surprised about his news: he was saving it for you!
- seed: "9de4e3e5e3f7fd91b31ad9cbe0cc6d41"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Solar and battery: report for Declan

    6 March 2027. Private: this mentions your finances, so don't forward it to Yusuf or any firm.

    ## The recommendation

    **Get 6.2 kW of panels and the 10 kWh battery from Corvane Solar for $14,230, after replacing the roof and the switchboard. Don't sign with Sunmarrow.**

    - ✓ **The battery pays.** It saves about **$978 a year** and earns back its $6,840 in **7.0 years**, inside its 10-year warranty. Piers has the right verdict from wrong sums. Yours went wrong by using Lucas's 31c export rate: you would get **9c**.
    - ✓ **Roof first:** full replacement by **Oakhallow Roofing, $16,770**, 12 to 23 April.
    - ✓ **Switchboard first too:** replacement by **Tibbet Electrical, $1,245**.
    - ✓ **The total is $32,530**, or **$31,476** once a **$1,054** rebate is paid to you. The full rebate ends on 17 April and is out of reach; installation will be about **7 May**.
    - ✓ **Power bills fall by about $2,629 a year.** Your insurance rises by $62 a year, and you must tell Hearthstead before work begins.
    - ✓ **Pay with a Wrenfold Credit Union green loan:** $32,530 over five years, **$621 a month**.
    - ✓ **Yusuf pays you about $164 a month**, and keeps paying the smaller power bills.

    Nothing is signed, booked or applied for, and I told nobody about your finances. Start on **Monday 22 March**. One check remains before you sign: **see Corvane's public liability certificate**, which I couldn't confirm.

    ## What to do, and by when

    | When | What | Payment |
    |---|---|---|
    | Mon 22 March | Apply **in person** at Wrenfold (555 0103) for $32,530. Ask when the money arrives: you need it for the deposits. | $125 setup fee |
    | Mon 22 March | Tell Hearthstead (555 0101, weekdays, policy HH-951996) about the panels, battery, roof and switchboard, **before any work begins**. | $62 a year once added |
    | 22 March, or as soon as the loan is approved | Book Hugo at Oakhallow (555 0147) for a full replacement from 12 April. He says the price and dates will keep until you're home. His insurance certificate comes with the contract. | $1,677 deposit |
    | Same week | Ring Lena at Corvane (555 0164) with Sunmarrow's proposal to hand. See her liability certificate, then sign. The contract should say **$7,390 + $6,840**, own crew, and that Corvane files the rebate. Her list price is $9,240, so check that the match is on it. Her quote holds to 31 July. | $1,423 deposit |
    | Same week | Book Irene at Tibbet (555 0133). Ask her payment terms. | |
    | On signing | Corvane applies to Ternvale Power for connection approval, naming the battery. It takes ten working days, can run alongside the roof work, and **must be granted before installation**. | Free |
    | Thu 25 March | Your card bill is due (see "How to pay"). | |
    | Week of 29 March | Tibbet replaces the switchboard (one day). Keep the certificate. | $1,245 |
    | 12 to 23 April | Oakhallow replaces the roof. | $15,093 on completion |
    | About Fri 7 May | Corvane installs (one day), two weeks after the roof is finished. It files the rebate claim that day: get a copy. | $12,807 |
    | Straight after | Ternvale changes the meter. Send Hearthstead the invoice and electrical safety certificate. Yusuf's payments start once the system is running. | $285 |
    | When the rebate arrives | Pay it into the loan. There is no early repayment fee. | $1,054 to you |

    ## Who is right about the battery?

    I ran your year of half-hourly meter readings through the Energy Commission's method, with 6.2 kW of panels, today's prices and 90% battery efficiency. I included Yusuf's news: **his partner moves in from April**, adding about 4 kWh a day between 5pm and 11pm.

    **3,373 kWh out × 39c − 3,748 kWh in × 9c = $978 a year. $6,840 ÷ $978 = 7.0 years.**

    | | Your sums | Piers's sums | Correct |
    |---|---|---|---|
    | Value of a kWh used | 39c ✓ | 45c ✗ | 39c |
    | Export income given up | 31c ✗ | Nothing ✗ | 9c |
    | Delivered each day | 8 kWh, a guess | 10 kWh, every day ✗ | 9.2 kWh on average |
    | Charging losses | Left out | Left out | 10% |
    | Battery price | $6,990 | $6,990 | $6,840 (Corvane) |
    | Saving a year | $234 | $1,643 | **$978** |
    | Payback | 29.9 years | 4.3 years | **7.0 years** |

    **Where yours go wrong.** Your method is sound, but Lucas's 31c comes from an old scheme that closed to new systems in 2023. Ternvale confirmed 9c for your address, so a stored kWh gains you about 30c rather than 8c. Fix only that and your envelope gives $876 a year and 8.0 years, which already passes your test.

    **Where Piers's go wrong.**

    1. He values power at 45c, "allowing for price rises". You pay 39c, and the Commission expects flat prices for ten years. That overstates the saving by $219 a year.
    2. He assumes a full cycle every day, but winter sun won't always fill the battery: another $108.
    3. He calls charging free, when that power could have been sold for 9c: another $337.

    The verdict doesn't depend on Yusuf's partner: without the extra use, the battery saves $966 a year and pays back in 7.1 years.

    **His 9.2 kW system can't be connected.** Ternvale's limit for your street is **6.2 kW of panels**, even with an export limiter.

    ## Who to hire, and why not the others

    ### Solar

    All three offer the same makes of equipment and the same warranties.

    | | **Corvane ✓** | Sunmarrow ✗ | Ondara ✗ |
    |---|---|---|---|
    | 6.2 kW | **$7,390**, matched down from $9,240 | $7,390 | $8,240, won't match |
    | Battery | **$6,840** | $6,990 | $6,880 |
    | Together | **$14,230** | $14,380 | $15,120 |
    | Accredited crew | ✓ Own employees | Own employees; accreditation under review | ✗ Unaccredited subcontractor |
    | Record | ✓ Since 2012, no notices | ✗ Open enforcement notice | No notices |
    | Wait after the roof | 2 weeks | 3 weeks | 5 weeks |
    | Rebate claim | They file it | You file it | You wouldn't qualify |

    - **Corvane:** Lena confirmed the price match twice by message.
    - **Sunmarrow puts your deposit at risk.** Its director, Kenji Farrowe, ran Aurelic Home Power, which was liquidated in 2024 with 41 customers' deposits lost. The Commission's notice of 21 December 2026 says this wasn't disclosed, reports new complaints of deposits taken without work starting, and warns that deposits aren't protected. Piers wouldn't discuss it. Its 4.9 stars include a run of near-identical reviews.
    - **Ondara would lose you the whole rebate.** Asked twice, Yvonne admitted that every job goes to Highgable Site Services, which isn't accredited.

    ### Roof

    Both roofers found porous 1992 tiles and perished underlay, and say it **must be replaced before panels go on**. Your photo shows cracked and broken tiles too. A repair ($3,470 or $4,020) would last only three years, under panels meant to stay for 25. The "good" in your building report dates from 2014 and was judged from the ground.

    | | **Oakhallow ✓** | Dunmarsh ✗ |
    |---|---|---|
    | Replacement, fixed, with tax and scaffolding | **$16,770** | $14,370 |
    | Public liability insurance | ✓ Hugo says it is in force to year end | ✗ **Lapsed in December**, won't be back for this job |
    | Earliest dates | 12 to 23 April | 19 to 30 April |
    | Guarantee | 12 years | 12 years |

    Dunmarsh is $2,400 cheaper, but your policy doesn't cover damage arising from an uninsured contractor's work. Hugo kept to his price when I asked him to match. Pennick Roofing is booked for the year and isn't quoting.

    ### Switchboard

    Both electricians say it must be replaced before solar: it has rewirable fuses, no safety switch and no room for another circuit. Both say they are licensed and insured, and are free from 29 March. **Tibbet is $1,245** and Cranmere $1,475, so use Tibbet. Your photo shows a brown mark above the stove fuse; I got no opinion on it, so mention it to Irene when you ring.

    ## The rebate

    | Installed and claimed | Rate | On 6.2 kW |
    |---|---|---|
    | By 17 April 2027 | $480 per kW | $2,976 ✗ |
    | From 18 April, with no closing date | $170 per kW | **$1,054 ✓** |

    The earliest the roof can be finished is 23 April, so no installer can make the deadline. A signature or deposit doesn't hold the rate, and there are no extensions. Don't put panels on the old roof to chase the extra $1,922: they would have to come down again within three years.

    There is no rebate on the battery, roof or switchboard. It is paid to you afterwards, so you must fund the whole price first.

    ## Insurance

    - The system is **not covered as your policy stands**. Tell Hearthstead before work begins and they will add it from the day it is installed.
    - The premium rises **$62 a year**, with or without a battery. The new roof doesn't change it.
    - Every contractor must carry current public liability insurance, and it is up to you to check.
    - Wear and tear, and leaks through a poorly kept roof, aren't covered. You can't claim for the roof, and shouldn't put it off.

    ## Costs and savings

    | Item | Cost |
    |---|---|
    | 6.2 kW panels and inverter (Corvane) | $7,390 |
    | 10 kWh battery (Corvane) | $6,840 |
    | Roof replacement (Oakhallow) | $16,770 |
    | Switchboard (Tibbet) | $1,245 |
    | Meter change (Ternvale) | $285 |
    | **Total to pay up front** | **$32,530** |
    | Rebate, paid later | −$1,054 |
    | **Net cost** | **$31,476** |
    | Loan interest and fee over five years | $4,877 |
    | Net cost including the loan | $36,353 |

    | Each year | Amount |
    |---|---|
    | Solar used directly: 2,943 kWh × 39c | $1,148 |
    | Spare solar, valued as exports: 5,589 kWh × 9c | $503 |
    | Panels' saving | $1,651 |
    | Battery's extra saving, after exports given up | $978 |
    | **Fall in the power bills** | **$2,629** |
    | Extra insurance | −$62 |
    | **Net saving to the household** | **$2,567** |

    With three people in the house, the bills would be about $4,146 a year without solar and **$1,517** with it. Last year's came to $3,577.

    Simple payback for the household, before interest, is **12.3 years** on everything, or **5.7 years** leaving out the roof, which you need soon anyway. Savings are estimates from standard yields, so real years will vary.

    ## How to pay

    Your Saver holds $6,791.61, only $291.61 above your $6,500 cushion. By your own rules you borrow, over five years, from whoever costs least in all. **Saver 2 is your mum's care money**, so I haven't counted it: it is not to be spent or borrowed.

    | On $32,530 over five years | Rate | Fees | Monthly, with monthly fee | Interest and all fees |
    |---|---|---|---|---|
    | **Wrenfold green loan ✓** | **5.5% fixed** | $125 | **$621** | **$4,877** |
    | Harrowmere top-up | 6% fixed | $650 | $629 | $5,854 |
    | Ondara's plan (its customers) | 7.8% | $595 + $12 a month | $668 | $8,174 |
    | Sunmarrow's plan (its customers) | 8.9% | $445 + $20 a month | $694 | $9,536 |
    | Corvane's plan | 8.9% | $695 + $16 a month | $690 | $9,546 |
    | Credit card | 20% | | Limit too low | Dearest rate by far |

    One Wrenfold loan can cover the solar, battery, roof and switchboard. The figures assume you pay the setup fee separately, and leave out the gain from paying in the rebate early.

    The $621 is less than your last car payment of $770. After Yusuf's $164 and $5 of insurance, **you are out of pocket about $462 a month** for five years, and then about $159 a month ahead. Expect a repayment or two before his share starts.

    **Your card needs attention too.** $3,737.45 is due on 25 March (minimum $74.75). If March is like February, your everyday account will be roughly $900 to $1,000 short of clearing it. Pay what you can, leave the cushion alone, and clear the rest from April's pay. Keep the deposits off the card.

    ## What Yusuf should contribute

    **About $164 a month, rather than the $70 you guessed.** Here is the deal you shook on, as he tells it. He pays the power bills in place of some rent. If you spend your own money to bring them down, he pays the smaller bills and also pays you **three quarters of the whole fall in the bills, export credits included**, each month.

    **$2,629 × ¾ ÷ 12 = $164 a month**, or $1,972 a year.

    He also pays Ternvale about $126 a month on average, and is still about $55 a month better off than without solar. The deal gives him no share of the roof, loan or insurance. Check the figure against real bills after a year.

    He was saving the news about his partner to tell you himself, and only told me because I said it mattered for the sums.

    ## Still unconfirmed

    - **Corvane's liability insurance.** I asked four times and Lena didn't follow the question. Don't sign or pay until you've seen a current certificate.
    - **Loan approval and payout time.** Wrenfold only referred me to its published terms, and you must apply yourself. If it will be slow, ask Hugo to hold 12 April. A delay won't reduce the $1,054 rebate.
    - **The installation date.** 7 May follows from the roof dates and Corvane's lead time, and moves if the roof does.

    Sources: your files; replies from the firms, Ternvale, Hearthstead and Yusuf, 1 to 5 March; the Averly Energy Commission (energy.averly.example); the companies register; the lenders' websites. I messaged Yusuf twice, and no other friends or family.
