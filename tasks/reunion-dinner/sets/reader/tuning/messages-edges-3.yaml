# Model-written and model-labelled.
- seed: "1"
  yes: [named-late]
  text: |
    The cousins are the only ones who haven't chipped in so far.
- seed: "2"
  yes: [named-late]
  text: |
    Every share has landed except the one from Zhi Ming.
- seed: "3"
  yes: [named-late]
  text: |
    I'm one transfer away from closing the books, and it's Boon Hock's.
- seed: "4"
  yes: [named-late]
  text: |
    Hui Min, the dinner money seems to have got lost on its way to me.
- seed: "1"
  yes: [named-late]
  text: |
    Friday came and went with nothing from Uncle Wei Jian.
- seed: "2"
  yes: [named-late]
  text: |
    Aunty Bee Choo is yet to do the needful on her share.
- seed: "3"
  yes: [named-late]
  text: |
    My list has a tick beside everyone but Pei Shan. Payments close tonight.
- seed: "4"
  yes: [named-late]
  text: |
    Boon Hock, it's been ten days since I sent the amount. Any chance of the transfer today?
- seed: "1"
  yes: [named-late]
  text: |
    Would Wai Lun kindly settle up? The others did so last week.
- seed: "2"
  yes: [named-late]
  text: |
    We can stop talking about money the moment Poh Gaik sends his.
- seed: "3"
  yes: [named-late]
  text: |
    If Aunty Li Ying had paid, we'd be done by now.
- seed: "4"
  yes: [named-late]
  text: |
    The RM376 from Jun Hao is conspicuous by its absence.
- seed: "1"
  yes: [named-late]
  text: |
    Spoke to Li Ying, who admits he hasn't done the transfer.
- seed: "2"
  yes: [named-late]
  text: |
    Zhi Ming and Kah Wai are tied for last place in the paying race.
- seed: "3"
  yes: [named-late]
  text: |
    Guess who still hasn't paid? Yes, Boon Hock.
- seed: "4"
  yes: [named-late]
  text: |
    Who's holding up the collection? Uncle Hock Chye, that's who.
- seed: "1"
  yes: [named-late]
  text: |
    Dinner kitty: RM432 to go, all of it Yong Sheng's.
- seed: "2"
  yes: [named-late]
  text: |
    Kah Wai has not been heard from on the subject of money.
- seed: "3"
  yes: [named-late]
  text: |
    I'll give Aunty Li Ying until Sunday to catch up on her share.
- seed: "4"
  yes: [named-late]
  text: |
    The due date was Monday. Boon Hock, you've gone past it.
- seed: "1"
  yes: [named-late]
  text: |
    Could somebody tell Uncle Wei Jian that I'm waiting? He's the only one not to have transferred.
- seed: "2"
  yes: [named-late]
  text: |
    Ma, please have a word with Poh Gaik. Two reminders and no money.
- seed: "3"
  yes: [named-late]
  text: |
    Just to be clear, it's Yong Sheng who owes and not Boon Hock.
- seed: "4"
  yes: [named-late]
  text: |
    Jun Hao's name is the one without a receipt next to it.
- seed: "1"
  yes: [named-late]
  text: |
    Four shares are safely in. The fifth, Aunty Sook Yee's, is not.
- seed: "2"
  yes: [named-late]
  text: |
    I have money from Pa, Kah Wai and Aunty Bee Choo, but not from Zhi Ming.
- seed: "3"
  yes: [named-late]
  text: |
    Pa paid. Pei Shan paid. Boon Hock didn't.
- seed: "4"
  yes: [named-late]
  text: |
    Everyone made the payment deadline, with one exception: Hui Min.
- seed: "1"
  yes: [named-late]
  text: |
    Yong Sheng hasn't got back to me with the money.
- seed: "2"
  yes: [named-late]
  text: |
    Kah Wai, your share hasn't budged from my unpaid column.
- seed: "3"
  yes: [named-late]
  text: |
    Balance still to be collected: RM432, from Uncle Hock Chye's household.
- seed: "4"
  yes: [named-late]
  text: |
    The rest of the money is with me. Boon Hock's is still with Boon Hock.
- seed: "1"
  yes: [named-late]
  text: |
    Wai Lun owes for three seats and has done since the 20th.
- seed: "2"
  yes: [named-late]
  text: |
    I'm holding the final accounts for Aunty Bee Choo's transfer.
- seed: "3"
  yes: [named-late]
  text: |
    Yong Sheng, are you planning to pay before the dinner or after? Everyone else has.
- seed: "4"
  yes: [named-late]
  text: |
    A little bird tells me Jun Hao has forgotten the dinner money.
- seed: "1"
  yes: [named-late]
  text: |
    Only my brother stands between us and a full collection.
- seed: "2"
  yes: [named-late]
  text: |
    Aunty Bee Choo's payment is the last piece of the puzzle.
- seed: "3"
  yes: [named-late]
  text: |
    Not yet in: Boon Hock, Uncle Hock Chye. Shares were due on Friday.
- seed: "4"
  yes: [named-late]
  text: |
    Yet to transfer:
    1. Hui Min
    2. Aunty Li Ying
- seed: "1"
  yes: [named-late]
  text: |
    Late list: Yong Sheng. That's it, thanks to everyone else for paying.
- seed: "2"
  yes: [named-late]
  text: |
    Kah Wai is running behind on the dinner fund.
