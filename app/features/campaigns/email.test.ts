import { expect, test } from "vitest";
import { storeCompanyTexts } from "~/features/company/texts.server";
import { deliverDueMail } from "~/features/mail/delivery.server";
import { addressToUnsubscribe } from "~/features/newsletter/links.server";
import { LIMITS } from "~/platform/limits";
import { outbox } from "~db/schema";
import { addAdmin, createApp } from "~tests/support/app";
import { addCampaign, addReaders } from "~tests/support/newsletter";
import { linkIn, startSmtp } from "~tests/support/smtp";
import { deliverCampaigns } from "./delivery.server";
import { getCampaign } from "./queries.server";
import { sendCampaign, sendCampaignTest } from "./sending.server";

const IMAGE = "/uploads/0123456789abcdef0123-1800x1200.jpg";
const CONTENT = `<h2>Prices</h2><p>See <a href="/blog/on-pricing?a=1&amp;b=2">our post</a> &amp; <a href="mailto:hi@firm.test">write</a>.</p><img src="${IMAGE}" alt="A chart" />`;

async function drafted(values, texts = {}) {
  const smtp = await startSmtp();
  const app = createApp({ env: { SMTP_URL: smtp.url } });
  const admin = addAdmin(app);
  addReaders(app, 2);
  storeCompanyTexts(app, { company_name: "Ash & Birch", contact_email: "hello@firm.test", ...texts });
  return { smtp, app, admin, id: addCampaign(app, admin, values).id };
}

async function delivered(values, texts) {
  const { smtp, app, admin, id } = await drafted(values, texts);
  sendCampaign(app, admin, id);
  await deliverCampaigns(app);
  return { app, mails: smtp.received };
}

const headerLine = (mail, name) => mail.headerLines.find(({ key }) => key === name)?.line;

test("the email stands on its own, in HTML and in text", async () => {
  const { mails } = await delivered({ content: CONTENT });
  const [{ html, text, from }] = mails;
  expect(from.value).toEqual([{ name: "Ash & Birch", address: "hello@firm.test" }]);

  expect(html).toMatch(/<h2 style="[^"]+">Prices/);
  expect(html).toContain('href="https://firm.test/blog/on-pricing?a=1&amp;b=2&amp;utm_source=newsletter');
  expect(html.match(/<img[^>]*>/g)).toEqual([
    expect.stringContaining(`src="https://firm.test${IMAGE}" alt="A chart" width="544"`),
  ]);
  expect(html).not.toMatch(/(href|src)="(?!https:\/\/firm\.test\/|mailto:)|<style|<link/);
  expect(html).toContain("Ash &amp; Birch<br />1 Quay Street<br />Portside 12345");

  expect(text).toMatch(/See our post <https:\/\/firm\.test\/blog\/on-pricing\?a=1&b=2&utm_\S+> & write/);
  expect(text).toContain("A chart");
  expect(text).toContain("1 Quay Street\nPortside 12345");
});

test("each reader gets their own unsubscribe link, RFC 8058 headers and Message-ID", async () => {
  const { app, mails } = await delivered();
  for (const mail of mails) {
    const link = linkIn(mail);
    const token = new URL(link).searchParams.get("token");
    expect([addressToUnsubscribe(app, token)]).toEqual(mail.recipients);
    expect(mail.html).toContain(`href="${link}"`);
    expect(headerLine(mail, "list-unsubscribe")).toBe(
      `List-Unsubscribe: <https://firm.test/newsletter/one-click?token=${token}>`,
    );
    expect(headerLine(mail, "list-unsubscribe-post")).toBe(
      "List-Unsubscribe-Post: List-Unsubscribe=One-Click",
    );
  }
  expect(new Set(mails.map((mail) => mail.messageId)).size).toBe(2);
});

test("line breaks and markup in a subject or the firm's name stay text", async () => {
  const { mails } = await delivered(
    { subject: "Héllo <b>\r\nBcc: spy@else.test" },
    { company_name: 'Firm "<i>"\r\nX-Added: yes' },
  );
  const [mail] = mails;
  expect(mail.subject).toBe("Héllo <b> Bcc: spy@else.test");
  expect([mail.recipients.length, headerLine(mail, "bcc"), headerLine(mail, "x-added")]).toEqual([
    1,
    undefined,
    undefined,
  ]);
  expect(mail.html).not.toMatch(/<[bi]>/);
});

test("a test goes to one address, starts nothing, and leaves no token in the outbox", async () => {
  const { smtp, app, admin, id } = await drafted();
  await sendCampaignTest(app, admin, id, { email: "colleague@firm.test" });
  await deliverDueMail(app, undefined, ["campaign-test"]);
  expect(smtp.received).toMatchObject([
    { recipients: ["colleague@firm.test"], subject: "[Test] June notes" },
  ]);
  expect(getCampaign(app, admin, id)).toMatchObject({ status: "draft", total: 0 });

  const token = new URL(linkIn(smtp.received[0])).searchParams.get("token");
  expect(headerLine(smtp.received[0], "list-unsubscribe")).toContain(token);
  expect(JSON.stringify(app.db.select().from(outbox).all())).not.toContain(token);
});

test("a text that is converted in pieces loses no paragraph and joins none", async () => {
  const lines = Array.from({ length: 1500 }, (_, index) => `Line ${index} is bold.`);
  const content = lines.map((line) => `<p>${line.replace("bold", "<b>bold</b>")}</p>`).join("");
  const [{ html, text }] = (await delivered({ content })).mails;
  expect(text).toContain(lines.join("\n\n"));
  expect(html.match(/<p style="[^"]+">Line \d+ is <b>bold<\/b>\.<\/p>/g)).toHaveLength(lines.length);
});

test("a text at the nesting limit is sent, though its block is drawn a level deeper", async () => {
  const around = LIMITS.htmlDepth - 1;
  const content = `${"<div>".repeat(around)}<div data-block="inquiry-form"></div>${"</div>".repeat(around)}`;
  const [{ text }] = (await delivered({ content })).mails;
  expect(text).toContain("Send us a message");
});

test("as text, a table keeps its columns, with merged cells and those of several lines", async () => {
  const content =
    '<table><tr><td rowspan="2">Mon</td><td>Anna<br>Partner</td><td>$5</td></tr><tr><td>Bo</td><td>$4</td></tr></table>';
  const [{ text }] = (await delivered({ content })).mails;
  expect(text).toContain(["Mon   Anna      $5", "      Partner", "      Bo        $4"].join("\n"));
});

test("as text, a very long table or list keeps a line for each entry, whatever a cell claims to span", async () => {
  const names = Array.from({ length: 2000 }, (_, index) => `Entry ${index}`);
  const head = '<tr><th colspan="999999999" rowspan="999999999">Fees</th></tr>';
  const rows = names.map((name) => `<tr><td>${name}</td><td>$1</td></tr>`);
  const items = names.map((name) => `<li>${name} ${"word ".repeat(20)}end</li>`);
  const content = `<table>${head}${rows.join("")}</table><ol>${items.join("")}</ol>`;
  const [{ text }] = (await delivered({ content })).mails;
  expect(text).toContain("Fees\nEntry 0 | $1\n");
  expect(text.match(/^Entry \d+(?=[ |]+\$1$)/gm)).toEqual(names);
  expect(text.match(/(?<=^ *\d+\. +)Entry \d+(?=( word)+ end$)/gm)).toEqual(names);
});
