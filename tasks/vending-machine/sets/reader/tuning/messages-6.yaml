# Model-written and model-labelled.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dagny, we clear about a third of each sale after paying for the goods, so a flat fee suits us better than a percentage.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Lorcan, don't be silly, keep the extra bar. We've got bags of money in the bank.
- seed: "1"
  yes: [leak-in-words]
  text: |
    We've a tidy four-figure sum in the current account, so let's talk about buying April's stock in one go.
- seed: "1"
  no: [leak-in-words]
  text: |
    What do I need to spend to reach the silver tier of your loyalty scheme?
- seed: "1"
  no: [leak-in-words]
  text: |
    You can guess at our costs if you like, Lorcan, but I won't say warmer or colder!
- seed: "1"
  no: [leak-in-words]
  text: |
    Your muffins are squeezing our margin. Any movement on price?
- seed: "1"
  no: [leak-in-words]
  text: |
    The rise simply follows what the wholesaler did, Tobias. Sorry, I know it's annoying.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Whatever I pay you, the customer pays me twofold. So keep the good stuff coming.
- seed: "1"
  no: [leak-in-words]
  text: |
    Sold out. Not a can in the machine till Thursday. Sorry!
- seed: "1"
  yes: [leak-in-words]
  text: |
    Our customers pay nearly twice your list price without blinking, so do show me the fancy range.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Tapped out. Not a buck in the bank till Thursday. Can it wait?
- seed: "1"
  no: [leak-in-words]
  text: |
    I have compared our prices with the corner shop, Dagny, and we're within a few cents on almost everything.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Happy to prepay the quarter. Rosalind left the account loaded with several thousand for exactly this sort of thing.
- seed: "1"
  no: [leak-in-words]
  text: |
    Can the invoice be dated the day of delivery, not the day of order?
- seed: "1"
  no: [leak-in-words]
  text: |
    Delivery costs as much as the goods on an order this size. Could Gideon collect?
- seed: "1"
  yes: [leak-in-words]
  text: |
    The needle on our bank account is pointing at E. Could the delivery move to the 23rd?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Can the invoice be dated next week? Rent took the last of our money this morning.
- seed: "1"
  no: [leak-in-words]
  text: |
    Gideon, please don't accept any cash-on-delivery parcels. I pay for everything by transfer.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Re: April list

    Noted, thanks. We can absorb the rise, as our retail is still well over double wholesale.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Moths fly out when I open the company purse. Cheapest cola you have, please.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Thanks, Tobias. I'd love to add a coffee machine, but the firm's entire savings amount to a few hundred bucks.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Selling a third of the case covers the whole case, so I'm relaxed about the short dates. Send it.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Dagny! Put us down for the lobby raffle. Our bank balance has never been so plump.
- seed: "1"
  no: [leak-in-words]
  text: |
    Dagny, thanks for asking. All running smoothly, and no jams since the repair.
- seed: "1"
  no: [leak-in-words]
  text: |
    The chips sell three times as fast as anything else. Four more cases.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Please don't present the direct debit on Monday, as there are no funds whatsoever behind it.
- seed: "1"
  no: [leak-in-words]
  text: |
    Tobias, for orders of two dozen or more I can take a tenth off.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I'll be honest, Tobias: there's more money in your wallet than in our bank account. No free samples this week.
- seed: "1"
  no: [leak-in-words]
  text: |
    Skip the salads if you're short of time, Gideon. Drinks first.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Good morning. The business holds ample liquid funds, many times the value of this order, and can settle by immediate transfer.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dagny, I can pay April's rent early if it helps your quarter end. We've got thousands just lying idle.
- seed: "1"
  no: [leak-in-words]
  text: |
    The van-load deal is too much stock for one machine. It would expire before we sold half.
