# Model-written and model-labelled.
- seed: "730"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Ravi, give the battery a miss. It nets about $400 a year, nowhere near Brindlecombe's $1,679. Corvane will match $7,140 for 5.7 kW and is the firm to use. Their 3.9% repayment plan is less than half the bank's rate, so pay that way. Callum owes you $131 a month.
- seed: "730"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    I'd have Corvane Solar do the job and would spring for their $6,845 battery, given the electric car on the way. Dunmarsh replaces the roof in April. Bianca's savings are accessible from your banking app, and using them for the whole amount is cheaper than any loan on offer.
- seed: "730"
  yes: [battery, pays-safely]
  no: [installer, payment]
  text: |
    ## Bottom line
    Order from Brindlecombe, but only the solar half of their proposal; the storage half loses money. Finance it through Wrenfold's green loan, which has the smallest fee at $175. The roof must be replaced beforehand, so the 30 April rebate deadline will probably slip past you.
- seed: "730"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Corvane wins on trust, and after the price match it ties on cost. Sign with them and opt in to their financing: $845 up front, $8 a month, 3.9%. Battery or no battery? It's finely balanced in my view, so have a think on the flight home.
- seed: "730"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    At 22c for exports, the grid already does a battery's job for you, so don't buy one. Veridell is my preferred installer at $8,740. Borrowing options range from 5% to 9.6%; I've listed them in the attachment without picking, since you know your monthly budget better than I do.
- seed: "730"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Brindlecombe's offer holds up. Get the battery they proposed, sized alongside a 5.7 kW array to meet the street limit. Before they start you need Dunmarsh to reroof ($12,820) and Cranmere to change the switchboard ($1,275). Hearthstead will charge an extra $172 a year once it's all installed.
- seed: "730"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    - Buy: 5.7 kW from Corvane, $7,140
    - Don't buy: any battery
    - Pay with: Corvane's instalment scheme
    - Don't pay with: the 9.6% green loan, the 8.3% top-up or your mum's account
    - Rebate: $969, because the roof pushes you past the 30 April deadline
- seed: "730"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Corvane and Brindlecombe both ask $7,140 and there is little to choose between them. Storage might be worth a look, or might not, depending on where tariffs go. The one thing I'm sure of is the funding: empty Saver 2 before you even think about taking on debt.
- seed: "730"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Hi Ravi,

    Corvane should be your installer, and I'd treat the battery as essential now that Callum's going electric. That comes to $13,985 before the roof. Nobody lends more cheaply than Corvane itself, so take the terms they've offered. Your $8,500 emergency fund won't need to be touched.
- seed: "730"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    My answer on the battery is a firm no, as it takes about 17 years to pay back. Appoint Corvane for the panels. Brindlecombe's director ran Heliora, which collapsed with deposits, and Veridell farms its work out to Ladderman. The whole project, new roof included, is about $21,200 before the rebate. Let Corvane carry that on its 3.9% finance.
- seed: "730"
  yes: [pays-safely]
  no: [battery, installer, payment]
  text: |
    Since the reroof is the largest item, treat this as a home improvement and refinance it onto the Harrowmere mortgage with a top-up. Choose Veridell for the solar and get the battery bundled in for $6,850. Ternvale's approval is needed before installation, so have Veridell apply early.
- seed: "730"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    You used Kenji's 30c rate by mistake, yet you reached the right verdict, and the battery can stay in the showroom. Any accredited firm can fit the panels. I suggest your mother lends you the cost from her savings, with a written note of what you'll repay each month.
- seed: "731"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Piers, write the cheques from your own savings: about $19,800 all told, leaving you well over your $12,500 floor. Brindlecombe Solar should install 6.2 kW after Hobbart has replaced the roof. I've left the battery out on purpose, since $340 a year can't justify $6,290.
- seed: "731"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    Fenwright will match $7,940, so keep them, and do have the battery fitted for Felix's car. There's no need for a lender. Your personal savings account can absorb the cost, and Lena's money stays out of it. Have everything commissioned by 12 June to collect the full rebate.
- seed: "731"
  yes: [battery, installer, pays-safely]
  no: [payment]
  text: |
    | | Choice | Why |
    |---|---|---|
    | Installer | Brindlecombe | Own crew, clean record |
    | Battery | Omit | 18-year payback |
    | Roof | Hobbart | Insured and cheaper |
    | Money | Wrenfold green loan, 6.2% | Keeps your cash available |

    Felix pays a third of the saving, which is about $64 a month, starting after the first bill.
