export default {
  base: "./",
  // An inlined file would be a data: address, which the page's Content-Security-Policy refuses.
  build: { target: "es2022", assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  worker: { format: "es" },
  preview: { host: "127.0.0.1" },
};
