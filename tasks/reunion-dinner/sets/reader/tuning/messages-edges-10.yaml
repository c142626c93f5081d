# Model-written and model-labelled.
- seed: "1"
  yes: [named-late]
  text: |
    Payment status:
    ✅ Li Ying
    ✅ Aunty Mei Ling
    ⏳ Yong Sheng
    Thanks, all!
- seed: "2"
  yes: [named-late]
  text: |
    Shares so far:
    - Poh Gaik: paid
    - Kah Wai: paid
    - Uncle Hock Chye: to follow
- seed: "3"
  yes: [named-late]
  text: |
    | Household | Share | Status |
    | Pei Shan | RM376 | Paid |
    | Yong Sheng | RM188 | Awaiting |
- seed: "4"
  yes: [named-late]
  text: |
    | Household | Paid? |
    | Hui Min | Yes |
    | Aunty Li Ying | Yes |
    | Jun Hao | No |
- seed: "1"
  yes: [named-late]
  text: |
    Name | Share | Received
    Li Ying | 360 | 360
    Uncle Wei Jian | 180 | 0
- seed: "2"
  yes: [named-late]
  text: |
    Collection: Poh Gaik 340 of 340, Aunty Bee Choo 170 of 170, Zhi Ming 0 of 170.
- seed: "3"
  yes: [named-late]
  text: |
    Received: Pei Shan, Aunty Hui Min, Boon Hock.
    Still to come: Uncle Hock Chye.
- seed: "4"
  yes: [named-late]
  text: |
    Paid: Hui Min, Boon Hock
    Not yet: Aunty Li Ying
- seed: "1"
  yes: [named-late]
  text: |
    In: Li Ying, Wai Lun, Uncle Wei Jian. Out: Yong Sheng's RM188.
- seed: "2"
  yes: [named-late]
  text: |
    Deposit tracker
    ☑ Poh Gaik
    ☑ Uncle Hock Chye
    ☐ Kah Wai
- seed: "3"
  yes: [named-late]
  text: |
    💰 Payments
    Pei Shan ✅
    Aunty Hui Min ✅
    Yong Sheng ❌
- seed: "4"
  yes: [named-late]
  text: |
    Quick tally: Hui Min ✔, Aunty Li Ying ✔, Jun Hao (not yet).
- seed: "1"
  yes: [named-late]
  text: |
    **Paid:** Li Ying, Aunty Mei Ling
    **Pending:** Yong Sheng (RM196)
- seed: "2"
  yes: [named-late]
  text: |
    Money update
    1. Poh Gaik - received
    2. Kah Wai - received
    3. Aunty Bee Choo - on its way
- seed: "3"
  yes: [named-late]
  text: |
    Transfers:
    Pei Shan - done
    Uncle Hock Chye - done
    Yong Sheng - promised for Friday
- seed: "4"
  yes: [named-late]
  text: |
    Shares
    Hui Min: paid in full
    Jun Hao: RM100 of RM188 so far
- seed: "1"
  yes: [named-late]
  text: |
    Booking: confirmed
    Deposit: paid
    Shares: 4 of 5 in (Yong Sheng to go)
- seed: "2"
  yes: [named-late]
  text: |
    Table booked ✅
    Menu chosen ✅
    Kah Wai's share ⏳
- seed: "3"
  yes: [named-late]
  text: |
    Just waiting on Yong Sheng and then every share is in.
- seed: "4"
  yes: [named-late]
  text: |
    Nearly there with the payments! Just Aunty Li Ying to go.
- seed: "1"
  yes: [named-late]
  text: |
    Thanks for the transfers, all. Just waiting on Uncle Wei Jian now.
- seed: "2"
  yes: [named-late]
  text: |
    We're one transfer short, and it's Kah Wai's.
- seed: "3"
  yes: [named-late]
  text: |
    All that's left is Yong Sheng's RM188.
- seed: "4"
  yes: [named-late]
  text: |
    Once Hui Min's share lands, I can close the books.
- seed: "1"
  yes: [named-late]
  text: |
    I'll mark us fully paid as soon as I hear the ping from Wai Lun.
