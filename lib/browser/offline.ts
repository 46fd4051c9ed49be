// The page's half of offline play and updates. The service worker's half is sw.ts.

const CHECK_EVERY_MS = 3_600_000;

export interface UpdateCallbacks {
  /** There is a newer build than this tab's. The tab goes on as it is until `update` is called. */
  offer(update: () => void): void;
  /** Saves the tab's work just before it reloads. If that fails, the tab stays. */
  save(): boolean;
}

/** Rejects where there are no service workers, as in some private windows. */
export async function workOffline(workerUrl: string, { offer, save }: UpdateCallbacks): Promise<void> {
  const { serviceWorker } = navigator;
  // A first visit and a hard reload come from the network, so the first worker to serve them is no update.
  let isServed = serviceWorker.controller !== null;
  let isUpdating = false;

  function reload(): void {
    isUpdating = false;
    if (save()) location.reload();
  }

  function update(): void {
    // Another tab has already put the new build in charge.
    if (!registration.waiting) return reload();
    isUpdating = true;
    registration.waiting.postMessage({ type: "SKIP_WAITING" });
  }

  function offerIfWaiting(): void {
    // The very first build waits for an instant too, with none before it.
    if (isServed && registration.waiting && registration.active) offer(update);
  }

  function watchDownload(): void {
    registration.installing?.addEventListener("statechange", offerIfWaiting);
    offerIfWaiting();
  }

  async function check(): Promise<void> {
    // Being offline is no fault: a later check will find the new build.
    await registration.update().catch(() => {});
    watchDownload();
  }

  serviceWorker.addEventListener("controllerchange", () => {
    if (isUpdating) reload();
    else if (isServed) offer(update);
    isServed = true;
  });
  // The worker downloads the whole game, which must not slow this page's own files.
  if (document.readyState !== "complete") await new Promise((loaded) => addEventListener("load", loaded));
  const registration = await serviceWorker.register(workerUrl);
  registration.addEventListener("updatefound", watchDownload);
  watchDownload();
  setInterval(check, CHECK_EVERY_MS);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) check();
  });

  await check();
  const newer = registration.installing ?? registration.waiting;
  // A tab that came from the network already runs the newest build, and needs that build's worker.
  if (newer && !isServed) newer.postMessage({ type: "SKIP_WAITING" });
  else registration.active?.postMessage({ type: "TAB_OPENED" });
}
