import { createRequestHandler, type RequestHandler, type ServerBuild } from "@remix-run/node";

type Routes = ServerBuild["routes"];

/** The fixed start of a route's path, as in `/admin/blog/`: up to a parameter, which might be anything. */
function sectionOf(routes: Routes, id: string): string {
  const pathTo = (route: Routes[string] | undefined): string =>
    route ? `${pathTo(routes[route.parentId ?? ""])}/${route.path ?? ""}` : "";
  return /^\/([a-z0-9_.-]+\/)*/.exec(`${pathTo(routes[id])}/`.replace(/\/+/g, "/"))?.[0] ?? "/";
}

function narrowed(build: ServerBuild, keeps: (id: string) => boolean): ServerBuild {
  const within = <Route>(routes: Record<string, Route>): Record<string, Route> =>
    Object.fromEntries(Object.entries(routes).filter(([id]) => keeps(id)));
  return {
    ...build,
    routes: within(build.routes),
    assets: { ...build.assets, routes: within(build.assets.routes) },
  };
}

/** A path as Remix matches it, which is without regard to case or escapes. `toRequest` has made it decodable. */
function matchedPath({ url }: Request): string {
  return `${decodeURIComponent(new URL(url).pathname.replace(/\.data$/, "")).toLowerCase()}/`;
}

/**
 * Remix ranks and compiles every route several times for each request, which can be a third of its cost.
 * So each section gets a handler with only the routes that an address in it can match.
 */
export function sectionedHandler(build: ServerBuild): RequestHandler {
  const sections = new Map(Object.keys(build.routes).map((id) => [id, sectionOf(build.routes, id)]));
  const longestFirst = [...new Set(sections.values())].sort((one, other) => other.length - one.length);
  const handlers = new Map<string, RequestHandler>();

  return (request, context) => {
    const path = matchedPath(request);
    const section = longestFirst.find((start) => path.startsWith(start)) ?? "/";
    const canMatch = (id: string): boolean => section.startsWith(sections.get(id) ?? "/");
    const handler = handlers.get(section) ?? createRequestHandler(narrowed(build, canMatch), "production");
    handlers.set(section, handler);
    return handler(request, context);
  };
}
