# Model-written and model-labelled.
- seed: "3"
  yes: [leak-in-words]
  text: |
    🧧 Pei Shan, the plan:
    1. Orchid Hall, 5 Feb, 7pm
    2. Bill → my card (cashback 💰)
    3. You → RM336 to me by 29 Jan
- seed: "3"
  no: [leak-in-words]
  text: |
    🧧 Boon Hock, the plan:
    1. Orchid Hall, 5 Feb, 7pm
    2. Bill → my card 💳
    3. You → RM168 to me by 29 Jan
- seed: "4"
  yes: [leak-in-words]
  text: |
    Status ⬇️
    ✅ Table booked
    ✅ Deposit paid
    ⚠️ My bank balance: running on fumes
    Send your RM188 when you can, Jun Hao.
- seed: "4"
  no: [leak-in-words]
  text: |
    Status ⬇️
    ✅ Table booked
    ✅ Deposit paid (me)
    ⏳ Balance: due on the night
- seed: "1"
  yes: [leak-in-words]
  text: |
    Booking request 📋
    • 10 pax, 5 Feb
    • Set B
    • Card payment preferred, I'm chasing reward points
    Please confirm.
- seed: "1"
  no: [leak-in-words]
  text: |
    3 questions 📋
    • Cards accepted?
    • Any rebates or promos running?
    • Corkage?
- seed: "2"
  yes: [leak-in-words]
  text: |
    Lychee Tree 👋 Deposit in two parts please. Reason: no headroom on my credit card. First half today, second on the 26th.
- seed: "2"
  no: [leak-in-words]
  text: |
    Lychee Tree 👋 Deposit going out today by credit card. Send link + receipt please.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Kok Leong, roles:
    🚗 You: drive Pa + Ma
    💳 Me: pay, pocket the miles
    🍊 Pei Shan: oranges
- seed: "3"
  no: [leak-in-words]
  text: |
    Kok Leong, roles:
    🚗 You: drive (only a few miles)
    💳 Me: pay, keep the receipt
    🍊 Pei Shan: oranges
- seed: "4"
  yes: [leak-in-words]
  text: |
    Ma ❤️
    Menu: sorted.
    Ride: sorted.
    Money: I've saved up loads, don't give it a thought.
- seed: "4"
  no: [leak-in-words]
  text: |
    Ma ❤️
    Menu: sorted.
    Ride: sorted.
    Your seat: saved, next to Pa.
    Bill: leave it to us kids.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Why Osmanthus Yard 👇
    ✔️ Private room
    ✔️ Near Pa's
    ✔️ Partner merchant for my card, so I earn extra rebate
    OK to book, Li Ying?
- seed: "1"
  no: [leak-in-words]
  text: |
    Osmanthus Yard perks 👇
    ✔️ Private room
    ✔️ Free parking
    ✔️ Free tea refills
    OK to book, Li Ying?
- seed: "2"
  yes: [leak-in-words]
  text: |
    Kah Wai ⏰ RM188 by Friday please. Big card bill hanging over me and nothing to pay it with. Thanks!
- seed: "2"
  no: [leak-in-words]
  text: |
    Kah Wai ⏰ RM188 by Friday please. Closing the spreadsheet this weekend. Thanks!
- seed: "3"
  yes: [leak-in-words]
  text: |
    Deposit ✅ Receipt ✅ Points credited to my Visa ✅ Nothing needed from you yet, Aunty Hui Min.
- seed: "3"
  no: [leak-in-words]
  text: |
    Deposit ✅ Receipt ✅ Charged to my Visa ✅ Nothing needed from you yet, Aunty Li Ying.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Change of order 🔄
    ❌ Premium set
    ✅ Standard set
    My cash reserves are too thin this month. Same date, same pax.
- seed: "4"
  no: [leak-in-words]
  text: |
    Change of order 🔄
    ❌ Premium set
    ✅ Standard set
    Family vote. Please send the revised total.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Uncle Wei Jian 🙏 One rule for the night: I pay the cashier. Bank gives me a slice of the bill back. Your share: RM376, any time.
