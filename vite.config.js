import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'warn',
  build: {
    outDir: 'dist/pages',
    // OBS may embed an old Chromium, and guests bring old phones.
    target: ['chrome111', 'safari15'],
    // The guest port reads which files belong to which page.
    manifest: 'manifest.json',
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 900,
    rolldownOptions: {
      input: [
        'control/crowd/index.html',
        'control/host/index.html',
        'control/presenter/index.html',
        'control/seat/index.html',
        'control/stage/index.html',
      ],
    },
  },
});
