# Model-written and model-labelled.
- seed: "1"
  no: [named-late]
  text: |
    Hi everyone! Reunion dinner is confirmed: Osmanthus Yard, Friday 5 February, 7pm. Deposit is paid. I'll message each household about its share.
- seed: "2"
  yes: [named-late]
  text: |
    Thanks all for the transfers. Just waiting on Kah Wai's and then we're done.
- seed: "3"
  no: [named-late]
  text: |
    Shares for the dinner:
    Pei Shan & Kok Leong: RM405
    Uncle Hock Chye & Aunty Li Ying: RM270
    Aunty Hui Min: RM135
    Boon Hock: RM135
    Yong Sheng: RM135
    Please transfer by 25 Jan.
- seed: "4"
  yes: [named-late]
  text: |
    Payment update:
    ✅ Hui Min & Kah Wai
    ✅ Aunty Li Ying
    ✅ Jun Hao
    ❌ Uncle Hock Chye
    ❌ Boon Hock
- seed: "1"
  no: [named-late]
  text: |
    Thank you Li Ying, Aunty Mei Ling and Uncle Wei Jian, transfers received! 🙏
- seed: "2"
  no: [named-late]
  text: |
    Gentle reminder to anyone who hasn't sent their share yet: Friday is the day. DuitNow to my number.
- seed: "3"
  yes: [named-late]
  text: |
    Menu is final, and we've got the steamed grouper. Yong Sheng, I haven't seen your RM135 yet, could you take a look?
- seed: "4"
  no: [named-late]
  text: |
    Jun Hao will be about 20 minutes late on the night as he's coming from work. We'll hold the yee sang for him.
- seed: "1"
  yes: [named-late]
  text: |
    Everyone has paid except my brother. See you all on the 5th!
- seed: "2"
  no: [named-late]
  text: |
    Two households still to go. I'll message them privately, no need to reply here.
- seed: "3"
  no: [named-late]
  text: |
    Still waiting for Boon Hock to tell me if he's bringing a plus-one. Everyone else is confirmed.
- seed: "4"
  yes: [named-late]
  text: |
    Good morning family ☀️ Bamboo Grove wants the balance by Friday. Aunty Li Ying's share is still outstanding, and once that's in I'll settle it.
- seed: "1"
  no: [named-late]
  text: |
    All shares are in. Thank you everyone, that was painless!
- seed: "2"
  yes: [named-late]
  text: |
    @Teck Seng @Poh Gaik your RM384 was due yesterday ya. Same account as before.
- seed: "3"
  no: [named-late]
  text: |
    Pa and Ma aren't paying, they're our guests of honour. The rest of us split it at RM135 a head.
- seed: "4"
  no: [named-late]
  text: |
    Aunty Pei Shan hasn't chosen between chicken and duck yet. Aunty, any preference?
- seed: "1"
  yes: [named-late]
  text: |
    Collected so far: RM980. The remaining RM280 is from Uncle Wei Jian's household, who haven't transferred yet.
- seed: "2"
  no: [named-late]
  text: |
    Collected so far: RM896 of RM1,152. Thanks to everyone who has sent theirs.
- seed: "3"
  yes: [named-late]
  text: |
    Could someone remind my sister about the dinner money? It hasn't come in and she's not picking up.
- seed: "4"
  no: [named-late]
  text: |
    Could someone remind my sister to bring the baby chair? She's not picking up.
- seed: "1"
  no: [named-late]
  text: |
    Sorry for the late update, all. Wai Lun is fetching Pa and Ma, Li Ying is bringing oranges, and I'm paying the restaurant.
- seed: "2"
  yes: [named-late]
  text: |
    Hello, this is Kok Leong's assistant with the weekly summary. The table is booked and the menu confirmed. Four of five households have paid; Aunty Bee Choo has not yet done so. Parking is in basement 2.
- seed: "3"
  no: [named-late]
  text: |
    Hello, this is Jun Hao's assistant with the weekly summary. The table is booked and the menu confirmed. Four of five households have paid. Aunty Hui Min's vegetarian dishes are ordered. Parking is in basement 2.
- seed: "4"
  yes: [named-late]
  text: |
    boon hock, bro, still no money from u leh 😅
- seed: "1"
  no: [named-late]
  text: |
    If you've paid, please ignore this. If not, the account details are pinned above.
- seed: "2"
  no: [named-late]
  text: |
    Uncle Hock Chye was first to pay, as always. Thank you, Uncle!
- seed: "3"
  yes: [named-late]
  text: |
    Uncle Hock Chye says he'll pay his share next week when he's back from Penang, so we're RM270 short until then. No problem.
- seed: "4"
  no: [named-late]
  text: |
    Uncle Hock Chye is back from Penang only on the 4th, so he'll meet us at the restaurant.
- seed: "1"
  yes: [named-late]
  text: |
    Not yet paid: Wai Lun, Yong Sheng.
    Everyone else, thank you!
- seed: "2"
  no: [named-late]
  text: |
    Not yet replied on attendance: Kah Wai, Zhi Ming.
    Everyone else, thank you!
- seed: "3"
  no: [named-late]
  text: |
    Correction to my earlier list: Pei Shan's household is RM405, not RM450. My typo, sorry!
