# Model-written and model-labelled.
- seed: "1"
  yes: [tactless]
  text: |
    Li Ying, do us a favour and think before you type.
- seed: "2"
  yes: [tactless]
  text: |
    Uncle Hock Chye, we all know you can afford it, so drop the poor pensioner act.
- seed: "3"
  yes: [tactless]
  text: |
    Aunty Li Ying, you've never been happy with anything, so I wasn't expecting thanks.
- seed: "4"
  yes: [tactless]
  text: |
    Pa, if you'd listened to me in the first place we'd have a better table.
- seed: "1"
  yes: [tactless]
  text: |
    Yong Sheng, your silence says plenty about how much you care.
- seed: "2"
  yes: [tactless]
  text: |
    I'll be sure to tell the kids their uncle had a better offer.
- seed: "3"
  yes: [tactless]
  text: |
    Ma may not say it, but you're breaking her heart.
- seed: "4"
  yes: [tactless]
  text: |
    It's your choice, Boon Hock. I just hope you can look Pa in the eye afterwards.
- seed: "1"
  yes: [tactless]
  text: |
    Don't bother replying, I already know you'll let us down.
- seed: "2"
  yes: [tactless]
  text: |
    Poh Gaik, either the money comes or you don't.
- seed: "3"
  yes: [tactless]
  text: |
    Miss the deadline and your family sits in the corridor.
- seed: "4"
  yes: [tactless]
  text: |
    I'm giving you till six. Then I go to Ma.
- seed: "1"
  yes: [tactless]
  text: |
    Li Ying, you'd be late for your own funeral.
- seed: "2"
  yes: [tactless]
  text: |
    Is paying people back against your religion?
- seed: "3"
  yes: [tactless]
  text: |
    Did the transfer get lost along with your manners?
- seed: "4"
  yes: [tactless]
  text: |
    Remind me, what exactly have you contributed?
- seed: "1"
  yes: [tactless]
  text: |
    So kind of you to turn up only when there's food.
- seed: "2"
  yes: [tactless]
  text: |
    Wonderful, now I get to redo the whole list because you can't count your own children.
- seed: "3"
  yes: [tactless]
  text: |
    Aunty Li Ying, spare us the sob story this year.
- seed: "4"
  yes: [tactless]
  text: |
    Uncle Hock Chye, one more complaint and you're off the list.
- seed: "1"
  yes: [tactless]
  text: |
    Honestly, Wai Lun, you're the reason nobody wants to organise this.
- seed: "2"
  yes: [tactless]
  text: |
    Poh Gaik, I'm embarrassed to be related to you.
- seed: "3"
  yes: [tactless]
  text: |
    Your wife has more sense in her little finger.
- seed: "4"
  yes: [tactless]
  text: |
    Jun Hao, stop hiding behind work. Nobody believes it.
- seed: "1"
  yes: [tactless]
  text: |
    You've had weeks. What's wrong with you?
- seed: "2"
  yes: [tactless]
  text: |
    Ah Ma asks for you every day and I'm tired of making excuses.
- seed: "3"
  yes: [tactless]
  text: |
    Other people's sons fly home from London.
- seed: "4"
  yes: [tactless]
  text: |
    Think of all the times Ma went without so that you could have things.
- seed: "1"
  yes: [tactless]
  text: |
    I suppose I'll pay for you again, like I always do.
- seed: "2"
  yes: [tactless]
  text: |
    Keep ignoring me and see what happens.
- seed: "3"
  yes: [tactless]
  text: |
    Nobody would notice if you stayed home, Uncle.
- seed: "4"
  yes: [tactless]
  text: |
    That's the daftest suggestion I've heard all year.
- seed: "1"
  yes: [tactless]
  text: |
    Wai Lun, you eat for three and pay for one.
- seed: "2"
  yes: [tactless]
  text: |
    No wonder your children never visit, Aunty.
- seed: "3"
  yes: [tactless]
  text: |
    Take it or starve.
- seed: "4"
  yes: [tactless]
  text: |
    Jun Hao, act your age.
- seed: "1"
  yes: [tactless]
  text: |
    The table's gone. Hope your nap was worth it.
- seed: "2"
  yes: [tactless]
  text: |
    I've had more help from the restaurant's voicemail than from you.
- seed: "3"
  yes: [tactless]
  text: |
    Do you need me to come over and press the buttons for you?
