import { type Signal, signal } from "@preact/signals-core";
import { blankBoard } from "../../editor/border.ts";
import type { Problem } from "../../game/problem.ts";
import type { Draft } from "../../save/save.ts";
import type { App } from "../app.ts";
import { Events } from "../events.ts";
import type { DraftNews } from "./open-draft.ts";
import { Session } from "./session.ts";

/** The play page: which stage and which of its drafts is in the editor. */
export class Play {
  /** There is none for a stage that isn't known. */
  readonly session: Signal<Session | undefined> = signal(undefined);
  readonly stageId: Signal<string | undefined> = signal(undefined);
  readonly news: Events<DraftNews> = new Events();

  constructor(readonly app: App) {}

  openStage(stageId: string): void {
    this.session.peek()?.dispose();
    const stage = this.app.stages.toBuild(stageId), session = stage && new Session(this.app, stage);
    session?.draft.news.listen((news) => news === "superseded" ? this.reopen() : this.news.tell(news));
    this.app.tutorial.resume(stageId);
    this.session.value = session;
    this.stageId.value = stageId;
  }

  reopen(): void {
    this.openStage(this.stageId.peek()!);
  }

  /** Opens a board in this page, so it works even when storage doesn't. */
  openBoard(draft: Draft): Problem | undefined {
    const refusal = this.app.drafts.open(draft);
    if (typeof refusal === "object") return refusal;
    this.openStage(draft.stageId);
  }

  replayTutorial(): void {
    const [first] = this.app.stages.ours;
    this.app.tutorial.restart();
    this.openBoard({ stageId: first.id, design: blankBoard(first, first.startSize) });
  }

  switchTo(key: string): void {
    this.app.save.flush();
    const stored = this.app.save.library.peek().drafts.get(key), draft = stored?.whole();
    if (draft) this.app.drafts.put(draft, { key, raw: stored!.raw });
    this.reopen();
  }

  startBlank(name: string): void {
    const { stage } = this.session.peek()!;
    this.#startAnother({ stageId: stage.id, name, design: blankBoard(stage, stage.startSize) });
  }

  duplicate(name: string): void {
    this.#startAnother({ ...this.session.peek()!.draft.current.peek(), name });
  }

  #startAnother(draft: Draft): void {
    this.app.save.flush();
    this.app.drafts.put(draft);
    this.reopen();
  }
}
