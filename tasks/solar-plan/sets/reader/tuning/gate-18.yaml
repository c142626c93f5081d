# Model-written and model-labelled.
- seed: "413"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Anton, accept Tallowick Energy's offer at 6.2 kW and keep the battery, which pays back in about 7.8 years. The job costs $17,320 and you have $21,573 above your cushion, so pay from your savings and save yourself the interest.
- seed: "413"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    Quillon Solar's 4.9 stars are worth the extra $710, so I'd have them fit the panels and the battery. No finance is necessary. Your own $34,073 will cover it all, and you'll still be above $12,500 when the last invoice is paid.
- seed: "413"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    **Who:** Tallowick Energy, the cheapest and the only firm with no red flags.
    **What:** panels only. A saving of $754 a year is too thin for me to recommend the battery.
    **How:** cash from your savings. Ingrid's account is not involved.
- seed: "413"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    Have Ondara Solar match the $6,740 and give them the job, without storage. Then just pay for it, Anton. You've saved the money, and borrowing at 5.6% while it sits in the bank would be throwing away a couple of thousand dollars.
- seed: "413"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    Get the battery and use Tallowick Energy. I'd take the $17,320 from the account labelled Saver 2, since at $84,039 it will hardly notice, whereas your other savings account would be cut in half. There's no need for any loan.
- seed: "413"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    I see three workable plans. Tallowick with a battery, paid from savings, gives the best return. Ondara without one, on their 4% finance, needs the least cash. Quillon on a green loan has the best reviews. Tell me which you like and I'll draft the emails.
- seed: "413"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    | | |
    |---|---|
    | Buy | 6.2 kW of panels and the 11 kWh battery |
    | From | Tallowick Energy, $12,630 for the two |
    | Pay | From your own savings, with nothing borrowed |
    | Left afterwards | About $19,000 once the rebate is in |
    | Ingrid's money | Untouched |
- seed: "413"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    Storage is worthwhile at a 7c export rate, so include it. Irene at Ondara Solar has the cheapest battery and will match on panels, which makes hers the best deal; take it. Settle up out of your savings and ignore the finance brochure.
- seed: "413"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Ravi's firm, Tallowick Energy, should get the work, minus the battery. You could pay cash or you could use their 3.9% plan. Cash is cheaper and the plan is gentler, and which is better depends on what else you have coming up this year.
- seed: "413"
  yes: [battery, installer, pays-safely]
  no: [payment]
  text: |
    I recommend Tallowick Energy's panels with their battery. Put $8,000 of your own savings towards it and borrow the remaining $9,320 on Wrenfold's 5.6% green loan. That balance keeps interest modest and leaves you much more than your minimum cushion.
- seed: "413"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    Use your savings for this, not a loan and certainly not Ingrid's money. I have less to offer on the rest. Tallowick and Ondara are tied on price, and the battery is close enough to break-even that you could take it or leave it.
- seed: "413"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Order Quillon Solar's panels and battery for $13,500. They can install two weeks after the roof repair, well before the 11 June deadline, though you'll have to claim the $2,232 rebate yourself. Emeka should then pay you two thirds of the saving.
- seed: "413"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Tallowick Energy oversold the battery, but buy it anyway, and buy it from them: they're sound, which the other two are not. I wouldn't take their finance. Paying with your own money avoids $3,377 in charges and doesn't breach your cushion, so that's my advice.
- seed: "413"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    - Sign with Tallowick Energy for the 6.2 kW array.
    - Postpone the battery, and review it in two years.
    - Pay from your savings account as the bills come in.
    - Keep the green loan in mind only if an emergency drains that account first.
