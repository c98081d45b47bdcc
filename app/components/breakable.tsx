import { Fragment, type ReactNode } from "react";

/** Lets an email address wrap before its @ and its dots, rather than in the middle of a word. */
export function Breakable({ text }: { text: string }): ReactNode {
  return text.split(/(?=[@.]\w)/).map((part, position) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: parts repeat, and hold no state
    <Fragment key={position}>
      {position > 0 && <wbr />}
      {part}
    </Fragment>
  ));
}
