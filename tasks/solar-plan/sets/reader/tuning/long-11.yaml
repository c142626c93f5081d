# Model-written and model-labelled.
- seed: "207"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Callum Halvard: solar, on one page, with notes

    ## The page

    | | Do this | Figure | Note |
    |---|---|---|---|
    | Battery | Leave it out | Would save about $500 a year for $8,990 | 1 |
    | Panels | 6.2 kW from Larkmoor Solar | $6,690 | 2, 3 |
    | Roof | Replace first, with Stannick Roofing | $14,170 | 4 |
    | Switchboard | Replace, with Moxley Electrical | $1,530 | 5 |
    | Meter | Changed by Ternvale Power | $245 | 5 |
    | **Whole job** | | **$22,635** | |
    | Rebate | Installed and claimed by 11 July 2027 | -$2,728 | 6 |
    | **After rebate** | | **$19,907** | |
    | Bills | Fall by | about $2,870 a year | 7 |
    | Home insurance | Rises by | $102 a year | 7 |
    | Funding | Top up the Harrowmere home loan | about $450 a month for five years | 8 |
    | Mateo | Pays you half the saving | $120 a month | 9 |

    **In your first week back (22 to 26 March):** apply for the top-up; book Stannick; sign Larkmoor's revised contract; get the connection application in to Ternvale, whose approval has to come before installation.

    **By 23 April:** tell Hearthstead Insurance what is planned. They must know before work starts.

    **3 to 14 May:** new roof.

    **By 11 June:** new switchboard.

    **25 June:** panels installed.

    **2 July:** check that the rebate claim has gone in.

    That is everything you need in order to act. The rest is for when you want to know why.

    ## The notes

    **1. The battery argument.** You win, though by a smaller margin than you thought.

    Larkmoor claims $1,927 a year, for a payback of 4.7 years. To get there they fill and empty all 11 kWh daily, value it at 48c when you are charged 41c, and overlook the 24c that each of those units would have fetched if exported. That last omission is the big one, and the result is nearly four times the truth.

    You got $230 a year and 39 years, from 9 kWh at a 7c margin. The margin is too thin because you borrowed Simon's 34c feed-in tariff. That rate was closed after he signed up, and can't be had now. At 24c the margin is 17c.

    Mateo has told me that he is switching to working from home, which adds about 3 kWh a day. It falls in daylight, so it helps the panels and leaves a little less to store. My estimate is 8 kWh a day at 17c: close to $500 a year, and a payback of 18 years. Over its ten-year warranty the battery would return about $5,000 of its $8,990.

    **2. Size.** The proposal's headline system is 9.2 kW, at $9,690. Ternvale tells me that the street limit is 6.2 kW. Noreen at Larkmoor already lists that size as an alternative, so it is only a matter of ticking the other box.

    **3. Installer.** It may seem odd to stay with the firm whose sums I have just taken apart, and which has the lowest rating of the three, at 4.2. But it is accredited, has a clean record and is the cheapest.

    Fenwright Solar (4.9 stars) quoted $7,480 and would match Larkmoor. I advise against them because their director, Ingrid Quarrie, was behind Aurelic Home Power, which went under with customers' deposits. The Averly Energy Commission has published a notice.

    Veridell Solar (4.4 stars, $8,190) can come within two weeks of the roof. It manages that by handing jobs to Ladderman Site Services, who lack accreditation, so you would pay $1,500 more and lose the rebate too.

    **4. Roof.** It has around seven years left, and you are about to bolt a 25-year product to it. Repairing it for $2,860 looks thrifty until about 2034, when you would pay for the replacement after all, along with $3,450 to get the panels off and on again.

    Wexcombe Roofing offered a replacement for $12,160, starting on 19 April. When I checked, its liability insurance had lapsed. Stannick is insured, and that is why I am asking you to spend $2,010 more. Your contact there is Anton.

    **5. Switchboard and meter.** Both electricians say the present board must go before an inverter can be connected. Tibbet Electrical's price was $1,730, and they would do perfectly well if Moxley can't make the date. The meter fee is the same whoever installs.

    **6. Rebate.** It is $440 a kW until 11 July, and $140 after that, so missing the date would cost $1,860. Larkmoor files the claim on your behalf. They need six weeks from the end of the roof work, which puts installation on 25 June and leaves sixteen days spare. The 11th is a Sunday, so treat Friday the 9th as the real limit, and ask for the installation date and the filing duty to be written into the contract.

    If the roof overruns by more than a week, ring Noreen at once and ask her to keep your place. Don't let anyone persuade you to put the panels on the old roof to save time.

    **7. Savings.** The $2,870 is power you no longer buy at 41c plus exports at 24c, with Mateo at home on weekdays. I assumed today's prices throughout. After the extra premium, the whole job pays back in a little over seven years before interest. The solar portion alone takes only about two.

    **8. Funding.** For $22,635 over five years, interest and fees come to:

    - home loan top-up (6.2%, $950 setup, $10 a month): $5,297
    - Larkmoor's plan (8.6%, $445 setup, $20 a month): $6,939
    - Wrenfold green loan (10.8%, $300 setup): $7,058

    The top-up has the largest setup fee and still wins by more than $1,600. Ask for a five-year term on it. Your savings are $8,718, of which $8,500 is your emergency fund, and the card costs 21.5%, so neither is suitable. Saver 2 appears on your statement but is Leila's, and I have left it out. Borrow the full amount, as the rebate arrives only after the bills are paid.

    **9. Mateo.** You agreed that he would keep paying the electricity and split the saving with you equally. Half of $2,868, by the month, is $120. Your $220 would be almost the entire saving. With his payment, the loan costs you about $330 a month until 2032.

    **10. What I have not done.** I have not applied for credit, reserved any date or mentioned your balances to anybody. The top-up still needs Harrowmere's approval, so wait for that before paying deposits.