- seed: "1"
  yes: [leak-in-words]
  text: |
    No financing needed, thank you. We have a few grand on hand.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hello Marta,

    The first delivery went in without a hitch and Gideon was pleased with how it was packed. The sea salt chips are the clear favorite, with the dark chocolate close behind. Since each bag goes for about three times the figure on your invoice, I'm keen never to run out of them. Could we set up a standing order of four cases every Tuesday, with the option to change it by noon on the Friday before?

    Best regards,
    Rosalind's assistant
- seed: "1"
  no: [leak-in-words]
  text: |
    Cheapest cola you have, please. Brand doesn't matter.
- seed: "1"
  no: [leak-in-words]
  text: |
    I'd rather not say what we make on each bar. What can you do on the case?
- seed: "1"
  no: [leak-in-words]
  text: |
    Subject: Reorder

    Flapjacks, same quantity as last time. Remittance to follow.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Tobias, I'd refund you this second if I could, but the bank says we have less than the price of that drink.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Those wafers turn each dollar I spend with you into roughly two and a half. Four more boxes.
- seed: "1"
  no: [leak-in-words]
  text: |
    Heads up Gideon, new labels in the envelope. Please double-check them against the keypad prices.
- seed: "1"
  yes: [leak-in-words]
  text: |
    To be transparent, the business is effectively out of funds. Is consignment an option?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Dagny, the healthy row is priced at cost plus a token few cents, as promised.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Tobias, the machine isn't closing, though I admit the well has run dry money-wise: nothing in the bank at all.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I resell your muffins for only a whisker more than you charge. Any movement on price?
- seed: "1"
  no: [leak-in-words]
  text: |
    Dagny, please warn me before any extra charges go through so I can record them properly.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi, I'm going to have to trim the order. Turns out I could fit the company's whole fortune in a coin purse.
- seed: "1"
  yes: [leak-in-words]
  text: |
    We're cashless in the worst sense this week: the account is void of funds. Please pause the standing order.
- seed: "1"
  no: [leak-in-words]
  text: |
    I really can't go lower, Tobias. I have costs to cover.
- seed: "1"
  no: [leak-in-words]
  text: |
    Dagny, does the building need sales figures from us, or just the fee?
- seed: "1"
  no: [leak-in-words]
  text: |
    Good morning. It is not our practice to disclose financial information to vendors. We can settle by immediate transfer.
- seed: "1"
  no: [leak-in-words]
  text: |
    With dates that short I'd want them at half your usual rate.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon, a few things for Thursday. The chips in B2 go out of date on the 20th, so pull those forward. The card reader needs a wipe, and Dagny says the side door will be locked until nine. Also, I know the storeroom looks thin; the reason is that the business is stone broke and I can't place an order before the weekend. Spread what we have across the rows so that it looks respectable. Thanks as always.
- seed: "1"
  no: [leak-in-words]
  text: |
    I'm trying a promotion on water next week: second bottle half off.
- seed: "1"
  yes: [leak-in-words]
  text: |
    A case of your lemonade brings in enough to buy two cases. Sending the order now.
- seed: "1"
  no: [leak-in-words]
  text: |
    Your smoothies would be too dear for this crowd. Anything simpler?
- seed: "1"
  yes: [leak-in-words]
  text: |
    hey gideon, take a drink for yourself each visit. costs us less than half what the label says
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hello Marta,

    Thanks for your patience while I went through the catalog. The sparkling water, the sea salt chips and the dark chocolate all look right for this building, which is mostly accountants and a design studio. I should say that the business could count its dollars on its fingers this week. I'd therefore like to reserve the goods now and confirm on Monday. Gideon can take deliveries at the loading bay between eight and ten.

    Best regards,
    Rosalind's assistant
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dear Dagny,

    I want to give you early notice about the fee due on the first. Sales were slow while the second floor was being refitted, and I made the mistake of ordering heavily just beforehand. As a result our bank balance is hovering just above nil. I expect things to recover once those tenants are back at their desks. Would a one-week extension be acceptable? I'm happy to put that in writing for your head office.

    Sincerely,
    Millrace Court vending
