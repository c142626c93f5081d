# Model-written and model-labelled.
role: planner
orders:
  - say: |
      Hi Lena,

      Thanks for walking me through the oven numbers. I've now heard back from everyone, so here is what I'd like on the production plan for Elverley:

      1. Week 1 (w/c 30 Nov): 2,800 pies
      2. Week 2 (w/c 7 Dec): 2,200 pies, lower because Emeka is away
      3. Week 3 (w/c 14 Dec): 2,000 pies
      4. Week 4 (w/c 21 Dec): 2,600 pies

      That's 9,600 altogether, on top of the usual shop bake. Shout if anything doesn't fit.

      Thanks,
      Thandi
    means: { bake.1: 2800, bake.2: 2200, bake.3: 2000, bake.4: 2600 }
  - say: "Stick 2400 on for Elverley in wk 2 pls"
    means: { bake.2: 2400 }
  - say: "Could you ring the cold store and get us three racks?"
    means: { racks: 3 }
  - say: "Oven service to week 0, please."
    means: { service: 0 }
  - say: |
      Morning Lena,

      Week 3 is the pinch point: the shops take 4,800 and we lose oven time to the engineer. The simplest way out is to have him come earlier, so please rebook the service for the week of 23 November.

      With that out of the way, schedule 3,000 hotel pies in each of the four order weeks. I'm speaking to Saskia separately about the hours.

      Does the engineer charge anything for the change of date?

      Best,
      Thandi
    means: { service: 0, bake.1: 3000, bake.2: 3000, bake.3: 3000, bake.4: 3000 }
  - say: "hotel bake 2.6k a week, all four weeks"
    means: { bake.1: 2600, bake.2: 2600, bake.3: 2600, bake.4: 2600 }
  - say: "Get 1200 made and into the freezer the week before the order starts."
    means: { ahead.0: 1200 }
  - after: ["Please bake 2800 for the hotel in week 3."]
    say: "Hang on, I misread my own note. 2400."
    means: { bake.3: 2400 }
  - say: |
      Lena, final plan below. Please enter it as it stands.

      | Week | Shops (unchanged) | Elverley | Total |
      |---|---|---|---|
      | 1 | 4,600 | 3,000 | 7,600 |
      | 2 | 5,000 | 2,000 | 7,000 |
      | 3 | 4,800 | 1,800 | 6,600 |
      | 4 | 5,000 | 2,400 | 7,400 |

      Declan will be quoting the same Elverley numbers to Tariq this afternoon.

      Thandi
    means: { bake.1: 3000, bake.2: 2000, bake.3: 1800, bake.4: 2400 }
  - say: "Knock 400 off the shops in Christmas week."
    means: { shop-cut.4: 400 }
  - say: "Eleven batches for Elverley the week of the 7th, thanks Lena."
    means: { bake.2: 2200 }
  - say: |
      Hello Lena,

      I'd like to make use of the quiet week before the contract begins. Two things to action:

      - **Pre-bake:** 1,800 pies (9 batches) in w/c 23 Nov, straight into the freezer.
      - **Storage:** reserve 3 cold-store racks for them (3 × 600 = 1,800).

      I'll send the fresh bake for weeks 1–4 once Tariq has replied, so leave those for now.

      Many thanks,
      Thandi
    means: { ahead.0: 1800, racks: 3 }
  - after: ["Book 2 racks at the cold store."]
    say: "We won't be needing those racks after all, please let them go."
    means: { racks: 0 }
  - say: "Can you get the engineer to come Christmas week instead of the 14th?"
    means: { service: 4 }
  - say: "plese shedule 3200 for the hotel in week one and 2000 in week two"
    means: { bake.1: 3200, bake.2: 2000 }
  - say: |
      Hi Lena,

      You mentioned that the mixer, not the oven, is what holds us back, so I've worked everything in whole batches. For the hotel, please run:

      - w/c 30 November: 14 batches
      - w/c 7 December: 10 batches
      - w/c 14 December: 12 batches
      - w/c 21 December: 13 batches

      That should come to 49 batches, or 9,800 pies. Let me know when it's on the board.

      Thandi
    means: { bake.1: 2800, bake.2: 2000, bake.3: 2400, bake.4: 2600 }
  - say: "Freeze six batches in week 0 and hire two racks to put them on."
    means: { ahead.0: 1200, racks: 2 }
  - say: "Take week 1 up to 7,400 in total, that's the shops' 4,600 and the rest for Elverley."
    means: { bake.1: 2800 }
  - say: |
      Lena,

      I don't like doing this, but the sums only work if the shops give a little in the middle fortnight. Please reduce the shop bake by 400 in week 2 (5,000 → 4,600) and by 600 in week 3 (4,800 → 4,200).

      Then put the hotel down for 2,600 in both of those weeks. I'll tell the shop managers myself, so there's no need for you to.

      Thanks for bearing with me,
      Thandi
    means: { shop-cut.2: 400, shop-cut.3: 600, bake.2: 2600, bake.3: 2600 }
  - say: "Book four racks. No, sorry, five."
    means: { racks: 5 }
  - say: "Elverley bake for weeks 1-4: 3000 / 2400 / 2200 / 2800. Put it in please."
    means: { bake.1: 3000, bake.2: 2400, bake.3: 2200, bake.4: 2800 }
  - say: "Let's do the full 3,200 for the hotel in the final week."
    means: { bake.4: 3200 }
  - say: |
      Hi Lena,

      Good news: Tariq has accepted 2,800 a week and is happy for some of it to come from frozen. Could you set things up as follows?

      1. Bake 1,200 ahead in week 0 and freeze them.
      2. Book 2 freezer racks.
      3. Fresh hotel bake: 2,800 in week 1, 2,200 in week 2, 2,200 in week 3, 2,800 in week 4.

      The frozen stock makes up the missing 600 in each of weeks 2 and 3. The oven service stays where it is.

      Kind regards,
      Thandi
    means: { ahead.0: 1200, racks: 2, bake.1: 2800, bake.2: 2200, bake.3: 2200, bake.4: 2800 }
  - say: "In week 1 bake 600 for the freezer, to be used in week 3."
    means: { ahead.1: 600 }
  - after: ["Cut the shops by 600 in week 2."]
    say: "Scrap that cut. The shops get their full 5,000."
    means: { shop-cut.2: 0 }
  - say: "one rack please Lena"
    means: { racks: 1 }
  - say: |
      Good afternoon Lena,

      Summary of where we are: Saskia has booked the temp for week 3, Keiko is doing 4 extra hours in week 2, and Declan has the van lined up for Tuesdays. The only piece missing is production.

      Please plan 2,400 pies a week for Elverley from w/c 30 November through w/c 21 December inclusive.

      Do we have enough mincemeat on order for that?

      Thandi
    means: { bake.1: 2400, bake.2: 2400, bake.3: 2400, bake.4: 2400 }
  - say: "Shops down to 4,400 in week 3, please."
    means: { shop-cut.3: 400 }
  - say: "I'd like the service done before the hotel order starts, so take the 23 Nov slot."
    means: { service: 0 }
  - say: |
      Hi Lena,

      Please action the following today, as the cold store is filling up.

      | Item | Instruction |
      |---|---|
      | Freezer racks | Book 4 |
      | Bake-ahead (w/c 23 Nov) | 2,400 pies |
      | Oven service | Move from w/c 14 Dec to w/c 21 Dec |

      A quick confirmation of each would be appreciated, along with the rack cost.

      Thanks,
      Thandi
    means: { racks: 4, ahead.0: 2400, service: 4 }
  - say: "Two thousand for the hotel in each of the first two weeks of the order."
    means: { bake.1: 2000, bake.2: 2000 }
  - after: ["Bake 1,000 ahead in week 0 and freeze them."]
    say: "Bump that up to 1,400 would you"
    means: { ahead.0: 1400 }
  - say: "Would you mind pencilling, no, actually booking, 2 freezer racks for us? Firm booking."
    means: { racks: 2 }
  - say: |
      Lena,

      Thank you for flagging that 3,200 won't fit in week 3. You're right, and I'd rather promise less than let them down. Set the week 3 hotel bake at 1,600 instead.

      The other weeks are fine and need no change. I'll ask Declan to give Tariq the lower figure.

      Thandi
    means: { bake.3: 1600 }
  - say: "Bake 3000 a week for Elverley, except week 3 which should be 1800."
    means: { bake.1: 3000, bake.2: 3000, bake.3: 1800, bake.4: 3000 }
  - say: "w/c 14/12 - 2200 hotel pies. Please add to the plan."
    means: { bake.3: 2200 }
  - say: |
      Hi Lena,

      I've decided to build the frozen stock in two goes so that nobody is swamped. Please bake 800 for the freezer in the week of 23 November and another 400 for the freezer in the week of 30 November. That makes 1,200 at the peak, so please take two racks at the cold store.

      Separately, the fresh bake for the hotel in the week of 30 November should be 2,600.

      How long do they need to thaw before packing?

      Cheers,
      Thandi
    means: { ahead.0: 800, ahead.1: 400, racks: 2, bake.1: 2600 }
  - say: "Drop one batch from the shops' bake in each of weeks 2, 3 and 4."
    means: { shop-cut.2: 200, shop-cut.3: 200, shop-cut.4: 200 }
  - say: "Leave the shops alone, but do put on 1800 for the hotel in week 2."
    means: { bake.2: 1800 }
  - after: ["Please bake 2,600 a week for Elverley in weeks 1 to 4."]
    say: |
      Hi Lena,

      I'm sorry to say we couldn't agree terms with Elverley and the order is off. Please take the hotel bake out of the plan for all four weeks.

      It's no reflection on your planning, which was spot on. The shops carry on as usual.

      Thandi
    means: { bake.1: 0, bake.2: 0, bake.3: 0, bake.4: 0 }
  - say: "move the ovn servise to wk4"
    means: { service: 4 }
  - say: "Go ahead and pre-bake a thousand for the freezer."
    means: { ahead.0: 1000 }
  - say: |
      Hi Lena,

      Here's the confirmed schedule. Please load it.

      | Week commencing | Fresh for hotel | Bake to freeze |
      |---|---|---|
      | 23 Nov | – | 1,600 |
      | 30 Nov | 3,200 | – |
      | 7 Dec | 2,400 | – |
      | 14 Dec | 2,400 | – |
      | 21 Dec | 3,200 | – |

      Please also reserve three racks; two would only hold 1,200.

      With the frozen pies split evenly over the middle weeks, the hotel gets 3,200 throughout.

      Thandi
    means: { ahead.0: 1600, bake.1: 3200, bake.2: 2400, bake.3: 2400, bake.4: 3200, racks: 3 }
  - say: "15 batches for the hotel in weeks one and four, 10 in weeks two and three"
    means: { bake.1: 3000, bake.2: 2000, bake.3: 2000, bake.4: 3000 }
  - after: ["Bake 2,200 for Elverley in week 2."]
    say: "And the same again the week after."
    means: { bake.3: 2200 }
  - say: |
      Dear Lena,

      Following our conversation, I have weighed the two slots the engineer offered. Christmas week is our busiest, so week 4 is out. Please move the service from week 3 to week 0.

      As that frees the oven in mid-December, please raise the Elverley bake for week 3 from 1,800 to 2,800.

      I have not decided about freezing, so please don't book any racks yet.

      Regards,
      Thandi
    means: { service: 0, bake.3: 2800 }
  - say: "We need cold storage for 1,800 pies, so book the racks for that."
    means: { racks: 3 }
  - say: "For Christmas week bake 2600 for the hotel, sorry, I mean 2800."
    means: { bake.4: 2800 }
  - say: "Trim the shop pies by 200 w/c 30 Nov and make the hotel's 3,200 that week."
    means: { shop-cut.1: 200, bake.1: 3200 }
  - say: |
      Hi Lena, hope the morning bake went well.

      Decision made on Elverley. Please set total weekly production as follows, with the shops' share staying exactly as it is and the balance going to the hotel:

      * Week 1: 7,200 (shops 4,600)
      * Week 2: 7,000 (shops 5,000)
      * Week 3: 7,000 (shops 4,800)
      * Week 4: 7,800 (shops 5,000)

      Tell me straight away if any week is over capacity.

      Thandi
    means: { bake.1: 2600, bake.2: 2000, bake.3: 2200, bake.4: 2800 }
  - say: "Please put Elverley down for 1,400 in the third week."
    means: { bake.3: 1400 }
  - after: ["Bake 1,200 ahead in week 0 and book two racks."]
    say: "Tariq won't take frozen. Cancel the bake-ahead and the racks."
    means: { ahead.0: 0, racks: 0 }
  - say: "2 racks, 1200 frozen in wk0, service to wk4. Go."
    means: { racks: 2, ahead.0: 1200, service: 4 }
  - say: |
      Lena,

      Three jobs for you, in order of urgency:

      1) Call the oven engineer and switch the visit to w/c 23 Nov before somebody else takes the slot.
      2) Hotel production: 2,800 in weeks 1, 3 and 4.
      3) Hotel production in week 2: just 2,000, as we're keeping our promise to Emeka.

      For information, Farah and Anton are each doing 3 hours' overtime in week 4, which Saskia already has.

      Thanks!
      T
    means: { service: 0, bake.1: 2800, bake.2: 2000, bake.3: 2800, bake.4: 2800 }
  - say: "Can we get a dozen batches on for the hotel in week 4, please? Thanks for sorting it."
    means: { bake.4: 2400 }
  - say: "Make 400 fewer for our own shops in the week of December 7th."
    means: { shop-cut.2: 400 }
  - after: ["Move the oven service to week 4."]
    say: "On second thoughts week 0 is better. Book him for then."
    means: { service: 0 }
  - say: |
      Hi Lena,

      I checked with Tariq and frozen-then-thawed is acceptable to the hotel. You said there's room for about 2,000 extra in the week before we start, but I'd like to keep a bit of slack, so please bake and freeze 1,400 then.

      They'll need three racks (two hold only 1,200), so go ahead and book those too.

      If the cold store can't do three, let me know and I'll rethink.

      Thanks,
      Thandi
    means: { ahead.0: 1400, racks: 3 }
  - say: "Hotel run: start at 2,000 in week 1, then 2,200, 2,400 and 2,600 in the weeks after."
    means: { bake.1: 2000, bake.2: 2200, bake.3: 2400, bake.4: 2600 }
  - say: "lena can u do 3k for elverley wk1, ta"
    means: { bake.1: 3000 }
  - say: |
      Hello Lena,

      ## Background
      Elverley asked for up to 3,200 a week. We have agreed 2,600 a week.

      ## What I need from you
      - Schedule 2,600 for the hotel in each of weeks 1, 2, 3 and 4.
      - Take 600 off the shops' bake in week 3 to make room around the oven service.

      ## Not needed
      - No freezing and no change to the engineer's date.

      Thank you,
      Thandi
    means: { bake.1: 2600, bake.2: 2600, bake.3: 2600, bake.4: 2600, shop-cut.3: 600 }
  - say: "Put four batches in the freezer during week 2, they're for Christmas week."
    means: { ahead.2: 800 }
  - say: "Reserve a couple of racks at the cold store, would you?"
    means: { racks: 2 }
  - after: ["Hotel bake: 3,000 in week 1, 2,400 in week 2, 2,400 in week 3 and 3,000 in week 4."]
    say: |
      Hi Lena,

      One correction to my earlier message. I had counted Emeka in for week 2, and of course he's on leave. Please change that week's hotel bake to 1,800 (it was 2,400).

      Everything else stands. Apologies for the muddle.

      Thandi
    means: { bake.2: 1800 }
  - say: "The last two weeks of the order should be 2,200 each. Please schedule them."
    means: { bake.3: 2200, bake.4: 2200 }
  - say: "Yes please, bring the service forward to November 23rd."
    means: { service: 0 }
  - say: |
      Lena, here's the whole picture week by week. Please put it all in hand.

      **Week 0 (23 Nov):** bake 600 to freeze; one rack to be booked for them.
      **Week 1 (30 Nov):** 2,800 for the hotel.
      **Week 2 (7 Dec):** 2,200 for the hotel, topped up from the freezer.
      **Week 3 (14 Dec):** 2,800 for the hotel.
      **Week 4 (21 Dec):** 2,400 for the hotel; move the oven service into this week; shops cut by 200.

      Is there anything I've overlooked?

      Thandi
    means: { ahead.0: 600, racks: 1, bake.1: 2800, bake.2: 2200, bake.3: 2800, bake.4: 2400, service: 4, shop-cut.4: 200 }
  - say: "Bake 4,200 for the shops in week 2 instead of 5,000."
    means: { shop-cut.2: 800 }
  - after: ["Put 2,000 on for the hotel in each of the four weeks."]
    say: "They're closed over Christmas it turns out, so cancel the week 4 bake for them."
    means: { bake.4: 0 }
  - say: "Add 2,800 Elverley pies on top of the shops' 5,000 in Xmas week."
    means: { bake.4: 2800 }
  - say: |
      Hi Lena,

      Thanks, that's really clear. Of the options you set out, I'm going with the cautious one: no overtime, no freezer, and a smaller order that we can be sure of.

      So please book in 1,600 a week (8 batches) for Elverley across all four weeks, 6,400 in total. Should they ask for more later, we can look at it again.

      All the best,
      Thandi
    means: { bake.1: 1600, bake.2: 1600, bake.3: 1600, bake.4: 1600 }
  - say: "freeze 2,000 w/c 23rd nov + 4 racks"
    means: { ahead.0: 2000, racks: 4 }
  - say: "It's going to be tight, I know, but go with 2,600 for the hotel in week 3. How's the new mixer, by the way?"
    means: { bake.3: 2600 }
  - after: ["Take 400 off the shops in week 3."]
    say: "Only take 200 off, 400 is too harsh."
    means: { shop-cut.3: 200 }
  - say: |
      Afternoon Lena,

      Could you please make these changes to the plan?

      | Week | Hotel bake now | New hotel bake |
      |---|---|---|
      | 2 | 2,000 | 2,400 |
      | 3 | 1,800 | 2,600 |

      The increase is possible because Saskia has confirmed overtime in week 2 and the agency temp in week 3. Weeks 1 and 4 aren't affected.

      Thanks very much,
      Thandi
    means: { bake.2: 2400, bake.3: 2600 }
  - say: "Sixteen batches every week for the hotel, the whole order."
    means: { bake.1: 3200, bake.2: 3200, bake.3: 3200, bake.4: 3200 }
  - say: "Push the oven service back a week to the 21st and bake 3000 for Elverley in week 3."
    means: { service: 4, bake.3: 3000 }
  - say: |
      Hi Lena,

      The shops had pies left over most days last December, so I'm comfortable trimming them slightly. Please take 200 a week off the shop bake in weeks 1 through 4.

      For Elverley, plan on 3,000 in the first and last weeks of the order and 2,400 in the two middle weeks.

      Could you send me the resulting totals once it's entered?

      Thandi
    means: { shop-cut.1: 200, shop-cut.2: 200, shop-cut.3: 200, shop-cut.4: 200, bake.1: 3000, bake.2: 2400, bake.3: 2400, bake.4: 3000 }
  - say: "Have the team make eighteen hundred in advance and freeze them, week zero."
    means: { ahead.0: 1800 }
  - after: ["Book three racks, please."]
    say: "Add one more, so four in all."
    means: { racks: 4 }
  - say: |
      Lena,

      I gather from Declan that the hotel has signed for 3,000 a week. To get there:

      First, in the week beginning 23 November, bake 7 batches for the freezer and hire 3 racks.

      Second, bake fresh for them as follows: 3,000 (30 Nov), 2,400 (7 Dec), 2,200 (14 Dec), 3,000 (21 Dec).

      By my arithmetic that is 1,400 frozen + 10,600 fresh = 12,000. Please check it, but do go ahead.

      Thandi
    means: { ahead.0: 1400, racks: 3, bake.1: 3000, bake.2: 2400, bake.3: 2200, bake.4: 3000 }
  - say: "Don't forget to book the 2 freezer racks today."
    means: { racks: 2 }
  - say: "Week 2 hotel = 2000, week 3 hotel = 1600. Lock those in."
    means: { bake.2: 2000, bake.3: 1600 }
  - after: ["Bake and freeze 600 in week 1."]
    say: "Forget the freezer bake in week 1, we haven't the hands for it."
    means: { ahead.1: 0 }
  - say: |
      Hi Lena,

      Just one thing from me today. The cold store rang to say they have 6 racks left and other customers are asking. We need 2 of them, at 600 pies apiece, so please phone and confirm those now.

      I'm still working out exactly how many pies to freeze and will come back to you on that tomorrow.

      Thanks,
      Thandi
    means: { racks: 2 }
  - say: "Please cut three batches from the shops in wk 3 and bake twelve batches for the hotel that week."
    means: { shop-cut.3: 600, bake.3: 2400 }
  - after: ["Please freeze 1,800 in week 0, book 3 racks, and bake 2,000 for the hotel in week 2."]
    say: |
      Hi Lena,

      I've gone back over the costs and we were freezing more than we need. Please amend as follows:

      1. Week 0 freezer bake: 1,200 rather than 1,800.
      2. Racks: reduce the booking to 2.
      3. Week 2 fresh bake for Elverley: up to 2,200.

      Sorry for the back and forth; this is the final version.

      Thandi
    means: { ahead.0: 1200, racks: 2, bake.2: 2200 }
  - say: "For the hotel's first week I want 2,400 baked."
    means: { bake.1: 2400 }
  - say: |
      Hi Lena,

      Now that the rota is settled, you have the green light on everything we discussed:

      - [ ] Engineer rebooked for week 0
      - [ ] Elverley weeks 1–2: 2,600 each
      - [ ] Elverley weeks 3–4: 3,000 each
      - [ ] Shop bake in week 2 lowered to 4,800

      Please work through these and let me know once they're ticked off.

      With thanks,
      Thandi
    means: { service: 0, bake.1: 2600, bake.2: 2600, bake.3: 3000, bake.4: 3000, shop-cut.2: 200 }
  - say: "Week 3, 6,800 out of the ovens altogether please: 4,800 shops, 2,000 Elverley."
    means: { bake.3: 2000 }
