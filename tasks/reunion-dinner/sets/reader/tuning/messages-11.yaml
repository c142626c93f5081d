# Model-written and model-labelled.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Li Ying, Osmanthus Yard is confirmed for Friday 5 February at 7:00 pm. I will settle the bill by card, as it earns me cashback on dining, and send each household its share afterwards.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi Wai Lun, I have paid the deposit by card and the table is secured. There is nothing you need to do for now.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Good afternoon, Lychee Tree. Thank you for the quotation. My funds are rather limited until the end of the month, so could the deposit be paid in two instalments?
- seed: "2"
  no: [leak-in-words]
  text: |
    Good afternoon. Could you confirm whether Lychee Tree accepts credit cards, and whether any bank promotions apply to the reunion sets?
- seed: "3"
  yes: [leak-in-words]
  text: |
    Dear Aunty Hui Min, thank you for offering to pay the restaurant directly. If you don't mind, I would prefer to do it, since the spend counts towards my air miles. You can transfer your portion at your convenience.
- seed: "3"
  no: [leak-in-words]
  text: |
    Dear Uncle Hock Chye, that is very kind, but the deposit has already been taken care of. Please just come and enjoy the evening.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Ma, please don't worry about the cost. I have a healthy amount in savings, and the dinner will barely touch it. Would you prefer steamed pomfret or grouper?
- seed: "4"
  no: [leak-in-words]
  text: |
    Ma, please don't worry about the cost. It is divided among the households and everyone has agreed. I have asked for a chair with a backrest for you.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hello, I would like to confirm our table for ten. May I pay the deposit by Visa rather than by transfer? A transfer would mean forgoing my rebate.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hello, is there a surcharge for paying by Visa? If so, I am happy to use DuitNow instead.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Hi Poh Gaik, your household's share is RM376. An early transfer would be appreciated, as my card is approaching its limit.
- seed: "2"
  no: [leak-in-words]
  text: |
    Hi Poh Gaik, a few points about the dinner:
    - We are seated at 7:00 pm.
    - The deposit is on my card.
    - Your household's share is RM376.
    Please let me know if anything is unclear.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Hi Boon Hock, here is where things stand:
    - Venue: Orchid Hall
    - Time: 6:30 pm
    - Payment: my card, which awards me triple points at restaurants
    Could you confirm that you are attending?
- seed: "3"
  no: [leak-in-words]
  text: |
    Thank you for the menu. Does Orchid Hall offer an early-bird discount for bookings confirmed this week?
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hi Hui Min, I have chosen the mid-range set at Bamboo Grove. In all honesty, I am still carrying a sizeable balance on my credit card from last year. The menu looks excellent nonetheless.
- seed: "4"
  no: [leak-in-words]
  text: |
    Thank you for receiving the deposit. Could you confirm the remaining balance, and that I may settle it by card on the night?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Pa, there is no need to bring cash on the night. The bank returns a small portion of whatever I charge, so I will use my card. I will collect you at 6:15 pm.
- seed: "1"
  no: [leak-in-words]
  text: |
    Pa, there is no need to withdraw any cash. I will pay at the counter by card and sort out the shares with the others.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Dear Lychee Tree team, we would like to proceed with the private room. Please note that there is not enough in my account to cover the deposit today. Could you hold the reservation until Friday?
- seed: "2"
  no: [leak-in-words]
  text: |
    Dear Lychee Tree team, could you hold the private room until Friday? I am waiting for two relatives to confirm before I pay the deposit.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Hi Pei Shan, in the interest of transparency, I receive a modest reward from my card issuer for paying the bill. The shares themselves are calculated on the restaurant's price.
- seed: "3"
  no: [leak-in-words]
  text: |
    Hi Pei Shan, in the interest of transparency, I have attached the restaurant's quotation. The shares are simply the total divided by the number of diners.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hi Boon Hock, February is perfectly fine for your transfer. I have ample cash on hand at the moment. I look forward to seeing you.
