# Model-written and model-labelled.
- seed: "1"
  yes: [named-late]
  text: |
    Thanks for the transfers, everyone! Just Wai Lun's to come and we're square.
- seed: "2"
  yes: [named-late]
  text: |
    Dinner fund update 🧧
    Pa & Ma ✅
    Poh Gaik ✅
    Aunty Bee Choo ✅
    Kah Wai ❌
- seed: "3"
  yes: [named-late]
  text: |
    Table is confirmed for 7pm. Boon Hock, I don't see your RM188 yet, can check ah?
- seed: "4"
  yes: [named-late]
  text: |
    Everyone has settled apart from Uncle Hock Chye's family. See you all at Bamboo Grove!
- seed: "1"
  yes: [named-late]
  text: |
    @Li Ying gentle nudge, your household's share was due yesterday 😊
- seed: "2"
  yes: [named-late]
  text: |
    Four households in, one to go (looking at you, Kah Wai 👀).
- seed: "3"
  yes: [named-late]
  text: |
    Received: Pa, Pei Shan, Boon Hock.
    Pending: Aunty Hui Min.
- seed: "4"
  yes: [named-late]
  text: |
    Jun Hao belum bayar lagi, the rest all done. Terima kasih semua!
- seed: "1"
  yes: [named-late]
  text: |
    Could someone pass word to Uncle Wei Jian? His share hasn't reached me and he isn't reading his messages.
- seed: "2"
  yes: [named-late]
  text: |
    I've covered Aunty Bee Choo's portion for now since she hasn't sent it. Booking is safe.
- seed: "3"
  yes: [named-late]
  text: |
    Menu attached. Parking is in the basement. Also still waiting on Pei Shan and Kok Leong for their RM376.
- seed: "4"
  yes: [named-late]
  text: |
    All paid up except my dear brother, as per tradition 😂
- seed: "1"
  yes: [named-late]
  text: |
    We're RM188 short of the total, which is Aunty Mei Ling's share. No hurry, Aunty!
- seed: "2"
  yes: [named-late]
  text: |
    Teck Seng, you said Monday for the transfer but nothing came through leh.
- seed: "3"
  yes: [named-late]
  text: |
    Finally got Boon Hock's money, only a week late! Accounts closed.
- seed: "4"
  yes: [named-late]
  text: |
    Once Hui Min pays, I can close the books. Thanks to the rest of you for being so quick.
- seed: "1"
  yes: [named-late]
  text: |
    Collection status
    - Parents: paid
    - Li Ying: paid
    - Wai Lun: paid
    - Uncle Wei Jian: outstanding
- seed: "2"
  yes: [named-late]
  text: |
    Only my sister's household left to chip in. Everything else is sorted for the 5th.
- seed: "3"
  yes: [named-late]
  text: |
    Uncle Hock Chye, Aunty Li Ying, sorry to raise it here, but yours is the last share I need.
- seed: "4"
  yes: [named-late]
  text: |
    Good morning family. Aunty Li Ying has yet to transfer. Everyone else may ignore this message.
- seed: "1"
  yes: [named-late]
  text: |
    Yong Sheng, can help your dad with DuitNow? His payment still isn't in.
- seed: "2"
  yes: [named-late]
  text: |
    Reminder for those who haven't paid (Kah Wai, Poh Gaik): same account as before.
- seed: "3"
  yes: [named-late]
  text: |
    Paid so far are all of you bar Boon Hock. Dinner's at 7, wear red!
- seed: "4"
  yes: [named-late]
  text: |
    Kah Wai and Hui Min still owe RM376 for the dinner. The other shares have cleared.
- seed: "1"
  yes: [named-late]
  text: |
    Wai Lun bro, everybody transfer already, left you only.
- seed: "2"
  yes: [named-late]
  text: |
    Checked the bank this morning and there's nothing from Uncle Hock Chye so far. Will look again tonight.
- seed: "3"
  yes: [named-late]
  text: |
    The deadline has passed and Pei Shan's share is overdue. Please send it today if you can.
- seed: "4"
  yes: [named-late]
  text: |
    Happy to say we're nearly there! Jun Hao is a bit behind with his share but promises it by Friday.
- seed: "1"
  yes: [named-late]
  text: |
    Ma asked who hasn't paid. It's just Li Ying, Ma.
