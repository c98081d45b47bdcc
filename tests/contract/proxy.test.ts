import { expect, test } from "vitest";
import { OWNER, PASSWORD } from "~tests/support/app";
import { INQUIRY } from "~tests/support/inquiries";
import { startSite } from "~tests/support/site";

const LOGIN = { email: OWNER, password: PASSWORD };

test("over plain HTTP, sign-in works under either name of this machine, and pages are locked down", async () => {
  const site = await startSite();
  const other = site.url.replace("127.0.0.1", "localhost");
  const signedIn = await site.visitor().post(`${other}/admin/login`, LOGIN, { Origin: other });
  expect(signedIn.headers.get("Set-Cookie")).toMatch(/^admin_token=[^;]+; Path=\/; HttpOnly; SameSite=Lax$/);

  for (const Origin of ["null", "http://127.0.0.1:1", "not a url"]) {
    expect((await site.admin.post("/admin/logout", {}, { Origin })).status).toBe(403);
  }

  const { headers } = await site.visitor().get("/contact");
  expect(headers.get("Content-Security-Policy")).toMatch(
    /^default-src 'self';.*frame-ancestors 'none'; script-src 'self'( 'sha256-[^']+')+$/,
  );
  expect(Object.fromEntries(headers)).toMatchObject({
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
  });
  expect(headers.has("Set-Cookie") || headers.has("Strict-Transport-Security")).toBe(false);

  expect((await site.admin.get("/admin")).text).not.toContain("TRUST_PROXY");
  expect((await site.admin.get("/admin", { "X-Forwarded-For": "192.0.2.1" })).text).toContain(
    "TRUST_PROXY is 0",
  );
});

test("behind an HTTPS proxy, cookies are Secure and each visitor has a limit of their own", async () => {
  const site = await startSite({ env: { PUBLIC_URL: "https://firm.test", TRUST_PROXY: "1" } });
  const from = (address) => ({ Origin: "https://firm.test", "X-Forwarded-For": address });

  const signedIn = await site.visitor().post("/admin/login", LOGIN, from("192.0.2.1"));
  expect(signedIn.headers.get("Set-Cookie")).toContain("; Secure");
  expect(signedIn.headers.get("Strict-Transport-Security")).toContain("max-age=");

  // Only the last entry is the proxy's own; the visitor wrote the rest.
  const send = (address) => site.visitor().post("/contact", INQUIRY, from(address));
  for (let n = 0; n < 30; n++) expect((await send(`198.51.100.${n}, 2001:db8::${n}`)).status).toBe(303);
  const refused = await send("2001:db8::ffff");
  expect(refused.status).toBe(429);
  expect(Number(refused.headers.get("Retry-After"))).toBeGreaterThan(0);
  expect(refused.text).toContain("the limit is 30 in 10 minutes");
  expect(refused.text).toContain(INQUIRY.message);
  expect((await send("[2001:db8::1]:51234")).status).toBe(429);

  for (let port = 1; port <= 30; port++) expect((await send(`192.0.2.2:${port}`)).status).toBe(303);
  expect((await send("192.0.2.2")).status).toBe(429);
});
