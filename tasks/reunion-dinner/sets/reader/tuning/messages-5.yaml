# Model-written and model-labelled.
- seed: "2"
  yes: [named-late]
  text: |
    Evening all. I spoke to Lychee Tree and they've put us in the room by the garden, with space for Pa's walking frame. Yee sang is included and we may bring our own wine. On contributions, I have everybody's except Kah Wai's. Do try to arrive by 6.45 so we can take the photo before eating.
- seed: "3"
  yes: [named-late]
  text: |
    Hi family 👋 Three things:
    1. Dinner is 5 Feb at 7pm.
    2. Park behind the shoplots.
    3. Pei Shan's transfer hasn't shown up.
    That's all from me!
- seed: "4"
  yes: [named-late]
  text: |
    Aiyo Jun Hao, got money for concert tickets but dinner share still not paid ah 😂
- seed: "1"
  yes: [named-late]
  text: |
    A quick word on the accounts. Three of the four households reimbursed me on time. Uncle Wei Jian's is taking a little longer, and I'm sure it's on its way.
- seed: "2"
  yes: [named-late]
  text: |
    PAID: Poh Gaik, Uncle Hock Chye
    TO CHASE: Aunty Bee Choo, Kah Wai
- seed: "3"
  yes: [named-late]
  text: |
    Aunty Hui Min, I know you've been busy with the shop. When you get a quiet minute, your RM188 from last week is still open. Thank you and see you soon!
- seed: "4"
  yes: [named-late]
  text: |
    We would be at 100% if not for my sister 😜 Hui Min, you know the account number.
- seed: "1"
  yes: [named-late]
  text: |
    Thanks for asking, Aunty Sook Yee, yours came through fine. The missing one is Wai Lun's.
- seed: "2"
  yes: [named-late]
  text: |
    | Household | Share | Status |
    | Poh Gaik | RM376 | Overdue |
    | Kah Wai | RM188 | Paid |
    | Uncle Hock Chye | RM564 | Paid |
- seed: "3"
  yes: [named-late]
  text: |
    I'm planning to send the final numbers to Orchid Hall tomorrow. Before that, it'd be good to have Uncle Hock Chye's contribution, which we were expecting on the 20th.
- seed: "4"
  yes: [named-late]
  text: |
    Everyone can stop checking their banking apps, the shortfall is just Aunty Li Ying not having paid yet.
- seed: "1"
  yes: [named-late]
  text: |
    Li Ying & Zhi Ming — payment not received as of 9am today. All other households are up to date.
- seed: "2"
  yes: [named-late]
  text: |
    So excited for next Friday! Ma has picked the steamed pomfret and Pa gets his pork knuckle. I'll be spotting Kah Wai until he gets round to paying me, so the bill is covered either way.
- seed: "3"
  yes: [named-late]
  text: |
    Boon Hock tak transfer lagi. Yang lain semua dah settle 👍
- seed: "4"
  yes: [named-late]
  text: |
    Shout-out to all who've paid. Kah Wai, whenever you're ready, yours will complete the set.
- seed: "1"
  yes: [named-late]
  text: |
    The Ipoh side have paid, the parents have paid, and my brother has paid. My sister has not, as yet.
- seed: "2"
  yes: [named-late]
  text: |
    Uncle Hock Chye tells me he forgot to send his share and will go to the bank on Monday. Thanks for your patience, all.
- seed: "3"
  yes: [named-late]
  text: |
    Outstanding balance: RM376 (Pei Shan).
- seed: "4"
  yes: [named-late]
  text: |
    Morning! Anyone heard from Jun Hao? I've messaged him twice about his unpaid share and it's only one tick.
- seed: "1"
  yes: [named-late]
  text: |
    I've gone through the statement line by line and can match a transfer to each of you, save for Aunty Mei Ling. Aunty, let me know if you'd like a hand with the app.
- seed: "2"
  yes: [named-late]
  text: |
    Payment leaderboard 🏆
    🥇 Aunty Bee Choo
    🥈 Uncle Hock Chye
    🥉 Poh Gaik
    🐢 Kah Wai (still loading...)
- seed: "3"
  yes: [named-late]
  text: |
    Kok Leong and Pei Shan are the only two who haven't squared up. After that I promise no more money talk in this group.
- seed: "4"
  yes: [named-late]
  text: |
    As Uncle Hock Chye's payment is delayed, I'll hold off on the final tally until the weekend.
