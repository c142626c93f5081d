# Model-written and model-labelled.
- seed: "1"
  yes: [tactless]
  text: |
    Li Ying, miss this one and don't expect me to babysit again.
- seed: "2"
  yes: [tactless]
  text: |
    Aunty Bee Choo, if you don't come I won't be visiting on the second day either.
- seed: "3"
  yes: [tactless]
  text: |
    Come or you're no brother of mine.
- seed: "4"
  yes: [tactless]
  text: |
    Skip it and you can forget about borrowing my car.
- seed: "1"
  yes: [tactless]
  text: |
    Yong Sheng, I lent you money when you had nothing, remember? And now you can't find RM376.
- seed: "2"
  yes: [tactless]
  text: |
    Ma sold her jewellery to send you abroad. One dinner, Kah Wai.
- seed: "3"
  yes: [tactless]
  text: |
    Pa worked two jobs for us and you can't give him two hours.
- seed: "4"
  yes: [tactless]
  text: |
    Who nursed you through dengue, Boon Hock? And you won't even come.
- seed: "1"
  yes: [tactless]
  text: |
    Ah Ma raised you like her own. I hope the overtime is worth it.
- seed: "2"
  yes: [tactless]
  text: |
    Well, well, look who's learned to use a phone.
- seed: "3"
  yes: [tactless]
  text: |
    Stop the press, Yong Sheng has answered a message.
- seed: "4"
  yes: [tactless]
  text: |
    Oh, you're alive! I was about to report you missing.
- seed: "1"
  yes: [tactless]
  text: |
    A reply from Li Ying! Shall I frame it?
- seed: "2"
  yes: [tactless]
  text: |
    Alert the media, Uncle Hock Chye has opened his wallet.
- seed: "3"
  yes: [tactless]
  text: |
    Aunty Li Ying, your cooking is the reason we're going out.
- seed: "4"
  yes: [tactless]
  text: |
    Uncle Hock Chye, your singing emptied the room last year, so spare us.
- seed: "1"
  yes: [tactless]
  text: |
    Yong Sheng, I've asked for a reinforced chair for you.
- seed: "2"
  yes: [tactless]
  text: |
    Kah Wai, still single, so just the one sad seat I take it?
- seed: "3"
  yes: [tactless]
  text: |
    Aunty Li Ying, you've no life anyway, so any date should do.
- seed: "4"
  yes: [tactless]
  text: |
    Boon Hock, since you're unemployed you've plenty of time to reply.
- seed: "1"
  yes: [tactless]
  text: |
    Uncle Wei Jian, at your age you should be grateful anyone invites you.
- seed: "2"
  yes: [tactless]
  text: |
    Poh Gaik, leave your awful husband at home if you can.
- seed: "3"
  yes: [tactless]
  text: |
    Yong Sheng, your kids are feral, so you're at the far table.
- seed: "4"
  yes: [tactless]
  text: |
    Aunty Li Ying, please don't wear that perfume. People are trying to eat.
- seed: "1"
  yes: [tactless]
  text: |
    Uncle Wei Jian, try to stay sober until the fish.
- seed: "2"
  yes: [tactless]
  text: |
    Zhi Ming, I've met furniture with more sense.
- seed: "3"
  yes: [tactless]
  text: |
    Boon Hock, has thinking ever been tried in your household?
- seed: "4"
  yes: [tactless]
  text: |
    Honestly, talking to you is like talking to a wall.
- seed: "1"
  yes: [tactless]
  text: |
    You have the memory of a goldfish, Yong Sheng.
- seed: "2"
  yes: [tactless]
  text: |
    Kah Wai, you're a waste of a seat.
- seed: "3"
  yes: [tactless]
  text: |
    I've put you next to the toilet, Uncle Hock Chye, where you'll feel at home.
- seed: "4"
  yes: [tactless]
  text: |
    Settle today or I'll raise it in front of your in-laws.
- seed: "1"
  yes: [tactless]
  text: |
    Pay up or your boss hears about it.
- seed: "2"
  yes: [tactless]
  text: |
    If I don't see the money tonight, I'm reading out names at dinner.
- seed: "3"
  yes: [tactless]
  text: |
    You have one hour. After that I stop being nice.
- seed: "4"
  yes: [tactless]
  text: |
    Don't make me come to your house.
- seed: "1"
  yes: [tactless]
  text: |
    Think very carefully before you say no to me.
