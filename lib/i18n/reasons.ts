// The sentences that explain a verdict, for the page and the command line alike.
import { decode } from "../computer/instruction-set.ts";
import { nameOfNets } from "../inspect/probe.ts";
import { makeNumber, type Notation } from "../inspect/number-text.ts";
import type { Circuit } from "../game/circuit.ts";
import type { Cause } from "../game/explain/cause.ts";
import type { Driver } from "../game/explain/drivers.ts";
import { namesAlong, type Place } from "../game/explain/places.ts";
import type { Suspect } from "../game/explain/suspects.ts";
import { readField } from "../game/pins.ts";
import type { Specification } from "../game/stage.ts";
import { sentenceFor } from "./describe.ts";
import type { Text } from "./text.ts";

/** What it takes to put a failure on one board into words. */
export interface ExplanationContext {
  text: Text;
  spec: Specification;
  circuit: Circuit;
  notation: Notation;
  /** The input that holds an instruction, if the stage has one. */
  instructionPin?: string;
}

export function describePlace({ text, circuit }: ExplanationContext, place: Place): string {
  return text.explain.place(place.rect.x, place.rect.y, namesAlong(circuit, place.trail));
}

export function describeDriver(context: ExplanationContext, driver: Driver): string {
  return context.text.explain.drivers[driver.kind](describePlace(context, driver.place), driver.pin);
}

export function describeCause(context: ExplanationContext, cause: Cause): string[] {
  const t = context.text.explain;
  if (cause.fault === "short") {
    const advice = cause.low.kind === "pin" ? t.shortedPin : t.shortedRelay;
    const [high, low] = [cause.high, cause.low].map((driver) => describeDriver(context, driver));
    return [t.short(high, low, nameOfNets(context.circuit, cause.nets)), advice];
  }
  if (cause.fault === "oscillation") {
    const [first] = cause.places;
    return [
      ...first ? [t.loop(cause.places.length, describePlace(context, first))] : [],
      ...t.loops[cause.kind],
    ];
  }
  const outputs = cause.outputs.map(({ field, expected, actual, isUndriven }) => {
    const [wanted, got] = [expected, actual].map((value) => makeNumber(value, field.width, context.notation));
    if (field.width === 1 && isUndriven) return t.undrivenOutput(field.name);
    const lanes = field.width === 1
      ? []
      : [7, 6, 5, 4, 3, 2, 1, 0].filter((lane) => (expected ^ actual) >> lane & 1);
    return t.wrongOutput(field.name, wanted, got, lanes);
  });
  return [...outputs, ...cause.mistiming ? [t.mistimings[cause.mistiming]] : []];
}

export function describeSlip({ text, circuit }: ExplanationContext, slip: Suspect): string {
  const sentence = sentenceFor(text.explain.slips, slip) +
    (slip.code === "undriven-output" ? "" : text.atCell(slip.at.x, slip.at.y));
  return slip.trail.length ? text.explain.insidePart(namesAlong(circuit, slip.trail), sentence) : sentence;
}

export function describeInstruction(
  { text, spec, instructionPin }: ExplanationContext,
  inputs: number,
): string | undefined {
  return instructionPin && text.explain.instruction(decode(spec.inputs.unpack(inputs)[instructionPin]));
}

/** Some inputs and their values: those in `mask`, or all of them. */
export function describeInputs({ spec, notation }: ExplanationContext, inputs: number, mask = -1): string {
  return spec.inputs.fields.filter((field) => field.mask & mask)
    .map((field) => `${field.name} = ${makeNumber(readField(field, inputs), field.width, notation)}`).join(
      ", ",
    );
}

/** One step of a run, by what it changes. */
export function describeStep(context: ExplanationContext, steps: readonly number[], index: number): string {
  const { spec, text: { explain: t } } = context;
  const inputs = steps[index], changed = inputs ^ (steps[index - 1] ?? 0);
  const isClock = index > 0 && changed === spec.clock, rises = isClock && (inputs & spec.clock) !== 0;
  const values = describeInputs(context, inputs, changed);
  const action = index === 0 ? t.powerOn(values) : rises ? t.clockRises : isClock ? t.clockFalls : values;
  const instructionChanged = changed & spec.inputs.mask(context.instructionPin ?? "");
  const instruction = (rises || instructionChanged) && describeInstruction(context, inputs);
  return instruction ? t.withInstruction(action, instruction) : action;
}

/** A failure with no memory in it is told as one input, and any other as its steps. */
export const isOneInput = (spec: Specification, steps: readonly number[]): boolean =>
  spec.behaviour.kind === "memoryless" && steps.length <= 2;