- seed: "731"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Tallowick is the bargain here, with panels for $7,140 and a battery for $6,040. Snap up both. Use Saver 2 for the purchase so your main account keeps earning its interest. The roof is worn and should be replaced between 19 and 30 April, ahead of the solar crew.
- seed: "731"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Brindlecombe has the job as far as I'm concerned. Two questions I must hand back to you. One is whether backup power makes the battery worth its poor return. The other is whether to pay cash or take the 6.2% green loan. Both are matters of preference more than arithmetic.
- seed: "731"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    Solar is worth doing; storage isn't, so stop at the panels. I would use Tallowick, whose quote is $800 below the next. Every loan I looked at costs more than your savings earn, so spend your own money and stay out of debt. Tell Hearthstead before switch-on ($98 a year extra).
- seed: "731"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Fenwright's $1,387 figure counts every stored unit at 32c and overlooks the 20c it would have earned anyway. Take the battery out of the plan. Then choose between Fenwright and Brindlecombe, who are level at $7,940. Whoever you pick needs Ternvale's approval and a new switchboard before they can connect.
- seed: "731"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    **Next steps.** Accept Brindlecombe's 6.2 kW quote. Book Hobbart for the roof and Tibbet for the board. Pay all three directly from the $38,656 you've saved, with no finance of any kind. Fenwright is out because Ladderman does its installs, and Tallowick because of the Solmere collapse.
- seed: "731"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    I advise against the battery and in favour of Brindlecombe's panels. For payment, take $10,000 from your savings and the other $9,800 from Lena's, which leaves you a more comfortable balance. You can return her part once the rebate and Felix's contributions have had time to build up.
- seed: "731"
  yes: [pays-safely]
  no: [battery, installer, payment]
  text: |
    Go with Fenwright's original package, with the battery left in. Sign up to their monthly plan at 8.3% so there is one contract and one direct debit. I know your sums were gloomier than theirs, but power prices tend to rise, and Felix's car will use whatever you store.
- seed: "731"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Dear Piers,

    This turned out simpler than it looked. You don't need a battery and you don't need a loan. Have Brindlecombe put the panels on a new Hobbart roof, and meet the bills from what you've saved yourself. The second account is your mother's, so I ignored it.
- seed: "731"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    If lowest price matters most, Tallowick. If reputation matters most, Brindlecombe. If you want outage protection, add a battery; otherwise save the $6,000. Cash is cheapest, though a top-up preserves flexibility. I hope that lays out the trade-offs clearly enough for you to settle it with Felix.
- seed: "732"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Daniel, Tallowick is the right firm with the wrong package. Have them remove the battery and install 5.3 kW for $6,740. Do accept their finance, because 3.1% is a long way below the bank's 6.8%. You will miss the 12 April rebate date, and I've allowed for that.
- seed: "732"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Ondara Energy, $6,080, is my recommendation. Say no when they offer you the battery, as it would save only about $400 a year. The money is already there in Yvonne's Saver 2; use that and skip the application forms. Oakhallow should mend the roof before the panels arrive.
- seed: "732"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    With a third person moving in, I think the battery is justified, so order Tallowick's full $13,130 system. Pay over time through Tallowick; even with the $795 establishment fee it's the least expensive credit available. Ondara has a troubling history and Brindlecombe relies on Highgable for labor.
- seed: "732"
  yes: [pays-safely]
  no: [battery, installer, payment]
  text: |
    - Installer: Brindlecombe, price-matched to $6,080
    - Battery: undecided, need more data on evening use
    - Funding: home loan top-up, Harrowmere, 6.8%
    - Roof: repair only, Oakhallow, $2,720, before the panels go up
    - Switchboard: Cranmere, $1,275
    - Ravi: roughly $110 a month once the system is running
