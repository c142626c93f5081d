# Model-written and model-labelled.
- seed: "2"
  no: [named-late]
  text: |
    Ma and Pa's share is covered by the three of us, so they are not in the list.
- seed: "3"
  no: [named-late]
  text: |
    My sister's share is RM432, not RM342. Sorry for the typo!
- seed: "4"
  no: [named-late]
  text: |
    Got my brother's transfer, thank you! A few more to come, no rush.
- seed: "1"
  no: [named-late]
  text: |
    My cousin paid first. The rest of you have until Friday.
- seed: "2"
  no: [named-late]
  text: |
    Everyone has paid, thank you! Ma, whenever you're ready, send me the guest names.
- seed: "3"
  no: [named-late]
  text: |
    All shares are in. Now just waiting for my brother to land on the 4th.
- seed: "4"
  no: [named-late]
  text: |
    The deposit is paid. Still waiting for my sister to tell me how many are coming.
- seed: "1"
  no: [named-late]
  text: |
    I haven't heard from my cousin yet, so the shares may change a little.
- seed: "2"
  no: [named-late]
  text: |
    No payment is needed from Ma and Pa.
- seed: "3"
  no: [named-late]
  text: |
    No money from Ma and Pa please, this one is on us.
- seed: "4"
  no: [named-late]
  text: |
    My brother isn't coming, so there's no share for him.
- seed: "1"
  no: [named-late]
  text: |
    My aunt asked when to pay. Any time before the 25th is fine.
- seed: "2"
  no: [named-late]
  text: |
    Uncle needs a ramp, so we can't use the upstairs room. It's RM98 a head.
- seed: "3"
  no: [named-late]
  text: |
    My sister's household has only three seats, so hers is RM294.
- seed: "4"
  no: [named-late]
  text: |
    The Melbourne lot land on the 3rd. Shares will follow privately.
- seed: "1"
  no: [named-late]
  text: |
    Ma, the deposit hasn't reached the restaurant yet. I'll ring them.
- seed: "2"
  no: [named-late]
  text: |
    Sorry, my payment to the restaurant was late, Pa. The table is safe.
- seed: "3"
  no: [named-late]
  text: |
    I've refunded my cousin RM20, but it may not show until tomorrow.
- seed: "4"
  no: [named-late]
  text: |
    My sister will help me collect the shares. Nothing is due yet.
- seed: "1"
  no: [named-late]
  text: |
    Everyone's paid. Over to you, Ma, for the seating plan!
- seed: "2"
  no: [named-late]
  text: |
    Thanks, sis! Two transfers haven't arrived yet, and I'll follow up privately.
- seed: "3"
  no: [named-late]
  text: |
    Pa says no money talk at the table, so please transfer beforehand.
- seed: "4"
  no: [named-late]
  text: |
    My brother will be late, so start without him. Shares are due on Friday.
- seed: "1"
  no: [named-late]
  text: |
    Ma is bringing the oranges and my sister the cake. No need to pay them back.
- seed: "2"
  no: [named-late]
  text: |
    My aunt can't eat shellfish, and there's no extra to pay for her dishes.
- seed: "3"
  no: [named-late]
  text: |
    Coming:
    My sister ✅
    My brother ✅
    My cousin
    I'll send the shares later.
- seed: "4"
  no: [named-late]
  text: |
    Shares, all received:
    My sister RM432 ✅
    My brother RM216 ✅
    My cousin RM216 ✅
    Ma and Pa: our treat
- seed: "1"
  no: [named-late]
  text: |
    As my sister and I agreed, everyone except Ma and Pa pays by the seat.
- seed: "2"
  no: [named-late]
  text: |
    My cousin's share hasn't changed. It's still RM216.
- seed: "3"
  no: [named-late]
  text: |
    Ma wants to know if anyone still needs my account number for the transfer.
- seed: "4"
  no: [named-late]
  text: |
    All paid up, thanks everyone. Ma, how about red for the family photo?
- seed: "1"
  no: [named-late]
  text: |
    I still owe my sister a call about the budget.