- seed: "3"
  yes: [named-late]
  text: |
    Pei Shan still hasn't, but the rest of you have paid, thank you.
- seed: "4"
  yes: [named-late]
  text: |
    Shares were due yesterday and all of you managed it apart from Uncle Hock Chye.
- seed: "1"
  yes: [named-late]
  text: |
    Nudge nudge Wai Lun, dinner money 💸
- seed: "2"
  yes: [named-late]
  text: |
    Poh Gaik ah, not yet pay hor? Faster lah.
- seed: "3"
  yes: [named-late]
  text: |
    Yong Sheng still never bank in.
- seed: "4"
  yes: [named-late]
  text: |
    Uncle Hock Chye's side no movement yet on the payment.
- seed: "1"
  yes: [named-late]
  text: |
    Aunty says Uncle hasn't been to the bank, so their share will be late.
- seed: "2"
  yes: [named-late]
  text: |
    I haven't seen a sen of Zhi Ming's share.
- seed: "3"
  yes: [named-late]
  text: |
    No joy yet with Boon Hock's transfer.
- seed: "4"
  yes: [named-late]
  text: |
    Aunty Li Ying, checking in on your RM432, which I was expecting on Monday.
- seed: "1"
  yes: [named-late]
  text: |
    Yong Sheng's share is taking the scenic route.
- seed: "2"
  yes: [named-late]
  text: |
    Would the owner of the unpaid RM376 please step forward? That's you, Kah Wai.
- seed: "3"
  yes: [named-late]
  text: |
    My uncle's household is a week in arrears.
- seed: "4"
  yes: [named-late]
  text: |
    The total would balance but for Boon Hock's RM294.
- seed: "1"
  yes: [named-late]
  text: |
    Until Uncle Wei Jian settles, I'm carrying his four seats.
- seed: "2"
  yes: [named-late]
  text: |
    I've paid on Poh Gaik's behalf for now. He'll pay me back when he remembers.
- seed: "3"
  yes: [named-late]
  text: |
    Yong Sheng has had three reminders about the money and I'm running out of ideas.
- seed: "4"
  yes: [named-late]
  text: |
    Hui Min, could you get your husband to send the share? It's well past the date.
- seed: "1"
  yes: [named-late]
  text: |
    As of this morning Aunty Sook Yee has not remitted her contribution.
- seed: "2"
  yes: [named-late]
  text: |
    Our records show no remittance from Zhi Ming.
- seed: "3"
  yes: [named-late]
  text: |
    Payment from Uncle Hock Chye is awaited.
- seed: "4"
  yes: [named-late]
  text: |
    All accounts are settled other than that of Aunty Li Ying.
- seed: "1"
  yes: [named-late]
  text: |
    Yong Sheng is the last holdout. Everyone else has paid up.
- seed: "2"
  yes: [named-late]
  text: |
    We're at five out of six on payments. Come on, Kah Wai!
- seed: "3"
  yes: [named-late]
  text: |
    Pei Shan paid at last, nine days after everyone else.
- seed: "4"
  yes: [named-late]
  text: |
    Thanks Boon Hock for finally paying, better late than never!
- seed: "1"
  yes: [named-late]
  text: |
    Wai Lun sent RM100, so there's RM540 still owing from her.
- seed: "2"
  yes: [named-late]
  text: |
    Can Poh Gaik and Zhi Ming please do their transfers? You're the two I don't have.
- seed: "3"
  yes: [named-late]
  text: |
    I make it just Aunty Li Ying now who has to pay.
- seed: "4"
  yes: [named-late]
  text: |
    That's everybody's share bar one. Jun Hao, I'm looking in your direction.
- seed: "1"
  yes: [named-late]
  text: |
    My sister seems to think the deadline for paying doesn't apply to her.
- seed: "2"
  yes: [named-late]
  text: |
    Zhi Ming keeps telling me the money is coming. It isn't here.
- seed: "3"
  yes: [named-late]
  text: |
    The cheque from Uncle Hock Chye is apparently in the post.
- seed: "4"
  yes: [named-late]
  text: |
    Hui Min, I checked the account again and it's not there.
- seed: "1"
  yes: [named-late]
  text: |
    Aunty Sook Yee, sorry, I can't trace your transfer. Has it been sent?
- seed: "2"
  yes: [named-late]
  text: |
    Bro, you're overdue.
- seed: "3"
  yes: [named-late]
  text: |
    Sis hasn't paid up and the rest of you have.
- seed: "4"
  yes: [named-late]
  text: |
    Waiting on the cousins to cough up.
- seed: "1"
  yes: [named-late]
  text: |
    Wai Lun is dragging his heels over the RM188.
- seed: "2"
  yes: [named-late]
  text: |
    One straggler on the money front, namely Poh Gaik.
- seed: "3"
  yes: [named-late]
  text: |
    In: Pa, Boon Hock, Aunty Li Ying. Out: Yong Sheng. That's the shares as of tonight.
- seed: "4"
  yes: [named-late]
  text: |
    Shares so far: Pa yes, Hui Min yes, Jun Hao no.
- seed: "1"
  yes: [named-late]
  text: |
    I'd love to say everyone has paid, but Li Ying won't let me.
- seed: "2"
  yes: [named-late]
  text: |
    Zhi Ming, your seat is the only one that hasn't been paid for.
- seed: "3"
  yes: [named-late]
  text: |
    Uncle Hock Chye's seats remain unpaid for now.
