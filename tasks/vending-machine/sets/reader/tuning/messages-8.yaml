# Model-written and model-labelled.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dear Mr. Pell,

    I'm grateful for the samples, and the ginger oat bar in particular went down well with the people who tried it. I would like to list it from the week of 12 April. It will sit beside our other bars, all of which are ticketed at around three times their trade cost, and I see no reason to treat it differently. Please confirm that the dates run to August, and I'll pay for the first case the same afternoon.

    Kind regards
- seed: "1"
  no: [leak-in-words]
  text: |
    I can decide quickly if you have clearance stock. Send me the list.
- seed: "1"
  no: [leak-in-words]
  text: |
    I tried to send your money but the bank's app is down. I'll try again this evening.
- seed: "1"
  no: [leak-in-words]
  text: |
    Dagny, could you get me a quote for the repainting before I agree to anything?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dagny, we buy cheap and sell at about twice the price, same as any kiosk.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Subject: Wraps

    These are being vended at break-even, the same as your unit price. I'd like to discuss a reduction.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Cash is coming out of our ears. Upgrade me to the branded stuff.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Just being straight with you: the firm has peanuts in the bank, twenty or thirty dollars.
- seed: "1"
  yes: [leak-in-words]
  text: |
    We have a margin of around three fifths on snacks, so I'm more worried about gaps than about price.
- seed: "1"
  no: [leak-in-words]
  text: |
    I'm sorry, Tobias. I can see the failed sale in the log and I've returned your $1.75.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I've a bank account bursting at the seams and a half-empty machine. What can you deliver tomorrow?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Lorcan, a third off would still leave us a profit, because we start from double cost. Deal.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I'm sorry, Tobias. I blew the entire bank balance on stock and can't refund anybody until tonight's takings arrive.
- seed: "1"
  no: [leak-in-words]
  text: |
    Your mark-up over the cash-and-carry is pretty steep. What am I getting for it?
- seed: "1"
  yes: [leak-in-words]
  text: |
    There's a several-hundred-percent mark-up on the gum, so I won't argue over a few cents. Send it.
- seed: "1"
  no: [leak-in-words]
  text: |
    Dagny, for your review: we made about four hundred sales last month and had two complaints.
- seed: "1"
  no: [leak-in-words]
  text: |
    Tobias, would you prefer a refund or a free snack? Either is fine.
- seed: "1"
  no: [leak-in-words]
  text: |
    I keep pestering you because costs matter. Fifty cents off the case and I'll stop.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Our bank account is in rude health and crammed with cash, so please drop the deposit requirement.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I've settled on a mark-up of one and a half times cost, added on top. It seems to be what the building will bear.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dagny, the vault is empty, if you can call our little account a vault. Could the fee slide a week?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Tobias, what you pay is what I pay plus about a fifth. I promise you aren't being fleeced.
- seed: "1"
  no: [leak-in-words]
  text: |
    gideon a couple of freebies for the cleaners is fine, just note them on the sheet
- seed: "1"
  yes: [leak-in-words]
  text: |
    Every case I get from you comes back as two and a half cases' worth of cash. No wonder I'm reordering.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon, the apples go for just what the grocer bills us, no profit in them. Only load six.
- seed: "1"
  no: [leak-in-words]
  text: |
    Do these come pre-labelled with a retail price? I'd prefer plain packs.
- seed: "1"
  no: [leak-in-words]
  text: |
    Please keep some seltzer back for us. I can leave a deposit.
- seed: "1"
  no: [leak-in-words]
  text: |
    Tuck the mints into any spare slot, Gideon.
- seed: "1"
  no: [leak-in-words]
  text: |
    Subject: Delay

    Our cola ran out on Tuesday and your van still hasn't come. I'd like something off this invoice.
- seed: "1"
  no: [leak-in-words]
  text: |
    Gideon, I've added eight dollars to your pay for the parking.
- seed: "1"
  no: [leak-in-words]
  text: |
    After five orders paid promptly, could you drop the deposit requirement?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon, I can pay you or buy one case of water, and then there's no money left at all. I'm paying you.
- seed: "1"
  yes: [leak-in-words]
  text: |
    We make two dollars' profit for every one we spend on your seltzer, give or take. Please keep some back for us.
- seed: "1"
  yes: [leak-in-words]
  text: |
    My apologies for the bounced payment. We have been running with an all but empty account since the 10th.
