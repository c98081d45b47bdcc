import type { ReactNode } from "react";
import { BackLink } from "~/components/public/parts";
import { useWords } from "~/components/words";
import { AREAS, type Role } from "~/platform/identity";

export function BackToLogin({ area }: { area: Role }): ReactNode {
  const t = useWords();
  return (
    <BackLink to={AREAS[area].login} className="mt-6">
      {t("Back to login")}
    </BackLink>
  );
}
