import { Authenticator } from "remix-auth";
import { FormStrategy } from "remix-auth-form";
import * as z from "zod";
import { findAccount } from "~/features/accounts/accounts.server";
import { issueLink, linkHolder } from "~/features/accounts/links.server";
import { SIGN_IN_EXPIRED } from "~/features/accounts/messages";
import { type Credentials, credentials } from "~/features/accounts/schema";
import { hasSecondFactor } from "~/features/accounts/second-factor.server";
import { endSession, type Session, startSession } from "~/features/accounts/sessions.server";
import { finishSignIn, verifyCode, verifyCredentials } from "~/features/accounts/sign-in.server";
import { transaction } from "~/platform/app.server";
import { recordEvent } from "~/platform/database/events.server";
import { type Account, AREAS, type Role } from "~/platform/identity";
import { msg } from "~/platform/language/phrase";
import { found } from "~/platform/refusal";
import { wordsFor } from "./audience.server";
import type { Visit } from "./context.server";
import { endedSessionCookie, sessionCookie, sessionToken } from "./cookies.server";
import { pageOfFile } from "./file-routes";
import { seeOther } from "./flash.server";
import { privateValue } from "./private-value.server";

/** Runs the form strategy over a body that has already been read within its limits. */
export function authenticate(
  { app, request, visitor }: Visit,
  role: Role,
  input: Credentials,
): Promise<Account> {
  const authenticator = new Authenticator<Account>().use(
    new FormStrategy(({ form }) =>
      verifyCredentials(app, role, credentials.parse(Object.fromEntries(form)), visitor.ip),
    ),
  );
  const fields = Object.entries(input).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  return authenticator.authenticate(
    "form",
    new Request(request.url, { method: "POST", body: new URLSearchParams(fields) }),
  );
}

function openSession(
  { app, request }: Visit,
  account: Account,
  carrier: "cookie" | "bearer",
  remember = false,
): Session {
  return transaction(app, () => {
    const actor = found(findAccount(app, account.role, account), "account");
    recordEvent(app, actor, carrier === "cookie" ? "signed in" : "signed in to the API");
    return startSession(app, account, {
      carrier,
      remember,
      userAgent: request.headers.get("user-agent") ?? "",
    });
  });
}

/** An address as it was asked for, if it lies in the role's own area. */
export function withinArea(role: Role, wanted = ""): URL | undefined {
  const { prefix } = AREAS[role];
  const url = wanted.startsWith(prefix) ? new URL(wanted, "http://site") : undefined;
  return url && `${url.pathname}/`.startsWith(`${prefix}/`) ? url : undefined;
}

/** Where to go after signing in. A file is no page to arrive on, so it is handed over by routes/download.tsx. */
export function returnPath({ query }: Visit, role: Role): string {
  const { prefix, home } = AREAS[role];
  const wanted = withinArea(role, query.returnTo);
  if (!wanted) return home;
  const path = wanted.pathname + wanted.search;
  return pageOfFile(wanted.pathname) ? `${prefix}/download?${new URLSearchParams({ file: path })}` : path;
}

type Entry = { remember?: boolean; message?: string };

async function admit(visit: Visit, account: Account, { remember, message }: Entry): Promise<Response> {
  const { token, expiresAt } = openSession(visit, account, "cookie", remember);
  const response = await seeOther(returnPath(visit, account.role), message);
  response.headers.append(
    "Set-Cookie",
    await sessionCookie(visit.app.config, account.role, token, remember ? expiresAt : undefined),
  );
  return response;
}

/** Stands for the password between the two steps, so that no page has to hold the password itself. */
const pendingSignIn = privateValue("signing_in", z.object({ token: z.string(), remember: z.boolean() }));

/** Signs this browser in and sends it on, or first to give a code if the account has a second factor. */
export async function enter(visit: Visit, account: Account, entry: Entry): Promise<Response> {
  if (!hasSecondFactor(visit.app, account)) return admit(visit, account, entry);
  const { token } = issueLink(visit.app, "second-factor", account);
  const query = new URLSearchParams({ returnTo: returnPath(visit, account.role) });
  const response = await seeOther(`/admin/second-factor?${query}`);
  response.headers.append(
    "Set-Cookie",
    await pendingSignIn.write(visit, { token, remember: entry.remember ?? false }),
  );
  return response;
}

/** The first step that this browser has passed. Without one, it is sent back to take it. */
export async function requireFirstStep(visit: Visit): Promise<{ token: string; remember: boolean }> {
  const step = await pendingSignIn.read(visit);
  if (step && linkHolder(visit.app, "admin", "second-factor", step.token)) return step;
  const query = new URLSearchParams({ returnTo: returnPath(visit, "admin") });
  throw await seeOther(`${AREAS.admin.login}?${query}`, SIGN_IN_EXPIRED, "error");
}

export async function enterWithCode(visit: Visit, code: string): Promise<Response> {
  const { token, remember } = await requireFirstStep(visit);
  const response = await admit(visit, finishSignIn(visit.app, token, code, visit.visitor.ip), { remember });
  response.headers.append("Set-Cookie", await pendingSignIn.clear(visit));
  return response;
}

/** Both steps at once, for a program. */
export async function issueToken(
  visit: Visit,
  role: Role,
  { code, ...input }: Credentials & { code?: string },
): Promise<Session> {
  const account = await authenticate(visit, role, input);
  if (hasSecondFactor(visit.app, account)) verifyCode(visit.app, account, code, visit.visitor.ip);
  return openSession(visit, account, "bearer", input.remember);
}

export async function leave(visit: Visit, role: Role): Promise<Response> {
  const { app, request } = visit;
  const token = await sessionToken(role, request);
  if (token) endSession(app, token);
  const response = await seeOther(AREAS[role].login, wordsFor(visit)(msg("You are signed out.")));
  response.headers.append("Set-Cookie", await endedSessionCookie(app.config, role));
  return response;
}

/** The sign-in pages are mounted once under /admin and once under /client. This tells which was asked for. */
export function areaOf({ request }: Visit): Role {
  return /^\/client\//i.test(new URL(request.url).pathname) ? "client" : "admin";
}