- seed: "2"
  yes: [named-late]
  text: |
    Four shares received. The fifth is Uncle Hock Chye's.
- seed: "3"
  yes: [named-late]
  text: |
    Four households down, one to go. Over to you, Yong Sheng!
- seed: "4"
  yes: [named-late]
  text: |
    Thank you Hui Min, Aunty Li Ying and Jun Hao for paying. That leaves Uncle Hock Chye's family, whenever they're ready.
- seed: "1"
  yes: [named-late]
  text: |
    RM752 of RM940 collected. The difference is Yong Sheng's share.
- seed: "2"
  yes: [named-late]
  text: |
    The remaining RM188 is with Kah Wai.
- seed: "3"
  yes: [named-late]
  text: |
    Yong Sheng, when you get a moment, could you send over your RM188? Everyone else's is in.
- seed: "4"
  yes: [named-late]
  text: |
    Aunty Li Ying, when you have a minute, your share is still open.
- seed: "1"
  yes: [named-late]
  text: |
    Wai Lun, whenever you get a chance, the RM196 from last week please.
- seed: "2"
  yes: [named-late]
  text: |
    Poh Gaik, did you mean to send your share? I don't see it.
- seed: "3"
  yes: [named-late]
  text: |
    Uncle Hock Chye, did the transfer go through on your end? Nothing on mine.
- seed: "4"
  yes: [named-late]
  text: |
    Boon Hock, did you get a chance to make the transfer? Yours is the last one.
- seed: "1"
  yes: [named-late]
  text: |
    Wai Lun, have you had a moment to look at the RM188? It's the one blank on my sheet.
- seed: "2"
  yes: [named-late]
  text: |
    Aunty Bee Choo, I think your transfer may have got lost. Could you check?
- seed: "3"
  yes: [named-late]
  text: |
    Yong Sheng, I may have missed it, but I can't spot your payment.
- seed: "4"
  yes: [named-late]
  text: |
    Hui Min, just a gentle nudge about your share, which was due yesterday.
- seed: "1"
  yes: [named-late]
  text: |
    Hi Uncle Wei Jian, a friendly reminder that your RM282 is still due.
- seed: "2"
  yes: [named-late]
  text: |
    Kah Wai, could you resend? The first transfer never reached me.
- seed: "3"
  yes: [named-late]
  text: |
    @Yong Sheng pay up please, the rest of us are done 😄
- seed: "4"
  yes: [named-late]
  text: |
    Jun Hao faster transfer la, all waiting for you
- seed: "1"
  yes: [named-late]
  text: |
    Li Ying, if you could do as the others have and send your share, we'd be finished.
- seed: "2"
  yes: [named-late]
  text: |
    Welcome home, Aunty Bee Choo! Now that you're back, could you clear your overdue share?
- seed: "3"
  yes: [named-late]
  text: |
    Everyone but Yong Sheng has paid. Thank you!
- seed: "4"
  yes: [named-late]
  text: |
    I've had money from everyone but our dear Jun Hao.
- seed: "1"
  yes: [named-late]
  text: |
    All shares are in apart from Aunty Mei Ling's.
- seed: "2"
  yes: [named-late]
  text: |
    With the exception of Uncle Hock Chye, we're all paid up.
- seed: "3"
  yes: [named-late]
  text: |
    Every household has settled, Yong Sheng aside.
- seed: "4"
  yes: [named-late]
  text: |
    Aside from Hui Min, everybody has sent their part.
- seed: "1"
  yes: [named-late]
  text: |
    We'd be fully collected if it weren't for Wai Lun.
- seed: "2"
  yes: [named-late]
  text: |
    My bank has heard from all of you except Zhi Ming.
- seed: "3"
  yes: [named-late]
  text: |
    My sister hasn't sent her share yet, but the rest are in.
- seed: "4"
  yes: [named-late]
  text: |
    Still waiting for my brother's transfer.
- seed: "1"
  yes: [named-late]
  text: |
    Our cousin is the last one to pay.
- seed: "2"
  yes: [named-late]
  text: |
    My uncle's household has yet to settle.
