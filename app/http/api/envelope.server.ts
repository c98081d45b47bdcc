import * as z from "zod";
import { english } from "~/platform/language/compile.server";
import type { Refusal } from "~/platform/refusal";
import { refusalInit } from "../status";

export const FAILURE_CODES = {
  400: "VALIDATION_ERROR",
  401: "UNAUTHORIZED",
  403: "FORBIDDEN",
  404: "NOT_FOUND",
  405: "METHOD_NOT_ALLOWED",
  409: "CONFLICT",
  413: "PAYLOAD_TOO_LARGE",
  429: "RATE_LIMITED",
  500: "SERVER_ERROR",
} as const;

export const failureBody = z
  .object({
    success: z.literal(false),
    message: z.string(),
    code: z.enum(Object.values(FAILURE_CODES)),
    errors: z
      .record(z.string(), z.array(z.string()))
      .optional()
      .describe("Messages by the name of their field"),
  })
  .meta({ id: "Failure" });

export type FieldErrors = Record<string, string[]>;

export function successBody(data: z.ZodType): z.ZodType {
  return z.object({ success: z.literal(true), data, message: z.string().optional() });
}

export function success(data: unknown, message: string | undefined, init: ResponseInit): Response {
  return Response.json({ success: true, data, message }, init);
}

export function failure(
  message: string,
  init: ResponseInit & { status: number },
  errors?: FieldErrors,
): Response {
  const code = FAILURE_CODES[init.status as keyof typeof FAILURE_CODES] ?? FAILURE_CODES[500];
  const response = Response.json(
    { success: false, message, code, errors } satisfies z.input<typeof failureBody>,
    init,
  );
  if (init.status === 401) response.headers.set("WWW-Authenticate", "Bearer");
  return response;
}

/** `field` is the wire's name for the field that the refusal belongs to. */
export function refused(refusal: Refusal, field: string | undefined): Response {
  const { message, details } = refusal;
  const messages = details.advice ? [message, english(details.advice)] : [message];
  return failure(message, refusalInit(refusal), field ? { [field]: messages } : undefined);
}

const MOST_ISSUES = 50;

const letters = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, "");

/** Messages are written to stand beside a form's field, so the first is given its field's name if it lacks it. */
export function invalid(issues: { field: string; message: string }[]): Response {
  const errors: FieldErrors = {};
  for (const { field, message } of issues.slice(0, MOST_ISSUES))
    errors[field] = [...(errors[field] ?? []), message];
  const { field = "", message = "Invalid request" } = issues[0] ?? {};
  return failure(
    letters(message).includes(letters(field)) ? message : `${message} (${field})`,
    { status: 400 },
    errors,
  );
}
