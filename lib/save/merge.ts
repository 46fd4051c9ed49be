import { type Design, lookupIn } from "../game/model.ts";
import { partsInside } from "../game/nesting.ts";
import { isPrimitive } from "../game/primitives.ts";
import { type Pack, packIdOf } from "../packs/pack.ts";
import { digest, fingerprint, Hasher } from "./identity.ts";
import { type Draft, originOf, type Program, type Save, type SavedPart } from "./save.ts";
import { type Library, scratchStore, type Store } from "./store.ts";
import type { PartDetails } from "./stored.ts";

/** `conflict`: its id, or for a draft its stage, is taken by something else, so both are kept. */
export type Standing = "new" | "identical" | "conflict";

export interface Merge {
  /** What to add to the library. Nothing in it replaces a part or a draft. */
  additions: Save;
  /** One for each part of the file, under the id that it has in the library. */
  parts: { part: SavedPart; standing: Standing }[];
  drafts: { draft: Draft; standing: Standing }[];
  programs: { program: Program; standing: Standing }[];
  packs: { pack: Pack; standing: Standing }[];
}

export function planMerge(library: Library, incoming: Save): Merge {
  const prints = new Map(incoming.parts.map((part) => [part.id, fingerprint(part.design, part)]));
  const hasher = new Hasher((id) => prints.get(id) ?? library.parts.get(id));
  const here = new Map<string, PartDetails[]>();
  for (const [id, { details }] of library.parts) {
    const hash = library.hasher.part(id);
    here.set(hash, [...here.get(hash) ?? [], details]);
  }

  const ids = new Map<string, string>();
  const standings = incoming.parts.map((part): Standing => {
    const hash = hasher.part(part.id);
    // A borrowed twin can't stand in for the player's own part, which counts towards their best.
    const twins = (here.get(hash) ?? []).filter((twin) =>
      twin.stageId === part.stageId && (originOf(part) !== "own" || originOf(twin) === "own") &&
      library.areIntact([twin.id])
    );
    const twin = twins.find(({ id }) => id === part.id) ?? twins[0];
    let id = twin?.id ?? part.id;
    const isTaken = (): boolean =>
      library.isTaken(id) || isPrimitive(id) || (id !== part.id && prints.has(id));
    while (!twin && isTaken()) id = digest([id, hash]);
    ids.set(part.id, id);
    return twin ? "identical" : id === part.id ? "new" : "conflict";
  });

  const relinked = (design: Design): Design => ({
    ...design,
    placements: design.placements.map((placement) => {
      const id = placement.componentId;
      return isPrimitive(id) ? placement : { ...placement, componentId: ids.get(id) ?? id };
    }),
  });
  const parts = incoming.parts.map((part, i) => ({
    part: { ...part, id: ids.get(part.id)!, design: relinked(part.design) },
    standing: standings[i],
  }));

  const drafts = incoming.drafts.map((draft): Merge["drafts"][number] => {
    const hash = hasher.board(fingerprint(draft.design));
    const others = library.draftsOf(draft.stageId).flatMap(([, other]) => other.whole() ?? []);
    const identical = others.map(({ design }) => fingerprint(design)).some((print) =>
      library.hasher.board(print) === hash && library.areIntact(print.uses)
    );
    const standing = identical ? "identical" : others.length ? "conflict" : "new";
    return { draft: { ...draft, design: relinked(draft.design) }, standing };
  });

  const programIds = new Set<string>();
  const programs = (incoming.programs ?? []).map((program): Merge["programs"][number] => {
    if ([...library.programs.values()].some(({ source }) => source === program.source)) {
      return { program, standing: "identical" };
    }
    let { id } = program;
    while (library.isProgramTaken(id) || programIds.has(id)) id = digest([id, program.source]);
    programIds.add(id);
    return { program: { ...program, id }, standing: id === program.id ? "new" : "conflict" };
  });

  const packIds = [...library.packs.values()].map(({ pack }) => packIdOf(pack));
  const packs = (incoming.packs ?? []).map((pack): Merge["packs"][number] => ({
    pack,
    standing: packIds.includes(packIdOf(pack)) ? "identical" : "new",
  }));

  const isAdded = ({ standing }: { standing: Standing }): boolean => standing !== "identical";
  const additions: Save = {
    parts: parts.filter(isAdded).map(({ part }) => part),
    drafts: drafts.filter(isAdded).map(({ draft }) => draft),
    programs: programs.filter(isAdded).map(({ program }) => program),
    packs: packs.filter(isAdded).map(({ pack }) => pack),
    unknown: new Map(
      [...incoming.unknown].map(([field, value]) => [field, united(library.unknown.get(field), value)]),
    ),
  };
  return { additions, parts, drafts, programs, packs };
}

/** Plans one save after another, as a single change. */
export function planMerges(store: Store, saves: Save[]): Merge {
  const scratch = scratchStore(store.dump());
  const merges = saves.map((save, i) => {
    const merge = planMerge(scratch.refresh(), save);
    if (i < saves.length - 1) scratch.add(merge.additions);
    return merge;
  });
  const additions = merges.map((merge) => merge.additions);
  return {
    parts: merges.flatMap(({ parts }) => parts),
    drafts: merges.flatMap(({ drafts }) => drafts),
    programs: merges.flatMap(({ programs }) => programs),
    packs: merges.flatMap(({ packs }) => packs),
    additions: {
      parts: additions.flatMap(({ parts }) => parts),
      drafts: additions.flatMap(({ drafts }) => drafts),
      programs: additions.flatMap(({ programs }) => programs ?? []),
      packs: additions.flatMap(({ packs }) => packs ?? []),
      unknown: new Map(additions.flatMap(({ unknown }) => [...unknown])),
    },
  };
}

/** Some of what a save holds, with the parts inside it. */
export function narrowed(save: Save, chosen: ReadonlySet<object>): Save {
  const lookup = lookupIn(save.parts);
  const inside = new Set(
    [...save.parts, ...save.drafts].filter((board) => chosen.has(board)).flatMap(({ design }) =>
      partsInside(design, lookup)
    ),
  );
  return {
    ...save,
    parts: save.parts.filter((part) => chosen.has(part) || inside.has(part)),
    drafts: save.drafts.filter((draft) => chosen.has(draft)),
    programs: save.programs?.filter((program) => chosen.has(program)),
    packs: save.packs?.filter((pack) => chosen.has(pack)),
  };
}

const isTable = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** For fields that we don't know: lists and tables gain what they lack, and no value here is replaced. */
function united(ours: unknown, theirs: unknown): unknown {
  if (Array.isArray(ours) && Array.isArray(theirs)) {
    const present = new Set(ours.map((item) => JSON.stringify(item)));
    return [...ours, ...theirs.filter((item) => !present.has(JSON.stringify(item)))];
  }
  if (isTable(ours) && isTable(theirs)) {
    const fields = new Map(Object.entries(ours));
    for (const [key, value] of Object.entries(theirs)) fields.set(key, united(fields.get(key), value));
    return Object.fromEntries(fields);
  }
  return ours === undefined ? theirs : ours;
}
