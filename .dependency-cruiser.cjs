const PAGE_SCRIPTS = '^entrypoints/([^/]+\\.content|[^/]+-kit)\\.ts$';

module.exports = {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'no-unresolved', severity: 'error', from: {}, to: { couldNotResolve: true } },
    {
      name: 'page-scripts-stay-light',
      comment: "Dexie would open the site's database, and React and zod are too heavy for every job page.",
      severity: 'error',
      from: { path: PAGE_SCRIPTS },
      to: { path: 'node_modules/(dexie|react|react-dom|zod)/', reachable: true },
    },
    {
      name: 'adapters-stand-alone',
      severity: 'error',
      from: { path: '^src/ats/([^/]+)/' },
      to: { path: '^src/ats/[^/]+/', pathNot: '^src/ats/$1/' },
    },
    {
      name: 'planning-is-pure',
      severity: 'error',
      from: { path: '^src/fill/(plan|match)/' },
      to: { path: '^src/(db|messaging|page|fill/dom)/|node_modules/(dexie|wxt)/', reachable: true },
    },
    {
      name: 'the-command-holds-no-data',
      comment: 'It reaches the tools and the database only through the browser.',
      severity: 'error',
      from: { path: '^cli/(?!start/|lastclick)' },
      to: { path: '^src/(db/|tools/registry)', reachable: true },
    },
    {
      name: 'no-ui-in-src',
      severity: 'error',
      from: { path: '^src/' },
      to: { path: '^(cli|components|entrypoints)/' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['browser', 'import', 'node', 'default'] },
  },
};