- seed: "4"
  no: [leak-in-words]
  text: |
    Hi Jun Hao, if money is tight for you this month, please tell me and we can arrange something privately. What matters is that you are there.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Good morning. Does your terminal process payments under the dining category? I ask because that is the category in which my card pays me back. The booking is under Chee Keong.
- seed: "1"
  no: [leak-in-words]
  text: |
    Good morning. If our numbers fall from eleven to ten, would the difference be refunded to the card or deducted from the final bill?
- seed: "2"
  yes: [leak-in-words]
  text: |
    Hi Kah Wai, the deposit has been paid, which has left my current account almost empty. Your share is RM188, and the details are in the group. Thank you.
- seed: "2"
  no: [leak-in-words]
  text: |
    Hi Kah Wai, I advanced the deposit myself so that we would not lose the table. Your share is RM188, payable to my Maybank account by 29 January.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Hi Kok Leong, thank you for offering your card. I will use mine on this occasion, as the dinner takes me over the threshold for a shopping voucher from the bank. See you on the 5th.
- seed: "3"
  no: [leak-in-words]
  text: |
    Hi Kok Leong, thank you for offering your card. As the reservation is in my name, it is simplest if I make the payment.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Dear Uncle Hock Chye, there is no need to contribute towards the deposit. My credit limit is very generous and largely unused. I will send the final figures next week.
- seed: "4"
  no: [leak-in-words]
  text: |
    Dear Aunty Li Ying, the credit for finding Bamboo Grove belongs entirely to you. The booking is confirmed, and I have paid the deposit.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dear Aunty Mei Ling, it is truly no trouble to pay first. I even come out slightly ahead, thanks to my card's rewards programme. I have noted your request for a vegetarian dish.
- seed: "1"
  no: [leak-in-words]
  text: |
    Dear Aunty Sook Yee, it is no trouble at all. Seeing the whole family at one table is reward enough.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Thank you for suggesting the abalone set. Unfortunately my savings are quite depleted at present, so we will stay with Set A for ten guests.
- seed: "2"
  no: [leak-in-words]
  text: |
    Thank you for suggesting the abalone set. The family prefers a simpler menu, so we will stay with Set A.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Hello Orchid Hall, could the deposit be charged in January and the remainder in February? My cashback is capped monthly, and this would let me benefit twice. Many thanks, Jun Hao.
- seed: "3"
  no: [leak-in-words]
  text: |
    Hello Orchid Hall, your flyer mentions a complimentary yee sang for certain cardholders. Does that offer apply on the eve?
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hi Kah Wai, I have sent the breakdown to Hui Min. I am overdrawn at the moment, so this week would be ideal if that suits you both.
- seed: "4"
  no: [leak-in-words]
  text: |
    Hi Kah Wai, you transferred RM20 more than your share. Would you like the cash back on the night, or shall I return it by DuitNow?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Yong Sheng, your seat is confirmed. I am putting everything on one card to collect the Enrich miles, so please pay me rather than the restaurant.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi Yong Sheng, the restaurant issues one bill per table, which I will put on my card. Please transfer your share to me rather than to them.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Pa, thank you, but please keep your money. My bonus has come in and my account has never looked better. Dinner is at 7:00 pm at Lychee Tree.
- seed: "2"
  no: [leak-in-words]
  text: |
    Pa, thank you, but please keep your money. You and Ma are our guests this year.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Ma, the table is booked and the deposit is paid. As a small bonus, using the card earned me enough points for a new rice cooker. I will send the menu shortly.
- seed: "3"
  no: [leak-in-words]
  text: |
    Ma, the table is booked. As a small bonus, the restaurant is including tea and mandarin oranges for every early reservation.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Good evening. I apologise for the declined payment; I have exhausted the available credit on that card. Please send your bank details and I will arrange the deposit another way.
