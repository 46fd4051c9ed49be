// The sound of a ripple. Rounds follow each other slowly enough for the ear to follow a carry. All the relays of one
// beat share a few strikes, which grow louder with their number, so that a thousand cost no more than a few.
import type { Random } from "../game/random.ts";
import { armsMoved, type Movement, type Ripple } from "./ripple.ts";
import type { Mode, Strike } from "./synthesis.ts";

const ROUND_SECONDS = 0.034;
/** Clicks closer than this would merge into a tone, so rounds that are hurried share a beat. */
const SHORTEST_BEAT = 0.014;
const STRIKES_PER_BEAT = 3;
const ONE_RELAY_LEVEL = 0.2;

/** An arm hitting its pole is bright. One falling back on its spring is duller. */
const PULL: Mode[] = [[410, 0.35, 0.005], [1730, 0.55, 0.0035], [3190, 0.6, 0.002], [5870, 0.4, 0.001]];
const RELEASE: Mode[] = [[330, 0.35, 0.005], [1180, 0.5, 0.003], [2470, 0.35, 0.0015], [4630, 0.2, 0.001]];
/** A contact bounces once, softly. */
const BOUNCE = { after: 0.004, level: 0.3 };

function gathered(ripple: Ripple, beats: number): Movement[] {
  const movements = Array.from({ length: beats }, () => ({ pulled: 0, released: 0 }));
  ripple.forEach(({ pulled, released }, round) => {
    const beat = movements[Math.floor(round * beats / ripple.length)];
    beat.pulled += pulled;
    beat.released += released;
  });
  return movements;
}

/** It is hurried if it would last longer than `seconds`. */
export function clatterOf(ripple: Ripple, seconds: number, random: Random): Strike[] {
  const beats = Math.min(ripple.length, Math.ceil(seconds / SHORTEST_BEAT));
  const beatSeconds = Math.min(ROUND_SECONDS, seconds / beats);
  const fraction = (): number => random.below(1000) / 1000;
  return gathered(ripple, beats).flatMap((movement, beat) => {
    const arms = armsMoved(movement), count = Math.min(arms, STRIKES_PER_BEAT);
    const level = ONE_RELAY_LEVEL * (1 + Math.log10(arms) / 2) / Math.sqrt(count);
    return Array.from({ length: count }).flatMap((_, i): Strike[] => {
      const modes = (i + 0.5) / count < movement.pulled / arms ? PULL : RELEASE;
      // No two relays are quite alike, or quite together.
      const at = (beat + i * fraction() / 4) * beatSeconds, pitch = 0.9 + fraction() / 5;
      return [{ at, modes, level, pitch }, {
        at: at + BOUNCE.after,
        modes,
        level: level * BOUNCE.level,
        pitch,
      }];
    });
  });
}
