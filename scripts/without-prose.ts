import { parseSync, type Plugin, Visitor } from "vite";

/** Leaves the stages' text out of the worker, which would otherwise download it a second time and never show it. */
export function withoutProse(): Plugin {
  return {
    name: "without-prose",
    transform: {
      filter: { id: /\/stages\/[^/]+\.ts$/ },
      handler(code, id) {
        const spans: { start: number; end: number }[] = [];
        new Visitor({
          Property: ({ key, value }) =>
            void ("name" in key && ["task", "why"].includes(String(key.name)) && spans.unshift(value)),
        }).visit(parseSync(id, code).program);
        return {
          code: spans.reduce((rest, { start, end }) => `${rest.slice(0, start)}null${rest.slice(end)}`, code),
          map: null,
        };
      },
    },
  };
}
