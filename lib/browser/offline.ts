const CHECK_EVERY_MS = 3_600_000;

interface UpdateListener {
  /** A new version has been downloaded. Until `apply` is called, this one goes on from its own cache. */
  ready(apply: () => void): void;
  /** The new version has taken over, in this tab or another, and this one's files are gone. */
  applied(): void;
}

export async function workOffline(url: string, listener: UpdateListener): Promise<void> {
  const { serviceWorker } = navigator;
  let isControlled = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    if (isControlled) listener.applied();
    isControlled = true;
  });
  const registration = await serviceWorker.register(url);
  const announce = (): void => {
    const { waiting } = registration;
    if (waiting && serviceWorker.controller) {
      listener.ready(() => waiting.postMessage({ type: "SKIP_WAITING" }));
    }
  };
  const watch = (): void => registration.installing?.addEventListener("statechange", announce);
  registration.addEventListener("updatefound", watch);
  watch();
  announce();
  // Being offline is no fault: the next check will find it.
  const check = (): void => void registration.update().catch(() => {});
  setInterval(check, CHECK_EVERY_MS);
  document.addEventListener("visibilitychange", () => document.hidden || check());
}