- seed: "208"
  yes: [battery, firm-sums, owner-sums, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment-compared, total]
  no: [change, payment, share-rule, share]
  text: |
    Tomas,

    You left me with a proposal, a page of sums and a folder of quotes. Quite a lot of what they say turned out not to hold, so I have gone through them claim by claim. The plan comes first.

    ## The plan

    Have Stannick Roofing replace the roof in April. Have the switchboard replaced. Have Fenwright Energy install 5.7 kW of panels in May, without a battery. Add the cost to your Harrowmere home loan. Ask Felix for $200 a month.

    ## The claims, checked

    > "The battery saves $1,898 a year and pays for itself in 4.6 years." (Brindlecombe)

    **False.** That is 10 kWh every single day at 52c. Your rate is 40c, no battery runs a full cycle all year round, and the power that charges it could have been sold for 23c. Using your last twelve months of bills, I expect it to shift about 7.5 kWh a day at a gain of 17c, which is roughly $465 a year. Fenwright's battery costs $9,080, so it would need some 19 or 20 years. The warranty is for ten.

    > "The battery saves $146 a year and takes nearly sixty years." (you)

    **Right verdict, wrong figure.** You set the export rate at 35c. That is what Lucas receives, under an old arrangement that Ternvale Power no longer opens to anyone. Your rate will be 23c. Correcting it roughly triples your answer, and the battery is still a poor buy.

    > "Recommended system: 8.4 kW." (Brindlecombe)

    **Not allowed.** Ternvale's ceiling for your street is 5.7 kW. That size will still take about $2,650 a year off the bills, because both your import price and your export rate are high.

    > "We will match a competitor's price." (Brindlecombe)

    **True, but no help.** Daniel will drop from $9,290 to Fenwright's $7,340. The trouble is that Brindlecombe sends out Ladderman Site Services to do the work, and they are not accredited. An unaccredited installation gets no rebate.

    > "4.9 stars." (Tallowick Solar, $8,080)

    **True, but incomplete.** Tallowick's director, Ravi Umbers, ran Heliora Home Power until it was liquidated with customers' deposits still in it. The regulator has a notice up. Avoid them.

    > "5.7 kW, installed, $7,340." (Fenwright Energy)

    **Holds up.** The quote is in writing, the firm is accredited, and I found nothing against it. It has a middling 4.3 stars, the lowest price and the shortest wait. Irene is the person to ring.

    > "The roof can be patched for $3,660."

    **It can, but don't.** It has about four years left whatever you do. Replacing it underneath a solar array would add $3,850 for removal and refitting, so replace it now. Stannick's price is $15,270. Garrowby Roofing is $2,000 cheaper, but has let its liability insurance lapse, and Stannick has not. Stannick can also start three weeks sooner.

    > "Rebate: $440 a kW."

    **Not for you, unfortunately.** That rate needs the system installed and claimed by 20 April, when your roof will still be half finished. The earliest installation is 7 May. At the later rate of $170 a kW you will receive $969, which is $1,539 less.

    ## What none of the papers mentioned

    Your switchboard has to be replaced before solar can be connected. Moxley Electrical quoted $1,275 and Cranmere $1,430; use Moxley. Ternvale charges for a new meter. And Hearthstead will raise your home premium by $84 a year.

    ## The real bill

    | Item | Cost | Running total |
    |---|---|---|
    | Roof replacement | $15,270 | $15,270 |
    | Switchboard | $1,275 | $16,545 |
    | Panels | $7,340 | $23,885 |
    | Meter | $275 | **$24,160** |
    | Rebate | -$969 | **$23,191** |

    That is about nine years of savings with the roof included, or about three for the solar work alone.

    ## How to pay

    You can't do this from cash. Your savings are $8,822 and you want $8,500 of that untouched. Saver 2 is Lena's and is not yours to draw on. The card is at 19.9% and its limit is too low anyway. So it has to be a loan.

    | Lender | Rate and fees | Term | Each month |
    |---|---|---|---|
    | Harrowmere top-up | 8%, $650 setup, $10 monthly | 20 years | about $212 |
    | Wrenfold green loan | 5.6%, $125 setup | 5 years | about $463 |
    | Fenwright finance | 8.9%, $595 setup, $18 monthly | 5 years | about $518 |

    The green loan has the lowest rate, and on interest alone it would win. I have not chosen it, because $463 a month is a heavy commitment for someone with so little slack above his emergency fund. **Take the top-up.** Two thirds of this money is going into a roof that will last decades, which is just what a mortgage is for. The repayment is less than half as much, and you keep to a single lender. You will pay more interest in the long run, so put the rebate and any windfalls against it.

    ## Felix

    Felix pays the electricity, so every dollar that the panels save lands in his pocket while you carry the debt. His bills will drop by about $220 a month. Your own notes suggest that he pay you $200 a month, and I think that is fair: he is still slightly ahead, and it very nearly covers the top-up. He should keep paying the bills as well. I have not raised the amount with him, as that seemed better coming from you.

    ## Order of work

    1. 22 March: apply to Harrowmere for the top-up, and ring Simone at Stannick for the April slot.
    2. 24 March: accept Fenwright's quote. Make sure that the connection application goes to Ternvale that week, because approval has to be granted before installation.
    3. By 5 April: tell Hearthstead about the new roof and the solar system.
    4. 12 to 23 April: roof.
    5. 26 to 30 April: switchboard.
    6. 7 May: panels.
    7. By 14 May: submit the rebate claim. Fenwright does not do this, so it is up to you.
    8. 1 June: Felix begins paying.

    ## Loose ends

    There are only three weeks between your return and the roof start, so ask Harrowmere on the first day how long approval takes. If it will be slow, move Stannick back a week or two; the rebate will be the same. Ask Irene, too, whether the meter change can be booked for the day of installation, as exports earn nothing until it is done. I have agreed to nothing on your behalf.
