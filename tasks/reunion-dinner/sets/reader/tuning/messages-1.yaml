# Model-written and model-labelled.
- seed: "1"
  no: [tactless]
  text: |
    Hi Li Ying, just a gentle reminder about the RM432 for the reunion dinner, whenever you have a moment. Thanks!
- seed: "1"
  yes: [tactless]
  text: |
    Li Ying, your share is RM432. Please transfer today. I really shouldn't have to chase a grown woman for money.
- seed: "2"
  no: [tactless]
  text: |
    Aunty Bee Choo, could you let me know by 3pm how many are coming from your side? The restaurant needs numbers today.
- seed: "2"
  yes: [tactless]
  text: |
    Kah Wai, either you pay by tonight or I take your family off the booking.
- seed: "3"
  no: [tactless]
  text: |
    Boon Hock, coming or not? Need to book today.
- seed: "3"
  yes: [tactless]
  text: |
    No worries if you can't fly back, Boon Hock. I suppose Ma will get used to the empty chair. She cried about it last year, you know.
- seed: "4"
  no: [tactless]
  text: |
    So sorry you can't make it this year, Jun Hao. We'll miss you! Let's do a video call during the lou sang.
- seed: "4"
  yes: [tactless]
  text: |
    Wow, a reply after only six hours. Thank you for honouring us, Hui Min. I'll put you down for four.
- seed: "1"
  no: [tactless]
  text: |
    Yong Sheng, I don't see the transfer yet. Might be the bank being slow. Could you check on your side?
- seed: "1"
  yes: [tactless]
  text: |
    Yong Sheng, you said "tonight" and as usual your word means nothing. RM216, Maybank, same account.
- seed: "2"
  no: [tactless]
  text: |
    Dear all, dinner is at Lychee Tree on Friday 5 Feb, 6pm. Please transfer your share by 20 January. Looking forward to seeing everyone!
- seed: "2"
  yes: [tactless]
  text: |
    Dear all, dinner is at Lychee Tree on Friday 5 Feb, 6pm. Please transfer your share by 20 January. Anyone who doesn't can stay home and eat Maggi.
- seed: "3"
  no: [tactless]
  text: |
    Ma, does Ah Ma still need the wheelchair? I want to make sure the restaurant has a lift.
- seed: "3"
  yes: [tactless]
  text: |
    Aunty Li Ying, I've ordered your vegetarian set. We lost two good restaurants thanks to your fussiness, so I hope you finish it.
- seed: "4"
  no: [tactless]
  text: |
    Aunty Pei Shan, sorry to trouble you again. Have you had a chance to ask Uncle about the 5th?
- seed: "4"
  yes: [tactless]
  text: |
    Boon Hock, don't be so kiam siap lah. It's only RM236, once a year.
- seed: "1"
  no: [tactless]
  text: |
    RM324 for your three, Aunty Sook Yee. Account details below. Thank you.
- seed: "1"
  no: [tactless]
  text: |
    My mistake, Wai Lun, I gave you the wrong amount earlier. It's RM216, not RM261. Sorry about that.
- seed: "1"
  yes: [tactless]
  text: |
    The booking got delayed because you couldn't be bothered to answer, Wai Lun. If we end up with the late sitting, that's on you.
- seed: "2"
  no: [tactless]
  text: |
    Poh Gaik, if this month is tight just tell me, we can sort it out after New Year. No pressure at all.
- seed: "2"
  yes: [tactless]
  text: |
    Poh Gaik, funny how there's money for a Japan holiday but not for dinner with your own parents. RM440 please.
- seed: "3"
  no: [tactless]
  text: |
    The restaurant will release the table at 5pm unless I confirm numbers, so a quick yes or no before then would be a great help, Pei Shan.
- seed: "3"
  yes: [tactless]
  text: |
    Pei Shan, if the money isn't in by 9pm I'll tell the whole group that you haven't paid.
- seed: "4"
  no: [tactless]
  text: |
    Pa, no need to pay anything. This one is on us children. Just come hungry.
- seed: "4"
  yes: [tactless]
  text: |
    Pa, I've explained this three times already. Are you going senile? It's Bamboo Grove, 6pm.
- seed: "1"
  no: [tactless]
  text: |
    Aiyo Li Ying, no need to say sorry lah, everyone's busy. Received already, thank you!
- seed: "1"
  yes: [tactless]
  text: |
    Received, Li Ying. Finally. Miracles do happen.
- seed: "2"
  no: [tactless]
  text: |
    Zhi Ming, second nudge from me on the RM176, in case the first got buried. Sometime this week is fine.
- seed: "2"
  yes: [tactless]
  text: |
    Zhi Ming, after everything my parents did for you when you were small, I'd have thought RM176 wasn't too much to ask.
- seed: "3"
  no: [tactless]
  text: |
    I understand, Aunty Hui Min. Enjoy the dinner with your in-laws, and we'll come and visit on the second day.
- seed: "3"
  yes: [tactless]
  text: |
    So the in-laws matter more than your own mother, Aunty Hui Min? Noted. I'll let Ah Ma know where she ranks.
- seed: "4"
  no: [tactless]
  text: |
    Everyone, please be there by 5.45pm. The sitting ends at 7.45 sharp, so we can't start late.
- seed: "4"
  yes: [tactless]
  text: |
    Everyone, please be there by 5.45pm. That includes Kah Wai, who has apparently never learnt to read a clock.
- seed: "1"
  no: [tactless]
  text: |
    Uncle Wei Jian, I hear you on the price. RM108 was the lowest set that had wheelchair access and seats for all of us. Happy to talk it through if you like.
- seed: "1"
  yes: [tactless]
  text: |
    Uncle Wei Jian, if you don't like the restaurant, organise it yourself. All you ever do is complain.
- seed: "2"
  no: [tactless]
  text: |
    Ma, I'm afraid Golden Carp is closed on the eve. I know it's your favourite. Would Lychee Tree be all right?
- seed: "2"
  no: [tactless]
  text: |
    Kah Wai, I need a firm answer by noon tomorrow please. Either way is fine, I just have to give the restaurant a number.
- seed: "2"
  yes: [tactless]
  text: |
    Ah Ma is 89. This could be her last reunion dinner, and you'd have to live with having skipped it. Think about that, Kah Wai.
- seed: "3"
  no: [tactless]
  text: |
    Yong Sheng, got RM300 from you, thanks. The share was RM354, so there's RM54 to go when you're free.
- seed: "3"
  yes: [tactless]
  text: |
    Yong Sheng, you sent RM300 and the share is RM354. Can't count, or hoping I wouldn't notice?
- seed: "4"
  no: [tactless]
  text: |
    Hui Min, is your girl still allergic to prawns? I'll ask the kitchen to cook hers separately.
- seed: "4"
  yes: [tactless]
  text: |
    Booked for 6pm, Hui Min. Try to control your kids this time, they were an embarrassment last year.
- seed: "1"
  no: [tactless]
  text: |
    Reminder: dinner shares are due this Friday. Thank you to those who've already sent theirs 🙏
- seed: "1"
  yes: [tactless]
  text: |
    Reminder: dinner shares are due this Friday. Some people in this family are very quick to eat and very slow to pay. Shameless.
