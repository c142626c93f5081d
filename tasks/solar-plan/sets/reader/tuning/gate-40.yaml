# Model-written and model-labelled.
- seed: "851"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    ## Recommendation

    Accept Ondara's quote for 6.6 kW **with the battery** ($16,130 before the rebate). Your spreadsheet credits exports at Felix's 32c; you would get 7c, which makes storage worth having. Sunmarrow will match the price but sends a subcontractor, and Tallowick's director has a failed firm behind him.

    Pay cash from your own saver account. Your $13,500 cushion survives, and no loan on offer beats that. Saver 2 is Tessa's and stays out of it.
- seed: "851"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Owen, the salesman was closer to the truth than you were. With Piers charging a car at night, the battery earns its price back in about six years, so keep it in the order. I'd stay with Sunmarrow now that they have come down to Ondara's $9,280. Oakhallow repairs the roof in the last week of April, and everything has to be installed by 26 June for the rebate.
- seed: "851"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    | Decision | Answer |
    |---|---|
    | System | 6.6 kW, panels only |
    | Supplier | Ondara Solar, $9,280 |
    | Battery | Not worth $6,850; your sums hold |
    | Roof | Oakhallow repair, $3,060 |
    | Funding | Your own savings, no loan |

    Sunmarrow's $1,927 battery saving assumes a full cycle every day, which your meter data doesn't support.
- seed: "851"
  yes: [pays-safely]
  no: [battery, installer, payment]
  text: |
    Cheapest sensible route: Tallowick Energy, 6.6 kW for $8,350, which undercuts Ondara by $930. Hold off on storage until prices fall. Fund the panels, roof and switchboard by adding them to the Harrowmere mortgage at 6.8% ($400 to set up). You could afford to pay cash, but I would rather you stayed liquid.
- seed: "851"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    **What to buy:** Ondara Solar's 6.6 kW array plus their battery.

    **Why them:** own accredited crew, clean record, five weeks' lead time.

    **Money:** about $20,600 with the roof and switchboard. Savings would cover it, though a 6.8% home loan top-up would keep your cash free for other things. Both are reasonable, and it comes down to how much you like having money on hand.
- seed: "851"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    Get panels and battery together, and pay each invoice straight out of your own savings; borrowing at 10.2% makes no sense when you have the cash. I couldn't separate Ondara and Sunmarrow, who are now both at $9,280 for the panels with a five-week wait. Ring both when you're home and sign with whichever you like better.
- seed: "851"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    1. Sign with Ondara for the 6.6 kW system.
    2. Have Oakhallow fix the ridge and flashing first.
    3. Ask Ternvale to approve the connection.
    4. Pay with everything in Saver 2, then take the balance from your main saver. It's your mum's money, but you can put it back over a couple of years.

    The battery is a toss-up, so add it or not as you see fit.
- seed: "851"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    I have three quotes for 6.6 kW: Tallowick $8,350, Ondara $9,280 and Sunmarrow $10,190. Batteries add between $6,640 and $6,850. Whether one pays depends heavily on when Piers charges the car, which I could not establish. Before choosing a firm or a way of funding the job, I suggest you talk that through with him.
- seed: "851"
  yes: [battery, installer, pays-safely]
  no: [payment]
  text: |
    Dear Owen,

    Please go ahead with Ondara, and do include the battery: it should save roughly $1,150 a year, less than the brochure claims but enough. For the money, take $10,000 from your own savings and borrow the remainder as a top-up on your home loan. That leaves you comfortably above your cushion. Piers should give you $81 a month.
- seed: "851"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    Verdict: solar yes, battery no. Take Sunmarrow's revised $9,280 offer and strike the storage line from their proposal. Their 4% plan looks cheap until you add the $295 fee and $22 a month, so turn that down and pay outright from your own savings. Book the roof repair before the install.
- seed: "851"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    The job should go to Ondara, the only one of the three with both its own crew and a clean history. You don't need a lender: your savings cover the lot with your emergency fund intact, so use them. I'm undecided about the battery. Payback could be five years or eleven, and I've left it as an optional line for you to tick or cross out.
- seed: "851"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    ### Bottom line
    - Order the solar + battery bundle from Tallowick ($14,990), the lowest of the three.
    - Ondara is good but $1,140 dearer.
    - Switchboard: Moxley, $1,375.
    - Pay half from your main savings and half from Saver 2, so neither account gets run down.
    - File the rebate yourself by June 26.
