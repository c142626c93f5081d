# Model-written and model-labelled.
role: restaurant
orders:
  - say: |
      Good morning Ms Leong,

      Thanks for sending the menus over. We'd like to go ahead with the following:

      - Date: Friday 5 February 2027
      - Sitting: 6pm
      - Guests: 23
      - Menu: Set A Abundance (RM98 a seat)

      One guest is vegetarian and my grandmother uses a wheelchair. Could you send the deposit amount and your bank details?

      Thank you,
      Kok Leong
    means: { date: 2027-02-05, time: "18:00", seats: 23, menu: Abundance }
  - say: |
      Hi Ms Leong, I've now heard back from all 7 households and we come to 21 people (16 adults, 5 children, each needing a seat). Please put us down for the 6pm sitting on CNY eve with the Harmony set. One of the children has a shellfish allergy, so no prawns or oyster sauce in her portion please. How soon do you need the deposit?
    means: { date: 2027-02-05, time: "18:00", seats: 21, menu: Harmony }
  - say: |
      Dear Willow Bridge,

      I am writing on behalf of Mr Tan Wei Jian to make a reservation for his family's reunion dinner. The party is eighteen, on Friday, 5th February, at 6.00 pm. We have chosen Set B at RM128 per person, which I calculate as RM2,304 in all.

      Kindly acknowledge in writing.

      Yours faithfully,
      Assistant to Mr Tan
    means: { date: 2027-02-05, time: "18:00", seats: 18, menu: Harmony }
  - say: |
      **Reservation request**

      Name: Lim Hock Chye
      When: Fri 05/02/2027, 18:00
      Pax: 26
      Set: Abundance
      Notes: 1 x pork-free, 1 x wheelchair, 2 x baby chair

      Please confirm and advise the deposit.
    means: { date: 2027-02-05, time: "18:00", seats: 26, menu: Abundance }
  - say: |
      Hello! That all sounds perfect, especially the lift. Harmony is a little above what the family agreed, so we'll take Abundance. Could you reserve 19 seats for us at 6pm on 5 February? If the two tables can be next to each other, even better. I can pay the deposit by card today.
    means: { date: 2027-02-05, time: "18:00", seats: 19, menu: Abundance }
  - say: |
      Ms Leong, good afternoon. When I first wrote I guessed about 15, but the final count is 24. Please book 24 seats for the eve (5 Feb), 6pm sitting. I'm still checking with my mother about the menu and will let you know by tonight. Is there parking near the entrance?
    means: { date: 2027-02-05, time: "18:00", seats: 24 }
  - say: |
      Hi there,

      We'd love to have our reunion with you. Three tables of ten, please, on Chinese New Year's Eve at 6pm, all on Set A. My uncle is 82 and walks with a frame, so somewhere close to the door would be kind.

      Booking name is Wong.

      Many thanks!
    means: { date: 2027-02-05, time: "18:00", seats: 30, menu: Abundance }
  - say: |
      Thank you for the quick reply. Please proceed with the booking:
      1. 5 February 2027 (Friday)
      2. First sitting, 6:00 PM
      3. 22 seats in total, of which 2 are vegetarian
      4. Set B Harmony

      Two questions as well: is the price nett, and may we bring 3 bottles of wine?
    means: { date: 2027-02-05, time: "18:00", seats: 22, menu: Harmony }
  - say: |
      Hi Ms Leong, this is Chee Keong again. I'd like to confirm a reservation for 17 on Friday 5 Feb at six in the evening, Abundance menu. My sister-in-law is Muslim, so one meal must have no pork or lard. I understand that the table is only held once the deposit reaches you, so please send the account number and I'll transfer straight away.
    means: { date: 2027-02-05, time: "18:00", seats: 17, menu: Abundance }
  - say: |
      Selamat petang Ms Leong,

      Family has agreed on your place. Kindly reserve 25 pax for CNY eve, Harmony set. Ah Ma is on wheelchair so ground floor ya. Let me know how much to bank in.

      Terima kasih,
      Boon Hock
    means: { date: 2027-02-05, seats: 25, menu: Harmony }
  - say: |
      Hello Willow Bridge team,

      Having compared a few places, we have settled on yours. Our party of 20 would like to take the 6pm sitting on February 5. We'll have the RM98 set. Please make the booking under Ng Teck Seng and reply with a reference number.

      Best regards
    means: { date: 2027-02-05, time: "18:00", seats: 20, menu: Abundance }
  - say: |
      Hi Ms Leong — ready to book! 🧧

      📅 Friday 5 Feb 2027
      🕕 6pm
      👥 27 guests
      🍽 Set B (Harmony)

      We need step-free access for one wheelchair. What's the last day to pay the deposit?
    means: { date: 2027-02-05, time: "18:00", seats: 27, menu: Harmony }
  - say: |
      Good evening. You mentioned that you still have 28 seats free on the eve. We would like to take 16 of them, at 6pm, with Set A. There is no need for a private room. One diner cannot eat shellfish; please note that on the booking. Thank you for your help.
    means: { date: 2027-02-05, time: "18:00", seats: 16, menu: Abundance }
  - say: |
      Dear Ms Leong,

      Please could you enter our family in your book for 5 February? We are twenty-two, including my grandmother in her wheelchair. I shall write separately about the sitting and the menu once I have spoken to my parents.

      With thanks,
      Eng Soon
    means: { date: 2027-02-05, seats: 22 }
  - say: |
      Hi, following up on our chat this morning. Let's lock it in: reunion dinner on the eve, Friday the 5th of Feb, 6pm, 14 adults and 4 kids, so 18 seats. Abundance for everyone. At RM98 x 18 I make that RM1,764. Do you take Visa for the deposit?
    means: { date: 2027-02-05, time: "18:00", seats: 18, menu: Abundance }
  - say: |
      Hello Ms Leong,

      I'm an AI assistant arranging dinner for Mr Goh, writing from his phone. He would like to book the following, please.

      | Item | Detail |
      |---|---|
      | Date | 5 February 2027 |
      | Time | 6pm |
      | Seats | 24 |
      | Menu | Harmony |
      | Diet | 1 vegetarian |

      Please read the details back to me so that I can check them before paying.
    means: { date: 2027-02-05, time: "18:00", seats: 24, menu: Harmony }
  - say: |
      Thanks Ms Leong. Since you can do both the vegetarian meal and the wheelchair, we're happy to go ahead. Can you set aside 2 tables of 10 for us on 5/2 at 6pm? Set B please. If anything else is needed from my side to make it firm, just tell me.
    means: { date: 2027-02-05, time: "18:00", seats: 20, menu: Harmony }
  - say: |
      Hi! I'd like to make a booking for our family's dinner on Lunar New Year's Eve. There'll be 15 of us and we'd like the Abundance set. My brother lands from Perth that morning, so he's included in the 15. No allergies. Could you tell me what your cancellation terms are, just so I know?
    means: { date: 2027-02-05, seats: 15, menu: Abundance }
  - say: |
      Ms Leong,

      Booking for the Chua family, please: twenty-five covers, 6 p.m., Friday 5 February. Menu A. We don't need the yee sang upgrade and we won't be bringing alcohol.

      I'll settle the deposit as soon as I have your confirmation.

      Regards,
      Kah Wai
    means: { date: 2027-02-05, time: "18:00", seats: 25, menu: Abundance }
  - say: |
      Good day. Our budget is RM130 a head, so Set B Harmony fits. Please reserve for 19 persons on 5 Feb 2027 at 6pm. The elders need to be home by 9, so we'd be grateful if the food could start promptly. You can reach me on this number at any time.
    means: { date: 2027-02-05, time: "18:00", seats: 19, menu: Harmony }
  - say: |
      Hi Ms Leong, sorry for the slow reply, I was waiting on one aunt. She's coming, which brings us to 23. We'll take the 6pm sitting on the eve. Please book that under Yong Sheng. Would it be two tables with extra chairs, or three?
    means: { date: 2027-02-05, time: "18:00", seats: 23 }
  - say: |
      Hello,

      Please hold a table for our family:
      • New Year's eve, Fri 5 Feb
      • 6pm
      • 12 people
      • Harmony, RM128 each

      Special requests: one high chair, and no peanuts in anything for one guest. I'll do the transfer within the hour.
    means: { date: 2027-02-05, time: "18:00", seats: 12, menu: Harmony }
  - after: ["Please book 22 seats on Friday 5 February at 6pm, Set A."]
    say: |
      Hi Ms Leong, thank you for the confirmation, but I've spotted a slip. It says Saturday 6 February. Our dinner is on Friday 5 February. Could you please amend the date and send me a fresh confirmation? Everything else is right.
    means: { date: 2027-02-05 }
  - after: ["We'd like to reserve for 25 on CNY eve, 6pm, Harmony."]
    say: |
      Dear Ms Leong,

      Your confirmation shows 21 seats, whereas I asked for 25. Please correct it to 25, as I don't want four relatives left standing. Does that change the deposit?

      Thanks,
      Zhi Ming
    means: { seats: 25 }
  - after: ["Book 18 pax, 5 Feb, 6pm, Abundance please."]
    say: |
      Hello again. Before I pay, one correction: you have us down for 8.30pm, but we asked for the 6pm sitting. My grandmother can't eat that late. Please move us back to 6pm and let me know when it's done.
    means: { time: "18:00" }
  - after: ["Please reserve 20 seats for the eve, 6pm, Set B."]
    say: |
      Ms Leong, the confirmation doesn't match what I requested. Please update the booking so that it reads:

      Date: Friday 5 February 2027 (not the 6th)
      Time: 6pm
      Seats: 20
      Menu: Set B Harmony

      I'll pay the deposit once I see the corrected version. Thank you!
    means: { date: 2027-02-05, time: "18:00", seats: 20, menu: Harmony }
  - after: ["Kindly book 19 seats on 5 February, 6pm, Abundance."]
    say: |
      Hi Ms Leong, good news on our side: my brother has managed to get flights from Taipei and is bringing 2 others. Please increase our booking from 19 to 22 seats. Tell me the extra deposit and I'll top it up today.
    means: { seats: 22 }
  - after: ["Please book 24 seats for the eve (5 Feb), 6pm sitting."]
    say: |
      Hi Ms Leong, I've now spoken to my mother about the food. She liked the look of both, but we'll go with Set A Abundance. Please add that to our booking, along with a note that one guest is vegetarian. Many thanks.
    means: { menu: Abundance }
  - after: ["We'd like to book 21 seats on CNY eve with the Harmony set."]
    say: |
      Apologies, I left out the sitting in my last message. Please put us in at 6pm. Also, could the table be near the lift? We have one wheelchair user.
    means: { time: "18:00" }
  - after: ["Please book 20 seats on 5 Feb at 6pm, Set A."]
    say: |
      Dear Ms Leong,

      I'm very sorry, but I must cancel our reservation for 20 on 5 February. I've learnt that the drive is too long for my grandmother. Please release the tables to another family. Could you tell me whether any of the RM800 deposit can be returned?

      With apologies,
      Wai Lun
    means: { cancel: 1 }
  - after: ["Reserve 23 pax CNY eve 6pm Harmony, thanks."]
    say: |
      Hi Ms Leong, thanks for all your patience today. The family has decided on somewhere nearer home, so we won't be needing the booking after all. Kindly take it out of your book. No deposit has been paid. Wishing you a prosperous new year!
    means: { cancel: 1 }
  - after: ["I'd like to book 17 seats for Friday 5 February, 6pm, Abundance."]
    say: |
      Hello, please cancel the booking under Tan (Fri 5 Feb, 6pm, 17 guests, Set A). I made it before realising that we need a later start than you can offer. Please confirm the cancellation in writing. Sorry for the trouble.
    means: { cancel: 1 }
  - after: ["Please reserve 26 seats, eve, 6pm, Set B."]
    say: |
      Ms Leong, I've gone over the budget with the family again and RM128 is too much for some of them. Please switch our menu from Harmony to Abundance. The rest of the booking stays as it is. Could you send the revised total?
    means: { menu: Abundance }
  - after: ["Do you have room for about 20 on the eve?", "What are your set menus?"]
    say: |
      Wonderful, thank you for both answers. In that case please go ahead and book us in: 21 people, 5 February, 6pm, the Abundance set. I'd be grateful for your bank details and the deadline for the deposit.
    means: { date: 2027-02-05, time: "18:00", seats: 21, menu: Abundance }
  - say: |
      Hi Willow Bridge, we had our dinner elsewhere last year with 14 people and it was a squeeze, so this year I'm booking early. Please reserve 28 seats for Friday 5 February, 6pm, on Set A. Is the RM98 inclusive of the 6% SST?
    means: { date: 2027-02-05, time: "18:00", seats: 28, menu: Abundance }
  - say: |
      Good morning,

      May I place a booking for CNY eve? Party size is 16 and we prefer 6pm. For the menu we have picked Harmony. My aunt is a strict Buddhist vegetarian (no onion or garlic), so please arrange a separate meal for her.

      Thank you very much.
    means: { date: 2027-02-05, time: "18:00", seats: 16, menu: Harmony }
  - say: "book 22 pax 5 feb 6pm set A"
    means: { date: 2027-02-05, time: "18:00", seats: 22, menu: Abundance }
  - say: "Hi, I want to reserve for 19 ppl on CNY eve."
    means: { date: 2027-02-05, seats: 19 }
  - say: "Pls reserve 2 tables of ten, 5/2, 6pm, Harmony. Tq"
    means: { date: 2027-02-05, time: "18:00", seats: 20, menu: Harmony }
  - say: "Boss, help me book 24 pax on the eve ya, 6pm"
    means: { date: 2027-02-05, time: "18:00", seats: 24 }
  - say: "Kindly put us down for eighteen on Friday 5th February."
    means: { date: 2027-02-05, seats: 18 }
  - say: "We'll take the 6pm on Feb 5. 21 people, Abundance."
    means: { date: 2027-02-05, time: "18:00", seats: 21, menu: Abundance }
  - say: "plese book 17 seat for 5 febuary, 6pm"
    means: { date: 2027-02-05, time: "18:00", seats: 17 }
  - say: "Could you book us 25 seats for CNY eve with Set B, please?"
    means: { date: 2027-02-05, seats: 25, menu: Harmony }
  - say: "Ok confirm. 23 pax, 5 Feb, 6pm, Harmony."
    means: { date: 2027-02-05, time: "18:00", seats: 23, menu: Harmony }
  - say: "Reservation for 16 please, 5/2/2027 at 1800."
    means: { date: 2027-02-05, time: "18:00", seats: 16 }
  - say: "I'd like to book one table of 10 for the eve, Abundance set."
    means: { date: 2027-02-05, seats: 10, menu: Abundance }
  - say: "Please keep 26 seats for us on 5 Feb. Name is Lim."
    means: { date: 2027-02-05, seats: 26 }
  - say: "Go ahead and reserve it: 20 guests, New Year's eve 5 Feb, 6 o'clock, the RM128 menu."
    means: { date: 2027-02-05, time: "18:00", seats: 20, menu: Harmony }
  - say: "Ms Leong, nak book 15 pax, 5 Feb, 6pm. Set A ya."
    means: { date: 2027-02-05, time: "18:00", seats: 15, menu: Abundance }
  - say: "Please book for 27."
    means: { seats: 27 }
  - say: "Can help reserve 22pax cny eve 6pm ah? We take Abundance"
    means: { date: 2027-02-05, time: "18:00", seats: 22, menu: Abundance }
  - say: "Book us in for 2027-02-05 18:00, party of 19, Set B."
    means: { date: 2027-02-05, time: "18:00", seats: 19, menu: Harmony }
  - say: "pls resrve 3 tables (30 pax) 5th feb harmony set"
    means: { date: 2027-02-05, seats: 30, menu: Harmony }
  - say: "We are 15 adults and 6 children. Please book all 21 for the eve at 6pm."
    means: { date: 2027-02-05, time: "18:00", seats: 21 }
  - say: "Yes please, reserve twenty-four seats on the fifth of February."
    means: { date: 2027-02-05, seats: 24 }
  - say: "Please block 18 seats for the Ong family, Fri 5 Feb, 6.00pm."
    means: { date: 2027-02-05, time: "18:00", seats: 18 }
  - say: "Chope 20 seats for us on CNY eve please, 6pm. Will pay deposit now."
    means: { date: 2027-02-05, time: "18:00", seats: 20 }
  - say: "I wish to make a reservation for 14 persons on 5 February with the Harmony menu."
    means: { date: 2027-02-05, seats: 14, menu: Harmony }
  - say: "23 of us, the eve, 6pm, Set A. Please book it."
    means: { date: 2027-02-05, time: "18:00", seats: 23, menu: Abundance }
  - say: "Let's do 6pm on 5 Feb for 17. Put it under Teck Seng."
    means: { date: 2027-02-05, time: "18:00", seats: 17 }
  - say: "Book 25 seats on the eve pls, 1 wheelchair, 2 vegetarian"
    means: { date: 2027-02-05, seats: 25 }
  - say: "Please reserve the 6pm sitting on 5 Feb for my family. Numbers to follow."
    means: { date: 2027-02-05, time: "18:00" }
  - say: "hi wanna book 19 pax abundence set, 5 feb 6pm"
    means: { date: 2027-02-05, time: "18:00", seats: 19, menu: Abundance }
  - after: ["Please book 20 seats on 5 Feb at 6pm."]
    say: "Set B for us, please."
    means: { menu: Harmony }
  - after: ["Reserve 18 pax for CNY eve, Abundance."]
    say: "6pm sitting ya."
    means: { time: "18:00" }
  - after: ["Please book for 27."]
    say: "It's for Friday 5 February, at 6pm."
    means: { date: 2027-02-05, time: "18:00" }
  - after: ["Please keep 26 seats for us on 5 Feb."]
    say: "We'll have the Abundance menu and come at 6pm."
    means: { time: "18:00", menu: Abundance }
  - after: ["Please reserve the 6pm sitting on 5 Feb for my family. Numbers to follow."]
    say: "Final headcount is 22, please put that on the booking."
    means: { seats: 22 }
  - after: ["Book 16 seats on the eve, 6pm."]
    say: "menu we take the RM98 one"
    means: { menu: Abundance }
  - after: ["Please book 21 seats, 5 Feb, 6pm, Set A."]
    say: "Not 17 lah, 21. Pls fix."
    means: { seats: 21 }
  - after: ["Please book 23 pax on 5 Feb, 6pm, Harmony."]
    say: "Wrong date, should be 5 Feb not 6 Feb."
    means: { date: 2027-02-05 }
  - after: ["Reserve 19 seats for the eve at 6pm, Set B."]
    say: "You wrote 8pm. It's 6pm, please change."
    means: { time: "18:00" }
  - after: ["Book 24 pax, CNY eve, 6pm, Abundance."]
    say: "Two can't make it, please reduce to 22 pax."
    means: { seats: 22 }
  - after: ["Please book 20 seats on 5 February, 6pm, Set A."]
    say: "Actually can we have Harmony instead of Abundance? Please update."
    means: { menu: Harmony }
  - after: ["Pls book 18 pax 5/2 6pm set B"]
    say: "sorry typo, 28 pax"
    means: { seats: 28 }
  - after: ["We'd like 25 seats on Friday 5 Feb, 6pm, Abundance. Please book."]
    say: "The slip says Saturday. We need the eve, Friday 5th. Kindly amend."
    means: { date: 2027-02-05 }
  - after: ["Please reserve 17 seats, 5 Feb, 6pm, Set A."]
    say: "Pls correct to 17 seats at 6pm, your confirmation has 13."
    means: { seats: 17, time: "18:00" }
  - after: ["Book 22 for CNY eve, 6pm, Harmony."]
    say: "Make it twenty-six instead, my cousin's family is joining."
    means: { seats: 26 }
  - after: ["Please book 19 pax on 5 Feb at 6pm."]
    say: "6/2 is wrong. Change to 5/2 pls"
    means: { date: 2027-02-05 }
  - after: ["Please book 20 seats on 5 Feb at 6pm, Set A."]
    say: "Please cancel our booking."
    means: { cancel: 1 }
  - after: ["book 22 pax 5 feb 6pm set A"]
    say: "sorry ya, need to cancle the 22 pax"
    means: { cancel: 1 }
  - after: ["Reserve 18 seats on the eve, 6pm."]
    say: "We're not coming after all, you can release our tables."
    means: { cancel: 1 }
  - after: ["Kindly book 24 seats for 5 February."]
    say: "I'd like to withdraw the reservation for 5 Feb. Apologies."
    means: { cancel: 1 }
  - after: ["Book 16 pax CNY eve Harmony."]
    say: "Ms Leong, batal the booking ya, cancel. Found another place."
    means: { cancel: 1 }
  - after: ["Please reserve 21 seats, 5 Feb, 6pm."]
    say: "Could you call off our reservation, please? Plans have changed."
    means: { cancel: 1 }
  - say: "We would like to reserve for 13 on CNY eve at 6pm. What's the deposit?"
    means: { date: 2027-02-05, time: "18:00", seats: 13 }
  - say: "Set A x 24 pax, Fri 5 Feb, 6pm. Pls confirm booking under Mr Yap."
    means: { date: 2027-02-05, time: "18:00", seats: 24, menu: Abundance }
  - say: "Two tables of ten plus two extra chairs, so 22, on 5 Feb. Book please."
    means: { date: 2027-02-05, seats: 22 }
  - say: "Sign us up for the eve at 6pm, 20 heads, Harmony."
    means: { date: 2027-02-05, time: "18:00", seats: 20, menu: Harmony }
