/** What a post or page can say that it is written in. Intl cannot list its languages. */
export const ARTICLE_LANGUAGES: string[] =
  `ar bg ca cs cy da de el en es et fa fi fr ga he hi hr hu id is it ja ko lt lv ms nb nl pl pt ro ru sk sl sr sv
  sw th tr uk ur vi zh`.split(/\s+/);
