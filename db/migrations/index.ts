import tables from "./0000_tables.sql?raw";
import postSearch from "./0001_post_search.sql?raw";
import mailEvidence from "./0002_mail_evidence.sql?raw";
import actors from "./0003_actors.sql?raw";
import trash from "./0004_trash.sql?raw";
import versions from "./0005_versions.sql?raw";
import ownSite from "./0006_own_site.sql?raw";
import selling from "./0007_selling.sql?raw";
import portal from "./0008_portal.sql?raw";
import movingIn from "./0009_moving_in.sql?raw";
import language from "./0010_language.sql?raw";
import worstCases from "./0011_worst_cases.sql?raw";
import campaignRecipients from "./0012_campaign_recipients.sql?raw";

/** In order, and imported as text so that they travel inside the bundle. Never edit a released one. */
export const MIGRATIONS: readonly string[] = [
  tables,
  postSearch,
  mailEvidence,
  actors,
  trash,
  versions,
  ownSite,
  selling,
  portal,
  movingIn,
  language,
  worstCases,
  campaignRecipients,
];
