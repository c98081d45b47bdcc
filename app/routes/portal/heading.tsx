import type { ReactNode } from "react";
import { directionOf } from "~/platform/language/direction";

type Props = { eyebrow?: string; badge?: ReactNode; title: string; children?: ReactNode };

export function PortalHeading({ eyebrow, badge, title, children }: Props): ReactNode {
  return (
    <header className="mb-9 max-w-3xl sm:mb-12">
      <div className="mb-3 flex flex-wrap items-center gap-x-4 gap-y-2 empty:hidden">
        {eyebrow && <p className="eyebrow min-w-0">{eyebrow}</p>}
        {badge}
      </div>
      <h1 dir={directionOf(title)} className="title-2">
        {title}
      </h1>
      {children && (
        <p dir="auto" className="mt-4 text-lg leading-7 whitespace-pre-line text-muted">
          {children}
        </p>
      )}
    </header>
  );
}

export function PortalSection({
  id,
  title,
  children,
}: {
  id?: string;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section id={id} className="min-w-0 scroll-mt-6">
      <h2 className="mb-6 border-b border-rule pb-3 font-display text-2xl">{title}</h2>
      {children}
    </section>
  );
}