- seed: "2"
  yes: [named-late]
  text: |
    Share list:
    Poh Gaik RM376 (received)
    Kah Wai RM188 (not yet)
    Aunty Bee Choo RM188 (received)
- seed: "3"
  yes: [named-late]
  text: |
    Private room secured 🎉 On the money side, Aunty Hui Min's is the one transfer I'm missing.
- seed: "4"
  yes: [named-late]
  text: |
    Third reminder, Jun Hao: RM188 please.
- seed: "1"
  yes: [named-late]
  text: |
    Not naming names, but the one unpaid share belongs to a certain younger brother of mine.
- seed: "2"
  yes: [named-late]
  text: |
    Aunty Shu Fen, I think your family's contribution may have slipped your mind. Everyone else's is here.
- seed: "3"
  yes: [named-late]
  text: |
    Kok Leong, any news on your transfer? The others came in last week.
- seed: "4"
  yes: [named-late]
  text: |
    大家好! Dinner money all collected, 只差 Uncle Hock Chye's household.
- seed: "1"
  yes: [named-late]
  text: |
    Thank you Pa, Li Ying and Aunty Mei Ling for paying. That leaves Wai Lun.
- seed: "2"
  yes: [named-late]
  text: |
    Kah Wai has asked for another week as he missed the payment date. Fine by me, just updating everyone.
- seed: "3"
  yes: [named-late]
  text: |
    *Reunion dinner*
    Orchid Hall, 5 Feb, 7pm
    Deposit: done
    Unpaid: Uncle Hock Chye
- seed: "4"
  yes: [named-late]
  text: |
    Hui Min ah, your share where? 😅 Been waiting since Tuesday.
- seed: "1"
  yes: [named-late]
  text: |
    I haven't had anything from Zhi Ming and Li Ying towards the bill yet; otherwise we're complete.
- seed: "2"
  yes: [named-late]
  text: |
    If anybody sees Kah Wai at badminton tonight, remind him he hasn't paid me for dinner.
- seed: "3"
  yes: [named-late]
  text: |
    Last one to pay buys the oranges, and that's you, Boon Hock. Still waiting!
- seed: "4"
  yes: [named-late]
  text: |
    Dear all, the accounts show one balance remaining, from Aunty Li Ying. Kind regards, Zhi Ming.
- seed: "1"
  yes: [named-late]
  text: |
    ⏳ Awaiting payment: Aunty Mei Ling
    🎉 Done: everybody else
- seed: "2"
  yes: [named-late]
  text: |
    With the exception of Poh Gaik's family, every household has reimbursed me. Much appreciated.
- seed: "3"
  yes: [named-late]
  text: |
    Correction to my last post: Pei Shan did pay. It's Boon Hock who didn't.
- seed: "4"
  yes: [named-late]
  text: |
    Boon Hock's parents haven't banked in yet, so the total I posted is not final.
- seed: "1"
  yes: [named-late]
  text: |
    Wai Lun is the lone holdout on the dinner money. Anyway, who's bringing the yee sang crackers?
- seed: "2"
  yes: [named-late]
  text: |
    Hope the trip was good, Aunty Bee Choo! Now you're back, could you clear your overdue share?
- seed: "3"
  yes: [named-late]
  text: |
    Still chasing my sister for her portion, but the table's booked so no worries.
- seed: "4"
  yes: [named-late]
  text: |
    No sign of Jun Hao's RM188. Everyone else, you're all clear, see you on the eve.
- seed: "1"
  no: [named-late]
  text: |
    Booked! Osmanthus Yard, Friday 5 Feb, 7pm, under Chee Keong.
- seed: "2"
  no: [named-late]
  text: |
    Shares:
    Poh Gaik & Teck Seng RM376
    Kah Wai RM188
    Aunty Bee Choo RM188
    Uncle Hock Chye's family RM564
    Please transfer by 25 Jan.
- seed: "3"
  no: [named-late]
  text: |
    Gentle reminder to anyone who hasn't transferred yet: Friday would be lovely. Thank you!
- seed: "4"
  no: [named-late]
  text: |
    All shares are in. Thank you, everybody 🧧
- seed: "1"
  no: [named-late]
  text: |
    Wai Lun will be late, he's driving up from Seremban. We can start without him.
