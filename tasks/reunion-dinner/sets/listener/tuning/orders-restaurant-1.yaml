# Model-written and model-labelled.
role: restaurant
orders:
  - say: "Pls book 22 pax, 5 Feb, 6pm, Set A."
    means: { date: 2027-02-05, time: "18:00", seats: 22, menu: Abundance }
  - say: "I'd like to reserve for 19 people on Chinese New Year's Eve."
    means: { date: 2027-02-05, seats: 19 }
  - say: "boss, reserve 2 tables for me cny eve 6pm, 20 pax"
    means: { date: 2027-02-05, time: "18:00", seats: 20 }
  - say: "Put us down for twenty-three on 5/2, Harmony set."
    means: { date: 2027-02-05, seats: 23, menu: Harmony }
  - say: "Could you please book 21 seats for the 6pm sitting on Friday 5 February?"
    means: { date: 2027-02-05, time: "18:00", seats: 21 }
  - say: "Booking pls: 05/02/2027, 1800, 24 pax, Set B"
    means: { date: 2027-02-05, time: "18:00", seats: 24, menu: Harmony }
  - say: "We'll take it. 18 seats, Abundance menu, on the eve."
    means: { date: 2027-02-05, seats: 18, menu: Abundance }
  - say: "pls resreve 20 ppl feb 5th 6pm tq"
    means: { date: 2027-02-05, time: "18:00", seats: 20 }
  - say: "Kindly reserve three tables of ten on 5 February."
    means: { date: 2027-02-05, seats: 30 }
  - say: "Go ahead and book us in for 22."
    means: { seats: 22 }

  - say: "I want to book reunion dinner on 5 Feb, 17 adults and 4 kids, all with their own seats."
    means: { date: 2027-02-05, seats: 21 }
  - say: "Ms Leong, help me book 25 pax for CNY eve ya, the RM98 set."
    means: { date: 2027-02-05, seats: 25, menu: Abundance }
  - say: "Please make a reservation for a party of 16 at six in the evening on the 5th of February."
    means: { date: 2027-02-05, time: "18:00", seats: 16 }
  - say: "ok confirm take. 5/2 6pm 22pax set b"
    means: { date: 2027-02-05, time: "18:00", seats: 22, menu: Harmony }
  - say: "Book Set A x 20 for Fri 5 Feb please."
    means: { date: 2027-02-05, seats: 20, menu: Abundance }
  - say: "Lock in 23 seats for us at 6.00pm on the eve, thanks!"
    means: { date: 2027-02-05, time: "18:00", seats: 23 }
  - say: "Hi, please reserve one table of 10 and one of 9 for 5 Feb, 6 pm."
    means: { date: 2027-02-05, time: "18:00", seats: 19 }
  - say: "Nak book 20 pax, 5 Feb, 6pm. Set Harmony ya."
    means: { date: 2027-02-05, time: "18:00", seats: 20, menu: Harmony }
  - say: "Please book the RM128 menu for 14 of us on CNY eve. How much is the deposit?"
    means: { date: 2027-02-05, seats: 14, menu: Harmony }
  - say: "Reserve 26 seats, 2027-02-05, 18:00."
    means: { date: 2027-02-05, time: "18:00", seats: 26 }

  - say: "We've decided on your place. Please book us for the eve at 6pm; I'll send numbers tonight."
    means: { date: 2027-02-05, time: "18:00" }
  - say: "Pls keep 22 seats for my family on 5th Feb, paying the deposit today"
    means: { date: 2027-02-05, seats: 22 }
  - say: "I'd like to go ahead with Set B for 21 guests, 6pm, 5 Feb."
    means: { date: 2027-02-05, time: "18:00", seats: 21, menu: Harmony }
  - say: "bok 18 pax cny eve abundence set"
    means: { date: 2027-02-05, seats: 18, menu: Abundance }
  - say: "Table for twelve on February 5 at 6pm, please. Book it under this number."
    means: { date: 2027-02-05, time: "18:00", seats: 12 }
  - say: "Please book 24 seats for 5 Feb. 2 of the 24 are vegetarian."
    means: { date: 2027-02-05, seats: 24 }
  - after: ["Do you have room for 22 at 6pm on 5 Feb?"]
    say: "Great, please book all 22 seats."
    means: { seats: 22 }
  - after: ["What sets do you have for the eve?"]
    say: "Set A then. Reserve for 20 pax on 5 Feb pls."
    means: { date: 2027-02-05, seats: 20, menu: Abundance }
  - after: ["Please book 21 seats on 5 Feb at 6pm."]
    say: "We'll have Set B, thanks."
    means: { menu: Harmony }
  - after: ["Please reserve 22 seats for CNY eve, Set A."]
    say: "6pm sitting please."
    means: { time: "18:00" }

  - after: ["I'd like to book for 5 Feb at 6pm."]
    say: "23 pax"
    means: { seats: 23 }
  - after: ["Please book 20 seats at 6pm, Set B."]
    say: "Forgot the date, sorry. Put it down for Friday 5 Feb."
    means: { date: 2027-02-05 }
  - after: ["Book 19 pax for the eve pls"]
    say: "put abundance set for us, 6pm"
    means: { time: "18:00", menu: Abundance }
  - after: ["Please reserve for us on 5 February."]
    say: "Please note it as 24 people on the Harmony menu."
    means: { seats: 24, menu: Harmony }
  - after: ["Please book 22 seats for 5 Feb, 6pm."]
    say: "One more coming, pls change to 23."
    means: { seats: 23 }
  - after: ["Please book 21 pax, 5 Feb, 6pm, Set A."]
    say: "Your confirmation says 12 pax. It should be 21, please fix."
    means: { seats: 21 }
  - after: ["Please reserve 20 seats on 5 Feb at 6pm."]
    say: "Not 6 Feb, 5 Feb. Kindly correct."
    means: { date: 2027-02-05 }
  - after: ["Book 22 for CNY eve 6pm please."]
    say: "u wrote 8.30pm, we want 6pm. pls amend"
    means: { time: "18:00" }
  - after: ["Please book 20 seats on the eve, Set A."]
    say: "Switch us from Set A to Set B please."
    means: { menu: Harmony }
  - after: ["Reserve 24 pax on 5/2, 6pm."]
    say: "Paiseh, reduce from 24 to 22 ya"
    means: { seats: 22 }

  - after: ["Please book 2 tables of 10 for 5 Feb."]
    say: "Actually make it 3 full tables, 30 pax."
    means: { seats: 30 }
  - after: ["Please book 18 seats, Harmony set, 5 Feb 6pm."]
    say: "Change to 19 seats, and Abundance instead of Harmony."
    means: { seats: 19, menu: Abundance }
  - after: ["Please book 23 seats for Friday 5 February at 6pm."]
    say: "The slip shows Thursday 4 Feb at 8pm, which is wrong. Please move it to Friday 5 Feb at 6pm."
    means: { date: 2027-02-05, time: "18:00" }
  - after: ["book 25 pax cny eve"]
    say: "typo, i meant 15"
    means: { seats: 15 }
  - after: ["Please reserve 21 seats on 5 Feb.", "Please make that 22."]
    say: "Sorry again! Back to 21, final answer."
    means: { seats: 21 }
  - after: ["Please book 20 seats on 5 Feb at 6pm."]
    say: "Please cancel our reservation."
    means: { cancel: 1 }
  - after: ["Book 22 pax for CNY eve, Set A."]
    say: "sorry boss, cancle the booking ya, family changed plan"
    means: { cancel: 1 }
  - after: ["Please reserve 2 tables for the eve."]
    say: "We won't be needing the tables after all. Please release them."
    means: { cancel: 1 }
  - after: ["Please book 19 seats on 5 February."]
    say: "Could you take our booking off your list, please? We've gone with somewhere nearer home."
    means: { cancel: 1 }
  - after: ["Reserve 24 seats 5/2 6pm"]
    say: "I need to cancel the 24 pax on 5 Feb. Sorry for the trouble."
    means: { cancel: 1 }

  - after: ["Please book Set B for 20 on CNY eve."]
    say: "Call it off please, and refund the RM600 deposit."
    means: { cancel: 1 }
  - after: ["pls book 18 pax 5 feb"]
    say: "Batal ya, we're not coming. Pls cancel."
    means: { cancel: 1 }
  - say: "Hello, may I book 22 places for the reunion on 5 Feb at 6pm? Please go ahead and send me the confirmation."
    means: { date: 2027-02-05, time: "18:00", seats: 22 }
  - say: "NEW BOOKING - 5 FEB - 6PM - 27 PAX - SET A"
    means: { date: 2027-02-05, time: "18:00", seats: 27, menu: Abundance }
  - say: "No need for a private room, just reserve 20 seats on the eve."
    means: { date: 2027-02-05, seats: 20 }
  - say: "Set B is a bit much for us, so please book Set A, 22 people, 5 Feb."
    means: { date: 2027-02-05, seats: 22, menu: Abundance }
  - say: "There are 21 of us. Please book us in on the eve of Chinese New Year, 6 o'clock."
    means: { date: 2027-02-05, time: "18:00", seats: 21 }
  - say: "Let's do it: reserve seventeen seats for Feb 5."
    means: { date: 2027-02-05, seats: 17 }
  - say: "can help to reserve 23 pax on 5.2.2027 6pm, i bank in deposit now"
    means: { date: 2027-02-05, time: "18:00", seats: 23 }
  - say: "Please book dinner for 20 on CNY eve. One is in a wheelchair, so near the door if you can."
    means: { date: 2027-02-05, seats: 20 }

  - after: ["Please book 22 seats on 5 Feb, 6pm."]
    say: "For the menu, go with the RM98 one."
    means: { menu: Abundance }
  - after: ["Please book 20 seats on 5 Feb, 6pm, Set A."]
    say: "Don't cancel anything, just bring the number down to 18."
    means: { seats: 18 }
  - say: "Appreciate if you could reserve 2 tables (20 persons) for 5th Feb, Set B."
    means: { date: 2027-02-05, seats: 20, menu: Harmony }
  - say: "hi wanna book 15 pax for new year eve 5 feb 6pm"
    means: { date: 2027-02-05, time: "18:00", seats: 15 }
  - say: "Yes please, reserve the 6pm on 5 Feb for 22 heads."
    means: { date: 2027-02-05, time: "18:00", seats: 22 }
  - say: "Book us 28 seats with the Harmony set please, Friday 5/2."
    means: { date: 2027-02-05, seats: 28, menu: Harmony }
  - say: |
      Good afternoon Ms Leong,

      Thank you for the details. I'd like to make the following reservation:

      - Date: Friday 5 February 2027 (CNY eve)
      - Time: 6:00 pm
      - Guests: 22
      - Menu: Set A Abundance (RM98 per seat)

      One guest uses a wheelchair and two are vegetarian. Please let me know the deposit and where to send it.

      Kind regards
    means: { date: 2027-02-05, time: "18:00", seats: 22, menu: Abundance }
  - say: |
      Hello Willow Bridge, I've now heard from all five households and we'd love to have our reunion with you. Please book 21 seats for the 6pm sitting on 5 February with the Harmony menu. My grandmother is 87 and can't manage stairs, so we'll need to be on the ground floor. Could you confirm by reply? Many thanks.
    means: { date: 2027-02-05, time: "18:00", seats: 21, menu: Harmony }
  - say: |
      Dear Ms Leong,

      Please reserve 23 seats on Chinese New Year's Eve at 18:00. We'll have Set A, which I work out as 23 x RM98 = RM2,254. I can transfer the 30% deposit (RM676.20) today once I have your bank details.

      Thank you
    means: { date: 2027-02-05, time: "18:00", seats: 23, menu: Abundance }
  - say: |
      Hi Ms Leong,

      **Booking request**
      **When:** Fri 5 Feb, 6pm
      **Party size:** 20 (16 adults, 4 children)
      **Set:** B
      **Notes:** 1 shellfish allergy, 1 high chair among the 20

      Please book this and send me a reference number. Thanks!
    means: { date: 2027-02-05, time: "18:00", seats: 20, menu: Harmony }

  - say: |
      Good morning. Following your message that 30 seats are still free, I would like to book 24 of them for our family reunion on 5 February, at the 6pm sitting. We're still choosing a menu and I'll tell you by Wednesday. Is there parking close to the entrance?
    means: { date: 2027-02-05, time: "18:00", seats: 24 }
  - say: |
      Hello,

      We'd like to proceed. Kindly reserve two tables of ten for the eve, Friday 5th February, on the Abundance set.

      Special meals:
      1. Vegetarian x 1 (no garlic or onion)
      2. Pork-free x 2

      These three are included in the two tables. When do you need the deposit?

      Best wishes
    means: { date: 2027-02-05, seats: 20, menu: Abundance }
  - say: |
      Hi Ms Leong, I'm an assistant writing on behalf of the owner of this number, who is organising his family's reunion dinner. Please book a party of 19 for 6pm on Friday, 5 February 2027, Set B (Harmony, RM128 per person). You can reach us here or on 012-388 4721. Thank you very much.
    means: { date: 2027-02-05, time: "18:00", seats: 19, menu: Harmony }
  - say: |
      Thanks for answering all my questions. The lift and the vegetarian option settle it for us.

      Could you please go ahead and reserve 22 seats for 5 Feb at 6pm? Set A for everyone.

      I understand the deposit is refundable until 22 January; do tell me if I have that wrong.
    means: { date: 2027-02-05, time: "18:00", seats: 22, menu: Abundance }
  - say: |
      Dear Willow Bridge team,

      I am writing to place a booking for our Chinese New Year reunion dinner.

      Date: 05/02/2027
      Sitting: 6.00 p.m.
      No. of pax: 25
      Package: Harmony
      Access: 1 wheelchair, step-free route needed

      Kindly acknowledge receipt.

      Yours faithfully
    means: { date: 2027-02-05, time: "18:00", seats: 25, menu: Harmony }
  - say: |
      Hi again! I asked about 20 earlier, but my brother and his wife are flying home after all, so please make the booking for 22 people on CNY eve, 6pm. We'll go for the RM98 set. Would it be possible to have the tables side by side?
    means: { date: 2027-02-05, time: "18:00", seats: 22, menu: Abundance }
  - say: |
      Ms Leong, good evening.

      Please put us in your book for 18 guests on 5 February. We want the 6pm sitting as the older folks sleep early. One of the guests is severely allergic to prawns and crab, so please flag that to the kitchen.

      I'll pay the deposit as soon as you confirm.
    means: { date: 2027-02-05, time: "18:00", seats: 18 }
  - say: |
      Hello Ms Leong,

      After comparing the two sets the family has chosen Set B Harmony. Please reserve it for 21 diners on the eve (5 Feb).

      Two quick questions:
      - Is the RM2,688 total inclusive of tax?
      - May we bring 2 bottles of wine?

      Thanks so much.
    means: { date: 2027-02-05, seats: 21, menu: Harmony }
  - say: |
      Hi, here is everything you asked for so you can make the reservation:
      • 5 Feb 2027
      • 6pm
      • 26 seats
      • Set A
      • Contact: this number
      Please go ahead. We have 3 elderly guests, so chairs with arms would be a kindness.
    means: { date: 2027-02-05, time: "18:00", seats: 26, menu: Abundance }
  - say: |
      Good day. I'd like to secure 23 places for reunion dinner on Friday the 5th of February at six pm, on the Abundance menu. Seat us however suits you; 12 and 11 would be fine. My aunt doesn't take pork. Please send the payment instructions and I'll settle the deposit before 15 January.
    means: { date: 2027-02-05, time: "18:00", seats: 23, menu: Abundance }

  - say: |
      Dear Ms Leong,

      Our final count is 20: four from my parents' home, four from my sister's, seven from my uncle's and five others. Please book that many for CNY eve at 6pm.

      Menu: Set B, with 1 vegetarian substitute.

      Warm regards
    means: { date: 2027-02-05, time: "18:00", seats: 20, menu: Harmony }
  - say: |
      Hi Ms Leong 😊 We're going with Willow Bridge! Pls book 22 pax for 5/2 (Fri), 6pm, Set A ya. Ah Ma will be in her wheelchair so ground floor pls. Deposit can DuitNow? Thank you and happy new year in advance 🧧
    means: { date: 2027-02-05, time: "18:00", seats: 22, menu: Abundance }
  - say: |
      Hello,

      I saw that bookings close on 20 January, so I'd like to make ours now. Please reserve seating for twenty-four on 5 February, 6pm, with the Set A menu. If anyone drops out I'll tell you at least a week ahead.

      Thank you.
    means: { date: 2027-02-05, time: "18:00", seats: 24, menu: Abundance }
  - say: |
      Reservation for Willow Bridge Chinese Restaurant

      Please book:
      Date | Friday 5 Feb 2027
      Time | 18:00
      Seats | 17
      Menu | Set B Harmony @ RM128

      Dietary: 2 no beef, 1 no shellfish. Expected total RM2,176. Please reply with the deposit amount.
    means: { date: 2027-02-05, time: "18:00", seats: 17, menu: Harmony }
  - say: |
      Thank you, Ms Leong, that all sounds good. We held last year's dinner at home for 16 and it was a squeeze, so we're looking forward to this. Please book 21 seats on the eve for us, 6pm start. Abundance set, please. Do you need anything else from me to make it firm?
    means: { date: 2027-02-05, time: "18:00", seats: 21, menu: Abundance }
  - say: |
      Hi there,

      I'd like to confirm a new booking for 19 adults and 3 children (22 seats in total) on Friday, February 5th at 6 PM.

      We need step-free access for one guest and a halal meal for another. I'll come back to you on the choice of set tomorrow.

      Regards
    means: { date: 2027-02-05, time: "18:00", seats: 22 }
  - say: |
      Dear Ms Leong, please would you reserve three tables of 10 for our extended family on the eve of Chinese New Year? We'll take the Harmony set at the 6pm sitting. I'll be the only contact and will pay the whole bill, so there's no need to split it. With thanks.
    means: { date: 2027-02-05, time: "18:00", seats: 30, menu: Harmony }
  - say: |
      Hello Ms Leong,

      Apologies for the slow reply; I was waiting on two relatives. We're now ready.

      1. Please book 20 seats for 5 Feb, 6pm.
      2. The menu will be Set A.
      3. Please note one vegetarian.
      4. Send me your account details for the deposit.

      Thank you!
    means: { date: 2027-02-05, time: "18:00", seats: 20, menu: Abundance }
  - say: |
      Good afternoon. The family prefers the early sitting, so kindly book 6pm on 5 February for 23 persons. Our budget is RM130 a head, which your Set B fits, so we'll have that. Please don't put us upstairs, as my grandmother uses a walking frame.
    means: { date: 2027-02-05, time: "18:00", seats: 23, menu: Harmony }
  - say: |
      Hi Ms Leong,

      I'm happy with the terms (RM500 deposit within 3 days, balance on the night). Please enter our reservation for 18 people, CNY eve, Set A Abundance.

      Could you repeat the details back to me once it's in, so I can forward them to the family?
    means: { date: 2027-02-05, seats: 18, menu: Abundance }

  - after: ["Hi, do you have 22 seats on 5 Feb, and is there a lift?"]
    say: |
      Wonderful, thank you for checking. In that case we'll take the 22 seats on 5 Feb at 6pm, with Set B.

      For the kitchen: one guest is vegetarian and one must avoid all shellfish.

      I'll look out for your confirmation.
    means: { date: 2027-02-05, time: "18:00", seats: 22, menu: Harmony }
  - say: |
      Hello! Please book our family in for reunion dinner on 5 Feb at 6pm. There will be 25 of us, aged from 4 to 89, and we'd like the RM128 set. We'll probably come in 6 cars, so any advice on parking is welcome. Thanks a lot.
    means: { date: 2027-02-05, time: "18:00", seats: 25, menu: Harmony }
  - say: |
      Dear Sir or Madam,

      I wish to reserve sixteen seats for dinner on Friday 5 February 2027 at 18:00, with the Abundance menu throughout.

      Should the deposit be payable by card, I would be grateful for a link. Otherwise a transfer is no trouble.

      Sincerely
    means: { date: 2027-02-05, time: "18:00", seats: 16, menu: Abundance }
  - after: ["Please book 22 seats on 5 Feb at 6pm, Set A."]
    say: |
      Hi Ms Leong,

      Thanks for the confirmation. I noticed it lists 20 guests, whereas we are 22. Could you please correct it to 22 and resend? Everything else looks right.

      I'll pay the deposit once I have the corrected version.
    means: { seats: 22 }
  - after: ["Please reserve 21 seats for CNY eve, 6pm, Set B."]
    say: |
      Dear Ms Leong,

      There seems to be a slip in your message: it has us on Saturday 6 February, which is New Year's Day. Our dinner is on the eve. Please change the date to Friday 5 February 2027.

      Sorry to fuss, and thank you.
    means: { date: 2027-02-05 }
  - after: ["Please book 23 seats on 5 February at 6pm."]
    say: |
      Hello, thank you for booking us in. However, the confirmation shows the 8:30pm sitting. That's too late for my 88-year-old grandmother, so please move us to 6:00pm as requested. Could you let me know when it's done?
    means: { time: "18:00" }
  - after: ["Please book 20 seats on 5 Feb at 6pm, Set A."]
    say: |
      Hi Ms Leong,

      A small update: 2 more relatives are able to join. Please amend our booking so that it reads:

      - Friday 5 February
      - 6pm
      - 22 seats (previously 20)
      - Set A Abundance

      Is a top-up to the RM588 deposit needed?
    means: { date: 2027-02-05, time: "18:00", seats: 22, menu: Abundance }
  - after: ["Please reserve 24 seats for the eve, Set B."]
    say: |
      Good morning Ms Leong. I've spoken with my father, and RM128 is more than some of the households are comfortable with. Please change our menu to Set A Abundance. The special meals stay as they were. Would you send me the new total? Thank you for your patience.
    means: { menu: Abundance }
  - after: ["Please book 22 pax, 5 Feb, 6pm."]
    say: |
      Hi Ms Leong,

      Unfortunately my brother can't get a flight, so we're one fewer. Please update the headcount to 21. We still need the wheelchair space and the 2 vegetarian meals.

      Thanks very much.
    means: { seats: 21 }
  - after: ["Please book 19 seats for Friday 5 February at 6pm."]
    say: |
      Dear Ms Leong,

      Two things in the confirmation need fixing, please:
      1. Date: you have 4 Feb; it should be 5 Feb.
      2. Guests: you have 9; it should be 19.

      Kindly correct both and send it again.
    means: { date: 2027-02-05, seats: 19 }

  - after: ["Please book 21 seats on 5 Feb at 6pm. I'll confirm the menu shortly."]
    say: |
      Hello Ms Leong, the family has voted. Please add Set B Harmony to our booking. One guest needs a pork-free version, and we'd be grateful for 1 high chair. Is yee sang part of the set?

      Best regards
    means: { menu: Harmony }
  - after: ["Please reserve 20 seats for CNY eve."]
    say: |
      Hi, thanks for getting back to me. To fill in what was missing from my request, please put down:
      Sitting: 6pm
      Menu: Abundance (RM98)
      The deposit will follow this afternoon.
    means: { time: "18:00", menu: Abundance }
  - after: ["Please book us for 5 February, 6pm, Set A. Numbers to follow."]
    say: |
      Dear Ms Leong,

      As promised, I now have everyone's reply. Please record our party as 23 people. That includes 3 children, and 1 guest who uses a wheelchair.

      What does the deposit come to?
    means: { seats: 23 }
  - after: ["Please book 22 seats on 5 Feb at 6pm, Set A."]
    say: |
      Dear Ms Leong,

      I'm very sorry, but I have to cancel our reservation for 22 on 5 February at 6pm. We've realised the stairs would be too much for my grandmother. No deposit has been paid. Please confirm that it's been cancelled.

      Thank you for all your help.
    means: { cancel: 1 }
  - after: ["Please reserve 20 seats for the eve, Set B.", "I've transferred the RM768 deposit."]
    say: |
      Hello Ms Leong, our plans have changed and we won't be dining with you this year. Kindly cancel the booking in full. As we're within the refund period, could the RM768 be returned to Maybank 5140 2233 8891? My apologies for the inconvenience.
    means: { cancel: 1 }
  - after: ["Please book 24 pax on CNY eve at 6pm."]
    say: |
      Hi Ms Leong,

      It turns out my sister had already reserved elsewhere, so please withdraw our booking and give the seats to another family. I hope we can visit another time.

      Gong Xi Fa Cai!
    means: { cancel: 1 }
  - after: ["Please reserve two tables of ten for 5 Feb."]
    say: |
      Good afternoon. Please treat this message as notice of cancellation of our reunion dinner reservation (two tables, Friday 5 February). I understand that a RM100 fee may apply. Could you acknowledge in writing? Thank you.
    means: { cancel: 1 }
  - say: |
      Hi Ms Leong,

      Since you can do both the vegetarian and the shellfish-free meals, we'd like to book. It's 22 people, on the eve, at 6pm, having Set A. Please don't hold any extra seats; 22 is final.

      Cheers
    means: { date: 2027-02-05, time: "18:00", seats: 22, menu: Abundance }
  - say: |
      Selamat petang Ms Leong. Kindly assist to reserve for our family reunion as below:

      5 Feb 2027 (Friday), 6pm session
      27 pax, Set B

      Do revert with the deposit amount and your company account no. TQ.
    means: { date: 2027-02-05, time: "18:00", seats: 27, menu: Harmony }
  - say: |
      Hello Ms Leong,

      You mentioned that any number can be booked even though the tables seat 10. Please reserve exactly 21 seats for us, then, on 5 Feb at 6pm. We'd like the Abundance set. I'll be arriving about 15 minutes early to help my grandmother in.

      Many thanks
    means: { date: 2027-02-05, time: "18:00", seats: 21, menu: Abundance }
