export default import.meta.glob(["../../../locales/mk/*.json", "!**/{push,pages}.json"], {
  eager: true,
  import: "default",
});