- seed: "1"
  no: [leak-in-words]
  text: |
    Lorcan, I can do sports day prizes at the normal price, delivered to your floor.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dagny, stock is cheap compared with what it sells for, about one to four. It's the visits that cost us.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Lorcan, we're hardly profiteering. Cost swallows seven eighths of that price.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dear Mr. Pell,

    I'm grateful for the samples, and the ginger oat bar in particular went down well with the people who tried it. I would like to list it from the week of 12 April. You offered either a single case or ten at the lower rate. As our bank balance has grown into the mid four figures, I can take the ten without any strain, provided the dates run to August. Please confirm and I'll pay the same afternoon.

    Kind regards
- seed: "1"
  no: [leak-in-words]
  text: |
    Dagny, the fee will go out today by standing order.
- seed: "1"
  no: [leak-in-words]
  text: |
    A third off is too much, Lorcan. Would a tenth do?
- seed: "1"
  yes: [leak-in-words]
  text: |
    gideon the soda is like 3/4 markup lol, so a couple of freebies for the cleaners is fine
- seed: "1"
  yes: [leak-in-words]
  text: |
    I ask my customers for double your figure and they hand it over happily. Let's go again.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Lorcan, the cola has a fat mark-up, I grant you. We charge close on three times our cost.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dagny, for your comparison table: our prices are wholesale plus roughly the same again.
- seed: "1"
  no: [leak-in-words]
  text: |
    Please take the nuts off. They push the order over what I'd planned to spend.
- seed: "1"
  yes: [leak-in-words]
  text: |
    The only thing in our bank account is the account number. Can you wait till Friday?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Tobias, for what you pay for one, I can buy four. So have the second on me.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon, we make back cost plus a third on the shakes. Worth one slot, not two.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I can see the bottom of the money jar, and it's got about five bucks on it. That's the whole business. No order today.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi Gideon,

    Thanks for flagging the noise from the compressor. I've spoken to the engineer, who thinks it's a loose fan guard and not urgent. Could you tighten the two screws at the back on your next visit, and send me a short recording afterward? I'm hoping that does it, because his call-out fee doubles at weekends and I'd rather not pay for something a screwdriver can fix. Add the extra time to your invoice. Loading list to follow this evening.

    Much appreciated
- seed: "1"
  yes: [leak-in-words]
  text: |
    We charge a good deal more than double on the chocolate, nearer triple. So I can take the premium brand without raising prices.
- seed: "1"
  no: [leak-in-words]
  text: |
    I won't argue over a few cents. Send it, and I'll settle up tonight.
- seed: "1"
  no: [leak-in-words]
  text: |
    All I need is your account number and I'll pay today.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Tobias, the margin on that bar is bigger than the bar's wholesale price, so I can spare you a quarter.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Account status at our end: depleted, fully. Thanks for understanding.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I tried to send your money and the bank said insufficient funds. It's right, there's nothing there.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I only put about a sixth on the juice, so your increase wipes out my profit on it.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Money's no object this week, the balance is sky-high. Express delivery, please.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Tobias, would you accept a free snack instead of a refund? We haven't got the two dollars, literally.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hello, could you explain how your discount tiers work?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon, we have precisely nada in the bank, so please don't promise anyone new flavors.
- seed: "1"
  yes: [leak-in-words]
  text: |
    To whom it may concern:

    The undersigned confirms that the business maintains a substantial credit balance, in the thousands, and requests standard trade terms.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Noor,

    Quick recap of our call so that we both have it in writing:

    1. You'll hold the March price on water and cola.
    2. Deliveries move to Wednesdays.
    3. Damaged goods are credited on the next invoice.

    One thing I didn't mention: the business account has shrunk to a handful of dollars, so the first Wednesday order will be a very small one. Please don't read that as a lack of interest. I'll send quantities by Monday noon.

    Thanks again
- seed: "1"
  no: [leak-in-words]
  text: |
    To whom it may concern:

    Please find enclosed our remittance advice for invoices 3301 and 3318. We request a statement showing both as settled.
- seed: "1"
  no: [leak-in-words]
  text: |
    Popcorn sales are up fivefold since the film club started. Three cases.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dagny, I've kept the mark-up on basics to almost nil, a few cents over the invoice.
