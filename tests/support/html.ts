import { cleanArticleInSteps } from "~/platform/text/clean-article.server";
import { atOnce } from "~/platform/time/turns.server";

/** What is stored of a writer's text. */
export const articleHtml = (written) => atOnce(cleanArticleInSteps(written)).html;
