import type { Payment } from "./payments.server";

export type PaymentState = "paid" | "overdue" | "due" | "upcoming";

export function paymentState({ paidOn, dueDate, owed }: Payment, today: string): PaymentState {
  if (paidOn) return "paid";
  if (!owed) return "upcoming";
  return dueDate && dueDate < today ? "overdue" : "due";
}
