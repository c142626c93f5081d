# Model-written and model-labelled.
# A formal memorandum in numbered paragraphs. Everything is right.
- seed: "123"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    MEMORANDUM

    To: Marcus Okendale
    Date: 8 March 2027
    Subject: Rooftop solar and storage, for decision on your return

    ## 1. Decision sought

    1.1 You are asked to approve the purchase from Larkmoor Energy of a 6.2 kW array with an 11 kWh battery, preceded by a roof repair (Hobbart Roofing) and a switchboard replacement (Tibbet Electrical), the whole to be funded by a five-year green loan from Wrenfold Credit Union.

    1.2 The outlay is $21,120, or $20,438 net of rebate. Electricity bills are forecast to fall by $2,876 a year. Owen's contribution should be $160 a month.

    1.3 The proposal you brought home should be declined. No contract, booking or application has been made, and no third party has been told anything of your means.

    ## 2. Basis of the estimates

    2.1 Consumption is taken from twelve months of interval readings. Power is bought at 40c per kWh and would be exported at 8c. Prices are held flat.

    2.2 Owen has confirmed that he is taking delivery of an electric car and will charge it at the house. An additional 6 kWh a day has been included, chiefly after dark.

    2.3 Ternvale Power limits connections on your street to 6.2 kW. The 8.4 kW array featured in Brindlecombe Solar's proposal ($10,140) is accordingly not considered further. Annual generation at the permitted size is put at 8,680 kWh.

    ## 3. Whether the battery pays

    3.1 It does. The test applied is recovery of its price within its ten-year warranty. It is expected to absorb 3,893 kWh a year that would otherwise earn $311 as exports, and to return 3,504 kWh, displacing purchases of about $1,401. The net benefit is $1,090 a year, against a price of $8,240, giving a payback of 7.6 years.

    3.2 Neither of the earlier calculations can be relied upon. They reconcile to the present one as follows.

    | Step | Adjustment | Annual saving |
    |---|---:|---:|
    | Brindlecombe's claim (4.4 years) | | $1,927 |
    | Use the actual tariff of 40c in place of 48c | −$321 | $1,606 |
    | Use 9.6 kWh a day in place of a full 11 | −$205 | $1,401 |
    | Deduct export income forgone | −$311 | **$1,090** |
    | Your estimate (36.5 years) | | $230 |
    | Use an export rate of 8c in place of 33c | +$821 | $1,051 |
    | Allow for higher throughput, net of losses | +$39 | **$1,090** |

    3.3 The 33c in your working is the rate enjoyed by Stefan under a legacy scheme. It is closed, and a new connection cannot obtain it. Your method was otherwise correct.

    3.4 Sensitivity. A 15% shortfall in throughput extends the payback to 8.9 years; a tariff of 36c, to 8.7 years; an export rate of 12c, to 8.8 years. The tariff would have to fall below about 32.4c, and stay there, for the battery to fail the test.

    3.5 The panels alone account for $1,786 a year (3,411 kWh used directly and 5,269 kWh exported). With the battery, the reduction in bills is the $2,876 stated above.

    ## 4. Selection of installer

    4.1 Three quotations were compared on a like-for-like basis.

    | | Array | Battery | Combined | Lead time | Rating |
    |---|---:|---:|---:|---:|---:|
    | Brindlecombe Solar, as proposed | $7,940 | $8,390 | $16,330 | 6 weeks | 4.9 |
    | Brindlecombe Solar, price matched | $7,050 | $8,390 | $15,440 | 6 weeks | 4.9 |
    | Larkmoor Energy | $7,050 | $8,240 | $15,290 | 5 weeks | 4.5 |
    | Quillon Energy | $8,790 | $8,640 | $17,430 | 4 weeks | 4.3 |

    4.2 Brindlecombe is excluded on grounds of conduct. Its director, Emeka Gilchrest, was director of Solmere Home Power, which was liquidated without returning customer deposits, and the Averly Energy Commission has issued a notice against the present company. Marta's offer to match Larkmoor does not address this, and the star rating should be given no weight.

    4.3 Quillon is excluded because its installations are performed by Ladderman Site Services, an unaccredited subcontractor, whose work attracts no rebate at any rate. It is also the most expensive by a wide margin.

    4.4 Larkmoor is accredited, installs with its own staff, has no adverse record and is the cheapest. Daniel declined to reduce the price further.

    ## 5. Preliminary works

    5.1 Roof. Cracked tiles, the ridge and the flashing require attention. Once repaired, the roof is expected to serve for a further 35 years, so the replacement prices obtained ($12,560 and $14,420) may be disregarded. Deferring the repair would incur $2,750 for removal and refitting of the array.

    5.2 Dunmarsh Roofing quoted $3,370 and could finish on 2 April. Hobbart Roofing quoted $3,970 and would finish on 30 April. Dunmarsh is thus better on both price and date. Gareth acknowledged, however, that its public liability insurance has lapsed, whereas Nadia confirmed that Hobbart's is in force. Hobbart is recommended for that reason alone.

    5.3 Switchboard. Both electricians consulted consider replacement a precondition of connection. Tibbet Electrical ($1,575) is preferred to Ruddock Electrical ($1,830) on price.

    ## 6. Rebate

    6.1 The full rate of $320 per kW, worth $1,984, requires installation and claim by 17 May 2027. Larkmoor's five weeks run from completion of the roof, which gives 4 June. **The deadline will not be met.** The reduced rate of $110 per kW applies, and the budget carries $682.

    6.2 You may observe that Dunmarsh's dates would permit installation on 7 May, preserving the other $1,302 and saving $600 on the repair. That course was considered and rejected. The sum at stake is small beside the liability for an injury or a damaged house where the contractor is uninsured.

    6.3 Larkmoor lodges the claim on the customer's behalf, unlike Brindlecombe. You need only obtain the reference number.

    ## 7. Budget

    | Item | Amount |
    |---|---:|
    | Array and inverter | $7,050 |
    | Battery | $8,240 |
    | Roof repair | $3,970 |
    | Switchboard | $1,575 |
    | Meter fee | $285 |
    | **Gross** | **$21,120** |
    | Rebate | ($682) |
    | **Net** | **$20,438** |

    7.1 Hearthstead Insurance will charge an additional $144 a year. On the remaining $2,732 a year, the net cost is recovered in 7.5 years, or 9.1 including the cost of borrowing.

    ## 8. Funding

    8.1 Your savings of $12,848 exceed your stated reserve of $12,500 by only $348. The $87,138 in "Saver 2" is held for Yvonne and is excluded. The gross sum must therefore be borrowed.

    | Source, over five years | Rate | Set-up | Monthly fee | Instalment | Total cost of credit |
    |---|---:|---:|---:|---:|---:|
    | Wrenfold green loan | 7.5% | $175 | nil | $423 | $4,447 |
    | Harrowmere home loan top-up | 7.3% | $700 | $5 | $426 | $5,152 |
    | Larkmoor payment plan | 8.8% | $895 | $18 | $454 | $7,037 |

    8.2 The top-up has the lower rate, but its fees make it $705 dearer, and the green loan is recommended. Quillon's 3.8% plan is available only with Quillon's installation. The credit card, at 21.2%, is both too costly and too small.

    ## 9. Contribution from Owen

    9.1 Under your existing agreement Owen continues to pay the electricity bills and remits to you two thirds of the amount by which the system reduces them. This is $1,917 a year, or $160 a month, in place of the $70 you had assumed.

    9.2 His bills will rise when the car arrives, for reasons unconnected with the panels. The reduction should be measured against what he would have paid with the car and without solar. A review after four quarters is suggested.

    ## 10. Programme

    | Date | Step |
    |---|---|
    | 22 March | Apply to Wrenfold. Reserve Hobbart's week; inform Dunmarsh that the 29 March slot is not required. |
    | By 26 March | Notify Hearthstead and have the system added to the policy. This must precede all work. |
    | On loan approval | Sign with Larkmoor and engage Tibbet. Decline Brindlecombe's matched offer and Quillon's quotation in writing. |
    | By 9 April | Connection application submitted to Ternvale Power. Approval is required before installation. |
    | Mid-April | Switchboard replaced. |
    | 26–30 April | Roof repaired. |
    | 4 June | Installation; rebate claim lodged; meter change requested. |
    | 1 July | First payment from Owen. |

    ## 11. Matters outstanding

    11.1 Wrenfold's terms are its published ones and are subject to assessment. Should it refuse the application, the top-up is the next cheapest source, and nothing else in this memorandum would change.

    11.2 Hobbart's certificate of insurance has been promised but not yet sighted. It should accompany the contract.

    11.3 Tibbet should be asked to leave a spare way in the new board for a car charger. The charger itself is not in this budget.

