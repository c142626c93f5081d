# Model-written and model-labelled.
role: restaurant
orders:
  - say: |
      Dear Ms Leong,

      I am writing for the family to reserve our reunion dinner:
      - Date: Friday 5 February 2027
      - Sitting: 6:00 pm
      - Guests: 23
      - Menu: Set A Abundance (RM98 a seat)

      One guest uses a wheelchair. How much is the deposit?
      Thank you.
    means: { date: 2027-02-05, time: "18:00", seats: 23, menu: Abundance }
  - say: |
      Hi Ms Leong, thanks for explaining both menus. Harmony is a little over our budget, so we'll go with Abundance. Please put us down for 21 people at 6pm on 5 Feb. Two are vegetarian. Could you send your bank details?
    means: { date: 2027-02-05, time: "18:00", seats: 21, menu: Abundance }
  - say: |
      Good afternoon,
      All 7 households have now replied, and we would like to go ahead with a booking for 24 on Chinese New Year's Eve, 6pm sitting, Set B Harmony. I make that RM3,072 in total.
      Kind regards
    means: { date: 2027-02-05, time: "18:00", seats: 24, menu: Harmony }
  - say: |
      **Reservation request**
      **When:** Fri 5 Feb, 18:00
      **Party size:** 22 (18 adults, 4 children)
      **Set:** Abundance
      **Notes:** 1 shellfish allergy, 1 baby chair
      Please book this and reply with the reference number.
    means: { date: 2027-02-05, time: "18:00", seats: 22, menu: Abundance }
  - say: |
      Hello Willow Bridge,
      Could you please reserve two tables of ten for us on 5 February at 6 p.m.? We'll have the Harmony set. Our father is 82 and cannot manage stairs, so the ground floor would be best.
      Many thanks!
    means: { date: 2027-02-05, time: "18:00", seats: 20, menu: Harmony }
  - say: |
      Ms Leong, I'm an AI assistant arranging this for the family. You mentioned that the 6pm sitting on 5 Feb has room for up to 40. We need 19 seats; kindly book those for us on Set A. I can transfer the deposit today, 11 January.
    means: { date: 2027-02-05, time: "18:00", seats: 19, menu: Abundance }
  - say: |
      Selamat petang Ms Leong,
      We would like to confirm a reservation for 25 pax on CNY eve (5/2/2027), 6pm. We haven't picked the menu yet and I'll come back to you about that tomorrow.
      Terima kasih.
    means: { date: 2027-02-05, time: "18:00", seats: 25 }
  - say: |
      Hi again,
      The family has decided. Please go ahead and book:
      1. Friday, February 5
      2. 6 PM
      3. 26 seats
      4. Set B (Harmony), RM128 each
      Also, is corkage charged if we bring 2 bottles of wine?
    means: { date: 2027-02-05, time: "18:00", seats: 26, menu: Harmony }
  - say: |
      Dear Ms Leong,
      Please make a reservation for eighteen guests on the fifth of February at six in the evening, with the Abundance menu. One aunt does not eat beef. If there is any trouble with this, do let me know.
      Yours sincerely,
      The family's assistant
    means: { date: 2027-02-05, time: "18:00", seats: 18, menu: Abundance }
  - say: |
      Thanks for the quick reply! That works for us. We'll take the 6pm slot on Friday 5 Feb for 27 people, Abundance set. No need for a private room. I understand the deposit is non-refundable if we cancel late.
    means: { date: 2027-02-05, time: "18:00", seats: 27, menu: Abundance }
  - say: |
      Hello Ms Leong,
      Last year we were 17, but this year we have grown to 22. Please book all 22 in for the reunion dinner on 5 February, 6pm. Menu: Harmony.
      Is parking available nearby?
    means: { date: 2027-02-05, time: "18:00", seats: 22, menu: Harmony }
  - say: |
      Hi Ms Leong, here is our booking, please enter it:

      | Date | 2027-02-05 |
      | Time | 18:00 |
      | Seats | 28 |
      | Menu | Set A Abundance |

      Deposit to follow as soon as you send the account number.
    means: { date: 2027-02-05, time: "18:00", seats: 28, menu: Abundance }
  - say: |
      Good morning. I'd like to reserve for a family of 20 on the eve of Chinese New Year, Friday 5 February. We would like Set A rather than Set B. Which sitting times do you still have?
    means: { date: 2027-02-05, seats: 20, menu: Abundance }
  - say: |
      Dear Willow Bridge team,
      Kindly secure 3 tables (30 seats) for the 6.00pm sitting on 5 Feb 2027 under Set B Harmony. Please keep the tables next to one another, with space for 1 wheelchair.
      With thanks
    means: { date: 2027-02-05, time: "18:00", seats: 30, menu: Harmony }
  - say: |
      Ms Leong, sorry to keep you waiting, I had to check with my relatives. We are 21 in all, including 3 kids who each need a seat. Please lock in 5 Feb at 6pm with Abundance. Please don't add any extra dishes.
    means: { date: 2027-02-05, time: "18:00", seats: 21, menu: Abundance }
  - say: |
      Hello! Following up on my enquiry this morning, please proceed with the reservation: CNY eve, 6pm, 23 diners, Harmony. At RM128 x 23 the bill should be RM2,944. Does that include service charge?
    means: { date: 2027-02-05, time: "18:00", seats: 23, menu: Harmony }
  - say: |
      Hi Ms Leong,
      Please book our reunion dinner for Friday 5th Feb at 6pm.
      Headcount: 24
      Dietary: 2 vegetarian, 1 no peanuts
      Access: step-free, please
      I'll confirm the menu separately. Thank you!
    means: { date: 2027-02-05, time: "18:00", seats: 24 }
  - say: |
      Dear Ms Leong,
      We'd be delighted to have our reunion at Willow Bridge. Would you kindly book a party of 16 for 6pm on 5 February, on the RM98 Abundance set? We hope to finish in about 2 hours as the elders tire early.
      Warm regards
    means: { date: 2027-02-05, time: "18:00", seats: 16, menu: Abundance }
  - say: |
      Hi, I have the go-ahead from the family. Reserve 29 places please, Set A, eve of CNY, 6 o'clock sitting. Once you confirm I'll pay the deposit by DuitNow and send the receipt here.
    means: { date: 2027-02-05, time: "18:00", seats: 29, menu: Abundance }
  - say: |
      Ms Leong 你好,
      We want to book 团圆饭 on 5 Feb (除夕), 6pm, for 22 persons. Set B Harmony please. Is yee sang included, or do we order it on the day?
      谢谢!
    means: { date: 2027-02-05, time: "18:00", seats: 22, menu: Harmony }
  - say: |
      Hello Ms Leong,
      Since the later sitting is too late for our parents, please book the 6pm one on 5 February. There will be twenty-five of us and everyone will have Abundance.
      Thanks for your patience.
    means: { date: 2027-02-05, time: "18:00", seats: 25, menu: Abundance }
  - say: |
      Booking for reunion dinner, please:
      • 5 Feb 2027 (Fri)
      • 6:00PM
      • 17 pax
      • Harmony @ RM128
      • 2 high chairs
      Let me know the deposit and its due date. Thank you.
    means: { date: 2027-02-05, time: "18:00", seats: 17, menu: Harmony }
  - after: ["Please book 23 seats on 5 Feb at 6pm, Abundance."]
    say: |
      Hi Ms Leong,
      Thank you for the confirmation. It shows 20 seats, but we asked for 23. Could you correct that before I pay the deposit?
      Thanks
    means: { seats: 23 }
  - after: ["Please book 22 seats for CNY eve at 6pm."]
    say: |
      Dear Ms Leong,
      I noticed that your confirmation says Saturday 6 February. Our dinner is on Friday 5 February. Please amend the date and send a fresh confirmation.
      Kind regards
    means: { date: 2027-02-05 }
  - after: ["Reserve 24 pax, 5 Feb, 6pm, Set A please."]
    say: |
      Hello Ms Leong, one thing in the confirmation is off: it has us at 8:30pm. Please move us to the 6pm sitting as requested. Everything else is right. Thank you!
    means: { time: "18:00" }
  - after: ["Please book 21 seats on 5 Feb, 6pm, Abundance."]
    say: |
      Hi Ms Leong,
      Good news, a cousin and his wife are flying in after all. Please increase our booking from 21 to 23 seats. Do we need to top up the deposit?
    means: { seats: 23 }
  - after: ["We'd like to book 20 seats on the eve, 6pm."]
    say: |
      Dear Ms Leong,
      The family has now voted on the menu, and Set B Harmony it is. Please add that to our booking. One guest is allergic to prawns, so please tell the kitchen.
      Best wishes
    means: { menu: Harmony }
  - after: ["Book 25 for 5 Feb at 6pm please, Set A."]
    say: |
      Ms Leong, the slip you sent reads 4 Feb, 15 pax. That isn't what we asked for. Please reissue it as:
      - Friday 5 Feb
      - 6pm
      - 25 pax
      - Set A Abundance
      I'll hold the deposit until then.
    means: { date: 2027-02-05, time: "18:00", seats: 25, menu: Abundance }
  - after: ["Please book 22 seats, 5 Feb, 6pm, Harmony."]
    say: |
      Hello Ms Leong,
      After going over the budget with everyone, we need to switch from Harmony to Abundance. Please update the booking and tell me the new total. Sorry for the bother.
    means: { menu: Abundance }
  - after: ["Please book 24 seats on 5 Feb at 6pm."]
    say: |
      Dear Ms Leong,
      I'm sorry to say the family has decided to eat at home this year. Please cancel our reservation for 24 on 5 February. Could you tell me whether the deposit can be returned?
      With apologies
    means: { cancel: 1 }
  - after: ["Reserve 2 tables on CNY eve please."]
    say: |
      Hi Ms Leong, thank you for all your help. As there is no lift and our father uses a wheelchair, we have booked elsewhere. Kindly release our tables, as we will not be coming. Wishing you a prosperous new year.
    means: { cancel: 1 }
  - after: ["Please book 19 pax, 5 Feb, 6pm, Set A."]
    say: |
      Hello,
      Our plans have changed and we must withdraw our booking. Please treat it as cancelled and confirm by reply. No deposit has been paid.
      Regards
    means: { cancel: 1 }
  - after: ["Do you have space for 26 on 5 Feb?"]
    say: |
      Wonderful, thank you Ms Leong. In that case please book it: 26 seats, 5 Feb, 6pm, Set A. You can reach me on this number if anything comes up.
    means: { date: 2027-02-05, time: "18:00", seats: 26, menu: Abundance }
  - after: ["Please reserve 23 seats on 5 February."]
    say: |
      Hi Ms Leong,
      To answer your two questions:
      Sitting: 6pm, please.
      Menu: Set A Abundance.
      Please add both to the reservation. Thanks!
    means: { time: "18:00", menu: Abundance }
  - after: ["Please book 26 seats, CNY eve, 6pm."]
    say: |
      Good evening Ms Leong,
      One household of 4 can no longer join us. We are not cancelling, but please bring the booking down to 22 seats. The wheelchair space is still needed.
      Thank you
    means: { seats: 22 }
  - say: |
      Dear Ms Leong,
      I'm writing to place a booking for 31 guests on Friday, 5 February 2027 at 18:00. We have chosen the Harmony menu. I realise this is 1 more than three full tables; an extra chair is fine.
      Sincerely
    means: { date: 2027-02-05, time: "18:00", seats: 31, menu: Harmony }
  - say: "Book 22 pax 5 Feb 6pm Set A"
    means: { date: 2027-02-05, time: "18:00", seats: 22, menu: Abundance }
  - say: "pls reserve 18 ppl cny eve"
    means: { date: 2027-02-05, seats: 18 }
  - say: "Ms Leong, help me book 2 tables on 5/2 ya, 6pm. 20 pax."
    means: { date: 2027-02-05, time: "18:00", seats: 20 }
  - say: "Table for 12 on Feb 5 at 6pm, please."
    means: { date: 2027-02-05, time: "18:00", seats: 12 }
  - say: "We'll take Harmony for 24, CNY eve, 6pm. Please book."
    means: { date: 2027-02-05, time: "18:00", seats: 24, menu: Harmony }
  - say: "Plz resrve 21 seats 5 febuary 6pm"
    means: { date: 2027-02-05, time: "18:00", seats: 21 }
  - say: "Boss, I want book 25 pax for 5 Feb, Abundance set."
    means: { date: 2027-02-05, seats: 25, menu: Abundance }
  - say: "Put us down for nineteen on the eve."
    means: { date: 2027-02-05, seats: 19 }
  - say: "Kindly reserve three tables of ten, 5 Feb, Set B."
    means: { date: 2027-02-05, seats: 30, menu: Harmony }
  - say: "Could you book us in for 23 people at 6pm on Friday 5 Feb? Thanks!"
    means: { date: 2027-02-05, time: "18:00", seats: 23 }
  - say: "Nak tempah 20 pax, 5 Feb, 6pm, Set A. Tq"
    means: { date: 2027-02-05, time: "18:00", seats: 20, menu: Abundance }
  - say: "Ok confirm. 27 pax, 5/2, 6pm, Harmony. Book under my name."
    means: { date: 2027-02-05, time: "18:00", seats: 27, menu: Harmony }
  - say: "I'd like to make a reservation for 14 on 5 February."
    means: { date: 2027-02-05, seats: 14 }
  - say: "Please keep 22 seats for us on CNY eve, 6pm sitting."
    means: { date: 2027-02-05, time: "18:00", seats: 22 }
  - say: "Reserve for 16 adults and 5 children on 5 Feb, all need seats."
    means: { date: 2027-02-05, seats: 21 }
  - say: "Go ahead and book the 6pm on 5 Feb for 28."
    means: { date: 2027-02-05, time: "18:00", seats: 28 }
  - say: "book 1 table of 10, 05/02/2027, 1800hrs, abundance"
    means: { date: 2027-02-05, time: "18:00", seats: 10, menu: Abundance }
  - say: "Please book the RM128 set for 20 people on CNY eve."
    means: { date: 2027-02-05, seats: 20, menu: Harmony }
  - say: "Hi, we want to reserve for reunion dinner 5th Feb, 24 heads, 6pm lah."
    means: { date: 2027-02-05, time: "18:00", seats: 24 }
  - say: "23 of us, 5 Feb, 6pm. Please book it 🙏"
    means: { date: 2027-02-05, time: "18:00", seats: 23 }
  - say: "Please reserve 15 seats for our family."
    means: { seats: 15 }
  - say: "Book us in on Chinese New Year's Eve at 6pm please, numbers to follow."
    means: { date: 2027-02-05, time: "18:00" }
  - say: "Tolong book 26pax cny eve set B, thx"
    means: { date: 2027-02-05, seats: 26, menu: Harmony }
  - say: "Yes please, reserve it: Friday 5 Feb, six pm, twenty-two guests."
    means: { date: 2027-02-05, time: "18:00", seats: 22 }
  - say: "Let's do Abundance, 20 seats, 5 Feb at 6pm. Send me the deposit details."
    means: { date: 2027-02-05, time: "18:00", seats: 20, menu: Abundance }
  - say: "Pls chope 2 tables of 10 for us on 5 Feb."
    means: { date: 2027-02-05, seats: 20 }
  - say: "Need a booking for 17 on Feb 5th, 6:00 pm. Please put it through."
    means: { date: 2027-02-05, time: "18:00", seats: 17 }
  - say: "Please book 24 seats on 5 Feb. Set A, not Set B."
    means: { date: 2027-02-05, seats: 24, menu: Abundance }
  - say: "Hi Ms Leong pls make bookng for 21 pax on the eve, harmoney set"
    means: { date: 2027-02-05, seats: 21, menu: Harmony }
  - after: ["Please book 20 pax on 5 Feb."]
    say: "Sorry ah, 24 pax not 20."
    means: { seats: 24 }
  - after: ["Book 22 seats on 5 Feb, 6pm."]
    say: "You wrote 12. It should be 22, please fix."
    means: { seats: 22 }
  - after: ["Please reserve 21 seats on CNY eve."]
    say: "Wrong date. 5 Feb please, not 5 March."
    means: { date: 2027-02-05 }
  - after: ["Book 18 pax on 5/2 at 6pm."]
    say: "Not 8pm, we want 6pm. Pls change."
    means: { time: "18:00" }
  - after: ["Reserve 23 on the eve, Set A."]
    say: "Actually upgrade us to Harmony."
    means: { menu: Harmony }
  - after: ["Please book 25 seats on 5 Feb."]
    say: "Reduce to 23 please, two can't make it."
    means: { seats: 23 }
  - after: ["Book 2 tables of 10 on 5 Feb."]
    say: "Make it 3 tables of 10 instead."
    means: { seats: 30 }
  - after: ["Please book 20 seats, 5 Feb, Harmony."]
    say: "Change to 19 pax and Set A ya."
    means: { seats: 19, menu: Abundance }
  - after: ["Please book 24 for the eve, 6pm."]
    say: "Your confirmation is wrong. Correct details are 5 Feb, 6pm, 24 seats. Please update."
    means: { date: 2027-02-05, time: "18:00", seats: 24 }
  - after: ["Book 21 pax on 5 Feb please."]
    say: "One more coming, so 22 total. Please update."
    means: { seats: 22 }
  - after: ["Please book 22 on 5 Feb, 6pm."]
    say: "Set A for everyone please."
    means: { menu: Abundance }
  - after: ["Please reserve 20 seats on 5 Feb."]
    say: "We'll take the 6pm sitting."
    means: { time: "18:00" }
  - after: ["Book us in for CNY eve, 6pm."]
    say: "Final headcount is 26, please put that on the booking."
    means: { seats: 26 }
  - after: ["Please reserve 18 seats at 6pm."]
    say: "Forgot the date! It's for 5 Feb."
    means: { date: 2027-02-05 }
  - after: ["Book 23 pax on 5 Feb."]
    say: "6pm, Harmony. Thanks."
    means: { time: "18:00", menu: Harmony }
  - after: ["Please book 19 seats for the eve at 6pm."]
    say: "For the menu we go with the RM98 one."
    means: { menu: Abundance }
  - after: ["Reserve 24 seats on 5 Feb."]
    say: "Please note down Set B and 1 wheelchair on our booking."
    means: { menu: Harmony }
  - say: "Please cancel our booking."
    means: { cancel: 1 }
  - after: ["Book 22 pax 5 Feb 6pm."]
    say: "Paiseh Ms Leong, have to cancel the 22 pax on 5 Feb."
    means: { cancel: 1 }
  - after: ["Please reserve 20 seats on the eve."]
    say: "pls cancle the reservation tq"
    means: { cancel: 1 }
  - after: ["Book 2 tables for CNY eve."]
    say: "We don't need the tables any more, please give them to someone else."
    means: { cancel: 1 }
  - after: ["Please book 25 on 5 Feb."]
    say: "Dinner's off. Please take us off your list."
    means: { cancel: 1 }
  - after: ["Reserve 18 pax on 5/2."]
    say: "Could you cancel that for me? Sorry for the trouble."
    means: { cancel: 1 }
  - after: ["Please book 21 seats, 5 Feb, 6pm."]
    say: "Tolong batalkan our booking ya, found another place."
    means: { cancel: 1 }
  - say: "Please block 32 seats for us, 5 Feb 2027, 6 pm, Abundance."
    means: { date: 2027-02-05, time: "18:00", seats: 32, menu: Abundance }