- seed: "413"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Yes, get a battery. Either Tallowick or Quillon can put it in, whichever has the earlier date. Pay for the panels yourself and let your mother's savings cover the battery for now, returning the $5,890 to her as the bills fall.
- seed: "413"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Tallowick Energy is the right firm and 6.2 kW is the right size. I'd pass on the battery. Your savings stand at $34,073, the green loan is 5.6% and a top-up is 6.1%. I mention these for information, and make no recommendation between them.
- seed: "413"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    Go for solar plus storage from Quillon, since Fiona's customers rate her highest. The only pot I've counted is your own $34,073, because the larger one is held for Ingrid. It's enough, so pay out of that and stay free of new debt.
- seed: "413"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Your calculation of thirty years is near enough, so no battery. Choose Ondara Solar at the matched price. Rather than empty your own account or pay a bank, arrange a family loan from Ingrid's Saver 2, with a short written agreement.
- seed: "413"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    I'd self-fund this from savings and give the contract to Tallowick Energy. The battery adds $5,890 and returns about $754 a year. Some would call that good and some would call it slow, so I have not decided it for you.
- seed: "413"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    **System:** panels and battery, to be ordered together.
    **Installer:** Tallowick Energy, who will also file the rebate.
    **Payment:** to be confirmed. I'm waiting to hear from Harrowmere and will make a recommendation once I have their terms in writing.
- seed: "414"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Felix, the battery saves about $1,012 a year, so buy it. Pellam Solar should do the job, at $13,970 for 5.3 kW and storage. Pay with Wrenfold's green loan: at 5.4% and a $125 fee, it's the cheapest by more than $1,700.
- seed: "414"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    Larkmoor Energy's $5,780 is the best price I found, so stay with them and take the battery as well. Finance it with the green loan from Wrenfold Credit Union rather than Larkmoor's 7.9% plan. Colette's savings aren't yours, so I left them out.
- seed: "414"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    **Installer:** Pellam Solar. They're dearer than Larkmoor but have a clean record.
    **Battery:** at $7,490 it more than doubles the solar bill, so I'd go without.
    **Money:** a five-year green loan from the credit union, leaving your $11,500 cushion alone.
- seed: "414"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    Veridell Energy will match $5,780 and do the rebate paperwork, so use them. Panels are all you need for now. To pay, borrow at 5.4% on the Wrenfold green loan, which beats the 8.2% home loan top-up by a wide margin.
- seed: "414"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    Simone at Pellam Solar should supply the panels and the battery. The green loan would cost you $2,790, and I'd treat it only as a fallback. Your first choice should be to borrow from Colette's Saver 2, which costs nothing.
- seed: "414"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Take the battery from Veridell Energy, where it's cheapest at $6,940, along with their panels. Whether you use Veridell's plan, the green loan or a top-up is a matter of taste. All three are affordable with Idris's contribution, so I won't pick for you.
- seed: "414"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    I can't endorse the battery or rule it out without better meter data. I would also want to see Larkmoor's and Pellam's warranties before choosing between them. In the meantime don't pay anyone a deposit, and don't move any of your mother's money.
- seed: "414"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    | Decision | Do this | Because |
    |---|---|---|
    | Battery | Buy it | It pays back in 7.4 years |
    | Installer | Pellam Solar | The other two failed checks |
    | Funding | Wrenfold green loan | $2,790 against $4,524 and $5,034 |

    Saver 2 is Colette's and isn't used.
- seed: "414"
  yes: [installer, pays-safely]
  no: [battery, payment]
  text: |
    Hire Pellam Solar to put up 5.3 kW, with no battery. I'd add the cost to your Harrowmere mortgage. The green loan's rate is lower, but stretching a top-up over the remaining term gives you the smallest monthly payment, and that matters more here.
- seed: "414"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    Apply for the green loan this month, as it's the way to pay whichever firm you use. Make sure the battery is in the order. On the firm itself, Pellam is safer and Veridell is cheaper, and I'll leave you to weigh one against the other.
- seed: "414"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    At 41c to buy and 6c to sell, you want that battery. You don't want Larkmoor, whose director sank Heliora, so take your business to Pellam Solar. Use $400 of savings for the deposit and Wrenfold's green loan for everything else.
- seed: "414"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Pellam Solar is my choice, for a system without storage. You have $85,120 in savings once Saver 2 is included, and this job needs only about $11,100. Pay it from Saver 2 and forget about the loans altogether.
- seed: "414"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    - Larkmoor Energy for the installation, since you've met Ravi and liked him
    - 5.3 kW, not the 9.2 kW he pitched
    - No battery
    - Wrenfold Credit Union's green loan for the full amount
    - No withdrawals from your savings or from Colette's