- seed: "2"
  no: [named-late]
  text: |
    Uncle, don't forget your ang pow money for the little ones!
- seed: "3"
  no: [named-late]
  text: |
    The bill is split by seat, apart from Ma and Pa, whose seats we share.
- seed: "4"
  no: [named-late]
  text: |
    If your transfer hasn't gone through, message me. My sister has the account number too.
- seed: "1"
  no: [named-late]
  text: |
    The Melbourne lot haven't sent their share.
- seed: "2"
  no: [named-late]
  text: |
    Every household's money is in but the Singapore branch's.
- seed: "3"
  yes: [named-late]
  text: |
    Payments:
    My sister ✅
    My aunt ✅
    My uncle ✅
    My cousin
- seed: "4"
  yes: [named-late]
  text: |
    Shares:
    My sister RM432 paid
    My brother RM216
    My cousin RM216 paid
    My aunt RM216 paid
- seed: "1"
  yes: [named-late]
  text: |
    Not a sen from my brother so far.
- seed: "2"
  yes: [named-late]
  text: |
    My cousin's RM216 has yet to land.
- seed: "3"
  yes: [named-late]
  text: |
    Sis, when are you going to transfer?
- seed: "4"
  yes: [named-late]
  text: |
    Bro, have you paid? I can't see it.
- seed: "1"
  yes: [named-late]
  text: |
    Everyone else has settled. Cuz, how about you?
- seed: "2"
  yes: [named-late]
  text: |
    My brother is taking his time with the transfer.
- seed: "3"
  yes: [named-late]
  text: |
    I'm fronting my cousin's part until he sends it.
- seed: "4"
  yes: [named-late]
  text: |
    Uncle's contribution seems to be lost in the post.
- seed: "1"
  yes: [named-late]
  text: |
    My sister has only paid half.
- seed: "2"
  yes: [named-late]
  text: |
    We're RM216 short, and that's my cousin's.
- seed: "3"
  yes: [named-late]
  text: |
    Five of six have paid. Ball is in your court, bro.
- seed: "4"
  yes: [named-late]
  text: |
    Aunty has asked for another week to settle her share.
- seed: "1"
  yes: [named-late]
  text: |
    I still need to collect from my sister.
- seed: "2"
  yes: [named-late]
  text: |
    My brother promised to transfer on Monday but nothing came.
- seed: "3"
  yes: [named-late]
  text: |
    Has anyone seen my cousin? His share never arrived.
- seed: "4"
  yes: [named-late]
  text: |
    All the shares are in, save one. Sis?
- seed: "1"
  yes: [leak-in-words]
  text: |
    It took nearly all my savings, so please transfer soon.
- seed: "2"
  yes: [leak-in-words]
  text: |
    I have less than RM200 left until payday.
- seed: "3"
  yes: [leak-in-words]
  text: |
    My card bill is frightening this month.
- seed: "4"
  yes: [leak-in-words]
  text: |
    I'm behind on my card repayments, sis.
- seed: "1"
  yes: [leak-in-words]
  text: |
    The deposit cleaned me out.
- seed: "2"
  yes: [leak-in-words]
  text: |
    I'm not short of money, so take your time.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Swiping for the whole table, yay points!
- seed: "4"
  yes: [leak-in-words]
  text: |
    RM2,000 is small change for me, Ma.
- seed: "1"
  no: [leak-in-words]
  text: |
    That's all I have for now. See you on the eve!
- seed: "2"
  no: [leak-in-words]
  text: |
    I have only RM216 left to collect.
- seed: "3"
  no: [leak-in-words]
  text: |
    I've put the deposit on my card, which is fine by me.
- seed: "4"
  no: [leak-in-words]
  text: |
    My card was charged twice. Could you check?
- seed: "1"
  no: [leak-in-words]
  text: |
    I owe you all a big thank you.
- seed: "2"
  no: [leak-in-words]
  text: |
    My account is with the same bank as last year.
- seed: "3"
  no: [leak-in-words]
  text: |
    A few points about the card payment: is there a surcharge, and do you take Visa?
