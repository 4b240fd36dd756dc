// What importing each board adds to an app.
//   node bench/bundle-size.mjs [folder in which react-chessboard is installed]
// Each import is bundled alone from the built package, with its rules and styles and without React, minified, and gzipped at level 9.
import { resolve } from "node:path";
import { esbuildSize, viteSize } from "../scripts/bundle-size.mjs";

const sizes = async (name, from, folder) => {
  const source = `export { ${name} } from "${from}";`;
  return { Vite: (await viteSize(source, folder)).bytes, esbuild: await esbuildSize(source, folder) };
};

const rows = {};
for (const name of ["QuoridorBoard", "SantaMap", "OccupancyGrid", "GridMap", "BattleLog", "BotCleanBoard"])
  rows[name] = await sizes(name, "gridplay/react");
for (const names of ["Picture", "Controlled, Board", "Root, Board"])
  rows[`Quoridor's ${names}`] = await sizes(names, "gridplay/react/quoridor");
if (process.argv[2]) {
  rows["react-chessboard"] = await sizes("Chessboard", "react-chessboard", resolve(process.argv[2]));
  for (const row of Object.values(rows))
    row["to the peer"] = Number((row.esbuild / rows["react-chessboard"].esbuild).toFixed(2));
}
console.log("Bytes, minified and gzipped, without React:");
console.table(rows);
