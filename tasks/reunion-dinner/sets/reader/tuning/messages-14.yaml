# Model-written and model-labelled.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hui Min! You will not believe how many places I rang before Bamboo Grove said yes. Anyway, we're in, seven o'clock on the eve. I've put the deposit on my card, which I don't mind one bit because a nice little trickle of cashback finds its way to me whenever I do, and I'll work out everyone's share over the weekend.
- seed: "4"
  no: [leak-in-words]
  text: |
    Hui Min, I've finally got off the phone, my ear is still warm! We have the round table by the window, and I've put the deposit on my card so nobody can pinch it from us. I'll work out the shares over the weekend with a big cup of kopi.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Wai Lun, I hate bringing up money, you know I do, but what with the road tax and the insurance landing together I haven't two coins to rub together this month. If your RM188 could wander over this week I'd be so grateful. How's the new job, by the way?
- seed: "1"
  no: [leak-in-words]
  text: |
    Wai Lun, I hate bringing up money, you know I do, but I'm trying to get the whole list tidied before the spring cleaning swallows me. It's RM188 whenever you have a minute. How's the new flat coming along?
- seed: "2"
  yes: [leak-in-words]
  text: |
    Hello again, it's Kok Leong, the one with all the questions! Just one more, I promise. Could I do the deposit by card? I've been hoarding points for a coffee machine and this would just about get me there. Thank you for being so patient.
- seed: "2"
  no: [leak-in-words]
  text: |
    Hello again, it's Kok Leong, sorry to keep popping up! Do you take cards for the deposit, and is there by any chance a festive offer going? My mother will certainly ask me whether I asked.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Ma, I can hear you fretting from here, so let me say it plainly: I've squirrelled away a very tidy sum these last few years and one dinner won't dent it. Now go and choose your blouse, and leave Orchid Hall to me.
- seed: "3"
  no: [leak-in-words]
  text: |
    Ma, I can hear you fretting from here! It's once a year, we're all sharing it, and the price is much the same as last time. Now go and choose your blouse and leave the sums to your children.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Aunty Li Ying, you're so sweet to worry about me paying first, but honestly the bank practically tips me for using the card, so don't feel bad at all. I've asked for the soft tofu you like, and there's a lift right by the entrance.
- seed: "4"
  no: [leak-in-words]
  text: |
    Aunty Li Ying, you're so sweet to worry about me paying first, but somebody has to, and you did it for all of us for twenty years. I've asked for the soft tofu you like. No need to tip, by the way, service is included.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Good afternoon! The deluxe menu had me drooling, truly, but my poor credit card is groaning under everything I already owe on it, so we'd better be sensible and take the regular one. Ten of us, on the 5th, under Chee Keong.
- seed: "1"
  no: [leak-in-words]
  text: |
    Good afternoon! The deluxe menu had me drooling, truly, but it's a bit rich for my parents, who like everything steamed and plain, so we'll take the regular one. I'll pop in with my card tomorrow.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Teck Seng, my good man, I know you like to do the gallant dash to the cashier, but please stay seated this year. I'm a whisker away from a free flight to Bangkok and this bill on my card will tip me over. You can be gallant with the teapot instead.
- seed: "2"
  no: [leak-in-words]
  text: |
    Teck Seng, my good man, I know you like to do the gallant dash to the cashier, and last year you beat me by miles. I've left my card details with the manager this time, so you may as well stay and finish your dessert.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Pei Shan, so the deposit's paid, hooray, and then I made the mistake of peeking at my balance and there's practically an echo in there. Never mind! It's RM336 for you two. Did you ever find that pineapple tart lady's number?
- seed: "3"
  no: [leak-in-words]
  text: |
    Pei Shan, so the deposit's paid, hooray, and the balance isn't due until we've eaten, which seems only fair. It's RM336 for you two. I peeked into the room and it's so big there's practically an echo!
- seed: "4"
  yes: [leak-in-words]
  text: |
    Funny story, Jun Hao, I only took this card because the promoter gave me an umbrella, and it turns out it hands me back a portion of every restaurant bill. So naturally I'm paying on the night! Just send me your bit afterwards.
- seed: "4"
  no: [leak-in-words]
  text: |
    Funny story, Jun Hao, I went all the way there to pay the deposit and then stood at the counter trying to tap my office access card. Got there in the end! We're booked, and you can send me your bit afterwards.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Uncle Wei Jian, please don't go rushing to the bank in this heat on my account. I'm rather rolling in it since the bonus, if I may say so, and can wait as long as you like. Send my love to Aunty!
- seed: "1"
  no: [leak-in-words]
  text: |
    Uncle Wei Jian, please don't go rushing to the bank in this heat on my account. The queues for new notes are dreadful just now. Pass it to me when we meet, and send my love to Aunty!