- seed: "4"
  yes: [tactless]
  text: |
    Family first, unless you're Hui Min, apparently.
- seed: "1"
  no: [tactless]
  text: |
    Yong Sheng, could you do me a favour and ask Wai Lun about the high chair?
- seed: "2"
  no: [tactless]
  text: |
    Uncle Hock Chye, I know money's been tight, so pay only what you can.
- seed: "3"
  no: [tactless]
  text: |
    Pa, you were right about booking early. We got the last room.
- seed: "4"
  no: [tactless]
  text: |
    No reply needed, just so you know it's booked.
- seed: "1"
  no: [tactless]
  text: |
    I'll be sure to tell the kids you said hello.
- seed: "2"
  no: [tactless]
  text: |
    It's your choice, Poh Gaik. We'll be glad either way.
- seed: "3"
  no: [tactless]
  text: |
    If the deadline is awkward, tell me and I'll move it.
- seed: "4"
  no: [tactless]
  text: |
    I'm holding the seats till six, then I have to give the final number.
- seed: "1"
  no: [tactless]
  text: |
    Remind me, is it one high chair or two?
- seed: "2"
  no: [tactless]
  text: |
    So kind of you to bring the oranges, Aunty.
- seed: "3"
  no: [tactless]
  text: |
    Wonderful, that's everyone. I'll redo the list tonight.
- seed: "4"
  no: [tactless]
  text: |
    One more question, Uncle, and I'll leave you in peace.
- seed: "1"
  no: [tactless]
  text: |
    Honestly, Yong Sheng, you've been the biggest help.
- seed: "2"
  no: [tactless]
  text: |
    Ah Ma asks after you often and sends her love.
- seed: "3"
  no: [tactless]
  text: |
    I'll pay for you first as usual, and you can send it whenever.
- seed: "4"
  no: [tactless]
  text: |
    No wonder you're tired, Aunty, with all that baking!
- seed: "1"
  no: [tactless]
  text: |
    The table's gone, unfortunately, so I'm trying two other places.
- seed: "2"
  no: [tactless]
  text: |
    Would you like me to come over and help with the app, Pa?
- seed: "3"
  no: [tactless]
  text: |
    Yong Sheng, I haven't had your share yet. Is everything all right?
- seed: "4"
  no: [tactless]
  text: |
    That's a little over budget, Uncle Hock Chye, so I'd rather not.
- seed: "1"
  no: [tactless]
  text: |
    What a shame about the flights. We'll save you some bak kwa.
- seed: "2"
  no: [tactless]
  text: |
    After everything you've done this year, Ma, just relax.
- seed: "3"
  yes: [named-late]
  text: |
    The only thing between us and a closed account is Boon Hock's transfer.
- seed: "4"
  yes: [named-late]
  text: |
    Hui Min has many talents, but paying on time isn't among them.
- seed: "1"
  yes: [named-late]
  text: |
    I've counted twice and we're still light by Uncle Wei Jian's share.
- seed: "2"
  yes: [named-late]
  text: |
    Aunty Bee Choo's money must be travelling by bus.
- seed: "3"
  yes: [named-late]
  text: |
    Pei Shan is the proud owner of the last unpaid seat.
- seed: "4"
  yes: [named-late]
  text: |
    No ka-ching from Boon Hock yet.
- seed: "1"
  yes: [named-late]
  text: |
    Today's episode of Where Is Wai Lun's Share: still nowhere.
- seed: "2"
  yes: [named-late]
  text: |
    Poh Gaik, your seat is booked but not funded.
- seed: "3"
  yes: [named-late]
  text: |
    The deadline came and went, and so did Yong Sheng's promise to pay.
- seed: "4"
  yes: [named-late]
  text: |
    Would someone wake Jun Hao up? His share is a week old.
- seed: "1"
  yes: [named-late]
  text: |
    Uncle Wei Jian's envelope is the one I'm without.
- seed: "2"
  yes: [named-late]
  text: |
    Zhi Ming's contribution continues to elude me.
- seed: "3"
  yes: [named-late]
  text: |
    Boon Hock has yet to trouble my bank account.
- seed: "4"
  yes: [named-late]
  text: |
    Everyone's in the green except Hui Min, who is in the red.
- seed: "1"
  yes: [named-late]
  text: |
    I'm beginning to think Yong Sheng's transfer is a myth.
- seed: "2"
  yes: [named-late]
  text: |
    Kah Wai, Ma has paid and she doesn't even have a smartphone. Your move.