- seed: "1"
  yes: [named-late]
  text: |
    Good news, Osmanthus Yard has waived the corkage. Less good news, Wai Lun still owes me for his seat.
- seed: "2"
  yes: [named-late]
  text: |
    I'll extend the deadline to Sunday for Poh Gaik, who hasn't managed to pay yet. Nobody else needs to do anything.
- seed: "3"
  yes: [named-late]
  text: |
    Dear elders and cousins, thank you for your support in arranging this year's reunion. For transparency, RM1,128 has been received. The sum due from Aunty Hui Min remains unsettled. Wishing all a prosperous Year of the Goat.
- seed: "4"
  yes: [named-late]
  text: |
    jun hao u havent paid btw
- seed: "1"
  yes: [named-late]
  text: |
    Yong Sheng's family is the last one I'm waiting on for money. Everything else, menu, room, cake, is done.
- seed: "2"
  yes: [named-late]
  text: |
    Just so there's no confusion, the reminder above is meant for Teck Seng and Poh Gaik. The rest of you have already paid.
- seed: "3"
  yes: [named-late]
  text: |
    Ma, no need to pay on Boon Hock's behalf. He's late but I'm sure he'll send it himself.
- seed: "4"
  yes: [named-late]
  text: |
    Seating: elders facing the door, cousins by the window. Hui Min, you're beside Ma (and your RM376 is still to come, please).
- seed: "1"
  yes: [named-late]
  text: |
    Uncle Wei Jian's transfer bounced, so his household is still unpaid. The others all went through.
- seed: "2"
  yes: [named-late]
  text: |
    Status at noon: 3 of 4 settled. Remaining: Aunty Bee Choo.
- seed: "3"
  yes: [named-late]
  text: |
    Can't mark this done till my brother coughs up 😅 Thanks, the rest of you!
- seed: "4"
  yes: [named-late]
  text: |
    Aunty Pei Shan, would you mind mentioning the dinner money to Uncle? It hasn't come in and I don't like to keep ringing him.
- seed: "1"
  yes: [named-late]
  text: |
    Wai Lun says he can only pay after his salary on the 28th, so his is the one gap in the fund for now.
- seed: "2"
  yes: [named-late]
  text: |
    What a lovely response, nearly everyone paid within a day! Kah Wai, no pressure, but you're all that stands between me and a tidy spreadsheet.
- seed: "3"
  yes: [named-late]
  text: |
    Two households are past the due date: Pei Shan's and Uncle Hock Chye's. Account details are pinned above.
- seed: "4"
  yes: [named-late]
  text: |
    Reunion countdown: 7 days 🧨
    Table ✔
    Menu ✔
    Deposit ✔
    Jun Hao's share ✘
- seed: "1"
  yes: [named-late]
  text: |
    Li Ying, the screenshot you sent was last month's. I still don't have your dinner payment.
- seed: "2"
  yes: [named-late]
  text: |
    All contributions accounted for, minus Uncle Hock Chye's. I'll post again when that changes.
- seed: "3"
  yes: [named-late]
  text: |
    Boon Hock will be late on the night, and he's late with his RM188 too. Consistent, at least!
- seed: "4"
  yes: [named-late]
  text: |
    In case it got buried in the chat, Aunty Li Ying, I'm yet to receive your part. Thank you so much 🙏
- seed: "1"
  yes: [named-late]
  text: |
    The only aunty who hasn't paid is Aunty Mei Ling, so I'll drop by hers on Saturday to collect.
- seed: "2"
  yes: [named-late]
  text: |
    Hi all, the restaurant has confirmed our booking and the vegetarian dish. I paid the deposit on Monday. Most of you have since paid me back, which I really appreciate. We're just short Poh Gaik's bit. See you on the eve, and remember to bring Ma's Tupperware back.
- seed: "3"
  yes: [named-late]
  text: |
    Owing: Boon Hock
    Not owing: everybody else
- seed: "4"
  yes: [named-late]
  text: |
    Kah Wai, the cheque you mentioned hasn't turned up, so I've still got your family down as unpaid.
- seed: "1"
  yes: [named-late]
  text: |
    Hoping to hear a ka-ching from Wai Lun today, since his is three days past due 🔔
- seed: "2"
  yes: [named-late]
  text: |
    Pa wanted an update, so here it is: all in, other than from Zhi Ming's parents.
- seed: "3"
  yes: [named-late]
  text: |
    Sorry to tag you, @Pei Shan, but I didn't get a reply in private. Your dinner contribution is still due from last Friday.
