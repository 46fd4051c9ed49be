import { count } from "./count.ts";

export const help = {
  aboutSizes: "The size depends on your parts and where their pins are, so you may need a little more room.",
  dock: "Keep it by the board",
  spoiler: "Spoiler ahead",
  spoilerWarning: "These are complete solutions, and you can’t unsee them. Your own draft stays as it is.",
  show: {
    par: (area: number): string => `Show the par board (${count(area, "cell")})`,
    record: (area: number): string => `Show the record board (${count(area, "cell")})`,
  },
  aboutBorrowing:
    "Or take the par board as a ready-made part without looking, and move on. It won’t count as your own result.",
  borrow: "Borrow the par part",
  borrowed: (part: string): string => `${part} is now among your parts.`,
  viewerTip: "Flip the inputs to try it. Double-click or double-tap a part to look inside.",
};

export const drafts = {
  about: "Each draft saves itself. Make another to try an idea without losing the board that works.",
  name: "Name of this draft",
  unnamed: "Unnamed draft",
  numbered: (n: number): string => `Draft ${n}`,
  open: "Open",
  isOpen: "In use",
  remove: "Delete this draft",
  blank: "New blank draft",
  duplicate: "Duplicate this one",
};