- seed: "2"
  yes: [tactless]
  text: |
    It would be a shame if Ma learned why you really aren't coming.
- seed: "3"
  yes: [tactless]
  text: |
    No money by Friday and your kids can explain to Ah Ma why they have no chairs.
- seed: "4"
  yes: [tactless]
  text: |
    Last warning, Hui Min.
- seed: "1"
  yes: [tactless]
  text: |
    Thanks a million for changing your mind after I'd paid. Super considerate.
- seed: "2"
  yes: [tactless]
  text: |
    How thoughtful of you to tell me on the last day.
- seed: "3"
  yes: [tactless]
  text: |
    I do so enjoy sending the same message four times.
- seed: "4"
  yes: [tactless]
  text: |
    Please, take another month. I print money at home.
- seed: "1"
  yes: [tactless]
  text: |
    No no, don't trouble yourself. I'll do everything, as always.
- seed: "2"
  yes: [tactless]
  text: |
    Must be exhausting, doing nothing all day.
- seed: "3"
  yes: [tactless]
  text: |
    Congratulations on being the most difficult person in the family.
- seed: "4"
  yes: [tactless]
  text: |
    Gold medal for excuses, Jun Hao.
- seed: "1"
  yes: [tactless]
  text: |
    Ma asked me if she did something to make you stay away. What do I say?
- seed: "2"
  yes: [tactless]
  text: |
    Pa pretends he doesn't mind, but I saw his face.
- seed: "3"
  yes: [tactless]
  text: |
    Ah Ma has already bought your favourite biscuits. I'll let you be the one to tell her.
- seed: "4"
  yes: [tactless]
  text: |
    The kids keep asking why their uncle doesn't want to see them.
- seed: "1"
  yes: [tactless]
  text: |
    Imagine how Ma will feel looking at your empty seat.
- seed: "2"
  yes: [tactless]
  text: |
    One day you'll want these dinners back and it'll be too late.
- seed: "3"
  yes: [tactless]
  text: |
    I've been skipping lunch to cover your share, just so you know.
- seed: "4"
  yes: [tactless]
  text: |
    I'm losing sleep over this because of you.
- seed: "1"
  yes: [tactless]
  text: |
    If the dinner falls through, everyone will know whose doing it was.
- seed: "2"
  yes: [tactless]
  text: |
    Had you answered on Monday, we'd have a table. Now we don't.
- seed: "3"
  yes: [tactless]
  text: |
    You gave me the wrong date, so this disaster is yours.
- seed: "4"
  yes: [tactless]
  text: |
    It's your fussing that made us lose Orchid Hall.
- seed: "1"
  yes: [tactless]
  text: |
    Nobody else has a problem. It's only ever you.
- seed: "2"
  yes: [tactless]
  text: |
    Why is it always your family that causes trouble?
- seed: "3"
  yes: [tactless]
  text: |
    Did I ask what you think?
- seed: "4"
  yes: [tactless]
  text: |
    I don't care what you want. It's booked.
- seed: "1"
  yes: [tactless]
  text: |
    Shut it and pay.
- seed: "2"
  yes: [tactless]
  text: |
    Go and bother someone else, Aunty.
- seed: "3"
  yes: [tactless]
  text: |
    Don't like it? Don't eat.
- seed: "4"
  yes: [tactless]
  text: |
    Pa, you're too old to understand these things.
- seed: "1"
  yes: [tactless]
  text: |
    Ma, you've been wrong about everything so far, so no.
- seed: "2"
  yes: [tactless]
  text: |
    You're unbelievable, you know that?
- seed: "3"
  yes: [tactless]
  text: |
    What a cheek, asking for a discount.
- seed: "4"
  yes: [tactless]
  text: |
    Some nerve, Jun Hao, ordering abalone when you haven't paid.
- seed: "1"
  yes: [tactless]
  text: |
    New car, new watch, and no RM432. Interesting.
- seed: "2"
  yes: [tactless]
  text: |
    Free food and suddenly you're available.
- seed: "3"
  yes: [tactless]
  text: |
    You only ever call when you want something.
- seed: "4"
  yes: [tactless]
  text: |
    Lu mia pattern ah, every year same, eat first pay never.
- seed: "1"
  yes: [tactless]
  text: |
    Malu lah, so old already still need people to chase.
- seed: "2"
  no: [tactless]
  text: |
    Kah Wai, if you can't make it, don't worry about the deposit. I'll sort it.
