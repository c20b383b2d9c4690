import { defineConfig } from "vite";

export default defineConfig({
  base: "./", // so that the page works from any folder of a site
  build: { outDir: "../build/studio", emptyOutDir: true, license: { fileName: "licenses.txt" } },
  server: { fs: { allow: [".", "../build/web", "../bindings/js/src/panel"] } },
});