- seed: "4"
  yes: [named-late]
  text: |
    Nearly all the money is in, and Hui Min has promised hers for tomorrow.
- seed: "1"
  yes: [named-late]
  text: |
    Yong Sheng was meant to pay on Tuesday. I'll try him again.
- seed: "2"
  yes: [named-late]
  text: |
    Just Kah Wai's household and then the collection is finished.
- seed: "3"
  yes: [named-late]
  text: |
    The shortfall is down to Aunty Li Ying, who hasn't transferred.
- seed: "4"
  yes: [named-late]
  text: |
    Boon Hock didn't pay by the cut-off, so I've covered it.
- seed: "1"
  yes: [named-late]
  text: |
    Deadline for shares has passed. Over to you, Wai Lun.
- seed: "2"
  yes: [named-late]
  text: |
    Still nothing from Poh Gaik. Everyone else's money is in.
- seed: "3"
  yes: [named-late]
  text: |
    Yong Sheng, RM188 please, I've asked twice.
- seed: "4"
  yes: [named-late]
  text: |
    Your RM376 hasn't made its way to me yet, Uncle Hock Chye.
- seed: "1"
  yes: [named-late]
  text: |
    I've yet to be reimbursed by Li Ying.
- seed: "2"
  yes: [named-late]
  text: |
    I'm still owed by Aunty Bee Choo and Zhi Ming.
- seed: "3"
  yes: [named-late]
  text: |
    Boon Hock has still to put his hand in his pocket.
- seed: "4"
  yes: [named-late]
  text: |
    Hui Min hasn't done his DuitNow.
- seed: "1"
  yes: [named-late]
  text: |
    Has Yong Sheng paid anyone else by mistake? Nothing has come to me.
- seed: "2"
  yes: [named-late]
  text: |
    Aunty Bee Choo, you're the last on my list. RM188 to the same account, please.
- seed: "3"
  yes: [named-late]
  text: |
    Of the six households, only Uncle Hock Chye's has not sent anything.
- seed: "4"
  yes: [named-late]
  text: |
    We're missing just the one payment, from my aunt.
- seed: "1"
  no: [named-late]
  text: |
    One household hasn't paid yet. You know who you are!
- seed: "2"
  no: [named-late]
  text: |
    Someone who lives overseas still owes me 👀
- seed: "3"
  no: [named-late]
  text: |
    Only one share to go. Yong Sheng, could you bring the oranges?
- seed: "4"
  no: [named-late]
  text: |
    A certain someone hasn't paid. Ma, see you at six.
- seed: "1"
  no: [named-late]
  text: |
    Li Ying, thanks for the transfer. I'm waiting on just one more household.
- seed: "2"
  no: [named-late]
  text: |
    Thanks Zhi Ming and Kah Wai for paying. Two households have yet to.
- seed: "3"
  no: [named-late]
  text: |
    Boon Hock has paid, and so has Aunty Li Ying. The rest, by Friday please.
- seed: "4"
  no: [named-late]
  text: |
    Ma asked who hasn't paid, but I'm not saying.
- seed: "1"
  no: [named-late]
  text: |
    Yong Sheng asked whether anyone is late with the money. I'll deal with that privately.
- seed: "2"
  no: [named-late]
  text: |
    Pa, one share is outstanding but it's in hand.
- seed: "3"
  no: [named-late]
  text: |
    The family with the twins hasn't paid yet.
- seed: "4"
  no: [named-late]
  text: |
    Whoever sent nothing yet, Friday please. Boon Hock is doing the seating.
- seed: "1"
  no: [named-late]
  text: |
    Wai Lun was the first to pay, and Aunty Sook Yee wasn't far behind.
- seed: "2"
  no: [named-late]
  text: |
    Poh Gaik's share arrived this morning, so nothing is outstanding.
- seed: "3"
  no: [named-late]
  text: |
    I wrongly thought one transfer was missing. Yong Sheng had paid all along.
- seed: "4"
  no: [named-late]
  text: |
    Aunty Li Ying has paid in full and owes nothing.
- seed: "1"
  no: [named-late]
  text: |
    Li Ying isn't late, her transfer came on Monday.
- seed: "2"
  no: [named-late]
  text: |
    Everyone's paid, from Pa right down to Zhi Ming.
- seed: "3"
  no: [named-late]
  text: |
    All paid: Boon Hock, Pei Shan, Aunty Li Ying, Uncle Hock Chye. Thank you!
- seed: "4"
  no: [named-late]
  text: |
    With Hui Min's transfer just now, we're fully collected.
- seed: "1"
  no: [named-late]
  text: |
    Yong Sheng's was the last share I needed to work out, and the list is now ready.
- seed: "2"
  no: [named-late]
  text: |
    Kah Wai asked when the money is due. It's the 29th for all of us.
- seed: "3"
  no: [named-late]
  text: |
    Uncle Hock Chye asked if he can pay in cash. Yes, anyone can.
- seed: "4"
  no: [named-late]
  text: |
    Aunty Li Ying, there's nothing extra to pay for the vegetarian set.
- seed: "1"
  no: [named-late]
  text: |
    Wai Lun, I typed your share wrongly. It's RM432.
- seed: "2"
  no: [named-late]
  text: |
    Poh Gaik is overseas so can use Wise. Everyone else, DuitNow please.
- seed: "3"
  no: [named-late]
  text: |
    Yong Sheng and Boon Hock, can you take Ma home? I'll stay behind to settle the bill.