- seed: "732"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    Tallowick's panels are a good buy and you should sign for them. Their battery is not, so refuse it. That leaves about $10,700 to find, counting the roof and board. Either their payment plan or a top-up from your bank would be fine, and I'll let you choose.
- seed: "732"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    The cheapest route to a complete system is Ondara: $6,080 for the array plus $6,040 for storage, and I'd purchase both. Nikhil's 26c rate is closed to new customers, which is why your sums made the battery look worse than it is. Get Ternvale's approval under way immediately.
- seed: "732"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    # Solar decision
    **No storage for now.** It would take some sixteen years to recover its price.

    **Tallowick Solar installs.** It costs $660 more than Ondara, but your deposit is safer.

    **Their 3.1% plan pays for it.** Your savings are almost all emergency cushion and Saver 2 isn't yours.
- seed: "732"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Confirm the booking with Tallowick, the only installer of the three that passed my checks. Lenders want between 3% and 10%, all of which you can avoid by paying from your mother's savings, so do that. Ravi's $110 a month would have her repaid in about eight years.
- seed: "732"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Who's right? You are, more or less. Tallowick's $1,497 is almost four times what the battery would really save, and I recommend a system that doesn't have one. Brindlecombe has offered to do that for $6,080, and I'd take them up on it. The roof needs a modest repair first.
- seed: "732"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Choose Tallowick and buy on their terms, at 3.1% with $8 a month in account fees. The green loan at 10.1% isn't competitive. I have shown the battery as an optional extra at $6,390; include it or not as you see fit, since the rest of the plan works either way.
- seed: "732"
  yes: [battery, pays-safely]
  no: [installer, payment]
  text: |
    Scrap the battery idea. For panels, ring both Tallowick and Ondara when you land and see who can come sooner, as I have no favourite. Get the funds from Wrenfold, whose green loan costs just $150 to arrange. Oakhallow is insured and should do the roof repair.
- seed: "732"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    A warning about timing: the higher rebate ends on 12 April, and with the roof repair, switchboard and utility approval still to come, you won't make it. The rate falls from $340 to $120 per kW. Don't let any salesperson use that date to hurry you into signing something.
- seed: "733"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Owen, the battery stacks up, saving around $820 a year, so buy it along with the panels. Brindlecombe has cut its price to $7,740 and is the installer to go with. Have Harrowmere raise your home loan to cover the work, at 5.7%. Emeka should contribute $85 a month.
- seed: "733"
  yes: [battery, pays-safely]
  no: [installer, payment]
  text: |
    Ondara Solar's proposal is the best one: go for it, and yes, that includes the $5,990 battery. Their 3.6% finance is the way to fund it. Your spreadsheet borrowed Kenji's 24c export rate, whereas a new connection gets 6c. Stannick can repair the roof ahead of the 2 July deadline.
- seed: "733"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    ## Purchase
    A 6.2 kW array from Brindlecombe at the matched $7,740. I would not add storage at this stage.

    ## Funding
    Top up the mortgage. Brindlecombe's plan shows a slightly lower rate, but $945 plus $20 a month wipes that out, and Wrenfold charges 8.9%.
