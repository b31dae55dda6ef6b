export default import.meta.glob(["../../../locales/lv/*.json", "!**/{push,pages}.json"], {
  eager: true,
  import: "default",
});
