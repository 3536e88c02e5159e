import { leaveOutWideData } from "@slidewise/solver/inline-workers";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { ISOLATION_HEADERS } from "./src/isolation.ts";

export default defineConfig({
  // Relative addresses let the built page live in any folder of any static host.
  base: "./",
  server: { host: "127.0.0.1", headers: ISOLATION_HEADERS },
  worker: { format: "es", plugins: () => [leaveOutWideData()] },
  build: { target: "es2023", license: { fileName: "THIRD-PARTY-NOTICES.md" } },
  plugins: [
    VitePWA({
      injectRegister: false,
      manifest: {
        name: "Slidewise",
        short_name: "Slidewise",
        description: "Play, solve and replay sliding puzzles.",
        theme_color: "#4353d9",
        background_color: "#f3f4f8",
        icons: [{ src: "logo.svg", sizes: "any", type: "image/svg+xml" }],
      },
      // The first visit works offline too, and any other page in the same folder stays its own.
      workbox: { clientsClaim: true, navigateFallback: null, ignoreURLParametersMatching: [/./] },
    }),
  ],
});