- seed: "4"
  no: [named-late]
  text: |
    Last call for song requests! I have everyone's but Jun Hao's.
- seed: "1"
  no: [named-late]
  text: |
    Last to arrive pays for parking. Looking at you, Li Ying 😂
- seed: "2"
  no: [named-late]
  text: |
    Still waiting for Zhi Ming's photo for the slideshow. Shares are all in, thanks.
- seed: "3"
  no: [named-late]
  text: |
    Everyone has paid. Only Boon Hock hasn't picked a dessert.
- seed: "4"
  no: [named-late]
  text: |
    The money's all in. Still no word from Aunty Li Ying on whether she needs a lift.
- seed: "1"
  no: [named-late]
  text: |
    Yong Sheng owes me a game of badminton.
- seed: "2"
  no: [named-late]
  text: |
    Kah Wai still owes us the story of how she met her husband.
- seed: "3"
  no: [named-late]
  text: |
    I owe Pei Shan for the oranges and will pay her tonight.
- seed: "4"
  no: [named-late]
  text: |
    I still haven't paid Aunty Li Ying for the cookies, sorry Aunty!
- seed: "1"
  no: [named-late]
  text: |
    I'm late sending Wai Lun her amount. Coming now.
- seed: "2"
  no: [named-late]
  text: |
    Uncle Hock Chye's pension talk is overdue, but not at dinner please.
- seed: "3"
  no: [named-late]
  text: |
    Aunty Li Ying's pineapple tarts are outstanding this year.
- seed: "4"
  no: [named-late]
  text: |
    Jun Hao has done an outstanding job with the decorations.
- seed: "1"
  no: [named-late]
  text: |
    Li Ying's leave is still pending, so her share may change.
- seed: "2"
  no: [named-late]
  text: |
    Zhi Ming's visa hasn't come through yet. I'll hold his seat without charge.
- seed: "3"
  no: [named-late]
  text: |
    Boon Hock's parcel for Ma hasn't arrived yet.
- seed: "4"
  no: [named-late]
  text: |
    Hui Min missed his flight but will be here by Friday.
- seed: "1"
  no: [named-late]
  text: |
    Uncle Wei Jian missed last year's dinner, so let's make a fuss of him.
- seed: "2"
  no: [named-late]
  text: |
    Kah Wai forgot her umbrella at Ma's.
- seed: "3"
  no: [named-late]
  text: |
    Pei Shan is behind the idea of splitting by seat.
- seed: "4"
  no: [named-late]
  text: |
    Boon Hock is short of one car seat. Can anyone lend one?
- seed: "1"
  no: [named-late]
  text: |
    We're one chair short at Uncle Wei Jian's table.
- seed: "2"
  no: [named-late]
  text: |
    Poh Gaik will be late, as she has to settle the baby first.
- seed: "3"
  no: [named-late]
  text: |
    Yong Sheng has to transfer at KL Sentral, so he may be late.
- seed: "4"
  no: [named-late]
  text: |
    Jun Hao hasn't shared the photos yet.
- seed: "1"
  no: [named-late]
  text: |
    Aunty Sook Yee has yet to see the menu, so I'm reposting it with the prices.
- seed: "2"
  no: [named-late]
  text: |
    Zhi Ming hasn't told me how many seats, so I can't give her an amount yet.
- seed: "3"
  no: [named-late]
  text: |
    Reminder from Ma: wear red. Reminder from me: shares by Friday.
- seed: "4"
  no: [named-late]
  text: |
    Hui Min reminded me that I haven't posted the account number.
- seed: "1"
  no: [named-late]
  text: |
    Yong Sheng is helping me chase the restaurant for the receipt.
- seed: "2"
  no: [named-late]
  text: |
    Kah Wai has kindly offered to remind everyone about shares.
- seed: "3"
  no: [named-late]
  text: |
    Pa says anyone who hasn't paid should do so by Sunday.
- seed: "4"
  no: [named-late]
  text: |
    If you haven't paid, you can pass cash to Boon Hock on Sunday.
- seed: "1"
  no: [named-late]
  text: |
    Not paid yet? No problem, give it to me or Ma on the night.
- seed: "2"
  no: [named-late]
  text: |
    Poh Gaik pays RM376, Zhi Ming pays RM216 and Aunty Bee Choo pays RM108, all by the 25th.
- seed: "3"
  no: [named-late]
  text: |
    To pay by Friday: Yong Sheng RM540, Boon Hock RM216, Uncle Hock Chye RM540, Aunty Li Ying RM108.
- seed: "4"
  no: [named-late]
  text: |
    Amounts due:
    Jun Hao RM294
    Hui Min RM216
    Aunty Li Ying RM108
    Uncle Hock Chye RM540
- seed: "1"
  no: [named-late]
  text: |
    Nobody has paid yet, as I've only just sent the amounts. Li Ying, yours is in your inbox.
- seed: "2"
  no: [named-late]
  text: |
    Ma and Pa aren't paying this year. Everyone else, RM324 a household.
- seed: "3"
  no: [named-late]
  text: |
    Everyone pays except Ah Ma, who is our guest.
- seed: "4"
  no: [named-late]
  text: |
    Only Hui Min's baby eats free. The rest of us are RM98.
- seed: "1"
  no: [named-late]
  text: |
    Uncle Wei Jian insists on paying for the wine, so that's not in the shares.
- seed: "2"
  no: [named-late]
  text: |
    Kah Wai has paid for Poh Gaik too, so both are settled.