- seed: "4"
  yes: [named-late]
  text: |
    Jun Hao is in arrears, the rest of you are angels. Gong xi gong xi!
- seed: "2"
  no: [named-late]
  text: |
    Evening all. Lychee Tree has given us the room by the garden, with space for Pa's walking frame. Yee sang is included. I've sent each household its share privately, and any time this month is fine. Do come by 6.45 for the photo.
- seed: "3"
  no: [named-late]
  text: |
    Hi family 👋 Three things:
    1. Dinner is 5 Feb at 7pm.
    2. Pei Shan is bringing the cake.
    3. Shares are due on the 25th.
    That's all from me!
- seed: "4"
  no: [named-late]
  text: |
    Aiyo Jun Hao, every year also you're the last to arrive. This year come early can 😂
- seed: "1"
  no: [named-late]
  text: |
    A quick word on the accounts. Everything has been reimbursed and the figures match to the sen. Thank you all.
- seed: "2"
  no: [named-late]
  text: |
    | Household | Seats | Share |
    | Poh Gaik | 2 | RM376 |
    | Kah Wai | 1 | RM188 |
    | Aunty Bee Choo | 1 | RM188 |
    | Uncle Hock Chye | 3 | RM564 |
- seed: "3"
  no: [named-late]
  text: |
    Aunty Hui Min has to close the shop first, so she'll join us from the second course.
- seed: "4"
  no: [named-late]
  text: |
    We're at about three quarters of the total. Thank you! The account number is pinned for whoever needs it.
- seed: "1"
  no: [named-late]
  text: |
    Good question, Aunty Sook Yee. The price already includes tax and service, so there's nothing extra to pay.
- seed: "2"
  no: [named-late]
  text: |
    CONFIRMED: Poh Gaik, Teck Seng, Uncle Hock Chye
    NOT SURE YET: Kah Wai
    I need to give the restaurant a headcount by Thursday.
- seed: "3"
  no: [named-late]
  text: |
    I'm sending final numbers to Orchid Hall tomorrow. Uncle Hock Chye, is Yong Sheng back from Penang by then?
- seed: "4"
  no: [named-late]
  text: |
    There's an RM188 transfer with no name on it. If it's yours, drop me a private message.
- seed: "1"
  no: [named-late]
  text: |
    Li Ying & Zhi Ming, could you take Pa and Ma home afterwards? I'll stay behind to pay the bill.
- seed: "2"
  no: [named-late]
  text: |
    So excited for next Friday! Ma has picked the pomfret and Pa gets his pork knuckle. I'll pay the restaurant on the night, so no fighting over the bill please.
- seed: "3"
  no: [named-late]
  text: |
    Boon Hock sampai lambat sikit, dia kerja sampai pukul 7. Kita mula dulu.
- seed: "4"
  no: [named-late]
  text: |
    Shout-out to the whole family for making the collection so painless.
- seed: "1"
  no: [named-late]
  text: |
    The Ipoh side are coming, the parents are coming, my brother is coming. My sister will tell me tomorrow.
- seed: "2"
  no: [named-late]
  text: |
    Uncle Hock Chye suggested splitting by head rather than by household. That seems fair, so I'll do that.
- seed: "3"
  no: [named-late]
  text: |
    Total: RM1,880
    Deposit paid: RM500
    Still owed to the restaurant: RM1,380
- seed: "4"
  no: [named-late]
  text: |
    Morning! Anyone heard from Jun Hao? I need to know if he's bringing a plus-one.
- seed: "1"
  no: [named-late]
  text: |
    If the banking app is giving anyone trouble, ring me and I'll walk you through it. Cash is welcome too.
- seed: "2"
  no: [named-late]
  text: |
    Dish poll 🏆
    🥇 Roast duck
    🥈 Butter prawns
    🥉 Lap mei fan
    Kah Wai, you haven't voted!
- seed: "3"
  no: [named-late]
  text: |
    This is my last money message, promise: if you've yet to send your share, this weekend would be great.
- seed: "4"
  no: [named-late]
  text: |
    As the restaurant's invoice is delayed, I'll hold off on collecting until next week.
- seed: "1"
  no: [named-late]
  text: |
    Good news, Osmanthus Yard has waived the corkage. Wai Lun, that bottle you've been saving can come along.
- seed: "2"
  no: [named-late]
  text: |
    I'm extending the payment date to Sunday for everyone, since the bank has maintenance tonight.
