import { area, type Size } from "../../game/model.ts";
import { count } from "./count.ts";

export const shell = {
  pages: "Pages",
  stages: "Stages",
  library: "Library",
  computer: "Computer",
  packs: "Stage packs",
  standings: "Standings",
  notShownSolvable: "Not shown to be solvable",
  removedPack: "A removed pack",
  howToPlay: "How to play",
  missing: { title: "There is no such page", about: "This address leads nowhere, so it reads Z." },
  menu: "Menu",
  switchTheme: "Light or dark",
  close: "Close",
  cancel: "Cancel",
  area: "Area",
  par: "Par",
  best: "Best",
  record: "Record",
  medals: {
    cleared: "Cleared",
    par: "Par",
    halfway: "Halfway to the record",
    record: "Record matched",
    beyond: "Record beaten",
  },
  noMedal: "Not cleared yet",
  loadFailed: "Part of the game could not be loaded. Check your connection. What you have saved is safe.",
  judgingFailed:
    "Boards can’t be checked: the checker didn’t load, or has stopped. What you have saved is safe.",
  retry: "Try again",
  size: (size: Size): string => `${size.width}×${size.height} = ${area(size)}`,
  relays: (n: number): string => count(n, "relay"),
  origins: { borrowed: "Borrowed", shared: "Someone else’s" },
  needsScript: "This game needs JavaScript.",
  notSaved:
    "Your work is not being saved: this browser’s storage is full or blocked. Export it before you leave this page.",
  exportNow: "Export now",
  legacyUnread:
    "Some of the save from the earlier version of the game could not be taken in. It has been left as it was.",
  someUnreadable: "Some saved data can’t be read. It has been left as it was.",
  reminders: {
    much: "A lot of your work exists only in this browser, which may erase it.",
    "at-risk": "This browser may erase your parts if you stay away. Safari does so after about a week.",
  },
  keepSafe: "Keep them safe",
  updateReady: "A new version of the game is ready.",
  update: "Update",
  downloadRaw: "Download the raw data",
};

export const home = {
  headline: "Build a computer out of clicks.",
  pitch: "Wire relays into gates, adders, memory and at last an 8-bit CPU, in as few cells as you can.",
  poke: "This is live. Press a, and the relays click over.",
  runYours: "Program your CPU",
  watch: "Watch the finished CPU run",
  start: "Start with one relay",
  continueWith: (stage: string): string => `Continue: ${stage}`,
  playedBefore: "Have you played in the browser? The installed game may not have that save.",
  bringSave: "Import my save",
  cleared: "Cleared",
  total: "Total area",
  overallScore: "Overall score (CPU area)",
};
