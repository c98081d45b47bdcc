import * as z from "zod";
import { language, timeZone } from "~/features/accounts/schema";
import { postalAddress } from "~/features/company/schema";
import { libraryImage } from "~/features/media/schema";
import {
  choice,
  clearable,
  flag,
  line,
  requiredLine,
  revision,
  text,
  wholeNumber,
} from "~/platform/input/fields";
import { isLocale } from "~/platform/language/locales";
import { LIMITS } from "~/platform/limits";
import { isEmailAddress, parseSender } from "~/platform/mail/address";
import { normalEmail } from "~db/email-spelling";
import { LOOKS } from "~db/schema/statuses";
import { isCurrency } from "./choices";

const MOST_RECIPIENTS = 20;

const hostOrAddress = z.union([z.hostname(), z.ipv4(), z.ipv6()]);

/** Addresses on lines of their own, or with commas between them. */
const inquiryRecipients = text("Recipients")
  .transform((typed) => [
    ...new Set(
      typed
        .split(/[\s,;]+/)
        .filter(Boolean)
        .map(normalEmail),
    ),
  ])
  .superRefine((addresses, context) => {
    const wrong = addresses.find(
      (address) => address.length > LIMITS.emailLength || !isEmailAddress(address),
    );
    if (wrong) context.addIssue(`"${wrong}" is not an email address`);
    if (addresses.length > MOST_RECIPIENTS) context.addIssue(`At most ${MOST_RECIPIENTS} people can be told`);
  });

/** The first word in the names of a mail server's fields. */
export type ServerRole = "mail" | "campaign";

const server = {
  /** Blank removes the mail server. */
  host: line("Server").refine(
    (host) => host === "" || hostOrAddress.safeParse(host).success,
    "Server must be a name such as smtp.example.com, without smtp:// or a port",
  ),
  /** Blank is the usual port for the encryption. */
  port: clearable(wholeNumber("Port", 1, 65_535)),
  encryption: choice("Encryption", ["starttls", "tls"]),
  user: line("Username", LIMITS.emailLength),
  /** Taken exactly as typed. Blank keeps the stored one. */
  password: z.string("Password must be text").max(1000, "Password must be at most 1,000 characters"),
};

export const settingsInput = z
  .object({
    look: choice("Look", LOOKS),
    logoUrl: libraryImage("Logo"),
    darkLogoUrl: libraryImage("Logo for dark ground"),
    showName: flag("Show the name"),
    iconUrl: libraryImage("Browser icon"),
    brandColor: requiredLine("Brand color")
      .toLowerCase()
      .regex(/^#[0-9a-f]{6}$/, "Brand color must be written like #1f5c4a"),
    language,
    locale: requiredLine("Locale").refine(isLocale, "Locale must be a code such as en-GB"),
    currency: requiredLine("Currency")
      .toUpperCase()
      .refine(isCurrency, "Currency must be a code such as EUR"),
    timeZone,
    postalAddress,
    mailHost: server.host,
    mailPort: server.port,
    mailEncryption: server.encryption,
    mailUser: server.user,
    mailPassword: server.password,
    campaignHost: server.host,
    campaignPort: server.port,
    campaignEncryption: server.encryption,
    campaignUser: server.user,
    campaignPassword: server.password,
    mailFrom: line("Sender").refine(
      (sender) => sender === "" || parseSender(sender),
      "Sender must be an address such as hello@example.com or Firm <hello@example.com>",
    ),
    inquiryRecipients,
    thankYou: text("Thank-you text", 1000),
    acknowledgeInquiries: flag("Acknowledge inquiries"),
    askHowHeard: flag("Ask how they heard of you"),
    countVisits: flag("Count visits"),
    revision,
  })
  .partial();
export type SettingsInput = z.output<typeof settingsInput>;
