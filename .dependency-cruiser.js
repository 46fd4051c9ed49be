// The import rules of docs/architecture.md. `npm run check` holds the source to them.

const FOR_TESTS = "\\.test\\.tsx?$|/testing/|/(testing|test-support)\\.ts$|^(e2e|fixtures)/";
const LOGIC = { path: "^(lib|stages)/", pathNot: "^lib/browser/" };

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

/** A folder may import those after it, and none before it. */
function oneWay(folders) {
  return folders.slice(1).map((folder, i) => {
    const before = folders.slice(0, i + 1).join("|");
    return forbid("imports-run-one-way", { path: `^${folder}/` }, { path: `^(${before})/` });
  });
}

export default {
  forbidden: [
    ...oneWay(["scripts", "cli", "pages", "islands", "stages", "lib"]),
    ...oneWay(["lib/game/explain", "lib/game/verify", "lib/game/sim"]),
    { ...forbid("no-folder-cycle", {}, { circular: true }), scope: "folder" },
    forbid("game-stands-alone", { path: "^lib/game/" }, { path: "^lib/", pathNot: "^lib/game/" }),
    forbid("game-core-is-lowest", { path: "^lib/game/[^/]+$" }, { path: "^lib/game/[^/]+/" }),
    forbid("model-imports-nothing", { path: "^lib/game/model\\.ts$" }, {}),
    forbid("logic-has-no-browser", LOGIC, { path: "^lib/browser/|node_modules/(idb-keyval|workbox-)" }),
    forbid("logic-has-no-views", LOGIC, {
      path: "node_modules/(preact|@preact/signals/|lucide|@codemirror)",
    }),
    forbid("signals-start-in-app", { ...LOGIC, pathNot: "^lib/(app|browser)/" }, {
      path: "@preact/signals-core",
    }),
    forbid("only-cli-uses-node", { pathNot: "^cli/" }, { dependencyTypes: ["core"] }),
    forbid("no-test-helper-in-source", {}, { path: FOR_TESTS }),
  ],
  options: {
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
    // Tests may import anything.
    doNotFollow: { path: `node_modules|${FOR_TESTS}` },
  },
};
