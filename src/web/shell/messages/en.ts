export default import.meta.glob(["../../../locales/en/*.json", "!**/{push,pages}.json"], {
  eager: true,
  import: "default",
});