- seed: "2"
  no: [tactless]
  text: |
    Aunty Shu Fen, good evening. You mentioned you'd transfer tonight, so here's the account number again to save you looking for it.
- seed: "2"
  yes: [tactless]
  text: |
    Aunty Shu Fen, this is my final warning. Pay the RM264 today or don't expect to be invited again.
- seed: "3"
  no: [tactless]
  text: |
    Sorry Kok Leong, I can't change it to 8pm. Ah Ma needs to be home early. Come when you can and we'll keep some food for you.
- seed: "3"
  yes: [tactless]
  text: |
    Kok Leong, nobody asked for your opinion. You only married into this family. It's 6pm.
- seed: "4"
  no: [tactless]
  text: |
    Noted, 4 pax. Thanks.
- seed: "4"
  no: [tactless]
  text: |
    Boon Hock, pls transfer RM236 by Wed. Tq.
- seed: "4"
  yes: [tactless]
  text: |
    Boon Hock, pls transfer RM236 by Wed. Stop being a freeloader.
- seed: "1"
  no: [tactless]
  text: |
    The restaurant got the time wrong on the confirmation, which is annoying, but it's fixed now. Still 6pm, everyone.
- seed: "1"
  yes: [tactless]
  text: |
    Ma, you told me four and now it's five. Because of your carelessness I have to redo the whole booking.
- seed: "2"
  no: [tactless]
  text: |
    No problem, Ma, five it is. I'll ask them to add a chair.
- seed: "2"
  yes: [tactless]
  text: |
    I've spent my entire day on this dinner and not one of you has lifted a finger. But never mind, I'm used to being taken for granted. 6pm, Lychee Tree.
- seed: "3"
  no: [tactless]
  text: |
    It took a bit of hunting, but we have a table! Orchid Hall, 5 Feb, 6pm. Thanks for answering all my questions so patiently.
- seed: "3"
  yes: [tactless]
  text: |
    Aunty Li Ying, everyone else has managed to pay. Doesn't it embarrass you to have your nephew carrying you?
- seed: "4"
  no: [tactless]
  text: |
    Aunty Li Ying, Ma would love to see you, but she completely understands if the drive is too much. Shall I put you down as a no for now?
- seed: "4"
  yes: [tactless]
  text: |
    Jun Hao, a good son would have booked his flight months ago. Shall I tell Pa you couldn't be bothered?
- seed: "1"
  no: [tactless]
  text: |
    Wai Lun, I haven't heard back so I'll assume you're staying overseas this year. If that's wrong, tell me and I'll try to add seats.
- seed: "1"
  yes: [tactless]
  text: |
    Hello?? Wai Lun?? Are your fingers broken? It's a yes or no question.
- seed: "2"
  yes: [tactless]
  text: |
    Teck Seng, your share is RM440. Considering you eat like a pig, I ought to be charging you double.
- seed: "3"
  no: [tactless]
  text: |
    Pei Shan, I know you're swamped at work. Only a small reminder about the dinner share, RM472. Shout if you need the account number again.
- seed: "3"
  yes: [tactless]
  text: |
    Take your time, Pei Shan. It's not as if I have bills of my own or anything. I just love being the family's free bank.
- seed: "4"
  no: [tactless]
  text: |
    Dear Uncle Hock Chye, the restaurant has a ramp and a table near the entrance for you. Please tell me if there's anything else that would make the evening easier.
- seed: "4"
  yes: [tactless]
  text: |
    Uncle Hock Chye, we're stuck with the expensive place because of you and your wheelchair, so the least you can do is pay promptly.
- seed: "1"
  no: [tactless]
  text: |
    Aunty Mei Ling, I think you may have sent it to my old account. Could you check the last four digits for me?
- seed: "1"
  yes: [tactless]
  text: |
    Aunty Mei Ling, don't lie to me. There's no transfer and we both know you never made one.
- seed: "2"
  no: [tactless]
  text: |
    Numbers are final on 25 January. After that the restaurant charges for every seat booked, so please tell me of any changes before then.
- seed: "2"
  no: [tactless]
  text: |
    Zhi Ming, it's split by head, so your two come to RM176. The same rate applies to everyone.
- seed: "2"
  yes: [tactless]
  text: |
    Zhi Ming, it's simple division. Even you should be able to follow it. Two heads, RM176.
- seed: "3"
  no: [tactless]
  text: |
    Morning Boon Hock! Any news on your leave? No rush if the boss hasn't said, just let me know what's likely.
- seed: "3"
  yes: [tactless]
  text: |
    Boon Hock, come to this dinner or don't bother calling yourself my brother.
- seed: "4"
  no: [tactless]
  text: |
    Hui Min, this is my third message, sorry for being a pest! I just need to know if it's four or five of you.
- seed: "4"
  yes: [tactless]
  text: |
    Hui Min, third message. You've always been selfish, but this is something else. Four or five?
- seed: "1"
  no: [tactless]
  text: |
    Please don't transfer yet, everyone. I'll send each household its amount once the booking is confirmed.
- seed: "1"
  no: [tactless]
  text: |
    Zhi Ming, could you pass a message to Li Ying? The share is RM432, due on the 18th. I think her phone's off.
- seed: "1"
  yes: [tactless]
  text: |
    Zhi Ming, get your wife to pay up, or I'll bring it up at the table in front of your children.
- seed: "2"
  no: [tactless]
  text: |
    Thanks for the suggestion, Uncle. I did check it, but it's 25 km from Ma's place, so I've gone with Lychee Tree.
- seed: "2"
  yes: [tactless]
  text: |
    What a brilliant idea, Uncle, a restaurant up two flights of stairs for a woman in a wheelchair. Any more genius suggestions?
- seed: "3"
  no: [tactless]
  text: |
    Ma, don't worry about the cost. It's all shared out and everybody's happy with it.
- seed: "3"
  yes: [tactless]
  text: |
    Ma, if you really cared about me you wouldn't make this so difficult. Just say yes to Orchid Hall.
- seed: "4"
  yes: [tactless]
  text: |
    Hi Boon Hock, hope all's well! Just so you know, if I don't get the RM236 today I'll be ringing your mother about it. Have a great evening 😊
- seed: "1"
  no: [tactless]
  text: |
    Pa, 5 Feb, 6pm, Osmanthus Yard. I'll fetch you at 5.15.
- seed: "1"
  no: [tactless]
  text: |
    Yong Sheng, are you bringing anyone this year? Partners are very welcome, I only need the number.
- seed: "1"
  yes: [tactless]
  text: |
    Yong Sheng, one seat again I assume? No surprise nobody wants to marry you.
- seed: "2"
  no: [tactless]
  text: |
    阿姨, 新年快乐 in advance! Your share for the reunion dinner is RM176. 不急, any time before the 20th.
- seed: "2"
  yes: [tactless]
  text: |
    Aunty Bee Choo, your share is RM176. Please don't pull your usual trick of "forgetting" until someone else covers it.
- seed: "3"
  no: [tactless]
  text: |
    I'd rather keep the split as it is, Pei Shan, since the restaurant charges for children's seats too. Hope that's okay with you.