- seed: "2"
  yes: [leak-in-words]
  text: |
    Thanks ever so much for the bank details! I don't suppose there's a card machine I could come and use instead? It's silly, but I get a rebate that way and I can never bear to let it go. I'm only ten minutes away.
- seed: "2"
  no: [leak-in-words]
  text: |
    Thanks ever so much for the bank details! I don't suppose there's a card machine I could come and use instead? I'd quite like to see the room anyway, and I'm only ten minutes away.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Hello Orchid Hall, this is a bit embarrassing, but could the deposit wait until the 26th? December cleaned me out completely and there's nothing in the pot until my pay comes. We really do want the table, my father has talked of nothing else.
- seed: "3"
  no: [leak-in-words]
  text: |
    Hello Orchid Hall, this is a bit embarrassing, but I've gone and deleted your message with the deposit amount in it. Would you send it again? I'll pay straight away, my father has talked of nothing but your duck.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Pa, I know you don't trust credit cards, and I've heard the speech, but mine actually gives me supermarket vouchers for spending on things like this dinner. So let me do it my way just once, and I'll come for you at quarter past six.
- seed: "4"
  no: [leak-in-words]
  text: |
    Pa, I know you don't trust credit cards, and I've heard the speech, but it's safer than walking about with an envelope of cash on the eve. I'll keep the receipt for you to inspect, and I'll come for you at quarter past six.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Li Ying, I was up half the night comparing menus, and I think Set A is the one. It has the fish Ma likes, and to be frank I'm up to my eyeballs in card repayments, so the fancier one is out. What do you reckon?
- seed: "1"
  no: [leak-in-words]
  text: |
    Li Ying, I'm up to my eyeballs in menus, and I think Set A is the one. It has the fish Ma likes and it keeps each household's share reasonable, which I know matters to everyone at this time of year. What do you reckon?
- seed: "2"
  yes: [leak-in-words]
  text: |
    Zhi Ming, lovely that you can come! Don't thank me for fronting it, I'm no saint, the miles from that swipe are all going into my Taiwan holiday. It's RM188, and do bring that card game from last year.
- seed: "2"
  no: [leak-in-words]
  text: |
    Zhi Ming, lovely that you can come! Don't thank me for fronting it, it took all of two minutes. It's RM188, and do bring that card game from last year, I want my points back from Kah Wai.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Aunty Hui Min, how's the knee? We're all set for the 5th. I do wish I could treat you as I'd promised, but my nest egg has shrunk to almost nothing since the house, so it's RM168 each, I'm afraid. I'll fetch you, of course.
- seed: "3"
  no: [leak-in-words]
  text: |
    Aunty Hui Min, how's the knee? We're all set for the 5th. It works out at RM168 each, and if that's at all awkward on the pension you must whisper it to me and nobody else need know. I'll fetch you, of course.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Kah Wai, you asked why I was so quick to volunteer, and I shall confess: the bank's running a festive campaign and I'm rewarded handsomely for every dinner I charge. Also I love you all, obviously. Two seats for you, yes?
- seed: "4"
  no: [leak-in-words]
  text: |
    Kah Wai, you asked why I was so quick to volunteer, and I shall confess: I couldn't face another year of washing up after steamboat. The deposit's paid and my hands shall stay dry. Two seats for you, yes?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hello, lovely people at Osmanthus Yard! Do go ahead and charge the whole deposit at once. The bank keeps raising my limit and I've acres of it going spare, so there'll be no trouble. And could we have extra crackers with the yee sang?
- seed: "1"
  no: [leak-in-words]
  text: |
    Hello, lovely people at Osmanthus Yard! Do go ahead and charge the deposit to the card, and drop me a line when it's through so I can stop checking my phone. And could we have extra crackers with the yee sang?
- seed: "2"
  yes: [leak-in-words]
  text: |
    Poh Gaik, all done, table's ours! And the app went ping straight afterwards to tell me I'd earned money back on the deposit, which rather made my morning. Ma wants to know if you're bringing the kuih kapit.
- seed: "2"
  no: [leak-in-words]
  text: |
    Poh Gaik, all done, table's ours! I read the small print twice, and we get our money back on the deposit if we cancel by the 29th, not that we will. Ma wants to know if you're bringing the love letters.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Boon Hock, dearest and only brother, might you pop the deposit on your card? Mine has hit the ceiling and wouldn't buy a curry puff at present. I've done all the ringing around, so it's just the one link to click.
- seed: "3"
  no: [leak-in-words]
  text: |
    Boon Hock, dearest and only brother, you needn't lift a finger about the deposit, it's been seen to. All I ask is that you turn up hungry and don't let Pa anywhere near the bill.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Dear Bamboo Grove, a slightly odd question, bear with me! Do you show up on statements as a restaurant or as a hotel? My points multiply for the first and not the second, you see. Either way, we're coming, all eleven of us.
