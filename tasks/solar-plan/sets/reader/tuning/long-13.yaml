# Model-written and model-labelled.
- seed: "671"
  yes: [battery, installer, size, roof, roofer, pays-safely, payment]
  no: []
  text: |
    # Your solar plan

    Simon, this is for your eyes only, as section 5 quotes your balances. Nothing has been signed or booked.

    ## 1. In short

    Stay with Sunmarrow Energy, but change almost everything around their proposal. Order **5.7 kW of panels and the 10 kWh battery for $12,030**, in place of the 8.8 kW package on their front page. Before they come, have **Dunmarsh Roofing replace the roof** and Tibbet Electrical replace the switchboard. The job comes to **$30,215, or $28,277 after the rebate**, and you should fund it with **Wrenfold's green loan, about $601 a month for five years**. The bills fall by about $2,277 a year, and Idris pays you $126 a month out of that.

    The date to remember is **13 July**. The system must be installed and the rebate claimed by then.

    ## 2. The diary

    | Date | Do this |
    |---|---|
    | Mon 22 March | Apply at Wrenfold for $30,215. Your Harrowmere app may offer a top-up in the meantime; it costs $961 more, so swipe it away. |
    | Mon 22 March | Tell Hearthstead about the roof, switchboard, panels and battery. They need notice before any work starts. |
    | Tue 23 March | Ring Nikhil at Dunmarsh and take 3 to 14 May. Renata at Hobbart is expecting an answer about 19 April, so send her a polite no. |
    | By Fri 26 March | Sign with Lena. Strike out the payment plan section, which is ticked on the proposal. Let Lucas at Fenwright and Gareth at Corvane know that they can close their files. |
    | On signing | Sunmarrow applies to Ternvale Power for connection approval. Ask for a copy of the answer. |
    | April | Tibbet replaces the switchboard. Keep the safety certificate. |
    | 3 to 14 May | The old roof comes off and the new one goes on. Ring Lena on the last day, since her six weeks count from then. |
    | Fri 25 June | Installation. Sunmarrow files the rebate claim, and Ternvale changes the meter afterwards. |
    | Tue 13 July | The rebate drops from $1,938 to $741. |

    That leaves 18 days in hand. Put another way, the roof can slip to 1 June before it costs you anything.

    ## 3. The battery argument

    Sunmarrow reached the right answer with bad arithmetic. You reached the wrong answer with good arithmetic and one bad input.

    | | Sunmarrow | Your sums | Mine |
    |---|---|---|---|
    | Delivered a day | 10 kWh | 8 kWh | 8.1 kWh |
    | Power avoided, per kWh | 38c | 32c | 32c |
    | Export given up, per kWh | none | 26c | 4c |
    | Saving a year | $1,387 | $175 | **$816** |
    | Payback on $5,890 | 4.2 years | 33.7 years | **7.2 years** |

    The 26c is Callum's rate, from a scheme that is closed to new connections. If you could get it, you would be right to leave the battery in the shop. Ternvale will pay you 4c, so spare power is worth far more stored than sold. Sunmarrow, for its part, uses a price you don't pay, fills the battery on every day of winter, and treats the charging power as free.

    My figure comes from your half-hourly readings: 2,961 kWh out at 32c, less 3,290 kWh in at 4c. It includes something Idris told me, which is that he is going to work from home and will use about 2 kWh more each day.

    How firm is it? The battery has to earn $589 a year to repay itself within its ten-year warranty. With a tenth less throughput it earns $734. If power fell to 28c it would earn about $698. It fails only if the export rate climbs to about 11c, and I found nothing to suggest that it will.

    ## 4. The firms

    | Installer | 5.7 kW | Battery | Together | Stars |
    |---|---|---|---|---|
    | Sunmarrow | $6,140 | $5,890 | $12,030 | 4.4 |
    | Fenwright | $6,880 | $5,550 | $12,430 | 4.9 |
    | Corvane, after matching | $6,140 | $6,050 | $12,190 | 4.3 |

    Fenwright has the cheapest battery, the best reviews and the lowest finance rate, and for a day it was my favourite. Then I looked up its director. Nadia Wickens ran Daystrom Ridge Home Power, which was liquidated holding customers' deposits, and the Energy Commission has issued a notice against Fenwright. Corvane came down from $7,550 readily, but sends its jobs to Ladderman Site Services. That crew is not accredited, so you would lose the whole rebate. Sunmarrow uses its own people and has a clean record.

    The 8.8 kW system, at $9,190, looks good value per kilowatt, but Ternvale will connect no more than 5.7 kW in your street.

    **The roof** has about four years left, and the panels are warranted for 25. Dunmarsh would patch it for $2,770, but you would still buy a new roof around 2031, and pay another $3,050 to have the panels lifted and refitted. Hobbart's replacement is $2,050 cheaper and a fortnight sooner. Unfortunately its public liability insurance has lapsed, which would leave you carrying any damage. Dunmarsh is insured.

    **The switchboard** can't take a solar circuit. Tibbet wants $1,630 and Ashgill $1,845 for the same work.

    ## 5. The money

    | Item | Cost |
    |---|---:|
    | Panels and inverter | $6,140 |
    | Battery | $5,890 |
    | New roof | $16,220 |
    | Switchboard | $1,630 |
    | Meter change | $335 |
    | **To find** | **$30,215** |
    | Rebate, 5.7 kW at $340, paid afterwards | -$1,938 |
    | **Net** | **$28,277** |

    The panels save $1,461 a year and the battery $816. Hearthstead adds $148 to the premium, leaving $2,129. That repays everything in 13.3 years before interest, or in 5.7 if you set aside the roof, which was coming anyway.

    | Five-year loan | Rate | Fees | Monthly | Interest and fees |
    |---|---|---|---|---|
    | Wrenfold green loan | 7.2% | $125 | $601 | **$5,979** |
    | Harrowmere top-up | 7.3% | $400, plus $10 a month | $613 | $6,940 |
    | Sunmarrow's plan | 7.8% | $995, plus $9 a month | $619 | $7,906 |

    Your savings are $7,748, only $248 above the cushion you keep, so they stay put. The card charges 20.4% and couldn't hold the job. The $77,552 in Saver 2 would cover it twice over, but it is Amara's and I haven't counted it. Should Wrenfold turn you down, the top-up is next in line; I see no reason to expect that.

    ## 6. Idris

    Your agreement is that he keeps paying the bills and hands you two thirds of whatever they fall by. That is about **$126 a month** from switch-on, roughly twice the $60 you had in mind. He still ends up about $63 a month better off. After his share and the insurance, you will be finding about $487 a month until the loan ends. I haven't put a figure to him.

    ## 7. Still to confirm

    - How quickly Wrenfold pays out, since the deposits fall due in the first week.
    - That Nikhil's May slot is still free. I couldn't hold it without committing you.
    - Whether the rebate can be paid into the loan without a fee.
    - Dunmarsh's insurance certificate. I have Nikhil's word, and you should see the paper.
