import { Contest } from "../../lib/app/contest/contest.ts";
import { Intake } from "../../lib/app/contest/intake.ts";
import { databaseName, openArchive } from "../../lib/browser/archive.ts";
import { likenessesOfPublished } from "../../stages/published.ts";
import { app } from "../kit/app.ts";

const DATABASE = "-contest";
let channel: BroadcastChannel;

export const contest: Contest = new Contest(app, {
  archive: openArchive(DATABASE, "contest"),
  announce: (changed) => channel.postMessage(changed),
  likenessesOfPublished,
});
export const intake: Intake = new Intake(contest);

/** Opens the stored contest, and follows what other windows do to it. */
export function openContest(): Promise<void> {
  channel = new BroadcastChannel(databaseName(DATABASE));
  channel.onmessage = ({ data }) => contest.now.value = data;
  return contest.open();
}