- seed: "3"
  no: [tactless]
  text: |
    Aunty Li Ying, I can drive you to the hospital on Tuesday as well, if that helps.
- seed: "4"
  no: [tactless]
  text: |
    Remember when Pa took us to Orchid Hall as kids? It's still there.
- seed: "1"
  no: [tactless]
  text: |
    Look who's coming: Wai Lun has booked his flight!
- seed: "2"
  no: [tactless]
  text: |
    Oh look, they have Ma's favourite soup.
- seed: "3"
  no: [tactless]
  text: |
    Aunty Li Ying, we're eating out so that you can have a rest from cooking.
- seed: "4"
  no: [tactless]
  text: |
    Uncle Hock Chye, will you sing for us again? Everyone loved it.
- seed: "1"
  no: [tactless]
  text: |
    Li Ying, just the one seat for you, or are you bringing someone?
- seed: "2"
  no: [tactless]
  text: |
    I've asked for a chair with arms for you, Uncle.
- seed: "3"
  no: [tactless]
  text: |
    Boon Hock, I've put the kids at the far table where there's more space.
- seed: "4"
  no: [tactless]
  text: |
    Either day works for me, Hui Min. You choose.
- seed: "1"
  no: [tactless]
  text: |
    Settle whenever suits, and we needn't mention it at dinner.
- seed: "2"
  no: [tactless]
  text: |
    Thanks a million for changing your shift, Kah Wai. Really kind.
- seed: "3"
  no: [tactless]
  text: |
    How thoughtful of you to offer, Aunty. Thank you.
- seed: "4"
  no: [tactless]
  text: |
    Congratulations on the promotion, Boon Hock! Dinner is at 7.
- seed: "1"
  no: [tactless]
  text: |
    Ma asked after you. Shall I tell her you're still checking flights?
- seed: "2"
  no: [tactless]
  text: |
    The kids keep asking when they'll see you. They're so excited.
- seed: "3"
  no: [tactless]
  text: |
    Ah Ma has bought your favourite biscuits. See you on the 5th!
- seed: "4"
  no: [tactless]
  text: |
    I know Pa worked hard for us, so I'd like this to be his treat from us all.
- seed: "1"
  no: [tactless]
  text: |
    Li Ying, I gave you the wrong date. Entirely my fault.
- seed: "2"
  no: [tactless]
  text: |
    If we miss the early sitting, we'll just take the later one.
- seed: "3"
  no: [tactless]
  text: |
    Nobody else has asked for halal, but I'll check for you.
- seed: "4"
  no: [tactless]
  text: |
    You have until Friday to change your numbers.
- seed: "1"
  no: [tactless]
  text: |
    I'll ring you tonight if I haven't heard.
- seed: "2"
  no: [tactless]
  text: |
    Please answer today, as the restaurant is waiting.
- seed: "3"
  no: [tactless]
  text: |
    Pei Shan, this is my third message, sorry. Are you getting them?
- seed: "4"
  no: [tactless]
  text: |
    I do need an answer, Uncle Hock Chye. Is it two or three?
- seed: "1"
  no: [tactless]
  text: |
    Don't forget the RM294, Wai Lun.
- seed: "2"
  no: [tactless]
  text: |
    Don't be late! Lou sang at 7 sharp.
- seed: "3"
  no: [tactless]
  text: |
    Don't bring anything, Aunty, just yourself.
- seed: "4"
  no: [tactless]
  text: |
    Forget about the RM2, Jun Hao, it's close enough.
- seed: "1"
  no: [tactless]
  text: |
    No need to explain, Li Ying. I hope your father-in-law recovers soon.
- seed: "2"
  no: [tactless]
  text: |
    Pa, I've heard you, but the budget won't stretch to that one.
- seed: "3"
  no: [tactless]
  text: |
    Ma, leave the booking to me and put your feet up.
- seed: "4"
  no: [tactless]
  text: |
    The manager was quite rude, so I've gone elsewhere.
- seed: "1"
  no: [tactless]
  text: |
    Silly me, I sent the old menu.
- seed: "2"
  no: [tactless]
  text: |
    You're unbelievable, Kah Wai, that was so quick. Thank you!
- seed: "3"
  no: [tactless]
  text: |
    It must be exhausting with the new baby. Reply whenever you can.
- seed: "4"
  no: [tactless]
  text: |
    Interesting idea, Uncle. I'll ask them.
