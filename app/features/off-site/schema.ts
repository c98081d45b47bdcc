import * as z from "zod";
import { reauthentication } from "~/features/accounts/schema";
import { line, requiredLine, revision } from "~/platform/input/fields";

const DEFAULT_REGION = "us-east-1";
export const SHORTEST_PASSPHRASE = 12;

/** The bucket, then folders, none of which is "." or "..". */
const BUCKET_URL = /^s3:\/\/\w[\w.-]*(\/(?!\.\.?(\/|$))[^/]+)*$/;

export const ADVICE = {
  url: "an address such as s3://my-bucket/shingle",
  endpoint: "an address without the bucket, such as https://s3.eu-central-003.backblazeb2.com",
  region: "a name such as eu-central-1",
  accessKeyId: "the key's ID alone, without spaces",
};

const withoutLastSlash = (text: string): string => text.replace(/\/+$/, "");

const isOrigin = (text: string): boolean =>
  /^https?:\/\//i.test(text) && URL.canParse(text) && new URL(text).href === `${new URL(text).origin}/`;

/** What a form and the variables have in common. No message quotes a value, which may be a secret in the wrong place. */
export const storeAddress = z.object({
  url: requiredLine("Bucket address")
    .overwrite((text) => withoutLastSlash(text.includes("://") ? text.replace(/^s3/i, "s3") : `s3://${text}`))
    .regex(BUCKET_URL, `Bucket address must be ${ADVICE.url}`),
  // Providers show it with and without its scheme.
  endpoint: line("Endpoint")
    .overwrite((text) => withoutLastSlash(text === "" || text.includes("://") ? text : `https://${text}`))
    .refine((text) => text === "" || isOrigin(text), `Endpoint must be ${ADVICE.endpoint}`),
  region: line("Region")
    .overwrite((text) => text || DEFAULT_REGION)
    .regex(/^[\w-]+$/, `Region must be ${ADVICE.region}`),
  accessKeyId: requiredLine("Access key ID").regex(/^[!-~]+$/, `Access key ID must be ${ADVICE.accessKeyId}`),
});

/** A secret that is left blank keeps its value. */
export const storeInput = storeAddress.extend({
  secretAccessKey: line("Secret access key").optional(),
  passphrase: line("Passphrase").optional(),
  ...reauthentication.shape,
  revision,
});
export type StoreInput = z.output<typeof storeInput>;