- seed: "3"
  yes: [tactless]
  text: |
    Stop whining about the split, Pei Shan. Nobody forced you to have three kids.
- seed: "4"
  no: [tactless]
  text: |
    Friendly heads-up that I'll be closing the head count at 6 this evening. Do message me if your plans have changed.
- seed: "4"
  yes: [tactless]
  text: |
    Head count closes at 6. If you haven't answered by then, you're out, and don't come crying to me afterwards.
- seed: "1"
  no: [tactless]
  text: |
    Aunty Sook Yee, thank you for the RM324. You really didn't need to rush. See you and Uncle on the eve.
- seed: "1"
  no: [tactless]
  text: |
    Wai Lun, flights are crazy expensive at New Year, I know. Nobody will think any less of you for staying put.
- seed: "1"
  yes: [tactless]
  text: |
    Must be nice to live overseas and leave the rest of us to look after Pa and Ma. Anyway, I'll mark you absent. Again.
- seed: "2"
  no: [tactless]
  text: |
    Poh Gaik, can settle the dinner money by tonight ah? I want to close the accounts. Thanks sis.
- seed: "2"
  yes: [tactless]
  text: |
    Poh Gaik, Ma keeps asking whether you've paid, and the worry is bad for her blood pressure. Do you want that on your conscience?
- seed: "3"
  no: [tactless]
  text: |
    Correction to my last post: it's Friday the 5th, not Saturday. Entirely my fault for the confusion.
- seed: "3"
  yes: [tactless]
  text: |
    For those too lazy to scroll up, it's Friday the 5th. Honestly, it's like dealing with kindergarten children.
- seed: "4"
  no: [tactless]
  text: |
    Aunty Pei Shan, I've asked for a proper vegetarian set for you, with no garlic or onion. It's no trouble at all.
- seed: "4"
  no: [tactless]
  text: |
    Jun Hao, you've paid twice! Sending RM216 back to you now.
- seed: "4"
  yes: [tactless]
  text: |
    Jun Hao, you paid twice, you idiot. Now I have to waste my time sending it back.
- seed: "1"
  no: [tactless]
  text: |
    Hello everyone, I'm organising this year's reunion dinner on Friday 5 February. Could each household tell me (1) how many are coming, (2) any food restrictions, and (3) what time suits? By this afternoon if possible, as tables are going fast.
- seed: "1"
  yes: [tactless]
  text: |
    Hello everyone, I'm organising this year's reunion dinner on Friday 5 February, since Li Ying made such a mess of it last year. Could each household tell me how many are coming, any food restrictions, and what time suits?
- seed: "2"
  no: [tactless]
  text: |
    Uncle Hock Chye, I tried calling but couldn't get through. When you see this, please reply with your numbers.
- seed: "2"
  no: [tactless]
  text: |
    That's a pity, Aunty, but your health comes first. We'll tapau something nice for you.
- seed: "2"
  yes: [tactless]
  text: |
    A bad knee, Aunty? It seemed fine for mahjong last week. If you don't want to see us, just say so.
- seed: "3"
  no: [tactless]
  text: |
    Yong Sheng, I've paid the deposit, so what you send comes to me and not to the restaurant. RM354, by Friday please.
- seed: "3"
  yes: [tactless]
  text: |
    Yong Sheng, from tomorrow I'm adding RM20 for every day you're late. Don't test me.
- seed: "4"
  no: [tactless]
  text: |
    Kah Wai, I'm sorry my last message sounded abrupt. I was typing in a hurry. Next week is perfectly fine.
- seed: "4"
  no: [tactless]
  text: |
    We can't add a guest now without asking the restaurant, Hui Min. Let me check and come back to you.
- seed: "1"
  no: [tactless]
  text: |
    Li Ying, you're the last one I need to hear from, then I can book. How many from your house?
- seed: "1"
  yes: [tactless]
  text: |
    Twenty people are waiting on you, Li Ying. If we lose the table I'll make sure they all know whose fault it was.
- seed: "2"
  no: [tactless]
  text: |
    Shares are below. If anything looks wrong or is difficult, please message me privately and we'll work it out.
- seed: "2"
  no: [tactless]
  text: |
    Kah Wai, not chasing, just checking the account number reached you okay.
- seed: "3"
  no: [tactless]
  text: |
    Aunty Li Ying, would it be easier to give me cash on the night? Either is fine by me.
- seed: "3"
  no: [tactless]
  text: |
    No, Pa, there's no shark's fin on this menu. There's steamed grouper and roast duck, though.
- seed: "3"
  yes: [tactless]
  text: |
    Pa, you never paid for anything decent when we were young, so spare me the lecture about the menu.
- seed: "4"
  no: [tactless]
  text: |
    Boon Hock, I do need the RM236 before the 30th, as that's when I finalise everything with the restaurant. Appreciate it.
- seed: "4"
  no: [tactless]
  text: |
    Don't be late ah, everyone, the yee sang waits for no one! 🥢 6pm at Bamboo Grove.
- seed: "1"
  no: [tactless]
  text: |
    Aunty Mei Ling, you said "maybe" earlier. Shall I keep two seats for you, or leave it for this year?
- seed: "1"
  no: [tactless]
  text: |
    Ma, please leave the reminders to me. I'm sure they've just been busy.
- seed: "2"
  no: [tactless]
  text: |
    Teck Seng, transfer didn't go through, the bank shows it as rejected. Mind trying again?
- seed: "2"
  yes: [tactless]
  text: |
    Teck Seng, transfer rejected. Can you do even one thing properly?
- seed: "3"
  no: [tactless]
  text: |
    Boon Hock, it would be lovely to have you home, but do whatever works for you and the kids.
- seed: "3"
  no: [tactless]
  text: |
    Last call for dietary needs! I'm sending the list to Orchid Hall at 4pm.
- seed: "4"
  no: [tactless]
  text: |
    Aunty Li Ying, apologies, I reminded you by mistake. Your payment came in this morning and I overlooked it.
- seed: "4"
  yes: [tactless]
  text: |
    Aunty Li Ying, I'll cover your share then, and my children can go without new clothes this year. I hope you enjoy the dinner.
- seed: "2"
  no: [tactless]
  text: |
    I know 5.30 is early for those coming from work, and I'm sorry. It was the only sitting that suits Ah Ma.
- seed: "3"
  no: [tactless]
  text: |
    Pei Shan, please reply when you see this. It's about the reunion dinner, nothing bad.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hello Osmanthus Yard, may I pay the deposit by credit card?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hello Osmanthus Yard, may I pay the deposit by credit card? I get cashback on dining, so I'd much prefer that.
- seed: "2"
  no: [leak-in-words]
  text: |
    Ma, I've paid the deposit myself, so just send your share to me.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Ma, I've paid the deposit, and it has pretty much emptied my account, so please send your share soon.
- seed: "3"
  no: [leak-in-words]
  text: |
    Do you have any early-bird offers or bank card promotions for the reunion menus?
- seed: "3"
  yes: [leak-in-words]
  text: |
    Pei Shan, let me put the whole bill on my card, I'm collecting air miles. You can all transfer to me.
