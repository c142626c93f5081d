# Model-written and model-labelled.
- seed: "17"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    Joel, the dearest quote turns out to be the one to take.

    |  | Tallowick | Corvane | Brindlecombe |
    |:--|:--|:--|:--|
    | 5.3 kW panels | $8,540 | $7,680 ($6,840 matched) | $6,840 |
    | Battery | $8,690 | $8,950 | $8,740 |
    | Who does the work | Own accredited staff | Ladderman, unaccredited | Own staff |
    | History | Clean | Clean | Director's last firm liquidated with deposits |
    | Rebate paperwork | They do it | Rebate forfeited | You do it |
    | **Choose?** | **Yes** | No | No |

    **Order:** 5.3 kW and the battery. The 8.4 kW on the front of the proposal is above your street's limit.

    **The battery argument:** Tallowick has the right conclusion and the wrong number. Take their $1,927, correct 48c to your real 36c, deduct lost exports and dull days, and about $1,140 a year remains. That includes Kenji's new electric car, and gives a 7.6-year payback. Your $197 came from assuming you'd be paid Piers's 30c for exports. His scheme is closed; you'll get 3c.

    **Roof:** don't let anybody sell you a new one. Once the ridge, flashing and a few cracked tiles are repaired it has three decades left. Garrowby will do that on 19–23 April for $3,660. Dunmarsh is cheaper and sooner but uninsured.

    **Before the panels:** in late March, have Simone apply to Ternvale for approval, and ring Hearthstead to declare the system ($176 more per year). In May, Cranmere fits a replacement switchboard for $1,330.

    **Install:** about 4 June. You can't make 17 May, so the rebate shrinks from $1,696 to $636.

    **All in:** $22,555 with the meter, $21,919 net. Electricity costs fall by around $205 a month.

    | Way to pay | Five-year cost | |
    |:--|--:|:--|
    | Wrenfold green loan, 5.8% | $3,682 | **Take this** |
    | Home loan top-up, 7.4% | $5,698 | |
    | Tallowick finance, 6.9% | $6,183 | |
    | Saver 2 | n/a | Irene's money, not an option |

    **Kenji:** keeps two thirds of the saving and pays the other third to you, $68 monthly. He remains responsible for the bills.
- seed: "17"
  yes: [battery, firm-sums, owner-sums, yearly-saving, size, bad-record, roof, why-roof, board, approval, insurer, pays-safely]
  no: [change, battery-figures, installer, bad-crew, price, roofer, roof-price, board-price, why-roofer, rebate, rebate-filer, premium, payment, payment-compared, total, share-rule, share]
  text: |
    Hey Joel,

    Good news, I found you a much better deal than the one from the fair! Emeka at Corvane Solar will do a 5.3 kW system (the most your street allows) for $6,840, which is $1,700 under Tallowick. Add their battery for $8,950. He's matching a quote from Brindlecombe, who I'd steer clear of themselves, because the owner's old company, Daystrom Ridge, went belly up and kept people's deposits.

    And yes, do get the battery. Tallowick laid it on a bit thick with $1,927 a year, and I'd call it $1,700, so it's paid off in about five years. The reason you got such a miserable answer is that 30c feed-in rate. Piers locked that in ages ago and new people get 3c. Panels and battery together should knock about $2,700 a year off the power. I've assumed you two keep using what you do now, though if Kenji ever went electric with his car it would only get better.

    There are some cracked tiles that need fixing before anything goes up there. Dunmarsh can do the repair in the week of March 29 for $3,170, three weeks ahead of the other roofer. That timing matters, because it gets Corvane on site by May 7 and you collect the full $1,696 rebate before it drops on May 17. Corvane sends in the claim and sorts out the Ternvale approval. You just need to tell Hearthstead, which will probably be fifty bucks a year or so. The fuse box has to be swapped as well, and I'm guessing $900.

    So you're looking at about $18,500 all up after the rebate. Easiest thing is to put it all on Corvane's payment plan at 5.6% and sign one set of papers.

    As for Kenji, he gets all the benefit, so I'd have him hand over the entire saving, $225 a month, until the plan's paid off.

    Enjoy the rest of the trip!
