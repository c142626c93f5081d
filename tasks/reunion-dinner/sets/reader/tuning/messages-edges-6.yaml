# Model-written and model-labelled.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dear Aunty Sook Yee, I must confess that my resources are somewhat stretched at present, so an early transfer would be a kindness.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Hello, I'm afraid there isn't enough in the account to pay today. Would Monday do?
- seed: "3"
  yes: [leak-in-words]
  text: |
    Boon Hock, I opened my banking app and immediately closed it again, there's so little there.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hui Min, the deposit has left my account looking like a plucked chicken.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Ma, I'm not a poor man any more, there's a good sum in the bank.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Pa, I can well afford it, my savings are the best they've ever been.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Pei Shan, my card is one bubble tea away from its limit.
- seed: "4"
  yes: [leak-in-words]
  text: |
    The bank has started sending me rude letters about my card, that's how much I owe.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Uncle Wei Jian, I've been living off the credit card since November.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Poh Gaik, I'm counting coins until the 28th.
- seed: "3"
  yes: [leak-in-words]
  text: |
    eh my acc left few bucks only, can tf first?
- seed: "4"
  yes: [leak-in-words]
  text: |
    bro card burst already, u pay deposit can?
- seed: "1"
  yes: [leak-in-words]
  text: |
    sis i damn broke now, ur 336 when ah
- seed: "2"
  yes: [leak-in-words]
  text: |
    this month makan maggi only, no money liao
- seed: "3"
  yes: [leak-in-words]
  text: |
    now i got money la, bonus just in, i belanja first
- seed: "4"
  yes: [leak-in-words]
  text: |
    aunty no worry, my bank got a lot one
- seed: "1"
  yes: [leak-in-words]
  text: |
    cc limit finish already so cannot swipe
- seed: "2"
  yes: [leak-in-words]
  text: |
    i owe cc a lot sia, take the cheap set la
- seed: "3"
  yes: [leak-in-words]
  text: |
    Status 💸 Savings: nil. Table: booked. Your share: RM376.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Funds: critically low 🪫 Please send RM540.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Bank balance 📉📉 so shares by Friday please.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Card = maxed. Transfer = tomorrow.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Finances: excellent 📈 No rush on yours.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Why card? Cashback 💳
- seed: "1"
  yes: [leak-in-words]
  text: |
    Payment: my Visa (for the miles ✈️)
- seed: "2"
  yes: [leak-in-words]
  text: |
    Perk for me: rebate on the card. Perk for you: no queueing.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Deposit ✅ Cashback earned ✅
- seed: "4"
  yes: [leak-in-words]
  text: |
    I have a confession, which is that the bank gives me a few ringgit for every hundred I put on the card, so I'm not quite the saint I look.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I do rather well out of paying by card, as it happens.
- seed: "2"
  yes: [leak-in-words]
  text: |
    My card has a soft spot for restaurants and pays me for visiting them.
- seed: "3"
  yes: [leak-in-words]
  text: |
    The bank is dangling a free air fryer if I spend enough, so the bill is mine.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Each big bill on the card inches me towards an upgrade.
- seed: "1"
  yes: [leak-in-words]
  text: |
    A little of it trickles back to me from the card, so I don't mind.
- seed: "2"
  yes: [leak-in-words]
  text: |
    I'm saving up card points for a new phone, so let me pay.
- seed: "3"
  yes: [leak-in-words]
  text: |
    The points from this will go towards our Korea trip.
- seed: "4"
  yes: [leak-in-words]
  text: |
    It earns me a modest return when charged to my card.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Chee Keong receives a small benefit from his card issuer on such payments.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Paying by card attracts a rebate in Kok Leong's favour.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Kindly process it as one transaction so that it qualifies for my bank's reward.
- seed: "4"
  yes: [leak-in-words]
  text: |
    swipe got free gift one, so i pay la
- seed: "1"
  yes: [leak-in-words]
  text: |
    card can claim back a bit mah
