# Model-written and model-labelled.
role: wholesale
orders:
  - say: |
      Hi Declan,

      I've been through capacity with Lena and Saskia, and this is what we can stand behind. Please send it to Tariq today.

      | Week commencing | Pies |
      |---|---|
      | 30 Nov | 3,000 |
      | 7 Dec | 2,200 |
      | 14 Dec | 2,400 |
      | 21 Dec | 2,800 |

      That's 10,400 of the 12,800 they asked for. Please also book our van for all four Tuesdays.

      Thanks,
      Thandi
    means: { offer.1: 3000, offer.2: 2200, offer.3: 2400, offer.4: 2800, van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "Tell Elverley 2.4k a week."
    means: { offer.1: 2400, offer.2: 2400, offer.3: 2400, offer.4: 2400 }
  - say: "Could you sort the van for the hotel drops?"
    means: { van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "Please let Tariq know we'll have to pass this year."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: |
      Declan,

      I know you were hoping for the full 3,200, but with Emeka away and the oven service we can't do it every week. Please go back to the hotel with 3,200 for the first and last weeks, and 2,000 for each of the two in between.

      Leave the van until they've said yes. Do you think they'll go for it?

      Thandi
    means: { offer.1: 3200, offer.2: 2000, offer.3: 2000, offer.4: 3200 }
  - after: ["Offer the hotel 2,600 for week 3."]
    say: "Sorry Declan, 2,200. Lena's just rechecked."
    means: { offer.3: 2200 }
  - say: "van to elverley on the 1st and 8th dec pls"
    means: { van.1: 1, van.2: 1 }
  - say: "Quote them 2800, 2000, 2600 and 3000 for weeks 1 to 4."
    means: { offer.1: 2800, offer.2: 2000, offer.3: 2600, offer.4: 3000 }
  - say: |
      Morning Declan,

      Tariq has accepted the 2,600 a week directly with me, so there's no need to pass anything on. What's left is transport.

      Please put Elverley on our van's run on Tuesday 1, 8, 15 and 22 December, and ask the driver to use the goods entrance.

      Will it all fit alongside the café orders?

      Best,
      Thandi
    means: { van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "Say yes to the lot, 3,200 in all four weeks."
    means: { offer.1: 3200, offer.2: 3200, offer.3: 3200, offer.4: 3200 }
  - after: ["Book the van for all four hotel deliveries."]
    say: "They're collecting in Christmas week, so cancel the van for that one."
    means: { van.4: 0 }
  - say: "plase tell the hotle we can do 1800 in week two"
    means: { offer.2: 1800 }
  - say: |
      Hi Declan,

      I've thought hard about Elverley and the answer has to be no. Even 2,000 a week would mean shorting our own shops or working the team into the ground.

      Please ring Tariq and decline the order, as warmly as you can, and say we'd love to be asked earlier next year.

      I'm sorry, I know how much work you put in.

      Thandi
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "Offer 3,000 a week but only 2,200 in w/c 14 Dec, and get the van booked for each week."
    means: { offer.1: 3000, offer.2: 3000, offer.3: 2200, offer.4: 3000, van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "Give Tariq 2,400 for Christmas week, no wait, 2,600."
    means: { offer.4: 2600 }
  - say: |
      Hello Declan,

      Two things, please:

      1. Confirm these quantities to Elverley: week 1, 2,600; week 2, 2,600; week 3, 1,800; week 4, 2,400.
      2. Arrange our van for weeks 1, 2 and 3. I'm still checking on a driver for week 4, so leave that open.

      For your own information, about 1,200 of the pies will be baked ahead and frozen.

      Regards,
      Thandi
    means: { offer.1: 2600, offer.2: 2600, offer.3: 1800, offer.4: 2400, van.1: 1, van.2: 1, van.3: 1 }
  - say: "We'll deliver week 3 ourselves. Put it on the Tuesday van."
    means: { van.3: 1 }
  - after: ["Tell the hotel 2,800 a week for all four weeks."]
    say: |
      Declan,

      A correction, and I hope it reaches you in time. I'd overlooked Emeka's leave, so we can't make 2,800 in the week of 7 December. Please tell Tariq that week will be 2,000.

      The other three are unaffected. Do pass on my apologies.

      Thandi
    means: { offer.2: 2000 }
  - say: "Would you let the hotel know that we can supply two thousand pies in each of the four weeks?"
    means: { offer.1: 2000, offer.2: 2000, offer.3: 2000, offer.4: 2000 }
  - say: "Pass on to Tariq: wk1 3200, wk2 2400, nothing in wk3, wk4 3000."
    means: { offer.1: 3200, offer.2: 2400, offer.3: 0, offer.4: 3000 }
  - say: |
      Hi Declan,

      Lena has scheduled 14 batches a week for the first fortnight of the order and 12 a week for the second. In pies that is:

      - Weeks 1 and 2: 2,800 each
      - Weeks 3 and 4: 2,400 each

      Please put those numbers to Elverley as a firm offer at the usual wholesale price, and tell me what they say.

      Cheers,
      Thandi
    means: { offer.1: 2800, offer.2: 2800, offer.3: 2400, offer.4: 2400 }
  - say: "Book the van every week bar the first."
    means: { van.2: 1, van.3: 1, van.4: 1 }
  - after: ["Please offer Elverley 2,200 a week."]
    say: "And set up the van deliveries for them while you're at it."
    means: { van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "Turn Elverley down, Declan. We haven't the ovens."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: |
      Declan, here is the final schedule. Please share the quantities with the hotel and book the transport shown.

      | Delivery day | Quantity | Transport |
      |---|---|---|
      | Tue 1 Dec | 2,400 | Our van |
      | Tue 8 Dec | 1,600 | Our van |
      | Tue 15 Dec | 2,000 | Our van |
      | Tue 22 Dec | 3,000 | Our van |

      Production and staffing are already in place. Thanks for your patience today.

      Thandi
    means: { offer.1: 2400, offer.2: 1600, offer.3: 2000, offer.4: 3000, van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "For the week of 30 November you can promise them 3k. Please do that today."
    means: { offer.1: 3000 }
  - after: ["Arrange the van for the Elverley deliveries, weeks 1 to 4."]
    say: "Call off all the van runs, the hotel is sending its own lorry."
    means: { van.1: 0, van.2: 0, van.3: 0, van.4: 0 }
  - say: |
      Hi Declan,

      You asked for a number you could take to Tariq. It's 2,600 a week, flat, for the four weeks from 30 November. Please send that over now.

      If he pushes for 3,200, don't agree to anything; just refer him to me. I'd rather deliver in full on a smaller figure.

      Thanks,
      Thandi
    means: { offer.1: 2600, offer.2: 2600, offer.3: 2600, offer.4: 2600 }
  - say: "Go back to them with 2,800 rather than 2,400 for weeks three and four."
    means: { offer.3: 2800, offer.4: 2800 }
  - say: "Need the van for the hotel on Tues 22nd Dec, can you book it?"
    means: { van.4: 1 }
  - after: ["Tell Tariq 3,000 for week 1 and 2,000 for week 2."]
    say: "Week 1 should have read 3,200, please correct it with him."
    means: { offer.1: 3200 }
  - say: |
      Good afternoon Declan,

      Good news: moving the oven service has freed up week 3. Could you please:

      * tell Elverley that we can now supply 3,000 in w/c 14 December, up from 1,800
      * make sure the van is booked for that Tuesday's delivery

      There's no change to the other weeks.

      Thank you,
      Thandi
    means: { offer.3: 3000, van.3: 1 }
  - say: "2200/wk to the hotel, on our van. Let them know and set it up."
    means: { offer.1: 2200, offer.2: 2200, offer.3: 2200, offer.4: 2200, van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "Offer them 10,000 altogether, split evenly over the four weeks."
    means: { offer.1: 2500, offer.2: 2500, offer.3: 2500, offer.4: 2500 }
  - say: |
      Declan,

      Please send Tariq the following from me:

      "Thank you for your enquiry. We can supply 2,800 mince pies in the week of 30 November, 2,200 in the week of 7 December, 2,600 in the week of 14 December and 2,600 in Christmas week."

      We can talk about delivery once he has answered.

      Thandi
    means: { offer.1: 2800, offer.2: 2200, offer.3: 2600, offer.4: 2600 }
notOrders:
  - "Do you think Tariq would settle for 2,400 a week?"
  - "How many pies does the van hold?"
  - "Don't give the hotel any figures yet."
  - "If Lena can't find the oven time we may have to turn them down."
  - "Thanks for sending the 2,600 a week over, and for sorting the van."
  - |
    Hi Declan,

    For your eyes only, this is where my thinking has got to:

    | Week | Possible quantity |
    |---|---|
    | 1 | 3,000 |
    | 2 | 2,000 |
    | 3 | 2,200 |
    | 4 | 2,800 |

    It isn't ready to go to Elverley. How do you think they would react to the dip in the middle?

    Thandi
  - "Lena has 2,800 scheduled for week 1, in case you were wondering."
  - "is the van free on tues 15th?"
  - |
    Declan,

    Before I decide, could you tell me:

    1. Is 3,200 a week a hard requirement, or a ceiling?
    2. What would four van runs to the hotel cost us?
    3. Would saying no damage the relationship?

    Thanks,
    Thandi
  - "I spoke to Tariq myself and gave him 2,200 a week, so that's dealt with."
  - "Part of me wants to say yes to all 3,200 and worry later. Probably unwise."
  - "We're not turning them down, I just need another day on the numbers."
