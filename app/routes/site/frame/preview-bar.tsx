import type { ReactNode } from "react";
import { useSite } from "~/components/site";

const PAGES = {
  "/": "Home",
  "/about": "About",
  "/services": "Services",
  "/case-studies": "Case Studies",
  "/blog": "Blog",
  "/contact": "Contact",
};

/** Its links keep the preview without scripts, which make every other link keep it too. */
export function PreviewBar(): ReactNode {
  const { preview, look } = useSite();
  if (!preview) return null;
  return (
    <nav
      lang="en"
      aria-label="Preview"
      data-preview={preview}
      className="flex flex-wrap justify-center gap-x-4 bg-ink px-5 py-1.5 text-sm leading-7 text-paper"
    >
      <p>
        <strong>{`Preview of the ${look} look.`}</strong> Visitors see it once you save.
      </p>
      {Object.entries(PAGES).map(([path, label]) => (
        <a key={path} href={`${path}?preview=${preview}`} className="underline underline-offset-3">
          {label}
        </a>
      ))}
    </nav>
  );
}
