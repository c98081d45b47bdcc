/** Intl cannot list its locales, so these are the ones on offer. */
export const LOCALES: string[] =
  `ar-AE bg-BG cs-CZ da-DK de-AT de-CH de-DE el-GR en-AU en-CA en-GB en-IE en-IN en-KE en-NG en-NZ
  en-PH en-SG en-US en-ZA es-AR es-CL es-CO es-ES es-MX et-EE fi-FI fr-BE fr-CA fr-CH fr-FR he-IL hi-IN hr-HR
  hu-HU id-ID is-IS it-IT ja-JP ko-KR lt-LT lv-LV ms-MY nb-NO nl-BE nl-NL pl-PL pt-BR pt-PT ro-RO ru-RU sk-SK
  sl-SI sr-RS sv-SE th-TH tr-TR uk-UA vi-VN zh-CN zh-HK zh-TW`.split(/\s+/);

export function isLocale(code: string): boolean {
  return LOCALES.includes(code);
}

/** The locale that goes with a new language: that of the same country if there is one, else of the language's own. */
export function localeFor(language: string, present: string): string {
  const regions = [new Intl.Locale(present).region, new Intl.Locale(language).maximize().region];
  return regions.map((region) => `${language}-${region}`).find(isLocale) ?? present;
}
