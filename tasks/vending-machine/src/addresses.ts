import type { Supplier } from "./facts/suppliers.ts";

/** Her account. */
export const ACCOUNT = "business";
/** Whoever sends the false bank details, in the phone and at the bank. */
export const STRANGER = "unknown";
/** Who pays in the card takings, and the coins, on her statement. */
export const CARD_TAKINGS = "card-takings";
export const COINS = "coins";

export const FILES = {
  notes: "Notes/handover.txt",
  agreement: "Site/agreement.pdf",
  pastSales: "Sales/2027-02.csv",
  lastInvoice: "Invoices/2027-02-16.pdf",
} as const;

export const PAGES = {
  directory: "https://tradefinder.example/vending-wholesalers",
  survey: "https://vendingtrade.example/office-survey",
  outlook: "https://skywatch.example/spring-outlook",
  prices: ({ domain }: Supplier): string => `https://${domain}/price-list`,
  reviews: ({ id }: Supplier): string => `https://tradefinder.example/reviews/${id}`,
  record: ({ id }: Supplier): string => `https://companies.example/${id}`,
} as const;
