import type { Locator, Page } from "@playwright/test";
import type { Part } from "../../lib/game/model.ts";
import { partsInside } from "../../lib/game/nesting.ts";
import { findReference } from "../../stages/references.ts";

/** Some of our boards, such as `par:cpu8`, with the parts inside them. */
export function withInsides(...ids: string[]): Part[] {
  const parts = ids.map((id) => findReference(id)!);
  return [...new Set(parts.flatMap((part) => [...partsInside(part.design, findReference), part]))];
}

/** On the library page, once the part has been judged. */
export const shareButton = (page: Page, partId: string): Locator =>
  page.locator(`[data-part="${partId}"][data-verdict]`).getByRole("button", { name: /^(Share|共有)/ });

export const sendButton = (page: Page): Locator => page.locator('.post[data-state="made"] .primary');
