import type { ReactNode } from "react";
import { Paragraphs } from "~/components/public/parts";
import { parseImageUrl } from "~/features/media/image-url";
import { Picture } from "~/features/media/picture";
import { initials } from "~/features/team/initials";
import type { PublicMember } from "~/features/team/public.server";
import { EmailLink } from "./contact-links";

const PORTRAIT = "size-24 shrink-0 rounded-full bg-brand-tint sm:size-32";

export function MemberCard({ member }: { member: PublicMember }): ReactNode {
  const { name, role, bio, expertise, imageUrl, email, linkedinUrl } = member;
  return (
    <li className="flex items-start gap-x-8 gap-y-5 max-sm:flex-col">
      {/* Only a post may make a visitor's browser call another site. */}
      {imageUrl && parseImageUrl(imageUrl) ? (
        <Picture src={imageUrl} alt="" sizes="12rem" className={`${PORTRAIT} object-cover`} />
      ) : (
        <div
          aria-hidden
          className={`${PORTRAIT} grid place-items-center pt-2 font-display text-3xl text-brand outline -outline-offset-7 outline-brand/25 sm:text-[2.5rem]`}
        >
          {initials(name)}
        </div>
      )}
      <div className="max-w-full min-w-0">
        <h3 className="title-3">{name}</h3>
        <p className="text-[0.9375rem] font-medium text-brand">{role}</p>
        {bio && <Paragraphs text={bio} className="mt-3 text-base leading-relaxed text-muted" />}
        {expertise.length > 0 && (
          <ul aria-label="Expertise" className="mt-4 flex flex-wrap gap-2">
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
              LinkedIn<span className="sr-only"> profile of {name}</span>
            </a>
          )}
        </p>
      </div>
    </li>
  );
}