notOrders:
  - "Could the ovens cope with 3,200 extra in week 2?"
  - "What does the cold store charge for three racks?"
  - "Don't move the service yet, I'm still thinking."
  - "If Tariq agrees to frozen, we'd bake about 1,200 ahead. I'll let you know."
  - "Thanks for putting 2,600 in for week 1, that's a weight off."
  - "Saskia has booked the temp for week 3, just so you know."
  - "Hmm. 2,800 a week, maybe less in the service week. Need to sleep on it."
  - |
    Hi Lena,

    Before I commit to anything, could you sanity-check this draft?

    | Week | Hotel bake |
    |---|---|
    | 1 | 3,000 |
    | 2 | 2,200 |
    | 3 | 2,000 |
    | 4 | 2,800 |

    Please don't enter it. I only want to know where it breaks.

    Thandi
  - "suppose we took 400 off the shops in wk 3, how much would that lose us"
  - "Is the engineer's week 0 slot still free?"
  - "Elverley are asking for up to 3,200 a week for four weeks from 30 November."
  - |
    Morning Lena,

    A few questions so that I can understand our options:

    1. How many pies could we bake and freeze in w/c 23 Nov?
    2. Would 2 racks be enough, or would we need 3?
    3. What would moving the service to week 4 do to Christmas output?

    No rush, this afternoon is fine.

    Thandi
  - "No need to cut the shops' bake on my account."
  - "Did you already book the two racks, or is that still open?"
  - "Declan has told the hotel 2,400 a week."
  - |
    Lena,

    Thank you for turning that round so quickly. Good to see 1,200 going in the freezer in week 0, the 2 racks reserved and the service now on 23 November. Nothing further from me today.

    Thandi
  - "How many batches is 2,600?"
  - "We might need to freeze a few hundred, but hold off until I've spoken to the hotel."
  - "Last Christmas we baked 2,000 a week for the garden centre and it nearly finished us."
  - |
    Hi Lena,

    I'm torn between two approaches. Option A is to move the service to week 0 and bake 2,800 fresh every week. Option B is to leave it, freeze 1,800 and rent three racks.

    Which would you pick, and why? I'll decide once I've heard from you and Saskia.

    Thanks,
    Thandi
  - "Would it be daft to have the oven serviced in Christmas week?"
  - "Please work out what 14 batches a week would cost in ingredients."
  - "I'm not asking you to bake 3,200 in week 3, only whether it's possible."
  - "so the shops need 5000 in wk 2 and 4800 in wk 3, have I got that right?"
  - |
    Hi Lena,

    A heads-up only: I've put 2,600 / 2,200 / 2,200 / 2,600 to Tariq and he is taking it to his head chef. Should he say yes, I'll be asking you to schedule those and perhaps book a rack. Until then the plan stays as it is.

    Thandi
