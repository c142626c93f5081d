# Model-written and model-labelled.
role: planner
orders:
  - say: "Put 2,400 a week on the plan for Elverley, all four weeks."
    means: { bake.1: 2400, bake.2: 2400, bake.3: 2400, bake.4: 2400 }
  - say: |
      Hi Lena,

      Thanks for the capacity figures. I've now agreed quantities with Elverley, so please update the production plan:

      1. Hotel bake: 2,800 in week 1, 2,200 in week 2, 2,400 in week 3 and 2,600 in week 4.
      2. Bake 1,200 ahead in week 0 and freeze them.
      3. Book 2 cold-store racks (600 each) to hold those.

      The shops' bake stays as it is. Let me know if anything doesn't fit.

      Best,
      Thandi
    means: { bake.1: 2800, bake.2: 2200, bake.3: 2400, bake.4: 2600, ahead.0: 1200, racks: 2 }
  - say: "could you get us three racks at the cold store?"
    means: { racks: 3 }
  - say: "Oven service to w/c 23 Nov please."
    means: { service: 0 }
  - say: |
      Lena, week 3 is the pinch point: the shops need 5,000 and the service takes an oven out. The engineer has slots in week 0 or week 4, and Christmas week is too risky.

      Please move the service from week 3 to week 0. I'll send hotel quantities once I've heard from Saskia about overtime.

      Thanks,
      Thandi
    means: { service: 0 }
  - say: "12 batches for the hotel in week one, 10 in week two."
    means: { bake.1: 2400, bake.2: 2000 }
  - after: ["Book 2 freezer racks please."]
    say: "Sorry, we'll need 4."
    means: { racks: 4 }
  - say: "Make an extra 1800 the week before the order starts and stick them in the freezer."
    means: { ahead.0: 1800 }
  - say: |
      Hello Lena,

      Here is the final schedule. Please enter it as shown.

      | Week | Shops (unchanged) | Hotel | Total |
      |---|---|---|---|
      | 1 (30 Nov) | 4,600 | 2,600 | 7,200 |
      | 2 (7 Dec) | 5,000 | 1,800 | 6,800 |
      | 3 (14 Dec) | 4,800 | 2,000 | 6,800 |
      | 4 (21 Dec) | 5,000 | 2,200 | 7,200 |

      That's 8,600 for Elverley overall. No freezing is needed on this version.

      Thandi
    means: { bake.1: 2600, bake.2: 1800, bake.3: 2000, bake.4: 2200 }
  - say: "Take 400 off the shops in Christmas week."
    means: { shop-cut.4: 400 }
  - say: "pls scheduel 3000 hotel pies for wk 1"
    means: { bake.1: 3000 }
  - say: |
      Morning Lena. Two bookings to make today, before the slots go:

      - **Cold store:** reserve four racks.
      - **Engineer:** rebook the oven service for the week of 21 December.

      Please hold off on changing the bake itself; Tariq hasn't come back to me yet. Could you tell me what the racks come to in total?
    means: { racks: 4, service: 4 }
  - after: ["Please reserve three racks at the cold store."]
    say: "Cancel the racks, we won't be using them."
    means: { racks: 0 }
  - say: "Lena, for the week of 14 December I want 1,600 baked for Elverley."
    means: { bake.3: 1600 }
  - say: "Freeze 600 in week 0 and book a rack for them."
    means: { ahead.0: 600, racks: 1 }
  - say: |
      Hi Lena,

      Emeka's leave in week 2 stands, so we'll be short that week. I'd like to cover the gap from the freezer rather than with more overtime.

      Please bake 800 ahead in week 0 and another 400 ahead in week 1, all to be frozen. That makes 1,200 in store, so book two racks. For the fresh hotel bake in week 2, put down 1,600.

      Does that leave you any slack in week 1?

      Many thanks,
      Thandi
    means: { ahead.0: 800, ahead.1: 400, racks: 2, bake.2: 1600 }
  - say: "Hotel bake weeks 1-4: 2600 / 2000 / 2200 / 2800. Go ahead."
    means: { bake.1: 2600, bake.2: 2000, bake.3: 2200, bake.4: 2800 }
  - say: "Would you mind ringing the engineer and pushing him back to Christmas week?"
    means: { service: 4 }
  - say: "Bake 7,000 in total in week 2: the shops' 5,000 and the rest for the hotel."
    means: { bake.2: 2000 }
  - say: |
      Lena,

      Decision made. We're taking the full order, 3,200 a week.

      **Actions for you**
      1. Schedule 16 batches (3,200 pies) for Elverley in each of weeks 1–4.
      2. Bring the oven service forward to week 0.
      3. Reduce the shop bake by 600 in week 2 (5,000 → 4,400).

      **For information**
      Saskia is arranging 6 hours' overtime for Keiko and Anton, and Declan has the van.

      Thandi
    means: { bake.1: 3200, bake.2: 3200, bake.3: 3200, bake.4: 3200, service: 0, shop-cut.2: 600 }
  - after: ["Bake 2400 for the hotel in week 1 and 2000 in week 2."]
    say: "Week 2 should have been 1800, please change it."
    means: { bake.2: 1800 }
  - say: "2k a week for the hotel pls"
    means: { bake.1: 2000, bake.2: 2000, bake.3: 2000, bake.4: 2000 }
  - say: "Trim the shop bake by two batches in weeks 2 and 3."
    means: { shop-cut.2: 400, shop-cut.3: 400 }
  - say: |
      Hi Lena, thanks for flagging that the freezer figures didn't add up. You're right: 1,800 pies won't go on two racks.

      Please increase the booking to three racks in total. Everything else in the plan is fine as it stands.

      Sorry for the muddle,
      Thandi
    means: { racks: 3 }
  - say: "Let's do five batches ahead for the freezer."
    means: { ahead.0: 1000 }
  - say: "I need two thousand two hundred for Elverley in the last of their four weeks. Add it to the plan, would you?"
    means: { bake.4: 2200 }
  - say: |
      Dear Lena,

      Please schedule the following for the Elverley contract.

      | Week commencing | Fresh batches for hotel | Batches to freeze |
      |---|---|---|
      | 23 Nov | – | 9 |
      | 30 Nov | 14 | – |
      | 7 Dec | 10 | – |
      | 14 Dec | 11 | – |
      | 21 Dec | 13 | – |

      The nine frozen batches are 1,800 pies, so we also need 3 racks booked. Please confirm when both are done.

      Kind regards,
      Thandi
    means: { ahead.0: 1800, bake.1: 2800, bake.2: 2000, bake.3: 2200, bake.4: 2600, racks: 3 }
  - after: ["Bake 1200 ahead in week 0 and freeze them."]
    say: "Scrap the bake-ahead."
    means: { ahead.0: 0 }
  - say: "Book two racks, no wait, three."
    means: { racks: 3 }
  - say: "Shops get 4,400 instead of 4,800 in week 3. Please amend the plan."
    means: { shop-cut.3: 400 }
  - say: |
      Lena, I've been through the costs. Racks plus thawing losses eat most of the margin on frozen pies, so we're going with a smaller, fresh-only order.

      Can you plan 1,800 pies a week for the hotel in weeks 1, 2 and 4, and 1,200 in week 3? Leave the oven service where it is and don't touch the shops' numbers.

      Cheers, T
    means: { bake.1: 1800, bake.2: 1800, bake.4: 1800, bake.3: 1200 }
  - say: "move the servise to week 4 and book 1 rack"
    means: { service: 4, racks: 1 }
  - say: "In week 1, bake an additional 600 to freeze for week 3."
    means: { ahead.1: 600 }
  - say: |
      Hi Lena,

      Tariq has accepted 2,800 a week. Here's how I want it made:

      - Week 0: 1,400 baked and frozen
      - Week 1: 2,800 fresh for the hotel
      - Week 2: 2,000 fresh (the other 800 come out of the freezer)
      - Week 3: 2,200 fresh (600 from the freezer)
      - Week 4: 2,800 fresh

      Please put this in the plan and reserve three racks.

      Thanks!
    means: { ahead.0: 1400, bake.1: 2800, bake.2: 2000, bake.3: 2200, bake.4: 2800, racks: 3 }
  - say: "Elverley: 2600 every week except week 2, which is 1800. Please plan that."
    means: { bake.1: 2600, bake.2: 1800, bake.3: 2600, bake.4: 2600 }
  - after: ["Move the oven service to week 4."]
    say: "On second thoughts have him come in week 0 instead."
    means: { service: 0 }
  - say: "Go ahead and reserve 5 racks. How soon do they need paying?"
    means: { racks: 5 }
  - say: |
      Hi Lena,

      I don't love doing this, but the hotel's margin is better than the shops' and we can't make both in full. Please take these off the shop bake:

      | Week | Shops need | Cut | Shops get |
      |---|---|---|---|
      | 2 | 5,000 | 800 | 4,200 |
      | 3 | 4,800 | 200 | 4,600 |
      | 4 | 5,000 | 400 | 4,600 |

      I'll tell the shop managers myself.

      Thandi
    means: { shop-cut.2: 800, shop-cut.3: 200, shop-cut.4: 400 }
  - say: "Fifteen batches a week for the hotel from 30 Nov through Christmas week, please."
    means: { bake.1: 3000, bake.2: 3000, bake.3: 3000, bake.4: 3000 }
  - say: "w/c 7 Dec: hotel 2200, shops down by 200. Thanks Lena"
    means: { bake.2: 2200, shop-cut.2: 200 }
  - after: ["Please bake 2,400 a week for Elverley in weeks 1 to 4."]
    say: |
      Hi Lena,

      Bad news, I'm afraid. We couldn't agree terms with Elverley and the order is off. Please remove the hotel bake from all four weeks. The shops carry on as normal.

      Thank you for all the work you put into it.
      Thandi
    means: { bake.1: 0, bake.2: 0, bake.3: 0, bake.4: 0 }
  - say: "Get the oven serviced in the week starting November 23rd rather than mid-December."
    means: { service: 0 }
  - say: "Can you put 2,400 in the freezer w/c 23 Nov and sort out four racks?"
    means: { ahead.0: 2400, racks: 4 }
  - say: |
      Lena — confirming the total oven schedule, shops and hotel together. Please set it to:

      Week 1: 7,400 (shops 4,600)
      Week 2: 6,600 (shops 5,000)
      Week 3: 7,200 (shops 4,800)
      Week 4: 7,400 (shops 5,000)

      The balance each week is Elverley's. Week 3 only works with both ovens, so move the service to week 0 as well.
    means: { bake.1: 2800, bake.2: 1600, bake.3: 2400, bake.4: 2400, service: 0 }
  - say: "Don't cut the shops. Just bake 1400 for the hotel in week 3."
    means: { bake.3: 1400 }
  - after: ["Plan 2,800 for the hotel in week 1."]
    say: "Same again for week 4."
    means: { bake.4: 2800 }
  - say: |
      Good afternoon Lena,

      You mentioned there is spare oven time in the week of 23 November. Let's use it: please bake six batches that week for freezing. They'll need somewhere to go, so book two racks with the cold store too.

      Separately, and only as a question for now: if the service moved to week 4, how many pies would we lose that week?

      Regards,
      Thandi
    means: { ahead.0: 1200, racks: 2 }
  - say: "one freezer rack please"
    means: { racks: 1 }
  - say: "For the first two weeks bake the hotel 2,400 a week, and for the last two 2,800 a week."
    means: { bake.1: 2400, bake.2: 2400, bake.3: 2800, bake.4: 2800 }
  - after: ["Cut the shops by 600 in week 2."]
    say: "Undo that cut, the shops should get their full 5,000."
    means: { shop-cut.2: 0 }
  - say: |
      ## Elverley production plan (approved)

      Lena, please action all of this today.

      | Item | Setting |
      |---|---|
      | Bake-ahead, week 0 | 2,000 pies |
      | Freezer racks | 4 |
      | Oven service | Week 4 |
      | Hotel bake, week 1 | 3,000 |
      | Hotel bake, week 2 | 2,200 |
      | Hotel bake, week 3 | 3,000 |
      | Hotel bake, week 4 | 1,800 |

      Fresh and frozen together come to 12,000. Shout if I've slipped up anywhere.
    means: { ahead.0: 2000, racks: 4, service: 4, bake.1: 3000, bake.2: 2200, bake.3: 3000, bake.4: 1800 }
  - say: "Bake 2600 for Elverly in week 3 - sorry, I mean week 4."
    means: { bake.4: 2600 }
  - say: "Knock 200 a week off the shop bake in weeks one to four."
    means: { shop-cut.1: 200, shop-cut.2: 200, shop-cut.3: 200, shop-cut.4: 200 }
  - after: ["Set the hotel bake at 2,600 in each of weeks 1-4."]
    say: |
      Hi Lena,

      One amendment to what I sent earlier. Saskia has reminded me that Emeka is away in the week of 7 December, so 2,600 isn't achievable then.

      Please lower that week's hotel bake from 2,600 to 1,800. No change to the other weeks.

      Thanks,
      Thandi
    means: { bake.2: 1800 }
  - say: "We'll go with your week 0 slot for the oven service. Book it in."
    means: { service: 0 }
  - say: "prebake 1.6k and freeze, 3 racks"
    means: { ahead.0: 1600, racks: 3 }
  - say: |
      Hi Lena, hope the morning bake went well.

      The hotel asked for up to 3,200 a week, but I've promised only what we can safely make. I'd be grateful if you could schedule 2,200 for them in the week of 30 November, 1,400 in the week of 7 December, 1,600 in the week of 14 December and 2,000 in Christmas week.

      Will we need to order extra mincemeat for that?

      Thandi
    means: { bake.1: 2200, bake.2: 1400, bake.3: 1600, bake.4: 2000 }
  - say: "Up the hotel's week 1 bake to 3,200."
    means: { bake.1: 3200 }
  - after: ["Bake 1,000 ahead in week 0 for the freezer."]
    say: "Make it 1,200 so the racks are full."
    means: { ahead.0: 1200 }
  - say: |
      Lena,

      Following our exchange, I'm approving these three changes:

      a) the oven service goes to w/c 21 Dec;
      b) the shops' bake that same week is reduced by 1,000;
      c) the hotel bake in w/c 14 Dec is set at 3,200.

      I considered freezing stock and decided against it. Please reply once the plan is updated.
    means: { service: 4, shop-cut.4: 1000, bake.3: 3200 }
  - say: "Please freeze 400 in each of weeks 0 and 1."
    means: { ahead.0: 400, ahead.1: 400 }
  - say: "Saskia's sorted the overtime, so you can go ahead and schedule 3000 for the hotel in week 3."
    means: { bake.3: 3000 }
  - after: ["Bake 1,800 ahead in week 0 and book 3 racks."]
    say: |
      Hi Lena,

      Change of plan: Tariq says the hotel will only take fresh pies. Please:

      1. Cancel the 1,800 week 0 bake-ahead.
      2. Release all three racks.
      3. Move the oven service to week 0, since that week is now quiet.

      Apologies for the back and forth.
      Thandi
    means: { ahead.0: 0, racks: 0, service: 0 }
  - say: "Xmas week hotel bake = 9 batches"
    means: { bake.4: 1800 }
  - say: |
      Hi Lena,

      Christmas week is the only one we can't cover from fresh baking. To close the gap, please bake 600 extra in week 3 and freeze them for week 4, and take a single rack at the cold store. Keep the fresh hotel bake to 2,400 in week 4; with the frozen 600 they'll receive 3,000.

      Thank you,
      Thandi
    means: { ahead.3: 600, racks: 1, bake.4: 2400 }
  - say: "Can we get a couple of racks booked today please Lena, two is plenty"
    means: { racks: 2 }
  - say: |
      Lena, summary of where everything stands:

      - Done: Saskia has booked the temp and the induction.
      - Done: Declan has sent the hotel our offer.
      - Outstanding, and yours: add 2,400 hotel pies to the plan in weeks 1 and 3, and 2,000 in weeks 2 and 4.

      Please do that last one this afternoon so that purchasing can order flour.
    means: { bake.1: 2400, bake.3: 2400, bake.2: 2000, bake.4: 2000 }
  - say: "Bake 600 fewer for our own shops w/c 14th Dec and put the hotel down for 2800 that week."
    means: { shop-cut.3: 600, bake.3: 2800 }
  - say: |
      Hi Lena,

      Yes to your suggestion. Let's lock in 13 batches a week for Elverley across all four weeks (2,600 a week, 10,400 in all), and have the engineer come the week before the order starts so that we have both ovens throughout.

      If the hotel asks for more later I may come back to you about racks, but nothing on that for now.

      Thandi
    means: { bake.1: 2600, bake.2: 2600, bake.3: 2600, bake.4: 2600, service: 0 }
  - say: "I'd like 800 pies made in advance and frozen, please."
    means: { ahead.0: 800 }
