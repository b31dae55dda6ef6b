export default import.meta.glob(["../../../locales/ja/*.json", "!**/{push,preview}.json"], {
  eager: true,
  import: "default",
});
