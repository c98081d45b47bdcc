import { eq, lte } from "drizzle-orm";
import { type App, transaction } from "~/platform/app.server";
import { moment, prepared } from "~/platform/database/prepared.server";
import { LIMITS } from "~/platform/limits";
import { outbox } from "~db/schema";

export type StoredMail = typeof outbox.$inferSelect;

const WIPED_TOKEN = "[removed]";
const LINK_EXPIRED = "Its link expired before it could be sent.";
/** Only the upgrade from format 2 gives this reason. Since then, such mail goes with its update. */
const UPDATE_DELETED = "Its update was deleted before it could be sent.";

export const NEVER_TO_SEND = [LINK_EXPIRED, UPDATE_DELETED];

export function changeMail(app: App, { id }: Pick<StoredMail, "id">, values: Partial<StoredMail>): void {
  app.db.update(outbox).set(values).where(eq(outbox.id, id)).run();
}

export function withoutToken({ token }: StoredMail, text: string): string {
  return token ? text.replaceAll(token, WIPED_TOKEN) : text;
}

/** The changes that take a mail's token out of it. */
export function wiped(mail: StoredMail): Partial<StoredMail> {
  return {
    token: null,
    expiresAt: null,
    text: withoutToken(mail, mail.text),
    html: mail.html && withoutToken(mail, mail.html),
    headers: mail.headers && JSON.parse(withoutToken(mail, JSON.stringify(mail.headers))),
  };
}

const withExpiredLink = prepared((db) =>
  db
    .select()
    .from(outbox)
    .where(lte(outbox.expiresAt, moment(outbox.expiresAt, "now")))
    .limit(LIMITS.pageSize),
);

/** Takes one batch, and says whether there was any. */
export function wipeExpiredLinks(app: App): boolean {
  const expired = withExpiredLink(app).all({ now: app.clock.now() });
  if (expired.length === 0) return false;
  transaction(app, () => {
    for (const mail of expired)
      changeMail(app, mail, { ...wiped(mail), status: "failed", lastError: LINK_EXPIRED });
  });
  return true;
}
