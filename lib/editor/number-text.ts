/** A byte as a player types it: 42, -3, 0x2a or 0b101010, in full-width characters too. */
export function parseByte(typed: string): number | undefined {
  const spelt = typed.normalize("NFKC").trim().replace(/^[−ー]/, "-").replace(/(?<=\w)[_ ](?=\w)/g, "");
  const value = /^([-+]?\d+|0x[\da-f]+|0b[01]+)$/i.test(spelt) ? Number(spelt) : NaN;
  return value >= -128 && value <= 255 ? value & 0xff : undefined;
}