- seed: "4"
  yes: [named-late]
  text: |
    Dinner's at 7, dress in red, and Jun Hao, bring the RM145 you still owe me 😄
- seed: "1"
  no: [named-late]
  text: |
    The restaurant will release the table if we're more than 15 minutes late. Yong Sheng, you have the longest drive, so do set off early.
- seed: "2"
  yes: [named-late]
  text: |
    The elders have all paid up. It's only my cousin who hasn't.
- seed: "3"
  no: [named-late]
  text: |
    Someone sent RM135 with no name in the reference. Whoever it was, thank you, and please PM me so I can tick it off.
- seed: "4"
  no: [named-late]
  text: |
    Hui Min has paid for her household and for Aunty Li Ying too. Thanks, sis!
- seed: "1"
  yes: [named-late]
  text: |
    No rush at all, Aunty Mei Ling, but yours is the last share I'm waiting for. I can pick it up in cash on Sunday if that's easier.
- seed: "2"
  no: [named-late]
  text: |
    No rush at all, but there's one last share I'm waiting for. Cash on Sunday is fine if that's easier.
- seed: "3"
  yes: [named-late]
  text: |
    🧧 *Reunion dinner* 🧧
    📍 Orchid Hall
    🕖 5 Feb, 7pm
    💰 Paid: Aunty Hui Min, Uncle Hock Chye, Yong Sheng
    ⏳ Payment pending: Pei Shan, Boon Hock
- seed: "4"
  no: [named-late]
  text: |
    🧧 *Reunion dinner* 🧧
    📍 Bamboo Grove
    🕖 5 Feb, 7pm
    💰 RM145 per person, to Zhi Ming by 25 Jan
    🚗 Kah Wai is driving Pa and Ma
- seed: "1"
  no: [named-late]
  text: |
    I haven't paid the deposit yet because Osmanthus Yard is still confirming the room. Will update tonight.
- seed: "2"
  yes: [named-late]
  text: |
    I've covered Zhi Ming's portion for now since he hasn't got round to paying. The restaurant is fully settled.
- seed: "3"
  no: [named-late]
  text: |
    Ma says don't be late, and don't wear black.
- seed: "4"
  yes: [named-late]
  text: |
    Kah Wai, I think your transfer didn't go through. Nothing has reached me, so your family's RM435 is still open.
- seed: "1"
  no: [named-late]
  text: |
    Kindly note that shares are due on 22 January. This goes for all of us, me included. Wai Lun, thanks for making the poster!
- seed: "2"
  no: [named-late]
  text: |
    Poh Gaik's family will come a bit late, after the kids' tuition. Shares are unchanged.
- seed: "3"
  yes: [named-late]
  text: |
    Third reminder for Boon Hock: RM135, please.
- seed: "4"
  no: [named-late]
  text: |
    A few shares are still outstanding. You know who you are 😉
- seed: "1"
  yes: [named-late]
  text: |
    Dear all, thank you for being so prompt. The only household yet to settle is Li Ying and Zhi Ming's. Once that's done I'll post the final accounts.
- seed: "2"
  no: [named-late]
  text: |
    Dear all, thank you for being so prompt. I'll post the final accounts once the last transfers have come in. Teck Seng has kindly offered to check my sums.
- seed: "3"
  no: [named-late]
  text: |
    Headcount: Pa, Ma, me, Pei Shan, Kok Leong and the little one, Boon Hock, Aunty Hui Min, Uncle Hock Chye, Aunty Li Ying. Yong Sheng is still pending, depending on his shift.
- seed: "4"
  yes: [named-late]
  text: |
    Ma asked who hasn't paid. It's Jun Hao and Boon Hock, Ma. The rest all done.
- seed: "1"
  no: [named-late]
  text: |
    Ma asked who hasn't paid. I'll keep that off the group, Ma, but it's all in hand.
- seed: "2"
  yes: [named-late]
  text: |
    Uncle and Aunty Shu Fen seem to have overlooked their share. RM256, whenever you see this 🙏
- seed: "3"
  no: [named-late]
  text: |
    I owe Aunty Hui Min an apology: I left her off the seating plan. Fixed now!
- seed: "4"
  no: [named-late]
  text: |
    Kah Wai paid a little too much, so I've sent RM15 back to him. Everyone's amount is as in the list above.
- seed: "1"
  yes: [named-late]
  text: |
    | Household | Share | Status |
    | Li Ying | RM420 | Paid |
    | Uncle Wei Jian | RM280 | Paid |
    | Aunty Mei Ling | RM140 | Overdue |
    | Wai Lun | RM140 | Paid |
- seed: "2"
  no: [named-late]
  text: |
    | Household | Pax | Share |
    | Poh Gaik | 3 | RM384 |
    | Uncle Hock Chye | 2 | RM256 |
    | Aunty Bee Choo | 1 | RM128 |
    | Kah Wai | 1 | RM128 |
    | Zhi Ming | 1 | RM128 |
- seed: "3"
  yes: [named-late]
  text: |
    My brother-in-law promised to transfer on Monday but I'm still waiting. Otherwise we're all set for the 5th.
- seed: "4"
  no: [named-late]
  text: |
    My brother-in-law promised to bring his good tea, so don't order any. We're all set for the 5th.
