import { count } from "./shell.ts";

export const library = {
  about: "Your parts live in this browser only. Export them to keep a copy or to move to another device.",
  empty: "No parts yet. Pass a stage and register your board, and it appears here.",
  import: "Import",
  export: "Export everything",
  imported: (parts: number, drafts: number, known: number): string =>
    `Imported ${count(parts, "part")} and ${count(drafts, "draft")}.` +
    (known ? ` ${count(known, "part")} in the file ${known === 1 ? "was" : "were"} here already.` : ""),
  notImported: (file: string, cause: string): string => `Nothing was imported from ${file}. ${cause}`,
  storageFull: "This browser’s storage has no room for it.",
  partName: "Name of the part",
  openCopy: "Open a copy",
  remove: "Delete",
  confirmRemove: (part: string): string => `Delete “${part}”?`,
  removeWarning: "It will no longer count towards your best.",
  inUse: (part: string): string => `“${part}” is in use`,
  usedBy: "It can’t be deleted while these use it:",
  draftOf: (stage: string, name?: string): string =>
    name ? `The draft “${name}” of ${stage}` : `A draft of ${stage}`,
};
