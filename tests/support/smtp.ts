import { once } from "node:events";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { expect, onTestFinished } from "vitest";

export function smtpError(responseCode, message) {
  return Object.assign(new Error(message), { responseCode });
}

/** A real SMTP server on loopback, closed when the test ends. `options` are smtp-server's own. */
export async function startSmtp({ port = 0, ...options } = {}) {
  const received = [];
  const server = new SMTPServer({
    authOptional: true,
    allowInsecureAuth: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 50,
    onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      // The error is a sender that was stopped in the middle of a message.
      simpleParser(stream, (error, mail) => {
        if (mail) received.push({ ...mail, recipients });
        done(error);
      });
    },
    ...options,
  });
  // A killed sender resets its connections.
  server.on("error", () => {});
  await once(server.listen(port, "127.0.0.1"), "listening");
  const close = () => new Promise((resolve) => server.close(resolve));
  onTestFinished(close);

  const listening = server.server.address().port;
  return {
    port: listening,
    url: `smtp://127.0.0.1:${listening}`,
    received,
    close,
    /** Waits for the newest mail to `address` whose subject matches. */
    async mailTo(address, subject = /./) {
      const find = () =>
        received.findLast((mail) => mail.recipients.includes(address) && subject.test(mail.subject));
      await expect.poll(find, { message: `mail to ${address}` }).toBeDefined();
      return find();
    },
  };
}

/** The first link in a mail's text that matches. */
export function linkIn(mail, pattern = /token=/) {
  return mail.text.match(/https?:\/\/[^\s>\]]+/g).find((url) => pattern.test(url));
}
