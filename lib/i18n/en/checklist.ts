export const checklist = {
  title: "One thing at a time",
  works: "Works",
  notYet: "Not yet",
  program: "Try this program. Press a line to run the board up to it.",
  examples: "Press a row to try it on the board.",
  hint: (n: number, of: number) => `Hint for this line (${n}/${of})`,
  piece: "This line's diagram",
  aboutPiece: "Only this line's piece is drawn. Parts that you placed for earlier lines are used again.",
  firstFailing: (title: string) => `Next to get working: ${title}`,
  allButVerdict: "Each line works by itself, but a longer test still fails. “Why?” shows where.",
};
