// The service worker. It holds every file of one build, and answers for nothing else but the scripts and styles
// of earlier builds, which tabs that haven't updated still load. Their names are hashes, so builds share one
// cache, and it is tidied only when no such tab can be open. The page's half is offline.ts.
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

interface WorkerEvent extends Event {
  data?: { type?: string };
  waitUntil(work: Promise<unknown>): void;
}

/** TypeScript's own types for service workers can't be loaded beside those of the DOM. */
declare const self: {
  /** Filled in by the build. */
  __WB_MANIFEST: PrecacheEntry[];
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { registration, clients } = self;
const build = new PrecacheController();
build.addToCacheList(self.__WB_MANIFEST);

registerRoute(new PrecacheRoute(build, { ignoreURLParametersMatching: [/./] }));
registerRoute(
  ({ url }) => url.href.startsWith(`${registration.scope}assets/`),
  async ({ request }) => await caches.match(request.url) ?? fetch(request),
);

async function welcomeTab(event: WorkerEvent): Promise<void> {
  // A hard reload bypasses the worker, and would leave the tab to ask the network for files that are gone.
  await clients.claim();
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  const isOnlyTab = tabs.filter(({ url }) => url.startsWith(registration.scope)).length === 1;
  const hasNewerBuild = registration.installing !== null || registration.waiting !== null;
  // This is Workbox's name for deleting the files of every other build.
  if (isOnlyTab && !hasNewerBuild) await build.activate(event);
}

self.addEventListener("install", (event) => build.install(event));
self.addEventListener("activate", (event) => event.waitUntil(clients.claim()));
self.addEventListener("message", (event) => {
  if (event.data?.type === "SKIP_WAITING") self.skipWaiting();
  if (event.data?.type === "TAB_OPENED") event.waitUntil(welcomeTab(event));
});
