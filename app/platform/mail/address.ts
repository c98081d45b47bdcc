// Leaves out every character that a mail header would read as syntax, so one address is never two.
const ATOM = String.raw`[^\s\p{C}@<>()[\]\\,;:".]+`;
const LABEL = String.raw`[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}-]*[\p{L}\p{M}\p{N}])?`;
const ADDRESS = new RegExp(`^${ATOM}(?:\\.${ATOM})*@(?:${LABEL}\\.)+${LABEL}$`, "u");

export function isEmailAddress(text: string): boolean {
  return ADDRESS.test(text);
}

/** The address in `hello@example.com` or `Firm <hello@example.com>`, if the text is either. */
export function senderAddress(sender: string): string | undefined {
  const address = /^[^<>\p{Cc}]*<([^<>]+)>$/u.exec(sender.trim())?.[1] ?? sender.trim();
  return isEmailAddress(address) || /^[\w.+-]+@localhost$/.test(address) ? address : undefined;
}