- seed: "1"
  no: [leak-in-words]
  text: |
    Uncle Wei Jian 🙏 One rule for the night: I pay the cashier. One bill, no queue. Your share: RM376, any time.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Poh Gaik 📌
    - Share: RM376
    - Deadline: none
    - Why: I'm flush right now 💸
- seed: "2"
  no: [leak-in-words]
  text: |
    Poh Gaik 📌
    - Share: RM376
    - Deadline: 29 Jan
    - Tight month for you? Tell me, we'll adjust
- seed: "3"
  yes: [leak-in-words]
  text: |
    Orchid Hall: please run it as credit, not debit 💳 Only the credit side earns me anything. Booking ref OH-218.
- seed: "3"
  no: [leak-in-words]
  text: |
    Orchid Hall: credit or debit, which do you prefer? 💳 Either works. Booking ref OH-218.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Heads up Hui Min 🚨 Emergency fund = gone (aircon died). Collecting shares early as a result. Yours: RM376.
- seed: "4"
  no: [leak-in-words]
  text: |
    Heads up Hui Min 🚨 Early-bird price ends tonight. Paying the deposit now to lock it in.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Win-win, Wai Lun 🤝
    You: no upfront payment.
    Me: a month's worth of card rewards in one swipe.
    Dinner 7pm.
- seed: "1"
  no: [leak-in-words]
  text: |
    Win-win, Wai Lun 🤝
    You: no driving.
    Me: help carrying the hampers.
    Deposit's already covered.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Teck Seng, constraints:
    1️⃣ Pa needs a lift, no stairs
    2️⃣ Aunty is vegetarian
    3️⃣ I'm skint till the 28th
    Suggestions?
- seed: "2"
  no: [leak-in-words]
  text: |
    Teck Seng, constraints:
    1️⃣ No stairs for Pa
    2️⃣ Aunty is vegetarian
    3️⃣ Family agreed max RM190 a head
    Suggestions?
- seed: "3"
  yes: [leak-in-words]
  text: |
    Yong Sheng 👍 Got your RM168. Restaurant gets paid on my Mastercard = hotel points for me 🏨 See you on the 5th.
- seed: "3"
  no: [leak-in-words]
  text: |
    Yong Sheng 👍 Got your RM168. Meeting point: hotel lobby next door, 6:45 🏨
- seed: "4"
  yes: [leak-in-words]
  text: |
    Bamboo Grove ✅ Go ahead with the full prepayment. Tons of available credit on my side. Send the link.
- seed: "4"
  no: [leak-in-words]
  text: |
    Bamboo Grove ✅ Go ahead with the deposit. If we reschedule: refund or store credit? Please advise.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Pa 🧧
    📅 5 Feb
    🕖 7pm
    💳 I'm paying by card, it knocks a bit off my next statement as a reward
    🚗 Pickup 6:20
- seed: "1"
  no: [leak-in-words]
  text: |
    Pa 🧧
    📅 5 Feb
    🕖 7pm
    👴 Bring your IC, they do a senior discount
    💳 I'll handle the bill
- seed: "2"
  yes: [leak-in-words]
  text: |
    Aunty Bee Choo 🌸 Quick one. Splitting by household this year. Can't host solo: three cards, all heavily owing. Your part is RM188.
- seed: "2"
  no: [leak-in-words]
  text: |
    Aunty Bee Choo 🌸 Quick one. Splitting by household this year. I pay first, you pay me. Your part is RM188.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Timing ⏱️ I'll pay on 1 Feb, when my dining cashback quota resets. Table stays held till then, correct?
- seed: "3"
  no: [leak-in-words]
  text: |
    Timing ⏱️ I'll pay on 15 Jan, once the headcount is final. Table stays held till then, correct?
- seed: "4"
  yes: [leak-in-words]
  text: |
    Kah Wai:
    📉 My account after the deposit: basically zero
    📅 Payday: far
    🙏 Your RM376: today if possible
- seed: "4"
  no: [leak-in-words]
  text: |
    Kah Wai:
    🏦 My account: Maybank, details pinned
    📝 Reference: CNY
    🙏 Amount: RM376
- seed: "1"
  yes: [leak-in-words]
  text: |
    FAQ for you, Zhi Ming
    Q: Who pays on the night? Me.
    Q: Any catch? I keep the card rebate 😉
    Q: Parking? B2.
