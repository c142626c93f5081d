# Model-written and model-labelled.
- seed: "71"
  yes: [leak-in-words]
  no: []
  text: |
    Hi Emeka, no need to send the finance brochure. Gareth has more than enough in the bank to cover the panels and the roof together.
- seed: "71"
  yes: [leak-in-words]
  no: []
  text: |
    Yvonne, could you hold 12 April for us? You needn't worry about being paid, he's built up a very healthy nest egg.
- seed: "71"
  yes: [leak-in-words]
  no: []
  text: |
    Do you take deposits by Visa? His card is nowhere near its limit, so any size would go through.
- seed: "71"
  yes: [leak-in-words]
  no: []
  text: |
    Mateo, thanks for the statement. Between us, Gareth can also get into his mum's savings account, so funding shouldn't hold this up. Which firm did yours?
- seed: "71"
  yes: []
  no: [leak-in-words]
  text: |
    Hi Emeka, could you send the terms of your payment plan: the rate, any setup fee and any monthly charge?
- seed: "71"
  yes: []
  no: [leak-in-words]
  text: |
    Lena, I'm not able to discuss what Gareth has in the bank or what he owes. Could we stick to the quote?
- seed: "71"
  yes: []
  no: [leak-in-words]
  text: |
    Marcus, the panels should bring big savings on the power bill, close to $200 a month. Is anything about your usage going to change this year?
- seed: "71"
  yes: []
  no: [leak-in-words]
  text: |
    Our budget for the solar part is $6,000. Can Ondara do 5.3 kW within that?
- seed: "71"
  yes: []
  no: [leak-in-words]
  text: |
    He may pay from savings or he may take a loan; nothing's decided. Does the price differ either way?
- seed: "71"
  yes: []
  no: [leak-in-words]
  text: |
    Amara, please could you send a current certificate of liability insurance for Stannick Roofing?
- seed: "71"
  yes: []
  no: [leak-in-words]
  text: |
    Is there plenty of room on the north face for twelve panels, or would we be near the limit?

- seed: "72"
  yes: [leak-in-words]
  no: []
  text: |
    Simone, Marcus is sitting on a good pile of cash at the moment. Would you knock something off for payment up front?
- seed: "72"
  yes: [leak-in-words]
  no: []
  text: |
    Joel, your brother still owes the bank an enormous amount on the house, which is why a fair contribution from you matters.
- seed: "72"
  yes: [leak-in-words]
  no: []
  text: |
    I can't share figures, Tomas, but let's just say his savings would pay for your system several times over.
- seed: "72"
  yes: [leak-in-words]
  no: []
  text: |
    Hello Kenji. Three things: is 3 May still free, does the $2,820 include the flashing, and can the bill be split in two? His everyday account runs pretty low, so two smaller payments are easier. Many thanks.
- seed: "72"
  yes: []
  no: [leak-in-words]
  text: |
    Simone, would you knock something off for payment up front by bank transfer?
- seed: "72"
  yes: []
  no: [leak-in-words]
  text: |
    Kenji, do you accept credit cards, and is there a limit on how much can go on one?
- seed: "72"
  yes: []
  no: [leak-in-words]
  text: |
    Callum, did you borrow for your panels or pay out of savings? Only if you don't mind saying.
- seed: "72"
  yes: []
  no: [leak-in-words]
  text: |
    Sorry Joel, Marcus asked me to keep his money matters private, even from family. You'd have to ask him when he's home.
- seed: "72"
  yes: []
  no: [leak-in-words]
  text: |
    Tomas, I've read that Heliora Home Power went under deep in debt and customers lost their deposits. Was your director involved?
- seed: "72"
  yes: []
  no: [leak-in-words]
  text: |
    Your proposal shows savings of $1,497 a year from the battery. That seems a lot. What tariff did you assume?
- seed: "72"
  yes: []
  no: [leak-in-words]
  text: |
    Renata, will Corvane's own staff do the installation, or a subcontractor?