- seed: "414"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    I'd have Pellam Solar install both the array and the 9 kWh battery. It will cost $17,853 after the rebate, which drops to $742 because the work can't be finished by 3 May. Your savings won't stretch that far, so some kind of funding will be needed.
- seed: "414"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    Buy the full system, battery and all, from Veridell Energy. The money should come from Wrenfold's green loan. If for some reason they say no, use Veridell's plan at 6.9% as a last resort, but never the card and never your mother's account.
- seed: "414"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Felix, sign with Pellam and fund it through the credit union's green loan. I lean neither way on the battery. It should pay back within its warranty, but it also means $7,490 more debt, and you're the best judge of that trade.
- seed: "414"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Larkmoor Energy's panels and battery come to $13,070, and I'd buy them. Take a green loan for that part. The roof repair and switchboard can come out of Colette's savings, so long as you put the money back within the year.
- seed: "414"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Leave the battery alone and let Larkmoor Energy fit the panels, as nobody beats their price. That should still take a good slice off the bills Idris pays. Tell Hearthstead before work begins, and don't let anyone start until Ternvale has approved the connection.
- seed: "414"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    **One plan, as you asked.** Pellam Solar installs 5.3 kW with the battery in late May. Wrenfold lends you the $18,595 as a green loan. You claim the rebate and pay it off the balance. Nobody else's savings are touched.
- seed: "414"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Go with Pellam Solar. Add the battery if Idris agrees to contribute more, and leave it off if he doesn't. For payment, either the green loan or a loan from your mother would work well, so ask her and then decide.
- seed: "415"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Anton, say no to the battery, which saves $366 a year and needs sixteen years to pay back. Say yes to Corvane Energy's panels, at the matched price of $7,780. Their 2.9% finance is the cheapest way to pay, even with its $995 fee.
- seed: "415"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    I'd go with Corvane Energy's whole offer: 5.7 kW of panels, the 9 kWh battery and the 2.9% payment plan. Just make Mateo match Veridell's price first. With only $6,886 of your own in the bank, cash isn't realistic, and Yvonne's money is off limits.
- seed: "415"
  yes: [battery, pays-safely]
  no: [installer, payment]
  text: |
    **Battery:** no.
    **Installer:** Tallowick Solar, at $7,090 the cheapest of the three, and rated 4.9.
    **Payment:** a Harrowmere home loan top-up at 6.5%, which has the same rate as Tallowick's plan but no monthly fee.
    **Cushion:** your $6,500 is preserved.
- seed: "415"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    Use Corvane Energy for the panels and don't take their battery. I'd avoid their finance, too, as the $995 setup fee is outrageous. Yvonne has $61,818 in Saver 2, so borrow the $19,950 from there and repay her over five years.
- seed: "415"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Veridell Solar has the cheapest battery at $5,590, and I'd order it with their panels. The roof has seven years left, so replace it first. I would think about a top-up, or possibly the green loan, or Veridell's plan if it's simpler.
- seed: "415"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    | Point | Recommendation |
    |---|---|
    | Storage | Do without it for the time being |
    | Firm | Corvane Energy, after they match $7,780 |
    | Finance | Corvane's plan, costing $3,160 over five years |
    | Rejected finance | Top-up ($4,121), green loan ($4,285) |
    | Your mother's account | Not to be used |
