import type { ReactNode } from "react";
import { Arrow } from "~/components/public/parts";
import { useSite } from "~/components/site";
import { useWords } from "~/components/words";
import { Photo, type Photographed } from "~/features/media/photo";
import type { SiteLink } from "~/platform/settings.server";

const FRAME = "hero-picture mx-auto w-3/4 max-w-80 md:mr-0 md:w-full md:max-w-110";

/** A wide photograph is cropped to the arch, and so is drawn wider than that. */
const SIZES = {
  editorial: "(min-width: 48rem) 56rem, 120vw",
  modern: "(min-width: 80rem) 75rem, 100vw",
  bold: "100vw",
};

/** The most letters with which the two buttons share a row on a phone. */
const SHORT_LABEL = 11;

const DEPTH = 20;

/** Each arch is the nearest one, 440 by 600, shrunk towards the point at which the passage vanishes. */
const ARCHES = Array.from({ length: DEPTH + 1 }, (_, step) => {
  const scale = 1 / (1 + step * 0.16);
  const towards = (near: number, far: number): number => Math.round((far + (near - far) * scale) * 10) / 10;
  const [left, floor, radius] = [towards(0, 270), towards(600, 430), towards(220, 0)];
  return {
    floor: `M${left} ${floor}h${2 * radius}`,
    walls: `M${left} ${floor}V${towards(220, 430)}a${radius} ${radius} 0 0 1 ${2 * radius} 0V${floor}`,
  };
});

/** Arches that recede to a lit doorway. */
function Passage(): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="0 0 440 600" strokeWidth={0.75} className={FRAME}>
      <path d={ARCHES[0]?.walls} className="fill-brand-deep" />
      {ARCHES.slice(1).map(({ walls }) => (
        <path key={walls} d={walls} className="fill-brand/15 stroke-brand-light/40" />
      ))}
      <path d="M0 600L270 430L440 600" className="fill-brand-light" />
      <path d={ARCHES.map(({ floor }) => floor).join("")} className="stroke-brand-deep/30" />
      <path d={ARCHES[DEPTH]?.walls} className="fill-paper" />
    </svg>
  );
}

type Props = {
  tagline: string;
  subtitle: string;
  button?: SiteLink;
  hasServices: boolean;
  photo: Photographed;
};

export function Hero({ tagline, subtitle, button, hasServices, photo }: Props): ReactNode {
  const t = useWords();
  const { name, look } = useSite();
  const fillsPhone = (button?.label.length ?? 0) > SHORT_LABEL;
  return (
    <section className="hero wrap grid grid-cols-1 items-end gap-x-12 pt-14 md:grid-cols-[7fr_4fr] md:pt-16">
      <div className="hero-text min-w-0 pb-12 md:pb-24">
        <h1>
          {tagline && <span className="eyebrow mb-7 block">{`${name} `}</span>}
          <span className="title-1 block text-[clamp(3rem,1.5rem+5.2vw,5.625rem)] leading-[0.98]">
            {tagline || name}
          </span>
        </h1>
        {subtitle && <p className="lede mt-6">{subtitle}</p>}
        <div className={`mt-9 flex flex-wrap gap-3 ${fillsPhone ? "max-sm:*:grow" : ""}`}>
          {button && (
            <a href={button.to} className="group button button-primary button-large">
              {button.label}
              <Arrow />
            </a>
          )}
          {hasServices && (
            <a href="/services" className="button button-large bg-transparent">
              {t("Our Services")}
            </a>
          )}
        </div>
      </div>
      {look === "editorial" && !photo.image ? (
        <Passage />
      ) : (
        <Photo
          of={photo}
          seed={name}
          priority
          sizes={SIZES[look]}
          className={`${FRAME} aspect-11/15 rounded-t-full`}
        />
      )}
    </section>
  );
}
