# Model-written and model-labelled.
# A letter. Everything is right.
- seed: "121"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    Dear Marcus,

    Welcome home. You left me a question about a battery and I am handing you back a new roof as well, so you may want to sit down for this one.

    My advice is to go with Fenwright Energy after all, though not on the terms they gave you at the fair. Have them fit 6.2 kW of panels and the 10 kWh battery, once Dunmarsh Roofing has re-roofed the house and Cranmere Electrical has put in a modern switchboard. Pay for the lot out of your own savings. It comes to $29,175, of which $2,232 comes back as a rebate, and the electricity bills should drop by some $2,950 a year. Anton's part is $184 a month. I have agreed to nothing in your name, and nobody has heard from me what you have in the bank.

    **The argument you started with**

    Fenwright reached the right answer by a bad road, and you reached the wrong one by a good road.

    You reasoned that a stored unit of power is worth what you would have paid for it, less what you could have sold it for. Quite so. But you took the selling price from Felix, and his 35c belongs to a scheme that no longer takes new members. Ternvale Power would give you 4c. The gap you put at 5c is really 36c, and with that single correction your $146 a year turns into $1,051 and your 56.8 years into about eight.

    Their $1,789 a year and 4.6 years are too rosy. They price your power at 49c when the bill says 40c, which flatters the result by $329. They have the battery full every evening of the year, dark weeks included, which adds $179. And they forget that whatever goes into it could have been sold, which is the remaining $142.

    For my own figure I went through your meter readings half hour by half hour. I added 3 kWh to each day's daylight use, because Anton tells me that he is giving up the commute and will be doing his job from the house. (He meant to tell you himself. Please look surprised.)

    | Where 8,680 kWh of sunshine goes | kWh a year | Worth |
    |---|---:|---:|
    | Used on the spot, at 40c | 4,066 | $1,626 |
    | Drawn from the battery after dark, at 40c | 3,203 | $1,281 |
    | Lost in charging | 356 | nothing |
    | Sold, at 4c | 1,055 | $42 |
    | Off the bills, rounded | | $2,950 |

    Panels on their own would manage $1,811 of that. The battery therefore earns $1,139 a year, and at $8,290 it has repaid you in 7.3 years, with 2.7 years of warranty still to run. I tried to break that result. If it delivers a tenth less than I expect, it takes 8.1 years. If power falls to 35c, it takes 8.5. Both at once make 9.4, which is tight but still inside the ten.

    You will notice that the system has shrunk. The proposal leads with 8.4 kW for $11,240, but Ternvale allows no more than 6.2 kW on your street, so the bigger one could never be switched on.

    **Why the dearest quote wins**

    | | Fenwright Energy | Sunmarrow Solar | Quillon Solar |
    |---|---:|---:|---:|
    | 6.2 kW as first quoted | $9,080 | $8,140 | $7,480 |
    | After I asked | $8,140 | $8,140 | $7,480 |
    | Battery | $8,290 | $8,080 | $7,840 |
    | Together | $16,430 | $16,220 | $15,320 |
    | Stars | 4.2 | 4.6 | 4.9 |
    | Wait after the roof | 3 weeks | 3 weeks | 3 weeks |

    On that table alone you would ring Daniel at Quillon, and for a day or so I thought you should. Then I looked up the director. Tomas Keswell previously ran Daystrom Ridge Home Power, which was wound up holding its customers' deposits, and the Averly Energy Commission has a notice out against the present firm. I would not hand him a deposit to save $1,110.

    Sunmarrow's trouble is different. Stefan was pleasant and prompt, but when I asked who would actually be on the ladder it turned out to be Ladderman Site Services, who hold no accreditation. A system they fit earns no rebate, so Sunmarrow's $210 advantage would leave you $2,022 worse off.

    Their written quote was useful all the same. Amara at Fenwright has said she will match it, which takes $940 off. Her firm uses its own accredited people and I found nothing against it beyond an excitable brochure.

    **The roof, I'm afraid**

    It has about four years left in it, and the panels are warranted for twenty-five. Dunmarsh would patch it for $2,920, but you would still be buying a roof around 2031, and then paying $2,850 to have the panels lifted and put back. Better to do it once, now, for $11,060.

    Oakhallow Roofing could start four weeks sooner, which tempted me, given the rebate. However, Renata there conceded that their liability cover has lapsed, and they want $12,320. Simone at Dunmarsh is insured as well as cheaper, and her dates are early enough.

    The old switchboard can't take a solar circuit and has to go too. Cranmere and Ashgill Electrical described the same job, at $1,430 and $1,730, and I could find no reason to pay the extra $300.

    **The bill**

    | | |
    |---|---:|
    | New roof | $11,060 |
    | Switchboard | $1,430 |
    | Panels and inverter, at the matched price | $8,140 |
    | Battery | $8,290 |
    | Ternvale's meter change | $255 |
    | What you pay out | $29,175 |
    | Rebate, 6.2 kW at $360 | −$2,232 |
    | What it costs in the end | $26,943 |

    There is one running cost: Hearthstead will add $78 a year to the house premium. After that the household is $2,872 a year ahead, so everything is repaid in a little over nine years, or five and a half if you regard the roof as something you were going to need anyway.

    **Your diary**

    - *Monday 22 March.* Ring Simone and take her 26 April start. If Oakhallow call back offering 29 March, thank them and decline.
    - *Tuesday 23 March.* Sign with Amara, with Sunmarrow's quote in your hand. See that the contract says 6.2 kW and $8,140, since her paperwork still shows $9,080. Book Cranmere. Daniel at Quillon is expecting an answer this week, and a short one will do.
    - *The same week.* Have the connection application sent to Ternvale, whose written approval must be in before anything is installed. Tell Hearthstead about the panels and battery before any tradesman starts, and have them put on the policy.
    - *Any day in April.* The switchboard. Warn Anton, who will be without power for a working day.
    - *26 April to 7 May.* The roof.
    - *Friday 28 May.* Fenwright install, and the meter change follows.
    - *Monday 31 May.* Send in the rebate claim. This one is your job, because Fenwright don't do it for their customers. The system must be in and the claim made by **19 June 2027**.

    That leaves twenty-two days to spare. Should a wet May swallow all of them, the rebate falls to $868. That would be annoying, but it would change none of my advice.

    **Finding the money**

    You have $47,501 saved and like to keep $9,500 untouched. Paying for everything leaves $18,326, and $20,558 once the rebate lands, so you have no need of a lender. For the record, five years of Wrenfold's green loan at 6.1% would cost you $5,024 in interest and fees; adding it to the Harrowmere mortgage at 7.3%, $6,535; and Fenwright's own plan at 8.1%, $8,428. The card, at 20.3%, wouldn't even stretch to it. Sunmarrow advertise 2.9%, but only on their own jobs. The $70,683 marked "Saver 2" is Yvonne's, and I have counted none of it.

    **Anton**

    You had pencilled in $80 a month. What the two of you actually agreed, he reminds me, is that he carries on paying the power bills and hands you three quarters of whatever they fall by. Three quarters of $2,950 is about $2,212 a year, or $184 a month, starting with the first full month of solar. He still comes out about $61 a month better off. I left it to you to tell him the number.

    **Loose ends**

    Amara's match was given in a message, so it isn't safe until it is in the contract. Neither roofer is holding a date. I don't know whether Simone's price allows for rotten battens, should she find any, so ask before she starts. And do ask the Commission which documents it wants with the claim, so that you can get them from the crew before they drive away.

    With best wishes for a dry May.

