import { useLocation } from "@remix-run/react";
import type { ReactNode } from "react";
import { SelectField, TextAreaField, TextField } from "~/components/form/fields";
import { ServerForm, SubmitButton, useServerForm } from "~/components/form/form";
import { useWords } from "~/components/words";
import type { ProjectReference } from "~/features/references/queries.server";
import type { ReferenceChoices } from "~/features/references/schema";

type Props = { reference: ProjectReference; choices: ReferenceChoices; author: string; isPreview: boolean };

type Values = Record<"named" | "quote" | "role" | "reason", string>;

export function ReferenceForm({ reference, choices, author, isPreview }: Props): ReactNode {
  const t = useWords();
  const { status, name, unnamedAs, revision } = reference;
  const { pathname } = useLocation();
  const [form, fields] = useServerForm<Values>({
    id: "reference",
    defaultValue: { ...choices, named: String(choices.named ?? "") },
  });
  const typed = form.reply?.result.initialValue;
  if (status !== "asked" && status !== "approved" && !typed) return null;
  // Someone who answered second is told so, and keeps their words.
  const isAnswer = status === "asked" || (typed && typed.decision !== "withdraw");
  return (
    <section id="answer" className="wrap py-16">
      <fieldset disabled={isPreview} className="card mx-auto max-w-2xl min-w-0 p-5 sm:p-10">
        <h2 className="title-3 mb-5">{isAnswer ? t("Your answer") : t("Changed your mind?")}</h2>
        <ServerForm form={form} action={pathname}>
          <input type="hidden" name="seen" value={revision} />
          {isAnswer ? (
            <>
              <SelectField
                field={fields.named}
                label={t("May we name you?")}
                options={[
                  { value: "", label: t("Please choose") },
                  { value: "true", label: t("Yes, as {name}", { name }) },
                  { value: "false", label: t("No, say “{description}”", { description: unnamedAs }) },
                ]}
                hint={t("If you are named, your quote is signed {name}.", { name: author })}
              />
              <TextAreaField
                field={fields.quote}
                label={t("Your quote")}
                hint={t("Optional. It may also be shown elsewhere on our website.")}
                maxLength={600}
              />
              <TextField field={fields.role} label={t("Your role")} hint={t("Shown under the quote.")} />
              <TextAreaField
                field={fields.reason}
                label={t("Comment")}
                hint={t("Only we read this.")}
                rows={2}
              />
              <div className="flex flex-wrap gap-3">
                <button type="submit" className="button">
                  {t("Preview")}
                </button>
                <SubmitButton name="decision" value="approve">
                  {t("Approve")}
                </SubmitButton>
                <SubmitButton name="decision" value="decline" className="button">
                  {t("Decline")}
                </SubmitButton>
              </div>
            </>
          ) : (
            <>
              <p>{t("Withdrawing takes the page and your quote off our website at once.")}</p>
              <SubmitButton
                name="decision"
                value="withdraw"
                className="button button-danger justify-self-start"
              >
                {t("Withdraw Approval")}
              </SubmitButton>
            </>
          )}
        </ServerForm>
      </fieldset>
    </section>
  );
}