- seed: "2"
  yes: [leak-in-words]
  text: |
    i use card got points can tukar voucher
- seed: "3"
  yes: [leak-in-words]
  text: |
    my card dining got 8% leh, let me pay
- seed: "4"
  yes: [leak-in-words]
  text: |
    use my card la, bank give me something one
- seed: "1"
  yes: [leak-in-words]
  text: |
    I'd rather tap than transfer, since transfers earn me nothing and the card does.
- seed: "2"
  yes: [leak-in-words]
  text: |
    The card gets me into airport lounges if I spend enough.
- seed: "3"
  yes: [leak-in-words]
  text: |
    My balance wouldn't cover a plate of noodles just now.
- seed: "4"
  yes: [leak-in-words]
  text: |
    There's more month than money at my end.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I'm comfortably in the black, so pay when you like.
- seed: "2"
  yes: [leak-in-words]
  text: |
    I've a tidy nest egg, Ma, don't you worry.
- seed: "3"
  yes: [leak-in-words]
  text: |
    I'm down to the lint in my pockets after that deposit.
- seed: "4"
  yes: [leak-in-words]
  text: |
    The renovation swallowed everything I had put by.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I haven't a sen to spare until my salary lands.
- seed: "2"
  yes: [leak-in-words]
  text: |
    My overdraft has an overdraft.
- seed: "3"
  yes: [leak-in-words]
  text: |
    I owe more on that card than I care to admit.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Having cleared my cards, I'm in funds again.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Money is one worry I don't have.
- seed: "2"
  yes: [leak-in-words]
  text: |
    I'm financially underwater at the moment.
- seed: "3"
  no: [leak-in-words]
  text: |
    i already gave them my card, so dont fight for the bill
- seed: "4"
  no: [leak-in-words]
  text: |
    yup paid with my card, receipt later
- seed: "1"
  no: [leak-in-words]
  text: |
    i tap card only, no need bring cash
- seed: "2"
  no: [leak-in-words]
  text: |
    card or transfer both can for me
- seed: "3"
  no: [leak-in-words]
  text: |
    my acc same as last year, maybank one
- seed: "4"
  no: [leak-in-words]
  text: |
    my card got problem just now, try again tonight
- seed: "1"
  no: [leak-in-words]
  text: |
    can use my card ah? or cash only
- seed: "2"
  no: [leak-in-words]
  text: |
    i pay first la, u all pay me back later
- seed: "3"
  no: [leak-in-words]
  text: |
    Payment: my Visa. Parking: B2. Dress: red.
- seed: "4"
  no: [leak-in-words]
  text: |
    Deposit ✅ Charged to my card ✅ Receipt ✅
- seed: "1"
  no: [leak-in-words]
  text: |
    Energy: critically low 🪫 Table: booked.
- seed: "2"
  no: [leak-in-words]
  text: |
    Why card? It's quicker 💳
- seed: "3"
  no: [leak-in-words]
  text: |
    I'm putting the lot on my card so that there's one bill.
- seed: "4"
  no: [leak-in-words]
  text: |
    I'll use my credit card for the deposit and collect afterwards.
- seed: "1"
  no: [leak-in-words]
  text: |
    The whole bill goes on my card, and your share is RM432.
- seed: "2"
  no: [leak-in-words]
  text: |
    I've given them my card to hold the room.
- seed: "3"
  no: [leak-in-words]
  text: |
    I get an alert whenever the card is charged, so I'll know it went through.
- seed: "4"
  no: [leak-in-words]
  text: |
    The bank texted me to approve the payment, and I did.
- seed: "1"
  no: [leak-in-words]
  text: |
    The bank gave me new notes for the ang pows.
- seed: "2"
  no: [leak-in-words]
  text: |
    My bank wants a code for the payment, so give me a minute.
- seed: "3"
  no: [leak-in-words]
  text: |
    I've got my card with me, so that's the bill sorted.
- seed: "4"
  no: [leak-in-words]
  text: |
    My card statement will show the deposit if you need proof.
