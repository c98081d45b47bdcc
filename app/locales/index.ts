/** By file name, such as "./de.po". scripts/bundle.js does for esbuild what Vite does here. */
export default import.meta.glob<string>("./*.{po,pot}", { query: "?raw", import: "default", eager: true });