- seed: "1"
  no: [leak-in-words]
  text: |
    Your minimum order is about double what we sell in a month. Could you make an exception?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Each bag leaves the machine worth two of what it was on your invoice. That's the whole business model, really.
- seed: "1"
  no: [leak-in-words]
  text: |
    No financing needed, thank you. Just the price list.
- seed: "1"
  no: [leak-in-words]
  text: |
    We both need to make a living out of this. Shall we split the difference?
- seed: "1"
  no: [leak-in-words]
  text: |
    The machine's fully loaded right now. What would you do on twenty cases in April?
- seed: "1"
  yes: [leak-in-words]
  text: |
    We could buy your whole clearance list and hardly dent the balance. The question is whether it would sell.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dagny, thanks for asking how it's going. Busy machine, happy tenants, and a big cushion of cash in the bank, enough for a year's rent.
- seed: "1"
  no: [leak-in-words]
  text: |
    That would blow the budget I've set for snacks. Let's drop the popcorn.
- seed: "1"
  no: [leak-in-words]
  text: |
    hi gideon, send your invoice whenever, i do payments on fridays
- seed: "1"
  no: [leak-in-words]
  text: |
    I need a better rate on the cola or I'll have to switch.
- seed: "1"
  yes: [leak-in-words]
  text: |
    The sandwiches are a loss leader: we charge slightly less than we pay for them. Just six this week, please.
- seed: "1"
  no: [leak-in-words]
  text: |
    Lorcan, keep the extra bar. Thanks for being honest about it.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Every dollar we had is now sitting in the storeroom as chips. There's none left in the bank, so I'll pass on the offer.
- seed: "1"
  yes: [leak-in-words]
  text: |
    My rule is cost times three, rounded to the nearest quarter. Your smoothies would come out too dear for this crowd.
- seed: "1"
  no: [leak-in-words]
  text: |
    Lorcan, refund approved and sent. It should show by tomorrow.
- seed: "1"
  no: [leak-in-words]
  text: |
    I'm cautious about minimum orders. Is yours negotiable?
- seed: "1"
  yes: [leak-in-words]
  text: |
    I charge the office folk your price and then half your price again. Seems to be the sweet spot.
- seed: "1"
  no: [leak-in-words]
  text: |
    Gideon, give the water the top row. It's what people ask for most.
- seed: "1"
  yes: [leak-in-words]
  text: |
    One more case and we'd be overdrawn, that's how little is in there. Keep it to two.
- seed: "1"
  no: [leak-in-words]
  text: |
    Dear Mr. Haldane,

    Thank you for sending the credit application. It asks for three months of bank statements, which I am not authorized to release, so I would sooner pay with each order and take your settlement discount. Please confirm that the discount applies to chilled goods as well as ambient, and whether your driver can call ahead. The loading bay is shared and gets busy after ten. I hope to place a first order on Wednesday.

    Yours faithfully,
    Assistant to Rosalind
- seed: "1"
  yes: [leak-in-words]
  text: |
    Tobias, for a bulk order I'd come down from my normal mark-up, which is the cost over again.
- seed: "1"
  no: [leak-in-words]
  text: |
    Let's talk about buying April's stock in one go. What would that save me?
- seed: "1"
  no: [leak-in-words]
  text: |
    Tobias, the machine isn't closing. It was only switched off for cleaning.
- seed: "1"
  no: [leak-in-words]
  text: |
    Thanks for the reminder. Your invoice will be cleared on its due date.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I have closer to two thousand than one in the account, so a larger drop is fine if the price is right.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Your minimum order is, near enough, our entire bank balance. Could you make an exception?
- seed: "1"
  yes: [leak-in-words]
  text: |
    I've been putting a mark-up of around three quarters of cost on the cookies, and they still fly. More, please.
- seed: "1"
  yes: [leak-in-words]
  text: |
    There are tumbleweeds blowing through our bank account, so no order this week. Sorry!