notOrders:
  - "Could the ovens cope with 3,200 a week on top of the shops?"
  - "What do three racks cost?"
  - "Don't move the oven service yet."
  - |
    Hi Lena,

    Before I commit to anything with Elverley, could you tell me:

    1. How many pies can we bake for the hotel in each of weeks 1–4?
    2. How many could we bake ahead in week 0?
    3. What changes if the service moves to week 0 or week 4?

    I'm only gathering facts at this stage.
    Thandi
  - "If Tariq says yes, I'll probably ask you to bake 2,400 a week."
  - "Thanks for booking the 2 racks and getting 1,200 on the plan for week 0."
  - "Declan has told the hotel 2,600 a week, just so you know."
  - "Hmm, maybe 400 off the shops in week 2, maybe more overtime. Let me sleep on it."
  - |
    Lena, here's a scenario to sanity-check. Please don't enter it.

    | Week | Hotel | Freeze |
    |---|---|---|
    | 0 | – | 1,800 |
    | 1 | 2,800 | – |
    | 2 | 2,000 | – |
    | 3 | 2,200 | – |
    | 4 | 2,600 | – |

    Where would it break?
  - "is the engineer still free in wk 0"
  - "Suppose we froze 1,800. Would three racks do?"
  - "The hotel wants up to 3200 in each of the four weeks from 30 Nov."
  - "Please check whether 14 batches would fit in week 1."
  - |
    Hi Lena,

    I'm weighing two options.

    Option A: move the service to week 0, bake 2,600 a week, no freezing.
    Option B: leave the service, bake 1,200 ahead, book two racks.

    Which would you pick, and why? I'll decide tomorrow.
  - "No need to book racks until I've spoken to Tariq."
  - "Did you move the service to week 4?"
  - "How much would we lose in sales by cutting the shops 600 in Christmas week?"
  - "Saskia's giving Keiko 6 hours overtime in week 2. What does that do for capacity?"
  - |
    Thanks Lena, that's really clear. So as I understand it the most we could do for the hotel is 2,600 in week 1, 1,800 in week 2, 1,400 in week 3 and 2,200 in week 4, and freezing would add up to 1,800. I'll take those numbers to Declan and come back to you.
  - "Last year we baked 2,000 ahead and half of them went soggy."
  - "Should we bring the service forward?"
  - "I'm not asking you to bake 3,000 a week, only whether it's possible."
  - |
    Hello Lena,

    A heads-up so that nothing comes as a surprise. Should the contract be signed on Friday, we'd be looking at around 12 batches a week and possibly two racks. Nothing is agreed, so please wait to hear from me before changing the plan.

    Thandi
  - "Send me the current bake plan for weeks 0 to 4 when you get a sec."
  - "how long do the pies keep if we freeze them w/c 23 nov"
  - "Great, 2,400 in week 1 is what I had in my notes too. Ta."
  - |
    Lena, could you cost these for me, separately?

    - Book 4 racks
    - Move the service to Christmas week
    - Cut the shops by 400 in week 3

    Prices only, please; I haven't chosen any of them.
  - "What's the latest date we can cancel racks without paying?"
  - "I'd rather not take anything off the shops if we can help it."
  - |
    Hi Lena,

    Update from the people side: Emeka's week 2 leave is on the rota, the temp is booked for 20 hours in week 3, and Farah has 4 extra hours in week 4. Could you rerun your capacity figures with those and let me know how close we'd get to 3,200?

    Thanks,
    Thandi
