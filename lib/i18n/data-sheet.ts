// A data sheet, and what comes of it, in words: for the page and the command line alike.
import { type ByPin, type DataSheet, type Difference, longHolds } from "../datasheet/sheet.ts";
import type { PartTrouble } from "../game/explain/part-trouble.ts";
import type * as en from "./en/datasheet.ts";

type Table = typeof en;

export interface SheetRow {
  label: string;
  value: string;
  proved: boolean;
  /** Why it matters. */
  meaning?: string;
}

export function describeSheet({ sheet: t }: Table, sheet: DataSheet): SheetRow[] {
  const { relays, roundsToRest, drivesZero, mayDriveZero, clocked } = sheet;
  const byPin = (list: ByPin): string =>
    t.list(list.map(({ pin, rounds }) => t.pinRounds(pin, rounds))) || t.none;
  const zeros = t.list([...drivesZero, ...mayDriveZero.map(t.perhaps)]);
  const rows: SheetRow[] = [
    { label: t.relays, value: String(relays), proved: true },
    { label: t.rest, value: t.atMost(roundsToRest.value), proved: roundsToRest.proved, meaning: t.aboutRest },
    {
      label: t.zero,
      value: zeros || t.none,
      proved: !mayDriveZero.length,
      meaning: zeros ? t.aboutZero : t.aboutNoZero,
    },
  ];
  if (!clocked) return rows;
  const { holds, answers, glitches } = clocked;
  return [
    ...rows,
    { label: t.hold, value: byPin(holds.value), proved: holds.proved, meaning: t.aboutHold },
    { label: t.answer, value: byPin(answers.value), proved: answers.proved, meaning: t.aboutAnswer },
    {
      label: t.glitch,
      value: t.list(glitches.value) || t.none,
      proved: glitches.proved,
      meaning: t.aboutGlitch,
    },
  ];
}

export function marksOf({ marks }: Table, sheet: DataSheet): string[] {
  const holds = longHolds(sheet).map(({ rounds }) => rounds);
  return [
    ...sheet.drivesZero.length ? [marks.zero] : [],
    ...holds.length ? [marks.hold(Math.max(...holds))] : [],
    ...sheet.clocked?.glitches.value.length ? [marks.glitch] : [],
  ];
}

export function describeDifference({ sheet, swap }: Table, difference: Difference): string {
  const pins = sheet.list(difference.pins);
  return "rounds" in difference
    ? swap[difference.kind](pins, difference.rounds, difference.before)
    : swap[difference.kind](pins);
}

/** What happened, and what to do about it. */
export function describeTrouble({ trouble: t }: Table, trouble: PartTrouble): [string, string] {
  const nameOf = ({ name, place }: Pick<PartTrouble, "name" | "place">): string =>
    t.part(name, place.rect.x, place.rect.y);
  const part = nameOf(trouble);
  if (trouble.kind === "still-reading") {
    return [t.stillReading(part, trouble.pin, trouble.rounds), t.readingAdvice];
  }
  if (trouble.kind === "zero-shorts") return [t.zeroShorts(part, trouble.pin), t.zeroAdvice];
  const { source } = trouble;
  return [t.glitchAsClock(part, source && t.output(nameOf(source), source.pin)), t.glitchAdvice];
}