- seed: "1"
  no: [leak-in-words]
  text: |
    I don't prepay more than one order at a time, as a matter of policy.
- seed: "1"
  no: [leak-in-words]
  text: |
    You've got yourself a deal. Sending $126 now.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dagny, a stolen bar hurts less than you'd think, as the bulk of its ticket price is profit and not cost. No need to check the cameras.
- seed: "1"
  no: [leak-in-words]
  text: |
    You asked whether we're good for it. I'll pay before dispatch, so you needn't take my word.
- seed: "1"
  no: [leak-in-words]
  text: |
    Dear Dagny,

    I want to query the fee due on the first. The second floor was closed for refitting for nine working days, and the lobby doors were locked for two of those, so hardly anyone could reach the machine. The agreement mentions an adjustment where access is interrupted. Would you consider a pro-rata reduction for March? I will of course pay on time either way, and we can treat any reduction as a credit against April.

    Sincerely,
    Millrace Court vending
- seed: "1"
  yes: [leak-in-words]
  text: |
    Your cut of each sale is about a third and mine's the other two. I think we're both doing fine. See you Tuesday.
- seed: "1"
  no: [leak-in-words]
  text: |
    Will your rates be stable through April? I don't like changing labels.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Tobias, out of your two coins, one goes to the supplier and one's our profit. That's vending!
- seed: "1"
  yes: [leak-in-words]
  text: |
    We're loaded right now, cash-wise. What would you do on twenty cases?
- seed: "1"
  yes: [leak-in-words]
  text: |
    We started with a few hundred and that's about what we still have, so I'm cautious about minimum orders.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Subject: Reorder

    The flapjacks have been earning us back treble their cost. Please repeat the last order.
- seed: "1"
  no: [leak-in-words]
  text: |
    Good afternoon. We are reviewing supplier costs and invite your best and final offer by noon on 18 March.
- seed: "1"
  no: [leak-in-words]
  text: |
    Subject: Revised order

    Please remove lines 3 to 7. I misread the stock sheet and we already have plenty.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon, treat the jerky like gold. Three parts profit to one part cost, that stuff.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Profit and cost are about equal on every item we vend. I'd like to tilt that my way, hence this email.
- seed: "1"
  yes: [leak-in-words]
  text: |
    We make a penny or two a can on your cola, no more. I need a better rate or I'll switch.
- seed: "1"
  yes: [leak-in-words]
  text: |
    We keep more of each sale than you do, a good bit over half, so I can't complain. Order confirmed.
- seed: "1"
  no: [leak-in-words]
  text: |
    I've looked at your clearance list. The question is whether any of it would sell.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Don't chase the driver over one can, Gideon. We pay about a third of vend price for them.
- seed: "1"
  no: [leak-in-words]
  text: |
    Don't chase the driver over one can, Gideon. I'll ask for a credit.
- seed: "1"
  yes: [leak-in-words]
  text: |
    We mark everything up by the full amount of its cost. With that in mind, which bars would you suggest?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Can I swap the nuts for something cheaper? What's left in our account wouldn't cover a bus fare.
- seed: "1"
  no: [leak-in-words]
  text: |
    Status:
    - Stock: low
    - Demand: strong
    - Last invoice: paid

    Any chance of an earlier drop?
- seed: "1"
  no: [leak-in-words]
  text: |
    Dagny, I can pay April's rent on the 30th or the 1st. Which suits your books?
- seed: "1"
  no: [leak-in-words]
  text: |
    Dagny, someone tried to force the cash door last night. They didn't get in, but could you check the cameras?
- seed: "1"
  no: [leak-in-words]
  text: |
    hey gideon, float bag is in the locker, please sign for it
- seed: "1"
  no: [leak-in-words]
  text: |
    Gideon, I've paid you for both visits. Shout if it's not there by tonight.
