import { tokenize } from "linkifyjs";
import type { ReactNode } from "react";
import { directionOf } from "~/platform/language/direction";

/** A name such as "plan.zip" could be a domain too, so only what is plainly a web address becomes a link. */
const WEB_ADDRESS = /^(https?:\/\/|www\.)/i;

/** What someone typed, with its line breaks. It stays text, but for its web addresses. */
export function LinkedText({ text, className = "" }: { text: string; className?: string }): ReactNode {
  if (!text) return null;
  const parts = tokenize(text).map((token) =>
    token.isLink && WEB_ADDRESS.test(token.v) ? (
      <a key={token.startIndex()} href={token.toHref("https")} rel="noreferrer" className="link">
        {token.v}
      </a>
    ) : (
      token.v
    ),
  );
  return (
    <p dir={directionOf(text)} className={`wrap-anywhere whitespace-pre-wrap ${className}`}>
      {parts}
    </p>
  );
}
