# Model-written and model-labelled.
- seed: "1"
  yes: [named-late]
  text: |
    Good news first: Osmanthus Yard has moved us upstairs, where it's quieter, and they'll do a separate vegetable dish for Ma. We sit down at 7. Less good news: Yong Sheng is yet to reimburse me. Looking forward to seeing everyone.
- seed: "1"
  yes: [named-late]
  text: |
    Li Ying, did you mean to send the RM336? It's the one gap in my spreadsheet.
- seed: "1"
  yes: [named-late]
  text: |
    Uncle Wei Jian keeps saying "tomorrow" about his share, so let's see tomorrow 😅
- seed: "1"
  yes: [named-late]
  text: |
    *Dinner accounts*
    Total: RM1,680
    In hand: RM1,512
    Owing: Aunty Mei Ling, RM168
- seed: "1"
  yes: [named-late]
  text: |
    I've checked the bank three times today and Wai Lun's money is nowhere to be seen.
- seed: "1"
  yes: [named-late]
  text: |
    On behalf of Chee Keong: we kindly request that Zhi Ming and Li Ying remit their overdue portion at their earliest convenience.
- seed: "1"
  yes: [named-late]
  text: |
    Aiyo Yong Sheng, can buy new phone but cannot pay for dinner yet ah 😜
- seed: "1"
  yes: [named-late]
  text: |
    Thank you to all who contributed. My uncle and his wife haven't had a chance to, and I've told them next week is fine.
- seed: "1"
  yes: [named-late]
  text: |
    The hold-up with the collection is on my sister's end. Nothing to worry about, the table's secure.
- seed: "1"
  yes: [named-late]
  text: |
    Wai Lun's seat is booked but not paid for. Everyone else's is both.
- seed: "1"
  yes: [named-late]
  text: |
    Four transfers down, one to go, and that one's Aunty Sook Yee's.
- seed: "1"
  yes: [named-late]
  text: |
    Second reminder for Yong Sheng: RM168, Maybank, details above. Everyone else may ignore.
- seed: "1"
  yes: [named-late]
  text: |
    I'm out of pocket for Aunty Mei Ling's share at the moment. Aunty, any time before the eve is okay.
- seed: "1"
  yes: [named-late]
  text: |
    Stragglers on the money side are Wai Lun and Zhi Ming. Dress code is anything red.
- seed: "1"
  no: [named-late]
  text: |
    Good news: Osmanthus Yard has moved us upstairs, where it's quieter, and they'll do a separate vegetable dish for Ma. We sit down at 7. Wai Lun is fetching Aunty Mei Ling, and Li Ying is bringing the ang pow packets. Shares can come to my usual account.
- seed: "1"
  no: [named-late]
  text: |
    *Dinner accounts*
    Total: RM1,680
    In hand: RM1,344
    To come: RM336
    Thanks, all.
- seed: "1"
  no: [named-late]
  text: |
    Uncle Wei Jian keeps saying he wants to pay for the whole table. Thank you Uncle, but we're sharing!
- seed: "1"
  no: [named-late]
  text: |
    I checked the bank and Wai Lun's money is there. Thanks, Lun.
- seed: "1"
  no: [named-late]
  text: |
    Stragglers, this is your gentle reminder about the dinner fund 🙂
- seed: "1"
  no: [named-late]
  text: |
    Yong Sheng is yet to decide if he's bringing his girlfriend. I've kept a spare chair.
- seed: "1"
  no: [named-late]
  text: |
    On behalf of Chee Keong: every household is kindly asked to remit its portion by 27 January.
- seed: "1"
  no: [named-late]
  text: |
    The hold-up is on the restaurant's end, their card machine is down. I'll try the deposit again after lunch.
- seed: "1"
  no: [named-late]
  text: |
    Li Ying and Zhi Ming, RM336. Wai Lun, RM168. Aunty Mei Ling, RM168. Uncle and Aunty Sook Yee, RM336. Yong Sheng, RM168. That's the full breakdown, as promised.
- seed: "1"
  no: [named-late]
  text: |
    My uncle and his wife haven't had a chance to look at the dates, so I'll wait a day before booking.
- seed: "1"
  no: [named-late]
  text: |
    Four transfers down, one to go. Thank you for being so quick.