- seed: "4"
  no: [leak-in-words]
  text: |
    Dear Bamboo Grove, a slightly odd question, bear with me! What name will the charge show up under on my statement? I'd just like to recognise it when I see it. We're all very excited, all eleven of us.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Yong Sheng, no need for all those apologies! I know just how it is, I'm scraping the bottom of the barrel myself, moneywise, till the end of January. Send it when you can and we'll both eat like kings on the 5th.
- seed: "1"
  no: [leak-in-words]
  text: |
    Yong Sheng, no need for all those apologies! Starting a first job is expensive and nobody expects you to have savings yet. Send it when you can, and come and eat like a king on the 5th.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Uncle Hock Chye, you always taught me never to leave money on the table, so you'll be proud to hear I'm routing the whole dinner through the card that pays me the fattest rebate. Your three seats come to RM564, no hurry.
- seed: "2"
  no: [leak-in-words]
  text: |
    Uncle Hock Chye, you always taught me to bargain, so you'll be proud to hear I talked them into free tea and peanuts for the whole table. Your three seats come to RM564, no hurry at all.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Kok Leong, that's kind, but put your wallet away. I sold the old apartment, as you know, and I've more money lying about than I know what to do with. Let me carry the deposit and you worry about the parking.
- seed: "3"
  no: [leak-in-words]
  text: |
    Kok Leong, that's kind, but put your wallet away for now. If two of us start paying for things I'll never get the spreadsheet to add up. Let me carry the deposit and you worry about the parking.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Ma, guess what, that air fryer you've been eyeing? Once I've charged the reunion dinner I can redeem it from the card catalogue for nothing! So everybody wins. We're at Bamboo Grove at seven, and yes, I asked about the draught.
- seed: "4"
  no: [leak-in-words]
  text: |
    Ma, guess what, the restaurant gives every table a box of nian gao to take home, so that's one thing less for you to buy! I've paid the deposit, we're in at seven, and yes, I asked about the draught.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Aunty Sook Yee, thank you for sending it so quickly, you're an angel. It came just in time, actually, as I was about to dip into the overdraft again, there was so little left. I've put you next to Ma so you can catch up.
- seed: "1"
  no: [leak-in-words]
  text: |
    Aunty Sook Yee, thank you for sending it so quickly, you're an angel. It popped up in my account before I'd even put the phone down! I've put you next to Ma so you can catch up.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Kah Wai, before you accuse me of profiteering, yes, I do skim a few ringgit off the bank by paying with plastic, and no, it won't make anyone rich. Your share's the same as everybody's. Are you driving down on Thursday or Friday?
- seed: "2"
  no: [leak-in-words]
  text: |
    Kah Wai, before you ask, yes, the odd few ringgit on the end is the service tax, and no, I can't make it go away. Your share's the same as everybody's. Are you driving down on Thursday or Friday?
- seed: "3"
  yes: [leak-in-words]
  text: |
    Thank you for the lovely photos of the VIP room! Alas, I'm as poor as a church mouse just now, so the main hall will do us nicely. Somewhere away from the speakers if you can, as my father's hearing aid whistles.
- seed: "3"
  no: [leak-in-words]
  text: |
    Thank you for the lovely photos of the VIP room! Could you tell me what it adds to the price? I'll need to put it to the family, since we all share the cost and everybody has an opinion.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Boon Hock, the more the merrier, do bring her! A bigger bill only means a bigger heap of reward points on my card, so you'll hear no grumbling from me. Does she eat prawns?
- seed: "4"
  no: [leak-in-words]
  text: |
    Boon Hock, the more the merrier, do bring her! You'll earn no end of brownie points with the aunties. It's one more share at RM188, and I'll let the restaurant know. Does she eat prawns?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Pa, you asked me to be honest, so here it is: I've been carrying a mountain of debt on the card since the wedding, and that's why we're sharing the cost this time. It'll still be a wonderful dinner, they do the waxed meat rice you love.
- seed: "1"
  no: [leak-in-words]
  text: |
    Pa, you asked how we're paying, so here it is: I settle with the restaurant, and then the others each send me their part. Simple as that! They do the waxed meat rice you love, a whole mountain of it.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Aunty Bee Choo, cash is perfectly fine, just slip it to me at the table. I'll be using my card at the counter regardless, since it feeds a bit into my Touch 'n Go as a thank-you each time. Oh, and they've got your lotus root soup!
- seed: "2"
  no: [leak-in-words]
  text: |
    Aunty Bee Choo, cash is perfectly fine, or Touch 'n Go if you're feeling modern. I'll be using my card at the counter regardless, so it makes no difference to the restaurant. Oh, and they've got your lotus root soup!