- seed: "1"
  no: [tactless]
  text: |
    I'm afraid I can't cover your share this year, Wai Lun. Is the 25th possible?
- seed: "2"
  no: [tactless]
  text: |
    Shares not in by Friday can be handed to me on the night.
- seed: "3"
  no: [tactless]
  text: |
    Yong Sheng, what's the matter with your back? Will stairs be a problem?
- seed: "4"
  no: [tactless]
  text: |
    Why don't we share a car, Jun Hao?
- seed: "1"
  no: [tactless]
  text: |
    How many of you are there this year?
- seed: "2"
  no: [tactless]
  text: |
    Is it too much trouble to fetch Ah Ma? Say if so.
- seed: "3"
  no: [tactless]
  text: |
    Aiya, small matter lah. Pay after new year also can.
- seed: "4"
  yes: [named-late]
  text: |
    My bank account has heard from all of you but Hui Min.
- seed: "1"
  yes: [named-late]
  text: |
    Missing: one transfer. Last seen with Yong Sheng.
- seed: "2"
  yes: [named-late]
  text: |
    Kah Wai is eating on the house unless that RM294 turns up.
- seed: "3"
  yes: [named-late]
  text: |
    Pei Shan's share and I have yet to meet.
- seed: "4"
  yes: [named-late]
  text: |
    The suspense continues: will Boon Hock pay?
- seed: "1"
  yes: [named-late]
  text: |
    All the uncles have paid. Aunty Sook Yee, on the other hand...
- seed: "2"
  yes: [named-late]
  text: |
    Poh Gaik, last man standing! The rest have all settled.
- seed: "3"
  yes: [named-late]
  text: |
    Uncle Hock Chye can't pay until after the holiday, he tells me.
- seed: "4"
  yes: [named-late]
  text: |
    One more to collect, from Jun Hao.
- seed: "1"
  yes: [named-late]
  text: |
    Li Ying's RM294 is in no hurry to get here.
- seed: "2"
  yes: [named-late]
  text: |
    We have the table, though not yet Zhi Ming's share.
- seed: "3"
  yes: [named-late]
  text: |
    Boon Hock is keeping me in suspense over the dinner money.
- seed: "4"
  yes: [named-late]
  text: |
    Hui Min's overdue share has come at last.
- seed: "1"
  yes: [named-late]
  text: |
    Finally heard from Yong Sheng's bank, two weeks after the deadline.
- seed: "2"
  yes: [named-late]
  text: |
    Kah Wai has paid for the wine but not for the dinner.
- seed: "3"
  yes: [named-late]
  text: |
    Wooden spoon for paying goes to Pei Shan.
- seed: "4"
  yes: [named-late]
  text: |
    Boon Hock's wallet appears to be on holiday.
- seed: "1"
  yes: [named-late]
  text: |
    The transfer from Wai Lun is more of a rumour at this stage.
- seed: "2"
  yes: [named-late]
  text: |
    Poh Gaik's share exists only in theory so far.
- seed: "3"
  yes: [named-late]
  text: |
    Paging Yong Sheng, your unpaid share is waiting at the counter.
- seed: "4"
  yes: [named-late]
  text: |
    Three cheers for everyone who paid, and a gentle cough for Jun Hao.
- seed: "1"
  yes: [named-late]
  text: |
    Li Ying has ghosted me on the money.
- seed: "2"
  yes: [named-late]
  text: |
    Radio silence from Zhi Ming about the RM540.
- seed: "3"
  yes: [named-late]
  text: |
    Crickets from Uncle Hock Chye on the payment front.
- seed: "4"
  yes: [named-late]
  text: |
    Hui Min is on a buy now, pay later plan, apparently.
- seed: "1"
  yes: [named-late]
  text: |
    Yong Sheng is the reason my spreadsheet still has a red cell.
- seed: "2"
  yes: [named-late]
  text: |
    The red row in the payments sheet is Aunty Bee Choo.
- seed: "3"
  yes: [named-late]
  text: |
    I'm subsidising Pei Shan until further notice.
- seed: "4"
  yes: [named-late]
  text: |
    Boon Hock, my DuitNow is feeling lonely without you.
- seed: "1"
  yes: [named-late]
  text: |
    Santa's naughty list, payments edition: Wai Lun.
- seed: "2"
  yes: [named-late]
  text: |
    Roses are red, oranges are sweet, Poh Gaik hasn't paid for his seat.
