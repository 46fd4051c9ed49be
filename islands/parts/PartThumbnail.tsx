import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Thumbnail } from "../board/Thumbnail.tsx";
import { app } from "../kit/app.ts";

/** Unpacks and draws a part only once it has scrolled into view, as a library can hold thousands. */
export function PartThumbnail({ id }: { id: string }): JSX.Element {
  const box = useRef<HTMLSpanElement>(null);
  const isSeen = useSignal(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) =>
      isSeen.value ||= entries.some((entry) => entry.isIntersecting)
    );
    observer.observe(box.current!);
    return () => observer.disconnect();
  }, []);
  const part = isSeen.value ? app.parts.expander.value.parts(id) : undefined;
  const picture = useMemo(() => part && <Thumbnail circuit={app.parts.expander.peek().part(part)} />, [
    part?.design,
  ]);
  return <span class="picture" ref={box}>{picture}</span>;
}
