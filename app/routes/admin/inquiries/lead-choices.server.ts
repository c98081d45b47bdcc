import { ownerOptions } from "~/features/inquiries/queries.server";
import { listPublicServices } from "~/features/services/public.server";
import type { App } from "~/platform/app.server";
import type { LeadChoices } from "./lead-fields";

/** `interest` is the lead's own, which may be no service's and must survive a save. */
export function leadChoices(app: App, interest = ""): LeadChoices {
  const services = listPublicServices(app).map(({ key, title }) => ({ value: key, label: title }));
  const isListed = !interest || services.some(({ value }) => value === interest);
  return {
    owners: ownerOptions(app),
    interests: isListed ? services : [...services, { value: interest, label: interest }],
  };
}