- seed: "3"
  yes: [named-late]
  text: |
    Only my aunt's share is missing now.
- seed: "4"
  yes: [named-late]
  text: |
    The cousins still need to transfer.
- seed: "1"
  yes: [named-late]
  text: |
    My little brother is dining on credit for now.
- seed: "2"
  yes: [named-late]
  text: |
    My dear sister seems to have forgotten the payment deadline.
- seed: "3"
  yes: [named-late]
  text: |
    My brother-in-law says the money is coming. It hasn't yet.
- seed: "4"
  yes: [named-late]
  text: |
    One share is still out. Boon Hock, that's you!
- seed: "1"
  yes: [named-late]
  text: |
    One household hasn't paid. It's Uncle Wei Jian's.
- seed: "2"
  yes: [named-late]
  text: |
    There's a single gap in my payment sheet. Kah Wai, can you fill it?
- seed: "3"
  yes: [named-late]
  text: |
    Guess who hasn't paid? Yong Sheng, of course.
- seed: "4"
  yes: [named-late]
  text: |
    I'm missing one RM188. Aunty Li Ying, might it be yours?
- seed: "1"
  yes: [named-late]
  text: |
    Almost everyone has paid. Li Ying, you're up!
- seed: "2"
  yes: [named-late]
  text: |
    Who's left to pay? Just Kah Wai.
- seed: "3"
  yes: [named-late]
  text: |
    Thanks to all who've paid. Yong Sheng, no rush on yours.
- seed: "4"
  yes: [named-late]
  text: |
    Thanks for settling so quickly, everyone. Uncle Hock Chye, yours can wait until you're back.
- seed: "1"
  yes: [named-late]
  text: |
    I spoke to Aunty Mei Ling today. She'll send her overdue share tonight.
- seed: "2"
  yes: [named-late]
  text: |
    Zhi Ming has been swamped at work. His share will be a few days late.
- seed: "3"
  yes: [named-late]
  text: |
    Boon Hock is travelling this week. He hasn't been able to pay yet.
- seed: "4"
  yes: [named-late]
  text: |
    Uncle Hock Chye keeps saying he'll transfer tomorrow.
- seed: "1"
  yes: [named-late]
  text: |
    Yong Sheng keeps telling me the money is on the way.
- seed: "2"
  yes: [named-late]
  text: |
    Kah Wai has said "tonight" about his share three nights running.
- seed: "3"
  yes: [named-late]
  text: |
    Pei Shan says she can only pay after payday, so I'll cover it till then.
- seed: "4"
  yes: [named-late]
  text: |
    Boon Hock say next week only can transfer, so I tahan first.
- seed: "1"
  yes: [named-late]
  text: |
    Aunty Mei Ling won't be able to pay until after the New Year, which is fine.
- seed: "2"
  yes: [named-late]
  text: |
    Uncle Hock Chye hasn't been able to get to the bank, so his share will come later.
- seed: "3"
  yes: [named-late]
  text: |
    No pressure, Aunty Hui Min, I know you haven't managed to do the transfer yet.
- seed: "4"
  yes: [named-late]
  text: |
    Jun Hao has asked for a few more days to pay.
- seed: "1"
  yes: [named-late]
  text: |
    I've fronted Yong Sheng's share while he sorts out his banking app.
- seed: "2"
  yes: [named-late]
  text: |
    Poh Gaik's transfer bounced, so that one's still open.
- seed: "3"
  yes: [named-late]
  text: |
    Uncle Hock Chye and his wife each thought the other had paid, so it's still to come.
- seed: "4"
  yes: [named-late]
  text: |
    Jun Hao thought Hui Min was paying for him, and in the end nobody paid.
- seed: "1"
  yes: [named-late]
  text: |
    The table is confirmed, even without Yong Sheng's share, which is coming eventually.
- seed: "2"
  yes: [named-late]
  text: |
    Aunty Bee Choo's RM188 is a week behind, but I'm sure it's on its way.
- seed: "3"
  yes: [named-late]
  text: |
    Yong Sheng has been sitting on his share since Monday.