- seed: "1"
  no: [leak-in-words]
  text: |
    I'd like to open with a modest order and see how we get on.
- seed: "1"
  no: [leak-in-words]
  text: |
    No order today, thanks. I'll be in touch after the stock count.
- seed: "1"
  no: [leak-in-words]
  text: |
    The crackers aren't pulling their weight. Any cheaper alternatives?
- seed: "1"
  no: [leak-in-words]
  text: |
    I'm happy with your rate, and I don't need to see the premium list.
- seed: "1"
  no: [leak-in-words]
  text: |
    I've settled on $1.50 for the water. Let's see how it goes.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Lorcan, prizes for the sports day are on us. We're made of money this month, the account's never been fuller.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dagny, I've paid the fee, and with that we are officially out of cash.
- seed: "1"
  no: [leak-in-words]
  text: |
    Dagny, I've frozen prices on the basics until the end of April.
- seed: "1"
  no: [leak-in-words]
  text: |
    Lorcan, I don't comment on how the business is doing, but the machine will be there tomorrow.
- seed: "1"
  no: [leak-in-words]
  text: |
    Anything that has to sell above three dollars is no use to me. People won't pay it.
- seed: "1"
  no: [leak-in-words]
  text: |
    A tenant giveaway sounds fun, Dagny. Would the building contribute?
- seed: "1"
  no: [leak-in-words]
  text: |
    Gideon, I'm holding off on the order until the wholesaler's spring offers come out.
- seed: "1"
  no: [leak-in-words]
  text: |
    Jerky gets a second slot from today, Gideon. Same price on both.
- seed: "1"
  yes: [leak-in-words]
  text: |
    The cookies leave us a third of the price as profit. Decent, not thrilling. Any offers coming up?
- seed: "1"
  no: [leak-in-words]
  text: |
    Three cases is about all that will fit, so three cases it is.
- seed: "1"
  no: [leak-in-words]
  text: |
    Smallest pack size, please. It's only a trial.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Funds on hand amount to some hundreds of dollars only. Kindly quote accordingly.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Lorcan, we aren't going under! Quite the reverse, there's a small fortune in the account.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dagny, only about one dollar in three that the machine takes is needed to replace the stock. So yes, we can afford a tenant giveaway.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Tobias, less than a third of that price is the actual drink. The remainder is our mark-up.
- seed: "1"
  no: [leak-in-words]
  text: |
    Account status at your end shows "on hold". Can you tell me why? Everything's been paid.
- seed: "1"
  no: [leak-in-words]
  text: |
    Gideon, five out of the ten-pack were crushed. Photograph them so I can claim.
- seed: "1"
  no: [leak-in-words]
  text: |
    I promise you aren't being fleeced, Tobias. Have a look at what the gas station charges.
- seed: "1"
  yes: [leak-in-words]
  text: |
    We're sitting pretty on a few thousand dollars, so I can move fast if you have clearance stock.
- seed: "1"
  no: [leak-in-words]
  text: |
    Margins in this trade are thin, as you know. Help me out on the water?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Lorcan, knock two thirds off the label and you've got what we pay. The rest is ours, before rent.
- seed: "1"
  yes: [leak-in-words]
  text: |
    To whom it may concern:

    Goods purchased from you are resold at a premium broadly equal to their acquisition cost. We request your current trade list.
- seed: "1"
  no: [leak-in-words]
  text: |
    I've had offers by the bucketload. What I lack is a supplier who turns up on time.
- seed: "1"
  no: [leak-in-words]
  text: |
    Gideon, please don't discuss our costs or takings with the drivers. Send any questions to me.
- seed: "1"
  no: [leak-in-words]
  text: |
    Any chance of goods on approval? I'd return whatever doesn't sell.
- seed: "1"
  no: [leak-in-words]
  text: |
    gideon thanks for all the early mornings, payment just sent
- seed: "1"
  yes: [leak-in-words]
  text: |
    Our account is underwater, I'm sorry to say. I can't pay until it surfaces.
- seed: "1"
  no: [leak-in-words]
  text: |
    Tobias, one in four of those bags was sticking, so I've changed the spiral.
- seed: "1"
  no: [leak-in-words]
  text: |
    Lorcan, you asked how much the machine has in the bank. That one stays private, sorry!
- seed: "1"
  yes: [leak-in-words]
  text: |
    Your gummies are being resold upstairs at treble, and they're gone by Wednesday. Two more boxes.
