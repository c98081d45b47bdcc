import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { Moment } from "../dates";

export type ShortlistRow = { id: number; name: string; about: string | null; when: Date; badge: ReactNode };

type Props = {
  title: string;
  /** The full list, under which each row has its own page. */
  path: string;
  /** The query string with which the full list shows the rest. */
  search?: string;
  rows: ShortlistRow[];
  empty?: ReactNode;
};

/** The first few rows of a list, on another screen. */
export function Shortlist({ title, path, search = "", rows, empty }: Props): ReactNode {
  return (
    <section className="card px-4 text-sm sm:px-5">
      <div className="flex items-center justify-between gap-4 py-3.5">
        <h2 className="text-base font-semibold">{title}</h2>
        <Link to={path + search} className="action">
          View all<span className="sr-only">: {title}</span>
        </Link>
      </div>
      <ul className="*:border-t *:border-rule *:py-3.5">
        {rows.map(({ id, name, about, when, badge }) => (
          <li key={id} className="flex items-start justify-between gap-4">
            <div className="min-w-0">
              <Link to={`${path}/${id}`} className="block truncate leading-6 font-semibold hover:underline">
                {name}
              </Link>
              <p className="truncate text-muted">
                <Moment value={when} />
                {about && ` · ${about}`}
              </p>
            </div>
            {badge}
          </li>
        ))}
        {rows.length === 0 && <li className="grid justify-items-start gap-3 text-muted">{empty}</li>}
      </ul>
    </section>
  );
}