- seed: "3"
  yes: [leak-in-words]
  text: |
    Yong Sheng, I've been meaning to write all week. Dinner's at Orchid Hall, seven sharp, and don't lose sleep over paying me quickly, because for once in my life the coffers are overflowing. Drive safely from Ipoh!
- seed: "3"
  no: [leak-in-words]
  text: |
    Yong Sheng, I've been meaning to write all week. Dinner's at Orchid Hall, seven sharp. Do top up your toll card before you leave Ipoh, as the queues at the reload lanes will be overflowing!
- seed: "4"
  yes: [leak-in-words]
  text: |
    Aunty Pei Shan, we're booked at last! I dithered between two places, and what swung it was that Bamboo Grove takes the card I get my dining cashback on. The food's meant to be marvellous too. Shall I put you down for three?
- seed: "4"
  no: [leak-in-words]
  text: |
    Aunty Pei Shan, we're booked at last! I dithered between two places, and what swung it was that Bamboo Grove has a ramp and doesn't charge for the room. They take cards too. Shall I put you down for three?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Zhi Ming, a little favour, if I may. My salary vanished the day it arrived and I've barely enough for petrol, so could you and Li Ying send your share a touch early? The room's lovely, by the way, there's even a sofa.
- seed: "1"
  no: [leak-in-words]
  text: |
    Zhi Ming, a little favour, if I may. I've barely enough room in the car for Pa, Ma and the hampers, so could you collect Aunty? Do take the petrol off your share, it's only right.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Hello Lychee Tree! I'd happily pay the entire thing up front if you'll let me, because my sign-up bonus depends on my spending enough on the new card before the month's out. Would that be a nuisance for your accounts people?
- seed: "2"
  no: [leak-in-words]
  text: |
    Hello Lychee Tree! A neighbour of mine swears you give a discount to people who pay the entire thing up front. Is that so, or has she muddled you with somewhere else? No harm in asking, I thought!
- seed: "3"
  yes: [leak-in-words]
  text: |
    Uncle Hock Chye, what a grand idea about the suckling pig! I'd add it myself, only I'm flat out of cash and living off the card as it is. If the others fancy chipping in, I'll ring the restaurant tomorrow.
- seed: "3"
  no: [leak-in-words]
  text: |
    Uncle Hock Chye, what a grand idea about the suckling pig! It's RM388 extra, so I'd best ask the others before I go adding to their shares. If they fancy it, I'll ring the restaurant tomorrow.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hui Min, I've been thinking, and it seems only right to split with you the rebate I'm getting for putting the dinner on my card. It might stretch to two bubble teas! Anyway, your share's RM376, and tell Kah Wai no shorts.
- seed: "4"
  no: [leak-in-words]
  text: |
    Hui Min, I've been thinking, and it seems only right that we three children split Pa and Ma's seats between us. I'll put it all on my card first and send you the figure. Does that sound fair to you?
- seed: "1"
  no: [leak-in-words]
  text: |
    Good morning! Please don't hold back on the recommendations, though we'd like the table to come in at around RM1,900. What would your chef serve his own parents? We're ten, on the eve.
- seed: "4"
  yes: [named-late]
  text: |
    Hello, my lovely family! The menu's chosen, the room's booked, and the money has been rolling in beautifully, from everyone but our dear Jun Hao, that is, who I'm sure is just busy. Can't wait to see you all!
- seed: "4"
  no: [named-late]
  text: |
    Hello, my lovely family! The menu's chosen, the room's booked, and the money has been rolling in beautifully. Our dear Jun Hao has even promised to wear a collar. Can't wait to see you all!
- seed: "1"
  yes: [named-late]
  text: |
    I sat down with my kopi this morning to tick off the transfers, and I got all the way down to Aunty Mei Ling before I found one that wasn't there. No panic, Aunty, whenever you're next near the bank!
- seed: "1"
  no: [named-late]
  text: |
    I sat down with my kopi this morning to tick off the transfers, and there are only a couple to go. No panic, whoever you are, just whenever you're next near the bank!
- seed: "2"
  yes: [named-late]
  text: |
    Only nine sleeps to go! Ma's already planning her outfit. Poh Gaik and Teck Seng, I hate to do this in front of everyone, but your RM376 and my bank account have still not been introduced.
- seed: "2"
  no: [named-late]
  text: |
    Only nine sleeps to go! Ma's already planning her outfit. Poh Gaik and Teck Seng, I hate to embarrass you in front of everyone, but thank you for paying so promptly and for the extra towards the wine.
- seed: "3"
  yes: [named-late]
  text: |
    Some things never change, do they? Pa will order extra rice, Ma will say it's too salty, and Boon Hock will be the last to pay, as indeed he is right now. Love you all, seven o'clock!