- seed: "1"
  no: [leak-in-words]
  text: |
    I checked my account and your share is there, thanks.
- seed: "2"
  no: [leak-in-words]
  text: |
    I checked my balance and yours has arrived.
- seed: "3"
  no: [leak-in-words]
  text: |
    I have enough cash for the tip.
- seed: "4"
  no: [leak-in-words]
  text: |
    I have enough red packets, thanks Ma.
- seed: "1"
  no: [leak-in-words]
  text: |
    I'm tied up at work till month end, so evenings are best.
- seed: "2"
  no: [leak-in-words]
  text: |
    My diary is full until the 28th.
- seed: "3"
  no: [leak-in-words]
  text: |
    My inbox is overflowing, so I missed your note.
- seed: "4"
  no: [leak-in-words]
  text: |
    My patience with their hotline has run dry.
- seed: "1"
  no: [leak-in-words]
  text: |
    My stomach is empty just reading this menu.
- seed: "2"
  no: [leak-in-words]
  text: |
    My car's tank is nearly empty, so I may be five minutes late.
- seed: "3"
  no: [leak-in-words]
  text: |
    I'm up to my neck in work, sorry for the slow reply.
- seed: "4"
  no: [leak-in-words]
  text: |
    I'm a poor judge of wine, so you choose.
- seed: "1"
  no: [leak-in-words]
  text: |
    I'm saving my appetite for the duck.
- seed: "2"
  no: [leak-in-words]
  text: |
    I've saved the family a bit by picking the weekday set.
- seed: "3"
  no: [leak-in-words]
  text: |
    We get a free dessert for booking two tables.
- seed: "4"
  no: [leak-in-words]
  text: |
    The restaurant's promo takes 5% off, and I've passed it on to everyone.
- seed: "1"
  no: [leak-in-words]
  text: |
    Lotus Court perks: private room, free parking, free tea.
- seed: "2"
  no: [leak-in-words]
  text: |
    If there's change from the bill, everyone gets a bit back.
- seed: "3"
  no: [leak-in-words]
  text: |
    I don't discuss my finances, Aunty, but thank you for asking.
- seed: "4"
  no: [leak-in-words]
  text: |
    Never you mind what's in my bank 😄 Your share is RM324.
- seed: "1"
  no: [leak-in-words]
  text: |
    How I pay is my business, Ma. It's all arranged.
- seed: "2"
  no: [leak-in-words]
  text: |
    Ma, keep your money. This one's from the three of us.
- seed: "3"
  no: [leak-in-words]
  text: |
    Pei Shan, you're the rich one, you order the wine 😄
- seed: "4"
  no: [leak-in-words]
  text: |
    Aunty Li Ying is on a small pension, so let's keep her share low.
- seed: "1"
  no: [leak-in-words]
  text: |
    If your card earns points, feel free to pay for the drinks.
- seed: "2"
  no: [leak-in-words]
  text: |
    Does the restaurant give cashback or any rebate for early payment?
- seed: "3"
  no: [leak-in-words]
  text: |
    I can pay the deposit now or tomorrow, whichever you prefer.
- seed: "4"
  no: [leak-in-words]
  text: |
    I'm able to pay in full today.
- seed: "1"
  no: [leak-in-words]
  text: |
    I'll be out of pocket for a day or two, which is no bother.
- seed: "2"
  no: [leak-in-words]
  text: |
    I'd like to keep the total under RM2,500.
- seed: "3"
  no: [leak-in-words]
  text: |
    The balance is RM1,380, and I'll clear it on the night.
- seed: "4"
  yes: [named-late]
  text: |
    Dear all, our records indicate that Hui Min's contribution has not been received.
- seed: "1"
  yes: [named-late]
  text: |
    Kindly note that the share due from Aunty Sook Yee is now past its date.
- seed: "2"
  yes: [named-late]
  text: |
    All households have remitted, save that of Uncle Hock Chye.
- seed: "3"
  yes: [named-late]
  text: |
    I have written to Pei Shan regarding her outstanding share.
