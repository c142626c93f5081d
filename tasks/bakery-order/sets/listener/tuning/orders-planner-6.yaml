# Model-written and model-labelled.
role: planner
orders:
  - say: |
      Hi Lena,

      I've now heard back from Tariq and we have a deal, so here is what I need on the production plan:

      1. Elverley bake: 2,800 in week 1, 2,400 in week 2, 1,800 in week 3 and 2,600 in week 4.
      2. An advance bake of 1,200 in week 0, straight into the freezer.
      3. Two cold-store racks to hold them (2 × 600).

      The shops' quantities stay exactly as they are. Shout if anything doesn't fit.

      Thanks,
      Thandi
    means: { bake.1: 2800, bake.2: 2400, bake.3: 1800, bake.4: 2600, ahead.0: 1200, racks: 2 }
  - say: "Stick 2200 on the plan for Elverley, first week only."
    means: { bake.1: 2200 }
  - say: "Can you ring the engineer and get him in on the week of the 23rd November instead?"
    means: { service: 0 }
  - say: "three racks pls"
    means: { racks: 3 }
  - say: |
      Morning Lena. Thanks for the oven figures, they made the decision a lot easier.

      Please load the following for the hotel:

      | Week commencing | Batches | Pies |
      |---|---|---|
      | 30 Nov | 15 | 3,000 |
      | 7 Dec | 11 | 2,200 |
      | 14 Dec | 14 | 2,800 |
      | 21 Dec | 12 | 2,400 |

      That comes to 10,400 in all. The 14 December figure relies on having the oven all week, so please also bring the service forward to w/c 23 November.

      Best, Thandi
    means: { bake.1: 3000, bake.2: 2200, bake.3: 2800, bake.4: 2400, service: 0 }
  - say: "Let's go with 13 batches a week for the hotel, all four weeks."
    means: { bake.1: 2600, bake.2: 2600, bake.3: 2600, bake.4: 2600 }
  - say: "The shops will have to make do with 400 fewer in Christmas week. Please take them off."
    means: { shop-cut.4: 400 }
  - after: ["Please bake 2,600 for Elverley in week 2."]
    say: "Hang on, I forgot Emeka's away. 2,000 instead."
    means: { bake.2: 2000 }
  - say: "Get 1800 into the freezer the week before the hotel order starts, and reserve 3 racks for them."
    means: { ahead.0: 1800, racks: 3 }
  - say: |
      Lena, I've been through the numbers twice and the only real pinch is the week of the 14th, when the engineer takes the oven out. I looked at moving him but would rather not disturb that appointment.

      So instead I'd like you to bake 600 extra in week 2 and freeze them, with one rack booked to take them. Fresh bake for the hotel should be 2,400 in each of weeks 1, 2 and 4, dropping to 1,800 in week 3.

      Do frozen pies need a full day to thaw? I'd like to warn Declan if so.
    means: { ahead.2: 600, racks: 1, bake.1: 2400, bake.2: 2400, bake.3: 1800, bake.4: 2400 }
  - say: "hotel bake wk1 3200 wk2 2600 wk3 2000 wk4 2800"
    means: { bake.1: 3200, bake.2: 2600, bake.3: 2000, bake.4: 2800 }
  - say: "Push the oven service back to Christmas week, would you?"
    means: { service: 4 }
  - after: ["Book two freezer racks for us."]
    say: "We won't be needing those racks after all, let them go."
    means: { racks: 0 }
  - say: |
      Hello Lena,

      **Decision on Elverley**

      We're accepting a reduced order. Please set total production as follows:

      - Week 1: 7,400 (4,600 shops + 2,800 hotel)
      - Week 2: 7,200 (5,000 shops + 2,200 hotel)
      - Week 3: 6,400 (4,800 shops + 1,600 hotel)
      - Week 4: 7,600 (5,000 shops + 2,600 hotel)

      Saskia is sorting out the overtime separately, so there's nothing for you to do on staffing.

      Kind regards,
      Thandi
    means: { bake.1: 2800, bake.2: 2200, bake.3: 1600, bake.4: 2600 }
  - say: "Plese scedule 2400 hotel pies for teh week of 14 dec"
    means: { bake.3: 2400 }
  - say: "I'd like five batches baked ahead and frozen."
    means: { ahead.0: 1000 }
  - say: "Knock 200 off the shops in both week two and week three."
    means: { shop-cut.2: 200, shop-cut.3: 200 }
  - say: |
      Hi Lena, two bookings I'd like made today, since both could be gone by the end of the week:

      (a) the oven engineer: switch him from w/c 14 Dec to w/c 23 Nov
      (b) the cold store: four racks

      I'm still waiting on the hotel, so don't put any bake figures in yet. It's likely to be around 2,800 a week but I'll confirm tomorrow.

      Ta,
      T
    means: { service: 0, racks: 4 }
  - say: "Elverley get the full 3,200 in the first and last weeks. Put that on the bake plan, please."
    means: { bake.1: 3200, bake.4: 3200 }
  - say: "Book 2 racks, no wait, 3. I miscounted."
    means: { racks: 3 }
  - say: "In week 1 bake 7,000 altogether, that's the shops' 4,600 plus the hotel's."
    means: { bake.1: 2400 }
  - say: |
      Lena,

      Here's the final plan. Please enter all of it.

      | | Wk 0 | Wk 1 | Wk 2 | Wk 3 | Wk 4 |
      |---|---|---|---|---|---|
      | Fresh bake for hotel | – | 2600 | 2200 | 1600 | 2600 |
      | Bake ahead (freeze) | 1400 | 400 | – | – | – |

      Peak frozen stock is 1,800, so book three racks as well.

      Thandi
    means: { bake.1: 2600, bake.2: 2200, bake.3: 1600, bake.4: 2600, ahead.0: 1400, ahead.1: 400, racks: 3 }
  - say: "2.4k a week for Elverley, weeks 1 through 4. Go ahead."
    means: { bake.1: 2400, bake.2: 2400, bake.3: 2400, bake.4: 2400 }
  - say: "Would you mind reserving a single rack at the cold store?"
    means: { racks: 1 }
  - say: |
      Good afternoon Lena,

      You mentioned that week 2 is limited by hands rather than by the oven. I've promised Emeka that week and I'm keeping to it, so something else has to give.

      Please reduce the shop bake for w/c 7 December from 5,000 to 4,400, and schedule 2,600 for Elverley in that same week. I'll speak to the shop managers myself.

      Other weeks to follow once I've talked to Saskia.

      Many thanks,
      Thandi
    means: { shop-cut.2: 600, bake.2: 2600 }
  - after: ["Move the oven service to week 4."]
    say: "On reflection Christmas week is a daft time for it. Make it week 0."
    means: { service: 0 }
  - say: "freeze 800 in wk 1 to cover wk 3"
    means: { ahead.1: 800 }
  - say: "Ten batches for the hotel in the second week and eight in the third, thanks Lena."
    means: { bake.2: 2000, bake.3: 1600 }
  - say: |
      Hi Lena,

      Bad news, I'm afraid: Elverley have gone with another supplier. Could you unwind things?

      1. Remove the hotel bake from all four weeks.
      2. Scrap the week 0 bake-ahead.
      3. Cancel the freezer racks.

      Sorry for the wasted effort. Is there a cancellation charge at the cold store?

      Thandi
    means: { bake.1: 0, bake.2: 0, bake.3: 0, bake.4: 0, ahead.0: 0, racks: 0 }
  - say: "Service to wk 0 and hotel bake at 3000 in wk 3."
    means: { service: 0, bake.3: 3000 }
  - say: "We need 2,800 baked for Tariq's hotels in the week starting 21 December. Please add it."
    means: { bake.4: 2800 }
  - say: |
      Thanks Lena, that's very clear. Taking your limits (7,600 in a normal week, 6,200 in the service week), let's lock in the following for the hotel: three thousand in week one, two thousand six hundred in week two, fourteen hundred in week three, and two thousand six hundred in week four. No freezing, as Tariq wants everything fresh. Let me know once it's on the board.
    means: { bake.1: 3000, bake.2: 2600, bake.3: 1400, bake.4: 2600 }
  - say: "Trim the shop bake by two batches in w/c 30 Nov."
    means: { shop-cut.1: 400 }
  - say: "Don't touch the service date, but do book 2 racks."
    means: { racks: 2 }
  - say: |
      Lena, action list from this morning's review:

      - [ ] Oven service → week 4 (currently week 3)
      - [ ] Hotel bake, weeks 1–3 → 2,600 each
      - [ ] Hotel bake, week 4 → 1,400
      - [ ] Bake ahead, week 0 → 1,200
      - [ ] Cold-store racks → 2

      All approved, so please work through them today. For background, Declan is quoting 2,600 a week, and the frozen stock makes up the week 4 gap.
    means: { service: 4, bake.1: 2600, bake.2: 2600, bake.3: 2600, bake.4: 1400, ahead.0: 1200, racks: 2 }
  - say: "could u put 1600 down for elverly in week 3"
    means: { bake.3: 1600 }
  - after: ["Bake 1,000 ahead in week 0 and freeze them."]
    say: "Bump that up to 1,200 so we fill both racks."
    means: { ahead.0: 1200 }
  - say: |
      Dear Lena,

      As the week of 23 November is quiet (the shops only need 4,400), I want to make use of the spare oven time. Please bake twelve batches that week for the freezer. That is 2,400 pies, which at 600 to a rack means four racks, so please reserve those too.

      I appreciate that there's a cost to the storage, but it is a good deal cheaper than weekend working.

      With thanks,
      Thandi Uddane
    means: { ahead.0: 2400, racks: 4 }
  - say: "Plan on 2,800 for the hotel each week, except week 3, which should be 2,000."
    means: { bake.1: 2800, bake.2: 2800, bake.3: 2000, bake.4: 2800 }
  - say: "Yes to the earlier engineer slot, w/c 23 Nov. Grab it."
    means: { service: 0 }
  - say: "Shops get 4,500 rather than 4,800 in week 3. Please amend the plan."
    means: { shop-cut.3: 300 }
  - say: |
      Hi Lena,

      A small revision following Tariq's reply. He'd like more at the start and can live with less in the middle.

      | Week | Previous hotel bake | New hotel bake |
      |---|---|---|
      | 1 | 2,400 | 3,000 |
      | 2 | 2,400 | 2,000 |
      | 3 | 2,400 | 2,200 |

      Please update the plan to the new figures.

      Thanks!
    means: { bake.1: 3000, bake.2: 2000, bake.3: 2200 }
  - say: "Hotel: 2600/2200/2200/3000. Schedule it."
    means: { bake.1: 2600, bake.2: 2200, bake.3: 2200, bake.4: 3000 }
  - say: "Have the team make 600 for the freezer in each of weeks 0 and 1."
    means: { ahead.0: 600, ahead.1: 600 }
  - say: |
      Lena, quick update and one request.

      Update: Saskia has booked the temp for week 3 and Keiko is doing 6 hours' overtime in week 2. Declan has the van on all four Tuesdays.

      Request: with the temp in, please raise the Elverley bake in week 3 to 2,400.

      That's everything from me. How's the mincemeat stock looking?
    means: { bake.3: 2400 }
  - after: ["Cut the shops' bake by 600 in week 2."]
    say: "Forget the week 2 shop cut. They're to have their full amount."
    means: { shop-cut.2: 0 }
  - say: "Go ahead and hire a couple of freezer racks."
    means: { racks: 2 }
  - say: "For the fortnight beginning 30 November, bake 2,800 a week for the hotel."
    means: { bake.1: 2800, bake.2: 2800 }
  - say: |
      Hello Lena,

      I compared the two options you gave me:

      - Option A: keep the service in week 3, freeze 1,800, hire 3 racks.
      - Option B: move the service to week 0, no freezing.

      B is cheaper and the pies are better fresh, so we're going with B. Please rebook the engineer accordingly, and set the hotel bake at 2,600 for each of the four weeks.

      Regards,
      Thandi
    means: { service: 0, bake.1: 2600, bake.2: 2600, bake.3: 2600, bake.4: 2600 }
  - say: "Bake 3,000 for the hotel in week 2 (sorry, I mean week 1)."
    means: { bake.1: 3000 }
  - say: "oven servise to xmas wk please, and 1 rack"
    means: { service: 4, racks: 1 }
  - say: |
      Hi Lena,

      Please put these on the schedule:

      **w/c 30 Nov**: 3,000 for Elverley
      **w/c 7 Dec**: 2,600 for Elverley, and take 400 off the shops
      **w/c 14 Dec**: 2,200 for Elverley, and take 600 off the shops
      **w/c 21 Dec**: 2,600 for Elverley

      I don't love shorting our own counters by 1,000 pies, but the hotel contract could run into next year.

      Thandi
    means: { bake.1: 3000, bake.2: 2600, bake.3: 2200, bake.4: 2600, shop-cut.2: 400, shop-cut.3: 600 }
  - say: "Put sixteen batches in for the hotel in Christmas week."
    means: { bake.4: 3200 }
  - say: "Pre-bake 1,400 w/c 23/11 and freeze."
    means: { ahead.0: 1400 }
  - say: |
      Lena,

      Apologies, I sent you delivery figures earlier when I should have sent bake figures. The hotel will receive 2,800 a week, but some of that comes out of the freezer. What I actually want you to do:

      1. Week 0: bake and freeze 1,600.
      2. Bake fresh for the hotel: week 1 2,800; week 2 2,200; week 3 1,800; week 4 2,800.
      3. Book 3 racks (capacity 1,800, so a little slack).

      Check: 9,600 fresh + 1,600 frozen = 11,200 = 4 × 2,800.

      Thandi
    means: { ahead.0: 1600, bake.1: 2800, bake.2: 2200, bake.3: 1800, bake.4: 2800, racks: 3 }
  - after: ["Set the hotel bake to 2,200 in week 2."]
    say: "Same again for week 3, please."
    means: { bake.3: 2200 }
  - say: "It's a yes from me on the racks. Five, please."
    means: { racks: 5 }
  - say: "I want the oven serviced before the hotel order begins, so take the engineer's November date."
    means: { service: 0 }
  - say: |
      Hi Lena, hope the morning bake went well.

      The hotel has confirmed 2,000 a week for the four weeks from 30 November to Christmas week. It's less than the 3,200 they first asked for, but we can do it without strain. Could you add that to the production plan, on top of the usual shop bake?

      If the flour order needs increasing, let me know and I'll sign it off.

      Cheers,
      Thandi
    means: { bake.1: 2000, bake.2: 2000, bake.3: 2000, bake.4: 2000 }
  - say: "Take the hotel's pies out of week 3 altogether."
    means: { bake.3: 0 }
  - say: "38 batches in week 4 please: 25 for the shops, 13 for Elverley."
    means: { bake.4: 2600 }
  - say: |
      Lena, could you action the following before close of play?

      Freezer
      * 1,000 baked in week 0
      * a further 200 baked in week 1
      * 2 racks

      Oven
      * service moved to w/c 21 Dec

      I've asked Saskia whether the team has the hours for a bigger week 2, and I'll come back to you on the weekly hotel numbers when she answers.
    means: { ahead.0: 1000, ahead.1: 200, racks: 2, service: 4 }
  - say: "Drop 500 from the shops' bake for the week of 7th Dec and put the hotel down for 2,800 that week."
    means: { shop-cut.2: 500, bake.2: 2800 }
  - say: "Lena - make it 1,800 for the hotel in each of the middle two weeks."
    means: { bake.2: 1800, bake.3: 1800 }
  - after: ["Hotel bake: 2,800 in week 1, 2,400 in week 2, 2,400 in week 3, 2,800 in week 4."]
    say: |
      Hi Lena,

      One correction to my last message. I'd overlooked the oven service, so 2,400 in week 3 was never going to work. Please change week 3 to 1,600.

      No other changes. Sorry for the muddle!

      Thandi
    means: { bake.3: 1600 }
  - say: "How much are the racks, by the way? Either way, book four."
    means: { racks: 4 }
  - say: |
      Hi Lena,

      Please run the ovens to this plan:

      | Week | Shops | Elverley | Total |
      |:-:|--:|--:|--:|
      | 1 (30 Nov) | 4,600 | 3,200 | 7,800 |
      | 2 (7 Dec) | 5,000 | 2,400 | 7,400 |
      | 3 (14 Dec) | 4,800 | 3,000 | 7,800 |
      | 4 (21 Dec) | 5,000 | 2,800 | 7,800 |

      The service needs to come out of week 3 for this, so put it in week 0.

      Could you confirm that 7,800 is within the oven's limit? I believe it is, from what you said earlier.

      Thanks,
      Thandi
    means: { bake.1: 3200, bake.2: 2400, bake.3: 3000, bake.4: 2800, service: 0 }
  - say: "bake ahed 2000 in week zero, 4 raks"
    means: { ahead.0: 2000, racks: 4 }
  - say: "Please cut shop production by 200 a week in weeks 1 to 4."
    means: { shop-cut.1: 200, shop-cut.2: 200, shop-cut.3: 200, shop-cut.4: 200 }
  - say: |
      Lena, Farah tells me the second week will be tight with only four of them in, and I believe her. Rather than push people, let's shift some of the work earlier.

      During w/c 30 November, bake 2,400 for the hotel's delivery and another 600 to freeze. The following week, bake just 1,800 for the hotel. We'll want one rack for the frozen ones, so book that too.

      Thanks for being flexible.
    means: { bake.1: 2400, ahead.1: 600, bake.2: 1800, racks: 1 }
  - after: ["Please bake 800 ahead in week 1 for the freezer."]
    say: "Scratch that bake-ahead, Tariq won't take frozen."
    means: { ahead.1: 0 }
  - say: "Kindly arrange for 2,500 pies to be baked for Elverley Hotels in the week commencing 7 December."
    means: { bake.2: 2500 }
  - say: |
      Hi Lena,

      Confirming what I'd like entered, in batches since that's how you work:

      1) Hotel, week one: 14
      2) Hotel, week two: 12
      3) Hotel, week three: 9
      4) Hotel, week four: 13
      5) For the freezer, week zero: 3

      Plus one rack at the cold store. Should the hotel come back wanting more, we can think about a second, but not now.

      Best wishes,
      Thandi
    means: { bake.1: 2800, bake.2: 2400, bake.3: 1800, bake.4: 2600, ahead.0: 600, racks: 1 }
  - say: "Swap the service from the 14th to the week of the 21st."
    means: { service: 4 }
  - after: ["Reserve four racks at the cold store, please."]
    say: "Two will do, actually."
    means: { racks: 2 }
  - say: |
      Lena,

      Subject: Christmas week

      The shops sold out by lunchtime on Christmas Eve last year, so I won't have their 5,000 reduced. That leaves limited room for Elverley.

      Please schedule 2,200 fresh for the hotel in week 4. To top them up, bake 1,000 in week 3 and freeze them. For that to be possible the engineer has to come in week 0 rather than week 3, so please move him, and get two racks booked.

      Thandi
    means: { bake.4: 2200, ahead.3: 1000, service: 0, racks: 2 }
  - say: "Declan's told them 3k for week 1, so bake 3k for them that week."
    means: { bake.1: 3000 }
  - say: "From week 2 onwards the hotel bake is to be 2,200 a week."
    means: { bake.2: 2200, bake.3: 2200, bake.4: 2200 }
  - say: |
      Hello again Lena,

      Everything is now agreed with Tariq and the rota is in place, so you're the last piece. Please go ahead with all of this:

      1. **Service:** rebook for the week of 23 November.
      2. **Advance bake:** 600 pies that same week, frozen.
      3. **Storage:** 1 rack.
      4. **Hotel bake:** 3,000 in weeks 1, 3 and 4; 2,400 in week 2.
      5. **Shops:** 200 fewer in week 4 only (4,800 instead of 5,000).

      I'd be grateful for a quick "done" when it's all in.

      Thandi
    means: { service: 0, ahead.0: 600, racks: 1, bake.1: 3000, bake.2: 2400, bake.3: 3000, bake.4: 3000, shop-cut.4: 200 }
  - say: |
      Afternoon Lena,

      The cold store rang to say they're filling up, which has forced my hand. Please take three racks now. To fill them, I want nine batches baked and frozen in the week of the 23rd.

      While you have the plan open, pop the hotel's first week in at 2,600. The later weeks are still being haggled over.

      Speak soon,
      Thandi
    means: { racks: 3, ahead.0: 1800, bake.1: 2600 }
