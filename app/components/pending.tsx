import { useNavigation } from "@remix-run/react";
import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "./words";

/** Shown while the next page loads, after a delay that spares quick pages a flicker. */
export function Pending(): ReactNode {
  const t = useWords();
  const loading = useNavigation().state === "loading";
  return (
    <div
      aria-hidden={!loading}
      className={`card pointer-events-none fixed top-3 left-1/2 z-50 flex -translate-x-1/2 items-center gap-2 px-3 py-1.5 text-sm shadow-sm transition-[visibility] ${loading ? "visible delay-200" : "invisible duration-0"}`}
    >
      <LoaderCircle aria-hidden className="size-4 motion-safe:animate-spin" />
      {t("Loading...")}
    </div>
  );
}
