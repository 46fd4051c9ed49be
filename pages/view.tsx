import { View } from "../islands/view/View.tsx";
import { renderPage } from "./Document.tsx";

export default (): string => renderPage({ island: "view", View });
