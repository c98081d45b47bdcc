import { and, eq, isNotNull } from "drizzle-orm";
import { companyName } from "~/features/company/texts.server";
import { type App, absoluteUrl, transaction } from "~/platform/app.server";
import { updateRows } from "~/platform/database/rows.server";
import { readState, writeState } from "~/platform/database/state.server";
import { type Admin, SHINGLE } from "~/platform/identity";
import type { Job } from "~/platform/job-loop.server";
import { dropDigests, paragraphs, queueMail } from "~/platform/mail/outbox.server";
import { mailServerOf } from "~/platform/mail/servers.server";
import { readSettings } from "~/platform/settings.server";
import { formatDay } from "~/platform/text/format";
import { MINUTE } from "~/platform/time/clock";
import { addDays } from "~/platform/time/days";
import { localMomentOf } from "~/platform/time/local-moment";
import { admins } from "~db/schema";
import { TODAY_KINDS, type TodayGroup } from "./kinds";
import { readToday } from "./queries.server";

const SENT_AT = "07:00";
const MOST_OF_A_KIND = 20;

function groupText(app: App, { kind, items, hasMore }: TodayGroup): string {
  const [{ heading, when, all }, { locale }] = [TODAY_KINDS[kind], readSettings(app)];
  const lines = items.map(({ title, dueDate, owner, url }) => {
    const about = [`${when} ${formatDay(dueDate, locale)}`, owner].filter(Boolean).join(", ");
    return `- ${title} (${about})\n  ${absoluteUrl(app, url)}`;
  });
  return [heading, ...lines, ...(hasMore ? [`There are more: ${absoluteUrl(app, all)}`] : [])].join("\n");
}

function queueMorningMail(app: App): void {
  const groups = readToday(app, SHINGLE, MOST_OF_A_KIND, { withSample: false });
  if (groups.length === 0 || !mailServerOf(app)) return;
  const text = paragraphs(
    ...groups.map((group) => groupText(app, group)),
    `You can turn this email off under Account: ${absoluteUrl(app, "/admin/account")}`,
  );
  const readers = app.db
    .select()
    .from(admins)
    .where(and(eq(admins.morningMail, true), isNotNull(admins.passwordHash)));
  for (const { id, email } of readers.all()) {
    const admin = { table: "admins", id } as const;
    queueMail(app, {
      urgency: "notice",
      to: email,
      addressee: admin,
      about: admin,
      subject: `Today at ${companyName(app)}`,
      text,
    });
  }
}

/** Once for each morning. A site's first is the one after it starts. */
export function sendMorningMail(app: App): void {
  const [day = "", time = ""] = localMomentOf(app.clock.now(), readSettings(app).timeZone).split("T");
  const morning = time >= SENT_AT ? day : addDays(day, -1);
  const last = readState(app, "morningMailOn");
  if (last === morning) return;
  transaction(app, () => {
    writeState(app, "morningMailOn", morning);
    // A clock that was put back, or a server that was off until the night, sends nothing.
    if (!last || last > morning || morning !== day) return;
    dropDigests(app);
    queueMorningMail(app);
  });
}

export const MORNING_MAIL_JOB: Job = { name: "morning mail", everyMs: MINUTE, run: sendMorningMail };

export function getsMorningMail(app: App, admin: Admin): boolean {
  return Boolean(app.db.select().from(admins).where(eq(admins.id, admin.id)).get()?.morningMail);
}

export function setMorningMail(app: App, admin: Admin, morningMail: boolean): void {
  updateRows(
    app,
    admin,
    admins,
    [admin.id],
    { morningMail },
    `turned ${morningMail ? "on" : "off"} the morning mail of`,
  );
}