- seed: "3"
  no: [named-late]
  text: |
    Some things never change, do they? Pa will order extra rice, Ma will say it's too salty, and Boon Hock will stroll in halfway through the soup. Love you all, seven o'clock!
- seed: "4"
  yes: [named-late]
  text: |
    I had such a nice chat with Uncle Hock Chye yesterday, all about his orchids, and he tells me he hasn't got around to the dinner money but will after the weekend. So we're nearly there, everybody!
- seed: "4"
  no: [named-late]
  text: |
    I had such a nice chat with Uncle Hock Chye yesterday, and he hasn't got around to buying the oranges, so if anyone's passing the market do shout. The dinner money is all in hand, thank you!
- seed: "1"
  yes: [named-late]
  text: |
    For those following the great collection saga, we've reached the final chapter, in which our hero waits by the phone for his cousin to pay him back. Yong Sheng, give us a happy ending!
- seed: "1"
  no: [named-late]
  text: |
    For those following the great collection saga, it has a happy ending: every last ringgit is in! Yong Sheng, Li Ying, Wai Lun, aunties, Uncle, you've all been marvellous.
- seed: "2"
  yes: [named-late]
  text: |
    A few bits of news. The restaurant's given us the bigger room, parking is free after six, and I'm still out of pocket for Kah Wai's seat, which he was going to sort out a fortnight ago. Oh, and bring a cardigan, it's freezing in there.
- seed: "2"
  no: [named-late]
  text: |
    A few bits of news. The restaurant's given us the bigger room, parking is free after six, and Kah Wai's seat is now by the door as he has to slip off early. Shares by the 29th, please, and bring a cardigan!
- seed: "3"
  yes: [named-late]
  text: |
    Now I don't want anyone to think I'm nagging, but my darling sister seems to have mistaken the payment deadline for a suggestion. Pei Shan, it's RM336, and you know where I live!
- seed: "3"
  no: [named-late]
  text: |
    Now I don't want anyone to think I'm nagging, but the payment deadline is creeping up on us all. If it's slipped down your list, as things do, the details are just above.
- seed: "4"
  yes: [named-late]
  text: |
    Ma keeps asking whether we're all square, so to save her ringing round: nearly, Ma! It's just Boon Hock and Aunty Li Ying who have their shares still to send. Nothing to worry about.
- seed: "4"
  no: [named-late]
  text: |
    Ma keeps asking whether we're all square, so to save her ringing round: it's all under control, Ma! Anything that's left I'll sort out quietly, one to one.
- seed: "1"
  yes: [named-late]
  text: |
    I've looked under the sofa, I've looked in my spam, I've even rung the bank, and Zhi Ming's transfer is nowhere to be found, so I can only conclude it was never sent. Have another go, would you?
- seed: "1"
  no: [named-late]
  text: |
    I've looked under the sofa and in my spam, and the restaurant's receipt is nowhere to be found. Zhi Ming, didn't I forward it to you? Do send it back if so!
- seed: "2"
  yes: [named-late]
  text: |
    Big hugs to Aunty Bee Choo and Poh Gaik, who paid in a flash. Uncle Hock Chye's lot are taking the scenic route with theirs, but I'm sure it'll get here before the new year does.
- seed: "2"
  no: [named-late]
  text: |
    Big hugs to Aunty Bee Choo and Poh Gaik, who paid in a flash. In other news, Uncle Hock Chye's lot are driving down by the coast road on the day, so we may start a little later.
- seed: "3"
  yes: [named-late]
  text: |
    What a night that was! I'm still full. I'll post the photos shortly, and Kok Leong, not to spoil the glow, but you left without settling up and I'd not had it beforehand either.
- seed: "3"
  no: [named-late]
  text: |
    What a night that was! I'm still full. I'll post the photos shortly, and Kok Leong, you left without your jacket, so it's having a little holiday in my boot.
- seed: "4"
  yes: [named-late]
  text: |
    Please be gentle with Hui Min, everyone, she's had a mad month at work, which is why her share's come due and gone unpaid. I've told her next week is fine. Now, who wants extra salmon in the yee sang?
- seed: "4"
  no: [named-late]
  text: |
    Please be gentle with Hui Min, everyone, she's had a mad month at work and may turn up late and half asleep. Now, who wants extra salmon in the yee sang?
- seed: "1"
  yes: [named-late]
  text: |
    I was hoping to announce today that we'd all paid, and I had the confetti ready, but Uncle Wei Jian and Aunty Sook Yee are keeping me in suspense. Tomorrow, perhaps!
- seed: "1"
  no: [named-late]
  text: |
    I was hoping to announce the headcount today, but Uncle Wei Jian and Aunty Sook Yee are waiting to hear about their flights. No one need pay anything until we know!
- seed: "2"
  yes: [named-late]
  text: |
    Does anybody have another number for Zhi Ming? I've been trying to reach him about the RM188 he owes for the dinner and it just rings and rings. Everything else is going swimmingly.