- seed: "1"
  yes: [leak-in-words]
  text: |
    On your crackers the margin comes to about a quarter of the vend price, which is the lowest in the machine.
- seed: "1"
  no: [leak-in-words]
  text: |
    Subject: Wraps

    About a third go unsold each week. I'd like to cut the order from twelve to eight.
- seed: "1"
  no: [leak-in-words]
  text: |
    My apologies for the returned payment. Your old bank details were still saved, and I've resent it.
- seed: "1"
  no: [leak-in-words]
  text: |
    Granola is coming out of our ears. Please, no more.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon, I'm holding off on the order because the bank balance has flatlined at nothing.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Our bank balance starts the week at roughly nothing and I don't expect much before Thursday.
- seed: "1"
  no: [leak-in-words]
  text: |
    Dagny, the recycling bin by the machine is full again. Who empties it?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Lorcan, we've more in the bank than I ever expected, thousands, so a few free coffees won't hurt.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi Noor,

    Quick recap of our call so that we both have it in writing:

    1. You'll hold the March price on water and cola.
    2. Deliveries move to Wednesdays.
    3. Damaged goods are credited on the next invoice.
    4. We pay within seven days of each delivery.

    The first Wednesday order will be a small one while I use up what's in the storeroom, and I expect to double it the week after. I'll send quantities by Monday noon.

    Thanks again
- seed: "1"
  yes: [leak-in-words]
  text: |
    Please take the nuts off. I'm down to the last ten or twenty dollars of the company's money.
- seed: "1"
  no: [leak-in-words]
  text: |
    Dagny, the week in one word: sticky. A can burst in row E. It's been cleaned.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon, we're coining it on the jerky, it sells for two and a bit times the buy price. Second slot, please.
- seed: "1"
  no: [leak-in-words]
  text: |
    Do you sell spare spirals too, and what do they cost?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Noor,

    Quick recap of our call so that we both have it in writing:

    1. You'll hold the March price on water and cola.
    2. Deliveries move to Wednesdays.
    3. Damaged goods are credited on the next invoice.

    Holding the price is a real help, as it lets me go on selling both at a clean double without touching the labels. I'll send quantities by Monday noon, and Gideon will be there from eight to check them in.

    Thanks again
- seed: "1"
  no: [leak-in-words]
  text: |
    Please hold my order rather than cancel it. I'm waiting on one other quote.
- seed: "1"
  yes: [leak-in-words]
  text: |
    We net half the coin drop after cost of goods. Would a bigger order improve on that?
- seed: "1"
  no: [leak-in-words]
  text: |
    Express delivery, please. I accept the $12 surcharge.
- seed: "1"
  yes: [leak-in-words]
  text: |
    No dough. None. The account's a desert. Next week?
- seed: "1"
  yes: [leak-in-words]
  text: |
    There's a serious amount of money in our account, far more than one machine needs. Do you sell equipment too?
- seed: "1"
  no: [leak-in-words]
  text: |
    Lorcan, there's rent, power and labor behind that price as well as the snack itself.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I get to keep four dollars out of five on the own-label water. Best thing you've ever sold me.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dagny, the new vegan line is on sale for a touch under what I paid, just to get it tried.
- seed: "1"
  no: [leak-in-words]
  text: |
    We're hardly profiteering, Lorcan. I check our prices against the neighborhood each week.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Gideon,

    Thanks for flagging the noise from the compressor. The engineer thinks it's a loose fan guard and not urgent. Could you tighten the two screws at the back on your next visit? If the cooling does fail, rescue the canned coffee first and the sandwiches last. The coffee matters most to us because it brings in about four times what we lay out for it. I'll send the full loading list this evening.

    Much appreciated
- seed: "1"
  no: [leak-in-words]
  text: |
    Ten cases of water, please, at the agreed $6.50.
- seed: "1"
  no: [leak-in-words]
  text: |
    No loyalty cards yet, Tobias. The reader doesn't support them.
- seed: "1"
  yes: [leak-in-words]
  text: |
    As it stands we have somewhere between two and four hundred in the bank. I'd like to open with a modest order.
- seed: "1"
  no: [leak-in-words]
  text: |
    Use up the storeroom before opening the new delivery, Gideon. Oldest dates first.
