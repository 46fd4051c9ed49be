/** Browsers mend the rest of a file's name, but leave in what can disguise its ending. */
const MISLEADING = /[\p{Cc}\p{Bidi_Control}/\\]/gu;

export function download(name: string, contents: BlobPart, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.download = name.replace(MISLEADING, "_");
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const fileOf = (name: string, blob: Blob): File =>
  new File([blob], name.replace(MISLEADING, "_"), { type: blob.type });

/** Whether the system has a share sheet that takes this file. Many desktops have none, and nor has plain HTTP. */
export const canShare = (file: File): boolean =>
  "canShare" in navigator && navigator.canShare({ files: [file] });

/** Call it straight from a press, with no wait between: the sheet opens only while the press is fresh. */
export async function shareOrDownload(file: File): Promise<void> {
  if (!canShare(file)) return download(file.name, file, file.type);
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    // The player closed the sheet, or it is still open. Anything else is a refusal.
    const isAnswered = ["AbortError", "InvalidStateError"].includes((error as DOMException).name);
    if (!isAnswered) download(file.name, file, file.type);
  }
}