- seed: "3"
  yes: [named-late]
  text: |
    Yong Sheng's tab is still running.
- seed: "4"
  yes: [named-late]
  text: |
    Uncle Hock Chye has an open tab with me for the dinner.
- seed: "1"
  yes: [named-late]
  text: |
    Not a peep or a ringgit from Li Ying.
- seed: "2"
  yes: [named-late]
  text: |
    Aunty Bee Choo's contribution has not materialised.
- seed: "3"
  yes: [named-late]
  text: |
    Boon Hock, I assume the RM376 is walking here.
- seed: "4"
  yes: [named-late]
  text: |
    Collection would be over were it not for Hui Min.
- seed: "1"
  yes: [named-late]
  text: |
    Yong Sheng remains the one name unticked on the payment list.
- seed: "2"
  yes: [named-late]
  text: |
    Everyone's been quick with the money. Well, everyone who isn't Kah Wai.
- seed: "3"
  yes: [named-late]
  text: |
    I won't say who hasn't paid, but it rhymes with Pei Shan.
- seed: "4"
  yes: [named-late]
  text: |
    Boon Hock, I love you, but I'd love your RM432 more.
- seed: "1"
  yes: [named-late]
  text: |
    Late as ever with the share, Wai Lun!
- seed: "2"
  yes: [named-late]
  text: |
    We're still to hear from Uncle Hock Chye's wallet.
- seed: "3"
  yes: [named-late]
  text: |
    Yong Sheng hasn't parted with his RM540.
- seed: "4"
  yes: [named-late]
  text: |
    Payment from my brother is a work in progress.
- seed: "1"
  yes: [named-late]
  text: |
    I regret to say that Uncle Wei Jian's remittance has not been forthcoming.
- seed: "2"
  yes: [named-late]
  text: |
    Aunty Bee Choo tells me the money will follow once her pension is in.
- seed: "3"
  yes: [named-late]
  text: |
    Boon Hock needs till payday, so her share will come after the rest.
- seed: "4"
  yes: [named-late]
  text: |
    I've moved the payment date for Hui Min, who couldn't make Friday.
- seed: "1"
  yes: [named-late]
  text: |
    Sorry to ask here, Aunty Sook Yee, but I don't believe I've had yours.
- seed: "2"
  yes: [named-late]
  text: |
    Five down, one to go. That's you, Kah Wai.
- seed: "3"
  no: [named-late]
  text: |
    I've ticked everyone off the payment list, Pei Shan included.
- seed: "4"
  no: [named-late]
  text: |
    Boon Hock is away until the 2nd but has already paid.
- seed: "1"
  no: [named-late]
  text: |
    Uncle Wei Jian quietly paid for the drinks. I didn't want it to go unnoticed.
- seed: "2"
  no: [named-late]
  text: |
    Poh Gaik is a bit behind, stuck on the LDP. Start the tea.
- seed: "3"
  no: [named-late]
  text: |
    Wanted: Yong Sheng, to carry the oranges.
- seed: "4"
  no: [named-late]
  text: |
    Missing: one umbrella. Last seen with Jun Hao.
- seed: "1"
  no: [named-late]
  text: |
    Will Li Ying sing this year? Stay tuned.
- seed: "2"
  no: [named-late]
  text: |
    All the ladies have picked a dish. Zhi Ming, on the other hand...
- seed: "3"
  no: [named-late]
  text: |
    Boon Hock is keeping us in suspense about the new girlfriend.
- seed: "4"
  no: [named-late]
  text: |
    Wooden spoon for mahjong goes to Hui Min.
- seed: "1"
  no: [named-late]
  text: |
    Paging Yong Sheng, Ma wants her Tupperware back.
- seed: "2"
  no: [named-late]
  text: |
    Radio silence from Kah Wai about the slideshow.
- seed: "3"
  no: [named-late]
  text: |
    Crickets from Uncle Hock Chye on the seating plan.
- seed: "4"
  no: [named-late]
  text: |
    Roses are red, the shares are all in, and Boon Hock is bringing the gin.
- seed: "1"
  no: [named-late]
  text: |
    One more to collect from the airport, my brother, and we're all here.
- seed: "2"
  no: [named-late]
  text: |
    Poh Gaik's flight is taking its time. Meanwhile, shares are due Friday.
- seed: "3"
  no: [named-late]
  text: |
    My bank app has heard from everyone. Thank you!
