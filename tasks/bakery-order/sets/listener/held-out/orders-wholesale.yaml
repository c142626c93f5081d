# Model-written and model-labelled.
role: wholesale
orders:
  - say: |
      Hi Declan,

      Lena has confirmed what we can bake. Please send Tariq these figures:

      | Week commencing | Pies |
      |---|---|
      | 30 Nov | 3,000 |
      | 7 Dec | 2,400 |
      | 14 Dec | 2,200 |
      | 21 Dec | 2,800 |

      That's 10,400 in total. Please also book our van for all four Tuesday deliveries.

      Thanks,
      Thandi
    means: { offer.1: 3000, offer.2: 2400, offer.3: 2200, offer.4: 2800, van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "tell elverley 2.6k a week"
    means: { offer.1: 2600, offer.2: 2600, offer.3: 2600, offer.4: 2600 }
  - say: "Could you set up the hotel deliveries on our own van?"
    means: { van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "Please let Tariq know, nicely, that we're passing on the order this year."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - after: ["Offer the hotel 2800 in week 3."]
    say: "Scratch that, I forgot the oven service. Tell them 1600."
    means: { offer.3: 1600 }
  - say: |
      Declan,

      I know you were hoping for the full 3,200, but I won't promise what we can't make. Please go back to Elverley with 2,800 for each of the first two weeks, 1,800 for the service week (week 3) and 2,600 for Christmas week.

      Leave the van until they've accepted. How quickly does Tariq usually reply?

      Thandi
    means: { offer.1: 2800, offer.2: 2800, offer.3: 1800, offer.4: 2600 }
  - say: "Van to Elverley in weeks 1 and 3 pls"
    means: { van.1: 1, van.3: 1 }
  - say: "Quote them two thousand for w/c 7 Dec."
    means: { offer.2: 2000 }
  - say: |
      Hi Declan,

      Two jobs for today:

      1. Confirm to the hotel that we'll supply 2,200 pies a week for all four weeks (8,800 in total).
      2. Put their drop on the van for Tuesday 1 December and Tuesday 8 December. I'll come back to you on the later two.

      Many thanks.
    means: { offer.1: 2200, offer.2: 2200, offer.3: 2200, offer.4: 2200, van.1: 1, van.2: 1 }
  - after: ["Book the van for the hotel, all four weeks."]
    say: "Cancel the Christmas week run, they'll collect that one."
    means: { van.4: 0 }
  - say: "Pass on to Tariq: 3200, 2600, 2000, 3000 for weeks 1 to 4."
    means: { offer.1: 3200, offer.2: 2600, offer.3: 2000, offer.4: 3000 }
  - say: "Offer 2400 for week 1, sorry 2600, and book the van for that week."
    means: { offer.1: 2600, van.1: 1 }
  - say: |
      Declan,

      I've looked at this from every angle. With the oven service, Emeka's leave and the shops at their busiest, even 1,500 a week would put our regulars at risk. Please decline the Elverley order in full, and say we'd be glad to talk about Easter.

      I'm sorry, I know you worked hard for this one.
      Thandi
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "plese tell the hotle we can do 3000 in xmas week"
    means: { offer.4: 3000 }
  - say: "Say yes to the full 3,200 every week and get the van sorted."
    means: { offer.1: 3200, offer.2: 3200, offer.3: 3200, offer.4: 3200, van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: |
      Hello Declan,

      Good news, the engineer has moved, which frees up the oven. Please give Tariq these revised quantities:

      - Week 3: 2,800 (up from 1,600)
      - Week 4: 2,400 (down from 2,600)

      Will he need it in writing from me as well?
    means: { offer.3: 2800, offer.4: 2400 }
  - after: ["Tell Tariq 2000 for week 1."]
    say: "Same figure for the other three weeks, please."
    means: { offer.2: 2000, offer.3: 2000, offer.4: 2000 }
  - say: "Would you book the Tuesday van for Elverley in the week of 14 December?"
    means: { van.3: 1 }
  - say: "Give the hotel 2,800 a week, apart from week 2 where it's 2,200."
    means: { offer.1: 2800, offer.2: 2200, offer.3: 2800, offer.4: 2800 }
  - say: |
      Hi Declan,

      Tariq has accepted the 2,400 a week I sent him directly, so you needn't do anything about quantities. What's left is transport. A courier would eat the margin, so please arrange for our van to take the pies each Tuesday, weeks 1 to 4.

      Thandi
    means: { van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - after: ["Please arrange van deliveries to the hotel for weeks 1 and 2."]
    say: "Call off both of those van runs."
    means: { van.1: 0, van.2: 0 }
  - say: "Let Elverley know it's 1800 for weeks one and two and nothing for three and four."
    means: { offer.1: 1800, offer.2: 1800, offer.3: 0, offer.4: 0 }
  - say: |
      Declan, please put this to the hotel as our firm offer, and book the van where shown.

      | Week | They asked | We offer | Our van |
      |---|---|---|---|
      | 1 | 3,200 | 3,200 | Yes |
      | 2 | 3,200 | 2,600 | Yes |
      | 3 | 3,200 | 2,000 | Yes |
      | 4 | 3,200 | 2,400 | Yes |

      If he pushes for more, refer him to me.
    means: { offer.1: 3200, offer.2: 2600, offer.3: 2000, offer.4: 2400, van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "It's a no to Elverley. Can you break it to them?"
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - after: ["Send the hotel 3000 / 2400 / 2000 / 2600 for the four weeks."]
    say: "The last one should have been 2800, please correct it with them."
    means: { offer.4: 2800 }
notOrders:
  - "Do you think Tariq would settle for 2400 a week?"
  - "Don't give the hotel any numbers yet."
  - "How many pies fit in the van?"
  - "I've already told Tariq 2,600 a week myself, so this is just FYI."
  - |
    Hi Declan,

    For your eyes only, this is where the draft stands: 3,000 / 2,400 / 1,800 / 2,800. Lena hasn't checked it, so please keep it away from the hotel. How do you think they would react to the dip in week 3?

    Thandi
  - "What would happen to the relationship if we turned them down?"
  - "Thanks for booking the van for all four Tuesdays."
  - "If Lena can find the oven time we could maybe offer 3000 in week 1."
  - "is the van free on 22 dec?"
  - "Lena's baking 2200 for the hotel in week 2."
  - |
    Declan, a few things I need to understand first:

    1. Is 3,200 a week a minimum or a ceiling?
    2. Is there a penalty if we offer 2,800 and deliver less?
    3. What would a courier cost compared with our van?

    I'll decide once I have your answers.
  - "Hold fire on the van until they've signed."
  - "Part of me wants to say no to the whole thing. I'll sleep on it."
  - "Did you send Tariq the 2000 for week 3?"
  - "Glad to hear they took the 2,800 a week. Well done."