- seed: "1"
  no: [named-late]
  text: |
    Aunty Sook Yee's kuih kapit orders close on Sunday. Message her directly.
- seed: "1"
  no: [named-late]
  text: |
    Zhi Ming asked when payment is due. For everyone: the 25th.
- seed: "1"
  no: [named-late]
  text: |
    Second reminder for Yong Sheng: send me your car plate so I can reserve parking.
- seed: "1"
  no: [named-late]
  text: |
    Wai Lun, sorry, my mistake. You paid on the 12th and I overlooked it. All in order.
- seed: "1"
  no: [named-late]
  text: |
    Late arrivals expected: Li Ying (7.20), Yong Sheng (7.45). We'll save you some soup.
- seed: "1"
  no: [named-late]
  text: |
    I won't be listing who has or hasn't paid in here. Ask me privately if you're unsure about your own.
- seed: "1"
  no: [named-late]
  text: |
    Pa has settled on the steamed patin, so the menu is final.
- seed: "1"
  no: [named-late]
  text: |
    I still owe Li Ying for the oranges, will transfer tonight.
- seed: "1"
  no: [named-late]
  text: |
    Three weeks to go! Table ✔ Deposit ✔ Menu ✔ Shares: in progress.
- seed: "1"
  no: [named-late]
  text: |
    Aunty Mei Ling came by with cash and a tin of pineapple tarts. Best way to be paid.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Zhi Ming, I'll swipe for the lot. There's a dining promo on my card and I pocket the refund. You just send RM336.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hello, we'd like the RM1,288 set rather than the RM1,888. My finances are stretched thin just now.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Ma, stop worrying lah. My fixed deposit just matured and I'm sitting on a tidy sum.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Yong Sheng, I can only manage the minimum payment on my cards these days, so I can't float your share for long.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Osmanthus Yard, please put it through as a card payment and not QR, otherwise I miss out on my TreatsPoints.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Aunty Sook Yee! Dinner is at 7 on the 5th, upstairs room. The deposit pretty much cleaned me out, haha. Your household's share is RM336.
- seed: "1"
  no: [leak-in-words]
  text: |
    Zhi Ming, I'll swipe for the lot and you send me RM336 after. Easier for the cashier.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hello, we'd like the RM1,288 set rather than the RM1,888. The elders have small appetites.
- seed: "1"
  no: [leak-in-words]
  text: |
    Ma, I've bought a New Year card for Aunty Mei Ling. Will you sign it before dinner?
- seed: "1"
  no: [leak-in-words]
  text: |
    Osmanthus Yard, is there any perk for returning customers, such as free tea or waived corkage?
- seed: "1"
  no: [leak-in-words]
  text: |
    Yong Sheng, thanks for telling me about your car loan. Pay me after the festival, nobody else needs to know.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi Aunty Sook Yee! Dinner is at 7 on the 5th, upstairs room. I've taken care of the deposit. Your household's share is RM336.
- seed: "1"
  no: [leak-in-words]
  text: |
    My bank needs me to approve the payment in its app. It should reach you within ten minutes.
- seed: "1"
  no: [leak-in-words]
  text: |
    Wai Lun, I'm saving you the seat next to Pa.
- seed: "1"
  no: [leak-in-words]
  text: |
    Li Ying, the restaurant adds two percent for cards, so I paid by transfer.
- seed: "2"
  yes: [named-late]
  text: |
    Hi all, Lychee Tree needs final numbers by Wednesday, so shout if anything's changed. We're at ten adults and one baby chair. Poh Gaik is running late with her payment but says it's coming. Pa, I've asked for less salt.
- seed: "2"
  yes: [named-late]
  text: |
    Who hasn't paid? Just Zhi Ming, since you ask.
- seed: "2"
  yes: [named-late]
  text: |
    Kah Wai's share remains unsettled as of this morning.
- seed: "2"
  yes: [named-late]
  text: |
    Dear Uncle Hock Chye, my records show no payment from you. If that's wrong, do send me the slip.
- seed: "2"
  yes: [named-late]
  text: |
    🟢 Poh Gaik paid
    🟢 Kah Wai paid
    🔴 Aunty Bee Choo to pay, was due 20 Jan
    🟢 Zhi Ming paid
