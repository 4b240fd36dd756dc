import { board2 } from "gridplay/engines/santa";

/** One small file of each game's own kind. */
export const samples: Readonly<Record<string, string>> = {
  "Santa board": board2,
  Map: "1 0 0 4 0 0 0 0\n0 0 0 4 0 4 0 2\n0 4 0 4 0 4 0 0\n0 4 0 0 0 4 3 0\n0 4 0 0 0 4 0 0\n",
  "BotClean input": "0 0\nb---d\n-d--d\n--dd-\n--d--\n----d\n",
  "Move list": "1. e2 e8 2. e3 e7 3. e4 e6 4. hd3 hc6 5. vd5 ha6\n",
};
