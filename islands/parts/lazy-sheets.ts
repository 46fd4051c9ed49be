import { lazy } from "../kit/lazy.tsx";

export const PartSheet = lazy(async () => (await import("./DataSheet.tsx")).PartSheet);
export const SheetMarks = lazy(async () => (await import("./DataSheet.tsx")).SheetMarks);
export const TroubleNote = lazy(async () => (await import("./DataSheet.tsx")).TroubleNote);