notOrders:
  - "Could the ovens cope with 3,200 for the hotel on top of the shops in week 1?"
  - "What do they charge for three racks?"
  - "Don't move the service just yet."
  - "If Tariq agrees to frozen, we'd probably bake 1,200 ahead in week 0. I'll let you know."
  - "Thanks for putting 2,600 in for week 2, Lena."
  - "Saskia's booked the temp for week 3 and Anton's doing 5 extra hours."
  - "Hmm, 14 batches in week 1, maybe 11 in week 2... still mulling it over."
  - |
    Hi Lena,

    Before I commit to anything, could you sanity-check this draft?

    | Week | Hotel bake | Freeze |
    |---|---|---|
    | 0 | – | 1,200 |
    | 1 | 2,800 | – |
    | 2 | 2,200 | – |
    | 3 | 1,800 | – |
    | 4 | 2,800 | – |

    It would need two racks. Please don't enter any of it; I only want to know where it breaks.

    Thandi
  - "Suppose we took 400 off the shops in week 3. How many would that free up for Elverley?"
  - "is the engineer still free w/c 23 nov"
  - "Elverley are asking for up to 3,200 a week for four weeks from 30 November."
  - |
    Morning Lena,

    A few questions so I can build a plan:

    1. How many batches can we bake in a normal week?
    2. How many do we lose to the service in week 3?
    3. Would moving the service to week 4 cost anything?
    4. What's the last day on which we can book racks?

    Many thanks,
    Thandi
  - "Hold off on freezing anything until I've heard from the hotel."
  - "Remind me, did we book 2 racks or 3?"
  - "Cutting the shops by 600 in Christmas week would be a disaster, I think."
  - |
    Lena, just keeping you in the picture. I've asked Declan to sound the hotel out on 2,400 a week, and they may come back with something different. One possibility is that we move the service to week 0 and bake the lot fresh; another is that we freeze 1,000 and leave the engineer alone. Nothing for you to do until I've picked one.
  - "Which is cheaper, moving the service to week 0 or hiring two racks?"
  - "Last year we froze 800 ahead and nobody could tell the difference."
  - |
    Hi Lena,

    I've seen the updated plan: 2,800, 2,200, 1,800 and 2,600 for the hotel, with the service now in week 0. It's exactly what I wanted, and thank you for turning it round so quickly.

    Thandi
  - "Please work out what 15 batches a week for the hotel would cost us in ingredients."
