import type { ReactNode } from "react";
import { Section } from "~/components/public/parts";
import { useWords } from "~/components/words";
import type { Office } from "~/platform/settings.server";
import { PhoneLink } from "./contact-links";

export function Offices({ offices }: { offices: Office[] }): ReactNode {
  const t = useWords();
  return (
    <Section title={t("{count, plural, one {Our office} other {Our offices}}", { count: offices.length })}>
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(13rem,1fr))] gap-x-8 gap-y-10">
        {offices.map(({ name, address, phone }) => (
          <li key={name + address} className="min-w-0">
            <h3 className="title-3">{name}</h3>
            {address && <p className="mt-2 text-base whitespace-pre-line text-muted">{address}</p>}
            {phone && <PhoneLink phone={phone} className="link mt-1 inline-block py-1 text-base" />}
          </li>
        ))}
      </ul>
    </Section>
  );
}
