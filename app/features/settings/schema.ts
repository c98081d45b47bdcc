import * as z from "zod";
import { timeZone } from "~/features/accounts/schema";
import { postalAddress } from "~/features/company/schema";
import { libraryImage } from "~/features/media/schema";
import { choice, clearable, line, requiredLine, revision, text, wholeNumber } from "~/platform/fields";
import { LIMITS } from "~/platform/limits";
import { isEmailAddress, senderAddress } from "~/platform/mail/address";
import { isCurrency, isLocale } from "./choices";

const MOST_RECIPIENTS = 20;

const hostOrAddress = z.union([z.hostname(), z.ipv4(), z.ipv6()]);

/** Addresses on lines of their own, or with commas between them. */
const inquiryRecipients = text("Recipients")
  .transform((typed) => [
    ...new Set(
      typed
        .toLowerCase()
        .split(/[\s,;]+/)
        .filter(Boolean),
    ),
  ])
  .superRefine((addresses, context) => {
    const wrong = addresses.find(
      (address) => address.length > LIMITS.emailLength || !isEmailAddress(address),
    );
    if (wrong) context.addIssue(`"${wrong}" is not an email address`);
    if (addresses.length > MOST_RECIPIENTS) context.addIssue(`At most ${MOST_RECIPIENTS} people can be told`);
  });

export const settingsInput = z
  .object({
    logoUrl: libraryImage("Logo"),
    brandColor: requiredLine("Brand color")
      .toLowerCase()
      .regex(/^#[0-9a-f]{6}$/, "Brand color must be written like #1f5c4a"),
    locale: requiredLine("Locale").refine(isLocale, "Locale must be a code such as en-GB"),
    currency: requiredLine("Currency")
      .toUpperCase()
      .refine(isCurrency, "Currency must be a code such as EUR"),
    timeZone,
    postalAddress,
    /** Blank removes the mail server. */
    mailHost: line("Server").refine(
      (host) => host === "" || hostOrAddress.safeParse(host).success,
      "Server must be a name such as smtp.example.com, without smtp:// or a port",
    ),
    /** Blank is the usual port for the encryption. */
    mailPort: clearable(wholeNumber("Port", 1, 65_535)),
    mailEncryption: choice("Encryption", ["starttls", "tls"]),
    mailUser: line("Username", LIMITS.emailLength),
    /** Taken exactly as typed. Blank keeps the stored one. */
    mailPassword: z.string("Password must be text").max(1000, "Password must be at most 1,000 characters"),
    mailFrom: line("Sender").refine(
      (sender) => sender === "" || senderAddress(sender),
      "Sender must be an address such as hello@example.com or Firm <hello@example.com>",
    ),
    inquiryRecipients,
    revision,
  })
  .partial();
export type SettingsInput = z.output<typeof settingsInput>;