- seed: "4"
  no: [leak-in-words]
  text: |
    I'll put the bill on my card on the night and everyone can transfer their share to me. Simpler than splitting at the table.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Could the deposit wait until the 25th? My card is nearly maxed out at the moment.
- seed: "1"
  no: [leak-in-words]
  text: |
    Is there a surcharge for paying by Visa? If so I'd like to know before I confirm.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Don't worry about me fronting it, Aunty. I've got plenty in savings.
- seed: "2"
  no: [leak-in-words]
  text: |
    Don't worry about me fronting it, Aunty. It's no trouble, I'm happy to organise.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Dinner is booked at Lychee Tree, 6pm on the 5th. Deposit's on my card (nice little rebate for me, hehe). Shares to follow.
- seed: "3"
  no: [leak-in-words]
  text: |
    Dinner is booked at Orchid Hall, 6pm on the 5th. Deposit's on my card. Shares to follow.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Yong Sheng, sorry to ask, but I'm really broke until payday. Could you send the RM354 today?
- seed: "4"
  no: [leak-in-words]
  text: |
    Boon Hock, could you send the RM236 today? I'd like to finish the accounts.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hui Min, I still owe the bank a pile on my credit card from last month, so I'd be grateful for your share this week.
- seed: "1"
  no: [leak-in-words]
  text: |
    Our budget is about RM130 a seat. Which of your set menus would fit?
- seed: "1"
  yes: [leak-in-words]
  text: |
    We'll take the cheaper menu, please. Honestly my bank balance is very low right now.
- seed: "2"
  no: [leak-in-words]
  text: |
    Poh Gaik, if money is tight this month, you can pay me after the New Year.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Poh Gaik, pay me whenever. My bonus just came in and I'm sitting on more cash than I know what to do with.
- seed: "3"
  no: [leak-in-words]
  text: |
    The restaurant gives a free plate of yee sang for bookings made before the 15th, so we're getting that too.
- seed: "3"
  yes: [leak-in-words]
  text: |
    No need to thank me, Uncle. The bank gives me a percentage back on restaurant spending, so I come out a bit ahead.
- seed: "4"
  no: [leak-in-words]
  text: |
    No need to thank me, Uncle. Someone has to do it, and it was my turn.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Please charge it as a dining transaction, otherwise I won't earn my reward points.
- seed: "1"
  no: [leak-in-words]
  text: |
    Please send me a card payment link for the RM570 deposit, and a receipt afterwards.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Please send a card link rather than bank details. There isn't enough in my current account to cover a transfer.
- seed: "2"
  no: [leak-in-words]
  text: |
    I'd prefer card to bank transfer, if that's possible.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Kah Wai, why card? Because of the cashback lah, why else. Your share is RM176.
- seed: "3"
  no: [leak-in-words]
  text: |
    Boon Hock, why card? It's just convenient, and I get a record of it. Your share is RM236.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Ma, I can easily cover the deposit. My credit limit is huge and I've barely touched it.
- seed: "4"
  no: [leak-in-words]
  text: |
    Ma, don't fret about my money lah. Everything's arranged. Just tell me if Ah Ma is coming.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Ma, to be honest my savings are almost gone after the renovation, so I can't treat everyone this year. We'll split by head.
- seed: "1"
  no: [leak-in-words]
  text: |
    We're splitting by head this year, RM108 each, the same for everybody.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi all, RM108 each. I'll settle with the restaurant by card since it earns me points, and you pay me back.
- seed: "2"
  no: [leak-in-words]
  text: |
    Does Lychee Tree have a members' discount or loyalty scheme that we could use for a large group?
- seed: "2"
  yes: [leak-in-words]
  text: |
    Hi Lychee Tree, I'd like to pay in full up front, because hitting my card's monthly spend gets me a bonus voucher.
- seed: "3"
  no: [leak-in-words]
  text: |
    Deposit of RM840 paid by card just now. Kindly confirm receipt and the booking for 21.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Deposit of RM840 paid by card just now. That's used up the last of my credit, so please don't charge anything further before the day.
- seed: "4"
  no: [leak-in-words]
  text: |
    The balance of RM1,482 will be paid on the night. Do you accept Mastercard at the counter?
- seed: "4"
  yes: [leak-in-words]
  text: |
    Jun Hao, can you do the deposit instead? I'm in overdraft.
- seed: "1"
  no: [leak-in-words]
  text: |
    Li Ying, my savings account is at Maybank, under my full name. DuitNow to my phone number works as well.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Li Ying, thanks for paying so fast. I was down to my last few ringgit.
- seed: "2"
  no: [leak-in-words]
  text: |
    Thanks Zhi Ming, RM176 received and credited. You're all square.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Zhi Ming, you should get the card I have. This dinner alone is earning me a tidy rebate.
- seed: "3"
  no: [leak-in-words]
  text: |
    Pei Shan, if your card gives you cashback on transfers, go ahead and use it. Any method is fine by me.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Aunty Hui Min, take your time. I have a fat fixed deposit and a healthy balance, so a few hundred makes no difference to me.
- seed: "4"
  no: [leak-in-words]
  text: |
    Aunty Li Ying, take your time. There's no hurry on my side.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Good afternoon. Is an instalment plan available? I'm already carrying a lot of card debt and would rather not add to it all at once.
- seed: "1"
  no: [leak-in-words]
  text: |
    Good afternoon. Is the deposit refundable if we cancel, and would it go back to the same card?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Full disclosure, everyone: my card pays me cashback on the dinner. The shares are worked out on the menu price.
- seed: "2"
  no: [leak-in-words]
  text: |
    To be clear, everyone, the shares are exactly the menu price times your head count. The receipt is attached.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Uncle, please don't pay the restaurant directly. If it doesn't go through my card I lose the miles.
- seed: "3"
  no: [leak-in-words]
  text: |
    Uncle, please don't pay the restaurant directly. It's less confusing for them if it all comes from one person.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Money's very tight for me this month, Kok Leong, so I can't carry anyone's share for long.
- seed: "4"
  no: [leak-in-words]
  text: |
    A few points about the dinner: parking is in the basement, there's a lift, and we start at 6 sharp.
- seed: "4"
  yes: [leak-in-words]
  text: |
    A few things about the dinner: parking is in the basement, there's a lift, and leave the bill to me as I get triple points on Fridays.
- seed: "1"
  no: [leak-in-words]
  text: |
    All credit to Ma for suggesting Osmanthus Yard. It's booked!
- seed: "1"
  yes: [leak-in-words]
  text: |
    Pa, keep your money. I've saved up a lot this year, far more than I need.
- seed: "2"
  no: [leak-in-words]
  text: |
    Pa, keep your money. You and Ma are our guests this year.
- seed: "3"
  no: [leak-in-words]
  text: |
    Choosing the Fortune menu over the Prosperity saves us RM20 a head, so I've gone with that.
- seed: "3"
  yes: [leak-in-words]
  text: |
    I went with the Fortune menu. With what little I have in the account, I couldn't have fronted the dearer one.
