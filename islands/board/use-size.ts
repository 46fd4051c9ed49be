import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Size } from "../../lib/game/model.ts";

/** An element's size in pixels, once it has been laid out. */
export function useSize(element: RefObject<Element | null>): ReadonlySignal<Size | undefined> {
  const size = useSignal<Size | undefined>(undefined);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect: { width, height } }]) =>
      size.value = { width, height }
    );
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);
  return size;
}
