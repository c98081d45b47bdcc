import { index, integer, primaryKey, real, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { column, photoColumns } from "./columns";
import { SERVICE_LISTS } from "./statuses";

export const companyTexts = sqliteTable("company_texts", {
  key: text().primaryKey(),
  content: text().notNull(),
  sample: column.flag(),
});

/** The owner's own words for a message of app/locales. Each language keeps its own. */
export const wordings = sqliteTable(
  "wordings",
  { language: text().notNull(), message: text().notNull(), text: text().notNull() },
  (table) => [primaryKey({ columns: [table.language, table.message] })],
);

export const companyValues = sqliteTable("company_values", {
  id: column.id(),
  key: text().notNull().unique(),
  title: text().notNull(),
  content: text().notNull(),
  position: column.position(),
});

export const companyStats = sqliteTable("company_stats", {
  id: column.id(),
  value: real().notNull(),
  suffix: column.optionalText(),
  label: text().notNull(),
  position: column.position(),
  sample: column.flag(),
  prefix: column.optionalText(),
  /** How many were typed, so that 5.0 is shown as 5.0. */
  decimals: integer().notNull().default(0),
});

export const teamMembers = sqliteTable("team_members", {
  id: column.id(),
  name: text().notNull(),
  role: text().notNull(),
  bio: column.optionalText(),
  expertise: column.textList(),
  imageUrl: text(),
  email: column.optionalText(),
  linkedinUrl: column.optionalText(),
  bookingUrl: column.optionalText(),
  sortOrder: column.position(),
  active: column.flag(true),
  sample: column.flag(),
  revision: column.revision(),
});

export const services = sqliteTable("services", {
  id: column.id(),
  /** What the contact form sends. Unlike the slug it never changes, so old inquiries still match. */
  key: text().notNull().unique(),
  slug: text().notNull().unique(),
  title: text().notNull(),
  icon: column.optionalText(),
  shortDescription: column.optionalText(),
  overview: column.optionalText(),
  position: column.position(),
  revision: column.revision(),
  ...photoColumns(),
});

/** The entries of a service's five ordered lists. Lists of bare phrases leave `description` empty. */
export const serviceItems = sqliteTable(
  "service_items",
  {
    id: column.id(),
    serviceId: integer()
      .notNull()
      .references(() => services.id, { onDelete: "cascade" }),
    list: text({ enum: SERVICE_LISTS }).notNull(),
    position: column.position(),
    title: text().notNull(),
    description: column.optionalText(),
  },
  (table) => [index("service_items_service").on(table.serviceId, table.position)],
);
