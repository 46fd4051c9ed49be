import { Backup } from "./backup.ts";
import { Bin } from "./bin.ts";
import { Drafts } from "./drafts.ts";
import { LiveSave } from "./live-save.ts";
import { Parts } from "./parts.ts";
import { Progress } from "./progress.ts";
import { Settings } from "./settings.ts";
import { Snapshots } from "./snapshots.ts";
import { Stages } from "./stages.ts";
import type { Surroundings } from "./surroundings.ts";
import { Tutorial } from "./tutorial.ts";
import { Verdicts } from "./verdicts.ts";

const RETRY_WRITES_MS = 5_000, LOOK_AT_SNAPSHOTS_MS = 60_000;

/** The game in one tab. Until `open`, it is a game with no save, which is what the build renders. */
export class App {
  readonly save: LiveSave;
  readonly settings: Settings;
  readonly stages: Stages;
  readonly parts: Parts;
  readonly drafts: Drafts;
  readonly verdicts: Verdicts;
  readonly progress: Progress;
  readonly tutorial: Tutorial;
  readonly bin: Bin;
  readonly snapshots: Snapshots;
  readonly backup: Backup;

  constructor(readonly surroundings: Surroundings) {
    const save = this.save = new LiveSave(surroundings);
    this.settings = new Settings(save.store.entries);
    this.stages = new Stages(surroundings.catalogue, save);
    this.parts = new Parts(save, this.stages, surroundings);
    this.drafts = new Drafts(save, this.parts, surroundings);
    this.verdicts = new Verdicts(save, this.stages, this.parts, surroundings);
    this.progress = new Progress(this.parts, this.drafts, this.verdicts);
    this.tutorial = new Tutorial(this.settings, this.parts);
    this.bin = new Bin(save, this.stages, surroundings);
    this.snapshots = new Snapshots(save, surroundings);
    this.backup = new Backup(save, this.settings, this.progress, surroundings);
  }

  /** Reads the save, and starts what goes on in the background. */
  async open(): Promise<void> {
    await this.save.open();
    await this.stages.followLibrary();
    this.verdicts.keepJudging();
    this.backup.keepWatch();
    void this.bin.refresh();
    this.#every(LOOK_AT_SNAPSHOTS_MS, () => this.snapshots.takeIfDue());
    this.#every(RETRY_WRITES_MS, () => {
      if (!this.save.store.entries.allWritten) this.save.catchUp();
    });
  }

  #every(ms: number, task: () => void): void {
    task();
    this.surroundings.clock.after(ms, () => this.#every(ms, task));
  }
}
