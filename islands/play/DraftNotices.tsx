import { useSignal } from "@preact/signals";
import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Session } from "../../lib/app/session/session.ts";
import { app } from "../kit/app.ts";
import { IconButton } from "../kit/controls.tsx";
import { exportEverything } from "../kit/export.ts";
import { pageUrl } from "../kit/links.ts";
import { nameOfThing } from "../kit/names.ts";
import { text } from "../kit/text.ts";
import { toast } from "../kit/toast.tsx";
import { play } from "./play.ts";

/** What the player should know of this stage's drafts. */
export function DraftNotices({ session }: { session: Session }): JSX.Element {
  const t = text.value, hasTwoTabs = useSignal(false);
  // Only what is due as the page opens, so that the board doesn't move under the player's hand.
  const isReminding = useSignal(app.backup.reminder === "much");
  const damaged = useMemo(() => app.drafts.damagedAhead(session.stage.id, session.draft.key.peek()), [
    session,
  ]);
  const isToldOfDamage = useSignal(false),
    showDrafts = (): void => {
      session.screen.dialog.value = "drafts";
    };
  useEffect(() => {
    let isTold = false;
    return play.news.listen((news) => {
      if (news === "kept-as-draft") toast(text.value.drafts.keptAsDraft);
      if (news !== "two-tabs" || isTold) return;
      isTold = hasTwoTabs.value = true;
    });
  }, []);
  return (
    <>
      {damaged && !isToldOfDamage.value && (
        <Notice look="bad" onClose={() => isToldOfDamage.value = true}>
          {t.library.isDamaged(nameOfThing({ ...damaged.details, kind: "draft" }))}{" "}
          <a class="button" href={pageUrl("library?snapshots")}>{t.library.mend}</a>
        </Notice>
      )}
      {hasTwoTabs.value && (
        <Notice look="news" onClose={() => hasTwoTabs.value = false}>
          {t.drafts.twoTabs} <button type="button" onClick={showDrafts}>{t.drafts.title}</button>
        </Notice>
      )}
      {isReminding.value && app.backup.reminder === "much" && (
        <Notice
          look="news"
          onClose={() => isReminding.value = false}
        >
          {t.shell.reminders.much}{" "}
          <button type="button" onClick={exportEverything}>{t.shell.exportNow}</button>
        </Notice>
      )}
    </>
  );
}

function Notice(
  { look, onClose, children }: { look: "bad" | "news"; onClose(): void; children: ComponentChildren },
): JSX.Element {
  return (
    <div class={`warning closable ${look}`}>
      <p>{children}</p>
      <IconButton icon={X} label={text.value.shell.close} onClick={onClose} />
    </div>
  );
}
