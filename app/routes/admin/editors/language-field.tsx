import { type ReactNode, useMemo } from "react";
import { type Field, SelectField } from "~/components/form/fields";
import { ARTICLE_LANGUAGES } from "~/features/articles/languages";
import { languageChoices } from "~/platform/language/choices";

export function LanguageField({ field }: { field: Field }): ReactNode {
  const languages = useMemo(() => languageChoices(ARTICLE_LANGUAGES), []);
  return (
    <SelectField
      field={field}
      label="Written in"
      options={[{ value: "", label: "The site’s language" }, ...languages]}
    />
  );
}