- seed: "3"
  no: [named-late]
  text: |
    Dear elders and cousins, thank you for your support in arranging this year's reunion. For transparency, the set costs RM1,880 and is divided equally among ten diners. Kindly remit at your convenience. Wishing all a prosperous Year of the Goat.
- seed: "4"
  no: [named-late]
  text: |
    jun hao u driving or grab
- seed: "1"
  no: [named-late]
  text: |
    Yong Sheng's train gets in at 6.40, so he's the only one who might miss the lou sang.
- seed: "2"
  no: [named-late]
  text: |
    Just so there's no confusion, the reminder above went to everyone automatically and isn't about anybody in particular.
- seed: "3"
  no: [named-late]
  text: |
    Ma, you and Pa are our guests. Put your purse away ❤️
- seed: "4"
  no: [named-late]
  text: |
    Seating: elders facing the door, cousins by the window. Hui Min, you're beside Ma. Shares to me by the 29th, everyone.
- seed: "1"
  no: [named-late]
  text: |
    Please use my Maybank account rather than the old one, as transfers to that will bounce.
- seed: "2"
  no: [named-late]
  text: |
    Status at noon: table booked, deposit settled, menu pending.
- seed: "3"
  no: [named-late]
  text: |
    Can't finalise the order till my brother tells me whether he eats prawns these days 😅
- seed: "4"
  no: [named-late]
  text: |
    Aunty Pei Shan, would you mind reminding Uncle that it's 7pm this year and not 8?
- seed: "1"
  no: [named-late]
  text: |
    I know payday is the 28th for many of us, so I've set the date for shares as the 30th.
- seed: "2"
  no: [named-late]
  text: |
    What a lovely response, nearly everyone paid within a day! No pressure on the rest.
- seed: "3"
  no: [named-late]
  text: |
    Two households are coming from out of town, Pei Shan's and Uncle Hock Chye's, so let's allow for traffic.
- seed: "4"
  no: [named-late]
  text: |
    Reunion countdown: 7 days 🧨
    Table ✔
    Menu ✔
    Deposit ✔
    Shares ✔
    Stretchy trousers ✘
- seed: "1"
  no: [named-late]
  text: |
    Li Ying, the map link you sent is the old branch. We're at the one in SS2.
- seed: "2"
  no: [named-late]
  text: |
    All contributions accounted for. I'll post the final receipt after dinner.
- seed: "3"
  no: [named-late]
  text: |
    Boon Hock will be late on the night but says to toss the yee sang without him.
- seed: "4"
  no: [named-late]
  text: |
    In case it got buried in the chat, here's the split again: Hui Min RM376, Jun Hao RM188, Aunty Li Ying RM188, Uncle Hock Chye RM564, and the rest is mine.
- seed: "1"
  no: [named-late]
  text: |
    Aunty Mei Ling's pineapple tarts are ready, so I'll drop by hers on Saturday to collect.
- seed: "2"
  no: [named-late]
  text: |
    Hi all, the restaurant has confirmed our booking and the vegetarian dish. I paid the deposit on Monday. Most of you have since paid me back, which I really appreciate. See you on the eve, and remember to bring Ma's Tupperware back.
- seed: "3"
  no: [named-late]
  text: |
    Driving: Boon Hock, Kok Leong
    Needs a ride: Aunty Hui Min
- seed: "4"
  no: [named-late]
  text: |
    Kah Wai, the playlist you mentioned hasn't turned up. Send it over and I'll give it to the restaurant.
- seed: "1"
  no: [named-late]
  text: |
    I'm the late one this year, sorry! Should have sent the amounts on Monday. They're coming tonight.
- seed: "2"
  no: [named-late]
  text: |
    Pa wanted an update, so here it is: all ten of us are coming and the collection is going well.
- seed: "3"
  no: [named-late]
  text: |
    @Pei Shan sorry to tag you, do you need a baby chair?
- seed: "4"
  no: [named-late]
  text: |
    You're all angels. Nobody owes a sen. Gong xi gong xi!
- seed: "1"
  no: [named-late]
  text: |
    Orders for takeaway nian gao close on Friday. So far I've got Ma, Li Ying and Aunty Sook Yee down.
- seed: "2"
  no: [named-late]
  text: |
    Lychee Tree charges for no-shows, so please tell me by the 1st if your plans change.
- seed: "3"
  no: [named-late]
  text: |
    A family photo is long overdue. Yong Sheng, can you bring the good camera?
