import { settings } from "~db/schema";
import type { Look } from "~db/schema/statuses";
import { type App, transaction } from "./app.server";
import { prepared } from "./database/prepared.server";
import { dayOf } from "./time/days";

export type MailServer = {
  host: string;
  port: number;
  /** TLS from the first byte, as on port 465. Otherwise the connection is upgraded with STARTTLS. */
  implicitTls: boolean;
  user: string;
  password: string;
};

/** Where encrypted copies of the backups go. */
export type OffSiteStore = {
  /** s3://BUCKET/PREFIX */
  url: string;
  /** Blank for Amazon's. */
  endpoint: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
  /** In Settings, blank if it has only ever come from BACKUP_PASSPHRASE. */
  passphrase: string;
};

export type SiteLink = { label: string; to: string };

export type Office = { name: string; address: string; phone: string };

/** Private: hand a page or an API answer only the entries that it needs. */
export type Settings = {
  look: Look;
  logoUrl: string | null;
  /** The logo's version for a dark ground. */
  darkLogoUrl: string | null;
  /** Whether the firm's name stands beside its logo. */
  showName: boolean;
  iconUrl: string | null;
  brandColor: string;
  /** The header's links. One whose page is not public is left out as the page is drawn. */
  menu: SiteLink[];
  mainButton: SiteLink | null;
  /** What follows the home page's opening, in order. Null until the owner chooses. */
  homeSections: string[] | null;
  offices: Office[];
  socialUrls: string[];
  /** What outsiders are spoken to in: one of `LANGUAGES`. */
  language: string;
  /** How dates and numbers are written. */
  locale: string;
  currency: string;
  timeZone: string;
  mailServer: MailServer | null;
  /** A second server, for campaigns only. */
  campaignServer: MailServer | null;
  mailFrom: string;
  /** Who is told of a new inquiry. When empty, every admin is. */
  inquiryRecipients: string[];
  /** What the sender of an inquiry is told. When blank, the standard text. */
  thankYou: string;
  acknowledgeInquiries: boolean;
  askHowHeard: boolean;
  countVisits: boolean;
  offSite: OffSiteStore | null;
  /** Where the site was last served, for links that a command prints without PUBLIC_URL. */
  lastPublicUrl: string | null;
};

export const DEFAULT_SETTINGS: Settings = {
  look: "editorial",
  logoUrl: null,
  darkLogoUrl: null,
  showName: true,
  iconUrl: null,
  brandColor: "#1f5c4a",
  menu: [
    { label: "Home", to: "/" },
    { label: "About", to: "/about" },
    { label: "Services", to: "/services" },
    { label: "Blog", to: "/blog" },
    { label: "Contact", to: "/contact" },
  ],
  mainButton: { label: "Get Started", to: "/contact" },
  homeSections: null,
  offices: [],
  socialUrls: [],
  language: "en",
  locale: "en-US",
  currency: "USD",
  timeZone: "UTC",
  mailServer: null,
  campaignServer: null,
  mailFrom: "",
  inquiryRecipients: [],
  thankYou: "",
  acknowledgeInquiries: false,
  askHowHeard: false,
  countVisits: true,
  offSite: null,
  lastPublicUrl: null,
};

const everySetting = prepared((db) => db.select().from(settings));

export function readSettings(app: App): Settings {
  const rows = everySetting(app).all();
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(rows.map(({ key, value }) => [key, value])) };
}

export function writeSettings(app: App, changes: Partial<Settings>): void {
  transaction(app, () => {
    for (const [key, value] of Object.entries(changes)) {
      if (value === undefined) continue;
      app.db
        .insert(settings)
        .values({ key, value })
        .onConflictDoUpdate({ target: settings.key, set: { value } })
        .run();
    }
  });
}

/** The calendar day in the site's zone. */
export function today(app: App): string {
  return dayOf(app.clock.now(), readSettings(app).timeZone);
}
