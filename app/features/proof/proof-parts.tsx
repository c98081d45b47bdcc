import type { ReactNode } from "react";
import { useWords } from "~/components/words";
import { parseImageUrl } from "~/features/media/image-url";
import { Picture } from "~/features/media/picture";
import { directionOf } from "~/platform/language/direction";
import type { Logo, Quote } from "./public.server";

export function creditOf({ person, role, client }: Quote): string {
  return [person, role, client].filter(Boolean).join(", ");
}

export function QuoteFigure({ quote, large }: { quote: Quote; large?: boolean }): ReactNode {
  const t = useWords();
  return (
    <figure className="min-w-0 border-l border-brand pl-6 md:pl-8">
      <blockquote
        dir={directionOf(quote.quote)}
        className={`whitespace-pre-line ${large ? "statement max-w-3xl" : "text-lg leading-[1.55] text-pretty"}`}
      >
        {t("“{quote}”", { quote: quote.quote })}
      </blockquote>
      <figcaption className="mt-4 text-[0.9375rem] leading-normal text-muted">
        <span className="block font-semibold text-ink">{quote.person || quote.client}</span>
        {[quote.role, quote.person && quote.client].filter(Boolean).join(", ")}
      </figcaption>
    </figure>
  );
}

/** With an odd number the first stands alone, so that no row is left half empty. */
export function Quotes({ quotes }: { quotes: Quote[] }): ReactNode {
  const odd = quotes.length % 2 === 1;
  return (
    <div className={`grid grid-cols-1 gap-12 md:grid-cols-2 ${odd ? "md:*:first:col-span-2" : ""}`}>
      {quotes.map((quote, position) => (
        <QuoteFigure key={quote.id} quote={quote} large={odd && position === 0} />
      ))}
    </div>
  );
}

/** A long logo is drawn lower than a square one, so that both weigh the same. */
function heightOf(logoUrl: string): string {
  const { width = 1, height = 1 } = parseImageUrl(logoUrl) ?? {};
  if (width < 2 * height) return "h-14";
  return width < 4 * height ? "h-10" : "h-8";
}

const SHORT_NAME = 20;

/** Centered rows, which look intended with one logo or with twenty. */
export function Logos({ logos }: { logos: Logo[] }): ReactNode {
  const t = useWords();
  const onPhone =
    logos.length > 8 && logos.every(({ logoUrl }) => logoUrl)
      ? "w-[calc(33%-0.7rem)]"
      : "w-[calc(50%-0.5rem)]";
  return (
    <ul
      aria-label={t("Clients")}
      className="logos flex flex-wrap items-center justify-center gap-x-4 gap-y-3 sm:gap-x-8 sm:gap-y-5"
    >
      {logos.map(({ id, client, logoUrl }) => (
        <li key={id} className={`grid min-h-16 grid-cols-1 place-items-center sm:w-42 ${onPhone}`}>
          {logoUrl ? (
            <Picture
              src={logoUrl}
              alt={client}
              sizes="11rem"
              className={`w-full object-contain mix-blend-multiply ${heightOf(logoUrl)}`}
            />
          ) : (
            <span
              className={`max-w-full text-center font-display leading-tight text-balance text-muted ${client.length > SHORT_NAME ? "text-base" : "text-lg sm:text-xl"}`}
            >
              {client}
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