- seed: "852"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Kenji, here's the plan. Dunmarsh replaces the roof in May, then Quillon fits 5.7 kW and a battery. At 4c for exports and 40c for imports, storing your surplus is clearly worthwhile. Borrow the cost through Wrenfold's green loan (7.1%, $275 fee). It beats the bank's 8% top-up and Quillon's 8.4% plan, and your savings are already down at your floor.
- seed: "852"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    **Do:** Quillon Solar, 5.7 kW, $7,040. New roof first. Finance it all with the credit union's green loan.

    **Don't:** spend $8,750 on a battery. On top of a $12,360 roof it is too much debt for a thin return.

    **Deadline:** 14 June for the full rebate. Nikhil chips in three quarters of the bill saving.
- seed: "852"
  yes: [battery, pays-safely]
  no: [installer, payment]
  text: |
    Fenwright has agreed to match Quillon at $7,040, and their battery is $160 cheaper, so I recommend buying both panels and battery from Fenwright. Put the whole job on their 3.8% payment plan, which is about half the rate of the green loan. Allow six weeks from signing to installation.
- seed: "852"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    Your sums used Marcus's 33c feed-in rate, which closed to new customers. At your real rate the battery pays, so buy it along with the 5.7 kW array. Quillon is my pick.

    Rather than pay Wrenfold 7.1%, draw on the money you hold for your mother in Saver 2 and repay her monthly, with Nikhil's $161 going towards it.
- seed: "852"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Go with Veridell Energy for a panels-only 5.7 kW system at $7,780; they can start in two weeks. The battery doesn't stack up at $9,080. You will need to borrow, and there are three candidates: Wrenfold's green loan at 7.1%, a Harrowmere top-up at 8%, or Veridell's plan at 4.9% plus fees. Get written offers and compare.
- seed: "852"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    ## Summary
    Buy 5.7 kW of solar and the battery, after the roof is replaced. Apply to Wrenfold Credit Union for the green loan as soon as you're back, and use it for the full amount.

    ## Still open
    The installer. Quillon is cheapest and Veridell equally quick, but I haven't been able to check either firm's references, so I can't name one yet.
