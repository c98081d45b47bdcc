import { useLocation } from "@remix-run/react";
import { Menu, X } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "~/components/words";
import type { HeaderContent } from "~/features/site/layout.server";
import { Wordmark } from "~/features/site/wordmark";
import { msg } from "~/platform/language/phrase";

/** From which width a menu stands in a row, by how many pixels that takes. Below it, and if none does, it folds away. */
const FITS = [
  { room: 500, row: "md:flex", folded: "md:hidden" },
  { room: 680, row: "lg:flex", folded: "lg:hidden" },
  { room: 880, row: "xl:flex", folded: "xl:hidden" },
];

function fitOf({ links, button }: HeaderContent): { row: string; folded: string } {
  const width = [...links, ...(button ? [button] : [])].reduce(
    (sum, { label }) => sum + label.length * 8 + 30,
    0,
  );
  return FITS.find(({ room }) => width <= room) ?? { row: "", folded: "" };
}

function MainLinks({ links, className }: { links: HeaderContent["links"]; className: string }): ReactNode {
  const here = `${useLocation().pathname.toLowerCase()}/`;
  const isHere = (to: string): boolean =>
    to === "/" ? here === "//" : here.startsWith(`${to.toLowerCase()}/`);
  const current = links
    .filter(({ to }) => isHere(to))
    .sort((one, other) => other.to.length - one.to.length)[0];
  return links.map((link) => (
    <a
      key={link.label + link.to}
      href={link.to}
      aria-current={link === current ? "page" : undefined}
      className={className}
    >
      {link.label}
    </a>
  ));
}

export function Header({ links, button }: HeaderContent): ReactNode {
  const t = useWords();
  const { row, folded } = fitOf({ links, button });
  return (
    <header className="site-header relative z-10 border-b border-rule">
      <div className="wrap flex min-h-18 items-center justify-between gap-4 md:min-h-21">
        <a href="/" className="flex min-w-0 items-center gap-3 py-2">
          <Wordmark />
        </a>
        <nav
          aria-label={t(msg("Main", "name of the header's navigation"))}
          hidden={links.length === 0 && !button}
          className="shrink-0"
        >
          <div className={`hidden items-center gap-6 whitespace-nowrap lg:gap-9 ${row}`}>
            <MainLinks
              links={links}
              className="py-2 text-[0.9375rem] text-muted decoration-brand decoration-2 underline-offset-10 transition-colors hover:text-ink aria-[current]:text-ink aria-[current]:underline"
            />
            {button && (
              <a href={button.to} className="button button-primary px-5">
                {button.label}
              </a>
            )}
          </div>
          <details data-menu className={`group ${folded}`}>
            <summary className="-mr-2 flex min-h-11 list-none items-center gap-2 px-2 text-[0.9375rem] font-medium [&::-webkit-details-marker]:hidden">
              {t("Menu")}
              <Menu aria-hidden strokeWidth={1.5} className="group-open:hidden" />
              <X aria-hidden strokeWidth={1.5} className="hidden group-open:block" />
            </summary>
            <div className="absolute inset-x-0 top-full grid border-y border-rule bg-paper px-5 pb-6 shadow-xl shadow-ink/5 sm:px-10">
              <MainLinks
                links={links}
                className="title-3 border-b border-rule pt-4.5 pb-3 decoration-1 underline-offset-6 aria-[current]:text-brand aria-[current]:underline"
              />
              {button && (
                <a href={button.to} className="button button-primary button-large mt-6">
                  {button.label}
                </a>
              )}
            </div>
          </details>
        </nav>
      </div>
    </header>
  );
}
