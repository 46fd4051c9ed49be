export const naming = {
  namePart: "Name this part",
  nameWire: "Name this wire",
};

export const palette = {
  otherParts: "Other parts",
  variants: (n: number, part: string): string => `Show ${n} more like ${part}`,
  fewer: "Fold these away",
};
