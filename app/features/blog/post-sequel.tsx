import type { ReactNode } from "react";
import { Moment } from "~/components/dates";
import { ArrowLink, Section } from "~/components/public/parts";
import { useWords } from "~/components/words";
import type { ServiceSummary } from "~/features/services/public.server";
import { Portrait } from "~/features/team/portrait";
import type { PublicMember } from "~/features/team/public.server";
import { directionOf } from "~/platform/language/direction";
import { withoutMarks } from "~/platform/text/marked-text";
import { slugPath } from "~/platform/text/slugs";
import type { PostSummary } from "./public.server";

// What follows a post.

export function AuthorNote({ member }: { member: PublicMember }): ReactNode {
  const t = useWords();
  return (
    <section aria-label={t("About the author")} className="mt-10 flex items-start gap-5">
      <Portrait member={member} className="size-18 text-2xl" />
      <div className="min-w-0 text-base">
        <p className="font-semibold">{member.name}</p>
        <p className="text-[0.9375rem] text-brand">{member.role}</p>
        {member.bio && <p className="mt-2 text-muted">{withoutMarks(member.bio).split(/\n\s*\n/)[0]}</p>}
      </div>
    </section>
  );
}

export function ServiceNote({ service }: { service: ServiceSummary }): ReactNode {
  const t = useWords();
  return (
    <section className="mt-10 rounded-sm bg-wash p-6 md:p-8">
      <p className="eyebrow">{t("How we can help")}</p>
      <h2 className="title-3 mt-3">{service.title}</h2>
      <p className="mt-1 text-base text-muted">{service.shortDescription}</p>
      <ArrowLink to={slugPath("/services", service.slug)} className="mt-4">
        {t("About this service")}
      </ArrowLink>
    </section>
  );
}

export function RelatedPosts({ posts }: { posts: PostSummary[] }): ReactNode {
  const t = useWords();
  return (
    <Section title={t("Related posts")}>
      <ul className="-my-6 divide-y divide-rule">
        {posts.map(({ id, slug, title, publishedAt, readingMinutes, language }) => (
          <li key={id} className="relative py-6">
            <h3 lang={language || undefined} dir={directionOf(title)} className="title-3">
              <a href={slugPath("/blog", slug)} className="stretched">
                {title}
              </a>
            </h3>
            <p className="mt-1 text-sm text-muted">
              <Moment value={publishedAt} />
              {` · ${t("{minutes} min read", { minutes: readingMinutes })}`}
            </p>
          </li>
        ))}
      </ul>
    </Section>
  );
}
