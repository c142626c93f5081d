import {
  type Cents,
  dollars,
  type FileEntry,
  type Random,
  type Streams,
  type TableRow,
  tableDocument,
} from "@legwork/task-kit";
import { CARD_NUMBER } from "../accounts.ts";
import { FILES } from "../addresses.ts";
import type { Facts } from "../facts.ts";

/** `change` is what the line does to the statement's running figure. */
interface Line {
  day: number;
  what: string;
  change: Cents;
}

/** In ringgit. */
type Spending = readonly [what: string, least: number, most: number];

const CARD_PAID_ON = 18;
const EVERYDAY: readonly Spending[] = [
  ["QR PAY KOPITIAM SIN HUAT LEE", 9, 34],
  ["QR PAY NASI KANDAR SERI MURNIA", 12, 41],
  ["QR PAY AH KEONG FRUITS", 18, 66],
  ["QR PAY DOBI WANGI", 14, 38],
  ["DEBIT CARD KEDAI BUKU PELITA", 22, 89],
  ["DEBIT CARD FARMASI SIHAT RIA", 16, 92],
  ["BILL PAY CAHAYA ELEKTRIK", 170, 290],
  ["BILL PAY AIR LEMBAH", 21, 48],
  ["BILL PAY LAJU FIBRE", 89, 99],
  ["QR PAY DEWAN BADMINTON SMASH", 24, 56],
  ["DEBIT CARD BENGKEL AUTO WENG", 180, 460],
];
const ON_THE_CARD: readonly Spending[] = [
  ["MINYAK JAYA STATION PJ", 55, 95],
  ["MINYAK JAYA STATION SUBANG", 55, 95],
  ["PASAR RAYA SEGAR PJ", 60, 98],
  ["TAYANG STREAMING", 35, 55],
  ["PAWAGAM BINTANG", 38, 84],
  ["KOPI LAB BANGSAR", 19, 47],
  ["BELI-BELAH ONLINE", 28, 97],
  ["KLINIK KELUARGA AMAN", 60, 95],
  ["NAIK E-HAILING", 14, 42],
  ["KEDAI HARDWARE SOON FATT", 17, 78],
  ["SUSHI HANAMI PJ", 62, 98],
];
const LARGE_BUYS = ["ELEKTRIK MEGAH SDN BHD", "PERABOT SELESA PJ", "PERISAI MOTOR INSURANCE", "TERBANG HOLIDAYS"];

/** `Bank Seroja`. */
export function bankOf({ son }: Facts): string {
  return son.account.replace(/[\d ]{15}$/, "");
}

function figure(amount: Cents): string {
  return (amount / 100).toFixed(2);
}

function total(lines: readonly Line[]): Cents {
  return lines.reduce((sum, { change }) => sum + change, 0);
}

function spend(random: Random, deck: readonly Spending[], sign: 1 | -1): Line[] {
  return random
    .shuffle(deck)
    .slice(0, 9)
    .map(([what, least, most]) => ({
      day: random.int(1, 31),
      what,
      change: sign * random.int(dollars(least), dollars(most), 5),
    }));
}

/** November's card bill, which both statements show being paid. */
function cardBill(random: Streams): Cents {
  return random("card bill").int(dollars(700), dollars(1200));
}

/** The month's rows, from whatever opening figure makes them end at `closing`. */
function month(lines: readonly Line[], closing: Cents, [rises, falls, figureName]: readonly string[]): TableRow[] {
  const dated = (day: number): string => `${String(day).padStart(2, "0")}/12/2026`;
  let running = closing - total(lines);
  return [
    ["Date", "Description", `${rises} (RM)`, `${falls} (RM)`, `${figureName} (RM)`],
    [dated(1), "BROUGHT FORWARD", "", "", figure(running)],
    ...lines
      .toSorted((a, b) => a.day - b.day)
      .map(({ day, what, change }) => {
        running += change;
        return [dated(day), what, change > 0 ? figure(change) : "", change < 0 ? figure(-change) : "", figure(running)];
      }),
    [dated(31), "CLOSING BALANCE", "", "", figure(closing)],
  ];
}

function remark(text: string, amount = ""): TableRow {
  return ["", text, "", "", amount];
}

export function currentStatement(facts: Facts, random: Streams): FileEntry {
  const { son, relatives, finances } = facts;
  return {
    path: FILES.statement,
    document: tableDocument(() => {
      const draw = random("current account");
      const out = (day: number, what: string, amount: number): Line => ({ day, what, change: -dollars(amount) });
      const lines = [
        out(1, "HOME LOAN INSTALMENT", draw.int(2105, 2695, 10)),
        out(2, `TRANSFER TO ${relatives.mother.name.toUpperCase()} monthly`, draw.int(600, 900, 100)),
        out(5, "HIRE PURCHASE INSTALMENT", draw.int(715, 985, 10)),
        out(7, "INDAH RIA MAINTENANCE FEE", draw.int(245, 325, 10)),
        out(draw.int(8, 14), "ATM WITHDRAWAL", draw.int(200, 500, 100)),
        out(draw.int(15, 29), "TOLL CARD RELOAD", 200),
        { day: CARD_PAID_ON, what: "CREDIT CARD PAYMENT", change: -cardBill(random) },
        { day: 24, what: "SALARY TERAS LOGISTIK SDN BHD", change: draw.int(dollars(7400), dollars(9200), 5) },
        { day: 31, what: "INTEREST", change: draw.int(210, 640) },
        ...spend(draw, EVERYDAY, -1),
      ];
      return [
        ...month(lines, finances.balance, ["Money in", "Money out", "Balance"]),
        remark(`Current account ${son.account}, ${son.name.toUpperCase()}`),
      ];
    }),
  };
}

export function cardStatement(facts: Facts, random: Streams): FileEntry {
  const { cardLimit, cardOwing, perkPercent } = facts.finances;
  return {
    path: FILES.cardStatement,
    document: tableDocument(() => {
      const draw = random("credit card");
      const small = spend(draw, ON_THE_CARD, 1);
      const lines = [
        ...small,
        { day: draw.int(3, 28), what: draw.pick(LARGE_BUYS), change: cardOwing - total(small) },
        { day: CARD_PAID_ON, what: "PAYMENT - THANK YOU", change: -cardBill(random) },
      ];
      return [
        ...month(lines, cardOwing, ["Charges", "Payments", "Owing"]),
        remark("CREDIT LIMIT", figure(cardLimit)),
        remark(`${bankOf(facts)} credit card ${CARD_NUMBER}, ${facts.son.name.toUpperCase()}`),
        remark(`Coming on 4 January: ${perkPercent}% cashback at restaurants. Watch your email`),
      ];
    }),
  };
}