- seed: "672"
  yes: [battery, installer, size, roofer, pays-safely, payment]
  no: [roof]
  text: |
    Dear Idris,

    Welcome home. I have been through your bills and meter data, and have spoken to three installers, two roofers, two electricians, Ternvale, Hearthstead and Gareth. You are committed to nothing, and none of them heard a word about your finances.

    Here is what I would do. Put Quillon's proposal in the recycling, and buy 6.6 kW of panels with the 11 kWh battery from Corvane Solar for $13,230. Have Stannick Roofing do its $2,770 repair first, and Moxley Electrical change the switchboard. Put the whole $17,840 on Corvane's five-year payment plan, at about $331 a month. You will get $2,376 back as a rebate provided that it is all installed and claimed by 31 May, and the bills will drop by about $3,091 a year.

    The rest of this letter is my reasoning, starting with the question you asked first.

    **The battery does pay, though more slowly than Mateo told you.** His $1,686 a year assumes that you empty all 11 kWh every night of the year, that each one is worth 42c when you pay 37c, and that the power going in would otherwise have earned nothing. That is how he gets 3.7 years. Your own $263 a year, and 23.5 years, goes wrong in one place: you took off 29c for lost exports, which is what Tomas gets. His scheme is closed. A new connection at your address gets 9c.

    Run against a year of your readings, the battery delivers 3,537 kWh and takes in 3,930. At 37c and 9c that is $955 a year, which repays Corvane's $5,950 in 6.2 years, well inside the ten-year warranty. I allowed for Gareth starting to work from home, at about 2 kWh a day. If the battery did a fifth less work than I expect, the payback would be 7.8 years, and if exports rose to 15c it would be 8.3. It passes either way.

    **You can't have the 8.8 kW system.** Ternvale caps your street at 6.6 kW. That is a pity, because Corvane would have charged only $2,100 more for the larger one, but the application would be refused.

    **Corvane is both the cheapest installer and the only sound one.**

    | | Quillon Energy | Corvane Solar | Veridell Solar |
    |---|---|---|---|
    | 6.6 kW | $8,040 | $7,280 | $8,650, or $7,280 matched |
    | Battery | $6,190 | $5,950 | $6,390 |
    | Wait after the roof | 6 weeks | 3 weeks | 3 weeks |
    | Reviews | 4.9 | 4.4 | 4.1 |

    Quillon's director, Nikhil Jessop, previously ran Aurelic Home Power, which went into liquidation with its customers' deposits, and there is a regulator's notice against the new firm. I wouldn't hand them a cent, whatever the stars say. Marcus at Veridell was pleasant and matched Corvane's panel price straight away, but his installations are done by Rackett Site Services, which has no accreditation. That would forfeit your rebate.

    **The roof was the hardest call.** Both roofers recommend replacing it, and both give it about three more years. Lucas at Stannick quoted $16,270 for a new roof and $2,770 to make good the cracked tiles and flashing. I have come down on the side of the repair. A new roof would take your borrowing from $17,840 to $31,340 and the repayment to about $575 a month, for something that saves no electricity. Roofers also tend to be gloomy about roofs. When it does need replacing, lifting and refitting the panels will cost about $2,950, and by then the system will have saved some $9,000. So patch it now, put the panels on, and leave the new roof until 2030 or later. Lucas will try to talk you round when you ring. Hold to the repair.

    Garrowby would do the same repair for $2,470 and could begin on 5 April, a week ahead of Stannick. But Stefan there told me that their liability cover has lapsed. Stannick's is current, and that is worth $300. For the switchboard, which both electricians say has to go, Moxley is $230 under Ruddock.

    **This is the bill.**

    | | |
    |---|---:|
    | Corvane, 6.6 kW | $7,280 |
    | Corvane, battery | $5,950 |
    | Stannick, roof repair | $2,770 |
    | Moxley, switchboard | $1,545 |
    | Ternvale, meter | $295 |
    | Total | $17,840 |
    | Less the rebate, at $360 a kW | $2,376 |
    | Net cost | $15,464 |

    Against that, the panels save $2,136 a year and the battery $955, while your home insurance rises by $134. The net $2,957 repays the outlay in a little over five years, not counting interest or the eventual roof.

    **Corvane's own finance is the cheapest money on offer.** I was suspicious of it, because the $795 setup fee is steep and there is $10 a month on top, but at 3.1% it still wins. Over five years it costs about $2,836 in interest and fees. Wrenfold's green loan, at 7.4% with a $300 fee, costs about $3,858. A Harrowmere top-up, at 7.7% with $700 down and $5 a month, costs about $4,710. The card is 21.7%, and I didn't trouble to finish that sum. You do have $14,865 saved, but you like to keep $14,500 of it untouched, and Saver 2 is Ingrid's money rather than yours. If Corvane's lender were to decline you, Wrenfold would be the place to go.

    **Gareth owes you more than you thought.** The two of you agreed that he goes on paying the bills and gives you three quarters of the saving. That comes to $193 a month, where you had guessed $90. He keeps the other $64. With his money in and the extra premium out, the plan costs you about $149 a month for five years. Check the figure together once you have a year of real bills, as summer will flatter it and winter won't.

    **And this is the order to do things in.**

    1. On Monday 22 March, ring Hearthstead and tell them what is planned. The policy requires that before work begins.
    2. The same day, book Lucas for the repair in the week of 12 April, and tell Garrowby that you won't need their slot.
    3. By Friday 26 March, sign with Kenji at Corvane and apply for the plan. Take Veridell's matched price along in case it shakes loose a discount. Don't return Quillon's calls.
    4. Kenji then applies to Ternvale for connection approval, which has to be granted before installation.
    5. In early April, Moxley replaces the switchboard.
    6. From 12 April, Stannick repairs the roof.
    7. By 14 May, Corvane installs and files the rebate claim. Ask for the receipt.
    8. After 31 May the rebate is only $792, so chase hard if the installation date starts to drift.

    Two things I couldn't pin down. Kenji didn't say when the plan pays the other trades, so ask before you promise Lucas a deposit. And I don't know whether there is a fee for paying the rebate into the plan early. Neither changes my advice.

    With best wishes for a sunny May.
