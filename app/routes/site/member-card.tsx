import type { ReactNode } from "react";
import { Paragraphs } from "~/components/public/parts";
import { useWords } from "~/components/words";
import { Portrait } from "~/features/team/portrait";
import type { PublicMember } from "~/features/team/public.server";
import { EmailLink } from "./contact-links";

export function MemberCard({ member }: { member: PublicMember }): ReactNode {
  const t = useWords();
  const { name, role, bio, expertise, email, linkedinUrl, bookingUrl } = member;
  return (
    <li className="flex items-start gap-x-8 gap-y-5 max-sm:flex-col">
      <Portrait member={member} className="size-24 text-3xl sm:size-32 sm:text-[2.5rem]" />
      <div className="max-w-full min-w-0">
        <h3 className="title-3">{name}</h3>
        <p className="text-[0.9375rem] font-medium text-brand">{role}</p>
        {bio && <Paragraphs text={bio} className="mt-3 text-base leading-relaxed text-muted" />}
        {expertise.length > 0 && (
          <ul aria-label={t("Expertise")} className="mt-4 flex flex-wrap gap-2">
            {expertise.map((field) => (
              <li key={field} className="pill">
                {field}
              </li>
            ))}
          </ul>
        )}
        <p className="mt-4 flex flex-wrap gap-x-5 text-[0.9375rem] empty:hidden">
          {email && <EmailLink email={email} className="link" />}
          {linkedinUrl && (
            <a href={linkedinUrl} rel="noreferrer" className="link">
              LinkedIn<span className="sr-only">{` ${t("profile of {name}", { name })}`}</span>
            </a>
          )}
          {bookingUrl && (
            <a href={bookingUrl} rel="noreferrer" className="link">
              {t("Book a call")}
              <span className="sr-only">{` ${t("with {name}", { name })}`}</span>
            </a>
          )}
        </p>
      </div>
    </li>
  );
}