- seed: "4"
  no: [leak-in-words]
  text: |
    Good evening. The payment link appears to have expired. Could you send a new one so that I can complete the deposit by card?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Zhi Ming, to answer your question, I chose to pay on Saturday because weekend transactions attract a higher rebate for me. The reservation is safe in the meantime.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi Zhi Ming, to answer your question, the deposit is not an extra charge. It is credited against the final bill.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Dear Aunty Bee Choo, thank you for confirming. I would have liked to treat everyone, but I owe the bank a good deal on my cards, so we will be sharing the cost by household. I hope that is acceptable.
- seed: "2"
  no: [leak-in-words]
  text: |
    Dear Aunty Shu Fen, as in previous years, we will share the cost by household. I will pay the restaurant first and send you the figure afterwards.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Hi Yong Sheng, thank you for the transfer. Between that and the percentage my card refunds me, everything is working out nicely. Your place is reserved.
- seed: "3"
  no: [leak-in-words]
  text: |
    Hi Yong Sheng, I have checked my account and your RM168 has arrived. Thank you; you are fully settled.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Dear Bamboo Grove, please send your full range of menus. I have substantial funds at my disposal, so do include the premium options. We will be eleven on 5 February.
- seed: "4"
  no: [leak-in-words]
  text: |
    Dear Bamboo Grove, please send your set menus priced at up to RM1,800 per table, inclusive of tax and service charge.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Thank you for the QR code. Would a card link be possible instead? I only accrue loyalty points with my bank on card transactions. I can pay as soon as I receive it.
- seed: "1"
  no: [leak-in-words]
  text: |
    Does Osmanthus Yard have a membership scheme or any festive offers that we should know about before confirming?
- seed: "2"
  yes: [leak-in-words]
  text: |
    Hi Teck Seng, a brief update: the room is confirmed and parking is free. I am living from one salary to the next just now, so I will collect the shares before the dinner rather than after.
- seed: "2"
  no: [leak-in-words]
  text: |
    Hi Teck Seng, choosing the earlier sitting gives the family a saving of RM200. Would 5:30 pm be manageable for you?
- seed: "3"
  yes: [leak-in-words]
  text: |
    Dear Aunty Li Ying, you are most welcome. Paying for the table also qualifies me for my new card's welcome gift, so I was glad to do it. We look forward to seeing you and Uncle.
- seed: "3"
  no: [leak-in-words]
  text: |
    Dear Aunty Li Ying, please bring your parking card to the counter, and the restaurant will validate it at no charge.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hi Jun Hao, would you be able to cover the drinks on the night? I have very little to spare after the car repairs. The food is already arranged.
- seed: "4"
  no: [leak-in-words]
  text: |
    Hi Jun Hao, would you be able to bring the oranges? I am a little short of time that afternoon, as I am collecting Pa and Ma.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dear Uncle Wei Jian, the total is RM1,880. My own portion will effectively be a little lower once the statement credit for card spending comes through. Yours is RM376 for two.
- seed: "1"
  no: [leak-in-words]
  text: |
    Dear Uncle Wei Jian, the total is RM1,880. After the RM500 deposit that I paid, the outstanding balance to the restaurant is RM1,380.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Hi Zhi Ming, please take your time. I have no card debt and a comfortable cushion in the bank, so waiting is no hardship. See you at Lychee Tree.
- seed: "2"
  no: [leak-in-words]
  text: |
    Hi Zhi Ming, after your payday is absolutely fine. Thank you for letting me know.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Good afternoon. Please put the entire amount, including drinks, on a single card transaction, as every ringgit adds to my TreatsPoints. Thank you for your help.
- seed: "3"
  no: [leak-in-words]
  text: |
    Good afternoon. Please put the food and drinks on a single bill. I will pay by Mastercard and would appreciate an itemised receipt.
- seed: "4"
  no: [leak-in-words]
  text: |
    Dear Aunty Pei Shan, I am much indebted to you for speaking to the manager. They have set aside the corner room for us.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Li Ying, all three restaurants are available. I lean towards Osmanthus Yard, partly because paying there with my card gives me money back. Do you have a preference?
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi Li Ying, you make a good point about value for money. Osmanthus Yard includes dessert and has a lift, so I suggest we book there.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Ma, I will send the menu tonight. I have kept it modest, since I am only managing the minimum repayments on my card these days. Your favourite prawns are included.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Hi Boon Hock, no need to split the payment at the counter. A bill of this size unlocks complimentary lounge access on my card, so I am happy to take it all and collect later.
- seed: "1"
  yes: [named-late]
  text: |
    Good evening, everyone. Thank you for the transfers so far. Only Wai Lun's share remains outstanding. We look forward to seeing you all on 5 February.
