/** The page cannot see this: each extension has its own global object in a document. */
export function pageMemory() {
  const scope = globalThis;
  return (scope.lastclickMemory ??= { embeddedState: '', touched: new Set() });
}
