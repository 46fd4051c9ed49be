/** Browsers mend the rest of a file's name, but leave in what can disguise its ending. */
const MISLEADING = /[\p{Cc}\p{Bidi_Control}/\\]/gu;

export function download(name: string, contents: BlobPart, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.download = name.replace(MISLEADING, "_");
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();
  URL.revokeObjectURL(image.src);
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")!.drawImage(image, 0, 0);
  return canvas.convertToBlob();
}
