export default import.meta.glob(["../../../locales/mk/*.json", "!**/{push,preview}.json"], {
  eager: true,
  import: "default",
});