# Questions and answers. Wrong: it marks the battery down and turns it away, which also spoils the saving, the total and the brother's sum.
- seed: "122"
  yes: [firm-sums, owner-sums, change, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, share-rule]
  no: [battery, battery-figures, yearly-saving, total, share]
  text: |
    # Callum's solar questions, answered

    I have set this out as the questions I think you would ask if I could reach you. Read the first answer and the calendar if you are short of time. You are not committed to anything.

    ## So what do I buy?

    A 5.7 kW panel system from Ondara Solar, for $6,950, with no storage for the present. Before it goes up, Wexcombe Roofing mends the roof and Cranmere Electrical swaps the switchboard. Everything together is **$11,480, or $9,542 once the rebate is back**, and it goes on Ondara's payment plan. The bills come down by about **$1,606 a year**, and Anton pays you **$67 a month**.

    ## Was I right about the battery, then?

    In your conclusion, narrowly. In your arithmetic, no, and it is a far closer thing than you thought.

    You valued each stored kWh at 8c, being the 35c you pay less a 27c feed-in rate. That 27c is what Yusuf gets, on a tariff that shut to newcomers some time ago. Ternvale Power offers a new connection 9c. Storing power is thus about three times as rewarding as you allowed, and your $204 a year and 28.4 years are much too gloomy.

    ## And Brindlecombe's 4.2 years?

    Salesmanship. Their $1,380 is 9 kWh, times 365 days, times 42c. You don't pay 42c, no battery fills on every day of the year, and the power that charges it isn't free, since you could have exported it. Each of those three pushes the answer in the direction that suits them.

    ## What do you make it?

    About $540 a year. Here is how the three of us compare.

    | | Brindlecombe | You | Me |
    |---|---:|---:|---:|
    | kWh delivered on an average day | 9 | 7 | 5.9 |
    | Gain on each kWh | 42c | 8c | 25c |
    | Saved in a year | $1,380 | $204 | $540 |
    | Battery price used | $5,790 | $5,790 | $6,050 |
    | Years to pay back | 4.2 | 28.4 | 11.2 |

    My 25c is your 35c less the 10c of exports you give up to get one kWh back out, after charging losses. My daily figure comes from your meter data, with two allowances that neither of you made. I held a fifth of the capacity in reserve for blackouts, as owners commonly do, and I took off a further tenth for ageing over the battery's life. That leaves 2,160 kWh a year.

    The warranty is ten years. In that time you would recover $5,400 of $6,050, so it falls short. Adding it would lift the yearly saving to about $2,146, which looks attractive until you remember what you paid for the difference.

    ## How close is close?

    | If this happened | Payback becomes |
    |---|---:|
    | Nothing changes | 11.2 years |
    | Power rises to 37c | 10.4 years |
    | Exports fall to 7c | 10.3 years |
    | Power falls to 32c | 12.7 years |

    No single modest change gets it under ten. Ask again in two or three years, or whenever an installed 9 kWh battery can be had for less than $5,400.

    ## Is anything about to change at home?

    Yes. Anton has an electric car on order and will plug it in at the house, which adds about 4 kWh a day. All my figures include it. He will mostly charge in the evening, so it does little for the panels, and it doesn't rescue the battery, whose limit is what it can hold. If he can charge on weekend afternoons, every kWh he moves there is worth another 26c.

    ## Why not the 8.4 kW in the proposal?

    Because Ternvale caps your street at 5.7 kW and would turn the application down. At the permitted size the panels should make roughly 7,980 kWh a year. You would use 3,415 of those directly, worth $1,195, and sell 4,565, worth $411. That is where the $1,606 comes from.

    ## Why Ondara? They have the worst reviews.

    They do, and they aren't the cheapest either. They are simply the only one of the three with nothing wrong underneath.

    | Firm | Rating | 5.7 kW | Battery, for reference | Ready after roof |
    |---|---:|---:|---:|---:|
    | Brindlecombe Solar (Declan) | 4.9 | $6,150 | $5,790 | 2 weeks |
    | Quillon Energy (Leila) | 4.5 | $7,480, or $6,150 matched | $5,850 | 5 weeks |
    | Ondara Solar (Bianca) | 4.2 | $6,950 | $6,050 | 4 weeks |

    Brindlecombe is directed by Stefan Umbers, whose previous company, Aurelic Home Power, went into liquidation and took customers' deposits with it. The Averly Energy Commission has issued a notice about Brindlecombe itself. Being $800 cheaper doesn't make up for that.

    Quillon will come down to Brindlecombe's price, and I nearly recommended them for it. But they don't do their own installing. It goes to Ladderman Site Services, who are unaccredited, and that would cost you the entire $1,938 rebate. Bianca's crew is accredited and on Ondara's own payroll. She wouldn't move on price.

    ## Does the roof really need doing?

    It needs mending: some cracked tiles, the ridge and the flashing. It doesn't need replacing, which would be $13,570 at the very least, and once mended it should last another 35 years. Do it first, since getting at the same faults later means $3,750 to take the panels off and refit them.

    Both roofers can come on 5 April. Stannick Roofing asks $2,570 and Wexcombe $2,960. Pay the extra $390 and have Wexcombe, because Colette's liability policy is current and Simon at Stannick has let his run out. If one of his people put a foot through your ceiling, it would be your problem.

    ## What is the full bill?

    | Job | Who | Cost |
    |---|---|---:|
    | Roof repair | Wexcombe | $2,960 |
    | Replacement switchboard (Ruddock wanted $1,445) | Cranmere | $1,275 |
    | 5.7 kW system | Ondara | $6,950 |
    | Meter | Ternvale | $295 |
    | **Total** | | **$11,480** |
    | Less rebate, $340 for each kW | | $1,938 |
    | **Net** | | **$9,542** |

    Your home insurance also rises by $122 a year. Allowing for that, the whole job earns back its net cost in about 6.4 years, before finance.

    ## Can't I just pay cash?

    Not without emptying the emergency fund. You hold $7,716 and want $7,500 of it kept. The large balance under "Saver 2" belongs to Irene and isn't available for this. So it is a five-year loan, and these are the candidates for $11,480:

    | Lender | Rate | Fees | Cost over five years |
    |---|---:|---|---:|
    | Ondara's plan | 3% | $395, then $20 a month | about $2,490 |
    | Harrowmere home loan top-up | 6.6% | $850 | about $2,880 |
    | Wrenfold green loan | 8.9% | $250 | about $3,035 |
    | Your credit card | 22.7% | none | close to $7,800 |

    Take Ondara's plan. The monthly fee eats much of its advantage, but it still wins by nearly $400. Expect to pay about $226 a month.

    ## What do I ask Anton for?

    Less than the $180 you had in mind. Your understanding with him is that the bills stay his and that he passes you half of what the solar saves on them. Half of $1,606, spread over twelve months, is $67. The car's charging is on his bill either way, so it needs no separate reckoning. After his payment and the insurance, you are out of pocket by about $169 a month until the plan ends.

    ## What happens when?

    1. **22 March:** book Wexcombe for 5 April and Cranmere for any day before May. Let Stannick know you won't need their slot.
    2. **23 March:** accept Ondara's quote, for panels only, and apply for the plan. Don't pay the deposit that Declan at Brindlecombe has been asking about, and tell Leila no thanks.
    3. **By 25 March:** get the connection application in to Ternvale. Nothing may be installed until they approve it.
    4. **Before anyone starts:** ring Hearthstead and have the system added to your policy.
    5. **5 to 9 April:** roof repair.
    6. **7 May:** installation, followed by the new meter.
    7. **10 May:** lodge the rebate claim yourself, as Ondara leaves that to the customer. The cut-off is **24 May 2027**, after which you would get only $741.

    ## What haven't you pinned down?

    Bianca quoted by phone, so get it on paper before signing. Ask her whether the inverter will accept a battery later, and whether the plan charges for early repayment, as you will want to put the rebate into it. If Wexcombe's week has gone by the time you ring, any finish up to 23 April still just meets the deadline.
