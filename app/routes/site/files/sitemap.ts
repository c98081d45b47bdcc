import { sitemapXml } from "~/features/seo/crawlers.server";
import { publicLoader } from "~/http/route.server";
import { inTurns } from "~/platform/time/turns.server";
import { publicFile } from "../answers.server";

export const loader = publicLoader(async ({ app }) =>
  publicFile("application/xml", await inTurns(sitemapXml(app))),
);
