# Model-written and model-labelled.
role: wholesale
orders:
  - say: |
      Hi Declan,

      Lena and Saskia have both signed off, so you can go back to Tariq with firm numbers:

      | Week commencing | Pies |
      |---|---|
      | 30 Nov | 3,000 |
      | 7 Dec | 2,400 |
      | 14 Dec | 2,200 |
      | 21 Dec | 2,800 |

      That's 10,400 against the 12,800 he asked for. Please also put the four Tuesday deliveries on our van.

      Thanks,
      Thandi
    means: { offer.1: 3000, offer.2: 2400, offer.3: 2200, offer.4: 2800, van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "Let Elverley know we're good for 2,600 a week."
    means: { offer.1: 2600, offer.2: 2600, offer.3: 2600, offer.4: 2600 }
  - say: "We'll deliver the hotel order ourselves. Get the van sorted, please."
    means: { van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "Give Tariq a polite no from us."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "quote em 2800/2200/2000/2800"
    means: { offer.1: 2800, offer.2: 2200, offer.3: 2000, offer.4: 2800 }
  - say: |
      Declan,

      I've gone round and round on this, and I can't find a way of supplying Elverley that doesn't either empty our own shops or cancel Emeka's leave. Even 2,000 a week is a stretch.

      Please ring Tariq today and decline the order, with my apologies. Do say that we'd love to be asked about Easter.

      Thandi
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - after: ["Offer the hotel 2,800 in each of the four weeks."]
    say: "Wait, week 3 has to be 2,000 because of the oven. Please tell them."
    means: { offer.3: 2000 }
  - say: "Van to Elverley on Tuesday 1st and Tuesday 8th December, please."
    means: { van.1: 1, van.2: 1 }
  - say: "Could you pass on to Tariq that he can have the whole 3,200 in Christmas week?"
    means: { offer.4: 3200 }
  - say: |
      Morning Declan,

      Two jobs for you:

      1. Confirm to the hotel 2,400 pies in weeks 1 and 2, rising to 3,000 in weeks 3 and 4.
      2. Book our van for weeks 1 to 3. Tariq has said he'll collect the last lot himself.

      Do you know whether they want the pies boxed in sixes or loose on trays?

      Best,
      Thandi
    means: { offer.1: 2400, offer.2: 2400, offer.3: 3000, offer.4: 3000, van.1: 1, van.2: 1, van.3: 1 }
  - say: "tel the hotel 2k a wk and arange the van"
    means: { offer.1: 2000, offer.2: 2000, offer.3: 2000, offer.4: 2000, van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - after: ["Please set up van deliveries to the hotel for all four weeks."]
    say: "Drop the van run on the 22nd, they're picking up that week."
    means: { van.4: 0 }
  - say: "Go back to them with 3,000 every week bar week 2, when it's 2,200."
    means: { offer.1: 3000, offer.2: 2200, offer.3: 3000, offer.4: 3000 }
  - say: |
      Hello Declan,

      Please send Tariq the following from me:

      > We're pleased to confirm 3,200 mince pies for the week of 30 November, 2,600 for the week of 7 December, 1,800 for the week of 14 December and 2,600 for the week of 21 December.

      If he asks about the dip, it's our annual oven service. Leave transport for now; I'm still comparing the van with a courier.

      Thandi
    means: { offer.1: 3200, offer.2: 2600, offer.3: 1800, offer.4: 2600 }
  - say: "Offer 2,400 for week 1, sorry, 2,600 for week 1, and 2,200 for week 2."
    means: { offer.1: 2600, offer.2: 2200 }
  - say: "Add an Elverley drop to the van's round in week three."
    means: { van.3: 1 }
  - say: |
      Hi Declan, thanks for checking the courier's rates. They're well above what our own van costs, so please arrange for the van to take the hotel's pies every Tuesday of the order (1, 8, 15 and 22 December).

      I've already given Tariq the quantities directly, 2,600 a week, so there's no need for you to contact him about those.
    means: { van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "Tell Tariq yes to the lot: 3,200, all four weeks."
    means: { offer.1: 3200, offer.2: 3200, offer.3: 3200, offer.4: 3200 }
  - say: "Please let the hotel know it's 2,500 a week for the first three weeks and nothing in Christmas week."
    means: { offer.1: 2500, offer.2: 2500, offer.3: 2500, offer.4: 0 }
  - say: |
      Declan,

      **Revised figures for Elverley**

      Moving the oven service has freed some capacity, so we can improve on our first offer:

      - Week 3: 3,000 (was 1,800)
      - Week 4: 2,800 (was 2,600)

      Please get these to Tariq this afternoon, before he fills the gap elsewhere.

      Thandi
    means: { offer.3: 3000, offer.4: 2800 }
  - after: ["Tell the hotel we can do 2,200 in week 2."]
    say: "Typo, that should've been 2,400."
    means: { offer.2: 2400 }
  - say: "Twelve batches a week is our answer. Pass it on to Elverley, in pies."
    means: { offer.1: 2400, offer.2: 2400, offer.3: 2400, offer.4: 2400 }
  - say: |
      Dear Declan,

      Having looked at ovens, staff and freezer space, I'm comfortable committing to two thousand eight hundred in the first week, two thousand in each of the middle two, and three thousand in the last. Would you put that to Mr Okendale as our firm offer?

      Please reserve the van for each of those weeks at the same time, as I know December slots go quickly.

      With thanks,
      Thandi Uddane
    means: { offer.1: 2800, offer.2: 2000, offer.3: 2000, offer.4: 3000, van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "van for wks 2-4 pls"
    means: { van.2: 1, van.3: 1, van.4: 1 }
  - after: ["Offer Elverley 2,400 a week and book the van for all four weeks."]
    say: "I'm afraid we have to pull out. Tell them we can't supply any of it, and cancel the van runs."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0, van.1: 0, van.2: 0, van.3: 0, van.4: 0 }
  - say: "For w/c 14 Dec, promise them 1,600 and send it on our van."
    means: { offer.3: 1600, van.3: 1 }
  - say: |
      Hi Declan,

      Please give the hotel the "To hotel" column and book the van as shown.

      | Week | Fresh | From freezer | To hotel | Our van? |
      |---|---|---|---|---|
      | 1 | 2,800 | 0 | 2,800 | Yes |
      | 2 | 2,200 | 400 | 2,600 | Yes |
      | 3 | 1,600 | 800 | 2,400 | Yes |
      | 4 | 2,800 | 0 | 2,800 | Yes |

      Be upfront with Tariq that some will have been frozen.

      Cheers,
      Thandi
    means: { offer.1: 2800, offer.2: 2600, offer.3: 2400, offer.4: 2800, van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "We're passing on the Elverley order. Can you break it to them?"
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "They wanted 3,200 but tell them 2,700 a week is our limit, and that's the offer."
    means: { offer.1: 2700, offer.2: 2700, offer.3: 2700, offer.4: 2700 }
  - say: |
      Declan, Tariq is chasing, so let's give him what we're sure of. Please confirm 3,000 for w/c 30 November and 2,200 for w/c 7 December, and line up the van for those two weeks.

      The second half depends on whether the engineer can move. It might be 2,800 a week, but keep that to yourself until I've heard.
    means: { offer.1: 3000, offer.2: 2200, van.1: 1, van.2: 1 }
notOrders:
  - "Do you reckon Tariq would settle for 2,400 a week?"
  - "How many pies fit in the van?"
  - "Don't say anything to the hotel yet, the 2,800 isn't firm."
  - "If Lena can't move the service we may have to turn them down."
  - "Thanks for getting the 2,600 a week over to Tariq and fixing the van."
  - |
    Hi Declan,

    For your eyes only, here's my working draft: 3,000 in week 1, 2,200 in week 2, 1,800 in week 3 and 2,800 in week 4. Saskia hasn't confirmed the hours, so it mustn't go to Elverley.

    You know them better than I do. Would such an uneven pattern put them off? And is the van free on all four Tuesdays?

    Thandi
  - "Lena has 2,400 a week on the bake plan now, fyi."
  - "what would the van cost us for weeks 1-4 vs a courier"
  - |
    Declan, some background questions before I decide:

    1. Is 3,200 a week a must-have or a ceiling?
    2. Is there a penalty if we promise 3,000 and deliver 2,800?
    3. Would saying no hurt the rest of our business with them?

    Thanks, T
  - "Part of me wants to offer them 3k a week and hope for the best. Need to sleep on it."