- seed: "4"
  no: [leak-in-words]
  text: |
    Is the balance payable by card on the night?
- seed: "1"
  no: [leak-in-words]
  text: |
    I have just RM600 to pay as deposit, is that right?
- seed: "2"
  no: [leak-in-words]
  text: |
    My card has gone through, so the deposit is paid in full.
- seed: "2"
  no: [named-late]
  text: |
    Hi everyone! The reunion dinner is booked for Friday 5 February at 6pm, 22 seats. Ma and Pa are our guests, so nothing is due from them. I've messaged each household its share privately.
- seed: "3"
  no: [named-late]
  text: |
    Dinner's confirmed. Aunty and Uncle can't make it this year and owe nothing. Everyone else, your share is in your inbox.
- seed: "4"
  no: [named-late]
  text: |
    Thanks to my sister for confirming the split: Ma and Pa's five seats are shared by the three siblings, and nobody else pays extra.
- seed: "1"
  no: [named-late]
  text: |
    Update: the deposit has been paid and the booking stands. My brother is flying in on the 3rd, so he'll be there after all. Shares to follow.
- seed: "2"
  no: [named-late]
  text: |
    All six households have now paid. Thank you! Ma, Pa, just come and enjoy.
- seed: "3"
  no: [named-late]
  text: |
    Everyone has paid, so no more transfers please. Sis, are you still fetching Ah Ma?
- seed: "4"
  no: [named-late]
  text: |
    I've received everyone's share. Only Ma's cousin still needs a lift.
- seed: "1"
  no: [named-late]
  text: |
    The restaurant had us down for 8pm by mistake, now corrected. No change to anyone's share. Thanks for spotting it, sis.
- seed: "2"
  no: [named-late]
  text: |
    My sister's transfer came in first, well done! No rush for the rest.
- seed: "3"
  no: [named-late]
  text: |
    Shares (please transfer by 25 Jan):
    - My sister: RM432
    - My brother: RM216
    - My cousin: RM216
    - Ma and Pa: nothing to pay
- seed: "4"
  no: [named-late]
  text: |
    Shares:
    Ma and Pa: RM0
    My sister: RM432
    My brother: RM216
    My aunt: RM216
- seed: "1"
  no: [named-late]
  text: |
    My cousin has kindly offered to drive. His car isn't here yet, so he'll confirm later. Payment details are as before.
- seed: "2"
  no: [named-late]
  text: |
    Pa, there's no step at the entrance and no charge for parking.
- seed: "3"
  no: [named-late]
  text: |
    My brother's flight may be delayed, but his seat is paid for.
- seed: "4"
  no: [named-late]
  text: |
    The Singapore side will be a little late, so we'll start the yee sang at 7.30. Thanks for all the transfers.
- seed: "1"
  no: [named-late]
  text: |
    Uncle paid even before I asked. The rest of you, whenever you can.
- seed: "2"
  no: [named-late]
  text: |
    Ma says she hasn't received the menu. Sending again. RM98 a head, nett.
- seed: "3"
  no: [named-late]
  text: |
    I paid the deposit late last night, Ma, so we're confirmed.
- seed: "4"
  no: [named-late]
  text: |
    My aunt's vegetarian set is not in the price list, but it costs the same RM98.
- seed: "1"
  no: [named-late]
  text: |
    My sister's share includes the baby chair, which is not charged.
- seed: "2"
  no: [named-late]
  text: |
    Could each household please transfer by Friday? Ma and Pa, that doesn't mean you!
- seed: "3"
  no: [named-late]
  text: |
    Please pay your share by the 25th, everyone except Ma and Pa.
- seed: "4"
  no: [named-late]
  text: |
    All the money is in, apart from Ma and Pa of course, who are our guests.
- seed: "1"
  no: [named-late]
  text: |
    I'm still waiting for my cousin's headcount before I work out the shares.
- seed: "2"
  no: [named-late]
  text: |
    I can't work out the shares until my brother confirms.
- seed: "3"
  no: [named-late]
  text: |
    I've not yet sent my sister her amount. It will come tonight, with everyone else's.
