import { readFile } from "node:fs/promises";
import readQrCode from "jsqr";
import { URI } from "otpauth";
import sharp from "sharp";
import { expect } from "vitest";
import { convertInquiry } from "~/features/conversion/convert.server";
import { systemClock } from "~/platform/time/clock";
import { codeOf } from "~tests/support/accounts";
import { OWNER, PASSWORD } from "~tests/support/app";
import { expectAccessible, field, journey, PHONE, press, sees } from "~tests/support/browser";
import { addInquiry, INQUIRY } from "~tests/support/inquiries";
import { linkIn } from "~tests/support/smtp";

const NEW_PASSWORD = "a brand new password";

async function signIn(page, password, email = OWNER) {
  await field(page, "Email").fill(email);
  await field(page, "Password").fill(password);
  await press(page, "Sign In");
}

async function choosePassword(page, password, button, again = password) {
  await field(page, "New Password").fill(password);
  await field(page, "Confirm New Password").fill(again);
  await press(page, button);
}

const heading = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();

/** What a phone's camera reads from the picture as it is drawn. */
async function scan(picture) {
  const pixels = sharp(await picture.screenshot()).ensureAlpha();
  const { data, info } = await pixels.raw().toBuffer({ resolveWithObject: true });
  return readQrCode(new Uint8ClampedArray(data), info.width, info.height)?.data;
}

journey(
  "the owner follows the printed link, forgets the password and resets it by mail",
  async ({ site, open }) => {
    const [setupLink] = await site.server.printed(/http\S+\/admin\/setup\?token=\S+/);
    const office = await open();
    await office.goto(setupLink);
    await field(office, "Company name").fill("Harbour & Finch");
    await field(office, "Email").fill(OWNER);
    await choosePassword(office, PASSWORD, "Create Account", "something else");
    await sees(office, "Passwords do not match");
    await expectAccessible(office);
    expect(await field(office, "Company name").inputValue()).toBe("Harbour & Finch");
    await choosePassword(office, PASSWORD, "Create Account");
    await sees(office, "Your site is ready.");

    const phone = await open({ viewport: PHONE });
    await phone.goto(setupLink);
    await signIn(phone, "not the password");
    await sees(phone, "Login failed. Please check your credentials.");
    await expectAccessible(phone);
    await press(phone, "Forgot password?");
    await heading(phone, "Forgot Password");
    await field(phone, "Email").fill(OWNER);
    await press(phone, "Send Reset Link");
    await sees(phone, "The link expires in 15 minutes.");

    const resetLink = linkIn(await site.smtp.mailTo(OWNER, /Reset your password for Harbour & Finch/));
    await phone.goto(resetLink);
    await choosePassword(phone, "short", "Reset Password");
    await sees(phone, "Password must be at least 8 characters long");
    await choosePassword(phone, NEW_PASSWORD, "Reset Password");
    await sees(phone, "Password reset successful! Please login with your new password.");
    await phone.goto(resetLink);
    await sees(phone, "This link has expired or has already been used.");

    await office.goto("/admin/contact");
    await field(office, "Remember me").check();
    await signIn(office, NEW_PASSWORD);
    await heading(office, "Contact Inquiries");
    const [{ expires }] = await office.context().cookies();
    expect(expires).toBeGreaterThan(Date.now() / 1000 + 29 * 86_400);
    await press(office, "Logout");
    await sees(office, "You are signed out.");
  },
  { owner: false },
);

journey(
  "a colleague is invited without mail, secures their account and is removed",
  async ({ site, open }) => {
    const owner = await open({ as: site.admin, viewport: PHONE });
    await owner.goto("/admin/admins");
    await press(owner, "Invite Admin");
    await field(owner, "Email").fill("colin@firm.test");
    await press(owner, "Invite");
    await sees(owner, "Mail is not set up, so pass this link on yourself.");
    await expectAccessible(owner);

    const page = await open();
    await page.goto(await owner.locator("code").textContent());
    await choosePassword(page, PASSWORD, "Set Password");
    await sees(page, "Your password is set.");
    await press(page, "Account");
    await field(page, "Name").fill("Colin Colleague");
    await press(page, "Save Profile");
    await sees(page, "Profile saved");
    await press(page, "Change Password");
    await sees(page, "Please enter your current password");
    await field(page.locator("#change-password"), "Current Password").fill(PASSWORD);
    await choosePassword(page, NEW_PASSWORD, "Change Password");
    await sees(page, "Password changed.");
    expect(await field(page, "New Password").inputValue()).toBe("");
    expect(await page.locator("[aria-invalid]").count()).toBe(0);

    await press(page, "Set Up");
    const dialog = page.getByRole("dialog");
    const secret = (await dialog.locator("code").textContent()).replaceAll(" ", "");
    const scanned = URI.parse(await scan(dialog.getByRole("img", { name: "QR code" })));
    expect([scanned.secret.base32, scanned.label]).toEqual([secret, "colin@firm.test"]);
    await expectAccessible(page);
    const usedCode = codeOf(secret, systemClock);
    await field(dialog, "Code").fill(usedCode);
    await field(dialog, "Current Password").fill(NEW_PASSWORD);
    await press(dialog, "Turn On");
    const recoveryCode = await page
      .getByRole("list", { name: "Recovery codes" })
      .locator("li")
      .first()
      .textContent();
    await expectAccessible(page);
    await page.goto("/admin/account");
    expect(await page.content()).not.toContain(recoveryCode);

    const laptop = await open();
    await laptop.goto("/admin/admins");
    await signIn(laptop, NEW_PASSWORD, "colin@firm.test");
    await field(laptop, "Code").fill(usedCode);
    await press(laptop, "Sign In");
    await sees(laptop, "has already been used");
    await field(laptop, "Code").fill(recoveryCode);
    await press(laptop, "Sign In");
    await heading(laptop, "Admins");

    await page.goto("/admin/account");
    await sees(page, "9 left");
    await page.getByRole("button", { name: /^End session of Chrome/ }).click();
    await sees(page, "Session ended");
    await laptop.reload();
    await heading(laptop, "Admin Login");
    await press(page, "Manage");
    await field(dialog, "Current Password").fill(NEW_PASSWORD);
    await press(dialog, "Turn Off");
    await sees(page, "Two-step sign-in is off");

    await press(owner, "Remove colin@firm.test");
    await sees(owner, "Colin Colleague (colin@firm.test)");
    await press(owner.getByRole("dialog"), "Remove");
    await sees(owner, "1 admin removed");
    await press(page, "Settings");
    await heading(page, "Admin Login");
  },
  { mail: false },
);

journey("an admin finds, exports and erases what is held about a person", async ({ site, open }) => {
  convertInquiry(site.app, site.admin, addInquiry(site.app).id);
  const page = await open({ as: site.admin, viewport: PHONE });
  await page.goto("/admin/personal-data?email=vera");
  await sees(page, "Please enter a valid email address");
  await field(page, "Email").fill(INQUIRY.email.toUpperCase());
  await press(page, "Find");
  await sees(page, "1 client account");
  await expectAccessible(page);

  const download = page.waitForEvent("download");
  await press(page, "Export JSON");
  expect(await readFile(await (await download).path(), "utf8")).toContain(INQUIRY.message);

  await press(page, "Erase");
  await field(page, "Also delete 1 project").uncheck();
  await press(page.getByRole("dialog"), "Erase");
  await sees(page, `Nothing is held about ${INQUIRY.email}`);
  expect((await site.admin.get("/admin/projects")).text).toContain("Project for Vera Visitor");
});
