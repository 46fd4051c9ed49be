import type { Incoming } from "../app/importing.ts";
import { checkFileSize, FileError } from "../format/json.ts";
import { readFragment } from "../save/link.ts";

export function incomingFiles(files: Iterable<File>): Incoming[] {
  return Array.from(files, (file) => ({
    name: file.name,
    async read() {
      if (file.type.startsWith("image/")) throw new FileError({ code: "picture" });
      checkFileSize(file.size);
      return new Uint8Array(await file.arrayBuffer());
    },
  }));
}

export const incomingLink = (fragment: string): Incoming => ({
  read: () => Promise.resolve(fragment).then(readFragment),
});

function incomingText(text: string): Incoming {
  const fragment = /^[^{]{0,200}?https?:[^\s#]*(#\S*)/.exec(text)?.[1];
  return fragment ? incomingLink(fragment) : { read: () => Promise.resolve(new TextEncoder().encode(text)) };
}

/** Takes what is dropped or pasted anywhere on the page but in a field, until the result is called. */
export function onIncoming(take: (incoming: Incoming[]) => void): () => void {
  const stop = new AbortController(), { signal } = stop;
  const receive = (event: Event, data: DataTransfer | null): void => {
    const isInField = event.target instanceof Element &&
      event.target.closest("input, textarea, [contenteditable]");
    const text = isInField ? "" : data?.getData("text");
    if (!data?.files.length && !text) return;
    event.preventDefault();
    take(data!.files.length ? incomingFiles(data!.files) : [incomingText(text!)]);
  };
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
  document.addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
  return () => stop.abort();
}