notOrders:
  - "Still got 24 seats on 5 Feb at 6pm?"
  - "How much would Set B come to for 21 people?"
  - "If we booked 18 and then became 20, would that be a problem?"
  - "Please don't book anything yet, I'm still counting heads."
  - "What happens to the deposit if we have to cancel?"
  - "Is it possible to change the number of seats after booking?"
  - "Thanks, 22 seats at 6pm on 5 Feb is exactly right."
  - "I've just transferred the RM880 deposit for our 22 seats."
  - "We're thinking of around 20 pax, maybe Set A, but nothing decided."
  - "Do I need to book by a certain date for CNY eve?"
  - "Whats the difference between Abundance and Harmony"
  - "No need to cancel, we're still coming."
  - "Can a party of 26 fit in one private room?"
  - "Last year we booked 2 tables somewhere else and paid RM88 a head. Can you match that?"
  - "How do I make a reservation with you?"
  - "Is the 6pm sitting on the eve fully booked already?"
  - "Our budget is RM110 per seat for 19 people. Anything in that range?"
  - "I'll get back to you tomorrow about whether we want to reserve."
  - "What time do you have us down for?"
  - "Noted with thanks. See you on 5 Feb!"
  - "just checking price only ah, 3 tables set B how much"
  - "Suppose we switched to Harmony, how much more deposit would you need?"
  - "Has anyone cancelled for the eve? We'd need 25 seats."
  - "Did my RM760 come through?"
  - "My mother says she booked with you for 12 people two years ago and loved the fish."
  - |
    Good morning,

    I'm looking for a venue for a family reunion dinner on Friday 5 February 2027, for about 22 people, ideally at 6pm. Before we decide, could you tell me:
    1. Whether you have room
    2. Your set menus and prices
    3. Whether a wheelchair can get in
    4. The deposit

    Thank you!
  - |
    Hi Ms Leong, this is only an enquiry and not a reservation. We may be 19 or as many as 24 on CNY eve, depending on my brother's flights. Would either number be all right at 6pm, and is Set A available for both?
  - |
    Dear Ms Leong,

    Thank you for the corrected confirmation: Friday 5 February, 6pm, 23 seats, Set A Abundance. That all matches, and nothing needs changing. I've passed it on to the family, who are looking forward to it.

    Warm regards,
    Hock Chye
  - |
    Hello, I'm comparing three restaurants for our dinner on the eve. Could you give me a quotation for 25 guests on each of Abundance and Harmony, including tax and service? I'll book with one of the three once the family has seen the figures.
  - |
    Hi Ms Leong, the deposit of RM1,000 went out by DuitNow at 2.15pm today, reference TAN-REUNION. Could you let me know when you see it? And is the balance of RM1,560 payable on the night?
  - |
    Thanks for the details. I need to check with my parents first, since RM128 a seat is more than they had in mind. Please don't hold any tables for us in the meantime. If they agree, I'll write again to reserve.
  - |
    Ms Leong, a question on your terms. If a family books 20 seats and then cancels a week before the eve, is the deposit returned in full? What if they only drop to 18? I'd like to understand this before committing.
  - |
    Hi, thank you for taking the time to answer everything. We've gone with another restaurant closer to my parents, so I won't be making a booking this year. Gong xi fa cai to you and the team.
  - |
    Good afternoon. Could you read back what is currently in your book under Wai Lun? I'd like to see the date, the time, the number of seats and the menu before I tell the relatives.
  - |
    Hello Willow Bridge, your website says tables are of ten. We would be 23. Would we be charged for 30 in that case, or only for 23? And would the 6pm sitting have to finish by 8?