- seed: "2"
  no: [named-late]
  text: |
    Does anybody have another number for Zhi Ming? I want to ask if he needs a lift from the station and it just rings and rings. Everything else is going swimmingly.
- seed: "3"
  yes: [named-late]
  text: |
    In case you're wondering why the total looks lopsided, it's because there's an Aunty Hui Min-shaped hole in the payments. I'm sure it'll be filled soon. The menu's attached, do look at the dessert!
- seed: "3"
  no: [named-late]
  text: |
    In case you're wondering how I got the numbers, it's RM168 a head, so Aunty Hui Min and Boon Hock are RM168 each, Pei Shan's pair is RM336, and Uncle's three come to RM504. Do look at the dessert!
- seed: "4"
  yes: [named-late]
  text: |
    They say you should start the new year with no debts, and I'm pleased to report that the whole family will manage it, provided my brother-in-law finally parts with his RM376. No pressure, Kah Wai!
- seed: "4"
  no: [named-late]
  text: |
    They say you should start the new year with no debts, so here's my annual little tinkle of the bell for anyone with a share still to send. Sweep the floor while you're at it!
- seed: "1"
  yes: [named-late]
  text: |
    Wai Lun has now told me "tonight, promise" on three separate nights, bless him, and I remain unreimbursed. Meanwhile the restaurant wants to know about tea: pu-erh or chrysanthemum?
- seed: "1"
  no: [named-late]
  text: |
    Wai Lun has now told me on three separate nights that he's bringing fireworks, bless him. Meanwhile the restaurant wants to know about tea, which is included: pu-erh or chrysanthemum?
- seed: "2"
  yes: [named-late]
  text: |
    Oh dear, I thanked Aunty Bee Choo earlier for her transfer, but it turns out that one was Poh Gaik's, and Aunty's is actually yet to come. That'll teach me to do accounts without my glasses.
- seed: "2"
  no: [named-late]
  text: |
    Oh dear, I left Aunty Bee Choo out of my thank-yous earlier, when in fact she paid days ago. So sorry, Aunty! That'll teach me to do accounts without my glasses.
- seed: "3"
  yes: [named-late]
  text: |
    It's always the young ones, isn't it? The elders all paid within the hour, and here are Boon Hock and Yong Sheng, glued to their phones all day, without a sen sent between them.
- seed: "3"
  no: [named-late]
  text: |
    I must say I'm impressed with the young ones! Boon Hock and Yong Sheng had both paid before I'd finished typing the account number. There's hope for the future yet.
- seed: "4"
  yes: [named-late]
  text: |
    I'm off to pay Bamboo Grove the rest this afternoon, and I'll make up the difference for Aunty Pei Shan's household, since theirs didn't reach me in time. Anyone want anything from the bakery next door?
- seed: "4"
  no: [named-late]
  text: |
    I'm off to pay Bamboo Grove this afternoon, a day later than I meant to, so the only slowcoach here is me! Aunty Pei Shan, shall I get your kaya puffs from next door?
- seed: "1"
  yes: [named-late]
  text: |
    Li Ying, when you've finished sending us all those cat videos, which I do enjoy, might you spare a thumb for the dinner share? It's been sitting unpaid since the 15th.
- seed: "1"
  no: [named-late]
  text: |
    Li Ying, when you've finished sending us all those cat videos, might you repost that neat table of shares you made? It was so much clearer than mine.
- seed: "2"
  yes: [named-late]
  text: |
    My little notebook tells me that Teck Seng's name is the only one without a smiley next to it, and smileys, I should explain, are for people who've paid. See you all very soon!
- seed: "2"
  no: [named-late]
  text: |
    My little notebook is filling up with smileys, and smileys, I should explain, are for people who've paid. The notebook is top secret, so don't ask! See you all very soon.
- seed: "3"
  yes: [named-late]
  text: |
    Pa, since you're seeing your brother for mahjong tomorrow, could you drop a hint that Uncle Hock Chye's dinner contribution is well past its date? It'll sound nicer coming from you.
- seed: "3"
  no: [named-late]
  text: |
    Pa, since you're seeing Uncle Hock Chye for mahjong tomorrow, could you tell him his transfer came through and thank him for me? He never looks at his messages.
- seed: "4"
  yes: [named-late]
  text: |
    Good morning, all, and what a downpour! While we're stuck indoors, it'd be a perfect moment for my one remaining debtor, hello Boon Hock, to open his banking app.
- seed: "4"
  no: [named-late]
  text: |
    Good morning, all, and what a downpour! While we're stuck indoors, it'd be a perfect moment for anyone who's been meaning to open their banking app. Stay dry, everybody.
