import { Download, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { canShare, download, shareOrDownload } from "../../lib/browser/files.ts";
import { POSTING_TEXT } from "../../lib/i18n/generated/posting.ts";
import { IconButton } from "../kit/controls.tsx";
import { tableOf } from "../kit/text.ts";
import { type Maker, useObjectUrl } from "./making.ts";

interface PostProps {
  kind: "animation" | "poster";
  maker: Maker;
  alt: string;
  /** Shown until the file is made, and in its place for a player who wants less motion. */
  still?: Blob;
}

/** A picture's preview, and the one button that goes with it: to cancel, to make it again, or to send it. */
export function Post({ kind, maker, alt, still }: PostProps): JSX.Element {
  const t = tableOf(POSTING_TEXT), words = t[kind], making = maker.making.value;
  const file = making.state === "made" ? making.file : undefined;
  const isWorking = making.state === "working";
  const stillUrl = useObjectUrl(still), url = useObjectUrl(file) ?? stillUrl;
  const hasSheet = file && canShare(file), Icon = hasSheet ? Share2 : Download;
  return (
    <>
      <picture class={`preview ${kind}`}>
        {stillUrl && <source media="(prefers-reduced-motion: reduce)" srcset={stillUrl} />}
        {url && <img src={url} alt={alt} />}
      </picture>
      {making.state === "failed" && <p role="alert">{t.making.failed}</p>}
      {/* Keys keep a press that was meant for Cancel from finishing on the button that takes its place. */}
      <div class="post" data-state={making.state}>
        {isWorking && (
          <progress aria-label={words.working} {...making.done === undefined ? {} : { value: making.done }} />
        )}
        {!file && (
          <button key="make" type="button" onClick={isWorking ? maker.cancel : maker.start}>
            {isWorking ? t.making.cancel : words.make}
          </button>
        )}
        {file && (
          <button key="send" type="button" class="primary" onClick={() => shareOrDownload(file)}>
            <Icon size={16} aria-hidden /> {hasSheet ? words.share : words.save}
          </button>
        )}
        {hasSheet && (
          <IconButton
            icon={Download}
            label={words.save}
            onClick={() => download(file.name, file, file.type)}
          />
        )}
      </div>
    </>
  );
}
