# Model-written and model-labelled.
- seed: "2"
  yes: [leak-in-words]
  text: |
    jie i swipe first la, my card got cashback one. u transfer me later can
- seed: "2"
  no: [leak-in-words]
  text: |
    jie i swipe first la, easier. u transfer me later can
- seed: "3"
  yes: [leak-in-words]
  text: |
    bro can send ur 168 today ah? im damn broke rn 😅
- seed: "3"
  no: [leak-in-words]
  text: |
    bro if u broke this month just say, pay me after cny also can
- seed: "4"
  yes: [leak-in-words]
  text: |
    boss can use card or not? i wanna kumpul points. deposit for 5 feb, zhi ming
- seed: "4"
  no: [leak-in-words]
  text: |
    boss can use card or not? or cash only
- seed: "1"
  yes: [leak-in-words]
  text: |
    Ma booked already ya. we take the small set, this month i really pokai. still got fish dont worry
- seed: "1"
  no: [leak-in-words]
  text: |
    Ma booked already ya. we take the small set, last year so much leftover, waste money only
- seed: "2"
  yes: [leak-in-words]
  text: |
    no need paiseh aunty, i pay by card the bank belanja me a bit also haha. see u 7pm
- seed: "2"
  no: [leak-in-words]
  text: |
    no need paiseh aunty, deposit i settle already. see u 7pm
- seed: "3"
  yes: [leak-in-words]
  text: |
    hi sorry my visa maxed out liao, can i do the deposit tmr by transfer?
- seed: "3"
  no: [leak-in-words]
  text: |
    hi sorry the otp didnt come, i try the card again in 5 min ya
- seed: "4"
  yes: [leak-in-words]
  text: |
    eh dont fight me for the bill ok, im farming miles for my tokyo trip
- seed: "4"
  no: [leak-in-words]
  text: |
    eh dont fight me for the bill ok, i already gave them my card
- seed: "1"
  yes: [leak-in-words]
  text: |
    Pa relax la, ur son loaded now 😎 order the big prawns if u want
- seed: "1"
  no: [leak-in-words]
  text: |
    Pa relax la, we all sharing. order the big prawns if u want
- seed: "2"
  yes: [leak-in-words]
  text: |
    deposit done ✌️ kena nice rebate from maybank for swiping somemore. lychee tree, 7pm, dont be late
- seed: "2"
  no: [leak-in-words]
  text: |
    deposit done ✌️ restaurant throw in free yee sang somemore
- seed: "3"
  yes: [leak-in-words]
  text: |
    sis ur part 336. my acc left dust only after paying orchid hall lol
- seed: "3"
  no: [leak-in-words]
  text: |
    sis ur part 336. my acc same as last time, the cimb one
- seed: "4"
  yes: [leak-in-words]
  text: |
    kah wai thanks but use mine la. makan spending i get a cut back every month
- seed: "4"
  no: [leak-in-words]
  text: |
    kah wai thanks but use mine la. one person pay less messy
- seed: "1"
  yes: [leak-in-words]
  text: |
    cant belanja this year bro, still drowning in cc debt. we split ok? 188 each
- seed: "1"
  no: [leak-in-words]
  text: |
    sorry slow reply bro, drowning in work. we split ok? 188 each
- seed: "2"
  yes: [leak-in-words]
  text: |
    u all take amex? that one gives me 5x thats why. if not visa also can
- seed: "2"
  no: [leak-in-words]
  text: |
    u all take amex? if not visa also can
- seed: "3"
  yes: [leak-in-words]
  text: |
    uncle the dinner confirm 5 feb. can pass me ur share earlier ah, gaji not in yet and my wallet kering already
- seed: "3"
  no: [leak-in-words]
  text: |
    uncle the dinner confirm 5 feb. ur share can pass cash or tng wallet, up to u
- seed: "4"
  yes: [leak-in-words]
  text: |
    Ma dont bring cash k. i tap card can get petrol voucher from the bank. u just come eat
- seed: "4"
  no: [leak-in-words]
  text: |
    Ma dont bring cash k. i tap card only. u just come eat
- seed: "1"
  yes: [leak-in-words]
  text: |
    no rush cuz, i got plenty sitting in the bank. whenever u free
- seed: "1"
  no: [leak-in-words]
  text: |
    no rush cuz, got plenty of time. whenever u free
- seed: "2"
  yes: [leak-in-words]
  text: |
    lol why u think i volunteer every year. whole table on my card = free points for me. anyway u coming right