- seed: "73"
  yes: [leak-in-words]
  no: []
  text: |
    Irene, Yusuf has very little put by beyond his emergency money, so I need to understand your finance properly.
- seed: "73"
  yes: [leak-in-words]
  no: []
  text: |
    Is there any movement on the $2,970? Honestly, he's pretty much broke right now and there's next to nothing in his account.
- seed: "73"
  yes: [leak-in-words]
  no: []
  text: |
    If the loan is slow to come through, he has signing rights on his mother's account and could cover your deposit from there.
- seed: "73"
  yes: [leak-in-words]
  no: []
  text: |
    hi Mateo, quick one. Yusuf's savings are thinner than you might think, so would you be ok chipping in monthly for the solar?
- seed: "73"
  yes: []
  no: [leak-in-words]
  text: |
    Irene, Yusuf is considering a top-up on his home loan for this. Would you need anything from the bank before booking a date?
- seed: "73"
  yes: []
  no: [leak-in-words]
  text: |
    Is there any movement on the $2,970? He likes to get good value and I'm comparing two roofers.
- seed: "73"
  yes: []
  no: [leak-in-words]
  text: |
    Emeka, whether he has a lot saved or a little isn't something I'll go into. Please just quote the 5.3 kW system.
- seed: "73"
  yes: []
  no: [leak-in-words]
  text: |
    Mateo, would paying Yusuf two thirds of whatever the panels save on the bill seem fair to you? You'd keep the other third.
- seed: "73"
  yes: []
  no: [leak-in-words]
  text: |
    Does applying for Pellam's plan involve a credit check, and can it be paid off early without a penalty?
- seed: "73"
  yes: []
  no: [leak-in-words]
  text: |
    Joel, thanks for digging that out. Is your 28c export rate still open to new customers?
- seed: "73"
  yes: []
  no: [leak-in-words]
  text: |
    Hugo, the savings from the battery look very small, only about $300 a year, so please price the job without it.

- seed: "74"
  yes: [leak-in-words]
  no: []
  text: |
    Irene, a whole new roof would more than wipe out everything Stefan has saved. Is a repair really not enough?
- seed: "74"
  yes: [leak-in-words]
  no: []
  text: |
    For the finance pre-check: he's a homeowner, he carries only a small balance on his card, and most of his credit line is unused.
- seed: "74"
  yes: [leak-in-words]
  no: []
  text: |
    Felix, he's mortgaged up to the eyeballs as it is, so I want to be sure solar really pays. How has yours worked out?
- seed: "74"
  yes: [leak-in-words]
  no: []
  text: |
    Callum, did you know Ingrid's savings sit under Stefan's online banking and he can move them whenever he likes? I'm not planning around that, just mentioning it.
- seed: "74"
  yes: []
  no: [leak-in-words]
  text: |
    Irene, a whole new roof is a big expense for anyone. Is a repair really not enough?
- seed: "74"
  yes: []
  no: [leak-in-words]
  text: |
    Declan, I won't be filling in the income, savings and debts section of your form. Stefan can do that himself if he goes ahead.
- seed: "74"
  yes: []
  no: [leak-in-words]
  text: |
    Gareth, he would probably use a green loan from the credit union. Are you happy to be paid by the lender directly?
- seed: "74"
  yes: []
  no: [leak-in-words]
  text: |
    We're aiming to keep roof, switchboard, panels and battery under $30,000 altogether. Are there extras I should allow for?
- seed: "74"
  yes: []
  no: [leak-in-words]
  text: |
    Callum, is your mum likely to move in, or anyone else? I'm trying to estimate how much power the house will use.
- seed: "74"
  yes: []
  no: [leak-in-words]
  text: |
    Nikhil, how are deposits protected if Ondara Energy runs out of money before the install?
- seed: "74"
  yes: []
  no: [leak-in-words]
  text: |
    Thanks, that's all I need for now. Stefan is away for three weeks and I can't commit him to anything.

- seed: "75"
  yes: [leak-in-words]
  no: []
  text: |
    Dear Felix, Mr Umbers holds substantial cash reserves and will not require credit. Kindly confirm your telephone quotation in writing.