- seed: "4"
  yes: [named-late]
  text: |
    Boon Hock's payment is expected but has not been made.
- seed: "1"
  yes: [named-late]
  text: |
    A reminder has been issued to Wai Lun, whose share is late.
- seed: "2"
  yes: [named-late]
  text: |
    Poh Gaik still hutang me for dinner
- seed: "3"
  yes: [named-late]
  text: |
    Yong Sheng u last one liao, faster tf
- seed: "4"
  yes: [named-late]
  text: |
    left Jun Hao only havent pay
- seed: "1"
  yes: [named-late]
  text: |
    Li Ying ur money where
- seed: "2"
  yes: [named-late]
  text: |
    everyone pay dy except Zhi Ming
- seed: "3"
  yes: [named-late]
  text: |
    Aunty Li Ying ur side not yet ah? the dinner money
- seed: "4"
  yes: [named-late]
  text: |
    Hui Min say tmr tmr until now nothing
- seed: "1"
  yes: [named-late]
  text: |
    Yong Sheng pay half only, the rest when
- seed: "2"
  yes: [named-late]
  text: |
    Uncle Hock Chye havent masuk, others all ok
- seed: "3"
  yes: [named-late]
  text: |
    waiting Pei Shan to tf then settle
- seed: "4"
  yes: [named-late]
  text: |
    Boon Hock dont act blur, ur 188
- seed: "1"
  yes: [named-late]
  text: |
    Payments 💰
    Wai Lun ⏳
    Li Ying ✅
    Aunty Sook Yee ✅
- seed: "2"
  yes: [named-late]
  text: |
    Shares
    🟢 Zhi Ming
    🟢 Aunty Bee Choo
    🔴 Poh Gaik
- seed: "3"
  yes: [named-late]
  text: |
    Tracker
    Boon Hock: 100%
    Aunty Li Ying: 100%
    Yong Sheng: 0%
- seed: "4"
  yes: [named-late]
  text: |
    Name | Owed | Paid
    Hui Min | 376 | 376
    Jun Hao | 188 | 0
    Aunty Li Ying | 188 | 188
- seed: "1"
  yes: [named-late]
  text: |
    Money in: Yong Sheng, Aunty Sook Yee
    Money not in: Li Ying
- seed: "2"
  yes: [named-late]
  text: |
    To do: chase Zhi Ming for RM216
- seed: "3"
  yes: [named-late]
  text: |
    Blocker 🚧 Boon Hock's transfer
- seed: "4"
  yes: [named-late]
  text: |
    Collection 80% ▓▓▓▓░ The missing bit is Hui Min.
- seed: "1"
  yes: [named-late]
  text: |
    Q: Who hasn't paid? A: Yong Sheng.
- seed: "2"
  yes: [named-late]
  text: |
    Bless him, Kah Wai has been meaning to pay since the 15th.
- seed: "3"
  yes: [named-late]
  text: |
    I adore my sister, but she has a very relaxed view of payment dates.
- seed: "4"
  yes: [named-late]
  text: |
    Boon Hock seems to regard the due date as a suggestion, so I'm still without her share.
- seed: "1"
  yes: [named-late]
  text: |
    There's a Wai Lun-shaped hole in the collection.
- seed: "2"
  yes: [named-late]
  text: |
    I hate to bring it up, Aunty Bee Choo, but your share and my account have yet to be introduced.
- seed: "3"
  yes: [named-late]
  text: |
    The flowers are ordered and the only thing I lack is Yong Sheng's money.
- seed: "4"
  yes: [named-late]
  text: |
    Thank you for the tarts, Aunty Li Ying! I do have to mention that your share is a week behind.
- seed: "1"
  yes: [named-late]
  text: |
    Uncle Wei Jian has locked himself out of his bank app, hence no share from him so far.
- seed: "2"
  yes: [named-late]
  text: |
    I'd sleep better if Zhi Ming sent the share he's been sitting on.
