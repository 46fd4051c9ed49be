import { Image } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { download, pngOf } from "../../lib/browser/files.ts";
import { Expander } from "../../lib/game/circuit.ts";
import type { Part, PartLookup } from "../../lib/game/model.ts";
import { KEEPING_TEXT } from "../../lib/i18n/generated/keeping.ts";
import { makeSave } from "../../lib/save/make-file.ts";
import { saveOfPart } from "../../lib/save/save.ts";
import { pictureOf } from "../board/picture.tsx";
import { app } from "../kit/app.ts";
import { Dialog } from "../kit/controls.tsx";
import { LinkAndFile } from "../kit/LinkAndFile.tsx";
import { tableOf } from "../kit/text.ts";

export function Share(
  { part, parts, onClose }: { part: Part; parts: PartLookup; onClose(): void },
): JSX.Element {
  const t = tableOf(KEEPING_TEXT).share;
  // Without its pack, whoever gets the part could not judge it.
  const pack = app.stages.find(part.stageId)?.source?.pack;
  const [file, { svg }] = useMemo(
    () => [
      makeSave({ ...saveOfPart(part, parts), packs: pack && [pack] }, new Map()),
      pictureOf(new Expander(parts).part(part), part.name),
    ],
    [part.design],
  );
  return (
    <Dialog title={t.title(part.name)} class="share" onClose={onClose}>
      <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={part.name} />
      <LinkAndFile file={file} name={part.name} />
      <div class="actions">
        <button type="button" onClick={() => download(`${part.name}.svg`, svg, "image/svg+xml")}>
          <Image size={16} aria-hidden /> {t.picture("SVG")}
        </button>
        <button
          type="button"
          onClick={async () => download(`${part.name}.png`, await pngOf(svg), "image/png")}
        >
          <Image size={16} aria-hidden /> {t.picture("PNG")}
        </button>
      </div>
    </Dialog>
  );
}
