import type { ReactNode } from "react";
import { useSite } from "../site";
import { useWords } from "../words";
import { Arrow } from "./parts";

const RADII = Array.from({ length: 16 }, (_, step) => 96 + step * 22);

/** The one dark band of a page, and its last. */
export function CallToAction({ to = "/contact" }: { to?: string }): ReactNode {
  const t = useWords();
  const { title, text } = useSite().callToAction;
  return (
    <section className="closing on-dark overflow-hidden">
      <div className="wrap band relative">
        <svg
          aria-hidden="true"
          viewBox="0 0 760 460"
          className="absolute -right-40 bottom-0 hidden w-190 overflow-visible lg:block"
        >
          {RADII.map((radius, step) => (
            <path
              key={radius}
              d={`M${380 - radius} 461a${radius} ${radius} 0 0 1 ${2 * radius} 0`}
              opacity={step ? (16 - step) / 32 : 1}
              className={step ? "fill-none stroke-brand-light" : "fill-brand-light"}
            />
          ))}
        </svg>
        <div className="relative max-w-xl">
          <h2 className="title-2 md:text-6xl">{title}</h2>
          {text && <p className="lede mt-5 text-brand-light">{text}</p>}
          <a
            href={to}
            className="group button button-large mt-9 border-transparent bg-paper hover:border-transparent hover:bg-brand-light"
          >
            {t("Start a conversation")}
            <Arrow />
          </a>
        </div>
      </div>
    </section>
  );
}