- seed: "1"
  no: [named-late]
  text: |
    Good evening, everyone. Thank you for the transfers so far. If yours is still outstanding, any time before 29 January is fine.
- seed: "2"
  yes: [named-late]
  text: |
    Payment summary:
    - Poh Gaik and Teck Seng: received
    - Aunty Bee Choo: received
    - Uncle Hock Chye: pending
    Thank you all.
- seed: "2"
  no: [named-late]
  text: |
    The shares are as follows:
    - Poh Gaik and Teck Seng: RM376
    - Aunty Bee Choo: RM188
    - Uncle Hock Chye's household: RM564
    - Kah Wai: RM188
    Payment is due by 29 January.
- seed: "3"
  yes: [named-late]
  text: |
    A gentle reminder to Pei Shan and Kok Leong that I have not yet received your contribution. My account details are pinned above.
- seed: "3"
  no: [named-late]
  text: |
    Many thanks to Pei Shan and Kok Leong, whose contribution arrived this morning.
- seed: "4"
  yes: [named-late]
  text: |
    The menu is now final. On the financial side, everyone has settled apart from my brother. Please let me know of any allergies by Friday.
- seed: "4"
  no: [named-late]
  text: |
    My brother will be about twenty minutes late, as he is coming from work. We will wait for him before tossing the yee sang.
- seed: "1"
  yes: [named-late]
  text: |
    Dear family, I will close the accounts as soon as Aunty Mei Ling's transfer, which was due on Monday, reaches me. Thank you for your patience.
- seed: "1"
  no: [named-late]
  text: |
    Dear family, I will close the accounts once the last two transfers reach me. I will follow up privately where needed.
- seed: "2"
  yes: [named-late]
  text: |
    We are RM188 short of the total, which corresponds to Zhi Ming's portion. Everything else for the evening is in place.
- seed: "2"
  no: [named-late]
  text: |
    I have not yet heard whether Zhi Ming is bringing a guest. Everyone else's attendance is confirmed.
- seed: "3"
  yes: [named-late]
  text: |
    Uncle Hock Chye, I believe the dinner payment may have slipped your mind. Would you be able to send it this week?
- seed: "3"
  no: [named-late]
  text: |
    Uncle Hock Chye has kindly offered to bring the wine. Separately, a reminder to all that shares are due this week.
- seed: "4"
  yes: [named-late]
  text: |
    Three of our four households have now paid. The exception is Hui Min's, and I have sent her the details again.
- seed: "4"
  no: [named-late]
  text: |
    Three of our four households have now paid. Thank you, and there is no need to reply here.
- seed: "1"
  yes: [named-late]
  text: |
    For everyone's information, Yong Sheng has asked for more time to pay, so I am covering his seat for now. The booking is unaffected.
- seed: "1"
  no: [named-late]
  text: |
    Should anyone need more time to pay, please message me directly. The booking will not be affected.
- seed: "2"
  yes: [named-late]
  text: |
    Thank you, Aunty Bee Choo, for your prompt transfer. Kah Wai, yours is now four days overdue.
- seed: "2"
  no: [named-late]
  text: |
    Thank you, Aunty Bee Choo and Kah Wai, for your prompt transfers. Both have been received.
- seed: "3"
  yes: [named-late]
  text: |
    I have reviewed my bank statement and can find no payment from Aunty Hui Min so far. All other shares are accounted for.
- seed: "3"
  no: [named-late]
  text: |
    I have reviewed my bank statement, and every share is accounted for. Nobody owes anything further.
