import type { ReactNode } from "react";
import { mailtoUrl } from "~/platform/mail/mailto";

export function EmailLink({ email, className }: { email: string; className: string }): ReactNode {
  return (
    <a href={mailtoUrl(email)} className={`wrap-anywhere ${className}`}>
      {email}
    </a>
  );
}

export function PhoneLink({ phone, className }: { phone: string; className: string }): ReactNode {
  // Neither the (0) of "+44 (0)20" nor an extension is dialled with the number.
  const dialled = phone
    .replace("(0)", "")
    .match(/\+?[\d(][\d\s().\-/]*/)?.[0]
    .replace(/[^+\d]/g, "");
  return (
    <a href={dialled && `tel:${dialled}`} className={className}>
      {phone}
    </a>
  );
}
