import { count } from "./count.ts";

export const help = {
  hint: (n: number, of: number): string => `Hint ${n} of ${of}`,
  diagram: "Circuit diagram",
  aboutSizes: "The size depends on your parts and where their pins are, so you may need a little more room.",
  coil: "coil",
  dock: "Keep it by the board",
  showMe: "Show me",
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