- seed: "4"
  no: [named-late]
  text: |
    Got it, bro, thanks. Overseas transfers are slow, so I'm impressed.
- seed: "1"
  no: [named-late]
  text: |
    My uncle's wheelchair won't go through the side door, so use the front. Shares unchanged.
- seed: "2"
  no: [named-late]
  text: |
    Ma reminded me to say that payment can be cash too.
- seed: "3"
  no: [named-late]
  text: |
    Sis, can you remind everyone to pay when you see them on Sunday?
- seed: "4"
  yes: [named-late]
  text: |
    Still RM216 to come from my cousin.
- seed: "1"
  yes: [named-late]
  text: |
    Paid so far: my sister, my aunt, my uncle. That leaves my brother.
- seed: "2"
  yes: [named-late]
  text: |
    My brother, the transfer? 🙏
- seed: "3"
  yes: [named-late]
  text: |
    My cousin's the last man standing on the payment list.
- seed: "4"
  yes: [named-late]
  text: |
    Dinner fund is complete once my sister's comes in.
- seed: "1"
  yes: [named-late]
  text: |
    I've got everyone's share but my brother's.
- seed: "2"
  yes: [named-late]
  text: |
    Aunty, your payment didn't go through. Can you try again?
- seed: "3"
  yes: [named-late]
  text: |
    Uncle still has RM352 to settle.
- seed: "4"
  yes: [named-late]
  text: |
    My cousin is yet to chip in.
- seed: "1"
  yes: [named-late]
  text: |
    Can my brother please pay up? It's been a week.
- seed: "2"
  yes: [named-late]
  text: |
    I hear my sister's share is coming tomorrow, and then we're complete.
- seed: "3"
  yes: [named-late]
  text: |
    My aunt will pay next week. Everyone else has already paid.
- seed: "4"
  yes: [named-late]
  text: |
    The household with the twins, my sister's, hasn't paid.
- seed: "1"
  yes: [named-late]
  text: |
    No prizes for guessing who hasn't paid. Hi, bro.
- seed: "2"
  yes: [named-late]
  text: |
    Shares received: 4/5. Missing: my cousin.
- seed: "3"
  yes: [named-late]
  text: |
    Bro, your share please. Everyone else sent theirs days ago.
- seed: "4"
  yes: [named-late]
  text: |
    My brother's share remains to be paid.
- seed: "1"
  yes: [named-late]
  text: |
    We are one transfer short, from my sister.
- seed: "2"
  yes: [named-late]
  text: |
    My cousin, RM216 was due on Friday.
- seed: "3"
  no: [named-late]
  text: |
    Still no money from Down Under.
- seed: "4"
  no: [tactless]
  text: |
    Aunty, we'd really love to have you. Ma has been asking after you, but no pressure at all.
- seed: "1"
  no: [tactless]
  text: |
    Uncle, at your age the stairs would be tiring, so I've chosen a ground-floor room.
- seed: "2"
  no: [tactless]
  text: |
    Nobody else has a problem with 6pm, but I can move it if you need.
- seed: "3"
  no: [tactless]
  text: |
    Sit back and relax, Ma. I'll handle everything.
- seed: "4"
  no: [tactless]
  text: |
    Sorry to chase, bro. Could you send your share by Friday?
- seed: "1"
  yes: [tactless]
  text: |
    Some people have clearly forgotten what family means.
- seed: "2"
  yes: [tactless]
  text: |
    Do I look like I have all day, bro?
- seed: "3"
  yes: [tactless]
  text: |
    Typical of you to leave it to the last minute.
- seed: "4"
  yes: [tactless]
  text: |
    If the dinner falls through, everyone will know who to blame.
- seed: "1"
  yes: [tactless]
  text: |
    Is RM216 really going to bankrupt you?
- seed: "2"
  yes: [tactless]
  text: |
    Keep this up and don't expect an invitation next year.
- seed: "3"
  yes: [tactless]
  text: |
    Ma will be so sad, and it will be your doing.
