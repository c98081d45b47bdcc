import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { MarkedText } from "~/components/public/marked-text";
import { Section } from "~/components/public/parts";
import { useWords } from "~/components/words";
import type { ServiceEntry } from "~/features/services/public.server";

// Each list of a service has a shape of its own, and is left out when empty.

type Props = { entries: ServiceEntry[] };

function Described({ title, description }: ServiceEntry): ReactNode {
  return (
    <>
      <h3 className="title-3">{title}</h3>
      {description && (
        <p className="mt-2 text-base leading-relaxed whitespace-pre-line text-muted">
          <MarkedText text={description} />
        </p>
      )}
    </>
  );
}

export function Approaches({ entries }: Props): ReactNode {
  const t = useWords();
  if (entries.length === 0) return null;
  return (
    <Section title={t("Our Approach")}>
      <ol className="grid grid-cols-1 gap-x-12 gap-y-10 sm:grid-cols-2 md:gap-y-14">
        {entries.map((entry, position) => (
          <li key={entry.id}>
            <p aria-hidden className="mb-3 font-display text-5xl leading-none text-brand">
              {position + 1}
            </p>
            <Described {...entry} />
          </li>
        ))}
      </ol>
    </Section>
  );
}

export function Benefits({ entries }: Props): ReactNode {
  const t = useWords();
  if (entries.length === 0) return null;
  return (
    <Section title={t("Benefits")} tinted>
      <ul className="-my-5 divide-y divide-brand/20">
        {entries.map(({ id, title }) => (
          <li key={id} className="flex gap-4 py-5 text-lg leading-7 md:text-xl">
            <Check aria-hidden strokeWidth={1.5} className="mt-0.5 shrink-0 text-brand" />
            <span className="min-w-0">{title}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** A timeline: down the page on a phone, across it on a wide screen. */
export function Methodology({ entries }: Props): ReactNode {
  const t = useWords();
  if (entries.length === 0) return null;
  return (
    <section className="wrap band">
      <h2 className="title-2">{t("Our Methodology")}</h2>
      <ol className="mt-10 grid grid-cols-1 md:mt-14 lg:grid-cols-[repeat(auto-fit,minmax(14rem,1fr))] lg:gap-y-14">
        {entries.map((entry, position) => (
          <li
            key={entry.id}
            className="group relative border-brand/40 max-lg:ml-1.5 max-lg:border-l max-lg:pb-9 max-lg:pl-7 max-lg:last:border-transparent max-lg:last:pb-0 lg:border-t lg:pt-8 lg:pr-10"
          >
            <span className="absolute top-0 -left-[7px] size-[13px] rounded-full border border-brand bg-paper group-last:bg-brand lg:-top-[7px] lg:left-0" />
            <p className="eyebrow -mt-1 mb-3">{t("Phase {number}", { number: position + 1 })}</p>
            <Described {...entry} />
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Deliverables({ entries }: Props): ReactNode {
  const t = useWords();
  if (entries.length === 0) return null;
  return (
    <Section title={t("Deliverables")}>
      <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2">
        {entries.map(({ id, title }) => (
          <li
            key={id}
            className="deliverable bg-wash px-6 py-6 font-medium [clip-path:polygon(0_0,calc(100%-1.25rem)_0,100%_1.25rem,100%_100%,0_100%)]"
          >
            {title}
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Industries({ entries }: Props): ReactNode {
  const t = useWords();
  if (entries.length === 0) return null;
  return (
    <Section title={t("Industries")}>
      <ul className="statement flex flex-wrap gap-x-3.5 gap-y-1">
        {entries.map(({ id, title }) => (
          <li key={id} className="min-w-0 after:ml-3.5 after:text-brand/50 not-last:after:content-['/'_/_'']">
            {title}
          </li>
        ))}
      </ul>
    </Section>
  );
}