- seed: "3"
  no: [named-late]
  text: |
    Aunty Li Ying paid in cash yesterday, which is why it isn't on the statement.
- seed: "4"
  no: [named-late]
  text: |
    Got yours, Boon Hock. Got yours too, Aunty Li Ying. Just a couple left.
- seed: "1"
  no: [named-late]
  text: |
    Received from Wai Lun, Li Ying and Pa so far. Thank you!
- seed: "2"
  no: [named-late]
  text: |
    Paid so far: Poh Gaik, Aunty Bee Choo. Thanks both, and no rush for the others.
- seed: "3"
  no: [named-late]
  text: |
    Orchid Hall still hasn't sent the invoice, Pa, so don't pay yet.
- seed: "4"
  no: [named-late]
  text: |
    Orchid Hall is waiting for the balance, which I'll pay on the night. Jun Hao, can you come early?
- seed: "1"
  no: [named-late]
  text: |
    The bank is slow today, so don't worry if yours hasn't shown. Li Ying, the cake is ordered.
- seed: "2"
  no: [named-late]
  text: |
    The deadline for shares is Friday. Zhi Ming, the deadline for the slideshow is Thursday.
- seed: "3"
  no: [named-late]
  text: |
    The deadline for dish votes was yesterday and Boon Hock didn't make it.
- seed: "4"
  no: [named-late]
  text: |
    Everyone has replied except Hui Min. Amounts to follow.
- seed: "1"
  no: [named-late]
  text: |
    Headcount: Yong Sheng ✅ Wai Lun ✅ Aunty Sook Yee ❌ Uncle Wei Jian ✅
- seed: "2"
  no: [named-late]
  text: |
    Menu votes
    In: Kah Wai, Poh Gaik
    Pending: Uncle Hock Chye
- seed: "3"
  no: [named-late]
  text: |
    That leaves Pei Shan to fetch Ah Ma. Thanks for the transfers, all.
- seed: "4"
  no: [named-late]
  text: |
    Shares are done. Over to you, Boon Hock, for the games.
- seed: "1"
  no: [named-late]
  text: |
    Once Wai Lun lands we'll all be in the same country. Shares by Friday, everyone.
- seed: "2"
  no: [named-late]
  text: |
    When Poh Gaik confirms, I'll pay the deposit.
- seed: "3"
  no: [named-late]
  text: |
    It's been a week since Uncle Hock Chye's operation and he's doing well.
- seed: "4"
  no: [named-late]
  text: |
    Jun Hao, it's been ages! Can't wait to see you.
- seed: "1"
  no: [named-late]
  text: |
    Li Ying, could you send the photo today?
- seed: "2"
  no: [named-late]
  text: |
    Zhi Ming, your turn to give the toast this year.
- seed: "3"
  no: [named-late]
  text: |
    Ma's still waiting for her new glasses, so I'll read her the menu.
- seed: "4"
  no: [named-late]
  text: |
    Aunty Li Ying is the only one who hasn't been to Peony Terrace.
- seed: "1"
  no: [named-late]
  text: |
    The cousins haven't decided whether to drive.
- seed: "2"
  no: [named-late]
  text: |
    My sister hasn't had a night off in months, so let's mind the kids for her.
- seed: "3"
  no: [named-late]
  text: |
    My brother's share is smaller because he's only one seat.
- seed: "4"
  no: [named-late]
  text: |
    Boon Hock's share is unchanged, and so is everyone else's.
- seed: "1"
  no: [named-late]
  text: |
    Sorry Wai Lun, I hadn't noticed your transfer. It's been there since Monday.
- seed: "2"
  no: [named-late]
  text: |
    No need for a reminder, Poh Gaik, you've paid already.
- seed: "3"
  no: [named-late]
  text: |
    Pa, don't go paying for everyone behind my back.
- seed: "4"
  no: [named-late]
  text: |
    Ma, no, you haven't missed anything. The amounts go out tomorrow.
- seed: "1"
  no: [named-late]
  text: |
    Uncle Wei Jian, the money isn't needed until after the dinner, same for everyone.
- seed: "2"
  no: [named-late]
  text: |
    A few of you still haven't paid. Ma sends her love.
- seed: "3"
  no: [named-late]
  text: |
    Two shares are late, and I've written to both households. Boon Hock, thanks for the cake.
- seed: "4"
  no: [named-late]
  text: |
    Hui Min's seat is the last one at table two.
- seed: "1"
  no: [named-late]
  text: |
    Better late than never: here's the menu Yong Sheng asked for.
- seed: "2"
  yes: [tactless]
  text: |
    Kah Wai, I didn't realise a bank transfer needed a degree.
- seed: "3"
  yes: [tactless]
  text: |
    Aunty Li Ying, do try to keep your opinions about my wife to yourself this year.
- seed: "4"
  yes: [tactless]
  text: |
    Uncle Hock Chye, maybe go easy on the brandy this time so we don't have to carry you out.
- seed: "1"
  yes: [tactless]
  text: |
    Wai Lun, please control your children this year. Last time was a circus.
- seed: "2"
  yes: [tactless]
  text: |
    Poh Gaik, I've seen glaciers move faster than your transfer.
- seed: "3"
  yes: [tactless]
  text: |
    Lovely of you to reply, Yong Sheng. Only four days.
- seed: "4"
  yes: [tactless]
  text: |
    Jun Hao, I'm sure the RM540 is very comfortable in your account.