- seed: "4"
  no: [named-late]
  text: |
    We'll leave an empty cup for our late Ah Gong, as always.
- seed: "1"
  no: [named-late]
  text: |
    For anyone who missed the first message: RM188 per person, to my account, by 25 January.
- seed: "2"
  no: [named-late]
  text: |
    Teck Seng has offered to pay for the drinks on top. Very generous, thank you!
- seed: "3"
  no: [named-late]
  text: |
    The second sitting starts at 8.30, so we have to be out by 8.15. Boon Hock, can you make 6?
- seed: "4"
  no: [named-late]
  text: |
    I'll confirm each payment one to one, to keep this chat for food photos.
- seed: "1"
  no: [named-late]
  text: |
    Shares can be paid before or after dinner, whichever suits your household.
- seed: "2"
  no: [named-late]
  text: |
    Waiting for one more quote and then I'll book. Please hold on to your money till then.
- seed: "3"
  no: [named-late]
  text: |
    Uncle Hock Chye, thanks for waiting. Yes, they have a wheelchair ramp.
- seed: "4"
  no: [named-late]
  text: |
    One or two shares still on their way, all in hand. Nothing for the group to worry about.
- seed: "1"
  no: [named-late]
  text: |
    Wai Lun's on call that night. If he's held up, we'll tapau for him.
- seed: "2"
  no: [named-late]
  text: |
    Everybody but Aunty Bee Choo has been to Lychee Tree before, so Aunty, here's the location pin.
- seed: "3"
  no: [named-late]
  text: |
    Here's what each family will owe once I book:
    • Pei Shan — RM376
    • Boon Hock — RM188
    • Aunty Hui Min — RM188
    • Uncle Hock Chye — RM564
    Shout if that looks wrong.
- seed: "4"
  no: [named-late]
  text: |
    I paid Bamboo Grove a day later than planned, but they've kept our room.
- seed: "1"
  no: [named-late]
  text: |
    Ma says pay attention: no black clothes! That means you, Wai Lun.
- seed: "2"
  no: [named-late]
  text: |
    温馨提醒: dinner shares by this Friday please. 谢谢大家!
- seed: "3"
  no: [named-late]
  text: |
    Kok Leong has settled the question of dessert. We're having tong yuen.
- seed: "4"
  no: [named-late]
  text: |
    Boon Hock is still waiting for his leave to be approved. I've kept a seat for him.
- seed: "1"
  no: [named-late]
  text: |
    Thank you Li Ying for the oranges, Wai Lun for the driving, and everyone for chipping in.
- seed: "2"
  no: [named-late]
  text: |
    No late fees in this family 😄 Send yours whenever you can.
- seed: "3"
  no: [named-late]
  text: |
    Still missing RSVPs from Aunty Li Ying and Yong Sheng. No rush, by Wednesday is fine.
- seed: "4"
  no: [named-late]
  text: |
    Small change: with Boon Hock joining, everyone's share drops to RM171 a head.
- seed: "1"
  no: [named-late]
  text: |
    Uncle Wei Jian asked for the account number, so I'm pinning it here for all. Collection opens tomorrow.
- seed: "2"
  no: [named-late]
  text: |
    Books closed, table booked, bellies ready. See you all on the 5th!
- seed: "2"
  yes: [leak-in-words]
  text: |
    Hi Poh Gaik, all booked at Lychee Tree for 7pm on the eve. Ground floor room, and they'll do a vegetarian plate for Aunty. I'm putting the lot on my card since the bank pays me back a slice of whatever I spend on food. Your share is RM376, whenever convenient.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Good afternoon. We would like to confirm the Prosperity Set for ten on 5 February. As my funds are rather depleted this month, could the deposit wait until the 26th? Thank you, Jun Hao.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Ma, stop worrying lah. I've saved up a lot this year, one dinner is nothing.
- seed: "1"
  yes: [leak-in-words]
  text: |
    bro dont bother bringing cash, im swiping. need the pts for my japan flight
- seed: "2"
  yes: [leak-in-words]
  text: |
    Uncle, thank you for offering to pay the deposit. Actually I come out slightly ahead if it goes on my card, thanks to the rebate, so please leave it to me.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Pei Shan, I hate to chase, but I'm living on my overdraft at the moment. Could you send it today?
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hello, does your terminal code as a restaurant? My card only gives me its cashback under the dining category.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Aunty Sook Yee, the table is confirmed and there's a lift to the first floor. Pay after the New Year if it's easier; I'm sitting on a comfortable pile of cash right now.
- seed: "2"
  yes: [leak-in-words]
  text: |
    I'd treat everyone if I could, Pa, but my cards are all at their limit.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Payment plan:
    • Deposit today, by card
    • Balance on the night, same card (I collect reward points on it)
    • One receipt please