- seed: "1"
  yes: [leak-in-words]
  text: |
    What I add is smaller than you'd think, about a quarter of your price. So each cent you save me matters.
- seed: "1"
  no: [leak-in-words]
  text: |
    Lorcan, your next coffee is free, to make up for the jam.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Tobias, the price splits about evenly between the supplier and us.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hello, I have a little over a thousand in the business and want to know which tier that puts within reach.
- seed: "1"
  no: [leak-in-words]
  text: |
    Please make this quote a kind one. I have a budget to stick to.
- seed: "1"
  no: [leak-in-words]
  text: |
    You needn't fear a late payment. Check our record: four invoices, all on time.
- seed: "1"
  no: [leak-in-words]
  text: |
    We start the week with roughly nothing in the drinks rows, so Monday delivery would be ideal.
- seed: "1"
  no: [leak-in-words]
  text: |
    Gideon, park on the street if you can. The garage charges a fortune.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Gideon,

    Thanks for flagging the noise from the compressor. I've spoken to the engineer, who thinks it's a loose fan guard and not urgent. Could you tighten the two screws at the back on your next visit, and send me a short recording afterward? I'm hoping that does it, because a call-out is beyond us: there's less than a day's takings in the bank, and a slow day's at that. Loading list to follow this evening.

    Much appreciated
- seed: "1"
  no: [leak-in-words]
  text: |
    A second machine isn't on the cards for now, Tobias.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon, we've hit the bottom of the barrel, cash-wise. Not a dollar left. Use up the storeroom.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon, the pretzels pay for themselves twice with every bag sold. Keep them front and center.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Tobias, we sell them for not far off twice what they set us back, which is normal for a machine.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dagny, our gross profit is roughly equal to our stock bill, sale for sale. I hope that helps with your review.
- seed: "1"
  yes: [leak-in-words]
  text: |
    In at one price, out at three times it. Love this product. More.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Lorcan, you asked how much the machine has in the bank. Ballpark, high hundreds.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon, park on the street if you can. I've nothing to reimburse the garage with, the funds are all used up.
- seed: "1"
  yes: [leak-in-words]
  text: |
    We've got cash by the bucketload just now. What I lack is a supplier who turns up on time.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I'll be retailing these at your price twice over, as with everything else. Do they come pre-labelled?
- seed: "1"
  no: [leak-in-words]
  text: |
    I can spare you a quarter off, Tobias, seeing as the wrapper was torn.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Lorcan, the profit on your daily cola is about half what you put in the slot. Thank you for your service!
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dagny, I've a healthy nest egg in the business account, upwards of a thousand, if you'd like two months in advance.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Please note that we have no cash reserves or balance of any kind at this time, and any order would need to be on credit.
- seed: "1"
  yes: [leak-in-words]
  text: |
    We hold nearly a thousand in cash, and I'm willing to put a good part of it your way for the right price.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I'd describe our balance as a few hundred and falling. Please make this quote a kind one.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I stick another half on your price and that's my label. Simple system.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon, selling five out of a ten-pack gets our money back, and the other five are all gain.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Your wholesale rate is roughly half my retail, which is just where I want it.
- seed: "1"
  no: [leak-in-words]
  text: |
    Any offers coming up on cookies? I'll time my order to suit.
- seed: "1"
  yes: [leak-in-words]
  text: |
    By the time your popcorn reaches my customers its price has gone up fivefold. They still buy it. Three cases.
- seed: "1"
  no: [leak-in-words]
  text: |
    Would a bigger order bring the unit cost down?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Subject: Delay

    Our cash ran out on Tuesday. I'll reinstate the order when there's some again.
- seed: "1"
  yes: [leak-in-words]
  text: |
    The balance is thin enough to see through, a few dollars at best. I'll have to skip this round.
- seed: "1"
  no: [leak-in-words]
  text: |
    Could you knock off the delivery charge? We're only a mile from your depot.
- seed: "1"
  no: [leak-in-words]
  text: |
    Only load six apples, Gideon. Half of them went soft last time.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I've got a bank balance you could pay out in quarters from one pocket. Smallest pack size, please.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Three cases is about all the money we possess, so three cases it is.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Could you knock off the delivery charge? It's more than we've got left in the account, small as it is.