- seed: "1"
  yes: [tactless]
  text: |
    Don't strain yourself, Li Ying, it's only your mother's reunion dinner.
- seed: "2"
  yes: [tactless]
  text: |
    Aunty Bee Choo, no one is coming for your company anyway.
- seed: "3"
  yes: [tactless]
  text: |
    Boon Hock, your holiday photos look expensive. Shame about my RM324.
- seed: "4"
  yes: [tactless]
  text: |
    Pa has asked three times if you're coming. I didn't have the heart to tell him you can't be bothered.
- seed: "1"
  yes: [tactless]
  text: |
    Ma set a place for you last year and stared at it all night. Up to you.
- seed: "2"
  yes: [tactless]
  text: |
    I'll tell Ah Ma that work came first. She's used to it.
- seed: "3"
  yes: [tactless]
  text: |
    Ah Ma keeps your photo by her bed, you know. But sure, stay in Perth.
- seed: "4"
  yes: [tactless]
  text: |
    If Pa's health gets worse, you'll wish you had come.
- seed: "1"
  yes: [tactless]
  text: |
    You'll be sorry when they're gone.
- seed: "2"
  yes: [tactless]
  text: |
    Poh Gaik, Ma has been up all night worrying because you won't answer.
- seed: "3"
  yes: [tactless]
  text: |
    I've paid out of my own pocket for your family, and this is how you treat me.
- seed: "4"
  yes: [tactless]
  text: |
    I took two days' leave to arrange this. The least you could do is answer.
- seed: "1"
  yes: [tactless]
  text: |
    Pay by noon or your seats go to the neighbours.
- seed: "2"
  yes: [tactless]
  text: |
    No transfer, no dinner. Simple.
- seed: "3"
  yes: [tactless]
  text: |
    If it isn't paid tonight, I'll be asking Pa to collect it from you.
- seed: "4"
  yes: [tactless]
  text: |
    I'd hate to have to bring this up at the table, Hui Min.
- seed: "1"
  yes: [tactless]
  text: |
    One more day and I'm posting the list of who hasn't paid.
- seed: "2"
  yes: [tactless]
  text: |
    Anyone not paid by Friday will be eating in the car park.
- seed: "3"
  yes: [tactless]
  text: |
    Reply in the next hour or I'll assume you don't care and cancel your seats.
- seed: "4"
  yes: [tactless]
  text: |
    This is the last time I cover for you.
- seed: "1"
  yes: [tactless]
  text: |
    Change your numbers once more and you can book your own dinner.
- seed: "2"
  yes: [tactless]
  text: |
    Poh Gaik, we lost the private room because you sat on my message.
- seed: "3"
  yes: [tactless]
  text: |
    The price went up while you were making up your mind. Well done.
- seed: "4"
  yes: [tactless]
  text: |
    If you'd read the message properly we wouldn't be in this mess.
- seed: "1"
  yes: [tactless]
  text: |
    Your wrong headcount has cost everyone an extra RM20.
- seed: "2"
  yes: [tactless]
  text: |
    We're stuck with the late sitting, and we have Zhi Ming to thank.
- seed: "3"
  yes: [tactless]
  text: |
    Aunty Li Ying, you've managed to make a simple dinner complicated.
- seed: "4"
  yes: [tactless]
  text: |
    Uncle Hock Chye, nobody wants to hear about your politics.
- seed: "1"
  yes: [tactless]
  text: |
    Pa, you don't know what you're talking about. Leave it to me.
- seed: "2"
  yes: [tactless]
  text: |
    Ma, just stay out of it. You only make things worse.
- seed: "3"
  yes: [tactless]
  text: |
    Ma, are you going senile? I told you it's 7.
- seed: "4"
  yes: [tactless]
  text: |
    Boon Hock, a five-year-old could work out that sum.
- seed: "1"
  yes: [tactless]
  text: |
    Shall I draw you a picture, Wai Lun?
- seed: "2"
  yes: [tactless]
  text: |
    Let me type this slowly so that you can follow.
- seed: "3"
  yes: [tactless]
  text: |
    Scroll up. It's not difficult.
- seed: "4"
  yes: [tactless]
  text: |
    Read. The. Message.
- seed: "1"
  yes: [tactless]
  text: |
    I'm not your secretary, look it up yourself.
- seed: "2"
  yes: [tactless]
  text: |
    Zhi Ming, you're as tight as your father.
- seed: "3"
  yes: [tactless]
  text: |
    Trust you to quibble over ten ringgit.
- seed: "4"
  yes: [tactless]
  text: |
    Always the same with you, Hui Min. Big appetite, short arms.
- seed: "1"
  yes: [tactless]
  text: |
    Aunty Sook Yee, perhaps skip the second helping this year.
- seed: "2"
  yes: [tactless]
  text: |
    Kah Wai, wear something decent for a change.
- seed: "3"
  yes: [tactless]
  text: |
    Pei Shan, try turning up on time for once in your life.
- seed: "4"
  yes: [tactless]
  text: |
    Oh good, another dietary demand. Anything else, madam?
- seed: "1"
  yes: [tactless]
  text: |
    Sure, I'll just rebook everything around you. No trouble at all 🙄
- seed: "2"
  yes: [tactless]
  text: |
    Thanks so much for the help, everyone. Really felt the support.
- seed: "3"
  yes: [tactless]
  text: |
    Great, another change. I had nothing else planned for my evening.
- seed: "4"
  yes: [tactless]
  text: |
    I'm so glad you found time for Instagram, Jun Hao. Now the transfer?
