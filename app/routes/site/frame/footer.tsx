import type { ReactNode } from "react";
import { NewsletterForm } from "~/components/public/newsletter-form";
import { useSite } from "~/components/site";
import { useWords } from "~/components/words";
import type { FooterContent, FooterLink } from "~/features/site/footer.server";
import { EmailLink, PhoneLink } from "../contact-links";

const LINK = "inline-block py-1 text-muted underline-offset-4 hover:text-ink hover:underline";

function Items({ links }: { links: FooterLink[] }): ReactNode {
  return links.map(([to, label]) => (
    <li key={to}>
      <a href={to} className={LINK}>
        {label}
      </a>
    </li>
  ));
}

function Column({
  title,
  className,
  children,
}: {
  title: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={className}>
      <h2 className="eyebrow mb-3 text-ink">{title}</h2>
      <ul>{children}</ul>
    </div>
  );
}

export function Footer({ tagline, email, phone, city, year, links }: FooterContent): ReactNode {
  const t = useWords();
  const { name, hasSample } = useSite();
  const signIns: FooterLink[] = [
    ["/client/login", t("Client Login")],
    ["/admin/login", t("Admin Login")],
  ];
  return (
    <footer className="site-footer bg-wash text-[0.9375rem]">
      <div className="wrap grid grid-cols-2 gap-x-8 gap-y-10 py-14 md:gap-y-14 md:pt-20 lg:grid-cols-4">
        <div className="col-span-2">
          <p className="title-2">{name}</p>
          {tagline && <p className="mt-1 text-muted">{tagline}</p>}
          <ul className="mt-3 flex flex-wrap gap-x-6 font-medium empty:hidden">
            <Items links={links.social} />
          </ul>
        </div>
        <div id="newsletter" className="col-span-2 scroll-mt-8">
          <h2 className="eyebrow mb-2 text-ink">{t("Newsletter")}</h2>
          <NewsletterForm id="newsletter-footer" variant="compact" />
        </div>
        {(email || phone || city) && (
          <Column title={t("Get in touch")} className="max-sm:col-span-2">
            {email && (
              <li>
                <EmailLink email={email} className={LINK} />
              </li>
            )}
            {phone && (
              <li>
                <PhoneLink phone={phone} className={LINK} />
              </li>
            )}
            {city && <li className="py-1 text-muted">{city}</li>}
          </Column>
        )}
        {links.services.length > 0 && (
          <Column title={t("Services")} className="max-sm:col-span-2">
            <Items links={links.services} />
          </Column>
        )}
        <Column title={t("Company")}>
          <Items links={links.company} />
        </Column>
        <Column title={t("Content")}>
          <Items links={links.content} />
          <li>
            <a href="#newsletter" className={LINK}>
              {t("Newsletter")}
            </a>
          </li>
        </Column>
      </div>
      <div className="wrap text-sm">
        <div className="flex flex-wrap items-center justify-between gap-x-10 gap-y-3 border-t border-edge/30 py-6">
          <p className="text-muted">{`© ${year} ${name}`}</p>
          <ul className="flex flex-wrap gap-x-6">
            <Items links={[...links.legal, ...signIns]} />
          </ul>
        </div>
        {hasSample && (
          <p className="-mt-2 pb-8 text-muted">
            {t("This site shows sample content. The firm, its people, clients and figures are fictional.")}
          </p>
        )}
      </div>
    </footer>
  );
}