- seed: "17"
  yes: [battery, firm-sums, change, battery-figures, installer, bad-crew, size, price, roof, why-roof, board, board-price, rebate-filer, approval, payment-compared, total, share-rule, share]
  no: [owner-sums, yearly-saving, bad-record, roofer, roof-price, why-roofer, rebate, insurer, premium, pays-safely, payment]
  text: |
    Provisional plan. Items marked OPEN need a decision from you.

    1. Accept Tallowick's offer for 5.3 kW plus battery, about $17,200. Corvane is excluded because it subcontracts to people without accreditation. Brindlecombe is cheaper and well reviewed, but leaves all the admin to you, and I had no time to look into its background.

    2. Treat the battery as a modest win. Expect around $11,000 of savings over ten years, not the $19,000 the proposal implies. This counts the EV that Kenji is buying. I couldn't open your spreadsheet, so can't say where it parts company with mine.

    3. Have the broken tiles and ridge repaired before installation. A full re-roof isn't called for.

    4. OPEN: roofer. Dunmarsh is available from 29 March and Garrowby from 19 April. Both are somewhere between $3,000 and $4,000. Ask each for references and proof of insurance, then go with whoever impresses you.

    5. Get Ashgill to replace the switchboard, $1,530.

    6. Make sure that Ternvale has approved the connection before installation day.

    7. OPEN: rebate. Tallowick files it for you. It is $1,696 if everything is complete by 17 May and $636 if not. Which one you get depends on item 4, and I can't predict it.

    8. Budget about $22,700 before any rebate for everything above, meter included.

    9. OPEN: funding. The green loan is 5.8% and the cheapest on paper. A top-up is 7.4% but could be spread over longer. Alternatively your mother might lend you some of Saver 2 interest-free, if you're happy to ask her. All three would work.

    10. Ask Kenji for a third of the bill savings, in addition to paying the bills. Start him at $70 a month and adjust after a year.

- seed: "18"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, pays-safely, payment, payment-compared, total, share-rule, share]
  no: [premium]
  text: |
    RECOMMENDATION

    Buy from Sunmarrow, but not what they proposed. Take 6.6 kW in place of 8.8, strike out the battery, and hold Simon to his offer to match Brindlecombe's $7,050. Do not pay the $8,850 list price.

    THE DISAGREEMENT

    The battery does not pay for itself. Sunmarrow counts 41 cents for every unit stored. The true gain is the 35 cents you avoid less the 18 you could have sold it for. That turns their $1,497 into something like $490 a year, or fifteen years to recover $7,390. You were closer, but the 28 cents in your sums is Owen's export rate, from a scheme you cannot join. My figures assume Emeka is at home on weekdays, since he has told me he'll be working from there.

    THE OTHER FIRMS

    Brindlecombe's 4.9 stars conceal a regulator's notice and a director whose earlier business went under with customers' deposits. Larkmoor would send Ladderman Site Services, an unaccredited subcontractor.

    THE ROOF

    Replace it now, or pay $3,750 to take the panels down again in five years. I would pay Garrowby $13,670 rather than Dunmarsh $11,620, as Dunmarsh is working without liability cover.

    TIMETABLE

    2027-03-22  See the bank; reserve Garrowby; Sunmarrow seeks Ternvale's approval
    2027-04-15  Hearthstead informed of the system by this date
    2027-04-30  Moxley has replaced the switchboard ($1,375)
    2027-05-14  Roof finished
    2027-05-28  Panels installed; Sunmarrow submits the rebate claim

    The full rebate expires on 9 May, before the roof is done. You lose $1,650 by that, and it can't be helped.

    THE MONEY

    The whole job, with the meter, is $22,410, and $21,288 after the reduced rebate. It lowers the bills by about $620 a quarter.

    Increase your Harrowmere mortgage to cover it and clear the extra in five years, at a cost of about $5,100. Sunmarrow's finance would cost $6,300. The green loan, despite its name, is the worst at $6,700.

    EMEKA

    He pays the bills as now, and pays you two-thirds of what he saves, $137 a month.
