import type { ReactNode } from "react";
import { useSite } from "~/components/site";
import { useWords } from "~/components/words";
import { Picture } from "~/features/media/picture";

/** The most letters of a name that fit on a phone at full size. */
const SHORT_NAME = 20;

function nameSize(name: string, besideLogo: boolean): string {
  // On a phone, the logo stands for a long name.
  if (name.length > SHORT_NAME) return `text-base lg:text-[1.375rem] ${besideLogo ? "max-sm:sr-only" : ""}`;
  return besideLogo ? "text-lg lg:text-[1.625rem]" : "text-[1.625rem]";
}

/** The firm's logo and name, as the items of a flex row on a `ground`. A logo that was not made for the dark gets a white plate there. */
export function Wordmark(): ReactNode {
  const t = useWords();
  const { name, look, logoUrl, darkLogoUrl, showName } = useSite();
  const darkLogo = look === "bold" ? darkLogoUrl : null;
  const logo = darkLogo ?? logoUrl;
  const named = showName || !logo;
  const plate = look === "bold" && !darkLogo ? "box-content bg-white p-1.5" : "";
  return (
    <>
      {logo && (
        <Picture
          src={logo}
          alt={named ? "" : name}
          sizes={named ? "8rem" : "14rem"}
          priority
          className={`h-9 w-auto shrink-0 object-contain object-left lg:h-11 ${named ? "max-w-20 lg:max-w-32" : "max-w-40 lg:max-w-56"} ${plate}`}
        />
      )}
      {named && (
        <span
          className={`min-w-0 pt-(--lift) font-display leading-none tracking-tight ${nameSize(name, Boolean(logo))}`}
        >
          {name || t("Home")}
        </span>
      )}
    </>
  );
}
