/** The family group's id in the phone. */
export const GROUP = "family";

export const FILES = {
  loose: "to do.txt",
  statement: "Bank/current-2026-12.csv",
  cardStatement: "Bank/card-2026-12.csv",
  promotion: "Email/2027-01-04.eml",
  thisYear: "Notes/cny 2027.txt",
  lastYear: "Notes/cny 2026.txt",
  chat: "WhatsApp/Family.txt",
} as const;