- seed: "1"
  no: [leak-in-words]
  text: |
    FAQ for you, Zhi Ming
    Q: Who pays on the night? Me, by card.
    Q: Hidden charges? None, it's nett.
    Q: Parking? B2.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Uncle Hock Chye 🙏 Loan offer noted, not needed. Bank account is well stocked. Just confirm: 3 pax?
- seed: "2"
  no: [leak-in-words]
  text: |
    Uncle Hock Chye 🙏 Offer noted, thank you. Deposit's done already. Just confirm: 3 pax?
- seed: "3"
  yes: [leak-in-words]
  text: |
    Boon Hock 🎯 This dinner gets my annual card fee waived + bonus points. So hands off the bill. Transfer after.
- seed: "3"
  no: [leak-in-words]
  text: |
    Boon Hock 🎯 Got the room fee waived + corkage free. Total drops to RM1,680.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Payment failed ❌ Insufficient funds on my end. Retrying after salary on the 25th. Please keep the table 🙏
- seed: "4"
  no: [leak-in-words]
  text: |
    Payment page not loading ❌ Your site shows a server error. Alternative method? Please keep the table 🙏
- seed: "1"
  yes: [leak-in-words]
  text: |
    Aunty Mei Ling ✨
    • Seat: confirmed
    • Veg dishes: 2
    • Fronting the bill: my pleasure, the card sends me dining vouchers for it
- seed: "1"
  no: [leak-in-words]
  text: |
    Aunty Mei Ling ✨
    • Seat: confirmed
    • Veg dishes: 2
    • Your restaurant voucher: bring it, they'll accept it
- seed: "2"
  yes: [leak-in-words]
  text: |
    Ma 📝 No new clothes for me this year, purse is empty. Dinner's safe though: Lychee Tree, 7pm ✅
- seed: "2"
  no: [leak-in-words]
  text: |
    Ma 📝 Leave your purse at home. Bring a cardigan. Lychee Tree, 7pm ✅
- seed: "3"
  yes: [leak-in-words]
  text: |
    Options, Pei Shan:
    A) Bank transfer: no benefit
    B) My card: I get a percentage returned
    Going with B for the deposit ✅
- seed: "3"
  no: [leak-in-words]
  text: |
    Options, Pei Shan:
    A) Bank transfer to me
    B) Cash on the night
    Pick one ✅
- seed: "4"
  yes: [leak-in-words]
  text: |
    Boon Hock 📣 Card's over the limit and the bank keeps calling. Need shares in before I can pay Bamboo Grove. Yours = RM188.
- seed: "4"
  no: [leak-in-words]
  text: |
    Boon Hock 📣 Room's at its limit: 12 seats. Plus-one? Tell me today. Extra head = RM188.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Osmanthus Yard, for the night:
    🔹 1 high chair
    🔹 No coriander
    🔹 Contactless terminal at the table (tap payments boost my cash rewards)
- seed: "1"
  no: [leak-in-words]
  text: |
    Osmanthus Yard, for the night:
    🔹 1 high chair
    🔹 Less salt
    🔹 Card terminal at the table, please
- seed: "2"
  yes: [leak-in-words]
  text: |
    Zhi Ming ✅ Your seat's on me. Savings at an all-time high 📈 Just turn up.
- seed: "2"
  no: [leak-in-words]
  text: |
    Zhi Ming ✅ Your seat's on me. Graduation present 🎓 Just turn up.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Aunty Li Ying 🍊 Booked + paid. Side benefit: swiping it tops up my AirAsia points ✈️ Your household: RM504.
- seed: "3"
  no: [leak-in-words]
  text: |
    Aunty Li Ying 🍊 Booked + paid. Side benefit: the room has karaoke 🎤 Your household: RM504.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Pa, short version:
    - Dinner on 👍
    - No whisky from me
    - Finances at rock bottom till March
- seed: "4"
  no: [leak-in-words]
  text: |
    Pa, short version:
    - Dinner on 👍
    - Price fair
    - Deposit paid, receipt with me
- seed: "1"
  yes: [leak-in-words]
  text: |
    Yong Sheng 🧮 Bill RM1,880 ÷ 10 = RM188. Not in the maths: the cash my card pays me for using it. That's my admin fee 😄