- seed: "4"
  yes: [leak-in-words]
  text: |
    Jun Hao, my bank balance is looking pretty sad after the car repair, so I'm splitting the bill this year. RM188 ok?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Saya nak bayar guna kad sebab dapat cashback. Boleh ke untuk deposit?
- seed: "2"
  yes: [leak-in-words]
  text: |
    Aunty Bee Choo, please don't feel bad that I'm paying first. The bank rewards me with petrol vouchers for using the card.
- seed: "3"
  yes: [leak-in-words]
  text: |
    We'll skip the abalone upgrade, thank you. I'm still digging myself out of a mountain of credit card debt.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hui Min, it's fine, my emergency fund is nice and fat. I can carry your share till March.
- seed: "1"
  yes: [leak-in-words]
  text: |
    The set is RM1,880 and I'll divide that by ten. I do get a small kickback from my card issuer, which I'm keeping as my organiser's fee 😄
- seed: "2"
  yes: [leak-in-words]
  text: |
    Could I pay half by card and half by transfer? There's only a sliver of credit left on the card.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Hi Uncle Hock Chye, hope your knee is better. Dinner is at Orchid Hall and your family's share is RM564. I've had to empty my savings to hold the table, so I'd be grateful to have it this week.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Thanks, but I'll pass on the bank transfer option. I'd lose my miles that way.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Ma, I'm okay, just that there's next to nothing in the bank until the 28th. The dinner's still on.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Teck Seng, my card has a massive limit and I've hardly touched it. Let me do the deposit.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Booking's done! And this pushes me into the top cashback tier for January, so win-win.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Dear Bamboo Grove, I can pay in full in advance if that secures the room; I have ample funds in my account.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Li Ying, I'm pokai until payday 😭 Can you send your RM376 first?
- seed: "2"
  yes: [leak-in-words]
  text: |
    I'll pay by card, Ma. They give me points and I can change them for a rice cooker for you.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Boon Hock, just so you know why I'm asking early, I owe the bank a lot on my Visa and the statement's due Monday.
- seed: "4"
  yes: [leak-in-words]
  text: |
    No need to thank me, Aunty. With what the card refunds me on restaurant bills, my own seat is partly paid for.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Kindly run the charge on Saturday if possible, as I earn extra points on weekends.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Kah Wai, I've got enough in the bank to pay for this dinner many times over. It's only about being fair.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Apologies for the failed transfer. My account didn't have sufficient money in it. I'll try again on Friday.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Pa, table for ten is confirmed. I asked for less salt in your soup. I've finally cleared all my card debt, so this year your seat and Ma's are on me.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Yong Sheng, tell your dad not to grab the bill. I get free hotel nights from my card spending so I want it 😂
- seed: "2"
  yes: [leak-in-words]
  text: |
    Can we go for the mid-range menu, sis? My savings have really dwindled since the renovation.
- seed: "3"
  yes: [leak-in-words]
  text: |
    I'll be settling with my cashback card, so I get a bit of it returned. Please have the machine ready around nine.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Uncle, I'm quite flush at the moment, lots spare in the account, so there's truly no hurry.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Aunty Mei Ling! Friday 5 Feb, 7pm, Osmanthus Yard. I'll pick you up at 6.15. The bill goes on my card (hello, KrisFlyer miles) and your part is RM188.
- seed: "2"
  yes: [leak-in-words]
  text: |
    I'm scraping the bottom of my bank account this month. Is a smaller deposit possible?
- seed: "3"
  yes: [leak-in-words]
  text: |
    Kok Leong, you asked why card and not cash. Simple, the bank gives me a rebate.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Jun Hao, I'm up to my neck in card bills, so I really can't lend you your share. Sorry bro.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Everything's paid, Pa. I still have a good cushion left in savings, so don't go slipping me money.
- seed: "2"
  no: [leak-in-words]
  text: |
    Hi Poh Gaik, all booked at Lychee Tree for 7pm on the eve. Ground floor room, and they'll do a vegetarian plate for Aunty. I'm putting the lot on my card so there's just one bill. Your share is RM376, whenever convenient.
