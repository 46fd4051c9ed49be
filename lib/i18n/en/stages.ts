export const chapters = {
  gates: "Gates",
  arithmetic: "Arithmetic and switching",
  alu: "ALU",
  memory: "Memory",
  cpu: "CPU",
  tricks: "Tricks",
};

export const workbench = {
  task: "A free board with no tests. Add your own pins, build anything, and register it as a part.",
  why:
    "It suits pieces that no stage asks for, such as one bit of an ALU. They cost their area like any other part.",
};