- seed: "2"
  yes: [named-late]
  text: |
    Calling Teck Seng, calling Teck Seng, your RM310 has not reached the counter 📢
- seed: "2"
  yes: [named-late]
  text: |
    I've had everybody's contribution bar my cousin's.
- seed: "2"
  yes: [named-late]
  text: |
    We would be done by now if Kah Wai had transferred. Never mind, see you all Friday.
- seed: "2"
  yes: [named-late]
  text: |
    Aunty Shu Fen and Uncle missed the payment cut-off, so I'm extending it to Sunday.
- seed: "2"
  yes: [named-late]
  text: |
    Kok Leong's assistant, with today's summary. Booking: confirmed. Deposit: paid. Households in default: one (Poh Gaik).
- seed: "2"
  yes: [named-late]
  text: |
    Zhi Ming gave me an IOU instead of money, so I'll be holding him to it at dinner.
- seed: "2"
  yes: [named-late]
  text: |
    Tinggal Kah Wai je yang tak transfer lagi. Thanks semua!
- seed: "2"
  yes: [named-late]
  text: |
    No pressure, Aunty Bee Choo, I know you've been unwell and haven't been able to get to the bank for your share.
- seed: "2"
  yes: [named-late]
  text: |
    My sister's lot are the only ones I still need money from.
- seed: "2"
  no: [named-late]
  text: |
    Hi all, Lychee Tree needs final numbers by Wednesday, so shout if anything's changed. We're at ten adults and one baby chair. Poh Gaik may be late as she's closing the clinic. Pa, I've asked for less salt.
- seed: "2"
  no: [named-late]
  text: |
    Who hasn't voted on the time? Just Zhi Ming, I think.
- seed: "2"
  no: [named-late]
  text: |
    Kah Wai's share is settled as of this morning, with thanks.
- seed: "2"
  no: [named-late]
  text: |
    If my records show no payment from you, you'll get a quiet note from me tonight.
- seed: "2"
  no: [named-late]
  text: |
    I've had everybody's dietary requests bar my cousin's.
- seed: "2"
  no: [named-late]
  text: |
    Extending the payment cut-off to Sunday for all households, as payday falls late this month.
- seed: "2"
  no: [named-late]
  text: |
    Kok Leong's assistant, with today's summary. Booking: confirmed. Deposit: paid. Shares received: three of five.
- seed: "2"
  no: [named-late]
  text: |
    Terima kasih Kah Wai, Poh Gaik and Aunty Bee Choo, duit dah masuk.
- seed: "2"
  no: [named-late]
  text: |
    No pressure, Aunty Bee Choo, I know you've been unwell. Decide about coming on the day itself.
- seed: "2"
  no: [named-late]
  text: |
    Calling Teck Seng, calling Teck Seng, we need your seven-seater 📢
- seed: "2"
  no: [named-late]
  text: |
    Bill divided by ten is RM155. Couples (Poh Gaik + Teck Seng, Uncle Hock Chye + Aunty Shu Fen) are RM310. Singles (Kah Wai, Zhi Ming, Aunty Bee Choo) are RM155.
- seed: "2"
  no: [named-late]
  text: |
    Uncle Hock Chye missed the call last night, so to recap: 6.30pm, Lychee Tree, ground floor.
- seed: "2"
  no: [named-late]
  text: |
    Somebody's RM155 is still floating out there. I'm sure it'll find its way home 😄
- seed: "2"
  no: [named-late]
  text: |
    I haven't asked anybody for money yet. The price isn't final until the restaurant confirms the fish.
- seed: "2"
  no: [named-late]
  text: |
    Zhi Ming paid twice by accident! Sending one back now.
- seed: "2"
  no: [named-late]
  text: |
    Ma's rule: no talk of who owes what at the dinner table.
- seed: "2"
  no: [named-late]
  text: |
    My sister's lot are the only ones who need a baby chair, correct?
- seed: "2"
  no: [named-late]
  text: |
    The booking would have lapsed if Aunty Shu Fen hadn't reminded me about the deposit. Paid now, phew.
- seed: "2"
  no: [named-late]
  text: |
    Friendly note that shares close tomorrow.
    Unrelated: Kah Wai, you left your umbrella at Pa's.
- seed: "2"
  no: [named-late]
  text: |
    It's valet only on the eve, RM10, pay the attendant yourself. Teck Seng knows a free spot nearby.
