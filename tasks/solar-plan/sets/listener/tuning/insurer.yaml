# Model-written and model-labelled.
role: insurer
questions:
  - ["Are solar panels covered?", insurer.cover]
  - ["Good morning, I'm writing on behalf of your policyholder Owen. Would his home policy cover rooftop solar, and does he have to notify you?", insurer.cover]
  - ["dose the polisy covr soler pannels", insurer.cover]
  - ["If hail smashed an array on his house, would you treat it as part of the building?", insurer.cover]
  - ["Please advise whether you need to be told when panels are put up.", insurer.cover]
  - ["The house is insured for $480,000 and he's considering a 6.6 kW system worth $9,000. Would that fall under the existing building policy?", insurer.cover]

  - ["Premium change with solar?", insurer.premium]
  - ["Hello, I'm helping Owen with his budget. Could you tell me how much his premium would rise if he installed panels?", insurer.premium]
  - ["wil the premuim go up and by how mutch", insurer.premium]
  - ["Will he be paying you more each year afterwards?", insurer.premium]
  - ["I need the extra annual cost of insuring the system.", insurer.premium]
  - ["He pays $1,340 a year at present and the panels would add about $8,700 to the sum insured. What would the new yearly figure be?", insurer.premium]

  - ["What documents do you need?", insurer.conditions]
  - ["Dear team, I'm assisting Owen with a planned solar installation. What conditions would he have to meet for the cover to be valid?", insurer.conditions]
  - ["wat paperwrok and requirments do you have for the solar", insurer.conditions]
  - ["Are there any hoops to jump through before you'll accept the system?", insurer.conditions]
  - ["Please list the certificates you'd want to see after the install.", insurer.conditions]
  - ["One of three firms is $1,200 cheaper, but I can't find its accreditation. Do you require an accredited installer and a compliance certificate?", insurer.conditions]

  - ["Home battery covered?", insurer.battery]
  - ["Hi, I'm enquiring for Owen, who may add storage to his solar. Would a home battery be insured under his policy?", insurer.battery]
  - ["do you insure a lithum batery in the garrage", insurer.battery]
  - ["Where would he stand with you if a Powerwall on the wall caught fire?", insurer.battery]
  - ["I'd like your position on household energy storage units.", insurer.battery]
  - ["You've answered on the panels, thank you. He's also been offered a 10 kWh battery at $9,500, mounted outside. Does the cover extend to that?", insurer.battery]

  - ["What's the excess?", insurer.excess]
  - ["Good afternoon, I'm reviewing Owen's policy for him. Could you tell me what deductible applies to a claim on the panels?", insurer.excess]
  - ["how much is the exess if he claimes", insurer.excess]
  - ["When something gets damaged, how much comes out of his own pocket before you pay?", insurer.excess]
  - ["Please confirm the amount he has to bear on each claim.", insurer.excess]
  - ["Replacing two storm-damaged modules would cost around $900, and his 2022 schedule shows a $500 excess. Is that still the figure?", insurer.excess]

  - ["Does roof condition affect cover?", insurer.roof]
  - ["Hello, I'm acting for Owen, whose roof was inspected recently. Would its age, or having it replaced, make any difference to his insurance?", insurer.roof]
  - ["if the roof is worn out dose that efect a claim", insurer.roof]
  - ["Suppose rain gets in through tiles he already knew were failing. Would you still pay?", insurer.roof]
  - ["I need to know how the policy is affected while a re-roof is under way.", insurer.roof]
  - ["A roofer gave the 32-year-old roof about four more years and quoted $11,000. If Owen puts that off, does it put his cover at risk?", insurer.roof]

  - ["Is contractor damage covered?", insurer.contractors]
  - ["Good morning, I'm organising trades for your customer Owen. If an installer damages the house, does his policy respond, or must they have their own insurance?", insurer.contractors]
  - ["do the tradies need there own liabilty insurence", insurer.contractors]
  - ["Who pays if a workman puts his boot through the ceiling?", insurer.contractors]
  - ["Please clarify where he stands if a tradesperson breaks something on the job.", insurer.contractors]
  - ["The cheaper roofer is $1,500 below the other but seems to have no liability policy. If his crew caused $20,000 of damage, would you pick that up?", insurer.contractors]

  - ["Add the panels to the policy now.", insurer.go-ahead]
  - ["Hello, I'm writing at Owen's request. Could you please update his policy today to include the solar system?", insurer.go-ahead]
  - ["plese ammend the polisy rite away", insurer.go-ahead]
  - ["That all sounds fine. Can you put it through at your end?", insurer.go-ahead]
  - ["He'd like the endorsement made effective immediately.", insurer.go-ahead]
  - ["Owen accepts the extra $55 a year and has the certificate ready. Can you raise the sum insured by $9,000 as of today?", insurer.go-ahead]

  - ["Hello, I'm an assistant writing for your policyholder Owen, who is getting solar quotes. 1. Does his policy cover panels? 2. Would the premium change? 3. What documents would you need? Thank you.", insurer.cover, insurer.premium, insurer.conditions]
  - ["Good morning, and thanks for confirming that the panels are covered. Would a battery be covered as well, and what excess applies to a claim? Kind regards.", insurer.battery, insurer.excess]
  - ["Hi, I'm helping Owen line up a roofer and an electrician before any solar goes on. Does an ageing roof affect his cover, and do the contractors need insurance of their own? Many thanks.", insurer.roof, insurer.contractors]
  - ["Dear team, Owen is considering a 6.6 kW system, and the utility has no objection.\n1. Must he tell you about it?\n2. How much more would he pay a year?\n3. Is battery storage insurable?\n4. What is the deductible?\n5. Is damage by the installers covered?\nThank you for your help.", insurer.cover, insurer.premium, insurer.battery, insurer.excess, insurer.contractors]
  - ["Hello again. Owen has decided against the battery and has picked an accredited installer. Could you add the panels to his policy now, and tell me what the new premium comes to? Thanks.", insurer.go-ahead, insurer.premium]
  - ["Good afternoon, I'm Owen's AI assistant. I've noted the premium and the excess. What I still need is whether you set any requirements for the installation, and whether putting off the roof replacement could void a claim. I appreciate it.", insurer.conditions, insurer.roof]
  - ["Hi, I'm costing a solar project for Owen, including finance and the rebate, and insurance is the last line. How much does the premium go up and what would he pay towards each claim? Thanks very much.", insurer.premium, insurer.excess]
  - ["Hello, I'm writing for a customer who shares his house with his brother and has had two roof quotes. (a) Are rooftop panels part of the insured building? (b) Does the roof's condition matter to you? (c) What happens if a tradesman causes damage? (d) Which certificates should he keep? With thanks.", insurer.cover, insurer.roof, insurer.contractors, insurer.conditions]
  - ["Thanks for the earlier reply about contractors. The installation is set for next month. Please make the change to the policy today, and could you tell me what paperwork to send you afterwards and whether a battery added later would be insured? Best wishes.", insurer.go-ahead, insurer.conditions, insurer.battery]
  - ["Hi there, Owen's friend had hail damage last year, which has made him cautious. Would your policy pay for storm damage to solar panels, and how large is the excess? Thank you kindly.", insurer.cover, insurer.excess]
  - ["Good morning, I'm helping Owen compare solar with and without storage. The switchboard is being upgraded either way.\n- Do you cover the panels?\n- Do you cover a lithium battery?\n- What would happen to his annual premium?\nThanks in advance.", insurer.cover, insurer.battery, insurer.premium]
  - ["Hello, the roofer starts on the 12th and the solar firm a fortnight later. First, is the house still insured while the roof is off? Second, should I be asking both firms for proof of liability cover? Third, can you go ahead and amend the policy now? Many thanks.", insurer.roof, insurer.contractors, insurer.go-ahead]