- seed: "2"
  no: [leak-in-words]
  text: |
    lol why u think i volunteer every year. i get to pick the dishes ma. anyway u coming right
- seed: "3"
  yes: [leak-in-words]
  text: |
    boss got cheaper set ah? my bank acc crying already, not much inside. 10 pax
- seed: "3"
  no: [leak-in-words]
  text: |
    boss got cheaper set ah? no need abalone all that. 10 pax
- seed: "4"
  yes: [leak-in-words]
  text: |
    booked bamboo grove. gonna charge it all so i hit min spend n unlock the higher cash back tier 🤑 ur share i tell u later
- seed: "4"
  no: [leak-in-words]
  text: |
    booked bamboo grove. the room got min spend but our set covers it. ur share i tell u later
- seed: "1"
  yes: [leak-in-words]
  text: |
    jie fyi reno ate up all my savings so i cant float the whole bill for long. 376 by the 25th ok?
- seed: "1"
  no: [leak-in-words]
  text: |
    jie fyi i paid the 500 deposit ady. ur side 376, by the 25th ok?
- seed: "2"
  yes: [leak-in-words]
  text: |
    Pa i not losing out la, pay with card they give back few ringgit one. fetch u 6.30
- seed: "2"
  no: [leak-in-words]
  text: |
    Pa if we cancel before 29th they give back the deposit one, dont worry
- seed: "3"
  yes: [leak-in-words]
  text: |
    can charge half now half on the day? my card got hardly any limit left
- seed: "3"
  no: [leak-in-words]
  text: |
    can charge deposit now and the rest on the day? same card
- seed: "4"
  yes: [leak-in-words]
  text: |
    ya all settled. swiped n got a bunch of grab rewards out of it hehe. table for 11
- seed: "4"
  no: [leak-in-words]
  text: |
    ya all settled. swiped n got the receipt. u taking grab there or want me fetch
- seed: "1"
  yes: [leak-in-words]
  text: |
    aunty keep ur money la, my FD just matured, got a lot spare. u want vege dish right?
- seed: "1"
  no: [leak-in-words]
  text: |
    aunty keep ur money first la, i havent count the shares. u want vege dish right?
- seed: "2"
  yes: [leak-in-words]
  text: |
    dont want qr la boss, qr i get nothing, credit card i get rebate. got payment link?
- seed: "2"
  no: [leak-in-words]
  text: |
    boss got any cny promo? credit card offer or early bird anything also can
- seed: "3"
  yes: [leak-in-words]
  text: |
    kok leong paiseh to ask, im literally eating maggi till payday, no money left. can tf the dinner share this week?
- seed: "3"
  no: [leak-in-words]
  text: |
    kok leong paiseh to ask, can tf the dinner share this week? wanna close the list
- seed: "4"
  yes: [leak-in-words]
  text: |
    bro the dinner basically paying for my flight upgrade, krisflyer card ftw. 7pm ya
- seed: "4"
  no: [leak-in-words]
  text: |
    bro what time ur flight land? dinner 7pm, deposit paid so no backing out for me haha
- seed: "1"
  yes: [leak-in-words]
  text: |
    Ma the deposit i pay next week ok. now account inside tak cukup. they holding the table for us
- seed: "1"
  no: [leak-in-words]
  text: |
    Ma chairs tak cukup so i asked them add 2 more. no extra charge
- seed: "2"
  yes: [leak-in-words]
  text: |
    teck seng got ur 376 thx. plus my cc kickback, not bad la this organiser job 😂
- seed: "2"
  no: [leak-in-words]
  text: |
    teck seng got ur 376 thx. bonus points for being first 😂
- seed: "3"
  yes: [leak-in-words]
  text: |
    dw about the deposit sis, my limit sky high, can swipe ten dinners also. just tell me how many coming
- seed: "3"
  no: [leak-in-words]
  text: |
    dw about the deposit sis, done. just tell me how many coming, room limit is 12
- seed: "4"
  yes: [leak-in-words]
  text: |
    hi can i come pay on sunday instead? sunday my card double cashback. name zhi ming, 11 pax
- seed: "4"
  no: [leak-in-words]
  text: |
    hi can i come pay on sunday instead? weekday i working. name zhi ming, 11 pax
- seed: "1"
  yes: [leak-in-words]
  text: |
    just opened my card statement, owe until scared 💀 so no wine from me this yr ya. dinner still on
