// Builds what the package ships. npm runs this for `npm pack` and for an install from a git URL.
import { buildCommandLine, buildSiteToServe, installPackages } from "./checkout.js";

installPackages();
buildSiteToServe();
buildCommandLine();