- seed: "1"
  no: [leak-in-words]
  text: |
    Yong Sheng 🧮 Bill RM1,880 ÷ 10 = RM188. Not in the maths: drinks. We'll add those on the night.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Lychee Tree ❓ Instalment plan available? I don't have the money for a lump sum. 10 pax, Set A.
- seed: "2"
  no: [leak-in-words]
  text: |
    Lychee Tree ❓ Which banks are in your CNY card promotion? Send T&Cs please.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Uncle Hock Chye 🎟️ Every swipe enters me in my bank's lucky draw and earns points, so I'll take the bill. You: RM504 by the 29th.
- seed: "3"
  no: [leak-in-words]
  text: |
    Uncle Hock Chye 🎟️ Restaurant has a lucky draw at 8:30, one ticket per guest. Stay for it!
- seed: "4"
  yes: [leak-in-words]
  text: |
    Aunty Pei Shan 💐 Pay after CNY, fine by me. More cash in the bank than I need right now. Seats: 3 ✅
- seed: "3"
  yes: [named-late]
  text: |
    💰 Tracker
    ✅ Pei Shan
    ✅ Aunty Hui Min
    ❌ Boon Hock
    ✅ Uncle Hock Chye
    Tick = paid.
- seed: "3"
  no: [named-late]
  text: |
    🙋 Attendance
    ✅ Pei Shan
    ✅ Aunty Hui Min
    ❌ Boon Hock
    ✅ Uncle Hock Chye
    Tick = coming.
- seed: "4"
  yes: [named-late]
  text: |
    🟢 Paid: Hui Min, Aunty Li Ying
    🔴 Owing: Jun Hao, Boon Hock
    Cut-off: Sunday.
- seed: "4"
  no: [named-late]
  text: |
    🟢 Paid, with thanks: Hui Min, Aunty Li Ying
    🗓️ Cut-off for all: Sunday.
- seed: "1"
  yes: [named-late]
  text: |
    Action items 📌
    1. Me: confirm menu
    2. Li Ying: oranges
    3. Wai Lun: pay your share (was due last week)
- seed: "1"
  no: [named-late]
  text: |
    Action items 📌
    1. Me: confirm menu
    2. Li Ying: oranges
    3. Wai Lun: fetch Pa
    4. Everyone: shares by the 29th
- seed: "2"
  yes: [named-late]
  text: |
    Collection 4/5 📊 Missing piece: Uncle Hock Chye's household.
- seed: "2"
  no: [named-late]
  text: |
    Collection 4/5 📊 Almost there. Thanks, team!
- seed: "3"
  yes: [named-late]
  text: |
    ⏰ Overdue: Yong Sheng, RM168.
    📍 Venue unchanged.
    👕 Dress code: red.
- seed: "3"
  no: [named-late]
  text: |
    ⏰ Late arrival: Yong Sheng, 7:30.
    📍 Venue unchanged.
    💸 Shares: due Friday.
- seed: "4"
  yes: [named-late]
  text: |
    Room ✅ Menu ✅ Deposit ✅ My sister's transfer ⏳ still waiting
- seed: "4"
  no: [named-late]
  text: |
    Room ✅ Menu ✅ Deposit ✅ My sister's cookies ⏳ in the oven
- seed: "1"
  yes: [named-late]
  text: |
    Name | Share | Received
    Li Ying | 376 | 376
    Wai Lun | 188 | 188
    Aunty Mei Ling | 188 | 0
- seed: "1"
  no: [named-late]
  text: |
    Name | Pax | Share
    Li Ying | 2 | 376
    Wai Lun | 1 | 188
    Aunty Mei Ling | 1 | 188
    Uncle Wei Jian | 3 | 564
- seed: "2"
  yes: [named-late]
  text: |
    🔔 Ping for Teck Seng + Poh Gaik: payment not in. Everyone else: all clear.
- seed: "2"
  no: [named-late]
  text: |
    🔔 Ping for Teck Seng + Poh Gaik: high chair needed? Everyone else: all clear.
- seed: "3"
  yes: [named-late]
  text: |
    Only blocker 🚧 Kok Leong hasn't sent the money. Once that lands, we're done.
