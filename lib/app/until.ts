import { effect } from "@preact/signals-core";

/** Resolves once a condition on some signals holds. */
export async function until(holds: () => boolean): Promise<void> {
  let stop = (): void => {};
  await new Promise<void>((resolve) => {
    stop = effect(() => {
      if (holds()) resolve();
    });
  });
  stop();
}
