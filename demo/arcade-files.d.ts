declare module 'virtual:arcade-files' {
  const files: { url: string; revision: string }[];
  export default files;
}
