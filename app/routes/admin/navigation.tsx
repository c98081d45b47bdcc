import { Form, Link, NavLink, useLocation } from "@remix-run/react";
import {
  BriefcaseBusiness,
  Building2,
  CircleUser,
  ExternalLink,
  FileText,
  FolderKanban,
  Handshake,
  History,
  Images,
  Inbox,
  LayoutDashboard,
  LogOut,
  type LucideIcon,
  Mail,
  Menu,
  Newspaper,
  Settings,
  Trash2,
  Users,
} from "lucide-react";
import type { ReactNode } from "react";
import { useSite } from "~/components/site";
import { Tabs } from "~/components/tabs";
import * as paths from "./paths";
import { SearchBox } from "./search/search-box";

type Screen = [label: string, to: string];

/** An entry with `tabs` stands for those screens, which show them above their heading. */
type Entry = [...Screen, icon: LucideIcon, tabs?: Screen[]];

const LEAD_TABS: Screen[] = [
  ["Inbox", paths.INBOX],
  ["Sources", paths.SOURCES],
];

const READER_TABS: Screen[] = [
  ["Subscribers", paths.SUBSCRIBERS],
  ["Campaigns", paths.CAMPAIGNS],
];

const SERVICE_TABS: Screen[] = [
  ["Services", paths.SERVICES],
  ["Case Studies", paths.CASE_STUDIES],
  ["Quotes and Logos", paths.PROOF],
];

const MEDIA_TABS: Screen[] = [
  ["Images", paths.MEDIA],
  ["PDFs", paths.PDFS],
];

const COMPANY_TABS: Screen[] = [
  ["Texts and Photographs", paths.COMPANY],
  ["Menu and Home Page", paths.MENU],
  ["Wording", paths.WORDING],
];

const SETTINGS_TABS: Screen[] = [
  ["General", paths.SETTINGS],
  ["Mail", paths.MAIL],
  ["Admins", paths.ADMINS],
  ["Import", paths.IMPORT],
  ["Redirects", paths.REDIRECTS],
  ["Backups", paths.BACKUPS],
  ["Personal Data", paths.PERSONAL_DATA],
];

const GROUPS: { title?: string; links: Entry[] }[] = [
  {
    links: [
      ["Dashboard", "/admin", LayoutDashboard],
      ["Contact Inquiries", paths.INBOX, Inbox, LEAD_TABS],
      ["Clients", paths.CLIENTS, Handshake],
      ["Projects", paths.PROJECTS, FolderKanban],
      ["Newsletter", paths.SUBSCRIBERS, Mail, READER_TABS],
    ],
  },
  {
    title: "Website",
    links: [
      ["Blog Posts", paths.POSTS, Newspaper],
      ["Pages", paths.PAGES, FileText],
      ["Services and Proof", paths.SERVICES, BriefcaseBusiness, SERVICE_TABS],
      ["Team Members", paths.TEAM, Users],
      ["Company", paths.COMPANY, Building2, COMPANY_TABS],
      ["Media", paths.MEDIA, Images, MEDIA_TABS],
    ],
  },
  {
    title: "System",
    links: [
      ["Activity", paths.ACTIVITY, History],
      ["Trash", paths.TRASH, Trash2],
      ["Settings", paths.SETTINGS, Settings, SETTINGS_TABS],
    ],
  },
];

const isAt = (pathname: string, [, to]: Screen): boolean =>
  pathname === to || (to !== "/admin" && pathname.startsWith(`${to}/`));

/** The screens that share the present one's entry in the navigation, if any do. */
export function SectionTabs(): ReactNode {
  const { pathname } = useLocation();
  const [section = "", , , screens] =
    GROUPS.flatMap(({ links }) => links).find(([, , , tabs]) => tabs?.some((tab) => isAt(pathname, tab))) ??
    [];
  const tabs = screens?.map((tab) => ({ label: tab[0], to: tab[1], current: isAt(pathname, tab) }));
  return tabs && <Tabs label={section} tabs={tabs} />;
}

const ITEM =
  "flex w-full items-center rounded-md text-muted hover:bg-wash hover:text-ink aria-[current=page]:bg-brand-tint aria-[current=page]:font-medium aria-[current=page]:text-ink";
const ROW = `${ITEM} min-h-9 gap-2.5 px-2.5 text-sm xl:min-h-7.5`;
const TILE = `${ITEM} flex-col gap-1 py-1.5 text-xs`;

function NewCount({ amount }: { amount: number }): ReactNode {
  return (
    amount > 0 && (
      <span className="ml-auto rounded-full bg-brand px-1.5 text-xs leading-5 font-medium text-white tabular-nums">
        {amount}
        <span className="sr-only"> new</span>
      </span>
    )
  );
}

function Links({ newInquiries }: { newInquiries: number }): ReactNode {
  const { pathname } = useLocation();
  return (
    <nav aria-label="Admin" className="flex grow flex-col gap-3 px-3">
      <SearchBox className="max-xl:mt-1.5" />
      {GROUPS.map(({ title = "", links }) => (
        <div key={title}>
          {title && (
            <p className="px-2.5 pb-1 text-[0.6875rem] font-semibold tracking-wider text-muted uppercase">
              {title}
            </p>
          )}
          {links.map(([label, to, Icon, screens = [[label, to]]]) => (
            <Link
              key={to}
              to={to}
              aria-current={screens.some((screen) => isAt(pathname, screen)) ? "page" : undefined}
              className={ROW}
            >
              <Icon aria-hidden strokeWidth={1.75} className="size-4" />
              {label}
              {to === paths.INBOX && <NewCount amount={newInquiries} />}
            </Link>
          ))}
        </div>
      ))}
      <div className="bottom-0 mt-auto grid grid-cols-3 border-t border-rule bg-surface py-2 xl:sticky">
        <a href="/" target="_blank" rel="noreferrer" className={TILE}>
          <ExternalLink aria-hidden strokeWidth={1.75} className="size-4" />
          View Site
        </a>
        <NavLink to={paths.ACCOUNT} className={TILE}>
          <CircleUser aria-hidden strokeWidth={1.75} className="size-4" />
          Account
        </NavLink>
        <Form method="post" action="/admin/logout" reloadDocument>
          <button type="submit" className={TILE}>
            <LogOut aria-hidden strokeWidth={1.75} className="size-4" />
            Logout
          </button>
        </Form>
      </div>
    </nav>
  );
}

export function Navigation({ newInquiries }: { newInquiries: number }): ReactNode {
  const { name } = useSite();
  const { pathname, search } = useLocation();
  return (
    <header className="border-rule bg-surface max-xl:border-b xl:w-56 xl:shrink-0 xl:border-r">
      {/* The key closes the menu on arriving at another page. */}
      <details key={pathname + search} className="xl:hidden">
        <summary className="flex min-h-14 items-center justify-between gap-4 px-4">
          <span className="truncate font-display text-xl">{name}</span>
          <span className="flex items-center gap-2 text-sm font-medium">
            <NewCount amount={newInquiries} />
            Menu <Menu aria-hidden className="size-5" />
          </span>
        </summary>
        <Links newInquiries={newInquiries} />
      </details>
      <div className="sticky top-0 flex h-dvh scroll-pb-16 flex-col overflow-y-auto max-xl:hidden">
        <Link to="/admin" className="mx-5.5 my-4 shrink-0 font-display text-xl leading-6">
          {name}
        </Link>
        <Links newInquiries={newInquiries} />
      </div>
    </header>
  );
}
