export const pins = {
  makePuzzle: "Turn this circuit into a stage",
  name: "Name of the pin",
  newName: "New pin",
  kind: "Kind of pin",
  kinds: { in1: "Input", in8: "Input bus", out1: "Output", out8: "Output bus" },
  add: "Add the pin",
  remove: (pin: string): string => `Remove the pin ${pin}`,
};
