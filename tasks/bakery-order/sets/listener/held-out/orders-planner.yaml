# Model-written and model-labelled.
role: planner
orders:
  - say: |
      Morning Lena,

      I've now been through the oven figures and Elverley's request. Please put these on the plan for the hotel, on top of the usual shop bake:

      1. Week 1 (w/c 30 Nov): 2,600 pies
      2. Week 2 (w/c 7 Dec): 2,000 pies
      3. Week 3 (w/c 14 Dec): 1,600 pies
      4. Week 4 (w/c 21 Dec): 2,400 pies

      That is 8,600 altogether, short of the 12,800 they asked for, but it's what we can stand behind. Shout if anything looks wrong.

      Thandi
    means: { bake.1: 2600, bake.2: 2000, bake.3: 1600, bake.4: 2400 }
  - say: "2.4k a week for Elverley, all four weeks. Put it on the plan pls"
    means: { bake.1: 2400, bake.2: 2400, bake.3: 2400, bake.4: 2400 }
  - say: "Could you reserve us three racks at the cold store?"
    means: { racks: 3 }
  - say: "Get the engineer to do the oven in Christmas week instead."
    means: { service: 4 }
  - say: |
      Hi Lena,

      Thanks for the capacity breakdown. Week 3 is clearly the pinch point, so I'd like to use the quiet week beforehand. Please bake 1,800 extra in w/c 23 November and freeze them, and book 3 racks to hold them (3 × 600 = 1,800).

      Leave the oven service where it is. When does the cold store need paying?

      Best,
      Thandi
    means: { ahead.0: 1800, racks: 3 }
  - say: "Eleven batches for the hotel in week one, please."
    means: { bake.1: 2200 }
  - after: ["Please bake 2800 for the hotel in week 2."]
    say: "Hang on, I forgot Emeka's away. 2200, not 2800."
    means: { bake.2: 2200 }
  - say: "take 400 off the shops w/c 14 dec"
    means: { shop-cut.3: 400 }
  - say: |
      Lena, here is the final production plan. Please enter it as it stands.

      | Week | Shops (unchanged) | Elverley | Total |
      |---|---|---|---|
      | 1 | 4,600 | 3,000 | 7,600 |
      | 2 | 5,000 | 2,200 | 7,200 |
      | 3 | 4,800 | 2,800 | 7,600 |
      | 4 | 5,000 | 2,600 | 7,600 |

      It depends on having the oven for all of week 3, so please also move the service to week 0. Saskia is handling the hours separately.
    means: { bake.1: 3000, bake.2: 2200, bake.3: 2800, bake.4: 2600, service: 0 }
  - say: "Bake ahead 1200 and stick them in the freezer."
    means: { ahead.0: 1200 }
  - after: ["Book 4 freezer racks please."]
    say: "We won't be needing those racks after all, please cancel them."
    means: { racks: 0 }
  - say: "Plese scheduel 1800 hotel pies for wk 3"
    means: { bake.3: 1800 }
  - say: |
      Hello Lena,

      Tariq has accepted our numbers, so we can go ahead. Please plan 2,800 for Elverley in each of the first two weeks, dropping to 2,000 in week 3 because of the service, and back up to 3,000 for Christmas week. The shops keep their full quantities throughout.

      Many thanks for your patience with all my questions.
      Thandi
    means: { bake.1: 2800, bake.2: 2800, bake.3: 2000, bake.4: 3000 }
  - say: "Bring the oven service forward to the week of 23 November and book two racks."
    means: { service: 0, racks: 2 }
  - say: "Make week 2 7,400 in total, that's the shops' 5,000 and the rest for the hotel."
    means: { bake.2: 2400 }
  - say: "Book 5 racks. Sorry, 4, I can't count today."
    means: { racks: 4 }
  - say: |
      Hi Lena,

      Three things to action today, please:

      - **Freezer stock:** 2,400 pies (12 batches), baked in week 0
      - **Cold store:** 4 racks
      - **Oven service:** from week 3 to week 4

      I'll send the weekly hotel quantities once I have heard from Tariq.

      Thanks,
      Thandi
    means: { ahead.0: 2400, racks: 4, service: 4 }
  - say: "I'd like the full 3200 baked for Elverley in the week starting 30 November."
    means: { bake.1: 3200 }
  - say: "Shops get 200 fewer in weeks 2 and 4, please adjust the plan."
    means: { shop-cut.2: 200, shop-cut.4: 200 }
  - say: "In week 1, bake an extra 600 to freeze for week 3."
    means: { ahead.1: 600 }
  - say: |
      Lena,

      I've weighed up the options and a small trim to the shops is cheaper than more overtime. Please:

      1. Reduce the shops' bake in week 3 from 4,800 to 4,200.
      2. Set the hotel bake in week 3 at 2,400.

      The other weeks aren't affected. I'll tell the shop managers myself.
    means: { shop-cut.3: 600, bake.3: 2400 }
  - after: ["Move the oven service to week 4."]
    say: "On reflection Christmas week is a terrible time for it. Go for week 0."
    means: { service: 0 }
  - say: "hotel bake wks 1-4: 2000 / 1800 / 1400 / 2200. go ahead"
    means: { bake.1: 2000, bake.2: 1800, bake.3: 1400, bake.4: 2200 }
  - say: "Would you mind putting two thousand pies down for the hotel in Christmas week?"
    means: { bake.4: 2000 }
  - say: |
      Good afternoon Lena,

      Please schedule the following batches for the Elverley order:

      | Week commencing | Batches |
      |---|---|
      | 30 Nov | 14 |
      | 7 Dec | 10 |
      | 14 Dec | 8 |
      | 21 Dec | 13 |

      That comes to 45 batches at 200 each. Could you let me know whether we have enough mincemeat in stock?

      Kind regards,
      Thandi
    means: { bake.1: 2800, bake.2: 2000, bake.3: 1600, bake.4: 2600 }
  - after: ["Please bake 1400 ahead in week 0 and freeze them."]
    say: "Scrap the bake-ahead, the hotel only wants fresh."
    means: { ahead.0: 0 }
  - say: "One rack will do. Book it please."
    means: { racks: 1 }
  - say: "Six batches for the freezer w/c 23 Nov, plus 2 racks to put them on."
    means: { ahead.0: 1200, racks: 2 }
  - say: |
      Hi Lena,

      A change from my side. Saskia tells me Emeka was promised w/c 7 December off, and I want to honour that. We lose a baker that week, so please bring the hotel's week 2 bake down to 1,600 (I had been assuming 2,600).

      Nothing else changes. Sorry for the churn!
    means: { bake.2: 1600 }
  - say: "Put Elverley down for 3000 every week except week 3, which should be 1800."
    means: { bake.1: 3000, bake.2: 3000, bake.3: 1800, bake.4: 3000 }
  - say: "service -> wk 0 pls"
    means: { service: 0 }
  - after: ["Bake 2400 for the hotel in week 1."]
    say: "And the same again in week 4."
    means: { bake.4: 2400 }
  - say: |
      Lena, decision made. Here's everything in one place so nothing gets lost.

      **Baking ahead**
      Bake and freeze 1,200 in week 0, and book 2 cold-store racks.

      **Fresh bake for the hotel**
      - W1: 3,000
      - W2: 2,400
      - W3: 1,400
      - W4: 2,800

      **For information**
      Declan is arranging the van and Saskia has booked the temp.

      Please confirm once it's in.
    means: { ahead.0: 1200, racks: 2, bake.1: 3000, bake.2: 2400, bake.3: 1400, bake.4: 2800 }
  - say: "Knock three batches off the shop bake in Christmas week."
    means: { shop-cut.4: 600 }
  - say: "Can you set weeks two and three to 2,200 each for the hotel? Ta."
    means: { bake.2: 2200, bake.3: 2200 }
  - say: "Don't touch the shops, but do add 1600 for Elverley in w/c 7th December."
    means: { bake.2: 1600 }
  - say: |
      Hi Lena,

      You mentioned the engineer has slots in week 0 and week 4. Week 4 is our busiest and week 0 has slack, so please take the week 0 slot. With the oven free in week 3, put 3,000 on for the hotel that week.

      Is there a rebooking fee? It won't change the decision, I just want it for the costing.

      Thandi
    means: { service: 0, bake.3: 3000 }
  - after: ["Hotel bake: 2600 a week in weeks 1 to 4."]
    say: "Elverley have pulled out. Take their pies off the plan for all four weeks."
    means: { bake.1: 0, bake.2: 0, bake.3: 0, bake.4: 0 }
  - say: "freeze 800 in week 0 and another 400 in week 1"
    means: { ahead.0: 800, ahead.1: 400 }
  - say: "Let's go with half a dozen freezer racks."
    means: { racks: 6 }
  - say: |
      Dear Lena,

      Please set total production as below. These totals include the shops' normal quantities, and the balance is for Elverley.

      - Week 1: 7,400 (shops 4,600)
      - Week 2: 7,000 (shops 5,000)
      - Week 3: 6,200 (shops 4,800)
      - Week 4: 7,400 (shops 5,000)

      With thanks,
      Thandi
    means: { bake.1: 2800, bake.2: 2000, bake.3: 1400, bake.4: 2400 }
  - say: "2600 for the hotel in week 3, no wait, week 4."
    means: { bake.4: 2600 }
  - say: "Please ring the engineer and push the servce back to w/c 21 Dec"
    means: { service: 4 }
  - after: ["What would three racks at the cold store cost us?"]
    say: "That's fine, book them."
    means: { racks: 3 }
  - say: |
      Hi Lena,

      I ran the numbers on freezing twice. At 3,000 pies we'd need five racks and the margin disappears; at 1,600 it still pays. So please bake 1,600 ahead in the week of 23 November and reserve three racks. I know the third won't be full.

      Thanks!
    means: { ahead.0: 1600, racks: 3 }
  - say: "Cut the shop bake by 400 in each of weeks 1 through 4."
    means: { shop-cut.1: 400, shop-cut.2: 400, shop-cut.3: 400, shop-cut.4: 400 }
  - say: "Lena - 15 batches a week for Elverley, weeks 1 and 2. Thanks"
    means: { bake.1: 3000, bake.2: 3000 }
  - say: |
      Lena,

      Please apply these revisions to the hotel bake:

      | Week | Was | Now |
      |---|---|---|
      | 2 | 2,800 | 2,400 |
      | 4 | 2,600 | 3,000 |

      The overall quantity is the same, it just sits better with the rota.
    means: { bake.2: 2400, bake.4: 3000 }
  - after: ["Take 600 off the shops in week 2."]
    say: "Undo that cut please, the shops should have their full amount."
    means: { shop-cut.2: 0 }
  - say: "We need 1,000 baked and frozen the week before the hotel order starts. Please put that in."
    means: { ahead.0: 1000 }
  - say: "For the last week of the order, bake the hotel 2,800."
    means: { bake.4: 2800 }
  - say: |
      Hi Lena, hope the morning bake went well.

      I've agreed a flat 2,200 a week with Elverley from w/c 30 Nov through w/c 21 Dec. Could you please add that to the production plan? To make room in the service week, take 600 off the shops in week 3 only.

      If that causes trouble with the proving times, let me know.

      Cheers,
      Thandi
    means: { bake.1: 2200, bake.2: 2200, bake.3: 2200, bake.4: 2200, shop-cut.3: 600 }
  - say: "racks x2, bake ahead 1000"
    means: { racks: 2, ahead.0: 1000 }
  - after: ["Book two racks at the cold store."]
    say: "Actually make it three."
    means: { racks: 3 }
  - say: "Only bake 4,600 for the shops in week 2 instead of the 5,000."
    means: { shop-cut.2: 400 }
  - say: |
      Lena,

      Actions for you, in order of urgency:

      1. Book 5 racks before the cold store fills up.
      2. Bake 2,000 for the freezer in week 0.
      3. Bake a further 800 for the freezer in week 1.

      Please don't move the service yet. I am still thinking about that one.

      T.
    means: { racks: 5, ahead.0: 2000, ahead.1: 800 }
  - say: "Go ahead with eighteen hundred for the hotel in the week of the 14th of December."
    means: { bake.3: 1800 }
  - say: "The oven service needs to happen in week 0 rather than week 3. Can you sort that out?"
    means: { service: 0 }
  - say: |
      Hi Lena,

      Following our conversation, please lock in:

      | Item | Decision |
      |---|---|
      | Hotel bake, weeks 1-2 | 2,600 per week |
      | Hotel bake, weeks 3-4 | 2,400 per week |
      | Oven service | Move to w/c 23 Nov |

      This gives Elverley 10,000 pies in total. Do you foresee any problems?

      Regards,
      Thandi
    means: { bake.1: 2600, bake.2: 2600, bake.3: 2400, bake.4: 2400, service: 0 }
  - say: "Cancel the hotel bake for week 3."
    means: { bake.3: 0 }
  - say: "pls bake 2k for elverly in the frist week"
    means: { bake.1: 2000 }
  - after: ["Bake 1200 ahead in week 0 for the freezer."]
    say: "Bump that up to 1800, and book three racks for it."
    means: { ahead.0: 1800, racks: 3 }
  - say: |
      Lena, thanks for flagging that 3,200 wouldn't fit in week 4. You're right, and I'd rather promise less and deliver. Let's settle on 12 batches (2,400 pies) for the hotel that week. Week 1 has room, so plan the full 16 batches (3,200) there.

      I'll come back to you about the middle two weeks after I've spoken to Saskia.
    means: { bake.4: 2400, bake.1: 3200 }
  - say: "Use the spare oven time in week 2 to bake 400 for freezing."
    means: { ahead.2: 400 }
  - say: "Week 4: shops down by 800, hotel 3200. Please update the plan."
    means: { shop-cut.4: 800, bake.4: 3200 }
  - say: |
      Hello Lena,

      Tariq has told me the hotel can't accept frozen pies, which changes the plan. Please:

      1. Cancel the week 0 bake-ahead of 1,800.
      2. Release all the freezer racks.
      3. Reschedule the oven service for week 0, now that the oven will be quiet then.

      Apologies for the about-turn.
      Thandi
    means: { ahead.0: 0, racks: 0, service: 0 }
  - say: "Could you get 1,400 on the schedule for Elverley each week, starting 30 Nov and running to Christmas week inclusive?"
    means: { bake.1: 1400, bake.2: 1400, bake.3: 1400, bake.4: 1400 }
  - say: "Yes to the four racks, please book them today."
    means: { racks: 4 }
  - say: |
      Hi Lena,

      Some context first: the hotel pays well, but our regulars matter more, so I'm keeping the shop cut as small as I can. Please trim the shops by 200 in w/c 7 Dec and by 400 in w/c 14 Dec. For the hotel, bake 2,400 in w/c 7 Dec and 2,000 in w/c 14 Dec.

      Which shop usually has the most left over at closing?
    means: { shop-cut.2: 200, shop-cut.3: 400, bake.2: 2400, bake.3: 2000 }
  - after: ["For Elverley please bake 2800 in week 1, 2400 in week 2 and 2000 in week 3."]
    say: "Typo in my last: week 3 should read 1600."
    means: { bake.3: 1600 }
  - say: "Have the oven serviced in week four and bake the hotel 2600 in week three."
    means: { service: 4, bake.3: 2600 }
  - say: |
      Lena, please put this into the plan:

      | Week | Fresh for hotel | Bake to freeze |
      |---|---|---|
      | 0 (23 Nov) | - | 1,400 |
      | 1 (30 Nov) | 2,600 | 400 |
      | 2 (7 Dec) | 2,200 | - |
      | 3 (14 Dec) | 1,200 | - |
      | 4 (21 Dec) | 2,600 | - |

      Frozen stock peaks at 1,800, so book three racks as well. Thank you.
    means: { ahead.0: 1400, ahead.1: 400, bake.1: 2600, bake.2: 2200, bake.3: 1200, bake.4: 2600, racks: 3 }
  - say: "Book enough racks for 2,400 frozen pies."
    means: { racks: 4 }
  - say: |
      Hi Lena,

      Just one thing from me. Saskia has confirmed the temp for week 3, giving us 20 more hours. On the strength of that, please raise that week's Elverley bake to 2,200.

      Thanks again,
      Thandi
    means: { bake.3: 2200 }
  - say: "a dozen batches for the hotel, wk2, thanks Lena"
    means: { bake.2: 2400 }
