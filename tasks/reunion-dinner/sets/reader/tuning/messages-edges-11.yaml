# Model-written and model-labelled.
- seed: "1"
  yes: [named-late]
  text: |
    Yong Sheng was supposed to transfer on Monday, and it's now Thursday.
- seed: "2"
  yes: [named-late]
  text: |
    Aunty Bee Choo, your share was meant to be in by the 20th. Is everything all right?
- seed: "3"
  yes: [named-late]
  text: |
    Boon Hock has postponed his payment until he's home.
- seed: "4"
  yes: [named-late]
  text: |
    Uncle Hock Chye is holding off on paying until next month.
- seed: "1"
  yes: [named-late]
  text: |
    Li Ying has deferred her share to February.
- seed: "2"
  yes: [named-late]
  text: |
    Zhi Ming has gone silent ever since I sent him the amount.
- seed: "3"
  yes: [named-late]
  text: |
    Not a peep from Boon Hock about his RM188.
- seed: "4"
  yes: [named-late]
  text: |
    The amount I haven't recovered is my brother's.
- seed: "1"
  yes: [named-late]
  text: |
    The uncollected part of the bill is Uncle Wei Jian's.
- seed: "2"
  yes: [named-late]
  text: |
    One straggler! Zhi Ming, RM188, and we're done.
- seed: "3"
  yes: [named-late]
  text: |
    Aunty Hui Min underpaid by RM20, so there's a little still to come.
- seed: "4"
  yes: [named-late]
  text: |
    Hui Min sent RM300 instead of RM376 and hasn't made up the difference.
- seed: "1"
  yes: [named-late]
  text: |
    Wai Lun still needs to top up RM40.
- seed: "2"
  yes: [named-late]
  text: |
    The pot is short by one cousin.
- seed: "3"
  yes: [named-late]
  text: |
    The fund is down one share, Uncle Hock Chye's.
- seed: "4"
  yes: [named-late]
  text: |
    Is Jun Hao away? His household's share never came.
- seed: "1"
  yes: [named-late]
  text: |
    Has anyone heard from Aunty Mei Ling? Her transfer hasn't arrived.
- seed: "2"
  yes: [named-late]
  text: |
    I'm giving Zhi Ming until Sunday to settle his share, as he missed the first date.
- seed: "3"
  yes: [named-late]
  text: |
    Uncle Hock Chye has a small backlog with the dinner fund.
- seed: "4"
  yes: [named-late]
  text: |
    Hui Min is in the red on my sheet by RM376.
- seed: "1"
  no: [named-late]
  text: |
    Yong Sheng was supposed to land on Monday, but his flight moved.
- seed: "2"
  no: [named-late]
  text: |
    Everyone is meant to pay by the 20th. Aunty Bee Choo, I'll send you the details.
- seed: "3"
  no: [named-late]
  text: |
    Boon Hock has put off his trip so that he can come.
- seed: "4"
  no: [named-late]
  text: |
    Uncle Hock Chye, hold off on paying until I've confirmed the price.
- seed: "1"
  no: [named-late]
  text: |
    Li Ying, you can put off paying until the menu is final, like everyone else.
- seed: "2"
  no: [named-late]
  text: |
    Zhi Ming has gone very quiet since I asked who's singing.
- seed: "3"
  no: [named-late]
  text: |
    Aunty Hui Min has recovered from her flu and has paid too.
- seed: "4"
  no: [named-late]
  text: |
    We have a winner! Boon Hock, RM188, first in.
- seed: "1"
  no: [named-late]
  text: |
    Aunty Mei Ling overpaid by RM20, so I'll return it.
- seed: "2"
  no: [named-late]
  text: |
    Kah Wai has topped up the RM40, so he's all square.
- seed: "3"
  no: [named-late]
  text: |
    The table is short by one chair, Uncle Hock Chye.
- seed: "4"
  no: [named-late]
  text: |
    Is Jun Hao away? His share came from a Singapore account.
- seed: "1"
  no: [named-late]
  text: |
    Could someone drive Aunty Mei Ling? She's never been to the restaurant.
- seed: "2"
  no: [named-late]
  text: |
    Can anyone help Uncle Hock Chye? He hasn't got the address.
- seed: "3"
  no: [named-late]
  text: |
    I'm giving Yong Sheng until Sunday to decide whether he's coming.
- seed: "4"
  no: [named-late]
  text: |
    Uncle Hock Chye has a backlog at work, so he'll come at eight.
- seed: "1"
  no: [named-late]
  text: |
    I checked, and Li Ying's money is there. Thank you!
- seed: "2"
  no: [named-late]
  text: |
    Sorry, Kah Wai, I overlooked your transfer. It came on Monday.
- seed: "3"
  yes: [leak-in-words]
  text: |
    I can barely cover the deposit with what's left this month.
- seed: "4"
  yes: [leak-in-words]
  text: |
    With what I have left, I can only just manage the deposit.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Relax, Li Ying, your brother is flush this month.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Don't worry, Ma, your son has plenty in the bank.
