# Model-written and model-labelled.
role: wholesale
orders:
  - say: |
      Hi Declan,

      I've been through capacity with Lena and Saskia. We can't reach the 3,200 a week that Elverley asked for, but we can get close. Please give Tariq these figures:

      1. w/c 30 Nov: 3,000
      2. w/c 7 Dec: 2,600
      3. w/c 14 Dec: 2,400
      4. w/c 21 Dec: 3,000

      That's 11,000 in total. Please also book our van for all four Tuesday deliveries.

      Thanks
    means: { offer.1: 3000, offer.2: 2600, offer.3: 2400, offer.4: 3000, van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "Tell Elverley 2.8k a week."
    means: { offer.1: 2800, offer.2: 2800, offer.3: 2800, offer.4: 2800 }
  - say: |
      Declan,

      Please send the hotel the "Offer" column below. The other columns are for you only.

      | Week | Fresh | From freezer | Offer |
      |---|---|---|---|
      | 1 | 3,200 | 0 | 3,200 |
      | 2 | 2,400 | 400 | 2,800 |
      | 3 | 1,800 | 800 | 2,600 |
      | 4 | 3,000 | 0 | 3,000 |

      I haven't decided between the van and a courier yet. What does Fleetby charge per drop?
    means: { offer.1: 3200, offer.2: 2800, offer.3: 2600, offer.4: 3000 }
  - say: "Could you set up the van for the hotel deliveries?"
    means: { van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: |
      Dear Declan,

      I've looked at this from every side, and we can't supply Elverley without shorting our own shops or breaking a promise to Emeka. Even 2,000 a week would be a stretch.

      Please let Tariq know today that we're declining the order, so that he has time to find someone else. Do thank him, and say that we'd like to be asked next year.

      Kind regards
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "pass on to tariq pls: 3200, 2400, 2200, 3000 for wks 1-4"
    means: { offer.1: 3200, offer.2: 2400, offer.3: 2200, offer.4: 3000 }
  - say: |
      Hi Declan,

      I've agreed the quantities with Tariq directly (2,800 a week), so there's nothing for you to pass on. What's left is transport.

      Please put the Elverley drop on our own van on Tuesday 1, Tuesday 8 and Tuesday 15 December. The hotel will collect in Christmas week.

      Will 2,800 boxed pies fit alongside the usual load?

      Cheers
    means: { van.1: 1, van.2: 1, van.3: 1 }
  - after: ["Offer the hotel 3000 a week for the four weeks."]
    say: "Correction: tell them week 3 is 2,400."
    means: { offer.3: 2400 }
  - after: ["Please tell Tariq 2,800 / 2,400 / 2,000 / 2,800."]
    say: |
      Declan, good news.

      The engineer can service the oven in November, and Saskia has got the temp, so we have more room in the middle of the month than I thought.

      Please go back to Tariq with two improved figures:
      - Week 2: 2,600 (was 2,400)
      - Week 3: 3,200 (was 2,000)

      Let me know how he takes it.
    means: { offer.2: 2600, offer.3: 3200 }
  - say: "It's a no to Elverley, I'm afraid. Please let them know."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: |
      Hello Declan,

      Everything is now lined up on the production side, so we can say yes in full. Two things for you:

      **1. Confirm to the hotel.** 3,200 pies in each of the four weeks, 12,800 overall, at the price already quoted.

      **2. Deliveries.** Use the bakery van on its Tuesday run, every week.

      Please keep our costs and other customers' terms out of the conversation.

      Many thanks
    means: { offer.1: 3200, offer.2: 3200, offer.3: 3200, offer.4: 3200, van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "Van for weeks 2 and 4 please."
    means: { van.2: 1, van.4: 1 }
  - say: |
      Hi Declan,

      Tariq is chasing, and I can give him half an answer. Please tell him that we commit to 3,000 for the week of 30 November and 2,600 for the week of 7 December, and book the van for those two deliveries.

      The last two weeks depend on the engineer. They could be anywhere from 1,800 to 3,000, so please don't quote him anything for those.

      Thanks
    means: { offer.1: 3000, offer.2: 2600, van.1: 1, van.2: 1 }
  - after: ["Book the van for all four hotel deliveries."]
    say: "Cancel the van for Christmas week, they're collecting."
    means: { van.4: 0 }
  - say: |
      Declan,

      Here is the wording I'd like you to send to Elverley this morning:

      > We are pleased to offer 2,600 mince pies a week for the weeks commencing 30 November, 7 December and 21 December, and 1,800 for the week commencing 14 December.

      If he asks why the third week is lower, it's our annual oven service. Copy me in on his reply, please.
    means: { offer.1: 2600, offer.2: 2600, offer.3: 1800, offer.4: 2600 }
  - say: "Offer them three thousand a week and put it all on our van."
    means: { offer.1: 3000, offer.2: 3000, offer.3: 3000, offer.4: 3000, van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: |
      Good afternoon Declan,

      Please confirm this schedule with Tariq and arrange the van where it's shown.

      | Delivery | Pies | Transport |
      |---|---|---|
      | Tue 1 Dec | 2,800 | Our van |
      | Tue 8 Dec | 2,200 | Our van |
      | Tue 15 Dec | 2,600 | Hotel collects |
      | Tue 22 Dec | 3,200 | Our van |

      Lena already has the bake on her plan. Could you ask him for a purchase order number too?

      Regards
    means: { offer.1: 2800, offer.2: 2200, offer.3: 2600, offer.4: 3200, van.1: 1, van.2: 1, van.4: 1 }
  - say: "Let Tariq know we can do 2,600 in Christmas week, sorry, 2,800."
    means: { offer.4: 2800 }
  - say: |
      Hi Declan,

      Thanks for getting the courier's price. At that rate it isn't worth it, when our own van passes the hotel on Tuesdays anyway.

      Please go ahead and add Elverley to the van's round for the whole four weeks of the order, and let Yvonne know about the extra stop.

      I'll send you the quantities when Lena has confirmed them.

      Best
    means: { van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "Quote the hotel 2400 for each of the first two weeks and 2000 for each of the last two."
    means: { offer.1: 2400, offer.2: 2400, offer.3: 2000, offer.4: 2000 }
  - after: ["Tell the hotel 2,600 a week and book the van for all four weeks."]
    say: |
      Declan,

      I'm sorry to do this. The engineer has found a fault that will have one oven out for most of December, and we'll barely cover the shops.

      1. Please tell Tariq that we have to withdraw from the whole order.
      2. Cancel all four van deliveries.

      I'll ring him myself later to apologise, but he should hear straight away.
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0, van.1: 0, van.2: 0, van.3: 0, van.4: 0 }
  - say: "pls arange the van to Elverley on tues 15 dec"
    means: { van.3: 1 }
  - say: |
      Hello Declan,

      Lena can give us 15 batches for the hotel in week 1, 12 in week 2, 13 in week 3 and 14 in week 4. At 200 a batch that's 3,000, 2,400, 2,600 and 2,800 pies.

      Would you put those to Tariq as our firm offer? If he pushes for more, don't agree to anything; just bring it back to me.

      Thank you,
      Thandi's assistant
    means: { offer.1: 3000, offer.2: 2400, offer.3: 2600, offer.4: 2800 }
  - after: ["Do you think the hotel would accept 2,500 a week?"]
    say: "OK, offer them that."
    means: { offer.1: 2500, offer.2: 2500, offer.3: 2500, offer.4: 2500 }
  - say: |
      Hi Declan,

      **Decision:** we take three of the four weeks.

      Please tell Elverley that we can supply 3,000 pies in each of weeks 1, 2 and 4, and none at all in week 3, when the oven is being serviced. They'll need another supplier for that week.

      Book the van for the three weeks that we're supplying.

      Thanks for handling the awkward part.
    means: { offer.1: 3000, offer.2: 3000, offer.3: 0, offer.4: 3000, van.1: 1, van.2: 1, van.4: 1 }
  - say: "Tell them yes, the full 3,200 every week."
    means: { offer.1: 3200, offer.2: 3200, offer.3: 3200, offer.4: 3200 }
  - say: |
      Morning Declan,

      A summary of where things stand: Saskia has the overtime on the rota, Lena is freezing 1,200 in the week of 23 November, and two racks are booked.

      On that basis, please offer the hotel 11,600 pies, split evenly over the four weeks (2,900 each). Mention that some will have been frozen. Hold off on the van until he has accepted.

      Best wishes
    means: { offer.1: 2900, offer.2: 2900, offer.3: 2900, offer.4: 2900 }
  - say: "w/c 7 Dec: give Tariq a figure of 2200 and book the van that week"
    means: { offer.2: 2200, van.2: 1 }
  - after: ["Offer Elverley 3,000 in every week."]
    say: |
      Hi Declan,

      I've just learned that Emeka was promised the week of 7 December off, which takes three batches out of that week.

      Please tell Tariq that the second delivery will be 2,400 and not 3,000, with my apologies. While you're at it, please get the van booked for all four Tuesdays, as I forgot to ask earlier.

      Thanks
    means: { offer.2: 2400, van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "Please turn the hotel down politely."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
notOrders:
  - "Would Tariq settle for 2,600 a week, do you think?"
  - "Is there room on the van on Tuesdays for 3,000 pies?"
  - "Don't give the hotel any numbers yet."
  - "If Lena can't find the hours we may have to turn them down."
  - "Thanks for passing on the 2,800 a week and sorting the van."
  - "FYI, Lena has put 3,000 on the bake plan for week 1."
  - "whats the courier cost vs our van"
  - "I've already told Tariq 2,400 for week 3 myself, so you needn't."
  - "When does Elverley need our answer by?"
  - |
    Hi Declan,

    Before I reply to Elverley, could you fill me in on a few things?

    1. Is 3,200 a week a firm requirement or a ceiling?
    2. Would they take pies that have been frozen?
    3. Could the van do all four Tuesdays, or would we need a courier?

    Thanks
  - |
    Declan,

    For your eyes only, and not to go to Tariq until I say so, these are my working figures:

    | Week | Pies |
    |---|---|
    | 1 | 3,000 |
    | 2 | 2,400 |
    | 3 | 2,200 |
    | 4 | 3,000 |

    How do you think he'd react?
  - |
    Hello Declan,

    Thank you for letting me know that Tariq has accepted 3,000 / 2,600 / 2,600 / 3,000 and that the van is booked for each Tuesday. I've put it all in my handover note for Thandi. Nothing further is needed.

    Best wishes
  - |
    Declan, I'm torn. We could offer 2,000 a week with no overtime at all, or stretch to 3,000 with the temp and the freezer, or just say no and have a calm December. What would turning them down do to our chances next year? I'll decide tomorrow.
  - |
    Hi Declan,

    A heads-up that once Saskia confirms the overtime, I expect to ask you to offer about 2,800 a week and to book the van. She hasn't confirmed yet, so please sit tight for now.

    Cheers
  - "Did the hotel really take only 1,500 a week from their last supplier?"
