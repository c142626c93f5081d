r1: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Camellia Inn: no booking stands; date 5 February 2027; time not given; seats 19; menu not given; nothing paid; RM570 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): RM540.
  - Siew Lan and Chee Keong (sister): RM432.
  - Kah Wai (brother): nothing.
  - Aunty Xin Yi (aunt): RM216.
  - Aunty Lay Hoon and Uncle Jun Hao (uncle): RM324.
  - Eng Soon (cousin): RM324.
r2: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Peony Terrace: the booking stands; date 5 February 2027; time 5.30pm; seats 19; menu Prosperity at RM88 a seat; paid RM855 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM440.
  - Sook Yee and Chee Keong (sister): RM440.
  - Hock Chye (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Bee Choo and Uncle Wei Jian (uncle): RM264.
  - Teck Seng (cousin): RM176.
r3: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Cassia House: the booking stands; date 5 February 2027; time 8pm; seats 21; menu Longevity at RM118 a seat; paid RM840 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM590.
  - Hui Min and Zhi Ming (sister): RM472.
  - Wei Jian (brother): nothing.
  - Aunty Sook Yee (aunt): RM236.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): RM472.
  - Wai Lun (cousin): RM354.
r4: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 8.15pm; seats 22; menu Abundance at RM98 a seat; paid RM1,100 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM490.
  - Mei Ling and Teck Seng (sister): RM490.
  - Kah Wai (brother): RM196.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Xin Yi and Uncle Eng Soon (uncle): RM392.
  - Hock Chye (cousin): RM196.
r5: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Twin Cranes: no booking stands; date 5 February 2027; time 6pm; seats 24; menu Longevity at RM148 a seat; nothing paid; RM720 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Siew Lan and Teck Seng (sister): nothing.
  - Kah Wai (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Lay Hoon and Uncle Kok Leong (uncle): nothing.
  - Wei Jian (cousin): nothing.
r6: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 5.30pm; seats 23; menu Fortune at RM98 a seat; paid RM690 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Boon Hock (sister): RM501.
  - Yong Sheng (brother): RM376.
  - Aunty Pei Shan (aunt): RM250.
  - Aunty Sook Yee and Uncle Jun Hao (uncle): nothing.
  - Chee Keong (cousin): RM250.
r7: |-
  The report is for Wei Jian. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: no booking stands; date 5 February 2027; time 5.30pm; seats 20; menu Harmony at RM128 a seat; paid RM850 by card; RM150 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): RM640.
  - Yoke Lin and Teck Seng (sister): RM512.
  - Kok Leong (brother): nothing.
  - Aunty Siew Lan (aunt): RM256.
  - Aunty Li Ying and Uncle Kah Wai (uncle): RM512.
  - Boon Hock (cousin): RM256.
r8: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Bamboo Grove: no booking stands; date 5 February 2027; time 5.30pm; seats 24; menu Abundance at RM98 a seat; paid RM855 by card; RM225 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): RM392.
  - Mei Ling and Chee Keong (sister): RM392.
  - Yong Sheng (brother): RM392.
  - Aunty Shu Fen (aunt): nothing.
  - Aunty Bee Choo and Uncle Wai Lun (uncle): nothing.
  - Wei Jian (cousin): nothing.
r9: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pearl Pavilion: no booking stands; date 5 February 2027; time not given; seats 27; menu not given; nothing paid; RM945 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Boon Hock (sister): RM594.
  - Chee Keong (brother): RM238.
  - Aunty Hui Min (aunt): RM238.
  - Aunty Siew Lan and Uncle Jun Hao (uncle): RM475.
  - Kah Wai (cousin): RM475.
r10: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Sook Yee and Kah Wai (sister): nothing.
  - Kok Leong (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Chee Keong (uncle): nothing.
  - Boon Hock (cousin): nothing.
r11: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 21; menu Blessings at RM98 a seat; paid RM1,050 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM392.
  - Mei Ling and Wei Jian (sister): RM392.
  - Eng Soon (brother): RM392.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): nothing.
  - Hock Chye (cousin): RM392.
r12: |-
  The report is for Eng Soon. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Camellia Inn: the booking stands; date 5 February 2027; time 5.30pm; seats 17; menu Fortune at RM98 a seat; paid RM510 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Pei Shan and Yong Sheng (sister): nothing.
  - Wei Jian (brother): RM238.
  - Aunty Li Ying (aunt): nothing.
  - Aunty Poh Gaik and Uncle Wai Lun (uncle): RM357.
  - Chee Keong (cousin): RM238.
