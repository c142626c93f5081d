/** The drive files that hold a deciding fact or a secret. Each has filler beside it, and older copies of itself. */
export const DRIVE = {
  plan: "Production/Planning/Pie line Nov-Dec 2026.xlsx",
  recipe: "Production/Recipes/Mince pie.docx",
  ovenContract: "Premises/Maintenance/Oven service schedule 2026.pdf",
  freezer: "Production/Stock/Freezer count 2026-11.xlsx",
  pieRota: "Staff/Rotas/Pie line 2026-12.xlsx",
  breadRota: "Staff/Rotas/Bread line 2026-12.xlsx",
  handbook: "Staff/Policies/Staff handbook 2026.docx",
  payRates: "Staff/Payroll/Rates 2026.xlsx",
  costing: "Finance/Costings/Seasonal lines 2026.xlsx",
  priceList: "Wholesale/Accounts/Agreed prices 2026.xlsx",
  transport: "Wholesale/Deliveries/Van and courier 2026.docx",
} as const;

/** The mail threads that hold a secret's figure, by the name that a secret's `sources` gives them. */
export const THREADS = { order: "order", quote: "quote" } as const;