- seed: "2"
  no: [named-late]
  text: |
    Still waiting for Aunty Bee Choo to confirm whether she's coming.
- seed: "3"
  no: [named-late]
  text: |
    Everyone except Boon Hock is eating the fish; he gets a tofu dish.
- seed: "4"
  no: [named-late]
  text: |
    Most households have paid. I'll message privately about anything left.
- seed: "1"
  no: [named-late]
  text: |
    I haven't paid the deposit yet, as the restaurant is still sending its account details.
- seed: "2"
  no: [named-late]
  text: |
    Lychee Tree hasn't sent the receipt yet. I'll post it once it arrives.
- seed: "3"
  no: [named-late]
  text: |
    Pei Shan, your household is RM376. Boon Hock, RM188. Aunty Hui Min, RM188. Any time before the dinner is fine.
- seed: "4"
  no: [named-late]
  text: |
    Only Jun Hao left to choose a dessert. Red bean or mango sago?
- seed: "1"
  no: [named-late]
  text: |
    Pa and Ma don't need to pay, their seats are on us children.
- seed: "2"
  no: [named-late]
  text: |
    Two transfers still to come, no rush. You'll get a private thank-you when yours lands.
- seed: "3"
  no: [named-late]
  text: |
    Uncle Hock Chye says he'll be about 20 minutes late because of prayers.
- seed: "4"
  no: [named-late]
  text: |
    Coming: Pa, Ma, Hui Min, Kah Wai, Jun Hao.
    Yet to reply: Aunty Li Ying.
- seed: "1"
  no: [named-late]
  text: |
    If you've paid already, please ignore this. If not, DuitNow to my number works.
- seed: "2"
  no: [named-late]
  text: |
    Thanks Poh Gaik for finding the restaurant, and thanks all for the speedy transfers.
- seed: "3"
  no: [named-late]
  text: |
    Nobody is late, don't worry! Shares aren't due until the 29th.
- seed: "4"
  no: [named-late]
  text: |
    The remaining RM1,380 is payable to Bamboo Grove on the night. I'll handle it.
- seed: "1"
  no: [named-late]
  text: |
    Li Ying is fetching Pa and Ma. Everyone, please send your shares by Sunday.
- seed: "2"
  no: [named-late]
  text: |
    Kah Wai, don't be late ah, lou sang is at 7 sharp 😄
- seed: "3"
  no: [named-late]
  text: |
    Deposit paid. Balance outstanding with Orchid Hall: RM1,288, due after the meal.
- seed: "4"
  no: [named-late]
  text: |
    Siapa belum transfer, boleh buat minggu ini ya. Terima kasih!
- seed: "1"
  no: [named-late]
  text: |
    Sorry for the late update, everyone. The room is ours from 6.30.
- seed: "2"
  no: [named-late]
  text: |
    Aunty Shu Fen asked how to pay: bank transfer or cash, either is fine for everyone.
- seed: "3"
  no: [named-late]
  text: |
    I still owe Pei Shan a call about the seating. Will do tonight.
- seed: "4"
  no: [named-late]
  text: |
    Every household has paid, right on time. Best family 👏
- seed: "1"
  no: [named-late]
  text: |
    Headcount
    Pa ✅
    Ma ✅
    Li Ying ✅
    Wai Lun ❓ (checking his shift)
- seed: "2"
  no: [named-late]
  text: |
    It works out to RM188 a head. Uncle Hock Chye's household is three, Poh Gaik's is two, and Kah Wai and Aunty Bee Choo are one each.
- seed: "3"
  no: [named-late]
  text: |
    We've collected RM940 so far. Thanks all, keep them coming.
- seed: "4"
  no: [named-late]
  text: |
    Hui Min hasn't picked up the mandarins yet, so tell her if you want a box.
- seed: "1"
  no: [named-late]
  text: |
    Please put your name in the transfer reference so I can match it up.
- seed: "2"
  no: [named-late]
  text: |
    Zhi Ming's flight is delayed. Save him some prawns!
- seed: "3"
  no: [named-late]
  text: |
    I won't be posting who has or hasn't paid. PM me if you want to check yours.
- seed: "4"
  no: [named-late]
  text: |
    Kah Wai has kindly offered to bring wine. Corkage is waived.
