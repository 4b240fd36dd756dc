import { quoridorBot } from "gridplay/engines/quoridor";
import { QuoridorBoard } from "gridplay/react";
import { createRoot } from "react-dom/client";

createRoot(document.getElementById("root")).render(<QuoridorBoard seats={{ 2: quoridorBot("strong") }} />);
