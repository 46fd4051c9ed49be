// What finds the cause of a failure. A page loads it once something has been built.
export { causeAtRest, causeOf } from "./cause.ts";
export { isUnfinished, suspectsOf } from "./suspects.ts";
