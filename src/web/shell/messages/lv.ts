export default import.meta.glob(["../../../locales/lv/*.json", "!**/{push,preview}.json"], {
  eager: true,
  import: "default",
});
