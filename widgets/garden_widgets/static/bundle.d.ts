// The site's build writes bundle.js, and puts Pyodide's two scripts beside it.
declare const bundle: { sizes: Record<string, number>; settings: Record<string, string>; info: object };
export default bundle;
