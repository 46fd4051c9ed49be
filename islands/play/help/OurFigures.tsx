// Figures that are read off our own boards.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { countingParts, fewestAmong, fewestOf } from "../../../lib/app/other-bests.ts";
import { Expander } from "../../../lib/game/circuit.ts";
import { GOLF_TEXT } from "../../../lib/i18n/generated/golf.ts";
import { findReference, referenceId, type ReferenceKind, REFERENCES } from "../../../stages/references.ts";
import { app } from "../../kit/app.ts";
import { useLoaded } from "../../kit/lazy.tsx";
import { tableOf } from "../../kit/text.ts";
import { sheets } from "../../parts/DataSheet.tsx";

export function RelayCount({ stageId }: { stageId: string }): JSX.Element {
  const relaysOn = (kind: ReferenceKind): number =>
    new Expander(findReference).part(findReference(referenceId(kind, stageId))!).relayCount;
  return <p>{tableOf(GOLF_TEXT).hints.relays(relaysOn("record"), relaysOn("par"))}</p>;
}

export function OtherBests({ stageId }: { stageId: string }): JSX.Element {
  const t = tableOf(GOLF_TEXT).bests, ids = countingParts(app, stageId);
  useEffect(() => {
    const wishes = ids.map((id) => sheets.want(id));
    return () => wishes.forEach((withdraw) => withdraw());
  }, [ids.join(), app.verdicts.attempt.value]);
  const isMeasuring = ids.some((id) => sheets.isPending(id));
  const yours = isMeasuring ? undefined : fewestOf(ids.map((id) => sheets.of(id)));
  const ours = useLoaded(
    () => fewestAmong(app, REFERENCES.filter((part) => part.stageId === stageId), findReference),
    stageId,
  );
  return (
    <>
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">{t.yours}</th>
            <th scope="col">{t.ours}</th>
          </tr>
        </thead>
        <tbody>
          {(["relays", "rounds"] as const).map((figure) => (
            <tr key={figure}>
              <th scope="row">{t[figure]}</th>
              <td class={yours && ours && yours[figure] <= ours[figure] ? "matched" : undefined}>
                {yours?.[figure] ?? (isMeasuring ? "…" : "–")}
              </td>
              <td>{ours?.[figure] ?? "…"}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <small>{t.about}</small>
    </>
  );
}