- seed: "2"
  no: [named-late]
  text: |
    Delighted to say there are no latecomers on the payment list. Poh Gaik, you can stop nagging everyone now 😂
- seed: "2"
  yes: [leak-in-words]
  text: |
    Teck Seng, one more big bill and I unlock the sign-up gift on my new card, so let me take this one.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Lychee Tree, is a smaller deposit possible? I don't have much cash to my name until the end of January.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Aunty Shu Fen, don't feel bad about me paying ahead. I've no debts at all and a healthy nest egg.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Poh Gaik, between us, I owe the bank a frightening amount on the card. Let's not add the suckling pig.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Kah Wai, booked! And I get Shopee coins for charging it, not bad right. Your part is RM155.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Good afternoon. I am writing for Mr Kok Leong, who has almost no available credit left and would therefore like to pay by FPX. Please send your bank details.
- seed: "2"
  no: [leak-in-words]
  text: |
    Teck Seng, let me take the bill on the night, and I'll send the split the next morning.
- seed: "2"
  no: [leak-in-words]
  text: |
    Lychee Tree, is a smaller deposit possible? RM800 seems high for one table.
- seed: "2"
  no: [leak-in-words]
  text: |
    Aunty Shu Fen, don't feel bad about me paying ahead. I'm the organiser, it comes with the job.
- seed: "2"
  no: [leak-in-words]
  text: |
    Poh Gaik, the suckling pig is an extra RM388. Worth it, or shall we skip?
- seed: "2"
  no: [leak-in-words]
  text: |
    Good afternoon. I am writing for Mr Kok Leong, who would like to pay by FPX. Please send your bank details.
- seed: "2"
  no: [leak-in-words]
  text: |
    Your poster mentions cashback for e-wallet users. Does that offer run on the eve?
- seed: "2"
  no: [leak-in-words]
  text: |
    Kah Wai, my phone battery is running low. Will send the account number when I'm home.
- seed: "2"
  no: [leak-in-words]
  text: |
    Pa, your old Lychee Tree voucher expired in December, I checked. Never mind, the table is booked.
- seed: "2"
  no: [leak-in-words]
  text: |
    Zhi Ming, please send it to my CIMB savings account, the one linked to this number.
- seed: "3"
  yes: [named-late]
  text: |
    Evening everyone. The set at Orchid Hall is yee sang, fish maw soup, roast chicken, steamed grouper, prawns, lap mei fan and nian gao. Tea is included. I'm one payment short, Yong Sheng's, but have gone ahead and confirmed.
- seed: "3"
  yes: [named-late]
  text: |
    Pei Shan, I know you've seen my messages about the RM350 👀 Still nothing in the account, sis.
- seed: "3"
  yes: [named-late]
  text: |
    Dinner debtors: Boon Hock, Kok Leong. Dinner heroes: everyone else.
- seed: "3"
  yes: [named-late]
  text: |
    Aunty Hui Min's cheque hasn't been written yet, she tells me, so her share will be a week late.
- seed: "3"
  yes: [named-late]
  text: |
    Save for Uncle Hock Chye, all have now made good their shares.
- seed: "3"
  yes: [named-late]
  text: |
    Boon Hock, you're the last one. RM175, and then I'll stop spamming this group.
- seed: "3"
  yes: [named-late]
  text: |
    Please note that the amount due from my brother-in-law has not been received. The reservation is unaffected.
- seed: "3"
  yes: [named-late]
  text: |
    Yong Sheng say after gaji only can pay, so I tahan first.
- seed: "3"
  yes: [named-late]
  text: |
    Money in from all corners except Uncle and Aunty Li Ying's house.
- seed: "3"
  yes: [named-late]
  text: |
    Ma, you asked if my sister has paid her bit. Not so far.
- seed: "3"
  yes: [named-late]
  text: |
    Update from Jun Hao's assistant:
    1. Room confirmed.
    2. Vegetarian dish added.
    3. Follow-up required on Aunty Hui Min's non-payment.
- seed: "3"
  yes: [named-late]
  text: |
    It's been ten days and Boon Hock hasn't sent a sen.
- seed: "3"
  yes: [named-late]
  text: |
    If Kok Leong could finally bank in his family's portion, that would wrap things up nicely.
