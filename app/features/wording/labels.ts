import { msg } from "~/platform/language/phrase";

/** The site's own pages, as a menu names them. */
export const OWN_PLACES = {
  "/": msg("Home"),
  "/about": msg("About"),
  "/about#team": msg("Team"),
  "/services": msg("Services"),
  "/case-studies": msg("Case Studies"),
  "/blog": msg("Blog"),
  "/contact": msg("Contact"),
  "/newsletter": msg("Newsletter"),
  "/client/login": msg("Client Login"),
};

/** A stored link with one of these labels follows the site's language and wording. */
export const STANDARD_LABELS: string[] = [...Object.values(OWN_PLACES), msg("Get Started")];