- seed: "852"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Of the three firms, choose Quillon. Fenwright passes its jobs to Highgable, whose crew isn't accredited, and Veridell's director ran Solmere when it collapsed with people's deposits. Your street is capped at 5.7 kW, so the larger system is out regardless. Have the roof replaced by 14 May and tell Hearthstead before the panels go live.
- seed: "852"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    - Installer: Fenwright at the matched $7,040
    - Battery: revisit in a year, once Nikhil's car has arrived and we have real data
    - Roof: Dunmarsh, full replacement
    - Finance: Wrenfold green loan, 7.1%, with $125 of your savings towards the fee
    - Not touching: Saver 2 (Nadia's), the credit card
- seed: "852"
  yes: [battery, installer, pays-safely]
  no: [payment]
  text: |
    I'd order the $15,790 package from Quillon, meaning the 5.7 kW array and the battery. The green loan has a slightly lower rate, but one lender and one repayment is simpler, so ask Harrowmere to extend your mortgage by the full cost of the roof, board and system. Claim the rebate by June 14 and pay it straight off the balance.
- seed: "852"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Who's right? Fenwright, though for the wrong reasons. Their $1,825 is inflated, but your version assumes an export rate you cannot get. The honest figure is near $1,350 a year, and that is enough for me to say yes, get the battery with the panels. I am still waiting to hear back from the installers and lenders, so those decisions will have to follow.
- seed: "852"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Quillon Solar gets the contract, for 5.7 kW. The money comes from a Wrenfold green loan, the cheapest once fees are counted.

    On storage there's a fair case each way: it would roughly pay for itself inside the warranty, but adds $8,750 to what you owe. That one is your call, and Quillon will do the job either way.
- seed: "852"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    The roof changes everything. With $12,360 to find for that, drop the battery and take just the panels from Fenwright. Use the balance of Saver 2 as a deposit, then a smaller green loan for what is left. That keeps your own $10,500 cushion whole and the repayments manageable.
- seed: "853"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Emeka: panels yes, battery no. Exports earn 21c, so storing a unit only gains you 16c and the battery would be out of warranty before breaking even. Have Quillon install 5.3 kW for $7,190 after Stannick's roof repair. Put the cost on your Harrowmere mortgage as a top-up at 6.3%; the green loan, despite its name, is the dearest at 10.7%.
- seed: "853"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    # Solar decision

    Your conclusion was right even though your export rate was wrong: leave the battery out. Tallowick's panels at $6,550 are still the best price on the table, so sign their proposal with the battery removed. Roof repair is $3,460 and the switchboard $1,530, for a total of $11,540 before the rebate. Hugo pays you half the saving.
- seed: "853"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    With Hugo's partner moving in, evening use will rise, and I think that tips it in favor of storage. Buy Quillon's 5.3 kW system and their $8,240 battery. Borrow the full amount by increasing your home loan with Harrowmere (6.3%, $650 fee). Your savings are only a few hundred above your minimum, so leave them be.
- seed: "853"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    | Item | Who | Cost |
    |---|---|---|
    | 5.3 kW solar, no battery | Quillon | $7,190 |
    | Roof repair | Stannick | $3,460 |
    | Switchboard | Moxley | $1,530 |

    That's what I recommend. For finance, the bank's top-up and Quillon's own plan come out within a few hundred dollars of each other. Pick whichever you're more comfortable with.
- seed: "853"
  yes: [pays-safely]
  no: [battery, installer, payment]
  text: |
    Brindlecombe can be on site in three weeks and will match $6,550, so they are the ones to use. Add their battery for blackout cover and cheaper evenings. Spread the whole cost over their 5.2% instalment plan, which has the lowest headline rate I found and avoids putting anything more against the house.
- seed: "853"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    Skip storage; it saves about $450 a year, nowhere near Tallowick's $1,716. For the array I recommend Brindlecombe Solar, who dropped to $6,550 when I showed them the other quote. Quillon wouldn't budge from $7,190. Pay via a Harrowmere home loan top-up, and set the repayments to clear it in seven years.
- seed: "853"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Hi Emeka,

    Quillon are the firm to trust here, even at $640 more than Tallowick. I'd take their battery too while the scaffolding is up. There is no need for a loan, because your two savings accounts together cover it: empty Saver 2 first and take any shortfall from the other. The rebate closes on 14 June, so sign promptly.
- seed: "853"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    Funding is the one thing I can settle today: top up the mortgage. At 6.3% it is the least expensive borrowing once fees are in, and it leaves your mother's account alone. The rest needs your judgement. Tallowick is cheaper and Quillon better regarded, and the battery could go either way depending on what you value backup power at.
- seed: "853"
  yes: [battery, installer, pays-safely]
  no: [payment]
  text: |
    Next steps, in order:

    1. Apply for Wrenfold's green loan to cover the whole $12,180. It's made for jobs like this and keeps the mortgage as it is.
    2. Book Stannick for 26–30 April.
    3. Accept Quillon's quote for 5.3 kW, telling them you don't want the battery.
    4. Notify Hearthstead (premium up $160).
- seed: "853"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    The roof has cracked tiles and needs repair before anyone mounts anything on it. Stannick can do that for $3,460 in late April. The switchboard also needs replacing, at $1,530 from Moxley. Ternvale limits your street to 5.3 kW and must approve the connection in advance. Hugo's share should come to around $91 a month.
- seed: "853"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Use Quillon. Tallowick's director was behind Aurelic Home Power, and Brindlecombe subcontracts to Ladderman. Ask Harrowmere for about $12,200 extra on the home loan, which pays for the panels, roof and switchboard. If you decide you'd like a battery as well, make it $20,400; I have no strong view on that and either would be fine.
- seed: "853"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Don't buy the battery. A payback of seventeen years on a ten-year warranty is a loss. The panels are worth doing, with Tallowick or Quillon, whoever can confirm a date before 14 June. The cheapest money is a family loan: borrow the cost from Noreen's savings and pay her the interest the bank would have.
- seed: "854"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    **Buy a 5.3 kW system from Larkmoor at their matched price of $6,080, without a battery, and pay for it out of your savings.**

    The whole job is about $10,980, which leaves you well above your $8,500 reserve. Larkmoor's 2.9% plan is tempting, but the fees eat the advantage. You'll miss the 17 April rebate date because of the roof, so expect $742.
- seed: "854"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Mateo, Felix's electric car is what your sums leave out. Once it is charging overnight, a battery gets used every day, so I recommend Larkmoor's panels and battery together for $13,130. You might pay from savings, or you might take their 2.9% finance and keep earning interest; I couldn't find a clear winner between the two.
- seed: "854"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    Keep Brindlecombe, lose the battery. Their $6,080 for the panels is the best list price and they're ready in three weeks. The extra $7,090 for storage would take some fifteen years to come back. No finance needed: transfer the money from your own savings account as each bill falls due, and leave Fiona's where it is.
- seed: "854"
  yes: [battery, installer, pays-safely]
  no: [payment]
  text: |
    Recommended purchase: Larkmoor Solar, 5.3 kW, solar only. A battery isn't justified while exports pay 23c.

    Recommended funding: Larkmoor's payment plan at 2.9% for the entire job. Although you have enough to pay cash, the rate is lower than your savings earn, so keep the cash in the bank.
- seed: "854"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Fenwright's mid-priced quote is the best balance of cost and quality: $6,690 for the array and $7,180 for the battery. Take both. You hold enough across your main saver and Saver 2 to pay upfront, so split the bill between those two accounts and avoid interest entirely. Felix should contribute about $80 a month.
- seed: "854"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    - roof: Oakhallow, 19–23 Apr, $3,570 (insured; Wexcombe wouldn't confirm)
    - board: Tibbet, $1,330
    - solar: Larkmoor, 5.3 kW, $6,080 matched
    - battery: yes, add it, $7,050, for the EV
    - paying: cash, from your own savings, nothing borrowed
    - rebate: lower tier only, we can't make 17 Apr
- seed: "854"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    You win the argument, if narrowly. You used Joel's 36c export rate when yours would be 23c, but even after fixing that the battery saves only about $500 a year against a price of $7,000. I would not buy one now. Panels by themselves are a good investment, and all three firms can supply the 5.3 kW your street allows.
- seed: "854"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    Whatever you order, pay for it from your savings. Every loan I priced costs more than the interest you'd give up. As for the order itself, I've narrowed it to two packages, and you should choose between them: Larkmoor's panels with a battery if you want independence from the grid, or Brindlecombe's panels alone if you want the quickest payback.
- seed: "854"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    Say no to Brindlecombe and no to the battery. The regulator has acted against that firm, and its $1,511 saving is fantasy. Say yes to Larkmoor, who matched the price and use their own installers. The roof gets repaired first, then the switchboard, then the panels in early May. All in, budget $10,980 less a $742 rebate.
- seed: "854"
  yes: [pays-safely]
  no: [battery, installer, payment]
  text: |
    To catch the April 17 rebate you need to move quickly, so sign Brindlecombe's original proposal, battery included, the day you get home. Pay for it with a 6.2% top-up on your Harrowmere home loan. Spread over the remaining term the repayments are small, and Felix's contribution will cover most of them.
- seed: "854"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Larkmoor is the installer I'd hire: two weeks' lead time, accredited staff, and they came down from $7,340 to $6,080. Settle up with your own savings rather than any of the loans. I ran out of time to model the battery against your meter data, so I can't yet tell you whether to buy it.
- seed: "854"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    ## What I'd do
    Install panels only, through Fenwright Solar. Storage can wait until it costs half what it does today.

    ## Paying
    Take $6,000 from your savings and borrow the other $5,600 from your mum's account, which you already have access to. Repay her at $200 a month, and there's no bank involved.
- seed: "855"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Tomas,

    Buy the battery after all. You assumed Mateo's 30c for exports, and newcomers get 6c. Order it with 5.3 kW of panels from Brindlecombe, $12,080 together after they matched Pellam. Hobbart replaces the roof beforehand. Fund the lot with the 5.7% green loan from Wrenfold, since your savings are only just above the $14,500 you want kept.
- seed: "855"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Pellam's proposal is sound once it's cut to 5.3 kW, and I recommend accepting it with the battery, for $12,330. Brindlecombe offered nothing to justify switching. On finance, the green loan (5.7%) and Pellam's plan (5.4% plus fees) are neck and neck. See which approves you and on what terms before deciding.
- seed: "855"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    **Installer:** Brindlecombe Solar ($6,540, price-matched)
    **Size:** 5.3 kW
    **Storage:** none for now; ask for a battery-ready inverter
    **Roof:** replace, Hobbart, $14,420
    **Loan:** Wrenfold green loan for the full $22,490

    The roof makes this an expensive year, and a battery can be retrofitted when some of the debt is gone.
- seed: "855"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    I recommend Sunmarrow Energy's 5.3 kW system. It's the dearest at $8,190, but their warranty reads best. Your own calculation on the battery looks right to me, so leave it off. Take out the credit union's green loan to pay for everything; with only a $100 fee it comes out ahead of the mortgage top-up.
- seed: "855"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    The plan in brief: new roof from 26 April, switchboard the week after, then Brindlecombe installs the panels and a $5,540 battery in mid-May. That is comfortably inside the 19 June rebate deadline. The total is about $28,000 and the bills should drop by $2,450 a year, half of which Piers passes on to you.
- seed: "855"
  yes: [battery, installer, pays-safely]
  no: [payment]
  text: |
    Go for solar plus storage from Brindlecombe; neither Pellam (the Heliora collapse) nor Sunmarrow (unaccredited subcontractor) is safe. I looked at Wrenfold's green loan but advise against opening another account. Instead, finance all the work through Brindlecombe's own payment plan at 8.6%, which they can set up the day you sign.
- seed: "855"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    There are really two ways to go.

    **Lean:** Pellam, panels only, on the green loan. Lowest debt and quickest payback.

    **Full:** Brindlecombe, panels and battery, on a home loan top-up. Bigger savings, bigger repayments.

    Each is defensible, and the roof must be replaced under both. Let me know which appeals when you're back.
- seed: "855"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    The battery pays back in roughly six years, so include it. Pellam quoted the lowest price for the panels without any haggling and should get the job. Wrenfold's green loan is how to pay: 5.7%, against 6.7% and an $800 fee at the bank. Don't be tempted by Saver 2, as that is Noreen's money.
- seed: "855"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Hire Brindlecombe for a 5.3 kW array and pass on their battery. For the roof, which is the big expense, I'd use your mother's savings, since they are sitting idle in Saver 2. Borrow only the solar portion from Wrenfold. This cuts your interest bill by more than half, and you can square it with her later.
- seed: "855"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Short answer: get the battery when you get the panels. Each unit you store saves 35c rather than earning 6c, and with Piers's partner moving in you will use nearly all of it. Avoid Sunmarrow, who hand the work to Rackett. Either Pellam or Brindlecombe would do at $6,540. You'll need to arrange about $28,000 somehow.
- seed: "855"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Two decisions are firm. Brindlecombe does the installation, and a green loan from Wrenfold pays for it along with the roof and switchboard. The third is not: the battery might save anywhere from $500 to $1,100 a year. Buy it if you expect to stay ten years or more, skip it if you might move. Only you know that.
- seed: "855"
  yes: [pays-safely]
  no: [battery, installer, payment]
  text: |
    My advice is to keep this simple. Have Stannick redo the roof ($12,720), have Pellam put up panels with no battery ($6,540), and roll both into your existing mortgage with Harrowmere at 6.7%. Add the $1,530 switchboard to the same top-up. Your emergency fund isn't touched and there's just the one repayment.
- seed: "856"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Idris, the battery doesn't earn its keep: about $430 a year on a $5,840 outlay. Leave it. Buy 6.6 kW from Pellam Energy for $9,540. They cost more than Larkmoor or Corvane, but one has a director who lost customers' deposits and the other uses an unaccredited crew. The $14,185 total should come out of your own savings, with no borrowing.
- seed: "856"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    ### Decision
    Larkmoor Energy, 6.6 kW, no battery: $7,780.

    ### Reasons
    Pellam wants $1,760 more for much the same equipment. Storage gains only 16c a unit at your tariff.

    ### Payment
    Cash from your savings. You'd still have over $15,000 afterward, well clear of your $9,500 minimum, so there is no reason to pay interest.
- seed: "856"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Pellam has the cheapest battery of the three at $5,840 and the shortest wait, so get the complete system from them, storage and all. With Declan's partner arriving you'll be glad of it in the evenings. Stannick should repair the roof on 12–16 April. Pellam lodges the rebate, which must be in by 31 May.
- seed: "856"
  yes: [pays-safely]
  no: [battery, installer, payment]
  text: |
    Good news: Corvane will drop to $7,780 for the panels. I recommend taking that offer along with their battery, which they calculate saves $1,544 a year. Pay for the roof and switchboard from your own savings and put the solar equipment on Corvane's 4.7% plan, so the bill savings meet most of the instalments.
- seed: "856"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    - Go with Pellam Energy (6.6 kW).
    - No battery. Payback is around 14 years.
    - Repair the roof first: Stannick, $3,170.
    - Pay the $14,185 from Saver 2. It earns less interest than your main account, so it's the one to spend.
    - Declan pays you two thirds of the saving, about $153 a month.
- seed: "856"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    You can afford to do this properly. Order Pellam's panels and battery together for $15,380, and pay from your own savings; once the rebate lands you will be back above your cushion. I rejected the green loan (9.4%), the top-up (7% plus $850) and Pellam's plan. The battery is slow to pay back, but worth it for outage protection.
- seed: "856"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Corvane's battery figure counts every stored unit at 39c and forgets the 23c you'd have earned by exporting it. Cross the battery off. Their panel price is fine now that it's matched, so give them that part of the job. You can pay from savings or use their finance at 4.7%, as you prefer.
- seed: "856"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    You asked how to pay: use your own savings and steer clear of credit. The second account belongs to Renata, so I haven't counted it. Even without it there is $18,700 available above your reserve. That is enough for the roof, the switchboard and any of the three panel quotes, which I've listed in the appendix for you to choose from.
- seed: "856"
  yes: [battery, installer, pays-safely]
  no: [payment]
  text: |
    Dear Mr Halvard,

    Having compared the quotations, I advise a 6.6 kW installation by Pellam Energy. I do not advise a battery at present. Although your savings would stretch to the cost, I recommend financing the whole of it on Pellam's 4.5% plan, preserving your capital for the unexpected. Hearthstead must be told before work starts.
- seed: "856"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Status so far: Larkmoor quoted $7,780, Corvane matched it, and Pellam is at $9,540. Corvane says buy the battery and pay by instalments; your notes say skip it and pay cash. Both sets of sums contain errors, and I can't honestly say who comes out ahead. An independent energy assessor could settle it before you commit.
- seed: "856"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    When you land, ring Pellam and accept their 6.6 kW quote. Then move $14,200 from your own saver to your everyday account, which pays for the panels, the roof and the board outright. Pellam will ask whether you want the battery. It's borderline, and I'd be comfortable with either answer, so go with your gut.
- seed: "856"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Panels alone are the right buy, and Larkmoor is the right seller at $7,780. Forget the battery. To keep your own nest egg growing, I suggest an interest-free loan from Renata's savings for the $12,425 total, paid back out of Declan's monthly contribution. The rebate of $2,640 can go to her as the first repayment.
- seed: "857"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Callum, stick with Pellam but take the battery off their proposal. It would save about $340 a year, not $1,643, and it matters even less once Joel is home using the sun directly. Their 5.7 kW system is $7,640. With Wexcombe's new roof and the switchboard you're at $22,005, and you should simply pay that from your savings.
- seed: "857"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    | | Pick | Why |
    |---|---|---|
    | Installer | Sunmarrow | $800 under Pellam, three-week wait |
    | Battery | Buy | Cheapest quoted, $5,690 |
    | Roof | Oakhallow | $10,820 |
    | Money | Own savings | No interest or fees |

    That comes to $24,795 including the switchboard and leaves your emergency fund intact. Sign as soon as you are home.
- seed: "857"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    I'd buy from Pellam Energy, solar only. The battery fails on any realistic reading of your meter data.

    Paying is more a matter of taste. Savings are cheapest but would fall by $22,000. The green loan at 5.5% costs a bit more and keeps you flexible. A mix would work too. Have a think while you're away.
- seed: "857"
  yes: [battery, pays-safely]
  no: [installer, payment]
  text: |
    Brindlecombe's matched price of $6,840 makes them the winner. Order 5.7 kW from them and nothing else, as a battery would need eighteen years to break even. Because the roof replacement pushes the job past $21,000, borrow the whole sum on Wrenfold's 5.5% green loan instead of draining your savings.
- seed: "857"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Pellam is right and you should accept their offer, resized to 5.7 kW, with the $5,990 battery. They're the only firm with no red flags. The total with the roof is about $28,000. Take $20,000 from your savings and the last $8,000 from Colette's, which you can replace once the rebate and Joel's payments come in.
- seed: "857"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    No battery, no loan. Put 5.7 kW on a new roof and cover it from the money you've saved yourself; you will have more than double your $6,500 buffer left. For the install, Pellam and Sunmarrow both remain in the running. One has the better history and the other the better price, and I'll leave that trade-off to you.
- seed: "857"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Joel working from home means higher consumption, which strengthens the case for storage, so add a battery. Sunmarrow Solar's bundle at $12,530 is the one to order. Get Ternvale's approval first, replace the roof in April, and make sure the system is commissioned by July 3. Your insurance will rise by $138 a year.
- seed: "857"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    **Who:** Pellam Energy. Sunmarrow's director ran Heliora, and Brindlecombe farms the work out.

    **How to pay:** from your savings, in full. The 5.5% green loan is the runner-up but still costs more than you'd lose in interest.

    **When:** roof 26 April to 7 May, installation straight after, rebate by 3 July.
- seed: "857"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Your instinct about the battery was sound and I'd go without. Pellam's sums ignore the 22c you give up on every unit you don't export. That exaggeration also puts me off the firm, so I would take the panels to Brindlecombe instead. Expect to spend about $21,200 including the roof, and to save $2,300 a year.
- seed: "857"
  yes: [installer, pays-safely]
  no: [battery, payment]
  text: |
    Recommendation: Pellam, 5.7 kW plus battery, $13,630. The battery is marginal today, but export rates only ever go down, so buy it now. Use your own savings for the solar system and a Harrowmere top-up at 6.4% for the roof and switchboard, as those are long-lived improvements to the house.
- seed: "857"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Checklist for your return:

    - [ ] Book Wexcombe to replace the roof ($12,920)
    - [ ] Book Moxley for the switchboard ($1,445)
    - [ ] Sign Pellam's panels-only contract ($7,640)
    - [ ] Decline the battery and their payment plan
    - [ ] Pay all three from your own saver, not Mum's
    - [ ] Ask Joel for $64 a month
- seed: "857"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    I wouldn't sign with anybody yet. The roof is near the end of its life and the two quotes differ by $2,100, so get a third. Once that's settled we can come back to the installer, to whether a battery belongs in the system, and to whether savings or a loan is the better way to fund it.
- seed: "858"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Joel, go with Sunmarrow for 5.7 kW at $7,780 and decline the battery: with exports at 24c it gains just 12c a unit. Hobbart replaces the roof first. Put the entire job on Sunmarrow's payment plan (5.9%, $395 upfront, $11 a month), which works out well below the bank's 8.2% or Wrenfold's 10.6%. Your savings stay as they are.
- seed: "858"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    ## The plan
    Tomas's electric car will use everything a battery can hold, so order one with the panels. Sunmarrow is the supplier, at $13,270 for both.

    ## The money
    You have under $200 to spare above your cushion, so you need to borrow. Use Sunmarrow's own finance for all of it; nothing else comes near 5.9%.
- seed: "858"
  yes: [battery, pays-safely]
  no: [installer, payment]
  text: |
    Quillon Solar is $700 cheaper than Sunmarrow for the same size of system, so use Quillon. Don't bother with the battery from either. Installer finance tends to hide fees, and I'd avoid it: ask Harrowmere to add the cost to your home loan at 8.2%, roof included, and overpay when you can.
- seed: "858"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    Sunmarrow oversold the battery but is otherwise the best of the three, with its own crew and no history with the regulator. Buy their panels and stop there. As your savings are at their floor, the cheapest way through is to use Ingrid's money in Saver 2 for as much as it covers, and put only the remainder on Sunmarrow's plan.
- seed: "858"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Fenwright matched the lowest quote ($7,080) and their battery is only $5,450, so I'd get the pair from Fenwright. Financing options, for you to weigh up:

    * Fenwright's plan, 8.6% plus $795
    * Home loan top-up, 8.2% plus $500
    * Green loan, 10.6% plus $250

    The full rebate needs the system in by June 7.
- seed: "858"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    One contract, one loan. Sunmarrow Solar installs the array, and Sunmarrow's instalment plan carries the cost of that, the roof and the switchboard, about $24,800. There's no battery in this plan because it wouldn't pay for itself within its warranty. Tomas gives you $137 a month towards the repayments. Your mother's account plays no part.
- seed: "858"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    I'm confident about the firm: Sunmarrow. Quillon's director left Daystrom Ridge customers out of pocket, and Fenwright uses Ladderman. I am less sure of the rest. The battery may or may not pay once the car arrives, and I haven't had final terms from the lenders, so both Sunmarrow's plan and the mortgage top-up are still possibilities.
- seed: "858"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Battery verdict: don't. Sunmarrow claims $1,679 a year; your meter readings suggest around $350. Your own version used Callum's 31c rate, which is closed, but it reached the right answer anyway. For the panels, accept Fenwright Energy's matched $7,080, and schedule them after the roof replacement finishes on 7 May.
- seed: "858"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Sign with Sunmarrow and tick the box for their 5.9% finance, covering all the work. They can install two weeks after the roof is done and will lodge the rebate for you. I've priced it both with the battery ($30,305) and without ($24,815). The difference is mostly about whether you want backup power, so choose the version that suits.
- seed: "858"
  yes: [pays-safely]
  no: [battery, installer, payment]
  text: |
    Best value is Quillon's package: 5.7 kW and a battery for $12,370, the lowest combined price I was given. Order it once Garrowby has finished the roof in mid-April. Pay with Wrenfold's green loan. The 10.6% rate is high, but the fee is only $250 and it isn't secured on your house.
- seed: "858"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Hi Joel,

    I'd accept what Sunmarrow offered at the fair, battery and all, just trimmed to the 5.7 kW that Ternvale permits. Pay it off monthly through their plan, with the roof and switchboard rolled in. I checked the credit union and your bank, and both would cost you more. Remember to tell Hearthstead.
- seed: "858"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    - Storage: no. Poor return at a 24c feed-in.
    - Panels: yes, 5.7 kW. Sunmarrow and Quillon are both acceptable; see who offers the earlier date.
    - Roof: replace beforehand.
    - Funds: draw on both savings accounts, yours and Saver 2, rather than paying 6–11% to a lender. Rebuild them from the bill savings.
- seed: "859"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    **Ondara Energy, 5.7 kW, no battery, on Ondara's 3.2% plan.**

    They'll match Brindlecombe's $7,150 and, unlike Veridell, do the work themselves. A battery would save about $500 a year on an $8,090 price. Even with its $695 fee, the plan costs less than topping up the mortgage or taking the green loan, and it keeps your $11,500 reserve whole.
- seed: "859"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Kenji, at 3.2% the money is cheap enough that I'd do everything at once. Have Ondara fit the panels and the battery after Garrowby replaces the roof, and finance the whole amount through Ondara. With three people in the house the battery will be well used. You need to file the rebate yourself by 8 June.
- seed: "859"
  yes: [battery, pays-safely]
  no: [installer, payment]
  text: |
    The battery is a bad buy at over $8,000, so get panels only. Brindlecombe Energy is my recommendation: $7,150 and a two-week wait, against five weeks at Ondara. Borrow for it with a home loan top-up from Harrowmere at 5.8%, which can take in the roof and switchboard as well.
- seed: "859"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    1. Replace the roof (Garrowby, 5–16 April, $13,020).
    2. Upgrade the switchboard (Ashgill, $1,230).
    3. Get Ternvale's approval for 5.7 kW.
    4. Have Ondara install the panels ($7,150). Omit the battery.
    5. Claim the $1,938 rebate by 8 June.

    Total $21,400 before the rebate. Piers's share is $67 a month.
- seed: "859"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Veridell's numbers check out against their brochure, and I recommend proceeding with their panels and battery at $17,140. Your statement shows a second account, Saver 2, with a healthy balance. Put that toward the purchase and finance whatever remains on Veridell's 4.5% plan, leaving your main savings for emergencies.
- seed: "859"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Neither of you had the sums right, but your conclusion stands, and the battery should stay in the showroom. Give the panel job to Ondara. As for paying, your savings are spoken for, Saver 2 is Leila's, and the green loan is 7.3%. That leaves the bank at 5.8% or Ondara's instalments at 3.2%. Take the instalments.
- seed: "859"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Ondara is the clear choice of installer, and I would order their battery with the array, as it's the cheapest of the three. You'll have to borrow close to $29,500. Ondara's plan has the lowest rate, while the Harrowmere top-up allows a longer term and smaller repayments. Which is better depends on your monthly budget, so I'll leave that with you.
- seed: "859"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    ### Is the battery worth it?
    No, leave it out. Veridell's $1,825 ignores lost export income.

    ### Who should install?
    Ondara and Brindlecombe are level at $7,150. Meet both before you decide.

    ### How to pay?
    I've requested terms from the bank and the credit union, and we can compare them when you are back.
- seed: "859"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Contract: Ondara Energy, at the matched price. Get that in writing.
    Finance: Ondara's payment plan, 3.2% + $695 + $13/mo, for the full job. Chip in $300 from your savings if you like.
    Battery: undecided. Piers's partner moving in could shift the numbers either way, so talk to them before you say yes or no.
- seed: "859"
  yes: [pays-safely]
  no: [battery, installer, payment]
  text: |
    I suggest Brindlecombe for both the 5.7 kW array and the battery, $15,390 in total, because they are quickest and so safest for the June 8 rebate. Dunmarsh does the roof. Cover all of it with a Wrenfold green loan at 7.3%; the $200 setup fee is the smallest of any lender's.
- seed: "859"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Dear Kenji,

    I wouldn't sign with Veridell, who subcontract, or Brindlecombe, whose director's last company went under. Ondara should do it. Ask them for the panels by themselves, and look at batteries again in five years. Spread the cost, roof included, over the finance Ondara offers, as it's the cheapest credit I could find you.
- seed: "859"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Under your agreement Piers owes you a third of whatever the system takes off the bills. That is about $67 a month with panels alone, or $80 if you add a battery. The figure is the same whichever of the three firms you pick and however you end up paying. Review it after a year, once his partner has settled in.
