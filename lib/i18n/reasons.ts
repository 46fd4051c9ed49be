// The sentences that explain a verdict, for the page and the command line alike.
import { decode } from "../computer/instruction-set.ts";
import { makeNumber, type Notation } from "../inspect/number-text.ts";
import type { Circuit } from "../game/circuit.ts";
import type { Driver } from "../game/explain/drivers.ts";
import { namesAlong, type Place } from "../game/explain/places.ts";
import { readField } from "../game/pins.ts";
import type { Specification } from "../game/stage.ts";
import type { Language } from "./language.ts";
import type { Text } from "./text.ts";

/** What it takes to put a failure on one board into words. */
export interface ExplanationContext {
  text: Text;
  language: Language;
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
