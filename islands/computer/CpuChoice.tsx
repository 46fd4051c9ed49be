import type { JSX } from "preact";
import { cpuKey, OUR_CPUS } from "../../lib/app/computer/computer.ts";
import { area } from "../../lib/game/model.ts";
import { COMPUTER_TEXT } from "../../lib/i18n/generated/computer.ts";
import { FINAL_STAGE } from "../../stages/index.ts";
import { tableOf } from "../kit/text.ts";
import { computer } from "./computer.ts";

export function CpuChoice(): JSX.Element {
  const t = tableOf(COMPUTER_TEXT).page;
  return (
    <label class="check">
      {t.cpu}
      <select
        value={computer.chosen.value}
        onChange={({ currentTarget }) => computer.wanted.value = currentTarget.value}
      >
        {computer.cpus.value.map((part) => (
          <option key={part.id} value={cpuKey(part)}>{part.name} ({area(part)})</option>
        ))}
        {OUR_CPUS.map((kind) => <option key={kind} value={kind}>{t.ours[kind]} ({FINAL_STAGE[kind]})
        </option>)}
      </select>
    </label>
  );
}
