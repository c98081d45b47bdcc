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

export const BUTTON_LABEL = msg("Get Started");

/** What can stand in the menu without the owner's having typed it there. */
export const STANDARD_LABELS: string[] = [...Object.values(OWN_PLACES), BUTTON_LABEL];
