# Model-written and model-labelled.
role: planner
orders:
  - say: |
      Hi Lena,

      Tariq has accepted our figures, so we can lock the plan in. Please:

      1. Bake for Elverley: 3,000 in week 1, 2,600 in week 2, 2,400 in week 3 and 3,000 in week 4.
      2. Bake 1,200 ahead in week 0 and freeze them.
      3. Book two racks at the cold store.

      Saskia is handling the overtime. Does anything there worry you?

      Thanks,
      Thandi
    means: { bake.1: 3000, bake.2: 2600, bake.3: 2400, bake.4: 3000, ahead.0: 1200, racks: 2 }
  - say: "Put 2.8k a week on the bake for Elverley, all four weeks."
    means: { bake.1: 2800, bake.2: 2800, bake.3: 2800, bake.4: 2800 }
  - say: "Lena, would you grab us three freezer racks?"
    means: { racks: 3 }
  - say: "Get the engineer in the week of the 23rd November instead."
    means: { service: 0 }
  - say: |
      Lena,

      Thanks for the capacity sheet. Week 3 is clearly the pinch point, with the shops at 5,000 and the oven down for the service. Please move the service to week 0 and schedule the following:

      | Week | Shops (unchanged) | Hotel | Total |
      |---|---|---|---|
      | 1 | 4,600 | 3,200 | 7,800 |
      | 2 | 5,000 | 2,400 | 7,400 |
      | 3 | 4,800 | 3,000 | 7,800 |
      | 4 | 5,000 | 2,800 | 7,800 |

      That's 11,400 for Elverley in all.

      Thandi
    means: { service: 0, bake.1: 3200, bake.2: 2400, bake.3: 3000, bake.4: 2800 }
  - say: "14 batches for the hotel in week two please"
    means: { bake.2: 2800 }
  - say: "Take 400 off the shops in Christmas week."
    means: { shop-cut.4: 400 }
  - after: ["Please book 2 racks."]
    say: "Better make it three."
    means: { racks: 3 }
  - say: "pls bake 600 ahed and freeze em"
    means: { ahead.0: 600 }
  - say: |
      Good morning Lena,

      I'd like to use the quiet week before the order starts. Could you bake nine extra batches in the week of 23 November and freeze them? That's 1,800 pies, so please reserve three racks to hold them.

      Leave the oven service where it is for now. I'll send the weekly hotel figures once I've heard from Tariq.

      Best,
      Thandi
    means: { ahead.0: 1800, racks: 3 }
  - say: "For w/c 14 Dec set the hotel bake at 2,200."
    means: { bake.3: 2200 }
  - say: "Push the oven service back to Christmas week and book one rack."
    means: { service: 4, racks: 1 }
  - after: ["Book three racks at the cold store."]
    say: "We won't be freezing anything after all. Cancel the racks please."
    means: { racks: 0 }
  - say: |
      Hi Lena, decision made. We're taking the full order.

      **Hotel bake**
      - Week 1 (30 Nov): 16 batches
      - Week 2 (7 Dec): 13 batches
      - Week 3 (14 Dec): 13 batches
      - Week 4 (21 Dec): 16 batches

      **Freezer**
      - Bake 6 batches ahead in week 0, to top up weeks 2 and 3
      - Book 2 racks

      Please put all of this in the plan today and tell me when it's done.
    means: { bake.1: 3200, bake.2: 2600, bake.3: 2600, bake.4: 3200, ahead.0: 1200, racks: 2 }
  - say: "Bake 7,600 in total in week 1: the shops' 4,600 and the rest for Elverley."
    means: { bake.1: 3000 }
  - say: "Hotel bake, weeks 1 to 4: 3200 / 2400 / 2000 / 3000. Go ahead."
    means: { bake.1: 3200, bake.2: 2400, bake.3: 2000, bake.4: 3000 }
  - say: "In week 1, bake an extra 400 for the freezer, to use in week 3."
    means: { ahead.1: 400 }
  - say: |
      Lena,

      I've gone back and forth on this, but a small trim to the shops is better than letting the hotel down. Please reduce the shops' bake by 200 in week 2 and by 400 in week 3, and set the Elverley bake at 2,800 in both of those weeks.

      I'll tell the shop managers myself, so no need for you to do that.

      Thandi
    means: { shop-cut.2: 200, shop-cut.3: 400, bake.2: 2800, bake.3: 2800 }
  - say: "Book four racks, no wait, three is enough."
    means: { racks: 3 }
  - say: "Can you schedule two thousand for the hotel in the third week? Thanks."
    means: { bake.3: 2000 }
  - say: "Service to week 4 please."
    means: { service: 4 }
  - say: |
      Hello Lena,

      Where we are: Saskia has confirmed the temp for week 3 and 6 hours' overtime for Keiko in week 2. Declan has booked the van. That leaves three things for you:

      1. Rebook the oven service from w/c 14 December to w/c 23 November.
      2. Plan 3,000 hotel pies in each of weeks 1, 3 and 4.
      3. Plan 2,400 hotel pies in week 2, when Emeka is away.

      Many thanks,
      Thandi
    means: { service: 0, bake.1: 3000, bake.2: 2400, bake.3: 3000, bake.4: 3000 }
  - after: ["Set the hotel bake to 3000 in week 2."]
    say: "Sorry, I misread my notes. 2600."
    means: { bake.2: 2600 }
  - say: "Shops get 4,400 rather than 4,800 in week 3. Please change the bake."
    means: { shop-cut.3: 400 }
  - say: "I need a single rack booked at the cold store."
    means: { racks: 1 }
  - say: |
      Lena, please action the following.

      | Item | Instruction |
      |---|---|
      | Bake ahead and freeze | 1,000 pies in w/c 23 Nov |
      | Freezer racks | Book 2 |
      | Oven service | Move to w/c 21 Dec |
      | Hotel bake, w/c 30 Nov | 3,200 |
      | Hotel bake, w/c 7 Dec | 2,200 |
      | Hotel bake, w/c 14 Dec | 3,200 |
      | Hotel bake, w/c 21 Dec | 2,000 |

      Let me know what the engineer charges for the move.
    means: { ahead.0: 1000, racks: 2, service: 4, bake.1: 3200, bake.2: 2200, bake.3: 3200, bake.4: 2000 }
  - say: "Let's do 3,200 for Elverley in the first and last of their four weeks. Put it on the bake plan."
    means: { bake.1: 3200, bake.4: 3200 }
  - say: "Freeze five batches in week 0 and book two racks for them."
    means: { ahead.0: 1000, racks: 2 }
  - after: ["Cut the shops by 600 in week 3."]
    say: "Scrap that cut, the shops get their full bake."
    means: { shop-cut.3: 0 }
  - say: |
      Hi Lena,

      You said there's spare oven time in both week 0 and week 1, so let's spread the freezing. Bake 800 ahead in week 0 and another 400 ahead in week 1, all for the freezer. At 600 a rack we'll need two, so please book those.

      How long do they take to thaw, by the way?

      Thandi
    means: { ahead.0: 800, ahead.1: 400, racks: 2 }
  - say: "wk1 hotel 3000, wk2 hotel 2600, pls schedule"
    means: { bake.1: 3000, bake.2: 2600 }
  - say: "Don't touch the shops' numbers, just move the service to week zero."
    means: { service: 0 }
  - say: "Knock one batch off the shops in each of weeks 2, 3 and 4."
    means: { shop-cut.2: 200, shop-cut.3: 200, shop-cut.4: 200 }
  - say: |
      Dear Lena,

      Elverley asked for up to 3,200 a week, but I've agreed a flat 2,400, which we can manage without the freezer or any change to the service. Please add 2,400 (12 batches) to the bake for each of the four weeks from 30 November to the week of 21 December, on top of the shops' usual quantities.

      Kind regards,
      Thandi
    means: { bake.1: 2400, bake.2: 2400, bake.3: 2400, bake.4: 2400 }
  - after: ["How many racks would 1,800 frozen pies need?"]
    say: "Right, book the three racks."
    means: { racks: 3 }
  - say: "Please plan on baking 1,600 for the hotel in the week starting 7th December."
    means: { bake.2: 1600 }
  - say: |
      Lena, one change following my call with Tariq. He needs fewer in Christmas week than we thought.

      - Set the week 4 hotel bake to 2,000 (it was 3,000).
      - That frees the oven, so move the service into week 4.

      Everything else stays as it is. Thanks!
    means: { bake.4: 2000, service: 4 }
  - say: "Could you ring the cold store and reserve a couple of racks? Two, I mean."
    means: { racks: 2 }
  - after: ["Move the oven service to week 4."]
    say: "On reflection week 0 is safer. Move it there instead."
    means: { service: 0 }
  - say: "Bake 3k a week for the hotel except week 3, which should be 2k."
    means: { bake.1: 3000, bake.2: 3000, bake.3: 2000, bake.4: 3000 }
  - say: |
      Hi Lena,

      Here's the final production plan; please enter it as shown.

      | Week commencing | Fresh bake for hotel | Bake ahead to freeze |
      |---|---|---|
      | 23 Nov | – | 1,400 |
      | 30 Nov | 3,200 | – |
      | 7 Dec | 2,600 | – |
      | 14 Dec | 2,400 | – |
      | 21 Dec | 3,200 | – |

      Please also book 3 racks, since 1,400 won't fit on two.

      Thanks for all your work on this,
      Thandi
    means: { ahead.0: 1400, bake.1: 3200, bake.2: 2600, bake.3: 2400, bake.4: 3200, racks: 3 }
  - say: "Get twelve hundred baked and into the freezer the week before the hotel order starts."
    means: { ahead.0: 1200 }
  - say: "resheduel the oven servise to w/c 21 dec pls"
    means: { service: 4 }
  - say: |
      Lena,

      Thanks for flagging the shortfall in week 2. With Emeka off we are 600 short, and I don't want to ask him to give up his leave. Please cover it by baking 600 ahead in week 1 and freezing them, and book one rack. Set the fresh hotel bake in week 2 to 2,400.

      Thandi
    means: { ahead.1: 600, racks: 1, bake.2: 2400 }
  - after: ["Bake 1200 ahead in week 0 and freeze them."]
    say: "Please call off the bake-ahead. The hotel only wants fresh."
    means: { ahead.0: 0 }
  - say: "Week 4 should be 8,000 altogether including the shops' 5,000. Please set the hotel's share accordingly."
    means: { bake.4: 3000 }
  - say: "Trim the shop bake by 300 for w/c 7 Dec, would you?"
    means: { shop-cut.2: 300 }
  - say: |
      Morning Lena!

      Two quick jobs before the slots go:
      1) Ask Embercote to move our service to the week of 23 Nov, and confirm it with them.
      2) Reserve 2 cold-store racks.

      And a question, no action needed yet: if I went to 3,200 in week 3, would the oven cope?

      T
    means: { service: 0, racks: 2 }
  - say: "Elverley: fifteen batches a week, weeks one to three. Please schedule."
    means: { bake.1: 3000, bake.2: 3000, bake.3: 3000 }
  - say: "Set week 1's hotel bake to 2,800. Sorry, 3,000."
    means: { bake.1: 3000 }
  - say: |
      Hi Lena,

      I've approved the following, so please go ahead:

      * Hotel production of 2,800 pies in weeks 1 and 2
      * Hotel production of 3,200 pies in weeks 3 and 4
      * Shops reduced by 200 pies in week 4 only (5,000 down to 4,800)
      * Oven service brought forward to week 0

      This comes to 12,000 for Elverley. Shout if I've miscounted.

      Thandi
    means: { bake.1: 2800, bake.2: 2800, bake.3: 3200, bake.4: 3200, shop-cut.4: 200, service: 0 }
  - say: "Book enough racks for 1,800 pies."
    means: { racks: 3 }
  - say: "Tariq's said yes, so bake him 2,600 in Christmas week."
    means: { bake.4: 2600 }
  - after: ["Please bake 3000 for the hotel in each of weeks 1-4."]
    say: "Drop week 3 to 2,400, the others are fine."
    means: { bake.3: 2400 }
  - say: |
      Lena,

      Bad news: Elverley have withdrawn the order. Please cancel the hotel bake in all four weeks and release the freezer racks. I'm sorry for the wasted effort. I'll speak to Saskia about the overtime.

      Thandi
    means: { bake.1: 0, bake.2: 0, bake.3: 0, bake.4: 0, racks: 0 }
  - say: "During w/c 7 December bake 2 batches ahead and freeze them for the following week."
    means: { ahead.2: 400 }
  - say: "2 racks + service to wk 0. thx"
    means: { racks: 2, service: 0 }
  - say: |
      Hello Lena,

      Having compared the options (racks, moving the service, cutting the shops), I'm going with the freezer alone. Please bake 2,400 pies in advance in the week commencing 23 November and book four racks for them.

      For the fresh hotel bake, schedule 2,600 in week 1, then 2,400 in week 2, 2,000 in week 3 and 2,600 in week 4. With the frozen stock, that makes the 12,000.

      Regards,
      Thandi
    means: { ahead.0: 2400, racks: 4, bake.1: 2600, bake.2: 2400, bake.3: 2000, bake.4: 2600 }
  - say: "I'd like you to put the full 3,200 on for the hotel every week."
    means: { bake.1: 3200, bake.2: 3200, bake.3: 3200, bake.4: 3200 }
  - after: ["Take 200 off the shops in week 2."]
    say: "And the same in week 3 please."
    means: { shop-cut.3: 200 }
  - say: |
      Lena, for week 3 only (w/c 14 Dec), please plan 38 batches in total:

      - 24 batches for the shops (their normal 4,800)
      - 14 batches for Elverley

      I'm still working on the other weeks and will send them this afternoon.
    means: { bake.3: 2800 }
  - say: "Yes to the earlier service. Book the engineer for week 0."
    means: { service: 0 }
  - say: "Make 800 extra in the week of 23 Nov and freeze them. What do racks cost, by the way?"
    means: { ahead.0: 800 }
  - say: |
      Hi Lena,

      Saskia can't find any more hours in the last two weeks, so the shops will have to give a little. Please:

      1. Cut the shop bake in w/c 14 Dec by two batches.
      2. Cut the shop bake in w/c 21 Dec by three batches.
      3. Bake 3,000 for the hotel in each of those two weeks.

      Don't book any racks yet; I'm waiting on a price.

      Thandi
    means: { shop-cut.3: 400, shop-cut.4: 600, bake.3: 3000, bake.4: 3000 }
  - after: ["Set the hotel bake at 2,800 for week 4."]
    say: "Cancel the week 4 hotel bake, they're closing for refurbishment."
    means: { bake.4: 0 }
  - say: "hotel bake 30 nov 3200, 7 dec 2800, 14 dec 2200, 21 dec 2800 - put it in"
    means: { bake.1: 3200, bake.2: 2800, bake.3: 2200, bake.4: 2800 }
  - say: |
      Thanks Lena, that's really clear. Your suggestion of doing the service early makes sense, and the fee is acceptable. Please go ahead and move it to week 0.

      With week 3 freed up, put 3,200 on for the hotel that week. I'll confirm the remaining weeks once Saskia has replied.
    means: { service: 0, bake.3: 3200 }
  - after: ["Bake 600 ahead in week 0."]
    say: "Actually double that."
    means: { ahead.0: 1200 }
  - say: "Would you mind booking 5 racks for us? Today if poss."
    means: { racks: 5 }
  - say: |
      Subject: Elverley production, confirmed

      Lena,

      Please schedule these hotel quantities:

      Week 1: 3,000 (15 batches)
      Week 2: 2,200 (11 batches)
      Week 3: 1,800 (9 batches)
      Week 4: 2,800 (14 batches)

      Total 9,800. The service can stay in week 3, which is why that figure is low. Please confirm receipt.

      Thandi Uddane
    means: { bake.1: 3000, bake.2: 2200, bake.3: 1800, bake.4: 2800 }
  - say: "Cut the shops by 200 and bake 3,200 for Elverley, both in week one."
    means: { shop-cut.1: 200, bake.1: 3200 }
  - after: ["Cut the shops' bake by 400 in week 2."]
    say: "Wrong week, sorry. Undo week 2 and take the 400 off week 3."
    means: { shop-cut.2: 0, shop-cut.3: 400 }
  - say: |
      Hi Lena,

      To build up frozen stock I need a little more room in week 0. Please take 400 off the shops that week (4,400 becomes 4,000), bake 1,800 ahead for the freezer in the same week, and hire three racks.

      I know the shops won't love it, but late November is the least painful time.

      Cheers,
      Thandi
    means: { shop-cut.0: 400, ahead.0: 1800, racks: 3 }
  - say: "Have the oven serviced in week four rather than week three."
    means: { service: 4 }
  - say: "Please pre-bake and freeze 1,000 for Elverley."
    means: { ahead.0: 1000 }
  - after: ["Book 2 racks and bake 1,200 ahead in week 0."]
    say: |
      Lena,

      A revision to my earlier note, as Tariq has asked for more in week 3. Please increase the week 0 bake-ahead from 1,200 to 1,600, and take the rack booking from two up to three so it all fits.

      Apologies for the churn,
      Thandi
    means: { ahead.0: 1600, racks: 3 }
  - say: "Weeks 2 and 3: bake 2,400 each for the hotel."
    means: { bake.2: 2400, bake.3: 2400 }
  - say: |
      Lena, I've told Tariq he'll get 3,200 in week 3. Of those, 1,000 will come out of the freezer, so here's what I need from you:

      - bake and freeze 1,000 in week 0
      - book two racks
      - bake 2,200 fresh for the hotel in week 3

      Is the cold store open on Tuesday mornings for collection?
    means: { ahead.0: 1000, racks: 2, bake.3: 2200 }
  - say: |
      Hi Lena,

      The hotel has signed for the first fortnight and will confirm the rest later. For now, please schedule 3,200 for them in the week of 30 November and 2,800 in the week of 7 December.

      Separately, please bring the oven service forward to 23 November, as I want it done whatever they decide.

      Thandi
    means: { bake.1: 3200, bake.2: 2800, service: 0 }
  - say: |
      Lena,

      I've checked the budget and storage is approved. Next steps for you:

      1. **Racks:** book one (600 pies).
      2. **Freezing:** bake three batches ahead in week 1.
      3. **Hotel bake:** 2,600 in week 1, in addition to those three batches.

      Could you let me have the cold store's booking reference afterwards?

      Thandi
    means: { racks: 1, ahead.1: 600, bake.1: 2600 }
