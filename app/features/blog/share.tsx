import type { ReactNode } from "react";
import { useWords } from "~/components/words";
import { msg } from "~/platform/language/phrase";

type Shared = { title: string; url: string };

export function ShareButtons({ title, url }: Shared): ReactNode {
  const t = useWords();
  const networks = {
    [msg("Post on X")]: `https://x.com/intent/post?${new URLSearchParams({ text: title, url })}`,
    [msg("Share on LinkedIn")]:
      `https://www.linkedin.com/sharing/share-offsite/?${new URLSearchParams({ url })}`,
  };
  const button = "button button-small bg-transparent";
  return (
    <div className="flex flex-wrap gap-2">
      {Object.entries(networks).map(([label, href]) => (
        <a key={label} href={href} target="_blank" rel="noreferrer" className={button}>
          {t(label)}
        </a>
      ))}
      {/* Its place is kept until scripts can work it, so that nothing moves when they do. */}
      <button
        type="button"
        data-share
        data-title={title}
        data-url={url}
        data-copied={t("Link copied to clipboard!")}
        data-copy-by-hand={t("Copy this link:")}
        className={`${button} invisible in-data-enhanced:visible`}
      >
        {t("Share")}
      </button>
    </div>
  );
}
