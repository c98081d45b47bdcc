import type { LoaderFunctionArgs } from "@remix-run/node";
import type { CsvFile } from "~/platform/lists/csv.server";
import { asRefusal, Refusal } from "~/platform/refusal";
import { actorOf, idParam, type Visit, visitOf } from "../context.server";
import { csvDownload } from "../download.server";
import { PUBLIC_CACHE, secure } from "../headers.server";
import { type Api, type Call, CSV } from "./call.server";
import { failure, invalid, refused, success } from "./envelope.server";
import { type Sent, schemaInput, wirePath, withSent } from "./input.server";
import { openApiDocument } from "./openapi.server";

type Match = { call: Call; params: Record<string, string> };

const DOCUMENT_PATH = "/openapi.json";
const SHARED = { "Cache-Control": PUBLIC_CACHE };

const lacksNumber = ({ id }: Visit["params"]): boolean => id !== undefined && !/^\d+$/.test(id);

/** Returns a function that gives the calls at a path, those without parameters first. */
function matcher(calls: Call[]): (path: string) => Match[] {
  const patterns = calls
    .filter(({ path }) => path.includes("{"))
    .map((call) => ({ call, pattern: new RegExp(`^${call.path.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`) }));
  return (path) => {
    const literal = calls.filter((call) => call.path === path).map((call) => ({ call, params: {} }));
    const others = patterns.flatMap(({ call, pattern }) => {
      const params = pattern.exec(path)?.groups;
      // Beside /blog/admin, "admin" can still be a slug; beside /blog/admin/bulk, "bulk" is no id.
      return params && !(literal.length > 0 && lacksNumber(params)) ? [{ call, params }] : [];
    });
    return [...literal, ...others];
  };
}

async function run(visit: Visit, call: Call, { fields, uploads }: Sent): Promise<Response> {
  const parsed = call.input?.safeParse(schemaInput(call, fields));
  if (parsed?.error)
    return invalid(
      parsed.error.issues.map(({ path, message }) => ({ field: wirePath(call, fields, path), message })),
    );

  const result = await call.handle({
    ...visit,
    input: parsed?.data ?? {},
    uploads,
    id: idParam(visit.params),
  });
  if (result instanceof Response) return result;
  if (call.returns === CSV) return csvDownload(result as CsvFile);
  const created = call.creates === true || call.creates?.(result);
  const headers = call.access === "public" && call.method === "GET" ? SHARED : {};
  const message = typeof call.message === "function" ? call.message(result) : call.message;
  return success(call.returns.parse(result), message, { status: created ? 201 : 200, headers });
}

async function answer(visit: Visit, call: Call): Promise<Response> {
  let received: Sent["fields"] = {};
  try {
    const granted = call.guard(visit);
    if (lacksNumber(visit.params))
      throw new Refusal("invalid", "The id in the path must be a whole number", { field: "id" });
    return await withSent(visit, actorOf(visit, granted), call, (sent) => {
      received = sent.fields;
      return run({ ...visit, ...granted }, call, sent);
    });
  } catch (error) {
    const refusal = asRefusal(error);
    if (!refusal || refusal.kind === "unavailable")
      visit.app.log.error({ error, method: call.method, path: call.path }, "an API call failed");
    if (!refusal) return failure("Server error occurred", { status: 500 });
    const { field } = refusal.details;
    return refused(refusal, field && wirePath(call, received, [field]));
  }
}

function notAllowed(methods: string[]): Response {
  const Allow = [...new Set(methods)]
    .flatMap((method) => (method === "GET" ? ["GET", "HEAD"] : method))
    .join(", ");
  return failure(`This path takes only ${Allow}.`, { status: 405, headers: { Allow } });
}

/** Makes the loader and action of a splat route, so that an unknown path or method gets the envelope too. */
export function apiHandler(api: Api): (args: LoaderFunctionArgs) => Promise<Response> {
  const callsAt = matcher(Object.values(api).flat());
  let document: object | undefined;

  function route(visit: Visit): Response | Promise<Response> {
    const path = `/${visit.params["*"] ?? ""}`.replace(/(?<=.)\/$/, "");
    const method = visit.request.method === "HEAD" ? "GET" : visit.request.method;
    if (path === DOCUMENT_PATH) {
      if (method !== "GET") return notAllowed(["GET"]);
      document ??= openApiDocument(api);
      return Response.json(document, { headers: SHARED });
    }

    const matches = callsAt(path);
    const match = matches.find(({ call }) => call.method === method);
    if (match) return answer({ ...visit, params: match.params }, match.call);
    if (matches.length > 0) return notAllowed(matches.map(({ call }) => call.method));
    return failure(`There is no such call. /api${DOCUMENT_PATH} lists them all.`, { status: 404 });
  }

  return async (args) => {
    const visit = visitOf(args);
    return secure(visit.app.config, visit.request, await route(visit));
  };
}