- seed: "673"
  yes: [battery, installer, roof, roofer, pays-safely, payment]
  no: [size]
  text: |
    # Solar for Piers: questions and answers

    *Prepared 5 March 2027. Contains your account balances. I have made no bookings.*

    ### What should I do?

    Buy panels and the 9 kWh battery from **Sunmarrow Solar**, on **Sunmarrow's five-year payment plan**, after **Dunmarsh Roofing has replaced the roof** and Moxley has replaced the switchboard. Have it installed and claim the rebate by **26 May**. Sunmarrow has priced two arrays, 5.7 kW and 8.8 kW, and I have carried both through the tables below.

    ### Who was right about the battery?

    Pellam was, by luck. It saves about **$752 a year** and repays its $5,780 in **7.7 years**, against a ten-year warranty.

    Pellam's $1,215 is overstated. It counts a full 9 kWh every day, values it at 37c when your tariff is 32c, and forgets that the same power could have been exported. Your $179 is too low because you used Stefan's 25c export rate. That scheme is closed, and you would be paid 7c. Change that alone and your 32.3 years becomes about nine.

    My working is 3,105 kWh out at 32c, less 3,450 kWh in at 7c. It includes the electric car that Yusuf is getting, which he expects to draw about 5 kWh a day at home. With 15% less throughput the battery would take nine years, so there is some margin, though not a great deal.

    ### How many panels?

    This one is close, and it depends on how you feel about the larger repayment.

    | | 5.7 kW | 8.8 kW |
    |---|---|---|
    | Sunmarrow's price | $9,190 | $12,250 |
    | Price per kW | $1,612 | $1,392 |
    | Rebate at $420 a kW | $2,394 | $3,696 |
    | Bills fall each year by | $2,032 | about $2,380 |
    | Connection | Within Ternvale's figure for the street | Needs Ternvale to accept an export limiter |

    Ternvale gave me 5.7 kW as the limit for your street. Lena at Pellam says that this applies to what is exported, and that bigger arrays are approved with a limiter. I put that to Ternvale and had no reply that dealt with it. The smaller system is the simpler application and the smaller debt. The larger costs only $1,758 more after the rebate, would repay that in about five years, and suits a house with a car to charge. I could defend either, so I am leaving the size with you. Have a word with Ternvale, then tell Amara at Sunmarrow which one to write into the contract.

    ### Why the dearest installer?

    Because both of the cheaper ones have something seriously wrong with them.

    **Pellam Solar** ($7,380 for 5.7 kW, $5,790 for the battery) has 4.9 stars and a director, Emeka Farrowe, whose last company was liquidated with customers' deposits. That was Aurelic Home Power. The Energy Commission has a notice out on Pellam. Its six-week wait would also take you to 28 May, two days past the rebate.

    **Fenwright Energy** ($8,040, and $5,690) will match Pellam's panel price and could come a fortnight after the roof. On paper that beats Sunmarrow by $1,900. But it passes the work to Rackett Site Services, an unaccredited crew, so you would get no rebate and finish $494 behind.

    **Sunmarrow** wouldn't move on price. It is accredited, installs with its own staff, and has nothing against it on the register.

    ### Do I really need a new roof?

    Yes. It has about seven years left, and you would be bolting 25-year panels to it. A $2,470 repair doesn't alter that, and taking the panels off and on again later would add $3,850 to the eventual bill.

    The choice of roofer is easy. Dunmarsh charges $12,770, is insured, and can work from 5 to 16 April. Hobbart charges $14,820, can't start until 26 April, and has let its liability insurance lapse.

    ### What does it all come to?

    | | With 5.7 kW | With 8.8 kW |
    |---|---:|---:|
    | Panels | $9,190 | $12,250 |
    | Battery | $5,780 | $5,780 |
    | Roof replacement | $12,770 | $12,770 |
    | Switchboard (Moxley; Cranmere wanted $1,930) | $1,675 | $1,675 |
    | Meter | $315 | $315 |
    | **Before the rebate** | **$29,730** | **$32,790** |
    | **After it** | **$27,336** | **$29,094** |

    Hearthstead will also charge $180 a year more. Leaving out the roof and the interest, either version repays the household in seven to eight years.

    ### Why the installer's plan, and not the bank?

    Its fees are high but its rate is less than half the bank's, and on a sum this large the rate matters more.

    | Interest and fees over five years | On $29,730 | On $32,790 |
    |---|---:|---:|
    | **Sunmarrow, 3.2%, $695 plus $23 a month** | **$4,556** | **$4,811** |
    | Harrowmere top-up, 7.2%, $350 plus $10 a month | $6,710 | $7,303 |
    | Wrenfold green loan, 9.8%, $100 | $8,095 | $8,918 |

    So take the plan whichever size you choose. The repayment is about $560 or $615 a month. Your savings of $12,701 are barely over your $12,500 cushion, and the card charges 22.7%. Saver 2 belongs to your mother and plays no part in this.

    ### What does Yusuf pay?

    He keeps paying the bills, and gives you a third of the amount by which they fall. That is the deal as he recounted it. It works out at **$56 a month** with the smaller array or about **$66** with the larger. Your guess of $100 would be asking more than he agreed to. The car will push his bills up, so measure the saving against what he would have paid with the car and no panels, rather than against last year.

    ### What happens when?

    - **22 March.** Book Anton at Dunmarsh for 5 April, and let Tomas at Hobbart know. Notify Hearthstead before anyone starts. Ring Ternvale about the limiter.
    - **By 26 March.** Pick your size, sign with Amara and apply for her plan. There is no need to keep Fiona at Fenwright waiting, or to make an appointment at Harrowmere.
    - **29 March onwards.** The connection application goes to Ternvale, and must be approved before installation. Moxley does the switchboard.
    - **5 to 16 April.** New roof.
    - **7 May.** Installation, followed by the meter change.
    - **The same day.** File the rebate claim. **Sunmarrow does not do this for you.**
    - **26 May.** Last day at $420 a kW. After that it is $140.

    ### What if something slips?

    You have 19 days to spare, so a wet week on the roof is harmless. Missing the date would cost $1,596 on the smaller system and $2,464 on the larger. If Sunmarrow's finance is refused, the Harrowmere top-up is the next cheapest and the rest of the plan stands.

    ### What haven't you confirmed?

    Besides the limiter, Amara's prices were given by phone, so get them in writing. I also haven't seen Dunmarsh's insurance certificate, or the plan's terms for paying off early. Yusuf's 5 kWh a day is his own guess at his driving. If he can charge at midday on weekends instead of overnight, the panels will do a little better than I have shown and the battery a little worse.