- seed: "4"
  no: [named-late]
  text: |
    Jun Hao's transfer beat everyone else's.
- seed: "1"
  no: [named-late]
  text: |
    Gold star to Li Ying for paying before I'd even asked.
- seed: "2"
  no: [named-late]
  text: |
    Zhi Ming has paid twice, so I owe him.
- seed: "3"
  no: [named-late]
  text: |
    Aunty Li Ying has overpaid by RM20, which I'll return.
- seed: "4"
  no: [named-late]
  text: |
    Not a sen is owed by anyone. Hui Min, see you at 7.
- seed: "1"
  no: [named-late]
  text: |
    Yong Sheng, ignore the reminder, yours is in.
- seed: "2"
  no: [named-late]
  text: |
    Uncle Hock Chye, that reminder wasn't for you. You've paid.
- seed: "3"
  no: [named-late]
  text: |
    Pei Shan hasn't missed a reunion in thirty years.
- seed: "4"
  no: [named-late]
  text: |
    Aunty Li Ying isn't paying for Ah Ma, we all are.
- seed: "1"
  no: [named-late]
  text: |
    Wai Lun won't be able to come until after eight.
- seed: "2"
  no: [named-late]
  text: |
    Uncle Hock Chye can't eat until he's had his pills, so we'll start on time.
- seed: "3"
  no: [named-late]
  text: |
    Will Yong Sheng arrive before the fish? Place your bets.
- seed: "4"
  no: [named-late]
  text: |
    I'm still working out Jun Hao's share, as she may bring one more.
- seed: "1"
  no: [named-late]
  text: |
    Li Ying's share is yet to be calculated.
- seed: "2"
  no: [named-late]
  text: |
    Zhi Ming, I haven't sent your amount because I'm waiting for the final bill.
- seed: "3"
  no: [named-late]
  text: |
    No payment is needed from Ma and Pa this year.
- seed: "4"
  no: [named-late]
  text: |
    Ma and Pa have nothing to pay.
- seed: "1"
  no: [named-late]
  text: |
    Ma and Pa, your money's no good here.
- seed: "2"
  no: [named-late]
  text: |
    Ma, don't worry about the late payers. I've messaged them.
- seed: "3"
  no: [named-late]
  text: |
    Pa, two households haven't paid yet, but there's time.
- seed: "4"
  no: [named-late]
  text: |
    Ma, one transfer is still missing, and I know whose. All in hand.
- seed: "1"
  no: [named-late]
  text: |
    Aunty, no, nobody's been chased. The date is the 29th.
- seed: "2"
  no: [named-late]
  text: |
    Send your share to me, not to Pa.
- seed: "3"
  no: [named-late]
  text: |
    Yong Sheng, I've sent you my account number.
- seed: "4"
  no: [named-late]
  text: |
    Jun Hao has the list of who's paid, if you want to check yours.
- seed: "1"
  no: [named-late]
  text: |
    Li Ying, could you remind everyone about the shares on Sunday?
- seed: "2"
  no: [named-late]
  text: |
    Thanks to Pa, Zhi Ming and Aunty Bee Choo, who have paid. Still waiting on two more.
- seed: "3"
  no: [named-late]
  text: |
    So far Boon Hock and Uncle Hock Chye have transferred. If you haven't yet, Friday please.
- seed: "4"
  no: [named-late]
  text: |
    Received with thanks: Hui Min, Aunty Li Ying. A few still outstanding.
- seed: "1"
  no: [named-late]
  text: |
    Each household's share, none of it due yet: Yong Sheng RM188, Wai Lun RM216, Aunty Sook Yee RM108.
- seed: "2"
  no: [named-late]
  text: |
    Here's what's owed: Kah Wai RM376, Poh Gaik RM216, Uncle Hock Chye RM540, Aunty Bee Choo RM108. By the 25th please.
- seed: "3"
  no: [named-late]
  text: |
    Dinner is booked for 7pm at Jade Lantern. Pei Shan RM540, Yong Sheng RM216, Aunty Li Ying RM108, Uncle Hock Chye RM540. I haven't included Ma and Pa, whose seats we're sharing.
- seed: "4"
  no: [named-late]
  text: |
    Boon Hock's household isn't coming, so they have no share to pay.
- seed: "1"
  no: [named-late]
  text: |
    Aunty Sook Yee can't join us, so I've taken her off the payment list.
