/** One word of a command that the owner is to paste into a shell. */
export function forShell(text: string): string {
  return /^[\w./:-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
