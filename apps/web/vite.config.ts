import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the built page live in any folder of any static host.
  base: "./",
  server: { host: "127.0.0.1" },
  worker: { format: "es" },
  build: { target: "es2023" },
});
