import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect } from "@remix-run/node";
import type * as z from "zod";
import { isSecretField, type UnsentForm } from "~/components/form/reply";
import { resumeSession } from "~/features/accounts/sessions.server";
import { type Admin, AREAS, type Client, type Identity, type Role } from "~/platform/identity";
import { asRefusal } from "~/platform/refusal";
import { refusalText, wordsFor } from "./audience.server";
import { type BodyLimits, withForm } from "./body.server";
import { setTextAside } from "./carried-text.server";
import { actorOf, type SignedIn, type Visit, visitOf } from "./context.server";
import { sessionToken } from "./cookies.server";
import { answerForm, type Refused, type Submitted } from "./form.server";
import { secure } from "./headers.server";
import { requireOwnOrigin } from "./origin.server";
import { unlessRepeated } from "./repeats.server";
import { refusalInit } from "./status";

// Remix runs a child's loader without its parent's, so a layout guards nothing. Every loader and
// action is made by one of the wrappers at the end of this file, and only they hand out an identity.

export type Loader<Result> = (args: LoaderFunctionArgs) => Promise<Result>;
export type Action<Result> = (args: ActionFunctionArgs) => Promise<Result | Refused>;

type Guard<Granted> = (visit: Visit, limits?: BodyLimits) => Promise<Granted>;
type Handler<Given, Result> = (given: Given) => Result | Promise<Result>;

type LoaderWrapper<Granted> = <Result>(load: Handler<Visit & Granted, Result>) => Loader<Result>;

type ActionWrapper<Granted> = <Schema extends z.ZodType, Result>(
  schema: Schema,
  act: Handler<Visit & Granted & Submitted<z.output<Schema>>, Result>,
  limits?: BodyLimits,
) => Action<Result>;

/** Gives every response its headers, and turns a refusal into the status that an error page shows. */
async function answer<Result>(
  args: LoaderFunctionArgs,
  work: (visit: Visit) => Promise<Result>,
): Promise<Result> {
  const visit = visitOf(args);
  const finish = <Value>(value: Value): Value => {
    if (value instanceof Response) secure(visit.app.config, visit.request, value);
    return value;
  };
  try {
    return finish(await work(visit));
  } catch (error) {
    const refusal = asRefusal(error);
    throw finish(refusal ? new Response(refusalText(wordsFor(visit), refusal), refusalInit(refusal)) : error);
  }
}

function loaderWrapper<Granted>(guard: Guard<Granted>): LoaderWrapper<Granted> {
  return (load) => (args) => answer(args, async (visit) => load({ ...visit, ...(await guard(visit)) }));
}

function actionWrapper<Granted extends object & SignedIn>(guard: Guard<Granted>): ActionWrapper<Granted> {
  return (schema, act, limits = {}) =>
    (args) =>
      answer(args, async (visit) => {
        requireOwnOrigin(visit.app.config, args);
        const granted = await guard(visit, limits);
        const actor = actorOf(visit, granted);
        return withForm(visit, actor, limits, (sent) => {
          const body = actor.role === "visitor" ? sent : setTextAside(visit, actor, sent);
          const submit = () =>
            answerForm(visit, body, schema, (submitted) => act({ ...visit, ...granted, ...submitted }));
          return actor.role === "visitor" ? submit() : unlessRepeated(visit, actor, body, submit);
        });
      });
}

export async function signedIn<R extends Role>(
  { app, request }: Visit,
  role: R,
): Promise<Identity<R> | undefined> {
  const token = await sessionToken(role, request);
  return token ? resumeSession(app, role, "cookie", token) : undefined;
}

/** A page sends the visitor to sign in and return. A form comes back with its text, to be sent again. */
async function requireSession<R extends Role>(
  visit: Visit,
  role: R,
  limits?: BodyLimits,
): Promise<Identity<R>> {
  const identity = await signedIn(visit, role);
  if (identity) return identity;

  const { pathname, search } = new URL(visit.request.url);
  const { home, login } = AREAS[role];
  if (!limits) {
    const returnTo = pathname + search;
    throw redirect(returnTo === home ? login : `${login}?${new URLSearchParams({ returnTo })}`);
  }
  const fields = await withForm(visit, visit.visitor, { maxBytes: limits.maxBytes }, (body) => [
    ...body.fields,
  ]);
  const unsent: UnsentForm = {
    login,
    fields: fields.filter(([name]) => !isSecretField(name)).map(([name, value]) => [name, String(value)]),
  };
  throw Response.json(unsent, { status: 401 });
}

const anyone: Guard<object> = async () => ({});
const adminOnly: Guard<{ admin: Admin }> = async (visit, limits) => ({
  admin: await requireSession(visit, "admin", limits),
});
const clientOnly: Guard<{ client: Client }> = async (visit, limits) => ({
  client: await requireSession(visit, "client", limits),
});

export const publicLoader = loaderWrapper(anyone);
export const publicAction = actionWrapper(anyone);
/** For a mail provider's request, whose token is all its authority: it may come from anywhere, and its body is not read. */
export const tokenAction: <Result>(act: Handler<Visit, Result>) => Action<Result> = loaderWrapper(anyone);
export const adminLoader = loaderWrapper(adminOnly);
export const adminAction = actionWrapper(adminOnly);
export const portalLoader = loaderWrapper(clientOnly);
export const portalAction = actionWrapper(clientOnly);

/** For a resource route that a script calls. Remix would send a refused form from there with the status 200. */
export function answeringJson(action: Action<Response>): Action<Response> {
  return (args) =>
    answer(args, async () => {
      const result = await action(args);
      return result instanceof Response ? result : Response.json(result.data, result.init ?? {});
    });
}

/** A page's action, for `useUploadForm`. Its end becomes `{ to }`, since the browser would follow it and use up its message. */
export function answeringUpload(action: Action<Response>): Action<Response> {
  return answeringJson(async (args) => {
    const result = await action(args);
    if (!(result instanceof Response) || result.status !== 303) return result;
    const headers = result.headers.getSetCookie().map((cookie): [string, string] => ["Set-Cookie", cookie]);
    return Response.json({ to: result.headers.get("Location") }, { headers });
  });
}
