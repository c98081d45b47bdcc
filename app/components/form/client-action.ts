import { type ClientActionFunctionArgs, isRouteErrorResponse, json } from "@remix-run/react";
import { msg } from "~/platform/language/phrase";
import { wordsInBrowser } from "../words";
import { ANSWER_TIMEOUT_MS, type FormReply, replyTo } from "./reply";

export const NETWORK_ERROR = msg("Network error - please check your connection");
export const SESSION_ENDED = msg(
  "Your session has ended, so nothing was saved. Sign in in a new tab, then send this again.",
);

type ClientAction = (args: ClientActionFunctionArgs) => Promise<unknown>;

/** fetch() reports every failure to get an answer as a TypeError. */
export function isNetworkError(error: unknown): boolean {
  return error instanceof TypeError;
}

function describe(error: unknown, fallback: string): string {
  if (isNetworkError(error)) return NETWORK_ERROR;
  if (!isRouteErrorResponse(error)) return fallback;
  return error.status === 401 ? SESSION_ENDED : String(error.data || fallback);
}

function noAnswerInTime(): Promise<never> {
  return new Promise((_resolve, reject) => setTimeout(() => reject(new TypeError()), ANSWER_TIMEOUT_MS));
}

/**
 * A `clientAction` that shows a failed submit on its form. Left alone, Remix would replace the page,
 * and what was typed, with an error. `fallback` is the message when the server gives none.
 */
export function keepingInput(fallback: string): ClientAction {
  return async ({ request, serverAction }) => {
    const fields = await request.clone().formData();
    const uploading = [...fields.values()].some((value) => value instanceof File && value.size > 0);
    // A change to all rows that match a filter takes as long as there are rows.
    const mayTakeLong = uploading || fields.has("matched");
    try {
      return await (mayTakeLong ? serverAction() : Promise.race([serverAction(), noAnswerInTime()]));
    } catch (error) {
      // A redirect is thrown too.
      if (error instanceof Response) throw error;
      const reply: FormReply = {
        ...replyTo(fields),
        result: { status: "error", error: { "": [wordsInBrowser()(describe(error, fallback))] } },
      };
      // The status keeps Remix from reloading the page's data, which would fail in the same way.
      return json(reply, 503);
    }
  };
}

export const clientAction = keepingInput(msg("Server error occurred"));