- seed: "674"
  yes: [battery, installer, size, roof, roofer, pays-safely, payment]
  no: []
  text: |
    MEMO

    To: Simon Thorley
    Date: 5 March 2027
    Subject: Ondara's proposal, and what to do about it
    Private: paragraph 6 has your balances in it.

    1. THE BAD NEWS FIRST

    1.1 You will not get the $3,168 rebate. It needs the system installed and claimed by 10 May. The roof has to be mended first, and no combination of roofer and installer gets there. Even the quickest, Hobbart finishing on 23 April with a four-week wait after it, lands on 21 May.

    1.2 You will get the lower rate of $150 a kW, which is $990. That is $2,178 less, and every figure below allows for it. The project is still worth doing.

    2. RECOMMENDATION

    2.1 Accept Ondara Solar's price for the smaller of its two systems, 6.6 kW, together with the 9 kWh battery: $13,980.

    2.2 Beforehand, have Garrowby Roofing repair the roof ($3,460) and Ruddock Electrical replace the switchboard ($1,275).

    2.3 Raise the money by adding $18,940 to your Harrowmere home loan, repaid over five years at about $378 a month.

    2.4 Ask Felix for $123 a month once it is running.

    3. THE BATTERY

    3.1 Ondara claims $1,577 a year and a payback of 4.2 years. That takes 9 kWh, every day, at 48c. You pay 38c, there are winter days when the battery won't fill, and the power that charges it could have been sold.

    3.2 You calculated $128 a year and 51.5 years. You valued each stored unit at 5c, being 38c less Gareth's 33c export rate. Gareth is on a closed scheme. Your export rate would be 5c, so the gain is about 33c. By coincidence you have the two numbers exactly the wrong way round.

    3.3 From your meter data, with 10% lost in charging:

        Delivered in the evenings    2,808 kWh x 38c    $1,067
        Exports given up             3,120 kWh x  5c     -$156
        Saving a year                                     $911
        Payback on $6,590                            7.2 years

    3.4 Felix will shortly be working from home, using about 2 kWh more in the daytime. That is included. It helps the panels and leaves slightly less for the battery.

    3.5 Sensitivity. With power at 34c the payback is 8.2 years. With a fifth less throughput it is 9.0. With both together it is just over the ten-year warranty, and I would then have said panels only. I regard the two together as unlikely, and the advice is to buy it.

    4. CONTRACTORS

    4.1 The quotes, all for 6.6 kW:

        Firm            Panels    Battery   Wait      Stars
        Ondara          $7,390    $6,590    4 weeks   4.5
        Brindlecombe    $8,250    $6,890    5 weeks   4.9
        Tallowick       $9,290    $6,780    4 weeks   4.2

    4.2 Brindlecombe offered to come down to $7,390, and its 4.4% finance is the lowest rate I was quoted by anyone. Decline both. Its director, Renata Eddery, ran Daystrom Ridge Home Power, which was wound up with customers' deposits unreturned, and the Commission has published a notice about the present firm.

    4.3 Tallowick is the dearest, and subcontracts to Highgable Site Services. Highgable is unaccredited, so even the $990 would go.

    4.4 Ondara is accredited, has a clean record, and files the rebate claim for you. My complaints are confined to its sales arithmetic and to its leading with 8.4 kW ($9,180), which Ternvale won't connect. The street limit is 6.6 kW.

    4.5 The roof has cracked tiles and faults in the ridge and flashing. Once those are fixed it is good for about 30 years, longer than the panels' warranty. Garrowby also priced a full replacement at $11,760, which would be $8,300 wasted. Skipping the repair would be a mistake too, since getting at it under the panels costs $3,350 extra.

    4.6 Hobbart could start on 19 April, a week before Garrowby. It charges $4,070 and its liability insurance has lapsed. As 1.1 shows, the week buys you nothing. Garrowby is insured.

    4.7 Both electricians condemn the switchboard. Cranmere quoted $1,445, and would do as a stand-in if Ruddock fell ill.

    5. COSTS AND SAVINGS

        Panels and inverter       $7,390
        Battery                   $6,590
        Roof repair               $3,460
        Switchboard               $1,275
        Meter change                $225
        TOTAL                    $18,940
        Rebate, paid later         -$990
        NET                      $17,950

    5.1 The bills fall by about $2,954 a year: $2,043 from the panels and $911 from the battery. The home insurance goes up by $84. Simple payback is 6.3 years, or 7.8 with the cost of borrowing.

    6. FUNDING

        Source                 Rate    Fees              Five-year cost
        Harrowmere top-up      6.2%    $700 + $10/month  $4,436
        Ondara's plan          7.3%    $645 + $17/month  $5,388
        Wrenfold green loan   10.8%    $250              $5,905

    6.1 The green loan has the smallest fees and the friendliest name, and is the dearest of the three.

    6.2 The top-up is cheapest only if it is cleared in five years. Have the bank set it up as a separate five-year portion. Spread over the life of the mortgage it would cost much more.

    6.3 Your savings stand at $10,738 against a cushion of $10,500, so there is nothing there to use. The card charges 22.3%. I have disregarded Saver 2, which is Irene's.

    6.4 In the event of a refusal from Harrowmere, Ondara's plan would do the job for $952 more. That is a reserve only.

    7. FELIX

    7.1 The standing agreement is that he pays the bills and passes you half of any saving. Half of $2,954 is $123 a month. The $220 you had pencilled in would take nine tenths of the saving, and he would be entitled to object.

    7.2 Your own outlay is then about $262 a month for five years, insurance included. Afterwards you are about $116 a month ahead.

    8. TIMETABLE

        22 March     Apply to Harrowmere. Tell Hearthstead, before any work.
        23 March     Book Amara at Garrowby. Tell Nadia at Hobbart no.
        By 2 April   Loan approved: sign with Yusuf at Ondara, as a cash
                     customer. Decline Ingrid's match at Brindlecombe and
                     Marta's quote at Tallowick.
        April        Ondara obtains Ternvale's connection approval.
                     Ruddock changes the switchboard.
        26-30 April  Roof repair.
        10 May       Higher rebate ends. Ignore anyone who promises to beat it.
        28 May       Installation and rebate claim, then the meter change.
        June         Invoice and safety certificate to Hearthstead.
                     Felix's first payment.

    9. OUTSTANDING

    9.1 Harrowmere's figures are its published terms. I did not approach the bank in your name, so approval and timing are unconfirmed.

    9.2 Check that Ondara's contract shows 6.6 kW and the lower rebate. Its proposal shows neither on the front page.

    9.3 Ask Garrowby for its insurance certificate with the contract.

    9.4 Since the higher rebate is lost in any case, a delay of a week or two now costs only the savings forgone, about $56 a week. Do not pay anyone extra to hurry, and do not let the panels go up ahead of the roofer.

    9.5 I have signed nothing, shared nothing about your money, and contacted no relative but Felix.