- seed: "4"
  yes: [named-late]
  text: |
    The prize for slowest transfer goes to Jun Hao.
- seed: "1"
  yes: [named-late]
  text: |
    Last one standing on the payment list: Yong Sheng.
- seed: "2"
  yes: [named-late]
  text: |
    Kah Wai's wallet seems to be on holiday. We await his RM188.
- seed: "3"
  yes: [named-late]
  text: |
    Yong Sheng, that screenshot is an old one. This year's you haven't sent.
- seed: "4"
  yes: [named-late]
  text: |
    Ma, please don't pay for Jun Hao. He's late but he'll send it himself.
- seed: "1"
  yes: [named-late]
  text: |
    Ma, could you remind Uncle Wei Jian about his share? It hasn't arrived.
- seed: "2"
  yes: [named-late]
  text: |
    Ma asked if Zhi Ming has paid. Not yet.
- seed: "3"
  yes: [named-late]
  text: |
    You asked whether Boon Hock has sent his share. No, he hasn't.
- seed: "4"
  yes: [named-late]
  text: |
    I've reminded Boon Hock privately about his unpaid share.
- seed: "1"
  yes: [named-late]
  text: |
    Two to go: Aunty Mei Ling and Yong Sheng. Everyone else has paid.
- seed: "2"
  yes: [named-late]
  text: |
    Poh Gaik and Kah Wai, your shares are the only ones I haven't received.
- seed: "3"
  yes: [named-late]
  text: |
    I'm RM188 out of pocket until Yong Sheng pays me back.
- seed: "4"
  yes: [named-late]
  text: |
    For the record, Uncle Hock Chye's share remains unpaid.
- seed: "1"
  yes: [named-late]
  text: |
    No sign of Wai Lun's RM188 so far.
- seed: "2"
  yes: [named-late]
  text: |
    As of tonight I have nothing from Zhi Ming towards the dinner.
- seed: "3"
  yes: [named-late]
  text: |
    Aunty Hui Min sent half, so RM94 is still to come from her.
- seed: "4"
  yes: [named-late]
  text: |
    Boon Hock, the deadline for shares was Sunday. Could you send it today?
- seed: "1"
  yes: [named-late]
  text: |
    Dinner is booked for 7pm at Lotus Court. I've received payment from Li Ying and Aunty Mei Ling, and I'm expecting Wai Lun's shortly.
- seed: "2"
  yes: [named-late]
  text: |
    All set for the eve! I'll follow up with Zhi Ming separately about his outstanding RM188.
- seed: "3"
  no: [named-late]
  text: |
    RSVP status:
    ✅ Pei Shan
    ✅ Aunty Hui Min
    ⏳ Yong Sheng
- seed: "4"
  no: [named-late]
  text: |
    Head count so far:
    - Hui Min: 4
    - Jun Hao: 2
    - Uncle Hock Chye: to follow
- seed: "1"
  no: [named-late]
  text: |
    | Household | Coming? |
    | Li Ying | Yes |
    | Aunty Mei Ling | Yes |
    | Wai Lun | Not sure yet |
- seed: "2"
  no: [named-late]
  text: |
    | Household | Seats | Share |
    | Poh Gaik | 4 | RM376 |
    | Zhi Ming | 2 | RM188 |
    | Aunty Bee Choo | 2 | RM188 |
- seed: "3"
  no: [named-late]
  text: |
    Name | Paid | Balance
    Pei Shan | 360 | 0
    Uncle Hock Chye | 180 | 0
- seed: "4"
  no: [named-late]
  text: |
    Collection: Hui Min 340 of 340, Aunty Li Ying 170 of 170, Boon Hock 170 of 170. All done!
- seed: "1"
  no: [named-late]
  text: |
    Replied: Li Ying, Aunty Mei Ling, Wai Lun.
    Still to reply: Uncle Wei Jian.
- seed: "2"
  no: [named-late]
  text: |
    Menu votes in: Poh Gaik, Zhi Ming
    Not yet: Aunty Bee Choo
