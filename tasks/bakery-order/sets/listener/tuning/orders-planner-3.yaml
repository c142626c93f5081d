# Model-written and model-labelled.
role: planner
orders:
  - say: |
      Hi Lena,

      I'm covering for Thandi on the Elverley Hotels enquiry. They asked for up to 3,200 a week, and having been through your capacity figures I've settled on a little less. Please put the following on the production plan:

      1. Week 1 (w/c 30 Nov): 3,000 pies for Elverley
      2. Week 2 (w/c 7 Dec): 2,400
      3. Week 3 (w/c 14 Dec): 2,000
      4. Week 4 (w/c 21 Dec): 2,800

      That's 10,200 in all. Let me know if anything looks off.

      Thanks
    means: { bake.1: 3000, bake.2: 2400, bake.3: 2000, bake.4: 2800 }
  - say: "2.6k a week for the hotel, all four weeks"
    means: { bake.1: 2600, bake.2: 2600, bake.3: 2600, bake.4: 2600 }
  - say: |
      Lena, thanks for the quick reply. Here is the final plan, please action it.

      | Week | Shops (unchanged) | Elverley | Total bake |
      |---|---|---|---|
      | 1 | 4,600 | 3,200 | 7,800 |
      | 2 | 5,000 | 2,200 | 7,200 |
      | 3 | 4,800 | 2,600 | 7,400 |
      | 4 | 5,000 | 2,800 | 7,800 |

      Please also move the oven service from week 3 to week 0. Saskia is sorting out the overtime separately.
    means: { bake.1: 3200, bake.2: 2200, bake.3: 2600, bake.4: 2800, service: 0 }
  - say: "Could you book us three racks at the cold store?"
    means: { racks: 3 }
  - say: |
      Good morning Lena,

      Week 3 is the pinch point, because the service takes the oven out just when the hotel wants most. The cheapest fix seems to be to use the slack we have in November.

      So please bake 1,200 extra pies in the week of 23 November and freeze them, and book two racks at the cold store to hold them (2 × 600 = 1,200).

      I'll send the weekly figures once Tariq has come back to me. Do the pies lose anything in quality after three weeks frozen?

      Best,
      Thandi's assistant
    means: { ahead.0: 1200, racks: 2 }
  - say: "Push the oven service to Christmas week please."
    means: { service: 4 }
  - say: |
      Hi Lena,

      Decision made on Elverley. I've worked in batches of 200, as you do:

      - **Week 1:** 15 batches for the hotel
      - **Week 2:** 12 batches (Emeka is off)
      - **Week 3:** 11 batches (oven service)
      - **Week 4:** 14 batches

      Please schedule those on top of the normal shop bake. No need to reply unless there's a problem.
    means: { bake.1: 3000, bake.2: 2400, bake.3: 2200, bake.4: 2800 }
  - say: "take 300 off the shops in wk 3"
    means: { shop-cut.3: 300 }
  - say: |
      Lena,

      Three things to set up today, please, now that Tariq has accepted:

      1. **Oven service.** Ask the engineer to come in w/c 23 Nov rather than w/c 14 Dec.
      2. **Hotel bake.** 2,800 a week in weeks 1 to 4.
      3. **Freezer.** Bake 600 ahead in week 0 and book one rack for them.

      For your information, Saskia has given Keiko 6 hours of overtime in week 2, and Declan has the van booked.

      Many thanks
    means: { service: 0, bake.1: 2800, bake.2: 2800, bake.3: 2800, bake.4: 2800, ahead.0: 600, racks: 1 }
  - after: ["Please book 2 freezer racks."]
    say: "Actually we'll need 4."
    means: { racks: 4 }
  - after: ["Please bake for Elverley: 3000 in week 1, 2600 in week 2, 2400 in week 3, 3000 in week 4."]
    say: |
      Hi Lena,

      A correction to my earlier note. I had counted Emeka's hours in week 2, forgetting that he was promised that week off, and I'm not going back on that.

      Please reduce the week 2 hotel bake from 2,600 to 2,000. I'll explain the difference to Tariq myself.

      Sorry for the churn.
    means: { bake.2: 2000 }
  - say: "Freeze 1,800 ahead please, and get 3 racks for them."
    means: { ahead.0: 1800, racks: 3 }
  - say: |
      Dear Lena,

      I've thought hard about this, as I don't like shorting our own counters, but a small trim in two weeks is what makes the hotel order possible. Please take 200 pies off the shops' bake in the week of 7 December (5,000 down to 4,800) and 400 off in the week of 14 December (4,800 down to 4,400).

      I will tell the shop managers myself this afternoon, so there's no need for you to.

      Kind regards
    means: { shop-cut.2: 200, shop-cut.3: 400 }
  - say: "w/c 14 Dec: bake 2200 for Elverley"
    means: { bake.3: 2200 }
  - say: |
      Hi Lena, here's the production schedule for the hotel order. Please lock it in.

      | Week commencing | Fresh bake for Elverley | Bake ahead to freeze |
      |---|---|---|
      | 23 Nov | – | 1,400 |
      | 30 Nov | 3,000 | 400 |
      | 7 Dec | 2,400 | – |
      | 14 Dec | 1,800 | – |
      | 21 Dec | 3,000 | – |

      Peak frozen stock is 1,800, so please reserve 3 racks. Could you confirm when that's done?
    means: { ahead.0: 1400, ahead.1: 400, bake.1: 3000, bake.2: 2400, bake.3: 1800, bake.4: 3000, racks: 3 }
  - say: "pls scheduel 16 batches for the hotel in week one"
    means: { bake.1: 3200 }
  - say: |
      Hello Lena,

      Thanks for laying out both options for the service. Week 0 would eat into the only quiet week we have, and week 3 is no good to us, so let's go with the later slot. Please rebook the engineer for the week of 21 December.

      I'm still weighing up the freezer, so don't book any racks yet. What's the latest I can give you an answer on that?

      Thanks again
    means: { service: 4 }
  - after: ["Book three racks at the cold store."]
    say: "Cancel the racks, we won't need them after all."
    means: { racks: 0 }
  - say: |
      Lena,

      To confirm the total mince pie bake for December, shops and Elverley together, please plan for:

      - Week 1: 7,600 (the shops' 4,600 plus the hotel's)
      - Week 2: 7,400 (the shops' 5,000 plus the hotel's)
      - Week 3: 6,800 (the shops' 4,800 plus the hotel's)
      - Week 4: 7,600 (the shops' 5,000 plus the hotel's)

      The shops must always be filled first. Shout if the oven can't take it.
    means: { bake.1: 3000, bake.2: 2400, bake.3: 2000, bake.4: 2600 }
  - say: "Can you bring the service forward to the week of the 23rd of November? Thanks."
    means: { service: 0 }
  - say: |
      Hi Lena,

      **Context:** Elverley have agreed to 3,000 a week, 12,000 in total. We can't bake all of that fresh in weeks 2 and 3, so 1,200 will come out of the freezer.

      **Actions for you:**
      1. Bake 1,200 ahead in week 0.
      2. Book 2 cold-store racks.
      3. Bake fresh for the hotel: 3,000 in week 1, 2,600 in week 2, 2,200 in week 3 and 3,000 in week 4.

      **Question:** do we have enough foil cases in stock?

      Thanks!
    means: { ahead.0: 1200, racks: 2, bake.1: 3000, bake.2: 2600, bake.3: 2200, bake.4: 3000 }
  - say: "Hotel bake 3200/2400/2000/3000 for weeks 1-4 please"
    means: { bake.1: 3200, bake.2: 2400, bake.3: 2000, bake.4: 3000 }
  - after: ["Bake 1,200 ahead in week 0 and book 2 racks."]
    say: |
      Hi Lena,

      Change of plan. Tariq has told me that his chefs won't accept pies that have been frozen, so the bake-ahead is no use to us.

      Please cancel the 1,200 in week 0 and release both racks. If the cold store wants a cancellation fee, let me know how much.

      Apologies for the wasted effort.
    means: { ahead.0: 0, racks: 0 }
  - say: "Bake 2,800 for the hotel in week 4. No, sorry, 2,600."
    means: { bake.4: 2600 }
  - say: |
      Morning Lena,

      Tariq has only signed off the first fortnight so far, so let's plan that much and no more. Please schedule 3,200 pies for Elverley in the week starting 30 November and 2,600 in the week starting 7 December.

      He's talking about roughly 2,400 and 3,000 for the last two weeks, but those aren't agreed, so please keep them off the plan for now.

      Cheers
    means: { bake.1: 3200, bake.2: 2600 }
  - say: "One rack please, and put three batches in the freezer in week 0."
    means: { racks: 1, ahead.0: 600 }
  - say: |
      Lena, a summary of where we are and what I need from you.

      Already arranged:
      - Temp booked for 20 hours in week 3 (Saskia)
      - Van on Tuesdays (Declan)
      - Hotel told 2,800 / 2,400 / 2,800 / 2,800

      Still to do, by you please:
      - Put those same four quantities on the bake plan for weeks 1–4
      - Move the oven service to week 0

      That should close it out. Thank you for all the help today.
    means: { bake.1: 2800, bake.2: 2400, bake.3: 2800, bake.4: 2800, service: 0 }
  - say: "Cut the shops by 200 a week in weeks 2, 3 and 4."
    means: { shop-cut.2: 200, shop-cut.3: 200, shop-cut.4: 200 }
  - say: |
      Hi Lena,

      You mentioned spare oven time in both of the early weeks, and I'd like to use it. Please bake for the freezer as follows:

      * w/c 23 November: 8 batches (1,600 pies)
      * w/c 30 November: 4 batches (800 pies)

      That makes 2,400 in store, which at 600 a rack is four racks. Please book them today, before the cold store fills up.

      Regards,
      Thandi's office
    means: { ahead.0: 1600, ahead.1: 800, racks: 4 }
  - say: "Let's do three thousand for Elverley in the first and last weeks of the order."
    means: { bake.1: 3000, bake.4: 3000 }
  - say: |
      Hello Lena,

      I've decided on the cautious version. It needs no overtime, no freezer and no change for the shops, and I'd rather promise less and deliver it.

      Please bake 1,800 pies a week for Elverley in each of the four weeks from 30 November, except in the service week (w/c 14 December), when it should be 1,200.

      That's 6,600 overall. Does that still leave you a little slack?

      Best wishes
    means: { bake.1: 1800, bake.2: 1800, bake.3: 1200, bake.4: 1800 }
  - after: ["What would we gain by moving the oven service to week 0?"]
    say: "Good, go ahead and move it."
    means: { service: 0 }
  - say: |
      Lena,

      Please make these changes for week 3 (14–20 December) only:

      | Item | Instruction |
      |---|---|
      | Elverley bake | 2,600 pies |
      | Shop bake | Reduce by 200, to 4,600 |
      | Oven service | Move out to week 4 |

      I know that putting the service in Christmas week isn't ideal, but the engineer has confirmed he's free. I'll follow up on the other weeks tomorrow.
    means: { bake.3: 2600, shop-cut.3: 200, service: 4 }
  - say: "Shops get 4,500 instead of 5,000 in Christmas week."
    means: { shop-cut.4: 500 }
  - say: |
      Hi Lena,

      Great news: with Saskia's overtime and the temp we can meet the hotel's full request. Please go ahead and schedule the maximum, 3,200 pies (16 batches), for Elverley in every one of the four weeks. To make room in week 3, have the oven serviced in the week of 23 November instead.

      Could you also tell me roughly how much extra flour that means, so that I can warn the mill?

      Thank you!
    means: { bake.1: 3200, bake.2: 3200, bake.3: 3200, bake.4: 3200, service: 0 }
  - say: "reserve a couple of freezer racks pls"
    means: { racks: 2 }
  - after: ["Bake 2,800 a week for the hotel in weeks 1 to 4."]
    say: |
      Dear Lena,

      I'm sorry to say that Elverley have withdrawn. They wanted the full 3,200 or nothing and have gone to another supplier.

      Please take the hotel's pies off the plan for all four weeks. The shops carry on as normal.

      Thank you for turning the figures round so quickly. It wasn't for want of effort on our side.
    means: { bake.1: 0, bake.2: 0, bake.3: 0, bake.4: 0 }
  - say: "In week 1, bake an extra 600 to freeze for later."
    means: { ahead.1: 600 }
  - say: |
      Hi Lena,

      I've checked the numbers twice and would like you to proceed as follows.

      First, in the week before the order starts, bake a thousand pies and freeze them. They're to cover the shortfall in week 3. Second, since one rack only takes 600, book two. Third, set the fresh bake for the hotel at 2,800 in weeks 1 and 4, 2,400 in week 2 and 1,800 in week 3.

      With the frozen stock, the hotel will receive 2,800 in week 3.

      Best
    means: { ahead.0: 1000, racks: 2, bake.1: 2800, bake.4: 2800, bake.2: 2400, bake.3: 1800 }
  - after: ["Bake 2400 for the hotel in week 2."]
    say: "Same again for week 3 please."
    means: { bake.3: 2400 }
  - say: |
      ## Elverley order: production instructions

      Lena, please implement the following.

      **Hotel bake**
      - W1: 3,000
      - W2: 2,800
      - W3: 3,000
      - W4: 2,400

      **Shops**
      - W2: 200 fewer than usual

      **Oven**
      - Service moves from W3 to W4 (hence the lower W4 figure)

      Please reply to confirm, and flag any week that goes over capacity.
    means: { bake.1: 3000, bake.2: 2800, bake.3: 3000, bake.4: 2400, shop-cut.2: 200, service: 4 }
  - say: "Week 2 total should be 7,800 including the shops' 5,000, the rest for the hotel."
    means: { bake.2: 2800 }
  - after: ["Please bake 1,200 ahead in week 0 and book two racks."]
    say: |
      Hi Lena,

      Saskia tells me that the temp is no longer available, which leaves week 3 another 600 short. The simplest remedy is more frozen stock.

      Please raise the week 0 bake-ahead from 1,200 to 1,800, and add one more rack, making three in all.

      Is there enough mincemeat in for that, or should I chase the supplier?

      Thanks
    means: { ahead.0: 1800, racks: 3 }
  - after: ["Take 400 off the shops in week 3."]
    say: "Scrap that cut, the shops keep their full bake."
    means: { shop-cut.3: 0 }
  - say: |
      Hello Lena,

      Thanks for spotting that 2,500 isn't a whole number of batches. I've rounded down so that nothing is wasted.

      Please bake 2,400 for the hotel in each of weeks 2 and 3, and 3,000 in each of weeks 1 and 4.

      If the team turn out to be faster than expected, we can look at adding a batch nearer the time, but that's for another day.

      All the best
    means: { bake.1: 3000, bake.2: 2400, bake.3: 2400, bake.4: 3000 }
  - say: "Move the service to wk 4 and bake 3000 for the hotel in wk 3."
    means: { service: 4, bake.3: 3000 }
  - say: |
      Lena,

      One gap I've just noticed: we have 1,800 pies going into the freezer on the plan and nowhere to put them. The cold store says that space is going fast.

      Would you please book three racks this morning? Send me the confirmation and the weekly charge when you have them, as I need it for my note to Thandi.

      Much appreciated.
    means: { racks: 3 }
  - say: "Put Elverley down for 13 batches a week, 30 Nov through Christmas week."
    means: { bake.1: 2600, bake.2: 2600, bake.3: 2600, bake.4: 2600 }
  - say: |
      Hi Lena,

      Below is what the hotel asked for against what I've agreed. Please bake the agreed column.

      | Week | Requested | Agreed | Why |
      |---|---|---|---|
      | 1 | 3,200 | 3,200 | Full team |
      | 2 | 3,200 | 2,200 | Emeka on leave |
      | 3 | 3,200 | 1,600 | Oven service |
      | 4 | 3,200 | 2,600 | Shops' peak |
      | Total | 12,800 | 9,600 | |

      Tariq took it well. Thanks for your help.
    means: { bake.1: 3200, bake.2: 2200, bake.3: 1600, bake.4: 2600 }
  - after: ["Move the oven service to week 4."]
    say: "Sorry, I meant week 0, not 4."
    means: { service: 0 }
  - say: |
      Dear Lena,

      To build up frozen stock without overtime, I'd like to borrow a little from the shops while trade is still quiet. For the week of 23 November, please:

      a) reduce the shops' bake by 400;
      b) bake 1,600 for the freezer.

      And please book three racks, which gives us 200 spaces to spare. I have warned Renata, Tomas and Yusuf.

      With thanks
    means: { shop-cut.0: 400, ahead.0: 1600, racks: 3 }
  - say: "I'd like 800 baked and frozen the week before the order starts."
    means: { ahead.0: 800 }
  - after: ["Hotel bake: 2,600 in each of weeks 1-4."]
    say: |
      Hi Lena,

      Saskia has found us some more hours, so we can be a bit more generous. Two amendments, please:

      1. Week 1: add two batches for the hotel, taking it to 3,000.
      2. Week 4: add one batch, taking it to 2,800.

      I've let Declan know, so the hotel will hear today.

      Thanks very much
    means: { bake.1: 3000, bake.4: 2800 }
  - say: "Two batches fewer for the shops in the week of 7 Dec, please, and bake 2,800 for the hotel that week."
    means: { shop-cut.2: 400, bake.2: 2800 }
  - say: |
      Hi Lena, hope your Monday's going well.

      I compared moving the service with hiring freezer space, and moving the service wins on both cost and risk. Can you get on to the engineer and switch us to w/c 23 November?

      With the oven free all of week 3, please put 3,000 on the plan for Elverley that week.

      Out of interest, how long does the service actually take?
    means: { service: 0, bake.3: 3000 }
  - say: "racks: 5. bake ahead: 3000 in wk0."
    means: { racks: 5, ahead.0: 3000 }
  - say: |
      Lena,

      Final instructions for the Elverley order, all approved:

      1. Week 0: bake 1,200 ahead and freeze.
      2. Week 1: 3,200 for the hotel.
      3. Week 2: 2,600 for the hotel; shops down by 200.
      4. Week 3: 3,000 for the hotel.
      5. Week 4: 2,400 for the hotel; oven service to take place this week.
      6. Cold store: 2 racks.

      The frozen pies top up weeks 2 and 4 by 600 each. Please confirm each item back to me.
    means: { ahead.0: 1200, bake.1: 3200, bake.2: 2600, shop-cut.2: 200, bake.3: 3000, bake.4: 2400, service: 4, racks: 2 }
  - after: ["Bake 3000 for the hotel in week 1 and 2600 in week 2."]
    say: "Knock week 1 down to 2800."
    means: { bake.1: 2800 }
  - say: |
      Hello Lena,

      The hotel has now told me that it closes its restaurant for most of Christmas week, so the order is for three weeks only. Please plan 2,800 pies for them in each of the weeks commencing 30 November, 7 December and 14 December.

      As that leaves the final week quieter, it's the natural home for the oven service. Please move it there.

      Kind regards
    means: { bake.1: 2800, bake.2: 2800, bake.3: 2800, service: 4 }
  - say: "Lena, would you mind putting 2,000 on for the hotel in week three? Ta."
    means: { bake.3: 2000 }
  - after: ["Cut the shops by 300 in weeks 2 and 3."]
    say: |
      Hi Lena,

      The shop managers have pushed back, and I think they're right: December is when we win our regulars. Please cancel the shop cuts in both week 2 and week 3.

      To make up the 600, bake that many ahead in w/c 23 Nov and book a single rack for them.

      Thanks, and sorry to go round in circles.
    means: { shop-cut.2: 0, shop-cut.3: 0, ahead.0: 600, racks: 1 }
  - say: "Don't touch the shops, just bake 2200 a week for Elverley for the four weeks."
    means: { bake.1: 2200, bake.2: 2200, bake.3: 2200, bake.4: 2200 }
  - say: |
      Hi Lena,

      Please enter these on the plan for Elverley:

      | Dates | Batches | Pies |
      |:--|--:|--:|
      | 30 Nov – 6 Dec | 14 | 2,800 |
      | 7 – 13 Dec | 13 | 2,600 |
      | 14 – 20 Dec | 10 | 2,000 |
      | 21 – 27 Dec | 15 | 3,000 |

      Separately, and only as a question for now: if we took two racks and froze 1,200, could week 3 go up to the full 3,200?

      Thanks
    means: { bake.1: 2800, bake.2: 2600, bake.3: 2000, bake.4: 3000 }
  - say: "freez 400 in week 1 and 400 in week 2"
    means: { ahead.1: 400, ahead.2: 400 }
  - say: |
      Good afternoon Lena,

      You said that there are about 600 pies of unused capacity in week 1, even after the hotel's bake. It would be a shame to waste it with week 3 so tight.

      Please use it: bake 600 more that week (w/c 30 Nov) and freeze them for delivery in w/c 14 Dec. One rack will hold them exactly, so book one.

      Regards
    means: { ahead.1: 600, racks: 1 }
  - after: ["Bake 1000 ahead and freeze them."]
    say: "Forget the bake-ahead, please take it off the plan."
    means: { ahead.0: 0 }
  - say: |
      Lena,

      I've just read the plan back and the hotel's last week is blank, although we have promised Tariq 2,800 for delivery on Tuesday 22 December. That's my omission.

      Please add 2,800 for Elverley in week 4. To fit it in without more overtime, trim the shops' bake that week by 200 pies.

      Everything else looks right to me. Thank you.
    means: { bake.4: 2800, shop-cut.4: 200 }
  - say: "Get the engineer in the week before the hotel order starts rather than mid-December, and grab 2 racks."
    means: { service: 0, racks: 2 }
  - say: |
      Hi Lena,

      Thanks, your suggestion makes sense and I'm happy to approve it. So that there's no doubt, I'm asking you to:

      - bake 2,400 ahead in the week of 23 Nov (12 batches);
      - hire four racks;
      - bake 2,400 fresh for Elverley in each of weeks 1–4.

      The hotel gets 3,000 a week that way, 600 of them from the freezer. Please use the oldest stock first.

      Best,
      on behalf of Thandi
    means: { ahead.0: 2400, racks: 4, bake.1: 2400, bake.2: 2400, bake.3: 2400, bake.4: 2400 }
  - say: "Last week of the order: 12 batches for Elverley, please."
    means: { bake.4: 2400 }
