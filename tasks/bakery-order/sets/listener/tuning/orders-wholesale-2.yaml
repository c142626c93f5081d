# Model-written and model-labelled.
role: wholesale
orders:
  - say: |
      Hi Declan,

      Lena and Saskia have confirmed capacity, so please go back to Tariq with these figures:

      | Week | Pies |
      |---|---|
      | w/c 30 Nov | 3,200 |
      | w/c 7 Dec | 2,600 |
      | w/c 14 Dec | 2,800 |
      | w/c 21 Dec | 3,000 |

      That's 11,600. Please also arrange for our van to deliver on each of the four Tuesdays.

      Thanks,
      Thandi
    means: { offer.1: 3200, offer.2: 2600, offer.3: 2800, offer.4: 3000, van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "Tell Elverley 3k a week."
    means: { offer.1: 3000, offer.2: 3000, offer.3: 3000, offer.4: 3000 }
  - say: "Could you put the hotel's deliveries on our own van?"
    means: { van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "Please let Tariq know, nicely, that we're turning it down."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "Van for weeks one and two only, please."
    means: { van.1: 1, van.2: 1 }
  - after: ["Offer the hotel 2,800 a week for all four weeks."]
    say: "Sorry, week 3 has to be 2,200. Please tell them."
    means: { offer.3: 2200 }
  - say: |
      Declan,

      They asked for 3,200 a week, which we can only meet at the start and the end. Please offer the full 3,200 for weeks 1 and 4, and 2,400 for weeks 2 and 3. You can explain that we have a baker away and an oven service.

      Hold off on transport until they've replied.

      Thandi
    means: { offer.1: 3200, offer.2: 2400, offer.3: 2400, offer.4: 3200 }
  - say: "pass on to tariq: 3000, 2600, 2200, 2800 for wks 1-4"
    means: { offer.1: 3000, offer.2: 2600, offer.3: 2200, offer.4: 2800 }
  - say: "Book the van for Elverley on Tuesday 15 December."
    means: { van.3: 1 }
  - say: "Say yes to the lot, 3,200 every week, and sort the van out."
    means: { offer.1: 3200, offer.2: 3200, offer.3: 3200, offer.4: 3200, van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: |
      Hello Declan,

      I've looked at this from every angle, and even 2,000 a week would mean shorting our own shops at Christmas. Please tell Elverley Hotels that we must decline the order this year. Do thank Tariq, and say we'd welcome an earlier conversation next autumn.

      Sorry, I know you worked hard on the lead.

      Thandi
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - after: ["Arrange the van for all four weeks."]
    say: "Cancel the van in Christmas week, they're collecting."
    means: { van.4: 0 }
  - say: "Let the hotel know we can do two thousand six hundred in the week of 7 December."
    means: { offer.2: 2600 }
  - say: "Quote them 2,400 a week. No, make it 2,600 a week."
    means: { offer.1: 2600, offer.2: 2600, offer.3: 2600, offer.4: 2600 }
  - say: |
      Hi Declan,

      Tariq has already accepted the quantities directly with me (3,000 a week), so there's no need to send him anything. What I need from you is the transport: please add Elverley to the Tuesday van run on 1, 8, 15 and 22 December.

      Will it all fit alongside the Pennywort trays?

      Thandi
    means: { van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "pls arange van delivries for the hotel, wks 2-4"
    means: { van.2: 1, van.3: 1, van.4: 1 }
  - say: "Offer 3,000 in each of the first three weeks and nothing in Christmas week."
    means: { offer.1: 3000, offer.2: 3000, offer.3: 3000, offer.4: 0 }
  - say: |
      Declan, two jobs please:

      1. Send Elverley our offer: week 1 2,800; week 2 2,800; week 3 2,000; week 4 3,200 (10,800 in all).
      2. Book our van for weeks 1, 2 and 3. I'm still thinking about how to handle week 4.

      Copy me in on his reply.
    means: { offer.1: 2800, offer.2: 2800, offer.3: 2000, offer.4: 3200, van.1: 1, van.2: 1, van.3: 1 }
  - after: ["Tell Tariq we can do 2,600 in week 4."]
    say: "Lena's found two more batches. Make that 3,000."
    means: { offer.4: 3000 }
  - say: "It's a no to Elverley. Would you break it to them?"
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "Give Tariq a figure of 12,000, split evenly over the four weeks."
    means: { offer.1: 3000, offer.2: 3000, offer.3: 3000, offer.4: 3000 }
  - say: |
      Good afternoon Declan,

      The plan is settled. We're freezing 1,200 in advance and have a temp for week 3, which lets us promise the following. Please pass it to the hotel today:

      - 30 November: 3,200 pies
      - 7 December: 3,000 pies
      - 14 December: 3,000 pies
      - 21 December: 2,800 pies

      The price is as they proposed. Does Tariq need it on headed paper?

      Best,
      Thandi
    means: { offer.1: 3200, offer.2: 3000, offer.3: 3000, offer.4: 2800 }
  - say: "No courier. Use the bakery van for every hotel delivery, please set it up."
    means: { van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - after: ["Book the van for the hotel deliveries."]
    say: "Elverley are sending their own lorry now, so cancel all the van runs."
    means: { van.1: 0, van.2: 0, van.3: 0, van.4: 0 }
  - say: "For week 1, offer them 3,200 and book the van."
    means: { offer.1: 3200, van.1: 1 }
  - say: |
      Declan,

      Please confirm the "Hotel" column below to Tariq. The other column is just for your information.

      | Week | Shops | Hotel |
      |---|---|---|
      | 1 | 4,600 | 3,000 |
      | 2 | 5,000 | 2,200 |
      | 3 | 4,800 | 2,400 |
      | 4 | 5,000 | 2,600 |

      Thandi
    means: { offer.1: 3000, offer.2: 2200, offer.3: 2400, offer.4: 2600 }
  - say: "Can you tell the hotel 2.8k weekly, apart from w/c 14 Dec which is 2k? Thanks."
    means: { offer.1: 2800, offer.2: 2800, offer.3: 2000, offer.4: 2800 }
  - after: ["Put the week 1 hotel delivery on the van."]
    say: "Do the same for week 2."
    means: { van.2: 1 }
  - after: ["Offer Elverley 3,000 a week."]
    say: |
      Hi Declan,

      I'm afraid I have to revise the middle fortnight, as the agency has let us down. Please tell Tariq:

      - Week 2: now 2,600 (was 3,000)
      - Week 3: now 2,400 (was 3,000)

      Please apologise on my behalf.

      Thandi
    means: { offer.2: 2600, offer.3: 2400 }
  - say: "Offer them 15 batches in week 1 and 12 in week 2."
    means: { offer.1: 3000, offer.2: 2400 }
  - say: |
      Hi Declan,

      We're on. Could you write to Tariq offering a steady 2,500 pies a week across the four weeks, 10,000 altogether? I'd rather promise that and hit it than stretch to 3,200.

      Please also reserve the van for those four weekly deliveries and let Yvonne know.

      Many thanks,
      Thandi
    means: { offer.1: 2500, offer.2: 2500, offer.3: 2500, offer.4: 2500, van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "Have our van take the hotel's pies in the first week and the last week."
    means: { van.1: 1, van.4: 1 }
  - say: "Go back to Elverley with 1,800 for week three."
    means: { offer.3: 1800 }
  - say: |
      Declan,

      Thanks for checking the van's capacity. As 3,200 fits in one load, please go ahead and schedule it for the hotel in the weeks of 14 and 21 December. Tariq is collecting the first two orders himself, so those need nothing from us.

      Thandi
    means: { van.3: 1, van.4: 1 }
  - say: "decline the hotel order pls, we cant fit it in"
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
notOrders:
  - "Would Tariq accept 2,400 in week 3, do you think?"
  - "How many pies does the van hold?"
  - "Don't send the hotel any figures yet."
  - "I've told Tariq myself that it's 3,000 a week. Just keeping you in the loop."
  - "If we turned them down, would they come back next year?"
  - |
    Hi Declan,

    For your eyes only, the draft looks like 3,200 / 2,600 / 2,400 / 3,000. Lena still has to check week 3, so please don't pass it on. From what you know of Elverley, is that likely to be enough for them?

    Thandi
  - "Thanks for sending over the 2,800 a week and booking the van."
  - "Is the van free on Tuesday 22 December?"
  - "Which is cheaper for four drops, our van or Fleetby?"
  - "Part of me wants to offer the full 3,200 and part of me wants to say no altogether."
  - |
    Declan,

    Before I decide, could you tell me:
    1. When does Tariq need an answer?
    2. Is there a minimum he'd accept per week?
    3. Could the van manage an extra stop on Tuesdays?

    Thanks,
    Thandi
  - "Lena is baking 3,000 for them in week 1, in case you were wondering."
  - "Once Saskia confirms the temp I may ask you to offer 3,000 for week 3. Not yet though."
  - "has the hotel replied to our figures"
  - "We're not turning Elverley down, I just need another day."
