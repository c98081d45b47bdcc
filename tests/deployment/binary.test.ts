import { join } from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { OWNER, PASSWORD } from "~tests/support/app";
import { formWith, installBinary, signIn } from "~tests/support/binary";
import { INQUIRY } from "~tests/support/inquiries";
import { launch } from "~tests/support/process";
import { startSmtp } from "~tests/support/smtp";
import { version } from "../../package.json";
import { TOOLS } from "../../scripts/s3-server";

test("help, wrong usage and a mistyped data folder write nothing", async () => {
  const binary = installBinary();

  expect(await binary.run(["--help"])).toMatchObject({ code: 0, output: expect.stringContaining("serve") });
  expect((await binary.run(["serve", "--help"])).code).toBe(0);
  expect((await binary.run(["serve", "--nonsense"])).code).toBe(2);
  expect((await binary.run(["admin", "reset", "--email", OWNER])).code).toBe(1);
  expect(binary.written()).toEqual([]);
});

test("--version names the Node inside", async () => {
  expect((await installBinary().run(["--version"])).output).toBe(
    `${version}\nNode ${process.versions.node}\n`,
  );
});

test("a Node that keeps its code in a shared library is refused in one sentence", async () => {
  const build = launch(join(TOOLS, "node"), ["scripts/binary.js"]);
  expect(await build.exited).toBe(1);
  expect(build.stderr).toMatch(/^The Node at .* cannot be made into a single binary, .*\.\n$/);
});

test("the binary goes through setup, an upload, mail, an import, a backup and a restore", async () => {
  const smtp = await startSmtp();
  const binary = installBinary({ SMTP_URL: smtp.url });
  expect((await binary.run(["setup", "--email", OWNER, "--password-stdin"], PASSWORD)).code).toBe(0);
  const site = await binary.serve();
  expect((await site.get(/\/assets\/[^"]+\.css/.exec((await site.get("/")).body)[0])).status).toBe(200);
  await signIn(site);

  // Large enough to be handed to a second copy of the binary.
  const photo = await sharp({ create: { width: 3000, height: 2000, channels: 3, background: "teal" } })
    .jpeg()
    .toBuffer();
  const uploaded = await site.post("/admin/media/library", formWith("image", "photo.jpg", photo));
  const smallCopy = JSON.parse(uploaded.body).url.replace(".jpg", "-480w.webp");
  expect(await sharp((await site.get(smallCopy)).bytes).metadata()).toMatchObject({
    format: "webp",
    width: 480,
  });

  await site.post("/contact", INQUIRY);
  await smtp.mailTo(OWNER);

  // The page hands an import to a second copy of the binary.
  const { location } = await site.post(
    "/admin/import",
    formWith("file", "list.csv", "email\nreader@list.test\n"),
  );
  await expect.poll(async () => (await site.get(location)).body).toContain('value="import"');
  await site.post(location, { intent: "import" });
  await expect.poll(async () => (await site.get("/admin/newsletter")).text).toContain("reader@list.test");

  await site.post("/admin/backups");
  await expect.poll(async () => (await site.get("/admin/backups")).text).toContain("Last good backup");
  const backup = await binary.run(["backup"]);
  expect(await binary.run(["doctor"])).toMatchObject({ code: 0 });
  expect(await site.stop()).toBe(0);
  expect(binary.written()).toEqual(["data"]);

  const replacement = installBinary();
  expect(await replacement.run(["restore", backup.output.trim()])).toMatchObject({ code: 0 });
  const restored = await replacement.serve();
  await signIn(restored);
  expect((await restored.get("/admin/contact")).text).toContain(INQUIRY.message);
  expect((await restored.get("/admin/newsletter")).text).toContain("reader@list.test");
  expect((await restored.get(smallCopy)).status).toBe(200);
  expect(replacement.written()).toEqual(["data"]);
});