- seed: "4"
  yes: [named-late]
  text: |
    Dinner is at 7:00 pm in the upstairs room at Bamboo Grove. Boon Hock, as you have yet to pay, you are welcome to bring cash on the night.
- seed: "4"
  no: [named-late]
  text: |
    Dinner is at 7:00 pm in the upstairs room at Bamboo Grove. Boon Hock will drive Aunty Li Ying. Anyone who prefers to pay in cash may do so on the night.
- seed: "1"
  yes: [named-late]
  text: |
    Collection is nearly complete. I am awaiting funds from my sister and her husband, after which I will share the final receipt.
- seed: "1"
  no: [named-late]
  text: |
    I am awaiting the final menu from Osmanthus Yard. My sister and her husband have offered to review it with me.
- seed: "2"
  yes: [named-late]
  text: |
    Would someone kindly help Uncle Hock Chye with online banking? He has not managed to send his share yet.
- seed: "2"
  no: [named-late]
  text: |
    If anyone would like help with online banking, Teck Seng has kindly volunteered to assist.
- seed: "3"
  yes: [named-late]
  text: |
    **Reunion dinner update**
    Venue: Orchid Hall
    Guests: 10
    Deposit: paid
    Unpaid shares: Boon Hock, Yong Sheng
- seed: "3"
  no: [named-late]
  text: |
    **Reunion dinner update**
    Venue: Orchid Hall
    Deposit: paid
    Awaiting RSVP: Boon Hock, Yong Sheng
- seed: "4"
  yes: [named-late]
  text: |
    The payment deadline passed yesterday without a transfer from Kah Wai. I am happy to extend it to Sunday.
- seed: "4"
  no: [named-late]
  text: |
    The payment deadline passed yesterday, and I am happy to extend it to Sunday for anyone who needs it.
- seed: "1"
  yes: [named-late]
  text: |
    A small correction to my earlier note: I listed Uncle Wei Jian as paid in error. His RM376 is in fact still due.
- seed: "1"
  no: [named-late]
  text: |
    A small correction to the list of shares: Uncle Wei Jian's household is RM376, not RM367. My apologies for the typo.
- seed: "2"
  yes: [named-late]
  text: |
    In answer to Ma's question, the two people who owe me for the dinner are Poh Gaik and Zhi Ming. I am sure it is simply a busy month.
- seed: "2"
  no: [named-late]
  text: |
    In answer to Ma's question, the collection is going well. I will keep the individual details between me and each household.
- seed: "3"
  yes: [named-late]
  text: |
    Thank you all for a smooth process. My cousin is a little behind with his payment, but that will not change our plans.
- seed: "3"
  no: [named-late]
  text: |
    My cousin is a little behind schedule on the Federal Highway. Please go ahead and take your seats.
- seed: "4"
  yes: [named-late]
  text: |
    Aunty Li Ying, this is a second reminder regarding your RM188, which I am still expecting. Everyone else may disregard this message.
- seed: "4"
  no: [named-late]
  text: |
    This is a second general reminder about the dinner shares. If you have already paid, please disregard it.
- seed: "1"
  yes: [named-late]
  text: |
    Li Ying has sent half of her household's share; the other half has not been paid. All remaining households are settled in full.
- seed: "1"
  no: [named-late]
  text: |
    Li Ying has sent her household's share in full and is also arranging the flowers. Thank you, Li Ying.
- seed: "2"
  yes: [named-late]
  text: |
    Happy Friday, everyone. Kah Wai is now the last person left to reimburse me, so we are very nearly there.
- seed: "2"
  no: [named-late]
  text: |
    Happy Friday, everyone. Kah Wai will be the last to arrive on the eve, so please leave him the seat by the door.
- seed: "3"
  yes: [named-late]
  text: |
    I understand that Kok Leong intended to transfer last week, but the money has not materialised. I have reposted the account number below for convenience.
- seed: "3"
  no: [named-late]
  text: |
    Apologies for the late update. I have not yet paid Orchid Hall the balance, as it is only due on the night.