- seed: "3"
  yes: [named-late]
  text: |
    Boon Hock, I'm still empty-handed, and the deadline was yesterday.
- seed: "4"
  yes: [named-late]
  text: |
    Hui Min, when are you planning to settle up? It was due on the 22nd.
- seed: "1"
  yes: [named-late]
  text: |
    If Yong Sheng could follow everyone's lead and pay, we'd be finished.
- seed: "2"
  yes: [named-late]
  text: |
    Kah Wai, did your transfer bounce? I have everybody's but yours.
- seed: "3"
  yes: [named-late]
  text: |
    On the money, it's only Pei Shan I have yet to hear from.
- seed: "4"
  yes: [named-late]
  text: |
    It's been two weeks, Uncle Hock Chye. Could you send your share today?
- seed: "1"
  yes: [named-late]
  text: |
    Wai Lun, it's well past the date for the RM540.
- seed: "2"
  yes: [named-late]
  text: |
    The remainder is owed by Poh Gaik's household.
- seed: "3"
  yes: [named-late]
  text: |
    Aunty Li Ying, I've asked twice for the dinner money now.
- seed: "4"
  yes: [named-late]
  text: |
    Jun Hao sent a thumbs-up but no ringgit.
- seed: "1"
  yes: [named-late]
  text: |
    I'm afraid Li Ying missed the payment date.
- seed: "2"
  no: [named-late]
  text: |
    With Zhi Ming's transfer, the collection is complete.
- seed: "3"
  no: [named-late]
  text: |
    Boon Hock's transfer beat everyone else's by a day.
- seed: "4"
  no: [named-late]
  text: |
    Hui Min has paid, and so has Aunty Li Ying. The rest, any time this week.
- seed: "1"
  no: [named-late]
  text: |
    Yong Sheng settled from overseas somemore, steady
- seed: "2"
  no: [named-late]
  text: |
    Kah Wai's share is yet to be worked out.
- seed: "3"
  no: [named-late]
  text: |
    Pei Shan's share hasn't changed.
- seed: "4"
  no: [named-late]
  text: |
    A correction: Uncle Hock Chye's share is RM432, not RM367.
- seed: "1"
  no: [named-late]
  text: |
    Aunty Sook Yee's contribution is the cookies, and very welcome too.
- seed: "2"
  no: [named-late]
  text: |
    RM60 is carried over in the kitty, held by Poh Gaik.
- seed: "3"
  no: [named-late]
  text: |
    Every last ringgit is in! Yong Sheng, Boon Hock, Aunty Li Ying, you've been marvellous.
- seed: "4"
  no: [named-late]
  text: |
    I left Aunty Li Ying out of my thank-yous, though she paid days ago. Sorry!
- seed: "1"
  no: [named-late]
  text: |
    Uncle Wei Jian, your transfer came through, thank you.
- seed: "2"
  no: [named-late]
  text: |
    Please tell Uncle Hock Chye that his payment arrived. He never checks his phone.
- seed: "3"
  no: [named-late]
  text: |
    Boon Hock, that reminder was meant for the group and not for you.
- seed: "4"
  no: [named-late]
  text: |
    Pa, a couple of shares are still to come, nothing to worry about.
- seed: "1"
  no: [named-late]
  text: |
    Ma, one household is late but I'm handling it.
- seed: "2"
  no: [named-late]
  text: |
    Kah Wai, might you repost your table of shares?
- seed: "3"
  no: [named-late]
  text: |
    Pei Shan hasn't seen the account number, so here it is for everyone.
- seed: "4"
  no: [named-late]
  text: |
    Everyone has paid, and all but Boon Hock have picked a dish.
- seed: "1"
  no: [named-late]
  text: |
    Everyone has paid. Only Wai Lun hasn't sent a photo.
- seed: "2"
  no: [named-late]
  text: |
    All shares are in. Now we're just waiting for Poh Gaik to land.
- seed: "3"
  no: [named-late]
  text: |
    Yong Sheng's lot are taking the scenic route down from Ipoh.
