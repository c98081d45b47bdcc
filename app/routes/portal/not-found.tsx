import { msg } from "~/platform/language/phrase";
import { Refusal } from "~/platform/refusal";
import { viewerLoader } from "./viewer.server";

export const loader = viewerLoader(() => {
  throw new Refusal("not-found", msg("There is no such page in your portal."));
});

/** Never drawn, but without a component Remix would skip the layout and its error page. */
export default function NotFound(): null {
  return null;
}
