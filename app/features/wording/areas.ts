/** Where a message is seen, by the files that it is written in. The first that fits any of them names it. */
export const AREAS = {
  Pages:
    /routes\/site\/(?!blog|proposal|contact|downloads|frame\/boundary)|features\/(site|company|case-studies|proof)\/|call-to-action|wording\/labels/,
  Blog: /\/blog\//,
  Forms: /site\/(contact|downloads)|(inquiries|documents)\/(messages|schema)|blocks\/|platform\/input\//,
  Newsletter: /routes\/newsletter|newsletter-form|newsletter\/(messages|consent|links)/,
  Proposals: /site\/proposal|proposals\/(messages|schema|record|draft)|conversion/,
  "Sign-in": /routes\/auth|accounts\/(?!password-reset)|http\/sign-in/,
  Email:
    /(mail|campaigns\/drafts|bursts|members|payments|thanks|timeline|invitations|requests|sending|password-reset)\.server|greeting|proposals\/answer|references\/ask/,
  Portal: /portal|features\/(projects|requests|references)|ask-reference|routes\/download/,
  "Errors and notices": /./,
};

export type Area = keyof typeof AREAS;

export const AREA_NAMES = Object.keys(AREAS) as Area[];

export function areaOf(sources: string[]): Area {
  return AREA_NAMES.find((area) => sources.some((file) => AREAS[area].test(file))) ?? "Errors and notices";
}
