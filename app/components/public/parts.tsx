import { useLocation } from "@remix-run/react";
import { ArrowLeft, ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { directionOf } from "~/platform/language/direction";
import { useWords } from "../words";
import { MarkedText } from "./marked-text";

type LinkProps = { to: string; className?: string; children: ReactNode };

const TEXT_LINK =
  "group inline-flex min-h-7 items-center gap-2 text-[0.9375rem] font-medium text-brand underline-offset-4 hover:underline";

/** Moves along when the nearest `group` is hovered. */
export function Arrow({ className = "" }: { className?: string }): ReactNode {
  return (
    <ArrowRight
      aria-hidden
      className={`size-4 shrink-0 transition-transform group-hover:translate-x-1 ${className}`}
    />
  );
}

export function ArrowLink({ to, className = "", children }: LinkProps): ReactNode {
  return (
    <a href={to} className={`${TEXT_LINK} ${className}`}>
      {children}
      <Arrow />
    </a>
  );
}

export function BackLink({ to, className = "", children }: LinkProps): ReactNode {
  return (
    <a href={to} data-back className={`${TEXT_LINK} ${className}`}>
      <ArrowLeft aria-hidden className="size-4 shrink-0" />
      {children}
    </a>
  );
}

/** Loads the present address afresh. */
export function TryAgain(): ReactNode {
  const t = useWords();
  const { pathname, search } = useLocation();
  // An address that began with two slashes would name another site.
  return (
    <a href={pathname.replace(/^\/+/, "/") + search} className="button button-primary button-large">
      {t("Try Again")}
    </a>
  );
}

/** A `MarkedText` in which a blank line starts a new paragraph. */
export function Paragraphs({ text, className = "" }: { text: string; className?: string }): ReactNode {
  return (
    <div className={`space-y-[1.1em] whitespace-pre-line ${className}`}>
      {text.split(/\n\s*\n/).map((paragraph, position) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: paragraphs have no identity but their place
        <p key={position} dir={directionOf(paragraph)}>
          <MarkedText text={paragraph} />
        </p>
      ))}
    </div>
  );
}

type HeaderProps = { eyebrow?: string; title: string; lede?: string; children?: ReactNode };

export function PageHeader({ eyebrow, title, lede, children }: HeaderProps): ReactNode {
  return (
    <header className="page-header wrap pt-14 pb-12 md:pt-24 md:pb-20">
      {eyebrow && <p className="eyebrow mb-6">{eyebrow}</p>}
      <h1 dir={directionOf(title)} className="title-1 max-w-4xl">
        {title}
      </h1>
      {lede && (
        <p dir={directionOf(lede)} className="lede mt-5">
          {lede}
        </p>
      )}
      {children}
    </header>
  );
}

type SectionProps = { title: string; tinted?: boolean; children: ReactNode };

/** A heading in the first third of the grid, beside its content. */
export function Section({ title, tinted, children }: SectionProps): ReactNode {
  return (
    <section className={tinted ? "peer bg-brand-tint" : "[.peer+&_.band]:border-0"}>
      <div className="wrap">
        <div
          className={`band grid grid-cols-1 gap-x-12 gap-y-8 lg:grid-cols-3 ${tinted ? "" : "border-t border-rule"}`}
        >
          <h2 className="title-2">{title}</h2>
          <div className="lg:col-span-2">{children}</div>
        </div>
      </div>
    </section>
  );
}