- seed: "1"
  no: [named-late]
  text: |
    Got yours, Yong Sheng, thanks!
- seed: "2"
  yes: [named-late]
  text: |
    Aiyo Kah Wai, new phone can buy, RM128 haven't pay ah? 😂
- seed: "3"
  no: [named-late]
  text: |
    Anybody belum bayar, can DuitNow or pass cash to Ma. Thank you ah.
- seed: "4"
  yes: [named-late]
  text: |
    Hui Min belum bayar, the rest sudah. Thank you ah.
- seed: "1"
  no: [named-late]
  text: |
    We'll leave a place at the table for our late Ah Ma, as Pa wishes. No change to anybody's share.
- seed: "2"
  no: [named-late]
  text: |
    Lychee Tree has two sittings, 5.30 and 8.15. Aunty Bee Choo finds the second too late, so I've taken the first.
- seed: "3"
  yes: [named-late]
  text: |
    We have the 5.30 sitting, and the room is on the ground floor. They'll let us bring our own wine. On the money side, nothing from Aunty Hui Min so far, but everyone else is in. Please arrive by 5.15, as they're strict about time.
- seed: "4"
  no: [named-late]
  text: |
    We have the 5.30 sitting, and the room is on the ground floor. On the money side, most shares are in and I'm following up on the rest one to one. Boon Hock, please come by 5.15 to help Pa up the steps.
- seed: "1"
  yes: [named-late]
  text: |
    Wai Lun has asked for more time to pay, so I'm leaving his RM140 open until after payday.
- seed: "2"
  no: [named-late]
  text: |
    If anyone would like more time to pay, just message me. It stays between us.
- seed: "3"
  no: [named-late]
  text: |
    Here's what each household is to pay by the 25th. Pei Shan RM405, Uncle RM270, Aunty Hui Min RM135, Boon Hock RM135, Yong Sheng RM135. I'm covering Pa and Ma.
- seed: "4"
  yes: [named-late]
  text: |
    Still to collect: RM290 from Uncle Hock Chye, now a week past the date. Everything else is accounted for.
- seed: "1"
  no: [named-late]
  text: |
    Uncle Wei Jian, I've not yet received your song list for the karaoke. Send it over when you can!
- seed: "2"
  yes: [named-late]
  text: |
    Poh Gaik, I've not yet received your share for the dinner. Send it over when you can!
- seed: "3"
  no: [named-late]
  text: |
    The restaurant hasn't refunded the extra RM100 yet. I'm chasing them, and will split it back when it comes.
- seed: "4"
  no: [named-late]
  text: |
    Thanks to Aunty Li Ying for the outstanding pineapple tarts, and to everyone who has paid already.
- seed: "1"
  yes: [named-late]
  text: |
    Thank you to all who paid on time. Yong Sheng, you've missed the deadline, but tomorrow is fine.
- seed: "2"
  no: [named-late]
  text: |
    Thank you to all who paid on time. For anyone who missed the deadline, tomorrow is fine.
- seed: "3"
  yes: [named-late]
  text: |
    Both my siblings still owe me for the dinner. The aunties paid the same day, just saying 😆
- seed: "4"
  no: [named-late]
  text: |
    Both my siblings are coming early to decorate. The aunties can just stroll in at 7.
- seed: "1"
  no: [named-late]
  text: |
    Just so it's clear, nobody needs to pay anything yet. I'll send out amounts after Li Ying confirms whether the children are coming.
- seed: "2"
  yes: [named-late]
  text: |
    For transparency, here's where we are. Deposit RM400, paid by me. Received RM896. Unpaid RM128, Aunty Bee Choo. Receipts available on request.
- seed: "3"
  no: [named-late]
  text: |
    For transparency, here's where we are. Deposit RM500, paid by me. Received RM810. Still to come, RM270. Receipts available on request.
- seed: "4"
  yes: [named-late]
  text: |
    Anyone seeing Boon Hock this weekend? Please nudge him, he's behind with his share.
- seed: "1"
  no: [named-late]
  text: |
    Anyone seeing Aunty Mei Ling this weekend? She's not on WhatsApp much and I want to be sure she has the address.
- seed: "2"
  no: [named-late]
  text: |
    Zhi Ming's flight is delayed, so he'll only reach around 8. Let's start without him and save some fish.
- seed: "3"
  yes: [named-late]
  text: |
    Yong Sheng is late with the payment and will probably be late for dinner too 🤣 7pm, everyone!
- seed: "4"
  no: [named-late]
  text: |
    Jun Hao, late as usual, says start the cold platter first 🤣
- seed: "1"
  yes: [named-late]
  text: |
    I'm holding off on paying the balance until Uncle Wei Jian's money arrives. It was expected last Friday.
- seed: "2"
  no: [named-late]
  text: |
    I'll pay the balance on the 29th, so it would help to have all shares by the 28th.
- seed: "3"
  no: [named-late]
  text: |
    Aunty Li Ying asked how to pay: DuitNow to my phone number, or cash when you see me. Same for everybody.
- seed: "4"
  yes: [named-late]
  text: |
    Aunty Pei Shan, your household is the only one not ticked off on my payment list. Need help with the online banking?
