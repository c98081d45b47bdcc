import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { OWNER, PASSWORD, tempFolder } from "~tests/support/app";
import { launchShingle, shingle } from "~tests/support/process";
import { visitor } from "~tests/support/visitor";
import { version } from "../../package.json";

const failure = (pattern) => ({
  code: 1,
  stderr: expect.stringMatching(new RegExp(`^[^\\n]*${pattern}[^\\n]*\\.\\n$`)),
});

test("a site is set up, served and recovered from the shell", async () => {
  const data = join(tempFolder(), "new");
  const setup = [
    "setup",
    "--data",
    data,
    "--email",
    " Owner@Firm.test",
    "--password-stdin",
    "--company",
    "Ash & Oak",
    "--no-sample",
  ];
  expect(await shingle(setup, { input: "short\n" })).toMatchObject(failure("at least 8 characters"));
  expect(existsSync(data)).toBe(false);
  expect((await shingle(setup, { input: `${PASSWORD}\n` })).code).toBe(0);
  expect(await shingle(setup, { input: PASSWORD })).toMatchObject(failure("already has an admin"));

  const server = launchShingle(["serve", "--data", data, "--port", "0"], {
    env: { PORT: "1", DATA_DIR: tempFolder() },
  });
  const [, url, port] = await server.printed(/listening on (http:\S+:(\d+))/);
  const owner = visitor(url);
  expect((await owner.get("/healthz")).status).toBe(200);
  expect((await owner.post("/admin/login", { email: OWNER, password: PASSWORD })).location).toBe("/admin");
  expect((await owner.get("/admin")).text).toContain("Ash & Oak");
  expect(server.stdout).not.toContain("token=");

  const reset = await shingle(["admin", "reset", "--data", data, "--email", OWNER]);
  expect(reset.stdout).toMatch(new RegExp(`^${url}/admin/reset-password\\?token=\\S+\\n$`));
  expect((await visitor(url).get(reset.stdout.trim())).text).not.toContain("expired");

  expect(await shingle(["serve", "--data", tempFolder(), "--port", port])).toMatchObject(
    failure("already in use.*--port"),
  );
  expect(await server.stop("SIGTERM")).toBe(0);
});

test("a bad start says what to do in one sentence, and wrong usage exits with 2", async () => {
  const file = join(tempFolder(), "file");
  writeFileSync(file, "");
  const serve = (env) => shingle(["serve"], { env: { DATA_DIR: tempFolder(), PORT: "0", ...env } });

  expect(await serve({ DATA_DIR: join(file, "data") })).toMatchObject(
    failure("Cannot write to the data folder.*--data"),
  );
  expect(await serve({ SMTP_URL: "imap://user:hunter2@127.0.0.1" })).toMatchObject(
    failure("Set SMTP_URL to (?!.*hunter2)"),
  );
  expect(await shingle(["admin", "reset", "--data", file, "--email", OWNER])).toMatchObject(
    failure("There is no site"),
  );
  expect((await shingle(["serve", "--colour"])).code).toBe(2);
  expect(await shingle(["serve", "--port", "abc"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--port"),
  });
  expect((await shingle([])).code).toBe(2);
  expect(await shingle(["admin", "reset", "--help"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("--data"),
  });
});

test("--version prints the version alone, and names the Node on standard error", async () => {
  expect(await shingle(["--version"])).toEqual({
    code: 0,
    stdout: `${version}\n`,
    stderr: `Node ${process.versions.node}\n`,
  });
});
