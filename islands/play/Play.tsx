import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { resumeTutorial } from "../learn/tutorial.ts";
import { pageUrl } from "../shell/links.ts";
import { text } from "../shell/settings.ts";
import { Shell } from "../shell/Shell.tsx";
import { stageOrWorkbenchOf } from "../shell/stages.ts";
import { Session } from "./session.ts";
import { StageHeading } from "./StageHeading.tsx";
import { Workplace } from "./Workplace.tsx";

const opened = signal<{ session: Session } | { unknownStage: string } | undefined>(undefined);

export function openStage(stageId: string): Session | undefined {
  const stage = stageOrWorkbenchOf(stageId);
  if (opened.value && "session" in opened.value) opened.value.session.dispose();
  const session = stage && new Session(stage);
  resumeTutorial(stageId);
  opened.value = session ? { session } : { unknownStage: stageId };
  return session;
}

export function Play(): JSX.Element {
  const t = text.value, state = opened.value;
  const session = state && "session" in state ? state.session : undefined;
  return (
    <Shell
      page="play"
      title={session?.stage.name}
      heading={session && <StageHeading stage={session.stage} />}
    >
      {session
        ? <Workplace key={session} session={session} reopen={() => openStage(session.stage.id)} />
        : (
          <main class="sheet">
            {state && "unknownStage" in state && (
              <>
                <h1>{t.play.unknownStage(state.unknownStage)}</h1>
                <a class="button primary" href={pageUrl()}>{t.shell.stages}</a>
              </>
            )}
          </main>
        )}
    </Shell>
  );
}