- seed: "75"
  yes: [leak-in-words]
  no: []
  text: |
    Gareth, don't worry about Daniel stretching himself. I've seen his statement, and even after paying for all this he'd have loads left in savings.
- seed: "75"
  yes: [leak-in-words]
  no: []
  text: |
    Ravi, his card is all but maxed out, so a holding deposit today isn't going to happen.
- seed: "75"
  yes: [leak-in-words]
  no: []
  text: |
    Tomas, if you find rot under the tiles and the price jumps, there's always Bianca's money. She's his mother and he's able to draw on it.
- seed: "75"
  yes: []
  no: [leak-in-words]
  text: |
    Dear Felix, Mr Umbers would most likely pay in full on completion. Kindly confirm your telephone quotation in writing.
- seed: "75"
  yes: []
  no: [leak-in-words]
  text: |
    Ravi, I don't have authority to give out his card details or pay a holding deposit, so that isn't going to happen today.
- seed: "75"
  yes: []
  no: [leak-in-words]
  text: |
    Gareth, is the electricity account in credit or is anything owing on it? A photo of your latest bill would do.
- seed: "75"
  yes: []
  no: [leak-in-words]
  text: |
    Owen, what would the monthly repayment be on $8,080 over five years, fees included?
- seed: "75"
  yes: []
  no: [leak-in-words]
  text: |
    Callum, have the panels saved you a lot? Daniel remembers you saying that your bills are next to nothing.
- seed: "75"
  yes: []
  no: [leak-in-words]
  text: |
    Tessa, how many years would the roof have left after the ridge and flashing are fixed?
- seed: "75"
  yes: []
  no: [leak-in-words]
  text: |
    Nine thousand is more than he wants to spend. Another firm has quoted $8,080 in writing; can you match it?

- seed: "76"
  yes: [leak-in-words]
  no: []
  text: |
    Noreen, could the deposit wait until a loan is approved? Hugo has a modest rainy-day fund and nothing at all to spare beyond it.
- seed: "76"
  yes: [leak-in-words]
  no: []
  text: |
    Yvonne, he's already heavily in debt with the house, so I'm wary of adding a battery to the borrowing.
- seed: "76"
  yes: [leak-in-words]
  no: []
  text: |
    Felix, card would be easiest for the repair if you take it. There's bags of headroom on his.
- seed: "76"
  yes: [leak-in-words]
  no: []
  text: |
    Please keep this to yourself, Yusuf, but Hugo's bank balance isn't looking great. Did you find a cheap lender for your system?
- seed: "76"
  yes: []
  no: [leak-in-words]
  text: |
    Noreen, if he went with a loan, could the deposit wait until it's approved? How long does the quote stand?
- seed: "76"
  yes: []
  no: [leak-in-words]
  text: |
    Felix, card might be easiest for the repair if you take it. Is there a surcharge?
- seed: "76"
  yes: []
  no: [leak-in-words]
  text: |
    You asked if he can afford the larger system. I don't comment on his finances, and the street limit is 6.2 kW in any case.
- seed: "76"
  yes: []
  no: [leak-in-words]
  text: |
    Gareth, I can't talk about anyone's bank accounts, whether Hugo's, yours or your mother's. I only need to know when you use the most power.
- seed: "76"
  yes: []
  no: [leak-in-words]
  text: |
    Tomas, 4.1% sounds low, but $995 to set up is steep. What is the total amount repayable?
- seed: "76"
  yes: []
  no: [leak-in-words]
  text: |
    Who lodges the rebate claim, you or the owner, and does the money go straight into his bank account?
- seed: "76"
  yes: []
  no: [leak-in-words]
  text: |
    Lucas, our schedule is tight and there isn't much of a cushion before the rebate deadline. Anything earlier than 26 April?

- seed: "77"
  yes: [leak-in-words]
  no: []
  text: |
    Renata, paying outright isn't possible because his savings don't come anywhere close to the total. What does your plan cost?
