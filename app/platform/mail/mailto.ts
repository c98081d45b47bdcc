/** Escaped, because "?" and "&" are allowed in an address and would otherwise add recipients. */
export function mailtoUrl(address: string, subject?: string): string {
  const query = subject ? `?subject=${encodeURIComponent(subject)}` : "";
  return `mailto:${encodeURIComponent(address).replace("%40", "@")}${query}`;
}
