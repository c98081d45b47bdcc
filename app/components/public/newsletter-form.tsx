import type { ReactNode } from "react";
import { msg } from "~/platform/language/phrase";
import { useWords } from "../words";
import { InPlaceForm } from "./in-place-form";

export const SUBSCRIBE_FAILED = msg("Failed to subscribe. Please try again.");

type Props = {
  /** Unique on its page. */
  id: string;
  variant: "block" | "compact";
  signedTag?: string;
};

export function NewsletterForm({ id, variant, signedTag }: Props): ReactNode {
  const t = useWords();
  const block = variant === "block";
  return (
    <InPlaceForm action="/newsletter" failure={SUBSCRIBE_FAILED} className="grid grid-cols-1 gap-3">
      <input name="website" hidden autoComplete="off" />
      {signedTag && <input type="hidden" name="tag" value={signedTag} />}
      <div>
        <label htmlFor={`${id}-email`} className="label">
          {t("Email address")}
        </label>
        <div className="flex flex-wrap gap-2">
          <input
            id={`${id}-email`}
            name="email"
            type="email"
            required
            autoComplete="email"
            className={`input flex-[9_1_11rem] ${block ? "min-h-12" : ""}`}
          />
          <button
            type="submit"
            data-busy-label={t("Subscribing...")}
            className={`button button-primary grow ${block ? "button-large" : "min-h-11"}`}
          >
            {t("Subscribe")}
          </button>
        </div>
      </div>
    </InPlaceForm>
  );
}