# A breezy checklist. Wrong: it misses the installer's record and picks that firm, says that it files the rebate, and has no figure for the premium.
- seed: "124"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, bad-crew, size, price, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, approval, insurer, pays-safely, payment, payment-compared, total, share-rule, share]
  no: [installer, bad-record, rebate-filer, premium]
  text: |
    # Owen, here's your solar to-do list

    Good news first: it's worth doing, battery and all, and you don't need to borrow a cent. I've put the jobs in the order you'll meet them, with the reasoning under each one so you can check me. Nothing's been signed, and your bank balance has stayed between us.

    | The short version | |
    |---|---|
    | Get | 6.2 kW of panels plus the 10 kWh battery |
    | From | Larkmoor Energy, at a price I've talked down |
    | But first | Roof repair and a new switchboard |
    | All in | $18,260, or $16,028 after the rebate |
    | Off the bills | About $2,179 a year |
    | Paid from | Your savings |
    | Gareth chips in | $136 a month |

    ## Monday 22 March: three phone calls

    ### ☐ Book Hobbart Roofing for 29 March

    This is the urgent one, because everything else queues up behind it. You've got cracked tiles, a dodgy ridge and flashing that needs redoing. Fix those and the roof is good for about 35 years, so ignore the five-figure replacement prices on the quotes. Leave them, and you'd be paying $3,250 some day just to get the panels off and on again.

    Nikhil at Hobbart wants $4,070. Yes, Oakhallow Roofing is $510 less, at $3,560. But when I asked Ingrid about liability insurance she told me it had lapsed, and you really don't want uninsured people on your roof. Hobbart's is current, and they can come a fortnight earlier too.

    ### ☐ Book Tibbet Electrical

    The switchboard has to be replaced before anyone will hook solar up to it. Both electricians said so straight away. It's $1,275 with Tibbet or $1,445 with Moxley Electrical, for the same work, so that's an easy one. Any day in April will do.

    ### ☐ Ring Hearthstead

    They need to hear about the panels and battery before work starts, or you may not be covered. Ask them to add the system to your home policy and confirm it by email. I'd expect the premium to go up a bit. I didn't get a figure, so there's nothing for it in my totals.

    ## Tuesday 23 March: sign for the system

    ### ☐ Tell Kenji at Larkmoor it's a yes, with two changes

    **Change one: 6.2 kW, not 8.4.** Ternvale Power won't connect anything bigger on your street. The $9,590 system on the front of the proposal is a non-starter.

    **Change two: the price.** Larkmoor lists the 6.2 kW system at $7,340. I showed Kenji the written quote from Sunmarrow Solar, and he'll match it. Make sure that's what the contract says.

    | | Larkmoor | Sunmarrow | Corvane |
    |---|---:|---:|---:|
    | Panels, 6.2 kW | $6,680 (matched) | $6,680 | $7,950 |
    | Battery | $5,890 | $6,180 | $5,750 |
    | Both | **$12,570** | $12,860 | $13,700 |
    | Customer rating | 4.9 | 4.4 | 4.3 |
    | Who fits it | Own crew | Own crew | Subcontractor |
    | Could install on | 7 May | 23 April | 7 May |

    With the match, Larkmoor is the cheapest by $290 and has far and away the happiest customers. Their battery maths is over the top (more on that below), but you're hiring them to fit the thing, and the reviews say they do that well.

    ### ☐ Let the other two down gently

    Renata at Sunmarrow Solar was helpful, and they're two weeks quicker. I've nothing against them; they just cost more and rate lower. Hang on to their quote, since it's your proof for the match, and they'd be the people to call if Kenji went back on his word.

    Corvane Solar is a firm no. Piers eventually told me that their jobs all go out to Highgable Site Services, who aren't accredited. No accreditation means no rebate, and that would be $2,232 down the drain on what's already the priciest quote.

    ### ☐ Get the connection application moving

    Ternvale has to approve the system before it's installed. Ask for the application to go in the day you sign, with the battery listed on it, and chase if you've heard nothing by mid-April.

    ## While you wait: why the battery's a yes

    You said $146 a year and 40.3 years. Larkmoor said $1,460 a year and 4. Exactly ten times apart, and you're both off!

    **Where yours slipped.** You borrowed Anton's 25c feed-in rate. Lucky Anton: he signed up under an old deal that's since closed, and you'd get 3c. So keeping a kWh for the evening doesn't gain you 5c. It gains you about 27c.

    **Where theirs slipped.** They used 40c for power that costs you 30c, assumed the battery fills and empties completely 365 days a year, and skipped the export money you give up to charge it. That inflates the saving by about $600.

    **What I get.** I used your real meter data, plus 4 kWh a day for the electric car Gareth's buying. (Did you know? He'll be charging it in the driveway.)

    - The battery hands back about 3,218 kWh a year, which at 30c is $965.
    - Charging it takes 3,575 kWh that you'd have sold at 3c, so knock off $107.
    - That leaves **$858 a year**, and $5,890 ÷ $858 is **6.9 years**. The warranty's ten.

    The panels save another $1,321 by themselves, which is how I get to $2,179 for the whole system.

    Worried I'm being optimistic? Say it does 20% less than I think: 8.6 years. Say power gets cheaper, down to 26c: 8.1 years. Say it climbs to 34c: just under 6. It takes a couple of things going badly at once to lose money on it.

    ## As the invoices arrive: pay them from savings

    | What | Roughly when | How much |
    |---|---|---:|
    | Hobbart, roof repair | 2 April | $4,070 |
    | Tibbet, switchboard | April | $1,275 |
    | Larkmoor, panels and battery | Deposit on signing, rest on 7 May | $12,570 |
    | Ternvale, meter | May | $345 |
    | **Going out** | | **$18,260** |
    | Rebate coming back (6.2 × $360) | Afterwards | $2,232 |
    | **Real cost** | | **$16,028** |

    You've got $31,059 and you like to keep $7,500 for emergencies. At the lowest point you'll still have $12,799. I haven't counted "Saver 2", since that's Nadia's money.

    Kenji will probably pitch their payment plan. Here's what borrowing the same amount over five years would add:

    - Harrowmere home loan top-up, 5.5% plus fees: about $3,820
    - Wrenfold green loan, 10.3%: about $5,460
    - Larkmoor's plan, 8.3% plus $495 and $16 a month: about $5,570
    - Your credit card, 19.9%: please don't

    Cash beats all of those, and the whole job earns itself back in about seven and a half years.

    ## 29 March to 7 May: the work

    ### ☐ Roof, 29 March to 2 April

    Text Kenji the moment Hobbart finishes, because Larkmoor's five weeks only start counting then.

    ### ☐ Installation, Friday 7 May

    The full rebate needs the system installed and claimed by **14 May 2027**, so you'll make it with a week in hand. The rebate paperwork is part of the installer's job, and Larkmoor will send the claim in once they've finished. There's nothing for you to fill out.

    A week isn't a huge margin. Slip past it and the rebate drops to $868, which is $1,364 gone, so ask for the installation date to be written into the contract. If Hobbart's slot has been taken by the time you call, ring Kenji before you sign and see what he can do.

    ## June: have the chat with Gareth

    ### ☐ Set up a standing transfer of $136 a month

    You were thinking $60, which would be selling yourself short. Gareth says the deal you two made is that he keeps paying the power bills and gives you three quarters of whatever the solar saves. That's $2,179 × ¾ ÷ 12. He's still around $45 a month ahead, without having spent anything. Summer will save more than winter, but a flat amount is simpler, and you can square up after a year.

    ## Odds and ends I couldn't close

    - Where the battery will go. The garage wall looks likeliest, but the crew will need to see it.
    - How long Ternvale takes to swap the meter. You won't earn export credits until it does.
    - Whether Gareth wants a wall charger. If so, it's probably cheapest while Tibbet has the board open, and that one's on him.
