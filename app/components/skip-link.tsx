import type { ReactNode } from "react";
import { useWords } from "./words";

export function SkipLink(): ReactNode {
  const t = useWords();
  return (
    <a href="#main" className="button button-primary fixed top-3 left-3 z-50 not-focus:sr-only">
      {t("Skip to content")}
    </a>
  );
}