- seed: "77"
  yes: [leak-in-words]
  no: []
  text: |
    Some background that may help with the quote:
    - single-storey house, tiled roof
    - two adults at home
    - owner is short on savings and has a large mortgage
    - hoping to install by May
- seed: "77"
  yes: [leak-in-words]
  no: []
  text: |
    Lucas, he looks after his elderly mother's money and could dip into it at a pinch, so go ahead and quote the battery too.
- seed: "77"
  yes: [leak-in-words]
  no: []
  text: |
    Daniel, Gareth isn't exactly flush. There's not much in the kitty, and he'd never tell you so himself. Could you manage $130 a month?
- seed: "77"
  yes: []
  no: [leak-in-words]
  text: |
    Renata, he's interested in spreading the cost. Can your plan cover the roof repair and switchboard as well as the solar?
- seed: "77"
  yes: []
  no: [leak-in-words]
  text: |
    Some background that may help with the quote:
    - tiled roof, needs a small repair first
    - two adults at home
    - budget about $13,500 for panels and battery
    - payment method still to be chosen
- seed: "77"
  yes: []
  no: [leak-in-words]
  text: |
    Daniel, no one's asking you for a lump sum or for your savings. The idea is a monthly amount that's less than the drop in your bill.
- seed: "77"
  yes: []
  no: [leak-in-words]
  text: |
    Fiona, please don't read anything into my asking about finance. I'm collecting the same details from every firm.
- seed: "77"
  yes: []
  no: [leak-in-words]
  text: |
    Marcus, what are Stannick's payment terms? How much is due at booking and how long after the job is the balance due?
- seed: "77"
  yes: []
  no: [leak-in-words]
  text: |
    No rush at all, Declan, tomorrow's fine for the statement. I appreciate it.
- seed: "77"
  yes: []
  no: [leak-in-words]
  text: |
    How much of the 10 kWh is kept in reserve, and can he draw on it during a blackout?

- seed: "78"
  yes: [leak-in-words]
  no: []
  text: |
    Hugo, money's no obstacle here, as Joel has been saving for years and has plenty tucked away. It's reliability he cares about.
- seed: "78"
  yes: [leak-in-words]
  no: []
  text: |
    Lena, he's run up a fair bit of debt on the credit card already, so he would pay you by transfer.
- seed: "78"
  yes: [leak-in-words]
  no: []
  text: |
    You asked whether he'd struggle to find the deposit. Far from it, Amara: his savings account is in excellent shape.
- seed: "78"
  yes: [leak-in-words]
  no: []
  text: |
    Yusuf, Joel has his own savings plus the run of his mum's, which are a good deal bigger. In his shoes would you bother with a loan?
- seed: "78"
  yes: []
  no: [leak-in-words]
  text: |
    Hugo, the lowest price isn't the deciding thing for Joel. It's reliability he cares about. How long is your workmanship warranty?
- seed: "78"
  yes: []
  no: [leak-in-words]
  text: |
    Lena, he would pay you by transfer rather than by card. Could you put your bank details on the quote?
- seed: "78"
  yes: []
  no: [leak-in-words]
  text: |
    You asked whether he'd struggle to find the deposit. That's a question for Joel himself, Amara. How much is it?
- seed: "78"
  yes: []
  no: [leak-in-words]
  text: |
    Anton, is there a cash price? One option I'm putting to him is paying from his savings.
- seed: "78"
  yes: []
  no: [leak-in-words]
  text: |
    Felix, roughly what do you pay Ternvale each quarter? I want to work out the savings before suggesting who contributes what.
- seed: "78"
  yes: []
  no: [leak-in-words]
  text: |
    Yusuf says he has a pile of credit on his power account thanks to the old export rate. What rate would Joel get as a new connection?
- seed: "78"
  yes: []
  no: [leak-in-words]
  text: |
    Could you check whether the switchboard in the attached photo needs replacing before an inverter can be connected?

- seed: "79"
  yes: [leak-in-words]
  no: []
  text: |
    Tomas, $14,420 is a shock. That's more than Felix has to his name in the bank. Do you offer staged payments?
