import { count } from "./count.ts";

export const library = {
  about:
    "Your parts live in this browser only. Export them to keep a copy or to move to another device. To import, you can also drop or paste files here.",
  empty: "No parts yet. Pass a stage and register your board, and it appears here.",
  import: "Import",
  export: "Export everything",
  pasted: "What was pasted",
  notImported: "Nothing was imported.",
  remove: "Delete",
  confirmRemove: (part: string): string => `Delete “${part}”?`,
  removeWarning: "It will no longer count towards your best. A snapshot is taken first.",
  inUse: (part: string): string => `“${part}” is in use`,
  usedBy: "It can’t be deleted while these use it:",
};

export const importing = {
  title: "Import",
  restoreTitle: "Restore from a snapshot",
  promise: "This only adds. Nothing that you have now is replaced.",
  standings: {
    new: (n: number): string => `New: ${n}`,
    conflict: (n: number): string => `In conflict, so both are kept: ${n}`,
    identical: (n: number): string => `Already here: ${n}`,
  },
  whose: "Whose work is this?",
  own: "My own save",
  others: "Someone else’s designs, which won’t count as my best",
  confirm: "Add to my library",
  restore: "Restore",
  choose: "Nothing was added. Choose what to take; the parts inside it come too.",
  done: (parts: number, drafts: number, programs: number, packs: number): string =>
    `Imported ${count(parts, "part")}, ${count(drafts, "draft")}, ${count(programs, "program")} and ${
      count(packs, "stage pack")
    }.`,
  pack: (name: string): string => `The stage pack “${name}”`,
  program: (name: string): string => `The program “${name}”`,
};

export const storage = {
  title: "Storage",
  used: (percent: number): string => `Storage is about ${percent}% full`,
  snapshots: "Snapshots",
  aboutSnapshots:
    "Copies of all your work, kept in this browser. Restoring one brings back whatever you no longer have.",
  noSnapshots: "There are none yet.",
  occasions: {
    periodic: "Automatic",
    import: "Before an import",
    delete: "Before a delete",
    reset: "Before starting afresh",
    restore: "Before a restore",
  },
  contents: (parts: number, drafts: number): string => `${count(parts, "part")}, ${count(drafts, "draft")}`,
  reset: "Start afresh",
  aboutReset:
    "This deletes all your work in this browser. A snapshot is taken first, so you can change your mind.",
  confirmReset: "Delete everything",
  noSnapshotNoReset: "No snapshot could be taken, so nothing was deleted.",
  unreadable: (n: number): string =>
    `${
      count(n, "saved item")
    } can’t be read in full: damaged, or from a newer version of the game. Nothing will overwrite it, but it is not in your exports.`,
};

export const share = {
  title: (name: string): string => `Share “${name}”`,
  link: "Link",
  copy: "Copy the link",
  copied: "Copied",
  tooLong: "This is too large for a link. Send the file instead.",
  file: "Download the file",
  picture: (format: string): string => `${format} picture`,
};

export const view = {
  unreadable: "This link can’t be opened",
  add: "Add to my library",
  added: "Added. Go to the library",
  tryIt: "Try this stage",
};