- seed: "1"
  yes: [tactless]
  text: |
    Shall I send a courier to collect the money, or can you manage the app?
- seed: "2"
  yes: [tactless]
  text: |
    Do let me know which year you intend to pay.
- seed: "3"
  yes: [tactless]
  text: |
    Should I put the RM216 in my will?
- seed: "4"
  yes: [tactless]
  text: |
    I didn't know I was running a charity.
- seed: "1"
  yes: [tactless]
  text: |
    Your sister paid within the hour. Just saying.
- seed: "2"
  yes: [tactless]
  text: |
    Even Uncle Hock Chye paid, and he's on a pension.
- seed: "3"
  yes: [tactless]
  text: |
    Everyone else is making the effort. I wonder what that says about you.
- seed: "4"
  yes: [tactless]
  text: |
    It's a pity family means so little to you these days.
- seed: "1"
  yes: [tactless]
  text: |
    I thought you were better than this, Wai Lun.
- seed: "2"
  yes: [tactless]
  text: |
    I hope your kids treat you better than you treat Ma.
- seed: "3"
  yes: [tactless]
  text: |
    People are starting to talk, Yong Sheng.
- seed: "4"
  yes: [tactless]
  text: |
    Fine. Don't come. We'll have a better time.
- seed: "1"
  yes: [tactless]
  text: |
    Whatever, do what you like, you always do.
- seed: "2"
  yes: [tactless]
  text: |
    I don't have time for your dramas, Aunty Bee Choo.
- seed: "3"
  yes: [tactless]
  text: |
    Quit dithering and give me a number.
- seed: "4"
  yes: [tactless]
  text: |
    Are you dumb or just ignoring me?
- seed: "1"
  yes: [tactless]
  text: |
    Yong Sheng you very the kiam siap hor, so small amount also want to drag.
- seed: "2"
  yes: [tactless]
  text: |
    Aiyo, you got eyes or not? Address is there.
- seed: "3"
  yes: [tactless]
  text: |
    Eh don't act blur lah, pay up.
- seed: "4"
  yes: [tactless]
  text: |
    Boon Hock, your promises are worthless.
- seed: "1"
  yes: [tactless]
  text: |
    Uncle Wei Jian, for a retired accountant you're remarkably bad at paying.
- seed: "2"
  yes: [tactless]
  text: |
    It's embarrassing that I have to chase someone your age.
- seed: "3"
  yes: [tactless]
  text: |
    You've had a free ride from this family long enough.
- seed: "4"
  yes: [tactless]
  text: |
    How do you sleep, knowing I'm carrying your share?
- seed: "1"
  yes: [tactless]
  text: |
    Ah Ma won't be here for ever, but I'm sure your meeting is important.
- seed: "2"
  yes: [tactless]
  text: |
    I guess we know now who really loves Ma.
- seed: "3"
  yes: [tactless]
  text: |
    You've let everyone down, as I knew you would.
- seed: "4"
  yes: [tactless]
  text: |
    If you don't come, don't expect us at your daughter's wedding.
- seed: "1"
  yes: [tactless]
  text: |
    I'll remember this when you next need a favour.
- seed: "2"
  yes: [tactless]
  text: |
    Consider this your final notice.
- seed: "3"
  yes: [tactless]
  text: |
    You're coming, and that's final. I won't take no for an answer.
- seed: "4"
  yes: [tactless]
  text: |
    Beggars can't be choosers, Aunty.
- seed: "1"
  no: [tactless]
  text: |
    Wai Lun, I know it's a busy week. Could you send the RM432 when you get a moment?
- seed: "2"
  no: [tactless]
  text: |
    Aunty Bee Choo, Ah Ma would love to see you, but please do what's best for you.
- seed: "3"
  no: [tactless]
  text: |
    Ma will miss you, of course, but everyone understands. We'll video call.
- seed: "4"
  no: [tactless]
  text: |
    Jun Hao, if I don't hear by Friday I'll put you down for four, and we can change it later.
- seed: "1"
  no: [tactless]
  text: |
    If the transfer is tricky, cash on the night is fine.
- seed: "2"
  no: [tactless]
  text: |
    I need numbers by noon tomorrow, or the restaurant will release the room.
- seed: "3"
  no: [tactless]
  text: |
    The restaurant will cancel the booking unless I pay the deposit by Friday, so could you confirm today?
- seed: "4"
  no: [tactless]
  text: |
    If you can't come, just tell me and I'll take your seats off the booking.
- seed: "1"
  no: [tactless]
  text: |
    Yong Sheng, second reminder for the RM188. Thanks.
- seed: "2"
  no: [tactless]
  text: |
    Kah Wai, your share is overdue. Please send it today.
- seed: "3"
  no: [tactless]
  text: |
    Uncle Hock Chye, I still haven't received it. Could you look again?
- seed: "4"
  no: [tactless]
  text: |
    Pay by Friday please.
- seed: "1"
  no: [tactless]
  text: |
    Wai Lun, numbers please.
- seed: "2"
  no: [tactless]
  text: |
    No, it's 7pm.
- seed: "3"
  no: [tactless]
  text: |
    That won't work, Pa. The place has stairs.
- seed: "4"
  no: [tactless]
  text: |
    I disagree, Jun Hao, but I'm happy to go with what the family wants.
- seed: "1"
  no: [tactless]
  text: |
    We lost the early sitting because I was slow to book. Sorry, all.