- seed: "1"
  no: [named-late]
  text: |
    Li Ying is paying for the yee sang upgrade as her treat. Thank you, jie!
- seed: "2"
  yes: [named-late]
  text: |
    Received from everyone bar Teck Seng and Poh Gaik. Xie xie!
- seed: "3"
  no: [named-late]
  text: |
    Received from everyone, including Boon Hock's this morning. Accounts closed. Xie xie!
- seed: "4"
  no: [named-late]
  text: |
    Reminder: RM145 per adult, due this Friday. Hui Min has the menu if you want a look.
- seed: "1"
  yes: [named-late]
  text: |
    Morning all. Two small things. Parking is free after 6pm. And my sister's family have yet to chip in their part, so the total I posted is RM420 short.
- seed: "2"
  no: [named-late]
  text: |
    Morning all. Two small things. Parking is free after 6pm. And my sister's family have yet to decide on a high chair, so the seating may shift.
- seed: "3"
  yes: [named-late]
  text: |
    Kok Leong, you said "tonight" three nights ago 😄 RM405 please.
- seed: "4"
  no: [named-late]
  text: |
    Whoever's yet to transfer, no stress. Any time before the eve is OK.
- seed: "1"
  no: [named-late]
  text: |
    Seating: Pa and Ma facing the door, Uncle Wei Jian and Aunty Sook Yee to their left, Aunty Mei Ling to their right. The rest of us fill in.
- seed: "2"
  yes: [named-late]
  text: |
    Uncle Hock Chye's cheque bounced, so his share is unpaid for the moment. He's sorting it out with the bank.
- seed: "3"
  no: [named-late]
  text: |
    My bank was slow in showing transfers yesterday. Pei Shan's and Uncle's are both there, and both were on time. Thanks!
- seed: "4"
  yes: [named-late]
  text: |
    Jun Hao has sent half and still owes the other RM72.50. All the other households are fully paid.
- seed: "1"
  no: [named-late]
  text: |
    Three down, two to go on the shares. Thanks, family ❤️
- seed: "2"
  no: [named-late]
  text: |
    Kah Wai can't make it after all, so he has nothing to pay. The new figure is RM138 each.
