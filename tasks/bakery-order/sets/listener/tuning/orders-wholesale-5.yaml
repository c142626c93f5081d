# Model-written and model-labelled.
role: wholesale
orders:
  - say: |
      Hi Declan,

      Lena and Saskia have both confirmed, so you can go back to Tariq with firm numbers:

      | Week | Pies |
      |---|---|
      | w/c 30 Nov | 2,800 |
      | w/c 7 Dec | 2,200 |
      | w/c 14 Dec | 2,400 |
      | w/c 21 Dec | 2,600 |

      That's 10,000 of the 12,800 he asked for. Please also book our van for all four Tuesdays.

      Thandi
    means: { offer.1: 2800, offer.2: 2200, offer.3: 2400, offer.4: 2600, van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "Let Elverley know we're good for 2,400 a week."
    means: { offer.1: 2400, offer.2: 2400, offer.3: 2400, offer.4: 2400 }
  - say: "We'll deliver it ourselves. Get the van lined up."
    means: { van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "It's a no to the hotel, I'm afraid. Break it to them gently."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - after: ["Offer Tariq 2,600 for week 3."]
    say: "Oops, typo. 2,000."
    means: { offer.3: 2000 }
  - say: |
      Declan,

      I know you were hoping for the full 3,200, but with Emeka away and the oven service we'd only let them down. Please tell the hotel we can supply 3,000 in the first and last weeks and 2,000 in the two middle ones.

      Leave transport for now, as they may want to collect.

      Thanks,
      Thandi
    means: { offer.1: 3000, offer.2: 2000, offer.3: 2000, offer.4: 3000 }
  - say: "van for 8 and 15 dec pls"
    means: { van.2: 1, van.3: 1 }
  - say: "Quote them 2600/1800/2200/2600 for the four weeks."
    means: { offer.1: 2600, offer.2: 1800, offer.3: 2200, offer.4: 2600 }
  - say: |
      Morning Declan. Two jobs for you:

      1. Confirm to Elverley that we'll take the whole order, 3,200 pies in each of the four weeks.
      2. Put the hotel on the van's Tuesday run for weeks 1 to 3. They're collecting in Christmas week.

      Could you find out which entrance they want us to use?
    means: { offer.1: 3200, offer.2: 3200, offer.3: 3200, offer.4: 3200, van.1: 1, van.2: 1, van.3: 1 }
  - say: "Could you pass on to Tariq that Christmas week will be 2,800?"
    means: { offer.4: 2800 }
  - after: ["Book the van for all four weeks."]
    say: "They'll fetch the last lot themselves, so cancel the van in week 4."
    means: { van.4: 0 }
  - say: "tell teh hotel 2k a week and sort the van"
    means: { offer.1: 2000, offer.2: 2000, offer.3: 2000, offer.4: 2000, van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: |
      Dear Declan,

      I've been over it every way I can. Even 2,000 a week would mean shorting our own shops in their best month, and the price doesn't justify it.

      Please decline Elverley's order in full, thank Tariq for thinking of us, and say we'd welcome a conversation about Easter.

      Thandi
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "Offer 2,800 a week, except week 2 where it's 1,600."
    means: { offer.1: 2800, offer.2: 1600, offer.3: 2800, offer.4: 2800 }
  - say: "Tell them 2,400 for week 1, sorry, 2,600 for week 1, and 2,000 for week 2."
    means: { offer.1: 2600, offer.2: 2000 }
  - say: |
      Hi Declan,

      Please send the hotel the "Offer" figures. The split is for your information and needn't go to them.

      | Week | Fresh | From freezer | Offer |
      |---|---|---|---|
      | 1 | 2,800 | 0 | 2,800 |
      | 2 | 1,800 | 800 | 2,600 |
      | 3 | 2,000 | 400 | 2,400 |
      | 4 | 2,600 | 0 | 2,600 |

      Let me know what he says.
    means: { offer.1: 2800, offer.2: 2600, offer.3: 2400, offer.4: 2600 }
  - say: "Please arrange our van for the first hotel delivery only, Tuesday 1 December."
    means: { van.1: 1 }
  - say: "Go back to Tariq with eleven batches a week, all four weeks."
    means: { offer.1: 2200, offer.2: 2200, offer.3: 2200, offer.4: 2200 }
  - after: ["Tell the hotel we can do 2,600 in every week."]
    say: |
      Declan, I need to revise one figure, with apologies. The engineer can't move the service after all, so week 3 is tighter than I thought.

      Please tell Tariq that w/c 14 December will be 1,800, not 2,600. He needn't hear anything new about the other weeks.
    means: { offer.3: 1800 }
  - say: "Nothing for them in week 2, 3,000 in each of the other three. Please let the hotel know."
    means: { offer.1: 3000, offer.2: 0, offer.3: 3000, offer.4: 3000 }
  - after: ["Is the van free on those four Tuesdays?"]
    say: "Perfect, book it for all of them."
    means: { van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: |
      Declan, good news: Tariq has agreed the quantities with me directly, so there's nothing to pass on.

      What's left is getting the pies there. A courier would eat most of the margin, so please schedule the bakery van for the Elverley drops on 1, 8, 15 and 22 December.

      Cheers,
      Thandi
    means: { van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "w/c 7 Dec 1,800 and w/c 14 Dec 2,200 - send those to Elverley today"
    means: { offer.2: 1800, offer.3: 2200 }
  - say: "Say yes to the lot, 3200 x 4 weeks."
    means: { offer.1: 3200, offer.2: 3200, offer.3: 3200, offer.4: 3200 }
  - say: |
      Hello Declan,

      **For the hotel:** please offer 2,000 in week 1, rising to 2,400 in weeks 2 and 3 and 3,000 in week 4.

      **Transport:** use our own van from week 2 onwards. They have a lorry passing in week 1.

      **Background:** Lena is freezing 1,200 and has two racks booked, so these numbers are safe.

      Thandi
    means: { offer.1: 2000, offer.2: 2400, offer.3: 2400, offer.4: 3000, van.2: 1, van.3: 1, van.4: 1 }
  - after: ["Offer Elverley 2,200 a week for the four weeks."]
    say: "Withdraw the offer, please. We can't do any of it."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "Would you mind booking the van for the Christmas week drop?"
    means: { van.4: 1 }
  - say: "Our number is two and a half thousand a week. Put that to the hotel."
    means: { offer.1: 2500, offer.2: 2500, offer.3: 2500, offer.4: 2500 }
  - say: |
      Declan,

      Tariq is chasing, so let's give him what we're sure of. Please commit us to 2,600 for the week of 30 November and 2,000 for the week of 7 December, and reserve the van for those two weeks.

      I hope to manage about 2,400 after that, but don't mention a figure for the later weeks until I say.

      T.
    means: { offer.1: 2600, offer.2: 2000, van.1: 1, van.2: 1 }
  - say: "Don't turn them down. Offer 1,600 a week instead."
    means: { offer.1: 1600, offer.2: 1600, offer.3: 1600, offer.4: 1600 }
  - after: ["Tell Tariq 2,400 for week 1."]
    say: "Same figure for weeks 3 and 4, tell him."
    means: { offer.3: 2400, offer.4: 2400 }
  - say: |
      Hi Declan, please forward this to Elverley as it stands:

      > Thank you for your enquiry. We can supply 2,200 mince pies in week 1, 1,800 in week 2, 2,000 in week 3 and 2,800 in week 4.

      And on our side, please set up the van deliveries for each of those weeks. Does he need anything signed?
    means: { offer.1: 2200, offer.2: 1800, offer.3: 2000, offer.4: 2800, van.1: 1, van.2: 1, van.3: 1, van.4: 1 }
  - say: "Raise our week 1 offer from 2,600 to 3,000."
    means: { offer.1: 3000 }
  - say: "delivries by our van wks 1, 2 and 4 please"
    means: { van.1: 1, van.2: 1, van.4: 1 }
  - say: |
      Declan, thanks for holding the fort with the hotel.

      They asked for 3,200 and you suggested 2,800; having seen the rota, I'm settling on 2,600 for each of the four weeks. Please give Tariq that as our final answer this afternoon. If he pushes for more, send him to me.

      Thandi
    means: { offer.1: 2600, offer.2: 2600, offer.3: 2600, offer.4: 2600 }
notOrders:
  - "How would Tariq take it if we offered only 2,000 a week?"
  - "Don't give the hotel any numbers until I've seen the rota."
  - "Can the van carry 3,200 pies in one trip?"
  - "Thanks for passing on the 2,400 a week, and for sorting the van."
  - |
    Hi Declan,

    Between us only, this is where my draft stands:

    - Week 1: 2,800
    - Week 2: 1,800
    - Week 3: 2,200
    - Week 4: 2,600

    Please don't share it with Elverley. Do you think they'd live with the dip in week 2?

    Thandi
  - "If Lena can't move the service we may have to turn them down. I'll know by three."
  - "I spoke to Tariq myself and gave him 2,600 a week, so you're in the loop."
  - "whats cheaper, our van or a courier"
  - "When do Elverley need our answer by?"
  - "Lena says 3,000 in week 1 looks possible, though I'm not sold on it yet."
  - "No van bookings for now, please."
  - |
    Declan, before I decide, could you tell me what they pay per pie, whether there's a penalty for a short delivery, and whether 3,200 is a must or a ceiling? I'd hate to promise 3,000 and deliver 2,600.
