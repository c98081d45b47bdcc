import { sessionCookie } from "~/http/cookies.server";

export async function cookieOf({ role, token }) {
  return (await sessionCookie({ publicUrl: "" }, role, token)).split(";")[0];
}

const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', "#x27": "'" };

/** What a person would read: no scripts, tags or entities. */
function readable(html) {
  return html
    .replace(/<script.*?<\/script>|<!-- -->|<wbr\/>/gs, "")
    .replace(/<[^>]*>/g, " ")
    .replace(/&(amp|lt|gt|quot|#x27);/g, (_, name) => ENTITIES[name])
    .replace(/\s+/g, " ");
}

/** A browser without scripts, as far as HTTP goes: it keeps cookies, and follows a redirect only when told. */
export function visitor(origin, cookie) {
  const jar = new Map(cookie ? [cookie.split("=", 2)] : []);

  async function send(path, { headers, ...init } = {}) {
    const cookies = [...jar].map((pair) => pair.join("=")).join("; ");
    const response = await fetch(path.startsWith("/") ? origin + path : path, {
      redirect: "manual",
      headers: { ...(cookies && { Cookie: cookies }), ...headers },
      ...init,
    });
    for (const line of response.headers.getSetCookie()) {
      const [name, value] = line.split(";")[0].split("=");
      if (value) jar.set(name, value);
      else jar.delete(name);
    }
    const bytes = Buffer.from(await response.arrayBuffer());
    const body = bytes.toString();
    const location = response.headers.get("Location");
    return {
      status: response.status,
      headers: response.headers,
      bytes,
      body,
      text: readable(body),
      location,
      follow: () => send(location),
    };
  }

  function post(path, fields = {}, headers = {}) {
    const pairs = () =>
      Object.entries(fields).flatMap(([name, value]) => [value].flat().map((one) => [name, one]));
    const body = fields instanceof FormData ? fields : new URLSearchParams(pairs());
    return send(path, { method: "POST", body, headers: { Origin: origin, ...headers } });
  }

  return { send, get: (path, headers) => send(path, { headers }), post, jar };
}
