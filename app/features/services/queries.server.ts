import { eq, inArray } from "drizzle-orm";
import type { App } from "~/platform/app.server";
import { requireRows } from "~/platform/database/rows.server";
import type { Admin } from "~/platform/identity";
import { found } from "~/platform/refusal";
import { services } from "~db/schema";
import { listsOf, type ServiceLists } from "./public.server";

export type Service = typeof services.$inferSelect;

export type ServiceWithLists = Service & ServiceLists;

export function listServices(app: App, _admin: Admin): Service[] {
  return app.db.select().from(services).orderBy(services.position, services.id).all();
}

export function findService(app: App, _admin: Admin, id: number): ServiceWithLists | undefined {
  const service = app.db.select().from(services).where(eq(services.id, id)).get();
  return service && { ...service, ...listsOf(app, id) };
}

export function getService(app: App, admin: Admin, id: number): ServiceWithLists {
  return found(findService(app, admin, id), "service");
}

export function nameServices(app: App, _admin: Admin, ids: number[]): string[] {
  requireRows(app, services, ids);
  const rows = app.db.select().from(services).where(inArray(services.id, ids)).all();
  return rows.map(({ title, slug }) => `${title} (/services/${slug})`);
}
