/**
 * What is left when the game's scripts don't load: it says so, and can still hand over the save. The build writes this
 * function's source into each page, so it must use nothing from outside itself.
 */
export function rescue(prefix: string, format: string): void {
  function show(): void {
    if (document.querySelector(".starting")) document.getElementById("rescue")!.hidden = false;
  }

  function downloadSave(): void {
    const entries = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix))
      .map(([key, value]) => [key.slice(prefix.length), value]);
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([JSON.stringify({ format, version: 1, entries })]));
    link.download = "relay-cpu-raw.json";
    link.click();
  }

  // A script that fails to load tells only its own element, so this listens on the way down.
  addEventListener("error", () => {
    if (document.readyState === "loading") addEventListener("DOMContentLoaded", show);
    else show();
  }, true);
  addEventListener("unhandledrejection", show);
  addEventListener("click", ({ target }) => {
    const action = (target as Element).closest("[data-rescue]")?.getAttribute("data-rescue");
    if (action === "retry") location.reload();
    if (action === "export") downloadSave();
  });
}