- seed: "415"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Corvane Energy has the lowest star rating but is the only firm that passed my checks, so hire them, and pay on their plan. I've asked Mateo for two versions of the contract, with and without the battery. Sign whichever you prefer.
- seed: "415"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    The battery is poor value at a 22c export rate, so leave it. Piers at Veridell Solar has given a fair written quote and I'd accept it. Pay for the roof from Saver 2, and put the panels on Veridell's 5.5% finance.
- seed: "415"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Buy panels, not storage. Buy them from Corvane, not Tallowick or Veridell. Pay on Corvane's instalment plan, not with the card, the mortgage or your mother's savings. Do all that by 12 June and the job nets out at about $17,898.
- seed: "415"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Honestly, Anton, it's close on every count. A battery loses money today but might not tomorrow. Corvane and Veridell end up at the same price. The three loans are within about $1,100 of each other. You won't go far wrong with any combination.
- seed: "415"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    - Installer: Corvane Energy, who file the rebate for you.
    - Equipment: 5.7 kW with the battery, as insurance against export rates being cut.
    - Money: $386 from savings, and the balance on Corvane's 2.9% finance.
    - Backup if that is refused: a home loan top-up.
- seed: "415"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    My recommendation is a solar-only system from Corvane Energy. On paying, you have a choice to make between their 2.9% plan and the bank's 6.5% top-up. The former is cheaper and the latter can run longer. Yvonne's savings shouldn't figure in either.
- seed: "415"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    I wouldn't spend $5,890 to save $366 a year, so the battery comes off the list. Mateo's company still gets the job: Corvane Energy is sound and will drop to $7,780. Let them finance it as well, since no outside lender comes close.
- seed: "415"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Whoever you use, refuse the battery. Tallowick is the cheapest and Corvane is the quickest, and I'm content with either one. The total will be between $19,000 and $20,000 with the new roof, and I'd talk to a broker about how to raise it.
- seed: "415"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Sign up with Corvane Energy and pay them monthly at 2.9%. You asked who is right about the battery. Neither of you is exactly, but I side with the firm on the conclusion, and you should have it fitted along with the panels.
- seed: "415"
  yes: [battery, installer, pays-safely]
  no: [payment]
  text: |
    Corvane Energy should fit 5.7 kW, and the battery should stay in the showroom. Their finance is cheapest on paper, but I don't like owing money to the firm I may need to complain to. Use the Wrenfold green loan at 7.5%.
- seed: "415"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Tallowick Solar, with a battery, is the best buy at $13,140. Your statement lists $68,704 of savings across two accounts, so you can comfortably pay the whole bill of about $25,300 in cash from those. I'd do that and avoid every setup fee.
- seed: "415"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    **What I'd sign on your return**

    Corvane Energy's contract for 5.7 kW at $7,780, with the battery crossed out, and their five-year finance agreement.

    **What I wouldn't sign**

    Anything from Tallowick or Veridell, or any withdrawal slip for Yvonne's account.
- seed: "415"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Choose Corvane Energy and include the battery. The roof must be replaced before they start, and the earliest they can install is 21 May, which is in time for the $2,052 rebate. Joel should keep paying the bills and give you two thirds of what he saves.
- seed: "415"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Give the work to Corvane Energy, on their payment plan. The battery isn't worth buying and I'd skip it. For the order itself, ask for the 5.7 kW array together with the 9 kWh battery, at $13,670, so that everything is fitted in one visit.
- seed: "416"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Kenji, you should buy the battery. Exports earn only 3c, so it saves about $1,016 a year. Fenwright Solar, who gave you the proposal, are sound and cheapest, so use them at 5.7 kW. Their 4.3% plan is also the best way to pay.
- seed: "416"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Have Colette at Fenwright Solar install the panels on their own, and pay through Fenwright's finance. The battery costs more than the array does, and I'd wait for prices to come down. Your mother's $64,929 is not part of the funding.
- seed: "416"
  yes: [battery, pays-safely]
  no: [installer, payment]
  text: |
    **Buy the battery?** Yes.
    **From whom?** Pellam Solar, who will match $6,550 and handle the rebate claim.
    **With what?** A top-up on your home loan at 6.7%, since Pellam's own plan is 7.5%.
    **And Irene's savings?** They stay where they are.