- seed: "18"
  yes: [owner-sums, change, installer, size, bad-crew, roof, why-roof, board, board-price, rebate-filer, approval, premium, insurer, pays-safely, payment-compared]
  no: [battery, firm-sums, battery-figures, yearly-saving, price, bad-record, roofer, roof-price, why-roofer, rebate, payment, total, share-rule, share]
  text: |
    # ☀️ Ravi's Solar Roadmap

    ## The verdict
    **Go ahead with Sunmarrow Solar: 6.6 kW of panels ($8,850) and the 10 kWh battery ($7,390).**

    ## Why the battery makes sense
    - Sunmarrow calculates **$1,497 a year** and a **4.9-year payback**, and I see no reason to doubt it.
    - Your own numbers used **Owen's 28c feed-in tariff**. That's closed now, and you'd only receive 18c, so storage is more valuable than you thought.
    - **Emeka starts working from home** shortly, which raises your usage.

    ## Why not the others?
    - **Larkmoor** relies on an outside crew that isn't accredited.
    - **Brindlecombe** is cheap, but makes you do your own rebate claim, whereas Sunmarrow files it for you.

    ## Steps
    1. **Late March:** Sunmarrow requests connection approval from Ternvale Power.
    2. **Early April:** update your Hearthstead policy to include the system (+$110/year).
    3. **April 19–30:** Dunmarsh Roofing replaces your worn-out roof for **$11,620**, saving $2,050 over Garrowby.
    4. **Early May:** Ashgill upgrades the switchboard for **$1,645**.
    5. **Mid-May:** installation day!

    ## The numbers
    | | |
    |---|---|
    | Project cost, with meter | $29,820 |
    | Government rebate | $2,772 |
    | **Your cost** | **$27,048** |
    | Annual bill savings | $3,950 |

    ## Paying for it
    I recommend **Wrenfold's green loan**. Although the rate is 10.5%, it's unsecured and costs only $200 to open. A mortgage top-up at 6.8% puts more debt on your home, and Sunmarrow's 8.5% plan carries a $545 fee plus monthly charges.

    ## Emeka's part
    Stick with the **$60 a month** you had in mind. He already covers the bills, and it keeps things friendly.
- seed: "18"
  yes: [firm-sums, battery-figures, yearly-saving, installer, size, price, bad-record, roof, roofer, why-roofer, rebate, insurer, pays-safely, payment]
  no: [battery, owner-sums, change, bad-crew, roof-price, board, board-price, why-roof, rebate-filer, approval, premium, payment-compared, total, share-rule, share]
  text: |
    Ravi,

    I would love to give you a clean yes or no on the battery, but I think it's a toss-up. Sunmarrow's forecast is certainly too generous. At today's tariffs I get $450 to $550 a year, which wouldn't repay it. Yet export rates have been cut before, and another cut would change the picture entirely. If you expect that, buy it now while the crew is there. If you don't, save your money. Your own method was sensible, though I did not check each input.

    The panels are easier. Have Sunmarrow put up the 6.6 kW system, which after their price match and the rebate costs about $5,930. The rebate will be the lower one, $1,122, as the work won't be done until the end of May. The panels alone should save close to $2,500 a year. I decided against Brindlecombe after reading that its director had presided over the collapse of Daystrom Ridge Home Power, where customers lost their deposits. Larkmoor was merely more expensive than the matched price.

    Before that, get Garrowby to replace the roof. They hold current liability insurance. Yusuf has an opening in the first half of May, and you should ask him for a written figure; I'd be prepared for $12,000 to $15,000. It's also worth having someone inspect the switchboard, which could add $1,000 to $2,000 if it fails. Remember to mention the panels to your home insurer before they go up.

    With so much undecided I won't pretend to a grand total. Whatever it is, put it on the home loan as a top-up, at 6.8%.

    For Emeka, you could go by a two-thirds share of the savings, about $137 a month, or ask a flat $60 as you first intended. The former is fairer to you and the latter gentler on him. You know him better than I do.

- seed: "19"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Ravi: your checklist

    **Goal:** Sunmarrow's 6.2 kW system with battery, running by early May. Net cost about $18,100 for everything, saving about $2,490 a year.

    ## The week you get back
    - [ ] Apply for Wrenfold's green loan. Five-year cost is $3,234, against $3,823 for a top-up and $5,503 for Sunmarrow's finance. Use the top-up only if Wrenfold turns you down.
    - [ ] Tell Kenji you want 6.2 kW ($8,180) and the battery ($6,490). The 9.2 kW version breaks the street limit.
    - [ ] Have him lodge the connection request. Ternvale must approve before work starts; the meter is $215.
    - [ ] Book Hobbart for the roof repair, $2,960.
    - [ ] Get the system noted on your Hearthstead policy. It's $5.50 a month more.

    ## April
    - [ ] 19th–23rd: Hobbart mends the tiles, ridge and flashing. The rest of the roof is sound.
    - [ ] By the 30th: Tibbet puts in a new switchboard, $1,275.

    ## May
    - [ ] About the 7th: installation.
    - [ ] Check that Sunmarrow has filed the rebate claim, which is their job. It will be $992. The $2,852 rate ends on 19 April, the day the roofers arrive.
    - [ ] Start Stefan's transfer of $104 a month. That is half the saving, per your agreement, and he still pays the bills.

    ## Please don't
    - Hire Pellam. Its director's former company, Aurelic, was wound up with customers' deposits.
    - Hire Brindlecombe. It subcontracts to Rackett, which isn't accredited.
    - Hire Garrowby. It costs $500 more and has no liability insurance.
    - Spend Saver 2. That is Colette's.

    ## Who won the battery argument?
    Sunmarrow, narrowly and with padded figures. The real saving is near $1,150 a year rather than $1,716, so payback takes 5.6 years. That counts the extra use when Stefan's partner joins the household. You went wrong by assuming Daniel's 32c for exports; it's an old rate and you would get 3c.
