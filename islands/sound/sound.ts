// Whether anything may be heard. The rest of the sound is downloaded when there is first something to play.
import { signal } from "@preact/signals";
import type { Speaker } from "./speaker.ts";

export const isMuted = signal(false);

let context: AudioContext | undefined;
let speaker: Promise<Speaker | undefined> | undefined;

/** Safari lets sound start only inside a gesture's own event, so this can't wait for the download. */
export function wakeSound(): void {
  if (isMuted.peek()) return;
  context ??= new AudioContext();
  void context.resume();
}

/** Lets the page sound from its first gesture on. To a browser, a finger's press counts only once it is lifted. */
export function wakeSoundOnGesture(): void {
  for (const gesture of ["pointerdown", "pointerup", "keydown"]) addEventListener(gesture, wakeSound, true);
}

export function withSpeaker(play: (speaker: Speaker) => void): void {
  if (!context || isMuted.peek() || document.hidden) return;
  // The game is whole without sound, so a failed download is not worth a banner.
  speaker ??= import("./speaker.ts").then(({ Speaker }) => new Speaker(context!, isMuted), () => undefined);
  void speaker.then((loaded) => loaded && play(loaded));
}
