// The module, compressed by zstd, as base64. ../Makefile gives the bundler this name.
declare module "fourfold-binary" {
  const text: string;
  export default text;
}
