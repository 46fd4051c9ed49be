import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Expander } from "../../lib/game/circuit.ts";
import { HOME_TEXT } from "../../lib/i18n/generated/home.ts";
import { findReference, referenceId } from "../../stages/references.ts";
import { app } from "../kit/app.ts";
import { pageUrl } from "../kit/links.ts";
import { tableOf, text } from "../kit/text.ts";
import { exhibitOf } from "./exhibits.ts";
import { Showcase } from "./Showcase.tsx";

/** The par CPU, as it is built of the same parts as a player's first will be. */
export function OurCpu(): JSX.Element {
  const t = tableOf(HOME_TEXT).home, { shell } = text.value, { cpu } = app.stages;
  const exhibit = useMemo(
    () => exhibitOf(cpu, new Expander(findReference).part(findReference(referenceId("par", cpu.id))!)),
    [],
  );
  return (
    <Showcase exhibit={exhibit} caption={t.ourCpu(shell.relays(exhibit.circuit.relayCount))}>
      <a href={pageUrl("computer?example=bounce")}>{t.watchMore}</a>
    </Showcase>
  );
}