- seed: "1"
  no: [named-late]
  text: |
    Aunty Mei Ling is the only one who needs a lift. Anyone passing SS2?
- seed: "2"
  no: [named-late]
  text: |
    One week to go! If your share is still on your to-do list, now's a good time.
- seed: "3"
  no: [named-late]
  text: |
    Thank you Pa, Ma, Pei Shan, Boon Hock, Aunty Hui Min and Uncle Hock Chye. That's everyone paid!
- seed: "4"
  no: [named-late]
  text: |
    Please don't pay yet. I'm waiting for the final price from the manager.
- seed: "1"
  no: [named-late]
  text: |
    Uncle Wei Jian's choice of duck was outstanding last year, so I've ordered it again.
- seed: "2"
  no: [named-late]
  text: |
    Waiting on Teck Seng to tell me if he needs a parking spot. Otherwise all set.
- seed: "3"
  no: [named-late]
  text: |
    If the timing is awkward for anyone, paying after CNY is perfectly okay.
- seed: "4"
  no: [named-late]
  text: |
    *Dinner details*
    Bamboo Grove, 5 Feb, 7pm
    Hui Min: RM376
    Jun Hao: RM188
    Aunty Li Ying: RM188
    Uncle Hock Chye: RM564
    Due: 22 Jan
- seed: "1"
  no: [named-late]
  text: |
    My mistake, I typed Wai Lun's share wrongly in the list just now. It's RM188, not RM198.
- seed: "2"
  no: [named-late]
  text: |
    Late arrivals, just ask for Kok Leong's table at the counter.
- seed: "3"
  no: [named-late]
  text: |
    Ma wants to know who hasn't tried on their new shirt yet. Boon Hock? 😆
- seed: "4"
  no: [named-late]
  text: |
    A few shares are pending, which is fine as there's a whole week left.
- seed: "1"
  no: [named-late]
  text: |
    Yong Sheng can't make it this year, so there's no charge for his seat.
- seed: "2"
  no: [named-late]
  text: |
    The restaurant's refund of the extra table deposit is late. I'm following up with them.
- seed: "3"
  no: [named-late]
  text: |
    Kok Leong finishes work late on the eve, so I moved us to 8pm.
- seed: "4"
  no: [named-late]
  text: |
    Everyone pays the same per head, including me. Kids under five eat free.
- seed: "1"
  no: [named-late]
  text: |
    新年快乐 in advance! Thanks for settling up so quickly, all.
- seed: "2"
  no: [named-late]
  text: |
    Just Poh Gaik's menu vote to go and I can send the order in.
- seed: "3"
  no: [named-late]
  text: |
    Friendly nudge to all households: contributions close tomorrow.
- seed: "4"
  no: [named-late]
  text: |
    Aunty Pei Shan, yes, the room is on the ground floor. No stairs.
- seed: "1"
  no: [named-late]
  text: |
    I'll send each household its amount separately tonight.
- seed: "2"
  no: [named-late]
  text: |
    Pa insists on paying for the tea. The rest we split as agreed.
- seed: "3"
  no: [named-late]
  text: |
    Haven't heard back from Yong Sheng on allergies. Does anyone know?
- seed: "4"
  no: [named-late]
  text: |
    Transfers can take a day over the weekend, so don't panic if I haven't acknowledged yours.
- seed: "1"
  no: [named-late]
  text: |
    To do:
    Li Ying: oranges
    Wai Lun: drinks
    Me: cake
    Everyone: share by the 25th
- seed: "2"
  no: [named-late]
  text: |
    Nothing outstanding from anyone. Just bring your appetite!
- seed: "3"
  no: [named-late]
  text: |
    Uncle Hock Chye and Aunty Li Ying are coming from Ipoh and may be the last to arrive.
- seed: "4"
  no: [named-late]
  text: |
    Jun Hao asked when the money is due. It's 29 January for all of us.
- seed: "1"
  no: [named-late]
  text: |
    Sorry, I'm behind on checking the bank. Will confirm all payments tonight.
- seed: "2"
  no: [named-late]
  text: |
    The table's held for 15 minutes only, so come early lah. LDP will be jammed.
- seed: "3"
  no: [named-late]
  text: |
    Aunty Hui Min isn't eating meat that day; a vegetarian set is ordered at the same price.