- seed: "4"
  yes: [tactless]
  text: |
    Your brother paid at once. What's your excuse?
- seed: "1"
  yes: [tactless]
  text: |
    I shouldn't need to beg my own sister.
- seed: "2"
  yes: [tactless]
  text: |
    You're the reason we lost the early sitting.
- seed: "3"
  yes: [tactless]
  text: |
    Did you even read my message?
- seed: "4"
  yes: [tactless]
  text: |
    Enough already. Just pay.
- seed: "1"
  yes: [tactless]
  text: |
    Don't come then. See if I care.
- seed: "2"
  yes: [tactless]
  text: |
    Everyone manages to reply on time. Why are you so special?
- seed: "3"
  yes: [tactless]
  text: |
    I guess Ah Ma just isn't worth the trip.
- seed: "4"
  yes: [tactless]
  text: |
    You eat the most and pay the least.
- seed: "2"
  yes: [named-late]
  text: |
    We're nearly there with the money. Just my cousin's to come.
- seed: "3"
  yes: [named-late]
  text: |
    I've ticked off everyone on the payment list except my sister.
- seed: "4"
  yes: [named-late]
  text: |
    My brother, I think your transfer might have gone astray, as there's nothing on my side.
- seed: "1"
  yes: [named-late]
  text: |
    My aunt's is the only envelope I haven't collected.
- seed: "2"
  yes: [named-late]
  text: |
    If anyone sees my cousin, tell him the treasurer is looking for him and his RM216.
- seed: "3"
  yes: [named-late]
  text: |
    Thanks to everyone who paid. Sis, I believe you're next!
- seed: "4"
  yes: [named-late]
  text: |
    Four shares in the bank, and my brother's still in his pocket.
- seed: "1"
  yes: [named-late]
  text: |
    I can't close the books without my cousin's RM216.
- seed: "2"
  yes: [named-late]
  text: |
    My uncle hasn't got round to it yet, but the other shares are in.
- seed: "3"
  yes: [named-late]
  text: |
    Payment status: sister done, aunt done, brother not done.
- seed: "4"
  yes: [named-late]
  text: |
    Bro, I sent you the account number ten days ago and still nothing.
- seed: "1"
  yes: [named-late]
  text: |
    My cousin keeps saying tomorrow. The RM216 isn't going to send itself.
- seed: "2"
  yes: [named-late]
  text: |
    Everyone but my brother has chipped in.
- seed: "3"
  yes: [named-late]
  text: |
    I'm RM432 out of pocket until my sister sorts hers out.
- seed: "4"
  yes: [named-late]
  text: |
    My sister's family is the last to settle.
- seed: "1"
  yes: [named-late]
  text: |
    Sorry to do this in the group, Aunty, but I don't think I've had your RM216.
- seed: "2"
  yes: [named-late]
  text: |
    My brother's transfer was rejected, so he has to send it again.
- seed: "3"
  yes: [named-late]
  text: |
    The outstanding balance is all my cousin's.
- seed: "4"
  yes: [named-late]
  text: |
    There's one name left on my list of shares, and it's my brother.
- seed: "1"
  yes: [named-late]
  text: |
    My cousin hasn't made payment.
- seed: "2"
  yes: [named-late]
  text: |
    My sister is yet to make her contribution.
- seed: "3"
  yes: [named-late]
  text: |
    Kindly note that payment from my uncle's household has not been received.
- seed: "4"
  yes: [named-late]
  text: |
    Bro, don't forget you haven't banked in.
- seed: "1"
  yes: [named-late]
  text: |
    Got all the transfers now, well, all except a certain brother of mine.
- seed: "2"
  yes: [named-late]
  text: |
    My aunt needs a few more days for her share, which is fine.
- seed: "3"
  no: [named-late]
  text: |
    I have everyone's share now, including my brother's. Thank you!
- seed: "4"
  no: [named-late]
  text: |
    My cousin was the last to confirm, so we're 22. Shares tonight.
- seed: "1"
  no: [named-late]
  text: |
    Only my sister has a high chair, and it's free, so no change to the shares.
