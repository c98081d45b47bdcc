import { and, eq } from "drizzle-orm";
import { type App, transaction } from "~/platform/app.server";
import { recordEvent } from "~/platform/database/events.server";
import { requireRevision } from "~/platform/database/rows.server";
import type { Admin } from "~/platform/identity";
import { placeholderProblem } from "~/platform/language/compile.server";
import { LIMITS } from "~/platform/limits";
import { Refusal } from "~/platform/refusal";
import { readSettings } from "~/platform/settings.server";
import { firstCharacters, oneLine } from "~/platform/text/words";
import { wordings } from "~db/schema";
import { changeWords } from "./follow.server";
import { HOMES } from "./homes.server";
import { STANDARD_LABELS } from "./labels";
import { getWording, type Wording } from "./queries.server";
import type { WordingInput } from "./schema";

function storeOwn(app: App, { message, standard }: Wording, text: string): void {
  const { language } = readSettings(app);
  app.db
    .delete(wordings)
    .where(and(eq(wordings.language, language), eq(wordings.message, message)))
    .run();
  if (text !== standard) app.db.insert(wordings).values({ language, message, text }).run();
}

/** A text that another screen holds too has to fit its field there. */
function lengthProblem(message: string, text: string): string | undefined {
  const most = STANDARD_LABELS.includes(message) ? LIMITS.menuLabelLength : HOMES.get(message)?.most;
  return most && text.length > most ? `Your wording must be at most ${most} characters` : undefined;
}

/** Returns whether the site now has the standard text. */
export function reword(app: App, admin: Admin, id: number, input: WordingInput): boolean {
  return transaction(app, () => {
    const wording = getWording(app, admin, id);
    const { message, standard } = wording;
    const stored = { text: wording.text, revision: wording.revision };
    requireRevision(stored, input.revision, "text");
    const home = HOMES.get(message);
    const typed = home && home.most > LIMITS.lineLength ? input.text : oneLine(input.text);
    const text = input.intent === "standard" || !typed ? standard : typed;
    const problem = lengthProblem(message, text) ?? placeholderProblem(message, text);
    if (problem) throw new Refusal("invalid", problem, { field: "text" });

    if (home) home.write(app, text, standard);
    else changeWords(app, () => storeOwn(app, wording, text));
    if (text !== wording.text)
      recordEvent(app, admin, `changed the wording of “${firstCharacters(standard, 80)}”`);
    return text === standard;
  });
}
