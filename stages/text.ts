// The words of the stages, which live in stages/STAGE/LANGUAGE/. A page downloads only the language that it
// shows, and hints only when they are asked for. In all of it, `backticks` mark pin names.
import type { GameStage, Task } from "../lib/catalogue/game-stage.ts";
import type { Language } from "../lib/i18n/language.ts";
import { loadText } from "../lib/i18n/load.ts";
import type { Text } from "../lib/i18n/text.ts";
import { textIn } from "../lib/packs/pack.ts";
import { FIRST_STAGE } from "./main-path.ts";
import { WORKBENCH } from "./workbench.ts";

export type { Task };

/** A stage's three hints, from a nudge to a circuit diagram. */
export interface Hints {
  nudge: string;
  plan: string;
  /** Says how to read the diagram, and how its blocks are arranged to reach par. */
  caption: string;
}

/** The main table of one language, with the tasks of the main path by id. */
export interface GameText extends Text {
  language: Language;
  tasks: Record<string, Task>;
}

/** The tasks of later stages are left out unless `stageId` names one, so that a newcomer doesn't wait for them. */
export async function loadGameText(language: Language, stageId = FIRST_STAGE.id): Promise<GameText> {
  const [text, tasks] = await Promise.all([loadText(language), loadTasks(language, stageId)]);
  return { ...text, language, tasks };
}

async function loadTasks(language: Language, stageId: string): Promise<Record<string, Task>> {
  if (stageId === FIRST_STAGE.id) return { [stageId]: (await import(`./not/${language}/task.ts`)).default };
  return (await import(`./generated/${language}/tasks.ts`)).TASKS;
}

/** By stage id. */
export async function loadHints(language: Language): Promise<Record<string, Hints>> {
  return (await import(`./generated/${language}/hints.ts`)).HINTS;
}

/** For a stage of ours, a stage of a pack, or the workbench. */
export function taskOf(
  { id, source, tasks }: Pick<GameStage, "id" | "source" | "tasks">,
  text: GameText,
): Task {
  if (tasks) return tasks[text.language];
  if (source) {
    return {
      task: textIn(text.language, source.definition.task),
      why: textIn(text.language, source.pack.name),
    };
  }
  return id === WORKBENCH.id ? text.workbench : text.tasks[id];
}
