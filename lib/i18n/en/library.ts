export const library = {
  storageFull: "This browser’s storage has no room for it.",
  partName: "Name of the part",
  openCopy: "Open a copy",
  draftOf: (stage: string, name?: string): string =>
    name ? `The draft “${name}” of ${stage}` : `A draft of ${stage}`,
};
