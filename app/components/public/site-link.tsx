import { Link, type LinkProps } from "@remix-run/react";
import type { ComponentPropsWithoutRef, ReactNode } from "react";

type Props = Omit<ComponentPropsWithoutRef<"a">, "href"> & {
  /** An absolute path. */
  to: string;
  prefetch?: LinkProps["prefetch"];
};

/**
 * The link of public pages. The router's own has work to do only in a browser, yet would be an eighth
 * of the cost of drawing a page, so the server writes the same anchor without it.
 */
export function SiteLink({ to, prefetch, ...anchor }: Props): ReactNode {
  // Only the browser itself brings the keyboard's place along to a fragment.
  if (import.meta.env.SSR || to.includes("#")) return <a href={to} {...anchor} />;
  return <Link to={to} prefetch={prefetch} discover="none" {...anchor} />;
}