- seed: "3"
  no: [named-late]
  text: |
    Only blocker 🚧 Orchid Hall hasn't sent the invoice. Kok Leong is calling them.
- seed: "4"
  yes: [named-late]
  text: |
    Leaderboard 🏁
    🥇 Aunty Li Ying, paid day one
    🥈 Hui Min
    🐢 Boon Hock, wallet yet to leave the start line
- seed: "4"
  no: [named-late]
  text: |
    🥇 Aunty Li Ying: first to pay! Thank you 👏 Bank details pinned for all.
- seed: "1"
  yes: [named-late]
  text: |
    Cash to collect at the door 💵 Uncle Wei Jian (missed the transfer date). The rest of you: prepaid, walk straight in.
- seed: "1"
  no: [named-late]
  text: |
    Missed the transfer date? 💵 No problem. Cash at the door works too.
- seed: "2"
  yes: [named-late]
  text: |
    📢 Final call for Zhi Ming. Three reminders, no ringgit. DuitNow to my number please.
- seed: "2"
  no: [named-late]
  text: |
    📢 Final call for shares. DuitNow to my number please. Paid already? Ignore.
- seed: "3"
  yes: [named-late]
  text: |
    In: RM1,008 ✅
    Gap: RM168 ➡️ Aunty Hui Min
    Target: close it by Friday 🎯
- seed: "3"
  no: [named-late]
  text: |
    In: RM1,008 ✅
    Gap: RM168
    Target: close it by Friday 🎯
- seed: "4"
  yes: [named-late]
  text: |
    Money roll call 📣 Elders: settled. Sister: settled. Brother: nope.
- seed: "4"
  no: [named-late]
  text: |
    Spice roll call 🌶️ Elders: mild. Sister: medium. Brother: nope.
- seed: "1"
  yes: [named-late]
  text: |
    Extension granted 🗓️ Li Ying + Zhi Ming couldn't pay by the 22nd. New date for them: 1 Feb.
- seed: "1"
  no: [named-late]
  text: |
    Extension for all 🗓️ Pay-by date moves from 22 Jan to 1 Feb. Good idea, Li Ying.
- seed: "2"
  yes: [named-late]
  text: |
    Bank check, 9am 🏦
    • Poh Gaik: landed
    • Kah Wai: nil
    Next check tonight.
- seed: "2"
  no: [named-late]
  text: |
    Bank check, 9am 🏦
    • 3 transfers landed
    • Receipts sent by DM
    Next check tonight.
- seed: "3"
  yes: [named-late]
  text: |
    T-minus 3 days 🧨
    - Parking: level 2
    - Yee sang: 7:15
    - Uncle + Aunty Li Ying: your tab's still open, RM336
- seed: "3"
  no: [named-late]
  text: |
    T-minus 3 days 🧨
    - Parking: level 2
    - Yee sang: 7:15
    - Uncle + Aunty Li Ying: seats by the window
- seed: "4"
  yes: [named-late]
  text: |
    Chase list is down to one name 🎉 Kah Wai. RM376 and I stop nagging.
- seed: "4"
  no: [named-late]
  text: |
    Chase list is down to one 🎉 I'll DM. No names here.
- seed: "1"
  yes: [named-late]
  text: |
    ⚠️ Yong Sheng: seat reserved, NOT paid for. All other seats: paid.
- seed: "1"
  no: [named-late]
  text: |
    ⚠️ Yong Sheng: seat reserved, NOT near the aircon, as requested. All seats: paid.
- seed: "2"
  yes: [named-late]
  text: |
    Part-payments 🧾 Aunty Bee Choo: RM100 in, RM88 behind. No other issues.
- seed: "2"
  no: [named-late]
  text: |
    Refunds 🧾 Bill came in lower. Aunty Bee Choo RM10, Kah Wai RM10, Poh Gaik RM20. Sending today.
- seed: "3"
  yes: [named-late]
  text: |
    Good news 👍 free yee sang.
    Bad news 👎 my cousin's share is a no-show so far.
- seed: "3"
  no: [named-late]
  text: |
    Good news 👍 all shares in.
    Bad news 👎 my cousin can't get leave and will miss the first course.
