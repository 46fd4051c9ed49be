import { MAX_SIDE } from "../lib/game/limits.ts";
import type { Size } from "../lib/game/model.ts";
import { pins, type Values } from "../lib/game/pins.ts";
import type { Behaviour, Script, Stage } from "../lib/game/stage.ts";
import type { Figures } from "../lib/game/medals.ts";
import type { Pack, PackStage } from "../lib/packs/pack.ts";
import type { Idea } from "./ideas.ts";

/** A stage as the game plays it. Its words are apart, in text.ts. */
export interface GameStage extends Stage, Figures {
  /** The same in every language, and the start of its parts' default names. */
  name: string;
  /** The size of a new draft: roomy enough for a first attempt. */
  startSize: Size;
  /** For a stage of a pack. */
  source?: { definition: PackStage; pack: Pack };
  /** The input that holds an instruction, so that steps can be told in words. */
  instructionPin?: string;
  /** The ideas that it is the first to need, which are shown beside its task. */
  ideas?: Idea[];
}

interface Definition extends Pick<GameStage, "id" | "name" | "instructionPin" | "ideas"> {
  inputs: string;
  outputs: string;
  behaviour: Behaviour;
  startSize: [width: number, height: number];
  maxSide?: number;
  figures: Required<Figures>;
}

export type OurStage = GameStage & Required<Figures>;

export function defineStage({ figures, ...definition }: Definition): OurStage {
  const inputs = pins(definition.inputs), outputs = pins(definition.outputs);
  const hasBus = [...inputs, ...outputs].some((pin) => pin.width === 8);
  const [width, height] = definition.startSize;
  const maxSide = definition.maxSide ?? (hasBus ? MAX_SIDE.bus : MAX_SIDE.singleBit);
  return { ...definition, ...figures, inputs, outputs, maxSide, startSize: { width, height } };
}

/** The steps that set some inputs and then take the clock up and down. */
export const tick = (inputs: Values = {}): Script =>
  Object.keys(inputs).length ? [inputs, { clk: 1 }, { clk: 0 }] : [{ clk: 1 }, { clk: 0 }];

export const EVERY_BYTE: readonly number[] = Array.from({ length: 256 }, (_, byte) => byte);