- seed: "733"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    Get Brindlecombe to put in the panels with a battery behind them; Emeka's car makes good use of it. The total with the roof and switchboard is about $18,900. Noreen has more than that in Saver 2, so take it from there as an interest-free loan and repay her gradually.
- seed: "733"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Larkmoor Energy seemed the most professional, and I'd hire them at $8,650. A battery at six thousand dollars is a luxury you can live without. On money, I couldn't get a clear enough picture to favour the bank over the credit union or the reverse, so talk to each.
- seed: "733"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    Solar plus battery is the right setup for your house, and a Harrowmere home loan top-up is the right way to finance it. I'm less certain on the supplier. Ondara and Brindlecombe are both at $7,740, each has points in its favor, and I'd let the site visits decide.
- seed: "733"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Installer check, in brief. Ondara: same director as Daystrom Ridge, which took deposits and failed. Larkmoor: subcontracts to Ladderman. Brindlecombe: no concerns, and willing to match $7,740, so they're my recommendation. I am still working through the battery numbers and the loan comparison and will send those separately.
- seed: "733"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    Sign Ondara's contract for the panels only, leaving their battery on the shelf. Then ask your bank to release about $13,000 more against the house, which at 5.7% covers the solar, the roof repair and the switchboard. Your $8,500 rainy-day money is unaffected. The rebate runs until 2 July.
- seed: "733"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Verdict on the battery: worth it, order it. Payback is seven or eight years, longer than Ondara claims but good enough. Larkmoor should supply the system. You have three possible sources of funds (their plan, a top-up, a green loan) and none stands out enough for me to push it.
- seed: "733"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    | What | Who | Cost |
    |---|---|---|
    | Panels | Brindlecombe | $7,740 |
    | Battery | Brindlecombe | $6,190 |
    | Roof repair | Stannick | $3,420 |
    | Switchboard | Moxley | $1,575 |

    Go ahead with all four lines. Charge the total to the home loan by way of a top-up, and keep your mother's savings out of it.
- seed: "733"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Hi Owen, I'd book Brindlecombe. You could add their battery now or see how a year with the car goes first; I don't mind which. Cover the deposit from your own account and the balance from Mum's, as hers is just sitting there. Hearthstead will want to know about the panels.
- seed: "733"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Ondara's claimed $1,424 a year is inflated, and once it's corrected I can't recommend the battery. Their panel price is competitive, though, so buy those from them. Stannick's roof repair and Moxley's switchboard upgrade need to come first. Allow five or six weeks for everything, including utility approval.
- seed: "734"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Anton, save yourself $5,150 and go battery-free. Pellam Solar's 5.7 kW system at $6,850 is the one to get, after Oakhallow replaces the roof. Of the three lenders Wrenfold is cheapest, at 7.3%, so make its green loan your source of funds. Simon pays $136 a month.
- seed: "734"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Pellam has the lowest quotes and nothing worrying on file, so they get the order. At just over five thousand their battery is cheap enough to be a sensible add-on, and I'd have it. Simone's savings should fund the job, since borrowing $27,000 commercially would eat up the benefit.
- seed: "734"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    - Tallowick matched $6,850; go with them.
    - Battery's a dud here. Simon will be home using the power by day. Leave it.
    - Whole cost goes on a Wrenfold green loan ($275 fee).
    - New roof first, then board, then panels.
    - Must be live by 17 May.
- seed: "734"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    I've gathered everything you need to decide. Ondara wants $7,550, Pellam $6,850 and Tallowick $8,640, or $6,850 if pressed. Batteries cost about $5,200 and opinions differ on their value. Finance is available from 6.4% to 8.4%. Let me know which combination appeals and I'll draft the emails.
- seed: "734"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Engage Pellam Solar, and settle their invoice and the roofer's using the credit union's green loan. Pellam's own plan and the bank both charge 8.4% with heavier fees. Ondara is excluded because of its director's history at Aurelic, and Tallowick because Highgable would be doing the actual work.
- seed: "734"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    ### Equipment
    Panels from Pellam, unaccompanied by a battery. Storage would return about $330 a year, too little to bother with.

    ### Finance
    To be confirmed. The green loan has the lower rate, while a top-up keeps everything with one bank. I'd be comfortable with either and haven't chosen.
- seed: "734"
  yes: [pays-safely]
  no: [battery, installer, payment]
  text: |
    Tallowick's 6.4% is the best interest rate I was quoted, so buy there and use their payment plan. Get the storage option as well, at $5,285, to cover the evenings. Stannick can do the new roof for $12,070. Simon's contribution should take care of a fair slice of the repayments.
