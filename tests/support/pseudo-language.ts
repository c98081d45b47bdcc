import { storeCompanyTexts } from "~/features/company/texts.server";
import { allMessages } from "~/platform/language/catalogues.server";
import { placeholdersIn } from "~/platform/language/compile.server";
import { englishOf } from "~/platform/language/phrase";
import { writeSettings } from "~/platform/settings.server";
import { wordings } from "~db/schema";

// A site in which no Latin letter is left: each message is a numbered Greek word, and all content is Greek.

const IDS = [...allMessages().keys()];

export function speakPseudoLanguage(app) {
  writeSettings(app, { language: "el", locale: "el-GR" });
  const rows = IDS.map((message, number) => {
    const placeholders = [...placeholdersIn(englishOf(message)).keys()].map((name) => ` {${name}}`);
    return { language: "el", message, text: `Ψ${number}ψ${placeholders.join("")}` };
  });
  app.db.insert(wordings).values(rows).run();
}

/** The messages that a text in the pseudo-language is made of. */
export const messagesIn = (text) => [...text.matchAll(/Ψ(\d+)ψ/g)].map(([, number]) => IDS[number]);

const CONTENT = {
  clients: "first_name last_name company",
  milestones: "title",
  project_files: "name author",
  project_updates: "body author",
  projects: "title service_type description",
  project_requests: "title details file_name answer author",
  project_references: "name unnamed_as quote role author",
  proposals: "accepted_by title firm prepared_for phases content",
  company_stats: "suffix label prefix",
  company_texts: "content",
  company_values: "title content",
  service_items: "title description",
  services: "title short_description overview",
  team_members: "name role bio expertise",
  pages: "title description content search_description",
  posts: "title excerpt author tags content search_description",
  documents: "title",
  case_studies: "title description client figures content",
  proofs: "client quote person role",
  admins: "name",
};

/** Leaves tags, entities, the addresses of links and JSON's escapes as they are. */
const inGreek = (text) =>
  text?.replace(/<[^>]*>|&\w+;|\]\([^)]*\)|\\.|([a-z]+)/gi, (kept, word) =>
    word ? "λ".repeat(word.length) : kept,
  );

export function turnContentGreek(app) {
  const sqlite = app.db.$client;
  sqlite.function("in_greek", (text) => inGreek(text) ?? null);
  for (const [table, columns] of Object.entries(CONTENT))
    sqlite.exec(`UPDATE ${table} SET ${columns.split(" ").map((name) => `${name} = in_greek(${name})`)}`);
  sqlite.exec("UPDATE proposals SET locale = 'el-GR'");
  storeCompanyTexts(app, { company_name: "λλλ" });
  const menu = ["/", "/about", "/services", "/blog", "/contact"].map((to) => ({ to, label: "λλλ" }));
  writeSettings(app, { menu, mainButton: menu.at(-1) });
}

const THE_SAME_IN_ANY_LANGUAGE =
  /\S+@\S+|https?:\/\/\S+|\b[0-9a-f]{64}\b|\b(PDF|LinkedIn|YouTube|UTC|html)\b/g;

/** Whatever is still in Latin letters. */
export const untranslatedIn = (text) =>
  text.replace(THE_SAME_IN_ANY_LANGUAGE, "").match(/[a-z][a-z ,.'’-]*[a-z]/gi) ?? [];
