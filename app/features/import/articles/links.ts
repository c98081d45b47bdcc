import { RESERVED_SLUGS } from "~/features/articles/reserved-slugs";
import { spellingsOf } from "~/features/redirects/old-spellings";
import { redirectKey } from "~/features/redirects/redirects.server";

/** Brings the addresses in one old post up to date. */
export type Links = {
  link(href: string): string;
  /** Empty when there is no image to be had at that address. */
  image(src: string): string;
  /** Whether an address, as `link` returned it, still leads to the old site. */
  isLeftBehind(url: string): boolean;
  /** Whether it leads to one of the old site's uploads, which may lie on another host. */
  isUpload(url: string): boolean;
};

/** Stands for the old site when the file does not say where it was. */
const UNKNOWN_SITE = "https://old.invalid";

const UPLOAD_FOLDER = /\/(wp-content\/uploads|content\/(files|media))\//;
/** Where the hosted WordPress, Ghost and Squarespace keep their customers' files. */
const FILE_HOST = /(\.files\.wordpress\.com|^storage\.ghost\.io|^static\d*\.squarespace\.com)$/;

const hostOf = (url: URL): string => url.host.replace(/^www\./, "");

export type OldAddresses = {
  /** The full form of one of an entry's `oldUrls`. */
  resolve(written: string): URL | undefined;
  /** `moved` gives the new path for a `redirectKey`. */
  linksFrom(permalink: string | undefined, moved: Map<string, string>): Links;
};

function parse(written: string, base: string | URL): URL | undefined {
  return URL.canParse(written, base.toString()) ? new URL(written, base) : undefined;
}

function written(url: URL): string {
  return url.origin === UNKNOWN_SITE ? url.href.slice(UNKNOWN_SITE.length) : url.href;
}

/** `siteUrls` are the old site's own; `permalinks` may show that it also had another name. */
export function oldAddresses(siteUrls: string[], permalinks: string[]): OldAddresses {
  const root = `${(siteUrls[0] ?? UNKNOWN_SITE).replace(/\/+$/, "")}/`;
  const resolve = (address: string): URL | undefined => parse(address, root);
  const hosts = new Set(
    [root, ...siteUrls, ...permalinks].flatMap((address) => resolve(address) ?? []).map(hostOf),
  );

  function isUpload(address: string): boolean {
    const url = resolve(address);
    if (!url) return false;
    const isOwn = [...hosts].some((own) => `.${url.host}`.endsWith(`.${own}`));
    return isOwn ? UPLOAD_FOLDER.test(url.pathname) : FILE_HOST.test(url.host);
  }

  function linksFrom(permalink: string | undefined, moved: Map<string, string>): Links {
    const base = resolve(permalink ?? "") ?? root;
    return {
      link(href) {
        const url = href.startsWith("#") ? undefined : parse(href, base);
        if (!url || !/^https?:$/.test(url.protocol)) return href;
        if (!hosts.has(hostOf(url))) return url.href;
        const key = redirectKey(url.href);
        const path = [key, redirectKey(url.pathname)]
          .flatMap(spellingsOf)
          .map((one) => moved.get(one))
          .find(Boolean);
        if (path) return path + url.hash;
        if (key === redirectKey(root)) return "/";
        // The old site's /contact is best taken to mean the new one's.
        return RESERVED_SLUGS.has(key.slice(1)) ? key : written(url);
      },
      image(src) {
        const url = src.trim() ? parse(src, base) : undefined;
        return url && /^https?:$/.test(url.protocol) ? written(url) : "";
      },
      isLeftBehind: (address) => URL.canParse(address) && hosts.has(hostOf(new URL(address))),
      isUpload,
    };
  }

  return { resolve, linksFrom };
}