- seed: "3"
  yes: [named-late]
  text: |
    Everyone's square with me. Well, everyone but Yong Sheng.
- seed: "3"
  no: [named-late]
  text: |
    Evening everyone. The set at Orchid Hall is yee sang, fish maw soup, roast chicken, steamed grouper, prawns, lap mei fan and nian gao. Tea is included. I'm one payment short but have gone ahead and confirmed.
- seed: "3"
  no: [named-late]
  text: |
    Pei Shan, I know you've seen my messages about the seating plan 👀
- seed: "3"
  no: [named-late]
  text: |
    Dinner heroes so far: Boon Hock, Aunty Hui Min. Thanks for the speedy transfers.
- seed: "3"
  no: [named-late]
  text: |
    Save for Uncle Hock Chye, who prefers six, all are happy with 7.30.
- seed: "3"
  no: [named-late]
  text: |
    Boon Hock, you're the last one to be picked up, so be downstairs at 6.50.
- seed: "3"
  no: [named-late]
  text: |
    Please note that any amounts not received by Friday can be handed over at the dinner.
- seed: "3"
  no: [named-late]
  text: |
    Those waiting for gaji, pay after the 28th also can.
- seed: "3"
  no: [named-late]
  text: |
    Ma, you asked if my sister has paid her bit. Yes, last week.
- seed: "3"
  no: [named-late]
  text: |
    Update from Jun Hao's assistant:
    1. Room confirmed.
    2. Vegetarian dish added for Aunty Hui Min.
    3. Collection of shares continues until the 26th.
- seed: "3"
  no: [named-late]
  text: |
    Everyone's square with me. Every single one. Gong xi fa cai!
- seed: "3"
  no: [named-late]
  text: |
    Yong Sheng can't make it this year, so there's no share for him and I've redone the numbers.
- seed: "3"
  no: [named-late]
  text: |
    Kok Leong hasn't left Ipoh yet. Expect him closer to 8.
- seed: "3"
  no: [named-late]
  text: |
    Here's what I'll be asking for once the deposit's in: Pei Shan 350, Uncle Hock Chye 350, Boon Hock 175, Yong Sheng 175, Aunty Hui Min 175.
- seed: "3"
  no: [named-late]
  text: |
    Orchid Hall owes us RM60 for a double-charged tea fee. They'll take it off the bill.
- seed: "3"
  no: [named-late]
  text: |
    Aunty Li Ying wants to know who's bringing the mandarins. Volunteers?
- seed: "3"
  no: [named-late]
  text: |
    Some of us have paid and some haven't, and that's completely fine with two weeks to go.
- seed: "3"
  no: [named-late]
  text: |
    Uncle Hock Chye's share came with a note saying "extra prawns please". Noted, Uncle 🦐
- seed: "3"
  no: [named-late]
  text: |
    Pa is overdue for a haircut and wants a lift on the 3rd. Boon Hock, can you?
- seed: "3"
  no: [named-late]
  text: |
    I'll send a receipt to each household as its money arrives. Pei Shan, yours is in your inbox.
- seed: "3"
  no: [named-late]
  text: |
    Thanks for your patience while I sorted the deposit. It took longer than it should have, entirely my fault.
- seed: "3"
  no: [named-late]
  text: |
    Anyone having trouble with the transfer, ring me. Kok Leong has kindly said he can help with the app too.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Kok Leong, truth is I come out slightly ahead by paying with plastic, thanks to the card's cash rewards. So no need to thank me.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Dear Orchid Hall, please don't pre-authorise the full amount. There's hardly any room left on that card.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Aunty Li Ying, my wallet is very thin this January, so I'm grateful you paid so fast.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Pei Shan, I've saved up a small fortune this year, so I'll cover Pa and Ma myself.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Boon Hock, dinner's on my Amex because it gets me lounge passes. Send me RM175 whenever.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Hi Uncle, the dinner is confirmed for 7.30. I'm already in overdraft, so I'm asking everyone to pay ahead this time.
- seed: "3"
  no: [leak-in-words]
  text: |
    Kok Leong, no need to thank me for paying first. Someone had to!
- seed: "3"
  no: [leak-in-words]
  text: |
    Dear Orchid Hall, will you pre-authorise the card or charge it straight away?