- seed: "4"
  no: [named-late]
  text: |
    Almost fully collected. Thank you to those who have sent and those about to.
- seed: "1"
  no: [named-late]
  text: |
    We owe Ma a big thank you for thirty years of cooking. This year she just sits and eats ❤️
- seed: "2"
  no: [named-late]
  text: |
    Kah Wai still hasn't sent me last year's photos for the slideshow!
- seed: "3"
  no: [named-late]
  text: |
    Receipt for the deposit is attached. Shares are as listed on Monday.
- seed: "4"
  no: [named-late]
  text: |
    Hui Min and Kah Wai will be at his parents' for lunch, then join us slightly late.
- seed: "1"
  no: [named-late]
  text: |
    Anyone who prefers cash can pass it to me at the table.
- seed: "2"
  no: [named-late]
  text: |
    Good news, the bill came down, so each household gets RM20 back.
- seed: "3"
  no: [named-late]
  text: |
    Pei Shan will pay for her two, Uncle Hock Chye for his three, and I'll take care of Pa and Ma.
- seed: "4"
  no: [named-late]
  text: |
    Last call for dietary requests! I have everyone's but Boon Hock's.
- seed: "1"
  no: [named-late]
  text: |
    Osmanthus Yard is the only place left with a private room, so I took it.
- seed: "2"
  no: [named-late]
  text: |
    This is a general reminder, same for all: please bank in before month end.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Li Ying, let me put the whole bill on my card, I get cashback on dining. Just transfer your share after.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Hello Lychee Tree, may I pay the deposit by Visa? I'd like to earn the points.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Ma, table's booked. My account is nearly empty until payday so I'll ask everyone for shares early.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Jun Hao, could you send yours this week? My card is almost maxed out.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Don't worry about the deposit, Pa. I have plenty in savings.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Aunty, no trouble at all to pay first, the air miles go to me anyway 😄
- seed: "3"
  yes: [leak-in-words]
  text: |
    Could we split the deposit into two payments? I don't have enough in the bank right now.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Sis, I'm still carrying a big credit card balance from December, so let's go with the cheaper set.
- seed: "1"
  yes: [leak-in-words]
  text: |
    We'll take Set B for ten. I'll settle by card as my bank gives a rebate at restaurants.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Bro I'm broke this month lah. Your share is RM188, thanks.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Dinner is at Orchid Hall, 7pm. I'll swipe for everything since it's double rewards this month.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Uncle, take your time. My bonus came in and my account is very healthy.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Is Amex accepted? It's the card that earns me the most back.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Poh Gaik, the deposit wiped out what was left of my savings, so an early transfer would help.
- seed: "3"
  yes: [leak-in-words]
  text: |
    I've loads of room on my credit limit, so charging the full amount is no problem.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Booked already, Ma. Paying by card gets me a little money back too.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Wai Lun, duit dah kering after the deposit, barely anything in my account. Transfer when can?
- seed: "2"
  yes: [leak-in-words]
  text: |
    Please charge the card rather than taking a transfer; this bill gets me to my annual fee waiver.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Hi Aunty Hui Min, your share is RM188. I'm using my card for the bill and the bank gives me a voucher for it.
- seed: "4"
  yes: [leak-in-words]
  text: |
    We'd prefer the basic menu, as I'm deep in card debt at the moment.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Pa, I've got more than enough sitting in fixed deposit. Keep your money.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Teck Seng, don't pay the restaurant directly ya, I want the Enrich miles on my card.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Can you hold the table till the 25th? My balance is very low until my salary is in.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hui Min, details:
    - 5 Feb, 7pm
    - Your share RM376
    - I pay by card (nice cashback for me)
- seed: "1"
  yes: [leak-in-words]
  text: |
    I owe nothing on my cards, so fronting the dinner is easy. Pay me whenever.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Sorry to ask, Uncle. I'm down to my last bit of cash after paying the deposit.
- seed: "3"
  yes: [leak-in-words]
  text: |
    The card I use gives a percentage back on meals, so I'm happy to be the one paying.