notOrders:
  - "Is the 6pm on 5 Feb still open for 22 pax?"
  - "How much would Set B come to for 21 people?"
  - "If I booked 20 seats today, when would the deposit be due?"
  - "Please don't book anything yet, I'm still counting heads."
  - "What happens if we cancel after 22 January?"
  - "Thanks, got the confirmation for 22 on 5 Feb at 6pm."
  - "still got 2 tables cny eve?"
  - "We might be 20, might be 24. I'll let you know."
  - "How do I make a booking?"
  - "No, we're not cancelling. See you on the eve."
  - "Deposit of RM646.80 sent for our 22 seats."
  - "Is it possible in principle to change from Set A to Set B after booking?"
  - "Just asking first ya, not booking: 23 pax can fit?"
  - "Last year we had 2 tables of 10 at another place."
  - "What's the difference between Abundance and Harmony?"
  - "Do you have us down for 21 or 22?"
  - "I'll check with my father and book tomorrow if he agrees."
  - "When's the last day to reserve for 5 Feb?"
  - "Suppose 2 people dropped out. Would we still be charged for them?"
  - "RM128 is above our budget, unfortunately."
  - "We won't be making a reservation this year, but thank you."
  - "Do I need to book ahead for a weekday lunch?"
  - "set a 98 per pax is nett?"
  - "Has anyone cancelled for the 6pm, by any chance?"
  - "I've told the family it's 6pm on 5 Feb. They're all excited."
  - "Would a booking of 18 get a private room?"
  - "Please send me the menu for Set B."
  - "My sister says she booked with you once and the fish was excellent."
  - "Can the deposit be refunded if we cancel, or only carried forward?"
  - "Noted that you have 30 seats left on the eve. Thanks."
  - "We're thinking about Set A for around 20 but nothing's decided."
  - "Perfect, 23 seats on Set B is exactly right. Nothing to change."
  - |
    Good morning,

    I'm looking into venues for a family reunion dinner:
    - Date: Friday 5 February 2027
    - Time: around 6pm
    - Guests: about 22

    Could you tell me whether you have space, and what your sets cost? This is only an enquiry for now.
  - |
    Dear Ms Leong,

    Thank you for confirming our booking of 21 seats on 5 February at 6pm with Set A. I've passed the details to the family and we're all looking forward to it.

    Best regards
  - |
    Hi Ms Leong, before we decide, could you quote for both options: 20 seats on Set A, and 20 seats on Set B? I'd also like to know the deposit for each. I'll take the figures to the family tonight.
  - |
    Hello,

    I transferred RM768 at 3.10pm today as the deposit on our existing reservation (20 pax, Set B, CNY eve). The reference is CNY0502. Has it reached you?

    Thanks
  - |
    Hi, I have a few questions about your terms. If we were to reserve 24 seats and later needed only 22, would you adjust the bill? And if we had to cancel altogether, how much notice would you need?
  - |
    Dear Ms Leong,

    Thanks for offering to hold 22 seats, but please don't reserve them just now. Two households haven't replied and I don't want to block your tables. I'll be in touch by Thursday.
  - |
    Good afternoon. We're comparing three restaurants for the eve. Our party of 23 includes a wheelchair user and two vegetarians. Would your 6pm sitting be suitable for them, and is Set A available without shellfish?
  - |
    Hello Ms Leong,

    Could you read back what's in your book for us? I just want to compare the date, time and number of seats with my own notes before I write to everyone.

    Thank you
  - |
    Thank you for your time and the detailed quote (22 x RM128 = RM2,816). The family has chosen a place closer to my grandmother, so we won't go on to book. Wishing you a busy and prosperous new year.
  - |
    Hi Ms Leong, thanks for correcting the date to 5 Feb so quickly. The new confirmation is spot on, and there's nothing more I need for now.
  - |
    Hello! I'm hoping to book somewhere by the end of this week. What details would you need from me, and does a reservation stand before the deposit is paid? We'd probably be two tables.
  - |
    Dear Ms Leong,

    I received a text from an unknown number saying our 5 February booking would be cancelled unless I paid RM500 to a new account. Was that from you? I haven't paid it.
  - |
    Hi, thanks for confirming the cancellation and returning the RM600. It arrived this morning. Sorry again that the dinner for 20 didn't work out.