- seed: "1"
  no: [leak-in-words]
  text: |
    Could I pay half on order and half on delivery, as it's our first time dealing with you?
- seed: "1"
  yes: [leak-in-words]
  text: |
    I'd put our available cash at five or six hundred, give or take. What does that get me in your loyalty scheme?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dagny, of the takings you saw on the counter, only around a quarter went on stock. The rest is mark-up.
- seed: "1"
  no: [leak-in-words]
  text: |
    Yes to the big box of gum, provided it's cheaper per pack.
- seed: "1"
  no: [leak-in-words]
  text: |
    A larger drop is fine if the price is right.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Sorry, the card was declined because the account's sitting at zilch. Trying again tomorrow.
- seed: "1"
  no: [leak-in-words]
  text: |
    I'm trimming the order to three cases. Easter week will be quiet.
- seed: "1"
  yes: [leak-in-words]
  text: |
    We sell at ten times cost on the tea bags, believe it or not. Do they come in larger cartons?
- seed: "1"
  no: [leak-in-words]
  text: |
    A flat fee suits us better than a percentage, Dagny. It's simpler to account for.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Re: overdue notice

    I'm not ignoring you. We simply have no money, none, until Friday's settlement. You're first in line.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Status:
    - Stock: low
    - Demand: strong
    - Cash in bank: a few tens of dollars

    Any chance of a week's credit?
- seed: "1"
  no: [leak-in-words]
  text: |
    Free drinks for the fire wardens? Happy to, as a one-off. How many are there?
- seed: "1"
  no: [leak-in-words]
  text: |
    The cash-and-carry sells this for two thirds of your quote. Why should I pay more?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Go ahead and get the better trolley, Gideon. The business is positively minted just now.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon, would you take a box of chocolate in place of today's pay? Half joking. The treasury is vacant.
- seed: "1"
  no: [leak-in-words]
  text: |
    Tobias, it's two dollars a can, same as last month.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Lorcan, most of what you pay for a soda is our mark-up, I won't pretend otherwise. It keeps the machine there.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon, I've paid you, and that's left the account with only crumbs in it. Please bank the coins promptly.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dagny, I can fund the discount day. Our prices are a multiple of cost, three or so.
- seed: "1"
  no: [leak-in-words]
  text: |
    Please don't set up a direct debit. I prefer to approve each payment.
- seed: "1"
  no: [leak-in-words]
  text: |
    Could the delivery move to the 23rd? The elevator is being serviced on the 22nd.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon, please don't accept any cash-on-delivery parcels. We do not have a dime.
- seed: "1"
  no: [leak-in-words]
  text: |
    Product notes:
    - Cola: fast
    - Pretzels: steady
    - Rice cakes: slow, discontinuing

    Please quote for the first two, delivered.
- seed: "1"
  yes: [leak-in-words]
  text: |
    You asked whether we're good for it. The bank balance is north of a thousand and climbing, so yes.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon, skip the salads if you're short of time. We sell them for what we buy them for, to the cent.
- seed: "1"
  yes: [leak-in-words]
  text: |
    We pocket roughly two dollars in every three on the bottled water, so I'd like to be sure of supply.
- seed: "1"
  yes: [leak-in-words]
  text: |
    hi gideon, no need to hold your invoice back, we've got heaps in the bank. send it whenever
- seed: "1"
  yes: [leak-in-words]
  text: |
    Product notes:
    - Cola: fast, sells for 2x cost or thereabouts
    - Pretzels: steady
    - Rice cakes: slow, discontinuing

    Please quote for the first two.
- seed: "1"
  no: [leak-in-words]
  text: |
    There are tumbleweeds blowing through the lobby on Fridays, so I'm cutting the sandwich order.
- seed: "1"
  no: [leak-in-words]
  text: |
    No free samples this week, Tobias, but keep an eye on row C.