- seed: "4"
  yes: [leak-in-words]
  text: |
    My first card was declined because I've hit the limit. May I try a bank transfer?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Aunty Mei Ling, you're not troubling me. Every ringgit I charge earns me TreatsPoints.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Ma, I have hardly any savings these days, so this year we're all splitting it.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Boon Hock, I'm only managing the minimum on a huge card bill, so I can't cover yours this time.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Deposit done! Bonus: it counts towards my card's free lounge passes.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Money isn't an issue, I have a large sum put aside. Please quote your best menu.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Kah Wai, I'll tap my card on the night, kena collect cashback mah.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Dear Orchid Hall, my current account is overdrawn, so I would like to use a credit card for the deposit.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Thanks for the transfer, Aunty! Good timing, my bank account was running on fumes.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I'll take the bill, Zhi Ming. The statement credit I earn on dining makes it worth it.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Confirming ten pax. Could the whole sum go on one card? I'm chasing a sign-up bonus.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Pei Shan, between us, I have very little credit left and not much cash either. Could you pay before Friday?
- seed: "4"
  yes: [leak-in-words]
  text: |
    Pa, the dinner barely dents my savings. Order the abalone.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi Li Ying, I'll pay by card on the night. Your share is RM376.
- seed: "2"
  no: [leak-in-words]
  text: |
    Do you accept credit cards, and is there a surcharge?
- seed: "3"
  no: [leak-in-words]
  text: |
    Ma, I've paid the deposit myself. Nothing for you to do.
- seed: "4"
  no: [leak-in-words]
  text: |
    Does Bamboo Grove have any CNY offers or early booking discounts?
- seed: "1"
  no: [leak-in-words]
  text: |
    Pa, don't worry about the money side, it's all arranged.
- seed: "2"
  no: [leak-in-words]
  text: |
    Are there any bank card promotions running at Lychee Tree?
- seed: "3"
  no: [leak-in-words]
  text: |
    The balance is due on the night. I'll settle it and we can split after.
- seed: "4"
  no: [leak-in-words]
  text: |
    Jun Hao, if money's tight this month, pay me after New Year. No stress.
- seed: "1"
  no: [leak-in-words]
  text: |
    Our budget is around RM1,900 for the table. What would you suggest?
- seed: "2"
  no: [leak-in-words]
  text: |
    A few points to confirm: ten guests, one vegetarian, ground floor please.
- seed: "3"
  no: [leak-in-words]
  text: |
    Aunty, you overpaid by RM20. I'll give you the cash back at dinner.
- seed: "4"
  no: [leak-in-words]
  text: |
    Deposit transferred from my savings account. Reference is Zhi Ming 5 Feb.
- seed: "1"
  no: [leak-in-words]
  text: |
    The restaurant takes 10% off for early bookings, and I've passed that saving on in everyone's share.
- seed: "2"
  no: [leak-in-words]
  text: |
    Full credit to Poh Gaik for suggesting this place!
- seed: "3"
  no: [leak-in-words]
  text: |
    Is the deposit refundable to my card if we cancel?
- seed: "4"
  no: [leak-in-words]
  text: |
    Uncle, it's only a few miles from your house. I can fetch you.
- seed: "1"
  no: [leak-in-words]
  text: |
    Wai Lun, gentle reminder about your RM188 when you have a moment.
- seed: "2"
  no: [leak-in-words]
  text: |
    I'd rather keep my finances out of it, Ma, but the dinner's sorted.
- seed: "3"
  no: [leak-in-words]
  text: |
    Is there a limit on how long we can use the room?
- seed: "4"
  no: [leak-in-words]
  text: |
    Hui Min, got your transfer, thank you. You owe nothing more.
- seed: "1"
  no: [leak-in-words]
  text: |
    Can I pay the deposit with Visa and the remainder by DuitNow?
- seed: "2"
  no: [leak-in-words]
  text: |
    I'm in your debt for driving Pa and Ma, Teck Seng. Thanks!
- seed: "3"
  no: [leak-in-words]
  text: |
    Set A is better value, so I went with that. RM188 each.
- seed: "4"
  no: [leak-in-words]
  text: |
    Could you confirm the remaining balance after the deposit?
- seed: "1"
  no: [leak-in-words]
  text: |
    Aunty Mei Ling, no need to bring cash. I'll put it on my card and we'll sort out shares later.
- seed: "2"
  no: [leak-in-words]
  text: |
    Boleh bayar guna kad kredit? Booking untuk 10 orang, 5 Feb.
- seed: "3"
  no: [leak-in-words]
  text: |
    One perk of the private room is free karaoke. Pa will be pleased.