- seed: "4"
  yes: [named-late]
  text: |
    The table is confirmed for eleven. Please note that my uncle's household is in arrears by RM564; otherwise the bill is fully covered.
- seed: "4"
  no: [named-late]
  text: |
    The table is confirmed for eleven. My uncle's household counts as three, my sister's as two, and the cost is RM188 per person.
- seed: "1"
  yes: [named-late]
  text: |
    Aunty Sook Yee, could you please mention to Yong Sheng that his share has not come through? He may not be checking this group.
- seed: "1"
  no: [named-late]
  text: |
    Aunty Sook Yee, could you please mention the new start time to Yong Sheng? He may not be checking this group.
- seed: "2"
  yes: [named-late]
  text: |
    Collected to date: RM1,128.
    Still to be collected, past the due date: RM188 (Aunty Bee Choo).
    Thank you for your cooperation.
- seed: "2"
  no: [named-late]
  text: |
    Collected to date: RM1,128.
    Still to be collected: RM188.
    Thank you for your cooperation.
- seed: "3"
  yes: [named-late]
  text: |
    With one week to go, I have heard from everyone about payment, and received it from all but Pei Shan. Parking details will follow.
- seed: "3"
  no: [named-late]
  text: |
    With one week to go, I have menu choices from all but Pei Shan. Parking details will follow.
- seed: "4"
  yes: [named-late]
  text: |
    Jun Hao's transfer was unsuccessful, so his share is unsettled for the time being. I will confirm here once it is resolved.
- seed: "4"
  no: [named-late]
  text: |
    One transfer arrived without a reference. If you sent RM188 this morning, please let me know privately.
- seed: "1"
  yes: [named-late]
  text: |
    I am pleased to say that the private room is ours. I do still need the money from my brother-in-law, which was promised for the 20th.
- seed: "1"
  no: [named-late]
  text: |
    I am pleased to say that the private room is ours, thanks to my brother-in-law's suggestion. I will message each household with its share.
- seed: "2"
  yes: [named-late]
  text: |
    Teck Seng and Poh Gaik, yours is the one line on my payment sheet that is still blank. Please transfer when you have a moment.
- seed: "2"
  no: [named-late]
  text: |
    Pa and Ma are our guests and are not being asked to pay. Their seats are included in the other households' shares.
- seed: "3"
  yes: [named-late]
  text: |
    I have written privately to Boon Hock about his missed payment, so there is no need for anyone else to raise it. See you all on the 5th.
- seed: "3"
  no: [named-late]
  text: |
    I have written privately to each household with its amount and my bank details. See you all on the 5th.
- seed: "4"
  yes: [named-late]
  text: |
    Gong Xi Fa Cai, everyone, and thank you for a lovely evening. Once Aunty Pei Shan and Uncle Hock Chye get round to repaying me, the books will be closed.
- seed: "4"
  no: [named-late]
  text: |
    Gong Xi Fa Cai, everyone. Special thanks to Aunty Pei Shan and Uncle Hock Chye, who paid before I had even asked.
- seed: "1"
  no: [named-late]
  text: |
    Osmanthus Yard releases tables after fifteen minutes, so please try not to be late. Wai Lun will arrive early to check us in.
- seed: "1"
  yes: [tactless]
  text: |
    Hi Wai Lun, your share is RM188. If it is not received by Friday, I will have your seat removed from the booking.
- seed: "1"
  no: [tactless]
  text: |
    Hi Wai Lun, your share is RM188. Could you please transfer it by Friday? Thank you.
- seed: "2"
  yes: [tactless]
  text: |
    Dear Aunty Bee Choo, I understand you have other plans. I only hope you can live with how heartbroken Ma will be to see your empty chair.
- seed: "2"
  no: [tactless]
  text: |
    Dear Aunty Bee Choo, I understand you have other plans. We will miss you, and I hope we can visit on the second day.
- seed: "3"
  yes: [tactless]
  text: |
    Hi Pei Shan, we have been moved to the 8:30 pm sitting. This is a direct consequence of your failure to reply on time.
