/** Where `npm run test:browser` builds the site, and the sub-path that it is built for. */
export const TEST_SITE = { folder: "dist/e2e", basePath: "/some/sub-path/" };
