import { eq } from "drizzle-orm";
import type { App } from "~/platform/app.server";
import { prepared } from "~/platform/database/prepared.server";
import { serviceItems, services } from "~db/schema";
import { SERVICE_LISTS, type ServiceList } from "~db/schema/statuses";

export type ServiceSummary = Omit<typeof services.$inferSelect, "position" | "revision">;

export type ServiceEntry = Pick<typeof serviceItems.$inferSelect, "id" | "title" | "description">;

export type ServiceLists = Record<ServiceList, ServiceEntry[]>;

export type PublicService = ServiceSummary & ServiceLists;

const SUMMARY = {
  id: services.id,
  key: services.key,
  slug: services.slug,
  title: services.title,
  icon: services.icon,
  shortDescription: services.shortDescription,
  overview: services.overview,
  image: services.image,
  imageAlt: services.imageAlt,
  imageFocus: services.imageFocus,
};

const ENTRY = { id: serviceItems.id, title: serviceItems.title, description: serviceItems.description };

const SERVICE_ORDER = [services.position, services.id];
const ENTRY_ORDER = [serviceItems.position, serviceItems.id];

const servicesInOrder = prepared((db) =>
  db
    .select(SUMMARY)
    .from(services)
    .orderBy(...SERVICE_ORDER),
);

export function listPublicServices(app: App): ServiceSummary[] {
  return servicesInOrder(app).all();
}

export function listsOf(app: App, serviceId: number): ServiceLists {
  const rows = app.db
    .select({ list: serviceItems.list, entry: ENTRY })
    .from(serviceItems)
    .where(eq(serviceItems.serviceId, serviceId))
    .orderBy(...ENTRY_ORDER)
    .all();
  const lists = SERVICE_LISTS.map((list) => [
    list,
    rows.filter((row) => row.list === list).map((row) => row.entry),
  ]);
  return Object.fromEntries(lists);
}

export function getPublicService(app: App, slug: string): PublicService | undefined {
  const service = app.db.select(SUMMARY).from(services).where(eq(services.slug, slug)).get();
  return service && { ...service, ...listsOf(app, service.id) };
}

/** The services as a select offers them, by id. */
export function serviceOptions(app: App): { value: string; label: string }[] {
  return listPublicServices(app).map(({ id, title }) => ({ value: String(id), label: title }));
}