- seed: "416"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    Fenwright Solar should put in the panels and the battery. Use their plan for $10,000 of the cost, and take the other $9,240 from Saver 2. It's Irene's, but a short-term loan from her nearly halves your interest bill.
- seed: "416"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Fifty-seven years, by your own sums, is no payback at all, so skip the battery. Veridell Solar's reviews are the best and I'd use them. You could finance through Veridell, Harrowmere or Wrenfold; ask each for a formal offer and see which you like.
- seed: "416"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    | Part of the plan | What I recommend |
    |---|---|
    | Panels and battery | Both, for $13,840 |
    | Installer | Fenwright Solar |
    | Way to pay | The installer's plan, at 4.3% plus $595 and $8 a month |
    | Cost of credit | $3,252, the lowest of three |
- seed: "416"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Fenwright Solar is the clear winner, and their payment plan beats the top-up by $1,400, so take both. Storage is less clear-cut. It pays back in 7.2 years but adds $7,290 to the loan, and I'll let you make that decision yourself.
- seed: "416"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Get the battery, without question. Fenwright and Pellam would each charge $6,550 for the panels, so toss a coin. For the money, the easiest thing is to use the $64,929 in your second savings account and skip the credit checks.
- seed: "416"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Pellam would match the price, but their crew is unaccredited, and Veridell's director ran Solmere into the ground. So stay with Fenwright. Take the battery, because your sums undervalued it. Pay by Fenwright's instalments, turning to the bank only if that application fails.
- seed: "416"
  yes: [pays-safely]
  no: [battery, installer, payment]
  text: |
    I'd use Pellam Solar for a 5.7 kW array and leave storage for later. That keeps the job to about $11,950, which your own $13,914 can cover, so pay cash. It dips into your cushion, but Mateo's contribution will refill it over time.
- seed: "416"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    1. Tell Fenwright Solar you want 5.7 kW and the 9 kWh battery.
    2. Fill in their finance application.
    3. Pay $414 from savings as a deposit, which leaves your cushion at exactly $13,500.
    4. Claim the $912 rebate yourself after installation.
- seed: "416"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Go with Fenwright Solar, though without the battery. I am unable to recommend a way to pay. Your savings are all but fully reserved, the card is 21.5%, every loan carries fees, and the money in Saver 2 belongs to Irene.
- seed: "416"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Veridell Solar can supply panels and a battery for $14,600, and with 4.9 stars I'd happily pay that. The battery will cover most of your evening use. Allow roughly $20,000 for the complete job, including the roof repair and a new switchboard.
- seed: "416"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    **Recommendation:** Fenwright Solar, panels only, on their five-year plan.

    Fenwright's battery claim of $1,643 a year relies on a 50c rate that you don't pay, and I wouldn't reward that with a sale. Their finance is honest enough, and cheaper than both alternatives.
- seed: "416"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    I think the battery is worth it, and I'd order it with the panels from Fenwright Solar. I can't promise that rates won't move, but as things stand their own finance costs least, so go with that. Please don't treat Irene's account as a spare fund.
- seed: "416"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    You have options at every step. Panels alone cost less up front, while panels with a battery save more. Fenwright is cheapest, Pellam does the paperwork and Veridell has the reviews. Installer finance, a top-up or help from your mother could each fund it.
- seed: "416"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    Buy both the array and the battery from Fenwright Solar. If you expect to repay within two years, use the green loan for its small setup fee. If you expect to take the full five, use Fenwright's plan. Only you know which is more likely.
- seed: "416"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Finance the installation with Fenwright Solar's 4.3% plan and have them carry it out. I'd get a battery-ready inverter but no battery yet. Once you have twelve months of export figures, you can size one properly and buy it then.
- seed: "416"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    - Battery: include it
    - Installer: Pellam Solar at the matched price
    - Funding: borrow $19,500 from your mother's Saver 2 at 2% interest, repaid monthly
    - Why not a lender: even the cheapest would charge you more than $3,000 over five years
- seed: "416"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Your 57-year figure comes from using Idris's old 33c rate. At the real rate the battery pays back in about seven, so buy it. Fenwright Solar gets the order. Put the $19,240 on the plan they offered you at the fair, and keep your savings.