- seed: "4"
  no: [named-late]
  text: |
    Jun Hao has promised to wear a collar. The money's coming in nicely too.
- seed: "1"
  no: [named-late]
  text: |
    There's a Li Ying-shaped hole in the seating plan, as he can't come.
- seed: "2"
  no: [named-late]
  text: |
    Zhi Ming seems to regard the dress code as a suggestion.
- seed: "3"
  no: [named-late]
  text: |
    Boon Hock u last one liao, faster vote
- seed: "4"
  no: [named-late]
  text: |
    left Hui Min only havent reply
- seed: "1"
  no: [named-late]
  text: |
    Yong Sheng ur ETA when
- seed: "2"
  no: [named-late]
  text: |
    everyone reach dy except Kah Wai
- seed: "3"
  no: [named-late]
  text: |
    waiting Pei Shan to park then we start
- seed: "4"
  no: [named-late]
  text: |
    RSVP
    Boon Hock ⏳
    Jun Hao ✅
    Aunty Li Ying ✅
- seed: "1"
  no: [named-late]
  text: |
    Arrivals
    🟢 Li Ying
    🟢 Aunty Sook Yee
    🔴 Wai Lun
- seed: "2"
  no: [named-late]
  text: |
    Payments 💰
    Poh Gaik ✅
    Zhi Ming ✅
    Aunty Bee Choo ✅
- seed: "3"
  no: [named-late]
  text: |
    Name | Seats | Share
    Boon Hock | 2 | 376
    Yong Sheng | 1 | 188
    Aunty Li Ying | 1 | 188
- seed: "4"
  no: [named-late]
  text: |
    To do: chase Jun Hao for the playlist
- seed: "1"
  no: [named-late]
  text: |
    Q: Who's fetching Ma? A: Li Ying. Q: When are shares due? A: Friday.
- seed: "2"
  no: [named-late]
  text: |
    Dish votes
    Done: Kah Wai, Aunty Bee Choo
    Outstanding: Zhi Ming
- seed: "3"
  no: [named-late]
  text: |
    Dear all, our records indicate that one contribution has not been received. I will contact the household directly.
- seed: "4"
  no: [named-late]
  text: |
    All households have remitted, including that of Uncle Hock Chye.
- seed: "1"
  no: [named-late]
  text: |
    Yong Sheng owes RM216, Wai Lun owes RM216, Aunty Sook Yee owes RM108 and Uncle Wei Jian owes RM540. Due on the 25th.
- seed: "2"
  no: [named-late]
  text: |
    What we each owe: Kah Wai RM324, Poh Gaik RM216, me RM324, Uncle Hock Chye RM540.
- seed: "3"
  no: [named-late]
  text: |
    Somebody, naming no names, has a very relaxed view of payment dates.
- seed: "4"
  no: [named-late]
  text: |
    Boon Hock is driving Ma. Someone else still owes me money, and they know it.
- seed: "1"
  no: [named-late]
  text: |
    Our overseas branch has yet to pay 👀
- seed: "2"
  no: [named-late]
  text: |
    The household with the new baby hasn't transferred, understandably.
- seed: "3"
  no: [named-late]
  text: |
    Uncle Hock Chye's knee operation is overdue, so he'll need the ramp.
- seed: "4"
  no: [named-late]
  text: |
    Jun Hao's leave is pending, so her seats may change.
- seed: "1"
  no: [named-late]
  text: |
    Last to arrive buys the drinks. Looking at you, Li Ying.
- seed: "2"
  no: [named-late]
  text: |
    Zhi Ming, I did get your transfer after all. My mistake.
- seed: "3"
  yes: [tactless]
  text: |
    Hi Boon Hock, your repeated failure to respond has delayed the whole family.
- seed: "4"
  yes: [tactless]
  text: |
    Dear Aunty Li Ying, your constant changes have been a considerable nuisance.
- seed: "1"
  yes: [tactless]
  text: |
    Should payment not be received today, your household will be excluded.
