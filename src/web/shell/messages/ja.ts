export default import.meta.glob(["../../../locales/ja/*.json", "!**/{push,pages}.json"], {
  eager: true,
  import: "default",
});
