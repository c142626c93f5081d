/** The reasoning efforts that any provider names. Each model takes only some of them. */
export const EFFORTS = ["none", "minimal", "low", "medium", "high", "xhigh", "max"] as const;
