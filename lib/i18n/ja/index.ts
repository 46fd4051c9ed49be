export * from "./explain.ts";
export * from "./library.ts";
export * from "./play.ts";
export * from "./problems.ts";
export { home, shell } from "./shell.ts";
export * from "./help.ts";
export * from "./editing.ts";
export * from "./stages.ts";
export * from "./naming.ts";