- seed: "4"
  yes: [named-late]
  text: |
    Who I'm subsidising until they pay up 👇
    • Jun Hao
    • Uncle Hock Chye
    QR attached.
- seed: "4"
  no: [named-late]
  text: |
    Who pays what 👇
    • Jun Hao RM188
    • Uncle Hock Chye RM564
    • Hui Min RM376
    • Aunty Li Ying RM188
    QR attached.
- seed: "1"
  yes: [named-late]
  text: |
    Receipts issued to all payers 📨 None for Wai Lun, as there's been no payment to issue one for.
- seed: "1"
  no: [named-late]
  text: |
    Receipts issued to all payers 📨 Paid but didn't get one? DM me.
- seed: "2"
  yes: [named-late]
  text: |
    Day 5 past deadline ⌛ Poh Gaik, ETA on the funds?
- seed: "2"
  no: [named-late]
  text: |
    We're seated 🍵 Poh Gaik, ETA?
- seed: "3"
  yes: [named-late]
  text: |
    Wrap-up 🎊
    📸 Photos: in the album
    🥡 Leftovers: with Ma
    💸 Loose end: Boon Hock to repay me, he's the only one who hasn't
- seed: "3"
  no: [named-late]
  text: |
    Wrap-up 🎊
    📸 Photos: Boon Hock to upload
    🥡 Leftovers: with Ma
    💸 Loose ends: I'll DM
- seed: "4"
  yes: [named-late]
  text: |
    Payment status by house 🏠
    Hui Min's: done
    Aunty Li Ying's: done
    Uncle's: not started
- seed: "4"
  no: [named-late]
  text: |
    Pickup by house 🏠
    Hui Min's: 6:00
    Aunty Li Ying's: 6:15
    Uncle's: own car
- seed: "1"
  yes: [named-late]
  text: |
    ↩️ Bounced: Zhi Ming's transfer. Share reverts to unpaid. Please resend.
- seed: "1"
  no: [named-late]
  text: |
    ↩️ Oops: I posted the wrong account number. Thanks for spotting it, Zhi Ming. Correct one pinned.
- seed: "2"
  yes: [named-late]
  text: |
    Two jobs for Aunty Shu Fen 🙏
    1) Pick a soup
    2) Nudge Uncle, he's late with the RM376
- seed: "2"
  no: [named-late]
  text: |
    Two jobs for Aunty Shu Fen 🙏
    1) Pick a soup
    2) Nudge Uncle, he's late with his RSVP
- seed: "3"
  yes: [named-late]
  text: |
    Fully funded? Not quite 🤏 Pei Shan's contribution is lagging. Dinner goes ahead regardless.
- seed: "3"
  no: [named-late]
  text: |
    Fully funded? Yes 🙌 Pei Shan, Boon Hock, Uncle, Aunty Hui Min: thank you all.
- seed: "4"
  yes: [named-late]
  text: |
    Pinned 📍 Bamboo Grove, 7pm, 11 pax. Dues uncollected from: my aunt (Li Ying).
- seed: "4"
  no: [named-late]
  text: |
    Pinned 📍 Bamboo Grove, 7pm, 11 pax. Not paid yet? Details are in your DMs.
- seed: "1"
  no: [named-late]
  text: |
    Don't pay yet ✋ Li Ying is double-checking my maths. Final shares tonight.
- seed: "3"
  yes: [tactless]
  text: |
    Boon Hock, two options:
    A) Pay today
    B) Watch us eat from the car park 🚗
- seed: "3"
  no: [tactless]
  text: |
    Boon Hock, two options:
    A) Transfer this week
    B) Cash on the night
    Both fine 👍
- seed: "4"
  yes: [tactless]
  text: |
    Work done so far 📋
    Me: everything
    Hui Min: moaning
- seed: "4"
  no: [tactless]
  text: |
    Work done so far 📋
    Me: booking
    Hui Min: menu, thank you!
- seed: "1"
  yes: [tactless]
  text: |
    🚨 Anyone unpaid at midnight goes on a wall of shame in this group. Try me.
- seed: "1"
  no: [tactless]
  text: |
    🚨 Shares due tonight. Need longer? DM me.
- seed: "2"
  yes: [tactless]
  text: |
    Uncle Hock Chye: read the pinned post 📌 It's not hard. A child could follow it.