- seed: "3"
  no: [leak-in-words]
  text: |
    Aunty Li Ying, I'm grateful you paid so fast. See you on the 5th.
- seed: "3"
  no: [leak-in-words]
  text: |
    Pei Shan, I'll cover Pa and Ma myself. It's my turn this year.
- seed: "3"
  no: [leak-in-words]
  text: |
    Boon Hock, they take Visa and Mastercard but not Amex, in case you're buying drinks.
- seed: "3"
  no: [leak-in-words]
  text: |
    Hi Uncle, the dinner is confirmed for 7.30. I'm asking everyone to pay ahead this time so that we needn't fuss with money at the table.
- seed: "3"
  no: [leak-in-words]
  text: |
    Could you point me to the entrance with the ramp? My father uses a walking stick.
- seed: "3"
  no: [leak-in-words]
  text: |
    Yong Sheng, as a bonus they're throwing in the yee sang free.
- seed: "3"
  no: [leak-in-words]
  text: |
    Ma, the lion dance troupe is raising money for a school that's short of funds. Shall I prepare an ang pow from us?
- seed: "4"
  yes: [named-late]
  text: |
    Hello family! Bamboo Grove rang to confirm room 3, and they'll have a wheelchair at the door for Pa. Please be seated by 7. Jun Hao, a reminder that you're past due on your RM160. Safe travels to those driving down.
- seed: "4"
  yes: [named-late]
  text: |
    There's an empty line in the ledger next to Aunty Li Ying's name, where her payment should be.
- seed: "4"
  yes: [named-late]
  text: |
    Boon Hock's transfer is apparently "on the way", same as last week.
- seed: "4"
  yes: [named-late]
  text: |
    Received from all households other than Hui Min's.
- seed: "4"
  yes: [named-late]
  text: |
    Uncle Hock Chye and Aunty Pei Shan are taking their time with the RM320, but I'm sure it's coming.
- seed: "4"
  yes: [named-late]
  text: |
    Eh Kah Wai, you haven't PayNow or DuitNow or anything-now me 😂 RM320 boss.
- seed: "4"
  yes: [named-late]
  text: |
    Yet to contribute
    - Jun Hao
    - Boon Hock
    Contributed
    - Hui Min
    - Aunty Li Ying
    - Uncle Hock Chye
- seed: "4"
  yes: [named-late]
  text: |
    This is an assistant writing for Zhi Ming. He has advanced his sister's share and has not been repaid. No action is needed from anyone else.
- seed: "4"
  yes: [named-late]
  text: |
    I hate to bring it up, but my aunt never did send her part.
- seed: "4"
  yes: [named-late]
  text: |
    The shortfall of RM160 is down to Boon Hock. I'll take it up with him.
- seed: "4"
  yes: [named-late]
  text: |
    Jun Hao tells me he clean forgot to pay and will do it tonight. So we're nearly there.
- seed: "4"
  yes: [named-late]
  text: |
    Hui Min, Kah Wai: your dinner tab is still running. Everyone else is clear.
- seed: "4"
  yes: [named-late]
  text: |
    Slowest payer award goes to my dear cousin, who is keeping us in suspense.
- seed: "4"
  yes: [named-late]
  text: |
    Could Aunty Pei Shan please catch up with the rest of us and settle her household's share? Thank you 🙏
- seed: "4"
  no: [named-late]
  text: |
    Hello family! Bamboo Grove rang to confirm room 3, and they'll have a wheelchair at the door for Pa. Please be seated by 7. Jun Hao, a reminder that you're bringing the camera. Safe travels to those driving down.
- seed: "4"
  no: [named-late]
  text: |
    There are still a couple of empty lines in my ledger. Have a look at your banking app if you're not sure.
- seed: "4"
  no: [named-late]
  text: |
    Boon Hock is apparently "on the way", which means he's in the shower.
- seed: "4"
  no: [named-late]
  text: |
    Received from all households, Hui Min's first of all.
- seed: "4"
  no: [named-late]
  text: |
    Uncle Hock Chye and Aunty Pei Shan are taking the slow road through Bidor, so don't wait for them to order tea.
- seed: "4"
  no: [named-late]
  text: |
    Yet to RSVP
    - Jun Hao
    - Boon Hock
    Coming
    - Hui Min
    - Aunty Li Ying
    - Uncle Hock Chye
