import { signal, useSignal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";

export const hasFailedToLoad = signal(false);

/** Loads a piece of the game that isn't needed at first, and says so if it can't be had. */
export async function load<Module>(get: () => Promise<Module>): Promise<Module | undefined> {
  try {
    return await get();
  } catch {
    hasFailedToLoad.value = true;
  }
}

/** Loads again when `key` changes, and keeps the last result until the new one has come. */
export function useLoaded<Module>(get: () => Promise<Module>, key?: string): Module | undefined {
  const loaded = useSignal<Module | undefined>(undefined);
  useEffect(() => {
    let isWanted = true;
    load(get).then((module) => {
      if (isWanted && module) loaded.value = module;
    });
    return () => isWanted = false;
  }, [key]);
  return loaded.value;
}

/** A component that is downloaded when it is first shown. From then on it is shown at once. */
export function lazy<Props extends object>(
  get: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element | null {
  let known: ComponentType<Props> | undefined;
  return (props) => {
    const View = known = useLoaded(get) ?? known;
    return View ? <View {...props} /> : null;
  };
}
