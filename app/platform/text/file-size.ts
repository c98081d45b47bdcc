import { msg, type Phrase, phrase } from "../language/phrase";

const UNITS = [msg("bytes"), msg("KB"), msg("MB"), msg("GB"), msg("TB")];

function scaled(bytes: number): { amount: number; unit: string } {
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), UNITS.length - 1);
  const exact = bytes / 1024 ** power;
  return { amount: Number(exact.toFixed(exact < 10 ? 1 : 0)), unit: UNITS[power] ?? "" };
}

/** "812 bytes", "4.2 MB", "120 GB". */
export function fileSize(bytes: number): string {
  const { amount, unit } = scaled(bytes);
  return `${amount.toLocaleString("en-US")} ${unit}`;
}

export function sizePhrase(bytes: number): Phrase {
  const { amount, unit } = scaled(bytes);
  return phrase("{amount, number} {unit}", { amount, unit: { id: unit } });
}