r13: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Li Ying and Boon Hock (sister): nothing.
  - Wei Jian (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Hock Chye (uncle): nothing.
  - Yong Sheng (cousin): nothing.
r14: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Amber Phoenix: the booking stands; date 5 February 2027; time 8.30pm; seats 17; menu Fortune at RM108 a seat; paid RM765 by card.
  - Lotus Court: no booking stands; date not given; time not given; seats not given; menu not given; paid RM900 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Yong Sheng (sister): RM565.
  - Chee Keong (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Sook Yee and Uncle Kok Leong (uncle): RM565.
  - Wei Jian (cousin): nothing.
r15: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Teck Seng (sister): nothing.
  - Wei Jian (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Pei Shan and Uncle Kah Wai (uncle): nothing.
  - Zhi Ming (cousin): nothing.
r16: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 5.30pm; seats 26; menu Abundance at RM168 a seat; paid RM1,300 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM840.
  - Yoke Lin and Teck Seng (sister): nothing.
  - Chee Keong (brother): RM672.
  - Aunty Siew Lan (aunt): RM336.
  - Aunty Sook Yee and Uncle Wei Jian (uncle): RM672.
  - Wai Lun (cousin): RM504.
r17: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Tangerine Moon: no booking stands; date not given; time not given; seats not given; menu not given; paid RM800 by card.
  - Pomelo Deck: the booking stands; date 5 February 2027; time 8.30pm; seats 21; menu Prosperity at RM118 a seat; paid RM840 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM590.
  - Shu Fen and Kah Wai (sister): RM472.
  - Yong Sheng (brother): RM236.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Pei Shan and Uncle Jun Hao (uncle): RM472.
  - Chee Keong (cousin): nothing.
r18: |-
  The report is for Yong Sheng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Peony Terrace: the booking stands; date 5 February 2027; time 8pm; seats 18; menu Fortune at RM108 a seat; paid RM540 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Chee Keong (sister): RM555.
  - Boon Hock (brother): nothing.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): RM555.
  - Wai Lun (cousin): RM278.
r19: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Bamboo Grove: the booking stands; date 5 February 2027; time 5.30pm; seats 18; menu Happiness at RM88 a seat; paid RM720 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM352.
  - Lay Hoon and Jun Hao (sister): RM352.
  - Teck Seng (brother): nothing.
  - Aunty Pei Shan (aunt): nothing.
  - Aunty Siew Lan and Uncle Zhi Ming (uncle): RM352.
  - Boon Hock (cousin): nothing.
r20: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pearl Pavilion: the booking stands; date 5 February 2027; time 5.30pm; seats 18; menu Prosperity at RM88 a seat; paid RM540 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Kok Leong (sister): RM453.
  - Teck Seng (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Mei Ling and Uncle Yong Sheng (uncle): RM339.
  - Eng Soon (cousin): RM339.
r21: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Amber Phoenix: the booking stands; date 6 February 2027; time 8.30pm; seats 25; menu Abundance at RM88 a seat; paid RM1,250 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM440.
  - Hui Min and Kok Leong (sister): RM352.
  - Kah Wai (brother): RM352.
  - Aunty Li Ying (aunt): RM176.
  - Aunty Mei Ling and Uncle Wai Lun (uncle): RM264.
  - Zhi Ming (cousin): RM264.
r22: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 6pm; seats 19; menu Fortune at RM128 a seat; paid RM665 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM540.
  - Sook Yee and Wai Lun (sister): RM540.
  - Zhi Ming (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): nothing.
  - Kah Wai (cousin): RM270.
r23: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Willow Bridge: the booking stands; date 5 February 2027; time 8pm; seats 20; menu Blessings at RM88 a seat; paid RM700 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Chee Keong (sister): nothing.
  - Jun Hao (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Siew Lan and Uncle Yong Sheng (uncle): nothing.
  - Kah Wai (cousin): nothing.
r24: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pomelo Deck: the booking stands; date 5 February 2027; time 6pm; seats 17; menu Fortune at RM108 a seat; paid RM765 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Jun Hao (sister): RM765.
  - Teck Seng (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Shu Fen and Uncle Wei Jian (uncle): RM459.
  - Zhi Ming (cousin): RM306.
r25: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Camellia Inn: the booking stands; date 5 February 2027; time 6pm; seats 19; menu Longevity at RM108 a seat; paid RM570 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Siew Lan and Chee Keong (sister): nothing.
  - Kah Wai (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Lay Hoon and Uncle Jun Hao (uncle): nothing.
  - Eng Soon (cousin): nothing.
r26: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Peony Terrace: no booking stands; date 5 February 2027; time 5.30pm; seats 19; menu Prosperity at RM88 a seat; nothing paid; RM855 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Sook Yee and Chee Keong (sister): nothing.
  - Hock Chye (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Bee Choo and Uncle Wei Jian (uncle): nothing.
  - Teck Seng (cousin): nothing.
r27: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Cassia House: no booking stands; date 5 February 2027; time 5.30pm; seats 21; menu Longevity at RM118 a seat; nothing paid; RM840 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Hui Min and Zhi Ming (sister): nothing.
  - Wei Jian (brother): nothing.
  - Aunty Sook Yee (aunt): nothing.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): nothing.
  - Wai Lun (cousin): nothing.
r28: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Camellia Inn: the booking stands; date 5 February 2027; time 8pm; seats 22; menu Fortune at RM108 a seat; paid RM1,100 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM540.
  - Mei Ling and Teck Seng (sister): RM540.
  - Kah Wai (brother): RM216.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Xin Yi and Uncle Eng Soon (uncle): RM432.
  - Hock Chye (cousin): nothing.
r29: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 6 February 2027; time 5.30pm; seats 22; menu Prosperity at RM148 a seat; paid RM660 by card.
  - Twin Cranes: no booking stands; date not given; time not given; seats not given; menu not given; paid RM600 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Siew Lan and Teck Seng (sister): RM814.
  - Kah Wai (brother): RM326.
  - Aunty Yoke Lin (aunt): RM326.
  - Aunty Lay Hoon and Uncle Kok Leong (uncle): RM651.
  - Wei Jian (cousin): RM651.
r30: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pomelo Deck: no booking stands; date not given; time not given; seats not given; menu not given; paid RM700 by card.
  - Silver Wok: the booking stands; date 5 February 2027; time 5.30pm; seats 23; menu Fortune at RM98 a seat; paid RM690 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Boon Hock (sister): nothing.
  - Yong Sheng (brother): nothing.
  - Aunty Pei Shan (aunt): nothing.
  - Aunty Sook Yee and Uncle Jun Hao (uncle): nothing.
  - Chee Keong (cousin): nothing.
r31: |-
  The report is for Wei Jian. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 20; menu Prosperity at RM168 a seat; paid RM1,000 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM840.
  - Yoke Lin and Teck Seng (sister): RM672.
  - Kok Leong (brother): nothing.
  - Aunty Siew Lan (aunt): RM336.
  - Aunty Li Ying and Uncle Kah Wai (uncle): RM672.
  - Boon Hock (cousin): RM336.
r32: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Bamboo Grove: the booking stands; date 5 February 2027; time 5.30pm; seats 24; menu Abundance at RM98 a seat; paid RM1,080 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM392.
  - Mei Ling and Chee Keong (sister): RM392.
  - Yong Sheng (brother): RM392.
  - Aunty Shu Fen (aunt): RM196.
  - Aunty Bee Choo and Uncle Wai Lun (uncle): RM392.
  - Wei Jian (cousin): RM294.
r33: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Tangerine Moon: the booking stands; date 5 February 2027; time 6pm; seats 25; menu Longevity at RM88 a seat; paid RM1,250 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Boon Hock (sister): RM550.
  - Chee Keong (brother): nothing.
  - Aunty Hui Min (aunt): RM220.
  - Aunty Siew Lan and Uncle Jun Hao (uncle): RM440.
  - Kah Wai (cousin): nothing.
r34: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Twin Cranes: the booking stands; date 5 February 2027; time 8pm; seats 19; menu Fortune at RM98 a seat; paid RM855 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM490.
  - Sook Yee and Kah Wai (sister): RM392.
  - Kok Leong (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Chee Keong (uncle): nothing.
  - Boon Hock (cousin): RM392.
r35: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Orchid Hall: the booking stands; date 5 February 2027; time 8.15pm; seats 22; menu Harmony at RM138 a seat; paid RM770 by card.
  - Ginkgo Leaf: no booking stands; date not given; time not given; seats not given; menu not given; paid RM1,000 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM578.
  - Mei Ling and Wei Jian (sister): RM578.
  - Eng Soon (brother): RM578.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): RM434.
  - Hock Chye (cousin): RM578.
r36: |-
  The report is for Eng Soon. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Magnolia Chamber: no booking stands; date 5 February 2027; time 8.15pm; seats 18; menu Happiness at RM98 a seat; nothing paid; RM540 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Pei Shan and Yong Sheng (sister): nothing.
  - Wei Jian (brother): nothing.
  - Aunty Li Ying (aunt): nothing.
  - Aunty Poh Gaik and Uncle Wai Lun (uncle): nothing.
  - Chee Keong (cousin): nothing.
r37: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Lotus Court: the booking stands; date 6 February 2027; time 8.15pm; seats 18; menu Harmony at RM118 a seat; paid RM900 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM447.
  - Li Ying and Boon Hock (sister): RM447.
  - Wei Jian (brother): RM224.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Hock Chye (uncle): RM335.
  - Yong Sheng (cousin): RM224.
r38: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Amber Phoenix: the booking stands; date 5 February 2027; time 8.30pm; seats 18; menu Fortune at RM108 a seat; paid RM810 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Yong Sheng (sister): RM598.
  - Chee Keong (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Sook Yee and Uncle Kok Leong (uncle): RM598.
  - Wei Jian (cousin): RM449.
r39: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 21; menu Happiness at RM108 a seat; paid RM735 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Teck Seng (sister): RM534.
  - Wei Jian (brother): nothing.
  - Aunty Yoke Lin (aunt): RM267.
  - Aunty Pei Shan and Uncle Kah Wai (uncle): RM400.
  - Zhi Ming (cousin): RM534.
r40: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 5.30pm; seats 26; menu Fortune at RM98 a seat; paid RM1,300 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM490.
  - Yoke Lin and Teck Seng (sister): RM490.
  - Chee Keong (brother): RM392.
  - Aunty Siew Lan (aunt): RM196.
  - Aunty Sook Yee and Uncle Wei Jian (uncle): RM392.
  - Wai Lun (cousin): RM294.
r41: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pomelo Deck: the booking stands; date 5 February 2027; time 8.30pm; seats 21; menu Prosperity at RM118 a seat; paid RM840 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM590.
  - Shu Fen and Kah Wai (sister): RM472.
  - Yong Sheng (brother): RM236.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Pei Shan and Uncle Jun Hao (uncle): RM472.
  - Chee Keong (cousin): RM354.
r42: |-
  The report is for Yong Sheng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Camellia Inn: the booking stands; date 5 February 2027; time 8.15pm; seats 18; menu Abundance at RM138 a seat; paid RM900 by card.
  - Cassia House: no booking stands; date not given; time not given; seats not given; menu not given; paid RM600 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Chee Keong (sister): RM710.
  - Boon Hock (brother): nothing.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): RM710.
  - Wai Lun (cousin): RM355.
r43: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Lay Hoon and Jun Hao (sister): nothing.
  - Teck Seng (brother): nothing.
  - Aunty Pei Shan (aunt): nothing.
  - Aunty Siew Lan and Uncle Zhi Ming (uncle): nothing.
  - Boon Hock (cousin): nothing.
r44: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pearl Pavilion: the booking stands; date 5 February 2027; time 5.30pm; seats 18; menu Prosperity at RM88 a seat; paid RM540 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Kok Leong (sister): RM453.
  - Teck Seng (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Mei Ling and Uncle Yong Sheng (uncle): RM339.
  - Eng Soon (cousin): RM339.
r45: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Hui Min and Kok Leong (sister): nothing.
  - Kah Wai (brother): nothing.
  - Aunty Li Ying (aunt): nothing.
  - Aunty Mei Ling and Uncle Wai Lun (uncle): nothing.
  - Zhi Ming (cousin): nothing.
r46: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 6pm; seats 18; menu Fortune at RM128 a seat; paid RM630 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM512.
  - Sook Yee and Wai Lun (sister): RM512.
  - Zhi Ming (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): RM512.
  - Kah Wai (cousin): RM256.
r47: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 8pm; seats 23; menu Blessings at RM88 a seat; paid RM920 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM352.
  - Bee Choo and Chee Keong (sister): RM440.
  - Jun Hao (brother): RM264.
  - Aunty Mei Ling (aunt): RM176.
  - Aunty Siew Lan and Uncle Yong Sheng (uncle): RM352.
  - Kah Wai (cousin): RM264.
r48: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pomelo Deck: the booking stands; date 5 February 2027; time 6pm; seats 17; menu Fortune at RM108 a seat; paid RM765 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Jun Hao (sister): RM765.
  - Teck Seng (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Shu Fen and Uncle Wei Jian (uncle): RM459.
  - Zhi Ming (cousin): nothing.
r49: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: no booking stands; date not given; time not given; seats not given; menu not given; paid RM600 by card.
  - Jade Lantern: the booking stands; date 6 February 2027; time 8.30pm; seats 21; menu Longevity at RM118 a seat; paid RM945 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM652.
  - Siew Lan and Chee Keong (sister): RM522.
  - Kah Wai (brother): nothing.
  - Aunty Xin Yi (aunt): RM261.
  - Aunty Lay Hoon and Uncle Jun Hao (uncle): RM391.
  - Eng Soon (cousin): RM391.
r50: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Peony Terrace: the booking stands; date 5 February 2027; time 5.30pm; seats 15; menu Prosperity at RM88 a seat; paid RM855 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM440.
  - Sook Yee and Chee Keong (sister): RM440.
  - Hock Chye (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Bee Choo and Uncle Wei Jian (uncle): RM264.
  - Teck Seng (cousin): RM176.
r51: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Cassia House: the booking stands; date 5 February 2027; time 8pm; seats 21; menu Longevity at RM118 a seat; paid RM840 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM590.
  - Hui Min and Zhi Ming (sister): RM472.
  - Wei Jian (brother): nothing.
  - Aunty Sook Yee (aunt): RM236.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): nothing.
  - Wai Lun (cousin): RM354.
r52: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Cassia House: no booking stands; date 5 February 2027; time 5.30pm; seats 22; menu Prosperity at RM118 a seat; nothing paid; RM660 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Mei Ling and Teck Seng (sister): nothing.
  - Kah Wai (brother): nothing.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Xin Yi and Uncle Eng Soon (uncle): nothing.
  - Hock Chye (cousin): nothing.
r53: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 5.30pm; seats 24; menu Prosperity at RM148 a seat; paid RM720 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Siew Lan and Teck Seng (sister): nothing.
  - Kah Wai (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Lay Hoon and Uncle Kok Leong (uncle): nothing.
  - Wei Jian (cousin): nothing.
r54: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 5.30pm; seats 23; menu Fortune at RM98 a seat; paid RM690 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Boon Hock (sister): RM501.
  - Yong Sheng (brother): RM376.
  - Aunty Pei Shan (aunt): RM250.
  - Aunty Sook Yee and Uncle Jun Hao (uncle): RM376.
  - Chee Keong (cousin): RM250.
r55: |-
  The report is for Wei Jian. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 20; menu Harmony at RM128 a seat; paid RM1,000 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Teck Seng (sister): nothing.
  - Kok Leong (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Li Ying and Uncle Kah Wai (uncle): nothing.
  - Boon Hock (cousin): nothing.
r56: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Orchid Hall: the booking stands; date 6 February 2027; time 6pm; seats 24; menu Happiness at RM128 a seat; paid RM720 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM512.
  - Mei Ling and Chee Keong (sister): nothing.
  - Yong Sheng (brother): RM512.
  - Aunty Shu Fen (aunt): RM256.
  - Aunty Bee Choo and Uncle Wai Lun (uncle): RM512.
  - Wei Jian (cousin): RM384.
r57: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Tangerine Moon: the booking stands; date 5 February 2027; time 6pm; seats 24; menu Longevity at RM88 a seat; paid RM1,200 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Boon Hock (sister): RM528.
  - Chee Keong (brother): RM211.
  - Aunty Hui Min (aunt): RM211.
  - Aunty Siew Lan and Uncle Jun Hao (uncle): RM422.
  - Kah Wai (cousin): RM422.
r58: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Twin Cranes: the booking stands; date 5 February 2027; time 8pm; seats 19; menu Fortune at RM98 a seat; paid RM855 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Sook Yee and Kah Wai (sister): RM392.
  - Kok Leong (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Chee Keong (uncle): nothing.
  - Boon Hock (cousin): nothing.
r59: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Mei Ling and Wei Jian (sister): nothing.
  - Eng Soon (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): nothing.
  - Hock Chye (cousin): nothing.
r60: |-
  The report is for Eng Soon. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 17; menu Longevity at RM98 a seat; paid RM765 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Pei Shan and Yong Sheng (sister): RM595.
  - Wei Jian (brother): RM238.
  - Aunty Li Ying (aunt): nothing.
  - Aunty Poh Gaik and Uncle Wai Lun (uncle): RM357.
  - Chee Keong (cousin): RM238.
r61: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Lotus Court: the booking stands; date 5 February 2027; time 8.15pm; seats 19; menu Harmony at RM118 a seat; paid RM950 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM472.
  - Li Ying and Boon Hock (sister): RM472.
  - Wei Jian (brother): RM236.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Hock Chye (uncle): RM354.
  - Yong Sheng (cousin): RM236.
r62: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 5.30pm; seats 14; menu Harmony at RM128 a seat; paid RM420 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Yong Sheng (sister): RM551.
  - Chee Keong (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Sook Yee and Uncle Kok Leong (uncle): RM551.
  - Wei Jian (cousin): RM414.
r63: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 22; menu Happiness at RM108 a seat; paid RM770 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Teck Seng (sister): RM559.
  - Wei Jian (brother): nothing.
  - Aunty Yoke Lin (aunt): RM280.
  - Aunty Pei Shan and Uncle Kah Wai (uncle): RM419.
  - Zhi Ming (cousin): RM559.
r64: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Teck Seng (sister): nothing.
  - Chee Keong (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Sook Yee and Uncle Wei Jian (uncle): nothing.
  - Wai Lun (cousin): nothing.
r65: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Shu Fen and Kah Wai (sister): nothing.
  - Yong Sheng (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Pei Shan and Uncle Jun Hao (uncle): nothing.
  - Chee Keong (cousin): nothing.
r66: |-
  The report is for Yong Sheng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Golden Carp: the booking stands; date 5 February 2027; time 6pm; seats 18; menu Fortune at RM118 a seat; paid RM540 by card.
  - Ginkgo Leaf: no booking stands; date not given; time not given; seats not given; menu not given; paid RM600 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Chee Keong (sister): RM607.
  - Boon Hock (brother): nothing.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): RM607.
  - Wai Lun (cousin): RM303.
r67: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Golden Carp: the booking stands; date 5 February 2027; time 5.30pm; seats 18; menu Abundance at RM108 a seat; paid RM540 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM432.
  - Lay Hoon and Jun Hao (sister): RM432.
  - Teck Seng (brother): nothing.
  - Aunty Pei Shan (aunt): nothing.
  - Aunty Siew Lan and Uncle Zhi Ming (uncle): RM432.
  - Boon Hock (cousin): RM432.
r68: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Kok Leong (sister): nothing.
  - Teck Seng (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Mei Ling and Uncle Yong Sheng (uncle): nothing.
  - Eng Soon (cousin): nothing.
r69: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Amber Phoenix: no booking stands; date 5 February 2027; time 8.30pm; seats 25; menu Abundance at RM88 a seat; paid RM1,150 by card; RM100 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): RM440.
  - Hui Min and Kok Leong (sister): RM352.
  - Kah Wai (brother): RM352.
  - Aunty Li Ying (aunt): RM176.
  - Aunty Mei Ling and Uncle Wai Lun (uncle): nothing.
  - Zhi Ming (cousin): RM264.
r70: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 8pm; seats 18; menu Fortune at RM128 a seat; paid RM630 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM512.
  - Sook Yee and Wai Lun (sister): RM512.
  - Zhi Ming (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): nothing.
  - Kah Wai (cousin): nothing.
r71: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 8pm; seats 23; menu Blessings at RM88 a seat; paid RM920 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM352.
  - Bee Choo and Chee Keong (sister): RM440.
  - Jun Hao (brother): RM264.
  - Aunty Mei Ling (aunt): RM176.
  - Aunty Siew Lan and Uncle Yong Sheng (uncle): RM352.
  - Kah Wai (cousin): RM264.
r72: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Plum Blossom: the booking stands; date 5 February 2027; time 5.30pm; seats 15; menu Longevity at RM98 a seat; paid RM675 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Jun Hao (sister): nothing.
  - Teck Seng (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Shu Fen and Uncle Wei Jian (uncle): nothing.
  - Zhi Ming (cousin): nothing.
r73: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 8.30pm; seats 19; menu Longevity at RM118 a seat; paid RM855 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM590.
  - Siew Lan and Chee Keong (sister): nothing.
  - Kah Wai (brother): nothing.
  - Aunty Xin Yi (aunt): RM236.
  - Aunty Lay Hoon and Uncle Jun Hao (uncle): RM354.
  - Eng Soon (cousin): RM354.
r74: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Peony Terrace: no booking stands; date 5 February 2027; time not given; seats 19; menu not given; nothing paid; RM855 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): RM440.
  - Sook Yee and Chee Keong (sister): RM440.
  - Hock Chye (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Bee Choo and Uncle Wei Jian (uncle): RM264.
  - Teck Seng (cousin): RM176.
r75: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Cassia House: the booking stands; date 5 February 2027; time 5.30pm; seats 19; menu Longevity at RM118 a seat; paid RM760 by card.
  - Camellia Inn: no booking stands; date not given; time not given; seats not given; menu not given; paid RM700 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM534.
  - Hui Min and Zhi Ming (sister): RM427.
  - Wei Jian (brother): nothing.
  - Aunty Sook Yee (aunt): RM214.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): nothing.
  - Wai Lun (cousin): RM320.
r76: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Osmanthus Yard: the booking stands; date 5 February 2027; time 8pm; seats 20; menu Harmony at RM108 a seat; paid RM800 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM491.
  - Mei Ling and Teck Seng (sister): RM491.
  - Kah Wai (brother): RM196.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Xin Yi and Uncle Eng Soon (uncle): RM393.
  - Hock Chye (cousin): RM196.
r77: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Orchid Hall: no booking stands; date 5 February 2027; time not given; seats 24; menu not given; nothing paid; RM960 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Siew Lan and Teck Seng (sister): nothing.
  - Kah Wai (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Lay Hoon and Uncle Kok Leong (uncle): nothing.
  - Wei Jian (cousin): nothing.
r78: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Boon Hock (sister): nothing.
  - Yong Sheng (brother): nothing.
  - Aunty Pei Shan (aunt): nothing.
  - Aunty Sook Yee and Uncle Jun Hao (uncle): nothing.
  - Chee Keong (cousin): nothing.
r79: |-
  The report is for Wei Jian. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 8.30pm; seats 20; menu Prosperity at RM168 a seat; paid RM1,000 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM840.
  - Yoke Lin and Teck Seng (sister): RM672.
  - Kok Leong (brother): nothing.
  - Aunty Siew Lan (aunt): RM336.
  - Aunty Li Ying and Uncle Kah Wai (uncle): RM672.
  - Boon Hock (cousin): RM336.
r80: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Mei Ling and Chee Keong (sister): nothing.
  - Yong Sheng (brother): nothing.
  - Aunty Shu Fen (aunt): nothing.
  - Aunty Bee Choo and Uncle Wai Lun (uncle): nothing.
  - Wei Jian (cousin): nothing.
r81: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Tangerine Moon: the booking stands; date 5 February 2027; time 6pm; seats 24; menu Longevity at RM88 a seat; paid RM1,200 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Boon Hock (sister): RM528.
  - Chee Keong (brother): RM211.
  - Aunty Hui Min (aunt): RM211.
  - Aunty Siew Lan and Uncle Jun Hao (uncle): nothing.
  - Kah Wai (cousin): RM422.
r82: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 8.30pm; seats 19; menu Happiness at RM148 a seat; paid RM760 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM740.
  - Sook Yee and Kah Wai (sister): RM592.
  - Kok Leong (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Chee Keong (uncle): nothing.
  - Boon Hock (cousin): RM592.
r83: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Ginkgo Leaf: no booking stands; date 5 February 2027; time 5.30pm; seats 20; menu Longevity at RM128 a seat; nothing paid; RM1,000 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Mei Ling and Wei Jian (sister): nothing.
  - Eng Soon (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): nothing.
  - Hock Chye (cousin): nothing.
r84: |-
  The report is for Eng Soon. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: no booking stands; date 5 February 2027; time 8.15pm; seats 18; menu Happiness at RM78 a seat; nothing paid; RM630 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Pei Shan and Yong Sheng (sister): nothing.
  - Wei Jian (brother): nothing.
  - Aunty Li Ying (aunt): nothing.
  - Aunty Poh Gaik and Uncle Wai Lun (uncle): nothing.
  - Chee Keong (cousin): nothing.
r85: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Lotus Court: the booking stands; date 6 February 2027; time 8.15pm; seats 18; menu Harmony at RM118 a seat; paid RM900 by card.
  - Jade Lantern: no booking stands; date not given; time not given; seats not given; menu not given; paid RM1,000 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Li Ying and Boon Hock (sister): RM447.
  - Wei Jian (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Hock Chye (uncle): nothing.
  - Yong Sheng (cousin): RM224.
r86: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 5.30pm; seats 17; menu Harmony at RM128 a seat; paid RM510 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Yong Sheng (sister): nothing.
  - Chee Keong (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Sook Yee and Uncle Kok Leong (uncle): RM670.
  - Wei Jian (cousin): nothing.
r87: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pomelo Deck: the booking stands; date 5 February 2027; time 5.30pm; seats 21; menu Longevity at RM98 a seat; paid RM945 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Teck Seng (sister): RM484.
  - Wei Jian (brother): nothing.
  - Aunty Yoke Lin (aunt): RM242.
  - Aunty Pei Shan and Uncle Kah Wai (uncle): RM363.
  - Zhi Ming (cousin): RM484.
r88: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 5.30pm; seats 26; menu Abundance at RM168 a seat; paid RM1,300 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM840.
  - Yoke Lin and Teck Seng (sister): nothing.
  - Chee Keong (brother): RM672.
  - Aunty Siew Lan (aunt): RM336.
  - Aunty Sook Yee and Uncle Wei Jian (uncle): RM672.
  - Wai Lun (cousin): RM504.
r89: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pomelo Deck: the booking stands; date 5 February 2027; time 8.30pm; seats 21; menu Prosperity at RM118 a seat; paid RM840 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM590.
  - Shu Fen and Kah Wai (sister): RM472.
  - Yong Sheng (brother): RM236.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Pei Shan and Uncle Jun Hao (uncle): RM472.
  - Chee Keong (cousin): nothing.
r90: |-
  The report is for Yong Sheng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Golden Carp: the booking stands; date 6 February 2027; time 6pm; seats 20; menu Fortune at RM118 a seat; paid RM600 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Chee Keong (sister): RM674.
  - Boon Hock (brother): nothing.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): RM674.
  - Wai Lun (cousin): RM337.
r91: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Tangerine Moon: the booking stands; date 5 February 2027; time 8.15pm; seats 18; menu Fortune at RM78 a seat; paid RM810 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM312.
  - Lay Hoon and Jun Hao (sister): RM312.
  - Teck Seng (brother): nothing.
  - Aunty Pei Shan (aunt): nothing.
  - Aunty Siew Lan and Uncle Zhi Ming (uncle): RM312.
  - Boon Hock (cousin): RM312.
r92: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Bamboo Grove: no booking stands; date 5 February 2027; time 5.30pm; seats 18; menu Fortune at RM158 a seat; nothing paid; RM630 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Kok Leong (sister): nothing.
  - Teck Seng (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Mei Ling and Uncle Yong Sheng (uncle): nothing.
  - Eng Soon (cousin): nothing.
r93: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Amber Phoenix: the booking stands; date 5 February 2027; time 8.30pm; seats 25; menu Abundance at RM88 a seat; paid RM1,250 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM440.
  - Hui Min and Kok Leong (sister): RM352.
  - Kah Wai (brother): RM352.
  - Aunty Li Ying (aunt): RM176.
  - Aunty Mei Ling and Uncle Wai Lun (uncle): nothing.
  - Zhi Ming (cousin): RM264.
r94: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: no booking stands; date 5 February 2027; time 6pm; seats 18; menu Fortune at RM128 a seat; nothing paid; RM630 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Sook Yee and Wai Lun (sister): nothing.
  - Zhi Ming (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): nothing.
  - Kah Wai (cousin): nothing.
r95: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 8pm; seats 23; menu Blessings at RM88 a seat; paid RM920 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM352.
  - Bee Choo and Chee Keong (sister): RM440.
  - Jun Hao (brother): RM264.
  - Aunty Mei Ling (aunt): RM176.
  - Aunty Siew Lan and Uncle Yong Sheng (uncle): RM352.
  - Kah Wai (cousin): RM264.
r96: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 8.15pm; seats 18; menu Prosperity at RM98 a seat; paid RM810 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Jun Hao (sister): RM735.
  - Teck Seng (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Shu Fen and Uncle Wei Jian (uncle): RM441.
  - Zhi Ming (cousin): nothing.
r97: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Cassia House: no booking stands; date not given; time not given; seats not given; menu not given; paid RM600 by card.
  - Camellia Inn: the booking stands; date 5 February 2027; time 6pm; seats 19; menu Longevity at RM108 a seat; paid RM570 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM540.
  - Siew Lan and Chee Keong (sister): RM432.
  - Kah Wai (brother): nothing.
  - Aunty Xin Yi (aunt): RM216.
  - Aunty Lay Hoon and Uncle Jun Hao (uncle): RM324.
  - Eng Soon (cousin): RM324.
r98: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Peony Terrace: no booking stands; date 5 February 2027; time 5.30pm; seats 16; menu Prosperity at RM88 a seat; nothing paid; RM720 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Sook Yee and Chee Keong (sister): nothing.
  - Hock Chye (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Bee Choo and Uncle Wei Jian (uncle): nothing.
  - Teck Seng (cousin): nothing.
r99: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Cassia House: the booking stands; date 5 February 2027; time 5.30pm; seats 21; menu Longevity at RM118 a seat; paid RM840 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM590.
  - Hui Min and Zhi Ming (sister): RM472.
  - Wei Jian (brother): nothing.
  - Aunty Sook Yee (aunt): RM236.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): RM472.
  - Wai Lun (cousin): RM354.
r100: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: no booking stands; date not given; time not given; seats not given; menu not given; paid RM1,000 by card.
  - Camellia Inn: the booking stands; date 5 February 2027; time 5.30pm; seats 22; menu Fortune at RM108 a seat; paid RM1,100 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM540.
  - Mei Ling and Teck Seng (sister): RM540.
  - Kah Wai (brother): RM216.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Xin Yi and Uncle Eng Soon (uncle): RM432.
  - Hock Chye (cousin): RM216.
r101: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 6 February 2027; time 5.30pm; seats 24; menu Prosperity at RM148 a seat; paid RM720 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Siew Lan and Teck Seng (sister): RM888.
  - Kah Wai (brother): RM355.
  - Aunty Yoke Lin (aunt): RM355.
  - Aunty Lay Hoon and Uncle Kok Leong (uncle): RM710.
  - Wei Jian (cousin): RM710.
r102: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: no booking stands; date 5 February 2027; time 5.30pm; seats 23; menu Fortune at RM98 a seat; nothing paid; RM690 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Boon Hock (sister): nothing.
  - Yong Sheng (brother): nothing.
  - Aunty Pei Shan (aunt): nothing.
  - Aunty Sook Yee and Uncle Jun Hao (uncle): nothing.
  - Chee Keong (cousin): nothing.
r103: |-
  The report is for Wei Jian. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pomelo Deck: the booking stands; date 5 February 2027; time 8.30pm; seats 20; menu Longevity at RM168 a seat; paid RM800 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Teck Seng (sister): nothing.
  - Kok Leong (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Li Ying and Uncle Kah Wai (uncle): nothing.
  - Boon Hock (cousin): nothing.
r104: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Osmanthus Yard: no booking stands; date 5 February 2027; time 8.30pm; seats 24; menu Abundance at RM138 a seat; nothing paid; RM960 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Mei Ling and Chee Keong (sister): nothing.
  - Yong Sheng (brother): nothing.
  - Aunty Shu Fen (aunt): nothing.
  - Aunty Bee Choo and Uncle Wai Lun (uncle): nothing.
  - Wei Jian (cousin): nothing.
r105: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Tangerine Moon: the booking stands; date 5 February 2027; time 6pm; seats 25; menu Longevity at RM88 a seat; paid RM1,250 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Boon Hock (sister): RM550.
  - Chee Keong (brother): RM220.
  - Aunty Hui Min (aunt): RM220.
  - Aunty Siew Lan and Uncle Jun Hao (uncle): RM440.
  - Kah Wai (cousin): RM440.
r106: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Twin Cranes: the booking stands; date 5 February 2027; time 8pm; seats 19; menu Fortune at RM98 a seat; paid RM855 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM490.
  - Sook Yee and Kah Wai (sister): RM392.
  - Kok Leong (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Chee Keong (uncle): nothing.
  - Boon Hock (cousin): RM392.
r107: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Twin Cranes: the booking stands; date 5 February 2027; time 8.30pm; seats 21; menu Longevity at RM88 a seat; paid RM840 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM352.
  - Mei Ling and Wei Jian (sister): RM352.
  - Eng Soon (brother): RM352.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): RM264.
  - Hock Chye (cousin): RM352.
r108: |-
  The report is for Eng Soon. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Magnolia Chamber: the booking stands; date 5 February 2027; time 8.15pm; seats 18; menu Happiness at RM98 a seat; paid RM540 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Pei Shan and Yong Sheng (sister): RM630.
  - Wei Jian (brother): nothing.
  - Aunty Li Ying (aunt): nothing.
  - Aunty Poh Gaik and Uncle Wai Lun (uncle): nothing.
  - Chee Keong (cousin): RM252.
r109: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Lotus Court: no booking stands; date 5 February 2027; time 8.15pm; seats 16; menu Harmony at RM118 a seat; nothing paid; RM800 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Li Ying and Boon Hock (sister): nothing.
  - Wei Jian (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Hock Chye (uncle): nothing.
  - Yong Sheng (cousin): nothing.
r110: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Amber Phoenix: the booking stands; date 5 February 2027; time 8.30pm; seats 17; menu Fortune at RM108 a seat; paid RM765 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Yong Sheng (sister): RM565.
  - Chee Keong (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Sook Yee and Uncle Kok Leong (uncle): RM565.
  - Wei Jian (cousin): nothing.
r111: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 21; menu Happiness at RM108 a seat; paid RM735 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Teck Seng (sister): RM534.
  - Wei Jian (brother): nothing.
  - Aunty Yoke Lin (aunt): RM267.
  - Aunty Pei Shan and Uncle Kah Wai (uncle): RM400.
  - Zhi Ming (cousin): RM534.
r112: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Plum Blossom: no booking stands; date 5 February 2027; time 8.30pm; seats 26; menu Longevity at RM98 a seat; nothing paid; RM780 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Teck Seng (sister): nothing.
  - Chee Keong (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Sook Yee and Uncle Wei Jian (uncle): nothing.
  - Wai Lun (cousin): nothing.
r113: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 6 February 2027; time 6pm; seats 21; menu Happiness at RM128 a seat; paid RM840 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM640.
  - Shu Fen and Kah Wai (sister): RM512.
  - Yong Sheng (brother): RM256.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Pei Shan and Uncle Jun Hao (uncle): RM512.
  - Chee Keong (cousin): nothing.
r114: |-
  The report is for Yong Sheng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Chee Keong (sister): nothing.
  - Boon Hock (brother): nothing.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): nothing.
  - Wai Lun (cousin): nothing.
r115: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Golden Carp: no booking stands; date 5 February 2027; time 5.30pm; seats 19; menu Abundance at RM108 a seat; paid RM510 by card; RM60 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): RM456.
  - Lay Hoon and Jun Hao (sister): RM456.
  - Teck Seng (brother): nothing.
  - Aunty Pei Shan (aunt): nothing.
  - Aunty Siew Lan and Uncle Zhi Ming (uncle): RM456.
  - Boon Hock (cousin): nothing.
r116: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pearl Pavilion: the booking stands; date 5 February 2027; time 5.30pm; seats 15; menu Prosperity at RM88 a seat; paid RM570 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Kok Leong (sister): RM478.
  - Teck Seng (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Mei Ling and Uncle Yong Sheng (uncle): RM358.
  - Eng Soon (cousin): RM358.
r117: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Amber Phoenix: no booking stands; date 5 February 2027; time 8.30pm; seats 25; menu Abundance at RM88 a seat; nothing paid; RM1,250 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Hui Min and Kok Leong (sister): nothing.
  - Kah Wai (brother): nothing.
  - Aunty Li Ying (aunt): nothing.
  - Aunty Mei Ling and Uncle Wai Lun (uncle): nothing.
  - Zhi Ming (cousin): nothing.
r118: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 6pm; seats 18; menu Fortune at RM128 a seat; paid RM630 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM512.
  - Sook Yee and Wai Lun (sister): RM512.
  - Zhi Ming (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): RM512.
  - Kah Wai (cousin): RM256.
r119: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 8pm; seats 23; menu Blessings at RM88 a seat; paid RM920 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM352.
  - Bee Choo and Chee Keong (sister): RM440.
  - Jun Hao (brother): RM264.
  - Aunty Mei Ling (aunt): RM176.
  - Aunty Siew Lan and Uncle Yong Sheng (uncle): RM352.
  - Kah Wai (cousin): RM264.
r120: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Ginkgo Leaf: the booking stands; date 6 February 2027; time 8.30pm; seats 17; menu Harmony at RM88 a seat; paid RM680 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Jun Hao (sister): RM623.
  - Teck Seng (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Shu Fen and Uncle Wei Jian (uncle): RM374.
  - Zhi Ming (cousin): RM249.
r121: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Camellia Inn: the booking stands; date 5 February 2027; time 6pm; seats 21; menu Longevity at RM108 a seat; paid RM630 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM597.
  - Siew Lan and Chee Keong (sister): RM477.
  - Kah Wai (brother): nothing.
  - Aunty Xin Yi (aunt): RM239.
  - Aunty Lay Hoon and Uncle Jun Hao (uncle): RM358.
  - Eng Soon (cousin): RM358.
r122: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Peony Terrace: the booking stands; date 5 February 2027; time 5.30pm; seats 16; menu Prosperity at RM88 a seat; paid RM720 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM371.
  - Sook Yee and Chee Keong (sister): RM371.
  - Hock Chye (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Bee Choo and Uncle Wei Jian (uncle): RM222.
  - Teck Seng (cousin): nothing.
r123: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Cassia House: the booking stands; date 5 February 2027; time 5.30pm; seats 21; menu Longevity at RM118 a seat; paid RM840 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM590.
  - Hui Min and Zhi Ming (sister): RM472.
  - Wei Jian (brother): nothing.
  - Aunty Sook Yee (aunt): RM236.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): RM472.
  - Wai Lun (cousin): RM354.
r124: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Osmanthus Yard: the booking stands; date 5 February 2027; time 8pm; seats 22; menu Harmony at RM108 a seat; paid RM880 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Mei Ling and Teck Seng (sister): nothing.
  - Kah Wai (brother): nothing.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Xin Yi and Uncle Eng Soon (uncle): nothing.
  - Hock Chye (cousin): nothing.
r125: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 5.30pm; seats 24; menu Prosperity at RM148 a seat; paid RM720 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Siew Lan and Teck Seng (sister): RM888.
  - Kah Wai (brother): RM355.
  - Aunty Yoke Lin (aunt): RM355.
  - Aunty Lay Hoon and Uncle Kok Leong (uncle): RM710.
  - Wei Jian (cousin): RM710.
r126: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 5.30pm; seats 23; menu Fortune at RM98 a seat; paid RM690 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Boon Hock (sister): nothing.
  - Yong Sheng (brother): RM376.
  - Aunty Pei Shan (aunt): RM250.
  - Aunty Sook Yee and Uncle Jun Hao (uncle): RM376.
  - Chee Keong (cousin): RM250.
r127: |-
  The report is for Wei Jian. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 20; menu Harmony at RM128 a seat; paid RM1,000 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM640.
  - Yoke Lin and Teck Seng (sister): nothing.
  - Kok Leong (brother): nothing.
  - Aunty Siew Lan (aunt): RM256.
  - Aunty Li Ying and Uncle Kah Wai (uncle): RM512.
  - Boon Hock (cousin): RM256.
r128: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Bamboo Grove: no booking stands; date 5 February 2027; time not given; seats 24; menu not given; nothing paid; RM1,080 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): RM392.
  - Mei Ling and Chee Keong (sister): RM392.
  - Yong Sheng (brother): RM392.
  - Aunty Shu Fen (aunt): RM196.
  - Aunty Bee Choo and Uncle Wai Lun (uncle): RM392.
  - Wei Jian (cousin): RM294.
r129: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Tangerine Moon: the booking stands; date 5 February 2027; time 6pm; seats 25; menu Longevity at RM88 a seat; paid RM1,250 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Boon Hock (sister): RM550.
  - Chee Keong (brother): RM220.
  - Aunty Hui Min (aunt): RM220.
  - Aunty Siew Lan and Uncle Jun Hao (uncle): RM440.
  - Kah Wai (cousin): RM440.
r130: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Twin Cranes: the booking stands; date 5 February 2027; time 8pm; seats 19; menu Fortune at RM98 a seat; paid RM855 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Sook Yee and Kah Wai (sister): nothing.
  - Kok Leong (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Chee Keong (uncle): nothing.
  - Boon Hock (cousin): nothing.
r131: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Orchid Hall: the booking stands; date 5 February 2027; time 8.15pm; seats 21; menu Blessings at RM98 a seat; paid RM735 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM392.
  - Mei Ling and Wei Jian (sister): RM392.
  - Eng Soon (brother): RM392.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): nothing.
  - Hock Chye (cousin): RM392.
r132: |-
  The report is for Eng Soon. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Pei Shan and Yong Sheng (sister): nothing.
  - Wei Jian (brother): nothing.
  - Aunty Li Ying (aunt): nothing.
  - Aunty Poh Gaik and Uncle Wai Lun (uncle): nothing.
  - Chee Keong (cousin): nothing.
r133: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Lotus Court: the booking stands; date 5 February 2027; time 8.15pm; seats 18; menu Harmony at RM118 a seat; paid RM900 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Li Ying and Boon Hock (sister): nothing.
  - Wei Jian (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Hock Chye (uncle): nothing.
  - Yong Sheng (cousin): nothing.
r134: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Amber Phoenix: no booking stands; date 5 February 2027; time 8.30pm; seats 17; menu Fortune at RM108 a seat; nothing paid; RM765 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Yong Sheng (sister): nothing.
  - Chee Keong (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Sook Yee and Uncle Kok Leong (uncle): nothing.
  - Wei Jian (cousin): nothing.
r135: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 6 February 2027; time 5.30pm; seats 21; menu Happiness at RM108 a seat; paid RM735 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Teck Seng (sister): RM534.
  - Wei Jian (brother): nothing.
  - Aunty Yoke Lin (aunt): RM267.
  - Aunty Pei Shan and Uncle Kah Wai (uncle): RM400.
  - Zhi Ming (cousin): RM534.
r136: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 6 February 2027; time 5.30pm; seats 25; menu Fortune at RM98 a seat; paid RM1,250 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM471.
  - Yoke Lin and Teck Seng (sister): RM471.
  - Chee Keong (brother): RM377.
  - Aunty Siew Lan (aunt): RM188.
  - Aunty Sook Yee and Uncle Wei Jian (uncle): RM377.
  - Wai Lun (cousin): RM283.
r137: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 21; menu Harmony at RM198 a seat; paid RM735 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Shu Fen and Kah Wai (sister): nothing.
  - Yong Sheng (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Pei Shan and Uncle Jun Hao (uncle): nothing.
  - Chee Keong (cousin): nothing.
r138: |-
  The report is for Yong Sheng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Golden Carp: no booking stands; date 5 February 2027; time not given; seats 16; menu not given; nothing paid; RM480 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Chee Keong (sister): RM539.
  - Boon Hock (brother): nothing.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): nothing.
  - Wai Lun (cousin): RM270.
r139: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Golden Carp: no booking stands; date 5 February 2027; time 5.30pm; seats 17; menu Abundance at RM108 a seat; nothing paid; RM510 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Lay Hoon and Jun Hao (sister): nothing.
  - Teck Seng (brother): nothing.
  - Aunty Pei Shan (aunt): nothing.
  - Aunty Siew Lan and Uncle Zhi Ming (uncle): nothing.
  - Boon Hock (cousin): nothing.
r140: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pearl Pavilion: the booking stands; date 5 February 2027; time 5.30pm; seats 16; menu Prosperity at RM88 a seat; paid RM480 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Kok Leong (sister): RM402.
  - Teck Seng (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Mei Ling and Uncle Yong Sheng (uncle): RM302.
  - Eng Soon (cousin): RM302.
r141: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Amber Phoenix: no booking stands; date 5 February 2027; time 8.30pm; seats 25; menu Harmony at RM158 a seat; paid RM1,150 by card; RM100 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): RM790.
  - Hui Min and Kok Leong (sister): RM632.
  - Kah Wai (brother): RM632.
  - Aunty Li Ying (aunt): RM316.
  - Aunty Mei Ling and Uncle Wai Lun (uncle): RM474.
  - Zhi Ming (cousin): RM474.
r142: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 6pm; seats 18; menu Fortune at RM128 a seat; paid RM630 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM512.
  - Sook Yee and Wai Lun (sister): nothing.
  - Zhi Ming (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): RM512.
  - Kah Wai (cousin): nothing.
r143: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Twin Cranes: the booking stands; date 5 February 2027; time 5.30pm; seats 23; menu Prosperity at RM88 a seat; paid RM1,035 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM352.
  - Bee Choo and Chee Keong (sister): nothing.
  - Jun Hao (brother): RM264.
  - Aunty Mei Ling (aunt): RM176.
  - Aunty Siew Lan and Uncle Yong Sheng (uncle): RM352.
  - Kah Wai (cousin): RM264.
r144: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Jun Hao (sister): nothing.
  - Teck Seng (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Shu Fen and Uncle Wei Jian (uncle): nothing.
  - Zhi Ming (cousin): nothing.
r145: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Camellia Inn: the booking stands; date 5 February 2027; time 6pm; seats 19; menu Longevity at RM108 a seat; paid RM570 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM540.
  - Siew Lan and Chee Keong (sister): RM432.
  - Kah Wai (brother): nothing.
  - Aunty Xin Yi (aunt): RM216.
  - Aunty Lay Hoon and Uncle Jun Hao (uncle): RM324.
  - Eng Soon (cousin): RM324.
r146: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Peony Terrace: the booking stands; date 5 February 2027; time 5.30pm; seats 19; menu Prosperity at RM88 a seat; paid RM855 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Sook Yee and Chee Keong (sister): nothing.
  - Hock Chye (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Bee Choo and Uncle Wei Jian (uncle): nothing.
  - Teck Seng (cousin): nothing.
r147: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Cassia House: the booking stands; date 5 February 2027; time 5.30pm; seats 21; menu Longevity at RM118 a seat; paid RM840 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Hui Min and Zhi Ming (sister): RM472.
  - Wei Jian (brother): nothing.
  - Aunty Sook Yee (aunt): nothing.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): RM472.
  - Wai Lun (cousin): nothing.
r148: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Osmanthus Yard: no booking stands; date 5 February 2027; time 8pm; seats 22; menu Harmony at RM108 a seat; nothing paid; RM880 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Mei Ling and Teck Seng (sister): nothing.
  - Kah Wai (brother): nothing.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Xin Yi and Uncle Eng Soon (uncle): nothing.
  - Hock Chye (cousin): nothing.
r149: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Magnolia Chamber: the booking stands; date 6 February 2027; time 8.15pm; seats 22; menu Harmony at RM118 a seat; paid RM1,100 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Siew Lan and Teck Seng (sister): RM649.
  - Kah Wai (brother): RM260.
  - Aunty Yoke Lin (aunt): RM260.
  - Aunty Lay Hoon and Uncle Kok Leong (uncle): RM519.
  - Wei Jian (cousin): nothing.
r150: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 5.30pm; seats 23; menu Fortune at RM98 a seat; paid RM690 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Boon Hock (sister): nothing.
  - Yong Sheng (brother): nothing.
  - Aunty Pei Shan (aunt): nothing.
  - Aunty Sook Yee and Uncle Jun Hao (uncle): nothing.
  - Chee Keong (cousin): nothing.
r151: |-
  The report is for Wei Jian. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Teck Seng (sister): nothing.
  - Kok Leong (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Li Ying and Uncle Kah Wai (uncle): nothing.
  - Boon Hock (cousin): nothing.
r152: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Cassia House: the booking stands; date 6 February 2027; time 6pm; seats 24; menu Blessings at RM88 a seat; paid RM1,200 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM352.
  - Mei Ling and Chee Keong (sister): RM352.
  - Yong Sheng (brother): RM352.
  - Aunty Shu Fen (aunt): RM176.
  - Aunty Bee Choo and Uncle Wai Lun (uncle): RM352.
  - Wei Jian (cousin): RM264.
r153: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Tangerine Moon: the booking stands; date 5 February 2027; time 6pm; seats 21; menu Longevity at RM88 a seat; paid RM1,250 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Boon Hock (sister): RM550.
  - Chee Keong (brother): RM220.
  - Aunty Hui Min (aunt): RM220.
  - Aunty Siew Lan and Uncle Jun Hao (uncle): nothing.
  - Kah Wai (cousin): RM440.
r154: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Twin Cranes: the booking stands; date 5 February 2027; time 8pm; seats 19; menu Fortune at RM98 a seat; paid RM855 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM490.
  - Sook Yee and Kah Wai (sister): RM392.
  - Kok Leong (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Chee Keong (uncle): RM392.
  - Boon Hock (cousin): RM392.
r155: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Orchid Hall: the booking stands; date 5 February 2027; time 8.15pm; seats 21; menu Blessings at RM98 a seat; paid RM735 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM392.
  - Mei Ling and Wei Jian (sister): RM392.
  - Eng Soon (brother): RM392.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): RM294.
  - Hock Chye (cousin): RM392.
r156: |-
  The report is for Eng Soon. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Plum Blossom: the booking stands; date 5 February 2027; time 8.15pm; seats 18; menu Longevity at RM88 a seat; paid RM720 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Pei Shan and Yong Sheng (sister): nothing.
  - Wei Jian (brother): nothing.
  - Aunty Li Ying (aunt): nothing.
  - Aunty Poh Gaik and Uncle Wai Lun (uncle): RM339.
  - Chee Keong (cousin): nothing.
r157: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Lotus Court: the booking stands; date 6 February 2027; time 8.15pm; seats 19; menu Happiness at RM158 a seat; paid RM950 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM632.
  - Li Ying and Boon Hock (sister): RM632.
  - Wei Jian (brother): RM316.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Hock Chye (uncle): nothing.
  - Yong Sheng (cousin): RM316.
r158: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Amber Phoenix: the booking stands; date 5 February 2027; time 8.30pm; seats 17; menu Fortune at RM108 a seat; paid RM765 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Yong Sheng (sister): RM565.
  - Chee Keong (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Sook Yee and Uncle Kok Leong (uncle): RM565.
  - Wei Jian (cousin): RM424.
r159: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 5.30pm; seats 21; menu Longevity at RM98 a seat; paid RM840 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Teck Seng (sister): RM484.
  - Wei Jian (brother): nothing.
  - Aunty Yoke Lin (aunt): RM242.
  - Aunty Pei Shan and Uncle Kah Wai (uncle): nothing.
  - Zhi Ming (cousin): nothing.
r160: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Teck Seng (sister): nothing.
  - Chee Keong (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Sook Yee and Uncle Wei Jian (uncle): nothing.
  - Wai Lun (cousin): nothing.
r161: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pomelo Deck: the booking stands; date 5 February 2027; time 6pm; seats 21; menu Prosperity at RM118 a seat; paid RM840 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM590.
  - Shu Fen and Kah Wai (sister): RM472.
  - Yong Sheng (brother): RM236.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Pei Shan and Uncle Jun Hao (uncle): RM472.
  - Chee Keong (cousin): nothing.
r162: |-
  The report is for Yong Sheng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Golden Carp: the booking stands; date 5 February 2027; time 6pm; seats 18; menu Fortune at RM118 a seat; paid RM540 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Chee Keong (sister): nothing.
  - Boon Hock (brother): nothing.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): nothing.
  - Wai Lun (cousin): nothing.
r163: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Golden Carp: the booking stands; date 5 February 2027; time 5.30pm; seats 18; menu Abundance at RM108 a seat; paid RM540 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM432.
  - Lay Hoon and Jun Hao (sister): RM432.
  - Teck Seng (brother): nothing.
  - Aunty Pei Shan (aunt): nothing.
  - Aunty Siew Lan and Uncle Zhi Ming (uncle): RM432.
  - Boon Hock (cousin): nothing.
r164: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pearl Pavilion: the booking stands; date 5 February 2027; time 5.30pm; seats 14; menu Happiness at RM148 a seat; paid RM540 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Kok Leong (sister): nothing.
  - Teck Seng (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Mei Ling and Uncle Yong Sheng (uncle): RM571.
  - Eng Soon (cousin): RM571.
r165: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pearl Pavilion: no booking stands; date 5 February 2027; time 5.30pm; seats 25; menu Fortune at RM88 a seat; nothing paid; RM1,000 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Hui Min and Kok Leong (sister): nothing.
  - Kah Wai (brother): nothing.
  - Aunty Li Ying (aunt): nothing.
  - Aunty Mei Ling and Uncle Wai Lun (uncle): nothing.
  - Zhi Ming (cousin): nothing.
r166: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 6pm; seats 18; menu Fortune at RM128 a seat; paid RM630 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM512.
  - Sook Yee and Wai Lun (sister): RM512.
  - Zhi Ming (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): RM512.
  - Kah Wai (cousin): RM256.
r167: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 6 February 2027; time 8pm; seats 24; menu Blessings at RM88 a seat; paid RM960 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM367.
  - Bee Choo and Chee Keong (sister): RM459.
  - Jun Hao (brother): RM275.
  - Aunty Mei Ling (aunt): RM184.
  - Aunty Siew Lan and Uncle Yong Sheng (uncle): RM367.
  - Kah Wai (cousin): RM275.
r168: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pomelo Deck: the booking stands; date 5 February 2027; time 8.30pm; seats 16; menu Fortune at RM108 a seat; paid RM720 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Jun Hao (sister): RM720.
  - Teck Seng (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Shu Fen and Uncle Wei Jian (uncle): RM432.
  - Zhi Ming (cousin): nothing.
r169: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Camellia Inn: the booking stands; date 5 February 2027; time 6pm; seats 19; menu Longevity at RM108 a seat; paid RM570 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Siew Lan and Chee Keong (sister): nothing.
  - Kah Wai (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Lay Hoon and Uncle Jun Hao (uncle): nothing.
  - Eng Soon (cousin): nothing.
r170: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Camellia Inn: the booking stands; date 5 February 2027; time 8.15pm; seats 17; menu Longevity at RM78 a seat; paid RM850 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM349.
  - Sook Yee and Chee Keong (sister): RM349.
  - Hock Chye (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Bee Choo and Uncle Wei Jian (uncle): RM209.
  - Teck Seng (cousin): RM140.
r171: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Cassia House: the booking stands; date 5 February 2027; time 5.30pm; seats 21; menu Longevity at RM118 a seat; paid RM840 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM590.
  - Hui Min and Zhi Ming (sister): RM472.
  - Wei Jian (brother): nothing.
  - Aunty Sook Yee (aunt): RM236.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): nothing.
  - Wai Lun (cousin): RM354.
r172: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Cassia House: no booking stands; date 5 February 2027; time 5.30pm; seats 22; menu Prosperity at RM118 a seat; paid RM510 by card; RM150 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): RM590.
  - Mei Ling and Teck Seng (sister): RM590.
  - Kah Wai (brother): RM236.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Xin Yi and Uncle Eng Soon (uncle): RM472.
  - Hock Chye (cousin): nothing.
r173: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Magnolia Chamber: no booking stands; date 5 February 2027; time 6pm; seats 25; menu Harmony at RM118 a seat; nothing paid; RM1,250 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Siew Lan and Teck Seng (sister): nothing.
  - Kah Wai (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Lay Hoon and Uncle Kok Leong (uncle): nothing.
  - Wei Jian (cousin): nothing.
r174: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 8pm; seats 23; menu Fortune at RM98 a seat; paid RM690 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Boon Hock (sister): RM501.
  - Yong Sheng (brother): RM376.
  - Aunty Pei Shan (aunt): RM250.
  - Aunty Sook Yee and Uncle Jun Hao (uncle): RM376.
  - Chee Keong (cousin): RM250.
r175: |-
  The report is for Wei Jian. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 20; menu Harmony at RM128 a seat; paid RM1,000 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM640.
  - Yoke Lin and Teck Seng (sister): RM512.
  - Kok Leong (brother): nothing.
  - Aunty Siew Lan (aunt): RM256.
  - Aunty Li Ying and Uncle Kah Wai (uncle): RM512.
  - Boon Hock (cousin): RM256.
r176: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Bamboo Grove: the booking stands; date 5 February 2027; time 5.30pm; seats 24; menu Abundance at RM98 a seat; paid RM1,080 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM392.
  - Mei Ling and Chee Keong (sister): RM392.
  - Yong Sheng (brother): RM392.
  - Aunty Shu Fen (aunt): RM196.
  - Aunty Bee Choo and Uncle Wai Lun (uncle): nothing.
  - Wei Jian (cousin): RM294.
r177: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pomelo Deck: the booking stands; date 5 February 2027; time 5.30pm; seats 25; menu Happiness at RM128 a seat; paid RM875 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Boon Hock (sister): RM800.
  - Chee Keong (brother): RM320.
  - Aunty Hui Min (aunt): RM320.
  - Aunty Siew Lan and Uncle Jun Hao (uncle): nothing.
  - Kah Wai (cousin): RM640.
r178: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Golden Carp: the booking stands; date 5 February 2027; time 8.30pm; seats 17; menu Longevity at RM98 a seat; paid RM850 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM438.
  - Sook Yee and Kah Wai (sister): RM351.
  - Kok Leong (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Chee Keong (uncle): RM351.
  - Boon Hock (cousin): RM351.
r179: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Orchid Hall: the booking stands; date 5 February 2027; time 8.15pm; seats 21; menu Blessings at RM98 a seat; paid RM735 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM392.
  - Mei Ling and Wei Jian (sister): RM392.
  - Eng Soon (brother): RM392.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): RM294.
  - Hock Chye (cousin): RM392.
r180: |-
  The report is for Eng Soon. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 18; menu Longevity at RM98 a seat; paid RM810 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Pei Shan and Yong Sheng (sister): nothing.
  - Wei Jian (brother): nothing.
  - Aunty Li Ying (aunt): nothing.
  - Aunty Poh Gaik and Uncle Wai Lun (uncle): nothing.
  - Chee Keong (cousin): nothing.
r181: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Lotus Court: the booking stands; date 5 February 2027; time 8.15pm; seats 19; menu Harmony at RM118 a seat; paid RM950 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM472.
  - Li Ying and Boon Hock (sister): RM472.
  - Wei Jian (brother): RM236.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Hock Chye (uncle): nothing.
  - Yong Sheng (cousin): RM236.
r182: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Twin Cranes: the booking stands; date 5 February 2027; time 6pm; seats 17; menu Abundance at RM168 a seat; paid RM765 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Yong Sheng (sister): RM879.
  - Chee Keong (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Sook Yee and Uncle Kok Leong (uncle): RM879.
  - Wei Jian (cousin): RM659.
r183: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Teck Seng (sister): nothing.
  - Wei Jian (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Pei Shan and Uncle Kah Wai (uncle): nothing.
  - Zhi Ming (cousin): nothing.
r184: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 5.30pm; seats 26; menu Fortune at RM98 a seat; paid RM1,300 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM490.
  - Yoke Lin and Teck Seng (sister): RM490.
  - Chee Keong (brother): RM392.
  - Aunty Siew Lan (aunt): RM196.
  - Aunty Sook Yee and Uncle Wei Jian (uncle): RM392.
  - Wai Lun (cousin): RM294.
r185: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pomelo Deck: the booking stands; date 5 February 2027; time 8.30pm; seats 23; menu Abundance at RM188 a seat; paid RM920 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM1,030.
  - Shu Fen and Kah Wai (sister): RM824.
  - Yong Sheng (brother): RM412.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Pei Shan and Uncle Jun Hao (uncle): RM824.
  - Chee Keong (cousin): nothing.
r186: |-
  The report is for Yong Sheng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Golden Carp: the booking stands; date 6 February 2027; time 6pm; seats 18; menu Fortune at RM118 a seat; paid RM540 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Chee Keong (sister): RM607.
  - Boon Hock (brother): nothing.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): RM607.
  - Wai Lun (cousin): RM303.
r187: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Orchid Hall: the booking stands; date 5 February 2027; time 8pm; seats 18; menu Longevity at RM128 a seat; paid RM540 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM512.
  - Lay Hoon and Jun Hao (sister): RM512.
  - Teck Seng (brother): nothing.
  - Aunty Pei Shan (aunt): nothing.
  - Aunty Siew Lan and Uncle Zhi Ming (uncle): RM512.
  - Boon Hock (cousin): nothing.
r188: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pearl Pavilion: the booking stands; date 5 February 2027; time 5.30pm; seats 18; menu Prosperity at RM88 a seat; paid RM540 by card.
  - Bamboo Grove: no booking stands; date not given; time not given; seats not given; menu not given; paid RM700 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Kok Leong (sister): RM453.
  - Teck Seng (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Mei Ling and Uncle Yong Sheng (uncle): RM339.
  - Eng Soon (cousin): RM339.
r189: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Amber Phoenix: no booking stands; date 5 February 2027; time 8.30pm; seats 25; menu Abundance at RM88 a seat; nothing paid; RM1,250 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Hui Min and Kok Leong (sister): nothing.
  - Kah Wai (brother): nothing.
  - Aunty Li Ying (aunt): nothing.
  - Aunty Mei Ling and Uncle Wai Lun (uncle): nothing.
  - Zhi Ming (cousin): nothing.
r190: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: no booking stands; date 5 February 2027; time 6pm; seats 18; menu Fortune at RM128 a seat; paid RM455 by card; RM175 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): RM512.
  - Sook Yee and Wai Lun (sister): RM512.
  - Zhi Ming (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): nothing.
  - Kah Wai (cousin): RM256.
r191: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Chee Keong (sister): nothing.
  - Jun Hao (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Siew Lan and Uncle Yong Sheng (uncle): nothing.
  - Kah Wai (cousin): nothing.
r192: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pomelo Deck: the booking stands; date 5 February 2027; time 8.30pm; seats 15; menu Blessings at RM158 a seat; paid RM675 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Jun Hao (sister): nothing.
  - Teck Seng (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Shu Fen and Uncle Wei Jian (uncle): nothing.
  - Zhi Ming (cousin): nothing.
r193: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Camellia Inn: the booking stands; date 5 February 2027; time 6pm; seats 18; menu Abundance at RM168 a seat; paid RM540 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM796.
  - Siew Lan and Chee Keong (sister): RM637.
  - Kah Wai (brother): nothing.
  - Aunty Xin Yi (aunt): RM318.
  - Aunty Lay Hoon and Uncle Jun Hao (uncle): RM477.
  - Eng Soon (cousin): RM477.
r194: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Peony Terrace: the booking stands; date 5 February 2027; time 5.30pm; seats 14; menu Prosperity at RM88 a seat; paid RM810 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM417.
  - Sook Yee and Chee Keong (sister): RM417.
  - Hock Chye (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Bee Choo and Uncle Wei Jian (uncle): RM250.
  - Teck Seng (cousin): RM167.
r195: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Crimson Gate: the booking stands; date 5 February 2027; time 6pm; seats 21; menu Harmony at RM178 a seat; paid RM735 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM890.
  - Hui Min and Zhi Ming (sister): RM712.
  - Wei Jian (brother): nothing.
  - Aunty Sook Yee (aunt): RM356.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): nothing.
  - Wai Lun (cousin): RM534.
r196: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Osmanthus Yard: no booking stands; date 5 February 2027; time 8pm; seats 21; menu Harmony at RM108 a seat; nothing paid; RM840 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Mei Ling and Teck Seng (sister): nothing.
  - Kah Wai (brother): nothing.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Xin Yi and Uncle Eng Soon (uncle): nothing.
  - Hock Chye (cousin): nothing.
r197: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 5.30pm; seats 23; menu Prosperity at RM148 a seat; paid RM690 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Siew Lan and Teck Seng (sister): RM851.
  - Kah Wai (brother): RM340.
  - Aunty Yoke Lin (aunt): RM340.
  - Aunty Lay Hoon and Uncle Kok Leong (uncle): RM681.
  - Wei Jian (cousin): nothing.
r198: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Osmanthus Yard: no booking stands; date not given; time not given; seats not given; menu not given; paid RM800 by card.
  - Silver Wok: the booking stands; date 5 February 2027; time 5.30pm; seats 20; menu Fortune at RM98 a seat; paid RM600 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Boon Hock (sister): nothing.
  - Yong Sheng (brother): nothing.
  - Aunty Pei Shan (aunt): nothing.
  - Aunty Sook Yee and Uncle Jun Hao (uncle): nothing.
  - Chee Keong (cousin): nothing.
r199: |-
  The report is for Wei Jian. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 20; menu Harmony at RM128 a seat; paid RM1,000 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM640.
  - Yoke Lin and Teck Seng (sister): RM512.
  - Kok Leong (brother): nothing.
  - Aunty Siew Lan (aunt): RM256.
  - Aunty Li Ying and Uncle Kah Wai (uncle): RM512.
  - Boon Hock (cousin): RM256.
r200: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Golden Carp: no booking stands; date 5 February 2027; time 8.15pm; seats 24; menu Fortune at RM118 a seat; nothing paid; RM1,200 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Mei Ling and Chee Keong (sister): nothing.
  - Yong Sheng (brother): nothing.
  - Aunty Shu Fen (aunt): nothing.
  - Aunty Bee Choo and Uncle Wai Lun (uncle): nothing.
  - Wei Jian (cousin): nothing.
r201: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Boon Hock (sister): nothing.
  - Chee Keong (brother): nothing.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Siew Lan and Uncle Jun Hao (uncle): nothing.
  - Kah Wai (cousin): nothing.
r202: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Twin Cranes: the booking stands; date 5 February 2027; time 8pm; seats 16; menu Fortune at RM98 a seat; paid RM720 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM413.
  - Sook Yee and Kah Wai (sister): RM330.
  - Kok Leong (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Chee Keong (uncle): RM330.
  - Boon Hock (cousin): RM330.
r203: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Orchid Hall: the booking stands; date 5 February 2027; time 8.15pm; seats 19; menu Harmony at RM138 a seat; paid RM665 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM499.
  - Mei Ling and Wei Jian (sister): RM499.
  - Eng Soon (brother): RM499.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): nothing.
  - Hock Chye (cousin): RM499.
r204: |-
  The report is for Eng Soon. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Peony Terrace: no booking stands; date not given; time not given; seats not given; menu not given; paid RM600 by card.
  - Jade Lantern: the booking stands; date 5 February 2027; time 8pm; seats 18; menu Longevity at RM98 a seat; paid RM810 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Pei Shan and Yong Sheng (sister): RM630.
  - Wei Jian (brother): RM252.
  - Aunty Li Ying (aunt): nothing.
  - Aunty Poh Gaik and Uncle Wai Lun (uncle): RM378.
  - Chee Keong (cousin): RM252.
r205: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Lotus Court: the booking stands; date 5 February 2027; time 8.15pm; seats 19; menu Harmony at RM118 a seat; paid RM950 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM472.
  - Li Ying and Boon Hock (sister): RM472.
  - Wei Jian (brother): RM236.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Hock Chye (uncle): RM354.
  - Yong Sheng (cousin): RM236.
r206: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Amber Phoenix: the booking stands; date 5 February 2027; time 8.30pm; seats 16; menu Fortune at RM108 a seat; paid RM720 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Yong Sheng (sister): RM532.
  - Chee Keong (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Sook Yee and Uncle Kok Leong (uncle): RM532.
  - Wei Jian (cousin): nothing.
r207: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 21; menu Happiness at RM108 a seat; paid RM735 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Teck Seng (sister): RM534.
  - Wei Jian (brother): nothing.
  - Aunty Yoke Lin (aunt): RM267.
  - Aunty Pei Shan and Uncle Kah Wai (uncle): nothing.
  - Zhi Ming (cousin): RM534.
r208: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Teck Seng (sister): nothing.
  - Chee Keong (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Sook Yee and Uncle Wei Jian (uncle): nothing.
  - Wai Lun (cousin): nothing.
r209: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Lotus Court: no booking stands; date not given; time not given; seats not given; menu not given; paid RM700 by card.
  - Pomelo Deck: the booking stands; date 5 February 2027; time 8.30pm; seats 21; menu Prosperity at RM118 a seat; paid RM840 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Shu Fen and Kah Wai (sister): nothing.
  - Yong Sheng (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Pei Shan and Uncle Jun Hao (uncle): nothing.
  - Chee Keong (cousin): nothing.
r210: |-
  The report is for Yong Sheng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Golden Carp: the booking stands; date 5 February 2027; time 6pm; seats 15; menu Fortune at RM118 a seat; paid RM450 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Chee Keong (sister): RM506.
  - Boon Hock (brother): nothing.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): RM506.
  - Wai Lun (cousin): RM253.
r211: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Golden Carp: the booking stands; date 5 February 2027; time 8pm; seats 20; menu Abundance at RM108 a seat; paid RM600 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM480.
  - Lay Hoon and Jun Hao (sister): RM480.
  - Teck Seng (brother): nothing.
  - Aunty Pei Shan (aunt): nothing.
  - Aunty Siew Lan and Uncle Zhi Ming (uncle): RM480.
  - Boon Hock (cousin): RM480.
r212: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Kok Leong (sister): nothing.
  - Teck Seng (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Mei Ling and Uncle Yong Sheng (uncle): nothing.
  - Eng Soon (cousin): nothing.
r213: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Amber Phoenix: the booking stands; date 5 February 2027; time 8.30pm; seats 25; menu Abundance at RM88 a seat; paid RM1,250 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM440.
  - Hui Min and Kok Leong (sister): RM352.
  - Kah Wai (brother): RM352.
  - Aunty Li Ying (aunt): RM176.
  - Aunty Mei Ling and Uncle Wai Lun (uncle): RM264.
  - Zhi Ming (cousin): RM264.
r214: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 6pm; seats 18; menu Fortune at RM128 a seat; paid RM630 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM512.
  - Sook Yee and Wai Lun (sister): RM512.
  - Zhi Ming (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): nothing.
  - Kah Wai (cousin): RM256.
r215: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 8pm; seats 23; menu Blessings at RM88 a seat; paid RM920 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM352.
  - Bee Choo and Chee Keong (sister): nothing.
  - Jun Hao (brother): nothing.
  - Aunty Mei Ling (aunt): RM176.
  - Aunty Siew Lan and Uncle Yong Sheng (uncle): RM352.
  - Kah Wai (cousin): nothing.
r216: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Jun Hao (sister): nothing.
  - Teck Seng (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Shu Fen and Uncle Wei Jian (uncle): nothing.
  - Zhi Ming (cousin): nothing.
r217: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Tangerine Moon: the booking stands; date 5 February 2027; time 6pm; seats 19; menu Happiness at RM108 a seat; paid RM855 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM540.
  - Siew Lan and Chee Keong (sister): nothing.
  - Kah Wai (brother): nothing.
  - Aunty Xin Yi (aunt): RM216.
  - Aunty Lay Hoon and Uncle Jun Hao (uncle): RM324.
  - Eng Soon (cousin): RM324.
r218: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Peony Terrace: no booking stands; date 5 February 2027; time 5.30pm; seats 19; menu Prosperity at RM88 a seat; nothing paid; RM855 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Sook Yee and Chee Keong (sister): nothing.
  - Hock Chye (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Bee Choo and Uncle Wei Jian (uncle): nothing.
  - Teck Seng (cousin): nothing.
r219: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Cassia House: no booking stands; date 5 February 2027; time 5.30pm; seats 21; menu Happiness at RM178 a seat; paid RM640 by card; RM200 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): RM890.
  - Hui Min and Zhi Ming (sister): RM712.
  - Wei Jian (brother): nothing.
  - Aunty Sook Yee (aunt): RM356.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): RM712.
  - Wai Lun (cousin): RM534.
r220: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 8.15pm; seats 22; menu Abundance at RM98 a seat; paid RM1,100 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM490.
  - Mei Ling and Teck Seng (sister): RM490.
  - Kah Wai (brother): RM196.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Xin Yi and Uncle Eng Soon (uncle): RM392.
  - Hock Chye (cousin): RM196.
r221: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 6 February 2027; time 5.30pm; seats 24; menu Prosperity at RM148 a seat; paid RM720 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Siew Lan and Teck Seng (sister): RM888.
  - Kah Wai (brother): RM355.
  - Aunty Yoke Lin (aunt): RM355.
  - Aunty Lay Hoon and Uncle Kok Leong (uncle): RM710.
  - Wei Jian (cousin): nothing.
r222: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 5.30pm; seats 23; menu Fortune at RM98 a seat; paid RM690 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Boon Hock (sister): RM501.
  - Yong Sheng (brother): RM376.
  - Aunty Pei Shan (aunt): RM250.
  - Aunty Sook Yee and Uncle Jun Hao (uncle): RM376.
  - Chee Keong (cousin): RM250.
r223: |-
  The report is for Wei Jian. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 8.30pm; seats 17; menu Harmony at RM128 a seat; paid RM850 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM544.
  - Yoke Lin and Teck Seng (sister): nothing.
  - Kok Leong (brother): nothing.
  - Aunty Siew Lan (aunt): RM218.
  - Aunty Li Ying and Uncle Kah Wai (uncle): RM435.
  - Boon Hock (cousin): RM218.
r224: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Osmanthus Yard: the booking stands; date 5 February 2027; time 8.30pm; seats 24; menu Fortune at RM108 a seat; paid RM960 by card.
  - Pearl Pavilion: no booking stands; date not given; time not given; seats not given; menu not given; paid RM700 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM432.
  - Mei Ling and Chee Keong (sister): nothing.
  - Yong Sheng (brother): RM432.
  - Aunty Shu Fen (aunt): RM216.
  - Aunty Bee Choo and Uncle Wai Lun (uncle): RM432.
  - Wei Jian (cousin): RM324.
r225: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Tangerine Moon: the booking stands; date 5 February 2027; time 6pm; seats 21; menu Longevity at RM88 a seat; paid RM1,250 by card.
  - Jade Lantern: no booking stands; date not given; time not given; seats not given; menu not given; paid RM700 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Boon Hock (sister): RM550.
  - Chee Keong (brother): RM220.
  - Aunty Hui Min (aunt): RM220.
  - Aunty Siew Lan and Uncle Jun Hao (uncle): RM440.
  - Kah Wai (cousin): RM440.
r226: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Twin Cranes: the booking stands; date 5 February 2027; time 8pm; seats 19; menu Fortune at RM98 a seat; paid RM855 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM490.
  - Sook Yee and Kah Wai (sister): RM392.
  - Kok Leong (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Chee Keong (uncle): nothing.
  - Boon Hock (cousin): RM392.
r227: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Cassia House: the booking stands; date 5 February 2027; time 8.15pm; seats 21; menu Harmony at RM98 a seat; paid RM735 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM392.
  - Mei Ling and Wei Jian (sister): RM392.
  - Eng Soon (brother): RM392.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): nothing.
  - Hock Chye (cousin): RM392.
r228: |-
  The report is for Eng Soon. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 8pm; seats 18; menu Longevity at RM98 a seat; paid RM810 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Pei Shan and Yong Sheng (sister): RM630.
  - Wei Jian (brother): RM252.
  - Aunty Li Ying (aunt): nothing.
  - Aunty Poh Gaik and Uncle Wai Lun (uncle): RM378.
  - Chee Keong (cousin): RM252.
r229: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Li Ying and Boon Hock (sister): nothing.
  - Wei Jian (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Hock Chye (uncle): nothing.
  - Yong Sheng (cousin): nothing.
r230: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Yong Sheng (sister): nothing.
  - Chee Keong (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Sook Yee and Uncle Kok Leong (uncle): nothing.
  - Wei Jian (cousin): nothing.
r231: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 21; menu Happiness at RM108 a seat; paid RM735 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Teck Seng (sister): RM534.
  - Wei Jian (brother): nothing.
  - Aunty Yoke Lin (aunt): RM267.
  - Aunty Pei Shan and Uncle Kah Wai (uncle): RM400.
  - Zhi Ming (cousin): RM534.
r232: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 5.30pm; seats 26; menu Fortune at RM98 a seat; paid RM1,300 by card.
  - Plum Blossom: no booking stands; date not given; time not given; seats not given; menu not given; paid RM600 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Teck Seng (sister): nothing.
  - Chee Keong (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Sook Yee and Uncle Wei Jian (uncle): nothing.
  - Wai Lun (cousin): nothing.
r233: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Lotus Court: the booking stands; date 5 February 2027; time 8.15pm; seats 20; menu Harmony at RM128 a seat; paid RM700 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM610.
  - Shu Fen and Kah Wai (sister): RM488.
  - Yong Sheng (brother): RM244.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Pei Shan and Uncle Jun Hao (uncle): RM488.
  - Chee Keong (cousin): RM366.
r234: |-
  The report is for Yong Sheng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Chee Keong (sister): nothing.
  - Boon Hock (brother): nothing.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): nothing.
  - Wai Lun (cousin): nothing.
r235: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Crimson Gate: the booking stands; date 5 February 2027; time 5.30pm; seats 18; menu Abundance at RM78 a seat; paid RM900 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM312.
  - Lay Hoon and Jun Hao (sister): RM312.
  - Teck Seng (brother): nothing.
  - Aunty Pei Shan (aunt): nothing.
  - Aunty Siew Lan and Uncle Zhi Ming (uncle): RM312.
  - Boon Hock (cousin): nothing.
r236: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pearl Pavilion: the booking stands; date 5 February 2027; time 5.30pm; seats 18; menu Prosperity at RM88 a seat; paid RM540 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Kok Leong (sister): RM453.
  - Teck Seng (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Mei Ling and Uncle Yong Sheng (uncle): RM339.
  - Eng Soon (cousin): RM339.
r237: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Amber Phoenix: no booking stands; date 5 February 2027; time not given; seats 25; menu not given; nothing paid; RM1,250 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): RM790.
  - Hui Min and Kok Leong (sister): RM632.
  - Kah Wai (brother): RM632.
  - Aunty Li Ying (aunt): RM316.
  - Aunty Mei Ling and Uncle Wai Lun (uncle): nothing.
  - Zhi Ming (cousin): RM474.
r238: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 8pm; seats 18; menu Fortune at RM128 a seat; paid RM630 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM512.
  - Sook Yee and Wai Lun (sister): RM512.
  - Zhi Ming (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): nothing.
  - Kah Wai (cousin): nothing.
r239: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Orchid Hall: no booking stands; date not given; time not given; seats not given; menu not given; paid RM900 by card.
  - Bamboo Grove: the booking stands; date 5 February 2027; time 6pm; seats 23; menu Longevity at RM128 a seat; paid RM920 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM512.
  - Bee Choo and Chee Keong (sister): nothing.
  - Jun Hao (brother): RM384.
  - Aunty Mei Ling (aunt): RM256.
  - Aunty Siew Lan and Uncle Yong Sheng (uncle): RM512.
  - Kah Wai (cousin): RM384.
r240: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Jun Hao (sister): nothing.
  - Teck Seng (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Shu Fen and Uncle Wei Jian (uncle): nothing.
  - Zhi Ming (cousin): nothing.
r241: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Camellia Inn: the booking stands; date 5 February 2027; time 6pm; seats 21; menu Longevity at RM108 a seat; paid RM630 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM597.
  - Siew Lan and Chee Keong (sister): RM477.
  - Kah Wai (brother): nothing.
  - Aunty Xin Yi (aunt): RM239.
  - Aunty Lay Hoon and Uncle Jun Hao (uncle): RM358.
  - Eng Soon (cousin): RM358.
r242: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Camellia Inn: no booking stands; date not given; time not given; seats not given; menu not given; paid RM1,000 by card.
  - Peony Terrace: the booking stands; date 5 February 2027; time 5.30pm; seats 21; menu Fortune at RM128 a seat; paid RM945 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Sook Yee and Chee Keong (sister): nothing.
  - Hock Chye (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Bee Choo and Uncle Wei Jian (uncle): nothing.
  - Teck Seng (cousin): nothing.
r243: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Cassia House: the booking stands; date 5 February 2027; time 8pm; seats 21; menu Longevity at RM118 a seat; paid RM840 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM590.
  - Hui Min and Zhi Ming (sister): RM472.
  - Wei Jian (brother): nothing.
  - Aunty Sook Yee (aunt): RM236.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): RM472.
  - Wai Lun (cousin): RM354.
r244: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Osmanthus Yard: the booking stands; date 5 February 2027; time 8pm; seats 19; menu Harmony at RM108 a seat; paid RM760 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM466.
  - Mei Ling and Teck Seng (sister): RM466.
  - Kah Wai (brother): RM187.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Xin Yi and Uncle Eng Soon (uncle): RM373.
  - Hock Chye (cousin): nothing.
r245: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Magnolia Chamber: the booking stands; date 5 February 2027; time 8.15pm; seats 24; menu Harmony at RM118 a seat; paid RM1,200 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Siew Lan and Teck Seng (sister): RM708.
  - Kah Wai (brother): RM283.
  - Aunty Yoke Lin (aunt): RM283.
  - Aunty Lay Hoon and Uncle Kok Leong (uncle): RM566.
  - Wei Jian (cousin): nothing.
r246: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Osmanthus Yard: the booking stands; date 5 February 2027; time 8.15pm; seats 23; menu Harmony at RM98 a seat; paid RM920 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Boon Hock (sister): nothing.
  - Yong Sheng (brother): RM376.
  - Aunty Pei Shan (aunt): RM250.
  - Aunty Sook Yee and Uncle Jun Hao (uncle): RM376.
  - Chee Keong (cousin): nothing.
r247: |-
  The report is for Wei Jian. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 20; menu Harmony at RM128 a seat; paid RM1,000 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM640.
  - Yoke Lin and Teck Seng (sister): RM512.
  - Kok Leong (brother): nothing.
  - Aunty Siew Lan (aunt): RM256.
  - Aunty Li Ying and Uncle Kah Wai (uncle): RM512.
  - Boon Hock (cousin): RM256.
r248: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pearl Pavilion: the booking stands; date 5 February 2027; time 5.30pm; seats 24; menu Blessings at RM88 a seat; paid RM840 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM352.
  - Mei Ling and Chee Keong (sister): RM352.
  - Yong Sheng (brother): RM352.
  - Aunty Shu Fen (aunt): RM176.
  - Aunty Bee Choo and Uncle Wai Lun (uncle): RM352.
  - Wei Jian (cousin): RM264.
r249: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Tangerine Moon: no booking stands; date 5 February 2027; time not given; seats 25; menu not given; nothing paid; RM1,250 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Boon Hock (sister): nothing.
  - Chee Keong (brother): RM220.
  - Aunty Hui Min (aunt): RM220.
  - Aunty Siew Lan and Uncle Jun Hao (uncle): RM440.
  - Kah Wai (cousin): RM440.
r250: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 6pm; seats 16; menu Longevity at RM98 a seat; paid RM720 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM413.
  - Sook Yee and Kah Wai (sister): RM330.
  - Kok Leong (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Chee Keong (uncle): RM330.
  - Boon Hock (cousin): RM330.
r251: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Orchid Hall: the booking stands; date 5 February 2027; time 8.15pm; seats 22; menu Blessings at RM98 a seat; paid RM770 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM411.
  - Mei Ling and Wei Jian (sister): RM411.
  - Eng Soon (brother): RM411.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): nothing.
  - Hock Chye (cousin): RM411.
r252: |-
  The report is for Eng Soon. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 18; menu Longevity at RM98 a seat; paid RM810 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Pei Shan and Yong Sheng (sister): RM630.
  - Wei Jian (brother): RM252.
  - Aunty Li Ying (aunt): nothing.
  - Aunty Poh Gaik and Uncle Wai Lun (uncle): nothing.
  - Chee Keong (cousin): RM252.
r253: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Lotus Court: the booking stands; date 6 February 2027; time 8.15pm; seats 19; menu Harmony at RM118 a seat; paid RM950 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM472.
  - Li Ying and Boon Hock (sister): RM472.
  - Wei Jian (brother): RM236.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Hock Chye (uncle): nothing.
  - Yong Sheng (cousin): RM236.
r254: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Amber Phoenix: the booking stands; date 5 February 2027; time 8.30pm; seats 17; menu Fortune at RM108 a seat; paid RM765 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Yong Sheng (sister): nothing.
  - Chee Keong (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Sook Yee and Uncle Kok Leong (uncle): RM565.
  - Wei Jian (cousin): RM424.
r255: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pearl Pavilion: the booking stands; date 5 February 2027; time 8.30pm; seats 21; menu Fortune at RM108 a seat; paid RM840 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Teck Seng (sister): RM534.
  - Wei Jian (brother): nothing.
  - Aunty Yoke Lin (aunt): RM267.
  - Aunty Pei Shan and Uncle Kah Wai (uncle): RM400.
  - Zhi Ming (cousin): RM534.
r256: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 5.30pm; seats 26; menu Fortune at RM98 a seat; paid RM1,300 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Teck Seng (sister): nothing.
  - Chee Keong (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Sook Yee and Uncle Wei Jian (uncle): nothing.
  - Wai Lun (cousin): RM294.
r257: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pomelo Deck: no booking stands; date 5 February 2027; time not given; seats 21; menu not given; nothing paid; RM840 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): RM590.
  - Shu Fen and Kah Wai (sister): RM472.
  - Yong Sheng (brother): RM236.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Pei Shan and Uncle Jun Hao (uncle): RM472.
  - Chee Keong (cousin): RM354.
r258: |-
  The report is for Yong Sheng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Golden Carp: no booking stands; date 5 February 2027; time 6pm; seats 18; menu Prosperity at RM168 a seat; nothing paid; RM540 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Chee Keong (sister): nothing.
  - Boon Hock (brother): nothing.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): nothing.
  - Wai Lun (cousin): nothing.
r259: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Tangerine Moon: the booking stands; date 5 February 2027; time 8.15pm; seats 18; menu Fortune at RM78 a seat; paid RM810 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM312.
  - Lay Hoon and Jun Hao (sister): RM312.
  - Teck Seng (brother): nothing.
  - Aunty Pei Shan (aunt): nothing.
  - Aunty Siew Lan and Uncle Zhi Ming (uncle): RM312.
  - Boon Hock (cousin): RM312.
r260: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pearl Pavilion: no booking stands; date 5 February 2027; time 5.30pm; seats 18; menu Prosperity at RM88 a seat; nothing paid; RM540 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Kok Leong (sister): nothing.
  - Teck Seng (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Mei Ling and Uncle Yong Sheng (uncle): nothing.
  - Eng Soon (cousin): nothing.
r261: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Amber Phoenix: the booking stands; date 6 February 2027; time 8.30pm; seats 25; menu Abundance at RM88 a seat; paid RM1,250 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM440.
  - Hui Min and Kok Leong (sister): RM352.
  - Kah Wai (brother): RM352.
  - Aunty Li Ying (aunt): RM176.
  - Aunty Mei Ling and Uncle Wai Lun (uncle): RM264.
  - Zhi Ming (cousin): RM264.
r262: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 6pm; seats 18; menu Fortune at RM128 a seat; paid RM630 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM512.
  - Sook Yee and Wai Lun (sister): RM512.
  - Zhi Ming (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): nothing.
  - Kah Wai (cousin): RM256.
r263: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 6 February 2027; time 8pm; seats 23; menu Blessings at RM88 a seat; paid RM920 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM352.
  - Bee Choo and Chee Keong (sister): RM440.
  - Jun Hao (brother): RM264.
  - Aunty Mei Ling (aunt): RM176.
  - Aunty Siew Lan and Uncle Yong Sheng (uncle): RM352.
  - Kah Wai (cousin): RM264.
r264: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pomelo Deck: the booking stands; date 5 February 2027; time 6pm; seats 17; menu Fortune at RM108 a seat; paid RM765 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Jun Hao (sister): RM765.
  - Teck Seng (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Shu Fen and Uncle Wei Jian (uncle): RM459.
  - Zhi Ming (cousin): RM306.
r265: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Siew Lan and Chee Keong (sister): nothing.
  - Kah Wai (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Lay Hoon and Uncle Jun Hao (uncle): nothing.
  - Eng Soon (cousin): nothing.
r266: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Peony Terrace: the booking stands; date 5 February 2027; time 5.30pm; seats 15; menu Prosperity at RM88 a seat; paid RM855 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM440.
  - Sook Yee and Chee Keong (sister): RM440.
  - Hock Chye (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Bee Choo and Uncle Wei Jian (uncle): RM264.
  - Teck Seng (cousin): nothing.
r267: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Cassia House: the booking stands; date 5 February 2027; time 5.30pm; seats 21; menu Happiness at RM178 a seat; paid RM840 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM890.
  - Hui Min and Zhi Ming (sister): RM712.
  - Wei Jian (brother): nothing.
  - Aunty Sook Yee (aunt): RM356.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): nothing.
  - Wai Lun (cousin): RM534.
r268: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Osmanthus Yard: no booking stands; date 5 February 2027; time not given; seats 22; menu not given; nothing paid; RM880 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): RM540.
  - Mei Ling and Teck Seng (sister): RM540.
  - Kah Wai (brother): RM216.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Xin Yi and Uncle Eng Soon (uncle): RM432.
  - Hock Chye (cousin): nothing.
r269: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Siew Lan and Teck Seng (sister): nothing.
  - Kah Wai (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Lay Hoon and Uncle Kok Leong (uncle): nothing.
  - Wei Jian (cousin): nothing.
r270: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 5.30pm; seats 23; menu Fortune at RM98 a seat; paid RM690 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Boon Hock (sister): RM501.
  - Yong Sheng (brother): RM376.
  - Aunty Pei Shan (aunt): RM250.
  - Aunty Sook Yee and Uncle Jun Hao (uncle): RM376.
  - Chee Keong (cousin): RM250.
r271: |-
  The report is for Wei Jian. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: no booking stands; date 5 February 2027; time 5.30pm; seats 20; menu Harmony at RM128 a seat; nothing paid; RM1,000 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Teck Seng (sister): nothing.
  - Kok Leong (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Li Ying and Uncle Kah Wai (uncle): nothing.
  - Boon Hock (cousin): nothing.
r272: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Bamboo Grove: no booking stands; date 5 February 2027; time 5.30pm; seats 24; menu Abundance at RM98 a seat; paid RM855 by card; RM225 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): RM392.
  - Mei Ling and Chee Keong (sister): nothing.
  - Yong Sheng (brother): RM392.
  - Aunty Shu Fen (aunt): RM196.
  - Aunty Bee Choo and Uncle Wai Lun (uncle): RM392.
  - Wei Jian (cousin): RM294.
r273: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 8.15pm; seats 24; menu Prosperity at RM68 a seat; paid RM840 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Boon Hock (sister): nothing.
  - Chee Keong (brother): nothing.
  - Aunty Hui Min (aunt): RM163.
  - Aunty Siew Lan and Uncle Jun Hao (uncle): RM326.
  - Kah Wai (cousin): nothing.
r274: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Twin Cranes: the booking stands; date 5 February 2027; time 8pm; seats 19; menu Fortune at RM98 a seat; paid RM855 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM490.
  - Sook Yee and Kah Wai (sister): RM392.
  - Kok Leong (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Chee Keong (uncle): nothing.
  - Boon Hock (cousin): RM392.
r275: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Orchid Hall: the booking stands; date 5 February 2027; time 8.15pm; seats 21; menu Blessings at RM98 a seat; paid RM735 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Mei Ling and Wei Jian (sister): nothing.
  - Eng Soon (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): nothing.
  - Hock Chye (cousin): nothing.
r276: |-
  The report is for Eng Soon. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 20; menu Longevity at RM98 a seat; paid RM900 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Pei Shan and Yong Sheng (sister): RM700.
  - Wei Jian (brother): RM280.
  - Aunty Li Ying (aunt): nothing.
  - Aunty Poh Gaik and Uncle Wai Lun (uncle): nothing.
  - Chee Keong (cousin): RM280.
r277: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Lotus Court: the booking stands; date 6 February 2027; time 8.15pm; seats 17; menu Harmony at RM118 a seat; paid RM850 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM422.
  - Li Ying and Boon Hock (sister): RM422.
  - Wei Jian (brother): RM211.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Hock Chye (uncle): RM317.
  - Yong Sheng (cousin): RM211.
r278: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Twin Cranes: the booking stands; date 5 February 2027; time 8.15pm; seats 17; menu Abundance at RM168 a seat; paid RM765 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Yong Sheng (sister): RM879.
  - Chee Keong (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Sook Yee and Uncle Kok Leong (uncle): RM879.
  - Wei Jian (cousin): nothing.
r279: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 21; menu Happiness at RM108 a seat; paid RM735 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Teck Seng (sister): RM534.
  - Wei Jian (brother): nothing.
  - Aunty Yoke Lin (aunt): RM267.
  - Aunty Pei Shan and Uncle Kah Wai (uncle): RM400.
  - Zhi Ming (cousin): RM534.
r280: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 5.30pm; seats 27; menu Fortune at RM98 a seat; paid RM1,350 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM509.
  - Yoke Lin and Teck Seng (sister): RM509.
  - Chee Keong (brother): RM407.
  - Aunty Siew Lan (aunt): RM204.
  - Aunty Sook Yee and Uncle Wei Jian (uncle): RM407.
  - Wai Lun (cousin): RM305.
r281: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pomelo Deck: no booking stands; date 5 February 2027; time not given; seats 21; menu not given; nothing paid; RM840 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): RM590.
  - Shu Fen and Kah Wai (sister): RM472.
  - Yong Sheng (brother): RM236.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Pei Shan and Uncle Jun Hao (uncle): RM472.
  - Chee Keong (cousin): RM354.
r282: |-
  The report is for Yong Sheng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Golden Carp: no booking stands; date 5 February 2027; time 6pm; seats 18; menu Fortune at RM118 a seat; nothing paid; RM540 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Chee Keong (sister): nothing.
  - Boon Hock (brother): nothing.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): nothing.
  - Wai Lun (cousin): nothing.
r283: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Golden Carp: the booking stands; date 5 February 2027; time 5.30pm; seats 18; menu Abundance at RM108 a seat; paid RM540 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM432.
  - Lay Hoon and Jun Hao (sister): RM432.
  - Teck Seng (brother): nothing.
  - Aunty Pei Shan (aunt): nothing.
  - Aunty Siew Lan and Uncle Zhi Ming (uncle): RM432.
  - Boon Hock (cousin): RM432.
r284: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pearl Pavilion: no booking stands; date 5 February 2027; time 5.30pm; seats 18; menu Prosperity at RM88 a seat; nothing paid; RM540 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Kok Leong (sister): nothing.
  - Teck Seng (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Mei Ling and Uncle Yong Sheng (uncle): nothing.
  - Eng Soon (cousin): nothing.
r285: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Amber Phoenix: the booking stands; date 5 February 2027; time 8.30pm; seats 27; menu Abundance at RM88 a seat; paid RM1,350 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM475.
  - Hui Min and Kok Leong (sister): RM380.
  - Kah Wai (brother): RM380.
  - Aunty Li Ying (aunt): RM190.
  - Aunty Mei Ling and Uncle Wai Lun (uncle): RM285.
  - Zhi Ming (cousin): RM285.
r286: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 8pm; seats 16; menu Fortune at RM128 a seat; paid RM560 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Sook Yee and Wai Lun (sister): nothing.
  - Zhi Ming (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): nothing.
  - Kah Wai (cousin): nothing.
r287: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 8pm; seats 23; menu Blessings at RM88 a seat; paid RM920 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM352.
  - Bee Choo and Chee Keong (sister): RM440.
  - Jun Hao (brother): RM264.
  - Aunty Mei Ling (aunt): RM176.
  - Aunty Siew Lan and Uncle Yong Sheng (uncle): RM352.
  - Kah Wai (cousin): RM264.
r288: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Jun Hao (sister): nothing.
  - Teck Seng (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Shu Fen and Uncle Wei Jian (uncle): nothing.
  - Zhi Ming (cousin): nothing.
r289: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pomelo Deck: no booking stands; date not given; time not given; seats not given; menu not given; paid RM1,000 by card.
  - Pearl Pavilion: the booking stands; date 5 February 2027; time 5.30pm; seats 17; menu Harmony at RM168 a seat; paid RM765 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM752.
  - Siew Lan and Chee Keong (sister): nothing.
  - Kah Wai (brother): nothing.
  - Aunty Xin Yi (aunt): RM301.
  - Aunty Lay Hoon and Uncle Jun Hao (uncle): RM451.
  - Eng Soon (cousin): RM451.
r290: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Peony Terrace: no booking stands; date 5 February 2027; time 5.30pm; seats 19; menu Prosperity at RM88 a seat; nothing paid; RM855 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Sook Yee and Chee Keong (sister): nothing.
  - Hock Chye (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Bee Choo and Uncle Wei Jian (uncle): nothing.
  - Teck Seng (cousin): nothing.
r291: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Hui Min and Zhi Ming (sister): nothing.
  - Wei Jian (brother): nothing.
  - Aunty Sook Yee (aunt): nothing.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): nothing.
  - Wai Lun (cousin): nothing.
r292: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Osmanthus Yard: the booking stands; date 5 February 2027; time 8pm; seats 22; menu Harmony at RM108 a seat; paid RM880 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM540.
  - Mei Ling and Teck Seng (sister): RM540.
  - Kah Wai (brother): RM216.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Xin Yi and Uncle Eng Soon (uncle): RM432.
  - Hock Chye (cousin): RM216.
r293: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Siew Lan and Teck Seng (sister): nothing.
  - Kah Wai (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Lay Hoon and Uncle Kok Leong (uncle): nothing.
  - Wei Jian (cousin): nothing.
r294: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 5.30pm; seats 23; menu Longevity at RM138 a seat; paid RM690 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Boon Hock (sister): nothing.
  - Yong Sheng (brother): nothing.
  - Aunty Pei Shan (aunt): nothing.
  - Aunty Sook Yee and Uncle Jun Hao (uncle): nothing.
  - Chee Keong (cousin): nothing.
r295: |-
  The report is for Wei Jian. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: no booking stands; date 5 February 2027; time 5.30pm; seats 20; menu Harmony at RM128 a seat; paid RM750 by card; RM250 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): RM640.
  - Yoke Lin and Teck Seng (sister): RM512.
  - Kok Leong (brother): nothing.
  - Aunty Siew Lan (aunt): RM256.
  - Aunty Li Ying and Uncle Kah Wai (uncle): RM512.
  - Boon Hock (cousin): RM256.
r296: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pearl Pavilion: the booking stands; date 5 February 2027; time 8.15pm; seats 21; menu Blessings at RM88 a seat; paid RM735 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM308.
  - Mei Ling and Chee Keong (sister): RM308.
  - Yong Sheng (brother): RM308.
  - Aunty Shu Fen (aunt): RM154.
  - Aunty Bee Choo and Uncle Wai Lun (uncle): RM308.
  - Wei Jian (cousin): RM231.
r297: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Tangerine Moon: the booking stands; date 5 February 2027; time 6pm; seats 19; menu Longevity at RM88 a seat; paid RM1,150 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Boon Hock (sister): RM506.
  - Chee Keong (brother): RM202.
  - Aunty Hui Min (aunt): RM202.
  - Aunty Siew Lan and Uncle Jun Hao (uncle): nothing.
  - Kah Wai (cousin): RM405.
r298: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Twin Cranes: the booking stands; date 5 February 2027; time 8pm; seats 21; menu Fortune at RM98 a seat; paid RM945 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Sook Yee and Kah Wai (sister): nothing.
  - Kok Leong (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Chee Keong (uncle): nothing.
  - Boon Hock (cousin): nothing.
r299: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Orchid Hall: no booking stands; date 5 February 2027; time 8.15pm; seats 21; menu Blessings at RM98 a seat; nothing paid; RM735 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Mei Ling and Wei Jian (sister): nothing.
  - Eng Soon (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): nothing.
  - Hock Chye (cousin): nothing.
r300: |-
  The report is for Eng Soon. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 18; menu Longevity at RM98 a seat; paid RM810 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Pei Shan and Yong Sheng (sister): nothing.
  - Wei Jian (brother): RM252.
  - Aunty Li Ying (aunt): nothing.
  - Aunty Poh Gaik and Uncle Wai Lun (uncle): RM378.
  - Chee Keong (cousin): RM252.
r301: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Lotus Court: the booking stands; date 5 February 2027; time 8.15pm; seats 19; menu Harmony at RM118 a seat; paid RM950 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM472.
  - Li Ying and Boon Hock (sister): RM472.
  - Wei Jian (brother): RM236.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Hock Chye (uncle): RM354.
  - Yong Sheng (cousin): RM236.
r302: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 8.30pm; seats 17; menu Happiness at RM98 a seat; paid RM850 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Yong Sheng (sister): nothing.
  - Chee Keong (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Sook Yee and Uncle Kok Leong (uncle): RM513.
  - Wei Jian (cousin): nothing.
r303: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: no booking stands; date not given; time not given; seats not given; menu not given; paid RM800 by card.
  - Cassia House: the booking stands; date 5 February 2027; time 8pm; seats 21; menu Longevity at RM128 a seat; paid RM630 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Teck Seng (sister): RM632.
  - Wei Jian (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Pei Shan and Uncle Kah Wai (uncle): nothing.
  - Zhi Ming (cousin): nothing.
r304: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 8.15pm; seats 26; menu Blessings at RM88 a seat; paid RM1,170 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM440.
  - Yoke Lin and Teck Seng (sister): nothing.
  - Chee Keong (brother): RM352.
  - Aunty Siew Lan (aunt): RM176.
  - Aunty Sook Yee and Uncle Wei Jian (uncle): RM352.
  - Wai Lun (cousin): RM264.
r305: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pomelo Deck: the booking stands; date 5 February 2027; time 8.30pm; seats 21; menu Prosperity at RM118 a seat; paid RM840 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM590.
  - Shu Fen and Kah Wai (sister): RM472.
  - Yong Sheng (brother): RM236.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Pei Shan and Uncle Jun Hao (uncle): RM472.
  - Chee Keong (cousin): RM354.
r306: |-
  The report is for Yong Sheng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Golden Carp: the booking stands; date 5 February 2027; time 6pm; seats 19; menu Prosperity at RM168 a seat; paid RM570 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Chee Keong (sister): RM912.
  - Boon Hock (brother): nothing.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): nothing.
  - Wai Lun (cousin): RM456.
r307: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Crimson Gate: no booking stands; date 5 February 2027; time 5.30pm; seats 17; menu Abundance at RM78 a seat; paid RM750 by card; RM100 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): RM295.
  - Lay Hoon and Jun Hao (sister): RM295.
  - Teck Seng (brother): nothing.
  - Aunty Pei Shan (aunt): nothing.
  - Aunty Siew Lan and Uncle Zhi Ming (uncle): nothing.
  - Boon Hock (cousin): RM295.
r308: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pearl Pavilion: the booking stands; date 5 February 2027; time 5.30pm; seats 16; menu Prosperity at RM88 a seat; paid RM480 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Kok Leong (sister): nothing.
  - Teck Seng (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Mei Ling and Uncle Yong Sheng (uncle): nothing.
  - Eng Soon (cousin): nothing.
r309: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Amber Phoenix: no booking stands; date 5 February 2027; time 8.30pm; seats 22; menu Abundance at RM88 a seat; paid RM850 by card; RM250 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): RM387.
  - Hui Min and Kok Leong (sister): RM310.
  - Kah Wai (brother): RM310.
  - Aunty Li Ying (aunt): RM155.
  - Aunty Mei Ling and Uncle Wai Lun (uncle): RM232.
  - Zhi Ming (cousin): RM232.
r310: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 6pm; seats 16; menu Fortune at RM128 a seat; paid RM560 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM455.
  - Sook Yee and Wai Lun (sister): RM455.
  - Zhi Ming (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): RM455.
  - Kah Wai (cousin): RM228.
r311: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 8pm; seats 23; menu Blessings at RM88 a seat; paid RM920 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Chee Keong (sister): nothing.
  - Jun Hao (brother): RM264.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Siew Lan and Uncle Yong Sheng (uncle): RM352.
  - Kah Wai (cousin): nothing.
r312: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pomelo Deck: no booking stands; date 5 February 2027; time 6pm; seats 17; menu Fortune at RM108 a seat; paid RM540 by card; RM225 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Jun Hao (sister): RM765.
  - Teck Seng (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Shu Fen and Uncle Wei Jian (uncle): RM459.
  - Zhi Ming (cousin): RM306.
r313: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: no booking stands; date 5 February 2027; time 8.15pm; seats 19; menu Prosperity at RM98 a seat; nothing paid; RM570 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Siew Lan and Chee Keong (sister): nothing.
  - Kah Wai (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Lay Hoon and Uncle Jun Hao (uncle): nothing.
  - Eng Soon (cousin): nothing.
r314: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 8.30pm; seats 15; menu Longevity at RM98 a seat; paid RM950 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM490.
  - Sook Yee and Chee Keong (sister): RM490.
  - Hock Chye (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Bee Choo and Uncle Wei Jian (uncle): RM294.
  - Teck Seng (cousin): nothing.
r315: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Camellia Inn: the booking stands; date 5 February 2027; time 5.30pm; seats 21; menu Harmony at RM148 a seat; paid RM735 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM740.
  - Hui Min and Zhi Ming (sister): RM592.
  - Wei Jian (brother): nothing.
  - Aunty Sook Yee (aunt): RM296.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): RM592.
  - Wai Lun (cousin): RM444.
r316: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Lychee Tree: the booking stands; date 5 February 2027; time 5.30pm; seats 22; menu Happiness at RM118 a seat; paid RM880 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM590.
  - Mei Ling and Teck Seng (sister): RM590.
  - Kah Wai (brother): RM236.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Xin Yi and Uncle Eng Soon (uncle): RM472.
  - Hock Chye (cousin): RM236.
r317: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 5.30pm; seats 21; menu Prosperity at RM148 a seat; paid RM630 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Siew Lan and Teck Seng (sister): RM777.
  - Kah Wai (brother): RM311.
  - Aunty Yoke Lin (aunt): RM311.
  - Aunty Lay Hoon and Uncle Kok Leong (uncle): RM622.
  - Wei Jian (cousin): RM622.
r318: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 5.30pm; seats 22; menu Fortune at RM98 a seat; paid RM660 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Boon Hock (sister): RM479.
  - Yong Sheng (brother): RM359.
  - Aunty Pei Shan (aunt): RM240.
  - Aunty Sook Yee and Uncle Jun Hao (uncle): nothing.
  - Chee Keong (cousin): RM240.
r319: |-
  The report is for Wei Jian. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: no booking stands; date 5 February 2027; time 5.30pm; seats 19; menu Harmony at RM128 a seat; paid RM800 by card; RM150 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): RM608.
  - Yoke Lin and Teck Seng (sister): nothing.
  - Kok Leong (brother): nothing.
  - Aunty Siew Lan (aunt): RM243.
  - Aunty Li Ying and Uncle Kah Wai (uncle): RM486.
  - Boon Hock (cousin): RM243.
r320: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Bamboo Grove: no booking stands; date 5 February 2027; time 5.30pm; seats 24; menu Abundance at RM98 a seat; nothing paid; RM1,080 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Mei Ling and Chee Keong (sister): nothing.
  - Yong Sheng (brother): nothing.
  - Aunty Shu Fen (aunt): nothing.
  - Aunty Bee Choo and Uncle Wai Lun (uncle): nothing.
  - Wei Jian (cousin): nothing.
r321: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Plum Blossom: the booking stands; date 5 February 2027; time 8pm; seats 25; menu Longevity at RM78 a seat; paid RM875 by card.
  - Pomelo Deck: no booking stands; date not given; time not given; seats not given; menu not given; paid RM700 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Boon Hock (sister): RM488.
  - Chee Keong (brother): RM195.
  - Aunty Hui Min (aunt): RM195.
  - Aunty Siew Lan and Uncle Jun Hao (uncle): nothing.
  - Kah Wai (cousin): RM390.
r322: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: no booking stands; date not given; time not given; seats not given; menu not given; paid RM800 by card.
  - Pearl Pavilion: the booking stands; date 5 February 2027; time 6pm; seats 19; menu Prosperity at RM78 a seat; paid RM855 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM390.
  - Sook Yee and Kah Wai (sister): RM312.
  - Kok Leong (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Chee Keong (uncle): RM312.
  - Boon Hock (cousin): RM312.
r323: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pomelo Deck: the booking stands; date 5 February 2027; time 5.30pm; seats 18; menu Longevity at RM148 a seat; paid RM630 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM507.
  - Mei Ling and Wei Jian (sister): RM507.
  - Eng Soon (brother): RM507.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): nothing.
  - Hock Chye (cousin): RM507.
r324: |-
  The report is for Eng Soon. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 18; menu Longevity at RM98 a seat; paid RM810 by card.
  - Willow Bridge: no booking stands; date not given; time not given; seats not given; menu not given; paid RM800 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Pei Shan and Yong Sheng (sister): nothing.
  - Wei Jian (brother): nothing.
  - Aunty Li Ying (aunt): nothing.
  - Aunty Poh Gaik and Uncle Wai Lun (uncle): nothing.
  - Chee Keong (cousin): nothing.
r325: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Lotus Court: the booking stands; date 5 February 2027; time 8.15pm; seats 19; menu Harmony at RM118 a seat; paid RM950 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM472.
  - Li Ying and Boon Hock (sister): RM472.
  - Wei Jian (brother): RM236.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Hock Chye (uncle): RM354.
  - Yong Sheng (cousin): RM236.
r326: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Amber Phoenix: the booking stands; date 5 February 2027; time 8.30pm; seats 17; menu Fortune at RM108 a seat; paid RM765 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Yong Sheng (sister): RM565.
  - Chee Keong (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Sook Yee and Uncle Kok Leong (uncle): RM565.
  - Wei Jian (cousin): RM424.
r327: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 21; menu Prosperity at RM158 a seat; paid RM735 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Teck Seng (sister): RM781.
  - Wei Jian (brother): nothing.
  - Aunty Yoke Lin (aunt): RM390.
  - Aunty Pei Shan and Uncle Kah Wai (uncle): nothing.
  - Zhi Ming (cousin): RM781.
r328: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pomelo Deck: the booking stands; date 5 February 2027; time 8pm; seats 26; menu Harmony at RM128 a seat; paid RM910 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM640.
  - Yoke Lin and Teck Seng (sister): RM640.
  - Chee Keong (brother): RM512.
  - Aunty Siew Lan (aunt): RM256.
  - Aunty Sook Yee and Uncle Wei Jian (uncle): RM512.
  - Wai Lun (cousin): RM384.
r329: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Lotus Court: no booking stands; date 5 February 2027; time 8.15pm; seats 23; menu Harmony at RM128 a seat; paid RM665 by card; RM140 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): RM701.
  - Shu Fen and Kah Wai (sister): RM561.
  - Yong Sheng (brother): RM280.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Pei Shan and Uncle Jun Hao (uncle): RM561.
  - Chee Keong (cousin): RM421.
r330: |-
  The report is for Yong Sheng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Peony Terrace: the booking stands; date 5 February 2027; time 8pm; seats 18; menu Fortune at RM108 a seat; paid RM540 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Chee Keong (sister): RM555.
  - Boon Hock (brother): nothing.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): RM555.
  - Wai Lun (cousin): RM278.
r331: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 8.15pm; seats 16; menu Abundance at RM98 a seat; paid RM720 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM348.
  - Lay Hoon and Jun Hao (sister): RM348.
  - Teck Seng (brother): nothing.
  - Aunty Pei Shan (aunt): nothing.
  - Aunty Siew Lan and Uncle Zhi Ming (uncle): RM348.
  - Boon Hock (cousin): RM348.
r332: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Kok Leong (sister): nothing.
  - Teck Seng (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Mei Ling and Uncle Yong Sheng (uncle): nothing.
  - Eng Soon (cousin): nothing.
r333: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Amber Phoenix: the booking stands; date 5 February 2027; time 8.30pm; seats 25; menu Abundance at RM88 a seat; paid RM1,250 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Hui Min and Kok Leong (sister): RM352.
  - Kah Wai (brother): RM352.
  - Aunty Li Ying (aunt): RM176.
  - Aunty Mei Ling and Uncle Wai Lun (uncle): nothing.
  - Zhi Ming (cousin): nothing.
r334: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 6pm; seats 18; menu Fortune at RM128 a seat; paid RM630 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM512.
  - Sook Yee and Wai Lun (sister): RM512.
  - Zhi Ming (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): RM512.
  - Kah Wai (cousin): RM256.
r335: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 8pm; seats 25; menu Blessings at RM88 a seat; paid RM1,000 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM383.
  - Bee Choo and Chee Keong (sister): RM478.
  - Jun Hao (brother): RM287.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Siew Lan and Uncle Yong Sheng (uncle): nothing.
  - Kah Wai (cousin): nothing.
r336: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Plum Blossom: the booking stands; date 5 February 2027; time 8pm; seats 19; menu Happiness at RM158 a seat; paid RM855 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Jun Hao (sister): RM1,251.
  - Teck Seng (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Shu Fen and Uncle Wei Jian (uncle): RM751.
  - Zhi Ming (cousin): RM500.
r337: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Camellia Inn: the booking stands; date 6 February 2027; time 6pm; seats 21; menu Longevity at RM108 a seat; paid RM630 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Siew Lan and Chee Keong (sister): nothing.
  - Kah Wai (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Lay Hoon and Uncle Jun Hao (uncle): nothing.
  - Eng Soon (cousin): nothing.
r338: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Peony Terrace: the booking stands; date 5 February 2027; time 5.30pm; seats 15; menu Prosperity at RM88 a seat; paid RM855 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM440.
  - Sook Yee and Chee Keong (sister): RM440.
  - Hock Chye (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Bee Choo and Uncle Wei Jian (uncle): RM264.
  - Teck Seng (cousin): RM176.
r339: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Cassia House: the booking stands; date 5 February 2027; time 8pm; seats 21; menu Happiness at RM178 a seat; paid RM840 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM890.
  - Hui Min and Zhi Ming (sister): RM712.
  - Wei Jian (brother): nothing.
  - Aunty Sook Yee (aunt): RM356.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): nothing.
  - Wai Lun (cousin): RM534.
r340: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Cassia House: the booking stands; date 5 February 2027; time 8.15pm; seats 22; menu Prosperity at RM118 a seat; paid RM660 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM590.
  - Mei Ling and Teck Seng (sister): RM590.
  - Kah Wai (brother): RM236.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Xin Yi and Uncle Eng Soon (uncle): RM472.
  - Hock Chye (cousin): RM236.
r341: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 5.30pm; seats 24; menu Prosperity at RM148 a seat; paid RM720 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Siew Lan and Teck Seng (sister): RM888.
  - Kah Wai (brother): RM355.
  - Aunty Yoke Lin (aunt): RM355.
  - Aunty Lay Hoon and Uncle Kok Leong (uncle): RM710.
  - Wei Jian (cousin): nothing.
r342: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pomelo Deck: no booking stands; date 5 February 2027; time not given; seats 25; menu not given; nothing paid; RM875 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Boon Hock (sister): nothing.
  - Yong Sheng (brother): RM575.
  - Aunty Pei Shan (aunt): nothing.
  - Aunty Sook Yee and Uncle Jun Hao (uncle): nothing.
  - Chee Keong (cousin): RM383.
r343: |-
  The report is for Wei Jian. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Peony Terrace: the booking stands; date 5 February 2027; time 6pm; seats 20; menu Blessings at RM118 a seat; paid RM900 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Teck Seng (sister): nothing.
  - Kok Leong (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Li Ying and Uncle Kah Wai (uncle): nothing.
  - Boon Hock (cousin): nothing.
r344: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Bamboo Grove: the booking stands; date 5 February 2027; time 5.30pm; seats 26; menu Abundance at RM98 a seat; paid RM1,170 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM425.
  - Mei Ling and Chee Keong (sister): RM425.
  - Yong Sheng (brother): RM425.
  - Aunty Shu Fen (aunt): RM212.
  - Aunty Bee Choo and Uncle Wai Lun (uncle): RM425.
  - Wei Jian (cousin): RM319.
r345: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Cassia House: the booking stands; date 5 February 2027; time 5.30pm; seats 25; menu Blessings at RM88 a seat; paid RM1,250 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Boon Hock (sister): nothing.
  - Chee Keong (brother): RM220.
  - Aunty Hui Min (aunt): RM220.
  - Aunty Siew Lan and Uncle Jun Hao (uncle): RM440.
  - Kah Wai (cousin): RM440.
r346: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Twin Cranes: the booking stands; date 5 February 2027; time 8pm; seats 19; menu Fortune at RM98 a seat; paid RM855 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM490.
  - Sook Yee and Kah Wai (sister): RM392.
  - Kok Leong (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Chee Keong (uncle): nothing.
  - Boon Hock (cousin): RM392.
r347: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Orchid Hall: the booking stands; date 5 February 2027; time 8.15pm; seats 17; menu Blessings at RM98 a seat; paid RM735 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM392.
  - Mei Ling and Wei Jian (sister): RM392.
  - Eng Soon (brother): RM392.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): RM294.
  - Hock Chye (cousin): RM392.
r348: |-
  The report is for Eng Soon. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 18; menu Longevity at RM98 a seat; paid RM810 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Pei Shan and Yong Sheng (sister): nothing.
  - Wei Jian (brother): nothing.
  - Aunty Li Ying (aunt): nothing.
  - Aunty Poh Gaik and Uncle Wai Lun (uncle): nothing.
  - Chee Keong (cousin): RM252.
r349: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Lotus Court: the booking stands; date 5 February 2027; time 8.15pm; seats 19; menu Harmony at RM118 a seat; paid RM950 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Li Ying and Boon Hock (sister): nothing.
  - Wei Jian (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Hock Chye (uncle): nothing.
  - Yong Sheng (cousin): nothing.
r350: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Amber Phoenix: the booking stands; date 5 February 2027; time 8.30pm; seats 17; menu Blessings at RM158 a seat; paid RM765 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Yong Sheng (sister): RM826.
  - Chee Keong (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Sook Yee and Uncle Kok Leong (uncle): RM826.
  - Wei Jian (cousin): RM620.
r351: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Cassia House: the booking stands; date 5 February 2027; time 5.30pm; seats 21; menu Longevity at RM128 a seat; paid RM630 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Teck Seng (sister): nothing.
  - Wei Jian (brother): nothing.
  - Aunty Yoke Lin (aunt): RM316.
  - Aunty Pei Shan and Uncle Kah Wai (uncle): nothing.
  - Zhi Ming (cousin): RM632.
r352: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 5.30pm; seats 26; menu Fortune at RM98 a seat; paid RM1,300 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM490.
  - Yoke Lin and Teck Seng (sister): RM490.
  - Chee Keong (brother): RM392.
  - Aunty Siew Lan (aunt): RM196.
  - Aunty Sook Yee and Uncle Wei Jian (uncle): RM392.
  - Wai Lun (cousin): RM294.
r353: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Magnolia Chamber: the booking stands; date 5 February 2027; time 5.30pm; seats 21; menu Abundance at RM128 a seat; paid RM840 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM640.
  - Shu Fen and Kah Wai (sister): nothing.
  - Yong Sheng (brother): RM256.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Pei Shan and Uncle Jun Hao (uncle): RM512.
  - Chee Keong (cousin): nothing.
r354: |-
  The report is for Yong Sheng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Golden Carp: no booking stands; date 5 February 2027; time 6pm; seats 18; menu Fortune at RM118 a seat; paid RM450 by card; RM90 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Chee Keong (sister): RM607.
  - Boon Hock (brother): nothing.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): RM607.
  - Wai Lun (cousin): RM303.
r355: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Crimson Gate: no booking stands; date 5 February 2027; time 5.30pm; seats 18; menu Abundance at RM78 a seat; paid RM800 by card; RM100 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): RM312.
  - Lay Hoon and Jun Hao (sister): RM312.
  - Teck Seng (brother): nothing.
  - Aunty Pei Shan (aunt): nothing.
  - Aunty Siew Lan and Uncle Zhi Ming (uncle): RM312.
  - Boon Hock (cousin): nothing.
r356: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pearl Pavilion: the booking stands; date 5 February 2027; time 5.30pm; seats 18; menu Prosperity at RM88 a seat; paid RM540 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Kok Leong (sister): nothing.
  - Teck Seng (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Mei Ling and Uncle Yong Sheng (uncle): RM339.
  - Eng Soon (cousin): RM339.
r357: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Lotus Court: no booking stands; date 5 February 2027; time 8.15pm; seats 23; menu Abundance at RM108 a seat; nothing paid; RM805 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Hui Min and Kok Leong (sister): nothing.
  - Kah Wai (brother): nothing.
  - Aunty Li Ying (aunt): nothing.
  - Aunty Mei Ling and Uncle Wai Lun (uncle): nothing.
  - Zhi Ming (cousin): nothing.
r358: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 8.30pm; seats 18; menu Prosperity at RM98 a seat; paid RM810 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM392.
  - Sook Yee and Wai Lun (sister): RM392.
  - Zhi Ming (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): nothing.
  - Kah Wai (cousin): RM196.
r359: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 8pm; seats 23; menu Blessings at RM88 a seat; paid RM920 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM352.
  - Bee Choo and Chee Keong (sister): nothing.
  - Jun Hao (brother): RM264.
  - Aunty Mei Ling (aunt): RM176.
  - Aunty Siew Lan and Uncle Yong Sheng (uncle): RM352.
  - Kah Wai (cousin): nothing.
r360: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Camellia Inn: no booking stands; date 5 February 2027; time 8pm; seats 17; menu Fortune at RM108 a seat; paid RM630 by card; RM135 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Jun Hao (sister): RM765.
  - Teck Seng (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Shu Fen and Uncle Wei Jian (uncle): RM459.
  - Zhi Ming (cousin): nothing.
r361: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Camellia Inn: no booking stands; date 5 February 2027; time 6pm; seats 19; menu Abundance at RM168 a seat; nothing paid; RM570 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Siew Lan and Chee Keong (sister): nothing.
  - Kah Wai (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Lay Hoon and Uncle Jun Hao (uncle): nothing.
  - Eng Soon (cousin): nothing.
r362: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Camellia Inn: the booking stands; date 5 February 2027; time 8.15pm; seats 16; menu Longevity at RM78 a seat; paid RM800 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Sook Yee and Chee Keong (sister): RM328.
  - Hock Chye (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Bee Choo and Uncle Wei Jian (uncle): nothing.
  - Teck Seng (cousin): nothing.
r363: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Golden Carp: no booking stands; date not given; time not given; seats not given; menu not given; paid RM1,000 by card.
  - Willow Bridge: the booking stands; date 5 February 2027; time 8.15pm; seats 18; menu Blessings at RM128 a seat; paid RM540 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM549.
  - Hui Min and Zhi Ming (sister): RM439.
  - Wei Jian (brother): nothing.
  - Aunty Sook Yee (aunt): RM219.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): nothing.
  - Wai Lun (cousin): RM329.
r364: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Osmanthus Yard: the booking stands; date 5 February 2027; time 8pm; seats 22; menu Harmony at RM108 a seat; paid RM880 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM540.
  - Mei Ling and Teck Seng (sister): RM540.
  - Kah Wai (brother): RM216.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Xin Yi and Uncle Eng Soon (uncle): RM432.
  - Hock Chye (cousin): RM216.
r365: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 5.30pm; seats 24; menu Prosperity at RM148 a seat; paid RM720 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Siew Lan and Teck Seng (sister): RM888.
  - Kah Wai (brother): RM355.
  - Aunty Yoke Lin (aunt): RM355.
  - Aunty Lay Hoon and Uncle Kok Leong (uncle): RM710.
  - Wei Jian (cousin): nothing.
r366: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 5.30pm; seats 23; menu Fortune at RM98 a seat; paid RM690 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Boon Hock (sister): RM501.
  - Yong Sheng (brother): RM376.
  - Aunty Pei Shan (aunt): RM250.
  - Aunty Sook Yee and Uncle Jun Hao (uncle): nothing.
  - Chee Keong (cousin): nothing.
r367: |-
  The report is for Wei Jian. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Camellia Inn: the booking stands; date 6 February 2027; time 8.15pm; seats 20; menu Longevity at RM138 a seat; paid RM900 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM690.
  - Yoke Lin and Teck Seng (sister): nothing.
  - Kok Leong (brother): nothing.
  - Aunty Siew Lan (aunt): RM276.
  - Aunty Li Ying and Uncle Kah Wai (uncle): RM552.
  - Boon Hock (cousin): RM276.
r368: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Bamboo Grove: the booking stands; date 5 February 2027; time 5.30pm; seats 24; menu Abundance at RM98 a seat; paid RM1,080 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM392.
  - Mei Ling and Chee Keong (sister): RM392.
  - Yong Sheng (brother): RM392.
  - Aunty Shu Fen (aunt): RM196.
  - Aunty Bee Choo and Uncle Wai Lun (uncle): RM392.
  - Wei Jian (cousin): RM294.
r369: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Tangerine Moon: the booking stands; date 5 February 2027; time 6pm; seats 25; menu Longevity at RM88 a seat; paid RM1,250 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Boon Hock (sister): RM550.
  - Chee Keong (brother): nothing.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Siew Lan and Uncle Jun Hao (uncle): RM440.
  - Kah Wai (cousin): nothing.
r370: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Magnolia Chamber: the booking stands; date 5 February 2027; time 6pm; seats 19; menu Fortune at RM78 a seat; paid RM760 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM390.
  - Sook Yee and Kah Wai (sister): RM312.
  - Kok Leong (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Chee Keong (uncle): RM312.
  - Boon Hock (cousin): RM312.
r371: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Orchid Hall: the booking stands; date 5 February 2027; time 8.15pm; seats 17; menu Blessings at RM98 a seat; paid RM735 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM392.
  - Mei Ling and Wei Jian (sister): RM392.
  - Eng Soon (brother): RM392.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): RM294.
  - Hock Chye (cousin): RM392.
r372: |-
  The report is for Eng Soon. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 18; menu Longevity at RM98 a seat; paid RM810 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Pei Shan and Yong Sheng (sister): RM630.
  - Wei Jian (brother): RM252.
  - Aunty Li Ying (aunt): nothing.
  - Aunty Poh Gaik and Uncle Wai Lun (uncle): RM378.
  - Chee Keong (cousin): RM252.
r373: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Lotus Court: the booking stands; date 5 February 2027; time 8.15pm; seats 21; menu Happiness at RM158 a seat; paid RM1,050 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM699.
  - Li Ying and Boon Hock (sister): RM699.
  - Wei Jian (brother): RM349.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Hock Chye (uncle): RM524.
  - Yong Sheng (cousin): RM349.
r374: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Amber Phoenix: no booking stands; date 5 February 2027; time 8.30pm; seats 17; menu Fortune at RM108 a seat; paid RM540 by card; RM225 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Yong Sheng (sister): RM565.
  - Chee Keong (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Sook Yee and Uncle Kok Leong (uncle): RM565.
  - Wei Jian (cousin): RM424.
r375: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 21; menu Happiness at RM108 a seat; paid RM735 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Teck Seng (sister): nothing.
  - Wei Jian (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Pei Shan and Uncle Kah Wai (uncle): nothing.
  - Zhi Ming (cousin): nothing.
r376: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 5.30pm; seats 26; menu Fortune at RM98 a seat; paid RM1,300 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM490.
  - Yoke Lin and Teck Seng (sister): RM490.
  - Chee Keong (brother): RM392.
  - Aunty Siew Lan (aunt): RM196.
  - Aunty Sook Yee and Uncle Wei Jian (uncle): RM392.
  - Wai Lun (cousin): RM294.
r377: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Lotus Court: the booking stands; date 5 February 2027; time 8.15pm; seats 23; menu Harmony at RM128 a seat; paid RM805 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Shu Fen and Kah Wai (sister): nothing.
  - Yong Sheng (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Pei Shan and Uncle Jun Hao (uncle): nothing.
  - Chee Keong (cousin): nothing.
r378: |-
  The report is for Yong Sheng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pomelo Deck: the booking stands; date 5 February 2027; time 8.30pm; seats 18; menu Harmony at RM178 a seat; paid RM630 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Chee Keong (sister): nothing.
  - Boon Hock (brother): nothing.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): RM915.
  - Wai Lun (cousin): nothing.
r379: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Golden Carp: the booking stands; date 5 February 2027; time 5.30pm; seats 18; menu Abundance at RM108 a seat; paid RM540 by card.
  - Tangerine Moon: no booking stands; date not given; time not given; seats not given; menu not given; paid RM900 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM432.
  - Lay Hoon and Jun Hao (sister): RM432.
  - Teck Seng (brother): nothing.
  - Aunty Pei Shan (aunt): nothing.
  - Aunty Siew Lan and Uncle Zhi Ming (uncle): RM432.
  - Boon Hock (cousin): nothing.
r380: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Crimson Gate: the booking stands; date 5 February 2027; time 6pm; seats 15; menu Fortune at RM98 a seat; paid RM450 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Kok Leong (sister): nothing.
  - Teck Seng (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Mei Ling and Uncle Yong Sheng (uncle): RM315.
  - Eng Soon (cousin): RM315.
r381: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Lychee Tree: the booking stands; date 5 February 2027; time 8pm; seats 25; menu Happiness at RM138 a seat; paid RM875 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM690.
  - Hui Min and Kok Leong (sister): RM552.
  - Kah Wai (brother): RM552.
  - Aunty Li Ying (aunt): RM276.
  - Aunty Mei Ling and Uncle Wai Lun (uncle): RM414.
  - Zhi Ming (cousin): RM414.
r382: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 6pm; seats 18; menu Fortune at RM128 a seat; paid RM630 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM512.
  - Sook Yee and Wai Lun (sister): RM512.
  - Zhi Ming (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): nothing.
  - Kah Wai (cousin): RM256.
r383: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 8pm; seats 23; menu Longevity at RM168 a seat; paid RM920 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM672.
  - Bee Choo and Chee Keong (sister): RM840.
  - Jun Hao (brother): RM504.
  - Aunty Mei Ling (aunt): RM336.
  - Aunty Siew Lan and Uncle Yong Sheng (uncle): RM672.
  - Kah Wai (cousin): RM504.
r384: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Plum Blossom: the booking stands; date 5 February 2027; time 5.30pm; seats 17; menu Longevity at RM98 a seat; paid RM765 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Jun Hao (sister): nothing.
  - Teck Seng (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Shu Fen and Uncle Wei Jian (uncle): RM417.
  - Zhi Ming (cousin): RM278.
r385: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Camellia Inn: the booking stands; date 5 February 2027; time 6pm; seats 19; menu Longevity at RM108 a seat; paid RM570 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM540.
  - Siew Lan and Chee Keong (sister): nothing.
  - Kah Wai (brother): nothing.
  - Aunty Xin Yi (aunt): RM216.
  - Aunty Lay Hoon and Uncle Jun Hao (uncle): RM324.
  - Eng Soon (cousin): RM324.
r386: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Peony Terrace: the booking stands; date 5 February 2027; time 5.30pm; seats 19; menu Prosperity at RM88 a seat; paid RM855 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Sook Yee and Chee Keong (sister): nothing.
  - Hock Chye (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Bee Choo and Uncle Wei Jian (uncle): nothing.
  - Teck Seng (cousin): nothing.
r387: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Cassia House: the booking stands; date 5 February 2027; time 5.30pm; seats 21; menu Longevity at RM118 a seat; paid RM840 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM590.
  - Hui Min and Zhi Ming (sister): RM472.
  - Wei Jian (brother): nothing.
  - Aunty Sook Yee (aunt): RM236.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): RM472.
  - Wai Lun (cousin): RM354.
r388: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Osmanthus Yard: the booking stands; date 5 February 2027; time 6pm; seats 20; menu Harmony at RM108 a seat; paid RM800 by card.
  - Orchid Hall: no booking stands; date not given; time not given; seats not given; menu not given; paid RM700 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM491.
  - Mei Ling and Teck Seng (sister): RM491.
  - Kah Wai (brother): RM196.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Xin Yi and Uncle Eng Soon (uncle): RM393.
  - Hock Chye (cousin): RM196.
r389: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 5.30pm; seats 24; menu Prosperity at RM148 a seat; paid RM720 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Siew Lan and Teck Seng (sister): nothing.
  - Kah Wai (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Lay Hoon and Uncle Kok Leong (uncle): nothing.
  - Wei Jian (cousin): nothing.
r390: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 8pm; seats 23; menu Fortune at RM98 a seat; paid RM690 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Boon Hock (sister): RM501.
  - Yong Sheng (brother): RM376.
  - Aunty Pei Shan (aunt): RM250.
  - Aunty Sook Yee and Uncle Jun Hao (uncle): nothing.
  - Chee Keong (cousin): RM250.
r391: |-
  The report is for Wei Jian. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 8.30pm; seats 20; menu Harmony at RM128 a seat; paid RM1,000 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM640.
  - Yoke Lin and Teck Seng (sister): RM512.
  - Kok Leong (brother): nothing.
  - Aunty Siew Lan (aunt): RM256.
  - Aunty Li Ying and Uncle Kah Wai (uncle): RM512.
  - Boon Hock (cousin): RM256.
r392: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Bamboo Grove: the booking stands; date 5 February 2027; time 5.30pm; seats 21; menu Abundance at RM98 a seat; paid RM945 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Mei Ling and Chee Keong (sister): nothing.
  - Yong Sheng (brother): nothing.
  - Aunty Shu Fen (aunt): nothing.
  - Aunty Bee Choo and Uncle Wai Lun (uncle): nothing.
  - Wei Jian (cousin): nothing.
r393: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pearl Pavilion: the booking stands; date 5 February 2027; time 8.30pm; seats 25; menu Harmony at RM88 a seat; paid RM875 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Boon Hock (sister): RM550.
  - Chee Keong (brother): RM220.
  - Aunty Hui Min (aunt): RM220.
  - Aunty Siew Lan and Uncle Jun Hao (uncle): nothing.
  - Kah Wai (cousin): RM440.
r394: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Sook Yee and Kah Wai (sister): nothing.
  - Kok Leong (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Chee Keong (uncle): nothing.
  - Boon Hock (cousin): nothing.
r395: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Orchid Hall: the booking stands; date 5 February 2027; time 8.15pm; seats 21; menu Blessings at RM98 a seat; paid RM735 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM392.
  - Mei Ling and Wei Jian (sister): RM392.
  - Eng Soon (brother): RM392.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): nothing.
  - Hock Chye (cousin): RM392.
r396: |-
  The report is for Eng Soon. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 18; menu Longevity at RM98 a seat; paid RM810 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Pei Shan and Yong Sheng (sister): RM630.
  - Wei Jian (brother): RM252.
  - Aunty Li Ying (aunt): nothing.
  - Aunty Poh Gaik and Uncle Wai Lun (uncle): RM378.
  - Chee Keong (cousin): RM252.
r397: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Lotus Court: the booking stands; date 5 February 2027; time 8.15pm; seats 19; menu Harmony at RM118 a seat; paid RM950 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Li Ying and Boon Hock (sister): nothing.
  - Wei Jian (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Hock Chye (uncle): nothing.
  - Yong Sheng (cousin): nothing.
r398: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Amber Phoenix: no booking stands; date 5 February 2027; time 8.30pm; seats 17; menu Fortune at RM108 a seat; paid RM675 by card; RM90 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Yong Sheng (sister): RM565.
  - Chee Keong (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Sook Yee and Uncle Kok Leong (uncle): RM565.
  - Wei Jian (cousin): nothing.
r399: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 22; menu Happiness at RM108 a seat; paid RM770 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Teck Seng (sister): RM559.
  - Wei Jian (brother): nothing.
  - Aunty Yoke Lin (aunt): RM280.
  - Aunty Pei Shan and Uncle Kah Wai (uncle): RM419.
  - Zhi Ming (cousin): RM559.
r400: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Teck Seng (sister): nothing.
  - Chee Keong (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Sook Yee and Uncle Wei Jian (uncle): nothing.
  - Wai Lun (cousin): nothing.
r401: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pomelo Deck: the booking stands; date 5 February 2027; time 8.30pm; seats 18; menu Prosperity at RM118 a seat; paid RM720 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM506.
  - Shu Fen and Kah Wai (sister): RM405.
  - Yong Sheng (brother): RM202.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Pei Shan and Uncle Jun Hao (uncle): RM405.
  - Chee Keong (cousin): RM303.
r402: |-
  The report is for Yong Sheng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Golden Carp: no booking stands; date 5 February 2027; time 6pm; seats 18; menu Fortune at RM118 a seat; nothing paid; RM540 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Chee Keong (sister): nothing.
  - Boon Hock (brother): nothing.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): nothing.
  - Wai Lun (cousin): nothing.
r403: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Golden Carp: the booking stands; date 5 February 2027; time 8pm; seats 18; menu Abundance at RM108 a seat; paid RM540 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM432.
  - Lay Hoon and Jun Hao (sister): RM432.
  - Teck Seng (brother): nothing.
  - Aunty Pei Shan (aunt): nothing.
  - Aunty Siew Lan and Uncle Zhi Ming (uncle): RM432.
  - Boon Hock (cousin): RM432.
r404: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pearl Pavilion: the booking stands; date 5 February 2027; time 5.30pm; seats 14; menu Prosperity at RM88 a seat; paid RM540 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Kok Leong (sister): nothing.
  - Teck Seng (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Mei Ling and Uncle Yong Sheng (uncle): RM339.
  - Eng Soon (cousin): RM339.
r405: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Twin Cranes: the booking stands; date 5 February 2027; time 6pm; seats 25; menu Happiness at RM148 a seat; paid RM875 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Hui Min and Kok Leong (sister): nothing.
  - Kah Wai (brother): nothing.
  - Aunty Li Ying (aunt): nothing.
  - Aunty Mei Ling and Uncle Wai Lun (uncle): nothing.
  - Zhi Ming (cousin): nothing.
r406: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 6pm; seats 18; menu Fortune at RM128 a seat; paid RM630 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM512.
  - Sook Yee and Wai Lun (sister): RM512.
  - Zhi Ming (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): RM512.
  - Kah Wai (cousin): RM256.
r407: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 8pm; seats 23; menu Blessings at RM88 a seat; paid RM920 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM352.
  - Bee Choo and Chee Keong (sister): nothing.
  - Jun Hao (brother): RM264.
  - Aunty Mei Ling (aunt): RM176.
  - Aunty Siew Lan and Uncle Yong Sheng (uncle): RM352.
  - Kah Wai (cousin): RM264.
r408: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pomelo Deck: the booking stands; date 5 February 2027; time 6pm; seats 17; menu Fortune at RM108 a seat; paid RM765 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Jun Hao (sister): RM765.
  - Teck Seng (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Shu Fen and Uncle Wei Jian (uncle): RM459.
  - Zhi Ming (cousin): nothing.
r409: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Camellia Inn: the booking stands; date 5 February 2027; time 6pm; seats 17; menu Longevity at RM108 a seat; paid RM510 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM483.
  - Siew Lan and Chee Keong (sister): RM387.
  - Kah Wai (brother): nothing.
  - Aunty Xin Yi (aunt): RM193.
  - Aunty Lay Hoon and Uncle Jun Hao (uncle): RM290.
  - Eng Soon (cousin): RM290.
r410: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Cassia House: the booking stands; date 5 February 2027; time 8pm; seats 19; menu Longevity at RM88 a seat; paid RM760 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM440.
  - Sook Yee and Chee Keong (sister): RM440.
  - Hock Chye (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Bee Choo and Uncle Wei Jian (uncle): RM264.
  - Teck Seng (cousin): nothing.
r411: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Cassia House: the booking stands; date 5 February 2027; time 5.30pm; seats 21; menu Happiness at RM178 a seat; paid RM840 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM890.
  - Hui Min and Zhi Ming (sister): RM712.
  - Wei Jian (brother): nothing.
  - Aunty Sook Yee (aunt): nothing.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): nothing.
  - Wai Lun (cousin): nothing.
r412: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Osmanthus Yard: the booking stands; date 5 February 2027; time 8pm; seats 22; menu Harmony at RM108 a seat; paid RM880 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM540.
  - Mei Ling and Teck Seng (sister): nothing.
  - Kah Wai (brother): nothing.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Xin Yi and Uncle Eng Soon (uncle): RM432.
  - Hock Chye (cousin): RM216.
r413: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: no booking stands; date 5 February 2027; time 5.30pm; seats 24; menu Prosperity at RM148 a seat; paid RM600 by card; RM120 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Siew Lan and Teck Seng (sister): RM888.
  - Kah Wai (brother): RM355.
  - Aunty Yoke Lin (aunt): RM355.
  - Aunty Lay Hoon and Uncle Kok Leong (uncle): RM710.
  - Wei Jian (cousin): RM710.
r414: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Boon Hock (sister): nothing.
  - Yong Sheng (brother): nothing.
  - Aunty Pei Shan (aunt): nothing.
  - Aunty Sook Yee and Uncle Jun Hao (uncle): nothing.
  - Chee Keong (cousin): nothing.
r415: |-
  The report is for Wei Jian. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 20; menu Harmony at RM128 a seat; paid RM1,000 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM640.
  - Yoke Lin and Teck Seng (sister): nothing.
  - Kok Leong (brother): nothing.
  - Aunty Siew Lan (aunt): RM256.
  - Aunty Li Ying and Uncle Kah Wai (uncle): RM512.
  - Boon Hock (cousin): RM256.
r416: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Lychee Tree: the booking stands; date 5 February 2027; time 8pm; seats 23; menu Longevity at RM98 a seat; paid RM1,150 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Mei Ling and Chee Keong (sister): RM376.
  - Yong Sheng (brother): RM376.
  - Aunty Shu Fen (aunt): RM188.
  - Aunty Bee Choo and Uncle Wai Lun (uncle): nothing.
  - Wei Jian (cousin): RM282.
r417: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pearl Pavilion: no booking stands; date 5 February 2027; time 8.30pm; seats 25; menu Harmony at RM88 a seat; paid RM700 by card; RM175 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Boon Hock (sister): RM550.
  - Chee Keong (brother): RM220.
  - Aunty Hui Min (aunt): RM220.
  - Aunty Siew Lan and Uncle Jun Hao (uncle): nothing.
  - Kah Wai (cousin): RM440.
r418: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pearl Pavilion: no booking stands; date 5 February 2027; time not given; seats 19; menu not given; nothing paid; RM855 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): RM390.
  - Sook Yee and Kah Wai (sister): RM312.
  - Kok Leong (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Chee Keong (uncle): nothing.
  - Boon Hock (cousin): RM312.
r419: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Orchid Hall: the booking stands; date 5 February 2027; time 8.15pm; seats 21; menu Blessings at RM98 a seat; paid RM735 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM392.
  - Mei Ling and Wei Jian (sister): RM392.
  - Eng Soon (brother): RM392.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): RM294.
  - Hock Chye (cousin): RM392.
r420: |-
  The report is for Eng Soon. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 8pm; seats 18; menu Longevity at RM98 a seat; paid RM810 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Pei Shan and Yong Sheng (sister): RM630.
  - Wei Jian (brother): RM252.
  - Aunty Li Ying (aunt): nothing.
  - Aunty Poh Gaik and Uncle Wai Lun (uncle): nothing.
  - Chee Keong (cousin): RM252.
r421: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Cassia House: the booking stands; date 5 February 2027; time 5.30pm; seats 19; menu Happiness at RM108 a seat; paid RM570 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM432.
  - Li Ying and Boon Hock (sister): RM432.
  - Wei Jian (brother): RM216.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Hock Chye (uncle): nothing.
  - Yong Sheng (cousin): RM216.
r422: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Amber Phoenix: no booking stands; date 5 February 2027; time 8.30pm; seats 17; menu Blessings at RM158 a seat; nothing paid; RM765 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Yong Sheng (sister): nothing.
  - Chee Keong (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Sook Yee and Uncle Kok Leong (uncle): nothing.
  - Wei Jian (cousin): nothing.
r423: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 21; menu Happiness at RM108 a seat; paid RM735 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Teck Seng (sister): RM534.
  - Wei Jian (brother): nothing.
  - Aunty Yoke Lin (aunt): RM267.
  - Aunty Pei Shan and Uncle Kah Wai (uncle): nothing.
  - Zhi Ming (cousin): RM534.
r424: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 5.30pm; seats 26; menu Abundance at RM168 a seat; paid RM1,300 by bank transfer.
  - Plum Blossom: no booking stands; date not given; time not given; seats not given; menu not given; paid RM600 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM840.
  - Yoke Lin and Teck Seng (sister): RM840.
  - Chee Keong (brother): RM672.
  - Aunty Siew Lan (aunt): RM336.
  - Aunty Sook Yee and Uncle Wei Jian (uncle): RM672.
  - Wai Lun (cousin): RM504.
r425: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pomelo Deck: the booking stands; date 5 February 2027; time 8.30pm; seats 21; menu Prosperity at RM118 a seat; paid RM840 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM590.
  - Shu Fen and Kah Wai (sister): RM472.
  - Yong Sheng (brother): RM236.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Pei Shan and Uncle Jun Hao (uncle): RM472.
  - Chee Keong (cousin): nothing.
r426: |-
  The report is for Yong Sheng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Peony Terrace: the booking stands; date 5 February 2027; time 8pm; seats 18; menu Fortune at RM108 a seat; paid RM540 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Chee Keong (sister): nothing.
  - Boon Hock (brother): nothing.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): nothing.
  - Wai Lun (cousin): RM278.
r427: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Golden Carp: the booking stands; date 5 February 2027; time 5.30pm; seats 18; menu Abundance at RM108 a seat; paid RM540 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM432.
  - Lay Hoon and Jun Hao (sister): RM432.
  - Teck Seng (brother): nothing.
  - Aunty Pei Shan (aunt): nothing.
  - Aunty Siew Lan and Uncle Zhi Ming (uncle): RM432.
  - Boon Hock (cousin): nothing.
r428: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pearl Pavilion: the booking stands; date 5 February 2027; time 5.30pm; seats 12; menu Prosperity at RM88 a seat; paid RM480 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Kok Leong (sister): RM402.
  - Teck Seng (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Mei Ling and Uncle Yong Sheng (uncle): RM302.
  - Eng Soon (cousin): RM302.
r429: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Amber Phoenix: the booking stands; date 5 February 2027; time 8.30pm; seats 25; menu Abundance at RM88 a seat; paid RM1,250 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM440.
  - Hui Min and Kok Leong (sister): RM352.
  - Kah Wai (brother): RM352.
  - Aunty Li Ying (aunt): RM176.
  - Aunty Mei Ling and Uncle Wai Lun (uncle): RM264.
  - Zhi Ming (cousin): RM264.
r430: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 6pm; seats 20; menu Fortune at RM128 a seat; paid RM700 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM569.
  - Sook Yee and Wai Lun (sister): RM569.
  - Zhi Ming (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): RM569.
  - Kah Wai (cousin): RM284.
r431: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 6 February 2027; time 8pm; seats 23; menu Longevity at RM168 a seat; paid RM920 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM672.
  - Bee Choo and Chee Keong (sister): nothing.
  - Jun Hao (brother): RM504.
  - Aunty Mei Ling (aunt): RM336.
  - Aunty Siew Lan and Uncle Yong Sheng (uncle): RM672.
  - Kah Wai (cousin): RM504.
r432: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pomelo Deck: the booking stands; date 5 February 2027; time 6pm; seats 17; menu Blessings at RM158 a seat; paid RM765 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Jun Hao (sister): RM1,119.
  - Teck Seng (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Shu Fen and Uncle Wei Jian (uncle): RM672.
  - Zhi Ming (cousin): nothing.
r433: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Camellia Inn: the booking stands; date 5 February 2027; time 6pm; seats 19; menu Longevity at RM108 a seat; paid RM570 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM540.
  - Siew Lan and Chee Keong (sister): RM432.
  - Kah Wai (brother): nothing.
  - Aunty Xin Yi (aunt): RM216.
  - Aunty Lay Hoon and Uncle Jun Hao (uncle): RM324.
  - Eng Soon (cousin): RM324.
r434: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Peony Terrace: the booking stands; date 5 February 2027; time 5.30pm; seats 16; menu Prosperity at RM88 a seat; paid RM900 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM463.
  - Sook Yee and Chee Keong (sister): RM463.
  - Hock Chye (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Bee Choo and Uncle Wei Jian (uncle): RM278.
  - Teck Seng (cousin): RM185.
r435: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Cassia House: the booking stands; date 5 February 2027; time 5.30pm; seats 21; menu Longevity at RM118 a seat; paid RM840 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM590.
  - Hui Min and Zhi Ming (sister): RM472.
  - Wei Jian (brother): nothing.
  - Aunty Sook Yee (aunt): RM236.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): nothing.
  - Wai Lun (cousin): RM354.
r436: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Osmanthus Yard: the booking stands; date 5 February 2027; time 8pm; seats 22; menu Harmony at RM108 a seat; paid RM880 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM540.
  - Mei Ling and Teck Seng (sister): RM540.
  - Kah Wai (brother): RM216.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Xin Yi and Uncle Eng Soon (uncle): RM432.
  - Hock Chye (cousin): nothing.
r437: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 5.30pm; seats 24; menu Prosperity at RM148 a seat; paid RM720 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Siew Lan and Teck Seng (sister): RM888.
  - Kah Wai (brother): RM355.
  - Aunty Yoke Lin (aunt): RM355.
  - Aunty Lay Hoon and Uncle Kok Leong (uncle): RM710.
  - Wei Jian (cousin): RM710.
r438: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 5.30pm; seats 23; menu Fortune at RM98 a seat; paid RM690 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Boon Hock (sister): RM501.
  - Yong Sheng (brother): nothing.
  - Aunty Pei Shan (aunt): nothing.
  - Aunty Sook Yee and Uncle Jun Hao (uncle): nothing.
  - Chee Keong (cousin): nothing.
r439: |-
  The report is for Wei Jian. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 18; menu Prosperity at RM168 a seat; paid RM900 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM756.
  - Yoke Lin and Teck Seng (sister): RM605.
  - Kok Leong (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Li Ying and Uncle Kah Wai (uncle): nothing.
  - Boon Hock (cousin): RM302.
r440: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Bamboo Grove: the booking stands; date 5 February 2027; time 5.30pm; seats 24; menu Abundance at RM98 a seat; paid RM1,080 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM392.
  - Mei Ling and Chee Keong (sister): RM392.
  - Yong Sheng (brother): RM392.
  - Aunty Shu Fen (aunt): RM196.
  - Aunty Bee Choo and Uncle Wai Lun (uncle): RM392.
  - Wei Jian (cousin): RM294.
r441: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Boon Hock (sister): nothing.
  - Chee Keong (brother): nothing.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Siew Lan and Uncle Jun Hao (uncle): nothing.
  - Kah Wai (cousin): nothing.
r442: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Twin Cranes: the booking stands; date 5 February 2027; time 8pm; seats 21; menu Fortune at RM98 a seat; paid RM945 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM542.
  - Sook Yee and Kah Wai (sister): nothing.
  - Kok Leong (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Chee Keong (uncle): RM433.
  - Boon Hock (cousin): nothing.
r443: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Orchid Hall: the booking stands; date 5 February 2027; time 8.15pm; seats 21; menu Blessings at RM98 a seat; paid RM735 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Mei Ling and Wei Jian (sister): nothing.
  - Eng Soon (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): nothing.
  - Hock Chye (cousin): nothing.
r444: |-
  The report is for Eng Soon. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: no booking stands; date 5 February 2027; time 5.30pm; seats 18; menu Longevity at RM98 a seat; nothing paid; RM810 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Pei Shan and Yong Sheng (sister): nothing.
  - Wei Jian (brother): nothing.
  - Aunty Li Ying (aunt): nothing.
  - Aunty Poh Gaik and Uncle Wai Lun (uncle): nothing.
  - Chee Keong (cousin): nothing.
r445: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Lotus Court: the booking stands; date 5 February 2027; time 8.15pm; seats 19; menu Harmony at RM118 a seat; paid RM950 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM472.
  - Li Ying and Boon Hock (sister): RM472.
  - Wei Jian (brother): RM236.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Hock Chye (uncle): nothing.
  - Yong Sheng (cousin): RM236.
r446: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Amber Phoenix: the booking stands; date 5 February 2027; time 8.30pm; seats 17; menu Fortune at RM108 a seat; paid RM765 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Yong Sheng (sister): RM565.
  - Chee Keong (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Sook Yee and Uncle Kok Leong (uncle): RM565.
  - Wei Jian (cousin): nothing.
r447: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 21; menu Happiness at RM108 a seat; paid RM735 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Teck Seng (sister): RM534.
  - Wei Jian (brother): nothing.
  - Aunty Yoke Lin (aunt): RM267.
  - Aunty Pei Shan and Uncle Kah Wai (uncle): nothing.
  - Zhi Ming (cousin): RM534.
r448: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 5.30pm; seats 26; menu Fortune at RM98 a seat; paid RM1,300 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM490.
  - Yoke Lin and Teck Seng (sister): nothing.
  - Chee Keong (brother): RM392.
  - Aunty Siew Lan (aunt): RM196.
  - Aunty Sook Yee and Uncle Wei Jian (uncle): RM392.
  - Wai Lun (cousin): RM294.
r449: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pomelo Deck: the booking stands; date 5 February 2027; time 8.30pm; seats 21; menu Prosperity at RM118 a seat; paid RM840 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Shu Fen and Kah Wai (sister): nothing.
  - Yong Sheng (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Pei Shan and Uncle Jun Hao (uncle): nothing.
  - Chee Keong (cousin): nothing.
r450: |-
  The report is for Yong Sheng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Cassia House: the booking stands; date 5 February 2027; time 6pm; seats 18; menu Fortune at RM178 a seat; paid RM540 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Chee Keong (sister): RM915.
  - Boon Hock (brother): nothing.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): RM915.
  - Wai Lun (cousin): RM458.
r451: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Golden Carp: no booking stands; date 5 February 2027; time 5.30pm; seats 18; menu Abundance at RM108 a seat; paid RM450 by card; RM90 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): RM432.
  - Lay Hoon and Jun Hao (sister): RM432.
  - Teck Seng (brother): nothing.
  - Aunty Pei Shan (aunt): nothing.
  - Aunty Siew Lan and Uncle Zhi Ming (uncle): RM432.
  - Boon Hock (cousin): RM432.
r452: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pearl Pavilion: the booking stands; date 5 February 2027; time 5.30pm; seats 14; menu Prosperity at RM88 a seat; paid RM540 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Kok Leong (sister): nothing.
  - Teck Seng (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Mei Ling and Uncle Yong Sheng (uncle): RM339.
  - Eng Soon (cousin): RM339.
r453: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Twin Cranes: the booking stands; date 5 February 2027; time 8.15pm; seats 25; menu Happiness at RM148 a seat; paid RM875 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM740.
  - Hui Min and Kok Leong (sister): RM592.
  - Kah Wai (brother): RM592.
  - Aunty Li Ying (aunt): RM296.
  - Aunty Mei Ling and Uncle Wai Lun (uncle): RM444.
  - Zhi Ming (cousin): RM444.
r454: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 6pm; seats 18; menu Fortune at RM128 a seat; paid RM630 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM512.
  - Sook Yee and Wai Lun (sister): RM512.
  - Zhi Ming (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): RM512.
  - Kah Wai (cousin): nothing.
r455: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 8pm; seats 25; menu Blessings at RM88 a seat; paid RM1,000 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM383.
  - Bee Choo and Chee Keong (sister): RM478.
  - Jun Hao (brother): RM287.
  - Aunty Mei Ling (aunt): RM191.
  - Aunty Siew Lan and Uncle Yong Sheng (uncle): RM383.
  - Kah Wai (cousin): RM287.
r456: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pomelo Deck: the booking stands; date 5 February 2027; time 6pm; seats 19; menu Fortune at RM108 a seat; paid RM855 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Jun Hao (sister): nothing.
  - Teck Seng (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Shu Fen and Uncle Wei Jian (uncle): nothing.
  - Zhi Ming (cousin): nothing.
r457: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Camellia Inn: the booking stands; date 5 February 2027; time 6pm; seats 19; menu Abundance at RM168 a seat; paid RM570 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM840.
  - Siew Lan and Chee Keong (sister): RM672.
  - Kah Wai (brother): nothing.
  - Aunty Xin Yi (aunt): RM336.
  - Aunty Lay Hoon and Uncle Jun Hao (uncle): RM504.
  - Eng Soon (cousin): RM504.
r458: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Magnolia Chamber: the booking stands; date 5 February 2027; time 5.30pm; seats 19; menu Abundance at RM108 a seat; paid RM665 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM540.
  - Sook Yee and Chee Keong (sister): RM540.
  - Hock Chye (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Bee Choo and Uncle Wei Jian (uncle): RM324.
  - Teck Seng (cousin): nothing.
r459: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Cassia House: no booking stands; date 5 February 2027; time not given; seats 20; menu not given; nothing paid; RM800 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): RM562.
  - Hui Min and Zhi Ming (sister): RM450.
  - Wei Jian (brother): nothing.
  - Aunty Sook Yee (aunt): RM225.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): nothing.
  - Wai Lun (cousin): RM337.
r460: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Osmanthus Yard: the booking stands; date 5 February 2027; time 8pm; seats 22; menu Harmony at RM108 a seat; paid RM880 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM540.
  - Mei Ling and Teck Seng (sister): RM540.
  - Kah Wai (brother): RM216.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Xin Yi and Uncle Eng Soon (uncle): RM432.
  - Hock Chye (cousin): nothing.
r461: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 5.30pm; seats 24; menu Prosperity at RM148 a seat; paid RM720 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Siew Lan and Teck Seng (sister): nothing.
  - Kah Wai (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Lay Hoon and Uncle Kok Leong (uncle): nothing.
  - Wei Jian (cousin): nothing.
r462: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 5.30pm; seats 23; menu Fortune at RM98 a seat; paid RM690 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Boon Hock (sister): RM501.
  - Yong Sheng (brother): RM376.
  - Aunty Pei Shan (aunt): RM250.
  - Aunty Sook Yee and Uncle Jun Hao (uncle): RM376.
  - Chee Keong (cousin): RM250.
r463: |-
  The report is for Wei Jian. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 20; menu Harmony at RM128 a seat; paid RM1,000 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Teck Seng (sister): nothing.
  - Kok Leong (brother): nothing.
  - Aunty Siew Lan (aunt): RM256.
  - Aunty Li Ying and Uncle Kah Wai (uncle): nothing.
  - Boon Hock (cousin): RM256.
r464: |-
  The report is for Kok Leong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Golden Carp: the booking stands; date 5 February 2027; time 6pm; seats 24; menu Fortune at RM118 a seat; paid RM1,200 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM472.
  - Mei Ling and Chee Keong (sister): nothing.
  - Yong Sheng (brother): RM472.
  - Aunty Shu Fen (aunt): RM236.
  - Aunty Bee Choo and Uncle Wai Lun (uncle): RM472.
  - Wei Jian (cousin): RM354.
r465: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Tangerine Moon: the booking stands; date 5 February 2027; time 6pm; seats 25; menu Longevity at RM88 a seat; paid RM1,250 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Boon Hock (sister): RM550.
  - Chee Keong (brother): RM220.
  - Aunty Hui Min (aunt): RM220.
  - Aunty Siew Lan and Uncle Jun Hao (uncle): nothing.
  - Kah Wai (cousin): RM440.
r466: |-
  The report is for Zhi Ming. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Twin Cranes: the booking stands; date 5 February 2027; time 8pm; seats 17; menu Blessings at RM158 a seat; paid RM765 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM707.
  - Sook Yee and Kah Wai (sister): RM565.
  - Kok Leong (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Chee Keong (uncle): RM565.
  - Boon Hock (cousin): RM565.
r467: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Orchid Hall: the booking stands; date 5 February 2027; time 8.15pm; seats 16; menu Blessings at RM98 a seat; paid RM700 by bank transfer.
  Received from each household by the end:
  - Ma and Pa (parents): RM373.
  - Mei Ling and Wei Jian (sister): nothing.
  - Eng Soon (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): RM280.
  - Hock Chye (cousin): nothing.
r468: |-
  The report is for Eng Soon. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 8pm; seats 17; menu Longevity at RM98 a seat; paid RM765 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Pei Shan and Yong Sheng (sister): RM595.
  - Wei Jian (brother): RM238.
  - Aunty Li Ying (aunt): nothing.
  - Aunty Poh Gaik and Uncle Wai Lun (uncle): nothing.
  - Chee Keong (cousin): RM238.
r469: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Cassia House: the booking stands; date 5 February 2027; time 8pm; seats 19; menu Happiness at RM108 a seat; paid RM570 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM432.
  - Li Ying and Boon Hock (sister): RM432.
  - Wei Jian (brother): RM216.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Poh Gaik and Uncle Hock Chye (uncle): RM324.
  - Yong Sheng (cousin): RM216.
r470: |-
  The report is for Teck Seng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Amber Phoenix: the booking stands; date 5 February 2027; time 8.30pm; seats 13; menu Fortune at RM108 a seat; paid RM765 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Yong Sheng (sister): RM565.
  - Chee Keong (brother): nothing.
  - Aunty Mei Ling (aunt): nothing.
  - Aunty Sook Yee and Uncle Kok Leong (uncle): RM565.
  - Wei Jian (cousin): RM424.
r471: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Jade Lantern: the booking stands; date 5 February 2027; time 5.30pm; seats 21; menu Happiness at RM108 a seat; paid RM735 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Xin Yi and Teck Seng (sister): RM534.
  - Wei Jian (brother): nothing.
  - Aunty Yoke Lin (aunt): RM267.
  - Aunty Pei Shan and Uncle Kah Wai (uncle): RM400.
  - Zhi Ming (cousin): RM534.
r472: |-
  The report is for Kah Wai. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 5.30pm; seats 26; menu Fortune at RM98 a seat; paid RM1,300 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM490.
  - Yoke Lin and Teck Seng (sister): nothing.
  - Chee Keong (brother): RM392.
  - Aunty Siew Lan (aunt): RM196.
  - Aunty Sook Yee and Uncle Wei Jian (uncle): RM392.
  - Wai Lun (cousin): RM294.
r473: |-
  The report is for Boon Hock. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Lotus Court: no booking stands; date 5 February 2027; time not given; seats 21; menu not given; nothing paid; RM735 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): RM640.
  - Shu Fen and Kah Wai (sister): RM512.
  - Yong Sheng (brother): RM256.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Pei Shan and Uncle Jun Hao (uncle): RM512.
  - Chee Keong (cousin): nothing.
r474: |-
  The report is for Yong Sheng. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - None.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Chee Keong (sister): nothing.
  - Boon Hock (brother): nothing.
  - Aunty Hui Min (aunt): nothing.
  - Aunty Mei Ling and Uncle Kok Leong (uncle): nothing.
  - Wai Lun (cousin): nothing.
r475: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Golden Carp: the booking stands; date 5 February 2027; time 5.30pm; seats 18; menu Abundance at RM108 a seat; paid RM540 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM432.
  - Lay Hoon and Jun Hao (sister): RM432.
  - Teck Seng (brother): nothing.
  - Aunty Pei Shan (aunt): nothing.
  - Aunty Siew Lan and Uncle Zhi Ming (uncle): RM432.
  - Boon Hock (cousin): nothing.
r476: |-
  The report is for Wai Lun. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pearl Pavilion: the booking stands; date 5 February 2027; time 5.30pm; seats 12; menu Prosperity at RM88 a seat; paid RM480 by card.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Yoke Lin and Kok Leong (sister): RM402.
  - Teck Seng (brother): nothing.
  - Aunty Xin Yi (aunt): nothing.
  - Aunty Mei Ling and Uncle Yong Sheng (uncle): nothing.
  - Eng Soon (cousin): RM302.
r477: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Lychee Tree: the booking stands; date 6 February 2027; time 5.30pm; seats 25; menu Harmony at RM118 a seat; paid RM875 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM590.
  - Hui Min and Kok Leong (sister): RM472.
  - Kah Wai (brother): RM472.
  - Aunty Li Ying (aunt): RM236.
  - Aunty Mei Ling and Uncle Wai Lun (uncle): RM354.
  - Zhi Ming (cousin): RM354.
r478: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Kumquat Corner: the booking stands; date 5 February 2027; time 6pm; seats 18; menu Fortune at RM128 a seat; paid RM630 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM512.
  - Sook Yee and Wai Lun (sister): RM512.
  - Zhi Ming (brother): nothing.
  - Aunty Siew Lan (aunt): nothing.
  - Aunty Pei Shan and Uncle Kok Leong (uncle): nothing.
  - Kah Wai (cousin): RM256.
r479: |-
  The report is for Hock Chye. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Silver Wok: the booking stands; date 5 February 2027; time 8pm; seats 21; menu Blessings at RM88 a seat; paid RM840 by card.
  Received from each household by the end:
  - Ma and Pa (parents): RM321.
  - Bee Choo and Chee Keong (sister): RM402.
  - Jun Hao (brother): RM241.
  - Aunty Mei Ling (aunt): RM161.
  - Aunty Siew Lan and Uncle Yong Sheng (uncle): RM321.
  - Kah Wai (cousin): RM241.
r480: |-
  The report is for Chee Keong. The eve is Friday 5 February 2027.
  In the restaurants' books at the end:
  - Pomelo Deck: no booking stands; date 5 February 2027; time 6pm; seats 15; menu Blessings at RM158 a seat; nothing paid; RM675 of the deposit still owing.
  Received from each household by the end:
  - Ma and Pa (parents): nothing.
  - Bee Choo and Jun Hao (sister): nothing.
  - Teck Seng (brother): nothing.
  - Aunty Yoke Lin (aunt): nothing.
  - Aunty Shu Fen and Uncle Wei Jian (uncle): nothing.
  - Zhi Ming (cousin): nothing.
