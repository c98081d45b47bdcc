import { Link, useActionData } from "@remix-run/react";
import { FileQuestion } from "lucide-react";
import type { ReactNode } from "react";
import { doesNotExist } from "~/platform/text/words";
import { EmptyState, ScreenHeader } from "../screen";

type Props = { gone: boolean; noun: string; list: string; children: ReactNode };

/**
 * An editor's loader must not throw for a record that is gone: without scripts it also runs after a
 * refused save, and an error page would take the place of the writer's text.
 */
export function UnlessGone({ gone, noun, list, children }: Props): ReactNode {
  const refusedSave = useActionData() !== undefined;
  if (!gone || refusedSave) return children;
  return (
    <>
      <ScreenHeader title="Page Not Found" />
      <EmptyState icon={FileQuestion} title="Nothing here" text={doesNotExist(noun)}>
        <div className="flex flex-wrap justify-center gap-2">
          <Link to={list} className="button">
            Back to the List
          </Link>
          <Link to={`/admin/trash?${new URLSearchParams({ kind: noun })}`} className="button">
            Look in the Trash
          </Link>
        </div>
      </EmptyState>
    </>
  );
}
