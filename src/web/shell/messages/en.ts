export default import.meta.glob(["../../../locales/en/*.json", "!**/{push,preview}.json"], {
  eager: true,
  import: "default",
});