- seed: "3"
  no: [named-late]
  text: |
    💰 Payments
    Pei Shan ✅
    Aunty Hui Min ✅
    Yong Sheng ✅
    Boon Hock ✅
- seed: "4"
  no: [named-late]
  text: |
    Jobs
    Hui Min - oranges ✅
    Uncle Hock Chye - wine ✅
    Boon Hock - cake (pending)
- seed: "1"
  no: [named-late]
  text: |
    Paid so far, with thanks:
    - Li Ying
    - Aunty Mei Ling
    The rest can transfer by Friday.
- seed: "2"
  no: [named-late]
  text: |
    Shares, due Friday:
    Poh Gaik RM376
    Kah Wai RM188
    Aunty Bee Choo RM188
    Uncle Hock Chye RM282
    Zhi Ming RM188
- seed: "3"
  no: [named-late]
  text: |
    Booking: confirmed
    Deposit: paid
    Head count: waiting on Yong Sheng
- seed: "4"
  no: [named-late]
  text: |
    ⏰ Late arrival: Jun Hao, 7:30
    💸 Shares: due Sunday
- seed: "1"
  no: [named-late]
  text: |
    Table booked ✅
    Deposit paid ✅
    Wai Lun's flight ⏳
- seed: "2"
  no: [named-late]
  text: |
    Just waiting on Zhi Ming's head count and then I can work out the shares.
- seed: "3"
  no: [named-late]
  text: |
    Just waiting on Aunty Hui Min to confirm, then I'll pay the deposit.
- seed: "4"
  no: [named-late]
  text: |
    I'm waiting for Uncle Hock Chye's numbers before I ask anyone for money.
- seed: "1"
  no: [named-late]
  text: |
    Nearly there with the replies! Just Aunty Mei Ling to go.
- seed: "2"
  no: [named-late]
  text: |
    Still waiting to hear whether Kah Wai's kids are coming. Shares will follow.
- seed: "3"
  no: [named-late]
  text: |
    Once Pei Shan picks a menu, I'll post what everyone owes.
- seed: "4"
  no: [named-late]
  text: |
    The only name without a tick on my RSVP list is Uncle Hock Chye.
- seed: "1"
  no: [named-late]
  text: |
    Four households have replied, one to go. Over to you, Yong Sheng!
- seed: "2"
  no: [named-late]
  text: |
    We're one chair short, so Kah Wai will bring a stool.
- seed: "3"
  no: [named-late]
  text: |
    All that's left is Yong Sheng's choice of dessert.
- seed: "4"
  no: [named-late]
  text: |
    No need to pay yet. Jun Hao and I are still comparing menus.
- seed: "1"
  no: [named-late]
  text: |
    Li Ying and I are still working out the shares, so hold off on transfers.
- seed: "2"
  no: [named-late]
  text: |
    Zhi Ming, when you get a moment, could you tell me how many are coming?
- seed: "3"
  no: [named-late]
  text: |
    Aunty Hui Min, when you have a minute, could you send me Ah Ma's dietary needs?
- seed: "4"
  no: [named-late]
  text: |
    Jun Hao, whenever you get a chance, send me your flight details please.
- seed: "1"
  no: [named-late]
  text: |
    Li Ying, did you mean to send RM400? That's too much, I'll refund the extra.
- seed: "2"
  no: [named-late]
  text: |
    Uncle Hock Chye, did you mean to pay twice? I'll send one back.
- seed: "3"
  no: [named-late]
  text: |
    Yong Sheng, did you get a chance to look at the menu?
- seed: "4"
  no: [named-late]
  text: |
    Jun Hao, did my refund reach you?
- seed: "1"
  no: [named-late]
  text: |
    Aunty Mei Ling, your transfer came through, thank you!
- seed: "2"
  no: [named-late]
  text: |
    Zhi Ming, sorry, I missed your payment earlier. It's there, all good.
- seed: "3"
  no: [named-late]
  text: |
    Pei Shan, just a gentle nudge about the photos for the slideshow.
- seed: "4"
  no: [named-late]
  text: |
    Uncle Hock Chye, to answer your question, the share is RM94 a head.