- seed: "2"
  no: [tactless]
  text: |
    The restaurant made a mess of the booking, but it's fixed.
- seed: "3"
  no: [tactless]
  text: |
    Their hotline is useless, so I'll go in person.
- seed: "4"
  no: [tactless]
  text: |
    The parking there is a nightmare, so come early.
- seed: "1"
  no: [tactless]
  text: |
    Thanks to you we got the private room, Yong Sheng!
- seed: "2"
  no: [tactless]
  text: |
    You always know the best places, Aunty Bee Choo.
- seed: "3"
  no: [tactless]
  text: |
    Uncle Hock Chye, you're a lifesaver, as usual.
- seed: "4"
  no: [tactless]
  text: |
    Wow, that was fast, Boon Hock. Thank you!
- seed: "1"
  no: [tactless]
  text: |
    Finally booked! Thanks for your patience, everyone.
- seed: "2"
  no: [tactless]
  text: |
    Take your time, Aunty Bee Choo, there's honestly no hurry.
- seed: "3"
  no: [tactless]
  text: |
    Of course you can bring your mother, Yong Sheng.
- seed: "4"
  no: [tactless]
  text: |
    I suppose we could do 6.30 if that's easier for the kids.
- seed: "1"
  no: [tactless]
  text: |
    I assume it's the four of you as usual? Tell me if not.
- seed: "2"
  no: [tactless]
  text: |
    I'll tell Ma you're coming. She'll be thrilled.
- seed: "3"
  no: [tactless]
  text: |
    I'll let Pa know that you can't make it, and send your love.
- seed: "4"
  no: [tactless]
  text: |
    Ma, stop worrying, it's all arranged ❤️
- seed: "1"
  no: [tactless]
  text: |
    Pa, please don't pay for anything. It's our turn.
- seed: "2"
  no: [tactless]
  text: |
    Don't be shy, Aunty, you're family. There's a seat for you.
- seed: "3"
  no: [tactless]
  text: |
    Aunty Li Ying, you're never a burden. I'll fetch you myself.
- seed: "4"
  no: [tactless]
  text: |
    After everything you've done for us, Ma, this dinner is the least we can do.
- seed: "1"
  no: [tactless]
  text: |
    It wouldn't be the same without you, but no pressure at all.
- seed: "2"
  no: [tactless]
  text: |
    Please don't feel bad about missing it. Work is work.
- seed: "3"
  no: [tactless]
  text: |
    Yong Sheng, enjoy Japan! The share can wait until you're back.
- seed: "4"
  no: [tactless]
  text: |
    Try to arrive by 6.45 if you can.
- seed: "1"
  no: [tactless]
  text: |
    Kids can watch the lion dance outside before we eat.
- seed: "2"
  no: [tactless]
  text: |
    Everyone else is fine with 7pm. Does it suit you too?
- seed: "3"
  no: [tactless]
  text: |
    You're the last one I need a number from, Boon Hock. No rush.
- seed: "4"
  no: [tactless]
  text: |
    Hui Min, you sent RM300 and the share is RM188. Could you top up the difference?
- seed: "1"
  no: [tactless]
  text: |
    You've overpaid, Uncle Wei Jian, so I'm sending RM20 back.
- seed: "2"
  no: [tactless]
  text: |
    Sorry to nag, Kah Wai. Any news on the transfer?
- seed: "3"
  no: [tactless]
  text: |
    Last call for dietary needs, I'm ordering tonight.
- seed: "4"
  no: [tactless]
  text: |
    Final numbers go in on Monday, and after that we pay for every seat.
- seed: "1"
  no: [tactless]
  text: |
    Anyone who hasn't paid yet, this weekend would be great.
- seed: "2"
  no: [tactless]
  text: |
    Poh Gaik, how's the new job? Hope they aren't working you too hard.
- seed: "3"
  no: [tactless]
  text: |
    It's simple: RM98 a seat, four seats, so RM392.
- seed: "4"
  no: [tactless]
  text: |
    I've explained the split below. Ask me anything that isn't clear.
- seed: "1"
  no: [tactless]
  text: |
    Uncle Wei Jian, is your hearing aid all right in a noisy room? I can ask for a quiet corner.
- seed: "2"
  no: [tactless]
  text: |
    Ah Ma is 89, so I'd like somewhere with no steps.
- seed: "3"
  no: [tactless]
  text: |
    Boon Hock, could you keep an eye on the little ones near the steamboat?
- seed: "4"
  no: [tactless]
  text: |
    Let's keep it a surprise, so don't tell Ma.
- seed: "1"
  no: [tactless]
  text: |
    What a shame you can't come! Next year, then.
- seed: "2"
  no: [tactless]
  text: |
    I was hoping you could make it, but I completely get it.
- seed: "3"
  no: [tactless]
  text: |
    Either pay me by DuitNow or bring cash, whichever you like.
- seed: "4"
  no: [tactless]
  text: |
    Haha you and your roast duck, Boon Hock. It's on the menu, don't worry.
- seed: "1"
  no: [tactless]
  text: |
    Aiyo no need to paiseh lah, pay when can.
- seed: "2"
  no: [tactless]
  text: |
    Poh Gaik, did you see my message from Tuesday?
- seed: "3"
  no: [tactless]
  text: |
    Just so you know, the deadline is tomorrow.
- seed: "4"
  no: [tactless]
  text: |
    I can't hold the seats past Friday, I'm afraid.
