import { Link } from "@remix-run/react";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

type CardProps = {
  title: string;
  to: string;
  icon: LucideIcon;
  total: number;
  part: number;
  partName: string;
};

export function CountCard({ title, to, icon: Icon, total, part, partName }: CardProps): ReactNode {
  return (
    <Link to={to} className="card flex flex-col p-4 transition-colors hover:border-brand sm:p-5">
      <div className="flex grow justify-between gap-2 text-sm font-medium">
        {title}
        <Icon aria-hidden strokeWidth={1.5} className="size-5 shrink-0 text-brand" />
      </div>
      <p className="mt-3 font-display text-3xl lining-nums sm:text-4xl">{total.toLocaleString("en-US")}</p>
      <p className="mt-1 text-sm text-muted">{`${part.toLocaleString("en-US")} ${partName}`}</p>
    </Link>
  );
}

type ListProps = {
  title: string;
  /** The full list, under which each row has its own page. */
  to: string;
  rows: { id: number; name: string; about: string; when: ReactNode; badge: ReactNode }[];
  empty: { text: string; button: ReactNode };
};

export function LatestList({ title, to, rows, empty }: ListProps): ReactNode {
  return (
    <section className="card px-4 text-sm sm:px-5">
      <div className="flex items-center justify-between gap-4 py-3.5">
        <h2 className="text-base font-semibold">{title}</h2>
        <Link to={to} className="action">
          View all<span className="sr-only">: {title}</span>
        </Link>
      </div>
      <ul className="*:border-t *:border-rule *:py-3.5">
        {rows.map(({ id, name, about, when, badge }) => (
          <li key={id} className="flex items-start justify-between gap-4">
            <div className="min-w-0">
              <Link to={`${to}/${id}`} className="block truncate leading-6 font-semibold hover:underline">
                {name}
              </Link>
              <p className="truncate text-muted">
                {when}
                {about && ` · ${about}`}
              </p>
            </div>
            {badge}
          </li>
        ))}
        {rows.length === 0 && (
          <li className="grid justify-items-start gap-3 text-muted">
            {empty.text}
            {empty.button}
          </li>
        )}
      </ul>
    </section>
  );
}
