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