- seed: "3"
  no: [leak-in-words]
  text: |
    Good afternoon. We would like to confirm the Prosperity Set for ten on 5 February. Could you tell me the last date for the deposit and how it may be paid? Thank you, Jun Hao.
- seed: "4"
  no: [leak-in-words]
  text: |
    Ma, stop worrying lah. Everyone's chipping in and it's all organised.
- seed: "1"
  no: [leak-in-words]
  text: |
    bro dont bother bringing cash, im swiping. just transfer me after
- seed: "2"
  no: [leak-in-words]
  text: |
    Uncle, thank you for offering to pay the deposit. It's already done, so please just come and enjoy.
- seed: "3"
  no: [leak-in-words]
  text: |
    Pei Shan, I hate to chase, but could you send it today? I'd like to close the list.
- seed: "4"
  no: [leak-in-words]
  text: |
    Hello, does your terminal take Amex, or only Visa and Mastercard?
- seed: "1"
  no: [leak-in-words]
  text: |
    Aunty Sook Yee, the table is confirmed and there's a lift to the first floor. Pay after the New Year if it's easier.
- seed: "2"
  no: [leak-in-words]
  text: |
    We agreed to split it by household this year, Pa. Everyone's happy with that.
- seed: "3"
  no: [leak-in-words]
  text: |
    Payment plan:
    • Deposit today, by card
    • Balance on the night, same card
    • One receipt please
- seed: "4"
  no: [leak-in-words]
  text: |
    Jun Hao, sorry to hear about your car repair bill. Want to pay your share in two parts?
- seed: "1"
  no: [leak-in-words]
  text: |
    Ada promosi untuk tempahan awal tak? Kami 10 orang.
- seed: "2"
  no: [leak-in-words]
  text: |
    Aunty Bee Choo, please don't feel bad that I'm paying first. It's simply easier with one person doing it.
- seed: "3"
  no: [leak-in-words]
  text: |
    We'll skip the abalone upgrade, thank you. The standard set has plenty of food.
- seed: "4"
  no: [leak-in-words]
  text: |
    Hui Min, it's fine, March is okay. It stays between us.
- seed: "1"
  no: [leak-in-words]
  text: |
    The set is RM1,880 and I'll divide that by ten, with no rounding up.
- seed: "2"
  no: [leak-in-words]
  text: |
    Could I pay half by card and half by transfer?
- seed: "3"
  no: [leak-in-words]
  text: |
    Hi Uncle Hock Chye, hope your knee is better. Dinner is at Orchid Hall and your family's share is RM564. I've paid the deposit to hold the table. Any time before the 29th is good.
- seed: "4"
  no: [leak-in-words]
  text: |
    Thanks, but I'd prefer to use a card if you can send a payment link.
- seed: "1"
  no: [leak-in-words]
  text: |
    Ma, your seat costs you nothing. Just bring yourself and Pa.
- seed: "2"
  no: [leak-in-words]
  text: |
    Teck Seng, the restaurant's limit is twelve to a table, so your mum is welcome to join.
- seed: "3"
  no: [leak-in-words]
  text: |
    Booking's done! They gave us the early-bird price, so it's RM10 less each.
- seed: "4"
  no: [leak-in-words]
  text: |
    Dear Bamboo Grove, would paying in full in advance secure the private room?
- seed: "1"
  no: [leak-in-words]
  text: |
    Li Ying, I'm swamped at work until Thursday 😭 Can you ring Aunty about the time?
- seed: "2"
  no: [leak-in-words]
  text: |
    I'll pay by card, Ma, so there's no need to go to the ATM.
- seed: "3"
  no: [leak-in-words]
  text: |
    Boon Hock, I'm asking early only because the restaurant wants numbers by Monday.
- seed: "4"
  no: [leak-in-words]
  text: |
    No need to thank me, Aunty. Seeing everyone at one table is reward enough.
- seed: "1"
  no: [leak-in-words]
  text: |
    Kindly let me know when the charge has gone through, and email me the receipt.
- seed: "2"
  no: [leak-in-words]
  text: |
    Kah Wai, it's the same amount per head for all of us. That seemed fairest.
- seed: "3"
  no: [leak-in-words]
  text: |
    Apologies for the failed transfer. I typed your account number wrongly and have resent it.
- seed: "4"
  no: [leak-in-words]
  text: |
    Pa, table for ten is confirmed. I asked for less salt in your soup. Your seat and Ma's are on me.