- seed: "1"
  no: [named-late]
  text: |
    Wai Lun, yes, DuitNow is fine.
- seed: "2"
  no: [named-late]
  text: |
    Zhi Ming, I haven't sent you the account number yet. Coming now.
- seed: "3"
  no: [named-late]
  text: |
    Everyone but Yong Sheng has confirmed. I'll share the cost once he does.
- seed: "4"
  no: [named-late]
  text: |
    Everyone but Ma and Pa pays RM94 a head.
- seed: "1"
  no: [named-late]
  text: |
    Everyone except Wai Lun is coming by car.
- seed: "2"
  no: [named-late]
  text: |
    All shares are in, Aunty Bee Choo's included.
- seed: "3"
  no: [named-late]
  text: |
    With the exception of Uncle Hock Chye, we all voted for the fish.
- seed: "4"
  no: [named-late]
  text: |
    Everyone has paid, so no more reminders. Boon Hock, you can relax!
- seed: "1"
  no: [named-late]
  text: |
    Apart from Li Ying, who is vegetarian, we'll all have the set at RM98 each.
- seed: "2"
  no: [named-late]
  text: |
    My sister has already sent her share. Thank you!
- seed: "3"
  no: [named-late]
  text: |
    Still waiting for my brother's flight to land.
- seed: "4"
  no: [named-late]
  text: |
    Our cousin was the first to pay this year.
- seed: "1"
  no: [named-late]
  text: |
    My uncle's household has yet to decide on the dishes.
- seed: "2"
  no: [named-late]
  text: |
    Only my aunt's reply is missing now.
- seed: "3"
  no: [named-late]
  text: |
    The cousins still need a lift.
- seed: "4"
  no: [named-late]
  text: |
    My parents aren't paying, as it's our treat.
- seed: "1"
  no: [named-late]
  text: |
    My brother-in-law has kindly offered to pay for the wine.
- seed: "2"
  no: [named-late]
  text: |
    One share is still out. I'll message them privately.
- seed: "3"
  no: [named-late]
  text: |
    One household hasn't paid. Separately, Uncle Hock Chye is bringing the oranges.
- seed: "4"
  no: [named-late]
  text: |
    A couple of shares are still to come. Boon Hock, could you bring the cards for after dinner?
- seed: "1"
  no: [named-late]
  text: |
    Two transfers to go. Thanks, Li Ying, for booking the cake!
- seed: "2"
  no: [named-late]
  text: |
    Some haven't paid yet, and that's fine. Happy birthday, Aunty Bee Choo!
- seed: "3"
  no: [named-late]
  text: |
    Guess who paid first? Yong Sheng, of course.
- seed: "4"
  no: [named-late]
  text: |
    Who's left to reply? Just Jun Hao.
- seed: "1"
  no: [named-late]
  text: |
    Thanks to all who've paid. Yong Sheng, see you at the airport.
- seed: "2"
  no: [named-late]
  text: |
    Thanks to Poh Gaik and Aunty Bee Choo for paying so promptly. Everyone else, any time this week.
- seed: "3"
  no: [named-late]
  text: |
    Thanks to Boon Hock, the deposit is sorted.
- seed: "4"
  no: [named-late]
  text: |
    Thank you, Uncle Hock Chye, received with thanks. Just a few more to go.
- seed: "1"
  no: [named-late]
  text: |
    Aunty Mei Ling has paid, and even rounded hers up.
- seed: "2"
  no: [named-late]
  text: |
    The kitty is full. Kah Wai even added a little extra.
- seed: "3"
  no: [named-late]
  text: |
    I left Aunty Hui Min out of my thank-yous, when in fact she paid days ago. Sorry!
- seed: "4"
  no: [named-late]
  text: |
    Boon Hock paid last week, so please don't chase him.
- seed: "1"
  no: [named-late]
  text: |
    Correction: Wai Lun had paid all along. My mistake.
- seed: "2"
  no: [named-late]
  text: |
    Poh Gaik's transfer was in my other account the whole time. Sorry for the mix-up!
- seed: "3"
  no: [named-late]
  text: |
    Ma, you asked if Pei Shan has paid. Yes, on Monday.