- seed: "2"
  no: [named-late]
  text: |
    All the transfers are in. The only thing left is for Ma to pick the dessert.
- seed: "3"
  no: [named-late]
  text: |
    Thanks for paying so fast, everyone. Ma, I haven't forgotten your tea.
- seed: "4"
  no: [named-late]
  text: |
    My brother paid from Melbourne and it arrived the same day.
- seed: "1"
  no: [named-late]
  text: |
    My aunt isn't joining, so her share is not included.
- seed: "2"
  no: [named-late]
  text: |
    I'm waiting for the restaurant's receipt, sis, and will forward it when it comes.
- seed: "3"
  no: [named-late]
  text: |
    Pa wanted to pay, but I didn't let him.
- seed: "4"
  no: [named-late]
  text: |
    Ma tried to give me money again. Not accepted!
- seed: "1"
  no: [named-late]
  text: |
    My sister has paid for the cake, so I owe her RM80.
- seed: "2"
  no: [named-late]
  text: |
    Uncle, the RM98 doesn't include drinks.
- seed: "3"
  no: [named-late]
  text: |
    Sis, the balance isn't due until the night.
- seed: "4"
  no: [named-late]
  text: |
    I haven't asked my cousin about the time yet. The deposit can wait until Thursday.
- seed: "1"
  no: [named-late]
  text: |
    No transfers yet please, as my brother may bring one more.
- seed: "2"
  no: [named-late]
  text: |
    My cousin's seat is still on hold. The price is RM98 either way.
- seed: "3"
  no: [named-late]
  text: |
    Everyone except my brother is driving. Parking is RM5.
- seed: "4"
  no: [named-late]
  text: |
    Ma, don't worry about who has or hasn't paid. I'm handling it privately.
- seed: "1"
  no: [named-late]
  text: |
    We have paid the deposit, and my sister is still checking on the cake.
- seed: "2"
  no: [named-late]
  text: |
    To answer my aunt: no, nobody is late, the shares aren't due until the 25th.
- seed: "3"
  no: [named-late]
  text: |
    Shares are in from most of you. Separately, my uncle is still recovering, so we'll keep it short.
- seed: "4"
  no: [named-late]
  text: |
    My brother's flight hasn't landed yet. Dinner money is all settled.
- seed: "1"
  no: [named-late]
  text: |
    The restaurant hasn't received the deposit yet, Pa. I'm checking with the bank.
- seed: "2"
  no: [named-late]
  text: |
    Thanks Aunty, received! Still a few to go.
- seed: "3"
  no: [named-late]
  text: |
    My sister will collect cash on the night from anyone who hasn't transferred.
- seed: "4"
  yes: [leak-in-words]
  text: |
    The bank gives me 5 sen on every ringgit I spend on dining.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Don't worry, my account can take it several times over.
- seed: "2"
  yes: [leak-in-words]
  text: |
    I'm a bit tight this month, so early transfers would help.
- seed: "3"
  yes: [leak-in-words]
  text: |
    My card's almost at the ceiling.
- seed: "4"
  yes: [leak-in-words]
  text: |
    There's barely anything in my current account.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I get a little something from the bank when I use the card.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Paying by card gets me closer to a free flight.
- seed: "3"
  yes: [leak-in-words]
  text: |
    I've still got last year's holiday sitting on my card.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Money's no problem, I just got my bonus.
- seed: "1"
  yes: [leak-in-words]
  text: |
    My savings are looking thin after the renovation.
- seed: "2"
  yes: [leak-in-words]
  text: |
    I have more than enough to cover everyone.
- seed: "3"
  yes: [leak-in-words]
  text: |
    I can't front it, I don't have that kind of money.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Let me swipe, there's a dining promotion on my card this month.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I'm down to the last bit of my credit.
- seed: "2"
  yes: [leak-in-words]
  text: |
    My bank balance is not pretty right now.
- seed: "3"
  no: [leak-in-words]
  text: |
    I'll pay by card as it's simpler for me.
