import type { ReactNode } from "react";
import { Section } from "~/components/public/parts";
import { useWords } from "~/components/words";
import { Logos, Quotes } from "~/features/proof/proof-parts";
import type { Logo, Quote } from "~/features/proof/public.server";

export function LogoStrip({ logos }: { logos: Logo[] }): ReactNode {
  const t = useWords();
  return (
    <section className="wrap">
      <div className="border-t border-rule py-12 md:py-14">
        <h2 className="eyebrow mb-7 text-center">{t("We have worked with")}</h2>
        <Logos logos={logos} />
      </div>
    </section>
  );
}

export function QuoteSection({ quotes }: { quotes: Quote[] }): ReactNode {
  const t = useWords();
  return (
    <Section title={t("In their words")}>
      <Quotes quotes={quotes} />
    </Section>
  );
}