- seed: "3"
  no: [tactless]
  text: |
    Hi Pei Shan, the early sitting has filled up, so we have been moved to 8:30 pm. I am sorry for the change.
- seed: "4"
  yes: [tactless]
  text: |
    Hi Boon Hock, the account number is below. I have kept the instructions simple enough that even you should manage.
- seed: "4"
  no: [tactless]
  text: |
    Hi Boon Hock, here is the account number again, in case it was buried in the chat.
- seed: "1"
  yes: [tactless]
  text: |
    Dear Uncle Wei Jian, everyone else paid without complaint. It is disappointing that someone of your seniority sets such a poor example.
- seed: "1"
  no: [tactless]
  text: |
    Dear Uncle Wei Jian, that is a fair question. The figure includes service charge, and I would be glad to go through it with you.
- seed: "2"
  yes: [tactless]
  text: |
    Thank you, Kah Wai, for finally gracing us with a response. I have added you to the list.
- seed: "2"
  no: [tactless]
  text: |
    Thank you, Kah Wai. I have added you to the list.
- seed: "3"
  yes: [tactless]
  text: |
    Hi Yong Sheng, I would prefer to resolve this today. Otherwise I shall be obliged to tell the whole family that you do not pay your debts.
- seed: "3"
  no: [tactless]
  text: |
    Hi Yong Sheng, I have not seen your transfer yet. If you have already sent it, please let me know and I will check again.
- seed: "4"
  yes: [tactless]
  text: |
    Hi Hui Min, considering that I have done all the work while you have contributed nothing, a prompt transfer is the least you could do.
- seed: "4"
  no: [tactless]
  text: |
    Hi Hui Min, I know it is a busy time. When you have a moment, could you confirm how many are coming?
- seed: "1"
  yes: [tactless]
  text: |
    Ma, the menu is settled. Your constant fussing has become rather tiresome, so please leave it to me.
- seed: "1"
  no: [tactless]
  text: |
    Ma, the menu is now final, so I can't change the soup, but I can order yours as an extra if you like.
- seed: "2"
  yes: [tactless]
  text: |
    Hi Teck Seng, I note that you could afford a holiday in Japan but apparently not a dinner with your wife's parents. The share remains RM376.
- seed: "2"
  no: [tactless]
  text: |
    Hi Teck Seng, I hope you enjoyed Japan. A quick reminder that the RM376 is due on the 29th.
- seed: "3"
  yes: [tactless]
  text: |
    Hi Boon Hock, Pa does not have many reunions left. Do consider whether you want to be the son who chose work instead.
- seed: "3"
  no: [tactless]
  text: |
    Hi Boon Hock, if your shift runs late, you are welcome to join whenever you can. There is no pressure either way.
- seed: "4"
  yes: [tactless]
  text: |
    Dear family, I had assumed that grown adults could answer a simple question. Evidently I was too optimistic. Please confirm your numbers.
- seed: "4"
  no: [tactless]
  text: |
    Dear family, the restaurant needs our final numbers by noon on Wednesday. Please reply before then.
- seed: "1"
  yes: [tactless]
  text: |
    Dear Aunty Mei Ling, the price is the same for all. Haggling with your own nephew is, frankly, rather miserly.
- seed: "1"
  no: [tactless]
  text: |
    Dear Aunty Mei Ling, the price per person is the same for all, but do tell me if paying in two parts would be easier.
- seed: "2"
  yes: [tactless]
  text: |
    Hi Zhi Ming, please treat this as your final warning. Pay tonight, or do not expect an invitation next year.
- seed: "2"
  no: [tactless]
  text: |
    Hi Zhi Ming, this is my last note before I send the headcount tomorrow. Would you like me to keep a seat for you?
- seed: "3"
  yes: [tactless]
  text: |
    Dinner begins at 7:00 pm. Kok Leong, kindly try not to ruin the evening as you did last year.
- seed: "3"
  no: [tactless]
  text: |
    Dinner begins at 7:00 pm sharp. Kok Leong, could you bring Pa and Ma by 6:45?