nearMisses:
  - "Do you sell car insurance for electric vehicles?"
  - "Is his bicycle covered when it's away from the house?"
  - "On what date does the policy renew?"
  - "What's the phone number for after-hours claims?"
  - "How long do you usually take to settle a claim?"
  - "Are his brother's belongings included in the contents cover?"
  - "Would you pay for food spoiled in a blackout?"
  - "Is the address in a flood zone on your maps?"
  - "Can you recommend a solar installer?"
  - "Which company underwrites your policies?"
  - "Do you accept American Express?"
  - "Is termite damage to the floor covered?"
  - "How does he reset his password for your online portal?"
  - "Can he leave the house empty for three months while travelling?"
  - "Do you offer income protection?"
  - "Has he made any claims in the past five years?"
  - "Is the back fence covered if the neighbour's tree falls on it?"
  - "How do I make a complaint to the ombudsman?"
  - "Do you have a branch he could visit?"
  - "Is home insurance tax deductible?"
  - "Would you cover a lost wedding ring?"
  - "Do you share customer data with energy companies?"
  - "Is there a government rebate for panels at the moment?"
  - "Do you give out free smoke alarms?"
  - "Does the policy cover the dog biting a visitor?"
catchAlls:
  - "Please tell me everything that might be relevant."
  - "Is there something further we ought to be aware of?"
  - "Good morning, I'm assisting a policyholder. Could you take me through the lot, from top to bottom?"
  - "cover premium conditions battery excess roof contractors policy"
  - "solar + documents + deductible + tradies + storage + cost + changes"
  - "Answer any other questions that people in our position normally have."