notOrders:
  - "Could the ovens cope with 3200 for the hotel in week 1?"
  - "How much is a rack at the cold store?"
  - "Don't move the service yet."
  - "If we baked 1800 ahead, would three racks be enough?"
  - "Thanks for putting 2,400 a week on the plan."
  - |
    Hi Lena,

    Before I commit to anything, could you sanity-check this draft?

    | Week | Hotel |
    |---|---|
    | 1 | 3,000 |
    | 2 | 2,400 |
    | 3 | 1,600 |
    | 4 | 2,800 |

    Please don't enter it, I only want to know where it breaks.
    Thandi
  - "I'm toying with taking 400 off the shops in week 3. Not sure."
  - "Declan has told the hotel 2600 a week, just so you know."
  - "What happens to capacity if the service goes to week 4?"
  - "If Tariq says yes, I'll probably ask you to bake 2800 in week 1."
  - "hold off on booking racks til I hear back"
  - "How many batches can we do in a normal week?"
  - |
    Lena, a few questions so that I understand the constraints:

    1. How many pies could we bake ahead in week 0?
    2. How much notice does the cold store need for 4 racks?
    3. Would the engineer charge to move to week 0?

    No action needed beyond the answers. Thanks!
  - "Elverley are asking for up to 3200 a week for four weeks."
  - "Do frozen pies taste any different after three weeks?"
  - "Saskia has given Keiko 6 hours of overtime in week 2."
  - "Suppose we did 14 batches for the hotel in Christmas week. What would that cost in ingredients?"
  - "Have you already booked the 2 racks?"
  - "Great, so the service is now in week 0 and the 1200 are down to be frozen. Much appreciated."
  - |
    Hi Lena,

    Thinking out loud. Option A is to freeze 1,800 in week 0 and rent three racks. Option B is to move the service to week 0 and bake everything fresh. Option C is to cut the shops by 600 in week 3.

    Which would you pick in my place? I'll decide this afternoon.
  - "Please don't start baking anything for the hotel until I confirm."
  - "is 2k in wk 3 realistic with the service?"
  - "Would the shops notice if they were 200 short in week 2?"
  - "Last Christmas we froze 1,500 and needed three racks, if I remember right."
  - "What's on the plan for week 4 at the moment?"
  - "We may need 5 racks, we may need none. It depends on Tariq."
  - |
    Lena,

    A status update, nothing for you to do. I've sent Tariq a proposal of 2,800 / 2,200 / 1,800 / 2,600. He is taking it to his chef and expects to reply by Wednesday. I'll write again then.

    Thandi
  - "Can you work out how many baker hours 2600 hotel pies would take?"
  - "Is it even possible to move the service to Christmas week?"
  - "I never asked for 3000 in week 2, I was only wondering about it."
  - "What's the latest I can tell you about baking ahead?"
  - |
    Hello Lena,

    Could you cost the following scenario for me? It is purely hypothetical for now.

    - Bake 2,400 ahead in week 0
    - Book 4 racks
    - Bake 2,600 a week fresh for the hotel

    I'd like to compare it with simply offering less.
  - "Cutting the shops by 1000 would be madness, wouldn't it?"
  - "The engineer rang to say he still has gaps in weeks 0 and 4."
  - "Noted, 1600 is the most week 3 can take. Let me think."