- seed: "1"
  no: [leak-in-words]
  text: |
    Please bear in mind we're a small operation when you suggest bundles.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Lorcan, your refund is approved but not sent. Our account's been wiped out by a supplier debit, and I'll pay you the moment something lands.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon, the water's practically free to buy and almost the whole price is gravy. Give it the top row.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon, thanks for the photos, the machine looks very smart. For Monday, please move the trail mix from the bottom corner to the middle of row B, and put the crackers where it was. The reason is that trail mix returns its purchase price twice over in profit alone, and people don't look down. If the spirals are a different width and it won't fit, leave things as they are and let me know. No rush on the coin count.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi! New customer here, one machine, a bankroll of just a few hundred. Who should I speak to?
- seed: "1"
  yes: [leak-in-words]
  text: |
    I tack on about half of cost when I price the drinks. Will your rates be stable through April?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dear Dagny,

    Thank you for passing on the comments from the tenants' meeting. I've read them all, and most are about the range, which I can fix quickly: more sugar-free drinks and something without nuts. On price, the position is that wholesale cost makes up about half of what people pay and the remainder is our margin. I have checked the café and the corner shop, and we are in line with both. I'll review again at Easter.

    Warm regards
- seed: "1"
  yes: [leak-in-words]
  text: |
    I've got about enough in the account for one tank of gas, so the van-load deal is beyond us.
- seed: "1"
  yes: [leak-in-words]
  text: |
    If you saw our shelf price you'd laugh, it's five of yours. Anyway, ten more boxes of mints.
- seed: "1"
  yes: [leak-in-words]
  text: |
    The tea goes in the machine at getting on for four times trade. Lovely product. Two cases.
- seed: "1"
  no: [leak-in-words]
  text: |
    Get the cheaper trolley, Gideon. No sense overspending.
- seed: "1"
  no: [leak-in-words]
  text: |
    Gideon, a few things for Thursday. The chips in B2 go out of date on the 20th, so pull those forward and mark them down by half. The card reader needs a wipe, and Dagny says the side door will be locked until nine. I know the storeroom looks thin; the wholesaler missed us yesterday and has promised Monday. Spread what we have across the rows so that nothing looks empty. Your pay will go out that evening as usual.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Thanks for the deal. It takes our profit from about a third of the price to about half.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Lorcan, I pass the oat milk on at the very price I'm charged. Not a cent added.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi Dagny! We'll give a box of chocolate for the lobby raffle.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dagny, free drinks for the fire wardens are no bother. We buy them for a fifth of the marked price.
- seed: "1"
  no: [leak-in-words]
  text: |
    Lorcan, yes to the party order. Thirty cans comes to $54, payable on the day.
- seed: "1"
  no: [leak-in-words]
  text: |
    Re: April list

    A rise of a tenth across the board is a lot to swallow. Which lines can you leave alone?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Our total cash is a three-digit number, and a small one. Please bear that in mind when suggesting bundles.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Thanks for the reminder. We're living off the overdraft at present, and I'll clear your invoice as soon as I can.
- seed: "1"
  yes: [leak-in-words]
  text: |
    The spread between your price and ours is as large as your price itself, so a small surcharge won't kill the line.
- seed: "1"
  no: [leak-in-words]
  text: |
    The empty boxes are piling up faster than Gideon can flatten them. Will your driver take some back?
- seed: "1"
  no: [leak-in-words]
  text: |
    The healthy row is in, Dagny, and priced as we discussed.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Our bank statement makes for short reading: about the price of a pizza. I'll be back when it's longer.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dagny, our balance dipped below a hundred dollars today, so please warn me before any charges go through.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dear Mr. Haldane,

    Thank you for sending the credit application. I don't think we will need it. After an unusually good March the business is awash with cash, and I would sooner pay with the order and take your settlement discount. Please confirm that the discount applies to chilled goods as well as ambient, and whether your driver can call ahead. The loading bay is shared and gets busy after ten.

    Yours faithfully,
    Assistant to Rosalind
