// The built components take JSX from here (tsconfig.build.json, and `imports` in package.json). esbuild keeps a separate
// import, under separate names, for each file that names React's runtime itself, and those compress badly.
export { Fragment, type JSX, jsx, jsxs } from "react/jsx-runtime";
