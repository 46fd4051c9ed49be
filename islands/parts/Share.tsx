import type { JSX } from "preact";
import { lazy } from "../kit/lazy.tsx";
import type { ShareProps } from "../posting/ShareDialog.tsx";

export const Share: (props: ShareProps) => JSX.Element | null = lazy(async () =>
  (await import("../posting/ShareDialog.tsx")).ShareDialog
);