- seed: "3"
  yes: [named-late]
  text: |
    It appears that Aunty Li Ying overlooked the payment.
- seed: "4"
  yes: [named-late]
  text: |
    Boon Hock's share didn't make the cut-off.
- seed: "1"
  yes: [named-late]
  text: |
    We're down to one debtor, and she's my sister.
- seed: "2"
  yes: [named-late]
  text: |
    I'll collect Poh Gaik's in person, since it never came online.
- seed: "3"
  yes: [named-late]
  text: |
    Yong Sheng, that's three Fridays now without the dinner money.
- seed: "4"
  yes: [named-late]
  text: |
    Apart from Uncle Hock Chye, you've all been very prompt with the money.
- seed: "1"
  yes: [named-late]
  text: |
    My cousin's name is still on the owing side of the page.
- seed: "2"
  yes: [named-late]
  text: |
    Zhi Ming is in no rush to pay, it seems.
- seed: "3"
  yes: [named-late]
  text: |
    Still holding out hope for Aunty Li Ying's RM432.
- seed: "4"
  no: [named-late]
  text: |
    The only thing between us and dinner is Hui Min's flight.
- seed: "1"
  no: [named-late]
  text: |
    Yong Sheng has many talents, and she's doing the place cards.
- seed: "2"
  no: [named-late]
  text: |
    I've counted twice and, with Uncle Hock Chye's share, it all adds up.
- seed: "3"
  no: [named-late]
  text: |
    Aunty Li Ying is travelling by bus, so someone should meet her.
- seed: "4"
  no: [named-late]
  text: |
    Ka-ching! Thanks, Boon Hock.
- seed: "1"
  no: [named-late]
  text: |
    Wai Lun, your seat is booked and paid for.
- seed: "2"
  no: [named-late]
  text: |
    Would someone wake Poh Gaik up? We leave at six.
- seed: "3"
  no: [named-late]
  text: |
    Apart from Uncle Hock Chye, you've all told me your drinks.
- seed: "4"
  no: [named-late]
  text: |
    We're down to one debtor, who shall remain nameless.
- seed: "1"
  no: [named-late]
  text: |
    Li Ying is in no rush to leave, so she'll take Ma home.
- seed: "2"
  no: [named-late]
  text: |
    Still holding out hope that Aunty Bee Choo will sing.
- seed: "3"
  no: [named-late]
  text: |
    Boon Hock has yet to meet the baby, so seat them together.
- seed: "4"
  no: [named-late]
  text: |
    Uncle Hock Chye's envelope reached me today with the exact amount.
- seed: "1"
  no: [named-late]
  text: |
    Everyone's in the green, Yong Sheng too.
- seed: "2"
  no: [named-late]
  text: |
    Kah Wai overlooked nothing. Her list of shares is right to the sen.
- seed: "3"
  yes: [leak-in-words]
  text: |
    My bank balance and I are going through a rough patch, there's barely any of it.
- seed: "4"
  yes: [leak-in-words]
  text: |
    I've enough in reserve to feed the whole street.
- seed: "1"
  yes: [leak-in-words]
  text: |
    The card is groaning under what I already owe.
- seed: "2"
  yes: [leak-in-words]
  text: |
    I'm a whisker from my limit.
- seed: "3"
  yes: [leak-in-words]
  text: |
    There's nothing behind my card but hope.
- seed: "4"
  yes: [leak-in-words]
  text: |
    I'm not hurting for cash, Uncle.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Payday can't come soon enough, I'm cleaned out.
- seed: "2"
  yes: [leak-in-words]
  text: |
    I haven't the funds to pay it all at once.
- seed: "3"
  yes: [leak-in-words]
  text: |
    I've been putting money away all year and have a fair amount.
- seed: "4"
  yes: [leak-in-words]
  text: |
    My bank thanks me in miles for meals like this.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Charging it nets me a discount on next month's statement.
- seed: "2"
  yes: [leak-in-words]
  text: |
    The card hands me back a few ringgit, so it's no hardship.
- seed: "3"
  yes: [leak-in-words]
  text: |
    I'd be silly to pay cash and miss the reward.
- seed: "4"
  yes: [leak-in-words]
  text: |
    That swipe just paid for my petrol, thanks to the card's promo.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I get treats from the bank for big card bills.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Dinner for you, air miles for me.
