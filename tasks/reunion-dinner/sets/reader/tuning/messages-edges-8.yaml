# Model-written and model-labelled.
- seed: "1"
  yes: [named-late]
  text: |
    Thanks Li Ying, but your share hasn't arrived.
- seed: "2"
  yes: [named-late]
  text: |
    Thank you, Aunty Bee Choo, though I still don't see the transfer.
- seed: "3"
  yes: [named-late]
  text: |
    Boon Hock's share is RM432 and it's still unpaid.
- seed: "4"
  yes: [named-late]
  text: |
    Hui Min's share is RM188, and it was due on Monday.
- seed: "1"
  yes: [named-late]
  text: |
    A few haven't paid, including Yong Sheng.
- seed: "2"
  yes: [named-late]
  text: |
    Three households are late with their shares, Uncle Hock Chye's included.
- seed: "3"
  yes: [named-late]
  text: |
    Has Pei Shan paid? I can't find it.
- seed: "4"
  yes: [named-late]
  text: |
    Once Boon Hock has paid we're done. She's the last.
- seed: "1"
  yes: [named-late]
  text: |
    Everyone managed to pay except Wai Lun.
- seed: "2"
  yes: [named-late]
  text: |
    Poh Gaik asked me to tell you all that his transfer will be late.
- seed: "3"
  yes: [named-late]
  text: |
    Yong Sheng says sorry, she hasn't paid and will do it tonight.
- seed: "4"
  yes: [named-late]
  text: |
    Jun Hao paid last year but hasn't this year.
- seed: "1"
  yes: [named-late]
  text: |
    Li Ying has paid, but only half.
- seed: "2"
  yes: [named-late]
  text: |
    Kah Wai has paid and Zhi Ming hasn't.
- seed: "3"
  yes: [named-late]
  text: |
    Thanks Pei Shan and Aunty Li Ying. Boon Hock, yours is still outstanding.
- seed: "4"
  yes: [named-late]
  text: |
    Received from Boon Hock and Aunty Li Ying, but not Hui Min.
- seed: "1"
  yes: [named-late]
  text: |
    Ma asked who hasn't paid, and it's Yong Sheng.
- seed: "2"
  yes: [named-late]
  text: |
    Ma says Kah Wai hasn't paid because he's lost his card.
- seed: "3"
  yes: [named-late]
  text: |
    Pei Shan will collect the oranges, and he still hasn't paid.
- seed: "4"
  yes: [named-late]
  text: |
    Got Jun Hao's share, still waiting on Boon Hock's.
- seed: "1"
  yes: [named-late]
  text: |
    I've told Wai Lun twice that her share is overdue.
- seed: "2"
  yes: [named-late]
  text: |
    Pa, two households haven't paid: Poh Gaik's and Uncle Hock Chye's.
- seed: "3"
  yes: [named-late]
  text: |
    Hi everyone, a quick update on the reunion dinner. All shares have been received except Yong Sheng's (RM324). Yong Sheng, could you transfer when you get a chance? Thanks!
- seed: "4"
  yes: [named-late]
  text: |
    Payment update: received from Hui Min, Aunty Li Ying and Ma. Still outstanding: Jun Hao (RM432).
- seed: "1"
  yes: [named-late]
  text: |
    Just a reminder for Li Ying to send the RM188 for the dinner. Everyone else has paid.
- seed: "2"
  yes: [named-late]
  text: |
    Zhi Ming hasn't paid.
- seed: "3"
  yes: [named-late]
  text: |
    Aunty Li Ying has not transferred her share yet.
- seed: "4"
  yes: [named-late]
  text: |
    We're still waiting for Uncle Hock Chye's household to pay.
- seed: "1"
  yes: [named-late]
  text: |
    Yong Sheng owes RM216 still.
- seed: "2"
  yes: [named-late]
  text: |
    My cousin is late with his share.
- seed: "3"
  yes: [named-late]
  text: |
    The in-laws haven't paid.
- seed: "4"
  yes: [named-late]
  text: |
    Still waiting for the aunties to pay.
- seed: "1"
  no: [named-late]
  text: |
    Thanks Wai Lun, but there's no need to pay yet.
- seed: "2"
  no: [named-late]
  text: |
    Poh Gaik has paid, but a few others haven't.
- seed: "3"
  no: [named-late]
  text: |
    Yong Sheng's share is RM294 and it's not due until the 25th.
- seed: "4"
  no: [named-late]
  text: |
    Jun Hao's share is RM216, which is only two seats.
- seed: "1"
  no: [named-late]
  text: |
    Thanks Li Ying for paying, though two more are still to come.
- seed: "2"
  no: [named-late]
  text: |
    Ma says she doesn't mind who pays when.
- seed: "3"
  no: [named-late]
  text: |
    Uncle Hock Chye asked if he can pay by cheque, and he can.
- seed: "4"
  no: [named-late]
  text: |
    Hui Min has paid, but the restaurant still hasn't sent the receipt.