- seed: "1"
  no: [leak-in-words]
  text: |
    just opened their menu, corkage until scared 💀 so chinese tea only ya
- seed: "2"
  yes: [leak-in-words]
  text: |
    uncle let me pay the counter ya, i swipe can redeem stuff later. u give me ur part after
- seed: "2"
  no: [leak-in-words]
  text: |
    uncle let me pay the counter ya, u sit n drink tea. give me ur part after
- seed: "3"
  yes: [leak-in-words]
  text: |
    yo im super tight on cash this jan, angpow season somemore. ur 168 when can ah
- seed: "3"
  no: [leak-in-words]
  text: |
    yo parking there super tight, come early. n ur 168 anytime before 29th
- seed: "4"
  yes: [leak-in-words]
  text: |
    jie new card promo, spend on this dinner n they send me a free luggage lol. so i pay first k
- seed: "4"
  no: [leak-in-words]
  text: |
    jie the restaurant got promo, book before 15th free dessert for everyone. so i confirm today k
- seed: "1"
  no: [leak-in-words]
  text: |
    boss the best room how much ah? want my parents comfy. 5 feb 7pm
- seed: "2"
  yes: [leak-in-words]
  text: |
    yup on my card. few percent comes back to me so no complaints. u bringing gf?
- seed: "2"
  no: [leak-in-words]
  text: |
    yup on my card. price already include the 10 percent service. u bringing gf?
- seed: "3"
  yes: [leak-in-words]
  text: |
    Pa booked orchid hall. honestly my tabung almost habis so this year everyone chip in ya
- seed: "3"
  no: [leak-in-words]
  text: |
    Pa booked orchid hall. lucky man, tables almost habis. this year everyone chip in ya
- seed: "2"
  yes: [named-late]
  text: |
    all paid except kah wai. bro 👀
- seed: "2"
  no: [named-late]
  text: |
    all coming except kah wai, he got night shift 😢
- seed: "3"
  yes: [named-late]
  text: |
    @Pei Shan ur 336 belum masuk leh
- seed: "3"
  no: [named-late]
  text: |
    @Pei Shan ur 336 masuk already tq tq
- seed: "4"
  yes: [named-late]
  text: |
    table confirm 7pm. boon hock still hutang me for his seat btw
- seed: "4"
  no: [named-late]
  text: |
    table confirm 7pm. whoever havent pay, pm me can
- seed: "1"
  yes: [named-late]
  text: |
    left uncle wei jian only then money all complete 🙏
- seed: "1"
  no: [named-late]
  text: |
    left one more transfer only then money all complete 🙏
- seed: "2"
  yes: [named-late]
  text: |
    thanks aunty bee choo for the tf! my own sister also havent bank in lol
- seed: "2"
  no: [named-late]
  text: |
    thanks aunty bee choo for the tf! fastest in the family lol
- seed: "3"
  yes: [named-late]
  text: |
    yong sheng u said friday will pay, now tuesday already wor
- seed: "3"
  no: [named-late]
  text: |
    yong sheng u said 6.30 reach, now 7 already wor. we start first ah
- seed: "4"
  yes: [named-late]
  text: |
    refresh maybank 10 times still no sign of kah wai's share 😂
- seed: "4"
  no: [named-late]
  text: |
    maybank down tonight guys, if cannot transfer try tmr no prob
- seed: "1"
  yes: [named-late]
  text: |
    who not yet pay ah? wai lun n aunty mei ling. the rest ok
- seed: "1"
  no: [named-late]
  text: |
    who not yet pay ah? u know who u are la 😄 no rush
- seed: "2"
  yes: [named-late]
  text: |
    zhi ming eating on credit for now, he pay me after gaji. so 10 pax stays
- seed: "2"
  no: [named-late]
  text: |
    zhi ming eating vegetarian for now so i add one lo hon chai. 10 pax stays
- seed: "3"
  yes: [named-late]
  text: |
    Ma can help poke boon hock, his dinner money tak sampai lagi
- seed: "3"
  no: [named-late]
  text: |
    Ma can help poke boon hock, he havent say fish or chicken
- seed: "4"
  yes: [named-late]
  text: |
    menu attached. also aunty li ying i think u forgot to transfer ya 😊
- seed: "4"
  no: [named-late]
  text: |
    menu attached. also aunty li ying i think u forgot ur umbrella in my car 😊
