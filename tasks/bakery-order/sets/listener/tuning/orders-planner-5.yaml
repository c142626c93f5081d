# Model-written and model-labelled.
role: planner
orders:
  - say: |
      Hi Lena,

      Thanks for the oven figures. Having been through them with the rota, I'm ready to commit. Please make these changes:

      1. Hotel bake: 2,400 in week 1, 2,000 in week 2, 1,800 in week 3 and 2,200 in week 4.
      2. Bake 1,200 ahead in week 0 and freeze them.
      3. Book two cold-store racks (2 × 600 = 1,200).

      Shout if any of that clashes with something I can't see.

      Thandi
    means: { bake.1: 2400, bake.2: 2000, bake.3: 1800, bake.4: 2200, ahead.0: 1200, racks: 2 }
  - say: "Pencil's down, decision made: 2,600 a week for Elverley, all four weeks. On the plan please."
    means: { bake.1: 2600, bake.2: 2600, bake.3: 2600, bake.4: 2600 }
  - say: "Get the engineer in w/c 23rd Nov rather than mid-December."
    means: { service: 0 }
  - say: |
      Lena, here is the production schedule I'd like entered.

      | Week commencing | Shops (unchanged) | Elverley | Total out of the ovens |
      |---|---|---|---|
      | 30 Nov | 4,600 | 2,800 | 7,400 |
      | 7 Dec | 5,000 | 1,600 | 6,600 |
      | 14 Dec | 4,800 | 2,000 | 6,800 |
      | 21 Dec | 5,000 | 2,400 | 7,400 |

      The dip in the second row is because Emeka is away. Can you confirm when it's in?
    means: { bake.1: 2800, bake.2: 1600, bake.3: 2000, bake.4: 2400 }
  - say: "3 racks at the cold store pls"
    means: { racks: 3 }
  - say: "Would you put eleven batches on for the hotel in week two?"
    means: { bake.2: 2200 }
  - after: ["Bake 2400 for the hotel in week 3."]
    say: "Hmm, I misread my own notes. 2000, not 2400."
    means: { bake.3: 2000 }
  - say: |
      Morning Lena. The sticking point is the week of 14 December, when the service takes an oven out just as we need it. The engineer has a slot in the week of 23 November, so let's take that one: please rebook him.

      With the oven back, set the hotel bake for the 14 December week at 2,800. I'll come back to you on the other weeks once Saskia has answered.
    means: { service: 0, bake.3: 2800 }
  - say: "Shops can do with 400 fewer in Christmas week. Take them off."
    means: { shop-cut.4: 400 }
  - say: "freeze 1800 the week before the hotel order starts + book 3 racks for them"
    means: { ahead.0: 1800, racks: 3 }
  - say: |
      Hello Lena,

      Elverley have accepted 3,000 a week. We can't bake all of that fresh, so part will come from the freezer.

      **To action**
      - Fresh for the hotel: W1 3,000 / W2 2,200 / W3 2,400 / W4 2,600
      - Freezer stock: 1,800, baked in W0
      - Racks: 3

      **For information only**
      - Saskia is giving Keiko 6 hours of overtime in W2.
      - Declan has the van booked for Tuesdays.

      Best wishes,
      Thandi
    means: { bake.1: 3000, bake.2: 2200, bake.3: 2400, bake.4: 2600, ahead.0: 1800, racks: 3 }
  - say: "hotle bake wk1 2200 pls"
    means: { bake.1: 2200 }
  - after: ["Please book 2 racks at the cold store."]
    say: "We shan't be needing those after all, let them go."
    means: { racks: 0 }
  - say: "Push the oven service back to Christmas week, would you?"
    means: { service: 4 }
  - say: |
      Lena,

      I've weighed freezing against trimming the shops and, for a gap this small, trimming is cheaper. So:

      a) reduce the shops' bake by 200 in week 2 (5,000 → 4,800)
      b) reduce it by 400 in week 3 (4,800 → 4,400)
      c) bake 2,400 for Elverley in each of those two weeks

      Which shop do you think would feel it least?

      Thanks, T.
    means: { shop-cut.2: 200, shop-cut.3: 400, bake.2: 2400, bake.3: 2400 }
  - say: "Take week 1 up to 7,200 altogether: the shops' 4,600 and the rest for the hotel."
    means: { bake.1: 2600 }
  - say: "Six batches for the freezer in week zero, please."
    means: { ahead.0: 1200 }
  - say: "Elverley bake for weeks 1-4 should be 2800/2000/2200/2600. Please enter it."
    means: { bake.1: 2800, bake.2: 2000, bake.3: 2200, bake.4: 2600 }
  - say: |
      Hi Lena, two things today, neither big.

      First, the cold store tells me space goes quickly in November, so reserve four racks now. Second, fill them: 2,400 pies (12 batches) baked in w/c 23 November, on top of the shops' usual 4,400.

      Don't touch the oven service for the moment, I'm still thinking about that.
    means: { racks: 4, ahead.0: 2400 }
  - say: "Book two racks - no, three, I forgot they only hold 600."
    means: { racks: 3 }
  - say: "For the week of 7 December I need 1,800 baked for the hotel."
    means: { bake.2: 1800 }
  - say: |
      ## Mince pie plan: approved

      Lena, please put the following into effect.

      | Item | Setting |
      |---|---|
      | Oven service | move from week 3 to week 0 |
      | Hotel bake, week 1 | 13 batches |
      | Hotel bake, week 2 | 10 batches |
      | Hotel bake, week 3 | 13 batches |
      | Hotel bake, week 4 | 12 batches |

      That is 48 batches, or 9,600 pies, over the contract.
    means: { service: 0, bake.1: 2600, bake.2: 2000, bake.3: 2600, bake.4: 2400 }
  - say: "Use the slack in week 1 to bake 600 extra and freeze them for week 2."
    means: { ahead.1: 600 }
  - say: "Knock a batch off the shops in each of weeks 2, 3 and 4."
    means: { shop-cut.2: 200, shop-cut.3: 200, shop-cut.4: 200 }
  - after: ["What would it cost to move the oven service to week 0?"]
    say: "That's fine. Go ahead and move it."
    means: { service: 0 }
  - say: |
      Dear Lena,

      Tariq at Elverley has signed off on a flat two thousand a week. It is less than the 3,200 he asked for, but it's what we can do without wearing anyone out.

      Would you kindly schedule 2,000 pies for the hotel in each of the four weeks from 30 November? The shops' quantities stay as they are.

      With thanks,
      Thandi
    means: { bake.1: 2000, bake.2: 2000, bake.3: 2000, bake.4: 2000 }
  - say: "One rack is enough. Reserve it today please."
    means: { racks: 1 }
  - say: "2.4k for the hotel in the first two weeks, 2.8k in the last two."
    means: { bake.1: 2400, bake.2: 2400, bake.3: 2800, bake.4: 2800 }
  - after: ["Cut the shops by 600 in week 2."]
    say: "Scrap that cut, the shops get their full amount."
    means: { shop-cut.2: 0 }
  - say: |
      Lena, thanks for flagging that week 2 tops out at 6,800 with Emeka off. You're right, and my earlier arithmetic was too hopeful.

      Please set week 2's hotel bake to 1,800 (6,800 less 5,000 for the shops). To make up the difference, bake 1,000 in week 0 for freezing, and book 2 racks to hold them.

      Is a day enough for thawing?
    means: { bake.2: 1800, ahead.0: 1000, racks: 2 }
  - say: "servcie to wk 0, and 2 freezer racks. ta"
    means: { service: 0, racks: 2 }
  - say: "Let's do the full 3,200 for Elverley in the opening week."
    means: { bake.1: 3200 }
  - say: |
      Hi Lena,

      Final numbers below, please load them.

      | | Wk 0 | Wk 1 | Wk 2 | Wk 3 | Wk 4 |
      |---|---|---|---|---|---|
      | Bake fresh for hotel | – | 2,600 | 2,000 | 2,200 | 2,600 |
      | Bake to freeze | 800 | 400 | – | – | – |

      We'll peak at 1,200 in the freezer, so book two racks as well.

      Thandi
    means: { bake.1: 2600, bake.2: 2000, bake.3: 2200, bake.4: 2600, ahead.0: 800, ahead.1: 400, racks: 2 }
  - say: "Could we get 1,400 baked ahead and frozen, please? Thanks Lena."
    means: { ahead.0: 1400 }
  - after: ["Bake 1000 ahead in week 0 and book 2 racks."]
    say: "Make it 1,600 ahead, and three racks in all."
    means: { ahead.0: 1600, racks: 3 }
  - say: "Bring the shops' week 3 bake down to 4,200."
    means: { shop-cut.3: 600 }
  - say: |
      Lena, quick update and one request.

      Update: Saskia has booked the temp and the induction, and Farah has agreed to 5 extra hours in week 3. Declan is speaking to the hotel this afternoon.

      Request: on the strength of that, please raise the week 3 hotel bake to 2,600 pies.

      Nothing else for now. Thank you!
    means: { bake.3: 2600 }
  - say: "Xmas week: 15 batches for the hotel."
    means: { bake.4: 3000 }
  - say: "I'd like the ovens serviced in the week of 21 December instead. Please ring the engineer and change it."
    means: { service: 4 }
  - say: |
      Hi Lena,

      I looked at three options:
      - A: freeze 1,800 and hire 3 racks
      - B: cut the shops by 600 in two weeks
      - C: move the service and offer the hotel less

      We're going with C. Please move the service to week 0, and plan 2,200 a week for the hotel across weeks 1 to 4.

      Regards,
      Thandi
    means: { service: 0, bake.1: 2200, bake.2: 2200, bake.3: 2200, bake.4: 2200 }
  - say: "Hotel: 2,800 every week except week 2, which is 2,000. Put that in the plan."
    means: { bake.1: 2800, bake.2: 2000, bake.3: 2800, bake.4: 2800 }
  - say: "Don't cut the shops, just bake 800 ahead in week 0."
    means: { ahead.0: 800 }
  - after: ["Set the hotel bake at 2,400 a week for weeks 1 to 4."]
    say: |
      Lena, bad news I'm afraid. Elverley have gone with another supplier, so the whole order is off.

      Please take the hotel bake out of the plan for all four weeks. I'm sorry for the wasted work, and thank you for turning it round so fast.

      Thandi
    means: { bake.1: 0, bake.2: 0, bake.3: 0, bake.4: 0 }
  - say: "Sort out enough racks for 1,800 pies, so three."
    means: { racks: 3 }
  - say: "w/c 14/12 hotel 1600, w/c 21/12 hotel 2400"
    means: { bake.3: 1600, bake.4: 2400 }
  - say: |
      Good afternoon Lena,

      Here's what I need from you, in order of urgency:

      1. **Engineer.** Switch the service to w/c 23 Nov before that slot goes.
      2. **Cold store.** One rack.
      3. **Pre-bake.** 600 pies in w/c 23 Nov, straight into the freezer.
      4. **Hotel bake.** 2,600 in w/c 30 Nov, 2,000 in w/c 7 Dec, then 2,600 in each of the remaining two weeks.

      The hotel then receives a level 2,600, with the frozen 600 topping up the second delivery.

      Many thanks,
      Thandi
    means: { service: 0, racks: 1, ahead.0: 600, bake.1: 2600, bake.2: 2000, bake.3: 2600, bake.4: 2600 }
  - say: "Put down 2,200 for the hotel in week 2, sorry, I mean week 3."
    means: { bake.3: 2200 }
  - say: "Trim 300 from the shop bake in the week Emeka's away (week 2)."
    means: { shop-cut.2: 300 }
  - say: "Twelve batches a week for Elverley right through, please."
    means: { bake.1: 2400, bake.2: 2400, bake.3: 2400, bake.4: 2400 }
  - say: |
      Lena, I'm giving these as totals because that's how your sheet works. Please set the weekly bake to:

      - Week 1: 7,000 including the shops' 4,600
      - Week 2: 6,800 including the shops' 5,000
      - Week 3: 6,400 including the shops' 4,800
      - Week 4: 7,200 including the shops' 5,000

      Everything above the shop figure goes to Elverley.
    means: { bake.1: 2400, bake.2: 1800, bake.3: 1600, bake.4: 2200 }
  - after: ["Bake 2,600 for the hotel in week 1."]
    say: "Same again for week 4."
    means: { bake.4: 2600 }
  - say: "Can you book us a couple of racks at the cold store? Two, to be exact."
    means: { racks: 2 }
  - say: |
      Hi Lena! Hope the morning bake went well.

      I've decided we'll build a buffer in two stages so no single week gets overloaded. Bake 1,000 for the freezer in the week of 23 November and a further 600 for the freezer in the week of 30 November. That comes to 1,600, which needs three racks, so please book those too.

      Do we have enough freezer boxes, by the way?
    means: { ahead.0: 1000, ahead.1: 600, racks: 3 }
  - say: "Week 3 is no good for the service. Week 0 please."
    means: { service: 0 }
  - after: ["Freeze 1,200 in week 0."]
    say: "Call off the bake-ahead. The hotel won't take frozen."
    means: { ahead.0: 0 }
  - say: "In week 4, take 600 off the shops and bake 3000 for the hotel."
    means: { shop-cut.4: 600, bake.4: 3000 }
  - say: |
      Lena,

      Please enter the "Bake" column as the hotel bake. The other columns are just so you can see my working.

      | Week | Hotel asked for | Spare capacity | Bake |
      |---|---|---|---|
      | 1 | 3,200 | 2,900 | 2,800 |
      | 2 | 3,200 | 1,750 | 1,600 |
      | 3 | 3,200 | 1,500 | 1,400 |
      | 4 | 3,200 | 2,500 | 2,400 |

      I've rounded down to whole batches throughout.

      Thandi
    means: { bake.1: 2800, bake.2: 1600, bake.3: 1400, bake.4: 2400 }
  - say: "plz schedual 1800 a week for the hotel wks 2 and 3"
    means: { bake.2: 1800, bake.3: 1800 }
  - after: ["Move the oven service to week 4."]
    say: "On second thoughts that's madness in Christmas week. Have him come in week 0."
    means: { service: 0 }
  - say: "You have my go-ahead for five racks. Book them."
    means: { racks: 5 }
  - say: |
      Hi Lena,

      Following our chat, I'm confirming the decision in writing so you can act on it. The service moves to week 4 (w/c 21 Dec). Because that costs us oven time at Christmas, the shops' bake comes down by 400 that week and the hotel's bake that week is 1,600. In week 3, bake 3,000 for the hotel.

      If the engineer has lost the slot, tell me straight away.

      Thandi
    means: { service: 4, shop-cut.4: 400, bake.4: 1600, bake.3: 3000 }
  - say: "A thousand pies into the freezer in w/c 23 Nov, please."
    means: { ahead.0: 1000 }
  - say: "Hotel bake to go from 2,000 to 2,400 in week 1."
    means: { bake.1: 2400 }
  - after: ["Hotel bake please: week 1 2800, week 2 2400, week 3 2400, week 4 2800."]
    say: |
      Lena, one amendment to what I sent earlier. I had counted Emeka in week 2, and he's been promised that week off.

      Please lower week 2 from 2,400 to 1,800. The other weeks need no change.

      Apologies for the back and forth.
    means: { bake.2: 1800 }
  - say: "Shops: two batches fewer in w/c 7 Dec."
    means: { shop-cut.2: 400 }
  - say: "Mind adding 1,400 for Elverley to the third week's bake? There's nothing down for them yet."
    means: { bake.3: 1400 }
  - say: |
      Lena - go on all of this:

      * racks x4
      * wk0 bake-ahead 2,200
      * service -> wk4
      * hotel fresh: wk1 3,000, wk2 2,200, wk3 3,000, wk4 1,600

      Saskia is handling the hours separately, so you needn't chase her. Ping me when it's done.
    means: { racks: 4, ahead.0: 2200, service: 4, bake.1: 3000, bake.2: 2200, bake.3: 3000, bake.4: 1600 }
  - after: ["Could we fit 2,600 for the hotel into week 4?"]
    say: "Lovely, put that in the plan then."
    means: { bake.4: 2600 }
  - say: "Bake 400 in week 2 to freeze for later, and get one rack."
    means: { ahead.2: 400, racks: 1 }
  - say: |
      Hello Lena,

      I don't love shorting our own counters, but the hotel contract could be worth a lot next year. Please apply these reductions to the shops' bake:

      | Week | Usual | Reduction | New shop bake |
      |---|---|---|---|
      | 2 | 5,000 | 600 | 4,400 |
      | 3 | 4,800 | 200 | 4,600 |
      | 4 | 5,000 | 400 | 4,600 |

      I'll tell the shop managers myself.

      Thandi
    means: { shop-cut.2: 600, shop-cut.3: 200, shop-cut.4: 400 }
  - say: "3k a week for the hotel. lock it in"
    means: { bake.1: 3000, bake.2: 3000, bake.3: 3000, bake.4: 3000 }
  - after: ["Book 3 racks and bake 1,800 ahead in week 0."]
    say: "Cancel both of those please, the racks and the freezing."
    means: { racks: 0, ahead.0: 0 }
  - say: |
      Hi Lena,

      You asked whether to hold off until Tariq replies. No need: weeks 1 and 2 are agreed, so please schedule 2,400 and 1,800 for the hotel in those weeks respectively.

      Weeks 3 and 4 are still being discussed. They may end up near 2,600, but don't enter anything for them yet.

      Thanks,
      Thandi
    means: { bake.1: 2400, bake.2: 1800 }
  - say: "Bring the oven service forward to the last full week of November."
    means: { service: 0 }
  - say: "Freeze 800... actually let's be safe, 1,200. Week 0."
    means: { ahead.0: 1200 }
  - say: |
      Lena, the margin on the hotel pies easily covers the storage, so I'm happy to spend on it.

      Could you please (1) hire three racks from the cold store, (2) run nine extra batches in week 0 and freeze them, and (3) put the hotel down for ten batches a week fresh in weeks 1–4?

      And separately, do you know what we paid per rack last year?

      Cheers,
      Thandi
    means: { racks: 3, ahead.0: 1800, bake.1: 2000, bake.2: 2000, bake.3: 2000, bake.4: 2000 }
  - say: "Sixteen hundred for the hotel in week three, please."
    means: { bake.3: 1600 }
  - after: ["Take 400 off the shops in week 3."]
    say: "Too harsh. Only take 200."
    means: { shop-cut.3: 200 }
  - say: |
      Subject: Elverley production, go ahead

      Lena,

      Please start the hotel at 1,800 in the week of 30 November and step it up: 2,000 the following week, 2,200 the week after that, and 2,400 in Christmas week. That's 8,400 in total.

      To protect the third of those weeks, the oven service should be moved to week 0. Please arrange that today.

      Thandi Uddane
    means: { bake.1: 1800, bake.2: 2000, bake.3: 2200, bake.4: 2400, service: 0 }
  - say: "Leave the service alone but do book 2 racks."
    means: { racks: 2 }
  - after: ["Bake 2,000 for the hotel in each of weeks 1 to 4."]
    say: "They've dropped Christmas week, so remove the hotel's pies from week 4."
    means: { bake.4: 0 }
  - say: |
      Hi Lena, thanks, that answers everything. To sum up what I'd like you to do:

      Week 0: bake 1,400 ahead for the freezer.
      Week 1: 2,800 for the hotel.
      Week 2: 2,200 for the hotel, and 200 off the shops.
      Week 3: 2,000 for the hotel.
      Week 4: 2,800 for the hotel.
      Storage: three racks.

      Please reply with anything that won't fit.
    means: { ahead.0: 1400, bake.1: 2800, bake.2: 2200, shop-cut.2: 200, bake.3: 2000, bake.4: 2800, racks: 3 }
  - say: "Cut 200 from the shops in week 0 and bake 1,600 for the freezer that week."
    means: { shop-cut.0: 200, ahead.0: 1600 }
  - after: ["Bake 1,200 ahead in week 0.", "Book 2 racks."]
    say: |
      Lena, I've rerun the numbers now that the temp has fallen through, and we need a bigger cushion.

      - Bake-ahead in week 0: now 2,000 (was 1,200)
      - Racks: now 4 (was 2)

      Please update both. Is week 0 still comfortable at 6,400 all told?
    means: { ahead.0: 2000, racks: 4 }
  - say: "weeks 1 & 4 need 2600 each for elverley, can you put them on the sheet"
    means: { bake.1: 2600, bake.4: 2600 }
  - say: |
      Lena,

      Declan has promised the hotel 2,400 for the delivery on Tuesday 15 December, and at present nothing on the plan covers it. Please bake 1,800 fresh for them that week. The other 600 should be baked in week 1 and frozen; one rack will hold them, so book one.

      Thank you for bearing with me.
      Thandi
    means: { bake.3: 1800, ahead.1: 600, racks: 1 }
  - say: "Please see that the hotel's bake is 2,200 from week 2 through week 4."
    means: { bake.2: 2200, bake.3: 2200, bake.4: 2200 }
  - say: |
      Hi Lena,

      The hotel only wants fresh pies, which rules out the freezer idea. Here's the alternative; please put it in place:

      1. Reschedule the oven service (currently w/c 14 Dec) for w/c 23 Nov.
      2. Bake 14 batches (2,800) for Elverley in weeks 1, 3 and 4.
      3. Bake 11 batches (2,200) for Elverley in week 2.
      4. Lower the shops' bake by 400 in week 2 only.

      Thanks so much,
      Thandi
    means: { service: 0, bake.1: 2800, bake.2: 2200, bake.3: 2800, bake.4: 2800, shop-cut.2: 400 }
  - say: |
      Lena, the cold store rang: they'll only hold space until five today.

      Please take two racks before then. We'll fill them with 1,200 pies baked in week 1 rather than week 0, so they spend less time in the freezer; put that on the plan too.

      Thandi
    means: { racks: 2, ahead.1: 1200 }
  - say: |
      Hi Lena,

      I've checked last year's sales, and the shops had pies left over in early December. Please bake 400 fewer for them in both week 1 and week 2.

      With the room that frees up, set Elverley at 3,200 in week 1 and 2,200 in week 2.

      Thanks,
      Thandi
    means: { shop-cut.1: 400, shop-cut.2: 400, bake.1: 3200, bake.2: 2200 }
