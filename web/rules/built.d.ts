// What tools/site.py supplies at build time.

declare module "built:starters" {
  /** Working rules files, for the editor's menu. It opens with the first. */
  const starters: { title: string; source: string }[];
  export default starters;
}