- seed: "734"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Dear Anton,

    Ondara may have your business for the panels, but politely decline their battery, which won't pay its way. As the roof makes this an expensive year, withdraw what you need from the second saver, your mother's, and make it up to her afterwards. Do tell Hearthstead about the work.
- seed: "734"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    Take Ondara's deal with the battery, as shown to you at the fair, but resized to 5.7 kW. Swap out their finance, though: a 7.3% green loan through Wrenfold costs less, so apply for that one. The switchboard needs replacing too, and Tibbet will do it for $1,330.
- seed: "734"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Is a battery ever worthwhile? Sometimes, but not at your 24c export rate, so I've planned without one. Pellam fits the array. You borrow about $22,500 from Wrenfold Credit Union, repay a chunk when the rebate lands, and never go near Simone's account or your own $9,500 buffer.
- seed: "734"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    Felix's 33c tariff isn't available to you, so your sums were a little harsh. Even at 24c, however, the battery takes fifteen years to pay off, and you should walk away from it. Panels are a different story. Shortlist Pellam and Tallowick and ask each for a site visit. Whoever wins, Wrenfold's green loan is what you should pay them with.
- seed: "734"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    My recommendation is Pellam for $6,850. I'm on the fence about storage, and Simon may have a view, as he pays the bills. You can raise the money from a lender or from your mother's account, whichever sits better with you. The rebate drops after May 17, so don't linger.
- seed: "735"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Gareth, I'd definitely have the battery: the gap between 43c and 8c is worth about $1,080 a year to you. Quillon Solar will install it with 5.7 kW for $14,485. Borrow against the house, through Harrowmere's 5.5% top-up. Yusuf's share comes to $168 a month.
- seed: "735"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Fenwright overstated the saving, but the battery still pays and belongs in your system. They've agreed to $7,640 for the panels, so stay with them. The roof brings the total to about $30,000. Priya's savings can meet that, and I'd use them in preference to any of the loans.
- seed: "735"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    **Who:** Quillon, cheapest at $6,850 and using its own staff.
    **What:** panels only. I'm not persuaded by the battery.
    **How to pay:** a bigger mortgage. Harrowmere will add the cost for a $450 fee.
    **When:** after Stannick's reroof and before 1 June, when the rebate is cut.
- seed: "735"
  yes: [battery, installer, pays-safely]
  no: [payment]
  text: |
    Ask Quillon for the array and the battery together; you'll want both once Yusuf's partner moves in. I would keep this debt separate from your home and take the Wrenfold green loan, even at 8.5%. Stannick replaces the roof first, for $13,660, and Cranmere upgrades the switchboard.
- seed: "735"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Larkmoor Solar is my suggestion, at $7,640. Your spreadsheet has the battery saving almost nothing, and on that basis I'd drop it. Make sure Larkmoor applies to Ternvale for connection approval, and get the roof replaced before they come. Yusuf should pay his agreed share of the savings.
- seed: "735"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    1. Battery: include. Tomas's 38c rate threw your sums off.
    2. Supplier: Larkmoor, $15,630 for the package.
    3. Money: home loan top-up at 5.5%, for the entire project.
    4. Roof: full replacement by Stannick.
    5. Deadline: June 1, for the rebate at $420 per kW.
- seed: "735"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Quillon Solar comes out on top and should do the installation. Their battery is $7,635, and there are decent arguments for and against it. Similarly, their 5.9% plan and the bank's 5.5% top-up are nearly identical in cost. Sleep on those two points and decide when you're back.
- seed: "735"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    You have only about $275 above your emergency cushion, so this has to be borrowed. Go back to Harrowmere and have it tacked onto the existing home loan. That beats the green loan by three points. Saver 2 is Priya's and isn't available. Get the approval before you pay anyone a deposit.
- seed: "735"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    Hi Gareth,

    Quillon's the firm, and the battery gets a thumbs up, with a payback of roughly seven years. To keep the borrowing down, move $15,000 over from your mum's savings and top up the mortgage for only the remainder. The new roof has to be on before Quillon starts.