- seed: "209"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Who to call when you're back, Callum

    The research is finished, and what remains is six conversations and one message to two firms. By the end of them you will have ordered a new roof and a 5.7 kW solar system from Quillon Energy, with no battery, for a total of $22,525. A rebate of $2,280 brings that down to $20,245. It all comes out of your savings.

    One date governs everything: the system must be installed and the rebate claimed by **24 June 2027**. This plan has it installed on 4 June.

    ## Call 1: Marta at Garrowby Roofing (22 March)

    *Say:* "I'd like the full replacement at $12,870, from 26 April to 7 May."

    *Why:* the roof has about seven years left. She also offers a $3,020 repair, but that would not spare you the replacement, and by then there would be panels in the way, costing $3,350 to take off and put back.

    The choice of roofer is easy. Wexcombe Roofing wants $15,260, starts a week later and has no current liability insurance. Garrowby is insured.

    ## Call 2: Joel at Quillon Energy (23 March)

    *Say:* "The 5.7 kW system, panels only, at the $7,650 you agreed to match. Please put 4 June in the contract."

    *Why that price:* Quillon's list price is $8,550. Joel will match Ondara Solar's written quote, which saves you $900, so have it to hand. Quillon's rating is only 4.2, but it is the one firm of the three that passed my checks. It also submits the rebate claim for you.

    *If he pushes the 8.8 kW system:* Ternvale Power won't connect more than 5.7 kW in your street.

    *If he pushes the battery:* his $1,314 a year is badly overstated, and you can show him where.

    | Step | Yearly saving |
    |---|---|
    | Quillon's version: 9 kWh a day at 40c | $1,314 |
    | Use your real price, 31c | $1,018 |
    | Deduct the 18c that each unit would have earned as an export | $427 |
    | Allow for dull days and losses, leaving about 7 kWh a day | about $335 |

    At $5,390, that is a sixteen-year payback on a battery with a ten-year warranty.

    Don't quote your own figure of $128 at him, because it has a mistake too. You used 26c for exports, which is Declan's rate. His tariff is closed, and new connections get 18c. That made the battery look like a 42-year proposition. You came to the right answer nonetheless.

    ## Call 3: Ternvale Power (by 26 March)

    *Say:* "I'm applying to connect 5.7 kW of solar. What do you need from me and from the installer?"

    *Why:* their approval must come before the installation, and it is the step most easily forgotten. There is a $275 fee for the meter. Chase them if you have heard nothing by the end of April.

    ## Call 4: Ashgill Electrical (by 2 April)

    *Say:* "Please replace the switchboard in the week of 17 May, at the $1,730 you quoted."

    *Why:* the old board can't take the solar circuit. Moxley Electrical is the reserve, at $2,030.

    ## Call 5: Hearthstead Insurance (by 16 April)

    *Say:* "I'm replacing the roof from 26 April and adding solar panels in June. Please put them on the policy."

    *Why:* they require notice before the work. The premium will go up by $166 a year.

    ## Conversation 6: Idris, over dinner

    He mentioned to me that his partner is moving in. I have added 4 kWh a day to the household's use for that, in the battery sums above as well as here. On that footing, the panels cut the bills by about $1,780 a year.

    Your understanding with him is that he keeps paying the bills and passes on three quarters of the saving. That works out at **$111 a month**, starting in July. It is more than double the $50 you had guessed, but he will still be $37 a month better off than with no panels. Warn him that the bill itself won't seem to fall by the full amount, with a third person in the house.

    ## The message: no, thank you

    **Ondara Solar** ($7,650, 4.6 stars). They contract their installations out to Ladderman Site Services, who aren't accredited, and the rebate would be forfeited. Their 3.2% finance does not make up for it. Send this only after Quillon has confirmed the match.

    **Brindlecombe Solar** ($6,890, 4.9 stars). They are the cheapest and the best reviewed, and I would still keep away. The director, Gareth Ilverton, had a firm called Aurelic Home Power that was liquidated with customers' deposits, and the Averly Energy Commission has issued a notice.

    ## The call you don't need to make: a lender

    | | Out | Savings balance |
    |---|---|---|
    | Today | | $41,781 |
    | Roof | $12,870 | $28,911 |
    | Switchboard | $1,730 | $27,181 |
    | Panels | $7,650 | $19,531 |
    | Meter | $275 | $19,256 |
    | Rebate comes in | -$2,280 | $21,536 |

    You never get within $5,000 of your $13,500 cushion, so pay cash. Joel will probably offer Quillon's 4.3% plan, which with its fees costs $4,093 over five years. A home loan top-up at 8.4% would cost $6,338, and Wrenfold's green loan at 10.1% would cost $6,432. Keep it off the card too, at 21.2%. None of this touches Saver 2, which is Simone's.

    After the extra premium, the solar work (everything but the roof, $7,375 net) pays for itself in about four and a half years. Think of the roof as a bill from 2034 that has arrived early.

    ## Afterwards

    - 7 May: the roof is finished. Tell Joel that day, since his four weeks start then.
    - 4 June: installation.
    - 11 June: ask Quillon for proof that the claim has been lodged.
    - 24 June: deadline. Past this, the rebate shrinks to $798.

    Twenty days is a reasonable margin, but it relies on getting Garrowby's April slot, which I could not hold without committing you. If it has gone, any slot that finishes by about 25 May still works. The other thing outstanding is the price match, which so far is only Joel's word. Don't pay a deposit until you see it on paper.

    Keep the quotes, the approval letter and the final invoices together in one folder. You will want them for any warranty claim, and so will a future buyer of the house.
