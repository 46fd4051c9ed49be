import { Home } from "../islands/home/Home.tsx";
import { renderPage } from "./Document.tsx";

export default (): string => renderPage({ island: "home", View: Home });