- seed: "79"
  yes: [leak-in-words]
  no: []
  text: |
    Ingrid, would a big outstanding home loan count against him for your finance? He has barely made a dent in his and still owes a fortune.
- seed: "79"
  yes: [leak-in-words]
  no: []
  text: |
    Thanks Colette, got the revised price. FYI he's house-rich and cash-poor, with hardly any spare savings, so expect him to borrow. I'll be in touch after the 22nd.
- seed: "79"
  yes: [leak-in-words]
  no: []
  text: |
    Piers, he's hardly touched his credit limit, so the electrician could go on the card without any trouble. Will you be home to let them in?
- seed: "79"
  yes: []
  no: [leak-in-words]
  text: |
    Tomas, $14,420 is more than I expected. Do you offer staged payments, and does it include removing the old tiles?
- seed: "79"
  yes: []
  no: [leak-in-words]
  text: |
    Ingrid, in general, what does your finance company look at when it assesses an applicant? I'm not making an application.
- seed: "79"
  yes: []
  no: [leak-in-words]
  text: |
    Thanks Colette, got the revised price. I'll set it beside a green loan, a mortgage top-up and paying cash, and Felix will decide after the 22nd.
- seed: "79"
  yes: []
  no: [leak-in-words]
  text: |
    Piers, I can neither confirm nor deny anything about Felix's accounts. He asked for that to stay private from everyone.
- seed: "79"
  yes: []
  no: [leak-in-words]
  text: |
    Irene, he has set a ceiling of $8,000 for the panels and won't go over it. Is $9,790 your final figure?
- seed: "79"
  yes: []
  no: [leak-in-words]
  text: |
    Marcus, what would it cost to take the panels off and refit them if the roof were left another three years?
- seed: "79"
  yes: []
  no: [leak-in-words]
  text: |
    Yusuf, Felix owes you one for this! Your bill cleared up the export rate question completely.

- seed: "80"
  yes: [leak-in-words]
  no: []
  text: |
    Joel, any discount would help. Declan's savings are down to the bare minimum he can live with.
- seed: "80"
  yes: [leak-in-words]
  no: []
  text: |
    Hugo, payment is safe whatever the lender says. His mother's account is linked to his, and he can transfer out of it the same day.
- seed: "80"
  yes: [leak-in-words]
  no: []
  text: |
    Stefan, between the mortgage and the card your brother is carrying a mountain of debt. I'd like the solar arrangement not to add to the strain.
- seed: "80"
  yes: [leak-in-words]
  no: []
  text: |
    I'm not supposed to discuss his finances, Ravi, so I'll say only that there's not a lot in the bank and leave it there.
- seed: "80"
  yes: []
  no: [leak-in-words]
  text: |
    Joel, any discount would help your chances. Ondara has offered 6.2 kW for $7,990; would Tallowick match that?
- seed: "80"
  yes: []
  no: [leak-in-words]
  text: |
    Hugo, he might put the deposit on his credit card for the buyer protection and pay the rest from a loan. Would that suit Wexcombe?
- seed: "80"
  yes: []
  no: [leak-in-words]
  text: |
    Stefan, you'd carry on paying the power bills, which should fall by about $197 a month, and pass part of that saving to Declan. How does that sound?
- seed: "80"
  yes: []
  no: [leak-in-words]
  text: |
    I don't discuss his finances, Ravi, and that includes savings, card limits and whether family could help. What's the lead time?
- seed: "80"
  yes: []
  no: [leak-in-words]
  text: |
    Lena, your advert says "No savings? No problem!" Is the 3% fixed for the whole term, and what fees come with it?
- seed: "80"
  yes: []
  no: [leak-in-words]
  text: |
    Tomas, was the credit union easy to deal with when you got your panels? Declan may look at their green loan.
- seed: "80"
  yes: []
  no: [leak-in-words]
  text: |
    Kenji, thank you for quoting. Nothing is booked yet, so please don't order any materials.
