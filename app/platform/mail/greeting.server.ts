import type { Translator } from "../language/translator";
import { fullName } from "../text/words";

type Named = { firstName: string; lastName: string };

/** The value of `{name}` where a person is addressed. Only English does that by the first name in formal mail. */
export function nameFor(t: Translator, person: Named): string {
  return t.tag.startsWith("en") ? person.firstName : fullName(person);
}

export function greeting(t: Translator, person: Named): string {
  return t("Hello {name},", { name: nameFor(t, person) });
}