notOrders:
  - "How many could we bake for the hotel in week 2 without overtime?"
  - "What would three racks cost for the month?"
  - "Don't move the service yet."
  - "If Tariq accepts, I'll probably want 1,200 baked ahead. I'll let you know."
  - "Thanks Lena, good to see the 2 racks booked and the service in week 0."
  - |
    Hi Lena,

    Before I commit to anything, could you sanity-check this scenario?

    | Week | Hotel bake |
    |---|---|
    | 1 | 3,200 |
    | 2 | 2,600 |
    | 3 | 2,400 |
    | 4 | 3,200 |

    It's only a draft, so please don't enter it. I just want to know whether the oven could take it.

    Thandi
  - "Saskia has given Keiko 6 hours' overtime in week 2, just so you know."
  - "Is the engineer free in week 4?"
  - "I'm wondering whether cutting the shops by 400 in week 3 would be so terrible."
  - "Suppose we froze 1,800 in week 0. Would the quality hold until the 14th?"
  - "Elverley have asked for up to 3,200 a week for four weeks. Nothing's decided."
  - "Hold off on booking racks until I've spoken to Declan."
  - |
    Lena,

    I'm weighing two approaches:

    A. Move the service to week 0 and bake 3,000 fresh in week 3.
    B. Leave the service, freeze 1,200 and book two racks.

    Which would you recommend, and what does each cost? I'll decide after lunch.

    Thandi
  - "Is 16 batches for the hotel in Christmas week even possible?"
  - "how many pies fit on a rack again"
  - "Did you already move the service to week 0, or is it still in week 3?"
  - "Last year we froze 600 and never used them."
  - "Please send me the oven capacity for weeks 0 to 4."
  - "Declan thinks we should bake 3,000 a week. I'm not convinced."
  - "There's no way I'm taking 600 off the shops in Christmas week."
  - |
    Hi Lena,

    Thank you for turning that round so fast. I've read your confirmation (3,000, 2,600, 2,400 and 3,000 for the hotel, with 1,200 frozen) and it all matches my notes. Nothing more needed from you today.

    Thandi
  - "What's the latest date we could book racks and still be sure of getting them?"
  - "Were we to put the service in week 4, how many batches would we lose?"
  - "We may end up needing a third rack, we may not. I'll know tomorrow."
  - "The shops need 5,000 in week 2, is that right?"
  - |
    Morning Lena. I'm standing in for Thandi on the Elverley enquiry and need some facts first:

    1. How many batches can we bake in a normal week?
    2. How much does the week 3 service take out?
    3. Could we bake ahead in week 0, and up to how many?
    4. What does the cold store charge per rack?

    No changes to the plan for now, please.
  - "Would 2 racks be enough for 1,400?"
  - "Tariq rang. He'd like 3,200 in week 3 but I told him I couldn't promise."
  - "hmm, 2800 a week might work, or maybe 2600. let me think"
  - "Can you price up baking 1,000 ahead? Just the cost, don't schedule it."
  - "Do not cut the shops' bake without checking with me."
  - |
    Lena, a heads-up only. I've asked Saskia whether the agency can cover week 3. If they can, I'll come back and ask you for 3,000 that week; if they can't, it'll be nearer 2,200. Please wait for my word before changing anything.
  - "Why is the service in week 3 in the first place?"
  - "Great work getting those 6 batches into the plan."
  - "How much flour would 12,000 extra pies take?"