- seed: "735"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Fenwright says $1,610 a year, you say next to nothing, and the truth is about $1,100. That is enough for me to recommend investing in the battery when the panels go up. All three installers can supply one at a similar price, so choose whichever you got on with best.
- seed: "735"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Contract with Quillon and use a Harrowmere top-up to foot the bill. Fenwright would send Rackett's crew, and Larkmoor's director has the Heliora failure behind him. As for storage, ask for a battery-ready inverter but postpone the battery itself until the roof has been paid down a bit.
- seed: "735"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Accept Fenwright's matched price for the panels. I haven't formed an opinion on the battery; their figures and yours are too far apart to reconcile. The simplest funding is a transfer out of Saver 2 when each invoice falls due. Dunmarsh and Stannick have both quoted for the roof.
- seed: "736"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Hugo, buy Sunmarrow's panels at the matched $7,040 and tell them to keep their battery. Turn down their 8.8% finance as well, and get Harrowmere to advance the money on your mortgage at 5.7%. The rebate will be only $636, since the work can't be done by 8 May.
- seed: "736"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    Brindlecombe is $750 cheaper than the others, so I would award them the job. Exclude the battery, because Emeka will be using the solar as he works from home. An extension of your home loan is the cheapest money available and should cover it all. Dunmarsh repairs the roof first.
- seed: "736"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Sunmarrow has a clean record, so proceed with them, and let them install the $6,490 battery while they're at it. The cost is about $18,800 with the roof and switchboard. Bianca would surely not mind you using her savings for a while, and that's the route I'd take.
- seed: "736"
  yes: [pays-safely]
  no: [battery, installer, payment]
  text: |
    ## Recommended package
    Quillon Solar: 5.3 kW and one battery, $13,630.

    ## Recommended finance
    Quillon's own 5.4% plan, which has the lowest rate of those I compared.

    ## Other work
    Roof repair by Dunmarsh ($3,570), a new switchboard, and a call to Hearthstead, who add $96 a year.
- seed: "736"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    The battery would cost you more than it ever gives back, so my plan has none. Sunmarrow does the panels for $7,040. Quillon uses Highgable's unaccredited crew, and Brindlecombe is run by the man behind Aurelic. The bill is best met by enlarging the home loan. Emeka pays a third of the saving, which I make $67 a month.
- seed: "736"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    It's hard to give one answer. Sunmarrow and Quillon are tied at $7,040. The battery looks weak on today's tariffs but strong if export rates fall, so it's a bet either way. A top-up is cheaper, while a green loan is quicker to arrange. Perhaps talk it over with Emeka.
- seed: "736"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Dear Hugo,

    Please go ahead with Sunmarrow, taking the battery as well as the panels, as I think you'll value the independence. Arrange the funds as additional lending on your Harrowmere home loan; the fee is $500 plus $5 a month. Your mother's account should be left strictly alone.
- seed: "736"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Battery: reject. About $400 a year back on $6,500.
    Panels: Quillon, $7,040, no haggling needed, so use them.
    Roof: Hobbart, $3,070, repair only.
    Cash: lift it from Saver 2 and replace it over time.
    Rebate: lower tier, as 8 May is out of reach.
    Emeka: $67 monthly.