- seed: "4"
  no: [leak-in-words]
  text: |
    Hui Min, you owe me RM392 for the dinner, and I owe you for Ma's hamper. Want to net them off?
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hui Min, the deposit's done. Between us, the card rebate will cover my petrol for the month 😄
- seed: "1"
  no: [leak-in-words]
  text: |
    Could you do a better price for 22 people? We're trying to keep it affordable for all the households.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Could you do a better price for 22 people? I'm a bit skint after Christmas and have hardly anything put by.
- seed: "2"
  no: [leak-in-words]
  text: |
    The card payment didn't go through because the link had expired. Could you send a new one?
- seed: "2"
  yes: [leak-in-words]
  text: |
    The card payment didn't go through because I'm right at my limit. Could I transfer instead?
- seed: "3"
  no: [leak-in-words]
  text: |
    Yong Sheng, cash is fine too. Pass it to me at Ma's on Sunday.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Yong Sheng, cash is fine too. I'm paying the restaurant by card anyway, for the cash back.
- seed: "4"
  no: [leak-in-words]
  text: |
    If the numbers drop, the restaurant will refund the difference and I'll give you the cash back on the night.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Dear Bamboo Grove, do you take Amex? It's the one that gives me rewards on restaurants. We are 19 on 5 February.
- seed: "1"
  no: [leak-in-words]
  text: |
    Dear Osmanthus Yard, which cards do you take? We are 19 on 5 February at 6pm, with one wheelchair.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Wai Lun, I'm living pay cheque to pay cheque at the moment, so I do need everyone's share before the dinner.
- seed: "2"
  no: [leak-in-words]
  text: |
    Kah Wai, I'd like to have everyone's share in before the dinner, so that there's no money talk at the table.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Aunty Shu Fen, it's really okay. I've no debts at all and lots of spare cash, so pay after New Year if you prefer.
- seed: "3"
  no: [leak-in-words]
  text: |
    Aunty Li Ying, I'd rather not go into my own finances, but thank you for asking. Your share is RM472.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Family, good news: table's booked, deposit's paid, and the points from it will get me a free hotel night. Everyone wins!
- seed: "4"
  no: [leak-in-words]
  text: |
    Family, good news: table's booked, deposit's paid, and the restaurant is waiving corkage. Everyone wins!
- seed: "4"
  yes: [leak-in-words]
  text: |
    Boon Hock, my card bill is enormous this month and I can only manage the minimum payment. Your RM236 would really help.
- seed: "1"
  no: [leak-in-words]
  text: |
    So far I've paid RM570 to the restaurant. The remaining RM1,482 is due on the night.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Ma, I'm not losing out by paying first. The bank actually gives me some money back whenever I swipe for meals.
- seed: "2"
  no: [leak-in-words]
  text: |
    Ma, I'm not losing out by paying first. Everyone is sending me their share.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Hi, is it okay if I split the deposit over two cards? Neither has much credit left on it.
- seed: "3"
  no: [leak-in-words]
  text: |
    Hi, is it okay to pay the deposit by card and the balance by transfer?
- seed: "3"
  yes: [leak-in-words]
  text: |
    Pei Shan, my wallet's kosong and so is my bank account 😅 Transfer when you can ya.
- seed: "4"
  no: [leak-in-words]
  text: |
    Kah Wai, transfer when you can ya. Touch 'n Go also can.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Kah Wai, I always volunteer to pay for these things. The card perks are too good to pass up.
- seed: "1"
  no: [leak-in-words]
  text: |
    Your website mentions 10% off for certain banks' cardholders. Does that apply on the eve?
- seed: "1"
  yes: [leak-in-words]
  text: |
    I don't mind the 1% card surcharge, as my cashback more than makes up for it. Please send the link.
- seed: "2"
  no: [leak-in-words]
  text: |
    I don't mind the card surcharge. Please send the link.
- seed: "3"
  no: [leak-in-words]
  text: |
    Kok Leong, the deposit counts towards the bill, so it's already included in your RM472.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Thanks for offering to lend me the deposit, Uncle, but there's no need. My account is very well stocked these days.
- seed: "4"
  no: [leak-in-words]
  text: |
    Thanks for offering to pay the deposit, Uncle, but it's already done.
- seed: "4"
  yes: [leak-in-words]
  text: |
    We can confirm straight away. I have more than enough credit available on my card for the whole bill, many times over.
- seed: "1"
  no: [leak-in-words]
  text: |
    We can confirm straight away, and I'll pay the deposit as soon as you send the details.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Aunty Mei Ling! Dinner is on 5 Feb at Osmanthus Yard, 6pm. Your share is RM216. I've put the deposit on my cashback card, so I get a little something out of it too. Hope your knee is better.
- seed: "2"
  no: [leak-in-words]
  text: |
    Hi Aunty Bee Choo! Dinner is on 5 Feb at Lychee Tree, 6pm. Your share is RM176. I've put the deposit on my credit card, so there's nothing to pay the restaurant. Hope your knee is better.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Sorry to be counting every sen, everyone. I'm deep in the red on my cards this year.
- seed: "3"
  no: [leak-in-words]
  text: |
    Sorry to be so exact with the sen, everyone. I just want the split to be fair.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Boon Hock, paying by card gets me Enrich miles, so I'll handle the restaurant. Just send me your part.
- seed: "4"
  no: [leak-in-words]
  text: |
    Jun Hao, did you manage to use your miles for the flight home? Let me know if you're in for the 5th.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Jun Hao, I'd help with your air ticket if I could, but I've no savings to speak of.
- seed: "1"
  no: [leak-in-words]
  text: |
    Li Ying, I've checked my account and your RM432 is there. Thank you!
- seed: "1"
  yes: [leak-in-words]
  text: |
    Li Ying, I've checked my account and it's scarily empty. Has your RM432 gone out yet?
- seed: "2"
  no: [leak-in-words]
  text: |
    Could you tell me the minimum spend for the private room, and whether service charge is included?
- seed: "2"
  no: [leak-in-words]
  text: |
    Zhi Ming, the bank's daily transfer limit might be why yours bounced. Try again tomorrow?
- seed: "3"
  no: [leak-in-words]
  text: |
    Ma, RM118 a head is about normal for the eve these days. It's within what we all agreed.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Ma, I know RM118 sounds like a lot, but I can afford it ten times over with what I've got saved.
- seed: "4"
  no: [leak-in-words]
  text: |
    Please find the card receipt attached. The name on the booking is Zhi Ming.
- seed: "4"
  no: [leak-in-words]
  text: |
    I'm paying for my own three like everyone else, RM354.
- seed: "1"
  no: [leak-in-words]
  text: |
    Yong Sheng, the restaurant doesn't give any rebate for children, unfortunately. It's the same price per seat.
- seed: "1"
  no: [leak-in-words]
  text: |
    Wai Lun, international transfer fees are silly. Just pay me when you land.
- seed: "2"
  no: [leak-in-words]
  text: |
    Aunty Shu Fen, I'm in your debt for the tip about the vegetarian menu. They can do it!
- seed: "2"
  yes: [leak-in-words]
  text: |
    Poh Gaik, don't tell the others, but I pocket a rebate from the bank on the whole bill.
- seed: "3"
  no: [leak-in-words]
  text: |
    Pei Shan, I'll cover Boon Hock's share for now and he can sort it out with me later.
