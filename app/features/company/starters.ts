import { msg } from "~/platform/language/phrase";
import type { CompanyTexts } from "./text-keys";

// Starters outlive the sample, so they state no fact that could be false of the firm that keeps them.

export const TEXTS = {
  hero_tagline: msg("Clear thinking for the decisions that matter."),
  hero_subtitle: msg(
    "We help owners and leadership teams choose a direction, test it against the evidence, and see it through.",
  ),
  services_title: msg("Our Expertise"),
  newsletter_title: msg("Stay Updated"),
  newsletter_description: msg(
    "An occasional letter on running a growing company: one idea, worked through, that you can use the same week.",
  ),
  mission_statement: msg(
    "To help leaders make their hardest decisions well, and to leave every team better able to make the next one without us.",
  ),
  vision_statement: msg(
    "A world in which a company of any size can get honest, practical advice from people who stay to see it work.",
  ),
  company_story: msg(
    "Our work starts from a simple belief: advice is worth only what it changes. A report that nobody acts on has failed, however good the analysis.\n\nSo we begin by listening, to the people in the boardroom and to those who answer the phones. We say what we find in plain words, including when it is unwelcome, and we work out the plan with the people who will have to carry it.\n\nWe count an engagement a success when the client no longer needs us for that kind of problem, and thinks of us first for the next.",
  ),
  services_intro: msg("Few problems keep to one discipline. Start with the one that sounds most like yours."),
  blog_title: msg("Notes from the work"),
  contact_intro: msg(
    "Tell us what you are working on, and what would make it go well. A few lines are enough.",
  ),
  contact_privacy: msg("Our [privacy policy](/privacy) says what happens to your details."),
  cta_title: msg("Tell us what you are trying to decide."),
  cta_text: msg(
    "A few lines are enough. We will tell you plainly whether we can help, and how we would begin.",
  ),
};

export const VALUES = [
  {
    title: msg("Innovation"),
    content: msg("Try the new idea on a small scale first, and keep it only if it beats the old one."),
  },
  {
    title: msg("Sustainability"),
    content: msg(
      "Favor the choice that will still look wise in ten years, for the business and for its neighbors.",
    ),
  },
  {
    title: msg("Excellence"),
    content: msg("Check the numbers twice, and rewrite the page until it cannot be misread."),
  },
  {
    title: msg("Collaboration"),
    content: msg("Work at the client’s table. People carry out the plans that they helped to make."),
  },
  {
    title: msg("Integrity"),
    content: msg("Say what the evidence shows, and turn down work that someone else would do better."),
  },
  {
    title: msg("Impact"),
    content: msg(
      "Agree at the start on what should be different, and go back afterwards to see whether it is.",
    ),
  },
];

/** Shown in place of a blank text. Any other blank text is left out of the page. */
export const FALLBACK_TEXTS: Partial<CompanyTexts> = {
  company_name: msg("Your Firm"),
  services_title: TEXTS.services_title,
  newsletter_title: TEXTS.newsletter_title,
  office_hours: msg("Monday - Friday, 9:00 AM - 6:00 PM"),
  blog_title: msg("Articles"),
  cta_title: msg("Get in touch"),
};