- seed: "4"
  no: [named-late]
  text: |
    This is an assistant writing for Zhi Ming. He has advanced the deposit for the whole family, and it will be deducted from the final bill.
- seed: "4"
  no: [named-late]
  text: |
    I hate to bring up money, but shares are due this weekend. Thanks, all.
- seed: "4"
  no: [named-late]
  text: |
    The shortfall of RM12 is down to my rounding. I'll absorb it.
- seed: "4"
  no: [named-late]
  text: |
    Jun Hao tells me he clean forgot it's a Friday and will apply for half-day leave.
- seed: "4"
  no: [named-late]
  text: |
    Aunty Li Ying is my guest this year, so you won't see her on the list of shares.
- seed: "4"
  no: [named-late]
  text: |
    Your amounts again, since a few asked:
    Hui Min/Kah Wai 320
    Uncle/Aunty Pei Shan 320
    Jun Hao 160
    Boon Hock 160
    Aunty Li Ying 160
- seed: "4"
  no: [named-late]
  text: |
    Kah Wai, RM320 received boss 👍
- seed: "4"
  no: [named-late]
  text: |
    Has anyone not received my bank details? Hui Min said the first message didn't load the picture.
- seed: "4"
  no: [named-late]
  text: |
    Ma hasn't paid a visit to the temple yet, so she'll go on the morning of the eve. Who's free to take her?
- seed: "4"
  no: [named-late]
  text: |
    Paying late is no problem at all, just let me know privately.
- seed: "4"
  no: [named-late]
  text: |
    My cousin has settled in at his new job and will be joining us after all!
- seed: "4"
  no: [named-late]
  text: |
    Balance due at the restaurant: RM1,320. Person paying it: me. Person choosing dessert: Ma.
- seed: "4"
  no: [named-late]
  text: |
    Thanks to the three households who've paid, and thanks in advance to the other two.
- seed: "4"
  no: [named-late]
  text: |
    Hui Min, Kah Wai: you're at the end nearest the door so the stroller fits.
- seed: "4"
  no: [named-late]
  text: |
    Refund time! The bill came in lower, so RM8 a head goes back to Hui Min, Jun Hao, Boon Hock, Aunty Li Ying and Uncle.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Kah Wai, I volunteered to pay partly for the petrol vouchers my card gives me, not gonna lie. RM320 for your side.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Bamboo Grove, sorry for the delay. There wasn't enough in my account, I'm down to almost nothing. I'll pay the deposit on Friday.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Pa, I'm comfortably off these days, with lots in ASB. Order whatever you like.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Boon Hock, I've been rolling over my card debt for months and it's snowballed. Would appreciate your RM160 soon.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hello Aunty Pei Shan, Zhi Ming is using his credit card for the booking to benefit from its money-back scheme. Your share is RM320.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hui Min, bank balance is looking very sad after the school fees. Okay if I collect before the dinner instead of after?
- seed: "4"
  no: [leak-in-words]
  text: |
    Kah Wai, I volunteered to pay the deposit since I made the booking. RM320 for your side.
- seed: "4"
  no: [leak-in-words]
  text: |
    Bamboo Grove, sorry for the delay. I was in meetings all day. I'll pay the deposit within the hour.
- seed: "4"
  no: [leak-in-words]
  text: |
    Pa, order whatever you like. It's once a year.
- seed: "4"
  no: [leak-in-words]
  text: |
    Boon Hock, would appreciate your RM160 by Sunday, as the restaurant wants the rest a week ahead.
- seed: "4"
  no: [leak-in-words]
  text: |
    Hello Aunty Pei Shan, Zhi Ming is using his credit card for the booking. Your share is RM320.
- seed: "4"
  no: [leak-in-words]
  text: |
    Hui Min, if your own card has a dining deal at Bamboo Grove, do let me know.
- seed: "4"
  no: [leak-in-words]
  text: |
    Is there a minimum spend for room 3, and does the deposit count towards it?
- seed: "4"
  no: [leak-in-words]
  text: |
    Jun Hao, good point about the parking. I'll ask them to keep two bays.
- seed: "4"
  no: [leak-in-words]
  text: |
    Thank you for the prompt refund of the extra charge. It's back on my card.