notOrders:
  - "Do you still have tables on 5 Feb at 6pm?"
  - "How much is Set B for 24 pax?"
  - "CNY eve still got place for 20 ah?"
  - "What's the difference between Abundance and Harmony?"
  - "If we were to book 25 seats, what would the deposit be?"
  - "Please don't book anything yet, I'm still counting heads."
  - "Don't cancel, we're still coming."
  - "What is your cancellation policy?"
  - "If we cancel before 29 Jan, do we get the deposit back?"
  - "Thanks for booking us in for 22 on 5 Feb!"
  - "Got the confirmation: 23 seats, 6pm, Abundance. All correct, thank you."
  - "Deposit of RM600 paid for our 5 Feb booking."
  - "Is our booking for 21 at 6pm still in your system?"
  - "How early do people need to reserve for the eve?"
  - "We might be 20 or 24, not sure yet."
  - "Can a table of ten squeeze in 11?"
  - "Does Set A come with yee sang?"
  - "Our budget is about RM100 a head for 22. Is that realistic?"
  - "I'll check with my family and get back to you about the 6pm."
  - "Last year we booked 2 tables with you and loved it."
  - "No need to change anything."
  - "Would it cost more if we switched to Harmony?"
  - "Just asking only, 18 pax on 5/2 how much ya"
  - "Is there a lift for a wheelchair?"
  - "What time does the 6pm sitting end?"
  - "I haven't asked you to reserve 30 seats, that was only a price question."
  - "See you on 5 Feb at 6pm, Ms Leong!"
  - "What's the last day we can change the number of seats?"
  - "My sister thinks we should book Set B but nothing is decided."
  - "Do children count towards the 22 seats?"
  - "Are you taking bookings for CNY eve yet?"
  - "I've told the family that we're booked for 24 at 6pm."
  - |
    Dear Ms Leong,
    I'm looking into venues for a reunion dinner on Friday 5 February for about 23 people. Could you tell me:
    1. Whether the 6pm sitting has room
    2. The prices of your set menus
    3. How much deposit you need
    Thank you.
  - |
    Hello Willow Bridge,
    This is an enquiry only, not a reservation.
    Date: 5 Feb 2027
    Time: 6pm
    Guests: 22
    Menu: Abundance
    What would the total come to with tax?
  - |
    Hi Ms Leong,
    Thank you for confirming 24 seats on 5 February at 6pm with Set A. I have passed it on to the family, and everyone is looking forward to it.
    Gong Xi Fa Cai!
  - |
    Ms Leong, the deposit of RM690 has been transferred to your Maybank account, reference WB2218. It is for our existing booking (23 pax, CNY eve, 6pm). Did it arrive?
  - |
    Good afternoon. Before we book, I need to be sure of two things. Can the Harmony set be made without shellfish for 1 guest? And is the dining room step-free? I'll decide once I hear from you.
  - |
    Hi, thanks for the quote. RM98 x 21 = RM2,058 for Abundance and RM2,688 for Harmony, if I have it right. I'll put both to the family tonight and write again tomorrow.
  - |
    Dear Ms Leong,
    One uncle is waiting on his leave approval. Supposing we went from 22 to 25 later in the month, would you have the space? Please leave the booking as it is for now.
  - |
    Hello Ms Leong, I heard that a relative may have rung you about cancelling. That was a misunderstanding, and we have no wish to cancel. Sorry for any confusion.
  - |
    Hi there, I'm comparing three restaurants in PJ for the eve. Another has offered 2 tables at RM1,088 each. Do you have any early-bird discount for a group of 20?
  - |
    Thank you for correcting it so quickly, Ms Leong. The new confirmation shows 5 Feb, 6pm and 23 seats, which matches my notes. Nothing more is needed.
  - |
    Dear Ms Leong,
    Could you send the dish list for Set A and Set B? We have 2 vegetarians among our 25 and I'd like to show them before we make any reservation.
    Kind regards
  - "Please let me know whether 26 seats are available on the eve."
  - "Can I book by WhatsApp or must I come in person?"
