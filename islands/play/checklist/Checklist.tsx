import { useSignal } from "@preact/signals";
import { Check } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Session } from "../../../lib/app/session/session.ts";
import type { GameStage } from "../../../lib/catalogue/game-stage.ts";
import type { CheckedLine } from "../../../lib/game/verify/report.ts";
import { CHECKLIST_TEXT } from "../../../lib/i18n/generated/checklist.ts";
import { Prose } from "../../kit/controls.tsx";
import { isNarrow } from "../../kit/narrow.ts";
import { tableOf } from "../../kit/text.ts";
import "../../styles/checklist.css";
import { Example } from "./Example.tsx";
import { LineHints } from "./LineHints.tsx";
import { useChecklist } from "./use-checklist.ts";

interface Props {
  session: Session;
  stage: GameStage;
}

/** The stage's lines, each with whether it works. One is open: the first that doesn't, or the player's choice. */
export function Checklist({ session, stage }: Props): JSX.Element | null {
  const loaded = useChecklist(stage), t = tableOf(CHECKLIST_TEXT).checklist;
  // While an edit is being checked, or has left the board malformed, the lines keep their places.
  const report = session.check.report.value, latest = useRef(report);
  if (report && report.verdict !== "invalid") latest.current = report;
  const choice = useSignal<{ open: number; whileNextIs: number } | undefined>(undefined);
  if (!loaded) return null;

  const { lines, words } = loaded, isPass = latest.current?.verdict === "pass";
  const checked: CheckedLine[] = latest.current?.checklist ?? [];
  const works = lines.map((_, i) => isPass || checked[i]?.passes === true), next = works.indexOf(false);
  const open = choice.value?.whileNextIs === next ? choice.value.open : next;
  const isCurrent = report !== undefined && latest.current === report;
  return (
    <section class="checklist" aria-label={t.title} aria-busy={!isCurrent}>
      <h3>{t.title}</h3>
      <ol>
        {lines.map((line, i) => (
          <li key={line.id} data-line={line.id} data-works={works[i]}>
            <button
              type="button"
              aria-expanded={i === open}
              onClick={() => choice.value = { open: i === open ? -1 : i, whileNextIs: next }}
            >
              <span class="tick" aria-hidden="true">{works[i] ? <Check size={14} /> : i + 1}</span>
              <b>{words[line.id].title}</b>
              <small>{works[i] ? t.works : t.notYet}</small>
            </button>
            {i === open && (
              <div class="line">
                <Prose>{words[line.id].goal}</Prose>
                <Example
                  session={session}
                  stage={stage}
                  line={line}
                  results={isCurrent && !session.check.isBlank.value ? checked[i]?.example : undefined}
                />
                <LineHints screen={session.screen} stage={stage} line={line} words={words[line.id]} />
              </div>
            )}
          </li>
        ))}
      </ol>
      {next < 0 && !isPass && <p>{t.allButVerdict}</p>}
    </section>
  );
}

/** Above the cause of a failure: which line it is about. */
export function FirstFailingLine({ session, stage }: Props): JSX.Element | null {
  const loaded = useChecklist(stage), t = tableOf(CHECKLIST_TEXT).checklist;
  const explained = session.check.report.value?.checklist?.findIndex((line) => line.isExplained) ?? -1;
  if (!loaded || explained < 0 || session.check.isBlank.value) return null;
  const { title, goal } = loaded.words[loaded.lines[explained].id];
  return (
    <div class="first-failing">
      <b>{t.firstFailing(title)}</b>
      {!isNarrow() && <Prose>{goal}</Prose>}
    </div>
  );
}
