export const help = {
  hint: (n: number, of: number): string => `Hint ${n} of ${of}`,
  diagram: "Circuit diagram",
  coil: "coil",
  showMe: "Show me",
};