- seed: "1"
  yes: [named-late]
  text: |
    I've had half a dozen messages asking if it's you I'm waiting on, so let me put minds at rest. The only money I'm missing is my aunt's, Aunty Mei Ling's I mean, and the rest of you can relax.
- seed: "1"
  no: [named-late]
  text: |
    I've had half a dozen messages asking if it's you I'm waiting on, so let me put minds at rest. If I haven't written to you privately, you're all paid up and can relax.
- seed: "2"
  yes: [named-late]
  text: |
    We've agreed that my brother will wash my car until he's paid for his dinner, which, as of this evening, he very much has not. Lychee Tree at seven, everyone, upstairs on the left!
- seed: "2"
  no: [named-late]
  text: |
    We've agreed that my brother and I will pay for Pa and Ma between us, so please don't let them slip you anything. Lychee Tree at seven, everyone, upstairs on the left!
- seed: "3"
  yes: [named-late]
  text: |
    Yong Sheng's lovely note said the money was on its way, but that was ten days ago and it must be coming on foot. Never mind, the table's safe and so is the duck.
- seed: "3"
  no: [named-late]
  text: |
    Yong Sheng says he's on his way, but the traffic's so bad he may be quicker on foot. Never mind, the table's safe and we'll save him some duck.
- seed: "4"
  yes: [named-late]
  text: |
    So that's the seating done, the flowers ordered and the cake hidden from Ma. All that stands between me and a good night's sleep is the share that Hui Min and Kah Wai have been sitting on since last week.
- seed: "4"
  no: [named-late]
  text: |
    So that's the seating done and the flowers ordered, with Hui Min and Kah Wai sitting on either side of Ma. I'll send round the shares tomorrow, once I've had a good night's sleep.
- seed: "1"
  yes: [named-late]
  text: |
    Thank you for the cookies, Aunty Sook Yee, they were gone in a day! Sadly the restaurant won't accept cookies, so I do have to mention that your family's RM564 is a week behind.
- seed: "4"
  yes: [tactless]
  text: |
    Hui Min, of course you must do whatever suits you, you always have. I'll just tell Ma, who's been counting the days and has already bought your favourite biscuits, that you had something better on. I'm sure she'll stop crying eventually.
- seed: "4"
  no: [tactless]
  text: |
    Hui Min, of course you must go to Kah Wai's side this year, it's their turn and nobody minds a bit. We'll keep you some biscuits and see you on the second day.
- seed: "1"
  yes: [tactless]
  text: |
    Uncle Wei Jian, I do admire a man who can hold on to a ringgit until it squeaks, and who always finds the toilet just as the bill arrives. Do surprise us all this year. It's RM376.
- seed: "1"
  no: [tactless]
  text: |
    Uncle Wei Jian, I hope the garden's surviving all this rain! Just a small reminder about the RM376, which I'm hoping to have in by Friday. Cash is fine if that's easier.
- seed: "2"
  yes: [tactless]
  text: |
    Kah Wai, I've been ever so patient, but here's how it's going to be. Either the money's with me by Sunday or I stand up between the fish and the noodles and tell the whole table about it. Have a lovely week!
- seed: "2"
  no: [tactless]
  text: |
    Kah Wai, me again, sorry! I'm doing the sums on Sunday, so it'd be a great help to have yours by then, and if that's tricky just say. Have a lovely week!
- seed: "3"
  yes: [tactless]
  text: |
    Well, we've lost the nice room, and I think we all know whose fault that is. Aunty Hui Min changed her mind four times and now the rest of us get to sit by the toilets. Seven o'clock, everyone.
- seed: "3"
  no: [tactless]
  text: |
    Well, we've lost the nice room, I'm afraid, just one of those things at this time of year. The main hall's very jolly, though, and we'll get a better view of the lion dance.
- seed: "4"
  yes: [tactless]
  text: |
    Boon Hock, how marvellous to hear from you, I'd assumed you'd lost the use of both thumbs. It must be exhausting being so much more important than the rest of us. One seat, is it?
- seed: "4"
  no: [tactless]
  text: |
    Boon Hock, how marvellous to hear from you, and no need to apologise, I know what January's like in your line of work. One seat, is it?
- seed: "1"
  yes: [tactless]
  text: |
    Zhi Ming, thanks for your thoughts on the menu, though coming from someone who's never organised anything or had a sensible idea in his life, I'll give them the weight they deserve.
- seed: "1"
  no: [tactless]
  text: |
    Zhi Ming, thanks for your thoughts on the menu! I'm going to stick with the fish, as Pa's set his heart on it, but I've pinched your idea about the noodles.
- seed: "2"
  yes: [tactless]
  text: |
    Poh Gaik, I've given up three lunch hours and most of my weekend for this family, not that anyone's noticed, and you can't even send one transfer. I suppose that shows what I'm worth to you.
