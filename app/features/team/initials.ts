/** What stands in for a missing photo. */
export function initials(name: string): string {
  // Letters after a comma, as in "Ann Lee, PhD", are no part of the name.
  const letters =
    name
      .split(",")[0]
      ?.split(/\s+/)
      .flatMap((word) => word.match(/\p{L}/u) ?? []) ?? [];
  return [letters.shift(), letters.pop()].join("").toUpperCase();
}
