import { type MetaFunction, useLoaderData } from "@remix-run/react";
import { Award, Gem, Handshake, Lightbulb, type LucideIcon, ShieldCheck, Sprout, Target } from "lucide-react";
import type { ReactNode } from "react";
import { CallToAction } from "~/components/public/call-to-action";
import { PageHeader, Paragraphs, Section } from "~/components/public/parts";
import { useSite } from "~/components/site";
import { useWords, wordsIn } from "~/components/words";
import { listPublicValues, type PublicValue } from "~/features/company/public.server";
import { VALUES } from "~/features/company/starters";
import { photoIn } from "~/features/company/text-keys";
import { readCompanyTexts } from "~/features/company/texts.server";
import { Photo } from "~/features/media/photo";
import { organization, publicMeta } from "~/features/seo/meta";
import { listPublicTeam } from "~/features/team/public.server";
import { publicLoader } from "~/http/route.server";
import { msg } from "~/platform/language/phrase";
import { wordsOf } from "~/platform/language/words.server";
import { publicHeaders } from "./answers.server";
import type { PublicFailure } from "./frame/boundary";
import { MemberCard } from "./member-card";

const VALUE_ICONS = new Map<string, LucideIcon>([
  ["innovation", Lightbulb],
  ["sustainability", Sprout],
  ["excellence", Award],
  ["collaboration", Handshake],
  ["integrity", ShieldCheck],
  ["impact", Target],
]);

export const headers = publicHeaders;

export const handle: PublicFailure = { errorText: msg("Failed to fetch company information") };

export const loader = publicLoader(({ app }) => {
  const texts = readCompanyTexts(app);
  const { mission_statement: mission, vision_statement: vision, company_story: story } = texts;
  const photo = photoIn(texts, "about_image");
  const t = wordsOf(app);
  // A translated value keeps its icon.
  const values = listPublicValues(app).map((value) => ({
    ...value,
    starter: VALUES.find(({ title }) => t(title) === value.title)?.title ?? value.title,
  }));
  return { mission, vision, story, photo, team: listPublicTeam(app), values };
});

export const meta: MetaFunction<typeof loader> = ({ data, matches }) =>
  publicMeta(matches, {
    title: wordsIn(matches)(msg("About")),
    description: data?.mission,
    path: "/about",
    ...data?.photo,
    thing: { "@type": "AboutPage", mainEntity: organization(matches) },
  });

function Purpose({ title, text }: { title: string; text: string }): ReactNode {
  if (!text) return null;
  return (
    <section>
      <h2 className="eyebrow mb-4">{title}</h2>
      <Paragraphs text={text} className="statement" />
    </section>
  );
}

function Value({ title, content, starter }: Omit<PublicValue, "key"> & { starter: string }): ReactNode {
  const Icon = VALUE_ICONS.get(starter.toLowerCase()) ?? Gem;
  return (
    <li>
      <Icon aria-hidden strokeWidth={1.25} className="size-8 text-brand" />
      <h3 className="title-3 mt-5">{title}</h3>
      <p className="mt-1 text-base leading-relaxed whitespace-pre-line text-muted">{content}</p>
    </li>
  );
}

export default function About(): ReactNode {
  const t = useWords();
  const { mission, vision, story, photo, team, values } = useLoaderData<typeof loader>();
  const { name } = useSite();
  return (
    <>
      <PageHeader eyebrow={t("Who we are")} title={t("About {firm}", { firm: name })} />
      {!mission && !vision && photo.image && (
        <div className="wrap pb-16 md:pb-24">
          <Photo
            of={photo}
            priority
            sizes="(min-width: 80rem) 75rem, 100vw"
            className="aspect-3/2 w-full rounded-sm md:aspect-2/1"
          />
        </div>
      )}
      {(mission || vision) && (
        <div className="wrap grid grid-cols-1 items-center gap-12 pb-16 md:grid-cols-2 md:pb-24 lg:gap-20">
          <Photo
            of={photo}
            seed={name}
            priority
            sizes="(min-width: 48rem) 44rem, 100vw"
            className="aspect-3/2 w-full rounded-sm md:aspect-5/4"
          />
          <div className="grid grid-cols-1 gap-12">
            <Purpose title={t("Our Mission")} text={mission} />
            <Purpose title={t("Our Vision")} text={vision} />
          </div>
        </div>
      )}
      {story && (
        <Section title={t("Our Story")}>
          <Paragraphs text={story} className="max-w-168 leading-[1.7] sm:text-lg sm:leading-[1.7]" />
        </Section>
      )}
      {team.length > 0 && (
        <section id="team" className="wrap">
          <div className="band border-t border-rule">
            <h2 className="title-2">{t("Our Team")}</h2>
            <ul className="mt-10 grid grid-cols-1 gap-x-12 gap-y-14 md:mt-14 lg:grid-cols-2 lg:gap-y-18">
              {team.map((member) => (
                <MemberCard key={member.id} member={member} />
              ))}
            </ul>
          </div>
        </section>
      )}
      {values.length > 0 && (
        <Section title={t("Our Values")} tinted>
          <ul className="grid grid-cols-1 gap-x-12 gap-y-10 sm:grid-cols-2 md:gap-y-14">
            {values.map(({ key, ...value }) => (
              <Value key={key} {...value} />
            ))}
          </ul>
        </Section>
      )}
      <CallToAction />
    </>
  );
}