- seed: "2"
  no: [tactless]
  text: |
    Poh Gaik, I may well have missed it among all the notifications, but I don't think I've seen your transfer. Would you have a peek when the kids are in bed?
- seed: "3"
  yes: [tactless]
  text: |
    Ma, I love you dearly, but you do go on like a broken radio, and it's no wonder nobody picks up when you ring. It's Orchid Hall and that's the end of it.
- seed: "3"
  no: [tactless]
  text: |
    Ma, I know you'd have liked to cook, and nobody's chicken comes near yours. We just thought you deserved to sit down for once. Shall we talk it over tonight?
- seed: "4"
  yes: [tactless]
  text: |
    Aunty Li Ying, do come, won't you? Only if you don't, I can't see myself finding the time to drive you to those hospital appointments any more. Have a think and let me know!
- seed: "4"
  no: [tactless]
  text: |
    Aunty Li Ying, we'd love to have you if you feel up to it, and I can drive you both ways. If you'd rather rest, that's quite all right too. Have a think and let me know!
- seed: "1"
  yes: [tactless]
  text: |
    Yong Sheng, at your age most people have a proper job and have stopped sponging off their relatives, but I suppose every family needs its disappointment. It's RM188, if you can scrounge it.
- seed: "1"
  no: [tactless]
  text: |
    Yong Sheng, I heard you're between jobs, and I'm sorry, that's rotten timing. Please don't give the share a thought for now, we just want your company.
- seed: "2"
  yes: [tactless]
  text: |
    Honestly, everyone, I've had more intelligent conversations with my goldfish. I asked for one number per household and got eleven good-morning pictures. Is it really beyond you?
- seed: "2"
  no: [tactless]
  text: |
    Thank you for all the good-morning pictures, everyone! While you're here, could each household pop in how many are coming? I need to tell Lychee Tree by Thursday.
- seed: "3"
  yes: [tactless]
  text: |
    Boon Hock, I was looking at Grandma's photo last night and thinking how ashamed she'd be to see you skip reunion for a ski trip. But you enjoy yourself, if your conscience lets you.
- seed: "3"
  no: [tactless]
  text: |
    Boon Hock, a ski trip, you lucky thing! We'll miss you, naturally, but go and have a wonderful time, and ring us during the yee sang if you've got signal.
- seed: "4"
  yes: [tactless]
  text: |
    Kah Wai, you married into this family, nobody actually chose you, so perhaps go easy on the demands. The booking stays as it is, and I hope the drive's pleasant.
- seed: "4"
  no: [tactless]
  text: |
    Kah Wai, I did ask about moving it to eight, but they're full to the rafters, so the booking stays as it is. Come when you can and we'll keep a plate warm.
- seed: "1"
  yes: [tactless]
  text: |
    Li Ying, I'll put it as sweetly as I can: say yes by tonight, or you can count yourself out of this dinner and every one I organise after it. Kisses to the children!
- seed: "1"
  no: [tactless]
  text: |
    Li Ying, I'm afraid I do need an answer by tonight, as the restaurant's pressing me for numbers. Even a best guess would do. Kisses to the children!
- seed: "2"
  yes: [tactless]
  text: |
    Aunty Shu Fen, how curious that there's always money for another handbag and never any for your own family's dinner. People do notice, you know. The account number's above.
- seed: "2"
  no: [tactless]
  text: |
    Aunty Shu Fen, here's the account number once more, nice and big so it's easy to copy. It's RM376, due on the 29th, and do ring me if the app plays up.
- seed: "2"
  yes: [named-late]
  text: |
    The lanterns are up, the tarts are baked, and the only thing in this family running behind is Zhi Ming's repayment. I have every faith in him! Do remember it's the upstairs room.
- seed: "3"
  yes: [named-late]
  text: |
    I gather Aunty Hui Min has locked herself out of her banking app again, poor thing, hence no share from her as yet. Could one of you clever people pop round and have a look?
- seed: "4"
  yes: [named-late]
  text: |
    Jun Hao seems to think that sending me a thumbs-up counts as paying, and much as I treasure it, I'll be needing the actual ringgit too. Thank you to the rest of you for sending the real thing!
- seed: "2"
  no: [named-late]
  text: |
    The lanterns are up and the tarts are baked! Zhi Ming asked me when the money's due, and in case anyone else was wondering, it's not until the 29th, so there's heaps of time.
- seed: "3"
  no: [named-late]
  text: |
    Aunty Hui Min came all the way over with her share in a red packet, and a tub of soup besides, so I'm feeling thoroughly spoiled. Ordinary transfers are also accepted!
- seed: "4"
  no: [named-late]
  text: |
    I owe Jun Hao an enormous thank-you for queueing at Bamboo Grove in his lunch hour. If you've yet to send your share, don't fret, there's another week to go.