notOrders:
  - "How many could we bake for the hotel in week 2 without overtime?"
  - "Suppose we froze 1,800 in week 0. Would three racks be enough?"
  - "Hold off on booking the racks until I've heard from Tariq."
  - "Thanks Lena, 2,400 a week and two racks is just what I had in mind."
  - "Is the engineer charging anything to move the service to week 0?"
  - "If Elverley agree to frozen, I'll probably ask you for 1,200 ahead. Nothing to do yet."
  - "Saskia has put Anton down for 6 extra hours in week 3, just so you know."
  - "I keep wondering whether 400 off the shops in week 2 would really be noticed."
  - |
    Hi Lena,

    Before I commit to anything, could you sanity-check this draft? Please don't enter it.

    | Week | Hotel bake |
    |---|---|
    | 1 | 2,800 |
    | 2 | 2,000 |
    | 3 | 2,200 |
    | 4 | 2,600 |

    Where does it break first, ovens or hands?

    Thandi
  - "whats a rack cost per week"
  - "Don't move the service to Christmas week, whatever the engineer says."
  - "The hotel's asking for up to 3,200 a week from 30 November."
  - "Did the 2,600 for week 1 make it onto the plan?"
  - |
    Lena, I'm comparing two approaches and would value your view.

    Option A: move the service to week 0 and bake 2,400 a week fresh.
    Option B: leave the service, bake 1,800 ahead and book 3 racks.

    Which would you pick, and what would each cost? I'll decide this afternoon.
  - "Would 14 batches for the hotel in week 4 be feasible?"
  - "Last year we cut the shops by 600 and ran out by Thursday."
  - "Declan thinks we should bake 3,000 a week. I'm not convinced."
  - "No need to freeze anything for now."
  - "Remind me which week the oven service is in?"
  - |
    Hi Lena,

    Just a thank-you for today. With the service now in week 0, the 1,200 scheduled for freezing and both racks booked, we're in far better shape than this morning. There's nothing further I need from you.

    Thandi
  - "Can you price up 4 racks for me? Only a quote at this stage."
  - "We might end up at 2,200 in week 3, depending on the temp."
  - "What happens to week 0 capacity if the service goes there and we also bake 1,000 ahead?"
  - |
    Lena, a few questions so I can build a plan:
    1. What is the most the ovens can do in a normal week?
    2. How much do we lose to the service in week 3?
    3. How long do frozen pies keep?
    4. How much notice does the cold store need to book racks?
  - "I've told Tariq we're looking at about 2,500 a week but that nothing is promised."