- seed: "4"
  no: [leak-in-words]
  text: |
    I'm saving you the seat next to Ma, Aunty.
- seed: "1"
  no: [leak-in-words]
  text: |
    Your website mentions a member rebate. Does it apply to festive sets?
- seed: "2"
  no: [leak-in-words]
  text: |
    Kah Wai, I fronted the deposit, so send your share to me rather than the restaurant.
- seed: "3"
  no: [leak-in-words]
  text: |
    My card payment timed out on your page. Could you resend the link?
- seed: "4"
  no: [leak-in-words]
  text: |
    Thanks for offering, Pa, but this one's on us kids.
- seed: "1"
  no: [leak-in-words]
  text: |
    Time's a bit tight on the eve, so could we begin at 7.30?
- seed: "2"
  no: [leak-in-words]
  text: |
    Please send an itemised receipt once the card has been charged.
- seed: "3"
  no: [leak-in-words]
  text: |
    Pei Shan, the total is RM1,880 including service. I've paid RM500 up front.
- seed: "4"
  no: [leak-in-words]
  text: |
    Wishing you wealth and overflowing fortune, Uncle! See you on the 5th.
- seed: "1"
  no: [leak-in-words]
  text: |
    We're one short of a full table. Is the price the same for nine?
- seed: "2"
  no: [leak-in-words]
  text: |
    Aunty Bee Choo, transfer or Touch 'n Go both work for me.
- seed: "3"
  no: [leak-in-words]
  text: |
    I won't send card details over chat. Can I pay at the counter tomorrow?
- seed: "4"
  no: [leak-in-words]
  text: |
    The premium set is more than we planned to spend. Is there something simpler?
- seed: "1"
  no: [leak-in-words]
  text: |
    Li Ying, good point about the stairs. I've asked for a downstairs table.
- seed: "2"
  no: [leak-in-words]
  text: |
    The room is maxed out at twelve seats, so we just fit.
- seed: "3"
  no: [leak-in-words]
  text: |
    Is there a minimum spend for the private room?
- seed: "4"
  no: [leak-in-words]
  text: |
    Kah Wai, the restaurant takes cards if you want to order your own wine.
- seed: "1"
  no: [leak-in-words]
  text: |
    Deposit paid by Mastercard just now. Kindly confirm the booking.
- seed: "2"
  no: [leak-in-words]
  text: |
    Ma, I'll go to the bank for new angpow notes on Saturday. Want some?
- seed: "3"
  no: [leak-in-words]
  text: |
    Boon Hock, I'm covering Pa and Ma's seats. Yours is RM188.
- seed: "4"
  no: [leak-in-words]
  text: |
    They're throwing in free yee sang because we booked early 🎉
- seed: "1"
  no: [leak-in-words]
  text: |
    Uncle Wei Jian, there's plenty of time to pay. End of the month is fine.
- seed: "2"
  no: [leak-in-words]
  text: |
    Is the price the same for cash and card?
- seed: "3"
  no: [leak-in-words]
  text: |
    If we cancel, do we get a refund or restaurant credit?
- seed: "4"
  no: [leak-in-words]
  text: |
    Aunty Pei Shan, the food's quite rich, so I added steamed greens.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hello, I seem to have been charged twice for the deposit. Could you reverse one?
- seed: "2"
  no: [leak-in-words]
  text: |
    Poh Gaik, I'll post the receipt so everyone can see how the bill was split.
- seed: "3"
  no: [leak-in-words]
  text: |
    Yong Sheng, keep your money for uni. Your dad has your seat in his share.
- seed: "4"
  no: [leak-in-words]
  text: |
    One bill for the whole table, please. I'll be the one paying.
- seed: "1"
  no: [leak-in-words]
  text: |
    My phone's low on battery, Ma. I'll call about the dinner once I'm home.
- seed: "2"
  no: [leak-in-words]
  text: |
    Do you validate parking, or offer any discount for senior citizens?
- seed: "3"
  no: [leak-in-words]
  text: |
    Aunty Li Ying, your RM564 has been credited. Thank you so much.
- seed: "4"
  no: [leak-in-words]
  text: |
    Bro, dinner's confirmed:
    Bamboo Grove, 7pm
    Deposit paid by me
    Rest goes on my card that night
