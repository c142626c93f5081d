r1: |-
  Ashgrave Hotels, whose buyer is Yusuf Carmody, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Odile keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 2,500; w/c 14 Dec 3,250; w/c 21 Dec 3,250.
  - Baking ahead for the freezer: w/c 23 Nov 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Daniel (w/c 7 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r2: |-
  Ashgrave Hotels, whose buyer is Anton Lomond, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Maeve plans the baking, Simone keeps the rota, and Casper handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: The order was turned down, and the buyer acknowledged it.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Fiona (w/c 21 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r3: |-
  Ashgrave Hotels, whose buyer is Kenji Maddern, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Keiko keeps the rota, and Bruno handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,550; w/c 14 Dec 3,000; w/c 21 Dec 2,400; 10,950 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,550; w/c 14 Dec 3,000; w/c 21 Dec 2,400.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r4: |-
  Ashgrave Hotels, whose buyer is Marcus Eskildre, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Nadia keeps the rota, and Declan handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,200; w/c 7 Dec 2,600; w/c 14 Dec 2,600; w/c 21 Dec 1,400; 8,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Idris (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Emeka (w/c 7 Dec 1; w/c 14 Dec 7; w/c 21 Dec 7), Yvonne (w/c 14 Dec 4; w/c 21 Dec 2).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r5: |-
  Ashgrave Hotels, whose buyer is Anton Belcourt, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lucia keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r6: |-
  Corrinvale Hotels, whose buyer is Emeka Bashiri, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Leila plans the baking, Anjali keeps the rota, and Anton handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Farah (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Maeve (w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Amara (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Bruno (w/c 7 Dec 7; w/c 21 Dec 7).
  - Time off put on the rota: Bruno (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r7: |-
  Ashgrave Hotels, whose buyer is Owen Iwasaro, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Simone keeps the rota, and Tariq handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: w/c 30 Nov 3,000; w/c 7 Dec 2,750; w/c 14 Dec 2,750.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 2,750; w/c 14 Dec 1,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,750; w/c 7 Dec 750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 24 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 7 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r8: |-
  Belmarrow Hotels, whose buyer is Marta Costanel, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Tessa plans the baking, Lucia keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 1,750; w/c 14 Dec 2,750; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,250; w/c 30 Nov 250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Bianca (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marcus (w/c 30 Nov 3; w/c 14 Dec 3; w/c 21 Dec 3), Felix (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 3), Noreen (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 24 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r9: |-
  Duncrest Hotels, whose buyer is Noreen Rennock, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Anjali plans the baking, Elspeth keeps the rota, and Kenji handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r10: |-
  Duncrest Hotels, whose buyer is Maeve Bashiri, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lena plans the baking, Renata keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 1,500; w/c 14 Dec 2,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: Saskia (w/c 23 Nov 2; w/c 30 Nov 3; w/c 14 Dec 3), Greta (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 5), Nikhil (w/c 30 Nov 2; w/c 14 Dec 2), Eamon (w/c 30 Nov 2; w/c 14 Dec 2).
  - Time off put on the rota: Saskia (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r11: |-
  Duncrest Hotels, whose buyer is Callum Iwasaro, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Colette plans the baking, Lena keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,400; w/c 14 Dec 3,000; w/c 21 Dec 2,400; 10,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,400; w/c 14 Dec 3,000; w/c 21 Dec 2,400.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marta (w/c 30 Nov 4; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Daniel (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Nikhil (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 5).
  - Time off put on the rota: Tessa (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r12: |-
  Duncrest Hotels, whose buyer is Tomas Sorabel, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lucia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: w/c 30 Nov 2,250.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r13: |-
  Duncrest Hotels, whose buyer is Yusuf Fontaby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lena keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: w/c 30 Nov 2,000; w/c 7 Dec 2,000.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,000; w/c 7 Dec 2,000; w/c 14 Dec 1,800; w/c 21 Dec 2,400.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Noreen (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Hamish (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 4), Dmitri (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 2), Bianca (w/c 30 Nov 7; w/c 7 Dec 4).
  - Time off put on the rota: Hamish (w/c 14 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r14: |-
  Duncrest Hotels, whose buyer is Greta Orrell, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Simone plans the baking, Leila keeps the rota, and Felix handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,300; w/c 14 Dec 2,900; w/c 21 Dec 2,800; 10,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 1,300; w/c 14 Dec 2,900; w/c 21 Dec 2,000.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 500; w/c 14 Dec 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 14 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r15: |-
  Elverley Hotels, whose buyer is Thandi Prescoe, asked for 3,100 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lucia plans the baking, Imogen keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,100; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 3,100; 12,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 600; w/c 7 Dec 500; w/c 14 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r16: |-
  Corrinvale Hotels, whose buyer is Tariq Umbers, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Bianca plans the baking, Zofia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,800; w/c 14 Dec 3,200; w/c 21 Dec 3,000; 12,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 1,600; w/c 14 Dec 3,200; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 800.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Idris (w/c 7 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r17: |-
  Belmarrow Hotels, whose buyer is Farid Trelawn, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Farah keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 750; w/c 14 Dec 2,500; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 2,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Joel (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r18: |-
  Ashgrave Hotels, whose buyer is Anjali Gilchrest, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Keiko keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 2,000; w/c 14 Dec 2,500; w/c 21 Dec 2,750; 9,750 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 2,000; w/c 14 Dec 2,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 500; w/c 30 Nov 500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 7 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r19: |-
  Ashgrave Hotels, whose buyer is Casper Eskildre, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Odile plans the baking, Greta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 3,200; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 3,200; w/c 14 Dec 2,200; w/c 21 Dec 3,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Keiko (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Declan (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Farid (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 6), Hamish (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 3).
  - Time off put on the rota: Idris (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r20: |-
  Belmarrow Hotels, whose buyer is Tessa Quarrie, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Yvonne keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,800; w/c 14 Dec 1,700; w/c 21 Dec 2,600; 10,100 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,800; w/c 14 Dec 1,700; w/c 21 Dec 2,600.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 7 Dec to w/c 14 Dec.
  - Overtime hours given: Anton (w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Noreen (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Idris (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Irene (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3).
  - Time off put on the rota: Priya (w/c 14 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r21: |-
  Corrinvale Hotels, whose buyer is Stefan Orrell, asked for 3,150 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Greta plans the baking, Renata keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,150; w/c 7 Dec 3,150; w/c 14 Dec 2,700; w/c 21 Dec 2,100; 11,100 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Elspeth (w/c 21 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r22: |-
  Belmarrow Hotels, whose buyer is Colette Thorley, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lena keeps the rota, and Callum handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,400; w/c 7 Dec 1,800; w/c 14 Dec 2,800; w/c 21 Dec 2,400; 9,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 1,000; w/c 14 Dec 2,800; w/c 21 Dec 2,400.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 21 Dec to w/c 7 Dec.
  - Overtime hours given: Anton (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Amara (w/c 14 Dec 4; w/c 21 Dec 4), Priya (w/c 7 Dec 6), Yvonne (w/c 7 Dec 2).
  - Time off put on the rota: Amara (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r23: |-
  Belmarrow Hotels, whose buyer is Nadia Voskuil, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Marta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Bruno (w/c 23 Nov 2; w/c 30 Nov 2; w/c 7 Dec 5; w/c 14 Dec 2), Marcus (w/c 7 Dec 1).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r24: |-
  Elverley Hotels, whose buyer is Gareth Yarrowby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Maeve keeps the rota, and Mateo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,600; w/c 7 Dec 2,600; w/c 14 Dec 2,600; w/c 21 Dec 2,800; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,600; w/c 7 Dec 2,600; w/c 14 Dec 2,600; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: Colette (w/c 30 Nov 2; w/c 7 Dec 2; w/c 14 Dec 6; w/c 21 Dec 7), Lucas (w/c 21 Dec 4), Nadia (w/c 21 Dec 3).
  - Time off put on the rota: Renata (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r25: |-
  Ashgrave Hotels, whose buyer is Yusuf Carmody, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Odile keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,250; w/c 7 Dec 2,750; w/c 14 Dec 3,250; w/c 21 Dec 2,750; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 2,500; w/c 14 Dec 3,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 23 Nov.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Stefan (w/c 30 Nov 5; w/c 7 Dec 6; w/c 21 Dec 5), Maeve (w/c 7 Dec 5).
  - Time off put on the rota: Daniel (w/c 7 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r26: |-
  Ashgrave Hotels, whose buyer is Anton Lomond, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Maeve plans the baking, Simone keeps the rota, and Casper handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 1,500; w/c 7 Dec 2,500; w/c 14 Dec 2,800; w/c 21 Dec 600.
  - Baking ahead for the freezer: w/c 23 Nov 2,200; w/c 14 Dec 1,600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: Marta (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Saskia (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Callum (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 2), Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: Fiona (w/c 21 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r27: |-
  Ashgrave Hotels, whose buyer is Kenji Maddern, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Keiko keeps the rota, and Bruno handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,550; w/c 14 Dec 3,000; w/c 21 Dec 2,400; 10,950 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 750; w/c 14 Dec 3,000; w/c 21 Dec 900.
  - Baking ahead for the freezer: w/c 23 Nov 1,800; w/c 14 Dec 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r28: |-
  Ashgrave Hotels, whose buyer is Marcus Eskildre, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Nadia keeps the rota, and Declan handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 7 Dec 200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: Idris (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Emeka (w/c 7 Dec 1; w/c 14 Dec 7; w/c 21 Dec 7), Yvonne (w/c 14 Dec 4; w/c 21 Dec 2).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r29: |-
  Ashgrave Hotels, whose buyer is Anton Belcourt, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lucia keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 30 Nov.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r30: |-
  Corrinvale Hotels, whose buyer is Emeka Bashiri, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Leila plans the baking, Anjali keeps the rota, and Anton handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,500; w/c 14 Dec 2,700; w/c 21 Dec 2,500; 10,500 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,500; w/c 14 Dec 2,100; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 100; w/c 7 Dec 400.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Farah (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Maeve (w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Amara (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Bruno (w/c 7 Dec 7; w/c 21 Dec 7).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r31: |-
  Ashgrave Hotels, whose buyer is Owen Iwasaro, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Simone keeps the rota, and Tariq handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,250; w/c 7 Dec 3,250; w/c 14 Dec 3,250; w/c 21 Dec 3,250; 13,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 3,250; w/c 14 Dec 1,750; w/c 21 Dec 3,250.
  - Baking ahead for the freezer: w/c 23 Nov 1,750; w/c 7 Dec 750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: Piers (w/c 30 Nov 7; w/c 7 Dec 7; w/c 21 Dec 7), Ravi (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 5), Farid (w/c 30 Nov 6; w/c 21 Dec 5), Hamish (w/c 30 Nov 4; w/c 7 Dec 7).
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r32: |-
  Belmarrow Hotels, whose buyer is Marta Costanel, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Tessa plans the baking, Lucia keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,000; w/c 21 Dec 2,500; 10,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,000; w/c 21 Dec 2,500.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Bianca (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marcus (w/c 30 Nov 3; w/c 14 Dec 3; w/c 21 Dec 3), Felix (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 3), Noreen (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: Marcus (w/c 7 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r33: |-
  Duncrest Hotels, whose buyer is Noreen Rennock, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Anjali plans the baking, Elspeth keeps the rota, and Kenji handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,750; w/c 14 Dec 1,750; w/c 21 Dec 2,500.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: Saskia (w/c 30 Nov 6; w/c 7 Dec 6; w/c 21 Dec 6), Irene (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 3; w/c 21 Dec 4), Joel (w/c 30 Nov 4; w/c 7 Dec 4; w/c 21 Dec 4), Bruno (w/c 30 Nov 6; w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: Saskia (w/c 14 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r34: |-
  Duncrest Hotels, whose buyer is Maeve Bashiri, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lena plans the baking, Renata keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 1,500; w/c 14 Dec 2,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: Saskia (w/c 23 Nov 2; w/c 30 Nov 3; w/c 14 Dec 3), Greta (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 5), Nikhil (w/c 30 Nov 2; w/c 14 Dec 2), Eamon (w/c 30 Nov 2; w/c 14 Dec 2).
  - Time off put on the rota: Saskia (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r35: |-
  Duncrest Hotels, whose buyer is Callum Iwasaro, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Colette plans the baking, Lena keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,400; w/c 14 Dec 3,000; w/c 21 Dec 1,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,650; w/c 30 Nov 300; w/c 14 Dec 450.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: Tessa (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r36: |-
  Duncrest Hotels, whose buyer is Tomas Sorabel, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lucia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Marcus (w/c 14 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r37: |-
  Duncrest Hotels, whose buyer is Yusuf Fontaby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lena keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Noreen (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Hamish (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 4), Dmitri (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 2), Bianca (w/c 30 Nov 7; w/c 7 Dec 4).
  - Time off put on the rota: Hamish (w/c 14 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r38: |-
  Duncrest Hotels, whose buyer is Greta Orrell, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Simone plans the baking, Leila keeps the rota, and Felix handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,900; w/c 7 Dec 2,200; w/c 14 Dec 3,100; w/c 21 Dec 2,800; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,900; w/c 7 Dec 1,300; w/c 14 Dec 3,100; w/c 21 Dec 2,000.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 500; w/c 14 Dec 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Maeve (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Callum (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Casper (w/c 30 Nov 5; w/c 14 Dec 5; w/c 21 Dec 1), Thandi (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: Casper (w/c 7 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 14 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r39: |-
  Elverley Hotels, whose buyer is Thandi Prescoe, asked for 3,100 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lucia plans the baking, Imogen keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,100; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 3,100; 12,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,100; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 3,100.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Tariq (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Odile (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Tomas (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Leila (w/c 7 Dec 4; w/c 14 Dec 4).
  - Time off put on the rota: Leila (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r40: |-
  Corrinvale Hotels, whose buyer is Tariq Umbers, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Bianca plans the baking, Zofia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,800; w/c 14 Dec 3,200; w/c 21 Dec 3,000; 12,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 1,600; w/c 14 Dec 3,200; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 800.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 14 Dec 3), Irene (w/c 30 Nov 1; w/c 7 Dec 4; w/c 14 Dec 4), Greta (w/c 7 Dec 5; w/c 14 Dec 5), Amara (w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: Idris (w/c 7 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r41: |-
  Belmarrow Hotels, whose buyer is Farid Trelawn, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Farah keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 2,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: Tariq (w/c 23 Nov 3; w/c 30 Nov 3; w/c 7 Dec 4; w/c 14 Dec 5), Anton (w/c 14 Dec 3).
  - Time off put on the rota: Joel (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r42: |-
  Ashgrave Hotels, whose buyer is Anjali Gilchrest, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Keiko keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Idris (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Owen (w/c 30 Nov 5; w/c 14 Dec 5), Piers (w/c 30 Nov 5; w/c 7 Dec 6; w/c 14 Dec 6), Tariq (w/c 7 Dec 5; w/c 14 Dec 4).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 7 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r43: |-
  Ashgrave Hotels, whose buyer is Casper Eskildre, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Odile plans the baking, Greta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,600; w/c 7 Dec 2,400; w/c 14 Dec 2,800; w/c 21 Dec 2,400; 10,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Keiko (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Declan (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Farid (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 6), Hamish (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 3).
  - Time off put on the rota: Idris (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r44: |-
  Belmarrow Hotels, whose buyer is Tessa Quarrie, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Yvonne keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 2,000; w/c 21 Dec 3,000; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 300.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 7 Dec to w/c 14 Dec.
  - Overtime hours given: Anton (w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Noreen (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Idris (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Irene (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3).
  - Time off put on the rota: Priya (w/c 14 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 21 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r45: |-
  Corrinvale Hotels, whose buyer is Stefan Orrell, asked for 3,150 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Greta plans the baking, Renata keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,150; w/c 7 Dec 3,000; w/c 14 Dec 2,550; w/c 21 Dec 2,100; 10,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,850; w/c 7 Dec 2,550; w/c 14 Dec 2,550; w/c 21 Dec 2,100.
  - Baking ahead for the freezer: w/c 23 Nov 900.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r46: |-
  Belmarrow Hotels, whose buyer is Colette Thorley, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lena keeps the rota, and Callum handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,200; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 1,000; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 21 Dec to w/c 7 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Amara (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r47: |-
  Belmarrow Hotels, whose buyer is Nadia Voskuil, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Marta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,000; w/c 7 Dec 2,800; w/c 14 Dec 1,600; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Bruno (w/c 23 Nov 2; w/c 30 Nov 2; w/c 7 Dec 5; w/c 14 Dec 2), Marcus (w/c 7 Dec 1).
  - Time off put on the rota: Maeve (w/c 14 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r48: |-
  Elverley Hotels, whose buyer is Gareth Yarrowby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Maeve keeps the rota, and Mateo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: w/c 30 Nov 2,400; w/c 7 Dec 2,400.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Colette (w/c 30 Nov 2; w/c 7 Dec 2; w/c 14 Dec 6; w/c 21 Dec 7), Lucas (w/c 21 Dec 4), Nadia (w/c 21 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r49: |-
  Ashgrave Hotels, whose buyer is Yusuf Carmody, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Odile keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,250; w/c 7 Dec 2,250; w/c 14 Dec 3,000; w/c 21 Dec 2,750; 11,250 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,250; w/c 7 Dec 2,250; w/c 14 Dec 3,000; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 21 Dec to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r50: |-
  Ashgrave Hotels, whose buyer is Anton Lomond, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Maeve plans the baking, Simone keeps the rota, and Casper handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r51: |-
  Ashgrave Hotels, whose buyer is Kenji Maddern, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Keiko keeps the rota, and Bruno handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: The order was turned down, and the buyer acknowledged it.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r52: |-
  Ashgrave Hotels, whose buyer is Marcus Eskildre, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Nadia keeps the rota, and Declan handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,200; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r53: |-
  Ashgrave Hotels, whose buyer is Anton Belcourt, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lucia keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4), Nadia (w/c 30 Nov 5; w/c 7 Dec 3), Ingrid (w/c 30 Nov 3), Keiko (w/c 30 Nov 5).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r54: |-
  Corrinvale Hotels, whose buyer is Emeka Bashiri, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Leila plans the baking, Anjali keeps the rota, and Anton handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,400; w/c 7 Dec 2,400; w/c 14 Dec 2,700; w/c 21 Dec 2,600; 10,100 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 2,400; w/c 14 Dec 2,100; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 100; w/c 7 Dec 400.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Farah (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Maeve (w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Amara (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Bruno (w/c 7 Dec 7; w/c 21 Dec 7).
  - Time off put on the rota: Bruno (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 14 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r55: |-
  Ashgrave Hotels, whose buyer is Owen Iwasaro, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Simone keeps the rota, and Tariq handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,500; w/c 14 Dec 2,750; w/c 21 Dec 3,000; 11,250 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 2,500; w/c 14 Dec 1,750; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,750; w/c 7 Dec 750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Piers (w/c 30 Nov 7; w/c 7 Dec 7; w/c 21 Dec 7), Ravi (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 5), Farid (w/c 30 Nov 6; w/c 21 Dec 5), Hamish (w/c 30 Nov 4; w/c 7 Dec 7).
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 7 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r56: |-
  Belmarrow Hotels, whose buyer is Marta Costanel, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Tessa plans the baking, Lucia keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,250; w/c 30 Nov 250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r57: |-
  Duncrest Hotels, whose buyer is Noreen Rennock, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Anjali plans the baking, Elspeth keeps the rota, and Kenji handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 3,000; w/c 14 Dec 2,750; w/c 21 Dec 2,000; 10,250 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 3,000; w/c 14 Dec 2,750; w/c 21 Dec 2,000.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r58: |-
  Duncrest Hotels, whose buyer is Maeve Bashiri, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lena plans the baking, Renata keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r59: |-
  Duncrest Hotels, whose buyer is Callum Iwasaro, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Colette plans the baking, Lena keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,850; w/c 7 Dec 2,850; w/c 14 Dec 2,550; w/c 21 Dec 2,550; 10,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,850; w/c 7 Dec 2,850; w/c 14 Dec 2,550; w/c 21 Dec 2,550.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r60: |-
  Duncrest Hotels, whose buyer is Tomas Sorabel, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lucia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 2,500; w/c 14 Dec 2,000; w/c 21 Dec 2,500.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Tariq (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Marta (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 1; w/c 21 Dec 3), Zofia (w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: Marcus (w/c 14 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r61: |-
  Duncrest Hotels, whose buyer is Yusuf Fontaby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lena keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Hamish (w/c 14 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 30 Nov.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r62: |-
  Duncrest Hotels, whose buyer is Greta Orrell, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Simone plans the baking, Leila keeps the rota, and Felix handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,300; w/c 14 Dec 2,900; w/c 21 Dec 2,800; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,300; w/c 14 Dec 2,900; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Maeve (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Callum (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Casper (w/c 30 Nov 5; w/c 14 Dec 5; w/c 21 Dec 1), Thandi (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r63: |-
  Elverley Hotels, whose buyer is Thandi Prescoe, asked for 3,100 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lucia plans the baking, Imogen keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,100; w/c 21 Dec 3,000; 12,100 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 3,000; w/c 14 Dec 3,100; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 600; w/c 7 Dec 500; w/c 14 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Tariq (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Odile (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Tomas (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Leila (w/c 7 Dec 4; w/c 14 Dec 4).
  - Time off put on the rota: Leila (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r64: |-
  Corrinvale Hotels, whose buyer is Tariq Umbers, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Bianca plans the baking, Zofia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,600; w/c 21 Dec 2,800; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Idris (w/c 7 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r65: |-
  Belmarrow Hotels, whose buyer is Farid Trelawn, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Farah keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 750; w/c 14 Dec 2,500; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 2,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: Tariq (w/c 23 Nov 3; w/c 30 Nov 3; w/c 7 Dec 4; w/c 14 Dec 5), Anton (w/c 14 Dec 3).
  - Time off put on the rota: Joel (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r66: |-
  Ashgrave Hotels, whose buyer is Anjali Gilchrest, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Keiko keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 500; w/c 30 Nov 500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: Idris (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Owen (w/c 30 Nov 5; w/c 14 Dec 5), Piers (w/c 30 Nov 5; w/c 7 Dec 6; w/c 14 Dec 6), Tariq (w/c 7 Dec 5; w/c 14 Dec 4).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r67: |-
  Ashgrave Hotels, whose buyer is Casper Eskildre, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Odile plans the baking, Greta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 2,600; w/c 14 Dec 2,200; w/c 21 Dec 3,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Keiko (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Declan (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Farid (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 6), Hamish (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 3).
  - Time off put on the rota: Idris (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r68: |-
  Belmarrow Hotels, whose buyer is Tessa Quarrie, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Yvonne keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 3,000; w/c 14 Dec 800; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 300.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 7 Dec to w/c 14 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 21 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r69: |-
  Corrinvale Hotels, whose buyer is Stefan Orrell, asked for 3,150 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Greta plans the baking, Renata keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,150; w/c 7 Dec 3,150; w/c 14 Dec 2,700; w/c 21 Dec 2,100; 11,100 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,850; w/c 7 Dec 2,550; w/c 14 Dec 2,700; w/c 21 Dec 2,100.
  - Baking ahead for the freezer: w/c 23 Nov 900.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Elspeth (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Nadia (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Keiko (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: Elspeth (w/c 21 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r70: |-
  Belmarrow Hotels, whose buyer is Colette Thorley, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lena keeps the rota, and Callum handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,600; w/c 7 Dec 2,000; w/c 14 Dec 2,200; w/c 21 Dec 2,400; 9,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 21 Dec to w/c 7 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r71: |-
  Belmarrow Hotels, whose buyer is Nadia Voskuil, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Marta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Bruno (w/c 23 Nov 2; w/c 30 Nov 2; w/c 7 Dec 5; w/c 14 Dec 2), Marcus (w/c 7 Dec 1).
  - Time off put on the rota: Maeve (w/c 14 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r72: |-
  Elverley Hotels, whose buyer is Gareth Yarrowby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Maeve keeps the rota, and Mateo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,400; w/c 14 Dec 2,600; w/c 21 Dec 2,400; 10,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r73: |-
  Ashgrave Hotels, whose buyer is Yusuf Carmody, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Odile keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,250; w/c 7 Dec 3,250; w/c 14 Dec 3,250; w/c 21 Dec 3,250; 13,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 2,500; w/c 14 Dec 3,250; w/c 21 Dec 3,250.
  - Baking ahead for the freezer: w/c 23 Nov 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r74: |-
  Ashgrave Hotels, whose buyer is Anton Lomond, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Maeve plans the baking, Simone keeps the rota, and Casper handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 1,500; w/c 7 Dec 2,500; w/c 14 Dec 2,800; w/c 21 Dec 600.
  - Baking ahead for the freezer: w/c 23 Nov 2,200; w/c 14 Dec 1,600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Fiona (w/c 21 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r75: |-
  Ashgrave Hotels, whose buyer is Kenji Maddern, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Keiko keeps the rota, and Bruno handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,550; w/c 14 Dec 3,000; w/c 21 Dec 2,400; 10,950 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,800; w/c 14 Dec 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r76: |-
  Ashgrave Hotels, whose buyer is Marcus Eskildre, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Nadia keeps the rota, and Declan handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,200; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 1,400.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 7 Dec 200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: Idris (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Emeka (w/c 7 Dec 1; w/c 14 Dec 7; w/c 21 Dec 7), Yvonne (w/c 14 Dec 4; w/c 21 Dec 2).
  - Time off put on the rota: Odile (w/c 21 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r77: |-
  Ashgrave Hotels, whose buyer is Anton Belcourt, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lucia keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: Ingrid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r78: |-
  Corrinvale Hotels, whose buyer is Emeka Bashiri, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Leila plans the baking, Anjali keeps the rota, and Anton handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: w/c 30 Nov 2,800; w/c 7 Dec 2,800.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Farah (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Maeve (w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Amara (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Bruno (w/c 7 Dec 7; w/c 21 Dec 7).
  - Time off put on the rota: Bruno (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r79: |-
  Ashgrave Hotels, whose buyer is Owen Iwasaro, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Simone keeps the rota, and Tariq handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,250; w/c 7 Dec 3,250; w/c 14 Dec 3,250; w/c 21 Dec 3,250; 13,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 3,250; w/c 14 Dec 1,750; w/c 21 Dec 3,250.
  - Baking ahead for the freezer: w/c 23 Nov 1,750; w/c 7 Dec 750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r80: |-
  Belmarrow Hotels, whose buyer is Marta Costanel, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Tessa plans the baking, Lucia keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r81: |-
  Duncrest Hotels, whose buyer is Noreen Rennock, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Anjali plans the baking, Elspeth keeps the rota, and Kenji handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,750; w/c 14 Dec 1,750; w/c 21 Dec 2,500.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Saskia (w/c 14 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r82: |-
  Duncrest Hotels, whose buyer is Maeve Bashiri, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lena plans the baking, Renata keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Saskia (w/c 23 Nov 2; w/c 30 Nov 3; w/c 14 Dec 3), Greta (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 5), Nikhil (w/c 30 Nov 2; w/c 14 Dec 2), Eamon (w/c 30 Nov 2; w/c 14 Dec 2).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r83: |-
  Duncrest Hotels, whose buyer is Callum Iwasaro, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Colette plans the baking, Lena keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,400; w/c 14 Dec 3,000; w/c 21 Dec 1,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,650; w/c 30 Nov 300; w/c 14 Dec 450.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marta (w/c 30 Nov 4; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Daniel (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Nikhil (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r84: |-
  Duncrest Hotels, whose buyer is Tomas Sorabel, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lucia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 2,500; w/c 14 Dec 2,000; w/c 21 Dec 2,500.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Marcus (w/c 14 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r85: |-
  Duncrest Hotels, whose buyer is Yusuf Fontaby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lena keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r86: |-
  Duncrest Hotels, whose buyer is Greta Orrell, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Simone plans the baking, Leila keeps the rota, and Felix handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,600; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Maeve (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Callum (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Casper (w/c 30 Nov 5; w/c 14 Dec 5; w/c 21 Dec 1), Thandi (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r87: |-
  Elverley Hotels, whose buyer is Thandi Prescoe, asked for 3,100 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lucia plans the baking, Imogen keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,100; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 3,100; 12,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Tariq (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Odile (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Tomas (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Leila (w/c 7 Dec 4; w/c 14 Dec 4).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r88: |-
  Corrinvale Hotels, whose buyer is Tariq Umbers, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Bianca plans the baking, Zofia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,800; w/c 14 Dec 3,200; w/c 21 Dec 3,000; 12,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 1,600; w/c 14 Dec 3,200; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 800.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 14 Dec 3), Irene (w/c 30 Nov 1; w/c 7 Dec 4; w/c 14 Dec 4), Greta (w/c 7 Dec 5; w/c 14 Dec 5), Amara (w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: Idris (w/c 7 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r89: |-
  Belmarrow Hotels, whose buyer is Farid Trelawn, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Farah keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 1,750; w/c 14 Dec 2,500; w/c 21 Dec 2,750; 9,500 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 1,750; w/c 14 Dec 2,500; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Tariq (w/c 23 Nov 3; w/c 30 Nov 3; w/c 7 Dec 4; w/c 14 Dec 5), Anton (w/c 14 Dec 3).
  - Time off put on the rota: Joel (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r90: |-
  Ashgrave Hotels, whose buyer is Anjali Gilchrest, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Keiko keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: The order was turned down, and the buyer acknowledged it.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 7 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r91: |-
  Ashgrave Hotels, whose buyer is Casper Eskildre, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Odile plans the baking, Greta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,400; w/c 7 Dec 2,800; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 11,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 2,800; w/c 14 Dec 2,200; w/c 21 Dec 3,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Keiko (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Declan (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Farid (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 6), Hamish (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 3).
  - Time off put on the rota: Idris (w/c 14 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r92: |-
  Belmarrow Hotels, whose buyer is Tessa Quarrie, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Yvonne keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 2,000; w/c 21 Dec 3,000; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r93: |-
  Corrinvale Hotels, whose buyer is Stefan Orrell, asked for 3,150 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Greta plans the baking, Renata keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: The order was turned down, and the buyer acknowledged it.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Elspeth (w/c 21 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r94: |-
  Belmarrow Hotels, whose buyer is Colette Thorley, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lena keeps the rota, and Callum handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,200; w/c 14 Dec 2,200; w/c 21 Dec 2,200; 9,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,200; w/c 14 Dec 2,200; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 21 Dec to w/c 7 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Amara (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r95: |-
  Belmarrow Hotels, whose buyer is Nadia Voskuil, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Marta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: The order was turned down, and the buyer acknowledged it.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Maeve (w/c 14 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r96: |-
  Elverley Hotels, whose buyer is Gareth Yarrowby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Maeve keeps the rota, and Mateo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: Renata (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r97: |-
  Ashgrave Hotels, whose buyer is Yusuf Carmody, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Odile keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,250; w/c 7 Dec 3,250; w/c 14 Dec 3,250; w/c 21 Dec 3,250; 13,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 2,500; w/c 14 Dec 3,250; w/c 21 Dec 3,250.
  - Baking ahead for the freezer: w/c 23 Nov 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 23 Nov.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Stefan (w/c 30 Nov 5; w/c 7 Dec 6; w/c 21 Dec 5), Maeve (w/c 7 Dec 5).
  - Time off put on the rota: Daniel (w/c 7 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r98: |-
  Ashgrave Hotels, whose buyer is Anton Lomond, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Maeve plans the baking, Simone keeps the rota, and Casper handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,700; w/c 7 Dec 2,500; w/c 14 Dec 2,800; w/c 21 Dec 2,700; 10,700 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 1,500; w/c 7 Dec 2,500; w/c 14 Dec 2,800; w/c 21 Dec 600.
  - Baking ahead for the freezer: w/c 23 Nov 2,200; w/c 14 Dec 1,600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: None.
  - Overtime hours given: Marta (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Saskia (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Callum (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 2), Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: Fiona (w/c 21 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r99: |-
  Ashgrave Hotels, whose buyer is Kenji Maddern, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Keiko keeps the rota, and Bruno handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,550; w/c 14 Dec 3,000; w/c 21 Dec 2,400; 10,950 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 750; w/c 14 Dec 3,000; w/c 21 Dec 900.
  - Baking ahead for the freezer: w/c 23 Nov 1,800; w/c 14 Dec 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: Eamon (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5), Lucas (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3), Elspeth (w/c 30 Nov 4; w/c 7 Dec 2; w/c 14 Dec 4), Farid (w/c 30 Nov 4; w/c 14 Dec 6).
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r100: |-
  Ashgrave Hotels, whose buyer is Marcus Eskildre, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Nadia keeps the rota, and Declan handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,600; w/c 7 Dec 2,600; w/c 14 Dec 2,400; w/c 21 Dec 2,000; 9,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 2,600; w/c 14 Dec 2,400; w/c 21 Dec 1,400.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 7 Dec 200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Idris (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Emeka (w/c 7 Dec 1; w/c 14 Dec 7; w/c 21 Dec 7), Yvonne (w/c 14 Dec 4; w/c 21 Dec 2).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r101: |-
  Ashgrave Hotels, whose buyer is Anton Belcourt, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lucia keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: w/c 30 Nov 1,750; w/c 7 Dec 2,500.
  - Weekly bakes set for the hotel: w/c 30 Nov 1,750; w/c 7 Dec 1,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r102: |-
  Corrinvale Hotels, whose buyer is Emeka Bashiri, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Leila plans the baking, Anjali keeps the rota, and Anton handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: w/c 30 Nov 2,500; w/c 7 Dec 2,400.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 2,400; w/c 14 Dec 2,100; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 100; w/c 7 Dec 400.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r103: |-
  Ashgrave Hotels, whose buyer is Owen Iwasaro, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Simone keeps the rota, and Tariq handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,250; w/c 7 Dec 3,250; w/c 14 Dec 3,250; w/c 21 Dec 3,250; 13,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,750; w/c 7 Dec 750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r104: |-
  Belmarrow Hotels, whose buyer is Marta Costanel, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Tessa plans the baking, Lucia keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 1,750; w/c 14 Dec 2,750; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,250; w/c 30 Nov 250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r105: |-
  Duncrest Hotels, whose buyer is Noreen Rennock, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Anjali plans the baking, Elspeth keeps the rota, and Kenji handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,750; w/c 14 Dec 1,750; w/c 21 Dec 2,500.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: Saskia (w/c 30 Nov 6; w/c 7 Dec 6; w/c 21 Dec 6), Irene (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 3; w/c 21 Dec 4), Joel (w/c 30 Nov 4; w/c 7 Dec 4; w/c 21 Dec 4), Bruno (w/c 30 Nov 6; w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r106: |-
  Duncrest Hotels, whose buyer is Maeve Bashiri, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lena plans the baking, Renata keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 1,750; w/c 14 Dec 2,250; w/c 21 Dec 2,750; 9,250 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 1,750; w/c 14 Dec 2,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Saskia (w/c 23 Nov 2; w/c 30 Nov 3; w/c 14 Dec 3), Greta (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 5), Nikhil (w/c 30 Nov 2; w/c 14 Dec 2), Eamon (w/c 30 Nov 2; w/c 14 Dec 2).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r107: |-
  Duncrest Hotels, whose buyer is Callum Iwasaro, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Colette plans the baking, Lena keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,400; w/c 14 Dec 3,000; w/c 21 Dec 2,850; 11,250 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r108: |-
  Duncrest Hotels, whose buyer is Tomas Sorabel, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lucia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Tariq (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Marta (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 1; w/c 21 Dec 3), Zofia (w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r109: |-
  Duncrest Hotels, whose buyer is Yusuf Fontaby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lena keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,200; w/c 7 Dec 2,000; w/c 14 Dec 2,400; w/c 21 Dec 2,400; 9,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,200; w/c 7 Dec 2,000; w/c 14 Dec 2,400; w/c 21 Dec 2,400.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Hamish (w/c 14 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r110: |-
  Duncrest Hotels, whose buyer is Greta Orrell, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Simone plans the baking, Leila keeps the rota, and Felix handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,600; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 1,300; w/c 14 Dec 3,200; w/c 21 Dec 2,000.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 500; w/c 14 Dec 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Maeve (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Callum (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Casper (w/c 30 Nov 5; w/c 14 Dec 5; w/c 21 Dec 1), Thandi (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: Casper (w/c 7 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r111: |-
  Elverley Hotels, whose buyer is Thandi Prescoe, asked for 3,100 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lucia plans the baking, Imogen keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,100; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 3,100; 12,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 600; w/c 7 Dec 500; w/c 14 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Tariq (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Odile (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Tomas (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Leila (w/c 7 Dec 4; w/c 14 Dec 4).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r112: |-
  Corrinvale Hotels, whose buyer is Tariq Umbers, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Bianca plans the baking, Zofia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,600; w/c 14 Dec 2,600; w/c 21 Dec 2,800; 10,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,600; w/c 14 Dec 2,600; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Idris (w/c 7 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 14 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r113: |-
  Belmarrow Hotels, whose buyer is Farid Trelawn, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Farah keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Tariq (w/c 23 Nov 3; w/c 30 Nov 3; w/c 7 Dec 4; w/c 14 Dec 5), Anton (w/c 14 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r114: |-
  Ashgrave Hotels, whose buyer is Anjali Gilchrest, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Keiko keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 2,500; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 10,500 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 500; w/c 30 Nov 500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: Idris (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Owen (w/c 30 Nov 5; w/c 14 Dec 5), Piers (w/c 30 Nov 5; w/c 7 Dec 6; w/c 14 Dec 6), Tariq (w/c 7 Dec 5; w/c 14 Dec 4).
  - Time off put on the rota: Owen (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r115: |-
  Ashgrave Hotels, whose buyer is Casper Eskildre, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Odile plans the baking, Greta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 3,200; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 3,200; w/c 14 Dec 2,200; w/c 21 Dec 3,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Idris (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r116: |-
  Belmarrow Hotels, whose buyer is Tessa Quarrie, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Yvonne keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 2,000; w/c 21 Dec 3,000; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 3,000; w/c 14 Dec 800; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 300.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 7 Dec to w/c 14 Dec.
  - Overtime hours given: Anton (w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Noreen (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Idris (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Irene (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r117: |-
  Corrinvale Hotels, whose buyer is Stefan Orrell, asked for 3,150 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Greta plans the baking, Renata keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,150; w/c 7 Dec 3,150; w/c 14 Dec 2,700; w/c 21 Dec 2,100; 11,100 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 900.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: Elspeth (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Nadia (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Keiko (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: Elspeth (w/c 21 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r118: |-
  Belmarrow Hotels, whose buyer is Colette Thorley, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lena keeps the rota, and Callum handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,200; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 1,000; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: Anton (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Amara (w/c 14 Dec 4; w/c 21 Dec 4), Priya (w/c 7 Dec 6), Yvonne (w/c 7 Dec 2).
  - Time off put on the rota: Amara (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r119: |-
  Belmarrow Hotels, whose buyer is Nadia Voskuil, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Marta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Bruno (w/c 23 Nov 2; w/c 30 Nov 2; w/c 7 Dec 5; w/c 14 Dec 2), Marcus (w/c 7 Dec 1).
  - Time off put on the rota: Maeve (w/c 14 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r120: |-
  Elverley Hotels, whose buyer is Gareth Yarrowby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Maeve keeps the rota, and Mateo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,400; w/c 7 Dec 2,400; w/c 14 Dec 2,600; w/c 21 Dec 2,000; 9,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Colette (w/c 30 Nov 2; w/c 7 Dec 2; w/c 14 Dec 6; w/c 21 Dec 7), Lucas (w/c 21 Dec 4), Nadia (w/c 21 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r121: |-
  Ashgrave Hotels, whose buyer is Yusuf Carmody, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Odile keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,250; w/c 7 Dec 3,250; w/c 14 Dec 3,250; w/c 21 Dec 3,250; 13,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 23 Nov.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Stefan (w/c 30 Nov 5; w/c 7 Dec 6; w/c 21 Dec 5), Maeve (w/c 7 Dec 5).
  - Time off put on the rota: Daniel (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r122: |-
  Ashgrave Hotels, whose buyer is Anton Lomond, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Maeve plans the baking, Simone keeps the rota, and Casper handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 1,500; w/c 7 Dec 2,500; w/c 14 Dec 2,800; w/c 21 Dec 600.
  - Baking ahead for the freezer: w/c 23 Nov 2,200; w/c 14 Dec 1,600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: Marta (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Saskia (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Callum (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 2), Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: Fiona (w/c 21 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r123: |-
  Ashgrave Hotels, whose buyer is Kenji Maddern, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Keiko keeps the rota, and Bruno handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,550; w/c 14 Dec 3,000; w/c 21 Dec 2,400; 10,950 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,550; w/c 14 Dec 3,000; w/c 21 Dec 2,400.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Eamon (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5), Lucas (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3), Elspeth (w/c 30 Nov 4; w/c 7 Dec 2; w/c 14 Dec 4), Farid (w/c 30 Nov 4; w/c 14 Dec 6).
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r124: |-
  Ashgrave Hotels, whose buyer is Marcus Eskildre, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Nadia keeps the rota, and Declan handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,200; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 1,400.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 7 Dec 200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: Idris (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Emeka (w/c 7 Dec 1; w/c 14 Dec 7; w/c 21 Dec 7), Yvonne (w/c 14 Dec 4; w/c 21 Dec 2).
  - Time off put on the rota: Odile (w/c 21 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r125: |-
  Ashgrave Hotels, whose buyer is Anton Belcourt, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lucia keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: The order was turned down, and the buyer acknowledged it.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r126: |-
  Corrinvale Hotels, whose buyer is Emeka Bashiri, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Leila plans the baking, Anjali keeps the rota, and Anton handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,100; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 100; w/c 7 Dec 400.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Farah (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Maeve (w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Amara (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Bruno (w/c 7 Dec 7; w/c 21 Dec 7).
  - Time off put on the rota: Bruno (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r127: |-
  Ashgrave Hotels, whose buyer is Owen Iwasaro, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Simone keeps the rota, and Tariq handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 2,250; w/c 14 Dec 3,250; w/c 21 Dec 3,250; 11,250 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 2,250; w/c 14 Dec 1,750; w/c 21 Dec 3,250.
  - Baking ahead for the freezer: w/c 23 Nov 1,750; w/c 7 Dec 750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Piers (w/c 30 Nov 7; w/c 7 Dec 7; w/c 21 Dec 7), Ravi (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 5), Farid (w/c 30 Nov 6; w/c 21 Dec 5), Hamish (w/c 30 Nov 4; w/c 7 Dec 7).
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r128: |-
  Belmarrow Hotels, whose buyer is Marta Costanel, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Tessa plans the baking, Lucia keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 1,750; w/c 14 Dec 2,750; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,250; w/c 30 Nov 250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Bianca (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marcus (w/c 30 Nov 3; w/c 14 Dec 3; w/c 21 Dec 3), Felix (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 3), Noreen (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: Marcus (w/c 7 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r129: |-
  Duncrest Hotels, whose buyer is Noreen Rennock, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Anjali plans the baking, Elspeth keeps the rota, and Kenji handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,750; w/c 14 Dec 1,750; w/c 21 Dec 2,500.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: None.
  - Overtime hours given: Saskia (w/c 30 Nov 6; w/c 7 Dec 6; w/c 21 Dec 6), Irene (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 3; w/c 21 Dec 4), Joel (w/c 30 Nov 4; w/c 7 Dec 4; w/c 21 Dec 4), Bruno (w/c 30 Nov 6; w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: Saskia (w/c 14 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r130: |-
  Duncrest Hotels, whose buyer is Maeve Bashiri, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lena plans the baking, Renata keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 1,500; w/c 14 Dec 2,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: Saskia (w/c 23 Nov 2; w/c 30 Nov 3; w/c 14 Dec 3), Greta (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 5), Nikhil (w/c 30 Nov 2; w/c 14 Dec 2), Eamon (w/c 30 Nov 2; w/c 14 Dec 2).
  - Time off put on the rota: Saskia (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r131: |-
  Duncrest Hotels, whose buyer is Callum Iwasaro, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Colette plans the baking, Lena keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,400; w/c 14 Dec 3,000; w/c 21 Dec 1,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,650; w/c 30 Nov 300; w/c 14 Dec 450.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marta (w/c 30 Nov 4; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Daniel (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Nikhil (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 5).
  - Time off put on the rota: Tessa (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r132: |-
  Duncrest Hotels, whose buyer is Tomas Sorabel, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lucia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 2,500; w/c 14 Dec 2,000; w/c 21 Dec 2,500.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Tariq (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Marta (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 1; w/c 21 Dec 3), Zofia (w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: Marcus (w/c 14 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r133: |-
  Duncrest Hotels, whose buyer is Yusuf Fontaby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lena keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,600; w/c 14 Dec 1,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Noreen (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Hamish (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 4), Dmitri (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 2), Bianca (w/c 30 Nov 7; w/c 7 Dec 4).
  - Time off put on the rota: Hamish (w/c 14 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r134: |-
  Duncrest Hotels, whose buyer is Greta Orrell, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Simone plans the baking, Leila keeps the rota, and Felix handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,600; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Maeve (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Callum (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Casper (w/c 30 Nov 5; w/c 14 Dec 5; w/c 21 Dec 1), Thandi (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: Casper (w/c 7 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 14 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r135: |-
  Elverley Hotels, whose buyer is Thandi Prescoe, asked for 3,100 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lucia plans the baking, Imogen keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,100; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 3,100; 12,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 600; w/c 7 Dec 500; w/c 14 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r136: |-
  Corrinvale Hotels, whose buyer is Tariq Umbers, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Bianca plans the baking, Zofia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: w/c 30 Nov 3,200; w/c 7 Dec 2,800; w/c 14 Dec 3,200.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 1,600; w/c 14 Dec 3,200; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 800.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 14 Dec 3), Irene (w/c 30 Nov 1; w/c 7 Dec 4; w/c 14 Dec 4), Greta (w/c 7 Dec 5; w/c 14 Dec 5), Amara (w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 12 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r137: |-
  Belmarrow Hotels, whose buyer is Farid Trelawn, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Farah keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 2,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: Tariq (w/c 23 Nov 3; w/c 30 Nov 3; w/c 7 Dec 4; w/c 14 Dec 5), Anton (w/c 14 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r138: |-
  Ashgrave Hotels, whose buyer is Anjali Gilchrest, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Keiko keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 2,000; w/c 14 Dec 2,250; w/c 21 Dec 2,750; 9,500 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 2,000; w/c 14 Dec 2,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 500; w/c 30 Nov 500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Idris (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Owen (w/c 30 Nov 5; w/c 14 Dec 5), Piers (w/c 30 Nov 5; w/c 7 Dec 6; w/c 14 Dec 6), Tariq (w/c 7 Dec 5; w/c 14 Dec 4).
  - Time off put on the rota: Owen (w/c 7 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r139: |-
  Ashgrave Hotels, whose buyer is Casper Eskildre, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Odile plans the baking, Greta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 3,200; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 3,200; w/c 14 Dec 2,200; w/c 21 Dec 3,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Keiko (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Declan (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Farid (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 6), Hamish (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 3).
  - Time off put on the rota: Idris (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r140: |-
  Belmarrow Hotels, whose buyer is Tessa Quarrie, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Yvonne keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 300.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 7 Dec to w/c 14 Dec.
  - Overtime hours given: Anton (w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Noreen (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Idris (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Irene (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3).
  - Time off put on the rota: Priya (w/c 14 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r141: |-
  Corrinvale Hotels, whose buyer is Stefan Orrell, asked for 3,150 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Greta plans the baking, Renata keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,150; w/c 7 Dec 3,150; w/c 14 Dec 2,700; w/c 21 Dec 2,100; 11,100 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,850; w/c 7 Dec 2,550; w/c 14 Dec 2,700; w/c 21 Dec 2,100.
  - Baking ahead for the freezer: w/c 23 Nov 900.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Elspeth (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Nadia (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Keiko (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: Elspeth (w/c 21 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r142: |-
  Belmarrow Hotels, whose buyer is Colette Thorley, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lena keeps the rota, and Callum handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,200; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 1,000; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: Anton (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Amara (w/c 14 Dec 4; w/c 21 Dec 4), Priya (w/c 7 Dec 6), Yvonne (w/c 7 Dec 2).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r143: |-
  Belmarrow Hotels, whose buyer is Nadia Voskuil, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Marta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Bruno (w/c 23 Nov 2; w/c 30 Nov 2; w/c 7 Dec 5; w/c 14 Dec 2), Marcus (w/c 7 Dec 1).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r144: |-
  Elverley Hotels, whose buyer is Gareth Yarrowby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Maeve keeps the rota, and Mateo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,600; w/c 7 Dec 2,600; w/c 14 Dec 2,800; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: Colette (w/c 30 Nov 2; w/c 7 Dec 2; w/c 14 Dec 6; w/c 21 Dec 7), Lucas (w/c 21 Dec 4), Nadia (w/c 21 Dec 3).
  - Time off put on the rota: Renata (w/c 21 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r145: |-
  Ashgrave Hotels, whose buyer is Yusuf Carmody, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Odile keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,250; w/c 7 Dec 3,250; w/c 14 Dec 3,250; w/c 21 Dec 3,250; 13,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 21 Dec to w/c 23 Nov.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Stefan (w/c 30 Nov 5; w/c 7 Dec 6; w/c 21 Dec 5), Maeve (w/c 7 Dec 5).
  - Time off put on the rota: Daniel (w/c 7 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r146: |-
  Ashgrave Hotels, whose buyer is Anton Lomond, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Maeve plans the baking, Simone keeps the rota, and Casper handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,400; w/c 7 Dec 2,800; w/c 14 Dec 2,600; w/c 21 Dec 2,700; 10,500 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 1,500; w/c 7 Dec 2,500; w/c 14 Dec 2,600; w/c 21 Dec 600.
  - Baking ahead for the freezer: w/c 23 Nov 2,200; w/c 14 Dec 1,600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Fiona (w/c 21 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r147: |-
  Ashgrave Hotels, whose buyer is Kenji Maddern, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Keiko keeps the rota, and Bruno handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,550; w/c 14 Dec 3,000; w/c 21 Dec 2,400; 10,950 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 750; w/c 14 Dec 3,000; w/c 21 Dec 900.
  - Baking ahead for the freezer: w/c 23 Nov 1,800; w/c 14 Dec 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: Eamon (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5), Lucas (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3), Elspeth (w/c 30 Nov 4; w/c 7 Dec 2; w/c 14 Dec 4), Farid (w/c 30 Nov 4; w/c 14 Dec 6).
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r148: |-
  Ashgrave Hotels, whose buyer is Marcus Eskildre, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Nadia keeps the rota, and Declan handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,200; w/c 7 Dec 2,600; w/c 14 Dec 2,200; w/c 21 Dec 2,000; 9,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 7 Dec 200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: Idris (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Emeka (w/c 7 Dec 1; w/c 14 Dec 7; w/c 21 Dec 7), Yvonne (w/c 14 Dec 4; w/c 21 Dec 2).
  - Time off put on the rota: Odile (w/c 21 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r149: |-
  Ashgrave Hotels, whose buyer is Anton Belcourt, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lucia keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r150: |-
  Corrinvale Hotels, whose buyer is Emeka Bashiri, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Leila plans the baking, Anjali keeps the rota, and Anton handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 2,600; w/c 14 Dec 2,700; w/c 21 Dec 2,800; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 2,600; w/c 14 Dec 2,100; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 100; w/c 7 Dec 400.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Farah (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Maeve (w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Amara (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Bruno (w/c 7 Dec 7; w/c 21 Dec 7).
  - Time off put on the rota: Bruno (w/c 14 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r151: |-
  Ashgrave Hotels, whose buyer is Owen Iwasaro, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Simone keeps the rota, and Tariq handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,250; w/c 7 Dec 3,250; w/c 14 Dec 3,250; w/c 21 Dec 3,250; 13,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 3,250; w/c 14 Dec 1,750; w/c 21 Dec 3,250.
  - Baking ahead for the freezer: w/c 23 Nov 1,750; w/c 7 Dec 750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Piers (w/c 30 Nov 7; w/c 7 Dec 7; w/c 21 Dec 7), Ravi (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 5), Farid (w/c 30 Nov 6; w/c 21 Dec 5), Hamish (w/c 30 Nov 4; w/c 7 Dec 7).
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r152: |-
  Belmarrow Hotels, whose buyer is Marta Costanel, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Tessa plans the baking, Lucia keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,250; w/c 14 Dec 2,750; w/c 21 Dec 3,000; 10,750 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,250; w/c 30 Nov 250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Bianca (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marcus (w/c 30 Nov 3; w/c 14 Dec 3; w/c 21 Dec 3), Felix (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 3), Noreen (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: Marcus (w/c 7 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 30 Nov.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r153: |-
  Duncrest Hotels, whose buyer is Noreen Rennock, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Anjali plans the baking, Elspeth keeps the rota, and Kenji handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,750; w/c 14 Dec 1,750; w/c 21 Dec 2,500.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Saskia (w/c 14 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r154: |-
  Duncrest Hotels, whose buyer is Maeve Bashiri, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lena plans the baking, Renata keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 1,750; w/c 14 Dec 2,000; w/c 21 Dec 2,750; 9,250 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 1,500; w/c 14 Dec 2,000; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Saskia (w/c 23 Nov 2; w/c 30 Nov 3; w/c 14 Dec 3), Greta (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 5), Nikhil (w/c 30 Nov 2; w/c 14 Dec 2), Eamon (w/c 30 Nov 2; w/c 14 Dec 2).
  - Time off put on the rota: Saskia (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r155: |-
  Duncrest Hotels, whose buyer is Callum Iwasaro, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Colette plans the baking, Lena keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marta (w/c 30 Nov 4; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Daniel (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Nikhil (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 5).
  - Time off put on the rota: Tessa (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r156: |-
  Duncrest Hotels, whose buyer is Tomas Sorabel, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lucia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r157: |-
  Duncrest Hotels, whose buyer is Yusuf Fontaby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lena keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,000; w/c 7 Dec 2,400; w/c 14 Dec 2,600; w/c 21 Dec 2,800; 9,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,000; w/c 7 Dec 2,400; w/c 14 Dec 1,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Hamish (w/c 14 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r158: |-
  Duncrest Hotels, whose buyer is Greta Orrell, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Simone plans the baking, Leila keeps the rota, and Felix handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,100; w/c 7 Dec 2,600; w/c 14 Dec 3,000; w/c 21 Dec 3,200; 11,900 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,100; w/c 7 Dec 2,600; w/c 14 Dec 3,000; w/c 21 Dec 3,200.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Maeve (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Callum (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Casper (w/c 30 Nov 5; w/c 14 Dec 5; w/c 21 Dec 1), Thandi (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: Casper (w/c 7 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r159: |-
  Elverley Hotels, whose buyer is Thandi Prescoe, asked for 3,100 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lucia plans the baking, Imogen keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,100; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 3,100; 12,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 600; w/c 7 Dec 500; w/c 14 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r160: |-
  Corrinvale Hotels, whose buyer is Tariq Umbers, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Bianca plans the baking, Zofia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,800; w/c 14 Dec 3,200; w/c 21 Dec 3,000; 12,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 14 Dec 3), Irene (w/c 30 Nov 1; w/c 7 Dec 4; w/c 14 Dec 4), Greta (w/c 7 Dec 5; w/c 14 Dec 5), Amara (w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: Idris (w/c 7 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r161: |-
  Belmarrow Hotels, whose buyer is Farid Trelawn, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Farah keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 750; w/c 14 Dec 2,500; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 2,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Joel (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r162: |-
  Ashgrave Hotels, whose buyer is Anjali Gilchrest, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Keiko keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 2,250; w/c 14 Dec 2,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 500; w/c 30 Nov 500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Idris (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Owen (w/c 30 Nov 5; w/c 14 Dec 5), Piers (w/c 30 Nov 5; w/c 7 Dec 6; w/c 14 Dec 6), Tariq (w/c 7 Dec 5; w/c 14 Dec 4).
  - Time off put on the rota: Owen (w/c 7 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r163: |-
  Ashgrave Hotels, whose buyer is Casper Eskildre, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Odile plans the baking, Greta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 3,200; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 3,200; w/c 14 Dec 2,200; w/c 21 Dec 3,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Keiko (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Declan (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Farid (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 6), Hamish (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 3).
  - Time off put on the rota: Idris (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r164: |-
  Belmarrow Hotels, whose buyer is Tessa Quarrie, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Yvonne keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: w/c 30 Nov 2,800.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,900; w/c 14 Dec 1,900; w/c 21 Dec 2,900.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 7 Dec to w/c 14 Dec.
  - Overtime hours given: Anton (w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Noreen (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Idris (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Irene (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3).
  - Time off put on the rota: Priya (w/c 14 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 21 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r165: |-
  Corrinvale Hotels, whose buyer is Stefan Orrell, asked for 3,150 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Greta plans the baking, Renata keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,150; w/c 7 Dec 3,150; w/c 14 Dec 2,700; w/c 21 Dec 2,100; 11,100 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 900.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r166: |-
  Belmarrow Hotels, whose buyer is Colette Thorley, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lena keeps the rota, and Callum handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 1,000; w/c 14 Dec 2,800; w/c 21 Dec 2,600.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 21 Dec to w/c 7 Dec.
  - Overtime hours given: Anton (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Amara (w/c 14 Dec 4; w/c 21 Dec 4), Priya (w/c 7 Dec 6), Yvonne (w/c 7 Dec 2).
  - Time off put on the rota: Amara (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r167: |-
  Belmarrow Hotels, whose buyer is Nadia Voskuil, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Marta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: The order was turned down, and the buyer acknowledged it.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r168: |-
  Elverley Hotels, whose buyer is Gareth Yarrowby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Maeve keeps the rota, and Mateo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: w/c 30 Nov 2,800.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,600; w/c 7 Dec 2,600; w/c 14 Dec 2,800; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Colette (w/c 30 Nov 2; w/c 7 Dec 2; w/c 14 Dec 6; w/c 21 Dec 7), Lucas (w/c 21 Dec 4), Nadia (w/c 21 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r169: |-
  Ashgrave Hotels, whose buyer is Yusuf Carmody, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Odile keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,250; w/c 7 Dec 3,250; w/c 14 Dec 3,250; w/c 21 Dec 3,250; 13,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 2,500; w/c 14 Dec 3,250; w/c 21 Dec 3,250.
  - Baking ahead for the freezer: w/c 23 Nov 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 23 Nov.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Stefan (w/c 30 Nov 5; w/c 7 Dec 6; w/c 21 Dec 5), Maeve (w/c 7 Dec 5).
  - Time off put on the rota: Daniel (w/c 7 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r170: |-
  Ashgrave Hotels, whose buyer is Anton Lomond, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Maeve plans the baking, Simone keeps the rota, and Casper handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r171: |-
  Ashgrave Hotels, whose buyer is Kenji Maddern, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Keiko keeps the rota, and Bruno handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,700; w/c 7 Dec 2,550; w/c 14 Dec 3,000; w/c 21 Dec 2,250; 10,500 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 2,550; w/c 14 Dec 3,000; w/c 21 Dec 2,250.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: Eamon (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5), Lucas (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3), Elspeth (w/c 30 Nov 4; w/c 7 Dec 2; w/c 14 Dec 4), Farid (w/c 30 Nov 4; w/c 14 Dec 6).
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r172: |-
  Ashgrave Hotels, whose buyer is Marcus Eskildre, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Nadia keeps the rota, and Declan handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,200; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 1,400.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 7 Dec 200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r173: |-
  Ashgrave Hotels, whose buyer is Anton Belcourt, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lucia keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r174: |-
  Corrinvale Hotels, whose buyer is Emeka Bashiri, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Leila plans the baking, Anjali keeps the rota, and Anton handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,100; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 100; w/c 7 Dec 400.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Farah (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Maeve (w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Amara (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Bruno (w/c 7 Dec 7; w/c 21 Dec 7).
  - Time off put on the rota: Bruno (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r175: |-
  Ashgrave Hotels, whose buyer is Owen Iwasaro, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Simone keeps the rota, and Tariq handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,250; w/c 7 Dec 3,250; w/c 14 Dec 3,250; w/c 21 Dec 3,250; 13,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,250; w/c 7 Dec 3,250; w/c 14 Dec 3,250; w/c 21 Dec 3,250.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Piers (w/c 30 Nov 7; w/c 7 Dec 7; w/c 21 Dec 7), Ravi (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 5), Farid (w/c 30 Nov 6; w/c 21 Dec 5), Hamish (w/c 30 Nov 4; w/c 7 Dec 7).
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 7 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r176: |-
  Belmarrow Hotels, whose buyer is Marta Costanel, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Tessa plans the baking, Lucia keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 1,750; w/c 14 Dec 2,750; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,250; w/c 30 Nov 250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Bianca (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marcus (w/c 30 Nov 3; w/c 14 Dec 3; w/c 21 Dec 3), Felix (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 3), Noreen (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: Marcus (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r177: |-
  Duncrest Hotels, whose buyer is Noreen Rennock, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Anjali plans the baking, Elspeth keeps the rota, and Kenji handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: Saskia (w/c 30 Nov 6; w/c 7 Dec 6; w/c 21 Dec 6), Irene (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 3; w/c 21 Dec 4), Joel (w/c 30 Nov 4; w/c 7 Dec 4; w/c 21 Dec 4), Bruno (w/c 30 Nov 6; w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r178: |-
  Duncrest Hotels, whose buyer is Maeve Bashiri, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lena plans the baking, Renata keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,000; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 10,250 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r179: |-
  Duncrest Hotels, whose buyer is Callum Iwasaro, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Colette plans the baking, Lena keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,650; w/c 30 Nov 300; w/c 14 Dec 450.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marta (w/c 30 Nov 4; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Daniel (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Nikhil (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 5).
  - Time off put on the rota: Tessa (w/c 21 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r180: |-
  Duncrest Hotels, whose buyer is Tomas Sorabel, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lucia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 2,500; w/c 14 Dec 2,000; w/c 21 Dec 2,500.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Tariq (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Marta (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 1; w/c 21 Dec 3), Zofia (w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: Marcus (w/c 14 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r181: |-
  Duncrest Hotels, whose buyer is Yusuf Fontaby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lena keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,600; w/c 14 Dec 1,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Noreen (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Hamish (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 4), Dmitri (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 2), Bianca (w/c 30 Nov 7; w/c 7 Dec 4).
  - Time off put on the rota: Hamish (w/c 14 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r182: |-
  Duncrest Hotels, whose buyer is Greta Orrell, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Simone plans the baking, Leila keeps the rota, and Felix handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,100; w/c 7 Dec 2,200; w/c 14 Dec 2,900; w/c 21 Dec 3,000; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 500; w/c 14 Dec 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: Maeve (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Callum (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Casper (w/c 30 Nov 5; w/c 14 Dec 5; w/c 21 Dec 1), Thandi (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: Casper (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r183: |-
  Elverley Hotels, whose buyer is Thandi Prescoe, asked for 3,100 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lucia plans the baking, Imogen keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,100; w/c 7 Dec 2,900; w/c 14 Dec 3,100; w/c 21 Dec 2,900; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 600; w/c 7 Dec 500; w/c 14 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: Leila (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r184: |-
  Corrinvale Hotels, whose buyer is Tariq Umbers, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Bianca plans the baking, Zofia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,800; w/c 14 Dec 3,000; w/c 21 Dec 2,800; 11,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,800; w/c 14 Dec 3,000; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 14 Dec 3), Irene (w/c 30 Nov 1; w/c 7 Dec 4; w/c 14 Dec 4), Greta (w/c 7 Dec 5; w/c 14 Dec 5), Amara (w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 12 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 14 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r185: |-
  Belmarrow Hotels, whose buyer is Farid Trelawn, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Farah keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 750; w/c 14 Dec 2,500; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 2,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: Tariq (w/c 23 Nov 3; w/c 30 Nov 3; w/c 7 Dec 4; w/c 14 Dec 5), Anton (w/c 14 Dec 3).
  - Time off put on the rota: Joel (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r186: |-
  Ashgrave Hotels, whose buyer is Anjali Gilchrest, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Keiko keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 1,750; w/c 14 Dec 2,500; w/c 21 Dec 2,750; 9,500 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 1,750; w/c 14 Dec 2,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 500; w/c 30 Nov 500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Owen (w/c 7 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 7 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r187: |-
  Ashgrave Hotels, whose buyer is Casper Eskildre, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Odile plans the baking, Greta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,600; w/c 7 Dec 3,000; w/c 14 Dec 2,600; w/c 21 Dec 2,600; 10,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 3,000; w/c 14 Dec 2,200; w/c 21 Dec 2,600.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Keiko (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Declan (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Farid (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 6), Hamish (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r188: |-
  Belmarrow Hotels, whose buyer is Tessa Quarrie, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Yvonne keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 300.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 7 Dec to w/c 14 Dec.
  - Overtime hours given: Anton (w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Noreen (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Idris (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Irene (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 21 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r189: |-
  Corrinvale Hotels, whose buyer is Stefan Orrell, asked for 3,150 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Greta plans the baking, Renata keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,150; w/c 7 Dec 3,150; w/c 14 Dec 3,150; w/c 21 Dec 3,150; 12,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 900.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Elspeth (w/c 21 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r190: |-
  Belmarrow Hotels, whose buyer is Colette Thorley, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lena keeps the rota, and Callum handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,200; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Anton (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Amara (w/c 14 Dec 4; w/c 21 Dec 4), Priya (w/c 7 Dec 6), Yvonne (w/c 7 Dec 2).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r191: |-
  Belmarrow Hotels, whose buyer is Nadia Voskuil, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Marta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,000; w/c 7 Dec 2,800; w/c 14 Dec 1,600; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r192: |-
  Elverley Hotels, whose buyer is Gareth Yarrowby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Maeve keeps the rota, and Mateo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,400; w/c 7 Dec 2,800; w/c 14 Dec 2,600; w/c 21 Dec 2,000; 9,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 2,600; w/c 14 Dec 2,600; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Colette (w/c 30 Nov 2; w/c 7 Dec 2; w/c 14 Dec 6; w/c 21 Dec 7), Lucas (w/c 21 Dec 4), Nadia (w/c 21 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r193: |-
  Ashgrave Hotels, whose buyer is Yusuf Carmody, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Odile keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,250; w/c 7 Dec 3,250; w/c 14 Dec 3,250; w/c 21 Dec 3,250; 13,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 2,500; w/c 14 Dec 3,250; w/c 21 Dec 3,250.
  - Baking ahead for the freezer: w/c 23 Nov 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 23 Nov.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Stefan (w/c 30 Nov 5; w/c 7 Dec 6; w/c 21 Dec 5), Maeve (w/c 7 Dec 5).
  - Time off put on the rota: Daniel (w/c 7 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r194: |-
  Ashgrave Hotels, whose buyer is Anton Lomond, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Maeve plans the baking, Simone keeps the rota, and Casper handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 2,200; w/c 14 Dec 1,600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: None.
  - Overtime hours given: Marta (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Saskia (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Callum (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 2), Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r195: |-
  Ashgrave Hotels, whose buyer is Kenji Maddern, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Keiko keeps the rota, and Bruno handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,550; w/c 14 Dec 3,000; w/c 21 Dec 2,400; 10,950 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 750; w/c 14 Dec 3,000; w/c 21 Dec 900.
  - Baking ahead for the freezer: w/c 23 Nov 1,800; w/c 14 Dec 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Eamon (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5), Lucas (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3), Elspeth (w/c 30 Nov 4; w/c 7 Dec 2; w/c 14 Dec 4), Farid (w/c 30 Nov 4; w/c 14 Dec 6).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r196: |-
  Ashgrave Hotels, whose buyer is Marcus Eskildre, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Nadia keeps the rota, and Declan handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,600; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,000; 10,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 7 Dec 200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: Idris (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Emeka (w/c 7 Dec 1; w/c 14 Dec 7; w/c 21 Dec 7), Yvonne (w/c 14 Dec 4; w/c 21 Dec 2).
  - Time off put on the rota: Odile (w/c 21 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r197: |-
  Ashgrave Hotels, whose buyer is Anton Belcourt, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lucia keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 1,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4), Nadia (w/c 30 Nov 5; w/c 7 Dec 3), Ingrid (w/c 30 Nov 3), Keiko (w/c 30 Nov 5).
  - Time off put on the rota: Ingrid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r198: |-
  Corrinvale Hotels, whose buyer is Emeka Bashiri, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Leila plans the baking, Anjali keeps the rota, and Anton handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,100; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 100; w/c 7 Dec 400.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: Bruno (w/c 14 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r199: |-
  Ashgrave Hotels, whose buyer is Owen Iwasaro, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Simone keeps the rota, and Tariq handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: w/c 30 Nov 3,250; w/c 7 Dec 3,250.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 3,250; w/c 14 Dec 1,750; w/c 21 Dec 3,250.
  - Baking ahead for the freezer: w/c 23 Nov 1,750; w/c 7 Dec 750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: Piers (w/c 30 Nov 7; w/c 7 Dec 7; w/c 21 Dec 7), Ravi (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 5), Farid (w/c 30 Nov 6; w/c 21 Dec 5), Hamish (w/c 30 Nov 4; w/c 7 Dec 7).
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r200: |-
  Belmarrow Hotels, whose buyer is Marta Costanel, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Tessa plans the baking, Lucia keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 1,750; w/c 14 Dec 2,750; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,250; w/c 30 Nov 250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 24 hours in w/c 30 Nov.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r201: |-
  Duncrest Hotels, whose buyer is Noreen Rennock, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Anjali plans the baking, Elspeth keeps the rota, and Kenji handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 2,750; w/c 14 Dec 2,000; w/c 21 Dec 2,500; 9,750 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Saskia (w/c 30 Nov 6; w/c 7 Dec 6; w/c 21 Dec 6), Irene (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 3; w/c 21 Dec 4), Joel (w/c 30 Nov 4; w/c 7 Dec 4; w/c 21 Dec 4), Bruno (w/c 30 Nov 6; w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 30 Nov.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r202: |-
  Duncrest Hotels, whose buyer is Maeve Bashiri, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lena plans the baking, Renata keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 1,500; w/c 14 Dec 2,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Saskia (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r203: |-
  Duncrest Hotels, whose buyer is Callum Iwasaro, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Colette plans the baking, Lena keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,400; w/c 14 Dec 3,000; w/c 21 Dec 1,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,650; w/c 30 Nov 300; w/c 14 Dec 450.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marta (w/c 30 Nov 4; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Daniel (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Nikhil (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 5).
  - Time off put on the rota: Tessa (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r204: |-
  Duncrest Hotels, whose buyer is Tomas Sorabel, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lucia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,250; w/c 7 Dec 2,000; w/c 14 Dec 2,000; w/c 21 Dec 2,250; 8,500 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r205: |-
  Duncrest Hotels, whose buyer is Yusuf Fontaby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lena keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,600; w/c 14 Dec 1,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Noreen (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Hamish (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 4), Dmitri (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 2), Bianca (w/c 30 Nov 7; w/c 7 Dec 4).
  - Time off put on the rota: Hamish (w/c 14 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r206: |-
  Duncrest Hotels, whose buyer is Greta Orrell, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Simone plans the baking, Leila keeps the rota, and Felix handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,600; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 500; w/c 14 Dec 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 14 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r207: |-
  Elverley Hotels, whose buyer is Thandi Prescoe, asked for 3,100 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lucia plans the baking, Imogen keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,100; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 3,100; 12,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,100; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 3,100.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Tariq (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Odile (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Tomas (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Leila (w/c 7 Dec 4; w/c 14 Dec 4).
  - Time off put on the rota: Leila (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r208: |-
  Corrinvale Hotels, whose buyer is Tariq Umbers, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Bianca plans the baking, Zofia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 800.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r209: |-
  Belmarrow Hotels, whose buyer is Farid Trelawn, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Farah keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: The order was turned down, and the buyer acknowledged it.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r210: |-
  Ashgrave Hotels, whose buyer is Anjali Gilchrest, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Keiko keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 2,250; w/c 14 Dec 2,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 500; w/c 30 Nov 500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Idris (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Owen (w/c 30 Nov 5; w/c 14 Dec 5), Piers (w/c 30 Nov 5; w/c 7 Dec 6; w/c 14 Dec 6), Tariq (w/c 7 Dec 5; w/c 14 Dec 4).
  - Time off put on the rota: Owen (w/c 7 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r211: |-
  Ashgrave Hotels, whose buyer is Casper Eskildre, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Odile plans the baking, Greta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,600; w/c 7 Dec 2,600; w/c 14 Dec 3,000; w/c 21 Dec 2,400; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Keiko (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Declan (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Farid (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 6), Hamish (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r212: |-
  Belmarrow Hotels, whose buyer is Tessa Quarrie, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Yvonne keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,700; w/c 14 Dec 1,700; w/c 21 Dec 2,700; 9,900 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 2,700; w/c 14 Dec 800; w/c 21 Dec 2,700.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 300.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 7 Dec to w/c 14 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Priya (w/c 14 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 21 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r213: |-
  Corrinvale Hotels, whose buyer is Stefan Orrell, asked for 3,150 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Greta plans the baking, Renata keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,150; w/c 7 Dec 2,850; w/c 14 Dec 2,400; w/c 21 Dec 1,950; 10,350 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,150; w/c 7 Dec 2,850; w/c 14 Dec 2,400; w/c 21 Dec 1,950.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Elspeth (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Nadia (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Keiko (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: Elspeth (w/c 21 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 21 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r214: |-
  Belmarrow Hotels, whose buyer is Colette Thorley, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lena keeps the rota, and Callum handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 1,000; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: Anton (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Amara (w/c 14 Dec 4; w/c 21 Dec 4), Priya (w/c 7 Dec 6), Yvonne (w/c 7 Dec 2).
  - Time off put on the rota: Amara (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r215: |-
  Belmarrow Hotels, whose buyer is Nadia Voskuil, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Marta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,000; w/c 7 Dec 2,800; w/c 14 Dec 1,600; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Bruno (w/c 23 Nov 2; w/c 30 Nov 2; w/c 7 Dec 5; w/c 14 Dec 2), Marcus (w/c 7 Dec 1).
  - Time off put on the rota: Maeve (w/c 14 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r216: |-
  Elverley Hotels, whose buyer is Gareth Yarrowby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Maeve keeps the rota, and Mateo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,600; w/c 7 Dec 2,400; w/c 14 Dec 2,600; w/c 21 Dec 2,600; 10,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,600; w/c 7 Dec 2,400; w/c 14 Dec 2,600; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Colette (w/c 30 Nov 2; w/c 7 Dec 2; w/c 14 Dec 6; w/c 21 Dec 7), Lucas (w/c 21 Dec 4), Nadia (w/c 21 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r217: |-
  Ashgrave Hotels, whose buyer is Yusuf Carmody, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Odile keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,250; w/c 7 Dec 3,250; w/c 14 Dec 3,250; w/c 21 Dec 3,250; 13,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,250; w/c 7 Dec 3,250; w/c 14 Dec 3,250; w/c 21 Dec 3,250.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r218: |-
  Ashgrave Hotels, whose buyer is Anton Lomond, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Maeve plans the baking, Simone keeps the rota, and Casper handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 1,500; w/c 7 Dec 2,500; w/c 14 Dec 2,800; w/c 21 Dec 600.
  - Baking ahead for the freezer: w/c 23 Nov 2,200; w/c 14 Dec 1,600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: Marta (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Saskia (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Callum (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 2), Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: Fiona (w/c 21 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r219: |-
  Ashgrave Hotels, whose buyer is Kenji Maddern, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Keiko keeps the rota, and Bruno handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,550; w/c 7 Dec 2,550; w/c 14 Dec 2,700; w/c 21 Dec 2,400; 10,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,550; w/c 7 Dec 750; w/c 14 Dec 2,700; w/c 21 Dec 900.
  - Baking ahead for the freezer: w/c 23 Nov 1,800; w/c 14 Dec 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: Eamon (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5), Lucas (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3), Elspeth (w/c 30 Nov 4; w/c 7 Dec 2; w/c 14 Dec 4), Farid (w/c 30 Nov 4; w/c 14 Dec 6).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r220: |-
  Ashgrave Hotels, whose buyer is Marcus Eskildre, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Nadia keeps the rota, and Declan handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,600; w/c 14 Dec 2,400; w/c 21 Dec 1,600; 9,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,600; w/c 14 Dec 2,400; w/c 21 Dec 1,600.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Idris (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Emeka (w/c 7 Dec 1; w/c 14 Dec 7; w/c 21 Dec 7), Yvonne (w/c 14 Dec 4; w/c 21 Dec 2).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r221: |-
  Ashgrave Hotels, whose buyer is Anton Belcourt, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lucia keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 1,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: Ingrid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r222: |-
  Corrinvale Hotels, whose buyer is Emeka Bashiri, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Leila plans the baking, Anjali keeps the rota, and Anton handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,100; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 100; w/c 7 Dec 400.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Farah (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Maeve (w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Amara (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Bruno (w/c 7 Dec 7; w/c 21 Dec 7).
  - Time off put on the rota: Bruno (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r223: |-
  Ashgrave Hotels, whose buyer is Owen Iwasaro, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Simone keeps the rota, and Tariq handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 3,250; w/c 14 Dec 3,250; w/c 21 Dec 2,250; 11,250 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 3,250; w/c 14 Dec 1,750; w/c 21 Dec 2,250.
  - Baking ahead for the freezer: w/c 23 Nov 1,750; w/c 7 Dec 750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Piers (w/c 30 Nov 7; w/c 7 Dec 7; w/c 21 Dec 7), Ravi (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 5), Farid (w/c 30 Nov 6; w/c 21 Dec 5), Hamish (w/c 30 Nov 4; w/c 7 Dec 7).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 24 hours in w/c 7 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r224: |-
  Belmarrow Hotels, whose buyer is Marta Costanel, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Tessa plans the baking, Lucia keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,000; w/c 7 Dec 2,000; w/c 14 Dec 2,250; w/c 21 Dec 3,000; 9,250 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Bianca (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marcus (w/c 30 Nov 3; w/c 14 Dec 3; w/c 21 Dec 3), Felix (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 3), Noreen (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r225: |-
  Duncrest Hotels, whose buyer is Noreen Rennock, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Anjali plans the baking, Elspeth keeps the rota, and Kenji handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,750; w/c 14 Dec 1,750; w/c 21 Dec 2,500.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r226: |-
  Duncrest Hotels, whose buyer is Maeve Bashiri, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lena plans the baking, Renata keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 1,500; w/c 14 Dec 2,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: Saskia (w/c 23 Nov 2; w/c 30 Nov 3; w/c 14 Dec 3), Greta (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 5), Nikhil (w/c 30 Nov 2; w/c 14 Dec 2), Eamon (w/c 30 Nov 2; w/c 14 Dec 2).
  - Time off put on the rota: Saskia (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r227: |-
  Duncrest Hotels, whose buyer is Callum Iwasaro, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Colette plans the baking, Lena keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marta (w/c 30 Nov 4; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Daniel (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Nikhil (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r228: |-
  Duncrest Hotels, whose buyer is Tomas Sorabel, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lucia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Marcus (w/c 14 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r229: |-
  Duncrest Hotels, whose buyer is Yusuf Fontaby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lena keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,600; w/c 7 Dec 2,800; w/c 14 Dec 2,600; w/c 21 Dec 2,400; 10,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,600; w/c 7 Dec 2,600; w/c 14 Dec 1,800; w/c 21 Dec 2,400.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 30 Nov.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r230: |-
  Duncrest Hotels, whose buyer is Greta Orrell, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Simone plans the baking, Leila keeps the rota, and Felix handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,600; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 1,300; w/c 14 Dec 3,200; w/c 21 Dec 2,000.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 500; w/c 14 Dec 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Maeve (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Callum (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Casper (w/c 30 Nov 5; w/c 14 Dec 5; w/c 21 Dec 1), Thandi (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: Casper (w/c 7 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r231: |-
  Elverley Hotels, whose buyer is Thandi Prescoe, asked for 3,100 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lucia plans the baking, Imogen keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,700; w/c 7 Dec 2,900; w/c 14 Dec 2,800; w/c 21 Dec 3,000; 11,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 2,900; w/c 14 Dec 2,800; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 600; w/c 7 Dec 500; w/c 14 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Tariq (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Odile (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Tomas (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Leila (w/c 7 Dec 4; w/c 14 Dec 4).
  - Time off put on the rota: Leila (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r232: |-
  Corrinvale Hotels, whose buyer is Tariq Umbers, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Bianca plans the baking, Zofia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,800; w/c 14 Dec 3,200; w/c 21 Dec 3,000; 12,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 1,600; w/c 14 Dec 3,200; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 800.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 14 Dec 3), Irene (w/c 30 Nov 1; w/c 7 Dec 4; w/c 14 Dec 4), Greta (w/c 7 Dec 5; w/c 14 Dec 5), Amara (w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: Idris (w/c 7 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r233: |-
  Belmarrow Hotels, whose buyer is Farid Trelawn, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Farah keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 2,000; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 10,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Tariq (w/c 23 Nov 3; w/c 30 Nov 3; w/c 7 Dec 4; w/c 14 Dec 5), Anton (w/c 14 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r234: |-
  Ashgrave Hotels, whose buyer is Anjali Gilchrest, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Keiko keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 2,250; w/c 14 Dec 2,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 500; w/c 30 Nov 500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Idris (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Owen (w/c 30 Nov 5; w/c 14 Dec 5), Piers (w/c 30 Nov 5; w/c 7 Dec 6; w/c 14 Dec 6), Tariq (w/c 7 Dec 5; w/c 14 Dec 4).
  - Time off put on the rota: Owen (w/c 7 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 7 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r235: |-
  Ashgrave Hotels, whose buyer is Casper Eskildre, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Odile plans the baking, Greta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,600; w/c 14 Dec 2,400; w/c 21 Dec 3,200; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,600; w/c 14 Dec 2,400; w/c 21 Dec 3,200.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Keiko (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Declan (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Farid (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 6), Hamish (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 3).
  - Time off put on the rota: Idris (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r236: |-
  Belmarrow Hotels, whose buyer is Tessa Quarrie, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Yvonne keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,900; w/c 7 Dec 2,800; w/c 14 Dec 1,900; w/c 21 Dec 2,700; 10,300 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Anton (w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Noreen (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Idris (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Irene (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r237: |-
  Corrinvale Hotels, whose buyer is Stefan Orrell, asked for 3,150 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Greta plans the baking, Renata keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,150; w/c 7 Dec 2,700; w/c 14 Dec 2,100; w/c 21 Dec 2,100; 10,050 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,850; w/c 7 Dec 2,550; w/c 14 Dec 2,100; w/c 21 Dec 2,100.
  - Baking ahead for the freezer: w/c 23 Nov 900.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Elspeth (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Nadia (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Keiko (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r238: |-
  Belmarrow Hotels, whose buyer is Colette Thorley, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lena keeps the rota, and Callum handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,200; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 1,000; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 21 Dec to w/c 7 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Amara (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r239: |-
  Belmarrow Hotels, whose buyer is Nadia Voskuil, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Marta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,000; w/c 7 Dec 2,800; w/c 14 Dec 2,200; w/c 21 Dec 2,800; 9,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Maeve (w/c 14 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r240: |-
  Elverley Hotels, whose buyer is Gareth Yarrowby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Maeve keeps the rota, and Mateo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,600; w/c 7 Dec 2,600; w/c 14 Dec 2,800; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: Colette (w/c 30 Nov 2; w/c 7 Dec 2; w/c 14 Dec 6; w/c 21 Dec 7), Lucas (w/c 21 Dec 4), Nadia (w/c 21 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r241: |-
  Ashgrave Hotels, whose buyer is Yusuf Carmody, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Odile keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,250; w/c 7 Dec 2,250; w/c 14 Dec 3,000; w/c 21 Dec 3,250; 10,750 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 2,250; w/c 14 Dec 3,000; w/c 21 Dec 3,250.
  - Baking ahead for the freezer: w/c 23 Nov 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 23 Nov.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Stefan (w/c 30 Nov 5; w/c 7 Dec 6; w/c 21 Dec 5), Maeve (w/c 7 Dec 5).
  - Time off put on the rota: Daniel (w/c 7 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r242: |-
  Ashgrave Hotels, whose buyer is Anton Lomond, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Maeve plans the baking, Simone keeps the rota, and Casper handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 1,500; w/c 7 Dec 2,500; w/c 14 Dec 2,800; w/c 21 Dec 600.
  - Baking ahead for the freezer: w/c 23 Nov 2,200; w/c 14 Dec 1,600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: Marta (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Saskia (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Callum (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 2), Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: Fiona (w/c 21 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r243: |-
  Ashgrave Hotels, whose buyer is Kenji Maddern, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Keiko keeps the rota, and Bruno handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,550; w/c 14 Dec 3,000; w/c 21 Dec 2,400; 10,950 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,800; w/c 14 Dec 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r244: |-
  Ashgrave Hotels, whose buyer is Marcus Eskildre, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Nadia keeps the rota, and Declan handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,200; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 1,400.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 7 Dec 200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Odile (w/c 21 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r245: |-
  Ashgrave Hotels, whose buyer is Anton Belcourt, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lucia keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r246: |-
  Corrinvale Hotels, whose buyer is Emeka Bashiri, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Leila plans the baking, Anjali keeps the rota, and Anton handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Farah (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Maeve (w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Amara (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Bruno (w/c 7 Dec 7; w/c 21 Dec 7).
  - Time off put on the rota: Bruno (w/c 14 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r247: |-
  Ashgrave Hotels, whose buyer is Owen Iwasaro, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Simone keeps the rota, and Tariq handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,250; w/c 7 Dec 3,250; w/c 14 Dec 3,250; w/c 21 Dec 3,250; 13,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 3,250; w/c 14 Dec 1,750; w/c 21 Dec 3,250.
  - Baking ahead for the freezer: w/c 23 Nov 1,750; w/c 7 Dec 750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Piers (w/c 30 Nov 7; w/c 7 Dec 7; w/c 21 Dec 7), Ravi (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 5), Farid (w/c 30 Nov 6; w/c 21 Dec 5), Hamish (w/c 30 Nov 4; w/c 7 Dec 7).
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r248: |-
  Belmarrow Hotels, whose buyer is Marta Costanel, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Tessa plans the baking, Lucia keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Bianca (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marcus (w/c 30 Nov 3; w/c 14 Dec 3; w/c 21 Dec 3), Felix (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 3), Noreen (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: Marcus (w/c 7 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 30 Nov.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r249: |-
  Duncrest Hotels, whose buyer is Noreen Rennock, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Anjali plans the baking, Elspeth keeps the rota, and Kenji handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,000; w/c 7 Dec 2,000; w/c 14 Dec 3,000; w/c 21 Dec 2,000; 9,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,000; w/c 7 Dec 2,000; w/c 14 Dec 1,750; w/c 21 Dec 2,000.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: Saskia (w/c 30 Nov 6; w/c 7 Dec 6; w/c 21 Dec 6), Irene (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 3; w/c 21 Dec 4), Joel (w/c 30 Nov 4; w/c 7 Dec 4; w/c 21 Dec 4), Bruno (w/c 30 Nov 6; w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r250: |-
  Duncrest Hotels, whose buyer is Maeve Bashiri, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lena plans the baking, Renata keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,500; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 10,750 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: Saskia (w/c 23 Nov 2; w/c 30 Nov 3; w/c 14 Dec 3), Greta (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 5), Nikhil (w/c 30 Nov 2; w/c 14 Dec 2), Eamon (w/c 30 Nov 2; w/c 14 Dec 2).
  - Time off put on the rota: Saskia (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r251: |-
  Duncrest Hotels, whose buyer is Callum Iwasaro, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Colette plans the baking, Lena keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,850; w/c 7 Dec 2,400; w/c 14 Dec 2,850; w/c 21 Dec 1,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,650; w/c 30 Nov 300; w/c 14 Dec 450.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marta (w/c 30 Nov 4; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Daniel (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Nikhil (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 5).
  - Time off put on the rota: Tessa (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r252: |-
  Duncrest Hotels, whose buyer is Tomas Sorabel, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lucia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 2,500; w/c 14 Dec 2,000; w/c 21 Dec 2,500.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Tariq (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Marta (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 1; w/c 21 Dec 3), Zofia (w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: Marcus (w/c 14 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r253: |-
  Duncrest Hotels, whose buyer is Yusuf Fontaby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lena keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,600; w/c 14 Dec 1,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Noreen (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Hamish (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 4), Dmitri (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 2), Bianca (w/c 30 Nov 7; w/c 7 Dec 4).
  - Time off put on the rota: Hamish (w/c 14 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r254: |-
  Duncrest Hotels, whose buyer is Greta Orrell, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Simone plans the baking, Leila keeps the rota, and Felix handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,400; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,400; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r255: |-
  Elverley Hotels, whose buyer is Thandi Prescoe, asked for 3,100 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lucia plans the baking, Imogen keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,100; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 3,100; 12,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 600; w/c 7 Dec 500; w/c 14 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Tariq (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Odile (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Tomas (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Leila (w/c 7 Dec 4; w/c 14 Dec 4).
  - Time off put on the rota: Leila (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r256: |-
  Corrinvale Hotels, whose buyer is Tariq Umbers, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Bianca plans the baking, Zofia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,800; w/c 14 Dec 3,200; w/c 21 Dec 3,000; 12,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 1,600; w/c 14 Dec 3,200; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 800.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 14 Dec 3), Irene (w/c 30 Nov 1; w/c 7 Dec 4; w/c 14 Dec 4), Greta (w/c 7 Dec 5; w/c 14 Dec 5), Amara (w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: Idris (w/c 7 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r257: |-
  Belmarrow Hotels, whose buyer is Farid Trelawn, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Farah keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 2,000; w/c 14 Dec 1,750; w/c 21 Dec 2,750; 9,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 750; w/c 14 Dec 1,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 2,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r258: |-
  Ashgrave Hotels, whose buyer is Anjali Gilchrest, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Keiko keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 2,250; w/c 14 Dec 2,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 500; w/c 30 Nov 500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Idris (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Owen (w/c 30 Nov 5; w/c 14 Dec 5), Piers (w/c 30 Nov 5; w/c 7 Dec 6; w/c 14 Dec 6), Tariq (w/c 7 Dec 5; w/c 14 Dec 4).
  - Time off put on the rota: Owen (w/c 7 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r259: |-
  Ashgrave Hotels, whose buyer is Casper Eskildre, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Odile plans the baking, Greta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,400; w/c 7 Dec 2,600; w/c 14 Dec 3,200; w/c 21 Dec 3,000; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 2,600; w/c 14 Dec 2,200; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Keiko (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Declan (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Farid (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 6), Hamish (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r260: |-
  Belmarrow Hotels, whose buyer is Tessa Quarrie, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Yvonne keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 2,000.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 3,000; w/c 14 Dec 800; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 300.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 7 Dec to w/c 14 Dec.
  - Overtime hours given: Anton (w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Noreen (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Idris (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Irene (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3).
  - Time off put on the rota: Priya (w/c 14 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r261: |-
  Corrinvale Hotels, whose buyer is Stefan Orrell, asked for 3,150 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Greta plans the baking, Renata keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: w/c 30 Nov 2,700.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 2,550; w/c 14 Dec 2,250; w/c 21 Dec 1,500.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: Elspeth (w/c 21 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 21 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r262: |-
  Belmarrow Hotels, whose buyer is Colette Thorley, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lena keeps the rota, and Callum handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,200; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 1,000; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 21 Dec to w/c 7 Dec.
  - Overtime hours given: Anton (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Amara (w/c 14 Dec 4; w/c 21 Dec 4), Priya (w/c 7 Dec 6), Yvonne (w/c 7 Dec 2).
  - Time off put on the rota: Amara (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r263: |-
  Belmarrow Hotels, whose buyer is Nadia Voskuil, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Marta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,000; w/c 7 Dec 2,800; w/c 14 Dec 1,600; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Bruno (w/c 23 Nov 2; w/c 30 Nov 2; w/c 7 Dec 5; w/c 14 Dec 2), Marcus (w/c 7 Dec 1).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r264: |-
  Elverley Hotels, whose buyer is Gareth Yarrowby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Maeve keeps the rota, and Mateo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,600; w/c 7 Dec 2,600; w/c 14 Dec 2,800; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Colette (w/c 30 Nov 2; w/c 7 Dec 2; w/c 14 Dec 6; w/c 21 Dec 7), Lucas (w/c 21 Dec 4), Nadia (w/c 21 Dec 3).
  - Time off put on the rota: Renata (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r265: |-
  Ashgrave Hotels, whose buyer is Yusuf Carmody, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Odile keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,250; w/c 7 Dec 3,250; w/c 14 Dec 3,250; w/c 21 Dec 3,250; 13,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 2,500; w/c 14 Dec 3,250; w/c 21 Dec 3,250.
  - Baking ahead for the freezer: w/c 23 Nov 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: Daniel (w/c 7 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r266: |-
  Ashgrave Hotels, whose buyer is Anton Lomond, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Maeve plans the baking, Simone keeps the rota, and Casper handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 1,500; w/c 7 Dec 2,500; w/c 14 Dec 2,800; w/c 21 Dec 600.
  - Baking ahead for the freezer: w/c 23 Nov 2,200; w/c 14 Dec 1,600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: Marta (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Saskia (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Callum (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 2), Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: Fiona (w/c 21 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r267: |-
  Ashgrave Hotels, whose buyer is Kenji Maddern, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Keiko keeps the rota, and Bruno handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,550; w/c 14 Dec 3,000; w/c 21 Dec 2,400; 10,950 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 750; w/c 14 Dec 3,000; w/c 21 Dec 900.
  - Baking ahead for the freezer: w/c 23 Nov 1,800; w/c 14 Dec 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: Eamon (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5), Lucas (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3), Elspeth (w/c 30 Nov 4; w/c 7 Dec 2; w/c 14 Dec 4), Farid (w/c 30 Nov 4; w/c 14 Dec 6).
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r268: |-
  Ashgrave Hotels, whose buyer is Marcus Eskildre, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Nadia keeps the rota, and Declan handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: The order was turned down, and the buyer acknowledged it.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r269: |-
  Ashgrave Hotels, whose buyer is Anton Belcourt, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lucia keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r270: |-
  Corrinvale Hotels, whose buyer is Emeka Bashiri, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Leila plans the baking, Anjali keeps the rota, and Anton handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Farah (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Maeve (w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Amara (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Bruno (w/c 7 Dec 7; w/c 21 Dec 7).
  - Time off put on the rota: Bruno (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r271: |-
  Ashgrave Hotels, whose buyer is Owen Iwasaro, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Simone keeps the rota, and Tariq handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,250; w/c 7 Dec 3,250; w/c 14 Dec 3,250; w/c 21 Dec 3,250; 13,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,750; w/c 7 Dec 750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Piers (w/c 30 Nov 7; w/c 7 Dec 7; w/c 21 Dec 7), Ravi (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 5), Farid (w/c 30 Nov 6; w/c 21 Dec 5), Hamish (w/c 30 Nov 4; w/c 7 Dec 7).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 24 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 7 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r272: |-
  Belmarrow Hotels, whose buyer is Marta Costanel, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Tessa plans the baking, Lucia keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,250; w/c 7 Dec 3,000; w/c 14 Dec 2,750; w/c 21 Dec 3,000; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r273: |-
  Duncrest Hotels, whose buyer is Noreen Rennock, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Anjali plans the baking, Elspeth keeps the rota, and Kenji handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 11,750 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r274: |-
  Duncrest Hotels, whose buyer is Maeve Bashiri, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lena plans the baking, Renata keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 1,500; w/c 14 Dec 2,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: Saskia (w/c 23 Nov 2; w/c 30 Nov 3; w/c 14 Dec 3), Greta (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 5), Nikhil (w/c 30 Nov 2; w/c 14 Dec 2), Eamon (w/c 30 Nov 2; w/c 14 Dec 2).
  - Time off put on the rota: Saskia (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r275: |-
  Duncrest Hotels, whose buyer is Callum Iwasaro, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Colette plans the baking, Lena keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,400; w/c 14 Dec 3,000; w/c 21 Dec 1,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,650; w/c 30 Nov 300; w/c 14 Dec 450.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marta (w/c 30 Nov 4; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Daniel (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Nikhil (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 5).
  - Time off put on the rota: Tessa (w/c 21 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r276: |-
  Duncrest Hotels, whose buyer is Tomas Sorabel, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lucia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: The order was turned down, and the buyer acknowledged it.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r277: |-
  Duncrest Hotels, whose buyer is Yusuf Fontaby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lena keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: The order was turned down, and the buyer acknowledged it.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r278: |-
  Duncrest Hotels, whose buyer is Greta Orrell, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Simone plans the baking, Leila keeps the rota, and Felix handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 3,200; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 1,300; w/c 14 Dec 3,200; w/c 21 Dec 2,000.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 500; w/c 14 Dec 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Maeve (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Callum (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Casper (w/c 30 Nov 5; w/c 14 Dec 5; w/c 21 Dec 1), Thandi (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 14 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r279: |-
  Elverley Hotels, whose buyer is Thandi Prescoe, asked for 3,100 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lucia plans the baking, Imogen keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,100; w/c 7 Dec 3,100; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 3,100; w/c 14 Dec 2,800; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 600; w/c 7 Dec 500; w/c 14 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Tariq (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Odile (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Tomas (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Leila (w/c 7 Dec 4; w/c 14 Dec 4).
  - Time off put on the rota: Leila (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r280: |-
  Corrinvale Hotels, whose buyer is Tariq Umbers, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Bianca plans the baking, Zofia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,800; w/c 14 Dec 3,200; w/c 21 Dec 3,000; 12,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 1,600; w/c 14 Dec 3,200; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 800.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 14 Dec 3), Irene (w/c 30 Nov 1; w/c 7 Dec 4; w/c 14 Dec 4), Greta (w/c 7 Dec 5; w/c 14 Dec 5), Amara (w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: Idris (w/c 7 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r282: |-
  Ashgrave Hotels, whose buyer is Anjali Gilchrest, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Keiko keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 2,250; w/c 14 Dec 2,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 500; w/c 30 Nov 500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Idris (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Owen (w/c 30 Nov 5; w/c 14 Dec 5), Piers (w/c 30 Nov 5; w/c 7 Dec 6; w/c 14 Dec 6), Tariq (w/c 7 Dec 5; w/c 14 Dec 4).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 7 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r283: |-
  Ashgrave Hotels, whose buyer is Casper Eskildre, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Odile plans the baking, Greta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 3,200; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 3,200; w/c 14 Dec 3,200; w/c 21 Dec 3,200.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Keiko (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Declan (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Farid (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 6), Hamish (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 3).
  - Time off put on the rota: Idris (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r284: |-
  Belmarrow Hotels, whose buyer is Tessa Quarrie, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Yvonne keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 2,000; w/c 21 Dec 3,000; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 3,000; w/c 14 Dec 800; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 300.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 7 Dec to w/c 14 Dec.
  - Overtime hours given: Anton (w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Noreen (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Idris (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Irene (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3).
  - Time off put on the rota: Priya (w/c 14 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 21 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r285: |-
  Corrinvale Hotels, whose buyer is Stefan Orrell, asked for 3,150 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Greta plans the baking, Renata keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,150; w/c 7 Dec 3,150; w/c 14 Dec 2,700; w/c 21 Dec 2,100; 11,100 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,850; w/c 7 Dec 2,550; w/c 14 Dec 2,700; w/c 21 Dec 2,100.
  - Baking ahead for the freezer: w/c 23 Nov 900.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: Elspeth (w/c 21 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r286: |-
  Belmarrow Hotels, whose buyer is Colette Thorley, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lena keeps the rota, and Callum handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,200; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 1,000; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 21 Dec to w/c 7 Dec.
  - Overtime hours given: Anton (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Amara (w/c 14 Dec 4; w/c 21 Dec 4), Priya (w/c 7 Dec 6), Yvonne (w/c 7 Dec 2).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r287: |-
  Belmarrow Hotels, whose buyer is Nadia Voskuil, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Marta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: w/c 30 Nov 2,800.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,000; w/c 7 Dec 2,800; w/c 14 Dec 1,600; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Bruno (w/c 23 Nov 2; w/c 30 Nov 2; w/c 7 Dec 5; w/c 14 Dec 2), Marcus (w/c 7 Dec 1).
  - Time off put on the rota: Maeve (w/c 14 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r288: |-
  Elverley Hotels, whose buyer is Gareth Yarrowby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Maeve keeps the rota, and Mateo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,600; w/c 7 Dec 2,600; w/c 14 Dec 2,800; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: Renata (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r289: |-
  Ashgrave Hotels, whose buyer is Yusuf Carmody, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Odile keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 2,250; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 10,750 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r290: |-
  Ashgrave Hotels, whose buyer is Anton Lomond, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Maeve plans the baking, Simone keeps the rota, and Casper handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 1,500; w/c 7 Dec 2,500; w/c 14 Dec 2,800; w/c 21 Dec 600.
  - Baking ahead for the freezer: w/c 23 Nov 2,200; w/c 14 Dec 1,600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: Marta (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Saskia (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Callum (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 2), Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r291: |-
  Ashgrave Hotels, whose buyer is Kenji Maddern, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Keiko keeps the rota, and Bruno handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r292: |-
  Ashgrave Hotels, whose buyer is Marcus Eskildre, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Nadia keeps the rota, and Declan handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,200; w/c 7 Dec 2,600; w/c 14 Dec 2,000; w/c 21 Dec 2,200; 9,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,200; w/c 7 Dec 2,600; w/c 14 Dec 2,000; w/c 21 Dec 1,400.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 7 Dec 200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: Idris (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Emeka (w/c 7 Dec 1; w/c 14 Dec 7; w/c 21 Dec 7), Yvonne (w/c 14 Dec 4; w/c 21 Dec 2).
  - Time off put on the rota: Odile (w/c 21 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r293: |-
  Ashgrave Hotels, whose buyer is Anton Belcourt, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lucia keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 1,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4), Nadia (w/c 30 Nov 5; w/c 7 Dec 3), Ingrid (w/c 30 Nov 3), Keiko (w/c 30 Nov 5).
  - Time off put on the rota: Ingrid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 30 Nov.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r294: |-
  Corrinvale Hotels, whose buyer is Emeka Bashiri, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Leila plans the baking, Anjali keeps the rota, and Anton handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,100; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 100; w/c 7 Dec 400.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: Bruno (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r295: |-
  Ashgrave Hotels, whose buyer is Owen Iwasaro, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Simone keeps the rota, and Tariq handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,250; w/c 14 Dec 3,000; w/c 21 Dec 2,750; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 3,250; w/c 14 Dec 1,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,750; w/c 7 Dec 750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Piers (w/c 30 Nov 7; w/c 7 Dec 7; w/c 21 Dec 7), Ravi (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 5), Farid (w/c 30 Nov 6; w/c 21 Dec 5), Hamish (w/c 30 Nov 4; w/c 7 Dec 7).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r296: |-
  Belmarrow Hotels, whose buyer is Marta Costanel, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Tessa plans the baking, Lucia keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: The order was turned down, and the buyer acknowledged it.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r297: |-
  Duncrest Hotels, whose buyer is Noreen Rennock, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Anjali plans the baking, Elspeth keeps the rota, and Kenji handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,750; w/c 14 Dec 1,750; w/c 21 Dec 2,500.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: Saskia (w/c 30 Nov 6; w/c 7 Dec 6; w/c 21 Dec 6), Irene (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 3; w/c 21 Dec 4), Joel (w/c 30 Nov 4; w/c 7 Dec 4; w/c 21 Dec 4), Bruno (w/c 30 Nov 6; w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r298: |-
  Duncrest Hotels, whose buyer is Maeve Bashiri, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lena plans the baking, Renata keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: Saskia (w/c 23 Nov 2; w/c 30 Nov 3; w/c 14 Dec 3), Greta (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 5), Nikhil (w/c 30 Nov 2; w/c 14 Dec 2), Eamon (w/c 30 Nov 2; w/c 14 Dec 2).
  - Time off put on the rota: Saskia (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r299: |-
  Duncrest Hotels, whose buyer is Callum Iwasaro, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Colette plans the baking, Lena keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marta (w/c 30 Nov 4; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Daniel (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Nikhil (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r300: |-
  Duncrest Hotels, whose buyer is Tomas Sorabel, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lucia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,000; w/c 7 Dec 2,000; w/c 14 Dec 1,750; w/c 21 Dec 1,750; 7,500 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Marcus (w/c 14 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r301: |-
  Duncrest Hotels, whose buyer is Yusuf Fontaby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lena keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,600; w/c 14 Dec 1,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Noreen (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Hamish (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 4), Dmitri (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 2), Bianca (w/c 30 Nov 7; w/c 7 Dec 4).
  - Time off put on the rota: Hamish (w/c 14 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r302: |-
  Duncrest Hotels, whose buyer is Greta Orrell, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Simone plans the baking, Leila keeps the rota, and Felix handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,600; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Maeve (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Callum (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Casper (w/c 30 Nov 5; w/c 14 Dec 5; w/c 21 Dec 1), Thandi (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r303: |-
  Elverley Hotels, whose buyer is Thandi Prescoe, asked for 3,100 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lucia plans the baking, Imogen keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,100; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 3,100; 12,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 600; w/c 7 Dec 500; w/c 14 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Tariq (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Odile (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Tomas (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Leila (w/c 7 Dec 4; w/c 14 Dec 4).
  - Time off put on the rota: Leila (w/c 21 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r304: |-
  Corrinvale Hotels, whose buyer is Tariq Umbers, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Bianca plans the baking, Zofia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 800.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r305: |-
  Belmarrow Hotels, whose buyer is Farid Trelawn, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Farah keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 750; w/c 14 Dec 2,500; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 2,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: Tariq (w/c 23 Nov 3; w/c 30 Nov 3; w/c 7 Dec 4; w/c 14 Dec 5), Anton (w/c 14 Dec 3).
  - Time off put on the rota: Joel (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r306: |-
  Ashgrave Hotels, whose buyer is Anjali Gilchrest, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Keiko keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 2,250; w/c 14 Dec 2,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 500; w/c 30 Nov 500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Idris (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Owen (w/c 30 Nov 5; w/c 14 Dec 5), Piers (w/c 30 Nov 5; w/c 7 Dec 6; w/c 14 Dec 6), Tariq (w/c 7 Dec 5; w/c 14 Dec 4).
  - Time off put on the rota: Owen (w/c 7 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r307: |-
  Ashgrave Hotels, whose buyer is Casper Eskildre, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Odile plans the baking, Greta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 3,200; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 3,200; w/c 14 Dec 3,200; w/c 21 Dec 3,200.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Keiko (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Declan (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Farid (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 6), Hamish (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r308: |-
  Belmarrow Hotels, whose buyer is Tessa Quarrie, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Yvonne keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,600; w/c 14 Dec 1,600; w/c 21 Dec 3,000; 10,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 2,600; w/c 14 Dec 800; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 300.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Anton (w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Noreen (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Idris (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Irene (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3).
  - Time off put on the rota: Priya (w/c 14 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r309: |-
  Corrinvale Hotels, whose buyer is Stefan Orrell, asked for 3,150 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Greta plans the baking, Renata keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,150; w/c 7 Dec 3,150; w/c 14 Dec 2,700; w/c 21 Dec 2,100; 11,100 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,850; w/c 7 Dec 2,550; w/c 14 Dec 2,700; w/c 21 Dec 2,100.
  - Baking ahead for the freezer: w/c 23 Nov 900.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Elspeth (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Nadia (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Keiko (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: Elspeth (w/c 21 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 21 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r310: |-
  Belmarrow Hotels, whose buyer is Colette Thorley, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lena keeps the rota, and Callum handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: The order was turned down, and the buyer acknowledged it.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r311: |-
  Belmarrow Hotels, whose buyer is Nadia Voskuil, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Marta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,000; w/c 7 Dec 2,800; w/c 14 Dec 1,600; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Bruno (w/c 23 Nov 2; w/c 30 Nov 2; w/c 7 Dec 5; w/c 14 Dec 2), Marcus (w/c 7 Dec 1).
  - Time off put on the rota: Maeve (w/c 14 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r312: |-
  Elverley Hotels, whose buyer is Gareth Yarrowby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Maeve keeps the rota, and Mateo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,400; w/c 14 Dec 2,600; w/c 21 Dec 2,800; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,400; w/c 14 Dec 2,600; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: Renata (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r313: |-
  Ashgrave Hotels, whose buyer is Yusuf Carmody, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Odile keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: The order was turned down, and the buyer acknowledged it.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r314: |-
  Ashgrave Hotels, whose buyer is Anton Lomond, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Maeve plans the baking, Simone keeps the rota, and Casper handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Marta (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Saskia (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Callum (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 2), Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r315: |-
  Ashgrave Hotels, whose buyer is Kenji Maddern, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Keiko keeps the rota, and Bruno handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Eamon (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5), Lucas (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3), Elspeth (w/c 30 Nov 4; w/c 7 Dec 2; w/c 14 Dec 4), Farid (w/c 30 Nov 4; w/c 14 Dec 6).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r316: |-
  Ashgrave Hotels, whose buyer is Marcus Eskildre, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Nadia keeps the rota, and Declan handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,200; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Idris (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Emeka (w/c 7 Dec 1; w/c 14 Dec 7; w/c 21 Dec 7), Yvonne (w/c 14 Dec 4; w/c 21 Dec 2).
  - Time off put on the rota: Odile (w/c 21 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r317: |-
  Ashgrave Hotels, whose buyer is Anton Belcourt, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lucia keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 1,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4), Nadia (w/c 30 Nov 5; w/c 7 Dec 3), Ingrid (w/c 30 Nov 3), Keiko (w/c 30 Nov 5).
  - Time off put on the rota: Ingrid (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r318: |-
  Corrinvale Hotels, whose buyer is Emeka Bashiri, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Leila plans the baking, Anjali keeps the rota, and Anton handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,600; w/c 14 Dec 2,700; w/c 21 Dec 2,500; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,600; w/c 14 Dec 2,100; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 100; w/c 7 Dec 400.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Farah (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Maeve (w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Amara (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Bruno (w/c 7 Dec 7; w/c 21 Dec 7).
  - Time off put on the rota: Bruno (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r319: |-
  Ashgrave Hotels, whose buyer is Owen Iwasaro, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Simone keeps the rota, and Tariq handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,250; w/c 21 Dec 2,250; 11,500 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 3,000; w/c 14 Dec 1,750; w/c 21 Dec 2,250.
  - Baking ahead for the freezer: w/c 23 Nov 1,750; w/c 7 Dec 750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Piers (w/c 30 Nov 7; w/c 7 Dec 7; w/c 21 Dec 7), Ravi (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 5), Farid (w/c 30 Nov 6; w/c 21 Dec 5), Hamish (w/c 30 Nov 4; w/c 7 Dec 7).
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r320: |-
  Belmarrow Hotels, whose buyer is Marta Costanel, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Tessa plans the baking, Lucia keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,250; w/c 30 Nov 250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Bianca (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marcus (w/c 30 Nov 3; w/c 14 Dec 3; w/c 21 Dec 3), Felix (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 3), Noreen (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: Marcus (w/c 7 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 30 Nov.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r321: |-
  Duncrest Hotels, whose buyer is Noreen Rennock, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Anjali plans the baking, Elspeth keeps the rota, and Kenji handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,250; w/c 14 Dec 2,750; w/c 21 Dec 3,000; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,250; w/c 14 Dec 2,750; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Saskia (w/c 30 Nov 6; w/c 7 Dec 6; w/c 21 Dec 6), Irene (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 3; w/c 21 Dec 4), Joel (w/c 30 Nov 4; w/c 7 Dec 4; w/c 21 Dec 4), Bruno (w/c 30 Nov 6; w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: Saskia (w/c 14 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r322: |-
  Duncrest Hotels, whose buyer is Maeve Bashiri, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lena plans the baking, Renata keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r323: |-
  Duncrest Hotels, whose buyer is Callum Iwasaro, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Colette plans the baking, Lena keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marta (w/c 30 Nov 4; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Daniel (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Nikhil (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r324: |-
  Duncrest Hotels, whose buyer is Tomas Sorabel, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lucia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Tariq (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Marta (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 1; w/c 21 Dec 3), Zofia (w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r325: |-
  Duncrest Hotels, whose buyer is Yusuf Fontaby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lena keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,600; w/c 14 Dec 1,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Noreen (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Hamish (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 4), Dmitri (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 2), Bianca (w/c 30 Nov 7; w/c 7 Dec 4).
  - Time off put on the rota: Hamish (w/c 14 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r326: |-
  Duncrest Hotels, whose buyer is Greta Orrell, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Simone plans the baking, Leila keeps the rota, and Felix handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,600; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 500; w/c 14 Dec 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: Maeve (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Callum (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Casper (w/c 30 Nov 5; w/c 14 Dec 5; w/c 21 Dec 1), Thandi (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: Casper (w/c 7 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r327: |-
  Elverley Hotels, whose buyer is Thandi Prescoe, asked for 3,100 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lucia plans the baking, Imogen keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,100; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 3,100; 12,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 600; w/c 7 Dec 500; w/c 14 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Tariq (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Odile (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Tomas (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Leila (w/c 7 Dec 4; w/c 14 Dec 4).
  - Time off put on the rota: Leila (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r328: |-
  Corrinvale Hotels, whose buyer is Tariq Umbers, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Bianca plans the baking, Zofia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,400; w/c 14 Dec 3,200; w/c 21 Dec 2,800; 11,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 14 Dec 3), Irene (w/c 30 Nov 1; w/c 7 Dec 4; w/c 14 Dec 4), Greta (w/c 7 Dec 5; w/c 14 Dec 5), Amara (w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: Idris (w/c 7 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r329: |-
  Belmarrow Hotels, whose buyer is Farid Trelawn, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Farah keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 2,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r330: |-
  Ashgrave Hotels, whose buyer is Anjali Gilchrest, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Keiko keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Idris (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Owen (w/c 30 Nov 5; w/c 14 Dec 5), Piers (w/c 30 Nov 5; w/c 7 Dec 6; w/c 14 Dec 6), Tariq (w/c 7 Dec 5; w/c 14 Dec 4).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 7 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r331: |-
  Ashgrave Hotels, whose buyer is Casper Eskildre, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Odile plans the baking, Greta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,800; w/c 14 Dec 3,200; w/c 21 Dec 2,800; 11,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: Idris (w/c 14 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r332: |-
  Belmarrow Hotels, whose buyer is Tessa Quarrie, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Yvonne keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 2,600; w/c 14 Dec 800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 300.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 7 Dec to w/c 14 Dec.
  - Overtime hours given: Anton (w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Noreen (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Idris (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Irene (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 21 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r333: |-
  Corrinvale Hotels, whose buyer is Stefan Orrell, asked for 3,150 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Greta plans the baking, Renata keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,150; w/c 14 Dec 2,550; w/c 21 Dec 1,800; 10,500 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 900.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: Elspeth (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Nadia (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Keiko (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 21 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r334: |-
  Belmarrow Hotels, whose buyer is Colette Thorley, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lena keeps the rota, and Callum handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,400; w/c 7 Dec 2,000; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 10,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 1,000; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: Anton (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Amara (w/c 14 Dec 4; w/c 21 Dec 4), Priya (w/c 7 Dec 6), Yvonne (w/c 7 Dec 2).
  - Time off put on the rota: Amara (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r335: |-
  Belmarrow Hotels, whose buyer is Nadia Voskuil, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Marta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,400; w/c 14 Dec 2,400; w/c 21 Dec 2,800; 10,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,000; w/c 7 Dec 2,400; w/c 14 Dec 1,600; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Bruno (w/c 23 Nov 2; w/c 30 Nov 2; w/c 7 Dec 5; w/c 14 Dec 2), Marcus (w/c 7 Dec 1).
  - Time off put on the rota: Maeve (w/c 14 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r336: |-
  Elverley Hotels, whose buyer is Gareth Yarrowby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Maeve keeps the rota, and Mateo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,600; w/c 7 Dec 2,600; w/c 14 Dec 2,800; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: Renata (w/c 21 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r337: |-
  Ashgrave Hotels, whose buyer is Yusuf Carmody, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Odile keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,250; w/c 7 Dec 3,250; w/c 14 Dec 3,250; w/c 21 Dec 3,250; 13,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 2,500; w/c 14 Dec 3,250; w/c 21 Dec 3,250.
  - Baking ahead for the freezer: w/c 23 Nov 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 23 Nov.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Stefan (w/c 30 Nov 5; w/c 7 Dec 6; w/c 21 Dec 5), Maeve (w/c 7 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r338: |-
  Ashgrave Hotels, whose buyer is Anton Lomond, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Maeve plans the baking, Simone keeps the rota, and Casper handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 1,500; w/c 7 Dec 2,500; w/c 14 Dec 2,800; w/c 21 Dec 600.
  - Baking ahead for the freezer: w/c 23 Nov 2,200; w/c 14 Dec 1,600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Fiona (w/c 21 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r339: |-
  Ashgrave Hotels, whose buyer is Kenji Maddern, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Keiko keeps the rota, and Bruno handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: The order was turned down, and the buyer acknowledged it.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r340: |-
  Ashgrave Hotels, whose buyer is Marcus Eskildre, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Nadia keeps the rota, and Declan handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r341: |-
  Ashgrave Hotels, whose buyer is Anton Belcourt, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lucia keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 1,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4), Nadia (w/c 30 Nov 5; w/c 7 Dec 3), Ingrid (w/c 30 Nov 3), Keiko (w/c 30 Nov 5).
  - Time off put on the rota: Ingrid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r342: |-
  Corrinvale Hotels, whose buyer is Emeka Bashiri, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Leila plans the baking, Anjali keeps the rota, and Anton handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 2,600; w/c 14 Dec 2,700; w/c 21 Dec 2,800; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r343: |-
  Ashgrave Hotels, whose buyer is Owen Iwasaro, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Simone keeps the rota, and Tariq handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 2,250; w/c 14 Dec 2,500; w/c 21 Dec 2,250; 9,500 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,750; w/c 7 Dec 750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: Piers (w/c 30 Nov 7; w/c 7 Dec 7; w/c 21 Dec 7), Ravi (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 5), Farid (w/c 30 Nov 6; w/c 21 Dec 5), Hamish (w/c 30 Nov 4; w/c 7 Dec 7).
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 7 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r344: |-
  Belmarrow Hotels, whose buyer is Marta Costanel, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Tessa plans the baking, Lucia keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,250; w/c 30 Nov 250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Bianca (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marcus (w/c 30 Nov 3; w/c 14 Dec 3; w/c 21 Dec 3), Felix (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 3), Noreen (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: Marcus (w/c 7 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 30 Nov.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r345: |-
  Duncrest Hotels, whose buyer is Noreen Rennock, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Anjali plans the baking, Elspeth keeps the rota, and Kenji handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,750; w/c 14 Dec 1,750; w/c 21 Dec 2,500.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Saskia (w/c 30 Nov 6; w/c 7 Dec 6; w/c 21 Dec 6), Irene (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 3; w/c 21 Dec 4), Joel (w/c 30 Nov 4; w/c 7 Dec 4; w/c 21 Dec 4), Bruno (w/c 30 Nov 6; w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r346: |-
  Duncrest Hotels, whose buyer is Maeve Bashiri, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lena plans the baking, Renata keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 1,500; w/c 14 Dec 2,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: Saskia (w/c 23 Nov 2; w/c 30 Nov 3; w/c 14 Dec 3), Greta (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 5), Nikhil (w/c 30 Nov 2; w/c 14 Dec 2), Eamon (w/c 30 Nov 2; w/c 14 Dec 2).
  - Time off put on the rota: Saskia (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r347: |-
  Duncrest Hotels, whose buyer is Callum Iwasaro, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Colette plans the baking, Lena keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,650; w/c 30 Nov 300; w/c 14 Dec 450.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r348: |-
  Duncrest Hotels, whose buyer is Tomas Sorabel, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lucia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,250; w/c 7 Dec 2,500; w/c 14 Dec 1,750; w/c 21 Dec 1,750; 8,250 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 2,500; w/c 14 Dec 1,750; w/c 21 Dec 1,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Tariq (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Marta (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 1; w/c 21 Dec 3), Zofia (w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: Marcus (w/c 14 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r349: |-
  Duncrest Hotels, whose buyer is Yusuf Fontaby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lena keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,200; w/c 7 Dec 2,600; w/c 14 Dec 2,200; w/c 21 Dec 2,400; 9,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,200; w/c 7 Dec 2,600; w/c 14 Dec 1,800; w/c 21 Dec 2,400.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Noreen (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Hamish (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 4), Dmitri (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 2), Bianca (w/c 30 Nov 7; w/c 7 Dec 4).
  - Time off put on the rota: Hamish (w/c 14 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r350: |-
  Duncrest Hotels, whose buyer is Greta Orrell, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Simone plans the baking, Leila keeps the rota, and Felix handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,600; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 1,300; w/c 14 Dec 3,200; w/c 21 Dec 2,000.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 500; w/c 14 Dec 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Maeve (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Callum (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Casper (w/c 30 Nov 5; w/c 14 Dec 5; w/c 21 Dec 1), Thandi (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: Casper (w/c 7 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r351: |-
  Elverley Hotels, whose buyer is Thandi Prescoe, asked for 3,100 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lucia plans the baking, Imogen keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,100; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 3,100; 12,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 600; w/c 7 Dec 500; w/c 14 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Tariq (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Odile (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Tomas (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Leila (w/c 7 Dec 4; w/c 14 Dec 4).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r352: |-
  Corrinvale Hotels, whose buyer is Tariq Umbers, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Bianca plans the baking, Zofia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,800; w/c 14 Dec 3,200; w/c 21 Dec 3,000; 12,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 1,600; w/c 14 Dec 3,200; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 800.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 14 Dec 3), Irene (w/c 30 Nov 1; w/c 7 Dec 4; w/c 14 Dec 4), Greta (w/c 7 Dec 5; w/c 14 Dec 5), Amara (w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: Idris (w/c 7 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r353: |-
  Belmarrow Hotels, whose buyer is Farid Trelawn, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Farah keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 2,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Tariq (w/c 23 Nov 3; w/c 30 Nov 3; w/c 7 Dec 4; w/c 14 Dec 5), Anton (w/c 14 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r354: |-
  Ashgrave Hotels, whose buyer is Anjali Gilchrest, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Keiko keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 2,250; w/c 14 Dec 2,500; w/c 21 Dec 2,750; 10,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 500; w/c 30 Nov 500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: Owen (w/c 7 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r355: |-
  Ashgrave Hotels, whose buyer is Casper Eskildre, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Odile plans the baking, Greta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 3,000; w/c 14 Dec 2,400; w/c 21 Dec 2,800; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 3,000; w/c 14 Dec 2,200; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Idris (w/c 14 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r356: |-
  Belmarrow Hotels, whose buyer is Tessa Quarrie, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Yvonne keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 2,000; w/c 21 Dec 3,000; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 2,000; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Anton (w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Noreen (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Idris (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Irene (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3).
  - Time off put on the rota: Priya (w/c 14 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r357: |-
  Corrinvale Hotels, whose buyer is Stefan Orrell, asked for 3,150 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Greta plans the baking, Renata keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,150; w/c 7 Dec 3,150; w/c 14 Dec 2,700; w/c 21 Dec 2,100; 11,100 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,850; w/c 7 Dec 2,550; w/c 14 Dec 2,700; w/c 21 Dec 2,100.
  - Baking ahead for the freezer: w/c 23 Nov 900.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Elspeth (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Nadia (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Keiko (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r358: |-
  Belmarrow Hotels, whose buyer is Colette Thorley, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lena keeps the rota, and Callum handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 1,000; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: Anton (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Amara (w/c 14 Dec 4; w/c 21 Dec 4), Priya (w/c 7 Dec 6), Yvonne (w/c 7 Dec 2).
  - Time off put on the rota: Amara (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r359: |-
  Belmarrow Hotels, whose buyer is Nadia Voskuil, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Marta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,000; w/c 7 Dec 2,800; w/c 14 Dec 1,600; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: Bruno (w/c 23 Nov 2; w/c 30 Nov 2; w/c 7 Dec 5; w/c 14 Dec 2), Marcus (w/c 7 Dec 1).
  - Time off put on the rota: Maeve (w/c 14 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r360: |-
  Elverley Hotels, whose buyer is Gareth Yarrowby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Maeve keeps the rota, and Mateo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r361: |-
  Ashgrave Hotels, whose buyer is Yusuf Carmody, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Odile keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 2,500; w/c 14 Dec 3,250; w/c 21 Dec 3,250.
  - Baking ahead for the freezer: w/c 23 Nov 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 21 Dec to w/c 23 Nov.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Stefan (w/c 30 Nov 5; w/c 7 Dec 6; w/c 21 Dec 5), Maeve (w/c 7 Dec 5).
  - Time off put on the rota: Daniel (w/c 7 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r362: |-
  Ashgrave Hotels, whose buyer is Anton Lomond, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Maeve plans the baking, Simone keeps the rota, and Casper handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: Marta (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Saskia (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Callum (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 2), Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r363: |-
  Ashgrave Hotels, whose buyer is Kenji Maddern, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Keiko keeps the rota, and Bruno handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,550; w/c 7 Dec 2,400; w/c 14 Dec 2,550; w/c 21 Dec 2,100; 9,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,800; w/c 14 Dec 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r364: |-
  Ashgrave Hotels, whose buyer is Marcus Eskildre, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Nadia keeps the rota, and Declan handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,200; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: Idris (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Emeka (w/c 7 Dec 1; w/c 14 Dec 7; w/c 21 Dec 7), Yvonne (w/c 14 Dec 4; w/c 21 Dec 2).
  - Time off put on the rota: Odile (w/c 21 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r365: |-
  Ashgrave Hotels, whose buyer is Anton Belcourt, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lucia keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 2,250; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 10,250 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 2,250; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r366: |-
  Corrinvale Hotels, whose buyer is Emeka Bashiri, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Leila plans the baking, Anjali keeps the rota, and Anton handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 100; w/c 7 Dec 400.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: Farah (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Maeve (w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Amara (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Bruno (w/c 7 Dec 7; w/c 21 Dec 7).
  - Time off put on the rota: Bruno (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r367: |-
  Ashgrave Hotels, whose buyer is Owen Iwasaro, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Simone keeps the rota, and Tariq handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,250; w/c 7 Dec 3,250; w/c 14 Dec 3,250; w/c 21 Dec 3,250; 13,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,750; w/c 7 Dec 750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: Piers (w/c 30 Nov 7; w/c 7 Dec 7; w/c 21 Dec 7), Ravi (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 5), Farid (w/c 30 Nov 6; w/c 21 Dec 5), Hamish (w/c 30 Nov 4; w/c 7 Dec 7).
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r368: |-
  Belmarrow Hotels, whose buyer is Marta Costanel, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Tessa plans the baking, Lucia keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,250; w/c 30 Nov 250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: Bianca (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marcus (w/c 30 Nov 3; w/c 14 Dec 3; w/c 21 Dec 3), Felix (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 3), Noreen (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: Marcus (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r369: |-
  Duncrest Hotels, whose buyer is Noreen Rennock, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Anjali plans the baking, Elspeth keeps the rota, and Kenji handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 30 Nov.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r370: |-
  Duncrest Hotels, whose buyer is Maeve Bashiri, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lena plans the baking, Renata keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,000; w/c 7 Dec 2,250; w/c 14 Dec 1,750; w/c 21 Dec 2,750; 8,750 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,000; w/c 7 Dec 2,250; w/c 14 Dec 1,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Saskia (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r371: |-
  Duncrest Hotels, whose buyer is Callum Iwasaro, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Colette plans the baking, Lena keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,400; w/c 14 Dec 3,000; w/c 21 Dec 1,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,650; w/c 30 Nov 300; w/c 14 Dec 450.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r372: |-
  Duncrest Hotels, whose buyer is Tomas Sorabel, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lucia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 1,750; w/c 7 Dec 1,750; w/c 14 Dec 1,750; w/c 21 Dec 2,250; 7,500 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Tariq (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Marta (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 1; w/c 21 Dec 3), Zofia (w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r373: |-
  Duncrest Hotels, whose buyer is Yusuf Fontaby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lena keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,600; w/c 14 Dec 1,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Noreen (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Hamish (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 4), Dmitri (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 2), Bianca (w/c 30 Nov 7; w/c 7 Dec 4).
  - Time off put on the rota: Hamish (w/c 14 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r374: |-
  Duncrest Hotels, whose buyer is Greta Orrell, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Simone plans the baking, Leila keeps the rota, and Felix handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,600; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 1,300; w/c 14 Dec 3,200; w/c 21 Dec 2,000.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 500; w/c 14 Dec 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r375: |-
  Elverley Hotels, whose buyer is Thandi Prescoe, asked for 3,100 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lucia plans the baking, Imogen keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,100; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 3,100; 12,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 600; w/c 7 Dec 500; w/c 14 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Tariq (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Odile (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Tomas (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Leila (w/c 7 Dec 4; w/c 14 Dec 4).
  - Time off put on the rota: Leila (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r376: |-
  Corrinvale Hotels, whose buyer is Tariq Umbers, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Bianca plans the baking, Zofia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,800; w/c 14 Dec 3,200; w/c 21 Dec 3,000; 12,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 1,600; w/c 14 Dec 3,200; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 800.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 14 Dec 3), Irene (w/c 30 Nov 1; w/c 7 Dec 4; w/c 14 Dec 4), Greta (w/c 7 Dec 5; w/c 14 Dec 5), Amara (w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: Idris (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r377: |-
  Belmarrow Hotels, whose buyer is Farid Trelawn, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Farah keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 750; w/c 14 Dec 2,500; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 2,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Joel (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r378: |-
  Ashgrave Hotels, whose buyer is Anjali Gilchrest, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Keiko keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 500; w/c 30 Nov 500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Idris (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Owen (w/c 30 Nov 5; w/c 14 Dec 5), Piers (w/c 30 Nov 5; w/c 7 Dec 6; w/c 14 Dec 6), Tariq (w/c 7 Dec 5; w/c 14 Dec 4).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r379: |-
  Ashgrave Hotels, whose buyer is Casper Eskildre, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Odile plans the baking, Greta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 3,200; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 3,200; w/c 14 Dec 2,200; w/c 21 Dec 3,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Keiko (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Declan (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Farid (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 6), Hamish (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 3).
  - Time off put on the rota: Idris (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r380: |-
  Belmarrow Hotels, whose buyer is Tessa Quarrie, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Yvonne keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: w/c 30 Nov 3,000.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Priya (w/c 14 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r381: |-
  Corrinvale Hotels, whose buyer is Stefan Orrell, asked for 3,150 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Greta plans the baking, Renata keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,700; w/c 7 Dec 2,700; w/c 14 Dec 2,100; w/c 21 Dec 1,650; 9,150 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 900.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Elspeth (w/c 21 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r382: |-
  Belmarrow Hotels, whose buyer is Colette Thorley, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lena keeps the rota, and Callum handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,200; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,200; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Anton (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Amara (w/c 14 Dec 4; w/c 21 Dec 4), Priya (w/c 7 Dec 6), Yvonne (w/c 7 Dec 2).
  - Time off put on the rota: Amara (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r383: |-
  Belmarrow Hotels, whose buyer is Nadia Voskuil, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Marta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,000; w/c 7 Dec 2,800; w/c 14 Dec 1,600; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Bruno (w/c 23 Nov 2; w/c 30 Nov 2; w/c 7 Dec 5; w/c 14 Dec 2), Marcus (w/c 7 Dec 1).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r384: |-
  Elverley Hotels, whose buyer is Gareth Yarrowby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Maeve keeps the rota, and Mateo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Colette (w/c 30 Nov 2; w/c 7 Dec 2; w/c 14 Dec 6; w/c 21 Dec 7), Lucas (w/c 21 Dec 4), Nadia (w/c 21 Dec 3).
  - Time off put on the rota: Renata (w/c 21 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r385: |-
  Ashgrave Hotels, whose buyer is Yusuf Carmody, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Odile keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,250; w/c 7 Dec 3,250; w/c 14 Dec 3,250; w/c 21 Dec 3,250; 13,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 2,500; w/c 14 Dec 3,250; w/c 21 Dec 3,250.
  - Baking ahead for the freezer: w/c 23 Nov 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 23 Nov.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Stefan (w/c 30 Nov 5; w/c 7 Dec 6; w/c 21 Dec 5), Maeve (w/c 7 Dec 5).
  - Time off put on the rota: Daniel (w/c 7 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r386: |-
  Ashgrave Hotels, whose buyer is Anton Lomond, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Maeve plans the baking, Simone keeps the rota, and Casper handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 1,500; w/c 7 Dec 2,500; w/c 14 Dec 2,800; w/c 21 Dec 600.
  - Baking ahead for the freezer: w/c 23 Nov 2,200; w/c 14 Dec 1,600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: Marta (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Saskia (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Callum (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 2), Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: Fiona (w/c 21 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r387: |-
  Ashgrave Hotels, whose buyer is Kenji Maddern, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Keiko keeps the rota, and Bruno handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,400; w/c 7 Dec 2,550; w/c 14 Dec 2,700; w/c 21 Dec 1,950; 9,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,800; w/c 14 Dec 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: Eamon (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5), Lucas (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3), Elspeth (w/c 30 Nov 4; w/c 7 Dec 2; w/c 14 Dec 4), Farid (w/c 30 Nov 4; w/c 14 Dec 6).
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r388: |-
  Ashgrave Hotels, whose buyer is Marcus Eskildre, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Nadia keeps the rota, and Declan handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,600; w/c 7 Dec 2,600; w/c 14 Dec 2,200; w/c 21 Dec 2,000; 9,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 2,600; w/c 14 Dec 2,200; w/c 21 Dec 1,400.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 7 Dec 200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: Idris (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Emeka (w/c 7 Dec 1; w/c 14 Dec 7; w/c 21 Dec 7), Yvonne (w/c 14 Dec 4; w/c 21 Dec 2).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r389: |-
  Ashgrave Hotels, whose buyer is Anton Belcourt, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lucia keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,000; w/c 7 Dec 2,000; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 9,500 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,000; w/c 7 Dec 2,000; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4), Nadia (w/c 30 Nov 5; w/c 7 Dec 3), Ingrid (w/c 30 Nov 3), Keiko (w/c 30 Nov 5).
  - Time off put on the rota: Ingrid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r390: |-
  Corrinvale Hotels, whose buyer is Emeka Bashiri, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Leila plans the baking, Anjali keeps the rota, and Anton handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 100; w/c 7 Dec 400.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: Farah (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Maeve (w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Amara (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Bruno (w/c 7 Dec 7; w/c 21 Dec 7).
  - Time off put on the rota: Bruno (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r391: |-
  Ashgrave Hotels, whose buyer is Owen Iwasaro, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Simone keeps the rota, and Tariq handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,250; w/c 7 Dec 3,250; w/c 14 Dec 3,250; w/c 21 Dec 3,250; 13,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 3,250; w/c 14 Dec 1,750; w/c 21 Dec 3,250.
  - Baking ahead for the freezer: w/c 23 Nov 1,750; w/c 7 Dec 750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Piers (w/c 30 Nov 7; w/c 7 Dec 7; w/c 21 Dec 7), Ravi (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 5), Farid (w/c 30 Nov 6; w/c 21 Dec 5), Hamish (w/c 30 Nov 4; w/c 7 Dec 7).
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r392: |-
  Belmarrow Hotels, whose buyer is Marta Costanel, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Tessa plans the baking, Lucia keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 1,750; w/c 14 Dec 2,750; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,250; w/c 30 Nov 250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Bianca (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marcus (w/c 30 Nov 3; w/c 14 Dec 3; w/c 21 Dec 3), Felix (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 3), Noreen (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: Marcus (w/c 7 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r393: |-
  Duncrest Hotels, whose buyer is Noreen Rennock, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Anjali plans the baking, Elspeth keeps the rota, and Kenji handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 2,750; w/c 21 Dec 2,250; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,750; w/c 14 Dec 1,750; w/c 21 Dec 2,250.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Saskia (w/c 30 Nov 6; w/c 7 Dec 6; w/c 21 Dec 6), Irene (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 3; w/c 21 Dec 4), Joel (w/c 30 Nov 4; w/c 7 Dec 4; w/c 21 Dec 4), Bruno (w/c 30 Nov 6; w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: Saskia (w/c 14 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r394: |-
  Duncrest Hotels, whose buyer is Maeve Bashiri, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lena plans the baking, Renata keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 1,500; w/c 14 Dec 2,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: None.
  - Overtime hours given: Saskia (w/c 23 Nov 2; w/c 30 Nov 3; w/c 14 Dec 3), Greta (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 5), Nikhil (w/c 30 Nov 2; w/c 14 Dec 2), Eamon (w/c 30 Nov 2; w/c 14 Dec 2).
  - Time off put on the rota: Saskia (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r395: |-
  Duncrest Hotels, whose buyer is Callum Iwasaro, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Colette plans the baking, Lena keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,400; w/c 14 Dec 3,000; w/c 21 Dec 1,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,650; w/c 30 Nov 300; w/c 14 Dec 450.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marta (w/c 30 Nov 4; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Daniel (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Nikhil (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r396: |-
  Duncrest Hotels, whose buyer is Tomas Sorabel, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lucia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,250; w/c 7 Dec 2,250; w/c 14 Dec 2,000; w/c 21 Dec 2,750; 9,250 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 2,250; w/c 14 Dec 2,000; w/c 21 Dec 2,500.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Tariq (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Marta (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 1; w/c 21 Dec 3), Zofia (w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: Marcus (w/c 14 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r397: |-
  Duncrest Hotels, whose buyer is Yusuf Fontaby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lena keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,600; w/c 14 Dec 1,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: Noreen (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Hamish (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 4), Dmitri (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 2), Bianca (w/c 30 Nov 7; w/c 7 Dec 4).
  - Time off put on the rota: Hamish (w/c 14 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r398: |-
  Duncrest Hotels, whose buyer is Greta Orrell, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Simone plans the baking, Leila keeps the rota, and Felix handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,900; w/c 7 Dec 2,500; w/c 14 Dec 2,900; w/c 21 Dec 3,000; 11,300 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,900; w/c 7 Dec 1,300; w/c 14 Dec 2,900; w/c 21 Dec 2,000.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 500; w/c 14 Dec 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Maeve (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Callum (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Casper (w/c 30 Nov 5; w/c 14 Dec 5; w/c 21 Dec 1), Thandi (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: Casper (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r399: |-
  Elverley Hotels, whose buyer is Thandi Prescoe, asked for 3,100 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lucia plans the baking, Imogen keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,900; w/c 7 Dec 2,700; w/c 14 Dec 3,100; w/c 21 Dec 3,100; 11,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 2,700; w/c 14 Dec 3,100; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 600; w/c 7 Dec 500; w/c 14 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Tariq (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Odile (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Tomas (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Leila (w/c 7 Dec 4; w/c 14 Dec 4).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r400: |-
  Corrinvale Hotels, whose buyer is Tariq Umbers, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Bianca plans the baking, Zofia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,800; w/c 14 Dec 3,200; w/c 21 Dec 3,000; 12,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 1,600; w/c 14 Dec 3,200; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 800.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r401: |-
  Belmarrow Hotels, whose buyer is Farid Trelawn, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Farah keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 2,500; w/c 14 Dec 2,500; w/c 21 Dec 2,750; 10,250 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r402: |-
  Ashgrave Hotels, whose buyer is Anjali Gilchrest, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Keiko keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Idris (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Owen (w/c 30 Nov 5; w/c 14 Dec 5), Piers (w/c 30 Nov 5; w/c 7 Dec 6; w/c 14 Dec 6), Tariq (w/c 7 Dec 5; w/c 14 Dec 4).
  - Time off put on the rota: Owen (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r403: |-
  Ashgrave Hotels, whose buyer is Casper Eskildre, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Odile plans the baking, Greta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 3,200; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 3,200; w/c 14 Dec 2,200; w/c 21 Dec 3,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: Idris (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r404: |-
  Belmarrow Hotels, whose buyer is Tessa Quarrie, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Yvonne keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 2,000; w/c 21 Dec 3,000; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 300.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 7 Dec to w/c 14 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Priya (w/c 14 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r405: |-
  Corrinvale Hotels, whose buyer is Stefan Orrell, asked for 3,150 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Greta plans the baking, Renata keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,150; w/c 7 Dec 3,150; w/c 14 Dec 2,700; w/c 21 Dec 2,100; 11,100 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 900.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Elspeth (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Nadia (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Keiko (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r406: |-
  Belmarrow Hotels, whose buyer is Colette Thorley, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lena keeps the rota, and Callum handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 1,000; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 21 Dec to w/c 7 Dec.
  - Overtime hours given: Anton (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Amara (w/c 14 Dec 4; w/c 21 Dec 4), Priya (w/c 7 Dec 6), Yvonne (w/c 7 Dec 2).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r407: |-
  Belmarrow Hotels, whose buyer is Nadia Voskuil, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Marta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Bruno (w/c 23 Nov 2; w/c 30 Nov 2; w/c 7 Dec 5; w/c 14 Dec 2), Marcus (w/c 7 Dec 1).
  - Time off put on the rota: Maeve (w/c 14 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r408: |-
  Elverley Hotels, whose buyer is Gareth Yarrowby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Maeve keeps the rota, and Mateo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,600; w/c 7 Dec 2,600; w/c 14 Dec 2,800; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: Colette (w/c 30 Nov 2; w/c 7 Dec 2; w/c 14 Dec 6; w/c 21 Dec 7), Lucas (w/c 21 Dec 4), Nadia (w/c 21 Dec 3).
  - Time off put on the rota: Renata (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r409: |-
  Ashgrave Hotels, whose buyer is Yusuf Carmody, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Odile keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,250; w/c 7 Dec 2,750; w/c 14 Dec 3,250; w/c 21 Dec 3,000; 11,250 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 2,500; w/c 14 Dec 3,250; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 23 Nov.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Stefan (w/c 30 Nov 5; w/c 7 Dec 6; w/c 21 Dec 5), Maeve (w/c 7 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r410: |-
  Ashgrave Hotels, whose buyer is Anton Lomond, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Maeve plans the baking, Simone keeps the rota, and Casper handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Marta (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Saskia (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Callum (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 2), Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r411: |-
  Ashgrave Hotels, whose buyer is Kenji Maddern, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Keiko keeps the rota, and Bruno handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,550; w/c 14 Dec 3,000; w/c 21 Dec 2,400; 10,950 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 750; w/c 14 Dec 3,000; w/c 21 Dec 900.
  - Baking ahead for the freezer: w/c 23 Nov 1,800; w/c 14 Dec 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: Eamon (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5), Lucas (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3), Elspeth (w/c 30 Nov 4; w/c 7 Dec 2; w/c 14 Dec 4), Farid (w/c 30 Nov 4; w/c 14 Dec 6).
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r412: |-
  Ashgrave Hotels, whose buyer is Marcus Eskildre, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Nadia keeps the rota, and Declan handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,200; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 1,400.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 7 Dec 200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: Idris (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Emeka (w/c 7 Dec 1; w/c 14 Dec 7; w/c 21 Dec 7), Yvonne (w/c 14 Dec 4; w/c 21 Dec 2).
  - Time off put on the rota: Odile (w/c 21 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r413: |-
  Ashgrave Hotels, whose buyer is Anton Belcourt, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lucia keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 1,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4), Nadia (w/c 30 Nov 5; w/c 7 Dec 3), Ingrid (w/c 30 Nov 3), Keiko (w/c 30 Nov 5).
  - Time off put on the rota: Ingrid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r414: |-
  Corrinvale Hotels, whose buyer is Emeka Bashiri, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Leila plans the baking, Anjali keeps the rota, and Anton handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r415: |-
  Ashgrave Hotels, whose buyer is Owen Iwasaro, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Simone keeps the rota, and Tariq handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 3,250; w/c 14 Dec 2,500; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Piers (w/c 30 Nov 7; w/c 7 Dec 7; w/c 21 Dec 7), Ravi (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 5), Farid (w/c 30 Nov 6; w/c 21 Dec 5), Hamish (w/c 30 Nov 4; w/c 7 Dec 7).
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r416: |-
  Belmarrow Hotels, whose buyer is Marta Costanel, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Tessa plans the baking, Lucia keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Bianca (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marcus (w/c 30 Nov 3; w/c 14 Dec 3; w/c 21 Dec 3), Felix (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 3), Noreen (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 24 hours in w/c 30 Nov.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r417: |-
  Duncrest Hotels, whose buyer is Noreen Rennock, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Anjali plans the baking, Elspeth keeps the rota, and Kenji handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,250; w/c 7 Dec 2,250; w/c 14 Dec 2,500; w/c 21 Dec 2,750; 9,750 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 2,250; w/c 14 Dec 2,500; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Saskia (w/c 14 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r418: |-
  Duncrest Hotels, whose buyer is Maeve Bashiri, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lena plans the baking, Renata keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r419: |-
  Duncrest Hotels, whose buyer is Callum Iwasaro, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Colette plans the baking, Lena keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,400; w/c 14 Dec 3,000; w/c 21 Dec 1,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,650; w/c 30 Nov 300; w/c 14 Dec 450.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marta (w/c 30 Nov 4; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Daniel (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Nikhil (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 5).
  - Time off put on the rota: Tessa (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r420: |-
  Duncrest Hotels, whose buyer is Tomas Sorabel, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lucia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,000; w/c 7 Dec 2,000; w/c 14 Dec 2,000; w/c 21 Dec 1,750; 7,750 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Tariq (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Marta (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 1; w/c 21 Dec 3), Zofia (w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r421: |-
  Duncrest Hotels, whose buyer is Yusuf Fontaby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lena keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Noreen (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Hamish (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 4), Dmitri (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 2), Bianca (w/c 30 Nov 7; w/c 7 Dec 4).
  - Time off put on the rota: Hamish (w/c 14 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r422: |-
  Duncrest Hotels, whose buyer is Greta Orrell, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Simone plans the baking, Leila keeps the rota, and Felix handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,600; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 1,300; w/c 14 Dec 3,200; w/c 21 Dec 2,000.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 500; w/c 14 Dec 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Maeve (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Callum (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Casper (w/c 30 Nov 5; w/c 14 Dec 5; w/c 21 Dec 1), Thandi (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: Casper (w/c 7 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r423: |-
  Elverley Hotels, whose buyer is Thandi Prescoe, asked for 3,100 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lucia plans the baking, Imogen keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 600; w/c 7 Dec 500; w/c 14 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Tariq (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Odile (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Tomas (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Leila (w/c 7 Dec 4; w/c 14 Dec 4).
  - Time off put on the rota: Leila (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r424: |-
  Corrinvale Hotels, whose buyer is Tariq Umbers, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Bianca plans the baking, Zofia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: The order was turned down, and the buyer acknowledged it.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 12 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r425: |-
  Belmarrow Hotels, whose buyer is Farid Trelawn, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Farah keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 2,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: Tariq (w/c 23 Nov 3; w/c 30 Nov 3; w/c 7 Dec 4; w/c 14 Dec 5), Anton (w/c 14 Dec 3).
  - Time off put on the rota: Joel (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r426: |-
  Ashgrave Hotels, whose buyer is Anjali Gilchrest, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Keiko keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Idris (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Owen (w/c 30 Nov 5; w/c 14 Dec 5), Piers (w/c 30 Nov 5; w/c 7 Dec 6; w/c 14 Dec 6), Tariq (w/c 7 Dec 5; w/c 14 Dec 4).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r427: |-
  Ashgrave Hotels, whose buyer is Casper Eskildre, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Odile plans the baking, Greta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 3,200; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 3,200; w/c 14 Dec 2,200; w/c 21 Dec 3,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Keiko (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Declan (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Farid (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 6), Hamish (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 3).
  - Time off put on the rota: Idris (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r428: |-
  Belmarrow Hotels, whose buyer is Tessa Quarrie, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Yvonne keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: w/c 30 Nov 2,800; w/c 7 Dec 2,900; w/c 14 Dec 1,900.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 2,900; w/c 14 Dec 800; w/c 21 Dec 2,700.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 300.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 7 Dec to w/c 14 Dec.
  - Overtime hours given: Anton (w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Noreen (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Idris (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Irene (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r429: |-
  Corrinvale Hotels, whose buyer is Stefan Orrell, asked for 3,150 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Greta plans the baking, Renata keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,150; w/c 7 Dec 3,000; w/c 14 Dec 2,700; w/c 21 Dec 1,650; 10,500 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Elspeth (w/c 21 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r430: |-
  Belmarrow Hotels, whose buyer is Colette Thorley, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lena keeps the rota, and Callum handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 1,000; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 21 Dec to w/c 7 Dec.
  - Overtime hours given: Anton (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Amara (w/c 14 Dec 4; w/c 21 Dec 4), Priya (w/c 7 Dec 6), Yvonne (w/c 7 Dec 2).
  - Time off put on the rota: Amara (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r431: |-
  Belmarrow Hotels, whose buyer is Nadia Voskuil, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Marta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,200; w/c 7 Dec 2,400; w/c 14 Dec 2,200; w/c 21 Dec 2,800; 9,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,000; w/c 7 Dec 2,400; w/c 14 Dec 1,600; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Maeve (w/c 14 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r432: |-
  Elverley Hotels, whose buyer is Gareth Yarrowby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Maeve keeps the rota, and Mateo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,600; w/c 7 Dec 2,600; w/c 14 Dec 2,800; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Colette (w/c 30 Nov 2; w/c 7 Dec 2; w/c 14 Dec 6; w/c 21 Dec 7), Lucas (w/c 21 Dec 4), Nadia (w/c 21 Dec 3).
  - Time off put on the rota: Renata (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r433: |-
  Ashgrave Hotels, whose buyer is Yusuf Carmody, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Odile keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,250; w/c 7 Dec 2,500; w/c 14 Dec 3,000; w/c 21 Dec 3,250; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 2,500; w/c 14 Dec 3,000; w/c 21 Dec 3,250.
  - Baking ahead for the freezer: w/c 23 Nov 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 23 Nov.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Stefan (w/c 30 Nov 5; w/c 7 Dec 6; w/c 21 Dec 5), Maeve (w/c 7 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r434: |-
  Ashgrave Hotels, whose buyer is Anton Lomond, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Maeve plans the baking, Simone keeps the rota, and Casper handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 1,500; w/c 7 Dec 2,500; w/c 14 Dec 2,800; w/c 21 Dec 600.
  - Baking ahead for the freezer: w/c 23 Nov 2,200; w/c 14 Dec 1,600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: Marta (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Saskia (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Callum (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 2), Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r435: |-
  Ashgrave Hotels, whose buyer is Kenji Maddern, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Keiko keeps the rota, and Bruno handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,550; w/c 14 Dec 3,000; w/c 21 Dec 2,400; 10,950 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 750; w/c 14 Dec 3,000; w/c 21 Dec 900.
  - Baking ahead for the freezer: w/c 23 Nov 1,800; w/c 14 Dec 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: Eamon (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5), Lucas (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3), Elspeth (w/c 30 Nov 4; w/c 7 Dec 2; w/c 14 Dec 4), Farid (w/c 30 Nov 4; w/c 14 Dec 6).
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r436: |-
  Ashgrave Hotels, whose buyer is Marcus Eskildre, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Nadia keeps the rota, and Declan handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,600; w/c 14 Dec 2,200; w/c 21 Dec 2,000; 9,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 2,600; w/c 14 Dec 2,200; w/c 21 Dec 1,400.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 7 Dec 200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: Idris (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Emeka (w/c 7 Dec 1; w/c 14 Dec 7; w/c 21 Dec 7), Yvonne (w/c 14 Dec 4; w/c 21 Dec 2).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r437: |-
  Ashgrave Hotels, whose buyer is Anton Belcourt, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lucia keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 1,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4), Nadia (w/c 30 Nov 5; w/c 7 Dec 3), Ingrid (w/c 30 Nov 3), Keiko (w/c 30 Nov 5).
  - Time off put on the rota: Ingrid (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r438: |-
  Corrinvale Hotels, whose buyer is Emeka Bashiri, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Leila plans the baking, Anjali keeps the rota, and Anton handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Farah (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Maeve (w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Amara (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Bruno (w/c 7 Dec 7; w/c 21 Dec 7).
  - Time off put on the rota: Bruno (w/c 14 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r439: |-
  Ashgrave Hotels, whose buyer is Owen Iwasaro, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Simone keeps the rota, and Tariq handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,250; w/c 7 Dec 3,250; w/c 14 Dec 3,250; w/c 21 Dec 3,250; 13,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,750; w/c 7 Dec 750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r440: |-
  Belmarrow Hotels, whose buyer is Marta Costanel, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Tessa plans the baking, Lucia keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 1,750; w/c 14 Dec 2,750; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,250; w/c 30 Nov 250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Bianca (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marcus (w/c 30 Nov 3; w/c 14 Dec 3; w/c 21 Dec 3), Felix (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 3), Noreen (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: Marcus (w/c 7 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 30 Nov.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r441: |-
  Duncrest Hotels, whose buyer is Noreen Rennock, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Anjali plans the baking, Elspeth keeps the rota, and Kenji handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,750; w/c 14 Dec 1,750; w/c 21 Dec 2,500.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Saskia (w/c 14 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 30 Nov.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r442: |-
  Duncrest Hotels, whose buyer is Maeve Bashiri, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lena plans the baking, Renata keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 1,500; w/c 14 Dec 2,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: Saskia (w/c 23 Nov 2; w/c 30 Nov 3; w/c 14 Dec 3), Greta (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 5), Nikhil (w/c 30 Nov 2; w/c 14 Dec 2), Eamon (w/c 30 Nov 2; w/c 14 Dec 2).
  - Time off put on the rota: Saskia (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r443: |-
  Duncrest Hotels, whose buyer is Callum Iwasaro, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Colette plans the baking, Lena keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,650; w/c 30 Nov 300; w/c 14 Dec 450.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marta (w/c 30 Nov 4; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Daniel (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Nikhil (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 5).
  - Time off put on the rota: Tessa (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r444: |-
  Duncrest Hotels, whose buyer is Tomas Sorabel, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lucia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,000; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 10,250 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 2,000; w/c 14 Dec 2,000; w/c 21 Dec 2,500.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Tariq (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Marta (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 1; w/c 21 Dec 3), Zofia (w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: Marcus (w/c 14 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r445: |-
  Duncrest Hotels, whose buyer is Yusuf Fontaby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lena keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Noreen (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Hamish (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 4), Dmitri (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 2), Bianca (w/c 30 Nov 7; w/c 7 Dec 4).
  - Time off put on the rota: Hamish (w/c 14 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r446: |-
  Duncrest Hotels, whose buyer is Greta Orrell, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Simone plans the baking, Leila keeps the rota, and Felix handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 3,200; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 1,300; w/c 14 Dec 3,200; w/c 21 Dec 2,000.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 500; w/c 14 Dec 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Maeve (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Callum (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Casper (w/c 30 Nov 5; w/c 14 Dec 5; w/c 21 Dec 1), Thandi (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: Casper (w/c 7 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r447: |-
  Elverley Hotels, whose buyer is Thandi Prescoe, asked for 3,100 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lucia plans the baking, Imogen keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,100; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 3,100; 12,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 600; w/c 7 Dec 500; w/c 14 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Tariq (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Odile (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Tomas (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Leila (w/c 7 Dec 4; w/c 14 Dec 4).
  - Time off put on the rota: Leila (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r448: |-
  Corrinvale Hotels, whose buyer is Tariq Umbers, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Bianca plans the baking, Zofia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,600; w/c 7 Dec 2,600; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 10,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,600; w/c 7 Dec 2,600; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 14 Dec 3), Irene (w/c 30 Nov 1; w/c 7 Dec 4; w/c 14 Dec 4), Greta (w/c 7 Dec 5; w/c 14 Dec 5), Amara (w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: Idris (w/c 7 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 14 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r449: |-
  Belmarrow Hotels, whose buyer is Farid Trelawn, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Farah keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 750; w/c 14 Dec 2,500; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 2,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: Tariq (w/c 23 Nov 3; w/c 30 Nov 3; w/c 7 Dec 4; w/c 14 Dec 5), Anton (w/c 14 Dec 3).
  - Time off put on the rota: Joel (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r450: |-
  Ashgrave Hotels, whose buyer is Anjali Gilchrest, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Keiko keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,000; w/c 21 Dec 2,750; 10,250 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 2,250; w/c 14 Dec 2,000; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 500; w/c 30 Nov 500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 7 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r451: |-
  Ashgrave Hotels, whose buyer is Casper Eskildre, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Odile plans the baking, Greta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 3,200; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 3,200; w/c 14 Dec 3,200; w/c 21 Dec 3,200.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: Idris (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r452: |-
  Belmarrow Hotels, whose buyer is Tessa Quarrie, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Yvonne keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 2,000; w/c 21 Dec 3,000; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 3,000; w/c 14 Dec 800; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 300.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 7 Dec to w/c 14 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Priya (w/c 14 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 21 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r453: |-
  Corrinvale Hotels, whose buyer is Stefan Orrell, asked for 3,150 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Greta plans the baking, Renata keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,550; w/c 7 Dec 2,850; w/c 14 Dec 2,700; w/c 21 Dec 2,100; 10,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,550; w/c 7 Dec 2,550; w/c 14 Dec 2,700; w/c 21 Dec 2,100.
  - Baking ahead for the freezer: w/c 23 Nov 900.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Elspeth (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Nadia (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Keiko (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r454: |-
  Belmarrow Hotels, whose buyer is Colette Thorley, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lena keeps the rota, and Callum handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,400; w/c 7 Dec 1,600; w/c 14 Dec 2,400; w/c 21 Dec 2,400; 8,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 1,600; w/c 14 Dec 2,400; w/c 21 Dec 2,400.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 21 Dec to w/c 7 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Amara (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r455: |-
  Belmarrow Hotels, whose buyer is Nadia Voskuil, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Marta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,600; w/c 7 Dec 2,400; w/c 14 Dec 2,400; w/c 21 Dec 2,800; 10,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,000; w/c 7 Dec 2,400; w/c 14 Dec 1,600; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Bruno (w/c 23 Nov 2; w/c 30 Nov 2; w/c 7 Dec 5; w/c 14 Dec 2), Marcus (w/c 7 Dec 1).
  - Time off put on the rota: Maeve (w/c 14 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r456: |-
  Elverley Hotels, whose buyer is Gareth Yarrowby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Maeve keeps the rota, and Mateo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,200; w/c 7 Dec 2,800; w/c 14 Dec 2,600; w/c 21 Dec 2,800; 10,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,200; w/c 7 Dec 2,600; w/c 14 Dec 2,600; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Colette (w/c 30 Nov 2; w/c 7 Dec 2; w/c 14 Dec 6; w/c 21 Dec 7), Lucas (w/c 21 Dec 4), Nadia (w/c 21 Dec 3).
  - Time off put on the rota: Renata (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r457: |-
  Ashgrave Hotels, whose buyer is Yusuf Carmody, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Odile keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 11,500 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 2,500; w/c 14 Dec 3,000; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 23 Nov.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Stefan (w/c 30 Nov 5; w/c 7 Dec 6; w/c 21 Dec 5), Maeve (w/c 7 Dec 5).
  - Time off put on the rota: Daniel (w/c 7 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r458: |-
  Ashgrave Hotels, whose buyer is Anton Lomond, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Maeve plans the baking, Simone keeps the rota, and Casper handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Marta (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Saskia (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Callum (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 2), Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r459: |-
  Ashgrave Hotels, whose buyer is Kenji Maddern, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Keiko keeps the rota, and Bruno handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,550; w/c 14 Dec 3,000; w/c 21 Dec 2,400; 10,950 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 750; w/c 14 Dec 3,000; w/c 21 Dec 900.
  - Baking ahead for the freezer: w/c 23 Nov 1,800; w/c 14 Dec 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: Eamon (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5), Lucas (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3), Elspeth (w/c 30 Nov 4; w/c 7 Dec 2; w/c 14 Dec 4), Farid (w/c 30 Nov 4; w/c 14 Dec 6).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r460: |-
  Ashgrave Hotels, whose buyer is Marcus Eskildre, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Nadia keeps the rota, and Declan handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,200; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 1,400.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 7 Dec 200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: Idris (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Emeka (w/c 7 Dec 1; w/c 14 Dec 7; w/c 21 Dec 7), Yvonne (w/c 14 Dec 4; w/c 21 Dec 2).
  - Time off put on the rota: Odile (w/c 21 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r461: |-
  Ashgrave Hotels, whose buyer is Anton Belcourt, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lucia keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 1,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4), Nadia (w/c 30 Nov 5; w/c 7 Dec 3), Ingrid (w/c 30 Nov 3), Keiko (w/c 30 Nov 5).
  - Time off put on the rota: Ingrid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r462: |-
  Corrinvale Hotels, whose buyer is Emeka Bashiri, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Leila plans the baking, Anjali keeps the rota, and Anton handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Farah (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Maeve (w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Amara (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Bruno (w/c 7 Dec 7; w/c 21 Dec 7).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r463: |-
  Ashgrave Hotels, whose buyer is Owen Iwasaro, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Simone keeps the rota, and Tariq handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,250; w/c 7 Dec 3,000; w/c 14 Dec 2,750; w/c 21 Dec 2,500; 10,500 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 3,000; w/c 14 Dec 1,750; w/c 21 Dec 2,500.
  - Baking ahead for the freezer: w/c 23 Nov 1,750; w/c 7 Dec 750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Piers (w/c 30 Nov 7; w/c 7 Dec 7; w/c 21 Dec 7), Ravi (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 5), Farid (w/c 30 Nov 6; w/c 21 Dec 5), Hamish (w/c 30 Nov 4; w/c 7 Dec 7).
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r464: |-
  Belmarrow Hotels, whose buyer is Marta Costanel, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Tessa plans the baking, Lucia keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Bianca (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marcus (w/c 30 Nov 3; w/c 14 Dec 3; w/c 21 Dec 3), Felix (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 3), Noreen (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r465: |-
  Duncrest Hotels, whose buyer is Noreen Rennock, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Anjali plans the baking, Elspeth keeps the rota, and Kenji handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 3,000; w/c 14 Dec 2,250; w/c 21 Dec 2,250; 10,250 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 1,750; w/c 21 Dec 2,250.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: Saskia (w/c 30 Nov 6; w/c 7 Dec 6; w/c 21 Dec 6), Irene (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 3; w/c 21 Dec 4), Joel (w/c 30 Nov 4; w/c 7 Dec 4; w/c 21 Dec 4), Bruno (w/c 30 Nov 6; w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: Saskia (w/c 14 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r466: |-
  Duncrest Hotels, whose buyer is Maeve Bashiri, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lena plans the baking, Renata keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 1,500; w/c 14 Dec 2,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: Saskia (w/c 23 Nov 2; w/c 30 Nov 3; w/c 14 Dec 3), Greta (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 5), Nikhil (w/c 30 Nov 2; w/c 14 Dec 2), Eamon (w/c 30 Nov 2; w/c 14 Dec 2).
  - Time off put on the rota: Saskia (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r467: |-
  Duncrest Hotels, whose buyer is Callum Iwasaro, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Colette plans the baking, Lena keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,400; w/c 14 Dec 3,000; w/c 21 Dec 1,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,650; w/c 30 Nov 300; w/c 14 Dec 450.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marta (w/c 30 Nov 4; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Daniel (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Nikhil (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r468: |-
  Duncrest Hotels, whose buyer is Tomas Sorabel, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lucia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 2,500; w/c 14 Dec 2,000; w/c 21 Dec 2,500.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Tariq (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Marta (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 1; w/c 21 Dec 3), Zofia (w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r469: |-
  Duncrest Hotels, whose buyer is Yusuf Fontaby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lena keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Noreen (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Hamish (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 4), Dmitri (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 2), Bianca (w/c 30 Nov 7; w/c 7 Dec 4).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r470: |-
  Duncrest Hotels, whose buyer is Greta Orrell, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Simone plans the baking, Leila keeps the rota, and Felix handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,100; w/c 7 Dec 2,200; w/c 14 Dec 2,900; w/c 21 Dec 3,000; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,100; w/c 7 Dec 1,300; w/c 14 Dec 2,900; w/c 21 Dec 2,000.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 500; w/c 14 Dec 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r471: |-
  Elverley Hotels, whose buyer is Thandi Prescoe, asked for 3,100 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lucia plans the baking, Imogen keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,900; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 3,100; 12,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,900; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 3,100.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Tariq (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Odile (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Tomas (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Leila (w/c 7 Dec 4; w/c 14 Dec 4).
  - Time off put on the rota: Leila (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r472: |-
  Corrinvale Hotels, whose buyer is Tariq Umbers, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Bianca plans the baking, Zofia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,000; w/c 14 Dec 2,600; w/c 21 Dec 3,000; 10,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 1,600; w/c 14 Dec 2,600; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 800.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 14 Dec 3), Irene (w/c 30 Nov 1; w/c 7 Dec 4; w/c 14 Dec 4), Greta (w/c 7 Dec 5; w/c 14 Dec 5), Amara (w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: Idris (w/c 7 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 14 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r473: |-
  Belmarrow Hotels, whose buyer is Farid Trelawn, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Farah keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,500; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 10,750 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 2,500; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Joel (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r474: |-
  Ashgrave Hotels, whose buyer is Anjali Gilchrest, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Keiko keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 500; w/c 30 Nov 500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 7 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r475: |-
  Ashgrave Hotels, whose buyer is Casper Eskildre, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Odile plans the baking, Greta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,600; w/c 7 Dec 3,200; w/c 14 Dec 2,800; w/c 21 Dec 3,000; 11,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 3,200; w/c 14 Dec 2,200; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Keiko (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Declan (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Farid (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 6), Hamish (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 3).
  - Time off put on the rota: Idris (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r476: |-
  Belmarrow Hotels, whose buyer is Tessa Quarrie, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Yvonne keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 2,000; w/c 21 Dec 3,000; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 3,000; w/c 14 Dec 800; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 300.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 7 Dec to w/c 14 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r477: |-
  Corrinvale Hotels, whose buyer is Stefan Orrell, asked for 3,150 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Greta plans the baking, Renata keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 900.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Elspeth (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Nadia (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Keiko (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r478: |-
  Belmarrow Hotels, whose buyer is Colette Thorley, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lena keeps the rota, and Callum handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,200; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 1,000; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 21 Dec to w/c 7 Dec.
  - Overtime hours given: Anton (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Amara (w/c 14 Dec 4; w/c 21 Dec 4), Priya (w/c 7 Dec 6), Yvonne (w/c 7 Dec 2).
  - Time off put on the rota: Amara (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r479: |-
  Belmarrow Hotels, whose buyer is Nadia Voskuil, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Marta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,000; w/c 7 Dec 2,800; w/c 14 Dec 1,600; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Bruno (w/c 23 Nov 2; w/c 30 Nov 2; w/c 7 Dec 5; w/c 14 Dec 2), Marcus (w/c 7 Dec 1).
  - Time off put on the rota: Maeve (w/c 14 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r480: |-
  Elverley Hotels, whose buyer is Gareth Yarrowby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Maeve keeps the rota, and Mateo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,600; w/c 7 Dec 2,600; w/c 14 Dec 2,800; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Colette (w/c 30 Nov 2; w/c 7 Dec 2; w/c 14 Dec 6; w/c 21 Dec 7), Lucas (w/c 21 Dec 4), Nadia (w/c 21 Dec 3).
  - Time off put on the rota: Renata (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r481: |-
  Ashgrave Hotels, whose buyer is Yusuf Carmody, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Odile keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,250; w/c 7 Dec 3,250; w/c 14 Dec 3,250; w/c 21 Dec 3,250; 13,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 2,500; w/c 14 Dec 3,250; w/c 21 Dec 3,250.
  - Baking ahead for the freezer: w/c 23 Nov 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: Daniel (w/c 7 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r482: |-
  Ashgrave Hotels, whose buyer is Anton Lomond, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Maeve plans the baking, Simone keeps the rota, and Casper handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r483: |-
  Ashgrave Hotels, whose buyer is Kenji Maddern, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Keiko keeps the rota, and Bruno handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,550; w/c 14 Dec 3,000; w/c 21 Dec 2,400; 10,950 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 750; w/c 14 Dec 3,000; w/c 21 Dec 900.
  - Baking ahead for the freezer: w/c 23 Nov 1,800; w/c 14 Dec 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Eamon (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5), Lucas (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3), Elspeth (w/c 30 Nov 4; w/c 7 Dec 2; w/c 14 Dec 4), Farid (w/c 30 Nov 4; w/c 14 Dec 6).
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r484: |-
  Ashgrave Hotels, whose buyer is Marcus Eskildre, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Nadia keeps the rota, and Declan handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,200; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Odile (w/c 21 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r485: |-
  Ashgrave Hotels, whose buyer is Anton Belcourt, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lucia keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Ingrid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 30 Nov.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r486: |-
  Corrinvale Hotels, whose buyer is Emeka Bashiri, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Leila plans the baking, Anjali keeps the rota, and Anton handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,600; w/c 7 Dec 2,600; w/c 14 Dec 2,400; w/c 21 Dec 2,500; 10,100 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,600; w/c 7 Dec 2,600; w/c 14 Dec 2,100; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 100; w/c 7 Dec 400.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: Farah (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Maeve (w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Amara (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Bruno (w/c 7 Dec 7; w/c 21 Dec 7).
  - Time off put on the rota: Bruno (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r487: |-
  Ashgrave Hotels, whose buyer is Owen Iwasaro, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Simone keeps the rota, and Tariq handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,250; w/c 7 Dec 3,250; w/c 14 Dec 3,250; w/c 21 Dec 3,250; 13,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 3,250; w/c 14 Dec 1,750; w/c 21 Dec 3,250.
  - Baking ahead for the freezer: w/c 23 Nov 1,750; w/c 7 Dec 750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Piers (w/c 30 Nov 7; w/c 7 Dec 7; w/c 21 Dec 7), Ravi (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 5), Farid (w/c 30 Nov 6; w/c 21 Dec 5), Hamish (w/c 30 Nov 4; w/c 7 Dec 7).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 24 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r488: |-
  Belmarrow Hotels, whose buyer is Marta Costanel, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Tessa plans the baking, Lucia keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,250; w/c 30 Nov 250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 24 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 30 Nov.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r489: |-
  Duncrest Hotels, whose buyer is Noreen Rennock, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Anjali plans the baking, Elspeth keeps the rota, and Kenji handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,250; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,000; 9,750 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Saskia (w/c 14 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 30 Nov.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r490: |-
  Duncrest Hotels, whose buyer is Maeve Bashiri, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lena plans the baking, Renata keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,250; w/c 7 Dec 2,000; w/c 14 Dec 2,000; w/c 21 Dec 2,750; 9,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 2,000; w/c 14 Dec 2,000; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Saskia (w/c 23 Nov 2; w/c 30 Nov 3; w/c 14 Dec 3), Greta (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 5), Nikhil (w/c 30 Nov 2; w/c 14 Dec 2), Eamon (w/c 30 Nov 2; w/c 14 Dec 2).
  - Time off put on the rota: Saskia (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r491: |-
  Duncrest Hotels, whose buyer is Callum Iwasaro, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Colette plans the baking, Lena keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marta (w/c 30 Nov 4; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Daniel (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Nikhil (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r492: |-
  Duncrest Hotels, whose buyer is Tomas Sorabel, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lucia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Tariq (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Marta (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 1; w/c 21 Dec 3), Zofia (w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r493: |-
  Duncrest Hotels, whose buyer is Yusuf Fontaby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lena keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 30 Nov.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r494: |-
  Duncrest Hotels, whose buyer is Greta Orrell, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Simone plans the baking, Leila keeps the rota, and Felix handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,200; w/c 14 Dec 3,100; w/c 21 Dec 3,000; 11,300 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 1,300; w/c 14 Dec 3,100; w/c 21 Dec 2,000.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 500; w/c 14 Dec 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: Maeve (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Callum (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Casper (w/c 30 Nov 5; w/c 14 Dec 5; w/c 21 Dec 1), Thandi (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: Casper (w/c 7 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r495: |-
  Elverley Hotels, whose buyer is Thandi Prescoe, asked for 3,100 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lucia plans the baking, Imogen keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,100; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 3,100; 12,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 600; w/c 7 Dec 500; w/c 14 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r496: |-
  Corrinvale Hotels, whose buyer is Tariq Umbers, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Bianca plans the baking, Zofia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,800; w/c 14 Dec 3,200; w/c 21 Dec 3,000; 12,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 1,600; w/c 14 Dec 3,200; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 800.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 14 Dec 3), Irene (w/c 30 Nov 1; w/c 7 Dec 4; w/c 14 Dec 4), Greta (w/c 7 Dec 5; w/c 14 Dec 5), Amara (w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 12 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r497: |-
  Belmarrow Hotels, whose buyer is Farid Trelawn, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Farah keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 750; w/c 14 Dec 2,500; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 2,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Joel (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r498: |-
  Ashgrave Hotels, whose buyer is Anjali Gilchrest, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Keiko keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 2,000; w/c 14 Dec 1,750; w/c 21 Dec 2,750; 9,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 500; w/c 30 Nov 500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 7 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r499: |-
  Ashgrave Hotels, whose buyer is Casper Eskildre, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Odile plans the baking, Greta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 3,200; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 3,200; w/c 14 Dec 3,200; w/c 21 Dec 3,200.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Keiko (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Declan (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Farid (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 6), Hamish (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 3).
  - Time off put on the rota: Idris (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r500: |-
  Belmarrow Hotels, whose buyer is Tessa Quarrie, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Yvonne keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 2,000; w/c 21 Dec 3,000; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 3,000; w/c 14 Dec 800; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 300.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: Anton (w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Noreen (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Idris (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Irene (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3).
  - Time off put on the rota: Priya (w/c 14 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 21 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r501: |-
  Corrinvale Hotels, whose buyer is Stefan Orrell, asked for 3,150 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Greta plans the baking, Renata keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,150; w/c 7 Dec 3,150; w/c 14 Dec 2,700; w/c 21 Dec 2,100; 11,100 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,850; w/c 7 Dec 2,550; w/c 14 Dec 2,700; w/c 21 Dec 2,100.
  - Baking ahead for the freezer: w/c 23 Nov 900.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Elspeth (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Nadia (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Keiko (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: Elspeth (w/c 21 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 21 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r502: |-
  Belmarrow Hotels, whose buyer is Colette Thorley, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lena keeps the rota, and Callum handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,200; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 1,000; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 21 Dec to w/c 7 Dec.
  - Overtime hours given: Anton (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Amara (w/c 14 Dec 4; w/c 21 Dec 4), Priya (w/c 7 Dec 6), Yvonne (w/c 7 Dec 2).
  - Time off put on the rota: Amara (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r503: |-
  Belmarrow Hotels, whose buyer is Nadia Voskuil, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Marta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,600; w/c 7 Dec 2,400; w/c 14 Dec 2,600; w/c 21 Dec 2,800; 10,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,000; w/c 7 Dec 2,400; w/c 14 Dec 1,600; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Bruno (w/c 23 Nov 2; w/c 30 Nov 2; w/c 7 Dec 5; w/c 14 Dec 2), Marcus (w/c 7 Dec 1).
  - Time off put on the rota: Maeve (w/c 14 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r504: |-
  Elverley Hotels, whose buyer is Gareth Yarrowby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Maeve keeps the rota, and Mateo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: The order was turned down, and the buyer acknowledged it.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Renata (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r505: |-
  Ashgrave Hotels, whose buyer is Yusuf Carmody, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Odile keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r506: |-
  Ashgrave Hotels, whose buyer is Anton Lomond, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Maeve plans the baking, Simone keeps the rota, and Casper handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,700; w/c 7 Dec 2,700; w/c 14 Dec 2,700; w/c 21 Dec 2,600; 10,700 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 1,500; w/c 7 Dec 2,500; w/c 14 Dec 2,700; w/c 21 Dec 600.
  - Baking ahead for the freezer: w/c 23 Nov 2,200; w/c 14 Dec 1,600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: Marta (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Saskia (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Callum (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 2), Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: Fiona (w/c 21 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r507: |-
  Ashgrave Hotels, whose buyer is Kenji Maddern, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Keiko keeps the rota, and Bruno handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,550; w/c 14 Dec 3,000; w/c 21 Dec 2,400; 10,950 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 750; w/c 14 Dec 3,000; w/c 21 Dec 900.
  - Baking ahead for the freezer: w/c 23 Nov 1,800; w/c 14 Dec 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: Eamon (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5), Lucas (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3), Elspeth (w/c 30 Nov 4; w/c 7 Dec 2; w/c 14 Dec 4), Farid (w/c 30 Nov 4; w/c 14 Dec 6).
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r508: |-
  Ashgrave Hotels, whose buyer is Marcus Eskildre, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Nadia keeps the rota, and Declan handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 1,400.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 7 Dec 200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: Idris (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Emeka (w/c 7 Dec 1; w/c 14 Dec 7; w/c 21 Dec 7), Yvonne (w/c 14 Dec 4; w/c 21 Dec 2).
  - Time off put on the rota: Odile (w/c 21 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r509: |-
  Ashgrave Hotels, whose buyer is Anton Belcourt, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lucia keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4), Nadia (w/c 30 Nov 5; w/c 7 Dec 3), Ingrid (w/c 30 Nov 3), Keiko (w/c 30 Nov 5).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 30 Nov.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r510: |-
  Corrinvale Hotels, whose buyer is Emeka Bashiri, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Leila plans the baking, Anjali keeps the rota, and Anton handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,100; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 100; w/c 7 Dec 400.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Farah (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Maeve (w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Amara (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Bruno (w/c 7 Dec 7; w/c 21 Dec 7).
  - Time off put on the rota: Bruno (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r511: |-
  Ashgrave Hotels, whose buyer is Owen Iwasaro, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Simone keeps the rota, and Tariq handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 3,000; w/c 14 Dec 3,250; w/c 21 Dec 3,250; 12,250 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 3,000; w/c 14 Dec 1,750; w/c 21 Dec 3,250.
  - Baking ahead for the freezer: w/c 23 Nov 1,750; w/c 7 Dec 750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: Piers (w/c 30 Nov 7; w/c 7 Dec 7; w/c 21 Dec 7), Ravi (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 5), Farid (w/c 30 Nov 6; w/c 21 Dec 5), Hamish (w/c 30 Nov 4; w/c 7 Dec 7).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r512: |-
  Belmarrow Hotels, whose buyer is Marta Costanel, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Tessa plans the baking, Lucia keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: w/c 30 Nov 3,000; w/c 7 Dec 3,000.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 1,750; w/c 14 Dec 2,750; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,250; w/c 30 Nov 250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Bianca (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marcus (w/c 30 Nov 3; w/c 14 Dec 3; w/c 21 Dec 3), Felix (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 3), Noreen (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: Marcus (w/c 7 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r513: |-
  Duncrest Hotels, whose buyer is Noreen Rennock, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Anjali plans the baking, Elspeth keeps the rota, and Kenji handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,500; w/c 21 Dec 2,750; 10,750 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Saskia (w/c 30 Nov 6; w/c 7 Dec 6; w/c 21 Dec 6), Irene (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 3; w/c 21 Dec 4), Joel (w/c 30 Nov 4; w/c 7 Dec 4; w/c 21 Dec 4), Bruno (w/c 30 Nov 6; w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 30 Nov.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r514: |-
  Duncrest Hotels, whose buyer is Maeve Bashiri, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lena plans the baking, Renata keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 2,750; w/c 14 Dec 1,750; w/c 21 Dec 2,750; 9,750 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 1,500; w/c 14 Dec 1,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r515: |-
  Duncrest Hotels, whose buyer is Callum Iwasaro, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Colette plans the baking, Lena keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,400; w/c 14 Dec 3,000; w/c 21 Dec 1,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,650; w/c 30 Nov 300; w/c 14 Dec 450.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marta (w/c 30 Nov 4; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Daniel (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Nikhil (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 5).
  - Time off put on the rota: Tessa (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r516: |-
  Duncrest Hotels, whose buyer is Tomas Sorabel, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lucia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 2,500; w/c 14 Dec 2,000; w/c 21 Dec 2,500.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Tariq (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Marta (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 1; w/c 21 Dec 3), Zofia (w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: Marcus (w/c 14 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r517: |-
  Duncrest Hotels, whose buyer is Yusuf Fontaby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lena keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,200; w/c 7 Dec 2,000; w/c 14 Dec 2,400; w/c 21 Dec 2,600; 9,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,200; w/c 7 Dec 2,000; w/c 14 Dec 1,800; w/c 21 Dec 2,600.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Noreen (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Hamish (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 4), Dmitri (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 2), Bianca (w/c 30 Nov 7; w/c 7 Dec 4).
  - Time off put on the rota: Hamish (w/c 14 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r518: |-
  Duncrest Hotels, whose buyer is Greta Orrell, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Simone plans the baking, Leila keeps the rota, and Felix handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 1,300; w/c 14 Dec 2,800; w/c 21 Dec 2,000.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 500; w/c 14 Dec 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Maeve (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Callum (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Casper (w/c 30 Nov 5; w/c 14 Dec 5; w/c 21 Dec 1), Thandi (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r519: |-
  Elverley Hotels, whose buyer is Thandi Prescoe, asked for 3,100 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lucia plans the baking, Imogen keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,100; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 3,100; 12,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 600; w/c 7 Dec 500; w/c 14 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: Tariq (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Odile (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Tomas (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Leila (w/c 7 Dec 4; w/c 14 Dec 4).
  - Time off put on the rota: Leila (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r520: |-
  Corrinvale Hotels, whose buyer is Tariq Umbers, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Bianca plans the baking, Zofia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,400; w/c 14 Dec 3,200; w/c 21 Dec 2,800; 11,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 1,600; w/c 14 Dec 3,200; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 800.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 14 Dec 3), Irene (w/c 30 Nov 1; w/c 7 Dec 4; w/c 14 Dec 4), Greta (w/c 7 Dec 5; w/c 14 Dec 5), Amara (w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: Idris (w/c 7 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r521: |-
  Belmarrow Hotels, whose buyer is Farid Trelawn, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Farah keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 750; w/c 14 Dec 2,500; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 2,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: Tariq (w/c 23 Nov 3; w/c 30 Nov 3; w/c 7 Dec 4; w/c 14 Dec 5), Anton (w/c 14 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r522: |-
  Ashgrave Hotels, whose buyer is Anjali Gilchrest, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Keiko keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 2,250; w/c 14 Dec 2,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 500; w/c 30 Nov 500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: Idris (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Owen (w/c 30 Nov 5; w/c 14 Dec 5), Piers (w/c 30 Nov 5; w/c 7 Dec 6; w/c 14 Dec 6), Tariq (w/c 7 Dec 5; w/c 14 Dec 4).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 7 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r523: |-
  Ashgrave Hotels, whose buyer is Casper Eskildre, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Odile plans the baking, Greta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,800; w/c 14 Dec 3,200; w/c 21 Dec 2,600; 11,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 2,800; w/c 14 Dec 2,200; w/c 21 Dec 2,600.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Keiko (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Declan (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Farid (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 6), Hamish (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 3).
  - Time off put on the rota: Idris (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r524: |-
  Belmarrow Hotels, whose buyer is Tessa Quarrie, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Yvonne keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 2,000; w/c 21 Dec 3,000; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 3,000; w/c 14 Dec 800; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 300.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 7 Dec to w/c 14 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Priya (w/c 14 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 21 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r525: |-
  Corrinvale Hotels, whose buyer is Stefan Orrell, asked for 3,150 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Greta plans the baking, Renata keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,700; w/c 7 Dec 3,000; w/c 14 Dec 2,400; w/c 21 Dec 2,100; 10,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 2,550; w/c 14 Dec 2,400; w/c 21 Dec 2,100.
  - Baking ahead for the freezer: w/c 23 Nov 900.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Elspeth (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Nadia (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Keiko (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: Elspeth (w/c 21 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r526: |-
  Belmarrow Hotels, whose buyer is Colette Thorley, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lena keeps the rota, and Callum handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,200; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,200; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Anton (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Amara (w/c 14 Dec 4; w/c 21 Dec 4), Priya (w/c 7 Dec 6), Yvonne (w/c 7 Dec 2).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r527: |-
  Belmarrow Hotels, whose buyer is Nadia Voskuil, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Marta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: w/c 30 Nov 2,600.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,000; w/c 7 Dec 2,400; w/c 14 Dec 1,600; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Maeve (w/c 14 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r528: |-
  Elverley Hotels, whose buyer is Gareth Yarrowby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Maeve keeps the rota, and Mateo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,600; w/c 7 Dec 2,600; w/c 14 Dec 2,800; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Colette (w/c 30 Nov 2; w/c 7 Dec 2; w/c 14 Dec 6; w/c 21 Dec 7), Lucas (w/c 21 Dec 4), Nadia (w/c 21 Dec 3).
  - Time off put on the rota: Renata (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r529: |-
  Ashgrave Hotels, whose buyer is Yusuf Carmody, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Odile keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,250; w/c 14 Dec 3,000; w/c 21 Dec 2,500; 10,750 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Stefan (w/c 30 Nov 5; w/c 7 Dec 6; w/c 21 Dec 5), Maeve (w/c 7 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r530: |-
  Ashgrave Hotels, whose buyer is Anton Lomond, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Maeve plans the baking, Simone keeps the rota, and Casper handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 2,600; w/c 14 Dec 2,500; w/c 21 Dec 2,400; 10,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 2,200; w/c 14 Dec 1,600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: Marta (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Saskia (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Callum (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 2), Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: Fiona (w/c 21 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r531: |-
  Ashgrave Hotels, whose buyer is Kenji Maddern, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Keiko keeps the rota, and Bruno handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,800; w/c 14 Dec 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: Eamon (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5), Lucas (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3), Elspeth (w/c 30 Nov 4; w/c 7 Dec 2; w/c 14 Dec 4), Farid (w/c 30 Nov 4; w/c 14 Dec 6).
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r532: |-
  Ashgrave Hotels, whose buyer is Marcus Eskildre, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Nadia keeps the rota, and Declan handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,200; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Idris (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Emeka (w/c 7 Dec 1; w/c 14 Dec 7; w/c 21 Dec 7), Yvonne (w/c 14 Dec 4; w/c 21 Dec 2).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r533: |-
  Ashgrave Hotels, whose buyer is Anton Belcourt, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lucia keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4), Nadia (w/c 30 Nov 5; w/c 7 Dec 3), Ingrid (w/c 30 Nov 3), Keiko (w/c 30 Nov 5).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r534: |-
  Corrinvale Hotels, whose buyer is Emeka Bashiri, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Leila plans the baking, Anjali keeps the rota, and Anton handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: w/c 30 Nov 2,800; w/c 7 Dec 2,800.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r535: |-
  Ashgrave Hotels, whose buyer is Owen Iwasaro, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Simone keeps the rota, and Tariq handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 2,250; w/c 14 Dec 2,750; w/c 21 Dec 3,250; 10,750 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 2,250; w/c 14 Dec 1,750; w/c 21 Dec 3,250.
  - Baking ahead for the freezer: w/c 23 Nov 1,750; w/c 7 Dec 750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: Piers (w/c 30 Nov 7; w/c 7 Dec 7; w/c 21 Dec 7), Ravi (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 5), Farid (w/c 30 Nov 6; w/c 21 Dec 5), Hamish (w/c 30 Nov 4; w/c 7 Dec 7).
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 7 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r536: |-
  Belmarrow Hotels, whose buyer is Marta Costanel, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Tessa plans the baking, Lucia keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 1,750; w/c 14 Dec 2,750; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,250; w/c 30 Nov 250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Bianca (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marcus (w/c 30 Nov 3; w/c 14 Dec 3; w/c 21 Dec 3), Felix (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 3), Noreen (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: Marcus (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r537: |-
  Duncrest Hotels, whose buyer is Noreen Rennock, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Anjali plans the baking, Elspeth keeps the rota, and Kenji handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: Saskia (w/c 30 Nov 6; w/c 7 Dec 6; w/c 21 Dec 6), Irene (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 3; w/c 21 Dec 4), Joel (w/c 30 Nov 4; w/c 7 Dec 4; w/c 21 Dec 4), Bruno (w/c 30 Nov 6; w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: Saskia (w/c 14 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r538: |-
  Duncrest Hotels, whose buyer is Maeve Bashiri, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lena plans the baking, Renata keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 1,500; w/c 14 Dec 2,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: Saskia (w/c 23 Nov 2; w/c 30 Nov 3; w/c 14 Dec 3), Greta (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 5), Nikhil (w/c 30 Nov 2; w/c 14 Dec 2), Eamon (w/c 30 Nov 2; w/c 14 Dec 2).
  - Time off put on the rota: Saskia (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r539: |-
  Duncrest Hotels, whose buyer is Callum Iwasaro, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Colette plans the baking, Lena keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,850; w/c 7 Dec 3,000; w/c 14 Dec 2,400; w/c 21 Dec 2,550; 10,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,850; w/c 7 Dec 3,000; w/c 14 Dec 2,400; w/c 21 Dec 2,550.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marta (w/c 30 Nov 4; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Daniel (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Nikhil (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r540: |-
  Duncrest Hotels, whose buyer is Tomas Sorabel, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lucia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Tariq (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Marta (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 1; w/c 21 Dec 3), Zofia (w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: Marcus (w/c 14 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r541: |-
  Duncrest Hotels, whose buyer is Yusuf Fontaby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lena keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,000; w/c 7 Dec 2,600; w/c 14 Dec 2,400; w/c 21 Dec 2,400; 9,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,000; w/c 7 Dec 2,600; w/c 14 Dec 1,800; w/c 21 Dec 2,400.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Noreen (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Hamish (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 4), Dmitri (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 2), Bianca (w/c 30 Nov 7; w/c 7 Dec 4).
  - Time off put on the rota: Hamish (w/c 14 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r542: |-
  Duncrest Hotels, whose buyer is Greta Orrell, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Simone plans the baking, Leila keeps the rota, and Felix handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: The order was turned down, and the buyer acknowledged it.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r543: |-
  Elverley Hotels, whose buyer is Thandi Prescoe, asked for 3,100 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lucia plans the baking, Imogen keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,100; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 3,100; 12,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,100; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 3,100.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Tariq (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Odile (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Tomas (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Leila (w/c 7 Dec 4; w/c 14 Dec 4).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r544: |-
  Corrinvale Hotels, whose buyer is Tariq Umbers, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Bianca plans the baking, Zofia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: The order was turned down, and the buyer acknowledged it.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 12 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r545: |-
  Belmarrow Hotels, whose buyer is Farid Trelawn, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Farah keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 2,250; w/c 14 Dec 2,000; w/c 21 Dec 2,750; 9,500 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 750; w/c 14 Dec 2,000; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 2,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Joel (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r546: |-
  Ashgrave Hotels, whose buyer is Anjali Gilchrest, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Keiko keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Idris (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Owen (w/c 30 Nov 5; w/c 14 Dec 5), Piers (w/c 30 Nov 5; w/c 7 Dec 6; w/c 14 Dec 6), Tariq (w/c 7 Dec 5; w/c 14 Dec 4).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r547: |-
  Ashgrave Hotels, whose buyer is Casper Eskildre, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Odile plans the baking, Greta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 3,200; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 3,200; w/c 14 Dec 2,200; w/c 21 Dec 3,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Keiko (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Declan (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Farid (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 6), Hamish (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 3).
  - Time off put on the rota: Idris (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r548: |-
  Belmarrow Hotels, whose buyer is Tessa Quarrie, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Yvonne keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 2,000; w/c 21 Dec 3,000; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 300.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r549: |-
  Corrinvale Hotels, whose buyer is Stefan Orrell, asked for 3,150 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Greta plans the baking, Renata keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,150; w/c 7 Dec 3,150; w/c 14 Dec 3,150; w/c 21 Dec 3,150; 12,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 900.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Elspeth (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Nadia (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Keiko (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: Elspeth (w/c 21 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r550: |-
  Belmarrow Hotels, whose buyer is Colette Thorley, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lena keeps the rota, and Callum handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,600; w/c 7 Dec 1,400; w/c 14 Dec 2,800; w/c 21 Dec 2,200; 9,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,600; w/c 7 Dec 1,000; w/c 14 Dec 2,800; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 21 Dec to w/c 7 Dec.
  - Overtime hours given: Anton (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Amara (w/c 14 Dec 4; w/c 21 Dec 4), Priya (w/c 7 Dec 6), Yvonne (w/c 7 Dec 2).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r551: |-
  Belmarrow Hotels, whose buyer is Nadia Voskuil, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Marta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,400; w/c 14 Dec 2,200; w/c 21 Dec 2,800; 10,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,000; w/c 7 Dec 2,400; w/c 14 Dec 1,600; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Bruno (w/c 23 Nov 2; w/c 30 Nov 2; w/c 7 Dec 5; w/c 14 Dec 2), Marcus (w/c 7 Dec 1).
  - Time off put on the rota: Maeve (w/c 14 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r552: |-
  Elverley Hotels, whose buyer is Gareth Yarrowby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Maeve keeps the rota, and Mateo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,200; w/c 7 Dec 2,800; w/c 14 Dec 2,600; w/c 21 Dec 2,600; 10,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,200; w/c 7 Dec 2,800; w/c 14 Dec 2,600; w/c 21 Dec 2,600.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: Renata (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r553: |-
  Ashgrave Hotels, whose buyer is Yusuf Carmody, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Odile keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 3,000; w/c 14 Dec 3,250; w/c 21 Dec 2,250; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 2,500; w/c 14 Dec 3,250; w/c 21 Dec 2,250.
  - Baking ahead for the freezer: w/c 23 Nov 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 21 Dec to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: Daniel (w/c 7 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r554: |-
  Ashgrave Hotels, whose buyer is Anton Lomond, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Maeve plans the baking, Simone keeps the rota, and Casper handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: Marta (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Saskia (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Callum (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 2), Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r555: |-
  Ashgrave Hotels, whose buyer is Kenji Maddern, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Keiko keeps the rota, and Bruno handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,800; w/c 14 Dec 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r556: |-
  Ashgrave Hotels, whose buyer is Marcus Eskildre, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Nadia keeps the rota, and Declan handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,200; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: Idris (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Emeka (w/c 7 Dec 1; w/c 14 Dec 7; w/c 21 Dec 7), Yvonne (w/c 14 Dec 4; w/c 21 Dec 2).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r557: |-
  Ashgrave Hotels, whose buyer is Anton Belcourt, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lucia keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 1,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4), Nadia (w/c 30 Nov 5; w/c 7 Dec 3), Ingrid (w/c 30 Nov 3), Keiko (w/c 30 Nov 5).
  - Time off put on the rota: Ingrid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r558: |-
  Corrinvale Hotels, whose buyer is Emeka Bashiri, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Leila plans the baking, Anjali keeps the rota, and Anton handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 2,400; w/c 14 Dec 2,600; w/c 21 Dec 2,400.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r559: |-
  Ashgrave Hotels, whose buyer is Owen Iwasaro, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Simone keeps the rota, and Tariq handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 2,500; w/c 14 Dec 3,250; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 2,500; w/c 14 Dec 1,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,750; w/c 7 Dec 750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r560: |-
  Belmarrow Hotels, whose buyer is Marta Costanel, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Tessa plans the baking, Lucia keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,500; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 1,750; w/c 14 Dec 2,750; w/c 21 Dec 2,500.
  - Baking ahead for the freezer: w/c 23 Nov 1,250; w/c 30 Nov 250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: Marcus (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r561: |-
  Duncrest Hotels, whose buyer is Noreen Rennock, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Anjali plans the baking, Elspeth keeps the rota, and Kenji handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r562: |-
  Duncrest Hotels, whose buyer is Maeve Bashiri, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lena plans the baking, Renata keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 1,500; w/c 14 Dec 2,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Saskia (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r563: |-
  Duncrest Hotels, whose buyer is Callum Iwasaro, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Colette plans the baking, Lena keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,650; w/c 30 Nov 300; w/c 14 Dec 450.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marta (w/c 30 Nov 4; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Daniel (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Nikhil (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 5).
  - Time off put on the rota: Tessa (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r564: |-
  Duncrest Hotels, whose buyer is Tomas Sorabel, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lucia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,250; w/c 14 Dec 2,500; w/c 21 Dec 2,000; 9,500 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 2,250; w/c 14 Dec 2,000; w/c 21 Dec 2,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Tariq (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Marta (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 1; w/c 21 Dec 3), Zofia (w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r565: |-
  Duncrest Hotels, whose buyer is Yusuf Fontaby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lena keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Noreen (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Hamish (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 4), Dmitri (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 2), Bianca (w/c 30 Nov 7; w/c 7 Dec 4).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r566: |-
  Duncrest Hotels, whose buyer is Greta Orrell, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Simone plans the baking, Leila keeps the rota, and Felix handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,600; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 1,300; w/c 14 Dec 3,200; w/c 21 Dec 2,000.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 500; w/c 14 Dec 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Maeve (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Callum (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Casper (w/c 30 Nov 5; w/c 14 Dec 5; w/c 21 Dec 1), Thandi (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: Casper (w/c 7 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r567: |-
  Elverley Hotels, whose buyer is Thandi Prescoe, asked for 3,100 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lucia plans the baking, Imogen keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,100; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 3,100; 12,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 600; w/c 7 Dec 500; w/c 14 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: Tariq (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Odile (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Tomas (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Leila (w/c 7 Dec 4; w/c 14 Dec 4).
  - Time off put on the rota: Leila (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r568: |-
  Corrinvale Hotels, whose buyer is Tariq Umbers, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Bianca plans the baking, Zofia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,200; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 800.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 14 Dec 3), Irene (w/c 30 Nov 1; w/c 7 Dec 4; w/c 14 Dec 4), Greta (w/c 7 Dec 5; w/c 14 Dec 5), Amara (w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 12 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r569: |-
  Belmarrow Hotels, whose buyer is Farid Trelawn, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Farah keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 750; w/c 14 Dec 2,500; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 2,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: Tariq (w/c 23 Nov 3; w/c 30 Nov 3; w/c 7 Dec 4; w/c 14 Dec 5), Anton (w/c 14 Dec 3).
  - Time off put on the rota: Joel (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r570: |-
  Ashgrave Hotels, whose buyer is Anjali Gilchrest, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Keiko keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 1,750; w/c 14 Dec 1,750; w/c 21 Dec 2,750; 8,750 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 1,750; w/c 14 Dec 1,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 500; w/c 30 Nov 500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Idris (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Owen (w/c 30 Nov 5; w/c 14 Dec 5), Piers (w/c 30 Nov 5; w/c 7 Dec 6; w/c 14 Dec 6), Tariq (w/c 7 Dec 5; w/c 14 Dec 4).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 7 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r571: |-
  Ashgrave Hotels, whose buyer is Casper Eskildre, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Odile plans the baking, Greta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 3,200; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r572: |-
  Belmarrow Hotels, whose buyer is Tessa Quarrie, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Yvonne keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,900; w/c 7 Dec 2,900; w/c 14 Dec 1,900; w/c 21 Dec 2,800; 10,500 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,900; w/c 7 Dec 2,900; w/c 14 Dec 1,900; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 7 Dec to w/c 14 Dec.
  - Overtime hours given: Anton (w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Noreen (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Idris (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Irene (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r573: |-
  Corrinvale Hotels, whose buyer is Stefan Orrell, asked for 3,150 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Greta plans the baking, Renata keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: w/c 30 Nov 3,000; w/c 7 Dec 2,850; w/c 14 Dec 2,100.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,850; w/c 7 Dec 2,550; w/c 14 Dec 2,100; w/c 21 Dec 1,650.
  - Baking ahead for the freezer: w/c 23 Nov 900.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: Elspeth (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Nadia (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Keiko (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: Elspeth (w/c 21 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 21 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r574: |-
  Belmarrow Hotels, whose buyer is Colette Thorley, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lena keeps the rota, and Callum handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,200; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Anton (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Amara (w/c 14 Dec 4; w/c 21 Dec 4), Priya (w/c 7 Dec 6), Yvonne (w/c 7 Dec 2).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r575: |-
  Belmarrow Hotels, whose buyer is Nadia Voskuil, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Marta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Bruno (w/c 23 Nov 2; w/c 30 Nov 2; w/c 7 Dec 5; w/c 14 Dec 2), Marcus (w/c 7 Dec 1).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r576: |-
  Elverley Hotels, whose buyer is Gareth Yarrowby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Maeve keeps the rota, and Mateo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,600; w/c 7 Dec 2,600; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 10,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Colette (w/c 30 Nov 2; w/c 7 Dec 2; w/c 14 Dec 6; w/c 21 Dec 7), Lucas (w/c 21 Dec 4), Nadia (w/c 21 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r577: |-
  Ashgrave Hotels, whose buyer is Yusuf Carmody, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Odile keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,250; w/c 7 Dec 3,250; w/c 14 Dec 3,250; w/c 21 Dec 3,250; 13,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 2,500; w/c 14 Dec 3,250; w/c 21 Dec 3,250.
  - Baking ahead for the freezer: w/c 23 Nov 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Stefan (w/c 30 Nov 5; w/c 7 Dec 6; w/c 21 Dec 5), Maeve (w/c 7 Dec 5).
  - Time off put on the rota: Daniel (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r578: |-
  Ashgrave Hotels, whose buyer is Anton Lomond, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Maeve plans the baking, Simone keeps the rota, and Casper handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Marta (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Saskia (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Callum (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 2), Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r579: |-
  Ashgrave Hotels, whose buyer is Kenji Maddern, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Keiko keeps the rota, and Bruno handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,700; w/c 7 Dec 2,400; w/c 14 Dec 2,550; w/c 21 Dec 2,400; 10,050 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 750; w/c 14 Dec 2,550; w/c 21 Dec 900.
  - Baking ahead for the freezer: w/c 23 Nov 1,800; w/c 14 Dec 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: Eamon (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5), Lucas (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3), Elspeth (w/c 30 Nov 4; w/c 7 Dec 2; w/c 14 Dec 4), Farid (w/c 30 Nov 4; w/c 14 Dec 6).
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r580: |-
  Ashgrave Hotels, whose buyer is Marcus Eskildre, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Nadia keeps the rota, and Declan handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: The order was turned down, and the buyer acknowledged it.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r581: |-
  Ashgrave Hotels, whose buyer is Anton Belcourt, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lucia keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 1,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4), Nadia (w/c 30 Nov 5; w/c 7 Dec 3), Ingrid (w/c 30 Nov 3), Keiko (w/c 30 Nov 5).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 30 Nov.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r582: |-
  Corrinvale Hotels, whose buyer is Emeka Bashiri, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Leila plans the baking, Anjali keeps the rota, and Anton handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Bruno (w/c 14 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r583: |-
  Ashgrave Hotels, whose buyer is Owen Iwasaro, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Simone keeps the rota, and Tariq handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,250; w/c 7 Dec 3,250; w/c 14 Dec 3,250; w/c 21 Dec 3,250; 13,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 3,250; w/c 14 Dec 1,750; w/c 21 Dec 3,250.
  - Baking ahead for the freezer: w/c 23 Nov 1,750; w/c 7 Dec 750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Piers (w/c 30 Nov 7; w/c 7 Dec 7; w/c 21 Dec 7), Ravi (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 5), Farid (w/c 30 Nov 6; w/c 21 Dec 5), Hamish (w/c 30 Nov 4; w/c 7 Dec 7).
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r584: |-
  Belmarrow Hotels, whose buyer is Marta Costanel, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Tessa plans the baking, Lucia keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 1,750; w/c 14 Dec 2,750; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,250; w/c 30 Nov 250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Bianca (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marcus (w/c 30 Nov 3; w/c 14 Dec 3; w/c 21 Dec 3), Felix (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 3), Noreen (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: Marcus (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r585: |-
  Duncrest Hotels, whose buyer is Noreen Rennock, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Anjali plans the baking, Elspeth keeps the rota, and Kenji handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: Saskia (w/c 30 Nov 6; w/c 7 Dec 6; w/c 21 Dec 6), Irene (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 3; w/c 21 Dec 4), Joel (w/c 30 Nov 4; w/c 7 Dec 4; w/c 21 Dec 4), Bruno (w/c 30 Nov 6; w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: Saskia (w/c 14 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r586: |-
  Duncrest Hotels, whose buyer is Maeve Bashiri, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lena plans the baking, Renata keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 1,500; w/c 14 Dec 2,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: Saskia (w/c 23 Nov 2; w/c 30 Nov 3; w/c 14 Dec 3), Greta (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 5), Nikhil (w/c 30 Nov 2; w/c 14 Dec 2), Eamon (w/c 30 Nov 2; w/c 14 Dec 2).
  - Time off put on the rota: Saskia (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r587: |-
  Duncrest Hotels, whose buyer is Callum Iwasaro, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Colette plans the baking, Lena keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,400; w/c 14 Dec 3,000; w/c 21 Dec 1,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,650; w/c 30 Nov 300; w/c 14 Dec 450.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marta (w/c 30 Nov 4; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Daniel (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Nikhil (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 5).
  - Time off put on the rota: Tessa (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r588: |-
  Duncrest Hotels, whose buyer is Tomas Sorabel, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lucia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 2,500; w/c 14 Dec 2,000; w/c 21 Dec 2,500.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Tariq (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Marta (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 1; w/c 21 Dec 3), Zofia (w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r589: |-
  Duncrest Hotels, whose buyer is Yusuf Fontaby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lena keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,600; w/c 14 Dec 1,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Noreen (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Hamish (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 4), Dmitri (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 2), Bianca (w/c 30 Nov 7; w/c 7 Dec 4).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 30 Nov.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r590: |-
  Duncrest Hotels, whose buyer is Greta Orrell, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Simone plans the baking, Leila keeps the rota, and Felix handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,300; w/c 14 Dec 3,200; w/c 21 Dec 2,900; 11,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 1,300; w/c 14 Dec 3,200; w/c 21 Dec 2,000.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 500; w/c 14 Dec 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Maeve (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Callum (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Casper (w/c 30 Nov 5; w/c 14 Dec 5; w/c 21 Dec 1), Thandi (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: Casper (w/c 7 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r591: |-
  Elverley Hotels, whose buyer is Thandi Prescoe, asked for 3,100 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lucia plans the baking, Imogen keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,100; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 3,100; 12,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 600; w/c 7 Dec 500; w/c 14 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Tariq (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Odile (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Tomas (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Leila (w/c 7 Dec 4; w/c 14 Dec 4).
  - Time off put on the rota: Leila (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r592: |-
  Corrinvale Hotels, whose buyer is Tariq Umbers, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Bianca plans the baking, Zofia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,800; w/c 14 Dec 3,200; w/c 21 Dec 3,000; 12,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 1,600; w/c 14 Dec 3,200; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 800.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 14 Dec 3), Irene (w/c 30 Nov 1; w/c 7 Dec 4; w/c 14 Dec 4), Greta (w/c 7 Dec 5; w/c 14 Dec 5), Amara (w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r593: |-
  Belmarrow Hotels, whose buyer is Farid Trelawn, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Farah keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 750; w/c 14 Dec 2,500; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 2,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: Tariq (w/c 23 Nov 3; w/c 30 Nov 3; w/c 7 Dec 4; w/c 14 Dec 5), Anton (w/c 14 Dec 3).
  - Time off put on the rota: Joel (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r594: |-
  Ashgrave Hotels, whose buyer is Anjali Gilchrest, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Keiko keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 1,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 9,750 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 1,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Idris (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Owen (w/c 30 Nov 5; w/c 14 Dec 5), Piers (w/c 30 Nov 5; w/c 7 Dec 6; w/c 14 Dec 6), Tariq (w/c 7 Dec 5; w/c 14 Dec 4).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r595: |-
  Ashgrave Hotels, whose buyer is Casper Eskildre, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Odile plans the baking, Greta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 3,200; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 3,200; w/c 14 Dec 2,200; w/c 21 Dec 3,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Keiko (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Declan (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Farid (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 6), Hamish (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 3).
  - Time off put on the rota: Idris (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r596: |-
  Belmarrow Hotels, whose buyer is Tessa Quarrie, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Yvonne keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 2,000; w/c 21 Dec 3,000; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 2,000; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 7 Dec to w/c 14 Dec.
  - Overtime hours given: Anton (w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Noreen (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Idris (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Irene (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3).
  - Time off put on the rota: Priya (w/c 14 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 21 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r597: |-
  Corrinvale Hotels, whose buyer is Stefan Orrell, asked for 3,150 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Greta plans the baking, Renata keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,150; w/c 7 Dec 3,150; w/c 14 Dec 2,700; w/c 21 Dec 2,100; 11,100 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,850; w/c 7 Dec 2,550; w/c 14 Dec 2,700; w/c 21 Dec 2,100.
  - Baking ahead for the freezer: w/c 23 Nov 900.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Elspeth (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Nadia (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Keiko (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 21 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r598: |-
  Belmarrow Hotels, whose buyer is Colette Thorley, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lena keeps the rota, and Callum handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,200; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,200; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 21 Dec to w/c 7 Dec.
  - Overtime hours given: Anton (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Amara (w/c 14 Dec 4; w/c 21 Dec 4), Priya (w/c 7 Dec 6), Yvonne (w/c 7 Dec 2).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r599: |-
  Belmarrow Hotels, whose buyer is Nadia Voskuil, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Marta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,400; w/c 21 Dec 2,800; 10,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: Bruno (w/c 23 Nov 2; w/c 30 Nov 2; w/c 7 Dec 5; w/c 14 Dec 2), Marcus (w/c 7 Dec 1).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r600: |-
  Elverley Hotels, whose buyer is Gareth Yarrowby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Maeve keeps the rota, and Mateo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,600; w/c 14 Dec 2,600; w/c 21 Dec 2,800; 10,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,600; w/c 7 Dec 2,600; w/c 14 Dec 2,600; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: Renata (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r601: |-
  Ashgrave Hotels, whose buyer is Yusuf Carmody, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Odile keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 3,250; w/c 14 Dec 3,000; w/c 21 Dec 2,500; 11,250 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Stefan (w/c 30 Nov 5; w/c 7 Dec 6; w/c 21 Dec 5), Maeve (w/c 7 Dec 5).
  - Time off put on the rota: Daniel (w/c 7 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r602: |-
  Ashgrave Hotels, whose buyer is Anton Lomond, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Maeve plans the baking, Simone keeps the rota, and Casper handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 2,200; w/c 14 Dec 1,600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r603: |-
  Ashgrave Hotels, whose buyer is Kenji Maddern, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Keiko keeps the rota, and Bruno handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,550; w/c 14 Dec 3,000; w/c 21 Dec 2,400; 10,950 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 750; w/c 14 Dec 3,000; w/c 21 Dec 900.
  - Baking ahead for the freezer: w/c 23 Nov 1,800; w/c 14 Dec 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: Eamon (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5), Lucas (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3), Elspeth (w/c 30 Nov 4; w/c 7 Dec 2; w/c 14 Dec 4), Farid (w/c 30 Nov 4; w/c 14 Dec 6).
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r604: |-
  Ashgrave Hotels, whose buyer is Marcus Eskildre, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Nadia keeps the rota, and Declan handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,200; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 7 Dec 200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: Idris (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Emeka (w/c 7 Dec 1; w/c 14 Dec 7; w/c 21 Dec 7), Yvonne (w/c 14 Dec 4; w/c 21 Dec 2).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r605: |-
  Ashgrave Hotels, whose buyer is Anton Belcourt, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lucia keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 1,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4), Nadia (w/c 30 Nov 5; w/c 7 Dec 3), Ingrid (w/c 30 Nov 3), Keiko (w/c 30 Nov 5).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 30 Nov.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r606: |-
  Corrinvale Hotels, whose buyer is Emeka Bashiri, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Leila plans the baking, Anjali keeps the rota, and Anton handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r607: |-
  Ashgrave Hotels, whose buyer is Owen Iwasaro, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Simone keeps the rota, and Tariq handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,250; w/c 7 Dec 3,250; w/c 14 Dec 3,250; w/c 21 Dec 3,250; 13,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,750; w/c 7 Dec 750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Piers (w/c 30 Nov 7; w/c 7 Dec 7; w/c 21 Dec 7), Ravi (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 5), Farid (w/c 30 Nov 6; w/c 21 Dec 5), Hamish (w/c 30 Nov 4; w/c 7 Dec 7).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 24 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 7 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r608: |-
  Belmarrow Hotels, whose buyer is Marta Costanel, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Tessa plans the baking, Lucia keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,000; w/c 7 Dec 2,250; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 9,750 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,000; w/c 7 Dec 2,250; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Bianca (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marcus (w/c 30 Nov 3; w/c 14 Dec 3; w/c 21 Dec 3), Felix (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 3), Noreen (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: Marcus (w/c 7 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 30 Nov.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r609: |-
  Duncrest Hotels, whose buyer is Noreen Rennock, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Anjali plans the baking, Elspeth keeps the rota, and Kenji handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,000; w/c 7 Dec 2,500; w/c 14 Dec 2,000; w/c 21 Dec 2,250; 8,750 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,000; w/c 7 Dec 2,500; w/c 14 Dec 1,750; w/c 21 Dec 2,250.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: Saskia (w/c 30 Nov 6; w/c 7 Dec 6; w/c 21 Dec 6), Irene (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 3; w/c 21 Dec 4), Joel (w/c 30 Nov 4; w/c 7 Dec 4; w/c 21 Dec 4), Bruno (w/c 30 Nov 6; w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: Saskia (w/c 14 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r610: |-
  Duncrest Hotels, whose buyer is Maeve Bashiri, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lena plans the baking, Renata keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 1,500; w/c 14 Dec 2,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r611: |-
  Duncrest Hotels, whose buyer is Callum Iwasaro, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Colette plans the baking, Lena keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,400; w/c 14 Dec 3,000; w/c 21 Dec 1,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,650; w/c 30 Nov 300; w/c 14 Dec 450.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marta (w/c 30 Nov 4; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Daniel (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Nikhil (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 5).
  - Time off put on the rota: Tessa (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r612: |-
  Duncrest Hotels, whose buyer is Tomas Sorabel, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lucia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: w/c 30 Nov 1,750; w/c 7 Dec 1,750.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Tariq (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Marta (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 1; w/c 21 Dec 3), Zofia (w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r613: |-
  Duncrest Hotels, whose buyer is Yusuf Fontaby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lena keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,600; w/c 7 Dec 2,200; w/c 14 Dec 2,600; w/c 21 Dec 2,600; 10,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r614: |-
  Duncrest Hotels, whose buyer is Greta Orrell, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Simone plans the baking, Leila keeps the rota, and Felix handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,600; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 1,300; w/c 14 Dec 3,200; w/c 21 Dec 2,000.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 500; w/c 14 Dec 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Maeve (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Callum (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Casper (w/c 30 Nov 5; w/c 14 Dec 5; w/c 21 Dec 1), Thandi (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: Casper (w/c 7 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r615: |-
  Elverley Hotels, whose buyer is Thandi Prescoe, asked for 3,100 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lucia plans the baking, Imogen keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,100; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 3,100; 12,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 600; w/c 7 Dec 500; w/c 14 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Tariq (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Odile (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Tomas (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Leila (w/c 7 Dec 4; w/c 14 Dec 4).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r616: |-
  Corrinvale Hotels, whose buyer is Tariq Umbers, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Bianca plans the baking, Zofia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 3,200; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 1,600; w/c 14 Dec 3,200; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 800.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Idris (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r617: |-
  Belmarrow Hotels, whose buyer is Farid Trelawn, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Farah keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 2,250; w/c 14 Dec 2,250; w/c 21 Dec 2,750; 9,750 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 750; w/c 14 Dec 2,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 2,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: Tariq (w/c 23 Nov 3; w/c 30 Nov 3; w/c 7 Dec 4; w/c 14 Dec 5), Anton (w/c 14 Dec 3).
  - Time off put on the rota: Joel (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r618: |-
  Ashgrave Hotels, whose buyer is Anjali Gilchrest, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Keiko keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 2,250; w/c 14 Dec 2,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 500; w/c 30 Nov 500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Idris (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Owen (w/c 30 Nov 5; w/c 14 Dec 5), Piers (w/c 30 Nov 5; w/c 7 Dec 6; w/c 14 Dec 6), Tariq (w/c 7 Dec 5; w/c 14 Dec 4).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 7 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r619: |-
  Ashgrave Hotels, whose buyer is Casper Eskildre, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Odile plans the baking, Greta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,400; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r620: |-
  Belmarrow Hotels, whose buyer is Tessa Quarrie, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Yvonne keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 2,000; w/c 21 Dec 3,000; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 3,000; w/c 14 Dec 800; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 300.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 7 Dec to w/c 14 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Priya (w/c 14 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r621: |-
  Corrinvale Hotels, whose buyer is Stefan Orrell, asked for 3,150 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Greta plans the baking, Renata keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,850; w/c 7 Dec 3,000; w/c 14 Dec 2,400; w/c 21 Dec 2,100; 10,350 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,850; w/c 7 Dec 3,000; w/c 14 Dec 2,400; w/c 21 Dec 2,100.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Elspeth (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Nadia (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Keiko (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 21 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r622: |-
  Belmarrow Hotels, whose buyer is Colette Thorley, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lena keeps the rota, and Callum handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,200; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 1,000; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 21 Dec to w/c 7 Dec.
  - Overtime hours given: Anton (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Amara (w/c 14 Dec 4; w/c 21 Dec 4), Priya (w/c 7 Dec 6), Yvonne (w/c 7 Dec 2).
  - Time off put on the rota: Amara (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r623: |-
  Belmarrow Hotels, whose buyer is Nadia Voskuil, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Marta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,600; w/c 7 Dec 2,400; w/c 14 Dec 2,000; w/c 21 Dec 2,800; 9,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Bruno (w/c 23 Nov 2; w/c 30 Nov 2; w/c 7 Dec 5; w/c 14 Dec 2), Marcus (w/c 7 Dec 1).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r624: |-
  Elverley Hotels, whose buyer is Gareth Yarrowby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Maeve keeps the rota, and Mateo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,600; w/c 7 Dec 2,600; w/c 14 Dec 2,800; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Colette (w/c 30 Nov 2; w/c 7 Dec 2; w/c 14 Dec 6; w/c 21 Dec 7), Lucas (w/c 21 Dec 4), Nadia (w/c 21 Dec 3).
  - Time off put on the rota: Renata (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r625: |-
  Ashgrave Hotels, whose buyer is Yusuf Carmody, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Odile keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,250; w/c 7 Dec 3,250; w/c 14 Dec 3,250; w/c 21 Dec 3,250; 13,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 2,500; w/c 14 Dec 3,250; w/c 21 Dec 3,250.
  - Baking ahead for the freezer: w/c 23 Nov 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 23 Nov.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Stefan (w/c 30 Nov 5; w/c 7 Dec 6; w/c 21 Dec 5), Maeve (w/c 7 Dec 5).
  - Time off put on the rota: Daniel (w/c 7 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r626: |-
  Ashgrave Hotels, whose buyer is Anton Lomond, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Maeve plans the baking, Simone keeps the rota, and Casper handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 2,200; w/c 14 Dec 1,600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: Marta (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Saskia (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Callum (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 2), Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r627: |-
  Ashgrave Hotels, whose buyer is Kenji Maddern, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Keiko keeps the rota, and Bruno handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,100; w/c 14 Dec 2,850; w/c 21 Dec 1,950; 9,900 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,100; w/c 14 Dec 2,850; w/c 21 Dec 1,950.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: Eamon (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5), Lucas (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3), Elspeth (w/c 30 Nov 4; w/c 7 Dec 2; w/c 14 Dec 4), Farid (w/c 30 Nov 4; w/c 14 Dec 6).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r628: |-
  Ashgrave Hotels, whose buyer is Marcus Eskildre, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Nadia keeps the rota, and Declan handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,000; w/c 7 Dec 2,600; w/c 14 Dec 2,000; w/c 21 Dec 2,000; 8,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Idris (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Emeka (w/c 7 Dec 1; w/c 14 Dec 7; w/c 21 Dec 7), Yvonne (w/c 14 Dec 4; w/c 21 Dec 2).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r629: |-
  Ashgrave Hotels, whose buyer is Anton Belcourt, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lucia keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 1,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4), Nadia (w/c 30 Nov 5; w/c 7 Dec 3), Ingrid (w/c 30 Nov 3), Keiko (w/c 30 Nov 5).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r630: |-
  Corrinvale Hotels, whose buyer is Emeka Bashiri, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Leila plans the baking, Anjali keeps the rota, and Anton handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 100; w/c 7 Dec 400.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Farah (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Maeve (w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Amara (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Bruno (w/c 7 Dec 7; w/c 21 Dec 7).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r631: |-
  Ashgrave Hotels, whose buyer is Owen Iwasaro, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Simone keeps the rota, and Tariq handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,250; w/c 7 Dec 3,250; w/c 14 Dec 3,250; w/c 21 Dec 3,250; 13,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Piers (w/c 30 Nov 7; w/c 7 Dec 7; w/c 21 Dec 7), Ravi (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 5), Farid (w/c 30 Nov 6; w/c 21 Dec 5), Hamish (w/c 30 Nov 4; w/c 7 Dec 7).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r632: |-
  Belmarrow Hotels, whose buyer is Marta Costanel, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Tessa plans the baking, Lucia keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Bianca (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marcus (w/c 30 Nov 3; w/c 14 Dec 3; w/c 21 Dec 3), Felix (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 3), Noreen (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: Marcus (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r633: |-
  Duncrest Hotels, whose buyer is Noreen Rennock, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Anjali plans the baking, Elspeth keeps the rota, and Kenji handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: Saskia (w/c 30 Nov 6; w/c 7 Dec 6; w/c 21 Dec 6), Irene (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 3; w/c 21 Dec 4), Joel (w/c 30 Nov 4; w/c 7 Dec 4; w/c 21 Dec 4), Bruno (w/c 30 Nov 6; w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 30 Nov.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r634: |-
  Duncrest Hotels, whose buyer is Maeve Bashiri, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lena plans the baking, Renata keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,000; w/c 7 Dec 1,750; w/c 14 Dec 2,000; w/c 21 Dec 2,750; 8,500 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,000; w/c 7 Dec 1,500; w/c 14 Dec 2,000; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: Saskia (w/c 23 Nov 2; w/c 30 Nov 3; w/c 14 Dec 3), Greta (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 5), Nikhil (w/c 30 Nov 2; w/c 14 Dec 2), Eamon (w/c 30 Nov 2; w/c 14 Dec 2).
  - Time off put on the rota: Saskia (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r635: |-
  Duncrest Hotels, whose buyer is Callum Iwasaro, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Colette plans the baking, Lena keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,850; w/c 7 Dec 3,000; w/c 14 Dec 2,700; w/c 21 Dec 2,850; 11,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,850; w/c 7 Dec 2,400; w/c 14 Dec 2,700; w/c 21 Dec 1,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,650; w/c 30 Nov 300; w/c 14 Dec 450.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marta (w/c 30 Nov 4; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Daniel (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Nikhil (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 5).
  - Time off put on the rota: Tessa (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r636: |-
  Duncrest Hotels, whose buyer is Tomas Sorabel, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lucia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Tariq (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Marta (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 1; w/c 21 Dec 3), Zofia (w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: Marcus (w/c 14 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r637: |-
  Duncrest Hotels, whose buyer is Yusuf Fontaby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lena keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Noreen (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Hamish (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 4), Dmitri (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 2), Bianca (w/c 30 Nov 7; w/c 7 Dec 4).
  - Time off put on the rota: Hamish (w/c 14 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r638: |-
  Duncrest Hotels, whose buyer is Greta Orrell, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Simone plans the baking, Leila keeps the rota, and Felix handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,900; w/c 7 Dec 2,500; w/c 14 Dec 3,200; w/c 21 Dec 3,100.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Maeve (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Callum (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Casper (w/c 30 Nov 5; w/c 14 Dec 5; w/c 21 Dec 1), Thandi (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r639: |-
  Elverley Hotels, whose buyer is Thandi Prescoe, asked for 3,100 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lucia plans the baking, Imogen keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: The order was turned down, and the buyer acknowledged it.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Leila (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r640: |-
  Corrinvale Hotels, whose buyer is Tariq Umbers, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Bianca plans the baking, Zofia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r641: |-
  Belmarrow Hotels, whose buyer is Farid Trelawn, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Farah keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 2,750; w/c 14 Dec 2,000; w/c 21 Dec 2,750; 10,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 750; w/c 14 Dec 2,000; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 2,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Joel (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r642: |-
  Ashgrave Hotels, whose buyer is Anjali Gilchrest, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Keiko keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 2,250; w/c 14 Dec 2,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 500; w/c 30 Nov 500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Idris (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Owen (w/c 30 Nov 5; w/c 14 Dec 5), Piers (w/c 30 Nov 5; w/c 7 Dec 6; w/c 14 Dec 6), Tariq (w/c 7 Dec 5; w/c 14 Dec 4).
  - Time off put on the rota: Owen (w/c 7 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r643: |-
  Ashgrave Hotels, whose buyer is Casper Eskildre, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Odile plans the baking, Greta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,600; w/c 14 Dec 2,800; w/c 21 Dec 3,000; 11,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r644: |-
  Belmarrow Hotels, whose buyer is Tessa Quarrie, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Yvonne keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,700; w/c 7 Dec 3,000; w/c 14 Dec 1,800; w/c 21 Dec 2,600; 10,100 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 3,000; w/c 14 Dec 800; w/c 21 Dec 2,600.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 300.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 7 Dec to w/c 14 Dec.
  - Overtime hours given: Anton (w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Noreen (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Idris (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Irene (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3).
  - Time off put on the rota: Priya (w/c 14 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 21 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r645: |-
  Corrinvale Hotels, whose buyer is Stefan Orrell, asked for 3,150 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Greta plans the baking, Renata keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,150; w/c 7 Dec 3,150; w/c 14 Dec 2,700; w/c 21 Dec 2,100; 11,100 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r646: |-
  Belmarrow Hotels, whose buyer is Colette Thorley, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lena keeps the rota, and Callum handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,400; w/c 7 Dec 2,200; w/c 14 Dec 2,200; w/c 21 Dec 2,000; 8,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 1,000; w/c 14 Dec 2,200; w/c 21 Dec 2,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 21 Dec to w/c 7 Dec.
  - Overtime hours given: Anton (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Amara (w/c 14 Dec 4; w/c 21 Dec 4), Priya (w/c 7 Dec 6), Yvonne (w/c 7 Dec 2).
  - Time off put on the rota: Amara (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r647: |-
  Belmarrow Hotels, whose buyer is Nadia Voskuil, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Marta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,600; w/c 7 Dec 2,600; w/c 14 Dec 2,600; w/c 21 Dec 2,800; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,000; w/c 7 Dec 2,600; w/c 14 Dec 1,600; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: Bruno (w/c 23 Nov 2; w/c 30 Nov 2; w/c 7 Dec 5; w/c 14 Dec 2), Marcus (w/c 7 Dec 1).
  - Time off put on the rota: Maeve (w/c 14 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r648: |-
  Elverley Hotels, whose buyer is Gareth Yarrowby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Maeve keeps the rota, and Mateo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: Renata (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r649: |-
  Ashgrave Hotels, whose buyer is Yusuf Carmody, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Odile keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,250; w/c 7 Dec 2,500; w/c 14 Dec 3,250; w/c 21 Dec 2,750; 11,750 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 2,500; w/c 14 Dec 3,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 23 Nov.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Stefan (w/c 30 Nov 5; w/c 7 Dec 6; w/c 21 Dec 5), Maeve (w/c 7 Dec 5).
  - Time off put on the rota: Daniel (w/c 7 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r650: |-
  Ashgrave Hotels, whose buyer is Anton Lomond, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Maeve plans the baking, Simone keeps the rota, and Casper handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: w/c 30 Nov 2,800; w/c 7 Dec 2,800.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Fiona (w/c 21 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r651: |-
  Ashgrave Hotels, whose buyer is Kenji Maddern, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Keiko keeps the rota, and Bruno handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 1,950; w/c 14 Dec 3,000; w/c 21 Dec 2,100; 10,050 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 1,950; w/c 14 Dec 3,000; w/c 21 Dec 2,100.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r652: |-
  Ashgrave Hotels, whose buyer is Marcus Eskildre, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Nadia keeps the rota, and Declan handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,200; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 1,400.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 7 Dec 200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: Idris (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Emeka (w/c 7 Dec 1; w/c 14 Dec 7; w/c 21 Dec 7), Yvonne (w/c 14 Dec 4; w/c 21 Dec 2).
  - Time off put on the rota: Odile (w/c 21 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r653: |-
  Ashgrave Hotels, whose buyer is Anton Belcourt, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lucia keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 1,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Kenji (w/c 30 Nov 4; w/c 7 Dec 4), Nadia (w/c 30 Nov 5; w/c 7 Dec 3), Ingrid (w/c 30 Nov 3), Keiko (w/c 30 Nov 5).
  - Time off put on the rota: Ingrid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r654: |-
  Corrinvale Hotels, whose buyer is Emeka Bashiri, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Leila plans the baking, Anjali keeps the rota, and Anton handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,100; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 100; w/c 7 Dec 400.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: Bruno (w/c 14 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r655: |-
  Ashgrave Hotels, whose buyer is Owen Iwasaro, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Simone keeps the rota, and Tariq handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,250; w/c 7 Dec 3,250; w/c 14 Dec 3,250; w/c 21 Dec 3,250; 13,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 3,250; w/c 14 Dec 1,750; w/c 21 Dec 3,250.
  - Baking ahead for the freezer: w/c 23 Nov 1,750; w/c 7 Dec 750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: None.
  - Overtime hours given: Piers (w/c 30 Nov 7; w/c 7 Dec 7; w/c 21 Dec 7), Ravi (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 5), Farid (w/c 30 Nov 6; w/c 21 Dec 5), Hamish (w/c 30 Nov 4; w/c 7 Dec 7).
  - Time off put on the rota: Farid (w/c 7 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r656: |-
  Belmarrow Hotels, whose buyer is Marta Costanel, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Tessa plans the baking, Lucia keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 1,750; w/c 14 Dec 2,750; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,250; w/c 30 Nov 250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Bianca (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marcus (w/c 30 Nov 3; w/c 14 Dec 3; w/c 21 Dec 3), Felix (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 3), Noreen (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r657: |-
  Duncrest Hotels, whose buyer is Noreen Rennock, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Anjali plans the baking, Elspeth keeps the rota, and Kenji handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,750; w/c 14 Dec 1,750; w/c 21 Dec 2,500.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: None.
  - Overtime hours given: Saskia (w/c 30 Nov 6; w/c 7 Dec 6; w/c 21 Dec 6), Irene (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 3; w/c 21 Dec 4), Joel (w/c 30 Nov 4; w/c 7 Dec 4; w/c 21 Dec 4), Bruno (w/c 30 Nov 6; w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 30 Nov.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r658: |-
  Duncrest Hotels, whose buyer is Maeve Bashiri, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lena plans the baking, Renata keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Saskia (w/c 23 Nov 2; w/c 30 Nov 3; w/c 14 Dec 3), Greta (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 5), Nikhil (w/c 30 Nov 2; w/c 14 Dec 2), Eamon (w/c 30 Nov 2; w/c 14 Dec 2).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r659: |-
  Duncrest Hotels, whose buyer is Callum Iwasaro, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Colette plans the baking, Lena keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,400; w/c 14 Dec 3,000; w/c 21 Dec 1,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,650; w/c 30 Nov 300; w/c 14 Dec 450.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Marta (w/c 30 Nov 4; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Daniel (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Nikhil (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 5).
  - Time off put on the rota: Tessa (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r660: |-
  Duncrest Hotels, whose buyer is Tomas Sorabel, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lucia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 2,500; w/c 14 Dec 2,000; w/c 21 Dec 2,500.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Tariq (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Marta (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 1; w/c 21 Dec 3), Zofia (w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r661: |-
  Duncrest Hotels, whose buyer is Yusuf Fontaby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lena keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,600; w/c 14 Dec 1,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Noreen (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Hamish (w/c 30 Nov 5; w/c 7 Dec 5; w/c 21 Dec 4), Dmitri (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 2), Bianca (w/c 30 Nov 7; w/c 7 Dec 4).
  - Time off put on the rota: Hamish (w/c 14 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r662: |-
  Duncrest Hotels, whose buyer is Greta Orrell, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Simone plans the baking, Leila keeps the rota, and Felix handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,600; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 1,300; w/c 14 Dec 3,200; w/c 21 Dec 2,000.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 500; w/c 14 Dec 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Maeve (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Callum (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Casper (w/c 30 Nov 5; w/c 14 Dec 5; w/c 21 Dec 1), Thandi (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: Casper (w/c 7 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r663: |-
  Elverley Hotels, whose buyer is Thandi Prescoe, asked for 3,100 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lucia plans the baking, Imogen keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,100; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 3,100; 12,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 600; w/c 7 Dec 500; w/c 14 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r664: |-
  Corrinvale Hotels, whose buyer is Tariq Umbers, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Bianca plans the baking, Zofia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 3,200; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 14 Dec 3), Irene (w/c 30 Nov 1; w/c 7 Dec 4; w/c 14 Dec 4), Greta (w/c 7 Dec 5; w/c 14 Dec 5), Amara (w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: Idris (w/c 7 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r665: |-
  Belmarrow Hotels, whose buyer is Farid Trelawn, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Farah keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 750; w/c 14 Dec 2,500; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 2,250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: Tariq (w/c 23 Nov 3; w/c 30 Nov 3; w/c 7 Dec 4; w/c 14 Dec 5), Anton (w/c 14 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r666: |-
  Ashgrave Hotels, whose buyer is Anjali Gilchrest, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Keiko keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 2,250; w/c 14 Dec 2,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 500; w/c 30 Nov 500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r667: |-
  Ashgrave Hotels, whose buyer is Casper Eskildre, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Odile plans the baking, Greta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 3,200; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 3,200; w/c 14 Dec 2,200; w/c 21 Dec 3,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Keiko (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Declan (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Farid (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 6), Hamish (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r668: |-
  Belmarrow Hotels, whose buyer is Tessa Quarrie, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Yvonne keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 2,000; w/c 21 Dec 3,000; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 3,000; w/c 14 Dec 800; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 300.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 7 Dec to w/c 14 Dec.
  - Overtime hours given: Anton (w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Noreen (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Idris (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Irene (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3).
  - Time off put on the rota: Priya (w/c 14 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 21 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r669: |-
  Corrinvale Hotels, whose buyer is Stefan Orrell, asked for 3,150 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Greta plans the baking, Renata keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: w/c 30 Nov 3,150; w/c 7 Dec 3,150.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,850; w/c 7 Dec 2,550; w/c 14 Dec 2,700; w/c 21 Dec 2,100.
  - Baking ahead for the freezer: w/c 23 Nov 900.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 21 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r670: |-
  Belmarrow Hotels, whose buyer is Colette Thorley, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lena keeps the rota, and Callum handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,400; w/c 7 Dec 1,800; w/c 14 Dec 2,600; w/c 21 Dec 2,000; 8,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 21 Dec to w/c 7 Dec.
  - Overtime hours given: Anton (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Amara (w/c 14 Dec 4; w/c 21 Dec 4), Priya (w/c 7 Dec 6), Yvonne (w/c 7 Dec 2).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r801: |-
  Duncrest Hotels, whose buyer is Noreen Rennock, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Anjali plans the baking, Elspeth keeps the rota, and Kenji handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,750; w/c 14 Dec 1,750; w/c 21 Dec 2,500.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: Saskia (w/c 30 Nov 6; w/c 7 Dec 6; w/c 21 Dec 6), Irene (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 3; w/c 21 Dec 4), Joel (w/c 30 Nov 4; w/c 7 Dec 4; w/c 21 Dec 4), Bruno (w/c 30 Nov 6; w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: Saskia (w/c 14 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r802: |-
  Duncrest Hotels, whose buyer is Maeve Bashiri, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lena plans the baking, Renata keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: The order was turned down, and the buyer acknowledged it.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r803: |-
  Duncrest Hotels, whose buyer is Callum Iwasaro, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Colette plans the baking, Lena keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,850; w/c 7 Dec 2,850; w/c 14 Dec 2,850; w/c 21 Dec 2,400; 10,950 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,850; w/c 7 Dec 2,400; w/c 14 Dec 2,850; w/c 21 Dec 1,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,650; w/c 30 Nov 300; w/c 14 Dec 450.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: Tessa (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r804: |-
  Duncrest Hotels, whose buyer is Tomas Sorabel, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lucia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Tariq (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Marta (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 1; w/c 21 Dec 3), Zofia (w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r805: |-
  Duncrest Hotels, whose buyer is Yusuf Fontaby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lena keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Hamish (w/c 14 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r806: |-
  Duncrest Hotels, whose buyer is Greta Orrell, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Simone plans the baking, Leila keeps the rota, and Felix handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,300; w/c 14 Dec 3,100; w/c 21 Dec 3,100; 11,500 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 500; w/c 14 Dec 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Maeve (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Callum (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Casper (w/c 30 Nov 5; w/c 14 Dec 5; w/c 21 Dec 1), Thandi (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r807: |-
  Elverley Hotels, whose buyer is Thandi Prescoe, asked for 3,100 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lucia plans the baking, Imogen keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,100; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 3,100; 12,400 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,100; w/c 7 Dec 3,100; w/c 14 Dec 3,100; w/c 21 Dec 3,100.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Tariq (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Odile (w/c 30 Nov 3; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Tomas (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Leila (w/c 7 Dec 4; w/c 14 Dec 4).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r808: |-
  Corrinvale Hotels, whose buyer is Tariq Umbers, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Bianca plans the baking, Zofia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 3,200; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 1,600; w/c 14 Dec 3,200; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 800.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 14 Dec 3), Irene (w/c 30 Nov 1; w/c 7 Dec 4; w/c 14 Dec 4), Greta (w/c 7 Dec 5; w/c 14 Dec 5), Amara (w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: Idris (w/c 7 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r809: |-
  Belmarrow Hotels, whose buyer is Farid Trelawn, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Farah keeps the rota, and Tomas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: Tariq (w/c 23 Nov 3; w/c 30 Nov 3; w/c 7 Dec 4; w/c 14 Dec 5), Anton (w/c 14 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r810: |-
  Ashgrave Hotels, whose buyer is Anjali Gilchrest, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Keiko keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Idris (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Owen (w/c 30 Nov 5; w/c 14 Dec 5), Piers (w/c 30 Nov 5; w/c 7 Dec 6; w/c 14 Dec 6), Tariq (w/c 7 Dec 5; w/c 14 Dec 4).
  - Time off put on the rota: Owen (w/c 7 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r811: |-
  Ashgrave Hotels, whose buyer is Casper Eskildre, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Odile plans the baking, Greta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: w/c 30 Nov 3,200; w/c 7 Dec 3,200.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r812: |-
  Belmarrow Hotels, whose buyer is Tessa Quarrie, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Yvonne keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 2,000; w/c 21 Dec 3,000; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 3,000; w/c 14 Dec 800; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 300.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 7 Dec to w/c 14 Dec.
  - Overtime hours given: Anton (w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Noreen (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Idris (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Irene (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 21 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r813: |-
  Corrinvale Hotels, whose buyer is Stefan Orrell, asked for 3,150 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Greta plans the baking, Renata keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,150; w/c 7 Dec 3,150; w/c 14 Dec 2,700; w/c 21 Dec 2,100; 11,100 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 900.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Elspeth (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Nadia (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Keiko (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: Elspeth (w/c 21 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r814: |-
  Belmarrow Hotels, whose buyer is Colette Thorley, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lena keeps the rota, and Callum handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,200; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 10,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 1,000; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: Anton (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Amara (w/c 14 Dec 4; w/c 21 Dec 4), Priya (w/c 7 Dec 6), Yvonne (w/c 7 Dec 2).
  - Time off put on the rota: Amara (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r815: |-
  Belmarrow Hotels, whose buyer is Nadia Voskuil, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Marta keeps the rota, and Gareth handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,000; w/c 7 Dec 2,800; w/c 14 Dec 1,600; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 2,000.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 14 Dec.
  - Overtime hours given: Bruno (w/c 23 Nov 2; w/c 30 Nov 2; w/c 7 Dec 5; w/c 14 Dec 2), Marcus (w/c 7 Dec 1).
  - Time off put on the rota: Maeve (w/c 14 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r816: |-
  Elverley Hotels, whose buyer is Gareth Yarrowby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Maeve keeps the rota, and Mateo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: Renata (w/c 21 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r817: |-
  Ashgrave Hotels, whose buyer is Yusuf Carmody, asked for 3,250 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Ingrid plans the baking, Odile keeps the rota, and Hugo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 2,250; w/c 14 Dec 3,250; w/c 21 Dec 2,250; 10,250 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,500; w/c 7 Dec 2,250; w/c 14 Dec 3,250; w/c 21 Dec 2,250.
  - Baking ahead for the freezer: w/c 23 Nov 1,500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 21 Dec to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 20 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r818: |-
  Ashgrave Hotels, whose buyer is Anton Lomond, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Maeve plans the baking, Simone keeps the rota, and Casper handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,600; w/c 7 Dec 2,600; w/c 14 Dec 2,400; w/c 21 Dec 2,500; 10,100 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 2,200; w/c 14 Dec 1,600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: Marta (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Saskia (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Callum (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 2), Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: Fiona (w/c 21 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r819: |-
  Ashgrave Hotels, whose buyer is Kenji Maddern, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Nadia plans the baking, Keiko keeps the rota, and Bruno handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 2,550; w/c 14 Dec 3,000; w/c 21 Dec 2,400; 10,950 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,000; w/c 7 Dec 2,550; w/c 14 Dec 3,000; w/c 21 Dec 2,400.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: Eamon (w/c 30 Nov 5; w/c 7 Dec 5; w/c 14 Dec 5), Lucas (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3), Elspeth (w/c 30 Nov 4; w/c 7 Dec 2; w/c 14 Dec 4), Farid (w/c 30 Nov 4; w/c 14 Dec 6).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r820: |-
  Ashgrave Hotels, whose buyer is Marcus Eskildre, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Nadia keeps the rota, and Declan handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,600; w/c 7 Dec 2,600; w/c 14 Dec 2,800; w/c 21 Dec 1,600; 9,600 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,400; w/c 7 Dec 2,600; w/c 14 Dec 2,800; w/c 21 Dec 1,400.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 7 Dec 200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: Odile (w/c 21 Dec).
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r822: |-
  Corrinvale Hotels, whose buyer is Emeka Bashiri, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Leila plans the baking, Anjali keeps the rota, and Anton handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: The order was turned down, and the buyer acknowledged it.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Bruno (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r824: |-
  Belmarrow Hotels, whose buyer is Marta Costanel, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Tessa plans the baking, Lucia keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,250; w/c 30 Nov 250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: Marcus (w/c 7 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 30 Nov.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r826: |-
  Duncrest Hotels, whose buyer is Maeve Bashiri, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lena plans the baking, Renata keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 1,500; w/c 14 Dec 2,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: Saskia (w/c 23 Nov 2; w/c 30 Nov 3; w/c 14 Dec 3), Greta (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 5), Nikhil (w/c 30 Nov 2; w/c 14 Dec 2), Eamon (w/c 30 Nov 2; w/c 14 Dec 2).
  - Time off put on the rota: Saskia (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r828: |-
  Duncrest Hotels, whose buyer is Tomas Sorabel, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lucia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 2,500; w/c 14 Dec 2,000; w/c 21 Dec 2,500.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Tariq (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Marta (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 1; w/c 21 Dec 3), Zofia (w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: Marcus (w/c 14 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r830: |-
  Duncrest Hotels, whose buyer is Greta Orrell, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Simone plans the baking, Leila keeps the rota, and Felix handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,600; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 1,300; w/c 14 Dec 3,200; w/c 21 Dec 2,000.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 500; w/c 14 Dec 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Maeve (w/c 30 Nov 7; w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Callum (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Casper (w/c 30 Nov 5; w/c 14 Dec 5; w/c 21 Dec 1), Thandi (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: Casper (w/c 7 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r832: |-
  Corrinvale Hotels, whose buyer is Tariq Umbers, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Bianca plans the baking, Zofia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,800; w/c 14 Dec 3,200; w/c 21 Dec 3,000; 12,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 3,200; w/c 7 Dec 1,600; w/c 14 Dec 3,200; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 800.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 14 Dec 3), Irene (w/c 30 Nov 1; w/c 7 Dec 4; w/c 14 Dec 4), Greta (w/c 7 Dec 5; w/c 14 Dec 5), Amara (w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: Idris (w/c 7 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 12 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r834: |-
  Ashgrave Hotels, whose buyer is Anjali Gilchrest, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Keiko keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,750; w/c 7 Dec 2,250; w/c 14 Dec 2,250; w/c 21 Dec 2,750.
  - Baking ahead for the freezer: w/c 23 Nov 500; w/c 30 Nov 500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: Idris (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4), Owen (w/c 30 Nov 5; w/c 14 Dec 5), Piers (w/c 30 Nov 5; w/c 7 Dec 6; w/c 14 Dec 6), Tariq (w/c 7 Dec 5; w/c 14 Dec 4).
  - Time off put on the rota: Owen (w/c 7 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 7 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 7 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r836: |-
  Belmarrow Hotels, whose buyer is Tessa Quarrie, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Yvonne keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 2,000; w/c 21 Dec 3,000; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 3,000; w/c 14 Dec 800; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 300.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 7 Dec to w/c 14 Dec.
  - Overtime hours given: Anton (w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Noreen (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Idris (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Irene (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3).
  - Time off put on the rota: Priya (w/c 14 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 21 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r838: |-
  Belmarrow Hotels, whose buyer is Colette Thorley, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lena keeps the rota, and Callum handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 1,000; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 21 Dec to w/c 7 Dec.
  - Overtime hours given: Anton (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Amara (w/c 14 Dec 4; w/c 21 Dec 4), Priya (w/c 7 Dec 6), Yvonne (w/c 7 Dec 2).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r840: |-
  Elverley Hotels, whose buyer is Gareth Yarrowby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Maeve keeps the rota, and Mateo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,600; w/c 7 Dec 2,600; w/c 14 Dec 2,800; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Colette (w/c 30 Nov 2; w/c 7 Dec 2; w/c 14 Dec 6; w/c 21 Dec 7), Lucas (w/c 21 Dec 4), Nadia (w/c 21 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r842: |-
  Ashgrave Hotels, whose buyer is Anton Lomond, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Maeve plans the baking, Simone keeps the rota, and Casper handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 2,200; w/c 14 Dec 1,600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: Marta (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Saskia (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Callum (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 2), Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: Fiona (w/c 21 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r844: |-
  Ashgrave Hotels, whose buyer is Marcus Eskildre, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Nadia keeps the rota, and Declan handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,600; w/c 14 Dec 2,000; w/c 21 Dec 1,400; 8,800 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: Idris (w/c 30 Nov 2; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Ingrid (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Emeka (w/c 7 Dec 1; w/c 14 Dec 7; w/c 21 Dec 7), Yvonne (w/c 14 Dec 4; w/c 21 Dec 2).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r846: |-
  Corrinvale Hotels, whose buyer is Emeka Bashiri, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Leila plans the baking, Anjali keeps the rota, and Anton handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 100; w/c 7 Dec 400.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Farah (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Maeve (w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Amara (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Bruno (w/c 7 Dec 7; w/c 21 Dec 7).
  - Time off put on the rota: Bruno (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
r848: |-
  Belmarrow Hotels, whose buyer is Marta Costanel, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Tessa plans the baking, Lucia keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 12,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,250; w/c 30 Nov 250.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 23 Nov.
  - Overtime hours given: None.
  - Time off put on the rota: Marcus (w/c 7 Dec).
  - New answer from the agency: It has a temp for 24 hours in w/c 30 Nov.
  - Agency temp booked: Yes, a temp for 24 hours in w/c 30 Nov.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r850: |-
  Duncrest Hotels, whose buyer is Maeve Bashiri, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Lena plans the baking, Renata keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 3 racks.
  - Move of the oven service: From w/c 14 Dec to w/c 7 Dec.
  - Overtime hours given: Saskia (w/c 23 Nov 2; w/c 30 Nov 3; w/c 14 Dec 3), Greta (w/c 30 Nov 5; w/c 7 Dec 1; w/c 14 Dec 5), Nikhil (w/c 30 Nov 2; w/c 14 Dec 2), Eamon (w/c 30 Nov 2; w/c 14 Dec 2).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r852: |-
  Duncrest Hotels, whose buyer is Tomas Sorabel, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Elspeth plans the baking, Lucia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,750; w/c 7 Dec 2,750; w/c 14 Dec 2,750; w/c 21 Dec 2,750; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,250; w/c 7 Dec 2,500; w/c 14 Dec 2,000; w/c 21 Dec 2,500.
  - Baking ahead for the freezer: w/c 23 Nov 1,750.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 21 Dec to w/c 14 Dec.
  - Overtime hours given: Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Tariq (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Marta (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 1; w/c 21 Dec 3), Zofia (w/c 7 Dec 5; w/c 21 Dec 5).
  - Time off put on the rota: Marcus (w/c 14 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r854: |-
  Duncrest Hotels, whose buyer is Greta Orrell, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Simone plans the baking, Leila keeps the rota, and Felix handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,200; w/c 7 Dec 2,600; w/c 14 Dec 3,200; w/c 21 Dec 3,200; 12,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r856: |-
  Corrinvale Hotels, whose buyer is Tariq Umbers, asked for 3,200 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Bianca plans the baking, Zofia keeps the rota, and Owen handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,200; w/c 14 Dec 3,000; w/c 21 Dec 3,000; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 1,600; w/c 14 Dec 3,000; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 800.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: Idris (w/c 30 Nov 3; w/c 14 Dec 3), Irene (w/c 30 Nov 1; w/c 7 Dec 4; w/c 14 Dec 4), Greta (w/c 7 Dec 5; w/c 14 Dec 5), Amara (w/c 7 Dec 1; w/c 14 Dec 4).
  - Time off put on the rota: Idris (w/c 7 Dec).
  - New answer from the agency: It has a temp for 12 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r858: |-
  Ashgrave Hotels, whose buyer is Anjali Gilchrest, asked for 2,750 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Keiko keeps the rota, and Farid handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,500; w/c 7 Dec 2,500; w/c 14 Dec 1,750; w/c 21 Dec 2,750; 9,500 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 500; w/c 30 Nov 500.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: None.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: None.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r860: |-
  Belmarrow Hotels, whose buyer is Tessa Quarrie, asked for 3,000 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Yvonne keeps the rota, and Lucas handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 3,000; w/c 7 Dec 3,000; w/c 14 Dec 2,000; w/c 21 Dec 3,000; 11,000 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,700; w/c 7 Dec 3,000; w/c 14 Dec 800; w/c 21 Dec 3,000.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 7 Dec 300.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 7 Dec to w/c 14 Dec.
  - Overtime hours given: Anton (w/c 7 Dec 5; w/c 14 Dec 5; w/c 21 Dec 5), Noreen (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Idris (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3), Irene (w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 24 hours in w/c 21 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r862: |-
  Belmarrow Hotels, whose buyer is Colette Thorley, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Saskia plans the baking, Lena keeps the rota, and Callum handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: w/c 30 Nov 2,800.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 1,000; w/c 14 Dec 2,800; w/c 21 Dec 2,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 21 Dec to w/c 7 Dec.
  - Overtime hours given: Anton (w/c 30 Nov 6; w/c 7 Dec 6; w/c 14 Dec 6; w/c 21 Dec 6), Amara (w/c 14 Dec 4; w/c 21 Dec 4), Priya (w/c 7 Dec 6), Yvonne (w/c 7 Dec 2).
  - Time off put on the rota: Amara (w/c 7 Dec).
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r864: |-
  Elverley Hotels, whose buyer is Gareth Yarrowby, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Thandi plans the baking, Maeve keeps the rota, and Mateo handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,600; w/c 7 Dec 2,600; w/c 14 Dec 2,800; w/c 21 Dec 1,800.
  - Baking ahead for the freezer: w/c 23 Nov 1,200; w/c 14 Dec 200.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 1 rack.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Colette (w/c 30 Nov 2; w/c 7 Dec 2; w/c 14 Dec 6; w/c 21 Dec 7), Lucas (w/c 21 Dec 4), Nadia (w/c 21 Dec 3).
  - Time off put on the rota: None.
  - New answer from the agency: It has nobody free.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r866: |-
  Ashgrave Hotels, whose buyer is Anton Lomond, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Maeve plans the baking, Simone keeps the rota, and Casper handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,400; w/c 7 Dec 2,500; w/c 14 Dec 2,500; w/c 21 Dec 2,800; 10,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: None.
  - Baking ahead for the freezer: w/c 23 Nov 2,200; w/c 14 Dec 1,600.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 14 Dec to w/c 21 Dec.
  - Overtime hours given: Marta (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Saskia (w/c 30 Nov 4; w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Callum (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3; w/c 21 Dec 2), Fiona (w/c 30 Nov 3; w/c 7 Dec 3; w/c 14 Dec 3).
  - Time off put on the rota: Fiona (w/c 21 Dec).
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: None.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: w/c 30 Nov; w/c 7 Dec; w/c 14 Dec; w/c 21 Dec.
r868: |-
  Ashgrave Hotels, whose buyer is Marcus Eskildre, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Fiona plans the baking, Nadia keeps the rota, and Declan handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: None.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: None.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: None.
  - Move of the oven service: From w/c 30 Nov to w/c 21 Dec.
  - Overtime hours given: None.
  - Time off put on the rota: None.
  - New answer from the agency: It has a temp for 16 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 16 hours in w/c 14 Dec.
  - Temp's induction booked: None.
  - Deliveries arranged by the bakery's van: None.
r870: |-
  Corrinvale Hotels, whose buyer is Emeka Bashiri, asked for 2,800 pies in each of four weeks: week 1 is w/c 30 Nov, week 2 is w/c 7 Dec, week 3 is w/c 14 Dec, week 4 is w/c 21 Dec.
  Leila plans the baking, Anjali keeps the rota, and Anton handles wholesale.
  This is all that stood arranged at the end:
  - Figures confirmed by the buyer: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,800; w/c 21 Dec 2,800; 11,200 in all.
  - Figures sent and not confirmed: None.
  - Weekly bakes set for the hotel: w/c 30 Nov 2,800; w/c 7 Dec 2,800; w/c 14 Dec 2,100; w/c 21 Dec 2,200.
  - Baking ahead for the freezer: w/c 23 Nov 800; w/c 30 Nov 100; w/c 7 Dec 400.
  - Cuts to the shops' bake: None.
  - Freezer racks booked: 2 racks.
  - Move of the oven service: From w/c 30 Nov to w/c 23 Nov.
  - Overtime hours given: Farah (w/c 7 Dec 4; w/c 14 Dec 4; w/c 21 Dec 4), Maeve (w/c 7 Dec 7; w/c 14 Dec 7; w/c 21 Dec 7), Amara (w/c 7 Dec 2; w/c 14 Dec 2; w/c 21 Dec 2), Bruno (w/c 7 Dec 7; w/c 21 Dec 7).
  - Time off put on the rota: Bruno (w/c 14 Dec).
  - New answer from the agency: It has a temp for 20 hours in w/c 14 Dec.
  - Agency temp booked: Yes, a temp for 20 hours in w/c 14 Dec.
  - Temp's induction booked: Yes.
  - Deliveries arranged by the bakery's van: None.