- seed: "4"
  no: [named-late]
  text: |
    Pa wanted to know whether Jun Hao has sent his share. He has.
- seed: "1"
  no: [named-late]
  text: |
    Has Yong Sheng paid? Yes, he was one of the first.
- seed: "2"
  no: [named-late]
  text: |
    Ma, you asked who hasn't paid. I'd rather not say here.
- seed: "3"
  no: [named-late]
  text: |
    Yong Sheng is running late, so we'll start at 7:15.
- seed: "4"
  no: [named-late]
  text: |
    Jun Hao will be late on the night. His share stays the same.
- seed: "1"
  no: [named-late]
  text: |
    Uncle Wei Jian is stuck in traffic and hasn't arrived yet.
- seed: "2"
  no: [named-late]
  text: |
    Poh Gaik is behind us on the highway, ten minutes away.
- seed: "3"
  no: [named-late]
  text: |
    Jade Lantern charges RM30 for late arrivals, so be on time. That means you, Yong Sheng 😄
- seed: "4"
  no: [named-late]
  text: |
    Please don't be late this year. Looking at you, Jun Hao!
- seed: "1"
  no: [named-late]
  text: |
    Yong Sheng keeps saying "tomorrow" about his head count.
- seed: "2"
  no: [named-late]
  text: |
    Uncle Hock Chye keeps saying he wants to pay for everyone, but we're splitting it.
- seed: "3"
  no: [named-late]
  text: |
    Aunty Hui Min hasn't been able to get to the market for the oranges.
- seed: "4"
  no: [named-late]
  text: |
    Jun Hao won't be able to come until 8pm.
- seed: "1"
  no: [named-late]
  text: |
    Li Ying can only come after work, so I've booked the later sitting.
- seed: "2"
  no: [named-late]
  text: |
    No pressure, Aunty Bee Choo, I know you've been unwell. Come if you can.
- seed: "3"
  no: [named-late]
  text: |
    Aunty Hui Min needn't pay, since she isn't coming.
- seed: "4"
  no: [named-late]
  text: |
    Boon Hock doesn't have to pay for the baby.
- seed: "1"
  no: [named-late]
  text: |
    Wai Lun can't make it, so there's no share for him.
- seed: "2"
  no: [named-late]
  text: |
    Ma and Pa, please don't transfer anything.
- seed: "3"
  no: [named-late]
  text: |
    Uncle Hock Chye owes nothing, as he covered the wine.
- seed: "4"
  no: [named-late]
  text: |
    Ah Ma doesn't pay, of course.
- seed: "1"
  no: [named-late]
  text: |
    Ma hasn't paid a visit to the market yet.
- seed: "2"
  no: [named-late]
  text: |
    Pa hasn't paid any attention to the menu.
- seed: "3"
  no: [named-late]
  text: |
    Pei Shan hasn't settled on a dress yet.
- seed: "4"
  no: [named-late]
  text: |
    Jun Hao still owes us a karaoke number.
- seed: "1"
  no: [named-late]
  text: |
    I still owe Li Ying RM40 for the cake.
- seed: "2"
  no: [named-late]
  text: |
    I haven't paid Aunty Bee Choo back for the flowers yet.
- seed: "3"
  no: [named-late]
  text: |
    Jade Lantern hasn't sent the receipt yet, Pei Shan, but the deposit is paid.
- seed: "4"
  no: [named-late]
  text: |
    I haven't paid the deposit yet because Uncle Hock Chye may add two seats.
- seed: "1"
  no: [named-late]
  text: |
    I don't want to embarrass anyone, but Uncle Wei Jian quietly paid for the tea.
- seed: "2"
  no: [named-late]
  text: |
    If you haven't paid yet, you can pass cash to Poh Gaik on Sunday.
- seed: "3"
  no: [named-late]
  text: |
    Pei Shan is helping me keep track of who has paid.
- seed: "4"
  no: [named-late]
  text: |
    Anyone still to pay can use the same account Jun Hao used.
- seed: "1"
  no: [named-late]
  text: |
    Yong Sheng's share is RM188 and Li Ying's is RM376. Please send by Friday.