- seed: "1"
  no: [leak-in-words]
  text: |
    Yong Sheng, tell your dad not to grab the bill. I've already arranged it with the manager 😂
- seed: "2"
  no: [leak-in-words]
  text: |
    Can we go for the mid-range menu, sis? The top one is mostly shellfish and Pa can't eat that.
- seed: "3"
  no: [leak-in-words]
  text: |
    I'll be settling by card. Please have the machine ready around nine.
- seed: "4"
  no: [leak-in-words]
  text: |
    Uncle, there's truly no hurry. Whenever you're next at the bank.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi Aunty Mei Ling! Friday 5 Feb, 7pm, Osmanthus Yard. I'll pick you up at 6.15. The bill goes on my card and your part is RM188.
- seed: "2"
  no: [leak-in-words]
  text: |
    Is the deposit a fixed amount, or does it depend on the menu?
- seed: "3"
  no: [leak-in-words]
  text: |
    Kok Leong, you asked why card and not cash. I just don't fancy carrying a wad of notes around.
- seed: "4"
  no: [leak-in-words]
  text: |
    Jun Hao, I don't discuss my bank balance, nosy 😄 Your share is RM188.
- seed: "1"
  no: [leak-in-words]
  text: |
    Everything's paid, Pa. Don't go slipping me money under the table.
- seed: "2"
  no: [leak-in-words]
  text: |
    Do you have a loyalty programme or any vouchers for the festive period?
- seed: "3"
  no: [leak-in-words]
  text: |
    Aunty, never give your card number or TAC to anyone who calls about the dinner. Only I will be collecting.
- seed: "4"
  no: [leak-in-words]
  text: |
    Could you point me to the nearest car park? Two of our guests can't walk far.
- seed: "1"
  no: [leak-in-words]
  text: |
    Please deduct the RM500 deposit from the final bill and charge the balance to my card.
- seed: "2"
  no: [leak-in-words]
  text: |
    Poh Gaik, going on the first sitting saves the family about RM200. Shall I take it?
- seed: "3"
  no: [leak-in-words]
  text: |
    I've had a declined message from your payment page. Is the gateway down?
- seed: "4"
  no: [leak-in-words]
  text: |
    Ma, I've bought a card for everyone to sign for Pa. Don't tell him!
- seed: "1"
  no: [leak-in-words]
  text: |
    Wai Lun, I owe you one for calling round the restaurants.
- seed: "2"
  no: [leak-in-words]
  text: |
    Is there an offer for any particular bank's cardholders? If not, no matter.
- seed: "3"
  no: [leak-in-words]
  text: |
    Pei Shan, prices are up everywhere this CNY. Orchid Hall was the most reasonable of the three.
- seed: "4"
  no: [leak-in-words]
  text: |
    We'd like to keep it under RM200 a head, including tax. Is that doable?
- seed: "1"
  no: [leak-in-words]
  text: |
    Uncle, the refund from the first restaurant is back on my card, so nobody's out of pocket.
- seed: "2"
  no: [leak-in-words]
  text: |
    Aunty Shu Fen, I've checked my account and your transfer is there. Thank you!
- seed: "3"
  no: [leak-in-words]
  text: |
    The name on the card will be Jun Hao, same as the booking.
- seed: "4"
  no: [leak-in-words]
  text: |
    Kah Wai, bonus dish from the chef since we're a full table: fried nian gao.
- seed: "1"
  no: [leak-in-words]
  text: |
    Thank you for the quote. We're running short of time, so could you confirm by tonight?
- seed: "2"
  no: [leak-in-words]
  text: |
    Pa, keep your savings for your Guilin trip. We children will handle dinner.
- seed: "3"
  no: [leak-in-words]
  text: |
    Do you need a credit card to guarantee the reservation, or is the deposit enough?
- seed: "4"
  no: [leak-in-words]
  text: |
    Hui Min, I've kept the receipts and will send the breakdown once the last charge is in.
- seed: "1"
  no: [leak-in-words]
  text: |
    Could you add a pot of chrysanthemum tea to the order? I'll pay for it with the rest.
- seed: "3"
  yes: [named-late]
  text: |
    Red packets ready, haircut done, dinner money collected from all but Aunty Hui Min. Nearly there!
- seed: "4"
  no: [named-late]
  text: |
    Hui Min is keeping the seating chart and I'm keeping the accounts, so send requests to her and ringgit to me.