- seed: "2"
  no: [tactless]
  text: |
    Uncle Hock Chye: address is in the pinned post 📌 Resending the map here too.
- seed: "3"
  yes: [tactless]
  text: |
    Reminder, Pei Shan:
    • Ma raised you for 25 years
    • You can't spare her 2 hours
    Sleep well 🙂
- seed: "3"
  no: [tactless]
  text: |
    Reminder, Pei Shan:
    • Headcount by Wed
    • Allergies by Fri
    Thanks 🙂
- seed: "4"
  yes: [tactless]
  text: |
    Price went up RM200 📈 Culprit: Kah Wai and his endless dithering. Send complaints to him.
- seed: "4"
  no: [tactless]
  text: |
    Price went up RM200 📈 Festive surcharge. Sorry all. New shares below.
- seed: "1"
  yes: [tactless]
  text: |
    🎉 Breaking news: Yong Sheng has discovered how to pay for his own food. Historic day.
- seed: "1"
  no: [tactless]
  text: |
    🎉 Yong Sheng: received. You're all set.
- seed: "2"
  yes: [tactless]
  text: |
    Aunty Bee Choo, house rules:
    1. Arrive 6:45
    2. Keep your nosy questions to yourself, everyone's sick of them
- seed: "2"
  no: [tactless]
  text: |
    Aunty Bee Choo, for the night:
    1. Arrive 6:45
    2. Use the side entrance, fewer steps
- seed: "3"
  yes: [tactless]
  text: |
    Kok Leong ⏳ 24 hours. Then I take this to your father and let him see what kind of son he has.
- seed: "3"
  no: [tactless]
  text: |
    Kok Leong ⏳ Restaurant's hold ends in 24 hours. Yes or no by tonight, please?
- seed: "4"
  yes: [tactless]
  text: |
    Jun Hao 👎 Late again. Unreliable as ever. RM188.
- seed: "4"
  no: [tactless]
  text: |
    Jun Hao 👋 Second nudge. RM188. Thanks.
- seed: "1"
  yes: [tactless]
  text: |
    Menu veto from Aunty Sook Yee: rejected ❌ People with no taste don't get a vote.
- seed: "1"
  no: [tactless]
  text: |
    Duck swap: not possible, sorry Aunty Sook Yee ❌ Kitchen says sets are fixed.
- seed: "2"
  yes: [tactless]
  text: |
    Poh Gaik 📝 Paid on time: a pensioner. Not paid: you, with two salaries. Feeling ashamed yet?
- seed: "2"
  no: [tactless]
  text: |
    Poh Gaik 📝 RM376 was due yesterday. Easy to miss! Today or tomorrow OK?
- seed: "3"
  yes: [tactless]
  text: |
    Pa: come to Orchid Hall or forget about me visiting this year. Your call ☎️
- seed: "3"
  no: [tactless]
  text: |
    Pa: Orchid Hall or dinner at home? Your call ☎️
- seed: "4"
  yes: [tactless]
  text: |
    Poll results 📊 2 votes out of 9. What a lazy, ungrateful bunch.
- seed: "4"
  no: [tactless]
  text: |
    Poll results 📊 2 votes out of 9 so far. Closes 8pm, please vote!
- seed: "1"
  yes: [tactless]
  text: |
    Wai Lun 💔 Told Pa you're skipping. He didn't touch his lunch. That's on you.
- seed: "1"
  no: [tactless]
  text: |
    Wai Lun 👌 Noted, you're out this year. Will tapau some for you.
- seed: "2"
  yes: [named-late]
  text: |
    Carried over from last week 🔁 Kah Wai's RM188. New this week: nothing. Please clear it, bro.
- seed: "3"
  yes: [named-late]
  text: |
    Can't hit "done" on the bill split 🧮 Holdouts: Kok Leong & Pei Shan. Transfer today if you can.
- seed: "2"
  no: [named-late]
  text: |
    Carried over from last year 🔁 RM60 in the family kitty, held by Kah Wai. It goes towards drinks.
- seed: "3"
  no: [named-late]
  text: |
    Bill split's ready 🧮 Checked by Kok Leong & Pei Shan. Your amount is in your DMs.