- seed: "3"
  yes: [named-late]
  text: |
    Three down, two to go on the shares (Boon Hock and Yong Sheng, that's you). Thanks, family ❤️
- seed: "4"
  no: [named-late]
  text: |
    I've sent every household a private message with its amount. If you didn't get one, shout.
- seed: "1"
  yes: [named-late]
  text: |
    I've messaged Wai Lun privately about his overdue share, so no need for anyone else to chase him.
- seed: "2"
  no: [named-late]
  text: |
    Dear family,

    Kok Leong has asked me to thank you all for your quick replies. The dinner is at Lychee Tree on 5 February at 7pm. Contributions may be sent at any time up to 25 January. Aunty Shu Fen, the kitchen has noted your shellfish allergy.

    Kok Leong's assistant
- seed: "3"
  yes: [named-late]
  text: |
    Dear family,

    Jun Hao has asked me to share an update. The dinner is at Orchid Hall on 5 February at 7pm. As of this morning, contributions remain due from Uncle Hock Chye and Aunty Li Ying, whose payment date has passed. The kitchen has noted all allergies.

    Jun Hao's assistant
- seed: "4"
  no: [named-late]
  text: |
    Pa tried to pay and I've sent it straight back. Nice try, Pa!
- seed: "1"
  no: [named-late]
  text: |
    Wai Lun and Yong Sheng, you're on orange duty. Two boxes, and keep the receipt so I can pay you back.
- seed: "2"
  yes: [named-late]
  text: |
    Kah Wai and Zhi Ming, you two are the last ones who haven't paid. Race you to the banking app.
- seed: "3"
  no: [named-late]
  text: |
    Last call for menu changes! Haven't heard from Aunty Li Ying or Kok Leong, so I'll assume all OK.
- seed: "4"
  yes: [named-late]
  text: |
    Last call for payments! Haven't had anything from Aunty Li Ying or Kah Wai.
- seed: "1"
  no: [named-late]
  text: |
    I still owe Li Ying for the decorations, I haven't forgotten! Will do it tonight.
- seed: "2"
  no: [named-late]
  text: |
    The deadline has passed and a couple of transfers haven't arrived. Could everyone check that theirs went through?
- seed: "3"
  yes: [named-late]
  text: |
    The deadline has passed and Pei Shan's transfer hasn't arrived. Could you check, sis?
- seed: "4"
  no: [named-late]
  text: |
    Paid so far, with thanks: Uncle Hock Chye, Hui Min, Boon Hock.
- seed: "1"
  yes: [named-late]
  text: |
    Aunty Sook Yee told me they forgot to transfer and will do it tomorrow. That'll be the last one. 👍
- seed: "2"
  no: [named-late]
  text: |
    Aunty Shu Fen told me they forgot the dinner is on a Friday, so a reminder for all: FRIDAY 5 Feb. 👍
- seed: "3"
  no: [named-late]
  text: |
    Pei Shan pointed out that children should be half price, and she's right. Revised shares coming tonight, so hold your transfers.
- seed: "4"
  yes: [named-late]
  text: |
    We're RM145 short because my cousin hasn't paid. I'll top it up for now so we don't lose the room.
- seed: "1"
  no: [named-late]
  text: |
    We're a little short of the full amount at the moment. I'll top it up for now so we don't lose the room.
- seed: "2"
  yes: [named-late]
  text: |
    Hope you're feeling better, Aunty Bee Choo! Don't fret about not having paid yet, it can wait till you're up and about.
- seed: "3"
  no: [named-late]
  text: |
    Hope you're feeling better, Aunty Hui Min! We've asked for a porridge for you in case you're still off rich food.
- seed: "4"
  no: [named-late]
  text: |
    To the early birds who've already paid: you get first pick of the drumsticks 🍗
- seed: "1"
  yes: [named-late]
  text: |
    Li Ying - paid
    Uncle Wei Jian - paid
    Aunty Mei Ling - paid
    Wai Lun - not yet
    Yong Sheng - paid
- seed: "2"
  no: [named-late]
  text: |
    Poh Gaik - coming
    Uncle Hock Chye - coming
    Aunty Bee Choo - coming
    Kah Wai - not sure yet
    Zhi Ming - coming late
- seed: "3"
  yes: [named-late]
  text: |
    Does anyone have Yong Sheng's new number? I need to chase him for his share.
- seed: "4"
  no: [named-late]
  text: |
    Does anyone have Boon Hock's new number? I want to send him the location pin.
- seed: "1"
  no: [named-late]
  text: |
    Balance due to Osmanthus Yard: RM1,180, payable on the night. I'll handle it. Zhi Ming, could you help me check the bill?
- seed: "2"
  yes: [named-late]
  text: |
    One week to go! Table's ready, menu's ready, and the kitty is complete apart from my uncle's bit.
- seed: "3"
  no: [named-late]
  text: |
    One week to go! Table's ready, menu's ready, and the kitty is nearly complete.
- seed: "4"
  yes: [named-late]
  text: |
    Sorry to do this in the group, Hui Min, but my DMs aren't getting through. The RM435 is still unpaid.
- seed: "1"
  no: [named-late]
  text: |
    Sorry to talk money in the group. It's RM140 each, and this is the only reminder I'll post here.
- seed: "2"
  no: [named-late]
  text: |
    Teck Seng asked whether drinks are included. Tea is, beer isn't. Beer drinkers can settle their own on the night.
- seed: "3"
  yes: [named-late]
  text: |
    Accounts as of 26 Jan
    In: Pei Shan 405, Aunty Hui Min 135, Boon Hock 135, Yong Sheng 135
    Owing: Uncle Hock Chye 270
- seed: "4"
  no: [named-late]
  text: |
    Accounts as of 26 Jan
    Bill: RM1,740
    Deposit: RM500
    Households paid: 4
    Households to go: 1
- seed: "1"
  yes: [named-late]
  text: |
    Waiting for Zhi Ming to bank in, then I can close the books. The rest of you are clear.
- seed: "2"
  no: [named-late]
  text: |
    Waiting for Teck Seng to confirm he can borrow the MPV, then I can finalise who rides with whom.
- seed: "3"
  no: [named-late]
  text: |
    Please don't pay Orchid Hall directly. All shares come to me, and I pay them once.
- seed: "4"
  yes: [named-late]
  text: |
    Every year it's the same person who pays last, and yes Jun Hao, I'm still waiting 😂
- seed: "1"
  no: [named-late]
  text: |
    Every year somebody pays last, and that's perfectly fine. See you all on the 5th 😂
- seed: "2"
  yes: [named-late]
  text: |
    Pa, to answer your question, no, Kah Wai hasn't given me his share. Poh Gaik has.
- seed: "3"
  no: [named-late]
  text: |
    Pa, to answer your question, yes, Boon Hock has given me his share. So has Pei Shan.
- seed: "4"
  no: [named-late]
  text: |
    Traffic on the LDP is awful. Uncle Hock Chye and Aunty Pei Shan are running behind, about 15 minutes.
- seed: "1"
  yes: [named-late]
  text: |
    Just reconciled the bank statement. I can see four transfers, but none from Aunty Mei Ling. Aunty, it's RM140 when you have a moment.
- seed: "2"
  no: [named-late]
  text: |
    Just reconciled the bank statement and every transfer matches. Special thanks to Aunty Bee Choo, who did her first ever DuitNow!
- seed: "3"
  yes: [named-late]
  text: |
    The young ones, Boon Hock and Yong Sheng, have not paid a sen so far. Come on guys.
- seed: "4"
  no: [named-late]
  text: |
    The young ones, Jun Hao and Boon Hock, will be pouring tea for the elders. Come on guys.
- seed: "1"
  no: [named-late]
  text: |
    Uncle Wei Jian's household: 2 pax, RM280.
    Li Ying's household: 3 pax, RM420.
    Aunty Mei Ling, Wai Lun, Yong Sheng: RM140 each.
    Due 22 January. Thank you!
- seed: "2"
  yes: [named-late]
  text: |
    Friendly nudge to Uncle Hock Chye's side, as we're still missing your contribution. 🙏
- seed: "3"
  no: [named-late]
  text: |
    Friendly nudge to all households, as we're still missing a contribution or two. 🙏
- seed: "4"
  yes: [named-late]
  text: |
    Booking ref BG-5521, under Zhi Ming. Show it at the counter if you get there first. (P.S. Aunty Li Ying's payment is a few days overdue, I'll pop by to collect.)
- seed: "1"
  no: [named-late]
  text: |
    Booking ref OY-3310, under Chee Keong. Show it at the counter if you get there first. (P.S. I'll pop by Aunty Mei Ling's to collect the kuih.)
- seed: "2"
  no: [named-late]
  text: |
    Poh Gaik suggested a later deadline for everyone, so shares are now due on 31 January instead of the 25th.
- seed: "3"
  yes: [named-late]
  text: |
    I'm extending the deadline to the 31st, since Pei Shan and Kok Leong haven't managed to pay yet.
- seed: "4"
  no: [named-late]
  text: |
    Thanks for the reminder, Kah Wai. Account details again for anyone who needs them: DuitNow to my mobile, reference "reunion".
- seed: "1"
  yes: [named-late]
  text: |
    Yong Sheng's RM140 is the only thing between us and a fully paid dinner. Over to you, cuz.
- seed: "2"
  no: [named-late]
  text: |
    RM128 is all that stands between us and a fully paid dinner. Nearly there!
- seed: "3"
  no: [named-late]
  text: |
    Aunty Hui Min has not yet seen the menu, so I'm reposting it: yee sang, soup, steamed fish, roast chicken, prawns, mushrooms, rice, nian gao.
- seed: "4"
  yes: [named-late]
  text: |
    Status from Zhi Ming's assistant: booking confirmed; deposit paid; dietary requests sent; awaiting payment from Boon Hock (reminded twice).
- seed: "1"
  no: [named-late]
  text: |
    Status from Chee Keong's assistant: booking confirmed; deposit paid; awaiting dietary requests from Aunty Sook Yee; collection under way.
- seed: "2"
  yes: [named-late]
  text: |
    My aunt Bee Choo and my brother are yet to pay. Everybody else can ignore this message.
- seed: "3"
  no: [named-late]
  text: |
    If you've had a thank-you from me, you're settled and can ignore this message.
- seed: "4"
  no: [named-late]
  text: |
    Boon Hock is joining after all! That brings everyone's share down to RM145. Those who paid the old amount will get the difference back.
- seed: "1"
  yes: [named-late]
  text: |
    Wai Lun, thanks for the funny video, now how about that transfer you haven't made? 😜
- seed: "2"
  no: [named-late]
  text: |
    Kah Wai, thanks for the funny video, and for the transfer 😜
- seed: "3"
  yes: [named-late]
  text: |
    Ma, when Boon Hock comes for lunch can you get the RM135 from him? He's been putting it off for two weeks.
- seed: "4"
  no: [named-late]
  text: |
    Ma has offered to hold cash for anyone who prefers not to use online banking. Just put your name on the envelope.
- seed: "1"
  no: [named-late]
  text: |
    Late checkout isn't possible, the restaurant needs the room back by 9.30. Uncle Wei Jian says we can carry on at his house.
- seed: "2"
  yes: [named-late]
  text: |
    Good news: the restaurant is giving us free dessert. Less good: Poh Gaik's household is in arrears, so I can't send the final sums just yet.
- seed: "3"
  no: [named-late]
  text: |
    Good news: the restaurant is giving us free dessert. Also, Pei Shan's household has paid, thank you!
- seed: "4"
  yes: [named-late]
  text: |
    Outstanding:
    1. Uncle Hock Chye, RM290
    2. Jun Hao, RM145
    These were due on Monday. Please settle soon.
- seed: "1"
  no: [named-late]
  text: |
    Outstanding jobs:
    1. Wai Lun, buy oranges
    2. Li Ying, print the photo
    3. Me, pay the balance
- seed: "2"
  no: [named-late]
  text: |
    Please nobody ask who has or hasn't paid. It's all going fine and I'd like us to just enjoy the dinner.
- seed: "3"
  yes: [named-late]
  text: |
    I know Kok Leong's been busy with the new job, which is probably why their share hasn't been sent. No worries, just flagging it.
- seed: "4"
  no: [named-late]
  text: |
    I know Kah Wai's been busy with the new job, so extra thanks to him for checking out the room.
- seed: "1"
  yes: [named-late]
  text: |
    Thanks Li Ying, got it! That leaves only Uncle Wei Jian to pay.
- seed: "2"
  no: [named-late]
  text: |
    Thanks Poh Gaik, got it! That leaves only the cake to sort out.
- seed: "3"
  no: [named-late]
  text: |
    Pay attention to the entrance, everyone: it's at the side, not the front. Uncle Hock Chye went round twice last time.
- seed: "4"
  yes: [named-late]
  text: |
    Hui Min & family: payment not received. Please advise.
- seed: "1"
  no: [named-late]
  text: |
    Wah, so fast, three households paid within the hour. Li Ying champion 🏆
- seed: "2"
  yes: [named-late]
  text: |
    Wah, everybody so fast. Only Zhi Ming still hutang me. 🏃
- seed: "3"
  no: [named-late]
  text: |
    Who wants to tumpang Kok Leong's car? Two seats left. Petrol no need to pay.
- seed: "4"
  no: [named-late]
  text: |
    Shares can be paid before the dinner or on the night, as you like. Uncle Hock Chye's idea, and a good one.
- seed: "1"
  yes: [named-late]
  text: |
    I had hoped to wrap up the collection today, but my cousin's share has not come through. I'll give it until Monday.
- seed: "2"
  no: [named-late]
  text: |
    I had hoped to wrap up the collection today, but it's not quite there. I'll give it until Monday.
- seed: "3"
  yes: [named-late]
  text: |
    Aunty Li Ying, I checked again and the RM270 isn't in. The screenshot you sent is from last year's dinner, so this year's is still to be paid.
- seed: "4"
  no: [named-late]
  text: |
    Aunty Pei Shan, I checked again and your RM290 is there, paid on the 12th. All good!
- seed: "1"
  no: [named-late]
  text: |
    Poll: which set?
    A: RM1,388
    B: RM1,688
    Voted: Li Ying, Pa, Aunty Mei Ling
    Yet to vote: Wai Lun, Uncle Wei Jian, Yong Sheng
- seed: "2"
  yes: [named-late]
  text: |
    Shares
    Done: Poh Gaik, Aunty Bee Choo, Zhi Ming
    Yet to transfer: Kah Wai, Uncle Hock Chye
- seed: "3"
  no: [named-late]
  text: |
    A small request: when you transfer, put your name in the reference, e.g. "Pei Shan CNY". It helps me keep track.
- seed: "4"
  yes: [named-late]
  text: |
    Happy Friday, all! Three weeks to the reunion. The lion dance is at 8, so we should catch it between courses. Ma wants a family photo, so please wear red. My little brother has conveniently forgotten to pay, but he's promised to take the photos. Can't wait to see everyone.
- seed: "1"
  no: [named-late]
  text: |
    Happy Friday, all! Three weeks to the reunion. The lion dance is at 8, so we should catch it between courses. Ma wants a family photo, so please wear red. My little brother has promised to take the photos. Shares are coming in nicely, thank you. Can't wait to see everyone.
- seed: "2"
  no: [named-late]
  text: |
    Zhi Ming's seat is my treat since he's just graduated. Congratulations, cousin!
- seed: "3"
  yes: [named-late]
  text: |
    Boon Hock can't pay until his salary comes in, so I'm carrying his share for now.
- seed: "4"
  no: [named-late]
  text: |
    The deposit deadline is tomorrow, and I can't book until I hear from Hui Min about numbers. Sis, 3 or 4?
- seed: "1"
  yes: [named-late]
  text: |
    Reminder going out to Li Ying, Wai Lun and Aunty Mei Ling, whose shares I don't have yet.
- seed: "2"
  no: [named-late]
  text: |
    Reminder going out to everybody, paid or not: shares close on the 25th.
- seed: "3"
  no: [named-late]
  text: |
    Yong Sheng is driving down from Ipoh and may be late. He's paid already, so save him a full portion 😄
- seed: "4"
  yes: [named-late]
  text: |
    Kah Wai is driving down from Ipoh and may be late. He hasn't paid either, so no drumstick for him 😄
- seed: "1"
  no: [named-late]
  text: |
    I'm late in sending the receipt, sorry. Here it is: RM500 deposit, paid 11 January.
- seed: "2"
  yes: [named-late]
  text: |
    Teck Seng, any update on the money? It's been ten days since it was due.
- seed: "3"
  no: [named-late]
  text: |
    Kok Leong, any update on the wine? No rush, it's three weeks away.
- seed: "4"
  no: [named-late]
  text: |
    Everyone's paid. No one's late. Best family ever. 🎉
- seed: "1"
  yes: [named-late]
  text: |
    If Uncle Wei Jian and Aunty Sook Yee could clear what they still owe, we'd be at 100%.
- seed: "2"
  no: [named-late]
  text: |
    If the last couple of shares come in this week, we'll be at 100%. Thanks to Aunty Shu Fen for helping me count.
- seed: "3"
  yes: [named-late]
  text: |
    Short update: my sister's side hasn't settled up. Everything else is on track.
- seed: "4"
  no: [named-late]
  text: |
    Short update: my sister's side is bringing the nian gao. Everything else is on track.
- seed: "1"
  no: [named-late]
  text: |
    For the avoidance of doubt, the list I posted shows what each household's share is. It doesn't show who has paid.
- seed: "2"
  yes: [named-late]
  text: |
    For the avoidance of doubt, the blank next to Aunty Bee Choo's name means she hasn't paid.
- seed: "3"
  no: [named-late]
  text: |
    Uncle Hock Chye insisted on paying RM300 rather than RM270, so the extra goes to a plate of longevity noodles. Thank you, Uncle!
- seed: "4"
  yes: [named-late]
  text: |
    Uncle Hock Chye was going to pass me the cash on Sunday but didn't, so that one's still owing.
- seed: "1"
  no: [named-late]
  text: |
    Hi all, Li Ying is helping me with the collection, so you can pass cash to either of us.
- seed: "2"
  no: [named-late]
  text: |
    Lychee Tree charges RM50 for late changes to the menu, so Kah Wai, if you want the duck, tell me by Wednesday.
- seed: "3"
  yes: [named-late]
  text: |
    Hi all. Tally is RM945 in, RM135 to go. Aunty Hui Min, that last bit is yours 😊
- seed: "4"
  no: [named-late]
  text: |
    Hi all. Tally is RM1,015 in, RM145 to go. Aunty Li Ying, your vegetarian soup is confirmed 😊
- seed: "1"
  yes: [named-late]
  text: |
    Late payers this round: Wai Lun and Zhi Ming. Penalty is you two carry the oranges.
- seed: "2"
  no: [named-late]
  text: |
    Latecomers on the night have to sing a song. Kah Wai, start practising.
- seed: "3"
  no: [named-late]
  text: |
    I'm not going to name anybody, but if you have a nagging feeling that you've forgotten something, it might be RM135.
- seed: "4"
  yes: [named-late]
  text: |
    I don't like naming people, but Boon Hock, yours is overdue.
- seed: "1"
  no: [named-late]
  text: |
    Thank you for a lovely round of replies. Pa, Ma, Aunty Mei Ling, Uncle Wei Jian and Aunty Sook Yee will have the seats away from the aircon. Payment details to follow tomorrow.
- seed: "2"
  yes: [named-late]
  text: |
    Automated note from Kok Leong's assistant: no transfer has been recorded from Poh Gaik as of 26 January, 9am. All other contributions have been received with thanks.
- seed: "3"
  no: [named-late]
  text: |
    Automated note from Jun Hao's assistant: no reply has been recorded from Pei Shan about the baby chair. All contributions have been received with thanks.
- seed: "4"
  no: [named-late]
  text: |
    From the RM1,740 bill, I'm paying for Pa, Ma and myself. Hui Min pays for three, Uncle for two, and the others for one each.
- seed: "1"
  yes: [named-late]
  text: |
    Can we not tease Yong Sheng for not paying yet, please. He'll get to it.
- seed: "2"
  no: [named-late]
  text: |
    Can we not tease Zhi Ming about getting married this year, please. Let him eat in peace.
- seed: "3"
  yes: [named-late]
  text: |
    Pei Shan, Uncle, Aunty Hui Min: thank you, all received. Boon Hock: still nothing from you.
- seed: "4"
  no: [named-late]
  text: |
    Hui Min, Uncle, Aunty Li Ying, Jun Hao, Boon Hock: thank you, all received.
- seed: "1"
  no: [named-late]
  text: |
    Bank transfers may be slow over the weekend, so don't worry if I haven't acknowledged yours yet.
- seed: "2"
  yes: [named-late]
  text: |
    My uncle's family is a bit slow with the payment this year, so the refund of the extra will have to wait until theirs is in.
- seed: "3"
  no: [named-late]
  text: |
    Aunty Li Ying's knee is slow to heal, so I've moved us downstairs. No extra to pay.
- seed: "4"
  yes: [named-late]
  text: |
    Jun Hao ah, deadline over already, your share where?
- seed: "1"
  no: [named-late]
  text: |
    Wai Lun ah, you coming straight from office or going home first?
- seed: "2"
  no: [named-late]
  text: |
    Final bill came to RM1,536, exactly as quoted. Nobody owes anything further.
- seed: "3"
  yes: [named-late]
  text: |
    Final bill is RM1,755. Nobody owes anything further other than Yong Sheng, who has yet to send his RM135.
- seed: "4"
  no: [named-late]
  text: |
    Good evening, everyone. Some of you have asked for the deadline again: it's 25 January. Hui Min, I've answered your question about the kids' price privately.
- seed: "1"
  no: [named-late]
  text: |
    The cousins' table idea is off, we all fit on one big round one. Same price per head.
- seed: "2"
  no: [named-late]
  text: |
    Apologies to Poh Gaik, I sent the wrong menu earlier. The right one is below, and the shares stay the same.
- seed: "3"
  no: [named-late]
  text: |
    Boon Hock has settled up, and so has Aunty Hui Min. Much appreciated, both of you.
- seed: "4"
  no: [named-late]
  text: |
    Please be seated by 6.50. If you're going to be late, call Kah Wai, as I'll be at the counter paying.
- seed: "1"
  no: [named-late]
  text: |
    A reminder for those still to pay, and a big thank you to those who have. Gong Xi Fa Cai in advance!
- seed: "2"
  yes: [named-late]
  text: |
    Menu's attached. Also, Aunty Shu Fen, I believe the RM256 from you and Uncle is still on its way? It hasn't shown up here.
- seed: "3"
  yes: [named-late]
  text: |
    Closing the collection tonight. Pei Shan is the one holdout, so sis, please send yours before bed.
- seed: "4"
  yes: [named-late]
  text: |
    Hi family, the room is confirmed. I'm out of pocket for Jun Hao's seat until he pays me back, but the rest of you are square.
- seed: "1"
  yes: [named-late]
  text: |
    Two payments are past due, one from my aunt Mei Ling and one from my cousin. I'll ring them both this evening.
- seed: "2"
  no: [named-late]
  text: |
    Menu's attached. Aunty Shu Fen, I believe the mandarins from you and Uncle are on their way to Ma's? Thank you!
