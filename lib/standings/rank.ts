import type { Contested, Result } from "./assess.ts";
import type { Measure, Rule } from "./rule.ts";

/** `R` is a result, perhaps with a note of where it came from. */
export interface Entrant<R extends Result> {
  name: string;
  results: R[];
}

export interface Placing<R extends Result = Result> {
  rank: number;
  name: string;
  /** What was compared. An unsolved stage counts as a full board of the largest size that it allows. */
  measures: Record<Measure, number>;
  /** The area of the stages that were cleared, and no others. */
  clearedArea: number;
  /** The first measure that put this entrant behind the rank above or, at the top, ahead of the one below. */
  decidedBy?: Measure;
  /** The smallest passing board of each cleared stage. */
  best: R[];
  failed: R[];
  /** Large boards that are also someone else's. */
  alike: { stageId: string; isPublished: boolean; entrants: string[] }[];
}

export function rank<R extends Result>(
  entrants: Entrant<R>[],
  rule: Rule,
  known: readonly Contested[],
  published: ReadonlySet<string>,
): Placing<R>[] {
  const stages = known.filter(({ id }) => rule.stages.includes(id)),
    withPar = stages.filter(({ par }) => par);
  const placings = entrants.map(({ name, results }): Placing<R> => {
    const counted = results.filter(({ stageId }) => rule.stages.includes(stageId)).sort((a, b) =>
      a.area - b.area || a.relays - b.relays
    );
    const bestOf = ({ id }: Contested): R | undefined =>
      counted.find(({ stageId, verdict }) => stageId === id && verdict === "pass");
    const best = stages.flatMap((stage) => bestOf(stage) ?? []);
    const cost = (stage: Contested, of: "area" | "relays"): number =>
      bestOf(stage)?.[of] ?? stage.maxSide ** 2;
    const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
    const measures = {
      cleared: best.length,
      area: sum(stages.map((stage) => cost(stage, "area"))),
      // Rounded, so that sums which are equal on paper are equal here.
      par: Math.round(
        sum(withPar.map((stage) => cost(stage, "area") / stage.par!)) / Math.max(withPar.length, 1) * 1e6,
      ) / 1e6,
      relays: sum(stages.map((stage) => cost(stage, "relays"))),
    };
    return {
      rank: 1,
      name,
      measures,
      clearedArea: sum(best.map(({ area }) => area)),
      best,
      failed: counted.filter(({ verdict }) => verdict !== "pass"),
      alike: [],
    };
  });

  const deciding = (a: Placing<R>, b?: Placing<R>): Measure | undefined =>
    b && rule.measures.find((measure) => a.measures[measure] !== b.measures[measure]);
  const compare = (a: Placing<R>, b: Placing<R>): number => {
    const measure = deciding(a, b);
    return measure ? (a.measures[measure] - b.measures[measure]) * (measure === "cleared" ? -1 : 1) : 0;
  };
  placings.sort((a, b) => compare(a, b) || (a.name < b.name ? -1 : 1));
  for (const placing of placings) {
    const ahead = placings.filter((other) => compare(other, placing) < 0);
    placing.rank = ahead.length + 1;
    placing.decidedBy = deciding(
      placing,
      ahead.at(-1) ?? placings.find((other) => compare(placing, other) < 0),
    );
    placing.alike = placing.best.flatMap(({ stageId, likeness }) => {
      const others = placings.filter((other) =>
        other !== placing && other.best.some((result) => result.likeness === likeness)
      );
      const isPublished = published.has(likeness ?? "");
      return likeness && (isPublished || others.length)
        ? { stageId, isPublished, entrants: others.map(({ name }) => name) }
        : [];
    });
  }
  return placings;
}

/** An entrant's name from a file's. One that is taken gets a number, since only the organiser joins entrants. */
export function entrantName(fileName: string, taken: readonly string[]): string {
  const plain = fileName.normalize("NFC").replace(/\.json$/i, "") || fileName;
  let name = plain;
  for (let n = 2; taken.includes(name); n++) name = `${plain} (${n})`;
  return name;
}