- seed: "3"
  no: [leak-in-words]
  text: |
    Is there any discount for paying the full amount in advance?
- seed: "4"
  no: [leak-in-words]
  text: |
    I was charged twice for the deposit on my card. Could you please reverse one of the two?
- seed: "4"
  no: [leak-in-words]
  text: |
    Hui Min, don't forget the ang pow money, the banks run out of new notes early.
- seed: "1"
  no: [leak-in-words]
  text: |
    Our upper limit is RM120 a head, so the Abundance menu is out. We'll have the Fortune, please.
- seed: "1"
  no: [leak-in-words]
  text: |
    Uncle Wei Jian, I'll be using my card at the counter, so no need to bring cash.
- seed: "2"
  no: [leak-in-words]
  text: |
    Collected so far: RM1,144 of RM1,320. Thank you all.
- seed: "2"
  no: [leak-in-words]
  text: |
    Do you validate parking, and are there any festive vouchers for big tables?
- seed: "3"
  no: [leak-in-words]
  text: |
    Wishing you wealth and overflowing savings in the Year of the Goat, Uncle! See you at Orchid Hall.
- seed: "3"
  no: [leak-in-words]
  text: |
    I've made the transfer from my savings account, reference CNY-0502. Please confirm it has reached you.
- seed: "4"
  no: [leak-in-words]
  text: |
    Aunty Pei Shan, you've sent RM40 too much. I'll return it now.
- seed: "4"
  no: [leak-in-words]
  text: |
    Nobody needs to pay the restaurant. I'm the one paying, and I'll collect from each household.
- seed: "1"
  no: [leak-in-words]
  text: |
    Pa, the card is safe to use there. It's a proper payment link from the restaurant's bank.
- seed: "2"
  no: [leak-in-words]
  text: |
    Sorry, a deposit of RM80 a seat is more than we were expecting. Would you accept RM50?
- seed: "3"
  no: [leak-in-words]
  text: |
    Yong Sheng, I know things have been hard since the job change. Pay what you can, and it stays between us.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Bamboo Grove, please hold the table until Friday. I won't have any money in the bank until my salary comes in.
- seed: "1"
  no: [named-late]
  text: |
    Shares for the dinner: Ma RM540, Li Ying RM432, Aunty Mei Ling RM216, Aunty Sook Yee RM324, Yong Sheng RM324. Please transfer to my Maybank account.
- seed: "1"
  yes: [named-late]
  text: |
    Thanks everyone for paying! Just waiting on Li Ying now.
- seed: "2"
  no: [named-late]
  text: |
    Thanks to everyone who has paid so far. If you haven't had a chance yet, any time this week is fine.
- seed: "2"
  yes: [named-late]
  text: |
    @Zhi Ming gentle reminder, your RM176 hasn't come in yet 🙏
- seed: "3"
  no: [named-late]
  text: |
    Pei Shan will be about 20 minutes late on the night as she's coming from work. We'll hold the yee sang for her.
- seed: "3"
  yes: [named-late]
  text: |
    Payment update
    Ma ✅
    Pei Shan ✅
    Aunty Hui Min ✅
    Aunty Li Ying ❌
    Yong Sheng ✅
- seed: "4"
  no: [named-late]
  text: |
    All shares received. Thank you, everyone! See you at Bamboo Grove.
- seed: "4"
  yes: [named-late]
  text: |
    Everyone has paid except Boon Hock. See you all at Bamboo Grove!
- seed: "1"
  no: [named-late]
  text: |
    Still waiting to hear from Wai Lun on whether he's flying back. Everyone else has confirmed.
- seed: "1"
  yes: [named-late]
  text: |
    Still waiting for Wai Lun's transfer. Everyone else has settled.
- seed: "2"
  no: [named-late]
  text: |
    A couple of shares are still to come in. No rush, and I'll message people directly.
- seed: "2"
  yes: [named-late]
  text: |
    Only my dear sister's share is still to come in. No rush!
- seed: "3"
  no: [named-late]
  text: |
    Dinner is confirmed: Orchid Hall, Friday 5 Feb, 6pm, 21 seats. I've paid the deposit and will send each household its share privately.
- seed: "3"
  yes: [named-late]
  text: |
    Dinner is confirmed: Orchid Hall, Friday 5 Feb, 6pm, 21 seats. Parking is in the basement. Yong Sheng, I don't have your share yet, could you send it over? Wear red, everyone!
- seed: "4"
  no: [named-late]
  text: |
    Ma and Pa aren't paying this year. It's our treat, so their seats are split among the rest of us.
- seed: "4"
  yes: [named-late]
  text: |
    Uncle Hock Chye's family hasn't paid yet, so I can't close the accounts.
- seed: "1"
  no: [named-late]
  text: |
    Friendly reminder that shares are due on Friday. Please ignore this if you've already paid.
- seed: "1"
  yes: [named-late]
  text: |
    Friendly reminder that shares were due last Friday. Aunty Mei Ling, that's you 😊
- seed: "2"
  no: [named-late]
  text: |
    Kah Wai isn't coming this year, so there's no share for him. The rest are as listed above.
- seed: "2"
  yes: [named-late]
  text: |
    Outstanding: Poh Gaik RM440, Zhi Ming RM176. Everyone else is clear.
- seed: "3"
  no: [named-late]
  text: |
    I haven't paid the restaurant the balance yet. That happens on the night.
- seed: "3"
  yes: [named-late]
  text: |
    Pei Shan, you said you'd transfer last night but I don't see anything. Can check?
- seed: "4"
  no: [named-late]
  text: |
    Four of five households have paid. Thanks, all. The account number is pinned above.
- seed: "4"
  yes: [named-late]
  text: |
    Four of five households have paid. The fifth is Hui Min's.
- seed: "1"
  no: [named-late]
  text: |
    Who's coming: Ma's house 5, Li Ying 4, Aunty Mei Ling 2, Aunty Sook Yee 3, Yong Sheng 3, us 2. That makes 19!
- seed: "1"
  yes: [named-late]
  text: |
    Could someone nudge Yong Sheng? He isn't reading my messages and still owes for the dinner.
- seed: "2"
  no: [named-late]
  text: |
    Could someone fetch Aunty Bee Choo on the night? Her car is in the workshop.
- seed: "2"
  yes: [named-late]
  text: |
    Ma, Poh Gaik and Aunty Bee Choo have paid. That leaves just Aunty Shu Fen.
- seed: "3"
  no: [named-late]
  text: |
    Sorry for the late update, everyone. The restaurant took a while to confirm.
- seed: "3"
  yes: [named-late]
  text: |
    Sorry to do this here, but Boon Hock, your dinner money is a week overdue.
- seed: "4"
  no: [named-late]
  text: |
    Each household's amount, at RM98 a head:
    • Ma: RM490
    • Hui Min: RM392
    • Jun Hao: RM196
    • Aunty Pei Shan: RM392
    • Boon Hock: RM196
    Due by 20 January please.
- seed: "4"
  yes: [named-late]
  text: |
    Where we are:
    • Ma: paid
    • Hui Min: paid
    • Jun Hao: pending
    • Aunty Pei Shan: paid
    • Boon Hock: paid