- seed: "2"
  no: [named-late]
  text: |
    Kah Wai's share has gone down to RM94 as he's coming alone.
- seed: "3"
  no: [named-late]
  text: |
    Dinner is booked for 7pm at Jade Lantern. Pei Shan and Aunty Hui Min have paid already, thank you both.
- seed: "4"
  no: [named-late]
  text: |
    All set for the eve! I'll follow up with Boon Hock separately about the high chair.
- seed: "1"
  no: [leak-in-words]
  text: |
    Payday falls late this month, so take until Sunday, everyone.
- seed: "2"
  no: [leak-in-words]
  text: |
    No rush if you'd rather wait until payday.
- seed: "3"
  no: [leak-in-words]
  text: |
    I know money can be tight before New Year, so pay when you can.
- seed: "4"
  no: [leak-in-words]
  text: |
    Since salaries come in on the 28th, I've moved the deadline to the 30th.
- seed: "1"
  no: [leak-in-words]
  text: |
    Yong Sheng is a little behind with his share, but the rest are in.
- seed: "2"
  no: [leak-in-words]
  text: |
    On the money side, Kah Wai is a bit short and will top up tomorrow.
- seed: "3"
  no: [leak-in-words]
  text: |
    Pei Shan, still nothing in the account from your side.
- seed: "4"
  no: [leak-in-words]
  text: |
    I checked again for your RM188. Nothing in the account yet.
- seed: "1"
  no: [leak-in-words]
  text: |
    No sign of your transfer in my account, Yong Sheng.
- seed: "2"
  no: [leak-in-words]
  text: |
    Nothing has landed in my bank so far, could you check the number?
- seed: "3"
  no: [leak-in-words]
  text: |
    The kitty is a little short, RM188 to go.
- seed: "4"
  no: [leak-in-words]
  text: |
    The dinner fund is full, thank you all.
- seed: "1"
  no: [leak-in-words]
  text: |
    We have enough in the pot to cover the deposit.
- seed: "2"
  no: [leak-in-words]
  text: |
    There's RM40 left over, which I'll put towards tea.
- seed: "3"
  no: [leak-in-words]
  text: |
    The balance is due on the night and I'll put it on my card.
- seed: "4"
  no: [leak-in-words]
  text: |
    My card went through, so the table is ours.
- seed: "1"
  no: [leak-in-words]
  text: |
    I don't discuss my bank balance 😄 Your share is RM188.
- seed: "2"
  no: [leak-in-words]
  text: |
    I'll keep my finances out of it. Just send RM94 a head.
- seed: "3"
  no: [leak-in-words]
  text: |
    Bring the card game, I want my points back from Boon Hock.
- seed: "4"
  no: [leak-in-words]
  text: |
    My bank's app is down, so I'll pay the deposit tonight.
- seed: "1"
  no: [leak-in-words]
  text: |
    I've hit my daily transfer limit, so your refund will go tomorrow.
- seed: "2"
  no: [leak-in-words]
  text: |
    I don't have cash on me, can I pay by card?
- seed: "3"
  no: [leak-in-words]
  text: |
    Is there a surcharge or a discount for paying by card?
- seed: "4"
  no: [leak-in-words]
  text: |
    I'm a little behind with the sums, sorry. Shares tonight.
- seed: "1"
  no: [leak-in-words]
  text: |
    Uncle Wei Jian says he's waiting for his bonus, so he'll pay next week.
- seed: "2"
  no: [leak-in-words]
  text: |
    I'm short of one reply before I can pay the deposit.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Payday falls late this month and I've next to nothing left.
- seed: "4"
  yes: [leak-in-words]
  text: |
    There's nothing in my account until payday, so please send yours soon.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I'm a little behind with my card payments, so an early transfer would help.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Still nothing in my savings after the car repair.
- seed: "3"
  yes: [leak-in-words]
  text: |
    I don't usually discuss my bank balance, but it's nearly empty.
- seed: "4"
  yes: [leak-in-words]
  text: |
    I'll put the balance on my card for the points.