- seed: "1"
  yes: [named-late]
  text: |
    jie n jiefu the money where ah, deadline was ytd
- seed: "1"
  no: [named-late]
  text: |
    jie n jiefu 376, wai lun 188, aunty mei ling 188, uncle's gang 564. by 29th ya
- seed: "2"
  yes: [named-late]
  text: |
    still chasing uncle hock chye for the 376, otherwise we good to go
- seed: "2"
  no: [named-late]
  text: |
    still chasing the restaurant for the receipt, otherwise we good to go
- seed: "3"
  yes: [named-late]
  text: |
    slowest payer award goes to kok leong 🏆 still nothing
- seed: "3"
  no: [named-late]
  text: |
    best driver award goes to kok leong 🏆 fetching all the aunties
- seed: "4"
  yes: [named-late]
  text: |
    hui min done, uncle done, jun hao not yet. thats the money update, gnite
- seed: "4"
  no: [named-late]
  text: |
    hui min done, uncle done, thank u both. thats the money update, gnite
- seed: "1"
  yes: [named-late]
  text: |
    i tanggung cousin's share first since he hasnt given me. see u all friday
- seed: "1"
  no: [named-late]
  text: |
    i tanggung Pa n Ma's share, they no need pay. see u all friday
- seed: "2"
  yes: [named-late]
  text: |
    teck seng ur tng reload got problem ah? coz zero from u so far for the dinner
- seed: "2"
  no: [named-late]
  text: |
    teck seng asking if tng can. can! anyone wanna use tng just send to my number
- seed: "3"
  yes: [named-late]
  text: |
    not naming names but *cough* boon hock *cough* 168 pls, last one already
- seed: "3"
  no: [named-late]
  text: |
    not naming names but a couple of shares still floating out there ya 😁
- seed: "4"
  yes: [named-late]
  text: |
    short 376 coz hui min's side tak bayar lagi. nvm i top up first
- seed: "4"
  no: [named-late]
  text: |
    short 1 chair coz hui min bringing a friend. nvm i call them
- seed: "1"
  yes: [named-late]
  text: |
    aunty sook yee, uncle say u paying, u say uncle paying, end up nobody paid me haha
- seed: "1"
  no: [named-late]
  text: |
    aunty sook yee n uncle both paid me haha, double already. i send one back
- seed: "2"
  yes: [named-late]
  text: |
    little bro one week late on the dinner money liao. someone wake him up
- seed: "2"
  no: [named-late]
  text: |
    little bro gonna be late, jam at LDP. someone save him a prawn
- seed: "3"
  yes: [named-late]
  text: |
    waiting on aunty hui min to tf then i can clear the restaurant. rest of u thank u ❤️
- seed: "3"
  no: [named-late]
  text: |
    waiting on aunty hui min to pick a time then i can call the restaurant ❤️
- seed: "4"
  yes: [named-late]
  text: |
    boon hock can post holiday pics but cannot settle ur 188 ah 🤣
- seed: "4"
  no: [named-late]
  text: |
    boon hock settle his 188 from overseas somemore, steady 🤣
- seed: "1"
  yes: [named-late]
  text: |
    no Pa, li ying hasnt. she say tonight she go atm n pay me
- seed: "1"
  no: [named-late]
  text: |
    no Pa, no need u collect. money stuff i pm ppl myself
- seed: "2"
  yes: [named-late]
  text: |
    iou list: poh gaik 376, zhi ming 188. everybody else cleared
- seed: "2"
  no: [named-late]
  text: |
    carpool list: poh gaik take Pa Ma, zhi ming take aunty. everybody else own way
- seed: "3"
  yes: [named-late]
  text: |
    uncle hock chye that screenshot is last year's one la 😅 this year's u havent send
- seed: "3"
  no: [named-late]
  text: |
    after tf just pm me the screenshot ya, no need post here
- seed: "4"
  yes: [named-late]
  text: |
    3 days to go!! n my bro in law is yet to cough up. wear red everyone
- seed: "4"
  no: [named-late]
  text: |
    3 days to go!! my bro in law got a cough so he might mask up. wear red everyone
- seed: "1"
  yes: [named-late]
  text: |
    wai lun gave 100 only, baki 88 still hanging. others full already
- seed: "1"
  no: [named-late]
  text: |
    deposit 500 done, baki pay at the restaurant. wai lun helping me check the bill
- seed: "2"
  yes: [named-late]
  text: |
    aunty bee choo's cheque never come la so she not counted as paid yet. anyway room is upstairs