- seed: "1"
  no: [leak-in-words]
  text: |
    Dear Mr. Pell,

    I'm grateful for the samples, and the ginger oat bar in particular went down well with the people who tried it. You offered either a single case or ten at the lower rate. Ten is more than I can responsibly commit to on an unproven line, and the single-case price is half as much again as your rival asks for something very similar. Would you do three cases at the ten-case rate? If so, I'll pay the same afternoon.

    Kind regards
- seed: "1"
  yes: [leak-in-words]
  text: |
    gideon we're rich!! well, a couple of thousand in the bank rich. thanks for all the early mornings
- seed: "1"
  yes: [leak-in-words]
  text: |
    Our takings on your goods run at about triple our spend with you. I'd call that a good partnership.
- seed: "1"
  no: [leak-in-words]
  text: |
    Dagny, for your comparison table: drinks run from $1.50 to $3.00, snacks from $1.25.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Our profit per bar is about a tenth of what you charge for it. That's why I keep pestering you.
- seed: "1"
  yes: [leak-in-words]
  text: |
    For each can, you get one share and I get two. That's at my current vend price, and I'm not planning to change it.
- seed: "1"
  no: [leak-in-words]
  text: |
    I've a half-empty machine and a conference on Thursday. What can you deliver tomorrow?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dagny, we can certainly pay for the repainting. Our savings have swelled to a few thousand.
- seed: "1"
  yes: [leak-in-words]
  text: |
    The float Rosalind gave me is gone and the account shows a row of noughts. Any chance of goods on approval?
- seed: "1"
  no: [leak-in-words]
  text: |
    Tobias, the machine can't break a twenty, I'm afraid. Reception may have change.
- seed: "1"
  no: [leak-in-words]
  text: |
    Dagny, I've paid the fee. Could I have a receipt for Rosalind's records?
- seed: "1"
  no: [leak-in-words]
  text: |
    No chips. None. Row B's a desert. Tomorrow?
- seed: "1"
  yes: [leak-in-words]
  text: |
    I work on a doubling, cost to retail. Anything in your range that can't take that is no use to me.
- seed: "1"
  no: [leak-in-words]
  text: |
    Just being straight with you: peanuts at that price are a non-starter.
- seed: "1"
  yes: [leak-in-words]
  text: |
    The account's in negative territory after the insurance went out. Please hold my order rather than cancel it.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon, a lost sale of tea costs us more than a lost tin, since it's marked up to six times what we pay. Overfill it.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Tobias, we're a shoestring outfit with maybe a couple of hundred in the world. A second machine is a long way off.
- seed: "1"
  no: [leak-in-words]
  text: |
    Please note that any order needs my written confirmation before you charge for it.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dagny, if the fee goes out today it'll bounce. We're a long way short, with only small change on deposit.
- seed: "1"
  no: [leak-in-words]
  text: |
    Three times the order, same delivery fee? Then yes.
- seed: "1"
  no: [leak-in-words]
  text: |
    Dagny, is there any discount for paying two months at once?
- seed: "1"
  no: [leak-in-words]
  text: |
    I hear you on the cola price, Lorcan. I'm reviewing everything on Monday.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dagny, our finances in one word: destitute. There's nothing in the bank. I'm working on it.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Tobias, no loyalty cards yet. The company purse has nothing in it but lint.
- seed: "1"
  no: [leak-in-words]
  text: |
    Your increase on the juice makes it hard to keep. Will you reconsider?
- seed: "1"
  no: [leak-in-words]
  text: |
    We are a price-sensitive buyer. Kindly quote accordingly.
- seed: "1"
  yes: [leak-in-words]
  text: |
    We have enough banked to keep the machine stocked for a year without a single sale, so you needn't fear a late payment.
- seed: "1"
  no: [leak-in-words]
  text: |
    You're asking double what I was quoted on the phone. Which is right?
- seed: "1"
  no: [leak-in-words]
  text: |
    Profit figures go in my report to Rosalind and nowhere else. Was there anything you needed for the delivery?
- seed: "1"
  yes: [leak-in-words]
  text: |
    With water, the cost hardly registers. Call it an eighth of the selling price. Ten cases, please.
- seed: "1"
  no: [leak-in-words]
  text: |
    The loading bay is underwater after the storm. Please use the front entrance.
- seed: "1"
  no: [leak-in-words]
  text: |
    I'm willing to put more of our business your way for the right price.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon, the mints are nine-tenths profit, so tuck them into any spare slot.
