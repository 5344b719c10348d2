// Starts one of the Wasm workers. Its files are asked for with the page's build, so that no cache gives another's.

const query = new URLSearchParams(location.search);
const [binary, build] = ['binary', 'build'].map((name) => encodeURIComponent(query.get(name) ?? ''));

/** @type {{ default: (options: { module_or_path: string }) => Promise<unknown> }} */
const bindings = await import(`./${binary}.js?build=${build}`);
await bindings.default({ module_or_path: `${binary}_bg.wasm?build=${build}` });

export {};