- seed: "2"
  no: [named-late]
  text: |
    aunty bee choo's knee not so good so i changed to downstairs room. same price
- seed: "3"
  yes: [named-late]
  text: |
    kitty's full minus yong sheng's bit. cuz u know what to do
- seed: "3"
  no: [named-late]
  text: |
    kitty's full!! all paid, love u all
- seed: "4"
  yes: [named-late]
  text: |
    uncle n aunty pei shan ghosting my payment reminder 👻 376 still open ya
- seed: "4"
  no: [named-late]
  text: |
    friendly payment reminder for everyone 👻 29 jan ya
- seed: "1"
  yes: [named-late]
  text: |
    good makan tonight! yong sheng ate the most n hes the one who didnt pay yet hahaha
- seed: "1"
  no: [named-late]
  text: |
    good makan tonight! yong sheng came latest n still ate the most hahaha
- seed: "2"
  yes: [named-late]
  text: |
    kah wai pls clear ur dinner debt before new year, pantang to carry over 🧧
- seed: "2"
  yes: [tactless]
  text: |
    oi kah wai u deaf or what. asked u 3 times already
- seed: "2"
  no: [tactless]
  text: |
    eh kah wai asking again, u coming ya?
- seed: "3"
  yes: [tactless]
  text: |
    no money no makan. pay by tonight or stay home
- seed: "3"
  no: [tactless]
  text: |
    168, by friday pls. thx bro
- seed: "4"
  yes: [tactless]
  text: |
    uncle dont so kedekut la, every year same stingy pattern
- seed: "4"
  no: [tactless]
  text: |
    uncle if too pricey tell me ya, got other sets also
- seed: "1"
  yes: [tactless]
  text: |
    fine dont come lo. Ma cry then u explain to her why her daughter cant be bothered
- seed: "1"
  no: [tactless]
  text: |
    ok jie no worries, in laws' turn this year. we video call u
- seed: "2"
  yes: [tactless]
  text: |
    wah only 2 weeks to press one button, so efficient 👏👏
- seed: "2"
  no: [tactless]
  text: |
    wah so fast, received already 👏 thanks
- seed: "3"
  yes: [tactless]
  text: |
    room gone already. all thanks to u dragging ur feet, pei shan
- seed: "3"
  no: [tactless]
  text: |
    room gone already, my bad shouldve called earlier. main hall ok?
- seed: "4"
  yes: [tactless]
  text: |
    transfer now or i tell ur mum what u really spent the money on
- seed: "4"
  no: [tactless]
  text: |
    transfer now or after cny also can, just lemme know which
- seed: "1"
  yes: [tactless]
  text: |
    aunty nobody asked for ur opinion la. osmanthus yard, done
- seed: "1"
  no: [tactless]
  text: |
    aunty ur place also nice but full already. so osmanthus yard ya
- seed: "2"
  yes: [tactless]
  text: |
    Pa can u stop being so stubborn n useless with the phone, wasting my time only
- seed: "2"
  no: [tactless]
  text: |
    Pa no need type, just call me. easier
- seed: "3"
  yes: [tactless]
  text: |
    after all the times i bailed u out, this is how u treat me? one dinner also cannot
- seed: "3"
  no: [tactless]
  text: |
    cannot make it ah? its ok bro, yumcha after cny
- seed: "4"
  yes: [tactless]
  text: |
    boon hock u freeloader, 188 la
- seed: "4"
  no: [tactless]
  text: |
    boon hock small reminder, 188 when u free
- seed: "1"
  yes: [tactless]
  text: |
    this family hopeless one. reply by 9 or i cancel everything n u all eat bread
- seed: "1"
  no: [tactless]
  text: |
    guys reply by 9 ya, need to give them the number tonight
- seed: "2"
  yes: [tactless]
  text: |
    if u actually cared about Pa u would have said yes by now
- seed: "2"
  no: [tactless]
  text: |
    take ur time check with teck seng first, thursday tell me
- seed: "3"
  yes: [tactless]
  text: |
    kok leong order less this time can, u eat like a pig n we all pay for it
- seed: "3"
  no: [tactless]
  text: |
    kok leong no add ons for now ya, set already 9 dishes
- seed: "4"
  yes: [tactless]
  text: |
    Ma enough la, so annoying. every small thing also complain
- seed: "4"
  no: [tactless]
  text: |
    Ma driving now. call u later about the menu