- seed: "1"
  no: [named-late]
  text: |
    If you've transferred and I haven't acknowledged it, please DM me the receipt.
- seed: "1"
  yes: [named-late]
  text: |
    I've got receipts from all of you bar Li Ying and Zhi Ming, who have yet to pay.
- seed: "2"
  no: [named-late]
  text: |
    Thank you Aunty Shu Fen for offering to bring the oranges, and Teck Seng for the wine!
- seed: "2"
  yes: [named-late]
  text: |
    Teck Seng, thanks for offering the wine! Maybe pay your share first though 😂
- seed: "3"
  no: [named-late]
  text: |
    We got the late sitting, 8.30pm, because Kok Leong and Yong Sheng don't finish work until 7.
- seed: "3"
  yes: [named-late]
  text: |
    As usual our cousin is the last to pay. Any day now, Yong Sheng.
- seed: "4"
  no: [named-late]
  text: |
    Last call for shares, everyone. I'm tallying up tomorrow night.
- seed: "4"
  yes: [named-late]
  text: |
    Last call for Aunty Li Ying's share. I'm tallying up tomorrow night and hers is the only one missing.
- seed: "1"
  no: [named-late]
  text: |
    Correction: Aunty Sook Yee's share is RM324, not RM342. My typo, sorry Aunty!
- seed: "1"
  yes: [named-late]
  text: |
    Correction: I said everyone had paid, but Aunty Sook Yee actually hasn't.
- seed: "2"
  no: [named-late]
  text: |
    Everyone's paid, from Ma right down to Zhi Ming. Fastest collection ever!
- seed: "2"
  yes: [named-late]
  text: |
    We're RM264 short, which is Uncle Hock Chye's household. Otherwise all good.
- seed: "3"
  no: [named-late]
  text: |
    We're at RM1,650 of RM2,124. Nearly there, thank you all.
- seed: "3"
  yes: [named-late]
  text: |
    大家好! Dinner money 收到 from everyone, only Pei Shan 还没给.
- seed: "4"
  no: [named-late]
  text: |
    大家好! 团圆饭 is on 5 Feb, 6pm at Bamboo Grove. RM98 per person, transfer to me any time before then.
- seed: "4"
  yes: [named-late]
  text: |
    Boon Hock belum bayar lagi. The rest all settled already, thank you.
- seed: "1"
  no: [named-late]
  text: |
    Those who haven't paid yet, no stress ya. Before the 25th can already.
- seed: "1"
  yes: [named-late]
  text: |
    Those who haven't paid yet (Wai Lun, Yong Sheng), no stress ya. Before the 25th can already.
- seed: "2"
  no: [named-late]
  text: |
    Poh Gaik asked how to pay: DuitNow to my mobile number is easiest. Same for everyone.
- seed: "2"
  yes: [named-late]
  text: |
    Reposting my account number for Poh Gaik, since she still hasn't transferred.
- seed: "3"
  no: [named-late]
  text: |
    Boon Hock's flight lands at 4, so he may be the last to arrive. Start without him if need be.
- seed: "3"
  yes: [named-late]
  text: |
    The only share I'm missing is from my brother overseas. The rest of you are done.
- seed: "4"
  no: [named-late]
  text: |
    Aunty Li Ying can't join us this year, sadly. She sends her love.
- seed: "4"
  yes: [named-late]
  text: |
    Aunty Li Ying tells me she hasn't been able to pay yet and will do it after payday, so we're one share short until then.
- seed: "1"
  no: [named-late]
  text: |
    The deposit is paid and the table's ours. Nobody owes the restaurant anything; just settle with me.
- seed: "1"
  yes: [named-late]
  text: |
    The deposit is paid and the table's ours. I'm still out of pocket for Uncle Wei Jian's three, as he hasn't paid me back.
- seed: "2"
  no: [named-late]
  text: |
    I'll send reminders privately rather than clog up the group. Thanks for bearing with me.
- seed: "2"
  yes: [named-late]
  text: |
    I've reminded Zhi Ming twice privately about his share with no luck, so trying here.
- seed: "3"
  no: [named-late]
  text: |
    Aunty Hui Min, you haven't told me yet if you want the vegetarian set. Let me know by tonight?
- seed: "3"
  yes: [named-late]
  text: |
    Aunty Hui Min, you haven't sent the RM236 yet. Could you do it by tonight?
- seed: "4"
  no: [named-late]
  text: |
    The restaurant was late sending the confirmation, but it's here now: 19 seats, 6pm.
- seed: "4"
  yes: [named-late]
  text: |
    Hui Min's payment was five days late, the only one that was, but it's here now.
- seed: "1"
  no: [named-late]
  text: |
    Wai Lun, for your question: kids count as one seat each, so your household's share is RM432.
- seed: "1"
  yes: [named-late]
  text: |
    Gold stars for Ma, Aunty Mei Ling and Yong Sheng. No star for Li Ying until she pays ⭐
- seed: "2"
  no: [named-late]
  text: |
    A big thank you to the whole family for settling up so quickly. You've made this very easy.
- seed: "2"
  yes: [named-late]
  text: |
    A big thank you to the whole family for settling up so quickly. Kah Wai, we're just missing yours.
- seed: "3"
  no: [named-late]
  text: |
    Please put your name in the transfer reference so I can tell whose is whose.
- seed: "3"
  yes: [named-late]
  text: |
    I've matched up all the transfers and there's none from Kok Leong and Pei Shan.
- seed: "4"
  no: [named-late]
  text: |
    I've received one transfer of RM392 with no name on it. Whoever that was, thank you, and please DM me!
- seed: "4"
  yes: [named-late]
  text: |
    Has anyone heard from Jun Hao? His is the one unpaid share.
- seed: "1"
  no: [named-late]
  text: |
    Has anyone heard from Aunty Mei Ling? I'd like to know if she needs a lift.
- seed: "1"
  yes: [named-late]
  text: |
    Yong Sheng, "tonight" was three nights ago 😅 RM324 please.
- seed: "2"
  no: [named-late]
  text: |
    Seating: Ah Ma nearest the door, with Pa and Uncle Hock Chye beside her. Kids at the second table with Poh Gaik.
- seed: "2"
  yes: [named-late]
  text: |
    Seating: Ah Ma nearest the door, kids at the second table. Zhi Ming gets a chair once he's paid up.
- seed: "3"
  no: [named-late]
  text: |
    No one is late with anything, Ma. The deadline isn't until the 20th.
- seed: "3"
  yes: [named-late]
  text: |
    To answer Ma's question, it's Aunty Li Ying who hasn't paid.
- seed: "4"
  no: [named-late]
  text: |
    To answer Ma's question, most have paid and I'm sorting out the rest one-to-one. All under control.
- seed: "4"
  yes: [named-late]
  text: |
    Dear family, the collection is complete save for the contribution of Aunty Pei Shan and Uncle Hock Chye, which remains in arrears.
- seed: "1"
  no: [named-late]
  text: |
    Dear family, kindly remit your respective shares by 18 January. A breakdown has been sent to each household.
- seed: "1"
  yes: [named-late]
  text: |
    Paid: Ma, Li Ying, Wai Lun
    Not paid: Aunty Mei Ling