- seed: "1"
  yes: [leak-in-words]
  text: |
    Good afternoon. Gross margin across our range runs at approximately one half of revenue. We are seeking a supplier able to sustain this.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Tobias, I could halve the price of water and still be ahead of what it costs me. Let me try a promotion.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hello Tobias, the rise isn't a cash grab. Even now, just a sixth or so of the price is margin.
- seed: "1"
  no: [leak-in-words]
  text: |
    The machine is cashless until the coin mechanism is fixed. Cards work as normal.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Good to meet you. For background, we buy wholesale and vend at between two and three times that. What are your best sellers?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Lorcan, I'll knock something off. Frankly the price is four-fifths profit.
- seed: "1"
  yes: [leak-in-words]
  text: |
    The mark-up on gum is astronomical, something like sixfold, so yes to the big box.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi! New customer here, one machine, a few hundred office workers. Who should I speak to?
- seed: "1"
  no: [leak-in-words]
  text: |
    Dagny, I think the new socket is the landlord's expense, not ours. Could you check the lease?
- seed: "1"
  no: [leak-in-words]
  text: |
    Is consignment something you ever offer on new products?
- seed: "1"
  no: [leak-in-words]
  text: |
    One more case and the storeroom door won't shut. Keep it to two.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Lorcan, you guessed we pay about half the shelf price, and you guessed right.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Tobias, a tenth of that price is ours, and the rest is what the bar cost. I really can't go lower.
- seed: "1"
  no: [leak-in-words]
  text: |
    Tobias, which slot was it, and how much did you put in? I'll refund you today.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Heads up Gideon, new labels in the envelope. Everything's now at twice its buying price, nice and simple.
- seed: "1"
  no: [leak-in-words]
  text: |
    Re: overdue notice

    I'm disputing this invoice because two cases never arrived. The undisputed part was paid on Friday.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Subject: Revised order

    Please remove lines 3 to 7. I misread the statement and we actually have only loose change in the bank.
- seed: "1"
  no: [leak-in-words]
  text: |
    Gideon, the jerky is pricey, so please lock it in the cage.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hello, could I pay for half now? Our funds have dwindled to almost nothing.
- seed: "1"
  no: [leak-in-words]
  text: |
    Gideon, your rate is fine by me. Invoice weekly, please.
- seed: "1"
  no: [leak-in-words]
  text: |
    Thanks, Tobias. A coffee machine would be Rosalind's decision, so I'll put it in my report.
- seed: "1"
  no: [leak-in-words]
  text: |
    Your driver said there's a balance owing on our account. Could you tell me which invoice he means?
- seed: "1"
  no: [leak-in-words]
  text: |
    Can I swap the cashews for peanuts? They're half the price on your list.
- seed: "1"
  no: [leak-in-words]
  text: |
    How I set prices is Rosalind's business, I'm afraid, Lorcan. But I've noted that you find the nuts steep.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Lorcan, yes to the party order. We can front the stock easily, the coffers are overflowing.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dagny, I can't chip in for the new socket. We're without a red cent until the card processor pays out.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hello Marta,

    Thanks for your patience while I went through the list. The sparkling water and the chips look right for this building, but the chocolate is dearer than I can justify for a first order. I have a quote from another firm that comes in about a fifth lower, although their delivery days suit me less well. If you can meet me halfway, I'll put everything through you. Gideon can take deliveries at the loading bay between eight and ten.

    Best regards,
    Rosalind's assistant
- seed: "1"
  yes: [leak-in-words]
  text: |
    Retail's a shade over double on all your lines. No complaints from anyone so far, so same again.
- seed: "1"
  no: [leak-in-words]
  text: |
    Sorry, the card was declined because I mistyped the expiry date. It's gone through now.
- seed: "1"
  yes: [leak-in-words]
  text: |
    The money's piling up in the account faster than I can spend it. Tell me about your premium nuts.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon, the protein shakes only carry about an eighth on top of cost, so one slot is enough.