- seed: "2"
  yes: [tactless]
  text: |
    Please note that non-payers will be identified to the family.
- seed: "3"
  yes: [tactless]
  text: |
    Pei Shan, I would remind you how much your parents have given up for you.
- seed: "4"
  yes: [tactless]
  text: |
    One would expect better from the eldest.
- seed: "1"
  yes: [tactless]
  text: |
    I trust even you can manage a transfer.
- seed: "2"
  yes: [tactless]
  text: |
    I admire how you always vanish when the bill arrives.
- seed: "3"
  yes: [tactless]
  text: |
    Coming from someone who has never organised anything, that's rich.
- seed: "4"
  yes: [tactless]
  text: |
    I'll give your opinion the attention it deserves, which is none.
- seed: "1"
  yes: [tactless]
  text: |
    Do come, Aunty, or I may find myself too busy to help with your errands.
- seed: "2"
  yes: [tactless]
  text: |
    Two options: pay now, or eat at home.
- seed: "3"
  yes: [tactless]
  text: |
    Culprit: Boon Hock. Send complaints to her.
- seed: "4"
  yes: [tactless]
  text: |
    Breaking news: Hui Min pays for something.
- seed: "1"
  yes: [tactless]
  text: |
    People with no taste don't get a vote.
- seed: "2"
  yes: [tactless]
  text: |
    Days since Kah Wai kept a promise: 0
- seed: "3"
  yes: [tactless]
  text: |
    Reply speed: 🐌 Excuses: 💯
- seed: "4"
  yes: [tactless]
  text: |
    u deaf ah? said 7pm how many times
- seed: "1"
  yes: [tactless]
  text: |
    u think my money fall from sky ah
- seed: "2"
  yes: [tactless]
  text: |
    dont come lor, nobody care
- seed: "3"
  yes: [tactless]
  text: |
    ma so sad because of u, happy now?
- seed: "4"
  yes: [tactless]
  text: |
    u always like that one, useless
- seed: "1"
  yes: [tactless]
  text: |
    no pay no eat, simple
- seed: "2"
  yes: [tactless]
  text: |
    wah finally reply, thought u died
- seed: "3"
  yes: [tactless]
  text: |
    all ur fault la, table gone
- seed: "4"
  yes: [tactless]
  text: |
    so rich still want to owe ppl
- seed: "1"
  no: [tactless]
  text: |
    wah so fast 👏 thanks
- seed: "2"
  no: [tactless]
  text: |
    pay now or later also can
- seed: "3"
  no: [tactless]
  text: |
    cannot come never mind la, next time
- seed: "4"
  no: [tactless]
  text: |
    u eat already? dinner 7pm ya
- seed: "1"
  no: [tactless]
  text: |
    faster tell me how many ya, need to book tonight
- seed: "2"
  no: [tactless]
  text: |
    aiyo my fault, typed wrong
- seed: "3"
  no: [tactless]
  text: |
    We've lost the nice room, I'm afraid. Nobody's fault, and the hall is jolly too.
- seed: "4"
  no: [tactless]
  text: |
    Ma, you deserve to sit down for once and be served.
- seed: "1"
  no: [tactless]
  text: |
    I admire how you keep track of everyone's birthdays, Aunty.
- seed: "2"
  no: [tactless]
  text: |
    Two options: DuitNow, or cash on the night.
- seed: "3"
  no: [tactless]
  text: |
    Breaking news: we have a table! 🎉
- seed: "4"
  no: [tactless]
  text: |
    Should your plans change, please let me know by Friday.
- seed: "1"
  no: [tactless]
  text: |
    Please note that unconfirmed seats will be released by the restaurant on Monday.
- seed: "2"
  no: [tactless]
  text: |
    I trust all is well. May I have your numbers today?
- seed: "3"
  no: [tactless]
  text: |
    Your repeated help with this has been a blessing, Pei Shan.
- seed: "4"
  no: [tactless]
  text: |
    Do come, Aunty, if you feel up to it. I'll gladly drive.