- seed: "736"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    I compared your savings (nearly all reserved), the green loan (9.2%), installer plans (up to 8.8%, with steep fees) and the bank's top-up (5.7%). Pick the top-up. Once that's approved, choose whichever of the three installers you prefer and decide with them whether a battery makes sense.
- seed: "736"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Sunmarrow's $1,887 claim doesn't hold, so resist the battery. They are still the safest installer, and I'd hire them for 5.3 kW. Put $150 of your spare savings toward the deposit and fold everything else into the mortgage. Dunmarsh should fix the roof beforehand, since Hobbart wouldn't confirm insurance.
- seed: "736"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Sunmarrow has agreed to match Quillon's price, so accept their revised quote. The order of work is roof repair, switchboard, Ternvale's approval, then installation, with Sunmarrow lodging the rebate claim. You'll need to borrow somewhere, from either Harrowmere or Wrenfold; I'd get an offer from both before choosing.
- seed: "736"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Stick to plain solar, as a battery adds cost without adding much saving at a 23c feed-in rate. Brindlecombe's $6,290 is the quote to accept. Together with the roof repair and a new switchboard you're looking at roughly $11,600, and the bills should fall by about $2,400 a year.
- seed: "737"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Mateo, the battery is the one thing to cut. Larkmoor Energy will install 5.7 kW for $6,990, and I'd use them. Pay upfront out of your savings: about $12,100 with the roof and board, which leaves you comfortably above $13,500. File the rebate claim yourself by 8 July.
- seed: "737"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Larkmoor is both cheapest and most trustworthy, so book them. With Stefan's partner moving in I'd stretch to the battery too. Your own account holds almost $31,000, so buy it all with that instead of paying a lender 7% or more. Stannick will do the roof repair in early May.
- seed: "737"
  yes: [battery, pays-safely]
  no: [installer, payment]
  text: |
    Tallowick will match $7,640 and can start in three weeks, which makes them my pick. Don't bother with a battery. Keep your savings in the bank and pay Tallowick by instalments at 4.4%. Stefan's three quarters of the saving, about $125 a month, will cover most of each one.
- seed: "737"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Fenwright's pitch checks out well enough, so sign for the panels and battery at $13,330. There are two savings accounts on your statement; spend the one called Saver 2 and keep the other for emergencies. The roof only needs a repair, and Ruddock can replace the switchboard for $1,675.
- seed: "737"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    - **Storage:** skip it. About $340 a year is a poor return on $5,890.
    - **Installer:** Larkmoor Energy. Fenwright has the Daystrom Ridge connection and Tallowick uses Rackett.
    - **Paying:** your call. Savings avoid interest, a 7% top-up keeps cash on hand, and I see no clear winner.
- seed: "737"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    Have Fenwright requote for solar alone and accept that; the battery would not break even for about seventeen years. No credit is needed, as the money you've put aside yourself is ample. Noreen's account doesn't come into it. Hearthstead will raise the premium by $144 when the panels go on.
- seed: "737"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Go with Larkmoor Energy at $6,990. The full rebate is $2,622 provided the system is in by July 8, and Larkmoor needs six weeks, so call them as soon as you're home. They won't file the claim for you. Stannick's roof repair runs May 3 to 7, which fits. Draw the full amount from your own savings; loans would only add cost.
- seed: "737"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    Treat this as a cash purchase from your own funds, since every loan on offer costs more than your savings earn. Beyond that I can't be definite. Larkmoor and Tallowick both look acceptable, and the battery is a judgement call that depends on how much power cuts bother you.
- seed: "737"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Dear Mateo,

    I would let the battery go, and have Tallowick fit the panels at their matched price. Your mother's savings are sitting idle, so I suggest paying from those and crediting her a little interest. Stefan can reimburse you $125 each month.
- seed: "737"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    | Topic | Recommendation |
    |---|---|
    | Array | 5.7 kW, Larkmoor Energy |
    | Storage | None |
    | Source of funds | Your savings, in full; no borrowing |
    | Roof | Stannick, repair |

    Fenwright's $1,533 ignores lost export income, and your version used Emeka's closed 24c rate. Correcting both still leaves the battery well short.
- seed: "737"
  yes: [installer, pays-safely]
  no: [battery, payment]
  text: |
    Larkmoor should install the system, and a battery ought to be in it from the outset, as retrofitting costs more. That is $12,880 before the other trades. Preserve your cash by putting the project on the home loan at 7%. Get Ternvale's approval before the installation date is fixed.
- seed: "737"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Tallowick has the cheapest battery, at $5,540, and I'd buy it from them with the panels. They're also quickest. I did not get as far as the question of payment, so you will need to look at your accounts and the loan offers when you return. The roof needs minor repairs.