notOrders:
  - "How many could we bake for the hotel in week 3 if the service stays where it is?"
  - "What does a freezer rack cost per week?"
  - "Don't move the oven service yet."
  - "If Tariq says yes, I'll probably want 3,000 a week. I'll let you know."
  - "Saskia has given Anton 6 hours of overtime in week 2, just so you know."
  - "Thanks for booking the 2 racks and getting the 1,200 on the plan."
  - "Hmm. Freeze 1,800 and take three racks, or cut the shops by 400... I can't decide."
  - "Is 16 batches a week on top of the shops even possible?"
  - "Would the engineer charge us for switching to week 0?"
  - "The hotel is asking for up to 3,200 a week from 30 November."
  - "Please hold off on booking racks until I've seen the price."
  - "suppose we took 200 off the shops in wk 2, how much would that free up"
  - "Can mince pies baked on 23 Nov be kept frozen until the 21st of December?"
  - "Remind me, what have we got down for the hotel in week 4?"
  - "Declan reckons we should bake 2,800 a week, but I'm not convinced."
  - "No need to bake anything ahead just yet, I'm still talking to Tariq."
  - "Last year we froze 1,000 and moved the service to Christmas week, didn't we?"
  - "Please send me the spare oven capacity for weeks 0 to 4."
  - |
    Hi Lena,

    I'm standing in for Thandi on an enquiry from Elverley Hotels for up to 3,200 pies a week over four weeks. Before I commit to anything, could you tell me:

    1. How many batches can we bake each week beyond the shops' needs?
    2. How much do we lose to the oven service in week 3?
    3. How many could we bake ahead in week 0, and how many racks would that take?

    Thanks
  - |
    Lena,

    Here's a draft for you to sanity-check. Please don't put it on the plan yet.

    | Week | Hotel bake | Bake ahead |
    |---|---|---|
    | 0 | – | 1,200 |
    | 1 | 3,000 | – |
    | 2 | 2,400 | – |
    | 3 | 2,200 | – |
    | 4 | 3,000 | – |

    Does any week go over capacity?
  - |
    Hi Lena,

    Thank you for confirming. I have noted that the plan now shows 2,800 / 2,400 / 2,800 / 2,800 for the hotel, with the service in week 0 and one rack booked. That matches what Tariq has been told, so there's nothing more I need from you today.

    Best wishes
  - |
    Hello Lena,

    I'm weighing two options:

    **A.** Move the service to week 4 and bake 3,000 for the hotel in week 3.
    **B.** Leave the service, freeze 1,200 in week 0 and book two racks.

    Which would you choose, and what would each cost? I'll decide once I have your view.
  - |
    Lena, an update for your information. Saskia has booked the agency temp for 20 hours in week 3, with an induction beforehand, and Emeka's week off is on the rota. Declan has the van lined up for Tuesdays. I'm still waiting on the hotel, and will send you bake figures when I have them.
  - |
    Hi Lena,

    A heads-up only. Should the hotel insist on 3,200 in week 3, I may have to ask you to take 400 off the shops that week. I hope it won't come to that. How badly would the shops feel it?

    Thanks
  - |
    Dear Lena,

    Could you cost the following for me, without booking anything?

    - 3 racks for four weeks
    - 9 extra batches in w/c 23 Nov
    - Rescheduling the engineer to w/c 21 Dec

    I'd like to compare the total with the overtime figure from Saskia.
  - "Why did the service get booked for week 3 in the first place?"
  - "I told Tariq we might manage 2,600 in week 2. Was that rash?"
  - "Great, 3,000 in week 1 is exactly what I hoped to hear. More soon."
  - "I'd never want to cut the shops by 1,000 in Christmas week, whatever the hotel pays."
  - |
    Lena, just thinking out loud. Fifteen batches a week would be 3,000, which is 12,000 overall. Week 2 is short without Emeka, so maybe we'd freeze 600 for that, and then we'd need a rack. Or perhaps the hotel would simply take fewer. Let me sleep on it.