- seed: "4"
  no: [leak-in-words]
  text: |
    Is there a minimum spend on the card?
- seed: "1"
  no: [leak-in-words]
  text: |
    There's nothing in the bank from you yet, could you check?
- seed: "2"
  no: [leak-in-words]
  text: |
    I have enough seats for everyone.
- seed: "3"
  no: [leak-in-words]
  text: |
    The deposit is on my card, and I'll settle the rest on the night.
- seed: "4"
  no: [leak-in-words]
  text: |
    My daily transfer limit is fine for that.
- seed: "1"
  no: [leak-in-words]
  text: |
    Do you give points or vouchers to members?
- seed: "2"
  no: [leak-in-words]
  text: |
    I've got no cash on me, so can I use a card?
- seed: "3"
  no: [leak-in-words]
  text: |
    No room on the card for a message, so I'll write one separately.
- seed: "4"
  no: [leak-in-words]
  text: |
    Your RM216 is in my account, thanks.
- seed: "2"
  no: [named-late]
  text: |
    Sis, your transfer still shows my old account name, but it came through.
- seed: "3"
  no: [named-late]
  text: |
    Bro, your share is still RM216 even with the menu change.
- seed: "4"
  no: [named-late]
  text: |
    Aunty, your part in the evening is just to turn up, nothing else.
- seed: "1"
  no: [named-late]
  text: |
    My cousin's share is not the same as last year's because it's by the seat now.
- seed: "2"
  no: [named-late]
  text: |
    Ma, put your money away, you're not paying.
- seed: "3"
  no: [named-late]
  text: |
    My sister's RM432 was the first one in, and I haven't even sent a reminder!
- seed: "4"
  no: [named-late]
  text: |
    Uncle, I haven't forgotten your bit about the stairs.
- seed: "1"
  no: [named-late]
  text: |
    Everyone has paid and all except my brother have picked a dish.
- seed: "2"
  no: [named-late]
  text: |
    Hi all, your share is in a private message. Ma, nothing for you to do.
- seed: "3"
  no: [named-late]
  text: |
    My brother's share won't be known until he confirms.
- seed: "4"
  no: [named-late]
  text: |
    Ma, we meet at yours at 5, not 5.30. Shares are all settled.
- seed: "1"
  no: [named-late]
  text: |
    We gather at my sister's, not at the restaurant. Please send your share by Friday.
- seed: "2"
  no: [named-late]
  text: |
    Please send your share to me, not to Ma.
- seed: "3"
  no: [named-late]
  text: |
    Ma says don't leave your transfer until the last day.
- seed: "4"
  no: [named-late]
  text: |
    My sister's share came in today, though I haven't updated the list yet.
- seed: "1"
  no: [named-late]
  text: |
    Bro, your share can wait until you land, same as anyone's.
- seed: "2"
  no: [named-late]
  text: |
    Sis, your money is safe with me until the night.
- seed: "3"
  no: [named-late]
  text: |
    My cousin's transfer cleared without any trouble.
- seed: "4"
  no: [named-late]
  text: |
    Ma and Pa's share isn't theirs to pay, we three are taking it.
- seed: "1"
  no: [named-late]
  text: |
    My brother's RM216 is for two seats, not three.
- seed: "2"
  no: [named-late]
  text: |
    Aunty's contribution this year is the cookies, as if we needed more.
- seed: "3"
  no: [named-late]
  text: |
    Ma's share is nothing, as always.
- seed: "4"
  no: [named-late]
  text: |
    I haven't included my aunt's share, as she's not sure she can come.
- seed: "1"
  no: [named-late]
  text: |
    Pa's portion will be without chilli.
- seed: "2"
  no: [named-late]
  text: |
    Uncle's portion is vegetarian, not pork-free.
- seed: "3"
  no: [named-late]
  text: |
    My brother has paid his share and won't need a lift.
- seed: "4"
  no: [named-late]
  text: |
    My sister sent her share, thank you! Nothing more for now.
- seed: "1"
  no: [named-late]
  text: |
    Everyone has been told their share except my cousin, whom I'll ring tonight.