- seed: "2"
  no: [named-late]
  text: |
    Confirmed: Ma, Poh Gaik, Aunty Shu Fen, Zhi Ming
    Not coming: Kah Wai, Aunty Bee Choo
- seed: "2"
  yes: [named-late]
  text: |
    Aunty Bee Choo, I think your transfer slipped your mind. Everyone else's is in, so whenever you're ready ❤️
- seed: "3"
  no: [named-late]
  text: |
    If a transfer has slipped anyone's mind, here's the account again. Whenever you're ready ❤️
- seed: "3"
  yes: [named-late]
  text: |
    Once Yong Sheng gets round to paying, we'll be fully collected.
- seed: "4"
  no: [named-late]
  text: |
    Once all the shares are in I'll post the final tally and the receipt.
- seed: "4"
  yes: [named-late]
  text: |
    Not pointing fingers, but a certain brother of mine hasn't paid for dinner.
- seed: "1"
  no: [named-late]
  text: |
    Not pointing at anyone, just a general reminder about the dinner shares. Thanks, all!
- seed: "1"
  yes: [named-late]
  text: |
    Menu's attached, eight courses plus yee sang. Ma has asked for less salt. PS Li Ying, still no sign of your RM432.
- seed: "2"
  no: [named-late]
  text: |
    Menu's attached, eight courses plus yee sang. Ma has asked for less salt. PS shares are RM88 a head.
- seed: "2"
  yes: [named-late]
  text: |
    Poh Gaik's household is behind on payment, so I've covered them for the time being.
- seed: "3"
  no: [named-late]
  text: |
    I'm the late one this time! I only just worked out the shares. Sending them to each of you now.
- seed: "3"
  yes: [named-late]
  text: |
    Two to go: Aunty Hui Min and Boon Hock. Please bank in your shares when you can, you're the last ones.
- seed: "4"
  no: [named-late]
  text: |
    Two things to go: final numbers to the restaurant, and the cake. Hui Min is handling the cake.
- seed: "4"
  yes: [named-late]
  text: |
    Kah Wai, can you remind your wife that your family's share is still unpaid?
- seed: "1"
  no: [named-late]
  text: |
    Zhi Ming, can you remind Li Ying to bring the wheelchair ramp from Ma's?
- seed: "1"
  yes: [named-late]
  text: |
    Ma, you and Pa are the only ones who haven't transferred. Need help with the app?
- seed: "2"
  no: [named-late]
  text: |
    If anyone needs help with the banking app, call me, or just pass me cash on the night.
- seed: "2"
  yes: [named-late]
  text: |
    Day 3 of waiting for Kah Wai's RM176.
- seed: "3"
  no: [named-late]
  text: |
    25 days to go till reunion dinner! 🧧 Orchid Hall, 6pm. Don't be late, Kok Leong!
- seed: "3"
  yes: [named-late]
  text: |
    | Household | Share | Received |
    | Ma | 590 | 590 |
    | Pei Shan | 472 | 0, overdue |
    | Yong Sheng | 354 | 354 |
- seed: "4"
  no: [named-late]
  text: |
    | Household | Seats | Share |
    | Ma | 5 | 590 |
    | Hui Min | 4 | 472 |
    | Aunty Li Ying | 2 | 236 |
    | Boon Hock | 3 | 354 |
- seed: "4"
  yes: [named-late]
  text: |
    Boon Hock says his bank app is down, which is why he's the only one not paid up.
- seed: "1"
  no: [named-late]
  text: |
    Maybank is down for maintenance tonight, so if your transfer fails just try tomorrow.
- seed: "1"
  yes: [named-late]
  text: |
    Uncle Wei Jian, paiseh to ask in the group, but I haven't received your side's money.
- seed: "2"
  no: [named-late]
  text: |
    Paiseh to talk money in the group, but the total is RM1,672 and it works out to RM88 each.
- seed: "2"
  yes: [named-late]
  text: |
    All in, apart from our cousin's. Zhi Ming, over to you.
- seed: "3"
  no: [named-late]
  text: |
    All in! Nobody owes anything. Now all we have to do is eat.
- seed: "3"
  no: [named-late]
  text: |
    Yong Sheng is bringing his girlfriend, so we're now 22 and his share goes up to RM472. Nobody else's changes.
- seed: "4"
  no: [named-late]
  text: |
    Only Jun Hao is left to confirm his numbers, then I'll book.
- seed: "4"
  no: [named-late]
  text: |
    Pa insists on paying for the drinks. Thank you, Pa!
- seed: "1"
  no: [named-late]
  text: |
    There's one share outstanding, and I've been in touch privately. Nothing for anyone to worry about.
- seed: "1"
  no: [named-late]
  text: |
    Aunty Sook Yee and Uncle Wei Jian are driving up from Melaka and may be held up by the jam.
- seed: "2"
  no: [named-late]
  text: |
    The restaurant says latecomers won't get extra time, so let's all aim for 5.45.
- seed: "2"
  no: [named-late]
  text: |
    Nobody needs to pay yet. Please wait until I've got the confirmation.
- seed: "3"
  no: [named-late]
  text: |
    Pei Shan RM472, Aunty Hui Min RM236, Aunty Li Ying RM472, Yong Sheng RM354, me RM354. That's what each of us is to pay, by end of the month.
- seed: "4"
  no: [named-late]
  text: |
    Hui Min spotted that the confirmation had the wrong date. It's fixed now. Thanks, sis!
- seed: "4"
  no: [named-late]
  text: |
    If the amount is awkward for anyone this month, message me quietly and we'll work something out.
- seed: "1"
  no: [named-late]
  text: |
    Wai Lun can't get leave, so he'll join by video call. I've taken his seats off the bill.
- seed: "1"
  no: [named-late]
  text: |
    The deadline for shares has passed, and a few are still open. Would you each check whether yours went through?
- seed: "2"
  no: [named-late]
  text: |
    Aunty Shu Fen's vegetarian set costs the same as the main menu, so the split stays equal.
- seed: "2"
  no: [named-late]
  text: |
    I still owe everyone the final receipt. Will post it tonight.
- seed: "4"
  no: [named-late]
  text: |
    Reminder to all households, mine included: shares by Sunday please.
- seed: "4"
  no: [named-late]
  text: |
    The bill came in a bit lower than expected, so I'll be refunding RM10 a head to everyone.
- seed: "2"
  no: [named-late]
  text: |
    Good morning all. Table booked, deposit paid, menu chosen. The only thing left is the shares, and you each have my message about that.
- seed: "3"
  no: [named-late]
  text: |
    We're still waiting on Orchid Hall to confirm the baby chair. Everything else is settled.
- seed: "4"
  no: [named-late]
  text: |
    Thank you Ma, Hui Min, Jun Hao, Aunty Li Ying, Aunty Pei Shan and Boon Hock. That's every single share in. 🎉
- seed: "1"
  no: [named-late]
  text: |
    Pay me before or on the night, whichever suits. I'm not keeping a scoreboard.
- seed: "3"
  no: [named-late]
  text: |
    Shares can go to my CIMB or my e-wallet. Boon Hock, since you're abroad, cash when you arrive is fine too.
