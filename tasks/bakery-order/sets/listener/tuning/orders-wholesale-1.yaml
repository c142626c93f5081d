# Model-written and model-labelled.
role: wholesale
orders:
  - say: "Tell Elverley 2,600 a week."
    means: { offer.1: 2600, offer.2: 2600, offer.3: 2600, offer.4: 2600 }
  - say: |
      Hi Declan,

      Lena and Saskia have confirmed what we can make. Please pass these figures to Tariq:

      | Week commencing | Pies |
      |---|---|
      | 30 Nov | 3,000 |
      | 7 Dec | 2,200 |
      | 14 Dec | 2,600 |
      | 21 Dec | 2,800 |
      | **Total** | **10,600** |

      Please also arrange delivery on our van each Monday.

      Thanks,
      Thandi
    means: { offer.1: 3000, offer.2: 2200, offer.3: 2600, offer.4: 2800, van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "Could you set up the van for the hotel deliveries?"
    means: { van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "Turn the hotel down please, nicely."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: |
      Declan,

      I know you were hoping for the full 3,200, but with Emeka away in week 2 and the oven service in week 3 we can't promise it. Please go back to Elverley with 2,800 for weeks 1 and 4, and 2,000 for weeks 2 and 3.

      Hold off on transport until they've replied. Do you think they'll push back?

      Thandi
    means: { offer.1: 2800, offer.2: 2000, offer.3: 2000, offer.4: 2800 }
  - after: ["Offer the hotel 2,400 in each of the four weeks."]
    say: "Correction: tell them 2,000 for week 2."
    means: { offer.2: 2000 }
  - say: "van for wks 1 and 2 pls"
    means: { van.1: 1, van.2: 1 }
  - say: "Offer Tariq 3k a week and put the drops on our van."
    means: { offer.1: 3000, offer.2: 3000, offer.3: 3000, offer.4: 3000, van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: |
      Hi Declan,

      I've looked at this from every angle, and even 1,600 a week would mean short-changing our own shops at their busiest time. Please let Tariq know that we won't be taking the order this year. Thank him for thinking of us and say we'd be glad to talk earlier next autumn.

      Sorry, I know you worked hard for this one.
      Thandi
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "Let the hotel know we can do two thousand in Christmas week."
    means: { offer.4: 2000 }
  - say: "Send Elverly these for weeks 1-4: 2800, 1800, 2200, 2400"
    means: { offer.1: 2800, offer.2: 1800, offer.3: 2200, offer.4: 2400 }
  - say: |
      Morning Declan,

      Tariq has accepted the quantities I sent him directly, so there's no need to go over those with him. What's left is transport. Please book our own van for these Mondays:

      - 30 November
      - 7 December
      - 14 December

      They're collecting the Christmas week order themselves.

      Cheers,
      Thandi
    means: { van.1: 1, van.2: 1, van.3: 1 }
  - after: ["Arrange the van for all four hotel deliveries."]
    say: "Cancel the van for week 4, they'll collect."
    means: { van.4: 0 }
  - say: "Say yes to the full 3,200 for all four weeks."
    means: { offer.1: 3200, offer.2: 3200, offer.3: 3200, offer.4: 3200 }
  - say: |
      Declan, two actions please:

      1. **Confirm to Elverley:** 2,400 mince pies per week for weeks 1–4 (9,600 in total).
      2. **Deliveries:** add the hotel to the Monday van run for the same four weeks.

      For background, Lena is freezing 1,200 in week 0 and Saskia has booked a temp for week 3, so these numbers are safe. Let me know what Tariq says.
    means: { offer.1: 2400, offer.2: 2400, offer.3: 2400, offer.4: 2400, van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "Quote them 2,200 for w/c 14 Dec, no sorry, 2,400."
    means: { offer.3: 2400 }
  - say: "Please book our van to Elverley for Monday 21st December."
    means: { van.4: 1 }
  - say: |
      Hello Declan,

      Could you send Tariq the following on my behalf?

      "We're pleased to offer 2,600 pies in the week of 30 November, 1,800 in the week of 7 December, 2,200 in the week of 14 December and 3,000 in the week of 21 December."

      If he asks for more, check with me before agreeing to anything.

      Thanks,
      Thandi
    means: { offer.1: 2600, offer.2: 1800, offer.3: 2200, offer.4: 3000 }
  - say: "go back to them with 2800 each week apart from week 3, thats 1600"
    means: { offer.1: 2800, offer.2: 2800, offer.3: 1600, offer.4: 2800 }
  - after: ["Tell Tariq we can do 3,000 in week 1."]
    say: "Make that 2,800, sorry."
    means: { offer.1: 2800 }
  - say: "We'll deliver ourselves rather than use a courier. Sort the van out for all four Mondays, would you?"
    means: { van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: |
      Hi Declan,

      Here's our answer for the hotel. Please relay the "We offer" column.

      | Week | They asked for | We offer |
      |---|---|---|
      | 1 | 3,200 | 3,200 |
      | 2 | 3,200 | 2,400 |
      | 3 | 3,200 | 2,600 |
      | 4 | 3,200 | 3,000 |

      It's 1,600 short of their maximum, but we can stand behind every pie. What would the van cost us if we did the deliveries?

      Thandi
    means: { offer.1: 3200, offer.2: 2400, offer.3: 2600, offer.4: 3000 }
  - say: "It's a no to Elverley. Can you tell Tariq today?"
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "Commit us to twelve batches a week with the hotel."
    means: { offer.1: 2400, offer.2: 2400, offer.3: 2400, offer.4: 2400 }
  - after: ["Offer Elverley 2,600 a week and arrange the van for each week."]
    say: |
      Declan, I'm afraid we have to pull out. The second oven is in a worse state than we thought.

      Please withdraw our offer for all four weeks and cancel all the van deliveries to the hotel. I'll ring Tariq later in the week to apologise in person.

      Thandi
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0, van.1: 0, van.2: 0, van.3: 0, van.4: 0 }
  - say: "Pass on 1,800 for the first two weeks and 2,600 for the last two, each week that is."
    means: { offer.1: 1800, offer.2: 1800, offer.3: 2600, offer.4: 2600 }
  - say: "Week 3: offer them 2000 and arange the van for that week."
    means: { offer.3: 2000, van.3: 1 }
  - say: |
      Dear Declan,

      Thanks for your patience. We can supply Elverley in three of the four weeks. Please tell them 2,800 in week 1, none in week 2, 2,400 in week 3 and 2,800 in week 4, and schedule the bakery van for weeks 1, 3 and 4.

      Week 2 is when we're a baker down, in case he asks.

      Regards,
      Thandi
    means: { offer.1: 2800, offer.2: 0, offer.3: 2400, offer.4: 2800, van.1: 1, van.3: 1, van.4: 1 }
  - after: ["Book the van for the hotel in week 1."]
    say: "And the other three weeks too."
    means: { van.2: 1, van.3: 1, van.4: 1 }
  - say: "Would you mind confirming 2,200 weekly with Mr Okendale?"
    means: { offer.1: 2200, offer.2: 2200, offer.3: 2200, offer.4: 2200 }
  - after: ["Please offer the hotel 2,800, 2,000, 2,000 and 2,600 for weeks 1 to 4."]
    say: |
      Hi Declan,

      Good news: the engineer can come in week 0, which frees the oven in week 3. Please tell Tariq that we're raising the week of 14 December from 2,000 to 2,800. The other weeks don't change.

      Thanks,
      Thandi
    means: { offer.3: 2800 }
  - say: "Don't send any figures yet, but do reserve the van for weeks 1 to 4."
    means: { van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "hotel offer: 30 Nov 2400, 7 Dec 1600, 14 Dec 2000, 21 Dec 2200. send it"
    means: { offer.1: 2400, offer.2: 1600, offer.3: 2000, offer.4: 2200 }
  - say: |
      Declan,

      Everything's lined up on the production side, so please close this out:

      - Week 1: offer 3,200
      - Weeks 2–3: offer 2,800 each
      - Week 4: offer 3,000
      - Transport: our van, every week

      Could you also find out which entrance their goods-in uses?

      T
    means: { offer.1: 3200, offer.2: 2800, offer.3: 2800, offer.4: 3000, van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "Put Elverley on the van from week two through to week four."
    means: { van.2: 1, van.3: 1, van.4: 1 }
notOrders:
  - "Would Tariq settle for 2,400 a week, do you reckon?"
  - "Is there room on the van on Mondays?"
  - "Don't tell the hotel anything yet."
  - |
    Hi Declan,

    Some questions before I decide on Elverley:

    1. Is 3,200 a week a firm requirement or a ceiling?
    2. What's the penalty if we deliver short?
    3. Could our van do all four deliveries, or would we need a courier?

    Thanks,
    Thandi
  - "If Saskia gets the temp I may have you offer 2,800 in week 3."
  - "Thanks for sending them the 2,600 a week and booking the van."
  - "I've already given Tariq the figures myself: 2800, 2000, 2400, 2600."
  - |
    Declan, for your eyes only, these are Lena's provisional numbers:

    | Week | Possible |
    |---|---|
    | 1 | 2,800 |
    | 2 | 1,800 |
    | 3 | 2,000 |
    | 4 | 2,600 |

    They may well change, so please don't share them with the hotel. How do you think they'd go down?
  - "what happens to the relationship if we turn them down"
  - "Half tempted to say no to the whole thing, half tempted to offer 2k a week. Ugh."
  - "How much does each van run to the hotel cost us?"
  - "Lena is baking 1,200 ahead in week 0, just so you're aware."
  - |
    Hi Declan,

    I haven't forgotten the hotel. I'm waiting for Saskia to confirm overtime, and depending on her answer we'll land somewhere between 2,200 and 3,000 a week. Once I know, I'll give you figures to pass on and we can talk about the van.

    Thandi
  - "Have you told them 3,000 for week 1?"
  - "No need to book the van until they've signed."