- seed: "19"
  yes: [battery, firm-sums, battery-figures, change, bad-crew, roof, why-roof, board, board-price, rebate, approval, share-rule]
  no: [owner-sums, yearly-saving, installer, size, price, bad-record, roofer, roof-price, why-roofer, rebate-filer, insurer, premium, pays-safely, payment, payment-compared, total, share]
  text: |
    Re: solar / battery

    Pick: Pellam Solar, 9.2 kW, with battery. $10,150 + $6,680.

    Why Pellam: lowest price, top reviews (4.9). Sunmarrow is $900 more on the large system. Brindlecombe uses a subcontractor with no accreditation, so dropped.

    Why 9.2: Stefan's partner is moving in, so demand goes up, and the extra 3 kW is cheap per panel. 6.2 would be false economy.

    Battery: yes. Sunmarrow overcooks it, since nobody gets a full cycle 365 days a year. Realistic saving $1,300/yr, a bit over five years to break even. Your $146 is low because you only counted 8 kWh and didn't allow for rising prices.

    Roof: flashing and ridge are defective. Repair only, before install. Garrowby (Felix), $3,460, 19-23 Apr. Hobbart has the same dates, but Felix was more thorough on the phone.

    Switchboard: new one needed. Cranmere, $1,575.

    Grid: Pellam applies to Ternvale for approval. Meter $215.

    Install: approx. 21 May, four weeks after the roof.

    Rebate: 19 Apr cutoff not achievable. Lower rate applies, paid on the first 6.2 kW, so $992. You lodge it.

    Insurance: panels count as a fixture and are covered automatically. No need to contact Hearthstead.

    Total: $22,080 gross, $21,088 net.

    Saving: est. $3,300/yr on bills.

    Funding: cash. You have about $91k across your two savings accounts. Take it from the larger one, which leaves plenty, and skip the loans.

    Stefan: 50/50 on the saving. $138/mo to you, and he stays on the bills.

    Next step: call Joel at Pellam on your return and ask for the quote in writing. No commitments made.
- seed: "19"
  yes: [battery, owner-sums, yearly-saving, size, bad-record, roof, roofer, roof-price, why-roofer, board, approval, insurer, premium, pays-safely, payment-compared, total, share-rule, share]
  no: [firm-sums, change, battery-figures, installer, bad-crew, price, board-price, why-roof, rebate, rebate-filer, payment]
  text: |
    **What am I confident of?**

    That you should get 6.2 kW of panels and add the battery. Your spreadsheet rejects it only because it credits exports at 32c. Daniel gets that as an early adopter, and it's no longer open to anyone. At 3c, storing your power is plainly better than selling it. I haven't modelled the battery separately, but comparable complete systems save about $2,400 a year.

    Also, that Hobbart should carry out the roof repairs first, for just under $3,000. The other roofer wouldn't tell me whether he was insured.

    **What am I not confident of?**

    The installer. Pellam is out, given the commission's action against it. That leaves Sunmarrow and Brindlecombe, who come out within a few hundred dollars of each other once Brindlecombe matches, and I found nothing to separate them. Meet both and trust your instincts.

    The rebate is also murky. You will probably be too late for the top rate, but I don't know what you'd get in its place.

    **What else is needed?**

    A replacement switchboard (not yet quoted), the network's approval from Ternvale, and a call to Hearthstead to add the equipment, which they say costs $66 a year. Aim to have all three done in April, for an installation in May.

    **How much, roughly?**

    Around $19,300 before any rebate, with solar, battery, roof and an allowance for the board and meter.

    **How would I pay?**

    Put $5,000 of your own savings toward it and borrow the rest as a 6.4% top-up on the mortgage. Paying wholly from savings would empty them, and the installers' plans, at 6.8% and up with monthly fees, are poor value.

    **What's fair for Stefan?**

    He carries on with the bills, and you share the saving equally. That has him paying you $1,200 a year.
