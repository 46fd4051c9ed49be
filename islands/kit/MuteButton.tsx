import { Volume2, VolumeX } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isMuted, wakeSound } from "../sound/sound.ts";
import { app } from "./app.ts";
import { IconButton } from "./controls.tsx";
import { text } from "./text.ts";

function recallMute(): void {
  isMuted.value = app.settings.recall("sound") === "off";
}

function toggleMute(): void {
  isMuted.value = !isMuted.value;
  app.settings.remember("sound", isMuted.value ? "off" : "on");
  wakeSound();
}

/** It mutes every tab of the game. */
export function MuteButton({ labelled }: { labelled?: boolean }): JSX.Element {
  useLayoutEffect(() => {
    const stop = new AbortController();
    recallMute();
    for (const event of ["storage", "pageshow"]) addEventListener(event, recallMute, { signal: stop.signal });
    return () => stop.abort();
  }, []);
  return (
    <IconButton
      icon={isMuted.value ? VolumeX : Volume2}
      label={text.value.shell.mute}
      labelled={labelled}
      pressed={isMuted.value}
      onClick={toggleMute}
    />
  );
}
